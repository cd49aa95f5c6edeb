"""Rules that change who draws a penalty."""

from collections.abc import Mapping
from typing import ClassVar

import attrs

from crazy8s import Act, Card, Draw, HouseRule, Move, Pass, Play, Rules, Situation, Table

from ._checks import has_effect, is_plain, listed_twice, wild_cards


@attrs.frozen
class KingBackwards(HouseRule):
    """The king's penalty falls on the previous player. Then play goes on after the king's player.

    It reports `"aimed"`, by `player` at `target`.

    Attributes:
        king: The card whose penalty goes backwards.
        cards: The penalty that it is given, if it has none.
    """

    name: ClassVar[str] = "king_backwards"
    run_order: ClassVar[int] = 40
    phrases: ClassVar = {
        "en": {
            "rule": (
                "The penalty for {king} goes to the previous player instead. Play then goes on "
                "from whoever played it."
            ),
            "report.aimed": "{name} sent the penalty backwards, to {target}",
        },
        "zh-Hant": {
            "rule": "{king} 罰的不是下一位，而是上一位。罰完之後，從出牌的人的下一位繼續。",
            "report.aimed": "{name} 這張牌罰的是上一位：{target}",
        },
    }
    king: Card = Card("spades", 13)  # noqa: RUF009
    cards: int = 5

    def needs(self, rules: Rules) -> dict[str, object]:
        if self.king in rules.deck.cards and not rules.penalty_of(self.king):
            return {"draw_penalties": {self.king: self.cards}}
        return {}

    def conflicts(self, rules: Rules) -> str | None:
        if self.king not in rules.deck.cards:
            return f"the deck has no {self.king}: set king to another card"
        if max(rules.hand_sizes) < 3:
            return "hand_sizes allows only two players, so there is no backwards"
        return listed_twice(self, rules)

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if play.card == self.king and table.rules.penalty_of(self.king) and len(table.playing) > 2:
            victim = table.seat_after(seat, -1)
            table.report("aimed", seat, target=victim)
            table.aim_penalty(victim)


@attrs.frozen
class Challenge(HouseRule):
    """The victim of a wild's penalty may challenge it. If the wild's player held the suit to
    follow, they draw the penalty. If not, the challenger draws it, and more.

    The act is `"challenge"`. It reports `"guilty"` or `"innocent"`, of the accused `player`, with
    the challenger as `target` and the cards to draw as `count`.

    Attributes:
        cards: The penalty that the wilds are given, if none has one.
        extra: The extra cards that a wrong challenger draws.
    """

    name: ClassVar[str] = "challenge"
    run_order: ClassVar[int] = 50
    note_names: ClassVar = ("accused", "dodged", "guilty")
    phrases: ClassVar = {
        "en": {
            "rule": (
                "If a wild gives you a penalty, you may challenge whoever played it. If they had "
                "another card that matched the {suit}, they draw it instead. If not, you draw it "
                "and {extra} more."
            ),
            "rule.0": (
                "If a wild gives you a penalty, you may challenge whoever played it. If they had "
                "another card that matched the {suit}, they draw it instead. If not, you draw it."
            ),
            "act.challenge": "Challenge",
            "typed.act.challenge": "bluff|call bluff",
            "prompt.challenge": (
                "You may challenge {name}, if you think that they had another card that matched "
                "the {suit}"
            ),
            "event.acted.challenge": "{name} challenged {target}",
            "report.guilty": (
                "{target} won the challenge: {name} had another card that matched the {suit}, and "
                "must draw {cards}"
            ),
            "report.innocent": (
                "{target} lost the challenge, and must draw {cards}: {name} had no other card that "
                "matched the {suit}"
            ),
        },
        "zh-Hant": {
            "rule": (
                "被萬用牌罰抽的人可以質疑。出牌的人當時如果有別的同 {suit} 的牌，就改由他抽；"
                "如果沒有，質疑的人除了罰抽，還要多抽 {extra} 張。"
            ),
            "rule.0": (
                "被萬用牌罰抽的人可以質疑。出牌的人當時如果有別的同 {suit} 的牌，就改由他抽；"
                "如果沒有，還是由質疑的人抽。"
            ),
            "act.challenge": "質疑",
            "typed.act.challenge": "挑戰",
            "prompt.challenge": "如果你覺得 {name} 當時有別的同 {suit} 的牌，可以質疑",
            "event.acted.challenge": "{name} 質疑 {target}",
            "report.guilty": "{target} 質疑成功：{name} 當時有別的同 {suit} 的牌，要抽 {cards}",
            "report.innocent": "{target} 質疑失敗，要抽 {cards}：{name} 當時沒有別的同 {suit} 的牌",
        },
    }
    cards: int = 4
    extra: int = 2

    def needs(self, rules: Rules) -> dict[str, object]:
        if any(map(rules.penalty_of, wild_cards(rules))):
            return {"wild_play": "any_time"}
        penalties = {rank: self.cards for rank in rules.wild_ranks if rank not in rules.effects}
        return {"wild_play": "any_time", "draw_penalties": penalties}

    def conflicts(self, rules: Rules) -> str | None:
        if not any(map(rules.penalty_of, wild_cards(rules))):
            return "it needs a card in wild_ranks that has no effect, to carry a penalty"
        return "extra must be 0 or more" if self.extra < 0 else listed_twice(self, rules)

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if play.call is None or not table.rules.penalty_of(play.card):
            self._forget(table)
            return
        others = list(table.hand_of(seat))
        others.remove(play.card)
        table.note("accused", seat)
        table.note("dodged", table.rules.deck.suits.index(table.suit_to_follow))
        table.note("guilty", int(self._holds_suit(table, others)), secret=True)

    def offers(self, at: Situation) -> list[Act]:
        accused = at.notes.get("accused")
        is_victim = at.turn.draws_owed and at.seat == at.player != accused
        return [Act("challenge", target=accused)] if is_victim and accused in at.playing else []

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act("challenge", target=int(accused)):
                self._judge(table, seat, accused)
                self._forget(table)
            case Draw() | Pass():
                self._forget(table)

    def _judge(self, table: Table, challenger: int, accused: int) -> None:
        # A guess at the hidden cards has no secret note, so there the hand is judged as it is.
        guilty = table.notes.get("guilty", self._holds_suit(table, [*table.hand_of(accused)]))
        count = table.turn.draws_owed + (0 if guilty else self.extra)
        table.report("guilty" if guilty else "innocent", accused, target=challenger, count=count)
        table.draw(accused if guilty else challenger, min(count, len(table.rules.deck.cards)))
        table.end_turn(next=challenger if guilty or not table.rules.penalty_ends_turn else None)

    def _holds_suit(self, table: Table, hand: list[Card]) -> bool:
        suits = [table.rules.deck.suits.index(card.suit) for card in hand]
        return table.public_notes.get("dodged") in suits

    def _forget(self, table: Table) -> None:
        for key in "accused", "dodged", "guilty":
            table.note(key, None)


