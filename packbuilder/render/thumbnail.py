"""A small SVG of a position, which follows the visitor's light or dark theme."""

import re
from collections.abc import Mapping

from packbuilder.logic.position import Position

_CELL = 10
_FILLS = {"closed": "cell-closed", "open": "cell-open"} | {f"n{n}": f"n{n}" for n in range(1, 9)}


def thumbnail_svg(position: Position, light: Mapping[str, str], dark: Mapping[str, str]) -> bytes:
    rows = position.rows()
    width, height = len(rows[0]) * _CELL, len(rows) * _CELL
    opened, numbers = [], []
    for y, row in enumerate(rows):
        for run in re.finditer("[0-8]+", row):
            opened.append(f"M{run.start() * _CELL} {y * _CELL}h{len(run[0]) * _CELL}v{_CELL}H{run.start() * _CELL}z")
        for number in re.finditer("[1-8]", row):
            place = f'x="{(number.start() + 0.5) * _CELL:g}" y="{(y + 0.75) * _CELL:g}"'
            numbers.append(f'<text class="n{number[0]}" {place}>{number[0]}</text>')
    lines = [f"M{x} 0V{height}" for x in range(0, width + 1, _CELL)]
    lines += [f"M0 {y}H{width}" for y in range(0, height + 1, _CELL)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 {width + 1} {height + 1}" text-anchor="middle" '
        'font-family="system-ui,sans-serif" font-size="7" font-weight="700">'
        f"<style>{_rules(light)}@media(prefers-color-scheme:dark){{{_rules(dark)}}}</style>"
        f'<path class="closed" d="M0 0H{width}V{height}H0z"/><path class="open" d="{"".join(opened)}"/>'
        f'<path class="line" stroke-width=".4" d="{"".join(lines)}"/>{"".join(numbers)}</svg>\n'
    ).encode()


def _rules(colours: Mapping[str, str]) -> str:
    fills = "".join(f".{name}{{fill:{colours[colour]}}}" for name, colour in _FILLS.items())
    return f"{fills}.line{{stroke:{colours['cell-line']}}}"
