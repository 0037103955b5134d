"""The charts, each with a table of the same numbers."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from packbuilder.logic.players import PLAYERS
from packbuilder.logic.rating import STAGE_NAMES, STAGE_REASONING
from packbuilder.logic.spec import CLASSIC_SIZES
from packbuilder.packs.analysis.simulation import Share
from packbuilder.render.svg_chart import Bar, Point, bar_chart, line_chart
from packbuilder.site.explainer.figures import Figures, percent

_SEE_TABLE = "The table after it has the numbers."
# A row's heading, then a column's.
_Shares = Mapping[str, Mapping[str, Share]]


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[tuple[str, str]]]  # each entry has a note in small print; the first heads its row


class Chart(NamedTuple):
    svg: Markup
    table: Table


def guess_chart(figures: Figures) -> Chart:
    starts = {"One safe cell": "safe_click", "Clear start": "classic"}
    shares = {
        name.title(): {start: figures.run(section, size).needs_guess for start, section in starts.items()}
        for name, size in CLASSIC_SIZES.items()
    }
    return _bars("A bar chart of the share of random boards that need a guess, by size and by first click.", shares)


def players_chart(figures: Figures) -> Chart:
    shares = {
        name.title(): {player.title(): figures.run("classic", size, player).wins for player in PLAYERS}
        for name, size in CLASSIC_SIZES.items()
    }
    return _bars("A bar chart of the share of games that each player wins, by size.", shares)


def growth_chart(figures: Figures) -> Chart:
    lines: dict[str, list[Point]] = {}
    shares: dict[str, dict[str, Share]] = {}
    for size, player, wins, *_ in figures.runs("growth"):
        lines.setdefault(player.title(), []).append(Point(size.width, wins.fraction, wins.interval))
        shares.setdefault(f"{size.width}\N{MULTIPLICATION SIGN}{size.height}", {})[player.title()] = wins
    description = f"A line chart of each player's share of wins, which falls as the board grows. {_SEE_TABLE}"
    return Chart(Markup(line_chart(description, "Cells along each side of the board", lines)), _table(shares))


def ratings_table(figures: Figures) -> Table:
    """A player wins without a guess just where the board's stage is no deeper than its own."""
    within = [0] + [figures.run("classic", CLASSIC_SIZES["expert"], name).wins_without_guess.hits for name in PLAYERS]
    rows = []
    for stage, name in STAGE_NAMES.items():
        boards = within[stage] - within[stage - 1]
        share = (f"{boards / within[-1]:.1%}", f"{boards:,} of {within[-1]:,}")
        rows.append([(name, f"Stage {stage}"), (STAGE_REASONING[stage].capitalize(), ""), share])
    return Table(["Rating", "Its hardest step takes", "Share of Experts"], rows)


def _bars(description: str, shares: _Shares) -> Chart:
    groups = {heading: [Bar(name, share.fraction) for name, share in row.items()] for heading, row in shares.items()}
    return Chart(Markup(bar_chart(f"{description} {_SEE_TABLE}", groups)), _table(shares))


def _table(shares: _Shares) -> Table:
    rows = []
    for heading, row in shares.items():
        games = min(share.games for share in row.values())
        rows.append([(heading, f"{games:,} games"), *((percent(share), _interval(share)) for share in row.values())])
    return Table(["Board", *next(iter(shares.values()))], rows)


def _interval(share: Share) -> str:
    low, high = share.interval
    return f"{100 * low:.1f}\N{EN DASH}{high:.1%}"
