"""What the browser table shows: every ruling, word and picture, ready made by the library."""

import time
from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from crazy8s import Act, Draw, Pass, Play, bots, svg, view_for
from crazy8s.pydantic import Move

from . import story
from .access import Visiting
from .again import score
from .api import Since
from .bodies import Picture, PlayerView
from .choices import Choice, HeldCard, Offer, acts, choice, held, why_not
from .rows import Game, Seat
from .seats import patience_left
from .store import Store
from .words import Language, Words

router = APIRouter(tags=["browser table"])


class Player(BaseModel):
    name: str
    level: str | None
    taken: bool
    person: bool
    wins: int
    left: bool = Field(description="By their own wish, and not by a rule.")
    away: bool = Field(description="A computer stands in, or their time ran out.")
    place: int | None
    wild: str | None = Field(description="In Countdown, the rank that is wild for them.")


class Table(BaseModel):
    version: int
    view: PlayerView
    players: list[Player]
    status: str
    top_card: Picture
    call: Picture | None
    back: str
    hand: list[HeldCard]
    action: Choice | None = Field(description="Draw, or Pass.")
    shouts: list[Choice] = Field(description="Catch or Announce, which may be made off turn.")
    acts: list[Offer] = Field(description="What house rules offer, on turn or off it.")
    why_no_draw: str | None
    may_draw_again: bool = Field(description="Whether a draw could be followed by another.")
    news: list[str]
    log: list[str]
    how_to_play: str
    patience: float | None = Field(description="Seconds until a computer may stand in.")
    turn_seconds: int
    time_left: float | None = Field(description="Seconds until the turn timer runs out.")
    round: int
    next_code: str | None


class Hint(BaseModel):
    revision: int
    move: Move
    place: int | None = Field(description="Where its card is in the hand.")
    text: str


@router.get("/games/{code}/table", response_model=Table, responses={204: {}})
def get_table(
    visit: Visiting,
    request: Request,
    lang: Language = "en",
    version: Annotated[int | None, Query(description="The reply is a 204 if it is this.")] = None,
    since: Since = None,
    log: bool = True,
) -> Table | Response:
    """Get your view, with its words and pictures, and the log after revision `since`."""
    store, game = visit.store, visit.game()
    if game.version == version:
        return Response(status_code=204)
    view = view_for(game.state, visit.viewer())
    rules, seats = view.rules, store.all_seats(game)
    words = Words(lang, rules, seats)
    status = story.status(view, seats, words)
    others = [
        choice(move, view, words) for move in view.legal_moves if not isinstance(move, Play | Act)
    ]
    return Table(
        version=game.version,
        view=view,
        players=list(_players(store, game, view, seats, words)),
        status=status,
        top_card=Picture(
            label=words.describe(view.top_card),
            svg=svg.card(
                view.top_card, rules, wild=bool(view.called_suit) if view.levels else None
            ),
        ),
        call=None if view.outcome or not view.called_suit else words.suits[view.called_suit],
        back=svg.back(),
        hand=[held(game.state, view, card, words) for card in view.hand],
        action=next((each for each in others if isinstance(each.move, Draw | Pass)), None),
        shouts=[each for each in others if not isinstance(each.move, Draw | Pass)],
        acts=acts(view, words),
        why_no_draw=why_not(view, Draw(), words),
        may_draw_again=not view.turn.draws_owed
        and rules.draw_ends_turn != "always"
        and rules.draw_limit != 1,
        news=story.news(store.last_events(game, story.RECENT, view.player), view, words),
        log=list(story.log(store.events(game, since, view.player), view, status, words))
        if log
        else [],
        how_to_play=words.describe(rules),
        patience=patience_left(game, seats, request.state.wait),
        turn_seconds=game.turn_seconds,
        time_left=game.deadline and max(0, game.deadline - time.time()),
        round=game.round,
        next_code=game.next_code,
    )


@router.get("/games/{code}/hint")
def get_hint(visit: Visiting, lang: Language = "en") -> Hint | None:
    """Get a good move for your view, with its reason, if you have a move."""
    game = visit.game()
    view = view_for(game.state, visit.player())
    if not view.legal_moves:
        return None
    best, words = bots.rank_moves(view)[0], Words(lang, view.rules, visit.store.all_seats(game))
    return Hint(
        revision=view.revision,
        move=best.move,
        place=view.hand.index(best.move.card) if isinstance(best.move, Play) else None,
        text=words.describe(best, view),
    )


def _players(
    store: Store, game: Game, view: PlayerView, seats: list[Seat], words: Words
) -> Iterator[Player]:
    left, wins, places = store.leavers(game), score(game, seats), story.places(view)
    for n, seat in enumerate(seats):
        yield Player(
            name=words.names[n],
            level=seat.level,
            taken=seat.taken,
            person=bool(seat.name),
            wins=wins[n],
            left=n in left,
            away=bool(seat.name and (seat.level or seat.timed_out)),
            place=places.get(n),
            wild=words.rank(view.levels[n]) if view.levels and view.levels[n] else None,
        )
