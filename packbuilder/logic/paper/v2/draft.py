"""Judges a layout and its clues against an order."""

from typing import NamedTuple

from packbuilder.logic.board import Layout
from packbuilder.logic.generator.v2.effort import ClimbEffort
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.paper.v2.solving import PairPlay, can_decide, play_pairs
from packbuilder.logic.patterns.finding import MINE_COUNT, sightings
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver.stretch import stretches
from packbuilder.logic.spec import Spec

# Pairs may leave no more numbers than this in one stretch, so the solver's own limit stays far off.
_MOST_TIED_NUMBERS = 70
_MOST_COUNTED_CELLS = 40  # that pairs may leave, where the mine count is to be the next step
_USUAL_CLUES = 3  # in one step, where no grade is ordered
_MISSING_PATTERN = 3  # weighed in missing insights


class Draft(NamedTuple):
    layout: Layout
    clues: Bitboard


def _has_long_stretch(position: Position) -> bool:
    if position.shown.bit_count() <= _MOST_TIED_NUMBERS:  # which is quicker to see
        return False
    return any(stretch.numbers.bit_count() > _MOST_TIED_NUMBERS for stretch in stretches(position))


class Judge:
    """Neither an answer nor the effort charged for it depends on how the solver searches."""

    def __init__(self, spec: Spec, effort: ClimbEffort) -> None:
        self._spec, self._effort = spec, effort
        self._stage = 3 if spec.min_enumerations else spec.stage
        self.most_clues = spec.grade or self._stage or _USUAL_CLUES
        self._last_play: tuple[Draft, PairPlay] | None = None

    def _play_with_total(self, draft: Draft) -> PairPlay:
        """A draft's insights and its depth are asked for in turn, and one play answers both."""
        if not self._last_play or self._last_play[0] is not draft:
            self._last_play = draft, play_pairs(printed(*draft, total=True), self.most_clues)
        return self._last_play[1]

    def left_by_pairs(self, draft: Draft, goal: Bitboard = -1) -> Position:
        """Return where single numbers, and pairs if the order allows them, stop on their way to the `goal` cells."""
        stalls, end = play_pairs(printed(*draft, not self._spec.no_total), self.most_clues, goal)
        self._effort.spend_play(len(stalls) + 1, 0)
        return end

    def is_sound(self, draft: Draft, doubtful: Bitboard) -> bool:
        """Tell whether the draft can be finished within the order. If not, that is likeliest at `doubtful` cells."""
        end = self.left_by_pairs(draft)
        return not end.undecided or self._goes_on(end, draft.layout, end.undecided, doubtful)

    def can_spare(self, dropped: Bitboard, draft: Draft, deep: bool) -> bool:
        """Tell whether a draft that was sound still is without the `dropped` clues: by pairs, or if `deep` at all."""
        # Once the cells around a dropped clue are decided, all that it said is known again.
        around = draft.layout.grid.spread(dropped)
        end = self.left_by_pairs(draft, around)
        return not end.undecided & around or (deep and self._goes_on(end, draft.layout, around, around))

    def _goes_on(self, stuck: Position, layout: Layout, goal: Bitboard, doubtful: Bitboard) -> bool:
        """Tell whether deeper steps decide the `goal` cells, from where pairs are stuck."""
        if self.most_clues < 3:
            return False
        # Most drafts fail even with all but the nearest cells given away, and that is quick to see.
        far = ~stuck.grid.spread(stuck.grid.spread(doubtful & stuck.undecided))
        nearby = stuck.knowing(Deduction(layout.safe & far, layout.mines & far))
        return (
            (nearby == stuck or self._can_decide(goal, nearby, layout, self.most_clues))
            and not _has_long_stretch(stuck)
            and self._can_decide(goal, stuck, layout, self.most_clues)
        )

    def missing_insights(self, draft: Draft) -> int:
        """Weigh what a sound draft lacks of the insights and the pattern that were ordered."""
        spec = self._spec
        if not (spec.min_insights or spec.pattern):
            return 0
        stalls, end = play = self._play_with_total(draft)
        self._effort.spend_play((len(stalls) + 1) * (2 if spec.pattern else 1), 0)
        missing = max((spec.min_insights or 0) - len(stalls) - bool(end.undecided), 0)
        if spec.pattern == MINE_COUNT:
            # Paper has one enumeration at most, so a draft that spends it on anything else is the worse.
            small = 0 < end.undecided.bit_count() <= _MOST_COUNTED_CELLS
            if not (small and any(sightings(end, MINE_COUNT))):
                missing += _MISSING_PATTERN * (2 if end.undecided else 1)
        elif spec.pattern and not any(any(sightings(stall, spec.pattern)) for stall in play.positions()):
            missing += _MISSING_PATTERN
        return missing

    def missing_depth(self, draft: Draft) -> tuple[int, Bitboard]:
        """Count the grades by which a sound draft is too easy for a solver who is told the total.

        Return too the cells that pairs leave undecided, where its hard steps are.
        """
        least = self._spec.grade or self._stage or 1
        if least == 1:
            return 0, 0
        stalls, end = self._play_with_total(draft)
        self._effort.spend_play(len(stalls) + 1, 0)
        if not end.undecided:
            return least - (2 if stalls else 1), 0
        for size in range(2, self._spec.grade or 0):
            if self._can_decide(end.undecided, end, draft.layout, size):
                return least - size, end.undecided
        return 0, end.undecided

    def _can_decide(self, goal: Bitboard, position: Position, layout: Layout, most_clues: int) -> bool:
        self._effort.spend_play(0, position.undecided.bit_count() * most_clues * most_clues // 2)
        return can_decide(goal, position, layout, most_clues)
