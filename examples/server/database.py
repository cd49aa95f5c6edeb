"""The SQLite file: its tables, and transactions that several processes can share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

# A file's user_version counts the steps that it has had. Add new ones at the end.
STEPS = [
    """CREATE TABLE IF NOT EXISTS games (
        code TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        computer_due REAL,  -- when the computers should next have their say
        state TEXT NOT NULL -- every hand and the shuffle key: it never leaves the server
    )""",
    "CREATE INDEX IF NOT EXISTS due ON games (computer_due) WHERE computer_due IS NOT NULL",
    """CREATE TABLE IF NOT EXISTS seats (
        code TEXT, seat INTEGER, name TEXT, level TEXT, token_hash BLOB, PRIMARY KEY (code, seat)
    )""",
    """CREATE TABLE IF NOT EXISTS events (
        code TEXT, revision INTEGER, events TEXT NOT NULL, PRIMARY KEY (code, revision)
    )""",
    # Each change to any game takes the next version, so one query finds all that is new.
    "ALTER TABLE games ADD version INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX news ON games (version)",
    "ALTER TABLE games ADD changed_at REAL NOT NULL DEFAULT 0",
    "UPDATE games SET changed_at = strftime('%s')",
    # For playing again.
    "ALTER TABLE games ADD round INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD next_code TEXT",
    "ALTER TABLE seats ADD wins INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX tokens ON seats (token_hash)",
    # For the turn timer. computer_due is never later than the deadline.
    "ALTER TABLE games ADD turn_seconds INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD deadline REAL",
    "ALTER TABLE seats ADD timed_out INTEGER NOT NULL DEFAULT 0",
    # A move's events as one seat saw them, where that was more than the others did.
    """CREATE TABLE seen (
        code TEXT, revision INTEGER, seat INTEGER, events TEXT, PRIMARY KEY (code, revision, seat)
    ) WITHOUT ROWID""",
    "ALTER TABLE games ADD seen_since INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET seen_since = revision",
]


def set_up(path: str) -> None:
    """Create the tables, or bring those of an earlier release up to date."""
    with closing(_connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN IMMEDIATE")
        (done,) = db.execute("PRAGMA user_version").fetchone()
        if done > len(STEPS):
            raise sqlite3.DatabaseError("it was written by a newer server")
        for statement in STEPS[done:]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(STEPS)}")


class Database:
    """A connection for each thread."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._local = threading.local()
        # SQLite makes writers wait by sleeping and retrying. Within one process, a queue is fairer.
        self._queue = threading.Lock()

    def run(self, statement: str, *values: object) -> list[Any]:
        return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Let nobody else write until this is on disk, or after an error is undone."""
        with self._queue, self._connection:
            self.run("BEGIN IMMEDIATE")
            yield

    @property
    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "db"):
            self._local.db = _connect(self._path)
        db: sqlite3.Connection = self._local.db
        return db


def _connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=30, isolation_level=None)
    db.execute("PRAGMA synchronous = FULL")
    return db
