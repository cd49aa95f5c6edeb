"""A game's position as plain mutable fields, and the list of facts that make it up."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any, Final, Literal, NamedTuple

import attrs

from .._rules.lookup import CardSet, Lookup, Pile, Plays, lookup_of
from .._rules.rules import LEAFLET, Rules
from .._values.cards import Card
from .._values.events import Event
from .._values.moves import Move
from .._values.notes import NO_NOTES
from .._values.outcome import Outcome
from .._values.refusals import Reason
from .._values.turn import NEW_TURN, Turn


class Fact(NamedTuple):
    """One part of a game's state. Equality, editing, validation and saving all use `FACTS`."""

    name: str  # as states, views and documents spell it
    shape: str  # selects its validator and its JSON codec
    default: Any = ...
    needs: str = ""  # the option without which it keeps its default, and is left out of saves
    seen_by: Literal["all", "holder", "nobody"] = "all"
    kept_in: str = ""  # the board's field, if that has another name


FACTS: Final = (
    Fact("rules", "rules"),
    Fact("discard_pile", "pile", kept_in="discards"),
    Fact("called_suit", "call", None, kept_in="called"),
    Fact("current_player", "seat", 0, kept_in="player"),
    Fact("direction", "direction", 1),
    Fact("turn", "turn", NEW_TURN),
    Fact("resigned", "seats", ()),
    Fact("moves_made", "count", 0),
    Fact("revision", "count", 0),
    Fact("outcome", "outcome", None),
    Fact("finished", "seats in order", (), needs="play_on"),
    Fact("levels", "levels", (), needs="countdown"),
    Fact("notes", "notes", NO_NOTES, needs="house_rules"),
    Fact("exposed", "seats", (), needs="last_card_catch"),
    Fact("drawn_card", "held card", None, "drawn_card_only", seen_by="holder", kept_in="drawn"),
    Fact("hands", "hands", seen_by="nobody"),  # a view has its own seat's, as `hand`
    Fact("secret_notes", "notes", NO_NOTES, needs="house_rules", seen_by="nobody"),
    Fact("draw_pile", "pile", seen_by="nobody", kept_in="pile"),
    Fact("shuffle_key", "key", seen_by="nobody", kept_in="key"),
)


class Stage(NamedTuple):
    """A filter on the candidate plays, with the refusal reason for those that it removes."""

    reason: Reason
    keep: Callable[[Board, Plays], Plays]


class Log:
    """The events that a move emits, collected for `step`."""

    def __init__(self, sender: int | None) -> None:
        self.sender = sender
        self.events: list[Event] = []
        self.secrets: list[tuple[int, Any]] = []  # an event's index, and its hidden cards
        self.read_hidden = False  # whether a rule rolled, or read what the sender cannot see


