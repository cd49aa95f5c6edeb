"""Reading a whole turn: cutting a line into moves that can be made one after another."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import attrs

from .._game.play import step, why_illegal
from .._game.view import PlayerView, stand_in, view_for
from .._model.events import Discarded, Drew, Gave, HandsMoved
from .._model.moves import Announce, Catch, Draw, Move, Play, Resign
from .._model.refusals import Reason
from .._support import expect
from .._support.errors import InvalidData, quote
from .._words.messages import word_refusal
from .._words.wording import UNSPACED, Words
from ._language import Phrasebook, words_for
from ._lines import word_move
from ._parse import as_formatted, check_length, could_be, meaning, unreadable
from ._reader import Reading, read
from ._seat_reader import SeatReader
from ._spelling import GAP, STOPS, loosened, run_together, tidy, without_start

# A line may be cut beside a number, a word, or a character of a script that has no spaces.
_PIECE = re.compile(rf"\d+|(?:(?!{UNSPACED})[^\W\d_])+|[^{re.escape(GAP + STOPS)}]")
_MAX_PIECES = 16  # in one move of several
_MAX_WAYS = 4  # to read the line up to any point
_END = sys.maxsize


def parse_moves(
    typed: str,
    view: PlayerView,
    *,
    names: Sequence[str] | None = None,
    lang: str | Phrasebook = "en",
) -> tuple[Move, ...]:
    """Read what a player typed as one move or more, which they can make one after another.

    It reads all that `parse_move` does. Since it knows the hand, it also reads `7` for the only 7
    that can go, `wild red`, `7h 7s` (setting `more` on the first), `last card r1`, `catch Ben`,
    and an act by its name.

    Args:
        typed: What the player typed.
        view: The game as that player sees it.
        names: A name for each seat, so that a player can be named.
        lang: The language of the errors. Its words are read, as English and Chinese always are.

    Raises:
        InvalidData: If the text is no move, is in doubt, has a move that would be refused, or has
            more than 200 characters. Its message is for that player alone: it may name their cards.

    Example:
        >>> from crazy8s import Card, Rules, from_position, text, view_for
        >>> hands = [[Card("red", 3), Card("blue", 3), Card("blue", 4)], [Card("green", 5)]]
        >>> rules = Rules(several=True)
        >>> state = from_position(rules, hands=hands, discard_pile=[Card("red", 7)], seed=1)
        >>> [text.describe(move) for move in text.parse_moves("r3 b3", view_for(state, 0))]
        ['Play red 3, with more to come', 'Play blue 3']
    """
    stand_in(expect.instance(TypeError, "view", view, PlayerView))  # checks one built by hand
    words = words_for(lang, view.rules, names)
    check_length(typed, words)
    return _Line(typed, view, words).moves()


class _Doubt(Exception):
    """Some text could be several legal moves, which no other way to cut it may settle."""


class _Made(NamedTuple):
    """A move, with the view that it is made in."""

    view: PlayerView
    move: Move


_Way = tuple[_Made, ...]


class _Line:
    """One typed line. Moves are tried on the view's stand-in, until one meets a hidden card."""

    def __init__(self, typed: str, view: PlayerView, words: Words) -> None:
        self._typed, self._view, self._words = typed, view, words
        self._reader = cache(partial(SeatReader, view, words))
        self._read = cache(partial(read, self._reader))
        self._after = cache(_after)
        self._text, self._announcing = self._without_announce(tidy(typed))
        # Of all that goes wrong, the player is told what came furthest along the line.
        self._reach, self._error = (0, 0), unreadable(typed, view.rules, words)

    def moves(self) -> tuple[Move, ...]:
        formatted = as_formatted(self._typed, self._view.rules)
        whole = Reading([formatted]) if formatted else self._reading(self._typed, self._view)
        try:
            if whole.moves:
                return (self._settle(self._typed, whole, self._view),)
        except _Doubt as doubt:
            raise InvalidData(str(doubt)) from None
        except InvalidData as error:
            if not isinstance(whole.moves[0], Play):  # only what reads as a play can also be two
                raise
            self._reach, self._error = (_END, 0), error
        late = self._announcing and Announce() in self._view.legal_moves
        way = self._cut(self._text, (_Made(self._view, Announce()),) if late else ())
        moves = tuple(made.move for made in way)
        said = late or any(isinstance(move, Play) and move.announce for move in moves)
        if self._announcing and not said:
            raise InvalidData(_why_none([Announce()], self._view, self._words))
        return moves

    # Cutting the line

    def _cut(self, text: str, first: _Way) -> _Way:
        ends = [0, *(piece.end() for piece in _PIECE.finditer(text))]
        ways: dict[int, dict[tuple[Move, ...], _Way]] = {end: {} for end in ends}
        ways[0][()] = first
        for place, start in enumerate(ends):
            if len(ways[start]) > _MAX_WAYS:
                raise self._several_ways()
            for end in ends[place + 1 :][:_MAX_PIECES] if ways[start] else ():
                part = text[start:end].lstrip(GAP + STOPS)
                part = without_start(self._reader(tidy).typed("then"), part) or part
                for way in ways[start].values():
                    try:
                        for longer in self._extended(way, part):
                            ways[end][tuple(made.move for made in longer)] = longer
                    except (InvalidData, _Doubt) as error:
                        reach = _END if end == ends[-1] else end, len(way)
                        if reach > self._reach:
                            self._reach, self._error = reach, InvalidData(str(error))
        found = [way for way in ways[ends[-1]].values() if way != first]
        if len(found) != 1:
            raise self._several_ways() if found else self._error
        return found[0]

    def _several_ways(self) -> InvalidData:
        return InvalidData(self._words.say("error.ambiguous.turn", typed=quote(self._typed)))

    def _extended(self, way: _Way, part: str) -> Iterator[_Way]:
        """Add the move that some text is, if it is one."""
        if not way:
            if reading := self._part(part, self._view):
                yield (self._made(part, reading, self._view),)
            return
        view, last = way[-1]
        if any(_same_rank(last, move) for move in self._read(part).moves):
            last = _saying(last, view, more=True)
        after = self._after(view, last)
        if not (reading := self._part(part, after or view)):
            return
        label = word_move(way[-1].move, self._words, view)
        if after is None:
            raise InvalidData(self._words.say("error.wait", move=label))
        try:
            yield (*way[:-1], _Made(view, last), self._made(part, reading, after))
        except InvalidData as error:
            over = after.outcome or after.current_player != after.player
            key = "error.turn_over" if over and isinstance(last, Play) else "error.after"
            raise InvalidData(self._words.say(key, move=label, text=error)) from None

    def _part(self, part: str, view: PlayerView) -> Reading | None:
        reading, is_wild = self._reading(part, view), self._reader(tidy).is_wild
        # In "red 3 blue 3" no call is meant, since a 3 is not wild.
        if all(isinstance(m, Play) and m.call and not is_wild(m.card) for m in reading.moves):
            return None
        return reading

    # One move

    def _reading(self, part: str, view: PlayerView) -> Reading:
        reading = self._read(part)
        if not view.rules.house_rules:
            return reading
        offered = self._reader(tidy).offered(part, view)
        offered = offered or self._reader(loosened).offered(part, view)
        if any(isinstance(move, Play) for move in offered):  # a label outranks a choice's number
            return Reading(offered)
        return reading._replace(moves=list(dict.fromkeys([*offered, *reading.moves])))

    def _settle(self, part: str, reading: Reading, view: PlayerView) -> Move:
        """Find the one legal move that a reading allows."""
        words = self._words
        legal = list(dict.fromkeys(m for move in reading.moves for m in _completions(move, view)))
        if len(legal) > 1:
            plays = {meaning(move, words) for move in legal if isinstance(move, Play)}
            labels = [f'"{word_move(move, words, view)}"' for move in legal]
            raise _Doubt(could_be(part, plays if len(plays) == len(legal) else labels, words))
        if not legal:
            raise InvalidData(_why_none(reading.moves, view, words))
        count = view.turn.draws_owed or 1
        if legal == [Draw()] and reading.about not in (None, count):
            raise InvalidData(words.say("error.draw_count", cards=words.count("card", count)))
        if legal == [Catch()] and reading.about is not None and reading.about not in view.exposed:
            raise InvalidData(words.say("error.not_exposed", name=words.seat(reading.about)))
        return legal[0]

    # "Last card", which people say anywhere in the line

    def _without_announce(self, text: str) -> tuple[str, bool]:
        for way in self._reader(tidy).typed("announce"):
            before, said, after = text.partition(way)
            alone = not (run_together(before, way) or run_together(way, after))
            if said and alone and (rest := f"{before} {after}".strip(GAP + STOPS + '"「」')):
                return rest, True
        return text, False

    def _made(self, part: str, reading: Reading, view: PlayerView) -> _Made:
        move = self._settle(part, reading, view)
        return _Made(view, _saying(move, view, announce=True) if self._announcing else move)


