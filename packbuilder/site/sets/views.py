"""A set as the templates and the player see it. Its puzzles are its levels."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import quote

from packbuilder.booklet.items import Item, Part, by_part, dealt
from packbuilder.booklet.options import remembered_pupils
from packbuilder.booklet.planning import part_heading
from packbuilder.formats.set_link import puzzle_address, puzzle_mark
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Pack
from packbuilder.packs.paper_from_pack import section_of
from packbuilder.packs.verify import Proven
from packbuilder.site.config.settings import Config
from packbuilder.site.pages.views import TOLD_OF_A_BOARD, BoardView, board_facts, saved_id, size_text
from packbuilder.site.sets.proving import ProvenSet
from packbuilder.wording.language import Language
from packbuilder.wording.names import shown_name
from packbuilder.wording.rules import RULE_NAMES, rules_of


class Home(NamedTuple):
    """Where a set is played. One that is in a file of its own has no site."""

    path: str
    default_title: str
    site_title: str = ""
    base_url: str = ""


@dataclass(frozen=True, slots=True)
class LevelView(BoardView):
    id: str  # its game and its tick are saved under this, which stays with the puzzle when the set is edited
    path: str
    address: str  # in full, for a sheet; empty if the site has no base_url
    place: int  # in the set, as in its address
    number: int  # as it is printed: in a class's set, each copy counts from 1
    count: int  # the last such number
    name: str
    section: str  # with the copy's number, in a class's set
    set_title: str
    site_title: str
    earlier: int | None  # the places of the levels before and after it
    later: int | None
    is_discreet: bool  # in a mixed class, nothing shows who has the easy puzzles

    @property
    def data(self) -> dict[str, Any]:
        """All that the player is told."""
        told = (*TOLD_OF_A_BOARD, "id", "name", "number", "later")
        name = self.name if self.is_discreet else f"{self.name} ({self.difficulty})"
        return {field: getattr(self, field) for field in told} | {
            "path": quote(self.path),
            "layout": self.rows,
            "title": [*filter(None, (self.site_title, self.set_title)), name],
        }


@dataclass(frozen=True, slots=True)
class Group:
    """A run of levels under one heading."""

    name: str
    levels: Sequence[LevelView]
    sizes: str
    difficulties: str


@dataclass(frozen=True, slots=True)
class SetView:
    path: str
    title: str
    groups: Sequence[Group]
    levels: Sequence[LevelView]
    difficulties: str
    pencil: bool  # whether all its levels are
    copies: int  # 0 unless it is a class's set

    @property
    def key(self) -> list[tuple[int, str]]:
        """Name each number of pips that it has."""
        return sorted({level.pips: level.difficulty for level in self.levels if not level.is_discreet}.items())


def set_view(proven: ProvenSet, config: Config) -> SetView:
    home = Home(proven.path, _heading(proven.source.name), config.title, config.base_url)
    return view_of(proven.pack, proven.puzzles, home, config.language)


def view_of(pack: Pack, puzzles: Sequence[Proven], home: Home, words: Language) -> SetView:
    title = _shown(pack.title or "", words) or _shown(home.default_title, words)
    items, address = _items(pack, puzzles, words), home.base_url + quote(home.path)
    levels: dict[int, LevelView] = {}
    for _, members in groupby(items, lambda item: item.part.pupil):
        hand = list(members)
        places = [None, *(item.serial for item in hand), None]
        for item, earlier, later in zip(hand, places, places[2:], strict=False):
            puzzle = puzzles[item.serial - 1]
            levels[item.serial] = LevelView(
                **board_facts(puzzle, words),
                id=saved_id(home.path, puzzle),
                path=f"{home.path}{item.serial}/",
                address=home.base_url and puzzle_address(address, item.serial, puzzle_mark(puzzle.puzzle)),
                place=item.serial,
                number=item.number,
                count=len(hand),
                name=words.say("Puzzle {number}", number=item.number),
                section=part_heading(item.part, words),
                set_title=title,
                site_title=home.site_title,
                earlier=earlier,
                later=later,
                is_discreet=item.part.is_discreet,
            )
    groups = [_group([levels[item.serial] for item in members], words) for _, members in by_part(items)]
    listed, last = list(levels.values()), items[-1].part.pupil
    pencil = all(level.kind == "pencil" for level in listed)
    return SetView(home.path, title, groups, listed, _difficulties(listed, words), pencil, last.number if last else 0)


def as_dealt(pack: Pack) -> list[Item]:
    """A class's set is dealt out as its sheets are, so that each pupil goes on to their own next puzzle."""
    items = [
        Item(place, place, Part(section_of(one)), one.layout.grid, 0)
        for place, one in enumerate(pack.puzzles, 1)
        if one.layout
    ]
    with suppress(InputError):  # a pack that was edited, and can't be shared evenly
        if 1 < len(pupils := remembered_pupils(pack)) <= len(items):
            return dealt(items, pupils)
    return items


def _items(pack: Pack, puzzles: Sequence[Proven], words: Language) -> list[Item]:
    items = as_dealt(replace(pack, puzzles=[one.puzzle for one in puzzles]))
    names = ("" if item.part.is_discreet else _shown(item.part.name, words) for item in items)
    return [item._replace(part=item.part._replace(name=name)) for item, name in zip(items, names, strict=True)]


def _group(levels: Sequence[LevelView], words: Language) -> Group:
    by_size = sorted(levels, key=lambda level: (level.width * level.height, level.mine_count))
    ends = by_size[0], by_size[-1]
    first, last = (size_text(end.width, end.height, end.mine_count if end.total else None, words) for end in ends)
    sizes = first if first == last else words.say("from {first} to {last}", first=first, last=last)
    rules = {rule for level in levels for rule in rules_of(level.opening.grid, bool(level.sparse))}
    names = ", ".join(words.say(name) for rule, name in RULE_NAMES.items() if rule in rules)
    sizes = f"{names} \N{MIDDLE DOT} {sizes}" if names else sizes
    return Group(levels[0].section, levels, sizes, _difficulties(levels, words))


def _difficulties(levels: Sequence[LevelView], words: Language) -> str:
    easiest, hardest = (end(levels, key=lambda level: level.pips).difficulty for end in (min, max))
    # Translators: a range of difficulties, as in "Easy to Fiendish".
    return easiest if easiest == hardest else words.say("{easiest} to {hardest}", easiest=easiest, hardest=hardest)


def _heading(name: str) -> str:
    spaced = name.replace("-", " ").replace("_", " ").strip() or name
    return spaced[0].upper() + spaced[1:]


def _shown(text: str, words: Language) -> str:
    """A pack's JSON may hold line breaks, and halves of characters that no page can."""
    return shown_name(" ".join(text.encode("utf-8", "replace").decode().split()), words)
