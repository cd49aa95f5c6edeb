"""Computer players. Whose move is due is in the database, so a restart or any worker carries on."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Literal

from crazy8s import IllegalMove, bots, view_for

from .store import Store

Level = Literal["easy", "medium", "hard"]
BOTS: dict[str, bots.Bot] = {
    "easy": bots.random_bot,
    "medium": bots.heuristic_bot,
    "hard": bots.SearchBot(),
}


@contextmanager
def computers_playing(store: Store) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_keep_moving, args=[store, stop], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _keep_moving(store: Store, stop: threading.Event) -> None:
    while not stop.wait(0.02):
        for code in store.due():
            try:
                _move(store, code)
            except Exception:  # one game's trouble must not stop the others
                logging.getLogger("uvicorn.error").exception("A computer could not move")


def _move(store: Store, code: str) -> None:
    """Think outside any transaction. If the game moves on meanwhile, the move is stale."""
    state = store.state(code)
    seat = state.current_player
    levels = {n: each.level for n, each in enumerate(store.seats(code))}
    if state.outcome is None and (level := levels.get(seat)):
        move = BOTS[level](view_for(state, seat), Random())
        with suppress(IllegalMove):
            store.move(code, move, seat, state.revision)
