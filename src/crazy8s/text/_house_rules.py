"""Wording what house rules add: their acts, reports, notes, choices, refusals and lines."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .._base import arguments
from .._base.errors import InvalidRules, clip, printable, quote
from .._engine.hooks import chooser, owner
from .._engine.legal import out_of_turn, playable
from .._game.state import board_of
from .._game.view import PlayerView, example_state
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule, options_named, settings_of, title
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.events import Acted, Reported
from .._values.moves import Act
from .._values.refusals import Reason, Refusal
from .._wording import refusal_messages
from .._wording.language import counted
from .._wording.words import Words
from ._rule_phrases import (
    Kind,
    class_sources,
    first_phrase,
    kind_named,
    kinds_of,
    locale_of,
    numbered,
    rule_phrase,
    sources,
    with_name,
    worded,
)


def act_name(act: str, owners: Sequence[Kind], words: Words) -> str:
    """Name an act. One that has no phrase keeps its own name."""
    return numbered("act", act, sources(owners, words)) or clip(act)


def owners_of(act: Act | None, words: Words, view: PlayerView | None = None) -> list[Kind]:
    """List the rules that an act may belong to. Only a view can tell which rule offered it."""
    if words.rules is None:
        return kinds_of(words)
    offering = lookup_of(words.rules).offering
    if len(offering) > 1 and act and view and view.player is not None and act in view.legal_moves:
        board, seat = board_of(example_state(view)), view.player
        return [type(owner(board, seat, act, lambda: playable(board, seat)))]
    return [type(rule) for rule in offering]


def word_act(act: Act, words: Words, view: PlayerView | None) -> str:
    """Label an act, as on a button."""
    owners = owners_of(act, words, view)
    name = partial(act_name, act.name, owners)
    if act.card is None and act.target is None:
        return name(words)
    key = "move.act" + (".card" if act.card else "") + ("" if act.target is None else ".target")
    facts = {"act": name, "card": act.card, "name": act.target}
    own = numbered("button", act.name, sources(owners, words), **facts)
    return own or words.say(key, **worded(facts, words))


def word_acted(event: Acted, words: Words) -> str:
    """Say who made an act."""
    owners = owners_of(None, words) if event.rule is None else [kind_named(event.rule, words)]
    key = "event.acted" if event.target is None else "event.acted_on"
    act = partial(act_name, event.name, owners)
    facts = {"name": event.player, "act": act, "target": event.target}
    own = numbered("event.acted", event.name, sources(owners, words), **facts)
    return own or words.say(key, **worded(facts, words))


def word_report(event: Reported, words: Words) -> str:
    """Say what a house rule reported."""
    count, seats = event.count or 0, {"name": event.player, "target": event.target}
    counts = dict.fromkeys(("cards", "turns", "points"), count)
    if line := rule_phrase(event.rule, f"report.{event.name}", words, **counts, **seats):
        return line
    key = "event.reported" if event.count is None else "event.reported.count"
    names = words.seats(seat for seat in seats.values() if seat is not None)
    return words.say(key, report=clip(event.name), names=names, value=counted(count))


def note_phrase(key: str, note: str, value: int | None, words: Words, text: str = "") -> str:
    """Fill in one of a note's phrases, whose value may be a count or a seat. It may be empty."""
    for locale, its_words in sources(kinds_of(words), words):
        if locale.has(key):
            facts = {"value": None if value is None else counted(value), "note": clip(note)}
            readings = dict.fromkeys(("number", "cards", "turns", "name"), value)
            return locale.fill(key, worded({**facts, **readings, "text": text}, its_words))
    return ""


def word_note(note: str, value: int | None, words: Words, *, general: bool = False) -> str:
    """Word a note with its own phrase. With none it is empty, unless `general` is set."""
    removed = ".removed" if value is None else ""
    text = note_phrase(f"note.{note}{removed}", note, value, words)
    return text or (note_phrase(f"event.noted{removed}", note, value, words) if general else "")


