"""Following a game live, as server-sent events."""

import asyncio
import signal
import sqlite3
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Header, Request
from fastapi.responses import Response, StreamingResponse

from .api import Own, Since, events_since
from .database import Database
from .store import Game
from .visits import Visit, Visiting, reads

router = APIRouter(tags=["game"])
EXAMPLE = {"schema": {"type": "string"}, "example": 'data: {"revision":0,"events":[]}\nid: 0\n\n'}
UNBUFFERED = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}  # the second is for nginx


class Watcher:
    """Wakes the streams of a game that has changed, in any process. One query serves them all."""

    def __init__(self) -> None:
        self.stopping = False
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def next_change(self, code: str) -> asyncio.Event:
        return self._changes.setdefault(code, asyncio.Event())

    async def run(self, db: Database) -> None:
        # Uvicorn waits for every reply to end before it stops, so the streams need the signal too.
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(ValueError):  # raised outside the main thread, as under a test client
                signal.signal(number, partial(self._stop, signal.getsignal(number)))
        ((version,),) = db.run("SELECT version FROM latest")
        changes = reads(
            lambda: db.run("SELECT code, version FROM games WHERE version > ?", version)
        )
        while True:
            await asyncio.sleep(0.03)
            with suppress(sqlite3.OperationalError):
                changed = dict(await changes())
                version = max(changed.values(), default=version)
                for code in list(self._changes if self.stopping else changed):
                    self._changes.pop(code, asyncio.Event()).set()

    def _stop(self, uvicorns_handler: Any, *details: object) -> None:
        self.stopping = True
        uvicorns_handler(*details)


@router.get(
    "/games/{code}/stream",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": EXAMPLE}}, 204: {}},
)
async def follow(
    visit: Visiting,
    request: Request,
    since: Since = None,
    own: Own = False,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> Response:
    """Follow the game as server-sent events, until it ends.

    Each message has the body that `/events` gives, and its revision as its id. One comes at once,
    and another after each change. The reply is a 204 once `Last-Event-ID` is the final revision.
    """
    watcher: Watcher = request.state.watcher
    since = since if last_event_id is None else last_event_id
    change = watcher.next_change(visit.code)  # before reading, so that none is missed
    game, message = await _read(visit=visit, since=since, own=own)
    if game.state.outcome and last_event_id == game.state.revision:
        return Response(status_code=204)  # which tells a browser to stop reconnecting

    async def messages(game: Game, message: str, change: asyncio.Event) -> AsyncIterator[str]:
        yield message
        while not game.state.outcome and not watcher.stopping:
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(change.wait(), 15)
            seen, change = game, watcher.next_change(visit.code)
            game, message = await _read(visit=visit, since=seen.state.revision, own=own)
            yield message if game.version != seen.version else ": keep-alive\n\n"

    return StreamingResponse(messages(game, message, change), 200, UNBUFFERED, "text/event-stream")


@reads
def _read(visit: Visit, since: int | None, own: bool) -> tuple[Game, str]:
    game = visit.game()
    events = events_since(visit, game, since, own)
    return game, f"data: {events.model_dump_json()}\nid: {events.revision}\n\n"
