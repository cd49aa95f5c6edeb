"""The routes for dealing and playing a game."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool

from crazy8s import Resign, Rules, deal, view_for, why_illegal

from . import bodies
from .access import Games, Visit, Visiting
from .bodies import PlayerView
from .problems import Problem
from .rows import Game, Seat
from .store import Store, hashed

router = APIRouter(tags=["game"])

Since = Annotated[int | None, Query(ge=0, description="The last revision seen; none for the deal.")]
Own = Annotated[bool, Query(description="Name the cards that your seat saw. It needs the token.")]


def in_one_trip(route: Callable[..., object]) -> Callable[..., Awaitable[object]]:
    """FastAPI goes to a thread for a plain route, and again to check its reply. Go only once."""

    @wraps(route)
    async def run(**arguments: object) -> object:
        return await run_in_threadpool(route, **arguments)

    return run


@router.post("/games", status_code=201)
def create_game(body: bodies.NewGame, store: Games) -> bodies.Created:
    """Deal a game. Whoever has its code may take a free seat, or watch."""
    rules = body.preset.rules() if body.preset else body.rules or Rules()
    opening = deal(body.players, rules)  # with no seed, which somebody might guess
    seats = [Seat(level=level) for level in body.computers]
    with store.db.transaction():
        if body.host:
            for game, _ in store.tables([body.host.token]):
                return bodies.Created(code=game.code)
            seats.insert(0, Seat(body.host.name, token_hash=hashed(body.host.token)))
        code = store.add(opening, body.turn_seconds)
        for seat in seats:
            store.sit(code, seat)
    return bodies.Created(code=code)


@router.get("/games/{code}/view")
@in_one_trip
def get_view(visit: Visiting) -> PlayerView:
    """Get your view of the game; with no token, a spectator's."""
    return view_for(visit.game().state, visit.viewer())


@router.post("/games/{code}/moves")
@in_one_trip
def make_move(body: bodies.SentMove, visit: Visiting) -> bodies.Moved:
    """Make a move. It is stored before the reply is sent; a refusal is a 409."""
    player = visit.player()
    made = visit.store.move(visit.game(), body.move, player, body.revision)
    return bodies.Moved(
        view=view_for(made.state, player),
        events=list(made.events),
        drawn=list(made.drawn),
        turn_ended=made.turn_ended,
    )


@router.post("/games/{code}/leave")
def leave(visit: Visiting) -> PlayerView:
    """Resign, whatever moves have been made meanwhile."""
    player = visit.player()
    return view_for(visit.store.move(visit.game(), Resign(), player, None).state, player)


@router.get("/games/{code}/events")
def get_events(visit: Visiting, since: Since = None, own: Own = False) -> bodies.Happened:
    """Catch up on what has happened."""
    game = visit.game()
    return happened(visit.store, game, since, witness(visit, game, since, own))


def witness(visit: Visit, game: Game, since: int | None, own: bool) -> int | None:
    """Give the seat whose events are asked for, or `None` for the public ones."""
    seat = visit.player() if own else None
    if own and (since or 0) < game.seen_since:
        message = f"An earlier server began this game: since must be at least {game.seen_since}"
        raise Problem(409, "not_kept", message)
    return seat


def happened(store: Store, game: Game, since: int | None, seat: int | None) -> bodies.Happened:
    events = [event for move in store.events(game, since, seat) for event in move]
    return bodies.Happened(revision=game.state.revision, events=events)


@router.post("/check")
def check(body: bodies.Question) -> bodies.Verdict:
    """Judge a move for a view, with no game on this server."""
    refusal = why_illegal(body.view, body.move)
    return bodies.Verdict(legal=refusal is None, refusal=refusal)
