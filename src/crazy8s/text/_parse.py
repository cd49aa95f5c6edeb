"""Moves as people type them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from .._model.cards import Card, fold
from .._model.moves import Draw, Move, Pass, Play, Resign, not_a_move
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidData, InvalidRules, quote
from .._words.wording import is_french
from . import _zh_hant

_MAX_TYPED = 200

# The first word of each is the one that format_move writes.
_PLAIN_MOVES: dict[Move, list[str]] = {
    Draw(): ["draw", "抽牌", "抽", "摸牌"],
    Pass(): ["pass", "過牌", "過", "跳過", "略過"],
    Resign(): ["resign", "認輸", "投降", "退出", "離開"],
}
_NUMBER_WORDS = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten eleven twelve thirteen",
        "一 二 三 四 五 六 七 八 九 十 十一 十二 十三",
    )
    for number, word in enumerate(words.split(), 1)
}
_FRENCH_RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
_FRENCH_RANKS |= {word[0]: rank for word, rank in _FRENCH_RANKS.items()} | {"t": 10}
_OTHER_NAMES = {"clubs": "♣ ♧", "diamonds": "♦ ♢", "hearts": "♥ ♡ 紅桃", "spades": "♠ ♤"}

_GAP = " ,-:;/、>→"
_PLAY = re.compile(r"(?:play(?: the)?|the|打出|出牌|出|打) ?(.+)")
_OF = re.compile(r"of ?(.+)")
_CALL = re.compile(r"(?:(?:and )?call(?:ing)?|指定|叫) ?(.+)")

# How far a typed suit is from its name. Only the nearest readings count, so that "8 hearts" is
# never "8 heart s", an 8 that calls spades.
_EXACT, _PREFIX, _RESPACED = 0, 1, 3

Reading = tuple[int, str, int, str | None]  # distance, suit, rank, call


def format_move(move: Move, rules: Rules) -> str:
    """Write a move as `red 3`, `red 8 green` or `draw`, which `parse_move` always reads back.

    Raises:
        InvalidData: If the move's card or call is not in the deck.
    """
    expect.instance(InvalidRules, "rules", rules, Rules)
    if not isinstance(move, Move):
        raise not_a_move(move)
    if not isinstance(move, Play):
        return _PLAIN_MOVES[move][0]
    _check_in_deck(move, rules)
    return f"{move.card}" if move.call is None else f"{move.card} {move.call}"


def parse_move(typed: str, rules: Rules) -> Move:
    """Read a typed move, such as `red 3`, `R3`, `r8 g`, `紅3`, `Queen of Hearts` or `draw`.

    Case, width and spacing do not matter, and the start of a suit's name will do. Whether the
    move is legal is for `why_illegal` to say.

    Raises:
        InvalidData: If the text is no move with this deck, could be two, or has more than 200
            characters.
    """
    expect.instance(InvalidRules, "rules", rules, Rules)
    if len(expect.instance(TypeError, "typed", typed, str)) > _MAX_TYPED:
        raise InvalidData(f"a typed move has at most {_MAX_TYPED} characters")
    text = _tidy(typed)
    for move, words in _PLAIN_MOVES.items():
        if text.replace(" ", "").rstrip(".。!") in words:
            return move
    play = _as_formatted(typed, rules) or _as_typed(typed, text, rules)
    _check_in_deck(play, rules)
    return play


def _tidy(text: str) -> str:
    return " ".join(fold(text).replace("\ufe0f", "").split())  # which turns ♥ into an emoji


def _as_formatted(typed: str, rules: Rules) -> Play | None:
    # No suit has a word of digits alone, so the first such word is the rank.
    found = re.fullmatch(r"(.+?) ([0-9]+)(?: (.+))?", typed)
    suits = rules.deck.suits
    if found and found[1] in suits and found[3] in (None, *suits):
        return Play(Card(found[1], _number(found[2])), found[3])
    return None


def _as_typed(typed: str, text: str, rules: Rules) -> Play:
    reader = _Reader(rules)
    readings = sorted(set(reader.readings(text)), key=lambda reading: reading[0])
    nearest = {Play(Card(s, n), call) for d, s, n, call in readings if d == readings[0][0]}
    if not nearest or any(distance <= _PREFIX for distance, _ in reader.suits(text)):
        raise InvalidData(
            f"{quote(typed)} is not a move: type a suit and a rank, such as "
            f"'{rules.deck.cards[0]}', and after a wild the suit to call; or draw, pass or resign"
        )
    if len(nearest) > 1:
        meanings = sorted(f"{p.card}" + (f" calling {p.call}" if p.call else "") for p in nearest)
        more = " or more" if meanings[4:] else ""
        raise InvalidData(f"{quote(typed)} could be {' or '.join(meanings[:4])}{more}")
    return nearest.pop()


class _Reader:
    """Finds every way to read some text as a play with one deck."""

    def __init__(self, rules: Rules) -> None:
        self._ranks = _NUMBER_WORDS | (_FRENCH_RANKS if is_french(rules.deck, "spades") else {})
        self._names: dict[str, set[str]] = defaultdict(set)
        for suit in rules.deck.suits:
            others = [
                _zh_hant.PHRASES.get(f"suit.{suit}", suit),
                *_OTHER_NAMES.get(suit, "").split(),
            ]
            self._names[suit] = {_tidy(name) for name in (suit, *others)}

    def readings(self, text: str) -> Iterator[Reading]:
        for body in _with_and_without(_PLAY, text):
            for before, rank, after in self._around_ranks(body):
                if before:
                    yield from self._plays(before, rank, after)
                    continue
                for rest in _with_and_without(_OF, after):
                    for cut in range(1, len(rest) + 1):
                        yield from self._plays(rest[:cut], rank, rest[cut:])

    def suits(self, text: str) -> Iterator[tuple[int, str]]:
        """Find the suits that some text could name, each with its distance."""
        for word in {text.strip(), text.strip(_GAP)} - {""}:
            squeezed = word.replace(" ", "")
            for suit, names in self._names.items():
                for name in names:
                    if name.startswith(word):
                        yield (_EXACT if name == word else _PREFIX), suit
                    elif (bare := name.replace(" ", "")).startswith(squeezed):
                        yield _RESPACED + (bare != squeezed), suit

    def _around_ranks(self, text: str) -> Iterator[tuple[str, int, str]]:
        for found in re.finditer(r"[0-9]+", text):
            yield text[: found.start()].strip(), _number(found[0]), text[found.end() :].strip()
        for word, rank in self._ranks.items():
            for found in re.finditer(word, text):
                yield text[: found.start()].strip(), rank, text[found.end() :].strip()

    def _plays(self, suit_text: str, rank: int, call_text: str) -> Iterator[Reading]:
        for distance, suit in self.suits(suit_text):
            if not call_text.strip(_GAP):
                yield distance + _RESPACED * bool(call_text.strip()), suit, rank, None
            for words in _with_and_without(_CALL, call_text):
                for further, call in self.suits(words):
                    yield distance + further, suit, rank, call


def _with_and_without(filler: re.Pattern[str], text: str) -> Iterator[str]:
    """A word such as "play" may be filler, or the start of a suit's name."""
    yield text
    if found := filler.fullmatch(text.lstrip(_GAP)):
        yield found[1]


def _number(digits: str) -> int:
    return int(digits.lstrip("0")[:9] or 0)  # cut short, a long one is still in no deck


def _check_in_deck(play: Play, rules: Rules) -> None:
    if not index_of(rules).copies_of(play.card):
        raise InvalidData(f"there is no {play.card} in this deck")
    if play.call is not None and play.call not in rules.deck.suits:
        raise InvalidData(f"{quote(play.call)} is not a suit of this deck")
