"""What the browser's start page shows."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from crazy8s import Card, Deck, svg

from . import bodies, menu
from .words import Language, Words

router = APIRouter(tags=["browser table"])


class Summary(BaseModel):
    players: list[int]
    variations: dict[str, bool] = Field(description="Each, with whether it can be had now.")
    how_to_play: str
    cards: list[bodies.Picture]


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
