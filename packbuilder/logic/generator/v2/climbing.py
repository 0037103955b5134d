"""Moves one mine near a fault, plays on from the last insight that it can't affect, and keeps the board if no worse."""

from packbuilder.core import core_in_use, native
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.compiled import call_core, core_grid, from_bytes
from packbuilder.logic.errors import InputError
from packbuilder.logic.game import Game
from packbuilder.logic.generator.advice import BOARD
from packbuilder.logic.generator.v1.board_maker import BoardMaker
from packbuilder.logic.generator.v1.compiled import fresh_board_in_core
from packbuilder.logic.generator.v1.draws import draw_cell, scatter
from packbuilder.logic.generator.v2.effort import CELLS_A_ROUND, ClimbEffort
from packbuilder.logic.generator.v2.faults import (
    MISSING_DEPTH,
    MISSING_INSIGHT,
    ZERO,
    Attempt,
    Demands,
    Faults,
    faults_of,
)
from packbuilder.logic.generator.v2.moves import ONE_FAR_MOVE_IN, move_near
from packbuilder.logic.generator.v2.playing import LONGEST_ENUMERATED, Limits, follow, play
from packbuilder.logic.grid import Bitboard, Cell, cell_name
from packbuilder.logic.patterns.finding import MINE_COUNT, sightings
from packbuilder.logic.picture import fixed_cells
from packbuilder.logic.spec import Spec
from packbuilder.logic.stream import Stream

PATIENCE = 600  # moves without a gain before the climb starts again
PATIENCE_FOR_DEPTH = 3_000  # where nothing else is missing, as a step of five or six clues is rare
_MOST_CLUES = 6  # where no grade is ordered
_STARTS_OUTSIDE_PICTURE = 3  # after so many climbs, one may begin on the picture's safe cells too


