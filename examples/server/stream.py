"""Following a game live, as server-sent events."""

import asyncio
import signal
import sqlite3
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Annotated, Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Depends, Header, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from .access import Games, Visiting
from .api import Own, Since, happened, witness
from .store import Store

router = APIRouter(tags=["game"])
Start = tuple[int | None, int | None]  # the last revision seen, and the seat whose events to send
EXAMPLE = {"schema": {"type": "string"}, "example": 'data: {"revision":0,"events":[]}\nid: 0\n\n'}
# FastAPI would describe this route's errors as event streams too.
COMPLAINT = {
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Complaint"}}}
}


class Watch:
    """Wakes the streams of a game that has changed.

    Any process may change a game, so only the database knows. One query serves every stream.
    """

    def __init__(self, store: Store) -> None:
        self.stopping = False
        self._store = store
        self._bells: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def next_change(self, code: str) -> asyncio.Event:
        return self._bells.setdefault(code, asyncio.Event())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # Uvicorn stops once every reply has ended, and tells the application only after that.
        handlers = {}
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(number)):
                    handlers[number] = signal.signal(number, partial(self._stop, handler))
        task = asyncio.create_task(self._keep_looking(self._store.latest_version()))
        try:
            yield
        finally:
            task.cancel()
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _stop(self, handler: Any, *details: object) -> None:
        self.stopping = True
        handler(*details)

    async def _keep_looking(self, version: int) -> None:
        while True:
            await asyncio.sleep(0.03)
            changed = {}
            with suppress(sqlite3.OperationalError):  # such as a lock that is held too long
                changed = await run_in_threadpool(self._store.changed_since, version)
            version = max(changed.values(), default=version)
            for code in list(self._bells if self.stopping else changed):
                if bell := self._bells.pop(code, None):
                    bell.set()


def where_to_start(
    visit: Visiting,
    since: Since = None,
    own: Own = False,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> Start:
    """Refuse a bad request while a status can still be sent."""
    game, start = visit.game(), since if last_event_id is None else last_event_id
    game.check_reached(start)
    seat = witness(visit, game, start, own)
    if game.state.outcome and last_event_id == game.state.revision:
        raise HTTPException(204)  # which tells a browser to stop reconnecting
    return start, seat


@router.get(
    "/games/{code}/stream",
    response_class=EventSourceResponse,
    responses={
        200: {"description": "An event stream", "content": {"text/event-stream": EXAMPLE}},
        204: {"description": "The game is over, and you have had every event"},
        "4XX": COMPLAINT,
        "5XX": COMPLAINT,
    },
)
async def follow(
    code: str, store: Games, start: Annotated[Start, Depends(where_to_start)], request: Request
) -> AsyncIterator[ServerSentEvent]:
    """Follow the game as server-sent events, until it ends.

    Each message has the body that `/events` gives, and its revision as its id. One comes at once,
    and another after moves are made or a seat changes hands. The reply is a 204 once
    `Last-Event-ID` is the final revision.
    """
    watch: Watch = request.state.watch
    (since, seat), version = start, None
    while not watch.stopping:
        change = watch.next_change(code)  # before reading, so that none is missed
        game = await run_in_threadpool(store.game, code)
        if game.version != version:
            news = await run_in_threadpool(happened, store, game, since, seat)
            yield ServerSentEvent(id=str(news.revision), data=news)
            since, version = news.revision, game.version
        if game.state.outcome:
            return
        await change.wait()
