"""The named patterns, for orders, hints, lessons and worksheets alike.

Stored recipes name them, so what counts as one may never change. Another rule is another name.
"""

from packbuilder.logic.patterns.finding import LINES, MINE_COUNT, PATTERNS, REDUCED, Sighting, sightings
from packbuilder.logic.patterns.playing import Lesson, lessons, positions_at_insights

__all__ = [
    "LINES",
    "MINE_COUNT",
    "PATTERNS",
    "REDUCED",
    "Lesson",
    "Sighting",
    "lessons",
    "positions_at_insights",
    "sightings",
]
