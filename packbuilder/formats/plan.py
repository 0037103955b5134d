"""The YAML file that orders a mixed pack or a booklet."""

from dataclasses import replace
from pathlib import Path

from packbuilder.formats.book_yaml import PRESENTATION_PARSERS, read_book, read_presentation
from packbuilder.formats.spec_text import parse_number, parse_switch
from packbuilder.formats.spec_yaml import SPEC_KEYS, read_spec
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import Plan, Section
from packbuilder.support.problems import Problems, is_name, located, quoted
from packbuilder.support.seeds import seed_from
from packbuilder.support.text import read_text, source_name
from packbuilder.support.yaml_tree import Node, parse_yaml

_KEYS = ("title", "seed", "sort", "language", "book", "sections")
_EXAMPLE = "warm-up: {size: beginner, count: 20}"


def read_plan(path: str | Path, fallback_seed: str) -> Plan:
    """Read a plan, which gets `fallback_seed` if it names none. One error lists every mistake."""
    problems = Problems(source_name(path))
    fields = parse_yaml(read_text(path), problems).fields(_KEYS, problems, "title: Spring booklet")
    title = fields["title"].read(str, problems) if "title" in fields else None
    seed = fields["seed"].read(parse_seed, problems) if "seed" in fields else None
    sort = fields["sort"].read(parse_switch, problems) if "sort" in fields else False
    language = fields["language"].read(str, problems) if "language" in fields else None
    book = read_book(fields["book"], Path(path).parent, problems) if "book" in fields else None
    if book and not seed:
        seed = f"book: {title or ''}"  # so that the same plan gives the same book
    listed = fields.get("sections", Node("", 1))
    if not listed.value:
        problems.add(listed.line, f'there are no sections. Add "sections:", and below it, indented, "{_EXAMPLE}".')
    sections = [_read_section(name, node, problems) for name, node in listed.entries(problems, _EXAMPLE).items()]
    problems.raise_any()
    notes = tuple(
        f'{problems.source}:{node.line}: the {key} ends at "#", which begins a comment. '
        "To keep the rest, put it all in quotes."
        for key, node in fields.items()
        if node.cut_short and key in ("title", "seed")
    )
    with located(f"{problems.source}:{listed.line}"):
        plan = Plan(tuple(filter(None, sections)), seed or fallback_seed, title or None, bool(sort), notes=notes)
    return replace(plan, language=language or None, book=book)


def order_from_file(path: str | Path, seed: str | None, sort: bool, generator: int | None) -> Plan:
    """Read a plan, and apply the options that go with it. A `seed` replaces the plan's."""
    chosen = seed_from(seed)
    plan = read_plan(path, chosen)
    return replace(plan, seed=plan.seed if seed is None else chosen, sort=plan.sort or sort, generator=generator)


def parse_seed(text: str) -> str:
    if not text:
        raise InputError("the seed is empty. Use any phrase; in YAML, put it in quotes if it begins with #.")
    return text


def _read_section(name: str, node: Node, problems: Problems) -> Section | None:
    if not is_name(name):
        problems.add(node.line, f'{quoted(name)} can\'t name a section. Use a heading, such as "warm-up".')
    fields = node.fields((*SPEC_KEYS, "count", *PRESENTATION_PARSERS), problems, "size: beginner")
    spec = read_spec(fields, node.line, problems)
    counted = fields.get("count", Node("1", node.line))
    count = counted.read(parse_number, problems)
    presentation = read_presentation(fields, problems)
    if spec and count is not None:
        with problems.at(counted.line):
            return Section(name, spec, count, presentation=presentation)
    return None
