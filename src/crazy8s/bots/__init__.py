"""Bots, hints, and simulations that show what a house rule does to the game.

A bot sees only a `PlayerView`, and takes all its luck from the `random.Random` that it is given.
"""

from .._values.hints import Advice, AdviceReason
from ._basics import Bot, random_bot
from ._heuristic import HeuristicBot, heuristic_bot
from ._hints import rank_moves
from ._memory import sample_state
from ._report import Report
from ._search import SearchBot
from ._simulate import play_game, simulate
from ._turns import BotError, take_turns

__all__ = [
    "Advice",
    "AdviceReason",
    "Bot",
    "BotError",
    "HeuristicBot",
    "Report",
    "SearchBot",
    "heuristic_bot",
    "play_game",
    "random_bot",
    "rank_moves",
    "sample_state",
    "simulate",
    "take_turns",
]
