"""Calling the hooks that ask a house rule a question, and validating the answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._rules.lookup import CardSet, Plays, members
from .._rules.named_rule import title
from .._rules.options import MAX_PLAYERS
from .._values.cards import Card
from .._values.moves import MAX_ACTS, MAX_CHOICE, Act, Play
from .._values.outcome import Outcome, RoundResult
from .board import Board
from .house_rule import HouseRule
from .situation import ON_TURN, Situation

_MAX_GAIN = 10**15  # so that no score passes 2**53


class Objection(NamedTuple):
    """A house rule's refusal, in its own words."""

    rule: str
    message: str


def allowed(board: Board, cards: CardSet) -> CardSet:
    """Find which of these cards a rule allows on the pile."""
    return _accepted(board, board.lookup.allowing, "allows", cards, ON_TURN)


def answering(board: Board, cards: CardSet) -> CardSet:
    """Find which of these cards a rule lets answer a penalty."""
    return _accepted(board, board.lookup.answering, "answers", cards, ON_TURN)


def jumping(board: Board, seat: int) -> CardSet:
    """Find the cards that a rule lets a seat play out of turn. An owed act comes first."""
    if board.act_owed_to or not board.lookup.jumping:
        return 0
    return _accepted(board, board.lookup.jumping, "jumps_in", board.hands[seat], seat)


def _accepted(
    board: Board, rules: tuple[HouseRule, ...], hook: str, cards: CardSet, seat: int
) -> CardSet:
    found, deck = 0, board.lookup.cards
    for rule in rules:
        at, accepts = Situation(board, rule, seat), getattr(rule, hook)
        for number in members(cards & ~found):
            if accepts(at, deck[number]):
                found |= 1 << number
    return found


def objection(board: Board, play: Play) -> Objection | None:
    """Find the first rule that forbids a play."""
    for rule in board.lookup.forbidding:
        message: object = rule.forbids(Situation(board, rule), play)
        if message is not None:
            return _objection(rule, "forbids", message)
    return None


def insistence(board: Board, has_play: bool, plays: Callable[[], Plays]) -> Objection | None:
    """Find the first rule that refuses the current player a draw or a pass."""
    for rule in board.lookup.insisting:
        if has_play or (
            rule in board.lookup.offering and _offers(board, rule, board.player, plays)
        ):
            message: object = rule.insists(Situation(board, rule, ON_TURN, plays))
            if message is not None:
                return _objection(rule, "insists", message)
    return None


def act_comes_first(board: Board) -> Objection:
    """Refuse another move to a player who owes an act, in the rule's own words if it has any."""
    rule: Any = next(rule for rule in board.rules.house_rules if rule.name == board.act_owed_to)
    message = rule.insists(Situation(board, rule, ON_TURN, tuple))
    return _objection(rule, "insists", message or "A house rule asks for another move first")


def _objection(rule: HouseRule, hook: str, message: object) -> Objection:
    if not (isinstance(message, str) and message):
        raise InvalidRules(
            f"{title(rule)}: {hook} must return a message or None, not {quote(message)}"
        )
    return Objection(rule.name, message)


def choices(board: Board, card: Card) -> Sequence[int]:
    """List the choices of the first rule that offers any for a card, in rising order."""
    for rule in board.lookup.choosing:
        if values := _choices(board, rule, card):
            return values
    return ()


def chooser(board: Board, card: Card) -> HouseRule | None:
    """Find the rule that supplies a card's choices."""
    return next((rule for rule in board.lookup.choosing if _choices(board, rule, card)), None)


def _choices(board: Board, rule: HouseRule, card: Card) -> Sequence[int]:
    given: Any = rule.choices(Situation(board, rule), card)
    if type(given) in (tuple, list, range) and not given:  # the usual case
        return ()
    return _numbers(f"{title(rule)}: choices", given, MAX_CHOICE, MAX_CHOICE + 1)


def offered(board: Board, seat: int, plays: Callable[[], Plays]) -> tuple[Act, ...]:
    """List the acts on offer to a seat, in the order offered and each once."""
    rules = _offering(board, seat)
    return tuple(dict.fromkeys([a for rule in rules for a in _offers(board, rule, seat, plays)]))


def owner(board: Board, seat: int, act: Act, plays: Callable[[], Plays]) -> HouseRule:
    """Find the first rule that offers a legal act. The last one need not be asked."""
    *earlier, last = _offering(board, seat)
    return next((rule for rule in earlier if act in _offers(board, rule, seat, plays)), last)


def _offering(board: Board, seat: int) -> tuple[HouseRule, ...]:
    rules = board.lookup.offering
    if board.act_owed_to and seat == board.player:
        return tuple([rule for rule in rules if rule.name == board.act_owed_to])
    return rules


def _offers(board: Board, rule: HouseRule, seat: int, plays: Callable[[], Plays]) -> list[Act]:
    given: Any = rule.offers(Situation(board, rule, seat, plays))
    name, acts = f"{title(rule)}: offers", []
    for each in arguments.sequence(InvalidRules, name, given, MAX_ACTS):
        acts.append(act := arguments.instance(InvalidRules, f"{name}: each", each, Act))
        if act.target is not None:
            arguments.integer(
                InvalidRules, f"{name}: a target", act.target, 0, len(board.hands) - 1
            )
        if act.card is not None and not board.lookup.copies_of(act.card):
            raise InvalidRules(f"{name}: an act's card must be in the deck")
    return acts


def with_winners(board: Board, outcome: Outcome) -> Outcome:
    """Let each rule in turn say who has won a finished game."""
    for rule in board.lookup.naming_winners:
        name = f"{title(rule)}: who_wins"
        given: Any = rule.who_wins(Situation(board, rule, None), outcome)
        if not (winners := _numbers(name, given, len(board.hands) - 1, MAX_PLAYERS**2)):
            raise InvalidRules(f"{name} must return one seat or more")
        outcome = Outcome(ending=outcome.ending, winners=tuple(winners))
    return outcome


def with_gains(board: Board, result: RoundResult) -> RoundResult:
    """Let each rule in turn say what the seats gain from a round."""
    for rule in board.lookup.scoring:
        name = f"{title(rule)}: score_round"
        given: Any = rule.score_round(Situation(board, rule, None), result)
        each = arguments.sequence(InvalidRules, name, given, MAX_PLAYERS)
        if isinstance(given, Mapping) or len(each) != len(board.hands):
            raise InvalidRules(f"{name} must return a list, with one number for each seat")
        gains = [arguments.integer(InvalidRules, f"{name}: each", n, 0, _MAX_GAIN) for n in each]
        result = attrs.evolve(result, gains=tuple(gains))
    return result


def _numbers(name: str, given: Any, highest: int, most: int) -> list[int]:
    each = arguments.items(InvalidRules, name, given, most)
    return sorted({arguments.integer(InvalidRules, f"{name}: each", n, 0, highest) for n in each})
