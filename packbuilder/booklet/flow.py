"""Running matter: blocks that follow each other down a page and on to the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from packbuilder.booklet.figure import Figure
from packbuilder.render.shapes import Box, Shape, moved


class PageBlock(NamedTuple):
    """Something that is never split between pages, drawn from (0, 0)."""

    height: float
    shapes: Sequence[Shape] = ()
    gap: float = 0  # above it, unless it begins a page
    keep: bool = False  # on the same page as the next block
    figures: Sequence[Figure] = ()
    topic: str = ""  # for a page that begins with it to name in its head


class Filling(NamedTuple):
    """What a page holds inside its frame, with x counted from the left margin."""

    shapes: list[Shape]
    figures: list[Figure]
    topic: str = ""


def break_pages(blocks: Iterable[PageBlock], height: float) -> Iterator[list[PageBlock]]:
    page: list[PageBlock] = []
    for group in _kept_together(blocks, height):
        if page and height_of(page + group) > height + 1e-6:
            yield page
            page = []
        page += group
    if page:
        yield page


def height_of(blocks: Sequence[PageBlock]) -> float:
    return sum(block.height + block.gap for block in blocks) - blocks[0].gap if blocks else 0


def stacked(blocks: Sequence[PageBlock], top: float = 0, spread: float = 0) -> Filling:
    """Set the blocks one below the other, with `spread` added to each gap but those after a heading."""
    filling = Filling([], [], blocks[0].topic if blocks else "")
    y = top
    for at, block in enumerate(blocks):
        if at:
            y += block.gap + (0 if blocks[at - 1].keep else spread)
        filling.shapes.extend(moved(block.shapes, 0, y))
        for figure in block.figures:
            filling.figures.append(figure._replace(lattice=figure.lattice._replace(top=figure.lattice.top + y)))
        y += block.height
    return filling


def flowed(blocks: Iterable[PageBlock], body: Box, most_spread: float = 0) -> Iterator[Filling]:
    """Fill pages. Each gap grows by up to `most_spread`, so that the pages end level."""
    pages, spread = list(break_pages(blocks, body.height)), most_spread / 4
    for page in pages:
        gaps = sum(not block.keep for block in page[:-1])
        # A last page that is not full keeps the spacing of the one before.
        spread = min(spread if page is pages[-1] else most_spread, max(0, body.height - height_of(page)) / max(gaps, 1))
        yield stacked(page, body.y, spread)


def _kept_together(blocks: Iterable[PageBlock], height: float) -> Iterator[list[PageBlock]]:
    """A group that is taller than a page comes apart."""
    group: list[PageBlock] = []
    for block in blocks:
        if group and height_of([*group, block]) > height + 1e-6:
            yield group
            group = []
        group.append(block)
        if not block.keep:
            yield group
            group = []
    if group:
        yield group
