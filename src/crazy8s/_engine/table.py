"""The verbs with which a house rule or a host changes a game.

They validate their arguments, and leave the work to `operations`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import final

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, quote
from .._base.frozen import FrozenMap
from .._base.shuffle import derive
from .._rules.named_rule import title
from .._rules.options import MAX_PLAYERS
from .._values import notes
from .._values.cards import MAX_CARDS, Card
from .._values.events import Removed, Reported
from .._values.moves import MAX_ACT_NAME
from .._values.turn import MAX_MISSED_TURNS
from . import operations
from .board import Board
from .endings import TurnEnd, is_decided
from .situation import Situation


def _look_at(board: Board, seat: int | None) -> None:
    """Note that a rule has looked at a seat's cards or, with `None`, at what nobody may see."""
    if board.log and seat != board.log.sender:
        board.log.read_hidden = True


class _AllNotes(Mapping[str, int]):
    """The public and the secret notes. Even the absence of a secret one tells something."""

    def __init__(self, board: Board) -> None:
        self._board, self._public, self._secret = board, board.notes, board.secret_notes

    def _all(self) -> Mapping[str, int]:
        _look_at(self._board, None)
        return FrozenMap([*self._public.items(), *self._secret.items()])

    def __getitem__(self, key: str) -> int:
        return (self._public if key in self._public else self._all())[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __repr__(self) -> str:
        return repr(self._all())


class Verbs(Situation):
    """What a rule's table and a host's have in common."""

    __slots__ = ("_end",)
    _end: TurnEnd | None  # None in before_play, where nothing may be moved

    def hand_of(self, seat: int) -> tuple[Card, ...]:
        """Look at any seat's cards."""
        return self._board.hand_of(self._holder("hand_of: seat", seat))

    def draw(self, seat: int, count: int) -> tuple[Card, ...]:
        """Make a seat draw now, as many as are available, and return them."""
        board, seat = self._board, self._holder("draw: seat", seat)
        count = self._integer("draw: count", count, 0, MAX_CARDS)
        if not (self._can_affect(seat) and (drawn := operations.draw(board, seat, count))):
            return ()
        board.idle_passes = 0
        return board.lookup.named(drawn)

    def remove(self, seat: int) -> None:
        """Make a seat leave the game, as by `Resign`."""
        seat = self._seat("remove: seat", seat)
        if not self._board.moves_made:
            raise self._mistake("remove: nobody may leave in after_deal")
        if self._can_affect(seat):
            operations.leave(self._board, Removed(seat))

    def end_turn(self, next: int | None = None) -> None:
        """End the turn afterwards, dropping any penalty, skip or act that its player faced.

        Args:
            next: The seat to have the next turn, if it is still playing then. Skips and an
                extra turn are dropped, and a waiting penalty falls on it. The last call decides.
        """
        next = None if next is None else self._seat("end_turn: next", next)
        end = self._turn_end()
        end.asked, end.next, self._board.act_owed_to = True, next, None

    def _holder(self, argument: str, seat: object) -> int:
        """Check a seat whose cards a verb looks at."""
        _look_at(self._board, checked := self._seat(argument, seat))
        return checked

    def _turn_end(self) -> TurnEnd:
        if self._end is None:
            raise self._mistake("before_play may only look, roll, note, report and aim_penalty")
        return self._end

    def _can_affect(self, *seats: int) -> bool:
        """Tell whether the game goes on, with these seats in it. If not, a verb does nothing."""
        board, end = self._board, self._turn_end()  # which raises in before_play
        for seat in seats:
            if seat not in board.playing:
                return False
        return not (end.stopped or is_decided(board))


@final
class Table(Verbs):
    """A `Situation` with the verbs by which a rule changes the game. Each emits its own events.

    A verb for a seat that is not playing does nothing, and so does any once the game is decided.
    A bad argument raises `InvalidRules`, and so does any use after the hook has returned.
    """

    __slots__ = ()

    @property
    def turn_over(self) -> bool:
        """Whether the turn will end when the hooks have returned."""
        return self._turn_end().passes_on(self._board) or is_decided(self._board)

    @property
    def hand(self) -> tuple[Card, ...]:
        """The current player's cards."""
        return self.hand_of(self.player)

    @property
    def drawn_card(self) -> Card | None:
        """The card that the current player has just drawn, under `drawn_card_only`."""
        _look_at(self._board, self.player)
        return self._board.drawn_card

    @property
    def notes(self) -> Mapping[str, int]:
        """What house rules have noted, secret notes included.

        Listing them, or looking for one that is not public, makes the move a revealing one.
        """
        return _AllNotes(self._board)

    @property
    def public_notes(self) -> Mapping[str, int]:
        """The notes that everybody can see. Reading these never stops a take-back."""
        return self._board.notes

    def roll(self, n: int) -> int:
        """Give a number from 0 to `n - 1`, which the game's seed fixes and nobody can foresee."""
        board, n = self._board, self._integer("roll: n", n, 1, arguments.MAX_INTEGER)
        _look_at(board, None)
        luck, board.key = derive(board.key, "roll"), derive(board.key, "next")
        return int.from_bytes(luck, "big") % n

    def drawn(self, seat: int) -> tuple[Card, ...]:
        """List the cards that a seat has drawn so far in this move."""
        board, seat = self._board, self._holder("drawn: seat", seat)
        return board.lookup.named([card for drawer, card in board.draws or () if drawer == seat])

    def discard(self, seat: int, card: Card) -> None:
        """Put a seat's card on the pile, with no action. A wild calls the suit to follow."""
        board, seat = self._board, self._holder("discard: seat", seat)
        if self._holds("discard", seat, card):
            stays_in = board.hand_counts[seat] > 1 or (board.levels and board.levels[seat] > 1)
            if not (board.moves_made or stays_in):
                raise self._mistake("discard: nobody may go out in after_deal")
            operations.discard(board, seat, card)

    def give(self, giver: int, taker: int, card: Card) -> bool:
        """Move one card between hands, and return whether it moved. A last card never does."""
        giver, taker = self._holder("give: giver", giver), self._seat("give: taker", taker)
        possible = self._holds("give", giver, card) and self._can_affect(taker)
        return possible and operations.give(self._board, giver, taker, card)

    def add_penalty(self, count: int) -> None:
        """Add to the penalty that the next player will face."""
        self._do(operations.add_penalty, self._integer("add_penalty: count", count, 0, MAX_CARDS))

    def aim_penalty(self, seat: int) -> None:
        """Make this turn's penalty fall on a seat, in place of the next player.

        That seat has a turn to draw or answer it. Unless they pass it on, play then goes on after
        the player who aimed it. Aim in `before_play`, so that `final_penalty` follows the aim too.
        """
        self._board.aimed_at = self._seat("aim_penalty: seat", seat)

    def require_act(self) -> None:
        """Make the current player's next move one of the acts that this rule `offers`.

        A turn that would have ended waits for it. `end_turn` and a time-out drop the debt.
        """
        if self._rule not in self._board.lookup.offering:
            raise self._mistake("require_act needs an offers hook")
        if self._can_affect(self.player):
            self._board.act_owed_to = self._rule_name()

    def miss_turns(self, seat: int, count: int) -> None:
        """Make a seat miss so many more turns. A turn to face a penalty or a skip is not missed."""
        board, seat = self._board, self._seat("miss_turns: seat", seat)
        count = self._integer("miss_turns: count", count, 0, arguments.MAX_INTEGER)
        if self._can_affect(seat):
            more = [seat] * min(count, MAX_MISSED_TURNS - len(board.turns_to_miss))
            board.turns_to_miss = tuple(sorted([*board.turns_to_miss, *more]))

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
        """Move whole hands at once, giver to taker. Every giver must also be a taker."""
        takers = {
            self._seat("move_hands: a giver", giver): self._seat("move_hands: a taker", taker)
            for giver, taker in arguments.pairs(self._mistake, "move_hands", moves, MAX_PLAYERS)
        }
        if self._can_affect() and not set(takers) == set(takers.values()) <= set(self.playing):
            raise self._mistake("move_hands must move hands one for one, among the seats playing")
        self._do(operations.move_hands, takers)

    def note(self, key: str, value: int | None, *, secret: bool = False) -> None:
        """Remember an integer, or with `None` forget it. List its key in `note_names`.

        A `secret` note is in no view, event or `Situation`. A bot's guess at the hidden cards
        lacks it too, so the rule must cope without it.
        """
        board, key = self._board, notes.key(self._mistake, "note", key)
        assert self._rule is not None
        if (owner := board.lookup.note_owners.get(key)) and key not in self._rule.note_names:
            raise self._mistake(f"the note {quote(key)} belongs to {title(owner)}: rename the note")
        if value is not None:
            value = self._integer(
                "note: a value", value, -arguments.MAX_INTEGER, arguments.MAX_INTEGER
            )
        public = notes.changed(self._mistake, board.notes, key, None if secret else value)
        hidden = notes.changed(self._mistake, board.secret_notes, key, value if secret else None)
        if not is_decided(board):
            board.secret_notes = hidden
            operations.note(board, key, public)

    def report(
        self, name: str, player: int, *, target: int | None = None, count: int | None = None
    ) -> None:
        """Emit a `Reported` event, so that the log can say why the next events happen."""
        name = arguments.label(self._mistake, "report: name", name, MAX_ACT_NAME)
        player = self._seat("report: player", player)
        if target is not None:
            target = self._seat("report: target", target)
        if count is not None:
            count = self._integer("report: count", count, 0, arguments.MAX_INTEGER)
        if not is_decided(self._board):
            self._board.emit(Reported(self._rule_name(), name, player, target=target, count=count))

    def _rule_name(self) -> str:
        assert self._rule is not None  # only a referee has none
        return self._rule.name

    def _do(self, verb: Callable[..., None], *arguments: object) -> None:
        if self._can_affect():
            verb(self._board, *arguments)

    def _holds(self, verb: str, seat: int, card: Card) -> bool:
        board, card = self._board, self._card(f"{verb}: card", card)
        if not self._can_affect(seat):
            return False
        if not board.lookup.copies_of(card) & board.hands[seat]:
            raise self._mistake(f"{verb}: seat {seat} does not hold that card")
        return True


@final
class Referee(Verbs):
    """A `Situation` with the verbs by which a host changes the game, given by `intervene`.

    A verb for a seat that is not playing does nothing, and so does any once the game is decided.
    A bad argument raises `InvalidPosition`, and so does any use after the intervention.
    """

    __slots__ = ()

    def add_seat(self, count: int) -> int:
        """Deal a latecomer `count` cards in a new last seat, and return its number.

        Raises:
            InvalidPosition: If `hand_sizes` lacks that table size, that many cards are not
                available, or the game has ended.
        """
        board, count = self._board, self._integer("add_seat: count", count, 1, MAX_CARDS)
        seat = len(board.hands)
        if not self._can_affect():
            raise self._mistake("add_seat: the game has ended")
        if seat + 1 not in board.rules.hand_sizes:
            raise self._mistake(f"add_seat: the rules' hand_sizes have no table of {seat + 1}")
        spare = len(board.discards) - 1 if board.rules.empty_pile == "reshuffle" else 0
        if count > (available := len(board.pile) + spare):
            raise self._mistake(f"add_seat: only {available} cards are available, not {count}")
        operations.join(board, count)
        return seat

    def stack(self, cards: Sequence[Card]) -> None:
        """Move cards of the draw pile to its top, so that they are drawn in this order."""
        board = self._board
        cards = arguments.sequence(self._mistake, "stack: cards", cards, MAX_CARDS)
        copies: dict[int, list[int]] = {}  # the places of each card's copies, the first one last
        for place in reversed(range(len(board.pile))):
            copies.setdefault(board.lookup.twins[board.pile[place]], []).append(place)
        rest, top = dict(enumerate(board.pile)), []
        for at, card in enumerate(cards):
            places = copies.get(board.lookup.copies_of(self._card(f"stack: cards[{at}]", card)))
            if not places:
                raise self._mistake(f"stack: cards[{at}] is not in the draw pile")
            top.append(rest.pop(places.pop()))
        if self._can_affect():
            board.pile = (*top, *rest.values())

    def end_game(self) -> None:
        """End the game as it stands. Its winners and its scoring are those of a blocked game."""
        if self._can_affect():
            self._turn_end().stopped = True

    def _mistake(self, message: str) -> Crazy8sError:
        return InvalidPosition(f"intervene: {message}")
