"""Explanations as data: the numbers to look at, the cells decided, the stage and the words.

The solver says what is provable, and this package says why. site_templates/assets/js/logic/
makes the same choices in the same order, so that a browser gives the same hint.
"""

from packbuilder.logic.explain.contradiction import checked_provable
from packbuilder.logic.explain.guessing import Outlook, outlook
from packbuilder.logic.explain.hints import Hint, WrongFlags, hint, why, wrong_flags
from packbuilder.logic.explain.phrases import Sentences
from packbuilder.logic.explain.steps import Step
from packbuilder.logic.explain.walkthroughs import Round, paper_walkthrough, walkthrough

__all__ = [
    "Hint",
    "Outlook",
    "Round",
    "Sentences",
    "Step",
    "WrongFlags",
    "checked_provable",
    "hint",
    "outlook",
    "paper_walkthrough",
    "walkthrough",
    "why",
    "wrong_flags",
]
