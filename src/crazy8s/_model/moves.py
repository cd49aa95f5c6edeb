"""The four things that a player can do."""

from __future__ import annotations

from typing import TypeAlias, final, get_args

import attrs

from .._support import expect
from .._support.errors import quote
from .._support.values import plain
from .cards import Card


def _card(card: Card) -> Card:
    return expect.instance(TypeError, "Play's card", card, Card)


def _call(call: str | None) -> str | None:
    return None if call is None else plain(expect.instance(TypeError, "Play's call", call, str))


@final
@attrs.frozen
class Play:
    """Discard a card.

    Attributes:
        card: The card to discard.
        call: With a wild card, the suit that the next player must follow.
    """

    card: Card = attrs.field(converter=_card)
    call: str | None = attrs.field(default=None, converter=_call)


@final
@attrs.frozen
class Draw:
    """Take one card from the draw pile, or all the cards that a penalty demands."""


@final
@attrs.frozen
class Pass:
    """End the turn without discarding. It is legal only when `Draw` is not."""


@final
@attrs.frozen
class Resign:
    """Leave the game. It is open to any seated player at any time, and is never listed."""


Move: TypeAlias = Play | Draw | Pass | Resign
"""Any move."""


def not_a_move(value: object) -> TypeError:
    """Make the error for something that was passed as a move and is none."""
    if isinstance(value, type) and value in get_args(Move):
        name = value.__name__
        return TypeError(f"{name} is a class: write {name}({'card' if value is Play else ''})")
    if isinstance(value, Card):
        return TypeError("a Card is not a move: write Play(card)")
    return TypeError(f"a move is a Play, Draw, Pass or Resign, not {quote(value)}")
