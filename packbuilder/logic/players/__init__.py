"""Automatic players, who play plain random boards blind and guess when their reasoning runs out.

`trials` deals the boards and holds the layouts. `guessing` makes the choices, and can't import a layout.
"""

from packbuilder.logic.players.trials import PLAYERS, Outcome, PlayedGame, Trial, Turn, play, record

__all__ = ["PLAYERS", "Outcome", "PlayedGame", "Trial", "Turn", "play", "record"]
