"""Playing again: who sits at the next game, and the wins that they bring to it."""

from fastapi import APIRouter

from crazy8s import deal

from . import bodies
from .access import Visiting
from .problems import Problem
from .rows import Game, Seat
from .store import Store

router = APIRouter(tags=["seats"])


@router.post("/games/{code}/again")
def play_again(visit: Visiting, body: bodies.NextGame | None = None) -> bodies.Created:
    """Get the game that follows a finished one, with the same rules.

    The first player to ask has it dealt, and chooses who plays. Those who stay keep their tokens
    and wins. With no body, everybody stays in the same seat.
    """
    store, player = visit.store, visit.player()
    with store.db.transaction():
        game = visit.game()
        if game.state.outcome is None:
            raise Problem(409, "not_over", "This game is still being played")
        code = game.next_code or _deal_again(store, game, player, body or bodies.NextGame())
        if (seat := visit.seat_in(code)) is not None:
            store.set_level(store.game(code), seat, None)  # whoever asks is back at the table
    return bodies.Created(code=code)


def _deal_again(store: Store, game: Game, asker: int, wish: bodies.NextGame) -> str:
    seats, left = store.seats(game.code), store.leavers(game)
    everybody = range(len(seats))
    keep = everybody if wish.keep is None else wish.keep
    if len(set(keep).intersection(everybody)) != len(keep):
        raise Problem(422, "bad_request", "keep must list seats that were taken, each once")
    if asker in left and any(seats[n].name for n in {*everybody} - {*keep, *left}):
        raise Problem(403, "not_playing", "Having left, you cannot drop a person who stayed")

    players = game.state.player_count if wish.keep is None else len(keep)
    players += len(wish.computers) + wish.free
    opening = deal(players, game.state.rules, first_player=game.round % max(players, 1))
    seconds = game.turn_seconds if wish.turn_seconds is None else wish.turn_seconds
    code, wins = store.add(opening, seconds, game.round + 1), score(game, seats)
    for n in keep:
        level = None if seats[n].name else seats[n].level  # a stand-in is for one game
        store.sit(code, seats[n]._replace(level=level, wins=wins[n]))
    for level in wish.computers:
        store.sit(code, Seat(level=level))
    store.db.run("UPDATE games SET next_code = ? WHERE code = ?", code, game.code)
    store.note_change(game.code, game.state)
    return code


def score(game: Game, seats: list[Seat]) -> list[int]:
    """Count the games that each seat has won, this one included."""
    winners = game.state.outcome.winners if game.state.outcome else ()
    return [seat.wins + (n in winners and seat.taken) for n, seat in enumerate(seats)]
