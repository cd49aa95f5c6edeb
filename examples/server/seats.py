"""The routes that change the roster: joining, bots that stand in, and playing again."""

import secrets
import time

from fastapi import APIRouter, Request

from crazy8s import deal

from . import bodies, timing
from .errors import ApiError
from .roster import Player, Roster, as_read
from .store import Game, Store
from .visits import Visiting, hashed, writes

router = APIRouter(tags=["seats"])


@router.post("/games/{code}/seats", status_code=201)
@writes
def join(body: bodies.Person, visit: Visiting) -> bodies.Joined:
    """Take the next free seat. A token that the table knows keeps its own name and wins."""
    token = body.token or secrets.token_urlsafe(32)
    with visit.store.editing(visit.code) as game:
        seat = game.roster.find(hashed(token))
        if seat is None:
            names = {as_read(player.name) for player in game.roster.everybody}
            if body.token and as_read(body.name) in names:
                raise ApiError(409, "name_taken", "Somebody at this table has that name")
            seat = _sit(visit.store, game, game.roster.join(Player(body.name, None, hashed(token))))
        elif seat >= game.state.player_count:
            seat = _sit(visit.store, game, game.roster.come_back(seat, game_over=False))
    return bodies.Joined(seat=seat, token=token)


@router.post("/games/{code}/computers", status_code=201)
@writes
def add_computer(body: bodies.Computer, visit: Visiting) -> bodies.Seated:
    """Give the next free seat to a bot."""
    with visit.store.editing(visit.code) as game:
        roster = game.roster.join(Player(level=body.level))
        return bodies.Seated(seat=_sit(visit.store, game, roster))


def _sit(store: Store, game: Game, roster: Roster) -> int:
    if game.state.outcome:
        raise ApiError(409, "game_over", "The game is over")
    store.save(game, roster)
    return game.roster.free_seat()


@router.post("/games/{code}/back", status_code=204)
@writes
def come_back(visit: Visiting) -> None:
    """Stop sitting out: take a free seat or, if there is none, a place in the next game."""
    with visit.store.editing(visit.code) as game:
        _come_back(visit.store, game, visit.number(game))


@router.put("/games/{code}/seats/{seat}/computer", status_code=204)
@writes
def hand_over(seat: int, body: bodies.Computer, visit: Visiting, request: Request) -> None:
    """Let a bot stand in for a person who has kept the table waiting. Anybody there may ask."""
    with visit.store.editing(visit.code) as game:
        visit.number(game)
        if seat != game.state.current_player or patience_left(game, request.state.wait) != 0:
            raise ApiError(409, "not_away", "That seat has not kept the table waiting")
        visit.store.save(game, game.roster.update(seat, level=body.level))


@router.delete("/games/{code}/seats/{seat}/computer", status_code=204)
@writes
def take_back(seat: int, visit: Visiting) -> None:
    """Take your seat back from the bot that stood in."""
    with visit.store.editing(visit.code) as game:
        if seat != visit.seat(game):
            raise ApiError(403, "not_your_seat", "Only its owner can take a seat back")
        _come_back(visit.store, game, seat)


def _come_back(store: Store, game: Game, number: int) -> None:
    roster = game.roster.come_back(number, game_over=bool(game.state.outcome))
    if roster != game.roster:  # or asking again would restart the others' wait
        store.save(game, roster)


def patience_left(game: Game, wait: float) -> float | None:
    """Return the seconds until a bot may stand in, if the table is waiting for a person."""
    if not timing.waits_for_a_person(game.state, game.roster):
        return None
    timed_out = game.roster.seats[game.state.current_player].timed_out
    return 0 if timed_out else max(0, game.changed_at + wait - time.time())


@router.post("/games/{code}/again")
@writes
def play_again(visit: Visiting, body: bodies.NextGame | None = None) -> bodies.Created:
    """Get the game that follows a finished one, with the same rules, tokens and wins.

    The first to ask chooses who plays. Anybody who was left out and asks later gets a free seat
    in the table's latest game, if there is one.
    """
    store = visit.store
    with store.editing(visit.code) as game:
        dealer = visit.number(game)
        if game.state.outcome is None:
            raise ApiError(409, "not_over", "This game is still being played")
        if game.next_code is None:
            return bodies.Created(code=_deal_next(store, game, dealer, body or bodies.NextGame()))
        latest = game
        while latest.next_code:
            latest = store.game(latest.next_code)
        if (number := latest.roster.find(visit.token_hash)) is not None:
            _come_back(store, latest, number)
        return bodies.Created(code=game.next_code)


def _deal_next(store: Store, game: Game, dealer: int, body: bodies.NextGame) -> str:
    rules = game.state.rules.plus()  # a stored game may lack an option that a house rule needs
    keep, added = body.keep, len(body.computers) + body.free
    if keep is None:
        keep = game.roster.present(dealer, limit=max(rules.hand_sizes))
    size = len(keep) + added
    if body.keep is None:  # free seats make up the numbers
        size = next((allowed for allowed in rules.hand_sizes if allowed >= size), size)
    opening = deal(size, rules, first_player=game.round % max(size, 1))
    roster = game.roster.next_game(keep, size - len(keep), game.winners)
    for level in body.computers:
        roster = roster.join(Player(level=level))
    seconds = game.turn_seconds if body.turn_seconds is None else body.turn_seconds
    code = store.add(opening, roster, seconds, game.round + 1)
    store.save(game._replace(next_code=code), game.roster)
    return code
