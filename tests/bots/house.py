"""What the bots' tests share."""

from typing import ClassVar

import attrs

from crazy8s import Card, Deck, HouseRule, Rules, presets
from examples import gallery


@attrs.frozen
class Demands(HouseRule):
    """An 11 names a rank, which the next card must have."""

    name: ClassVar[str] = "demands"

    def choices(self, at, card):
        return range(3, 8) if card.rank == 11 else ()

    def allows(self, at, card):
        assert card in at.hand
        return card.rank == at.notes.get("demand")

    def forbids(self, at, play):
        wanted = at.notes.get("demand")
        return None if wanted in (None, play.card.rank) else f"A {wanted} was demanded"

    def after_play(self, table, play):
        table.note("demand", play.choice)


DEMANDS = Rules(house_rules=[Demands()])
JOKERS = presets.classic().replace(
    deck=Deck([*presets.classic().deck.cards, *[Card("joker", 0)] * 4]),
    wild_ranks=[0],
    draw_ends_turn="always",
    empty_pile="reshuffle",
)
GALLERY = {
    kind.name: gallery.with_rules(
        presets.classic(action_cards=True) if kind is gallery.KingBackwards else Rules(),
        [kind.name],
    )
    for kind in gallery.GALLERY
}


def moments(record):
    """Give each state of a game, with the events that led to it."""
    events = record.opening
    yield record.start, events
    for made in record.steps():
        events += made.events
        yield made.state, events
