"""Gives cells until a layout can be finished, takes back and silences what it can, and climbs to the order."""

from packbuilder.logic.board import Layout, SparseBoard
from packbuilder.logic.game import Game
from packbuilder.logic.generator.advice import SPARSE_BOARD
from packbuilder.logic.generator.v1.draws import draw_bit, scatter
from packbuilder.logic.generator.v2.effort import ClimbEffort
from packbuilder.logic.generator.v2.moves import move_near
from packbuilder.logic.generator.v2.playing import LONGEST_ENUMERATED
from packbuilder.logic.generator.v3.judging import Draft, Judge
from packbuilder.logic.grid import Bitboard, each_cell
from packbuilder.logic.picture import fixed_cells
from packbuilder.logic.spec import Spec
from packbuilder.logic.stream import Stream

_MOVES_A_CLIMB = 1_000  # between two thinnings
_MOVES_TO_ENRICH = 300
_PATIENCE = 2  # climbs without a gain before the mines are scattered again
# What each fault weighs, beside one cell of routine too many.
_MISSING_INSIGHT = 4
_MISSING_GRADE = 6


class SparseSetter:
    def __init__(self, spec: Spec, stream: Stream) -> None:
        spec.check_for_screen()
        self._spec, self._stream, self._grid = spec, stream, spec.geometry
        self._effort = ClimbEffort(spec, SPARSE_BOARD)
        self._judge = Judge(spec, self._effort)
        self._fixed_mines, fixed_safe = fixed_cells(spec.picture, self._grid)
        self._free = self._grid.all_cells ^ self._fixed_mines ^ fixed_safe

    def find_board(self) -> SparseBoard:
        """Ends with a board, or with RequestError when the effort runs out."""
        while True:
            draft, least, fruitless = self._with_givens(self._scattered()), None, 0
            if self._spec.min_insights is None and self._judge.player.most_clues > 1:
                draft = self._enriched(self._thinned(draft))
            while fruitless < _PATIENCE:
                draft = self._silenced(self._thinned(draft))
                distance = self._distance(draft)
                if distance == 0 and self._is_finished(draft):
                    return SparseBoard(*draft)
                if not distance:  # it is won from the start or has a given to spare, which no climb mends
                    break
                least, fruitless = (distance, 0) if least is None or distance < least else (least, fruitless + 1)
                draft = self._climbed(draft, distance)

    def _scattered(self) -> Layout:
        self._effort.spend_solve()
        wanted = self._spec.size.mine_count - self._fixed_mines.bit_count()
        return Layout(self._grid, self._fixed_mines | scatter(self._grid, wanted, self._free, self._stream).mines)

    def _with_givens(self, layout: Layout) -> Draft:
        """Wherever play is stuck, give one more cell. A 0 would give its neighbours away too, so it comes last."""
        given = known = 0
        undecided = self._grid.all_cells
        while closed := undecided & layout.safe:
            cell = draw_bit(closed & ~layout.zeros or closed, self._stream)
            given |= cell
            undecided = self._judge.play(Draft(layout, given), known=known | cell).undecided
            known = self._grid.all_cells ^ undecided
        return Draft(layout, given)

    def _thinned(self, draft: Draft) -> Draft:
        """Take back each given cell that can be spared. One that is needed now is needed among fewer too."""
        for cell in self._shuffled(draft.given):
            tried = draft._replace(given=draft.given ^ cell)
            if tried.given and not self._judge.play(tried).undecided:
                draft = tried
        return draft

    def _silenced(self, draft: Draft) -> Draft:
        """Silence each number whose loss keeps the grade and costs no insight."""
        judge = self._judge
        rounds = judge.rounds(draft, judge.play(draft))
        for cell in self._shuffled(draft.layout.safe & ~(draft.given | draft.silent)):
            tried = draft._replace(silent=draft.silent | cell)
            if (play := judge.play(tried)).undecided or len(now := judge.rounds(tried, play)) < len(rounds):
                continue
            if judge.excess_routine(tried, now) <= judge.excess_routine(draft, rounds):
                draft, rounds = tried, now
        return draft

    def _enriched(self, best: Draft) -> Draft:
        """Gain what insights a short climb can, as a sparse puzzle should be rich even if the order doesn't say so."""
        judge = self._judge
        most = len(judge.rounds(best, judge.play(best)))
        for _ in range(_MOVES_TO_ENRICH):
            tried = self._varied(best)
            if not (play := judge.play(tried)).undecided and (insights := len(judge.rounds(tried, play))) >= most:
                best, most = tried, insights
        return best

    def _climbed(self, best: Draft, distance: int) -> Draft:
        for _ in range(_MOVES_A_CLIMB):
            tried = self._varied(best)
            if (found := self._distance(tried, distance)) is not None and found <= distance:
                best, distance = tried, found
                if not distance:
                    break
        return best

    def _varied(self, draft: Draft) -> Draft:
        """Move a mine or a given cell, or let a silent cell speak."""
        grid, stream, (layout, given, silent) = self._grid, self._stream, draft
        kind = stream.below(4)
        if kind == 0 and silent:
            return Draft(layout, given, silent ^ draw_bit(silent, stream))
        if kind == 1:
            given ^= move_near(Layout(grid, given), given, layout.safe, stream)
        else:
            layout = Layout(grid, layout.mines ^ move_near(layout, self._free, self._free & ~given, stream))
        return Draft(layout, given, silent & layout.safe & ~given)

    def _distance(self, draft: Draft, bound: int | None = None) -> int | None:
        """Return how far a draft is from the order, or None if it can't be finished. Past `bound`, stop counting."""
        judge = self._judge
        if (play := judge.play(draft)).undecided:
            return None
        rounds = judge.rounds(draft, play)
        distance = judge.missing_insights(rounds) * _MISSING_INSIGHT + judge.excess_routine(draft, rounds)
        if bound is not None and distance > bound:
            return distance
        return distance + judge.missing_depth(draft, play) * _MISSING_GRADE

    def _is_finished(self, draft: Draft) -> bool:
        """Tell whether something is left to open, and no given cell can be spared by anyone of the puzzle's grade."""
        if Game(draft.layout, draft.given, 0, draft.silent).won:
            return False
        if (player := self._judge.player).most_clues != 2:
            return True
        # The search took only pairs, but one number with the total is a step of two clues too.
        player = player._replace(longest=LONGEST_ENUMERATED)
        fewer = (draft._replace(given=draft.given ^ cell) for cell in self._shuffled(draft.given))
        return all(not tried.given or self._judge.play(tried, player).undecided for tried in fewer)

    def _shuffled(self, cells: Bitboard) -> list[Bitboard]:
        return self._stream.sample(list(each_cell(cells)), cells.bit_count())
