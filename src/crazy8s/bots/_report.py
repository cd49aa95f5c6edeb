"""The results of many games."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import final

import attrs

from .._values.outcome import Ending

_Z = 1.959964  # the normal distribution has 95% of its mass within this of the mean


@final
@attrs.frozen(kw_only=True)
class Report:
    """What `simulate` found. A shared win counts for each winner.

    Attributes:
        games: The number of games played.
        wins: Games won by each bot, in the order given.
        seat_wins: Games won from each seat. Seat 0 moves first.
        lengths: Maps a number of moves to how many games were that long, shortest first.
        endings: Maps each `Ending` to how many games ended that way.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> report = bots.simulate(Rules(), [bots.random_bot] * 2, 20, seed=1)
        >>> low, high = report.seat_intervals[0]
        >>> low < report.seat_wins[0] / report.games < high
        True
    """

    games: int
    wins: tuple[int, ...]
    seat_wins: tuple[int, ...]
    lengths: Mapping[int, int]
    endings: Mapping[Ending, int]

    @property
    def win_intervals(self) -> tuple[tuple[float, float], ...]:
        """For each bot, Wilson's 95% interval for its chance of winning a game."""
        return tuple(_wilson(wins, self.games) for wins in self.wins)

    @property
    def seat_intervals(self) -> tuple[tuple[float, float], ...]:
        """For each seat, Wilson's 95% interval for its chance of winning a game."""
        return tuple(_wilson(wins, self.games) for wins in self.seat_wins)

    @property
    def mean_length(self) -> float:
        """The mean number of moves in a game."""
        return sum(length * count for length, count in self.lengths.items()) / self.games


def _wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
