"""Validating each part of a position on its own, and putting the parts on a board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._base.shuffle import shuffled
from .._engine.board import FACTS, Board, new_board
from .._engine.plays import stages_for
from .._rules.named_rule import MAX_RULE_NAME, overriding, title
from .._rules.options import MAX_PLAYERS, MIN_PLAYERS
from .._rules.rules import Rules, may_start
from .._values import notes
from .._values.cards import Card
from .._values.turn import MAX_MISSED_TURNS, NEW_TURN, Turn
from .remaining_cards import RemainingCards

# A default value usually needs no validation, but for these shapes it depends on the game.
_ALWAYS_CHECKED = ("call", "levels")


def set_up_board(parts: Mapping[str, Any]) -> Board:
    """Make a board from untrusted facts, by name. Those that have defaults may be left out."""
    hands = arguments.sequence(InvalidPosition, "hands", parts["hands"], MAX_PLAYERS)
    board, remaining = with_discards(parts["rules"], len(hands), parts["discard_pile"])
    board.hands = [remaining.take_hand(f"hands[{n}]", hand) for n, hand in enumerate(hands)]
    if parts["draw_pile"] is None:
        board.pile, board.key = shuffled(remaining.rest(), parts["shuffle_key"])
    else:
        board.pile = remaining.take_pile("draw_pile", parts["draw_pile"])
        board.key = parts["shuffle_key"]
        if missing := len(remaining.rest()):
            raise InvalidPosition(
                f"hands, discard_pile and draw_pile lack {missing} of the deck's cards; "
                "with draw_pile=None the rest of the deck is drawn from"
            )
    set_facts(board, parts)
    return board


def with_discards(
    rules: Rules, players: int, discard_pile: Iterable[Card]
) -> tuple[Board, RemainingCards]:
    """Start a board with its discard pile, and give the cards that are still to be placed."""
    board = new_board(rules, stages_for(rules))
    table_size(rules, players)
    remaining = RemainingCards(board.lookup)
    board.discards = remaining.take_pile("discard_pile", discard_pile)
    if not board.discards:
        raise InvalidPosition("discard_pile must have a top card")
    return board, remaining


def check_facts(board: Board) -> None:
    """Validate the facts of a board whose hands and piles are known to be right."""
    facts = {fact.name: getattr(board, fact.kept_in or fact.name) for fact in FACTS}
    set_facts(board, facts | {"drawn_card": board.drawn_card})


def set_facts(board: Board, parts: Mapping[str, Any]) -> None:
    """Validate the facts that have defaults, and put them on a board whose cards are in place."""
    for fact in FACTS:
        given = parts.get(fact.name, fact.default)
        if fact.default is not ... and (given is not fact.default or fact.shape in _ALWAYS_CHECKED):
            setattr(board, fact.kept_in or fact.name, _CHECKS[fact.shape](board, fact.name, given))
    gone = board.resigned + board.finished
    if len(set(gone)) < len(gone):
        raise InvalidPosition("resigned and finished must not list a seat twice")
    board.refresh()


def table_size(rules: Rules, players: object) -> int:
    """Return a number of players that the rules allow."""
    if not (arguments.is_integer(players) and int(players) in rules.hand_sizes):
        allowed = ", ".join(map(str, rules.hand_sizes))
        hint = ""
        needy = overriding("needs", rules.house_rules)
        if needy := tuple(rule for rule in needy if "hand_sizes" in rule.needs(rules)):
            hint = f"; {title(needy[0])} needs those"
        elif arguments.is_integer(players) and MIN_PLAYERS <= players <= MAX_PLAYERS:
            hint = f"; to allow that, write rules.plus(hand_sizes={{{players}: 5}})"
        elif isinstance(players, list | tuple | Rules):
            hint = "; write new_game(3, rules), since seats are numbered and have no names"
        raise InvalidPosition(
            f"the number of players must be in the rules' hand_sizes ({allowed}), "
            f"not {quote(players)}{hint}"
        )
    return int(players)


def seat_number(name: str, seat: object, players: int) -> int:
    """Return a seat at a table of this size."""
    return arguments.integer(InvalidPosition, name, seat, 0, players - 1)


def _seats(board: Board, name: str, seats: Iterable[int]) -> tuple[int, ...]:
    seats = arguments.items(InvalidPosition, name, seats, len(board.hands))
    return tuple(sorted(_seats_in_order(board, name, seats)))


def _seats_in_order(board: Board, name: str, seats: Iterable[int]) -> tuple[int, ...]:
    players = len(board.hands)
    seats = arguments.sequence(InvalidPosition, name, seats, players)
    return tuple([seat_number(f"{name}: each seat", seat, players) for seat in seats])


def _direction(board: Board, name: str, direction: object) -> int:
    if not (arguments.is_integer(direction) and direction in (1, -1)):
        raise InvalidPosition(f"{name} must be 1 or -1, not {quote(direction)}")
    return int(direction)


def _call(board: Board, name: str, suit: object) -> str | None:
    rules, lookup = board.rules, board.lookup
    if not lookup.ever_wild >> board.discards[-1] & 1:
        if suit is not None:
            raise InvalidPosition(f"the top card is not wild, so {name} must be None")
        return None
    if suit is None and (rules.countdown or may_start(rules, board.top_card)):
        return None  # The card started the pile, or was not wild for the seat that played it.
    # A wild that a rule discards calls the suit of the card below it, which need not be callable.
    always_wild = 0 if rules.countdown else lookup.wilds
    suits = [s for s, cards in lookup.of_suit.items() if s in lookup.calls or cards & ~always_wild]
    return arguments.one_of(InvalidPosition, f"the top card is wild, so {name}", suit, suits)


def _turn(board: Board, name: str, turn: Turn) -> Turn:
    arguments.instance(InvalidPosition, name, turn, Turn)
    fields: dict[str, Any] = {}
    for field in attrs.fields(Turn):
        if (value := getattr(turn, field.name)) is not field.default:
            fields[field.name] = _turn_field(board, f"{name}.{field.name}", value, field)
    return Turn(**fields) if fields else NEW_TURN


def _turn_field(board: Board, name: str, value: Any, field: attrs.Attribute[Any]) -> object:
    match field.name:
        case "aimed_at" | "aimed_by":
            return seat_number(name, value, len(board.hands))
        case "act_owed_to":
            return arguments.label(InvalidPosition, name, value, MAX_RULE_NAME)
        case "turns_to_miss":
            seats = arguments.items(InvalidPosition, name, value, MAX_MISSED_TURNS)
            return tuple(sorted(seat_number(f"{name}: each", s, len(board.hands)) for s in seats))
    if isinstance(field.default, bool):
        return arguments.instance(InvalidPosition, name, value, bool)
    return arguments.integer(InvalidPosition, name, value)


def _levels(board: Board, name: str, given: Sequence[int]) -> tuple[int, ...]:
    """Check the levels given or, if there are none, give those that the rules start with."""
    given = arguments.sequence(InvalidPosition, name, given, MAX_PLAYERS)
    if not board.rules.countdown:
        if given:
            raise InvalidPosition(f"{name} needs countdown")
        return ()
    start, players = board.rules.wild_ranks[0], len(board.hands)
    if not given:
        return tuple(0 if seat in board.finished else start for seat in range(players))
    if len(given) != players:
        raise InvalidPosition(f"{name} must have one level for each seat")
    return tuple(
        arguments.integer(InvalidPosition, f"{name}: each", each, 0, start) for each in given
    )


def _held_card(board: Board, name: str, card: Card | None) -> int | None:
    if card is None:
        return None
    arguments.instance(InvalidPosition, name, card, Card)
    if not (held := board.lookup.copies_of(card) & board.hands[board.player]):
        raise InvalidPosition(f"{name} must be in the hand of current_player")
    return held.bit_length() - 1


# The validator for each shape of fact. It may read earlier facts, and returns the board's value.
_CHECKS: dict[str, Callable[[Board, str, Any], object]] = {
    "call": _call,
    "count": lambda board, name, count: arguments.integer(InvalidPosition, name, count),
    "direction": _direction,
    "held card": _held_card,
    "levels": _levels,
    "notes": lambda board, name, given: notes.checked(InvalidPosition, name, given),
    "outcome": lambda board, name, outcome: outcome,  # `check_position` validates it
    "seat": lambda board, name, seat: seat_number(name, seat, len(board.hands)),
    "seats": _seats,
    "seats in order": _seats_in_order,
    "turn": _turn,
}
