"""Counts in messages and captions."""


def counted(count: int, noun: str) -> str:
    """Return "1 mine" or "1,200 mines"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
