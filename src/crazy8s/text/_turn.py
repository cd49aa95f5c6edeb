"""Reading a whole turn: cutting a line into moves that can be made one after another."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import attrs

from .._base.errors import InvalidData, quote
from .._game.play import step
from .._game.value_checks import check_view
from .._game.view import PlayerView, example_state, view_for
from .._values.events import Discarded, Drew, Gave, HandsMoved
from .._values.moves import Announce, Catch, Move, Play, Resign
from .._wording.language import UNSPACED
from .._wording.spelling import GAP, STOPS, loosened, run_together, tidy, without_start
from .._wording.words import Words
from ._language import Phrasebook, words_for
from ._lines import word_move
from ._notation import as_formatted
from ._parse import check_length, unreadable
from ._reader import Reading, read
from ._seat_reader import SeatReader
from ._settling import Doubt, settle, why_none

# A line may be cut beside a number, a word, or a character of a script that has no spaces.
_PIECE = re.compile(rf"\d+|(?:(?!{UNSPACED})[^\W\d_])+|[^{re.escape(GAP + STOPS)}]")
_MAX_PIECES = 16  # in one move of several
_MAX_WAYS = 4  # to read the line up to any point
_END = sys.maxsize  # of the line, wherever that is once "last card" is taken out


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

    Examples:
        >>> from crazy8s import Card, Rules, from_position, text, view_for
        >>> hands = [[Card("red", 3), Card("blue", 3), Card("blue", 4)], [Card("green", 5)]]
        >>> rules = Rules(several=True)
        >>> state = from_position(rules, hands=hands, discard_pile=[Card("red", 7)], seed=1)
        >>> [text.describe(move) for move in text.parse_moves("r3 b3", view_for(state, 0))]
        ['Play red 3, with more to come', 'Play blue 3']
    """
    check_view(view)
    words = words_for(lang, view.rules, names)
    check_length(typed, words)
    return _Line(typed, view, words).moves()


class _Made(NamedTuple):
    """A move, with the view that it is made in."""

    view: PlayerView
    move: Move


_Way = tuple[_Made, ...]  # to read the line so far


