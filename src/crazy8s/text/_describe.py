"""`describe`: the checks of its arguments, and which wording each kind of value gets."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from .._game.view import PlayerView, stand_in
from .._model.advice import Advice, AdviceReason
from .._model.cards import Card
from .._model.events import Event
from .._model.moves import Move
from .._model.outcome import Outcome
from .._model.refusals import Refusal
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import InvalidPosition, printable, quote
from .._words.messages import word_refusal
from ._how_to_play import how_to_play
from ._language import BUILT_IN, Phrasebook, words_for
from ._lines import word_event, word_move, word_outcome, word_reason
from ._prompt import prompt


def describe(
    value: Card | Move | Event | Refusal | Outcome | PlayerView | Advice | AdviceReason | Rules,
    *,
    lang: str | Phrasebook = "en",
    rules: Rules | None = None,
    names: Sequence[str] | None = None,
) -> str:
    """Put a value into plain text: one line, or for `Rules` a short "how to play".

    A view's line says what the viewer is to do now, and why. A hint's gives its move and reason.

    Args:
        value: What to describe.
        lang: A tag for English or Traditional Chinese, such as `"zh-TW"`, or a `Phrasebook`.
        rules: The game's rules, which say whether a 12 of spades is a queen, what a choice means
            and how a game was won. Pass them for any game but the leaflet's. A view has its own.
        names: A name for each seat. By default seat 0 is "Player 1".
    """
    if isinstance(value, Rules):
        return how_to_play(value, words_for(lang, value))
    if isinstance(value, PlayerView):
        stand_in(value)  # which checks a view that was built by hand
        return prompt(value, words_for(lang, value.rules, names))
    words = words_for(lang, rules, names)
    if isinstance(value, Card):
        return words.card(value)
    if isinstance(value, AdviceReason):
        return word_reason(value, words)
    if isinstance(value, Advice):
        if not isinstance(value.move, Move):
            raise InvalidPosition(f"value.move must be a move, not {quote(value.move)}")
        move = word_move(value.move, words)
        reason = expect.one_of(InvalidPosition, "value.reason", value.reason, AdviceReason)
        return words.say("advice", move=move, reason=word_reason(reason, words))
    if not isinstance(value, Move | Event | Refusal | Outcome):
        raise TypeError(
            "describe takes a card, move, event, refusal, outcome, view, hint or Rules as its "
            f"value, not {quote(value)}"
        )
    _check("value", value, type(value))
    if isinstance(value, Refusal):
        if rules is None and value.message and words.tongue is BUILT_IN["en"]:
            return printable(value.message)  # which was worded with the rules
        return word_refusal(value, words)
    if isinstance(value, Outcome):
        return word_outcome(value, words)
    return word_move(value, words) if isinstance(value, Move) else word_event(value, words)


def describe_suit(suit: str, *, lang: str | Phrasebook = "en") -> str:
    """Name a suit, for a picker of calls. One that the language does not know keeps its name."""
    return words_for(lang, None).suit(expect.instance(TypeError, "suit", suit, str))


_hints_of = cache(get_type_hints)


def _check(name: str, value: Any, hint: Any) -> None:
    """Check a value by its annotations, since an event built by hand has had no check."""
    kind, *others = get_args(hint) or [hint]
    if get_origin(hint) is tuple:
        for item in expect.sequence(InvalidPosition, name, value, MAX_PLAYERS):
            _check(f"{name}: each", item, kind)
    elif value is None and type(None) in others:
        pass
    elif kind is int:
        signed = name.endswith((".direction", ".rank", ".choice", ".value"))
        expect.integer(InvalidPosition, name, value, -expect.MAX_INTEGER if signed else 0)
    elif issubclass(kind, Enum):
        expect.one_of(InvalidPosition, name, value, kind)
    elif expect.instance(InvalidPosition, name, value, kind) and attrs.has(kind):
        for field, field_hint in _hints_of(kind).items():
            _check(f"{name}.{field}", getattr(value, field), field_hint)