class Board:
    """A game at one moment. Once a `GameState` wraps it, only a `copy_board` of it is changed."""

    rules: Rules
    hands: list[CardSet]
    pile: Pile
    discards: Pile
    key: bytes
    called: str | None
    player: int
    direction: int
    resigned: tuple[int, ...]
    moves_made: int
    revision: int
    outcome: Outcome | None
    finished: tuple[int, ...]
    levels: tuple[int, ...]
    notes: Mapping[str, int]
    secret_notes: Mapping[str, int]
    exposed: tuple[int, ...]
    drawn: int | None  # the card just drawn, under drawn_card_only

    # The fields of Turn, kept flat: building one for each move would cost as much as the move.
    plays_owed: int
    draws_owed: int
    cards_played: int
    cards_drawn: int
    skip_next: bool
    next_plays_two: bool
    idle_passes: int
    draws_due: int
    extra_skips: int
    play_again: bool
    more: bool
    facing_skip: bool
    aimed_at: int | None
    aimed_by: int | None
    act_owed_to: str | None
    turns_to_miss: tuple[int, ...]

    # Derived from the facts, and cached.
    lookup: Lookup
    stages: tuple[Stage, ...]
    playing: tuple[int, ...]
    wilds: CardSet  # for the current player
    listed: tuple[Move, ...] | None  # the current player's moves; racing threads store equal ones

    # Set only during a move, and only when needed: for `step`, and for `Table.drawn`.
    log: Log | None
    draws: list[tuple[int, int]] | None

    __slots__ = tuple(__annotations__)

    @property
    def turn(self) -> Turn:
        """What the current player owes and has done so far."""
        return _turn_with(_turn_values(self))

    @turn.setter
    def turn(self, turn: Turn) -> None:
        for name in _TURN_FIELDS:
            setattr(self, name, getattr(turn, name))

    @property
    def single_discard(self) -> bool:
        """Whether this is a turn of one play, which has not been made yet."""
        return self.plays_owed == 1 and not self.cards_played

    @property
    def only_drawn_card_may_go(self) -> bool:
        """Whether `drawn_card_only` limits the player to the card just drawn."""
        return self.rules.drawn_card_only and self.cards_drawn > 0 and self.single_discard

    @property
    def top_card(self) -> Card:
        """The top of the discard pile."""
        return self.lookup.cards[self.discards[-1]]

    @property
    def suit_to_follow(self) -> str:
        """The suit called, or else the top card's own."""
        return self.called or self.lookup.cards[self.discards[-1]].suit

    @property
    def hand_counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(int.bit_count, self.hands))

    @property
    def drawn_card(self) -> Card | None:
        """The only card that may be played after a draw, under `drawn_card_only`."""
        return None if self.drawn is None else self.lookup.cards[self.drawn]

    def refresh(self) -> None:
        """Work out who is playing and what is wild, after a change to the seats or levels."""
        gone = self.resigned + self.finished
        self.playing = tuple([seat for seat in range(len(self.hands)) if seat not in gone])
        self.wilds = self.lookup.wilds_of(self.levels, self.player)

    def hand_of(self, seat: int) -> tuple[Card, ...]:
        """List the cards that a seat holds."""
        return self.lookup.cards_in(self.hands[seat])

    def seat_after(self, seat: int, way: int = 1) -> int:
        """Find the next seat still playing or, with -1, the one before."""
        while True:
            seat = (seat + way * self.direction) % len(self.hands)
            if seat in self.playing:
                return seat

    def penalty_target(self) -> int | None:
        """Find the seat that a penalty is aimed at, if it can still take it."""
        seat = self.aimed_at
        return seat if seat in self.playing and seat != self.player else None

    def goes_on_after(self) -> int:
        """Find the seat that play goes on after: the current player's, or `aimed_by`."""
        seat = self.aimed_by
        return self.player if seat is None or self.seat_after(seat) == self.player else seat

    def next_player(self) -> int:
        """Find the seat that a penalty or a skip would fall on."""
        target = self.penalty_target()
        return self.seat_after(self.goes_on_after()) if target is None else target

    def others(self) -> list[int]:
        """List the others who are still playing, in turn order."""
        others = [seat for seat in self.playing if seat != self.player]
        return sorted(others, key=lambda s: (s - self.player) * self.direction % len(self.hands))

    def cards_available(self) -> bool:
        """Tell whether there is a card to draw, after a reshuffle if need be."""
        if self.pile:
            return True
        return self.rules.empty_pile == "reshuffle" and len(self.discards) > 1

    def emit(self, event: Event, secret: object = None) -> None:
        """Log an event, if there is a log. Hot paths check `log` first, to avoid building one."""
        if self.log:
            if secret is not None:
                self.log.secrets.append((len(self.log.events), secret))
            self.log.events.append(event)


def new_board(rules: Rules, stages: tuple[Stage, ...]) -> Board:
    """Make a board with default values and no cards."""
    board = copy_board(_EMPTY)
    board.rules, board.lookup, board.stages = rules, lookup_of(rules), stages
    return board


