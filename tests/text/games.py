"""What the tests of words share."""

from contextlib import suppress
from typing import ClassVar

import attrs
from hypothesis import strategies as st

from crazy8s import Card, Deck, HouseRule, InvalidRules, Rules, Turn, gallery, presets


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


def _with_those_that_fit(rules, kinds):
    for kind in kinds:
        with suppress(InvalidRules):
            rules = rules.plus(gallery.Mercy(cards=12) if kind is gallery.Mercy else kind())
    return rules.replace(max_moves=60)


GALLERY = st.builds(
    _with_those_that_fit,
    st.sampled_from([FRENCH, Rules(), presets.switch(), presets.pesten(), presets.mau_mau()]),
    st.lists(st.sampled_from(gallery.ALL), min_size=1, unique=True),
)


def by_its_words(argument):
    """Name a case by the start of its strings."""
    return argument[:30] if isinstance(argument, str) else ""
