"""Games and their moves, in the database. Any worker can serve any request."""

import hashlib
import secrets
import time
from collections import OrderedDict
from typing import NamedTuple

from crazy8s import Event, GameState, Move, Removed, Step, intervene, step, wire
from gallery import GALLERY

from . import pace
from .database import Database
from .problems import Problem
from .rows import Game, Seat

CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that can be taken for another
LARGE = 10_000  # characters in a stored state, which is a deck of about 150 cards
GRACE = 10  # seconds for a page to find a server that has started again
REMEMBERED = 1000  # states that a process keeps ready
LISTED = 50  # tables that one browser is told of


class Written(NamedTuple):
    """A step as JSON, which is made before the database is locked."""

    state: str
    events: str
    seen: dict[int, str]  # the events of each seat that saw more than the others


class Store:
    def __init__(self, path: str, pause: float) -> None:
        self.db = Database(path)
        self._pause = pause
        self._states: OrderedDict[str, GameState] = OrderedDict()

    def game(self, code: str) -> Game:
        query = f"SELECT {', '.join(Game._fields[1:])} FROM games WHERE code = ?"
        for text, *rest in self.db.run(query, code):
            # Reading a state checks all of it, and costs more than the rest of a request.
            if (state := self._states.get(text)) is None:
                self._remember(text, state := wire.loads(text, GameState, house_rules=GALLERY))
            return Game(code, state, *rest)
        raise Problem(404, "no_such_game", "There is no game with that code")

    def seats(self, code: str) -> list[Seat]:
        """List the seats that are taken, which are always the first ones."""
        query = f"SELECT {', '.join(Seat._fields)} FROM seats WHERE code = ? ORDER BY seat"
        return [Seat(*row) for row in self.db.run(query, code)]

    def all_seats(self, game: Game) -> list[Seat]:
        taken = self.seats(game.code)
        return taken + [Seat()] * (game.state.player_count - len(taken))

    def leavers(self, game: Game) -> list[int]:
        """List those who left by their own wish, and were not put out by a rule."""
        if not game.state.resigned:
            return []
        query = """SELECT events FROM events WHERE code = ? AND instr(events, '"removed"')"""
        told = [
            e for (text,) in self.db.run(query, game.code) for e in wire.loads(text, list[Event])
        ]
        return [seat for seat in game.state.resigned if Removed(seat) not in told]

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

    def events(self, game: Game, since: int | None, seat: int | None = None) -> list[list[Event]]:
        """List the events of each move after a revision, or of the deal and every move.

        With a seat, they name the cards that it saw.
        """
        game.check_reached(since)
        rows = self.db.run(
            "SELECT ifnull(seen.events, told.events) FROM events AS told LEFT JOIN seen "
            "ON (seen.code, seen.revision, seen.seat) = (told.code, told.revision, ?) "
            "WHERE told.code = ? AND told.revision > ? AND told.revision <= ? "
            "ORDER BY told.revision",
            *(seat, game.code, -1 if since is None else since, game.state.revision),
        )
        return [wire.loads(text, list[Event]) for (text,) in rows]

    def last_events(self, game: Game, moves: int, seat: int | None = None) -> list[list[Event]]:
        return self.events(game, game.state.revision - moves, seat)

    def move(self, game: Game, move: Move, player: int, revision: int | None) -> Step:
        """Make a move, which is on disk on return. With no revision, it is never stale.

        It is judged outside the transaction, so that a slow game holds up no other, and judged
        again if another move has got in first.
        """
        while True:
            before = game.state
            seen = before.revision if revision is None else revision
            made = step(before, move, player=player, revision=seen)
            written = self._written(made)
            with self.db.transaction():
                if self.db.run(
                    "SELECT 1 FROM games WHERE code = ? AND revision = ?", game.code, seen
                ):
                    if game.turn_seconds:
                        self._mark(game, player, timed_out=False)
                    restart = made.turn_ended or player == made.state.current_player
                    self._save(game.code, made.state, written, restart_timer=restart)
                    return made
            game = self.game(game.code)

    def time_out(self, game: Game) -> None:
        """Make the idle player draw and lose the turn, unless the game has changed meanwhile."""
        made = intervene(game.state, pace.time_is_up)
        written = self._written(made)
        with self.db.transaction():
            if self.game(game.code).version == game.version:
                self._mark(game, game.state.current_player, timed_out=True)
                self._save(game.code, made.state, written, restart_timer=True)

    def forgive_outage(self) -> None:
        """Let no timer run out before its player has had a chance to reach the server again."""
        update = (
            "UPDATE games SET deadline = max(deadline, ? + min(turn_seconds, ?)) WHERE deadline"
        )
        self.db.run(update, time.time(), GRACE)

    def due(self, large: bool) -> list[str]:
        """List the large games, or the ordinary ones, in which it is time for the server to act."""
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

    def add(self, opening: Step, turn_seconds: int, round_: int = 1) -> str:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(10))
        insert = (
            "INSERT INTO games (code, revision, state, round, turn_seconds) VALUES (?,0,'',?,?)"
        )
        self.db.run(insert, code, round_, turn_seconds)
        self._save(code, opening.state, self._written(opening), restart_timer=True)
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
        self.db.run(insert, code, seat, who.name, who.level, who.wins, who.token_hash)
        self.note_change(code, state)
        return seat

    def set_level(self, game: Game, seat: int, level: str | None) -> None:
        if self.seats(game.code)[seat].level != level:  # or asking again would restart the wait
            update = "UPDATE seats SET level = ? WHERE code = ? AND seat = ?"
            self.db.run(update, level, game.code, seat)
            self.note_change(game.code, game.state)

    def note_change(self, code: str, state: GameState, *, restart_timer: bool = False) -> None:
        """Mark a game as changed for those who follow it, and say when the server is to act."""
        now, seats = time.time(), self.seats(code)
        query = "SELECT turn_seconds, deadline FROM games WHERE code = ?"
        ((seconds, deadline),) = self.db.run(query, code)
        if not (
            seconds and len(seats) == state.player_count and pace.waits_for_a_person(state, seats)
        ):
            deadline = None
        elif restart_timer or deadline is None:
            deadline = now + seconds
        delay = pace.computers_delay(state, seats, self._pause)
        due = min(filter(None, [deadline, None if delay is None else now + delay]), default=None)
        self.db.run(
            "UPDATE games SET version = (SELECT max(version) + 1 FROM games), changed_at = ?, "
            "deadline = ?, computer_due = ? WHERE code = ?",
            *(now, deadline, due, code),
        )

    def _mark(self, game: Game, seat: int, *, timed_out: bool) -> None:
        update = "UPDATE seats SET timed_out = ? WHERE code = ? AND seat = ?"
        self.db.run(update, timed_out, game.code, seat)

    def _save(self, code: str, state: GameState, written: Written, *, restart_timer: bool) -> None:
        revision = state.revision
        update = "UPDATE games SET revision = ?, state = ? WHERE code = ?"
        self.db.run(update, revision, written.state, code)
        self.db.run("INSERT INTO events VALUES (?, ?, ?)", code, revision, written.events)
        for seat, events in written.seen.items():
            self.db.run("INSERT INTO seen VALUES (?, ?, ?, ?)", code, revision, seat, events)
        self.note_change(code, state, restart_timer=restart_timer)

    def _written(self, made: Step) -> Written:
        text = wire.dumps(made.state, include_secrets=True)
        self._remember(text, made.state)
        own = {seat: made.events_for(seat) for seat in range(made.state.player_count)}
        seen = {seat: wire.dumps(events) for seat, events in own.items() if events != made.events}
        return Written(text, wire.dumps(made.events), seen)

    def _remember(self, text: str, state: GameState) -> None:
        """The key is the stored text itself, so what is remembered is never out of date."""
        if len(text) <= LARGE:
            self._states[text] = state
            if len(self._states) > REMEMBERED:
                self._states.popitem(last=False)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
