"""The bots and the turn timer. What is due is in the database, so it survives a restart."""

import logging
import math
import multiprocessing
import signal
import sqlite3
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import chain
from random import Random

from crazy8s import Move, PlayerView, bots, time_out, view_for

from .store import Game, Store

QUICK_BOTS = {"easy": bots.HeuristicBot(mistakes=0.75), "medium": bots.HeuristicBot()}
HARD_BOT = bots.SearchBot(rollouts=200)
MEMORY = 400  # how many moves the hard bot remembers
GRACE = 10  # seconds for a player to reconnect after a restart, before their timer runs out


class BotRunner:
    """Each game that is due gets its own thread, so none waits for another.

    The hard bot thinks in other processes, so that it does not slow requests down.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db
        self._processes = _process_pool()
        self._not_before: dict[str, float] = {}  # for games that are busy, or have failed
        self._stop = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        grace = "UPDATE games SET deadline = max(deadline, ? + min(turn_seconds, ?)) WHERE deadline"
        self._db.run(grace, time.time(), GRACE)
        with closing(self._db), ThreadPoolExecutor(max_workers=200) as threads:
            threads.submit(self._poll, threads)
            try:
                yield
            finally:
                self._stop.set()
                self._processes.shutdown()

    def _poll(self, threads: ThreadPoolExecutor) -> None:
        query = "SELECT code FROM games WHERE computer_due <= ?"
        while not self._stop.wait(0.02):
            now, not_before = time.time(), self._not_before.copy()  # as of before the query
            with suppress(sqlite3.OperationalError):
                for (code,) in self._db.run(query, now):
                    if not_before.get(code, 0) <= now:
                        self._not_before[code] = math.inf
                        threads.submit(self._run_game, code)

    def _run_game(self, code: str) -> None:
        try:
            self._act(self._store.game(code))
            del self._not_before[code]
        except Exception as error:  # one game's trouble must not stop the others
            logging.exception("A bot could not move")
            temporary = isinstance(error, sqlite3.OperationalError | BrokenExecutor)
            self._not_before[code] = time.time() + (1 if temporary else 30)

    def _act(self, game: Game) -> None:
        """Run the timer out, or let one bot move. If the game moves on meanwhile, do nothing."""
        state, store = game.state, self._store
        late = game.deadline and game.deadline <= time.time()
        choice = None if late else self._choose(game)
        with store.editing(game.code) as latest:
            if latest.version != game.version:
                return
            if late:
                roster = game.roster.update(state.current_player, timed_out=True)
                store.save(game._replace(deadline=None), roster, time_out(state))
            elif choice:
                store.move(game, *choice, state.revision)
            else:
                self._db.run("UPDATE games SET computer_due = deadline WHERE code = ?", game.code)

    def _choose(self, game: Game) -> tuple[Move, int] | None:
        """Ask the bots that are out of turn first, in random order. They may decline."""
        state, rng = game.state, Random()
        seats = [seat for seat, player in enumerate(game.roster.seats) if player.level]
        for seat in sorted(seats, key=lambda seat: (seat == state.current_player, rng.random())):
            view, bot = view_for(state, seat), QUICK_BOTS.get(game.roster.seats[seat].level or "")
            if view.legal_moves and (move := bot(view, rng) if bot else self._think(game, view)):
                return move, seat
        return None

    def _think(self, game: Game, view: PlayerView) -> Move | None:
        history = list(chain(*self._store.events(game, view.revision - MEMORY, None).values()))
        try:
            return self._processes.submit(HARD_BOT, view, Random(), history).result()
        except BrokenExecutor:
            self._processes = _process_pool()
            raise


def _process_pool() -> ProcessPoolExecutor:
    spawn = multiprocessing.get_context("spawn")  # a fork would share the database connections
    return ProcessPoolExecutor(mp_context=spawn, initializer=_set_up_process)


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    end_with_parent()


def end_with_parent() -> None:
    """If the server started this process, stop it when the server ends, even by being killed."""

    def wait(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], daemon=True).start()
