"""What each action card does, with the hooks and verbs that a house rule has.

A new effect is a function here, its name in `Effect`, and its wording.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from .._model.moves import Play
from .._rules.options import Effect
from . import verbs
from .board import Board

AfterPlay: TypeAlias = Callable[[Board, Play], None]
Choices: TypeAlias = Callable[[Board], Sequence[int]]


class Action(NamedTuple):
    after_play: AfterPlay
    choices: Choices | None = None
    as_starter: bool = False  # whether it acts under starter_acts
    gives_hand_away: bool = False  # so that there is no last card to announce


EFFECTS: dict[Effect, Action] = {}


def action_of(board: Board, card: int) -> Action:
    """Find a card's effect or else its penalty, which for a plain card is of no cards."""
    effect = board.index.effect[card]
    return EFFECTS[effect] if effect else _PENALTY


def _effect(
    name: Effect,
    *,
    choices: Choices | None = None,
    as_starter: bool = False,
    gives_hand_away: bool = False,
) -> Callable[[AfterPlay], None]:
    return lambda act: EFFECTS.update({name: Action(act, choices, as_starter, gives_hand_away)})


def _penalty(board: Board, play: Play) -> None:
    verbs.add_penalty(board, board.index.penalty[board.discards[-1]])


_PENALTY = Action(_penalty, as_starter=True)


@_effect("skip", as_starter=True)
def _skip(board: Board, play: Play) -> None:
    verbs.skip_next(board)


@_effect("play_two", as_starter=True)
def _play_two(board: Board, play: Play) -> None:
    verbs.owe_two(board)


@_effect("reverse", as_starter=True)
def _reverse(board: Board, play: Play) -> None:
    verbs.reverse(board)


@_effect("play_again")
def _play_again(board: Board, play: Play) -> None:
    verbs.play_again(board)


@_effect("swap_hands", choices=lambda board: sorted(board.others()), gives_hand_away=True)
def _swap_hands(board: Board, play: Play) -> None:
    if play.choice is not None:
        verbs.move_hands(board, {board.player: play.choice, play.choice: board.player})


@_effect("rotate_hands", gives_hand_away=True)
def _rotate_hands(board: Board, play: Play) -> None:
    verbs.move_hands(board, {seat: board.seat_after(seat) for seat in board.playing})


@_effect("all_draw")
def _all_draw(board: Board, play: Play) -> None:
    for seat in board.others():
        verbs.draw(board, seat, 1)


@_effect("cancel")
def _cancel(board: Board, play: Play) -> None:
    verbs.cancel_penalty(board)
