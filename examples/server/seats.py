"""The routes for who sits where: joining, computers and stand-ins."""

import secrets
import time

from fastapi import APIRouter, Request

from . import bodies, pace
from .access import Games, Visiting
from .problems import Problem
from .rows import Game, Seat
from .store import hashed

router = APIRouter(tags=["seats"])


@router.post("/games/{code}/seats", status_code=201)
def join(code: str, body: bodies.Person, store: Games) -> bodies.Joined:
    """Take the next free seat."""
    token = body.token or secrets.token_urlsafe(32)
    with store.db.transaction():
        seat = store.seat_of(code, token)
        if seat is None:
            names = {bodies.looks(each.name) for each in store.seats(code) if each.name}
            if body.token and bodies.looks(body.name) in names:
                raise Problem(409, "name_taken", "Somebody at this table has that name")
            seat = store.sit(code, Seat(body.name, token_hash=hashed(token)))
    return bodies.Joined(seat=seat, token=token)


@router.post("/games/{code}/computers", status_code=201)
def add_computer(code: str, body: bodies.Computer, store: Games) -> bodies.Seated:
    """Give the next free seat to a computer player."""
    with store.db.transaction():
        return bodies.Seated(seat=store.sit(code, Seat(level=body.level)))


@router.put("/games/{code}/seats/{seat}/computer", status_code=204)
def hand_over(seat: int, body: bodies.Computer, visit: Visiting, request: Request) -> None:
    """Let a computer stand in for a person who has kept the table waiting.

    Anybody who is still playing may ask.
    """
    player = visit.player()
    with visit.store.db.transaction():
        game = visit.game()
        if player in (*game.state.resigned, *game.state.finished):
            raise Problem(403, "not_playing", "Only those still playing can hand a seat over")
        left = patience_left(game, visit.store.seats(game.code), request.state.wait)
        if seat != game.state.current_player or left != 0:
            raise Problem(409, "not_away", "That seat has not kept the table waiting")
        visit.store.set_level(game, seat, body.level)


@router.delete("/games/{code}/seats/{seat}/computer", status_code=204)
def take_back(seat: int, visit: Visiting) -> None:
    """Take your seat back from the computer that stood in."""
    if seat != visit.player():
        raise Problem(403, "not_your_seat", "Only its owner can take a seat back")
    with visit.store.db.transaction():
        visit.store.set_level(visit.game(), seat, None)


def patience_left(game: Game, seats: list[Seat], wait: float) -> float | None:
    """Give the seconds until a computer may stand in, if the table is waiting for a person."""
    if not pace.waits_for_a_person(game.state, seats):
        return None
    if seats[game.state.current_player].timed_out:
        return 0
    return max(0, game.changed_at + wait - time.time())
