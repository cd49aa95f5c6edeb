"""What the browser table shows: every ruling, word and picture, ready made by the library."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from crazy8s import (
    Card,
    Draw,
    GameState,
    Pass,
    Play,
    apply_move,
    bots,
    svg,
    view_for,
    why_illegal,
)
from crazy8s.pydantic import Move, PlayerView

from . import story
from .access import Visit, Visiting
from .api import Since
from .bodies import Picture
from .seats import patience_left, score
from .store import Seat
from .words import Language, Words

router = APIRouter(tags=["browser table"])


class Choice(BaseModel):
    move: Move
    label: str
    svg: str | None = None


class HeldCard(Picture):
    choices: list[Choice]
    why_not: str | None


class Player(BaseModel):
    name: str
    level: str | None
    taken: bool
    person: bool
    wins: int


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
    why_no_draw: str | None
    may_draw_again: bool = Field(description="Whether a draw could be followed by another.")
    news: list[str]
    log: list[str]
    how_to_play: str
    patience: float | None = Field(description="Seconds until a computer may stand in.")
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
    rules, seats = view.rules, _seats(visit, view)
    words = Words(lang, rules, seats)
    status = _status(view, seats, words)
    others = [_choice(move, words) for move in view.legal_moves if not isinstance(move, Play)]
    return Table(
        version=game.version,
        view=view,
        players=[
            Player(name=name, level=seat.level, taken=seat.taken, person=bool(seat.name), wins=wins)
            for name, seat, wins in zip(words.names, seats, score(game, seats), strict=True)
        ],
        status=status,
        top_card=Picture(
            label=words.describe(view.top_card),
            svg=svg.card(
                view.top_card, rules, wild=bool(view.called_suit) if view.levels else None
            ),
        ),
        call=None if view.outcome or not view.called_suit else words.suits[view.called_suit],
        back=svg.back(),
        hand=[_held(game.state, view, card, words) for card in view.hand],
        action=next((each for each in others if isinstance(each.move, Draw | Pass)), None),
        shouts=[each for each in others if not isinstance(each.move, Draw | Pass)],
        why_no_draw=_why_not(view, Draw(), words),
        may_draw_again=not view.turn.draws_owed
        and rules.draw_ends_turn != "always"
        and rules.draw_limit != 1,
        news=story.news(store.last_events(game, story.RECENT), view, words),
        log=list(story.log(store.events(game, since), status, words)) if log else [],
        how_to_play=words.describe(rules),
        patience=patience_left(game, seats, request.state.wait),
        round=game.round,
        next_code=game.next_code,
    )


@router.get("/games/{code}/hint")
def get_hint(visit: Visiting, lang: Language = "en") -> Hint | None:
    """Get a good move for your view, with its reason, if you have a move."""
    view = view_for(visit.game().state, visit.player())
    if not view.legal_moves:
        return None
    best, words = bots.rank_moves(view)[0], Words(lang, view.rules, _seats(visit, view))
    return Hint(
        revision=view.revision,
        move=best.move,
        place=view.hand.index(best.move.card) if isinstance(best.move, Play) else None,
        text=words.describe(best),
    )


def _seats(visit: Visit, view: PlayerView) -> list[Seat]:
    taken = visit.store.seats(visit.code)
    return taken + [Seat()] * (view.player_count - len(taken))


def _status(view: PlayerView, seats: list[Seat], words: Words) -> str:
    """The library does not know that a seat can be empty."""
    if view.outcome and not any(seats[winner].taken for winner in view.outcome.winners):
        return words.say("abandoned")
    if not view.outcome and not seats[view.current_player].taken:
        return words.say("awaited", view.current_player + 1)
    return words.describe(view)


def _held(state: GameState, view: PlayerView, card: Card, words: Words) -> HeldCard:
    plays = [move for move in view.legal_moves if isinstance(move, Play) and move.card == card]
    if plays and len(view.hand) == 1 and apply_move(state, plays[0]).outcome:
        choices = [Choice(move=plays[0], label=words.describe(Play(card)))]  # any call will do
    else:
        choices = [_choice(play, words) for play in plays]
    # In Countdown, each player has a wild rank of their own.
    wild = card.rank == view.levels[view.player or 0] if view.levels else None
    return HeldCard(
        label=words.describe(card),
        svg=svg.card(card, view.rules, wild=wild),
        choices=choices,
        why_not=None if plays else _why_not(view, Play(card), words),
    )


def _choice(move: Move, words: Words) -> Choice:
    if isinstance(move, Play) and move.call is not None:
        suit = words.suits[move.call]
        label = suit.label if move.choice is None else words.describe(move)
        return Choice(move=move, label=label, svg=suit.svg)
    return Choice(move=move, label=words.describe(move))


def _why_not(view: PlayerView, move: Move, words: Words) -> str | None:
    refusal = why_illegal(view, move)
    return None if refusal is None else words.describe(refusal)
