"""A line of text for each card, move, event, refusal and outcome."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from .._model.cards import Card
from .._model.events import (
    Buried,
    Dealt,
    Drew,
    Event,
    GameEnded,
    Passed,
    Played,
    Reshuffled,
    Resigned,
    Reversed,
    Skipped,
    TurnBegan,
    TurnedUp,
)
from .._model.moves import Draw, Move, Pass, Play, Resign
from .._model.outcome import Outcome
from .._model.refusals import Refusal
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import Crazy8sError, InvalidPosition, InvalidRules, clip, quote
from .._words.wording import Words, capital
from . import _en, _zh_hant
from ._how_to_play import how_to_play

Language: TypeAlias = Literal["en", "zh-Hant"]
"""English, or Traditional Chinese."""

PHRASES = {"en": _en.PHRASES, "zh-Hant": _zh_hant.PHRASES}


def describe(
    value: Card | Move | Event | Refusal | Outcome | Rules,
    *,
    lang: Language = "en",
    rules: Rules | None = None,
    names: Sequence[str] | None = None,
) -> str:
    """Put a value into plain text: one line, or for `Rules` a short "how to play".

    Args:
        value: What to describe.
        lang: The language.
        rules: The game's rules, whose deck decides whether a 12 of spades is a queen. Without
            them, it is.
        names: A name for each seat. By default seat 0 is "Player 1".
    """
    phrases = _phrases(lang)
    if isinstance(value, Rules):
        return how_to_play(value, Words(value.deck, phrases))
    deck = None if rules is None else expect.instance(InvalidRules, "rules", rules, Rules).deck
    return _line(value, Words(deck, phrases), names)


def describe_suit(suit: str, *, lang: Language = "en") -> str:
    """Name a suit, for a picker of calls. One that the language does not know keeps its name."""
    return Words(None, _phrases(lang)).suit(expect.instance(TypeError, "suit", suit, str))


def _phrases(lang: Language) -> dict[str, str]:
    return PHRASES[expect.one_of(Crazy8sError, "lang", lang, PHRASES)]


def seat_name(seat: int, names: Sequence[str] | None, words: Words) -> str:
    """Name a seat, in text that is safe to print."""
    if names is None:
        return words.say("seat", number=seat + 1)
    names = expect.sequence(InvalidPosition, "names", names, MAX_PLAYERS)
    if not 0 <= seat < len(names):
        raise InvalidPosition(f"names must have one name a seat, and has none for seat {seat}")
    return clip(expect.instance(InvalidPosition, f"names[{seat}]", names[seat], str))


def _line(value: object, words: Words, names: Sequence[str] | None) -> str:
    key = type(value).__name__
    match value:
        case Card():
            return words.card(value)
        case Refusal():
            return words.refusal(value)
        case Outcome(ending=ending, winners=seats) | GameEnded(
            Outcome(ending=ending, winners=seats)
        ):
            winners = words.listing("and", [seat_name(seat, names, words) for seat in seats])
            return words.say(f"ending.{ending}", names=winners)
        case Draw() | Pass() | Resign():
            return words.say(key)
        case Play(card, call):
            return _play(key, card, call, words)
        case Played(seat, card, call):
            return _play(key, card, call, words, name=seat_name(seat, names, words))
        case Dealt(count) | Reshuffled(count):
            return words.say(key, cards=words.count("card", count))
        case Buried(card) | TurnedUp(card):
            return words.say(key, Card=capital(words.the_card(card)))
        case Drew(seat) | Passed(seat) | Resigned(seat) | Skipped(seat):
            return words.say(key, name=seat_name(seat, names, words))
        case Reversed(direction):
            return words.say(f"{key}.{direction}")
        case TurnBegan(seat, plays, draws):
            key += ".draws" if draws else ".plays" if plays > 1 else ""
            owed = words.count("card", draws or plays)
            return words.say(key, name=seat_name(seat, names, words), cards=owed)
    raise TypeError(
        f"describe takes a card, move, event, refusal, outcome or Rules, not {quote(value)}"
    )


def _play(key: str, card: Card, call: str | None, words: Words, name: str = "") -> str:
    if call is None:
        return words.say(key, name=name, card=words.the_card(card))
    return words.say(f"{key}.call", name=name, card=words.the_card(card), suit=words.suit(call))
