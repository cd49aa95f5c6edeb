"""How a game ended."""

from __future__ import annotations

from typing import final

import attrs

from .._base.frozen import StrEnum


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
