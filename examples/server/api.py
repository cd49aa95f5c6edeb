"""The routes for dealing and playing a game."""

from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Query

from crazy8s import Resign, Rules, deal, view_for, why_illegal
from crazy8s.pydantic import PlayerView

from . import bodies, menu
from .errors import ApiError
from .roster import FREE, Player, Roster
from .store import Game
from .visits import Games, Visit, Visiting, hashed, reads, writes

router = APIRouter(tags=["game"])

Since = Annotated[int | None, Query(ge=0, description="The last revision seen; none for the deal.")]
Own = Annotated[bool, Query(description="Name the cards that your seat saw. It needs the token.")]


@router.post("/games", status_code=201)
@writes
def create_game(body: bodies.NewGame, store: Games) -> bodies.Created:
    """Deal a game. Whoever has its code may take a free seat, or watch."""
    if body.preset and body.rules:
        raise ApiError(422, "bad_request", "Give a preset or rules, not both")
    preset = body.preset and menu.rules_for(body.preset.name, frozenset(body.preset.variations))
    rules = preset or body.rules or Rules()
    menu.check_size(rules)
    opening = deal(body.players, rules)  # with no seed, which somebody might guess
    roster = Roster((FREE,) * body.players)
    with store.db.transaction():
        if body.host:
            for code, _ in store.latest_games([hashed(body.host.token)]):
                return bodies.Created(code=code)
            roster = roster.join(Player(body.host.name, token_hash=hashed(body.host.token)))
        for level in body.computers:
            roster = roster.join(Player(level=level))
        return bodies.Created(code=store.add(opening, roster, body.turn_seconds))


@router.get("/games/{code}/view")
@reads
def get_view(visit: Visiting) -> PlayerView:
    """Get your view of the game or, with no token, a spectator's."""
    game = visit.game()
    return view_for(game.state, visit.seat(game) if visit.token_hash else None)


@router.post("/games/{code}/moves")
@writes
def make_move(body: bodies.SentMove, visit: Visiting) -> bodies.Moved:
    """Make a move. It is on disk before the reply is sent. An illegal move is a 409."""
    with visit.store.editing(visit.code) as game:
        seat = visit.seat(game)
        made = visit.store.move(game, body.move, seat, body.revision)
    view, events, drawn = view_for(made.state, seat), list(made.events), list(made.drawn)
    return bodies.Moved(view=view, events=events, drawn=drawn, turn_ended=made.turn_ended)


@router.post("/games/{code}/leave")
@writes
def leave(visit: Visiting) -> PlayerView:
    """Resign, whatever moves have been made meanwhile."""
    with visit.store.editing(visit.code) as game:
        seat = visit.seat(game)
        return view_for(visit.store.move(game, Resign(), seat, game.state.revision).state, seat)


@router.get("/games/{code}/events")
@reads
def get_events(visit: Visiting, since: Since = None, own: Own = False) -> bodies.Events:
    """Catch up on what has happened."""
    return events_since(visit, visit.game(), since, own)


def events_since(visit: Visit, game: Game, since: int | None, own: bool) -> bodies.Events:
    seat = visit.seat(game) if own else None
    if own and (since or 0) < game.seen_since:
        message = f"An earlier server began this game: since must be at least {game.seen_since}"
        raise ApiError(409, "not_kept", message)
    events = chain(*visit.store.events(game, since, seat).values())
    return bodies.Events(revision=game.state.revision, events=list(events))


@router.post("/check")
@reads
def check(body: bodies.MoveToCheck) -> bodies.Verdict:
    """Say whether a move is legal in a view. It needs no game on this server."""
    menu.check_size(body.view.rules)
    refusal = why_illegal(body.view, body.move)
    return bodies.Verdict(legal=refusal is None, refusal=refusal)
