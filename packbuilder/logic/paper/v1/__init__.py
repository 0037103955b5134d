"""Chooser 1.

This folder is frozen. Every rule, constant and draw in it shapes the clues of stored recipes,
and the digests in tests/samples/ pin them. Another rule is another chooser number.
"""

from packbuilder.logic.paper.v1.choosing import add_gentle_clues, choose_clues

__all__ = ["add_gentle_clues", "choose_clues"]
