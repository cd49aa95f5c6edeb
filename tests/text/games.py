"""The rule sets that the tests of words share."""

from typing import ClassVar

import attrs
from hypothesis import strategies as st

import gallery
from crazy8s import Card, Deck, HouseRule, Rules, presets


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
DEMANDS = Rules(house_rules=[Demands()])
GALLERY = st.sets(st.sampled_from([kind.name for kind in gallery.GALLERY]), max_size=4).map(
    lambda names: gallery.with_rules(FRENCH.replace(max_moves=60), names)
)
