"""The one exact way to write each move, which reads back with any deck."""

from __future__ import annotations

import re
from functools import lru_cache

from .._base import arguments
from .._base.errors import InvalidData, printable, quote
from .._rules.lookup import lookup_of
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import MAX_ACT_NAME, MAX_CHOICE, Act, Move, Play, not_a_move
from .._wording.phrasebook import check_rules, words_for
from .._wording.spelling import number
from .._wording.words import Words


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
    words = words_for("en", check_rules(rules))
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
    return _gap(rules.deck.suits).join(parts)


def _format_act(act: Act, rules: Rules, words: Words) -> str:
    name = act.name.replace('"', '""')
    parts = ["act", f'"{name}"']
    if act.card is not None:
        check_in_deck(act.card, rules, words)
        parts.append(f"{act.card}")
    if act.target is not None:
        seat = arguments.integer(InvalidData, "the act's target", act.target, 0, MAX_PLAYERS - 1)
        parts.append(f"player {seat + 1}")
    return _gap(rules.deck.suits).join(parts)


def _gap(suits: tuple[str, ...]) -> str:
    """Choose a space, or a tab if a suit's name has a word of the notation. No suit has a tab."""
    return "\t" if re.search('player|choice|more|announce|"', " ".join(suits)) else " "


@lru_cache(maxsize=32)
def _patterns(suits: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    gap, suit = _gap(suits), "|".join(map(re.escape, suits))
    card = rf"(?P<suit>{suit}) (?P<rank>[0-9]+)"
    player = rf"{gap}player (?P<player>[1-9][0-9]*)"
    act = rf'act{gap}"(?P<name>(?:[^"]|""){{1,{MAX_ACT_NAME}}})"(?:{gap}{card})?(?:{player})?'
    play = (
        rf"{card}(?: (?P<call>{suit}))?(?:{player}|{gap}choice (?P<choice>[0-9]+))?"
        rf"(?P<more>{gap}more)?(?P<announce>{gap}announce)?"
    )
    return re.compile(play), re.compile(act)


def read_formatted(typed: str, rules: Rules) -> Play | Act | None:
    """Read a play or an act exactly as `format_move` writes it, whatever the suits are called."""
    play, act = _patterns(rules.deck.suits)
    if not (found := play.fullmatch(typed) or act.fullmatch(typed)):
        return None
    named = Card(found["suit"], number(found["rank"])) if found["suit"] else None
    seat = number(found["player"]) - 1 if found["player"] else None
    if name := found.groupdict().get("name"):
        name = name.replace('""', '"')
        return Act(name, card=named, target=seat) if printable(name) == name else None
    choice = number(found["choice"]) if found["choice"] else seat
    more, announce = bool(found["more"]), bool(found["announce"])
    return named and Play(named, found["call"], choice=choice, more=more, announce=announce)


def check_in_deck(card: Card, rules: Rules, words: Words) -> None:
    """Raise `InvalidData` for a card that the deck lacks."""
    if not lookup_of(rules).copies_of(card):
        raise InvalidData(words.say("error.no_such_card", card=words.card(card)))
