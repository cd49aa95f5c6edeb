"""What the browser's start page shows."""

import time
from collections.abc import Mapping

from fastapi import APIRouter
from pydantic import BaseModel, Field

from crazy8s import svg, view_for

from . import bodies, menu, story
from .roster import Roster
from .visits import Games, Visit, hashed, reads
from .words import Language, Words

router = APIRouter(tags=["browser table"])
EVENING = 12 * 3600  # seconds for which a finished game stays on the start page


class Summary(BaseModel):
    players: list[int]
    chosen: list[str] = Field(description="Those of the variations asked for that go together.")
    variations: dict[str, bool] = Field(description="Each, with whether it fits those chosen.")
    because: Mapping[str, str | None] = Field(description="What each misfit needs or clashes with.")
    how_to_play: str
    cards: Mapping[str, str] = Field(description="The name and SVG of each kind of special card.")


class Tokens(bodies.Request):
    tokens: list[bodies.Token] = Field(max_length=30_000)


class Listing(BaseModel):
    code: str
    codes: list[str] = Field(description="Of all the table's games, from the first.")
    token: str
    names: list[str]
    round: int
    moves: int
    status: str
    on_turn: bool
    changed_at: float
    current: bool = Field(description="You are still in the game, or it changed this evening.")


@router.post("/tables")
@reads
def find_tables(body: Tokens, store: Games, lang: Language = "en") -> list[Listing]:
    """Find the latest game of each table at which one of these tokens has played."""
    tokens, found = {hashed(token): token for token in body.tokens}, []
    for code, token_hash in store.latest_games(list(tokens)):
        game = store.game(code)
        state, you = game.state, Visit(store, code, token_hash).number(game)
        words, recent = Words(lang, state.rules, game.roster), time.time() - EVENING
        playing = not state.outcome and not game.roster.everybody[you].left
        listing = Listing(
            code=code,
            codes=store.codes_up_to(code),
            token=tokens[token_hash],
            names=words.names[: state.player_count],
            round=game.round,
            moves=state.moves_made,
            status=story.status(game, view_for(state, None), words),
            on_turn=playing and state.current_player == you,
            changed_at=game.changed_at,
            current=playing or game.changed_at > recent,
        )
        found.append(listing)
    return found


@router.post("/presets/summary")
@reads
def summarise(body: bodies.Preset, lang: Language = "en") -> Summary:
    """Describe a preset, to help in choosing one."""
    chosen = menu.those_that_fit(body.name, body.variations)
    rules, offered = menu.rules_for(body.name, frozenset(chosen)), menu.on_offer(body.name, chosen)
    misfits = [each for each in (*body.variations, *offered) if not offered.get(each)]
    words, samples = Words(lang, rules, Roster(())), {}
    special = dict.fromkeys([*rules.wild_ranks, *rules.effects, *rules.draw_penalties])
    for n, key in enumerate(special):
        cards = [card for card in rules.deck.cards if key in (card, card.rank)]
        card = cards[n % len(cards)]  # a different suit each time
        samples[words.describe(card)] = svg.card(card, rules, wild=card.rank in rules.wild_ranks)
    return Summary(
        players=list(rules.hand_sizes),
        chosen=chosen,
        variations=offered,
        because={each: menu.obstacle(body.name, chosen, each) for each in misfits},
        how_to_play=words.describe(rules),
        cards=samples,
    )
