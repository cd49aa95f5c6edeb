"""The SQLite file: its tables, and transactions that several processes can share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

PRIVATE = 0o600  # a new file's mode: it holds every hand, so only its owner may read it
# A file's user_version says how many of these it has had. Add new ones at the end.
MIGRATIONS = [
    """CREATE TABLE IF NOT EXISTS games (
        code TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        computer_due REAL,  -- when a bot is to move, or the turn timer runs out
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
    "ALTER TABLE games ADD round INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD next_code TEXT",
    "ALTER TABLE seats ADD wins INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX tokens ON seats (token_hash)",
    "ALTER TABLE games ADD turn_seconds INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD deadline REAL",
    "ALTER TABLE seats ADD timed_out INTEGER NOT NULL DEFAULT 0",
    # A move's events as one seat saw them, if that seat saw more than the others.
    """CREATE TABLE seen (
        code TEXT, revision INTEGER, seat INTEGER, events TEXT, PRIMARY KEY (code, revision, seat)
    ) WITHOUT ROWID""",
    "ALTER TABLE games ADD seen_since INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET seen_since = revision",
    "ALTER TABLE seats ADD left INTEGER NOT NULL DEFAULT 0",
    """UPDATE seats SET left = EXISTS (SELECT 1 FROM events WHERE events.code = seats.code
        AND instr(events, '{"type":"resigned","player":' || seat || '}'))""",
    # For the log: a bot took a person's seat or, with no level, the person took it back.
    "CREATE TABLE stand_ins (code TEXT, revision INTEGER, seat INTEGER, level TEXT)",
    "CREATE INDEX stand_ins_by_game ON stand_ins (code)",
    # The last version given out. The highest in `games` would fall when that game is deleted.
    "CREATE TABLE latest AS SELECT ifnull(max(version), 0) AS version FROM games",
    "CREATE INDEX earlier_games ON games (next_code)",
    "ALTER TABLE seats ADD arrival INTEGER NOT NULL DEFAULT 0",
    "UPDATE seats SET arrival = seat + 1",
]


def migrate(path: str) -> None:
    """Create the tables, or bring those of an earlier release up to date, in one transaction."""
    Path(path).touch(PRIVATE)
    with closing(Database(path)) as db:
        db.run("PRAGMA journal_mode = WAL")  # in which readers do not wait for writers
        with db.transaction():
            ((done,),) = db.run("PRAGMA user_version")
            if done > len(MIGRATIONS):
                raise sqlite3.DatabaseError("it was written by a newer server")
            for statement in MIGRATIONS[done:]:
                db.run(statement)
            db.run(f"PRAGMA user_version = {len(MIGRATIONS)}")


def copy(source: str, target: Path) -> None:
    """Make a whole copy in a new file, or leave no file. A server may be using the source."""
    # Without a mode, SQLite would take a missing file for a new, empty database.
    with closing(sqlite3.connect(f"{Path(source).absolute().as_uri()}?mode=rw", uri=True)) as old:
        old.execute("SELECT count(*) FROM games")
        target.touch(PRIVATE, exist_ok=False)
        try:
            with closing(sqlite3.connect(target)) as new:
                old.backup(new)
        except BaseException:
            target.unlink()
            raise


class Database:
    """Keeps a connection for each thread that uses it."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._connections: dict[int, sqlite3.Connection] = {}
        # SQLite makes writers wait by sleeping and retrying. Within one process, a lock is fairer.
        self._writing = threading.Lock()

    def run(self, statement: str, *values: object) -> list[Any]:
        return self._connection().execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Block other writers. Commit to disk at the end, or roll back after an error."""
        with self._writing, self._connection():
            self.run("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()

    def _connection(self) -> sqlite3.Connection:
        if (thread := threading.get_ident()) not in self._connections:
            self._connections[thread] = sqlite3.connect(
                self._path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self.run("PRAGMA synchronous = FULL")
        return self._connections[thread]
