"""Games and their moves, in the database. Any worker can serve any request."""

import hashlib
import secrets
import time
from collections import OrderedDict
from typing import NamedTuple

from crazy8s import Event, GameState, Move, Step, step, wire

from .database import Database
from .problems import Problem

CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that can be taken for another
LARGE = 10_000  # characters in a stored state, which is a deck of about 150 cards
FAIR_MOMENT = 3  # seconds for a person to announce a last card, or to catch one
REMEMBERED = 1000  # states that a process keeps ready
LISTED = 50  # tables that one browser is told of


class Seat(NamedTuple):
    """With both a name and a level, a computer is standing in for a person."""

    name: str | None = None  # a person's
    level: str | None = None  # a computer's
    wins: int = 0  # in the games before this one
    token_hash: bytes | None = None

    @property
    def taken(self) -> bool:
        return bool(self.name or self.level)


class Game(NamedTuple):
    code: str
    state: GameState
    version: int  # grows with every change, to the seats too
    changed_at: float
    round: int
    next_code: str | None

    def check_reached(self, revision: int | None) -> None:
        if revision is not None and revision > (latest := self.state.revision):
            raise Problem(422, "bad_request", f"since must be at most the revision, {latest}")


class Store:
    def __init__(self, path: str, pause: float) -> None:
        self.db = Database(path)
        self._pause = pause
        self._states: OrderedDict[str, GameState] = OrderedDict()

    def game(self, code: str) -> Game:
        query = "SELECT state, version, changed_at, round, next_code FROM games WHERE code = ?"
        for text, *rest in self.db.run(query, code):
            # Reading a state checks all of it, and costs more than the rest of a request.
            if (state := self._states.get(text)) is None:
                self._remember(text, state := wire.loads(text, GameState))
            return Game(code, state, *rest)
        raise Problem(404, "no_such_game", "There is no game with that code")

    def seats(self, code: str) -> list[Seat]:
        """List the seats that are taken, which are always the first ones."""
        query = "SELECT name, level, wins, token_hash FROM seats WHERE code = ? ORDER BY seat"
        return [Seat(*row) for row in self.db.run(query, code)]

    def all_seats(self, game: Game) -> list[Seat]:
        taken = self.seats(game.code)
        return taken + [Seat()] * (game.state.player_count - len(taken))

    def leavers(self, game: Game) -> list[int]:
        return list(game.state.resigned)

    def tables(self, tokens: list[str]) -> list[tuple[Game, int]]:
        """Find the latest game of each table where these tokens sit, and the seat, newest first."""
        rows = self.db.run(
            "SELECT code, seat FROM seats JOIN games USING (code) WHERE next_code IS NULL "
            f"AND token_hash IN ({','.join('?' * len(tokens))}) ORDER BY games.rowid DESC LIMIT ?",
            *(*map(hashed, tokens), LISTED),
        )
        return [(self.game(code), seat) for code, seat in rows]

    def seat_of(self, code: str, token: str) -> int | None:
        query = "SELECT seat FROM seats WHERE code = ? AND token_hash = ?"
        return next((seat for (seat,) in self.db.run(query, code, hashed(token))), None)

    def events(self, game: Game, since: int | None = None) -> list[list[Event]]:
        """List the events of each move after a revision, or of the deal and every move."""
        game.check_reached(since)
        rows = self.db.run(
            "SELECT events FROM events WHERE code = ? AND revision > ? AND revision <= ? "
            "ORDER BY revision",
            *(game.code, -1 if since is None else since, game.state.revision),
        )
        return [wire.loads(text, list[Event]) for (text,) in rows]

    def last_events(self, game: Game, moves: int) -> list[list[Event]]:
        return self.events(game, game.state.revision - moves)

    def move(self, game: Game, move: Move, player: int, revision: int | None) -> Step:
        """Make a move, which is on disk on return. With no revision, it is never stale.

        It is judged outside the transaction, so that a slow game holds up no other, and judged
        again if another move has got in first.
        """
        while True:
            before = game.state
            seen = before.revision if revision is None else revision
            made = step(before, move, player=player, revision=seen)
            state, events = self._written(made)
            with self.db.transaction():
                if self.db.run(
                    "SELECT 1 FROM games WHERE code = ? AND revision = ?", game.code, seen
                ):
                    self._save(game.code, made.state, state, events)
                    return made
            game = self.game(game.code)

    def due(self, large: bool) -> list[str]:
        """List the large games, or the ordinary ones, in which it is time for a computer."""
        query = "SELECT code FROM games WHERE computer_due <= ? AND (length(state) > ?) = ?"
        return [code for (code,) in self.db.run(query, time.time(), LARGE, large)]

    def postpone(self, code: str, until: float | None, version: int | None = None) -> None:
        """Leave a game's computers alone for now, unless it has changed since `version`."""
        update = "UPDATE games SET computer_due = ? WHERE code = ? AND version = ifnull(?, version)"
        self.db.run(update, until, code, version)

    def changed_since(self, version: int) -> dict[str, int]:
        return dict(self.db.run("SELECT code, version FROM games WHERE version > ?", version))

    def latest_version(self) -> int:
        return int(self.db.run("SELECT ifnull(max(version), 0) FROM games")[0][0])

    # These are for use inside a transaction.

    def add(self, opening: Step, round_: int = 1) -> str:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(10))
        insert = "INSERT INTO games (code, revision, state, round) VALUES (?, 0, '', ?)"
        self.db.run(insert, code, round_)
        self._save(code, opening.state, *self._written(opening))
        return code

    def sit(self, code: str, who: Seat) -> int:
        state, seat = self.game(code).state, len(self.seats(code))
        if seat == state.player_count:
            raise Problem(409, "game_full", "Every seat is taken, but you can watch")
        if state.outcome:
            raise Problem(409, "game_over", "The game is over")
        insert = (
            "INSERT INTO seats (code, seat, name, level, wins, token_hash) VALUES (?,?,?,?,?,?)"
        )
        self.db.run(insert, code, seat, *who)
        self.note_change(code, state)
        return seat

    def set_level(self, game: Game, seat: int, level: str | None) -> None:
        if self.seats(game.code)[seat].level != level:  # or asking again would restart the wait
            update = "UPDATE seats SET level = ? WHERE code = ? AND seat = ?"
            self.db.run(update, level, game.code, seat)
            self.note_change(game.code, game.state)

    def note_change(self, code: str, state: GameState) -> None:
        """Mark a game as changed, for those who follow it and for its computers."""
        now = time.time()
        delay = self._computers_delay(state, self.seats(code))
        self.db.run(
            "UPDATE games SET version = (SELECT max(version) + 1 FROM games), changed_at = ?, "
            "computer_due = ? WHERE code = ?",
            *(now, None if delay is None else now + delay, code),
        )

    def _computers_delay(self, state: GameState, seats: list[Seat]) -> float | None:
        computers = [n for n, seat in enumerate(seats) if seat.level]
        if state.outcome or not computers:
            return None
        if state.exposed:  # it is a race to announce or to catch, which a computer would always win
            return max(self._pause, FAIR_MOMENT) if len(computers) < len(seats) else self._pause
        return self._pause if state.current_player in computers else None

    def _save(self, code: str, state: GameState, text: str, events: str) -> None:
        update = "UPDATE games SET revision = ?, state = ? WHERE code = ?"
        self.db.run(update, state.revision, text, code)
        self.db.run("INSERT INTO events VALUES (?, ?, ?)", code, state.revision, events)
        self.note_change(code, state)

    def _written(self, made: Step) -> tuple[str, str]:
        text = wire.dumps(made.state, include_secrets=True)
        self._remember(text, made.state)
        return text, wire.dumps(made.events)

    def _remember(self, text: str, state: GameState) -> None:
        """The key is the stored text itself, so what is remembered is never out of date."""
        if len(text) <= LARGE:
            self._states[text] = state
            if len(self._states) > REMEMBERED:
                self._states.popitem(last=False)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