class Climber:
    def __init__(self, spec: Spec, stream: Stream) -> None:
        spec.check_for_screen()
        if not spec.size.mine_count or (spec.opening and spec.opening[0] == spec.safe_count):
            raise InputError(
                f"the first click would win such a {spec.size} board. Use more mines or a smaller opening."
            )
        self._spec, self._stream = spec, stream
        self._demands = Demands.of(spec)
        self._zero_weight = ZERO
        self._effort = ClimbEffort(spec, BOARD)
        self._grid = spec.geometry
        self._fixed_mines, self._fixed_safe = fixed_cells(spec.picture, self._grid)
        most_clues = spec.grade or (spec.stage if spec.stage in (1, 2) else _MOST_CLUES)
        self._limits = Limits(most_clues, not spec.no_total, (spec.easy_start * spec.safe_count + 99) // 100)

    def find_board(self) -> Board:
        """Ends with a board, or with RequestError when the effort runs out."""
        climb = self._climb_in_core if core_in_use() else self._climb
        climbs = 0
        while True:
            board = self._around_picture(climbs) if self._spec.picture else self._plain_board()
            if board and (layout := climb(board)):
                return Board(layout, board.start)
            climbs += 1

    def _plain_board(self) -> Board | None:
        """Generator 1 is quick to find a board that needs no guess, even a dense or a large one."""
        spec = self._spec
        kept = {name: getattr(spec, name) for name in ("grid", "shape", "opening", "start", "easy_start")}
        plain = Spec(spec.size, stage=min(self._limits.most_clues, 2), **kept)
        if core_in_use():
            board, spent = fresh_board_in_core(plain, self._stream, self._effort)
            self._effort.pay(spent)
            return board
        found = BoardMaker(plain, self._stream, self._effort).fresh_board()
        return found.board if found else None

    def _around_picture(self, climbs: int) -> Board | None:
        grid, start = self._grid, self._start_beside_picture(climbs)
        free, wanted = self._free_cells(start), self._spec.size.mine_count - self._fixed_mines.bit_count()
        self._effort.spend_round()
        if free.bit_count() < wanted:
            return None
        return Board(Layout(grid, self._fixed_mines | scatter(grid, wanted, free, self._stream).mines), start)

    def _start_beside_picture(self, climbs: int) -> Cell:
        grid, start = self._grid, self._spec.start
        clear = grid.all_cells ^ grid.spread(self._fixed_mines)
        if isinstance(start, tuple):
            if not clear & grid.bit(start):
                raise InputError(
                    f"the start {start[0]},{start[1]} ({cell_name(start)}) is on or beside a mine of the picture. "
                    "Move it, or leave it out to have one chosen."
                )
            return start
        if not clear:
            raise InputError("every cell is on or beside a mine of the picture, so none can start. Use a larger size.")
        outside = clear & ~grid.spread(self._fixed_safe)
        return draw_cell(grid, outside if outside and climbs < _STARTS_OUTSIDE_PICTURE else clear, self._stream)

    def _free_cells(self, start: Cell) -> Bitboard:
        grid = self._grid
        return grid.all_cells & ~(grid.spread(grid.bit(start)) | self._fixed_mines | self._fixed_safe)

    def _climb(self, board: Board) -> Layout | None:
        free = self._free_cells(board.start)
        best = self._with_sizes(self._play_from_start(board))
        faults, fruitless = faults_of(best, self._demands, self._zero_weight), 0
        while any(faults.distance):
            changed = self._draw_move(best.layout, faults, free)
            patience = PATIENCE if faults.dull or any(faults.distance[:2]) else PATIENCE_FOR_DEPTH
            if not changed or fruitless >= patience:
                return None
            fruitless += 1
            tried = self._play_after(best, changed, board.start)
            found = faults_of(tried, self._demands, self._zero_weight)
            # Sizes take the longest to find, so the tries that fail on other counts go without.
            if found.distance <= faults.distance and any(insight.size is None for insight in tried.insights):
                tried = self._with_sizes(tried)
                found = faults_of(tried, self._demands, self._zero_weight)
            if found.distance < faults.distance:
                fruitless = 0
            if found.distance <= faults.distance:
                best, faults = tried, found
        return best.layout

    def _draw_move(self, layout: Layout, faults: Faults, free: Bitboard) -> Bitboard:
        """On a dull board, draw two moves and take the one that leaves fewer zeros, or else the first."""
        spot = self._stream.choice(faults.spots)
        moves = [move_near(layout, spot, free, self._stream) for _ in range(1 + faults.dull)]
        return max(moves, key=lambda changed: self._grid.spread(layout.mines ^ changed).bit_count())

    def _play_from_start(self, board: Board) -> Attempt:
        opening = Game.started(board).shown
        return self._play_on(Attempt(board.layout, opening, [], opening, 0, None))

    def _play_after(self, before: Attempt, changed: Bitboard, start: Cell) -> Attempt:
        """The game goes just as it did until it comes next to a changed cell, so only the rest is played again."""
        near, layout = self._grid.spread(changed), Layout(self._grid, before.layout.mines ^ changed)
        last = None
        for at, insight in enumerate(before.insights):
            if not (insight.shown | insight.flagged) & near:
                last = at
            if insight.seen & near:
                break
        if last is None:
            return self._play_from_start(Board(layout, start))
        shown, flagged = before.insights[last][:2]
        pattern_at = before.pattern_at if before.pattern_at is not None and before.pattern_at < last else None
        return self._play_on(Attempt(layout, before.opening, before.insights[:last], shown, flagged, pattern_at))

    def _play_on(self, begun: Attempt) -> Attempt:
        layout, pattern_at = begun.layout, begun.pattern_at
        played = play(layout, begun.shown, begun.flagged, self._limits)
        self._effort.spend_play(len(played.insights), played.enumerated_cells)
        if self._spec.pattern and pattern_at is None:
            later = enumerate(played.insights, len(begun.insights))
            pattern_at = next(
                (at for at, one in later if self._shows_pattern(layout, one.shown | one.flagged, one.enumerated)), None
            )
        return Attempt(
            layout, begun.opening, begun.insights + played.insights, played.shown, played.flagged, pattern_at
        )

    def _with_sizes(self, attempt: Attempt) -> Attempt:
        """Follow each new enumeration in small steps. The game is stuck at the first that takes too many clues."""
        insights, most_clues = list(attempt.insights), self._limits.most_clues
        for at, insight in enumerate(attempt.insights):
            if insight.size is not None:
                continue
            # The grade is that of a player who has the total, even where one without it must finish too.
            for total in (True,) if self._limits.total else (False, True):
                size, seen, searched_cells = follow(attempt.layout, insight, most_clues, total)
                self._effort.spend_play(1, searched_cells * size)
                if size > most_clues:
                    return attempt._replace(insights=insights[:at], shown=insight.shown, flagged=insight.flagged)
                insights[at] = insights[at]._replace(size=size, seen=insights[at].seen | seen)
        return attempt._replace(insights=insights)

    def _shows_pattern(self, layout: Layout, known: Bitboard, enumerated: bool) -> bool:
        """Tell whether the pattern stands at an insight, before which these cells were open or flagged."""
        name = self._spec.pattern
        if name is None or enumerated != (name == MINE_COUNT):
            return False
        position = Game(layout, known & layout.safe, known & layout.mines).position()
        self._effort.spend_play(1, position.boundary.bit_count() if enumerated else 0)
        return any(sighting.walled or name == MINE_COUNT for sighting in sightings(position, name))

    def _climb_in_core(self, board: Board) -> Layout | None:
        """Do as `_climb` does, with the same constants, draws and effort."""
        grid = self._grid

        def shows_pattern(mines: bytes, known: bytes, enumerated: int) -> bool:
            return self._shows_pattern(Layout(grid, from_bytes(mines)), from_bytes(known), bool(enumerated))

        # No board has more rounds than cells, so larger wishes are all alike. C's integers can't hold them.
        cells, zero = grid.width * grid.height, self._zero_weight
        mines = call_core(
            native.climb,
            (core_grid(grid), grid.to_bytes(board.layout.mines), board.start),
            grid.to_bytes(self._free_cells(board.start)),
            tuple(min(max(count, 0), cells) for count in self._demands),
            self._limits,
            (PATIENCE, PATIENCE_FOR_DEPTH, ONE_FAR_MOVE_IN, LONGEST_ENUMERATED, MISSING_INSIGHT, MISSING_DEPTH, zero),
            (self._effort.pay, self._effort.per_round, CELLS_A_ROUND),
            shows_pattern,
            self._stream.draws,
        )
        return None if mines is None else Layout(grid, from_bytes(mines))
