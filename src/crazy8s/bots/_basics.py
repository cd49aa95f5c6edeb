"""What a bot is, and the simplest one."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._game.view import PlayerView
from .._values.moves import Move

Bot: TypeAlias = Callable[[PlayerView, Random], Move]
"""A function that chooses one of the viewer's legal moves."""


def random_bot(view: PlayerView, rng: Random) -> Move:
    """Choose any legal move, each as likely as another.

    Args:
        view: The bot's view, which must have a legal move.
        rng: Its luck.

    Examples:
        >>> from random import Random
        >>> from crazy8s import bots, new_game, view_for
        >>> view = view_for(new_game(2, seed=19), 0)
        >>> bots.random_bot(view, Random(1)) in view.legal_moves
        True
    """
    moves = choices(view, rng)
    return rng.choice(moves)


def choices(view: PlayerView, rng: Random) -> tuple[Move, ...]:
    """Check a bot's arguments, and return the moves that it has to choose from."""
    arguments.instance(TypeError, "view", view, PlayerView)
    # The module `random` itself will do, so this asks only for what it has too.
    if isinstance(rng, type) or not hasattr(rng, "getrandbits"):
        raise TypeError(f"rng must be a random.Random, not {quote(rng)}")
    if not view.legal_moves:
        raise InvalidPosition("this view has no legal move: its player is not on turn")
    return view.legal_moves


def seat_of(view: PlayerView) -> int:
    """Give the seat of a view that has moves, and so is no spectator's."""
    return view.current_player if view.player is None else view.player
