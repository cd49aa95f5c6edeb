"""Asking house rules about a play, and checking what they answer."""

from __future__ import annotations

from collections.abc import Sequence

from .._model.cards import Card
from .._model.moves import MAX_CHOICE, Play
from .._rules.house_rule import HouseRule, title
from .._rules.index import CardSet, members
from .._support import expect
from .._support.errors import InvalidRules, quote
from .board import Board
from .table import Situation


def allowed(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards a rule lets fit."""
    found = 0
    for rule in board.index.allowing:
        at = Situation(board, rule)
        for number in members(cards & ~found):
            if rule.allows(at, board.index.cards[number]):
                found |= 1 << number
    return found


def objection(board: Board, play: Play) -> tuple[HouseRule, str] | None:
    """Find the first rule that forbids a play, with its message."""
    for rule in board.index.forbidding:
        message = rule.forbids(Situation(board, rule), play)
        if message is None:
            continue
        if not (isinstance(message, str) and message):
            raise InvalidRules(
                f"{title(rule)}: forbids must return a message or None, not {quote(message)}"
            )
        return rule, message
    return None


def offer(board: Board, card: Card) -> tuple[HouseRule, Sequence[int]] | None:
    """Find the first rule that has a card ask for a choice, with the values in rising order."""
    for rule in board.index.choosing:
        values = rule.choices(Situation(board, rule), card)
        if values == ():
            continue
        name = f"{title(rule)}: choices"
        choices = {
            expect.integer(InvalidRules, f"{name}: each", value, 0, MAX_CHOICE)
            for value in expect.items(InvalidRules, name, values, MAX_CHOICE + 1)
        }
        if choices:
            return rule, sorted(choices)
    return None
