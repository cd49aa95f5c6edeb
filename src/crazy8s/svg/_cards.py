"""The faces and the back of the cards."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._game.view import PlayerView
from .._rules.lookup import lookup_of
from .._rules.rules import LEAFLET, Rules
from .._values.cards import MAX_RANK, Card
from .._wording.phrasebook import Phrasebook, check_rules, words_for
from .._wording.words import Words
from ._glyphs import write
from ._marks import effect_mark, jester, penalty_mark, wild_mark
from ._markup import WHITE, Svg, at, box, disc, line, picture, turned
from ._shapes import draw_shape
from ._styles import Style, checked_colour, ink_on, styles_for

WIDTH, HEIGHT = 100, 140
BACK = "#3b2f86"

_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


def card(
    card: Card,
    rules: Rules | PlayerView = LEAFLET,
    *,
    styles: Mapping[str, Style] | None = None,
    wild: bool | None = None,
    lang: str | Phrasebook = "en",
) -> Svg:
    """Draw a card, 100 by 140, with a mark for what it does under these rules.

    Args:
        card: The card.
        rules: The rules, which say what is wild, what acts, and what the other suits are. Under
            `countdown` each player has their own wilds: pass a view to have its player's marked.
        styles: Suit to how it should look, in place of the usual.
        wild: Whether to mark it as wild, whatever the rules say.
        lang: The language of its title, as for `text.describe`.

    Raises:
        InvalidRules: If neither the rules' deck nor `styles` has the card's suit.

    Examples:
        >>> from crazy8s import Card, presets, svg
        >>> "<title>queen of spades</title>" in svg.card(Card("spades", 12), presets.classic())
        True
    """
    arguments.integer(
        InvalidRules, "rank", arguments.instance(TypeError, "card", card, Card).rank, 0, MAX_RANK
    )
    if wild is not None:
        arguments.instance(TypeError, "wild", wild, bool)
    if isinstance(rules, PlayerView):
        if wild is None and rules.levels and rules.player is not None:
            wild = 0 < card.rank == rules.levels[rules.player]
        rules = rules.rules
    looks, words = _styles_and_words(card.suit, rules, styles, lang)
    face = draw_face(card, rules, looks, words, wild)
    return picture(WIDTH, HEIGHT, words, words.card(card), face)


def back(*, color: str = BACK, lang: str | Phrasebook = "en") -> Svg:
    """Draw the back of a card, 100 by 140.

    Args:
        color: Its colour, as `#rgb` or `#rrggbb`.
        lang: The language of its title, as for `text.describe`.

    Examples:
        >>> from crazy8s import svg
        >>> 'fill="#cc0033"' in svg.back(color="#c03")
        True
    """
    words, drawn = words_for(lang, None), draw_back(checked_colour("color", color))
    return picture(WIDTH, HEIGHT, words, words.say("picture.back"), drawn)


def suit(
    suit: str,
    rules: Rules = LEAFLET,
    *,
    styles: Mapping[str, Style] | None = None,
    lang: str | Phrasebook = "en",
) -> Svg:
    """Draw a suit's colour and shape, 60 by 60, to offer or to show a call.

    Args:
        suit: The suit, as the deck names it.
        rules: The rules, whose other suits it must differ from.
        styles: Suit to how it should look, in place of the usual.
        lang: The language of its title, as for `text.describe`.

    Raises:
        InvalidRules: If neither the rules' deck nor `styles` has the suit.

    Examples:
        >>> from crazy8s import svg
        >>> "<title>綠色</title>" in svg.suit("green", lang="zh-TW")
        True
    """
    looks, words = _styles_and_words(
        arguments.instance(TypeError, "suit", suit, str), rules, styles, lang
    )
    return picture(60, 60, words, words.suit(suit), at(30, 30, draw_suit(looks[suit])))


def _styles_and_words(
    suit: str, rules: Rules, styles: Mapping[str, Style] | None, lang: str | Phrasebook
) -> tuple[dict[str, Style], Words]:
    """Find the styles and names to draw with. A suit from another deck needs a style."""
    deck = check_rules(rules).deck
    if suit in deck.suits:
        return styles_for(deck.suits, styles), words_for(lang, rules)
    looks = styles_for([suit], styles)
    if suit not in (styles or ()):
        raise InvalidRules(
            f"the deck has no suit {quote(suit)}: pass the rules whose deck has it, "
            "or give it a style in styles"
        )
    return looks, words_for(lang, None)


def draw_suit(style: Style) -> str:
    """Draw a round badge of radius 30 around the origin."""
    badge = disc(0, 0, 30, WHITE) + disc(0, 0, 27, style.color)
    return badge + draw_shape(style.shape, 0, 0, 15, ink_on(style.color))


def draw_face(
    card: Card, rules: Rules, looks: Mapping[str, Style], words: Words, wild: bool | None
) -> str:
    """Draw a face. Its left edge alone tells rank and suit, for hands that overlap."""
    style, in_deck = looks[card.suit], lookup_of(rules).copies_of(card)
    ink = ink_on(style.color)
    if wild is None:
        wild = bool(in_deck) and card.rank in rules.wild_ranks and not rules.countdown
    action = _action_mark(card, rules) if in_deck else ""

    parts = [_blank(style.color), _rank(card, words, ink)]
    parts.append(draw_shape(style.shape, 19, 36, 6.5, ink))
    if not (wild or action):
        return "".join([*parts, draw_shape(style.shape, 50, 110, 17, ink)])
    calls = callable_styles(rules, looks)
    parts += [box(12, 96, 76, 32, 16, WHITE), at(50, 112, action or wild_mark(calls))]
    if wild and action:
        corner = wild_mark(calls, square=True)
        parts.append(at(75, 25, box(-20, -20, 40, 40, 9, WHITE), corner, scale=0.78))
    else:
        parts.append(draw_shape(style.shape, 77, 23, 11, ink))
    return "".join(parts)


def callable_styles(rules: Rules, looks: Mapping[str, Style]) -> list[Style]:
    """Give the looks of the suits that a wild may call. A card of another deck has only its own."""
    return [looks[suit] for suit in lookup_of(rules).calls if suit in looks] or [*looks.values()]


def _rank(card: Card, words: Words, ink: str) -> str:
    """Draw a rank twice: small in the corner, and large in the middle."""
    if words.is_joker(card):
        return at(19, 19, jester(ink), scale=0.34) + at(50, 68, jester(ink))
    signs = (words.is_french(card.suit) and _LETTERS.get(card.rank)) or str(card.rank)
    middle = 55 if len(signs) > 1 else 50
    return write(signs, 19, 19, 13, ink) + write(signs, middle, 65, 37, ink)


def _action_mark(card: Card, rules: Rules) -> str:
    effect, penalty = rules.effect_of(card), rules.penalty_of(card)
    return effect_mark(effect) if effect else penalty_mark(penalty) if penalty else ""


def draw_back(colour: str) -> str:
    """Draw a back: two rings at a slant, so that it is not taken for an 8."""
    ink = ink_on(colour)
    frame = at(0, 0, line("M14 14H86V126H14Z", ink, 2), opacity=0.28)
    rings = "M0 0a15 15 0 0 1 0-30a15 15 0 0 1 0 30a15 15 0 0 0 0 30a15 15 0 0 0 0-30"
    return _blank(colour) + frame + at(50, 70, turned(50, line(rings, ink, 6)), opacity=0.62)


@lru_cache(maxsize=64)
def _blank(colour: str) -> str:
    edge = box(0, 0, WIDTH, HEIGHT, 11, "#c5c9d1") + box(1, 1, WIDTH - 2, HEIGHT - 2, 10, WHITE)
    return edge + box(5, 5, WIDTH - 10, HEIGHT - 10, 7, colour)
