"""Ten house rules that people really play, to copy. They use only the public API.

`GALLERY` has the options that each needs, and `with_rules` adds some of them to any rules.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

import attrs

from crazy8s import (
    Act,
    Card,
    Deck,
    Draw,
    HouseRule,
    InvalidRules,
    Move,
    Outcome,
    Pass,
    Play,
    Resign,
    Rules,
    Situation,
    Table,
)


@attrs.frozen
class JumpIn(HouseRule):
    """Anybody may play the twin of the top card out of turn, and play goes on from them."""

    name: ClassVar[str] = "jump_in"

    def jumps_in(self, at: Situation, card: Card) -> bool:
        return card == at.top_card


@attrs.frozen
class Challenge(HouseRule):
    """The victim of a wild may challenge it. If its player held the suit to follow, they draw the
    penalty; if not, the challenger draws two more."""

    name: ClassVar[str] = "challenge"

    def after_deal(self, table: Table) -> None:
        table.note("suit", table.rules.deck.suits.index(table.suit_to_follow))

    def offers(self, at: Situation) -> Iterator[Act]:
        accused = at.notes.get("accused", at.player)
        is_victim = at.turn.draws_owed and at.seat == at.player != accused
        if is_victim and at.hand_counts[accused] == at.notes["held"] > 0:
            yield Act("challenge", target=accused)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act("challenge", target=int(accused)):
                suit, owed = table.rules.deck.suits[table.notes["dodged"]], table.turn.draws_owed
                guilty = any(card.suit == suit for card in table.hand_of(accused))
                table.draw(*(accused, owed) if guilty else (seat, owed + 2))
                table.end_turn(next=seat if guilty else None)
            case Play(call=str()) if "suit" in table.notes and not table.drawn(seat):
                table.note("accused", seat)
                table.note("held", len(table.hand))
                table.note("dodged", table.notes["suit"])
            case Play() | Draw():
                table.note("accused", None)
        self.after_deal(table)


@attrs.frozen
class Mercy(HouseRule):
    """Whoever holds too many cards is out."""

    name: ClassVar[str] = "mercy"
    cards: int = 25

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        for each in table.playing:
            if table.hand_counts[each] >= self.cards:
                table.remove(each)

    def describe(self, lang: str) -> str:
        return f"Whoever holds {self.cards} cards is out."


@attrs.frozen
class Partners(HouseRule):
    """Opposite seats win together."""

    name: ClassVar[str] = "partners"

    def who_wins(self, at: Situation, outcome: Outcome) -> list[int]:
        seats = len(at.hand_counts)
        return [*outcome.winners, *((seat + seats // 2) % seats for seat in outcome.winners)]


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
class DiscardAll(HouseRule):
    """A 10 takes all of its suit with it."""

    name: ClassVar[str] = "discard_all"

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank == 10:
            seat = table.player
            for card in table.hand:
                if card.suit == play.card.suit and card not in table.drawn(seat):
                    table.discard(seat, card)


@attrs.frozen
class DrawUntil(HouseRule):
    """After a wild, the next player draws until they have the suit called, and loses the turn."""

    name: ClassVar[str] = "draw_until"

    def after_play(self, table: Table, play: Play) -> None:
        if play.call is not None:
            victim = table.seat_after(table.player)
            cards = table.hand_of(victim)
            while cards and all(card.suit != play.call for card in cards):
                cards = table.draw(victim, 1)  # none, once there is no card to be had
            if not table.turn.draws_due:  # which costs them the turn already
                table.skip_next()


@attrs.frozen
class PlayWhatYouDraw(HouseRule):
    """You may draw when you like, but a drawn card that can be played must be."""

    name: ClassVar[str] = "play_what_you_draw"

    def insists(self, at: Situation) -> str | None:
        return "Play the card that you drew" if at.drawn_card else None


@attrs.frozen
class Runs(HouseRule):
    """Three or more rising cards of one suit go as one move, if the lowest fits. None acts."""

    name: ClassVar[str] = "runs"

    def offers(self, at: Situation) -> Iterator[Act]:
        if at.seat == at.player and not (at.turn.draws_owed or at.turn.facing_skip):
            for lowest in at.playable():
                length = 1
                while Card(lowest.suit, lowest.rank + length) in at.hand:
                    length += 1
                    if length >= 3:
                        yield Act(f"run of {length}", card=lowest)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act(name, card=Card(suit, lowest)) if name.startswith("run of "):
                for rank in range(lowest, lowest + int(name.removeprefix("run of "))):
                    table.discard(seat, Card(suit, rank))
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


def _twin_cards(rules: Rules) -> Rules:
    cards = rules.deck.cards
    return rules if len(set(cards)) < len(cards) else rules.replace(deck=Deck(cards * 2))


def _wilds_draw_four(rules: Rules) -> Rules:
    return _with_penalties(rules, dict.fromkeys(rules.wild_ranks, 4)).replace(wild_play="any_time")


def _four_seats(rules: Rules) -> Rules:
    return rules.replace(hand_sizes={4: rules.hand_sizes.get(4, 5)})


def _free_drawing(rules: Rules) -> Rules:
    return rules.replace(must_play=False, draw_ends_turn="never", drawn_card_only=True)


def _king_draws_five(rules: Rules) -> Rules:
    return _with_penalties(rules, {KingBackwards().king: 5})


def _with_penalties(rules: Rules, more: dict[int | Card, int]) -> Rules:
    return rules.replace(draw_penalties={**more, **rules.draw_penalties})


GALLERY: dict[type[HouseRule], Callable[[Rules], Rules]] = {
    JumpIn: _twin_cards,
    Partners: _four_seats,
    Gift: Rules.replace,  # which, given no change, makes none
    DiscardAll: Rules.replace,
    DrawUntil: Rules.replace,
    PlayWhatYouDraw: _free_drawing,
    Runs: Rules.replace,
    KingBackwards: _king_draws_five,
    # These look at what the others have done, so they come last.
    Challenge: _wilds_draw_four,
    Mercy: Rules.replace,
}
"""Each rule, and what gives a rule set the options that it needs."""


def with_rules(rules: Rules, names: Iterable[str]) -> Rules:
    """Add the rules of these names, with their options. `InvalidRules` says if they do not fit."""
    wanted, known = set(names), [kind.name for kind in GALLERY]
    if unknown := sorted(wanted.difference(known)):
        raise InvalidRules(f"there is no rule {unknown[0]!r}: choose from {', '.join(known)}")
    for kind, with_options in GALLERY.items():
        if kind.name in wanted:
            try:
                rules = with_options(rules).replace(house_rules=[*rules.house_rules, kind()])
            except InvalidRules as error:
                raise InvalidRules(f"{kind.name} does not fit these rules: {error}") from None
    return rules
