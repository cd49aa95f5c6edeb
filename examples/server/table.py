"""What the browser table shows: every ruling, word and picture, ready made by the library."""

from fastapi import APIRouter
from pydantic import BaseModel

from crazy8s import (
    Card,
    Draw,
    Move,
    Play,
    PlayerView,
    Reason,
    TurnBegan,
    svg,
    text,
    view_for,
    why_illegal,
)

from . import bodies
from .api import Games, Viewer
from .store import Seat

router = APIRouter(tags=["browser table"])

LOGGED_MOVES = 40
COMPUTER = {"en": "Computer {}", "zh-Hant": "電腦 {}"}
EMPTY = {"en": "Seat {}", "zh-Hant": "座位 {}"}


class Picture(BaseModel):
    label: str
    svg: str


class Choice(BaseModel):
    move: bodies.Move
    label: str
    svg: str | None = None


class HeldCard(Picture):
    choices: list[Choice]
    why_not: str | None


class Player(BaseModel):
    name: str
    level: str | None
    taken: bool


class Table(BaseModel):
    view: bodies.View
    players: list[Player]
    status: str
    top_card: Picture
    call: Picture | None
    back: str
    hand: list[HeldCard]
    action: Choice | None
    why_no_draw: str | None
    log: list[str]
    how_to_play: str


class Summary(BaseModel):
    players: list[int]
    how_to_play: str
    cards: list[Picture]


@router.post("/presets/summary")
def summarise(body: bodies.Preset, lang: text.Language = "en") -> Summary:
    """Describe a preset, for choosing one."""
    rules = body.rules()
    ranks = [
        key
        for key in (*rules.wild_ranks, *rules.effects, *rules.draw_penalties)
        if isinstance(key, int)
    ]
    cards = list(map(Card, rules.deck.suits, ranks))  # one of each special rank
    return Summary(
        players=list(rules.hand_sizes),
        how_to_play=text.describe(rules, lang=lang),
        cards=[Picture(label=text.describe(c, lang=lang), svg=svg.card(c, rules)) for c in cards],
    )


@router.get("/games/{code}/table")
def get_table(code: str, viewer: Viewer, store: Games, lang: text.Language = "en") -> Table:
    """Get your view, with its words and pictures."""
    view = view_for(store.state(code), viewer)
    rules, turn, seats = view.rules, view.turn, store.seats(code)
    seats += [Seat(None, None)] * (view.player_count - len(seats))
    names = [
        seat.name or (COMPUTER if seat.level else EMPTY)[lang].format(number)
        for number, seat in enumerate(seats, 1)
    ]
    since = view.revision - LOGGED_MOVES if view.revision > LOGGED_MOVES else None
    events = [e for e in store.events(code, since, view.revision) if not isinstance(e, TurnBegan)]
    now = view.outcome or TurnBegan(view.current_player, turn.plays_owed, turn.draws_owed)

    call = None
    if view.called_suit is not None:
        label = text.describe_suit(view.called_suit, lang=lang)
        call = Picture(label=label, svg=svg.suit(view.called_suit, rules))
    others = [_choice(view, move, lang) for move in view.legal_moves if not isinstance(move, Play)]
    return Table(
        view=view,
        players=[
            Player(name=name, level=seat.level, taken=any(seat))
            for name, seat in zip(names, seats, strict=True)
        ],
        status=text.describe(now, lang=lang, names=names),
        top_card=Picture(
            label=text.describe(view.top_card, lang=lang, rules=rules),
            svg=svg.card(view.top_card, rules),
        ),
        call=call,
        back=svg.back(),
        hand=[_held(view, card, lang) for card in view.hand],
        action=others[0] if others else None,
        why_no_draw=_why_not(view, Draw(), lang),
        log=[text.describe(event, lang=lang, rules=rules, names=names) for event in events],
        how_to_play=text.describe(rules, lang=lang),
    )


def _held(view: PlayerView, card: Card, lang: text.Language) -> HeldCard:
    plays = [move for move in view.legal_moves if isinstance(move, Play) and move.card == card]
    return HeldCard(
        label=text.describe(card, lang=lang, rules=view.rules),
        svg=svg.card(card, view.rules),
        choices=[_choice(view, play, lang) for play in plays],
        why_not=_why_not(view, Play(card), lang),
    )


def _choice(view: PlayerView, move: Move, lang: text.Language) -> Choice:
    if isinstance(move, Play) and move.call is not None:
        label = text.describe_suit(move.call, lang=lang)
        return Choice(move=move, label=label, svg=svg.suit(move.call, view.rules))
    return Choice(move=move, label=text.describe(move, lang=lang, rules=view.rules))


def _why_not(view: PlayerView, move: Move, lang: text.Language) -> str | None:
    refusal = why_illegal(view, move)
    if refusal is None or refusal.reason == Reason.CALL_REQUIRED:
        return None
    return text.describe(refusal, lang=lang, rules=view.rules)
