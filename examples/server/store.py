"""Loading and saving games. Every change is made inside `Store.editing` or a transaction."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from crazy8s import Event, GameState, Move, Resign, Step, step, wire

from . import timing
from .database import Database
from .errors import ApiError
from .roster import FREE, Player, Roster

CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that can be mistaken for another
PLAYER_COLUMNS = ", ".join(Player._fields)


class Game(NamedTuple):
    code: str
    roster: Roster
    state: GameState
    round: int = 1
    turn_seconds: int = 0  # 0 for no timer
    deadline: float | None = None  # when the timer runs out, if it is running
    next_code: str | None = None
    version: int = 0  # rises with every change, to the roster too
    changed_at: float = 0
    seen_since: int = 0  # the revision from which each seat's own events are stored

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.outcome.winners if self.state.outcome else ()


class Store:
    def __init__(self, path: str, pause: float) -> None:
        self.db, self._pause = Database(path), pause

    def game(self, code: str) -> Game:
        query = f"SELECT {', '.join(Game._fields[2:])} FROM games WHERE code = ?"
        for text, *rest in self.db.run(query, code):
            state = _load_state(text)
            query = f"SELECT seat, {PLAYER_COLUMNS} FROM seats WHERE code = ? ORDER BY seat"
            players = {number: Player(*row) for number, *row in self.db.run(query, code)}
            seats = tuple(players.pop(seat, FREE) for seat in range(state.player_count))
            return Game(code, Roster(seats, tuple(players.values())), state, *rest)
        raise ApiError(404, "no_such_game", "There is no game with that code")

    def latest_games(self, token_hashes: list[bytes]) -> list[tuple[str, bytes]]:
        """Find the latest game of each table that knows one of these tokens, newest first."""
        return self.db.run(
            "SELECT code, token_hash FROM seats JOIN games USING (code) WHERE next_code IS NULL "
            f"AND token_hash IN ({','.join('?' * len(token_hashes))}) "
            "ORDER BY games.rowid DESC LIMIT 50",
            *token_hashes,
        )

    def codes_up_to(self, code: str) -> list[str]:
        """List the codes of a table's games, from its first to this one."""
        codes = [code]
        while earlier := self.db.run("SELECT code FROM games WHERE next_code = ?", codes[-1]):
            codes += earlier[0]
        return codes[::-1]

    def events(self, game: Game, since: int | None, seat: int | None) -> dict[int, list[Event]]:
        """Map each revision after `since` to its events, as a seat or a spectator saw them."""
        if since is not None and since > (latest := game.state.revision):
            raise ApiError(422, "bad_request", f"since must be at most the revision, {latest}")
        rows = self.db.run(
            "SELECT public.revision, ifnull(seen.events, public.events) FROM events AS public "
            "LEFT JOIN seen ON (seen.code, seen.revision, seat) = (?1, public.revision, ?2) "
            "WHERE public.code = ?1 AND public.revision > ?3 AND public.revision <= ?4 ORDER BY 1",
            *(game.code, seat, -1 if since is None else since, game.state.revision),
        )
        return {revision: wire.loads(text, list[Event]) for revision, text in rows}

    def stand_ins(self, game: Game) -> list[tuple[int, int, str | None]]:
        query = "SELECT revision, seat, level FROM stand_ins WHERE code = ? ORDER BY rowid"
        return self.db.run(query, game.code)

    @contextmanager
    def editing(self, code: str) -> Iterator[Game]:
        """Load a game that nobody else can change until the block ends."""
        with self.db.transaction():
            yield self.game(code)

    def add(self, opening: Step, roster: Roster, turn_seconds: int, round_: int = 1) -> str:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(10))
        insert = "INSERT INTO games (code, revision, state, round, turn_seconds) VALUES (?,0,0,?,?)"
        self.db.run(insert, code, round_, turn_seconds)
        self.save(Game(code, Roster(()), opening.state, round_, turn_seconds), roster, opening)
        return code

    def save(self, game: Game, roster: Roster, made: Step | None = None) -> None:
        """Store a game with its new roster and its latest step, and schedule the bots and timer."""
        code, state, now = game.code, made.state if made else game.state, time.time()
        if roster != game.roster:
            self._save_roster(game, roster)
        if made:
            key = code, state.revision
            self.db.run("INSERT INTO events VALUES (?,?,?)", *key, wire.dumps(made.events))
            for seat in range(state.player_count):
                if (own := made.events_for(seat)) != made.events:
                    self.db.run("INSERT INTO seen VALUES (?,?,?,?)", *key, seat, wire.dumps(own))

        waiting = FREE not in roster.seats and timing.waits_for_a_person(state, roster)
        seconds = game.turn_seconds if waiting else 0
        deadline = (game.deadline or now + seconds) if seconds else None
        delay = timing.bot_delay(state, roster, self._pause)
        due = deadline if delay is None else min(now + delay, deadline or now + delay)
        self.db.run("UPDATE latest SET version = version + 1")
        self.db.run(
            "UPDATE games SET version = (SELECT version FROM latest), changed_at = ?, "
            "revision = ?, state = ?, deadline = ?, computer_due = ?, next_code = ? WHERE code = ?",
            *(now, state.revision, wire.dumps(state, include_secrets=True)),
            *(deadline, due, game.next_code, code),
        )

    def move(self, game: Game, move: Move, seat: int, revision: int) -> Step:
        """Make a move, or raise `IllegalMove`. A move out of turn does not restart the timer."""
        made = step(game.state, move, player=seat, revision=revision)
        if made.turn_ended or seat == made.state.current_player:
            game = game._replace(deadline=None)
        roster = game.roster.update(seat, timed_out=False, left=isinstance(move, Resign))
        self.save(game, roster, made)
        return made

    def _save_roster(self, game: Game, roster: Roster) -> None:
        self.db.run("DELETE FROM seats WHERE code = ?", game.code)
        insert = f"INSERT INTO seats (code, seat, {PLAYER_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?)"
        for number, player in enumerate(roster.everybody):
            if player != FREE:
                self.db.run(insert, game.code, number, *player)
        for seat, (old, new) in enumerate(zip(game.roster.seats, roster.seats, strict=False)):
            if old.name and old.level != new.level:
                row = game.code, game.state.revision, seat, new.level
                self.db.run("INSERT INTO stand_ins VALUES (?,?,?,?)", *row)


@lru_cache(maxsize=256)
def _load_state(text: str) -> GameState:
    """Loading validates the whole state, which costs more than the rest of a request."""
    return wire.loads(text, GameState)
