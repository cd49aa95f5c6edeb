"""Games in SQLite. Each change is one transaction, so several workers can share the file."""

import hashlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from crazy8s import Event, GameState, Move, Rules, Step, deal, step, wire

from .problems import Problem

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    code TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    computer_due REAL,          -- when the computer on turn should move
    state TEXT NOT NULL         -- every hand and the shuffle key: it never leaves the server
);
CREATE INDEX IF NOT EXISTS due ON games (computer_due) WHERE computer_due IS NOT NULL;
CREATE TABLE IF NOT EXISTS seats (
    code TEXT, seat INTEGER, name TEXT, level TEXT, token_hash BLOB, PRIMARY KEY (code, seat)
);
CREATE TABLE IF NOT EXISTS events (
    code TEXT, revision INTEGER, events TEXT NOT NULL, PRIMARY KEY (code, revision)
);
"""
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that can be taken for another


class Seat(NamedTuple):
    name: str | None  # a person's
    level: str | None  # a computer's


class Store:
    def __init__(self, path: str, pause: float) -> None:
        self._path = path
        self._pause = pause
        self._local = threading.local()
        # SQLite makes writers wait by sleeping and retrying. Within one process, a queue is fairer.
        self._queue = threading.Lock()

    def set_up(self) -> None:
        self._db.executescript("PRAGMA journal_mode = WAL;" + SCHEMA)

    def create(self, players: int, rules: Rules) -> str:
        opening = deal(players, rules)  # with no seed, which somebody might guess
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(10))
        with self._transaction():
            self._db.execute("INSERT INTO games VALUES (?, 0, NULL, '')", [code])
            self._save(code, opening)
        return code

    def join(self, code: str, who: Seat) -> tuple[int, str]:
        """Take the next free seat. Return it and its token, of which only a hash is kept."""
        token = secrets.token_urlsafe(32)
        with self._transaction():
            state, seat = self.state(code), len(self.seats(code))
            if seat == state.player_count:
                raise Problem(409, "game_full", "Every seat is taken, but you can watch")
            row = [code, seat, *who, _hash(token)]
            self._db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", row)
            self._schedule(code, state)
        return seat, token

    def move(self, code: str, move: Move, player: int, revision: int) -> Step:
        """Read, check, and store, with nobody else in between. On return the move is on disk."""
        with self._transaction():
            made = step(self.state(code), move, player=player, revision=revision)
            self._save(code, made)
        return made

    def state(self, code: str) -> GameState:
        return wire.loads(self._of_game("state", code), GameState)

    def revision(self, code: str) -> int:
        return int(self._of_game("revision", code))

    def seats(self, code: str) -> list[Seat]:
        rows = self._db.execute(
            "SELECT name, level FROM seats WHERE code = ? ORDER BY seat", [code]
        )
        return [Seat(*row) for row in rows]

    def seat_of(self, code: str, token: str) -> int:
        query = "SELECT seat FROM seats WHERE code = ? AND token_hash = ?"
        row = self._db.execute(query, [code, _hash(token)]).fetchone()
        if row is None:
            self.revision(code)  # an unknown game is not a wrong token
            raise Problem(401, "wrong_token", "That token is for no seat in this game")
        return int(row[0])

    def events(self, code: str, since: int | None, until: int) -> list[Event]:
        """List what happened after one revision (or from the deal), up to another."""
        if since is not None and since > until:
            raise Problem(422, "bad_request", f"since must be at most the revision, {until}")
        rows = self._db.execute(
            "SELECT events FROM events WHERE code = ? AND revision > ? AND revision <= ? "
            "ORDER BY revision",
            [code, -1 if since is None else since, until],
        )
        return [event for (text,) in rows for event in wire.loads(text, list[Event])]

    def due(self) -> list[str]:
        """List the games in which a computer should move now."""
        rows = self._db.execute("SELECT code FROM games WHERE computer_due <= ?", [time.time()])
        return [code for (code,) in rows]

    @property
    def _db(self) -> sqlite3.Connection:
        if not hasattr(self._local, "db"):
            self._local.db = sqlite3.connect(self._path, timeout=30, isolation_level=None)
            self._local.db.execute("PRAGMA synchronous = FULL")
        db: sqlite3.Connection = self._local.db
        return db

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._queue, self._db:  # which commits, or after an error rolls back
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _of_game(self, column: str, code: str) -> str:
        row = self._db.execute(f"SELECT {column} FROM games WHERE code = ?", [code]).fetchone()
        if row is None:
            raise Problem(404, "no_such_game", "There is no game with that code")
        return str(row[0])

    def _save(self, code: str, made: Step) -> None:
        revision, state = made.state.revision, wire.dumps(made.state, include_secrets=True)
        update = "UPDATE games SET revision = ?, state = ? WHERE code = ?"
        self._db.execute(update, [revision, state, code])
        row = [code, revision, wire.dumps(made.events)]
        self._db.execute("INSERT INTO events VALUES (?, ?, ?)", row)
        self._schedule(code, made.state)

    def _schedule(self, code: str, state: GameState) -> None:
        computers = [n for n, seat in enumerate(self.seats(code)) if seat.level]
        on_turn = state.outcome is None and state.current_player in computers
        due = time.time() + self._pause if on_turn else None
        self._db.execute("UPDATE games SET computer_due = ? WHERE code = ?", [due, code])


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
