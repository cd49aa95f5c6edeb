"""The phase of a turn, which judging, refusals, prompts and pictures all depend on."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

from .._values.refusals import Reason
from .._values.turn import Turn
from .board import Board

Phase: TypeAlias = Literal[
    "owes_draws",  # a penalty, to draw or to answer
    "faces_skip",  # a skip, to pass on or to lose the turn to
    "said_more",  # a card of the top card's rank is to follow
    "owes_two",  # the first of two discards
    "owes_second",  # the second of them
    "ordinary",
]

# The phases in which only certain cards may be played, with the reason for refusing the others.
ANSWERING: Final[dict[Phase, Reason]] = {
    "owes_draws": Reason.DRAWS_OWED,
    "faces_skip": Reason.FACING_SKIP,
    "said_more": Reason.SAME_RANK_ONLY,
}


def phase_of(turn: Board | Turn) -> Phase:
    """Name the phase of a turn, in a game that is not over."""
    if turn.draws_owed:
        return "owes_draws"
    if turn.facing_skip:
        return "faces_skip"
    if turn.more:
        return "said_more"
    if turn.plays_owed == 2:
        return "owes_two"
    return "owes_second" if turn.cards_played else "ordinary"
