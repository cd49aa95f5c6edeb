"""Writing a move as text, and reading one back."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._model.cards import Card
from .._model.moves import MAX_CHOICE, Move, Play, not_a_move
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidData, InvalidRules, quote
from .._words.wording import Words, counted
from ._language import Phrasebook, words_for
from ._reader import Reader, number

_MAX_TYPED = 200
_MAX_MEANINGS = 4


def format_move(move: Move, rules: Rules) -> str:
    """Write a move as `red 3`, `red 8 green` or `draw`, which `parse_move` always reads back.

    After a play's card and call come `player 2` (seat 1) for a swap or `choice 5`, then `more`
    and `announce`.

    Raises:
        InvalidData: If the move's card or call is not in the deck, or its choice not 0 to 99.
    """
    words = words_for("en", expect.instance(InvalidRules, "rules", rules, Rules))
    if not isinstance(move, Move):
        raise not_a_move(move)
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


def parse_move(
    typed: str, rules: Rules, *, lang: str | Phrasebook = "en", names: Sequence[str] | None = None
) -> Move:
    """Read a typed move, such as `red 3`, `R3`, `r8 g`, `紅3`, `Queen of Hearts` or `draw`.

    Case, width and spacing do not matter, and the start of a suit's name will do. Whether the
    move is legal is for `why_illegal` to say.

    Args:
        typed: What the player typed.
        rules: The game's rules.
        lang: The language of the errors. Its words are read, as English and Chinese always are.
        names: A name for each seat, so that a swap can be typed as `red 7 Ben`.

    Raises:
        InvalidData: If the text is no move with this deck, could be two, or has more than 200
            characters.
    """
    words = words_for(lang, expect.instance(InvalidRules, "rules", rules, Rules), names)
    if len(expect.instance(TypeError, "typed", typed, str)) > _MAX_TYPED:
        raise InvalidData(words.say("error.too_long", number=counted(_MAX_TYPED)))
    formatted = _as_formatted(typed, rules)
    move, *others = [formatted] if formatted else _as_typed(typed, rules, words)
    if others:
        raise InvalidData(_could_be(typed, [move, *others], words))
    if isinstance(move, Play):
        _check_in_deck(move.card, rules, words)
    return move


def _gap(rules: Rules) -> str:
    """What follows a card and its call must not pass for part of a suit, and no suit has a tab."""
    return "\t" if re.search("player|choice|more|announce", " ".join(rules.deck.suits)) else " "


def _as_formatted(typed: str, rules: Rules) -> Move | None:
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


def _as_typed(typed: str, rules: Rules, words: Words) -> Sequence[Move]:
    if moves := Reader(rules, words).moves(typed):
        return moves
    example = words.card(rules.deck.cards[0])
    raise InvalidData(words.say("error.not_a_move", typed=quote(typed), card=example))


def _could_be(typed: str, moves: Sequence[Move], words: Words) -> str:
    def meaning(play: Play) -> str:
        card = words.card(play.card)
        if play.call is None:
            return card
        return words.say("error.ambiguous.call", card=card, suit=words.suit(play.call))

    meanings = sorted(meaning(move) for move in moves if isinstance(move, Play))
    if meanings[_MAX_MEANINGS:]:
        meanings[_MAX_MEANINGS:] = [words.say("error.ambiguous.others")]
    return words.say("error.ambiguous", typed=quote(typed), meanings=words.listing("or", meanings))


def _check_in_deck(card: Card, rules: Rules, words: Words) -> None:
    if not index_of(rules).copies_of(card):
        raise InvalidData(words.say("error.no_such_card", card=words.card(card)))
