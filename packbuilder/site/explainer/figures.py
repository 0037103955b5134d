"""Reads figures.json, which scripts/measure_figures.py writes, and names the figures that the text may quote."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from packbuilder.formats.spec_text import parse_size
from packbuilder.logic.players import PLAYERS
from packbuilder.logic.spec import CLASSIC_SIZES, Size
from packbuilder.packs.analysis.simulation import Share


class Run(NamedTuple):
    size: Size
    player: str
    wins: Share
    wins_without_guess: Share
    guesses: int

    @property
    def needs_guess(self) -> Share:
        return Share(self.wins.games - self.wins_without_guess.hits, self.wins.games)


class Figures(NamedTuple):
    sections: dict[str, Any]

    def runs(self, section: str) -> list[Run]:
        return [
            Run(
                parse_size(run["size"]),
                run["player"],
                Share(run["wins"], run["games"]),
                Share(run["wins_without_guess"], run["games"]),
                run["guesses"],
            )
            for run in self.sections[section]["runs"]
        ]

    def run(self, section: str, size: Size, player: str = "complete") -> Run:
        return next(run for run in self.runs(section) if (run.size, run.player) == (size, player))

    def quotable(self) -> dict[str, str]:
        expert = CLASSIC_SIZES["expert"]
        largest = self.run("growth", max(run.size for run in self.runs("growth")))
        best_start, timing = self.run("best_start", expert), self.sections["timing"]
        quotable = {
            "command": self.sections["command"],
            "games": f"{self.run('classic', expert).wins.games:,}",
            "best_start.wins": percent(best_start.wins),
            "expert.density": f"{expert.mine_count / (expert.width * expert.height):.1%}",
            "largest.side": str(largest.size.width),
            "largest.wins": percent(largest.wins),
            "timing.machine": timing["machine"],
        }
        for name, size in CLASSIC_SIZES.items():
            timed = next(timed for timed in timing["sizes"] if timed["size"] == str(size))
            quotable |= {
                f"{name}.needs_guess": percent(self.run("classic", size).needs_guess),
                f"{name}.needs_guess_from_safe_click": percent(self.run("safe_click", size).needs_guess),
                f"{name}.mean_ms": _two_digits(timed["mean_ms"]),
                f"{name}.slowest_ms": _two_digits(timed["slowest_ms"]),
                f"{name}.boards_timed": f"{timed['boards']:,}",
            }
            quotable |= {f"{name}.{player}.wins": percent(self.run("classic", size, player).wins) for player in PLAYERS}
        return quotable


def load_figures(path: Path) -> Figures:
    return Figures(json.loads(path.read_text(encoding="utf-8")))


def percent(share: Share) -> str:
    return f"{share.fraction:.1%}"


def _two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"
