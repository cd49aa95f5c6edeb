"""The one exact way to write each move, which reads back with any deck."""

from __future__ import annotations

import re

from .._base import arguments
from .._base.errors import InvalidData, InvalidRules, printable, quote
from .._rules.lookup import lookup_of
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import MAX_ACT_NAME, MAX_CHOICE, Act, Move, Play, not_a_move
from .._wording.spelling import number
from .._wording.words import Words
from ._language import words_for


def format_move(move: Move, rules: Rules) -> str:
    """Write a move as `red 3`, `red 8 green` or `draw`, which `parse_move` always reads back.

    After a play's card and call come `player 2` (seat 1) for a swap or `choice 5`, then `more`
    and `announce`. An act has its name in quotes: `act "give" red 3 player 2`.

    Args:
        move: The move.
        rules: The game's rules.

    Raises:
        InvalidData: If the move's card or call is not in the deck, its choice not 0 to 99, or
            its target no seat.

    Examples:
        >>> from crazy8s import Card, Play, Rules, text
        >>> text.format_move(Play(Card("red", 8), "green"), Rules())
        'red 8 green'
    """
    words = words_for("en", arguments.instance(InvalidRules, "rules", rules, Rules))
    if not isinstance(move, Move):
        raise not_a_move(move)
    if isinstance(move, Act):
        return _format_act(move, rules, words)
    if not isinstance(move, Play):
        return type(move).__name__.lower()
    check_in_deck(move.card, rules, words)
    if move.call is not None and move.call not in rules.deck.suits:
        raise InvalidData(f"{quote(move.call)} is not a suit of this deck")
    parts = [f"{move.card}" if move.call is None else f"{move.card} {move.call}"]
    if move.choice is not None:
        choice = arguments.integer(InvalidData, "the move's choice", move.choice, 0, MAX_CHOICE)
        parts.append(f"player {choice + 1}" if words.swaps(move.card) else f"choice {choice}")
    if move.more:
        parts.append("more")
    if move.announce:
        parts.append("announce")
    return _gap(rules).join(parts)


def _format_act(act: Act, rules: Rules, words: Words) -> str:
    name = act.name.replace('"', '""')
    parts = ["act", f'"{name}"']
    if act.card is not None:
        check_in_deck(act.card, rules, words)
        parts.append(f"{act.card}")
    if act.target is not None:
        seat = arguments.integer(InvalidData, "the act's target", act.target, 0, MAX_PLAYERS - 1)
        parts.append(f"player {seat + 1}")
    return _gap(rules).join(parts)


def _gap(rules: Rules) -> str:
    """What follows a card and its call must not pass for part of a suit, and no suit has a tab."""
    suits = " ".join(rules.deck.suits)
    return "\t" if re.search('player|choice|more|announce|"', suits) else " "


def as_formatted(typed: str, rules: Rules) -> Move | None:
    """Read a play or an act exactly as `format_move` writes it."""
    return _formatted_play(typed, rules) or _formatted_act(typed, rules)


def _formatted_act(typed: str, rules: Rules) -> Act | None:
    gap, suits = _gap(rules), "|".join(map(re.escape, rules.deck.suits))
    found = re.fullmatch(
        rf'act{gap}"(?P<name>(?:[^"]|""){{1,{MAX_ACT_NAME}}})"'
        rf"(?:{gap}(?P<suit>{suits}) (?P<rank>[0-9]+))?(?:{gap}player (?P<player>[1-9][0-9]*))?",
        typed,
    )
    if not found or printable(found["name"]) != found["name"]:
        return None
    return Act(
        found["name"].replace('""', '"'),
        card=Card(found["suit"], number(found["rank"])) if found["suit"] else None,
        target=_seat(found) if found["player"] else None,
    )


def _formatted_play(typed: str, rules: Rules) -> Play | None:
    # No suit has a word of digits alone, so the first such word is the rank.
    gap, suits = _gap(rules), rules.deck.suits
    found = re.fullmatch(
        rf"(?P<suit>.+?) (?P<rank>[0-9]+)(?: (?P<call>.+?))??"
        rf"(?:{gap}(?:choice (?P<choice>[0-9]+)|player (?P<player>[1-9][0-9]*)))?"
        rf"(?P<more>{gap}more)?(?P<announce>{gap}announce)?",
        typed,
    )
    if not (found and found["suit"] in suits and found["call"] in (None, *suits)):
        return None
    choice = number(found["choice"]) if found["choice"] else None
    return Play(
        Card(found["suit"], number(found["rank"])),
        found["call"],
        choice=_seat(found) if found["player"] else choice,
        more=bool(found["more"]),
        announce=bool(found["announce"]),
    )


def _seat(found: re.Match[str]) -> int:
    return number(found["player"]) - 1


def check_in_deck(card: Card, rules: Rules, words: Words) -> None:
    """Refuse a card that the deck lacks."""
    if not lookup_of(rules).copies_of(card):
        raise InvalidData(words.say("error.no_such_card", card=words.card(card)))
