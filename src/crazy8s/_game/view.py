"""What one player may see."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import final

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition
from .._base.frozen import Immutable, ShortRepr, mutable_subclass
from .._base.guesses import instead
from .._base.shuffle import KEY_BYTES, shuffled
from .._engine.board import FACTS
from .._engine.legal import moves_of
from .._engine.position_checks import check_position
from .._rules.lookup import as_set
from .._rules.rules import Rules
from .._values.cards import MAX_CARDS, Card
from .._values.moves import Move
from .._values.notes import NO_NOTES
from .._values.outcome import Outcome
from .._values.turn import Turn
from .setup import seat_number, set_facts, with_discards
from .state import GameState, board_of, state_of, summary

_FACTS_SEEN = [fact.name for fact in FACTS if fact.seen_by != "nobody"]


class _WithExampleState(ShortRepr, Immutable):
    """Keeps what is cached out of the attrs fields, which are then exactly what is seen."""

    __slots__ = ("_example_state", "_is_genuine")
    _example_state: GameState


@final
@instead(hands="view.hand, or view.hand_counts", draw_pile="view.draw_pile_count")
@attrs.frozen(kw_only=True, repr=False)
class PlayerView(_WithExampleState):
    """A game as one seat sees it, safe to send to that player.

    Besides these, it has every public field of `GameState`, with the same meaning.

    Attributes:
        player: The viewer's seat; `None` for a spectator.
        hand: The viewer's cards; none for a spectator.
        hand_counts: How many cards each seat holds.
        draw_pile_count: How many cards the draw pile has.
        legal_moves: The viewer's moves. Out of turn, only options and house rules give any.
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

    def __repr__(self) -> str:
        more = "…" if len(self.hand) > 12 else ""
        held = f"seat {self.player} holding [{', '.join(map(str, self.hand[:12]))}{more}]"
        viewer = "a spectator" if self.player is None else held
        return f"<PlayerView of {viewer}, {summary(self, self.hand_counts)}>"


_Unfinished = mutable_subclass(PlayerView)


def view_for(state: GameState, player: int | None) -> PlayerView:
    """Show a state to one seat.

    Args:
        state: The whole game.
        player: The viewer's seat, or `None` for a spectator.

    Raises:
        InvalidPosition: If `player` is not a seat.

    Examples:
        >>> from crazy8s import new_game, view_for
        >>> view = view_for(new_game(3, seed=7), 0)
        >>> str(view.hand[0]), view.hand_counts
        ('red 4', (5, 5, 5))
    """
    board = board_of(state)
    if player is not None and not (type(player) is int and player in board.playing):
        player = seat_number("player", player, len(board.hands))
    # A list of what may be seen: a secret added to the board later stays out by default.
    view = _Unfinished()
    view.rules = board.rules
    view.player_count = len(board.hands)
    view.discard_pile = board.lookup.named(board.discards)
    view.top_card = view.discard_pile[-1]
    view.called_suit = board.called
    view.suit_to_follow = board.suit_to_follow
    view.current_player = board.player
    view.direction = board.direction
    view.turn = board.turn
    view.resigned = board.resigned
    view.moves_made = board.moves_made
    view.revision = board.revision
    view.outcome = board.outcome
    view.player = player
    view.hand = () if player is None else board.hand_of(player)
    view.hand_counts = board.hand_counts
    view.draw_pile_count = len(board.pile)
    view.legal_moves = moves_of(board, player)
    view.finished = board.finished
    view.levels = board.levels
    view.notes = board.notes
    view.exposed = board.exposed
    view.drawn_card = board.drawn_card if player == board.player else None
    view._is_genuine = True  # noqa: SLF001
    view.__class__ = PlayerView
    return view  # type: ignore[no-any-return]


def is_genuine(view: PlayerView) -> bool:
    """Tell whether a view came straight from `view_for`, so that it needs no validation."""
    return hasattr(view, "_is_genuine")


def example_state(view: PlayerView) -> GameState:
    """Give a state that is consistent with a view, so that one judge serves both."""
    if not hasattr(view, "_example_state"):
        object.__setattr__(view, "_example_state", random_state(view, bytes(KEY_BYTES)))
    return view._example_state  # noqa: SLF001


def random_state(view: PlayerView, key: bytes) -> GameState:
    """Deal the cards that a view does not show at random, and check the result."""
    board, remaining = with_discards(view.rules, len(view.hand_counts), view.discard_pile)
    held = remaining.take_hand("hand", view.hand)
    unseen, board.key = shuffled(remaining.rest(), key)
    cards = iter(unseen)
    for seat, count in enumerate(view.hand_counts):
        count = arguments.integer(InvalidPosition, "hand_counts", count, 0, MAX_CARDS)
        board.hands.append(held if seat == view.player else as_set(islice(cards, count)))
    board.pile = tuple(cards)
    adds_up = (board.hand_counts, len(board.pile)) == (view.hand_counts, view.draw_pile_count)
    if not adds_up or (held and held not in board.hands):
        raise InvalidPosition("hand, hand_counts and draw_pile_count do not add up to the deck")
    set_facts(board, {name: getattr(view, name) for name in _FACTS_SEEN})
    if board.only_drawn_card_may_go and view.player != board.player and board.hands[board.player]:
        board.drawn = board.hands[board.player].bit_length() - 1
    if not is_genuine(view):
        check_position(board)
    return state_of(board)
