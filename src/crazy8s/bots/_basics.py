"""What a bot is, the simplest one, and guessing at hidden cards."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._game.state import GameState
from .._game.view import PlayerView, state_behind
from .._model.moves import Move
from .._support import expect
from .._support.errors import InvalidPosition
from .._support.shuffle import Seed, key_from

Bot: TypeAlias = Callable[[PlayerView, Random], Move]
"""A function that chooses a move for the viewer, who is on turn."""


def random_bot(view: PlayerView, rng: Random) -> Move:
    """Choose any legal move, each as likely as another."""
    return rng.choice(choices(view))


def sample_state(view: PlayerView, *, seed: Seed | None = None) -> GameState:
    """Guess at the whole game: deal the cards that a view does not show, each deal as likely.

    The result has that very view: `view_for(state, view.player) == view`.
    """
    return state_behind(expect.instance(TypeError, "view", view, PlayerView), key_from(seed))


def choices(view: PlayerView) -> tuple[Move, ...]:
    """Return the moves that a bot has to choose from."""
    if not expect.instance(TypeError, "view", view, PlayerView).legal_moves:
        raise InvalidPosition("this view has no legal move: its player is not on turn")
    return view.legal_moves
