"""Turns the options of `print` into a request: a pack to convert, or a plan to make."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from packbuilder.booklet.page_setup import SETUP_PARSERS, PageSetup, read_setup
from packbuilder.booklet.pages import items_of_pack, items_of_plan
from packbuilder.booklet.sheet import Item
from packbuilder.cli.console import note, show_progress
from packbuilder.cli.order import command_for, given_flags, plan_from
from packbuilder.formats.pack import check_fits, read_pack
from packbuilder.formats.spec_text import SPEC_PARSERS, flag_for
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.plan import Plan
from packbuilder.logic.puzzle import Pack
from packbuilder.packs.clue_options import ClueOptions, ExtraClues
from packbuilder.packs.paper import make_paper_pack
from packbuilder.packs.paper_from_pack import put_on_paper, sort_sections
from packbuilder.support.plurals import counted
from packbuilder.support.problems import located
from packbuilder.support.seeds import seed_from
from packbuilder.support.text import decode_argument, source_name

# The field of a pack that remembers the page options, so that it is drawn the same way again.
_SETUP_FIELD = "print"
_ORDER_ONLY = (*SPEC_PARSERS, "count", "plan", "generator")
_REPEATED = ("extra_clues", "no_total", "title", *SETUP_PARSERS, "single")


@dataclass(frozen=True)
class Request:
    source: Pack | Plan
    options: dict[str, Any]
    clues: ClueOptions
    items: list[Item]
    title: str | None
    setup: PageSetup
    typed_setup: dict[str, Any]

    def make(self, jobs: int | None) -> Pack:
        if isinstance(self.source, Plan):
            pack = make_paper_pack(self.source, self.clues, jobs, show_progress)
        else:
            pack = self._convert(self.source, jobs)
        remembered = {_SETUP_FIELD: self.typed_setup} if self.typed_setup else {}
        return replace(pack, title=self.title, extra=pack.extra | remembered)

    def advice(self, output: Path) -> str | None:
        if not isinstance(self.source, Plan):
            return None
        words = []
        for name in _REPEATED:
            value = self.options[name]
            words += given_flags({name: value}) + ([value] if isinstance(value, str) else [])
        command = command_for("print", self.options, self.source, *words, "-o", str(output))
        again, spec = f"To make this booklet again:\n{command}", self.source.sections[0].spec
        if self.options["plan"] is None and spec.stage is None and not spec.min_enumerations:
            return f"For easy puzzles only, add --stage 1.\n{again}"
        return again

    def _convert(self, pack: Pack, jobs: int | None) -> Pack:
        name, typed_seed = source_name(self.options["pack_file"]), self.options["seed"]
        seed = "" if typed_seed is None else seed_from(typed_seed)
        pack, unfit = put_on_paper(pack, self.clues, seed, jobs, show_progress)
        if unfit and not (self.options["skip_unfit"] and pack.puzzles):
            fix = "To print the rest, add --skip-unfit." if pack.puzzles else "Use another pack."
            listed = "".join(f"{name}: {reason}\n" for reason in unfit)
            raise RequestError(
                f"{listed}{counted(len(unfit), 'puzzle')} can't be printed, so nothing was written. {fix}"
            )
        for reason in unfit:
            note(f"Warning: left out {reason}")
        return sort_sections(pack) if self.options["sort"] else pack


def request_from(options: dict[str, Any]) -> Request:
    """Read and check all that was asked for, before any work."""
    with located("--extra-clues"):
        extra = ExtraClues() if options["extra_clues"] is None else ExtraClues.parse(options["extra_clues"])
    source = _plan(options) if options["pack_file"] is None else _pack(options)
    stored = source.extra.get(_SETUP_FIELD) if isinstance(source, Pack) else None
    typed = {name: options[name] for name in SETUP_PARSERS if options[name] is not None}
    typed_setup = (stored if isinstance(stored, dict) else {}) | typed

    def place(name: str) -> str:
        return flag_for(name) if name in typed else f'{options["pack_file"]}: "{name}"'

    items = items_of_plan(source) if isinstance(source, Plan) else items_of_pack(source)
    if not items:
        raise InputError(f"{options['pack_file']}: this pack has no layouts that can be printed. Use another pack.")
    title = source.title if options["title"] is None else decode_argument(options["title"])
    clues = ClueOptions(extra, total=not options["no_total"])
    return Request(source, options, clues, items, title, read_setup(typed_setup, place), typed_setup)


def _plan(options: dict[str, Any]) -> Plan:
    if options["size"] is None and options["plan"] is None:
        raise InputError("there is nothing to print. Name a pack, or order with --size beginner or --plan FILE.")
    plan = plan_from(options)
    check_fits(plan)
    return plan


def _pack(options: dict[str, Any]) -> Pack:
    if clashes := given_flags({name: options[name] for name in _ORDER_ONLY}):
        raise InputError(f"{clashes[0]} orders new puzzles, so it can't go with a pack. Leave out one of them.")
    if options["pack_file"].lower().endswith((".yaml", ".yml")):
        raise InputError(f"{options['pack_file']}: this looks like a plan, not a pack. Put --plan before it.")
    return read_pack(options["pack_file"])
