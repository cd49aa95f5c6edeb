"""What the browser table shows. Every ruling, word and picture comes from the library."""

import time
from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from crazy8s import Draw, bots, svg, text, view_for
from crazy8s.pydantic import Move, PlayerView

from . import offers, story
from .api import Since
from .roster import FREE
from .seats import patience_left
from .store import Game
from .visits import Visiting, reads
from .words import Language, Words

router = APIRouter(tags=["browser table"])


class Player(BaseModel):
    name: str
    level: str | None
    taken: bool
    person: bool
    wins: int
    left: bool = Field(description="They resigned, or were left out and have not come back.")
    away: bool = Field(description="A bot is standing in, or their time ran out.")
    place: int | None
    wild: str | None = Field(description="In Countdown, their wild rank.")


class Table(BaseModel):
    version: int
    view: PlayerView
    players: list[Player] = Field(description="The seats, and then those who are sitting out.")
    you: int | None = Field(description="Your place in `players`.")
    status: str
    top_card: offers.Offer
    suits: dict[str, str] = Field(description="Each suit's name in your language.")
    hand: list[offers.Offer]
    buttons: list[offers.Offer]
    why_no_draw: str | None
    news: list[str]
    log: list[str]
    how_to_play: str
    patience: float | None = Field(description="Seconds until a bot may stand in.")
    turn_seconds: int
    time_left: float | None = Field(description="Seconds until the turn timer runs out.")
    round: int
    next_code: str | None


class Hint(BaseModel):
    revision: int
    move: Move
    text: str


@router.get("/games/{code}/table", response_model=Table, responses={204: {}})
@reads
def get_table(
    visit: Visiting,
    request: Request,
    lang: Language = "en",
    version: Annotated[int | None, Query(description="The reply is a 204 if it is this.")] = None,
    since: Since = None,
    log: bool = True,
) -> Table | Response:
    """Get your view with its words, and the log after revision `since`."""
    game = visit.game()
    if game.version == version:
        return Response(status_code=204)
    you = visit.number(game) if visit.token_hash else None
    view = view_for(game.state, you if you in range(game.state.player_count) else None)
    words, top = Words(lang, view.rules, game.roster), view.top_card
    wild = bool(view.called_suit) if view.levels else top.rank in view.rules.wild_ranks
    return Table(
        version=game.version,
        view=view,
        players=list(_players(game, words)),
        you=you,
        status=story.status(game, view, words),
        top_card=offers.Offer(label=words.describe(top), picture=offers.picture_key(top, wild)),
        suits={suit: text.describe_suit(suit, lang=lang) for suit in view.rules.deck.suits},
        hand=list(offers.hand(game.state, view, words)),
        buttons=list(offers.buttons(game.state, view, words)),
        why_no_draw=offers.why_not(view, Draw(), words),
        news=story.news(visit.store, game, view, words),
        log=story.log(visit.store, game, view, words, since) if log else [],
        how_to_play=words.describe(view.rules),
        patience=patience_left(game, request.state.wait),
        turn_seconds=game.turn_seconds,
        time_left=game.deadline and max(0, game.deadline - time.time()),
        round=game.round,
        next_code=game.next_code,
    )


def _players(game: Game, words: Words) -> Iterator[Player]:
    wins, places = game.roster.score(game.winners), story.places(game.state)
    ace = "A" if "spades" in game.state.rules.deck.suits else "1"
    wilds = {n: ace if rank == 1 else str(rank) for n, rank in enumerate(game.state.levels) if rank}
    for n, player in enumerate(game.roster.everybody):
        yield Player(
            name=words.names[n],
            level=player.level,
            taken=player != FREE,
            person=bool(player.name),
            wins=wins[n],
            left=player.left,
            away=player.away,
            place=places.get(n),
            wild=wilds.get(n),
        )


@router.get("/games/{code}/pictures")
@reads
def get_pictures(visit: Visiting) -> dict[str, str]:
    """Get the SVG of every card and suit. Asking for them all at once gives no hand away."""
    rules = visit.game().state.rules
    pictures = {f"suit {suit}": svg.suit(suit, rules) for suit in rules.deck.suits}
    for card in set(rules.deck.cards):
        for wild in (True, False) if rules.countdown else [card.rank in rules.wild_ranks]:
            pictures[offers.picture_key(card, wild)] = svg.card(card, rules, wild=wild)
    return {"back": svg.back(), **pictures}


@router.get("/games/{code}/hint")
@reads
def get_hint(visit: Visiting, lang: Language = "en") -> Hint | None:
    """Get a good move and the reason for it, if you have a move."""
    game = visit.game()
    view = view_for(game.state, visit.seat(game))
    for best in bots.rank_moves(view):
        reason = Words(lang, view.rules, game.roster).describe(best, view)
        return Hint(revision=view.revision, move=best.move, text=reason)
    return None
