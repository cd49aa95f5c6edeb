"""What a bot is, and the simplest one."""

from __future__ import annotations

import random
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._base.errors import InvalidPosition, quote
from .._game.value_checks import as_view
from .._game.view import PlayerView
from .._values.moves import Move

Bot: TypeAlias = Callable[[PlayerView, Random], Move | None]
"""A function that chooses one of the viewer's legal moves. Out of turn it may answer `None`."""


def random_bot(view: PlayerView, rng: Random) -> Move:
    """Choose any legal move, with equal chances.

    Args:
        view: The bot's view, which must have a legal move.
        rng: Its source of randomness.

    Examples:
        >>> from random import Random
        >>> from crazy8s import bots, new_game, view_for
        >>> view = view_for(new_game(2, seed=19), 0)
        >>> bots.random_bot(view, Random(1)) in view.legal_moves
        True
    """
    moves = checked_moves(view, rng)
    return rng.choice(moves) if len(moves) > 1 else moves[0]


def checked_bot(bot: object) -> Bot:
    """Validate a bot, and return it."""
    if isinstance(bot, type):
        raise TypeError(f"{bot.__name__} is a class: write {bot.__name__}()")
    if not callable(bot):
        raise TypeError(f"bots: a bot is a function of a view and a Random, not {quote(bot)}")
    return bot


def checked_moves(view: PlayerView, rng: Random) -> tuple[Move, ...]:
    """Validate a bot's arguments, and return the moves that it has to choose from."""
    moves = as_view(view).legal_moves
    if not (isinstance(rng, Random) or rng is random):
        raise TypeError(f"rng must be a random.Random, not {quote(rng)}")
    if not moves:
        raise InvalidPosition("this view has no legal move: it is not its player's turn")
    return moves


def seat_of(view: PlayerView) -> int:
    """Return the viewer's seat. A view with legal moves is never a spectator's."""
    return view.current_player if view.player is None else view.player
