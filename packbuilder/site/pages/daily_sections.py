"""The sections that show daily puzzles: the front page, the archive, each day, `today/` and the embed."""

import json
from datetime import date
from typing import Any

from packbuilder.formats.pack import pack_bytes
from packbuilder.logic.puzzle import Pack
from packbuilder.site.config.settings import Config
from packbuilder.site.days import DAY, Days, by_month, puzzles_of
from packbuilder.site.ledger.entries import for_download
from packbuilder.site.pages.calendar_views import calendar_json, month_views
from packbuilder.site.pages.pictures import printed_grid
from packbuilder.site.pages.sections import File, Page, SiteSection
from packbuilder.site.pages.views import PuzzleView, Views
from packbuilder.wording.language import Language

_CALENDAR = "calendar.json"
_MONTHS_ON_ARCHIVE = 2


def front_section(views: Views, today: date, words: Language) -> SiteSection:
    calendar = calendar_json(views)
    shown = max((day for day in views if day <= today), default=today)
    context = {
        "today": str(today),
        "day": str(shown),
        "long_date": words.long_date(shown),
        "puzzles": views.get(shown, []),
        "calendar": calendar,
    }
    return SiteSection(
        [Page("", "index.html", context, offline=True, lasting=True)],
        words.say("Today"),
        [(_CALENDAR, json.dumps(calendar, separators=(",", ":")).encode())],
        [_CALENDAR],
    )


def archive_section(days: Days, views: Views, today: date, config: Config) -> SiteSection:
    months, now = month_views(views, today, config.language), str(today)
    begun = sum(month.first <= now for month in months)
    # Later months are there too, hidden until the visitor's date reaches them.
    recent = months[max(0, begun - _MONTHS_ON_ARCHIVE) :]
    context: dict[str, Any] = {"today": now, "months": months, "recent": recent}
    pages = [Page("archive/", "archive.html", context, offline=True, lasting=True)]
    packs = []
    for at, (month, puzzles) in enumerate(zip(months, by_month(days).values(), strict=True)):
        earlier, later = months[at - 1] if at else None, months[at + 1] if months[at + 1 :] else None
        context = {"today": now, "month": month, "earlier": earlier, "later": later}
        pages.append(Page(month.path, "month.html", context, in_sitemap=month.first <= now, lasting=True))
        if month.pack:
            packs.append((month.pack, _download(puzzles, f"{config.title}: {month.name}")))
    return SiteSection(pages, config.language.say("Archive"), packs)


def puzzles_section(views: Views, today: date) -> SiteSection:
    """These pages depend on no later day and not on today's date, so each is written once."""
    pages = []
    for day, puzzles in views.items():
        before = {view.slot: view for view in views.get(day - DAY, ())}
        context = {"day": str(day), "long_date": puzzles[0].long_date, "puzzles": puzzles}
        pages.append(Page(f"daily/{day}/", "day.html", context, in_sitemap=False, lasting=True))
        pages += [_puzzle_page(view, puzzles, before.get(view.slot), day <= today) for view in puzzles]
    return SiteSection(pages, files=[_not_yet(views, today)])


def slots_section(views: Views, today: date, with_preview: bool) -> SiteSection:
    """Give every slot that ever had a puzzle its two lasting addresses, which may be in print or in an article."""
    by_slot: dict[str, list[PuzzleView]] = {}
    for puzzles in views.values():
        for view in puzzles:
            by_slot.setdefault(view.slot, []).append(view)
    pages, slots = [], []
    for slot, puzzles in by_slot.items():
        newest = next((view for view in reversed(puzzles) if view.date <= str(today)), None)
        slots.append({"slot": slot, "name": (newest or puzzles[0]).slot_title, "newest": newest})
        pages.append(Page(f"today/{slot}/", "today.html", slots[-1], in_sitemap=False, offline=True, lasting=True))
        pages.append(Page(f"embed/{slot}/", "embed.html", slots[-1], in_sitemap=False, lasting=True))
    if with_preview:
        pages.append(Page("embed/", "embed-preview.html", {"slots": slots}, in_sitemap=False))
    return SiteSection(pages)


def _puzzle_page(view: PuzzleView, same_day: list[PuzzleView], earlier: PuzzleView | None, begun: bool) -> Page:
    sheet = printed_grid(view)
    context = {"puzzle": view, "same_day": same_day, "earlier": earlier, "sheet": sheet}
    return Page(view.path, "puzzle.html", context, in_sitemap=begun, lasting=True)


def _download(days: Days, title: str) -> bytes:
    return pack_bytes(Pack([for_download(puzzle) for puzzle in puzzles_of(days)], title))


def _not_yet(views: Views, today: date) -> File:
    """Keep back the days built ahead where there is no JavaScript to tell the date."""
    rules = [
        f'#not-yet[data-date="{day}"] {{ display: block !important; }}\n'
        f'#daily[data-date="{day}"] {{ display: none; }}\n'
        for day in views
        if day > today
    ]
    # Never empty, which some hosts refuse.
    return "not-yet.css", "".join(["/* The days built ahead. */\n", *rules]).encode()
