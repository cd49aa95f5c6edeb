"""`GameState`, a read-only wrapper around a board, and the ways to set one up."""

# ruff: noqa: SLF001  # the functions here belong to GameState

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict, final

from typing_extensions import Unpack

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._base.frozen import Immutable
from .._base.guesses import instead
from .._base.shuffle import Seed, key_from
from .._engine.board import FACTS, Board, fields_in_use, new_board, same_position, where_cards_lie
from .._engine.plays import stages_for
from .._engine.position_checks import check_position
from .._rules.rules import LEAFLET, Rules
from .._values.cards import Card
from .._values.notes import NO_NOTES
from .._values.outcome import Outcome
from .._values.turn import NEW_TURN, Turn
from .setup import set_up_board


@final
@instead(
    legal_moves="legal_moves(state)",
    play="apply_move(state, move)",
    apply_move="apply_move(state, move)",
    view_for="view_for(state, seat)",
    hand="state.hands[seat]",
    hand_counts="view_for(state, None).hand_counts",
    is_over="state.outcome is not None",
    game_over="state.outcome is not None",
    winner="state.outcome.winners",
    winners="state.outcome.winners",
)
class GameState(Immutable):
    """A whole game at one moment, hidden cards included. Send players a view instead.

    States come from `new_game`, `deal` and `from_position`, and never change.
    """

    __slots__ = ("_board",)
    _board: Board

    def __init__(self) -> None:
        raise TypeError("a GameState comes from new_game, deal or from_position")

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._board.rules

    @property
    def player_count(self) -> int:
        """The number of seats, counting those who resigned."""
        return len(self._board.hands)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, by suit, then rank. Hidden."""
        return tuple(map(self._board.hand_of, range(self.player_count)))

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first. Hidden."""
        return self._board.lookup.named(self._board.pile)

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, top card last."""
        return self._board.lookup.named(self._board.discards)

    @property
    def top_card(self) -> Card:
        """The top of the discard pile."""
        return self._board.top_card

    @property
    def called_suit(self) -> str | None:
        """The suit called with the top card, if it was played as a wild."""
        return self._board.called

    @property
    def suit_to_follow(self) -> str:
        """The suit called, or else the top card's own."""
        return self._board.suit_to_follow

    @property
    def current_player(self) -> int:
        """The seat whose turn it is or, in a finished game, whose turn it was last."""
        return self._board.player

    @property
    def direction(self) -> int:
        """1 for clockwise, towards higher seats, or -1."""
        return self._board.direction

    @property
    def turn(self) -> Turn:
        """What the current player owes and has done so far."""
        return self._board.turn

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned or been removed, sorted."""
        return self._board.resigned

    @property
    def moves_made(self) -> int:
        """The moves applied in this game, which `Rules.max_moves` limits."""
        return self._board.moves_made

    @property
    def revision(self) -> int:
        """A counter that each move, time-out, intervention, edit, undo and later deal adds 1 to."""
        return self._board.revision

    @property
    def outcome(self) -> Outcome | None:
        """The result; `None` until the game is over."""
        return self._board.outcome

    @property
    def finished(self) -> tuple[int, ...]:
        """The seats that have gone out under `play_on`, in that order."""
        return self._board.finished

    @property
    def levels(self) -> tuple[int, ...]:
        """Each seat's level, which is its wild rank, under `countdown`."""
        return self._board.levels

    @property
    def notes(self) -> Mapping[str, int]:
        """What house rules have noted."""
        return self._board.notes

    @property
    def secret_notes(self) -> Mapping[str, int]:
        """What house rules have noted in secret. Hidden."""
        return self._board.secret_notes

    @property
    def exposed(self) -> tuple[int, ...]:
        """The seat that can be caught under `last_card_catch`, if there is one."""
        return self._board.exposed

    @property
    def drawn_card(self) -> Card | None:
        """The only card that may be played after a draw, under `drawn_card_only`. Hidden."""
        return self._board.drawn_card

    def __eq__(self, other: object) -> bool:
        if type(other) is not GameState:
            return NotImplemented
        return same_position(self._board, other._board)

    def __hash__(self) -> int:
        board = self._board  # These facts tell nearly all states apart, so the rest are left out.
        return hash((where_cards_lie(board), board.called, board.player, board.revision, board.key))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (fields_in_use(self._board),)

    def __repr__(self) -> str:
        return f"<GameState {summary(self, self._board.hand_counts)}>"