@attrs.frozen
class ReturnPenalty(HouseRule):
    """A reverse card may be played on a penalty, and sends it back.

    That needs whoever gave it to be still playing, and the note `"penalty from"` has their seat. It
    reports `"returned"`, by `player` to `target`, with the penalty as `count`.

    Attributes:
        reverse: The rank that is made to reverse, if no card does.
        penalty: The rank that is given a penalty, if no card has one.
        cards: That penalty.
    """

    name: ClassVar[str] = "return_penalty"
    run_order: ClassVar[int] = 60
    note_names: ClassVar = ("penalty from",)
    phrases: ClassVar = {
        "en": {
            "rule": (
                "Instead of drawing a penalty, you may play any card that reverses the direction. "
                "It sends the penalty back to the player who gave it to you."
            ),
            "answer": "{text}, or send it back with {card}",
            "report.returned": "{name} sent the penalty of {cards} back to {target}",
        },
        "zh-Hant": {
            "rule": "被罰抽時，可以改出任何一張會反轉方向的牌，把罰抽退回給罰你的人。",
            "answer": "{text}，或用 {card} 退回去",
            "report.returned": "{name} 把罰抽的 {cards} 退回給 {target}",
        },
    }
    reverse: int = 12
    penalty: int = 2
    cards: int = 2

    def needs(self, rules: Rules) -> dict[str, object]:
        needs: dict[str, object] = {}
        if not has_effect("reverse", rules) and is_plain(self.reverse, rules):
            needs["effects"] = {self.reverse: "reverse"}
        if not rules.draw_penalties and is_plain(self.penalty, rules):
            needs["draw_penalties"] = {self.penalty: self.cards}
        return needs

    def conflicts(self, rules: Rules) -> str | None:
        if not has_effect("reverse", rules):
            return "no card reverses: add one to effects, or set reverse to a plain rank"
        if not any(map(rules.penalty_of, rules.deck.cards)):
            return "there is no penalty: add one to draw_penalties, or set penalty to a plain rank"
        return listed_twice(self, rules)

    def answers(self, at: Situation, card: Card) -> bool:
        return (
            at.rules.effect_of(card) == "reverse"
            and self._giver(at.notes, at, at.player) is not None
        )

    def after_deal(self, table: Table) -> None:
        if table.turn.draws_owed:  # the penalty is the first card's, which nobody played
            table.note("penalty from", -1)

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if table.turn.draws_owed and table.rules.effect_of(play.card) == "reverse":
            giver = self._giver(table.public_notes, table, seat)
            if giver is not None:
                table.report("returned", seat, target=giver, count=table.turn.draws_owed)
                table.aim_penalty(giver)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        turn = table.turn
        if turn.draws_due and not turn.facing_skip:
            table.note("penalty from", table.player)
        elif not (turn.draws_due or turn.draws_owed):
            table.note("penalty from", None)

    def _giver(self, notes: Mapping[str, int], at: Situation, seat: int) -> int | None:
        """Find whom a seat could send the penalty back to. A set-up position has no note."""
        aimed_by = at.turn.aimed_by
        giver = notes.get("penalty from", at.seat_after(seat, -1) if aimed_by is None else aimed_by)
        return giver if giver != seat and giver in at.playing else None
