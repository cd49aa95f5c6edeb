"""What each action card does. A new effect needs an entry here, in `Effect` and in `text`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from .._rules.options import Effect
from . import operations
from .board import Board


class Action(NamedTuple):
    do: Callable[[Board, int | None], None]  # given the play's choice
    choices: Callable[[Board], Sequence[int]] | None = None
    as_starter: bool = False  # whether it acts under starter_acts
    gives_hand_away: bool = False  # so that there is no last card to announce


def action_of(board: Board, card: int) -> Action:
    """Find a card's effect or else its penalty, which is 0 for a plain card."""
    effect = board.lookup.effect[card]
    return EFFECTS[effect] if effect else _PENALTY


def _penalty(board: Board, _: object) -> None:
    operations.add_penalty(board, board.lookup.penalty[board.discards[-1]])


def _swap_hands(board: Board, choice: int | None) -> None:
    if choice is not None:
        operations.move_hands(board, {board.player: choice, choice: board.player})


def _rotate_hands(board: Board, _: object) -> None:
    operations.move_hands(board, {seat: board.seat_after(seat) for seat in board.playing})


def _all_draw(board: Board, _: object) -> None:
    for seat in board.others():
        operations.draw(board, seat, 1)


_PENALTY: Final = Action(_penalty, as_starter=True)
EFFECTS: Final[dict[Effect, Action]] = {
    "skip": Action(lambda board, _: operations.skip_next(board), as_starter=True),
    "play_two": Action(lambda board, _: operations.owe_two(board), as_starter=True),
    "reverse": Action(lambda board, _: operations.reverse(board), as_starter=True),
    "play_again": Action(lambda board, _: operations.play_again(board)),
    "swap_hands": Action(_swap_hands, lambda board: sorted(board.others()), gives_hand_away=True),
    "rotate_hands": Action(_rotate_hands, gives_hand_away=True),
    "all_draw": Action(_all_draw),
    "cancel": Action(lambda board, _: operations.cancel_penalty(board)),
}
