"""Turns a puzzle into another program's format, or a picture."""
