"""How far a turn has got."""

from __future__ import annotations

from typing import final

import attrs

from .._base.frozen import ShortRepr


@final
@attrs.frozen(kw_only=True, repr=False)
class Turn(ShortRepr):
    """What the player on turn owes and has done so far.

    Attributes:
        plays_owed: Discards still to make: 1, 2 after a `"play_two"`, 0 once the game is over.
        draws_owed: The penalty that this player faces.
        cards_played: Discards made this turn.
        cards_drawn: Cards drawn this turn.
        skip_next: A skip is noted for the end of the turn.
        next_plays_two: A `"play_two"` is noted for the end of the turn.
        idle_passes: Passes with nothing to draw, since the last play or resignation.
        draws_due: The penalty that the next player will face.
        extra_skips: The skips noted besides the first, under `several`.
        play_again: This player has earned another turn.
        more: The player said `more`, and owes a card of the top card's rank.
        facing_skip: The player must hand a skip on, or lose the turn.
    """

    plays_owed: int = 1
    draws_owed: int = 0
    cards_played: int = 0
    cards_drawn: int = 0
    skip_next: bool = False
    next_plays_two: bool = False
    idle_passes: int = 0
    draws_due: int = 0
    extra_skips: int = 0
    play_again: bool = False
    more: bool = False
    facing_skip: bool = False


NEW_TURN = Turn()
NO_TURN = Turn(plays_owed=0)  # of a finished game
