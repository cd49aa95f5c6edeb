"""Whether "play a club or a king" is still good advice, under rules that judge cards."""

from __future__ import annotations

from .._rules.lookup import as_set, members
from .._values.cards import Card
from .._values.refusals import Reason
from . import hooks
from .board import Board, copy_board
from .plays import plays_of


def rules_change_fit(board: Board, refused: Card) -> bool:
    """Tell whether a house rule changes what fits the pile, for any card that could be held.

    Each card is tried in place of the one that was refused, so nothing hidden is read.
    """
    lookup, seat = board.lookup, board.player
    if not (lookup.allowing or lookup.forbidding):
        return False
    held = board.hands[seat] & lookup.copies_of(refused)
    others, trial = board.hands[seat] ^ (held & -held), copy_board(board)
    usual = lookup.of_suit[board.called] if board.called else lookup.alike[board.discards[-1]]
    choosing = tuple([s for s in board.stages if s.reason is Reason.CHOICE_NOT_ALLOWED])
    for number in members(as_set(range(len(lookup.cards))) & ~as_set(board.discards)):
        card = 1 << number
        trial.hands[seat] = board.hands[seat] if card & others else others | card
        if not card & usual:
            if not card & board.wilds and hooks.allowed(trial, card):
                return True
        elif all(hooks.objection(trial, play) for play in plays_of(trial, card, choosing)):
            return True
    return False
