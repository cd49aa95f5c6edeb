"""Asking house rules about a play, and checking what they answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .._model.cards import Card
from .._model.moves import MAX_CHOICE, Play
from .._rules.house_rule import title
from .._rules.index import CardSet, members
from .._support import expect
from .._support.errors import InvalidRules, quote
from .board import Board
from .table import Situation


class Objection(NamedTuple):
    """A house rule's refusal, in its own words."""

    rule: str
    message: str


def allowed(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards a rule lets fit."""
    found = 0
    for rule in board.index.allowing:
        at = Situation(board, rule)
        for number in members(cards & ~found):
            if rule.allows(at, board.index.cards[number]):
                found |= 1 << number
    return found


def objection(board: Board, play: Play) -> Objection | None:
    """Find the first rule that forbids a play, with its message."""
    for rule in board.index.forbidding:
        message = rule.forbids(Situation(board, rule), play)
        if message is None:
            continue
        if not (isinstance(message, str) and message):
            raise InvalidRules(
                f"{title(rule)}: forbids must return a message or None, not {quote(message)}"
            )
        return Objection(rule.name, message)
    return None


def choices(board: Board, card: Card) -> Sequence[int]:
    """List the choices of the first rule that offers any for a card, in rising order."""
    for rule in board.index.choosing:
        offered = rule.choices(Situation(board, rule), card)
        if type(offered) in (tuple, list, range) and not offered:  # as it mostly is
            continue
        name = f"{title(rule)}: choices"
        if values := {
            expect.integer(InvalidRules, f"{name}: each", value, 0, MAX_CHOICE)
            for value in expect.items(InvalidRules, name, offered, MAX_CHOICE + 1)
        }:
            return sorted(values)
    return ()
