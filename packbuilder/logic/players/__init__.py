"""Automatic players, who play plain random boards blind and guess when their reasoning runs out."""

from packbuilder.logic.players.playing import PLAYERS, Move, Outcome, Record, Trial, play, record

__all__ = ["PLAYERS", "Move", "Outcome", "Record", "Trial", "play", "record"]