def _saying(move: Move, view: PlayerView, **said: Any) -> Move:
    """Say something with a play, if that may be said."""
    changed = attrs.evolve(move, **said) if isinstance(move, Play) else move
    return changed if changed in view.legal_moves else move


def _same_rank(one: Move, other: Move) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and one.card.rank == other.card.rank


def _completions(move: Move, view: PlayerView) -> list[Move]:
    """List the legal moves that agree with all that was said."""
    refusal = why_illegal(view, move)
    if refusal is None:
        return [move]
    if not (
        isinstance(move, Play) and refusal.reason in (Reason.CALL_REQUIRED, Reason.CHOICE_REQUIRED)
    ):
        return []
    plays: list[Move] = [
        play
        for play in view.legal_moves
        if isinstance(play, Play)
        and (play.card, play.more, play.announce) == (move.card, move.more, move.announce)
        and move.call in (None, play.call)
        and move.choice in (None, play.choice)
    ]
    # Rather than list every suit, let the refusal ask for one.
    return [] if refusal.reason is Reason.CALL_REQUIRED and len(plays) > 1 else plays


def _why_none(moves: Sequence[Move], view: PlayerView, words: Words) -> str:
    """Say why none of the moves that some text could be is legal, by the one that comes nearest."""
    refusals = [refusal for move in moves if (refusal := why_illegal(view, move))]
    refusal = next((each for each in refusals if each.reason is Reason.CALL_REQUIRED), refusals[0])
    cards = dict.fromkeys(each.card for each in refusals if each.card)
    if refusal.reason is Reason.CARD_NOT_HELD and len(cards) > 1:
        ranks = dict.fromkeys(card.rank for card in cards)
        every = {card for card in view.rules.deck.cards if card.rank in ranks} == set(cards)
        return words.say("refusal.card_not_held", card=words.any_of(ranks if every else cards))
    return word_refusal(refusal, words)


def _after(view: PlayerView, move: Move) -> PlayerView | None:
    """Foresee the next view, unless it depends on cards that this one does not show."""
    if view.player is None or not isinstance(move, Play | Catch | Announce | Resign):
        return None
    made = step(stand_in(view), move, player=view.player)
    for event in made.events:
        match event:
            case HandsMoved() | Gave():
                return None
            case Drew(seat) if seat == view.player or view.rules.house_rules:
                return None  # a rule may have chosen how many by what that seat holds
            case Discarded(seat) if seat != view.player:
                return None
    return view_for(made.state, view.player)
