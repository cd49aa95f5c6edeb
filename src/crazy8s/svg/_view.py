"""A whole table, as one player sees it."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from .. import text
from .._engine.phase import phase_of
from .._game.scene import Scene
from .._game.value_checks import check_view_or_scene
from .._game.view import PlayerView
from .._rules.lookup import lookup_of
from .._values.moves import Play
from .._values.turn import Turn
from .._wording.phrasebook import Phrasebook, words_for
from .._wording.words import Words
from ._cards import BACK, HEIGHT, WIDTH, callable_styles, draw_back, draw_face, draw_suit
from ._glyphs import write
from ._marks import effect_mark, penalty_mark, wild_mark
from ._markup import INK, WHITE, Svg, at, box, disc, label, line, picture, solid
from ._shapes import draw_shape
from ._styles import Style, checked_colour, styles_for

_GOLD, _RED, _FELT, _RIM = "#ffd45e", "#d6332f", "#1d5c50", "#123e36"
_TABLE_WIDTH, _TABLE_HEIGHT = 840, 390
_CARDS_IN_A_ROW, _HAND_SCALE, _ROW_HEIGHT = 10, 0.72, 118
_NAME_WIDTH = 14.5  # in narrow letters

# Sixteen places, clockwise from the middle of the near side, as columns and rows of a 5 by 5 grid.
_PLACES = [(2, 4), (1, 4), *((0, row) for row in (4, 3, 2, 1))]
_PLACES += [*((column, 0) for column in range(4)), *((4, row) for row in range(5)), (3, 4)]


def table(
    view: PlayerView | Scene,
    *,
    names: Sequence[str] | None = None,
    styles: Mapping[str, Style] | None = None,
    back_color: str = BACK,
    lang: str | Phrasebook = "en",
) -> Svg:
    """Draw the seats, the piles, the direction of play, any penalty or skip, and the viewer's hand.

    The current player is lit, and playable cards are raised. A seat shows its cards or the place
    that it took, its level under `countdown`, and a red "!" while it can be caught. Only the
    names need a font. For a screen reader, its description is what `text.table` gives.

    Args:
        view: The game as one seat, or a spectator, sees it. A `Scene` has no playable cards,
            penalty or winner to show.
        names: A name for each seat. By default seat 0 is "Player 1".
        styles: Suit to how it should look, in place of the usual.
        back_color: The colour of the cards' backs, as `#rgb` or `#rrggbb`.
        lang: The language of its title, description and unnamed seats, as for `text.describe`.

    Examples:
        >>> from crazy8s import new_game, svg, view_for
        >>> picture = svg.table(view_for(new_game(2, seed=1), 0), names=["Ada", "Ben"])
        >>> "Ada: 8 cards; Ben: 8 cards" in picture
        True
    """
    check_view_or_scene(view)
    back = checked_colour("back_color", back_color)
    words, looks = words_for(lang, view.rules, names), styles_for(view.rules.deck.suits, styles)
    rows = -(-len(view.hand) // _CARDS_IN_A_ROW)
    height = _TABLE_HEIGHT + rows * _ROW_HEIGHT + (14 if rows else 0)
    title = words.say("picture.table", card=words.the_card(view.discard_pile[-1]))
    if isinstance(view, PlayerView) and view.outcome:
        title = text.describe(view, names=names, lang=lang)
    seats = range(len(view.hand_counts))
    return picture(
        _TABLE_WIDTH,
        height,
        words,
        title,
        box(0, 0, _TABLE_WIDTH, height, 24, _RIM),
        box(90, 45, _TABLE_WIDTH - 180, _TABLE_HEIGHT - 90, 70, _FELT),
        *(_seat(view, seat, words.seat(seat), looks, back) for seat in seats),
        at(_TABLE_WIDTH / 2, _TABLE_HEIGHT / 2, *_middle(view, looks, words, back)),
        *_hand(view, looks, words),
        description=text.table(view, names=names, lang=lang),
    )


def _seat(
    view: PlayerView | Scene, seat: int, name: str, looks: Mapping[str, Style], back: str
) -> str:
    from_viewer = (seat - (view.player or 0)) % len(view.hand_counts)
    column, row = _PLACES[round(from_viewer * len(_PLACES) / len(view.hand_counts))]
    outcome = view.outcome if isinstance(view, PlayerView) else None
    won = outcome is not None and seat in outcome.winners
    lit = won if outcome else seat == view.current_player
    parts = [
        box(0, 0, 152, 58, 14, _GOLD if lit else "#eef2f0"),
        label(_shortened(name), 76, 17, 16, INK),
    ]
    if seat in view.resigned:
        parts.append(line("M69 34L83 48M83 34L69 48", INK, 3))
    elif seat in view.finished:
        ribbon = solid("M67 28H85L80 37H72Z", _RED)
        place = view.finished.index(seat) + 1
        parts += [ribbon, disc(76, 44, 11.5, INK), write(place, 76, 44, 11.5, _GOLD)]
    else:
        left = 38 if view.levels else 54
        parts.append(box(left, 31, 14, 20, 3, back))
        parts.append(write(view.hand_counts[seat], left + 20, 41, 14, INK, left=True))
        if view.levels:
            wild = at(
                113, 41, wild_mark(callable_styles(view.rules, looks), square=True), scale=0.5
            )
            parts += [box(101, 29, 46, 24, 9, WHITE), wild]
            parts.append(write(view.levels[seat], 133, 41, 13, INK))
    if lit:
        pointer = line("M17 34L25 41L17 48", INK, 4)
        parts.append(draw_shape("crown", 21, 40, 10, INK) if won else pointer)
    if isinstance(view, PlayerView) and seat in view.exposed:
        parts += [disc(147, 3, 14, WHITE), disc(147, 3, 12, _RED), write("!", 147, 3, 15, WHITE)]
    return at(16 + 164 * column, 16 + 75 * row, *parts, opacity=0.5 if seat in view.resigned else 1)


def _shortened(name: str) -> str:
    used = 0.0
    for place, letter in enumerate(name):
        if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
            continue  # accents and joiners take no room
        wide = unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%"
        used += 1.75 if wide else 1.3 if letter.isupper() else 1
        if used > _NAME_WIDTH:
            return name[: place - 1] + "…"
    return name


def _middle(
    view: PlayerView | Scene, looks: Mapping[str, Style], words: Words, back: str
) -> Iterator[str]:
    """Draw the piles around the origin."""
    yield at(-WIDTH - 10, -HEIGHT / 2, draw_back(back), opacity=1 if view.draw_pile_count else 0.25)
    yield box(-88, 56, 56, 28, 14, WHITE) + write(view.draw_pile_count, -60, 70, 14, INK)
    # Under countdown, only a called suit shows that the top card was wild for whoever played it.
    wild = view.called_suit is not None if view.levels else None
    yield at(10, -HEIGHT / 2, draw_face(view.discard_pile[-1], view.rules, looks, words, wild))
    if view.called_suit is not None:
        yield at(160, -36, draw_suit(looks[view.called_suit]))
    turn = view.turn if isinstance(view, PlayerView) else Turn()
    if owed := _owed(turn):
        yield at(164, 28, box(-42, -20, 84, 40, 20, WHITE), owed)
    if turn.draws_due:  # the next player will owe these, so they are in outline and point onward
        due = write(f"+{turn.draws_due}", -9, 0, 15, WHITE)
        edge = line("M-25-16H25a16 16 0 0 1 0 32H-25a16 16 0 0 1 0-32Z", WHITE, 2)
        yield at(164, 73, edge, due, line("M21-6L26 0L21 6M28-6L33 0L28 6", WHITE, 2.5))
    arrow = line("M17 20A26 26 0 1 1 25-7M13-13L25-7L31-19", "#9fd3c3", 6)
    yield at(-168, 0, f'<g transform="scale({1 if view.direction > 0 else -1} 1)">{arrow}</g>')


def _owed(turn: Turn) -> str:
    """Draw the penalty, skip or Play Two that the current player must deal with."""
    match phase_of(turn):
        case "faces_skip":
            return effect_mark("skip")
        case "owes_draws":
            return penalty_mark(turn.draws_owed)
        case "owes_two":
            return effect_mark("play_two")
    return ""


def _hand(view: PlayerView | Scene, looks: Mapping[str, Style], words: Words) -> Iterator[str]:
    moves = view.legal_moves if isinstance(view, PlayerView) else ()
    playable = {move.card for move in moves if isinstance(move, Play)}
    lookup = lookup_of(view.rules)
    wilds = lookup.wilds_of(view.levels, view.player or 0)
    for place, card in enumerate(view.hand):
        row, column = divmod(place, _CARDS_IN_A_ROW)
        in_row = min(_CARDS_IN_A_ROW, len(view.hand) - row * _CARDS_IN_A_ROW)
        x = (_TABLE_WIDTH - 80 * in_row) / 2 + 80 * column + 4
        y = _TABLE_HEIGHT + row * _ROW_HEIGHT + (0 if card in playable else 10)
        glow = box(-5, -5, WIDTH + 10, HEIGHT + 10, 15, _GOLD) if card in playable else ""
        wild = bool(lookup.copies_of(card) & wilds)
        yield at(x, y, glow, draw_face(card, view.rules, looks, words, wild), scale=_HAND_SCALE)
