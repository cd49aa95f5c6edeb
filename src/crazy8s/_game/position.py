"""Setting up a game in progress, card by card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypedDict

import attrs
from typing_extensions import Unpack

from .._engine.board import Board
from .._engine.judge import stages_for
from .._engine.soundness import check_position
from .._model.cards import Card
from .._model.outcome import Outcome
from .._model.turn import Turn
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidPosition, quote
from .._support.shuffle import Seed, key_from, shuffled
from .state import GameState, parts_of, state_of
from .unplaced import Unplaced

NEW_TURN = Turn()


class PositionChanges(TypedDict, total=False):
    """The keywords of `edit_position`."""

    rules: Rules
    hands: Sequence[Iterable[Card]]
    discard_pile: Sequence[Card]
    draw_pile: Sequence[Card] | None
    called_suit: str | None
    current_player: int
    direction: int
    turn: Turn
    resigned: Iterable[int]
    moves_made: int
    revision: int
    seed: Seed | None


def from_position(
    rules: Rules,
    *,
    hands: Sequence[Iterable[Card]],
    discard_pile: Sequence[Card],
    draw_pile: Sequence[Card] | None = None,
    called_suit: str | None = None,
    current_player: int = 0,
    direction: int = 1,
    turn: Turn = NEW_TURN,
    resigned: Iterable[int] = (),
    moves_made: int = 0,
    revision: int = 0,
    seed: Seed | None = None,
) -> GameState:
    """Set up a game in progress.

    Args:
        rules: The rules in force.
        hands: Each seat's cards; none for a seat that has resigned.
        discard_pile: The discards, top card last.
        draw_pile: The draw pile, next card first; by default the rest of the deck, shuffled.
        called_suit: The suit called, given exactly when the top card is wild.
        current_player: The seat on turn.
        direction: 1 for clockwise, or -1.
        turn: What is owed, counted and noted. The top card need not explain it.
        resigned: The seats that have left.
        moves_made: The moves that count towards `Rules.max_moves` already.
        revision: The revision to count on from.
        seed: Fixes every shuffle. Leave it out on a server.

    Raises:
        InvalidPosition: If the cards do not add up to the deck, the game would be over, or the
            turn needs an option that these rules lack.
    """
    return assemble(
        rules=rules,
        hands=hands,
        discard_pile=discard_pile,
        draw_pile=draw_pile,
        called_suit=called_suit,
        current_player=current_player,
        direction=direction,
        turn=turn,
        resigned=resigned,
        moves_made=moves_made,
        revision=revision,
        outcome=None,
        key=key_from(seed),
    )


def edit_position(state: GameState, **changes: Unpack[PositionChanges]) -> GameState:
    """Change a position outside the rules, for a house rule of your own.

    It takes the keywords of `from_position` and makes the same checks. All else is kept, the
    revision and the shuffle key too. An edit is no move, so a `Record` starts anew from it.

    Raises:
        InvalidPosition: If the game is over, or the edited position is unsound.
    """
    parts = parts_of(state)
    for name in changes:
        if name not in PositionChanges.__annotations__:
            raise TypeError(f"edit_position() got an unexpected keyword argument {quote(name)}")
    if state.outcome is not None:
        raise InvalidPosition("the game is over, so its position cannot be edited")
    if "seed" in changes:
        parts["key"] = key_from(changes.pop("seed"))
    return assemble(**{**parts, **changes})


def assemble(
    *,
    rules: Rules,
    hands: Sequence[Iterable[Card]],
    discard_pile: Sequence[Card],
    draw_pile: Sequence[Card] | None,
    called_suit: str | None,
    current_player: int,
    direction: int,
    turn: Turn,
    resigned: Iterable[int],
    moves_made: int,
    revision: int,
    outcome: Outcome | None,
    key: bytes,
) -> GameState:
    """Build a state, finished or not, from untrusted parts."""
    unplaced = Unplaced(index_of(rules))
    hands = expect.sequence(InvalidPosition, "hands", hands, MAX_PLAYERS)
    players = table_size(rules, len(hands))
    discards = unplaced.take_pile("discard_pile", discard_pile)
    if not discards:
        raise InvalidPosition("discard_pile must have a top card")
    held = [unplaced.take_hand(f"hands[{n}]", hand) for n, hand in enumerate(hands)]
    if draw_pile is None:
        pile, key = shuffled(unplaced.rest(), key)
    else:
        pile = unplaced.take_pile("draw_pile", draw_pile)
        if missing := len(unplaced.rest()):
            raise InvalidPosition(
                f"hands, discard_pile and draw_pile lack {missing} of the deck's cards; "
                "with draw_pile=None the rest of the deck is drawn from"
            )
    if not (expect.is_integer(direction) and direction in (1, -1)):
        raise InvalidPosition(f"direction must be 1 or -1, not {quote(direction)}")
    board = Board(
        rules=rules,
        stages=stages_for(rules),
        hands=held,
        pile=pile,
        discards=discards,
        called=_call(rules, discards[-1], called_suit),
        player=seat_number("current_player", current_player, players),
        direction=int(direction),
        playing=_seated(resigned, players),
        moves_made=expect.integer(InvalidPosition, "moves_made", moves_made),
        revision=expect.integer(InvalidPosition, "revision", revision),
        outcome=outcome,
        key=key,
    )
    board.turn = _well_typed(turn)
    check_position(board)
    return state_of(board)


def table_size(rules: Rules, players: object) -> int:
    """Return a number of players that the rules allow."""
    if not (expect.is_integer(players) and players in rules.hand_sizes):
        allowed = ", ".join(map(str, rules.hand_sizes))
        raise InvalidPosition(
            f"the number of players must be in the rules' hand_sizes ({allowed}), "
            f"not {quote(players)}"
        )
    return int(players)


def seat_number(name: str, seat: object, players: int) -> int:
    """Return a seat at a table of this size."""
    return expect.integer(InvalidPosition, name, seat, 0, players - 1)


def _seated(resigned: Iterable[int], players: int) -> tuple[int, ...]:
    seats = expect.items(InvalidPosition, "resigned", resigned, players)
    gone = {seat_number("resigned: each seat", seat, players) for seat in seats}
    if len(gone) < len(seats):
        raise InvalidPosition("resigned lists a seat twice")
    return tuple(seat for seat in range(players) if seat not in gone)


def _call(rules: Rules, top: int, called_suit: str | None) -> str | None:
    if index_of(rules).wilds >> top & 1:
        name = "the top card is wild, so called_suit"
        return expect.one_of(InvalidPosition, name, called_suit, rules.deck.suits)
    if called_suit is not None:
        raise InvalidPosition("the top card is not wild, so called_suit must be None")
    return None


def _well_typed(turn: Turn) -> Turn:
    expect.instance(InvalidPosition, "turn", turn, Turn)
    for field in attrs.fields(Turn):
        name, value = f"turn.{field.name}", getattr(turn, field.name)
        if isinstance(field.default, bool):
            expect.instance(InvalidPosition, name, value, bool)
        else:
            expect.integer(InvalidPosition, name, value)
    return turn
