"""What the desk shows. It is for the owner, so it is in English, like the command line."""

from base64 import b64encode
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from packbuilder.formats.set_link import puzzle_mark
from packbuilder.logic.errors import PackbuilderError
from packbuilder.logic.profile import GRADE_NAMES, Profile
from packbuilder.logic.spec import Spec
from packbuilder.packs.verify import Proven
from packbuilder.site.days import DAY, MONTHS, WEEKDAYS, each_day
from packbuilder.site.devserver.draft import Draft
from packbuilder.site.ledger.entries import LedgerEntry
from packbuilder.site.ledger.on_demand import Status
from packbuilder.site.pages.assets import ASSETS
from packbuilder.site.pages.pictures import thumbnail
from packbuilder.site.pages.views import MOST_PIPS, PuzzleView, views_of
from packbuilder.site.picking import MOST_CHOICES, USUAL_CHOICES, check_count

_WEEK = 7 * DAY
_CLEARLY_HARDER = 1.2  # times the difficulty


@dataclass(frozen=True)
class Card:
    view: PuzzleView
    profile: Profile
    picture: str  # as a data: address
    mark: str
    choice: int  # 0 for the puzzle that the day has now
    status: Status
    origin: str  # how the day came by it, unless the schedule drew it

    @property
    def grade(self) -> str:
        return GRADE_NAMES[self.profile.grade_at_least] + ("" if self.profile.grade else " or more")

    @property
    def pips(self) -> int:
        return min(self.profile.grade_at_least, MOST_PIPS)


class Bar(NamedTuple):
    weekday: str
    difficulty: int | None
    height: float  # as a share of the week's highest
    stands_out: bool


class DeskPages:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._puzzles, self._calendar = draft, draft.puzzles, draft.puzzles.calendar

    def front(self, token: str) -> bytes:
        """Open on the week of the first day that can still be planned. The page fetches later weeks."""
        days = self._calendar.days
        mondays = sorted({_monday_of(day) for day in days})
        is_today_real = self._draft.today == self._draft.real_date
        wanted = _monday_of(self._calendar.released + DAY if is_today_real else self._draft.today)
        first = max((monday for monday in mondays if monday <= wanted), default=min(mondays, default=None))
        later = [monday for monday in mondays if first and monday > first]
        return self._render(
            "page",
            token=token,
            week=first and self._week(first),
            earlier=first and first > mondays[0] and first - _WEEK,
            later=[(monday, _week_name(monday), _day_and_month(monday)) for monday in later],
            released=_day_name(self._calendar.released),
            last=days and _day_name(days[-1]),
            first_monday=min(mondays, default=""),
        )

    def week(self, day: date) -> bytes:
        return self._render("week", week=self._week(_monday_of(day)))

    def others(self, day: date, slot: str, count: int) -> bytes:
        """Where no others can be made, the page says why, and still takes a puzzle of the owner's."""
        now, choices, trouble = self._card(day, slot, self._puzzles.one(day, slot)), [], ""
        try:
            choices = self._puzzles.choices(day, slot, check_count(count))
        except PackbuilderError as error:
            trouble = str(error)
        return self._render(
            "others",
            now=now,
            day=_day_name(day),
            choices=[self._card(day, slot, entry, number) for number, entry in enumerate(choices, 1)],
            more=count + USUAL_CHOICES if len(choices) == count <= MOST_CHOICES - USUAL_CHOICES else None,
            trouble=trouble,
        )

    def play(self, day: date, slot: str, choice: int) -> bytes:
        entry = self._puzzles.choice(day, slot, check_count(choice)) if choice else self._puzzles.one(day, slot)
        return self._render("play", puzzle=self._view(day, slot, entry))

    def _week(self, monday: date) -> dict[str, Any]:
        dates = each_day(monday, monday + _WEEK - DAY)
        cards = {
            day: {slot: self._card(day, slot, entry) for slot, entry in entries.items()}
            for day, entries in self._puzzles.on(dates).items()
        }
        titles = {slot: card.view.slot_title for of_day in cards.values() for slot, card in of_day.items()}
        return {
            "monday": monday,
            "name": _week_name(monday),
            "today": self._draft.today,
            "days": [(day, WEEKDAYS[day.weekday()], _day_and_month(day), cards.get(day, {})) for day in dates],
            "slots": [(slot, title, self._bars(slot, dates, cards)) for slot, title in titles.items()],
        }

    def _bars(self, slot: str, dates: list[date], cards: dict[date, dict[str, Card]]) -> list[Bar]:
        """A week is not meant to rise if all its puzzles are Easy, or if it changes its grid or kind for variety."""
        scheduled = self._draft.config.schedule.get(slot)
        orders = [booking.order for booking in scheduled.bookings] if scheduled else []
        rules = {(order.grid, order.kind) for order in orders if isinstance(order, Spec)}
        profiles = {day: of_day[slot].profile for day, of_day in cards.items() if slot in of_day}
        rises = len(rules) == 1 and any(profile.insights for profile in profiles.values())
        return bars_of({day: profiles[day].difficulty if day in profiles else None for day in dates}, rises)

    def _view(self, day: date, slot: str, entry: LedgerEntry[Proven]) -> PuzzleView:
        return views_of({day: {slot: entry}}, self._draft.config, self._calendar.days[0])[day][0]

    def _card(self, day: date, slot: str, entry: LedgerEntry[Proven], choice: int = 0) -> Card:
        view = self._view(day, slot, entry)
        picture = "data:image/svg+xml;base64," + b64encode(thumbnail(self._draft.website.assets.colours, view)).decode()
        status = self._puzzles.status(day, slot)
        origin = "Your own" if entry.placed else f"Choice {entry.choice}" if entry.choice else ""
        origin = origin or ("Special day" if entry.special else "")
        return Card(view, entry.puzzle.profile, picture, puzzle_mark(entry.puzzle.puzzle), choice, status, origin)

    def _render(self, template: str, **context: Any) -> bytes:
        """The templates' names don't end in .html, which keeps the owner's head.html and its counters off the desk."""
        return self._draft.website.render(f"desk/{template}.jinja", {**context, "root": "../", "assets": ASSETS})


def bars_of(difficulties: dict[date, int | None], rises: bool = True) -> list[Bar]:
    """A day stands out if it is harder than most of those that follow it up to Saturday, as a week usually rises."""
    highest = max(filter(None, difficulties.values()), default=1)
    bars = []
    for day, own in difficulties.items():
        later = [one for other, one in difficulties.items() if one and other > day and other.isoweekday() < 7]
        easier = sum(own is not None and own > _CLEARLY_HARDER * one for one in later)
        bars.append(Bar(WEEKDAYS[day.weekday()], own, (own or 0) / highest, rises and easier > len(later) / 2))
    return bars


def _monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def _day_and_month(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def _day_name(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {_day_and_month(day)}"


def _week_name(monday: date) -> str:
    sunday = monday + _WEEK - DAY
    month = "" if monday.month == sunday.month else f" {MONTHS[monday.month - 1]}"
    return f"{monday.day}{month} to {_day_and_month(sunday)} {sunday.year}"
