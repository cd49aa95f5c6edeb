"""What the public events show of the hidden hands, and deals that agree with it.

For each card in each hand it keeps the set of cards that it could be. Wherever there is doubt it
forgets, so the true hands are always among those that it thinks possible.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from .._engine.board import Board, draft
from .._engine.judge import fitting, moves_on_turn
from .._game.state import GameState, board_of, state_of
from .._game.view import PlayerView, stand_in, state_behind
from .._model.cards import Card
from .._model.events import (
    Caught,
    CountedDown,
    Dealt,
    Drew,
    Event,
    HandsMoved,
    Passed,
    Played,
    Reshuffled,
    Resigned,
    TurnBegan,
    TurnedUp,
)
from .._model.moves import Play
from .._model.turn import Turn
from .._rules.index import CardSet, as_set, members
from .._support import expect
from .._support.errors import InvalidPosition, quote
from .._support.shuffle import KEY_BYTES, Seed, key_from
from ._worth import unseen_by

T = TypeVar("T")

_SPAN = 400  # the events remembered
_TRIES = 8


def sample_state(
    view: PlayerView, *, seed: Seed | None = None, history: Sequence[Event] = ()
) -> GameState:
    """Guess at the whole game: deal the cards that a view does not show.

    The result has that very view: `view_for(state, view.player) == view`. With no `history`, each
    deal is as likely. With the game's events so far, or the last of them, nobody is dealt a card
    that they have shown they lack.

    Raises:
        InvalidPosition: If `history` plainly does not lead to this view.
    """
    expect.instance(TypeError, "view", view, PlayerView)
    if not (events := recent(history)):
        return state_behind(view, key_from(seed))
    return state_of(Memory(view, events).deal(Random(key_from(seed))))


def recent(history: Sequence[Event]) -> list[Event]:
    """Check a history, and keep what can be followed: the last of it, since any resignation."""
    if isinstance(history, str | bytes) or not isinstance(history, Sequence):
        raise TypeError(f"history must be a list or tuple of events, not {quote(history)}")
    events: list[Event] = []
    for event in reversed(history):
        if not isinstance(event, Event):
            raise TypeError(f"history must hold only events, not {quote(event)}")
        if isinstance(event, Resigned) or len(events) == _SPAN:
            break
        events.append(event)
        if isinstance(event, Dealt):
            break
    return events[::-1]


class Memory:
    """Deals the cards that one view does not show."""

    def __init__(self, view: PlayerView, events: Sequence[Event]) -> None:
        self._board, self._seat = board_of(stand_in(view)), view.player
        self._unseen = unseen_by(self._board, self._seat)
        holders: dict[CardSet, list[int]] = defaultdict(list)
        for seat, hand in enumerate(possible_hands(view, events)):
            if seat != self._seat:
                for could_be in hand:
                    holders[could_be & self._unseen].append(seat)
        # The fussiest first, so that the others seldom take what they need.
        self._wants = [(members(s), holders[s]) for s in sorted(holders, key=int.bit_count)]

    def deal(self, rng: Random) -> Board:
        """Make a board with the view's public facts, and one guess at the rest."""
        board = draft(self._board)
        for _ in range(_TRIES):
            board.hands, left, agrees = self._hands(rng)
            if agrees:
                break
        board.pile = tuple(sorted(members(left), key=lambda _: rng.random()))
        board.key = rng.randbytes(KEY_BYTES)
        if board.held_to is not None and board.player != self._seat:
            board.held_to = rng.choice(members(board.hands[board.player]))
        return board

    def _hands(self, rng: Random) -> tuple[list[CardSet], CardSet, bool]:
        hands = [hand & ~self._unseen for hand in self._board.hands]
        left, agrees = self._unseen, True
        for wanted, seats in self._wants:
            cards = [card for card in wanted if left >> card & 1]
            if len(cards) < len(seats):
                cards, agrees = members(left), False
            for seat in seats:
                card = 1 << cards.pop(int(rng.random() * len(cards)))
                hands[seat] |= card
                left ^= card
        return hands, left, agrees


def possible_hands(view: PlayerView, events: Sequence[Event]) -> list[list[CardSet]]:
    """For each seat, give what each of its cards could be."""
    try:
        watcher = _Watcher(*_rewound(view, events), view.player)
        for event in events:
            watcher.see(event)
        if watcher.discards[-1:] in ([], [view.top_card]):
            return watcher.hands
    except (LookupError, ValueError):  # a seat, a card or a count that is not of this game
        pass
    raise InvalidPosition("history must be this game's events, up to the moment of the view")


def _rewound(view: PlayerView, events: Sequence[Event]) -> tuple[Board, list[int]]:
    """Give a board with the levels, and the size of each hand, as they were before some events."""
    counts, levels = list(view.hand_counts), list(view.levels)
    for event in reversed(events):
        if isinstance(event, Played | Drew):
            counts[event.player] += 1 if isinstance(event, Played) else -1
        elif isinstance(event, HandsMoved):
            _move(counts, event.takers, event.givers)
        elif isinstance(event, CountedDown):
            levels[event.player] += 1
        if min(counts) < 0 or (isinstance(event, Dealt) and set(counts) != {event.hand_size}):
            raise ValueError
    board = draft(board_of(stand_in(view)))
    board.levels, board.outcome, board.held_to, board.exposed = tuple(levels), None, None, ()
    return board, counts


