"""The table, as it is lent to a house rule or a host: their only ways to change the game.

The verbs here check their arguments, and leave the work to `verbs`.
"""

# ruff: noqa: SLF001  # the functions here belong to its classes

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator, Mapping, Sequence
from typing import NamedTuple, final

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, InvalidRules
from .._rules.named_rule import NamedRule, title
from .._rules.options import MAX_PLAYERS
from .._values import notes
from .._values.cards import MAX_CARDS, Card
from .._values.events import Removed
from . import operations
from .board import Board
from .endings import TurnEnd, is_decided
from .situation import Situation

MAX_CALLS = 1024  # in one intervention


class Call(NamedTuple):
    """A verb that a host called, which is what a record keeps."""

    verb: str
    arguments: tuple[object, ...]


class _Verbs(Situation):
    """What a rule's table and a host's have in common."""

    __slots__ = ("_calls", "_end")
    _calls: list[Call]  # a referee's
    _end: TurnEnd

    def hand_of(self, seat: int) -> tuple[Card, ...]:
        """Look at any seat's cards."""
        return self._board.hand_of(self._seat("hand_of: seat", seat))

    def draw(self, seat: int, count: int) -> tuple[Card, ...]:
        """Have a seat draw now, as many as are available, and return them."""
        board, seat = self._board, self._seat("draw: seat", seat)
        count = self._integer("draw: count", count, 0, MAX_CARDS)
        self._keep("draw", seat, count)
        if not (self._is_in(seat) and (drawn := operations.draw(board, seat, count))):
            return ()
        board.idle_passes = 0
        return board.lookup.named(drawn)

    def remove(self, seat: int) -> None:
        """Have a seat leave the game, as by `Resign`."""
        seat = self._seat("remove: seat", seat)
        if not self._board.moves_made:
            raise self._mistake("remove: nobody may leave in after_deal")
        self._keep("remove", seat)
        if self._is_in(seat):
            operations.leave(self._board, Removed(seat))

    def end_turn(self, next: int | None = None) -> None:
        """End the turn afterwards, dropping what was owed or faced. The last call decides.

        Args:
            next: The seat to have the next turn, if it is still playing then. Skips and a
                play-again are dropped, and what is due falls on it.
        """
        next = None if next is None else self._seat("end_turn: next", next)
        self._keep("end_turn", next)
        self._end.asked, self._end.next = True, next

    def _is_in(self, *seats: int) -> bool:
        """Tell whether the game goes on, with these seats in it. If not, a verb does nothing."""
        board = self._board
        return not is_decided(board) and all(seat in board.playing for seat in seats)

    def _check_done(self, result: object) -> None:
        if isinstance(result, Coroutine | Generator):
            result.close()
            raise self._mistake("the function given the table must act at once, not await or yield")

    def _keep(self, verb: str, *arguments: object) -> None:
        """Note a call. A rule's need no noting, since a replay runs the rule again."""


@final
class Table(_Verbs):
    """A `Situation` with the ways in which a rule may change it. Each tells its own events.

    A verb for a seat that is not playing does nothing, and so does any once the game is decided.
    A bad argument raises `InvalidRules`, and so does any use after the hook has returned.
    """

    __slots__ = ()

    @property
    def turn_over(self) -> bool:
        """Whether the turn will end when the hooks have returned."""
        return self._end.is_due(self._board) or is_decided(self._board)

    def drawn(self, seat: int) -> tuple[Card, ...]:
        """List the cards that a seat has drawn so far in this move."""
        board, seat = self._board, self._seat("drawn: seat", seat)
        return board.lookup.named([card for drawer, card in board.draws or () if drawer == seat])

    def discard(self, seat: int, card: Card) -> None:
        """Put a seat's card on the pile, with no action. A wild calls the suit to follow."""
        board, seat = self._board, self._seat("discard: seat", seat)
        if self._holds("discard", seat, card):
            stays_in = board.hand_counts[seat] > 1 or (board.levels and board.levels[seat] > 1)
            if not (board.moves_made or stays_in):
                raise self._mistake("discard: nobody may go out in after_deal")
            operations.discard(board, seat, card)

    def give(self, giver: int, taker: int, card: Card) -> None:
        """Move one card between hands, unless it is the giver's last or the two are one seat."""
        giver, taker = self._seat("give: giver", giver), self._seat("give: taker", taker)
        if self._holds("give", giver, card) and self._is_in(taker):
            operations.give(self._board, giver, taker, card)

    def add_penalty(self, count: int) -> None:
        """Add to the draws that are due from the next player."""
        self._do(operations.add_penalty, self._integer("add_penalty: count", count, 0, MAX_CARDS))

    def skip_next(self) -> None:
        """Do as a `"skip"` card does."""
        self._do(operations.skip_next)

    def reverse(self) -> None:
        """Do as a `"reverse"` card does."""
        self._do(operations.reverse)

    def play_again(self) -> None:
        """Do as a `"play_again"` card does."""
        self._do(operations.play_again)

    def move_hands(self, moves: Mapping[int, int]) -> None:
        """Move whole hands at once, giver to taker. Each who gives must take, and be playing."""
        takers = {
            self._seat("move_hands: a giver", giver): self._seat("move_hands: a taker", taker)
            for giver, taker in arguments.pairs(self._mistake, "move_hands", moves, MAX_PLAYERS)
        }
        if self._is_in() and not set(takers) == set(takers.values()) <= set(self.playing):
            raise self._mistake("move_hands must move hands one for one, among the seats playing")
        self._do(operations.move_hands, takers)

    def note(self, key: str, value: int | None) -> None:
        """Remember an integer in public, or with `None` forget it. All rules share the notes."""
        key, kept = notes.key(self._mistake, "note", key), dict(self.notes)
        if value is None:
            kept.pop(key, None)
        else:
            kept[key] = value
        self._do(operations.note, key, notes.checked(self._mistake, "note", kept))

    def _do(self, verb: Callable[..., None], *arguments: object) -> None:
        if not is_decided(self._board):
            verb(self._board, *arguments)

    def _holds(self, verb: str, seat: int, card: Card) -> bool:
        board, card = self._board, self._card(f"{verb}: card", card)
        if not self._is_in(seat):
            return False
        if not board.lookup.copies_of(card) & board.hands[seat]:
            raise self._mistake(f"{verb}: seat {seat} does not hold that card")
        return True


