"""Wording what house rules add: in a phrasebook's words, else the gallery's, else the rule's."""

from __future__ import annotations

from .._base import arguments
from .._base.errors import InvalidRules, clip, printable
from .._engine.hooks import chooser
from .._engine.legal import out_of_turn
from .._game.state import board_of
from .._game.view import PlayerView, example_state
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule, settings_of, title
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.events import Acted, Reported
from .._values.moves import Act
from .._wording.language import counted
from .._wording.words import Words

# Each act of the gallery, with its rule and, for a run, its length.
GALLERY_ACTS = {"challenge": ("challenge", 1), "give": ("gift", 1)}
GALLERY_ACTS |= {f"run of {length}": ("runs", length) for length in range(2, 101)}


def act_phrase(family: str, act: str, words: Words, /, **facts: object) -> str:
    """Fill in one of an act's phrases, such as "prompt.give". It is empty if there is none."""
    if own := words.own(family, act, **facts):
        return own
    rule, length = GALLERY_ACTS.get(act, ("", 0))
    part = {"event.acted": "acted", "typed.act": "typed"}.get(family, family)
    return words.gallery(rule, part, **facts, cards=words.count("card", length))


def act_name(act: str, words: Words) -> str:
    """Name an act. One that the language does not know keeps its own name."""
    return act_phrase("act", act, words) or clip(act)


def word_act(act: Act, words: Words) -> str:
    """Label an act, as on a button."""
    name = act_name(act.name, words)
    card = "" if act.card is None else words.the_card(act.card)
    target = "" if act.target is None else words.seat(act.target)
    if not (card or target):
        return name
    key = "move.act" + (".card" if act.card else "") + ("" if act.target is None else ".target")
    facts = {"act": name, "card": card, "name": target}
    return act_phrase("button", act.name, words, **facts) or words.say(key, **facts)


def word_acted(event: Acted, words: Words) -> str:
    """Say who made an act."""
    facts = {"name": words.seat(event.player), "act": act_name(event.name, words)}
    facts["target"] = "" if event.target is None else words.seat(event.target)
    key = "event.acted" if event.target is None else "event.acted_on"
    return act_phrase("event.acted", event.name, words, **facts) or words.say(key, **facts)


def word_report(event: Reported, words: Words) -> str:
    """Say what a house rule reported."""
    names = [words.seat(seat) for seat in (event.player, event.target) if seat is not None]
    count = event.count or 0
    facts = {"cards": words.count("card", count), "turns": words.count("turn", count)}
    facts |= {"name": names[0], "target": "".join(names[1:]), **words.terms()}
    if line := (
        words.own(f"report.{event.rule}", event.name, **facts)
        or words.gallery(event.rule, f"report.{event.name}", **facts)
    ):
        return line
    key = "event.reported" if event.count is None else "event.reported.count"
    listed = words.listing("and", names)
    return words.say(key, report=clip(event.name), names=listed, value=counted(count))


def word_note(note: str, value: int | None, words: Words, *, general: bool = False) -> str:
    """Word a note with the phrasebook's phrase. With none it is empty, unless `general` is set."""
    removed = ".removed" if value is None else ""
    facts = {"value": "", "number": ""} if value is None else {"value": counted(value)}
    text = words.say(f"note.{note}{removed}", note=clip(note), **facts)
    return text or (words.say(f"event.noted{removed}", note=clip(note), **facts) if general else "")


def word_choice(card: Card, choice: int, words: Words, view: PlayerView | None) -> str:
    """Label the choice that a house rule offers with a card."""
    rule = words.rules and _rule_that_asks(card, words.rules, view)
    if rule is None:
        return words.say("choice", label=choice)
    label = rule.describe_choice(card, choice, words.locale.base)
    label = clip(arguments.instance(InvalidRules, f"{title(rule)}: describe_choice", label, str))
    return words.say_for("choice", rule.name, label=label)


def _rule_that_asks(card: Card, rules: Rules, view: PlayerView | None) -> NamedRule | None:
    """A play does not say whose choice it makes. With several rules, only the view can tell."""
    choosing = lookup_of(rules).choosing
    if len(choosing) < 2:
        return next(iter(choosing), None)
    if view is None or view.player is None or view.outcome or card not in view.hand:
        return None
    board = board_of(example_state(view))
    on_turn = view.player == view.current_player
    return chooser(board if on_turn else out_of_turn(board, view.player), card)


def word_rule(rule: NamedRule, words: Words) -> str:
    """Give a house rule's line in the "how to play"."""
    phrases = words.locale.phrases
    used = phrases.get(f"rule.{rule.name}") or phrases.get(f"gallery.{rule.name}.rule", "")
    # The first count that is given chooses the plural form, so those that are used go first.
    names = sorted(settings_of(type(rule)), key=lambda name: f"{{{name}}}" not in used)
    facts = words.terms() | {name: _setting(name, getattr(rule, name), words) for name in names}
    try:
        line = words.own("rule", rule.name, **facts) or words.gallery(rule.name, "rule", **facts)
    except KeyError as error:
        raise InvalidRules(
            f"phrases['rule.{rule.name}'] has the unknown placeholder {{{error.args[0]}}}; "
            f"it may use {', '.join(f'{{{name}}}' for name in facts)}"
        ) from None
    if not line:
        told = rule.describe(words.locale.base)
        line = printable(arguments.instance(InvalidRules, f"{title(rule)}: describe", told, str))
    if line == rule.name:  # it has no description
        return words.say("rules.house_rule.unexplained", name=rule.name)
    return line and words.say("rules.house_rule", text=line)


def _setting(name: str, value: object, words: Words) -> str:
    """Word a setting. One called `rank` is a rank, and one called `cards` counts cards."""
    if isinstance(value, tuple):
        return words.listing("or", [_setting(name, each, words) for each in value] or [""])
    if isinstance(value, Card):
        return words.the_card(value)
    if type(value) is not int:
        return printable(str(value))
    if name in ("rank", "ranks"):
        return words.rank(value)
    return words.count("card", value) if name == "cards" else words.number(value)
