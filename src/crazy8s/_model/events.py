"""What happens at the table. Events hold public facts only, so all can be broadcast."""

from __future__ import annotations

from typing import TypeAlias, final

import attrs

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
    """A wild `card` was turned to start the discard pile, and went back into the draw pile."""

    card: Card


@final
@attrs.frozen
class TurnedUp:
    """`card` started the discard pile."""

    card: Card


@final
@attrs.frozen
class Played:
    """`player` discarded `card` and, if it is wild, named the suit `call`."""

    player: int
    card: Card
    call: str | None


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
@attrs.frozen
class TurnBegan:
    """It is the turn of `player`, who owes `plays_owed` discards and `draws_owed` draws."""

    player: int
    plays_owed: int
    draws_owed: int


@final
@attrs.frozen
class GameEnded:
    """The game is over, with this `outcome`."""

    outcome: Outcome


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
)
"""Any event."""
