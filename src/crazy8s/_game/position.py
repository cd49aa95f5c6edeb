"""Setting up a game in progress, card by card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

import attrs
from typing_extensions import Unpack

from .._engine.board import Board
from .._engine.judge import stages_for
from .._engine.soundness import check_position
from .._model import notes as house_notes
from .._model.cards import Card
from .._model.notes import NO_NOTES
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
    finished: Sequence[int]
    levels: Sequence[int]
    notes: Mapping[str, int]
    exposed: Iterable[int]
    drawn_card: Card | None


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
    finished: Sequence[int] = (),
    levels: Sequence[int] = (),
    notes: Mapping[str, int] = NO_NOTES,
    exposed: Iterable[int] = (),
    drawn_card: Card | None = None,
) -> GameState:
    """Set up a game in progress.

    Args:
        rules: The rules in force.
        hands: Each seat's cards; none for a seat that has resigned or gone out.
        discard_pile: The discards, top card last.
        draw_pile: The draw pile, next card first; by default the rest of the deck, shuffled.
        called_suit: The suit called, if the top card was played as a wild.
        current_player: The seat on turn.
        direction: 1 for clockwise, or -1.
        turn: What is owed, counted and noted. The top card need not explain it.
        resigned: The seats that have left.
        moves_made: The moves that count towards `Rules.max_moves` already.
        revision: The revision to count on from.
        seed: Fixes every shuffle. Leave it out on a server.
        finished: Under `play_on`, the seats that have gone out, in that order.
        levels: Under `countdown`, each seat's level; by default the one that it starts at.
        notes: What house rules have noted.
        exposed: Under `last_card_catch`, the seat that can be caught.
        drawn_card: Under `drawn_card_only`, the card that the player on turn drew last.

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
        finished=finished,
        levels=levels,
        notes=notes,
        exposed=exposed,
        drawn_card=drawn_card,
    )


def edit_position(state: GameState, **changes: Unpack[PositionChanges]) -> GameState:
    """Change a position outside the rules, for a puzzle, a handicap or a test.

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


def assemble(**parts: Any) -> GameState:
    """Build a state, finished or not, from the untrusted keywords of `lay_out`."""
    board = lay_out(**parts)
    check_position(board)
    return state_of(board)


def lay_out(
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
    finished: Sequence[int] = (),
    levels: Sequence[int] = (),
    notes: Mapping[str, int] = NO_NOTES,
    exposed: Iterable[int] = (),
    drawn_card: Card | None = None,
) -> Board:
    """Check each part of a position on its own, and put them on a board."""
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
    finished = _seats(
        "finished", expect.sequence(InvalidPosition, "finished", finished, players), players
    )
    gone = _seats("resigned", resigned, players) + finished
    if len(set(gone)) < len(gone):
        raise InvalidPosition("resigned and finished must not list a seat twice")
    board = Board(
        rules=rules,
        stages=stages_for(rules),
        hands=held,
        pile=pile,
        discards=discards,
        called=_call(rules, discards[-1], called_suit),
        player=seat_number("current_player", current_player, players),
        direction=int(direction),
        playing=tuple(seat for seat in range(players) if seat not in gone),
        moves_made=expect.integer(InvalidPosition, "moves_made", moves_made),
        revision=expect.integer(InvalidPosition, "revision", revision),
        outcome=outcome,
        key=key,
        finished=finished,
        levels=_levels(rules, players, finished, levels),
        notes=house_notes.checked(InvalidPosition, "notes", notes),
        exposed=_seats("exposed", exposed, players),
    )
    board.turn = _well_typed(turn)
    board.drawn = None if drawn_card is None else drawn_from(board, drawn_card)
    return board


def drawn_from(board: Board, card: Card) -> int:
    """Find a card in the hand of the player on turn."""
    expect.instance(InvalidPosition, "drawn_card", card, Card)
    held = board.index.copies_of(card) & board.hands[board.player]
    if not held:
        raise InvalidPosition("drawn_card must be in the hand of current_player")
    return held.bit_length() - 1


def _levels(
    rules: Rules, players: int, finished: Sequence[int], given: Sequence[int]
) -> tuple[int, ...]:
    """Check the levels given or, if there are none, give those that the rules start with."""
    given = expect.sequence(InvalidPosition, "levels", given, MAX_PLAYERS)
    if not rules.countdown:
        if given:
            raise InvalidPosition("levels needs countdown")
        return ()
    start = rules.wild_ranks[0]
    if not given:
        return tuple(0 if seat in finished else start for seat in range(players))
    if len(given) != players:
        raise InvalidPosition("levels must have one level for each seat")
    return tuple(expect.integer(InvalidPosition, "levels: each", each, 0, start) for each in given)


def table_size(rules: Rules, players: object) -> int:
    """Return a number of players that the rules allow."""
    if not (expect.is_integer(players) and int(players) in rules.hand_sizes):
        allowed = ", ".join(map(str, rules.hand_sizes))
        raise InvalidPosition(
            f"the number of players must be in the rules' hand_sizes ({allowed}), "
            f"not {quote(players)}"
        )
    return int(players)


def seat_number(name: str, seat: object, players: int) -> int:
    """Return a seat at a table of this size."""
    return expect.integer(InvalidPosition, name, seat, 0, players - 1)


def _seats(name: str, seats: Iterable[int], players: int) -> tuple[int, ...]:
    seats = expect.items(InvalidPosition, name, seats, players)
    return tuple([seat_number(f"{name}: each seat", seat, players) for seat in seats])


def _call(rules: Rules, top: int, called_suit: str | None) -> str | None:
    if not index_of(rules).ever_wild >> top & 1:
        if called_suit is not None:
            raise InvalidPosition("the top card is not wild, so called_suit must be None")
        return None
    if called_suit is None and (rules.countdown or rules.starter == "any"):
        return None  # it was not wild for whoever played it, or nobody did
    name = "the top card is wild, so called_suit"
    return expect.one_of(InvalidPosition, name, called_suit, rules.deck.suits)


def _well_typed(turn: Turn) -> Turn:
    expect.instance(InvalidPosition, "turn", turn, Turn)
    fields: dict[str, Any] = {}
    for field in attrs.fields(Turn):
        name, value = f"turn.{field.name}", getattr(turn, field.name)
        if isinstance(field.default, bool):
            fields[field.name] = expect.instance(InvalidPosition, name, value, bool)
        else:
            fields[field.name] = expect.integer(InvalidPosition, name, value)
    return Turn(**fields)
