"""What happens at the table. Events hold public facts only, so all can be broadcast."""

from __future__ import annotations

from typing import TypeAlias, final

import attrs

from .._support.values import Brief
from .cards import Card
from .outcome import Outcome


@final
@attrs.frozen
class Dealt:
    """Each player was dealt `hand_size` cards."""

    hand_size: int


@final
@attrs.frozen
class Buried:
    """A `card` that may not start the discard pile was turned, and went back into the draw pile."""

    card: Card


@final
@attrs.frozen
class TurnedUp:
    """`card` started the discard pile."""

    card: Card


@final
@attrs.frozen(repr=False)
class Played(Brief):
    """`player` discarded `card`, with the `call`, `choice` and `more` of their `Play`."""

    player: int
    card: Card
    call: str | None
    choice: int | None = attrs.field(default=None, kw_only=True)
    more: bool = attrs.field(default=False, kw_only=True)


@final
@attrs.frozen
class Drew:
    """`player` drew one card."""

    player: int


@final
@attrs.frozen
class Reshuffled:
    """The `count` discards under the top card became the draw pile."""

    count: int


@final
@attrs.frozen
class Passed:
    """`player` passed."""

    player: int


@final
@attrs.frozen
class Resigned:
    """`player` left the game, and their hand went under the draw pile."""

    player: int


@final
@attrs.frozen
class Reversed:
    """Play now goes in `direction`: 1 for clockwise, or -1."""

    direction: int


@final
@attrs.frozen
class Skipped:
    """`player` lost their turn."""

    player: int


@final
@attrs.frozen(repr=False)
class TurnBegan(Brief):
    """It is the turn of `player`, who owes `plays_owed` discards and `draws_owed` draws.

    Under `answer_skips` they may be `facing_skip`, and must hand it on or lose the turn.
    """

    player: int
    plays_owed: int
    draws_owed: int
    facing_skip: bool = attrs.field(default=False, kw_only=True)


@final
@attrs.frozen
class GameEnded:
    """The game is over, with this `outcome`."""

    outcome: Outcome


# These come only under options that the leaflet does not have.


@final
@attrs.frozen
class Announced:
    """`player` said "last card", with their play or after it."""

    player: int


@final
@attrs.frozen
class Forgot:
    """`player` did not say "last card", and draws or, under `last_card_catch`, is exposed."""

    player: int


@final
@attrs.frozen
class Caught:
    """`player` caught `target`, who was exposed and now draws for it."""

    player: int
    target: int


@final
@attrs.frozen
class HandsMoved:
    """Each of `givers` handed all their cards to the seat in the same place in `takers`."""

    givers: tuple[int, ...]
    takers: tuple[int, ...]


@final
@attrs.frozen
class Cancelled:
    """The `count` draws that were due are not to be drawn."""

    count: int


@final
@attrs.frozen
class ExtraTurn:
    """`player` has earned another turn, which begins now."""

    player: int


@final
@attrs.frozen
class CountedDown:
    """`player` emptied their hand under `countdown`, and is down to `level`."""

    player: int
    level: int


@final
@attrs.frozen
class WentOut:
    """`player` went out under `play_on`, and takes `place`, counted from 1."""

    player: int
    place: int


@final
@attrs.frozen
class Noted:
    """A house rule set the note `key` to `value`, or with `None` removed it."""

    key: str
    value: int | None


Event: TypeAlias = (
    Dealt
    | Buried
    | TurnedUp
    | Played
    | Drew
    | Reshuffled
    | Passed
    | Resigned
    | Reversed
    | Skipped
    | TurnBegan
    | GameEnded
    | Announced
    | Forgot
    | Caught
    | HandsMoved
    | Cancelled
    | ExtraTurn
    | CountedDown
    | WentOut
    | Noted
)
"""Any event."""
