"""Who is at a table, as a state machine: each method returns the next roster, or raises.

A table is a series of games. A player without a seat in this game is sitting out, and keeps their
name and their wins. A person is known by their token, and by nothing else. Anybody at the table
may deal the next game, whoever else has gone.
"""

import unicodedata
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from .errors import ApiError


class Player(NamedTuple):
    """A person has a name and a bot has a level. With both, a bot is standing in for a person."""

    name: str | None = None
    level: str | None = None
    token_hash: bytes | None = None
    wins: int = 0  # in earlier games
    timed_out: bool = False  # and has not moved since
    left: bool = False  # resigned or was left out, and has not come back
    arrival: int = 0  # 1 for the first to join the table. It tells bots and namesakes apart.

    @property
    def away(self) -> bool:
        return bool(self.name and (self.level or self.timed_out))


FREE = Player()


class Roster(NamedTuple):
    """A player's number is their seat. Those sitting out are numbered after the last seat."""

    seats: tuple[Player, ...]
    sitting_out: tuple[Player, ...] = ()

    @property
    def everybody(self) -> tuple[Player, ...]:
        return self.seats + self.sitting_out

    def find(self, token_hash: bytes) -> int | None:
        return next((n for n, p in enumerate(self.everybody) if p.token_hash == token_hash), None)

    def update(self, number: int, **changes: Any) -> "Roster":
        players = list(self.everybody)
        players[number] = players[number]._replace(**changes)
        return Roster(tuple(players[: len(self.seats)]), tuple(players[len(self.seats) :]))

    def join(self, player: Player) -> "Roster":
        """Give the first free seat to a newcomer."""
        arrival = 1 + max(each.arrival for each in self.everybody)
        return self.update(self.free_seat(), **player._replace(arrival=arrival)._asdict())

    def free_seat(self) -> int:
        if FREE not in self.seats:
            raise ApiError(409, "game_full", "Every seat is taken, but you can watch")
        return self.seats.index(FREE)

    def come_back(self, number: int, game_over: bool) -> "Roster":
        """A person takes their seat back from a bot, takes a free seat, or waits for one."""
        if number < len(self.seats):
            return self.update(number, level=None, timed_out=False)
        if game_over or FREE not in self.seats:
            return self.update(number, left=False)
        out = list(self.sitting_out)
        player = out.pop(number - len(self.seats))._replace(left=False)
        return Roster(self.seats, tuple(out)).update(self.free_seat(), **player._asdict())

    def score(self, winners: Collection[int]) -> list[int]:
        """Count each player's wins, this game included."""
        return [p.wins + (n in winners and p != FREE) for n, p in enumerate(self.everybody)]

    def present(self, dealer: int, limit: int) -> list[int]:
        """List who has not gone. If that is too many, the dealer and then people come first."""
        players = self.everybody
        here = [n for n, p in enumerate(players) if p != FREE and not (p.left or p.away)]
        wanted = sorted({dealer, *here}, key=lambda n: (n != dealer, not players[n].name, n))
        return sorted(wanted[:limit])

    def next_game(self, keep: Sequence[int], free: int, winners: Collection[int]) -> "Roster":
        """Seat those in `keep`, with free seats after them. The others sit out."""
        players = {
            n: Player(p.name, None if p.name else p.level, p.token_hash, wins, arrival=p.arrival)
            for n, (p, wins) in enumerate(zip(self.everybody, self.score(winners), strict=True))
            if p != FREE
        }
        if len(players.keys() & keep) != len(keep):
            raise ApiError(422, "bad_request", "keep must list seats that were taken, each once")
        out = [p._replace(left=True) for n, p in players.items() if n not in keep]
        return Roster((*(players[n] for n in keep), *[FREE] * free), tuple(out))


def as_read(name: str | None) -> str:
    """Simplify a name, so that two which a reader could mistake for each other are equal."""
    letters = unicodedata.normalize("NFKC", name or "").casefold()
    return "".join(char for char in letters if unicodedata.category(char) != "Cf")
