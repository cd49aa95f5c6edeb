"""Computer players and the turn timer. What is due is in the database, so it outlasts a restart."""

import logging
import sqlite3
import time
from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random
from typing import Literal

from crazy8s import IllegalMove, bots, view_for

from .processes import keep_running
from .store import Store

Level = Literal["easy", "medium", "hard"]
HARD = bots.SearchBot(rollouts=200)
BOTS: dict[str, bots.Bot] = {
    "easy": bots.HeuristicBot(mistakes=0.75),
    "medium": bots.heuristic_bot,
    "hard": HARD,
}
MEMORY = 400  # the last moves that a hard computer is told of
RETRY = 30  # seconds until a game in which a computer failed is tried again


def start_computers(path: str, pause: float) -> None:
    """Think in other processes, so that no request waits.

    Games with large decks have a process to themselves, so that no ordinary game waits either.
    """
    job = partial(_keep_moving, path, pause)
    keep_running({"ordinary games": partial(job, False), "large games": partial(job, True)})


def _keep_moving(path: str, pause: float, large: bool) -> None:
    store = Store(path, pause)
    with suppress(sqlite3.OperationalError):
        store.forgive_outage()
    while True:
        try:
            for code in store.due(large):
                _attend(store, code)
        except sqlite3.Error:
            logging.exception("The computers could not use the database")
            time.sleep(1)
        time.sleep(0.02)


def _attend(store: Store, code: str) -> None:
    try:
        _move(store, code)
    except sqlite3.OperationalError:
        raise  # it is not this game's fault, and is tried again soon
    except Exception:  # one game's trouble must not stop the others
        logging.exception("A computer could not move")
        store.postpone(code, time.time() + RETRY)


def _move(store: Store, code: str) -> None:
    """Let one computer move. If the game moves on while it thinks, its move is stale."""
    game, rng = store.game(code), Random()
    state = game.state
    if game.deadline and game.deadline <= time.time():
        store.time_out(game)
        return
    computers = [(n, BOTS[seat.level]) for n, seat in enumerate(store.seats(code)) if seat.level]
    # Those off turn are asked first, in any order: they may cut in, or let it go.
    computers.sort(key=lambda each: (each[0] == state.current_player, rng.random()))
    for seat, bot in computers:
        view = view_for(state, seat)
        if not view.legal_moves:
            continue
        if bot is HARD:
            bot = partial(HARD, history=list(chain(*store.last_events(game, MEMORY))))
        if move := bot(view, rng):
            with suppress(IllegalMove):
                store.move(game, move, seat, state.revision)
            return
    store.postpone(code, game.deadline, game.version)