def _move(hands: list[T], givers: Sequence[int], takers: Sequence[int]) -> None:
    before = hands.copy()
    for giver, taker in zip(givers, takers, strict=True):
        hands[taker] = before[giver]


class _Watcher:
    """Follows the events, and asks the engine what each player could have played."""

    def __init__(self, board: Board, counts: list[int], viewer: int | None) -> None:
        index = board.index
        self._board, self._viewer = board, viewer
        self._deck = self._pile = (1 << len(index.cards)) - 1
        self.hands = [[self._deck] * count for count in counts]
        self.discards: list[Card] = []
        # A rule that judges plays may go by the rest of the hand, which is hidden.
        self._can_ask = not (index.allowing or index.forbidding or index.choosing)
        # True from the start of an ordinary turn to its first play, when a `Drew` is a `Draw`.
        self._watching = False
        self._lacks: CardSet | None = None
        self._drew = False

    def see(self, event: Event) -> None:
        board = self._board
        match event:
            case TurnBegan(player, plays_owed, draws_owed):
                if self._watching and self._drew:
                    self._draw_ended_turn()
                board.player = player
                board.refresh()
                board.turn = Turn(plays_owed=plays_owed)
                self._watching = self._can_ask and bool(self.discards) and player != self._viewer
                self._watching &= not (draws_owed or event.facing_skip)
                self._lacks, self._drew = None, False
            case Drew(player):
                self._did_not_play()
                self.hands[player].append(self._pile)
                self._drew = True
            case Passed():
                self._did_not_play()
                self._watching = False
            case Played(player, card, call):
                if self._watching and call:
                    self._played_wild(card)
                self._take(player, board.index.copies_of(card))
                self._turn_up(card, call)
            case TurnedUp(card):
                self._turn_up(card, None)
            case Caught():
                self._watching = False
            case Reshuffled(count):
                self._reshuffle(count)
            case HandsMoved(givers, takers):
                _move(self.hands, givers, takers)
            case CountedDown(player, level):
                board.levels = (*board.levels[:player], level, *board.levels[player + 1 :])

    def _turn_up(self, card: Card, call: str | None) -> None:
        self.discards.append(card)
        self._board.discards, self._board.called = (self._board.index.number_of(card),), call
        self._watching = False

    def _did_not_play(self) -> None:
        """The player lacks any card that, held alone, would have had to be played."""
        if self._watching:
            if self._lacks is None:
                self._lacks = as_set(
                    card for card in self._fitting() if self._options(1 << card)[-1] is not None
                )
            self._rule_out(self._lacks)

    def _played_wild(self, wild: Card) -> None:
        """The player lacks any card that would have held the wild back."""
        board = self._board
        if board.single_discard and not (self._drew and board.rules.drawn_card_only):
            held = 1 << board.index.number_of(wild)
            others = [card for card in self._fitting() if board.index.cards[card] != wild]
            self._rule_out(as_set(c for c in others if wild not in self._options(held | 1 << c)))

    def _draw_ended_turn(self) -> None:
        board = self._board
        if board.rules.draw_ends_turn == "on_match":
            self.hands[board.player][-1] &= fitting(board, self._deck) & ~board.wilds

    def _fitting(self) -> list[int]:
        return members(fitting(self._board, self._deck))

    def _options(self, hand: CardSet) -> list[Card | None]:
        """List the card of each move that a hand would have had, and `None` for a draw or pass."""
        board = draft(self._board)
        board.hands[board.player], board.pile = hand, board.discards  # any card, to draw
        return [move.card if isinstance(move, Play) else None for move in moves_on_turn(board)]

    def _rule_out(self, cards: CardSet) -> None:
        hand = self.hands[self._board.player]
        hand[:] = [could_be & ~cards for could_be in hand]

    def _take(self, seat: int, card: CardSet) -> None:
        """Remove the best known card that this could be. Had it been another, that one stays."""
        hand = self.hands[seat]
        taken = min((could_be for could_be in hand if could_be & card), key=int.bit_count)
        hand.remove(taken)
        hand[:] = [could_be | taken if could_be & card else could_be for could_be in hand]

    def _reshuffle(self, count: int) -> None:
        """The discards are now the pile, so no hand has those of which every copy is there."""
        index, shuffled = self._board.index, 0
        for card in self.discards[:-1]:
            copies = index.copies_of(card) & ~shuffled
            shuffled |= copies & -copies
        numbers = members(shuffled)
        gone = as_set(n for n in numbers if not index.twins[n] & ~shuffled)
        self.hands = [[could_be & ~gone for could_be in hand] for hand in self.hands]
        all_seen = len(numbers) == count
        self._pile = sum({index.twins[n] for n in numbers}) if all_seen else self._deck
        del self.discards[:-1]
