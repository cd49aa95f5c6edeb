"""What the bots' tests share."""

from typing import ClassVar

import attrs

from crazy8s import Act, Card, Deck, HouseRule, Rules, gallery, presets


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


@attrs.frozen
class Knocks(HouseRule):
    """Anybody may knock at any time, to no end."""

    name: ClassVar[str] = "knocks"

    def offers(self, at):
        return [Act("knock")]


KNOCKING = Rules(house_rules=[Knocks()])
DEMANDS = Rules(house_rules=[Demands()])
JOKERS = presets.classic().replace(
    deck=Deck([*presets.classic().deck.cards, *[Card("joker", 0)] * 4]),
    wild_ranks=[0],
    draw_ends_turn="always",
    empty_pile="reshuffle",
)
GALLERY = {
    kind.name: (presets.classic() if kind is gallery.KingBackwards else Rules()).plus(kind())
    for kind in gallery.ALL
}


def moments(record):
    """Give each state of a game, with the events that led to it."""
    events = record.opening
    yield record.start, events
    for made in record.steps():
        events += made.events
        yield made.state, events
