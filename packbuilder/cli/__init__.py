"""One thin module for each command: parse, call, print.

A module imports the rest of the program inside its command, so that --help stays quick.
"""