def summary(game: Any, hand_counts: Iterable[int]) -> str:
    """Summarise a state or a view for its `repr`, with no hidden card."""
    status = game.outcome or f"seat {game.current_player} to move"
    return f"revision {game.revision}: {status}, {game.top_card} up, hands {list(hand_counts)}"


def state_of(board: Board) -> GameState:
    """Wrap a board in a state. After this, nothing may change the board."""
    state = _blank(GameState)
    state._board = board
    return state


_blank = object.__new__


def _unpickled(fields: dict[str, Any]) -> GameState:
    """Rebuild a state without validating it, since a pickle has to be trusted in any case."""
    rules = fields.get("rules", LEAFLET)
    board = new_board(rules, stages_for(rules))
    for name, value in fields.items():
        setattr(board, name, value)
    board.refresh()
    return state_of(board)


def board_of(state: GameState) -> Board:
    """Check that something is a state, and return its board, to read or to `copy_board` from."""
    if type(state) is not GameState:
        hint = "; pass its .state" if hasattr(type(state), "state") else ""
        if hasattr(type(state), "legal_moves"):
            hint = (
                "; a view lacks the hidden cards, so pass the state that it came from. "
                "A view's moves are in view.legal_moves"
            )
        raise TypeError(f"state must be a GameState, not {quote(state)}{hint}")
    return state._board


def parts_of(state: GameState) -> dict[str, Any]:
    """Take a state apart, into its facts."""
    key = board_of(state).key  # the one fact that a state does not show
    return {f.name: key if f.name == "shuffle_key" else getattr(state, f.name) for f in FACTS}


def assemble(parts: Mapping[str, Any]) -> GameState:
    """Build a state, finished or not, from untrusted facts."""
    board = set_up_board(parts)
    check_position(board)
    return state_of(board)


class Edits(TypedDict, total=False):
    """The keywords of a record's or a match's `edit`."""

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
    seed: Seed | None
    finished: Sequence[int]
    levels: Sequence[int]
    notes: Mapping[str, int]
    secret_notes: Mapping[str, int]
    exposed: Iterable[int]
    drawn_card: Card | None


class PositionChanges(Edits, total=False):
    """The keywords of `edit_position`."""

    revision: int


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
    secret_notes: Mapping[str, int] = NO_NOTES,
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
        current_player: The current player's seat.
        direction: 1 for clockwise, or -1.
        turn: What the current player must do and has done. The top card need not explain it.
        resigned: The seats that have left.
        moves_made: The moves that count towards `Rules.max_moves` already.
        revision: The revision to count on from.
        seed: Fixes every shuffle. Leave it out on a server.
        finished: Under `play_on`, the seats that have gone out, in that order.
        levels: Under `countdown`, each seat's level; by default the one that it starts at.
        notes: What house rules have noted.
        secret_notes: What they have noted in secret.
        exposed: Under `last_card_catch`, the seat that can be caught.
        drawn_card: Under `drawn_card_only`, the card that the current player drew last.

    Raises:
        InvalidPosition: If the cards do not add up to the deck, the game would be over, or the
            turn needs an option that these rules lack.

    Examples:
        >>> from crazy8s import Card, Rules, from_position
        >>> hands = [[Card("red", 3)], [Card("blue", 5)]]
        >>> from_position(Rules(), hands=hands, discard_pile=[Card("red", 7)])
        <GameState revision 0: seat 0 to move, red 7 up, hands [1, 1]>
    """
    return assemble({**locals(), "shuffle_key": key_from(seed)})


def edit_position(state: GameState, **changes: Unpack[PositionChanges]) -> GameState:
    """Change a position outside the rules, for a puzzle, a handicap or a test.

    To change a `Record` or a `Match` and keep its log, use its `edit`.

    Args:
        state: The position, which is not changed.
        **changes: Keywords of `from_position`, which are checked as it checks them. All else is
            kept, the revision and the shuffle key too.

    Raises:
        InvalidPosition: If the game is over, or the edited position is invalid.

    Examples:
        >>> from crazy8s import edit_position, new_game
        >>> edit_position(new_game(3), current_player=2).current_player
        2
    """
    parts = parts_of(state)
    arguments.keywords("edit_position", changes, PositionChanges.__annotations__)
    if state.outcome is not None:
        raise InvalidPosition("the game is over, so its position cannot be edited")
    if "seed" in changes:
        parts["shuffle_key"] = key_from(changes.pop("seed"))
    return assemble({**parts, **changes})
