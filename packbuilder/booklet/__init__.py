"""Printed puzzles: sheet layout and answer keys."""
