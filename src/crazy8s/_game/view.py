"""What one player may see."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from typing import final

import attrs

from .._engine.judge import moves_on_turn, shouts
from .._engine.soundness import check_position
from .._model.cards import MAX_CARDS, Card
from .._model.moves import Move
from .._model.notes import NO_NOTES
from .._model.outcome import Outcome
from .._model.turn import Turn
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidPosition
from .._support.shuffle import KEY_BYTES, shuffled
from .position import drawn_from, lay_out, seat_number
from .state import PUBLIC_FACTS, GameState, board_of, state_of
from .unplaced import Unplaced


@final
@attrs.frozen(kw_only=True, slots=False, getstate_setstate=True)
class PlayerView:
    """A game as one seat sees it, safe to send to that player.

    Besides these, it has every public field of `GameState`, with the same meaning.

    Attributes:
        player: The viewer's seat; `None` for a spectator.
        hand: The viewer's cards; none for a spectator.
        hand_counts: How many cards each seat holds.
        draw_pile_count: How many cards the draw pile has.
        legal_moves: The viewer's moves. Off turn there is at most a `Catch` or an `Announce`.
        drawn_card: As the state's, for the seat that holds it; `None` for all others.
    """

    rules: Rules
    player_count: int
    discard_pile: tuple[Card, ...]
    top_card: Card
    called_suit: str | None
    suit_to_follow: str
    current_player: int
    direction: int
    turn: Turn
    resigned: tuple[int, ...]
    moves_made: int
    revision: int
    outcome: Outcome | None
    player: int | None
    hand: tuple[Card, ...]
    hand_counts: tuple[int, ...]
    draw_pile_count: int
    legal_moves: tuple[Move, ...]
    finished: tuple[int, ...] = ()
    levels: tuple[int, ...] = ()
    notes: Mapping[str, int] = NO_NOTES
    exposed: tuple[int, ...] = ()
    drawn_card: Card | None = None

    @cached_property
    def _stand_in(self) -> GameState:
        return state_behind(self, bytes(KEY_BYTES))


def view_for(state: GameState, player: int | None) -> PlayerView:
    """Show a state to one seat, or with `None` to a spectator.

    Raises:
        InvalidPosition: If `player` is not a seat.
    """
    board = board_of(state)
    if player is not None:
        player = seat_number("player", player, len(board.hands))
    on_turn = player == board.player
    # A list of what may be seen: a secret added to the board later stays out by default.
    seen = {
        "rules": board.rules,
        "player_count": len(board.hands),
        "discard_pile": board.index.named(board.discards),
        "top_card": board.top_card,
        "called_suit": board.called,
        "suit_to_follow": board.suit_to_follow,
        "current_player": board.player,
        "direction": board.direction,
        "turn": board.turn,
        "resigned": board.resigned,
        "moves_made": board.moves_made,
        "revision": board.revision,
        "outcome": board.outcome,
        "player": player,
        "hand": () if player is None else board.hand_of(player),
        "hand_counts": board.hand_counts,
        "draw_pile_count": len(board.pile),
        "legal_moves": moves_on_turn(board) if on_turn else shouts(board, player),
        "finished": board.finished,
        "levels": board.levels,
        "notes": board.notes,
        "exposed": board.exposed,
        "drawn_card": board.drawn_card if on_turn else None,
    }
    view = object.__new__(PlayerView)  # passing so many keywords would cost more than a move
    object.__setattr__(view, "__dict__", seen)
    return view


def stand_in(view: PlayerView) -> GameState:
    """Give some state that looks like a view, so that views are judged by the code for states."""
    return view._stand_in  # noqa: SLF001


def state_behind(view: PlayerView, key: bytes) -> GameState:
    """Deal the cards that a view does not show at random, and check the result."""
    index = index_of(view.rules)
    unplaced = Unplaced(index)
    unplaced.take_pile("discard_pile", view.discard_pile)
    unplaced.take_hand("hand", view.hand)
    unseen, key = shuffled(unplaced.rest(), key)
    cards = iter(index.named(unseen))
    hands = [
        view.hand
        if seat == view.player
        else tuple(islice(cards, expect.integer(InvalidPosition, "hand_counts", n, 0, MAX_CARDS)))
        for seat, n in enumerate(view.hand_counts)
    ]
    draw_pile = tuple(cards)
    if (tuple(map(len, hands)), len(draw_pile)) != (view.hand_counts, view.draw_pile_count):
        raise InvalidPosition("hand, hand_counts and draw_pile_count do not add up to the deck")
    facts = {name: getattr(view, name) for name in PUBLIC_FACTS}
    board = lay_out(**facts, hands=hands, draw_pile=draw_pile, drawn_card=view.drawn_card, key=key)
    if board.singles_out_a_card and view.player != board.player and hands[board.player]:
        board.drawn = drawn_from(board, hands[board.player][0])
    check_position(board)
    return state_of(board)
