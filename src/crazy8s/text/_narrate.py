"""A log of events, as a person at the table would tell it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import attrs

from .._base import arguments
from .._base.errors import quote
from .._game.value_checks import check
from .._rules.rules import Rules
from .._values.events import (
    Announced,
    Discarded,
    Drew,
    Event,
    GameEnded,
    Noted,
    Passed,
    Played,
    Reshuffled,
    Skipped,
    TurnBegan,
)
from .._wording.phrasebook import Phrasebook, words_for
from .._wording.words import Words
from ._lines import word_discards, word_draws, word_event, word_note

E = TypeVar("E")

_MAX_EVENTS = 10_000_000


def narrate(
    events: Iterable[Event],
    *,
    rules: Rules | None = None,
    names: Sequence[str] | None = None,
    lang: str | Phrasebook = "en",
) -> tuple[str, ...]:
    """Tell what happened, in the lines that a person at the table would use.

    Cards played together make one line. So do cards drawn in a row, which are named if the events
    name them. Whose turn it is goes unsaid, and so does a house rule's note, unless a phrase
    `note.<key>` words it.

    Args:
        events: The events of a step, a game or any stretch of one, public or one seat's.
        rules: The game's rules. Pass them for any game but the leaflet's.
        names: A name for each seat. By default seat 0 is "Player 1".
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
        >>> from crazy8s import Drew, TurnBegan, text
        >>> text.narrate([Drew(1), Drew(1), TurnBegan(0, 1, 0)], names=["Ada", "Ben"])
        ('Ben drew 2 cards',)
    """
    words, told = words_for(lang, rules, names), []
    for place, event in enumerate(arguments.sequence(TypeError, "events", events, _MAX_EVENTS)):
        if not isinstance(event, Event):
            raise TypeError(f"events[{place}] must be an event, not {quote(event)}")
        check(f"events[{place}]", event, type(event))
        if not isinstance(event, Noted) or word_note(event.key, event.value, words):
            told.append(event)
    return tuple(line for run in _runs(told) for line in _tell(run, words))


def _runs(events: Iterable[Event]) -> list[list[Event]]:
    """Gather the events that are told in one breath."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and _goes_on(runs[-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _goes_on(run: list[Event], event: Event) -> bool:
    match run[0], event:
        case (Drew(a), Drew(b)) | (Passed(a), Skipped(b)) | (Played(a), Announced(b)):
            return a == b
        case Discarded(a), Discarded(b):
            return a == b
        case Played(a), Played(b):
            return a == b and next(each for each in run[::-1] if isinstance(each, Played)).more
        case (Drew(), Reshuffled()) | (Played(), GameEnded()):
            return True
    return False


def _only(kind: type[E], run: list[Event]) -> list[E]:
    return [event for event in run if isinstance(event, kind)]


def _tell(run: list[Event], words: Words) -> Iterator[str]:
    match run:
        case [TurnBegan()]:
            pass
        case [Drew(), *_]:
            yield from (word_event(each, words) for each in _only(Reshuffled, run))
            yield word_draws(_only(Drew, run), words)
        case [Discarded(), *_]:
            yield word_discards(_only(Discarded, run), words)
        case [Played(), *_]:
            *played, last = _only(Played, run)
            ended = _only(GameEnded, run)
            # A swap has a line of its own, and nobody follows the last call of a game.
            choice = None if words.swaps(last.card) else last.choice
            last = attrs.evolve(last, call=None if ended else last.call, choice=choice)
            line = word_discards([*played, last], words)
            yield words.say("play.announce", text=line) if _only(Announced, run) else line
            yield from (word_event(each, words) for each in ended)
        case _:
            yield word_event(run[-1], words)
