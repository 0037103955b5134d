"""Looks for one change that will do, and then for a few.

Where the solver is stuck, every undecided cell has another value in some layout that fits. A change among the
decided cells alters that layout and the true one alike, unless it shows a new number beside an undecided cell.
So only a change in an undecided cell, or beside one, can help. This keeps the search for one change both short
and complete.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from packbuilder.logic.errors import RequestError
from packbuilder.logic.grid import Bitboard, cell_name, each_cell
from packbuilder.logic.mending.draft import Draft
from packbuilder.logic.mending.judge import Judge, Outcome
from packbuilder.logic.stream import Stream

# Limits in the judge's units of work.
_WORK_FOR_ONE = 60_000
_WORK_FOR_FEW = 40_000  # after this, changes are made without comparing them
_WORK_FOR_FEWER = 2_500  # on other ways, once one is known
_WORK_FOR_SPARING = 30_000
_WORK_FOR_A_GRADE = 250_000
_WORK_FOR_WANDERING = 60_000
_MOST_STARTS = 4
_MOST_TRIES = 12
_MOST_COMPARED = 40
_MOST_MERGED = 8  # with more changes than this, no two are tried as one
_BLOCK = 6  # a hasty pass makes one change in each square of this side


def mend(drafts: Sequence[Draft], kept: Bitboard, grade: int | None) -> tuple[Draft, Draft]:
    """Return one of the drafts, and what was made of it. There are several where a board has no start yet.

    The first is the one to take unless another needs no change, or just one. Raises RequestError if nothing is found.
    """
    judge = Judge(grade)
    searches = [_Search(draft, kept, judge) for draft in drafts]
    for draft in drafts:
        if judge.work < _WORK_FOR_ONE and judge.accepts(judge.play(draft)):
            return draft, draft
    for search in searches:
        if mended := search.with_one_change(search.original, _WORK_FOR_ONE):
            return search.original, mended
    for search in searches[:_MOST_STARTS]:
        if mended := search.with_few_changes():
            return search.original, mended
    raise searches[0].failure()


class _Search:
    def __init__(self, original: Draft, kept: Bitboard, judge: Judge) -> None:
        self.original, self._judge = original, judge
        self._grid = original.layout.grid
        self._free = self._grid.all_cells & ~kept & ~original.given
        self._stream = Stream("mend")

    def with_one_change(self, draft: Draft, until: int) -> Draft | None:
        """Try every change that can help, for as long as the judge's work is under `until`."""
        judge = self._judge
        if judge.work >= until:
            return None
        first = judge.play(draft)
        if first.undecided:
            last = self._last_stop(draft, first, until)
            known, options = self._known(last), self._helpful(draft, last)
        else:
            known, options = 0, self._any_changes(draft, self._grid.all_cells)
        for option in options:
            if judge.work >= until:
                break
            if not (known and judge.play(option, known).undecided) and judge.accepts(judge.play(option)):
                return self._plainest(option, draft)
        return None

    def with_few_changes(self) -> Draft | None:
        """A pencil or sparse puzzle keeps its mines if numbers alone will do."""
        may_keep_mines = self.original.kind != "screen" and not self._judge.grade and self._free
        if may_keep_mines and (mended := _Search(self.original, self._grid.all_cells, self._judge).with_few_changes()):
            return mended
        judge, found = self._judge, list[Draft]()
        until = judge.work + _WORK_FOR_FEW
        for _ in range(_MOST_TRIES):
            if solved := self._solved(self.original, until):
                if not found:
                    until = min(until, judge.work + _WORK_FOR_FEWER)
                found.append(self._spared(self._hardened(solved)))
            if judge.work >= until or (found and self._count(found[-1]) <= 2):
                break
        if not found and (solved := self._wandered()):
            found.append(self._spared(self._hardened(solved)))
        return min(found, key=self._count, default=None)

    def _count(self, draft: Draft) -> int:
        return len(draft.changes_from(self.original))

    def _known(self, stop: Outcome) -> Bitboard:
        return self._grid.all_cells ^ stop.undecided

    def _last_stop(self, draft: Draft, stop: Outcome, until: int) -> Outcome:
        """Play on with lucky guesses. One change must help at every stop, and the last has the fewest cells."""
        while self._judge.work < until and (safe := stop.undecided & draft.layout.safe):
            lucky = next(each_cell(safe & stop.boundary or safe))
            following = self._judge.play(draft, self._known(stop) | lucky)
            if not following.undecided:
                break
            stop = following
        return stop

    def _helpful(self, draft: Draft, stop: Outcome, shuffled: bool = False) -> Iterator[Draft]:
        """Yield each change that could decide a cell: numbers before mines, and the nearest first."""
        beside = self._grid.spread(stop.undecided) ^ stop.undecided
        behind, free = stop.undecided ^ stop.boundary, self._free & ~draft.given
        for cell in self._cells(draft.showable & (stop.undecided | beside & draft.silent), stop, shuffled):
            yield draft.showing(cell)
        # On paper, a cell that loses its mine gets no number.
        walls = 0 if draft.kind == "pencil" else beside & draft.layout.mines
        for cell in self._cells((stop.boundary | walls | behind) & free, stop, shuffled):
            yield draft.flipped(cell)

    def _cells(self, cells: Bitboard, stop: Outcome, shuffled: bool) -> Iterator[Bitboard]:
        """A change beside the start comes last, as it may spoil the opening."""
        opening = self._grid.spread(self.original.given) if self.original.kind == "screen" else 0
        deep = stop.undecided & ~stop.boundary
        for part in (cells & ~deep & ~opening, cells & deep & ~opening, cells & opening):
            listed = self._grid.cells(part)
            yield from map(self._grid.bit, self._stream.sample(listed, len(listed)) if shuffled else listed)

    def _any_changes(self, draft: Draft, cells: Bitboard) -> Iterator[Draft]:
        yield from map(draft.hiding, each_cell(cells & draft.hideable))
        yield from map(draft.flipped, each_cell(cells & self._free & ~draft.given))

    def _plainest(self, draft: Draft, before: Draft) -> Draft:
        """A silent cell that was given its number need not be open from the start, if the game reaches it."""
        if draft.kind == "sparse":
            for cell in each_cell(draft.given & before.silent):
                closed = draft._replace(given=draft.given ^ cell)
                draft = closed if self._judge.accepts(self._judge.play(closed)) else draft
        return draft

    def _solved(self, draft: Draft, until: int) -> Draft | None:
        """Make the change that decides most, again and again. Return None at a dead end.

        A cell gains a mine only if it was never changed, so this comes to an end.
        """
        judge, touched = self._judge, 0
        stop = judge.play(draft)
        while stop.undecided:
            known = self._known(stop)
            changed = self._best(draft, stop, touched) if judge.work < until else None
            changed = changed or self._hasty(draft, stop, touched, everywhere=judge.work >= until)
            if changed is None:
                return None
            touched |= changed.differences(draft)
            draft, stop = changed, judge.play(changed, known)
            if not stop.undecided:  # a change may have spoiled an earlier step
                stop = judge.play(draft)
        return draft

    def _best(self, draft: Draft, stop: Outcome, touched: Bitboard) -> Draft | None:
        """Return None unless some change decides more than its own cell. A number that does wins over any mine."""
        known, best, fewest = self._known(stop), None, stop.undecided.bit_count() - 1
        options = (
            one for one in self._helpful(draft, stop, True) if not one.layout.mines & ~draft.layout.mines & touched
        )
        for option in islice(options, _MOST_COMPARED):
            if best and best.layout == draft.layout != option.layout:
                break
            left = self._judge.play(option, known).undecided.bit_count()
            if left < fewest and option.layout != draft.layout:
                left = max(left, self._judge.play(option).undecided.bit_count())
            if left < fewest:
                best, fewest = option, left
            if not fewest:
                break
        return best

    def _hasty(self, draft: Draft, stop: Outcome, touched: Bitboard, everywhere: bool) -> Draft | None:
        """Show a number or remove a mine where the solver is stuck, or failing that add a mine."""
        grid, mines, free = self._grid, draft.layout.mines, self._free & ~draft.given
        near = grid.spread(stop.undecided)
        showable = draft.showable & (stop.undecided | near & draft.silent)
        front = stop.boundary | near ^ stop.undecided
        for cells, change in (
            (showable & front or showable, draft.showing),
            (mines & free & front or mines & free & near, draft.flipped),
            (stop.undecided & free & ~touched, draft.flipped),
        ):
            if listed := grid.cells(cells):
                by_block = {(x // _BLOCK, y // _BLOCK): (x, y) for x, y in listed}
                return change(grid.bitboard(by_block.values() if everywhere else [self._stream.choice(listed)]))
        return None

    def _wandered(self) -> Draft | None:
        """Kept cells can make every direct way a dead end. Add and remove mines at random, mostly near the stop."""
        judge, stream, grid, draft = self._judge, self._stream, self._grid, self.original
        until, stop = judge.work + _WORK_FOR_WANDERING, judge.play(draft)
        last = self._last_stop(draft, stop, until)
        if not any(self._helpful(draft, last)):
            return None
        anywhere = grid.cells(self._free)
        while stop.undecided and anywhere and judge.work < until:
            near = grid.cells(grid.spread(stop.boundary) & self._free)
            option = draft
            for _ in range(1 + stream.below(2)):
                option = option.flipped(grid.bit(stream.choice(near if near and stream.below(4) else anywhere)))
            outcome = judge.play(option)
            # A change that loses ground is kept now and then, the more rarely the more it loses.
            loss = outcome.undecided.bit_count() - stop.undecided.bit_count()
            if loss <= 0 or not stream.below(4 * loss * loss):
                draft, stop = option, outcome
        return None if stop.undecided else draft

    def _hardened(self, draft: Draft) -> Draft:
        """Climb to the grade: keep a change if the draft is still solved, and its steps are no easier."""
        judge, stream = self._judge, self._stream
        if judge.grade is None:
            return draft
        until, cells = judge.work + _WORK_FOR_A_GRADE, self._grid.cells(self._free | draft.hideable)
        now = judge.play(draft)
        while not judge.accepts(now):
            if judge.work >= until or not cells:
                raise self.failure()
            judge.work += 1
            cell = self._grid.bit(stream.choice(cells))
            options = [*self._any_changes(draft, cell), *([draft.showing(cell)] if cell & draft.showable else [])]
            option = stream.choice(options or [draft])
            outcome = judge.play(option)
            if outcome.undecided and (helpful := list(islice(self._helpful(option, outcome, True), 1))):
                option, outcome = helpful[0], judge.play(helpful[0])
            if not outcome.undecided and _hardness(outcome) + stream.below(2) >= _hardness(now):
                draft, now = option, outcome
        return draft

    def _spared(self, draft: Draft) -> Draft:
        """Take back each change that isn't needed, and then any two for which one will do."""
        judge, original = self._judge, self.original
        until, before = judge.work + _WORK_FOR_SPARING, None
        while draft != before:
            before = draft
            for cell in each_cell(draft.differences(original)):
                if judge.work < until and judge.accepts(judge.play(fewer := draft.restored(cell, original))):
                    draft = fewer
        changed = list(each_cell(draft.differences(original)))
        until = min(until, judge.work + _WORK_FOR_FEWER)
        for first, second in combinations(changed, 2) if 2 < len(changed) <= _MOST_MERGED else ():
            if merged := self.with_one_change(draft.restored(first | second, original), until):
                return self._spared(merged)
        return self._plainest(draft, original) if len(changed) <= _MOST_MERGED else draft

    def failure(self) -> RequestError:
        kept = self._free != self._grid.all_cells ^ self.original.given
        if self._judge.grade:
            fix = "Ask for another grade, or " + ("keep fewer cells" if kept else "use a larger board")
            return RequestError(f"no changes were found that give it grade {self._judge.grade}. {fix}.")
        stop = self._judge.play(self.original)
        last = self._last_stop(self.original, stop, self._judge.work + _WORK_FOR_FEW)
        stop = stop if any(self._helpful(self.original, last)) else last
        cell = cell_name(self._grid.cells(stop.boundary or stop.undecided)[0])
        return RequestError(
            f"no changes were found outside the kept cells that decide {cell}. "
            "Free more cells near it with ?, leave more room round the picture, or choose another start."
        )


def _hardness(outcome: Outcome) -> int:
    """Boards with many hard steps are the likeliest to get a harder one."""
    return sum(size * size // 4 for size in outcome.steps)
