"""Writing a move as text, and reading one back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, partial

from .._model.cards import Card
from .._model.moves import MAX_ACT_NAME, MAX_CHOICE, Act, Move, Play, not_a_move
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidData, InvalidRules, printable, quote
from .._words.wording import Words, counted
from ._language import Phrasebook, words_for
from ._reader import Reader, read
from ._spelling import number

_MAX_TYPED = 200
_MAX_MEANINGS = 4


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

    Example:
        >>> from crazy8s import Card, Play, Rules, text
        >>> text.format_move(Play(Card("red", 8), "green"), Rules())
        'red 8 green'
    """
    words = words_for("en", expect.instance(InvalidRules, "rules", rules, Rules))
    if not isinstance(move, Move):
        raise not_a_move(move)
    if isinstance(move, Act):
        return _format_act(move, rules, words)
    if not isinstance(move, Play):
        return type(move).__name__.lower()
    _check_in_deck(move.card, rules, words)
    if move.call is not None and move.call not in rules.deck.suits:
        raise InvalidData(f"{quote(move.call)} is not a suit of this deck")
    parts = [f"{move.card}" if move.call is None else f"{move.card} {move.call}"]
    if move.choice is not None:
        choice = expect.integer(InvalidData, "the move's choice", move.choice, 0, MAX_CHOICE)
        parts.append(f"player {choice + 1}" if words.swaps(move.card) else f"choice {choice}")
    return _gap(rules).join(parts + ["more"] * move.more + ["announce"] * move.announce)


def _format_act(act: Act, rules: Rules, words: Words) -> str:
    name = act.name.replace('"', '""')
    parts = ["act", f'"{name}"']
    if act.card is not None:
        _check_in_deck(act.card, rules, words)
        parts.append(f"{act.card}")
    if act.target is not None:
        seat = expect.integer(InvalidData, "the act's target", act.target, 0, MAX_PLAYERS - 1)
        parts.append(f"player {seat + 1}")
    return _gap(rules).join(parts)


def parse_move(
    typed: str, rules: Rules, *, lang: str | Phrasebook = "en", names: Sequence[str] | None = None
) -> Move:
    """Read a typed move, such as `red 3`, `R3`, `r8 g`, `紅3`, `Queen of Hearts` or `draw`.

    Case, accents, width and spacing do not matter, and the start of a suit's name will do. Whether
    the move is legal is for `why_illegal` to say. With a view at hand, `parse_moves` reads more.

    Args:
        typed: What the player typed.
        rules: The game's rules.
        lang: The language of the errors. Its words are read, as English and Chinese always are.
        names: A name for each seat, so that a swap can be typed as `red 7 Ben`.

    Raises:
        InvalidData: If the text is no move with this deck, could be two, or has more than 200
            characters.

    Example:
        >>> from crazy8s import Rules, text
        >>> text.parse_move("r8 g", Rules())
        Play(card=Card(suit='red', rank=8), call='green')
    """
    words = words_for(lang, expect.instance(InvalidRules, "rules", rules, Rules), names)
    check_length(typed, words)
    formatted = as_formatted(typed, rules)
    moves = [formatted] if formatted else read(cache(partial(Reader, rules, words)), typed).moves
    if not moves:
        raise unreadable(typed, rules, words)
    move, *others = moves
    if others:
        raise could_be(
            typed, [meaning(each, words) for each in moves if isinstance(each, Play)], words
        )
    if isinstance(move, Play | Act) and move.card:
        _check_in_deck(move.card, rules, words)
    return move


def check_length(typed: str, words: Words) -> None:
    """Refuse what is no text, or too long to read."""
    if len(expect.instance(TypeError, "typed", typed, str)) > _MAX_TYPED:
        raise InvalidData(words.say("error.too_long", number=counted(_MAX_TYPED)))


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
        target=number(found["player"]) - 1 if found["player"] else None,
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
    chosen = found["choice"] or found["player"]
    return Play(
        Card(found["suit"], number(found["rank"])),
        found["call"],
        choice=number(chosen) - bool(found["player"]) if chosen else None,
        more=bool(found["more"]),
        announce=bool(found["announce"]),
    )


def unreadable(typed: str, rules: Rules, words: Words) -> InvalidData:
    """Make the error for text that is no move."""
    example = words.card(rules.deck.cards[0])
    return InvalidData(words.say("error.not_a_move", typed=quote(typed), card=example))


def meaning(play: Play, words: Words) -> str:
    """Name a play by its card and call."""
    card = words.card(play.card)
    if play.call is None:
        return card
    return words.say("error.ambiguous.call", card=card, suit=words.suit(play.call))


def could_be(typed: str, meanings: Iterable[str], words: Words) -> InvalidData:
    """Make the error for text that has several meanings."""
    few = sorted(meanings)
    if few[_MAX_MEANINGS:]:
        few[_MAX_MEANINGS:] = [words.say("error.ambiguous.others")]
    listed = words.listing("or", few)
    return InvalidData(words.say("error.ambiguous", typed=quote(typed), meanings=listed))


def _check_in_deck(card: Card, rules: Rules, words: Words) -> None:
    if not index_of(rules).copies_of(card):
        raise InvalidData(words.say("error.no_such_card", card=words.card(card)))
