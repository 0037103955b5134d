"""Explanations as data: the clues to look at, the cells decided, and the claims that lead from one to the other.

The solver says what is provable, this package says why, and packbuilder/wording/ has the words.
site_templates/assets/js/logic/ makes the same choices in the same order, so that a browser gives the same hint.
"""

from packbuilder.logic.explain.claims import Claim
from packbuilder.logic.explain.contradiction import Contradiction, contradiction
from packbuilder.logic.explain.explanations import Explanation
from packbuilder.logic.explain.guessing import Outlook, outlook
from packbuilder.logic.explain.hints import Chain, hint, pencil_hint, why, wrong_flags
from packbuilder.logic.explain.patterns import Pattern
from packbuilder.logic.explain.walkthroughs import Round, paper_walkthrough, walkthrough

__all__ = [
    "Chain",
    "Claim",
    "Contradiction",
    "Explanation",
    "Outlook",
    "Pattern",
    "Round",
    "contradiction",
    "hint",
    "outlook",
    "paper_walkthrough",
    "pencil_hint",
    "walkthrough",
    "why",
    "wrong_flags",
]