class _Line:
    """One typed line. Moves are tried on the view's stand-in, until one meets a hidden card."""

    def __init__(self, typed: str, view: PlayerView, words: Words) -> None:
        self._typed, self._view, self._words = typed, view, words
        self._reader = cache(partial(SeatReader, view, words))
        self._vocabulary = self._reader(tidy).vocabulary
        self._read = cache(partial(read, self._reader))
        self._after = cache(_after)
        self._text, self._announcing = self._without_announce(tidy(typed))
        self._reach, self._error = (0, 0), unreadable(typed, view.rules, words)

    def moves(self) -> tuple[Move, ...]:
        """Read the line as one move or, failing that, as several."""
        formatted = as_formatted(self._typed, self._view.rules)
        whole = Reading([formatted]) if formatted else self._reading(self._typed, self._view)
        try:
            if whole.moves:
                return (settle(self._typed, whole, self._view, self._words),)
        except Doubt as doubt:
            raise InvalidData(str(doubt)) from None
        except InvalidData as error:
            if not isinstance(whole.moves[0], Play):  # only what reads as a play can also be two
                raise
            self._failed(error, _END, 0)
        late = self._announcing and Announce() in self._view.legal_moves
        way = self._cut(self._text, (_Made(self._view, Announce()),) if late else ())
        moves = _moves_of(way)
        said = late or any(isinstance(move, Play) and move.announce for move in moves)
        if self._announcing and not said:
            raise InvalidData(why_none([Announce()], self._view, self._words))
        return moves

    def _failed(self, error: Exception, end: int, moves_before: int) -> None:
        """Of all that goes wrong, the player is told what came furthest along the line."""
        if (end, moves_before) > self._reach:
            self._reach, self._error = (end, moves_before), InvalidData(str(error))

    # Cutting the line

    def _cut(self, text: str, first: _Way) -> _Way:
        """Go from left to right, keeping at each place every way to read the text up to it."""
        ends = [0, *(piece.end() for piece in _PIECE.finditer(text))]
        ways: dict[int, dict[tuple[Move, ...], _Way]] = {end: {} for end in ends}
        ways[0][()] = first
        for place, start in enumerate(ends):
            if len(ways[start]) > _MAX_WAYS:
                raise self._several_ways()
            if not ways[start]:
                continue
            for end in ends[place + 1 :][:_MAX_PIECES]:
                part = text[start:end].lstrip(GAP + STOPS)
                part = without_start(self._vocabulary.typed("then"), part) or part
                for way in ways[start].values():
                    try:
                        if longer := self._extended(way, part):
                            ways[end][_moves_of(longer)] = longer
                    except (InvalidData, Doubt) as error:
                        self._failed(error, _END if end == ends[-1] else end, len(way))
        found = [way for way in ways[ends[-1]].values() if way != first]
        if len(found) != 1:
            raise self._several_ways() if found else self._error
        return found[0]

    def _several_ways(self) -> InvalidData:
        return InvalidData(self._words.say("error.ambiguous.turn", typed=quote(self._typed)))

    def _extended(self, way: _Way, part: str) -> _Way | None:
        """Add the move that some text is, if it is one."""
        if not way:
            reading = self._part(part, self._view)
            return (self._made(part, reading, self._view),) if reading else None
        view, last = way[-1]
        if any(_same_rank(last, move) for move in self._read(part).moves):
            last = _saying(last, view, more=True)
        after = self._after(view, last)
        if not (reading := self._part(part, after or view)):
            return None
        label = word_move(way[-1].move, self._words, view)
        if after is None:
            raise InvalidData(self._words.say("error.wait", move=label))
        try:
            return (*way[:-1], _Made(view, last), self._made(part, reading, after))
        except InvalidData as error:
            over = after.outcome or after.current_player != after.player
            key = "error.turn_over" if over and isinstance(last, Play) else "error.after"
            raise InvalidData(self._words.say(key, move=label, text=error)) from None

    def _part(self, part: str, view: PlayerView) -> Reading | None:
        """Read one move of several."""
        reading, is_wild = self._reading(part, view), self._reader(tidy).is_wild
        # In "red 3 blue 3" no call is meant, since a 3 is not wild.
        if all(isinstance(m, Play) and m.call and not is_wild(m.card) for m in reading.moves):
            return None
        return reading

    def _reading(self, part: str, view: PlayerView) -> Reading:
        """Read one move, which may be one that a house rule offers in this view."""
        reading = self._read(part)
        if not view.rules.house_rules:
            return reading
        offered = self._reader(tidy).offered(part, view)
        offered = offered or self._reader(loosened).offered(part, view)
        if any(isinstance(move, Play) for move in offered):  # a label outranks a choice's number
            return Reading(offered)
        return reading._replace(moves=list(dict.fromkeys([*offered, *reading.moves])))

    # "Last card", which people say anywhere in the line

    def _without_announce(self, text: str) -> tuple[str, bool]:
        for way in self._vocabulary.typed("announce"):
            before, said, after = text.partition(way)
            alone = not (run_together(before, way) or run_together(way, after))
            if said and alone and (rest := f"{before} {after}".strip(GAP + STOPS + '"「」')):
                return rest, True
        return text, False

    def _made(self, part: str, reading: Reading, view: PlayerView) -> _Made:
        move = settle(part, reading, view, self._words)
        return _Made(view, _saying(move, view, announce=True) if self._announcing else move)


def _moves_of(way: _Way) -> tuple[Move, ...]:
    return tuple(made.move for made in way)


def _saying(move: Move, view: PlayerView, **said: Any) -> Move:
    """Say something with a play, if that may be said."""
    changed = attrs.evolve(move, **said) if isinstance(move, Play) else move
    return changed if changed in view.legal_moves else move


def _same_rank(one: Move, other: Move) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and one.card.rank == other.card.rank


def _after(view: PlayerView, move: Move) -> PlayerView | None:
    """Foresee the next view, unless it depends on cards that this one does not show."""
    if view.player is None or not isinstance(move, Play | Catch | Announce | Resign):
        return None
    made = step(example_state(view), move, player=view.player)
    for event in made.events:
        match event:
            case HandsMoved() | Gave():
                return None
            case Drew(seat) if seat == view.player or view.rules.house_rules:
                return None  # a rule may have chosen how many by what that seat holds
            case Discarded(seat) if seat != view.player:
                return None
    return view_for(made.state, view.player)
