"""The state of a game, a read-only face on a board, and the two functions that lead on from it."""

# ruff: noqa: SLF001  # the functions here belong to GameState

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, final

import attrs

from .._engine.board import Board
from .._engine.judge import moves_on_turn
from .._engine.transition import advance
from .._model.cards import Card
from .._model.events import Event
from .._model.moves import Move
from .._model.outcome import Outcome
from .._model.turn import Turn
from .._rules.rules import Rules
from .._support.errors import quote
from .._support.expect import OMITTED
from .refusal import admit

# What a position has besides its hidden cards and its key. Views have these too.
PUBLIC_FACTS = (
    "rules",
    "discard_pile",
    "called_suit",
    "current_player",
    "direction",
    "turn",
    "resigned",
    "moves_made",
    "revision",
    "outcome",
    "finished",
    "levels",
    "notes",
    "exposed",
)


@final
@attrs.define(init=False, eq=False, repr=False, weakref_slot=False, match_args=False)
class GameState:
    """A whole game at one moment, hidden cards included. Send players a view instead.

    States come from `new_game`, `deal` and `from_position`, and never change.
    """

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
        return self._board.index.named(self._board.pile)

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, top card last."""
        return self._board.index.named(self._board.discards)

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
        """The seat on turn; in a finished game, the seat that was on turn for the last move."""
        return self._board.player

    @property
    def direction(self) -> int:
        """1 for clockwise, towards higher seats, or -1."""
        return self._board.direction

    @property
    def turn(self) -> Turn:
        """What the player on turn owes and has done so far."""
        return self._board.turn

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have left, sorted."""
        return self._board.resigned

    @property
    def moves_made(self) -> int:
        """The moves applied in this game, which `Rules.max_moves` limits."""
        return self._board.moves_made

    @property
    def revision(self) -> int:
        """A counter that goes up by one with each move, and on across the rounds of a match."""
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
    def exposed(self) -> tuple[int, ...]:
        """The seat that can be caught under `last_card_catch`, if there is one."""
        return self._board.exposed

    @property
    def drawn_card(self) -> Card | None:
        """The only card that may be played after a draw, under `drawn_card_only`. Hidden."""
        return self._board.drawn_card

    def __eq__(self, other: object) -> bool:
        return parts_of(self) == parts_of(other) if type(other) is GameState else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(parts_of(self).values()))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Hypothesis would otherwise print the fields, at great length

    def __repr__(self) -> str:
        status = self.outcome or f"seat {self.current_player} to move"
        counts = list(self._board.hand_counts)
        return f"<GameState revision {self.revision}: {status}, {self.top_card} up, hands {counts}>"


def state_of(board: Board) -> GameState:
    """Hand a board out. From here on, nothing may change it."""
    state = _blank(GameState)
    state._board = board
    return state


_blank = object.__new__


def board_of(state: GameState) -> Board:
    """Check that something is a state, and return its board, to read or to `draft` from."""
    if type(state) is not GameState:
        hint = "; pass its .state" if hasattr(type(state), "state") else ""
        raise TypeError(f"state must be a GameState, not {quote(state)}{hint}")
    return state._board


def legal_moves(state: GameState) -> tuple[Move, ...]:
    """List the moves of the player on turn; there are none only when the game is over.

    Plays come in the order of the hand, a wild once for each call, and then `Draw` or `Pass`.
    A `Catch` or an `Announce` comes before them all. Identical cards give one move.
    `Resign` is always open, and never listed.
    """
    return moves_on_turn(state._board if type(state) is GameState else board_of(state))


def apply_move(
    state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED
) -> GameState:
    """Check a move, and return the state after it.

    Args:
        state: The game so far, which is left as it is.
        move: The move to make.
        player: Who sent the move. Left out, the sender is trusted to be on turn, so a server
            always passes it. `None` is refused like any other value that is not a seat.
        revision: The `revision` that the sender saw, so that a move which arrives twice or late
            is refused. Left out, it is not checked.

    Raises:
        IllegalMove: If the move is refused.
        TypeError: If `move` is no move at all.
    """
    board = state._board if type(state) is GameState else board_of(state)
    if player is OMITTED and revision is OMITTED:
        # One of the very objects that legal_moves gave for this state has been judged already.
        for legal in board.listed or ():
            if legal is move:
                state = _blank(GameState)  # as `state_of` does: every simulation comes this way
                state._board = advance(board, move, board.player, None)
                return state
    return state_of(advance(board, move, admit(board, move, player, revision), None))


def parts_of(state: GameState) -> dict[str, Any]:
    """Take a state apart, into all that tells it from another."""
    key = board_of(state).key
    parts = {
        name: getattr(state, name) for name in (*PUBLIC_FACTS, "hands", "draw_pile", "drawn_card")
    }
    return {**parts, "key": key}


@final
@attrs.frozen(kw_only=True)
class Step:
    """A move's result, or a deal's, with what happened on the way.

    Attributes:
        state: The new state.
        events: What everyone saw, in order.
        drawn: The cards that the move's sender drew, for their eyes only.
        turn_ended: The move ended the turn or the game. The same seat may be next.
    """

    state: GameState
    events: tuple[Event, ...]
    drawn: tuple[Card, ...] = attrs.field(default=(), repr=False)
    turn_ended: bool = False
