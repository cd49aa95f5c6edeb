"""House rules of a user's own, as they were when the samples that name them were saved."""

from typing import ClassVar

import attrs

from crazy8s import HouseRule


@attrs.frozen
class Demands(HouseRule):
    """A card of one rank names the rank that must be played next."""

    name: ClassVar[str] = "demands"
    rank: int

    def choices(self, at, card):
        return (1, 2, 5) if card.rank == self.rank else ()

    def allows(self, at, card):
        return card.rank == at.notes.get("demand")

    def forbids(self, at, play):
        wanted = at.notes.get("demand")
        held = any(card.rank == wanted for card in at.hand)
        return "It was demanded" if held and play.card.rank != wanted else None

    def after_play(self, table, play):
        table.note("demand", play.choice if play.card.rank == self.rank else None)


@attrs.frozen
class Meddles(HouseRule):
    """Each card of one suit does something, which depends on its rank."""

    name: ClassVar[str] = "meddles"
    suit: str

    def after_play(self, table, play):
        if play.card.suit == self.suit:
            back = {seat: table.seat_after(seat, -1) for seat in table.playing}
            [
                lambda: table.draw(table.seat_after(table.player, -1), 2),
                lambda: table.add_penalty(1),
                table.skip_next,
                table.reverse,
                table.play_again,
                lambda: table.move_hands(back),
            ][play.card.rank % 6]()
