"""The faces and the back of the cards."""

from __future__ import annotations

from collections.abc import Mapping

from .._model.cards import MAX_RANK, Card
from .._rules.rules import LEAFLET, Rules, index_of
from .._support import expect
from .._support.errors import InvalidRules, clip
from .._words.wording import Words
from ._markup import INK, WHITE, Svg, at, box, label, line, picture, turned
from ._shapes import draw_shape
from ._styles import Style, ink_on, styles_for

WIDTH, HEIGHT = 100, 140
BACK = "#3b2f86"

# What an action card does, around the origin. An effect with no mark of its own gets a "!".
MARKS = {
    "skip": line("M-10 0a10 10 0 1 1 20 0a10 10 0 1 1-20 0M-7 7L7-7", INK, 3.5),
    "reverse": line("M-14-5H14M8-10L14-5L8 0M14 5H-14M-8 0L-14 5L-8 10", INK, 3.2),
    "play_two": (
        turned(-12, box(-23, -13, 14, 20, 3, INK))
        + turned(10, box(-13, -11, 18, 24, 5, WHITE), box(-11, -9, 14, 20, 3, INK))
        + line("M17-9V9M11 3L17 9L23 3", INK, 3.2)
    ),
}


def card(card: Card, rules: Rules = LEAFLET, *, styles: Mapping[str, Style] | None = None) -> Svg:
    """Draw a card, 100 by 140, with a mark for what it does under these rules.

    Args:
        card: The card.
        rules: The rules, which say what is wild, what acts, and what the other suits are.
        styles: Suit to how it should look, in place of the usual.
    """
    expect.integer(
        InvalidRules, "rank", expect.instance(TypeError, "card", card, Card).rank, 0, MAX_RANK
    )
    looks, words = _setting(card.suit, rules, styles)
    return picture(WIDTH, HEIGHT, words.card(card), draw_face(card, rules, looks, words))


def back() -> Svg:
    """Draw the back of a card, 100 by 140."""
    return picture(WIDTH, HEIGHT, "a card, face down", draw_back())


def suit(suit: str, rules: Rules = LEAFLET, *, styles: Mapping[str, Style] | None = None) -> Svg:
    """Draw a suit's colour and shape, 60 by 60, to offer or to show a call."""
    looks, _ = _setting(expect.instance(TypeError, "suit", suit, str), rules, styles)
    return picture(60, 60, clip(suit), at(30, 30, draw_suit(looks[suit])))


def _setting(
    suit: str, rules: Rules, styles: Mapping[str, Style] | None
) -> tuple[dict[str, Style], Words]:
    """Find the styles and names to draw with. A suit from another deck is drawn all the same."""
    deck = expect.instance(InvalidRules, "rules", rules, Rules).deck
    if suit in deck.suits:
        return styles_for(deck.suits, styles), Words(deck)
    return styles_for([suit], styles), Words(None)


def draw_suit(style: Style) -> str:
    """Draw a round badge of radius 30 around the origin."""
    disc = box(-30, -30, 60, 60, 30, WHITE) + box(-27, -27, 54, 54, 27, style.color)
    return disc + draw_shape(style.shape, 0, 0, 15, ink_on(style.color))


def draw_face(card: Card, rules: Rules, looks: Mapping[str, Style], words: Words) -> str:
    """Draw a face. Its left edge alone tells rank and suit, for hands that overlap."""
    style = looks[card.suit]
    ink = ink_on(style.color)
    name = words.rank(card)
    rank = name if name.isdigit() else name[0].upper()
    parts = [
        _blank(style.color),
        label(rank, 19, 19, 17, ink),
        draw_shape(style.shape, 19, 36, 6.5, ink),
        label(rank, 55 if len(rank) > 1 else 50, 64, 50, ink),
    ]
    if mark := _mark(card, rules, looks):
        parts += [draw_shape(style.shape, 77, 23, 11, ink), box(12, 96, 76, 32, 16, WHITE)]
        parts.append(at(50, 112, mark))
    else:
        parts.append(draw_shape(style.shape, 50, 110, 17, ink))
    return "".join(parts)


def draw_back() -> str:
    """Draw a back: two rings at a slant, so that it is not taken for an 8."""
    rings = "M0 0a15 15 0 1 1 .01 0M0 30a15 15 0 1 1 .01 0"
    frame = line("M14 14H86V126H14Z", "#6b5fc0", 2)
    return _blank(BACK) + frame + at(50, 70, turned(50, line(rings, "#a99ff0", 6)))


def _blank(colour: str) -> str:
    edge = box(0, 0, WIDTH, HEIGHT, 11, "#c5c9d1") + box(1, 1, WIDTH - 2, HEIGHT - 2, 10, WHITE)
    return edge + box(5, 5, WIDTH - 10, HEIGHT - 10, 7, colour)


def _mark(card: Card, rules: Rules, looks: Mapping[str, Style]) -> str:
    index = index_of(rules)
    copies = index.copies_of(card)
    if not copies:
        return ""
    number = copies.bit_length() - 1
    if copies & index.wilds:  # the suits that it can call, or the first four of them
        shown = list(looks.values())[:4]
        return "".join(
            draw_shape(style.shape, 16 * place - 8 * (len(shown) - 1), 0, 7.2, style.color)
            for place, style in enumerate(shown)
        )
    if effect := index.effect[number]:
        return MARKS.get(effect) or label("!", 0, 0, 24, INK)
    return label(f"+{index.penalty[number]}", 0, 0, 24, INK) if index.penalty[number] else ""
