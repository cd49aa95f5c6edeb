"""The routes for who sits where: joining, computers, stand-ins, and playing again."""

import secrets
import time

from fastapi import APIRouter, Request

from crazy8s import deal

from . import bodies
from .access import Games, Visiting
from .problems import Problem
from .store import Game, Seat, Store, hashed

router = APIRouter(tags=["seats"])


@router.post("/games/{code}/seats", status_code=201)
def join(code: str, body: bodies.Person, store: Games) -> bodies.Joined:
    """Take the next free seat."""
    token = body.token or secrets.token_urlsafe(32)
    with store.db.transaction():
        seat = store.seat_of(code, token)
        if seat is None:
            names = {each.name.casefold() for each in store.seats(code) if each.name}
            if body.token and body.name.casefold() in names:
                raise Problem(409, "name_taken", "Somebody at this table has that name")
            seat = _sit(store, code, Seat(name=body.name), hashed(token))
    return bodies.Joined(seat=seat, token=token)


@router.post("/games/{code}/computers", status_code=201)
def add_computer(code: str, body: bodies.Computer, store: Games) -> bodies.Seated:
    """Give the next free seat to a computer player."""
    with store.db.transaction():
        return bodies.Seated(seat=_sit(store, code, Seat(level=body.level), None))


def _sit(store: Store, code: str, who: Seat, token_hash: bytes | None) -> int:
    state, seat = store.game(code).state, len(store.seats(code))
    if seat == state.player_count:
        raise Problem(409, "game_full", "Every seat is taken, but you can watch")
    if state.outcome:
        raise Problem(409, "game_over", "The game is over")
    insert = "INSERT INTO seats (code, seat, name, level, token_hash) VALUES (?, ?, ?, ?, ?)"
    store.db.run(insert, code, seat, who.name, who.level, token_hash)
    store.note_change(code, state)
    return seat


@router.put("/games/{code}/seats/{seat}/computer", status_code=204)
def hand_over(seat: int, body: bodies.Computer, visit: Visiting, request: Request) -> None:
    """Let a computer stand in for a person who has kept the table waiting. Any player may ask."""
    visit.player()
    with visit.store.db.transaction():
        game = visit.game()
        left = patience_left(game, visit.store.seats(game.code), request.state.wait)
        if seat != game.state.current_player or left != 0:
            raise Problem(409, "not_away", "That seat has not kept the table waiting")
        _set_level(visit.store, game, seat, body.level)


@router.delete("/games/{code}/seats/{seat}/computer", status_code=204)
def take_back(seat: int, visit: Visiting) -> None:
    """Take your seat back from the computer that stood in."""
    if seat != visit.player():
        raise Problem(403, "not_your_seat", "Only its owner can take a seat back")
    with visit.store.db.transaction():
        _set_level(visit.store, visit.game(), seat, None)


def patience_left(game: Game, seats: list[Seat], wait: float) -> float | None:
    """Give the seconds until a computer may stand in, if the table is waiting for a person."""
    people = [n for n, seat in enumerate(seats) if seat.name and not seat.level]
    if game.state.outcome or game.state.current_player not in people:
        return None
    return max(0, game.changed_at + wait - time.time())


def _set_level(store: Store, game: Game, seat: int, level: str | None) -> None:
    store.db.run("UPDATE seats SET level = ? WHERE code = ? AND seat = ?", level, game.code, seat)
    store.note_change(game.code, game.state)


@router.post("/games/{code}/again")
def play_again(visit: Visiting) -> bodies.Created:
    """Get the game that follows a finished one, with the same rules, seats and tokens.

    The first player to ask has it dealt.
    """
    store, player = visit.store, visit.player()
    with store.db.transaction():
        game = visit.game()
        if game.state.outcome is None:
            raise Problem(409, "not_over", "This game is still being played")
        code = game.next_code or _deal_again(store, game)
        _set_level(store, store.game(code), player, None)  # whoever asks is back at the table
    return bodies.Created(code=code)


def _deal_again(store: Store, game: Game) -> str:
    players = game.state.player_count
    opening = deal(players, game.state.rules, first_player=game.round % players)
    code = store.add(opening, game.round + 1)
    for seat, wins in enumerate(score(game, store.seats(game.code))):
        store.db.run(
            "INSERT INTO seats (code, seat, name, level, token_hash, wins) "
            "SELECT ?, seat, name, level, token_hash, ? FROM seats WHERE code = ? AND seat = ?",
            *(code, wins, game.code, seat),
        )
    store.db.run("UPDATE games SET next_code = ? WHERE code = ?", code, game.code)
    store.note_change(game.code, game.state)
    return code


def score(game: Game, seats: list[Seat]) -> list[int]:
    """Count the games that each seat has won, this one included."""
    winners = game.state.outcome.winners if game.state.outcome else ()
    return [seat.wins + (n in winners and seat.taken) for n, seat in enumerate(seats)]
