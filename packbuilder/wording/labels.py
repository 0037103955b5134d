"""The names that visitors and readers know a puzzle's difficulty by. Pass each to `Language.say`."""

from packbuilder.wording.language import later

# Translators: Easy, Tricky, Hard, Fiendish and Diabolical are a puzzle's difficulties, in rising order.
_EASY, _TRICKY, _HARD = later("Easy"), later("Tricky"), later("Hard")
_FIENDISH, _DIABOLICAL = later("Fiendish"), later("Diabolical")
# Translators: this says what the hardest step takes, mostly after a colon, as in "Tricky: two numbers together".
_ONE, _TWO = later("one number at a time"), later("two numbers together")

STAGE_LABELS = {1: _EASY, 2: _TRICKY, 3: _HARD}
GRADE_LABELS = {1: _EASY, 2: _TRICKY, 3: _HARD, 4: _FIENDISH, 5: _DIABOLICAL, 6: _DIABOLICAL, 7: _DIABOLICAL}

STAGE_NEEDS = {1: _ONE, 2: _TWO, 3: later("several numbers at once, or the mine total")}
GRADE_NEEDS = {
    1: _ONE,
    2: _TWO,
    3: later("three clues together"),
    4: later("four clues together"),
    5: later("five clues together"),
    6: later("six clues together"),
    7: later("more than six clues together"),
}
