"""Reading one typed move, and the errors for text that cannot be read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, partial

from .._base import arguments
from .._base.errors import InvalidData, InvalidRules, quote
from .._rules.rules import Rules
from .._values.moves import Act, Move, Play
from .._wording.language import counted
from .._wording.words import Words
from ._language import Phrasebook, words_for
from ._notation import as_formatted, check_in_deck
from ._reader import Reader, read

_MAX_TYPED = 200
_MAX_MEANINGS = 4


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

    Examples:
        >>> from crazy8s import Rules, text
        >>> text.parse_move("r8 g", Rules())
        Play(card=Card(suit='red', rank=8), call='green')
    """
    words = words_for(lang, arguments.instance(InvalidRules, "rules", rules, Rules), names)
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
        check_in_deck(move.card, rules, words)
    return move


def check_length(typed: str, words: Words) -> None:
    """Refuse what is no text, or too long to read."""
    if len(arguments.instance(TypeError, "typed", typed, str)) > _MAX_TYPED:
        raise InvalidData(words.say("error.too_long", number=counted(_MAX_TYPED)))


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
