"""What the tests of words share."""

from typing import ClassVar

import attrs
from hypothesis import strategies as st

import gallery
from crazy8s import Card, Deck, HouseRule, Rules, Turn, presets


@attrs.frozen
class Demands(HouseRule):
    """An 11 names a rank."""

    name: ClassVar[str] = "demands"

    def choices(self, at, card):
        return range(5, 8) if card.rank == 11 else ()

    def forbids(self, at, play):
        return "No 12s here" if play.card.rank == 12 else None

    def describe_choice(self, card, choice, lang):
        return f"rank {choice} ({lang})"


NAMES = ["Ada", "Ben", "Cy"]
FRENCH = presets.classic()
JOKERS = FRENCH.replace(
    deck=Deck([*FRENCH.deck.cards, Card("hearts", 0), Card("spades", 0)]), wild_ranks=[0, 8]
)
SWAPS = Rules(effects={7: "swap_hands"})
CATCHES = Rules(last_card_penalty=2, last_card_catch=True)
ANSWERED_SKIPS = Rules(effects={1: "skip"}, answer_skips=True)
FACES_SKIP = {"top": "r1", "rules": ANSWERED_SKIPS, "turn": Turn(facing_skip=True)}
DEMANDS = Rules(house_rules=[Demands()])
GALLERY = st.sets(st.sampled_from([kind.name for kind in gallery.GALLERY]), max_size=4).map(
    lambda names: gallery.with_rules(FRENCH.replace(max_moves=60), names)
)


def by_its_words(argument):
    """Name a case by the start of its strings."""
    return argument[:30] if isinstance(argument, str) else ""
