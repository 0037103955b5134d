"""The clue choosers. A released one is frozen in a folder of its own, and a recipe names it by number.

Chooser 1 takes any layout. Chooser 2 moves mines as it chooses, so it makes the layout too.
"""

from packbuilder.logic.paper.v1 import choose_clues
from packbuilder.logic.paper.v2 import make_layout_and_clues

__all__ = ["NEWEST_CHOOSER", "choose_clues", "make_layout_and_clues"]

NEWEST_CHOOSER = 2