def word_refusal(refusal: Refusal, words: Words) -> str:
    """Say why a move is refused, with a hook's message in the player's language."""
    message, family = refusal_messages.word_refusal(refusal, words), "refusal.house_rule"
    if refusal.reason != Reason.HOUSE_RULE:
        return message
    of_class = list(class_sources([kind_named(refusal.rule, words)], words))
    exact = numbered(family, message, of_class, message=message)
    told = exact or first_phrase([family], of_class, message=message) or message
    own = numbered(f"{family}.{refusal.rule}", message, sources([], words), message=told)
    return own or words.say_for(family, refusal.rule, message=told)


def word_choice(card: Card, choice: int, words: Words, view: PlayerView | None) -> str:
    """Label the choice that a house rule offers with a card."""
    rule = words.rules and _rule_that_asks(card, words.rules, view)
    if rule is None:
        return words.say("choice", label=choice)
    label = rule.describe_choice(card, choice, words.locale.base)
    label = clip(arguments.instance(InvalidRules, f"{title(rule)}: describe_choice", label, str))
    own = rule_phrase(rule.name, "choice", words, label=label, number=counted(choice), name=choice)
    return own or words.say("choice", label=label)


def _rule_that_asks(card: Card, rules: Rules, view: PlayerView | None) -> NamedRule | None:
    """Find the rule that offers a card's choices. If several rules do, only a view can tell."""
    choosing = lookup_of(rules).choosing
    if len(choosing) < 2:
        return next(iter(choosing), None)
    if view is None or view.player is None or view.outcome or card not in view.hand:
        return None
    board = board_of(example_state(view))
    on_turn = view.player == view.current_player
    return chooser(board if on_turn else out_of_turn(board, view.player), card)


def word_rule(rule: NamedRule, words: Words) -> str:
    """Give a house rule's line in the "how to play", with a sentence for any option that is on."""
    if not (line := explanation(rule, "rule", words)):
        told = rule.describe(words.locale.base)
        line = printable(arguments.instance(InvalidRules, f"{title(rule)}: describe", told, str))
    if line == rule.name:  # the rule has no description
        return words.say("rules.house_rule.unexplained", name=rule.name)
    for option in options_named(type(rule)):
        is_on = getattr(words.rules, option, None)
        if is_on and (sentence := explanation(rule, f"rule.if.{option}", words)):
            line = words.sentences([line, sentence])
    return line and words.say("rules.house_rule", text=line)


def explanation(rule: NamedRule, key: str, words: Words) -> str:
    """Fill in a phrase that may mention a rule's settings. It is empty if there is none."""
    own, of_class = with_name(key, rule.name), locale_of(type(rule), words.locale, "en")
    used = words.locale.phrases.get(own) or of_class.phrases.get(key, "")
    # The first count that is given chooses the plural form, so those that are used go first.
    names = sorted(settings_of(type(rule)), key=lambda name: f"{{{name}}}" not in used)
    facts = {name: partial(_setting, name, getattr(rule, name)) for name in names}
    try:
        return rule_phrase(rule.name, key, words, **facts)
    except KeyError as error:
        raise InvalidRules(
            f"phrases[{quote(own)}] has the unknown placeholder {{{error.args[0]}}}; "
            f"it may use {', '.join(f'{{{name}}}' for name in worded(facts, words))}"
        ) from None


def _setting(name: str, value: object, words: Words) -> str:
    """Word a setting. One called `rank` is a rank, and one called `cards` counts cards."""
    if isinstance(value, tuple):
        return words.listing("or", [_setting(name, each, words) for each in value])
    if isinstance(value, Card):
        return words.the_card(value)
    if type(value) is not int:
        return printable(str(value))
    if name in ("rank", "ranks"):
        return words.rank(value)
    return words.count("card", value) if name == "cards" else words.number(value)
