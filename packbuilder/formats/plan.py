"""The YAML file that orders a mixed pack or a booklet."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from packbuilder.formats.book_yaml import PRESENTATION_PARSERS, read_book, read_presentation, with_book_defaults
from packbuilder.formats.print_options import PLAN, parsers_in
from packbuilder.formats.set_link import standing_seed
from packbuilder.formats.spec_text import parse_kind, parse_number, parse_switch
from packbuilder.formats.spec_yaml import SPEC_KEYS, read_spec
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.spec import Spec
from packbuilder.support.problems import Problems, is_name, located, quoted
from packbuilder.support.seeds import seed_from
from packbuilder.support.text import read_text, source_name
from packbuilder.support.yaml_tree import Node, parse_yaml, tree_of

PlanSource = str | Path | Mapping[str, object]  # a file, or a dict with the same keys

_KEYS = (*parsers_in(PLAN), "kind", "seed", "sort", "book", "sections")
_EXAMPLE = "warm-up: {size: beginner, count: 20}"
_POINT_EXAMPLE = "- {size: 6x6/5, grade: 1}"


def read_plan(source: PlanSource, fallback_seed: str) -> Plan:
    """Read a plan, which gets `fallback_seed` if it names none and is no site's set. One error lists every mistake."""
    if isinstance(source, Mapping):
        problems, folder = Problems("plan"), Path()
        root = tree_of(source, problems)
    else:
        problems, folder = Problems(source_name(source)), Path(source).parent
        fallback_seed = standing_seed(Path(source)) or fallback_seed
        root = parse_yaml(read_text(source), problems)
    fields = root.fields(_KEYS, problems, "title: Spring booklet")
    options = {name: fields[name].read(parse, problems) for name, parse in parsers_in(PLAN).items() if name in fields}
    title = options.get("title")
    seed = fields["seed"].read(parse_seed, problems) if "seed" in fields else None
    sort = fields["sort"].read(parse_switch, problems) if "sort" in fields else False
    book = read_book(fields["book"], folder, problems) if "book" in fields else None
    kind = fields["kind"].read(parse_kind, problems) if "kind" in fields else "pencil" if "copies" in fields else None
    if kind not in (None, "pencil") and "copies" in fields:
        problems.add(fields["copies"].line, 'copies are worksheets, for paper. Write "kind: pencil", or remove them.')
    seeding = fields.get("title" if book and not seed else "seed", Node("", 1))
    if book and not seed:  # so that the same plan gives the same book
        book = replace(book, title_seed=book.volume_seed(f"book: {(title or '').removesuffix(seeding.tail).strip()}"))
    if book:
        seed = book.volume_seed(seed or book.title_seed)
    listed = fields.get("sections", Node("", 1))
    if not listed.value:
        problems.add(listed.line, f'there are no sections. Add "sections:", and below it, indented, "{_EXAMPLE}".')
    sections = [
        _read_section(name, node, problems, book is not None, kind)
        for name, node in listed.entries(problems, _EXAMPLE).items()
    ]
    problems.raise_any()
    notes = [f"{problems.where(seeding.line)}: {cut_seed_note(seeding.tail)}"] if seeding.tail else []
    notes += problems.notes
    if not book and any(section and section.presentation.intro for section in sections):
        notes.append(f'{problems.source}: only a book prints a section\'s "intro". Add "book: yes", or remove it.')
    with located(problems.where(listed.line)):
        plan = Plan(tuple(filter(None, sections)), seed or fallback_seed, title or None, bool(sort), notes=tuple(notes))
    return replace(plan, language=options.get("language") or None, book=book, copies=options.get("copies"))


def order_from_file(source: PlanSource, seed: str | None, sort: bool, generator: int | None) -> Plan:
    """Read a plan, and apply the options that go with it. A `seed` replaces the plan's."""
    chosen = seed_from(seed)
    plan = read_plan(source, chosen)
    chosen = plan.book.volume_seed(chosen) if plan.book else chosen
    return replace(plan, seed=plan.seed if seed is None else chosen, sort=plan.sort or sort, generator=generator)


def cut_seed_note(tail: str) -> str:
    return f"{quoted(tail)} is no part of the seed. To include it, which changes the puzzles, put the text in quotes."


def parse_seed(text: str) -> str:
    if not text:
        raise InputError("the seed is empty. Use any phrase; in YAML, put it in quotes if it begins with #.")
    return text


def _read_section(name: str, node: Node, problems: Problems, in_book: bool, kind: str | None) -> Section | None:
    if not is_name(name):
        problems.add(node.line, f'{quoted(name)} can\'t name a section. Use a heading, such as "warm-up".')
    fields = node.fields((*SPEC_KEYS, "count", "ramp", *PRESENTATION_PARSERS), problems, "size: beginner")
    if kind:
        fields = {"kind": Node(kind, node.line)} | fields
    if in_book:
        fields = with_book_defaults(fields, node.line)
    ramp = _read_ramp(fields, problems) if "ramp" in fields else ()
    spec = next(iter(ramp), None) if "ramp" in fields else read_spec(fields, node.line, problems)
    counted = fields.get("count", Node("1", node.line))
    count = counted.read(parse_number, problems)
    presentation = read_presentation(fields, problems)
    if spec and count is not None:
        with problems.at(fields.get("ramp", counted).line):
            return Section(name, spec, count, presentation=presentation, ramp=ramp)
    return None


def _read_ramp(fields: dict[str, Node], problems: Problems) -> tuple[Spec, ...]:
    """The section's own spec keys hold for each point that doesn't have them. Return no points if one is wrong."""
    listed = fields["ramp"]
    if not (isinstance(listed.value, list) and listed.value):
        problems.add(listed.line, f'a list of points belongs here, each on a line such as "{_POINT_EXAMPLE}".')
        return ()
    points = [
        read_spec(fields | node.fields(SPEC_KEYS, problems, "size: 6x6/5"), node.line, problems)
        for node in listed.value
    ]
    return tuple(filter(None, points)) if all(points) else ()
