"""Minesweeper boards that never need a guess."""

__version__ = "1.0.0"
