"""What each action card does."""

from __future__ import annotations

from collections.abc import Callable

from .._rules.options import Effect
from . import verbs
from .board import Board

EFFECTS: dict[Effect, Callable[[Board], None]] = {
    "skip": verbs.skip_next,
    "play_two": verbs.owe_two,
    "reverse": verbs.reverse,
}


def act(board: Board, card: int) -> None:
    """Give a card its effect or its penalty."""
    if effect := board.index.effect[card]:
        EFFECTS[effect](board)
    elif penalty := board.index.penalty[card]:
        verbs.add_penalty(board, penalty)
