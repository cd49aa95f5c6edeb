"""Computer players, and simulations that show what a house rule does to the game.

A bot sees only a `PlayerView`, and takes all its luck from the `random.Random` that it is given.
"""

from .._model.advice import Advice, AdviceReason
from ._basics import Bot, random_bot, sample_state
from ._heuristic import heuristic_bot
from ._report import Report
from ._search import SearchBot
from ._simulate import BotError, play_game, simulate

__all__ = [
    "Advice",
    "AdviceReason",
    "Bot",
    "BotError",
    "Report",
    "SearchBot",
    "heuristic_bot",
    "play_game",
    "random_bot",
    "sample_state",
    "simulate",
]
