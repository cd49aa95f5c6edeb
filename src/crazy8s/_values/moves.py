"""What a player can do."""

from __future__ import annotations

from typing import TypeAlias, final, get_args

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._base.frozen import ShortRepr, plain
from .cards import MAX_CARDS, Card

MAX_CHOICE = 99
MAX_ACT_NAME = 64
MAX_ACTS = 16 * MAX_CARDS  # that one rule offers at once: enough for every card and seat
_TO_READ_TEXT = "or read typed text with crazy8s.text.parse_move"


def _card(card: Card) -> Card:
    if isinstance(card, str):
        raise TypeError(
            f"Play's card must be a Card, not {quote(card)}: "
            f'write Play(Card("red", 4)), {_TO_READ_TEXT}'
        )
    return arguments.instance(TypeError, "Play's card", card, Card)


def _call(call: str | None) -> str | None:
    return None if call is None else plain(arguments.instance(TypeError, "Play's call", call, str))


def _choice(choice: int | None) -> int | None:
    if choice is None:
        return None
    return arguments.integer(TypeError, "Play's choice", choice, -arguments.MAX_INTEGER)


def _flag(flag: bool) -> bool:
    return flag is not False and arguments.instance(
        TypeError, "Play's more or announce", flag, bool
    )


@final
@attrs.frozen(repr=False)
class Play(ShortRepr):
    """Discard a card.

    Attributes:
        card: The card to discard.
        call: With a wild card, the suit that the next player must follow.
        choice: What the card asks for, if anything: the seat to swap with, or a house rule's value.
        more: Under `several`, keep the turn for another card of this rank.
        announce: Under `last_card_penalty`, say "last card".
    """

    card: Card = attrs.field(converter=_card)
    call: str | None = attrs.field(default=None, converter=_call)
    choice: int | None = attrs.field(default=None, converter=_choice, kw_only=True)
    more: bool = attrs.field(default=False, converter=_flag, kw_only=True)
    announce: bool = attrs.field(default=False, converter=_flag, kw_only=True)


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
    """Leave the game. It is open to anybody still playing, at any time, and is never listed."""


@final
@attrs.frozen
class Catch:
    """Catch whoever forgot "last card", in or out of turn, so that they draw the penalty."""


@final
@attrs.frozen
class Announce:
    """Say "last card" late, in or out of turn, before anybody catches you."""


def _name(name: str) -> str:
    return arguments.label(InvalidRules, "an act's name", name, MAX_ACT_NAME)


def _act_card(card: Card | None) -> Card | None:
    return None if card is None else arguments.instance(TypeError, "Act's card", card, Card)


def _target(seat: int | None) -> int | None:
    if seat is None:
        return None
    return arguments.integer(TypeError, "Act's target", seat, -arguments.MAX_INTEGER)


@final
@attrs.frozen(repr=False)
class Act(ShortRepr):
    """A move of a house rule's own, which is legal exactly when a rule `offers` it.

    Attributes:
        name: What it is called, in 1 to 64 printable characters.
        card: A card that it is about. Its event never shows it.
        target: A seat that it is about.
    """

    name: str = attrs.field(converter=_name)
    card: Card | None = attrs.field(default=None, converter=_act_card, kw_only=True)
    target: int | None = attrs.field(default=None, converter=_target, kw_only=True)


Move: TypeAlias = Play | Draw | Pass | Resign | Catch | Announce | Act
"""Any move."""


def of_another_rule(act: Act, owner: str) -> Act:
    """Put its owner's name before an act's, which may take that name past the usual limit."""
    renamed = attrs.evolve(act)
    object.__setattr__(renamed, "name", f"{owner}: {act.name}")
    return renamed


def not_a_move(value: object) -> TypeError:
    """Make the error for something that was passed as a move but is not one."""
    if isinstance(value, type) and value in get_args(Move):
        name = value.__name__
        argument = {"Play": "card", "Act": "name"}.get(name, "")
        return TypeError(f"{name} is a class: write {name}({argument})")
    if isinstance(value, Card):
        return TypeError("a Card is not a move: write Play(card)")
    kinds = "a Play, Draw, Pass, Resign, Catch, Announce or Act"
    hint = f": write Draw(), {_TO_READ_TEXT}" if isinstance(value, str) else ""
    return TypeError(f"a move is {kinds}, not {quote(value)}{hint}")