def _empty() -> Board:
    board = Board()
    board.rules, board.lookup, board.stages = LEAFLET, lookup_of(LEAFLET), ()
    board.hands, board.pile, board.discards, board.key = [], (), (), b""
    board.playing, board.wilds = (), 0
    for fact in FACTS:
        if fact.default is not ...:
            setattr(board, fact.kept_in or fact.name, fact.default)
    return board


def copy_board(old: Board) -> Board:
    """Copy a board, to change it. The fields are written out because a loop is too slow."""
    new = Board()
    new.rules = old.rules
    new.lookup = old.lookup
    new.stages = old.stages
    new.hands = old.hands.copy()
    new.pile = old.pile
    new.discards = old.discards
    new.key = old.key
    new.called = old.called
    new.wilds = old.wilds
    new.player = old.player
    new.direction = old.direction
    new.playing = old.playing
    new.moves_made = old.moves_made
    new.revision = old.revision
    new.outcome = old.outcome
    new.resigned = old.resigned
    new.finished = old.finished
    new.levels = old.levels
    new.notes = old.notes
    new.secret_notes = old.secret_notes
    new.exposed = old.exposed
    new.drawn = old.drawn
    new.plays_owed = old.plays_owed
    new.draws_owed = old.draws_owed
    new.draws_due = old.draws_due
    new.cards_played = old.cards_played
    new.cards_drawn = old.cards_drawn
    new.more = old.more
    new.skip_next = old.skip_next
    new.extra_skips = old.extra_skips
    new.facing_skip = old.facing_skip
    new.next_plays_two = old.next_plays_two
    new.play_again = old.play_again
    new.idle_passes = old.idle_passes
    new.aimed_at = old.aimed_at
    new.aimed_by = old.aimed_by
    new.act_owed_to = old.act_owed_to
    new.turns_to_miss = old.turns_to_miss
    new.listed = new.log = new.draws = None
    return new


def where_cards_lie(board: Board) -> tuple[object, ...]:
    """Say where the cards are, in a form that does not tell identical cards apart."""
    lookup, drawn = board.lookup, board.drawn
    if not lookup.later_copies:
        return tuple(board.hands), board.pile, board.discards, drawn
    hands = tuple([lookup.with_first_copies(hand) for hand in board.hands])
    piles = itemgetter(*board.pile, *board.discards)(lookup.first_copy)
    return hands, piles, len(board.pile), None if drawn is None else lookup.first_copy[drawn]


def same_position(a: Board, b: Board) -> bool:
    """Tell whether two boards have the same facts, whichever of two identical cards lies where."""
    if _all_but_cards(a) != _all_but_cards(b):
        return False
    return _cards(a) == _cards(b) or where_cards_lie(a) == where_cards_lie(b)


def fields_in_use(board: Board) -> dict[str, Any]:
    """Give the fields that hold facts, less those that an empty board has too."""
    fields = zip(_FIELDS, _values(board), _EMPTY_VALUES, strict=False)
    return {name: value for name, value, empty in fields if value is not empty}


_TURN_FIELDS: Final = tuple(attrs.fields_dict(Turn))
_CARD_FIELDS: Final = ("hands", "pile", "discards", "drawn")
_FIELDS: Final = (*[f.kept_in or f.name for f in FACTS if f.name != "turn"], *_TURN_FIELDS)
_turn_values: Final = attrgetter(*_TURN_FIELDS)
_values: Final = attrgetter(*_FIELDS)
_cards: Final = attrgetter(*_CARD_FIELDS)
_all_but_cards: Final = attrgetter(*[name for name in _FIELDS if name not in _CARD_FIELDS])
_EMPTY: Final = _empty()
_EMPTY_VALUES: Final = _values(_EMPTY)


@lru_cache(256)  # a game has few different turns, and every view has one
def _turn_with(values: tuple[Any, ...]) -> Turn:
    return Turn(**dict(zip(_TURN_FIELDS, values, strict=True)))
