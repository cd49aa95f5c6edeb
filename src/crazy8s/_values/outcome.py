"""How a game ended, and how it was scored as a round."""

from __future__ import annotations

from typing import final

import attrs

from .._base.frozen import StrEnum
from .cards import Card


@final
class Ending(StrEnum):
    """The ways in which a game ends. Each member equals, and prints as, its value."""

    WENT_OUT = "went_out"
    """A play emptied a hand, or under `play_on` all but one have gone out or left."""
    LAST_SEATED = "last_seated"
    """All but one player resigned."""
    BLOCKED = "blocked"
    """Every player passed, with no card left to draw."""
    MOVE_LIMIT = "move_limit"
    """`Rules.max_moves` moves were made."""
    STOPPED = "stopped"
    """The host stopped the game, with `Referee.end_game`."""


ON_COUNT = (Ending.BLOCKED, Ending.MOVE_LIMIT, Ending.STOPPED)  # at which the fewest cards win


@final
@attrs.frozen(kw_only=True)
class Outcome:
    """The result of a game.

    Attributes:
        ending: Why the game is over.
        winners: The winning seats, sorted. Several tie for fewest cards, or a house rule says so.
    """

    ending: Ending
    winners: tuple[int, ...]


@final
@attrs.frozen(kw_only=True)
class RoundResult:
    """How a round was scored. It is public, since the round is over.

    Attributes:
        hands: Each seat's cards at the end; for one that left, the cards that it gave up.
        gains: What each seat added to its score.
        winners: The seats that were scored as its winners, sorted. Under `blocked="points"` they
            may differ from the outcome's. A round scored before release 3.0 has `()`, for unknown.
    """

    hands: tuple[tuple[Card, ...], ...]
    gains: tuple[int, ...]
    winners: tuple[int, ...] = ()