@final
class Referee(_Verbs):
    """A `Situation` with the ways in which a host may step in, as `intervene` gives it.

    A verb for a seat that is not playing does nothing, and so does any once the game is decided.
    A bad argument raises `InvalidPosition`, and so does any use after the intervention.
    """

    __slots__ = ()

    def add_seat(self, count: int) -> int:
        """Deal a latecomer `count` cards in a new last seat, and return its number.

        Raises:
            InvalidPosition: If `hand_sizes` lacks that table size, so many cards are not
                available, or the game has ended.
        """
        board, count = self._board, self._integer("add_seat: count", count, 1, MAX_CARDS)
        seat = len(board.hands)
        if is_decided(board):
            raise self._mistake("add_seat: the game has ended")
        if seat + 1 not in board.rules.hand_sizes:
            raise self._mistake(f"add_seat: the rules' hand_sizes have no table of {seat + 1}")
        spare = len(board.discards) - 1 if board.rules.empty_pile == "reshuffle" else 0
        if count > (available := len(board.pile) + spare):
            raise self._mistake(f"add_seat: only {available} cards are available, not {count}")
        self._keep("add_seat", count)
        operations.join(board, count)
        return seat

    def stack(self, cards: Sequence[Card]) -> None:
        """Move cards of the draw pile to its top, so that they are drawn in this order."""
        board, cards = (
            self._board,
            arguments.sequence(self._mistake, "stack: cards", cards, MAX_CARDS),
        )
        top, rest = [], list(board.pile)
        for at, card in enumerate(cards):
            twins = board.lookup.copies_of(self._card(f"stack: cards[{at}]", card))
            place = next((n for n, number in enumerate(rest) if twins >> number & 1), None)
            if place is None:
                raise self._mistake(f"stack: cards[{at}] is not in the draw pile")
            top.append(rest.pop(place))
        self._keep("stack", cards)
        if not is_decided(board):
            board.pile = (*top, *rest)

    def _keep(self, verb: str, *arguments: object) -> None:
        if len(self._calls) == MAX_CALLS:
            raise self._mistake(f"{verb}: one intervention may call at most {MAX_CALLS} verbs")
        self._calls.append(Call(verb, arguments))

    def _mistake(self, message: str) -> Crazy8sError:
        return InvalidPosition(f"intervene: {message}")


class _Expired(_Verbs):
    """What a table turns into once its hook or intervention has returned."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "<a table that has been given back>"

    def __getattribute__(self, name: str) -> object:
        if name.startswith("__"):  # for a debugger
            return super().__getattribute__(name)
        rule = super().__getattribute__("_rule")
        getattr(Referee if rule is None else Table, name)  # an unknown name is still unknown
        if rule is not None:
            raise InvalidRules(f"{title(rule)} used its table after its hook returned")
        raise InvalidPosition("intervene: the referee was used after the intervention was over")


def run_hook(
    board: Board, end: TurnEnd, rule: NamedRule, hook: Callable[..., object], *arguments: object
) -> None:
    """Run a rule's hook with the table, unless the game is decided."""
    if is_decided(board):
        return
    table = Table(board, rule)
    table._end = end
    try:
        if (result := hook(table, *arguments)) is not None:
            table._check_done(result)
    finally:
        table.__class__ = _Expired  # type: ignore[assignment]


def run_intervention(board: Board, end: TurnEnd, act: Callable[[Referee], object]) -> list[Call]:
    """Run a host's function with the table, and list the verbs that it called."""
    referee, calls = Referee(board, None), list[Call]()
    referee._end, referee._calls = end, calls
    try:
        referee._check_done(act(referee))
    finally:
        referee.__class__ = _Expired  # type: ignore[assignment]
    return calls
