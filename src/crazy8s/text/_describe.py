"""`describe`: the checks of its arguments, and which wording each kind of value gets."""

from __future__ import annotations

from collections.abc import Sequence

from .._base import arguments
from .._base.errors import InvalidPosition, printable, quote
from .._game.value_checks import as_view, check, check_match, check_view, refuse_non_view
from .._game.view import PlayerView
from .._rules.rules import Rules
from .._values.cards import MAX_CARDS, Card
from .._values.events import Event
from .._values.hints import Advice, AdviceReason
from .._values.moves import Move
from .._values.outcome import Outcome
from .._values.refusals import Refusal
from .._wording.phrasebook import BUILT_IN, Phrasebook, words_for
from ..scoring import MatchView, Scoring
from ._house_rules import word_refusal
from ._how_to_play import how_to_play
from ._lines import word_event, word_move, word_outcome, word_reason
from ._prompt import prompt
from ._scores import word_match, word_scoring


def describe(
    value: Card
    | Sequence[Card]
    | Move
    | Event
    | Refusal
    | Outcome
    | PlayerView
    | Advice
    | AdviceReason
    | Rules
    | MatchView
    | Scoring,
    *,
    lang: str | Phrasebook = "en",
    rules: Rules | None = None,
    names: Sequence[str] | None = None,
    view: PlayerView | None = None,
) -> str:
    """Put a value into plain text: one line, or a few for `Rules`, a `Scoring` or a `MatchView`.

    A view's line says what the viewer must do next, and why. A hint's gives its move and reason.
    `Rules` give a "how to play", and a `MatchView` the round's result and the scoreboard.

    Args:
        value: What to describe.
        lang: A tag for English or Traditional Chinese, such as `"zh-TW"`, or a `Phrasebook`.
        rules: The game's rules, which say whether a 12 of spades is a queen, what a choice means
            and how a game was won. Without them, the last two are left out. A view has its own.
        names: A name for each seat. By default seat 0 is "Player 1".
        view: The view that a move or hint is for. It supplies the rules, and says which house
            rule offers a choice, and so labels it.

    Examples:
        >>> from crazy8s import Card, Play, text
        >>> text.describe(Play(Card("red", 8), "blue"))
        'Play red 8 and call blue'
        >>> text.describe([Card("hearts", 12), Card("clubs", 3)])
        'queen of hearts and 3 of clubs'
    """
    if isinstance(value, Rules):
        return how_to_play(value, words_for(lang, value))
    if isinstance(value, PlayerView):
        check_view(value)
        return prompt(value, words_for(lang, value.rules, names))
    if isinstance(value, MatchView):
        check_match(value)
        return word_match(value, words_for(lang, value.view.rules, names))
    refuse_non_view(value)
    if view is not None:
        rules = as_view(view).rules
    words = words_for(lang, rules, names)
    if isinstance(value, Scoring):
        return word_scoring(value, words)
    if isinstance(value, list | tuple):
        cards = arguments.items(InvalidPosition, "value", value, MAX_CARDS)
        if cards and isinstance(cards[0], Move | Event):
            raise TypeError("describe takes one move or event: for a log, use text.narrate")
        named = [words.card(arguments.instance(TypeError, "value: each", c, Card)) for c in cards]
        return words.listing("and", named) if named else words.say("no_cards")
    if isinstance(value, Card):
        return words.card(value)
    if isinstance(value, AdviceReason):
        return word_reason(value, words)
    if isinstance(value, Advice):
        if not isinstance(value.move, Move):
            raise InvalidPosition(f"value.move must be a move, not {quote(value.move)}")
        move = word_move(value.move, words, view)
        reason = arguments.one_of(InvalidPosition, "value.reason", value.reason, AdviceReason)
        return words.say("advice", move=move, reason=word_reason(reason, words))
    if not isinstance(value, Move | Event | Refusal | Outcome):
        raise TypeError(
            "describe takes a card, hand, move, event, refusal, outcome, view, hint, Rules, "
            f"MatchView or Scoring as its value, not {quote(value)}"
        )
    check("value", value, type(value))
    if isinstance(value, Refusal):
        if rules is None and value.message and words.locale is BUILT_IN["en"]:
            return printable(value.message)  # the message was worded with the rules
        return word_refusal(value, words)
    if isinstance(value, Outcome):
        return word_outcome(value, words)
    return word_move(value, words, view) if isinstance(value, Move) else word_event(value, words)


def describe_suit(suit: str, *, lang: str | Phrasebook = "en") -> str:
    """Name a suit, for a picker of calls. One that the language does not know keeps its name.

    Args:
        suit: The suit, as the deck names it.
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
        >>> from crazy8s import text
        >>> text.describe_suit("hearts", lang="zh-TW")
        '紅心'
    """
    return words_for(lang, None).suit(arguments.instance(TypeError, "suit", suit, str))
