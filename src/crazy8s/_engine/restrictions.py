"""The options that forbid a play, which work like a house rule's `forbids`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from .._rules.lookup import Plays, lookup_of
from .._rules.rules import Rules
from .._values.moves import Play
from .._values.refusals import Reason
from . import hooks
from .board import Board, Stage


def restrictions_of(rules: Rules) -> Iterator[Stage]:
    """Give a stage for each restriction that is in force, in the order in which they refuse."""
    for in_force, reason, forbids in [
        (not rules.wild_on_wild, Reason.WILD_ON_WILD, _wild_on_wild),
        (rules.no_finish_on, Reason.CANNOT_FINISH, _finishes),
        (lookup_of(rules).forbidding, Reason.HOUSE_RULE, hooks.objection),
    ]:
        if in_force:
            yield Stage(reason, partial(_remove_forbidden, forbids))


def _remove_forbidden(
    forbids: Callable[[Board, Play], object], board: Board, plays: Plays
) -> Plays:
    return tuple([play for play in plays if not forbids(board, play)])


def _wild_on_wild(board: Board, play: Play) -> object:
    return play.call and board.called


def _finishes(board: Board, play: Play) -> object:
    hand = board.hands[board.player]
    return hand.bit_count() == 1 and hand & board.lookup.no_finish
