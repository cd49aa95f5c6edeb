"""How far a turn has got."""

from __future__ import annotations

from typing import final

import attrs

from .._base.frozen import ShortRepr

MAX_MISSED_TURNS = 1024  # of all seats together


@final
@attrs.frozen(kw_only=True, repr=False)
class Turn(ShortRepr):
    """What the current player still has to do, what they have done, and what waits for others.

    Attributes:
        plays_owed: Cards still to play: 1, 2 after a `"play_two"`, or 0 if there are none.
        draws_owed: The penalty that this player must draw or answer.
        cards_played: Cards played this turn.
        cards_drawn: Cards drawn this turn.
        skip_next: The next player will be skipped.
        next_plays_two: The next player will have to play two cards.
        idle_passes: Passes with nothing to draw, since a hand last changed.
        draws_due: The penalty that waits for the next player.
        extra_skips: How many more players will be skipped after the first, under `several`.
        play_again: This player has earned another turn.
        more: The player said `more`, and must play a card of the top card's rank.
        facing_skip: The player must pass a skip on, or lose the turn.
        aimed_at: The seat that a house rule has aimed `draws_due` at.
        aimed_by: The seat whose aimed penalty gave this player the turn. Play goes on after it.
        act_owed_to: The name of the house rule whose act this player must make first.
        turns_to_miss: The seats that are still to miss a turn, once for each turn, sorted.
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
    aimed_at: int | None = None
    aimed_by: int | None = None
    act_owed_to: str | None = None
    turns_to_miss: tuple[int, ...] = ()


NEW_TURN = Turn()
NO_TURN = Turn(plays_owed=0)  # of a finished game
