"""Puzzles and months as the templates see them. Nothing here can reach the seed."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from packbuilder.logic.grid import Cell
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import STAGE_NAMES, STAGE_REASONING
from packbuilder.site.config.schedule import slot_heading
from packbuilder.site.days import WEEKDAYS, Days, Month, each_day, long_date
from packbuilder.support.plurals import counted


@dataclass(frozen=True, slots=True)
class PuzzleView:
    id: str
    path: str  # of its page, from the site's root
    date: str
    long_date: str
    slot: str
    name: str
    width: int
    height: int
    mine_count: int
    start: Cell
    rows: list[str]
    stage: int
    difficulty: str
    reasoning: str

    @property
    def size(self) -> str:
        return f"{self.width} \N{MULTIPLICATION SIGN} {self.height}, {counted(self.mine_count, 'mine')}"


@dataclass(frozen=True, slots=True)
class DayView:
    date: str
    number: int
    weekday: str
    column: int  # 1 is Monday
    puzzles: list[PuzzleView]


@dataclass(frozen=True, slots=True)
class MonthView:
    id: str
    name: str
    year: int
    path: str
    first: str  # the first date that has puzzles
    days: list[DayView]
    pack: str | None  # the path of its download, once it is over


Views = dict[date, list[PuzzleView]]


def views_of(days: Days) -> Views:
    return {day: [_view(day, slot, puzzle) for slot, puzzle in puzzles.items()] for day, puzzles in days.items()}


def month_views(views: Views, today: date) -> list[MonthView]:
    """Return the months that have puzzles, oldest first."""
    return [_month_view(month, views, today) for month in sorted({Month.of(day) for day in views})]


def calendar_json(views: Views) -> dict[str, Any]:
    """Describe every day for the browser: `days` counts from `first`, and points into `lineups`, or holds -1."""
    lineups: dict[tuple[tuple[tuple[str, Any], ...], ...], int] = {}
    shown = ("slot", "name", "size", "stage", "difficulty", "reasoning")
    days = []
    for day in each_day(min(views), max(views)) if views else ():
        lineup = tuple(tuple((key, getattr(view, key)) for key in shown) for view in views.get(day, ()))
        days.append(lineups.setdefault(lineup, len(lineups)) if lineup else -1)
    first = str(min(views)) if views else None
    return {"first": first, "days": days, "lineups": [[dict(puzzle) for puzzle in lineup] for lineup in lineups]}


def _view(day: date, slot: str, puzzle: Puzzle) -> PuzzleView:
    if puzzle.rating is None:
        raise AssertionError(f"{puzzle.id} was about to be published without a proof")
    layout, stage = puzzle.board.layout, puzzle.rating.stage
    return PuzzleView(
        id=puzzle.id,
        path=f"daily/{puzzle.id}/",
        date=str(day),
        long_date=long_date(day),
        slot=slot,
        name=slot_heading(slot),
        width=layout.width,
        height=layout.height,
        mine_count=layout.mine_count,
        start=puzzle.board.start,
        rows=layout.rows(),
        stage=stage,
        difficulty=STAGE_NAMES[stage],
        reasoning=STAGE_REASONING[stage],
    )


def _month_view(month: Month, views: Views, today: date) -> MonthView:
    days = [
        DayView(str(day), day.day, WEEKDAYS[day.weekday()], day.isoweekday(), views.get(day, []))
        for day in each_day(month.first, month.last)
    ]
    first = next(day.date for day in days if day.puzzles)
    pack = f"archive/{month}.json" if month.last < today else None
    return MonthView(str(month), month.name, month.year, f"archive/{month}/", first, days, pack)
