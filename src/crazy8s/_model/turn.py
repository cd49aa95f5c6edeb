"""How far a turn has got."""

from __future__ import annotations

from typing import final

import attrs


@final
@attrs.frozen(kw_only=True)
class Turn:
    """What the player on turn owes and has done so far.

    Attributes:
        plays_owed: Discards still to make: 1, 2 after a `"play_two"`, 0 once the game is over.
        draws_owed: The pending penalty.
        cards_played: Discards made this turn.
        cards_drawn: Cards drawn this turn.
        skip_next: The first of two discards was a skip.
        next_plays_two: The first of two discards was a `"play_two"`.
        idle_passes: Passes with nothing to draw, since the last play or resignation.
    """

    plays_owed: int = 1
    draws_owed: int = 0
    cards_played: int = 0
    cards_drawn: int = 0
    skip_next: bool = False
    next_plays_two: bool = False
    idle_passes: int = 0
