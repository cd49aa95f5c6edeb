"""House rules of a user's own, as they were when the samples that name them were saved."""

from typing import ClassVar

import attrs

from crazy8s import Act, Card, Draw, HouseRule, Move, Pass, Play, Resign, Situation, Table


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


# Copied from the examples of release 1.2.0, as its docs advised.


@attrs.frozen
class Gift(HouseRule):
    """After a 7, its player must give one card to anybody."""

    name: ClassVar[str] = "gift"

    def insists(self, at: Situation) -> str | None:
        return "Give a card away first" if at.notes.get("giver") == at.seat == at.player else None

    def forbids(self, at: Situation, play: Play) -> str | None:
        return self.insists(at)

    def offers(self, at: Situation) -> list[Act]:
        takers = [seat for seat in at.playing if seat != at.seat] if self.insists(at) else []
        return [Act("give", card=card, target=seat) for card in at.hand for seat in takers]

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if isinstance(move, Play | Draw | Pass):
            table.note("giver", None)
        match move:
            case Play(Card(rank=7)) if len(table.hand) > 1:
                table.note("giver", seat)
                table.note("gift ends turn", int(table.turn_over and not table.turn.play_again))
                if table.turn_over:
                    table.play_again()
            case Act("give", card=Card() as card, target=int(taker)):
                table.give(seat, taker, card)
                table.note("giver", None)
                if table.notes["gift ends turn"]:
                    table.end_turn()


@attrs.frozen
class KingBackwards(HouseRule):
    """The king of spades aims its penalty at the previous player. Once that is drawn, play goes on
    after the king's player."""

    name: ClassVar[str] = "king_backwards"
    king: Card = Card("spades", 13)  # noqa: RUF009

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        player = table.notes.get("king", seat)
        if seat == table.player and isinstance(move, Play | Draw | Pass | Resign):
            table.note("king", None)
            if isinstance(move, Play) and move.card == self.king:
                table.note("king", seat)
                table.end_turn(next=table.seat_after(seat, -1))
            elif seat != player and not (isinstance(move, Play) or table.turn.cards_drawn):
                table.end_turn(next=table.seat_after(player))


# Written for release 2.0.0, in which all rules shared their acts and notes.


@attrs.frozen
class Wager(HouseRule):
    """Once a game, somebody bets that the next player's hand has an odd total. The loser draws."""

    name: ClassVar[str] = "wager"
    stake: int = 2

    def offers(self, at):
        if "punter" not in at.notes:
            return [Act("bet")] if at.seat == at.player else []
        return [Act("settle", target=at.notes["punter"])] if "settled" not in at.notes else []

    def after_move(self, table, seat, move):
        if move == Act("bet"):
            total = sum(card.rank for card in table.hand_of(table.next_player))
            table.note("punter", seat)
            table.note("odd", total % 2, secret=True)
        elif isinstance(move, Act) and move.name == "settle":
            loser = seat if table.notes.get("odd") else move.target
            table.report("lost", loser, count=self.stake)
            table.draw(loser, self.stake)
            table.note("settled", 1)


@attrs.frozen
class Alms(HouseRule):
    """Its act has the name of the act of `gallery.Gift`, which then moved the card as well."""

    name: ClassVar[str] = "alms"

    def offers(self, at):
        if at.seat != at.player or len(at.hand) < 3 or at.notes.get("alms", 0) > 2:
            return []
        return [Act("give", card=at.hand[0], target=at.next_player)]

    def after_move(self, table, seat, move):
        if isinstance(move, Act) and move.name == "give":
            table.note("alms", table.notes.get("alms", 0) + 1)


@attrs.frozen
class CountsSkips(HouseRule):
    """Its note has the name of the note of `gallery.SkipsAddUp`, which then erased it."""

    name: ClassVar[str] = "counts_skips"

    def after_play(self, table, play):
        if table.rules.effect_of(play.card) == "skip":
            table.note("skips", table.notes.get("skips", 0) + 1)


# Written for release 3.0.0.


@attrs.frozen
class Pickpocket(HouseRule):
    """A 9 takes a card at random from the next player. Going out on a 9 doubles the points."""

    name: ClassVar[str] = "pickpocket"
    note_names: ClassVar = ("thefts",)

    def after_play(self, table, play):
        if play.card.rank == 9:
            hand = table.hand_of(table.next_player)
            if table.give(table.next_player, table.player, hand[table.roll(len(hand))]):
                table.note("thefts", table.public_notes.get("thefts", 0) + 1)

    def score_round(self, at, result):
        return [gain * (2 if at.top_card.rank == 9 else 1) for gain in result.gains]
