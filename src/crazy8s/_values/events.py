"""What happens at the table.

Events hold only public facts, so they can be broadcast. The keyword-only `card` and `hand` are
filled in only when you ask for one seat's events.
"""

from __future__ import annotations

from typing import TypeAlias, final

import attrs

from .._base.frozen import ShortRepr
from .cards import Card
from .outcome import Outcome


@final
@attrs.frozen(repr=False)
class Dealt(ShortRepr):
    """Each player was dealt `hand_size` cards.

    If the hands differ, `hand_counts` has each seat's count, and `hand_size` is the largest.
    """

    hand_size: int
    hand_counts: tuple[int, ...] | None = attrs.field(default=None, kw_only=True)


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
class Played(ShortRepr):
    """`player` discarded `card`, with the `call`, `choice` and `more` of their `Play`."""

    player: int
    card: Card
    call: str | None
    choice: int | None = attrs.field(default=None, kw_only=True)
    more: bool = attrs.field(default=False, kw_only=True)


@final
@attrs.frozen(repr=False)
class Drew(ShortRepr):
    """`player` drew one card, which is `card` if these are their own events."""

    player: int
    card: Card | None = attrs.field(default=None, kw_only=True)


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
class TurnBegan(ShortRepr):
    """It is the turn of `player`, who must play `plays_owed` cards or draw `draws_owed`.

    Under `answer_skips` they may be `facing_skip`, and must pass it on or lose the turn.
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


# These come only under options that the boxed game does not have.


@final
@attrs.frozen
class Announced:
    """`player` said "last card", with their play or after it."""

    player: int


@final
@attrs.frozen
class Forgot:
    """`player` did not say "last card", and draws or, under `last_card_catch`, can be caught."""

    player: int


@final
@attrs.frozen
class Caught:
    """`player` caught `target`, who forgot "last card" and now draws for it."""

    player: int
    target: int


@final
@attrs.frozen(repr=False)
class HandsMoved(ShortRepr):
    """Each of `givers` handed all their cards to the seat at the same index in `takers`.

    In a taker's own events, `hand` is the cards that they received.
    """

    givers: tuple[int, ...]
    takers: tuple[int, ...]
    hand: tuple[Card, ...] | None = attrs.field(default=None, kw_only=True)


@final
@attrs.frozen
class Cancelled:
    """A penalty of `count` cards was cancelled."""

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


# These come only from a house rule, or from a host.


@final
@attrs.frozen(repr=False)
class Acted(ShortRepr):
    """`player` made the `Act` with this `name` and `target`, which the house rule `rule` offered.

    In a game saved before release 3.0, `rule` is `None`.
    """

    player: int
    name: str
    target: int | None = None
    rule: str | None = attrs.field(default=None, kw_only=True)


@final
@attrs.frozen(repr=False)
class Reported(ShortRepr):
    """The house rule named `rule` reports `name` about `player`, to explain the next events.

    It changes nothing itself. The rule's documentation says what `target` and `count` mean.
    """

    rule: str
    name: str
    player: int
    target: int | None = attrs.field(default=None, kw_only=True)
    count: int | None = attrs.field(default=None, kw_only=True)


@final
@attrs.frozen
class Discarded:
    """A rule put `player`'s `card` on the pile, with no action. A wild makes the `call`."""

    player: int
    card: Card
    call: str | None


@final
@attrs.frozen(repr=False)
class Gave(ShortRepr):
    """`giver` handed `taker` one card, which is `card` in the events of those two seats."""

    giver: int
    taker: int
    card: Card | None = attrs.field(default=None, kw_only=True)


@final
@attrs.frozen
class Removed:
    """A rule or the host took `player` out of the game, and their hand went under the draw pile."""

    player: int


@final
@attrs.frozen
class Joined:
    """`player` is a new last seat, which now draws its cards."""

    player: int


@final
@attrs.frozen
class Intervened:
    """The host stepped in, and the events after this one show what it did."""


@final
@attrs.frozen
class TimedOut:
    """`player` ran out of time. The events after this one show what it cost them."""

    player: int


# These come only from a `Record` or a `Match`.


@final
@attrs.frozen
class TookBack:
    """Moves were undone, back to the position that had revision `to`. Redraw from a view."""

    to: int


@final
@attrs.frozen
class Edited:
    """The host changed the position with `edit`. Redraw from a view."""


@final
@attrs.frozen(repr=False)
class RoundEnded(ShortRepr):
    """Round number `round` is over. Each seat added its `gains`, and now has its `scores`.

    `winners` are the seats that were scored as its winners, as in `RoundResult`.
    """

    round: int
    gains: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = attrs.field(default=(), kw_only=True)


@final
@attrs.frozen
class RoundBegan:
    """Round number `round` is about to be dealt. Redraw from a view.

    For each seat, `seats` has the seat that its player had in the round before, or `None` for a
    newcomer.
    """

    round: int
    seats: tuple[int | None, ...]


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
    | Acted
    | Reported
    | Discarded
    | Gave
    | Removed
    | Joined
    | Intervened
    | TimedOut
    | TookBack
    | Edited
    | RoundEnded
    | RoundBegan
)
"""Any event."""
