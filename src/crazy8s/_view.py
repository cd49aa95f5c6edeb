"""What one player may see."""

from __future__ import annotations

from functools import cached_property
from itertools import islice
from typing import final

import attrs

from . import _expect as expect
from ._cards import MAX_CARDS, Card
from ._errors import InvalidPosition
from ._legality import legal_moves
from ._moves import Move
from ._outcome import Outcome
from ._position import PUBLIC_FACTS, Stock, assemble, seat_number
from ._rules import Rules
from ._shuffle import KEY_BYTES, shuffled
from ._state import GameState, Turn, not_a_state


@final
@attrs.frozen(kw_only=True)
class PlayerView:
    """A game as one seat sees it, safe to send to that player.

    Besides these, it has every public field of `GameState`, with the same meaning.

    Attributes:
        player: The viewer's seat; `None` for a spectator.
        hand: The viewer's cards; none for a spectator.
        hand_counts: How many cards each seat holds.
        draw_pile_count: How many cards the draw pile has.
        legal_moves: The viewer's moves; none off turn.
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

    @cached_property
    def _stand_in(self) -> GameState:
        """Some state that looks like this, so that views are judged by the code for states."""
        return state_behind(self, bytes(KEY_BYTES))


def view_for(state: GameState, player: int | None) -> PlayerView:
    """Show a state to one seat, or with `None` to a spectator.

    Raises:
        InvalidPosition: If `player` is not a seat.
    """
    if type(state) is not GameState:
        raise not_a_state(state)
    if player is not None:
        player = seat_number("player", player, state.player_count)
    # A list of what may be seen: a secret added to the state later stays out by default.
    return PlayerView(
        rules=state.rules,
        player_count=state.player_count,
        discard_pile=state.discard_pile,
        top_card=state.top_card,
        called_suit=state.called_suit,
        suit_to_follow=state.suit_to_follow,
        current_player=state.current_player,
        direction=state.direction,
        turn=state.turn,
        resigned=state.resigned,
        moves_made=state.moves_made,
        revision=state.revision,
        outcome=state.outcome,
        player=player,
        hand=() if player is None else state.rules._index.named(state._hands[player]),
        hand_counts=tuple(map(len, state._hands)),
        draw_pile_count=len(state._pile),
        legal_moves=legal_moves(state) if player == state.current_player else (),
    )


def state_behind(view: PlayerView, key: bytes) -> GameState:
    """Deal the cards that a view does not show at random, and check the result."""
    stock = Stock(view.rules)
    stock.take_pile("discard_pile", view.discard_pile)
    stock.take_hand("hand", view.hand)
    unseen, key = shuffled(stock.rest(), key)
    cards = iter(view.rules._index.named(unseen))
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
    return assemble(**facts, hands=hands, draw_pile=draw_pile, key=key)
