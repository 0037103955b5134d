"""Renders the site's text: pages, feed, sitemap and the months' packs."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from packbuilder.formats.pack import pack_bytes
from packbuilder.logic.puzzle import Pack
from packbuilder.logic.rating import STAGE_NAMES, STAGE_REASONING
from packbuilder.render.icon import ICON_SIDES
from packbuilder.site.config.settings import Config
from packbuilder.site.days import DAY, WEEKDAYS, Days, by_month, long_date, puzzles_of
from packbuilder.site.explainer import explainer_context
from packbuilder.site.pages.own_files import OwnPage
from packbuilder.site.pages.views import Views, calendar_json, month_views
from packbuilder.site.theme import Theme

# A name from the site's root, and what the file holds.
File = tuple[str, bytes]
_DAYS_IN_FEED = 30
_MONTHS_ON_ARCHIVE = 2


class SitePages:
    def __init__(
        self,
        config: Config,
        theme: Theme,
        views: Views,
        today: date,
        own: list[OwnPage],
        booklet: dict[str, Any] | None,
    ) -> None:
        self._config, self._theme, self._views, self._today = config, theme, views, today
        self._own, self._booklet = own, booklet
        self._begun = [day for day in views if day <= today]
        self._months = month_views(views, today)
        self._site = {
            "title": config.title,
            "description": config.description,
            "base_url": config.base_url,
            "colours": theme.colours,
            "pages": [{"path": page.path, "title": page.title} for page in own],
            "has_style": theme.has_style,
            "has_booklet": booklet is not None,
            "weekdays": WEEKDAYS,
            "stages": [(stage, name, STAGE_REASONING[stage]) for stage, name in STAGE_NAMES.items()],
        }

    def ours(self, days: Days) -> Iterator[File]:
        yield from self._front()
        yield from self._archive(days)
        yield from self._sections()
        yield from self._puzzles()
        yield self._not_yet()
        yield self._web_manifest()
        # It is served at any depth, so relative links can't work.
        root = self._config.base_path
        yield "404.html", self._render("404.html", root, path=None)
        if self._config.base_url:
            yield from self._feed_and_sitemap()

    def own_page(self, page: OwnPage) -> File:
        return self._page(page.path, "page.html", page={"title": page.title, "body": page.body})

    def _front(self) -> Iterator[File]:
        calendar = calendar_json(self._views)
        shown = self._begun[-1] if self._begun else None
        yield "calendar.json", json.dumps(calendar, separators=(",", ":")).encode()
        yield self._page(
            "",
            "index.html",
            today=str(self._today),
            day=str(shown or self._today),
            long_date=long_date(shown or self._today),
            puzzles=self._views[shown] if shown else [],
            calendar=calendar,
        )

    def _archive(self, days: Days) -> Iterator[File]:
        today, months = str(self._today), self._months
        begun = sum(month.first <= today for month in months)
        # Later months are there too, hidden until the visitor's date reaches them.
        recent = months[max(0, begun - _MONTHS_ON_ARCHIVE) :]
        yield self._page("archive/", "archive.html", today=today, months=months, recent=recent)
        for at, (month, (_, puzzles)) in enumerate(zip(months, by_month(days).items(), strict=True)):
            earlier, later = months[at - 1] if at else None, months[at + 1] if months[at + 1 :] else None
            yield self._page(month.path, "month.html", today=today, month=month, earlier=earlier, later=later)
            if month.pack:
                # The ledger's proof covers no other fields.
                public = [replace(puzzle, paper=None, extra={}) for puzzle in puzzles_of(puzzles)]
                yield month.pack, pack_bytes(Pack(public, f"{self._config.title}: {month.name}"))

    def _sections(self) -> Iterator[File]:
        yield self._page("play/", "play.html")
        yield self._page("how-it-works/", "how-it-works.html", **explainer_context(self._config.path.parent))
        if self._booklet is not None:
            yield self._page("print/", "print.html", booklet=self._booklet)

    def _puzzles(self) -> Iterator[File]:
        """A puzzle's page depends on no later day and not on today's date, so it is written once."""
        for day, puzzles in self._views.items():
            before = {view.slot: view for view in self._views.get(day - DAY, ())}
            for view in puzzles:
                yield self._page(view.path, "puzzle.html", puzzle=view, same_day=puzzles, earlier=before.get(view.slot))

    def _not_yet(self) -> File:
        """Keep back the days built ahead where there is no JavaScript to tell the date."""
        rules = [
            f'#not-yet[data-date="{day}"] {{ display: block !important; }}\n'
            f'#daily[data-date="{day}"] {{ display: none; }}\n'
            for day in self._views
            if day > self._today
        ]
        # Never empty, which some hosts refuse.
        return "not-yet.css", "".join(["/* The days built ahead. */\n", *rules]).encode()

    def _feed_and_sitemap(self) -> Iterator[File]:
        recent = [view for day in reversed(self._begun[-_DAYS_IN_FEED:]) for view in self._views[day]]
        yield "feed.xml", self._render("feed.xml", "", puzzles=recent, updated=max(self._begun, default=self._today))
        paths = ["", "archive/", "play/", "how-it-works/", *(["print/"] if self._booklet is not None else [])]
        paths += [page.path for page in self._own]
        paths += [month.path for month in self._months if month.first <= str(self._today)]
        paths += [view.path for day in self._begun for view in self._views[day]]
        yield "sitemap.xml", self._render("sitemap.xml", "", paths=paths)

    def _web_manifest(self) -> File:
        paper = self._theme.colours["light"]["paper"]
        icons = [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in ICON_SIDES]
        fields = {
            "name": self._config.title,
            "description": self._config.description,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": paper,
            "theme_color": paper,
            "icons": [icon | {"purpose": "any maskable"} for icon in icons],
        }
        return "manifest.webmanifest", json.dumps(fields, indent=2).encode()

    def _page(self, path: str, template: str, /, **context: Any) -> File:
        return f"{path}index.html", self._render(template, "../" * path.count("/"), **{"path": path, **context})

    def _render(self, template: str, root: str, /, **context: Any) -> bytes:
        shared = {"root": root, "assets": root + self._theme.assets_path, "site": self._site}
        return self._theme.render(template, context | shared)
