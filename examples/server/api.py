"""The routes that any client needs."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from crazy8s import GameEnded, Rules, view_for, why_illegal

from . import bodies
from .problems import Problem
from .store import Seat, Store

router = APIRouter(tags=["game"])


async def the_store(request: Request) -> Store:
    store: Store = request.state.store
    return store


Games = Annotated[Store, Depends(the_store)]
Token = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
Since = Annotated[int | None, Query(ge=0, description="The last revision seen; none for the deal.")]


def the_viewer(code: str, token: Token, request: Request, store: Games) -> int | None:
    """The seat comes from the token, and never from anything else that the client says."""
    if token is None and "authorization" not in request.headers:
        return None
    return store.seat_of(code, token.credentials if token else "")


Viewer = Annotated[int | None, Depends(the_viewer)]


@router.post("/games", status_code=201)
def create_game(body: bodies.NewGame, store: Games) -> bodies.Created:
    """Deal a game. Whoever has its code may take a free seat, or watch."""
    rules = body.preset.rules() if body.preset else body.rules or Rules()
    return bodies.Created(code=store.create(body.players, rules))


@router.post("/games/{code}/seats", status_code=201)
def join(code: str, body: bodies.Person, store: Games) -> bodies.Joined:
    """Take the next free seat."""
    seat, token = store.join(code, Seat(body.name, None))
    return bodies.Joined(seat=seat, token=token)


@router.post("/games/{code}/computers", status_code=201)
def add_computer(code: str, body: bodies.Computer, store: Games) -> bodies.Seated:
    """Give the next free seat to a computer player."""
    seat, _ = store.join(code, Seat(None, body.level))
    return bodies.Seated(seat=seat)


@router.get("/games/{code}/view")
def get_view(code: str, viewer: Viewer, store: Games) -> bodies.View:
    """Get your view of the game; with no token, a spectator's."""
    return view_for(store.state(code), viewer)


@router.post("/games/{code}/moves")
def make_move(code: str, body: bodies.SentMove, viewer: Viewer, store: Games) -> bodies.Moved:
    """Make a move. It is stored before the reply is sent; a refusal is a 409."""
    if viewer is None:
        raise Problem(401, "no_token", "A move needs your seat's token")
    made = store.move(code, body.move, viewer, body.revision)
    return bodies.Moved(
        view=view_for(made.state, viewer),
        events=list(made.events),
        drawn=list(made.drawn),
        turn_ended=made.turn_ended,
    )


@router.get("/games/{code}/events")
def get_events(code: str, store: Games, since: Since = None) -> bodies.Happened:
    """Catch up on what has happened."""
    revision = store.revision(code)
    return bodies.Happened(revision=revision, events=store.events(code, since, revision))


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


@router.get("/games/{code}/stream", response_class=EventStream)
def follow(
    code: str,
    store: Games,
    since: Since = None,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> EventStream:
    """Follow the game as server-sent events, until it ends.

    Each message has the body that `/events` gives, and its revision as its id. One comes at once,
    and another after moves are made or a seat is taken.
    """
    seats = len(store.seats(code))
    first = get_events(code, store, since if last_event_id is None else last_event_id)
    over = store.state(code)
    ended = over.outcome is not None and over.revision == first.revision
    messages = _messages(code, store, first, seats, ended)
    return EventStream(messages, headers={"Cache-Control": "no-store"})


async def _messages(
    code: str, store: Store, news: bodies.Happened, seats: int, ended: bool
) -> AsyncIterator[str]:
    def progress() -> tuple[int, int]:
        return store.revision(code), len(store.seats(code))

    while True:
        yield f"id: {news.revision}\ndata: {news.model_dump_json()}\n\n"
        if ended or any(isinstance(event, GameEnded) for event in news.events):
            return
        # Any worker may take the next move, so only the database knows of it.
        while (now := await run_in_threadpool(progress)) == (news.revision, seats):
            await asyncio.sleep(0.1)
        _, seats = now
        news = await run_in_threadpool(get_events, code, store, news.revision)


@router.post("/check")
def check(body: bodies.Question) -> bodies.Verdict:
    """Judge a move for a view, with no game on this server."""
    refusal = why_illegal(body.view, body.move)
    return bodies.Verdict(legal=refusal is None, refusal=refusal)
