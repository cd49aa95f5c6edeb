"""What the browser's start page shows."""

import time

from fastapi import APIRouter
from pydantic import BaseModel, Field

from crazy8s import Card, Deck, svg, view_for

from . import bodies, menu, story
from .access import Games
from .store import hashed
from .words import Language, Words

router = APIRouter(tags=["browser table"])
EVENING = 12 * 3600  # seconds after a game for which its table may be expected to play again


class Summary(BaseModel):
    players: list[int]
    variations: dict[str, bool] = Field(description="Each, with whether it can be had now.")
    how_to_play: str
    cards: list[bodies.Picture]


class Tokens(bodies.Request):
    tokens: list[bodies.Token] = Field(max_length=30_000)


class Listing(BaseModel):
    code: str
    token: str
    names: list[str]
    round: int
    moves: int
    status: str
    on_turn: bool
    changed_at: float
    current: bool = Field(description="You are still in the game, or it ended this evening.")


@router.post("/tables")
def find_tables(body: Tokens, store: Games, lang: Language = "en") -> list[Listing]:
    """Find the latest game of each table at which one of these tokens has a seat."""
    tokens: dict[bytes | None, str] = {hashed(token): token for token in body.tokens}
    found = []
    for game, seat in store.tables(body.tokens):
        state, seats = game.state, store.all_seats(game)
        words, lately = Words(lang, state.rules, seats), game.changed_at > time.time() - EVENING
        listing = Listing(
            code=game.code,
            token=tokens[seats[seat].token_hash],
            names=words.names,
            round=game.round,
            moves=state.moves_made,
            status=story.status(view_for(state, None), seats, words),
            on_turn=not state.outcome and state.current_player == seat,
            changed_at=game.changed_at,
            current=seat not in store.leavers(game) and (lately or not state.outcome),
        )
        found.append(listing)
    return found


@router.post("/presets/summary")
def summarise(body: bodies.Preset, lang: Language = "en") -> Summary:
    """Describe a preset, for choosing one."""
    rules = body.rules()
    words = Words(lang, rules, [])
    special = dict.fromkeys((*rules.wild_ranks, *rules.effects, *rules.draw_penalties))
    cards = [_example(key, rules.deck, n) for n, key in enumerate(special)]
    return Summary(
        players=list(rules.hand_sizes),
        variations=menu.on_offer(body.name, frozenset(body.variations)),
        how_to_play=words.describe(rules),
        cards=[bodies.Picture(label=words.describe(c), svg=svg.card(c, rules)) for c in cards],
    )


def _example(key: int | Card, deck: Deck, n: int) -> Card:
    """Give a card for a rank, of a different suit each time."""
    cards = [card for card in deck.cards if key in (card, card.rank)]
    return cards[n % len(cards)]
