"""Rules that get rid of more than one card in a turn."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

import attrs

from crazy8s import Act, Card, HouseRule, Move, Play, Rules, Situation, Table

from ._checks import lacks_rank, listed_twice

_MOST_ACTS = 16_384  # the most that `HouseRule.offers` may return


@attrs.frozen
class DiscardAll(HouseRule):
    """One rank takes all the cards of its suit with it.

    Under `several` they go after the last card of that rank. A last card that `no_finish_on` names
    stays in the hand. It reports `"discards"`, by `player`, of `count` cards.

    Attributes:
        rank: The rank that does so.
    """

    name: ClassVar[str] = "discard_all"
    run_order: ClassVar[int] = 80
    phrases: ClassVar = {
        "en": {
            "rule": (
                "When you play a(n) {rank}, all your other cards of its {suit} are discarded with "
                "it."
            ),
            "rule.if.last_card_penalty": (
                'Say "last card" with it only if you hold just one other card, and that card stays.'
            ),
            "report.discards": "That let {name} discard {cards} of the same {suit}",
        },
        "zh-Hant": {
            "rule": "出 {rank} 的時候，手上同 {suit} 的牌全部跟著棄掉。",
            "rule.if.last_card_penalty": (
                "出它之後只剩一張、而且那張不會跟著棄掉，才要喊「最後一張」。"
            ),
            "report.discards": "這讓 {name} 可以跟著棄掉同 {suit} 的 {cards}",
        },
    }
    rank: int = 10

    def conflicts(self, rules: Rules) -> str | None:
        if self.rank in rules.wild_ranks or (rules.countdown and self.rank < rules.wild_ranks[0]):
            return f"wild_ranks makes rank {self.rank} wild, and its call would be covered"
        return lacks_rank(self.rank, rules) or listed_twice(self, rules)

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank != self.rank or play.more:
            return
        seat = table.player
        played = table.discard_pile[-table.turn.cards_played :] if table.rules.several else ()
        suits = {card.suit for card in (*played, play.card)}
        cards = [c for c in table.hand if c.suit in suits and c not in table.drawn(seat)]
        if cards and _finishes_wrongly(table, cards):
            cards.pop()
        if cards:
            table.report("discards", seat, count=len(cards))
        for card in cards:
            table.discard(seat, card)


@attrs.frozen
class Runs(HouseRule):
    """A run of rising cards of one suit may go as one move, if the lowest fits. None of them acts.

    The acts are `"run of 3"`, `"run of 4"` and so on, with the lowest card as their `card`.

    Attributes:
        shortest: The fewest cards in a run.
    """

    name: ClassVar[str] = "runs"
    run_order: ClassVar[int] = 90
    phrases: ClassVar = {
        "en": {
            "rule": (
                "You may play a run of {shortest} or more cards of one {suit} at once, counting "
                "up, if the lowest can be played. The cards in a run have no special effects."
            ),
            "act.run of #": "Play a run of {number}",
            "typed.act.run of #": "run|play a run|{cards}",
            "button.run of #": "{act}, from {card}",
            "prompt.run of #": "You may play a run",
            "event.acted.run of #": "{name} played a run of {cards}",
        },
        "zh-Hant": {
            "rule": (
                "{shortest} 張以上同 {suit} 的連號牌是順子。只要最小的那張能出，就可以一次出完，"
                "但這些牌的效果都不算。"
            ),
            "act.run of #": "出 {number} 張順子",
            "typed.act.run of #": "順子|出順子|{cards}",
            "button.run of #": "{act}，從 {card} 開始",
            "prompt.run of #": "你可以出順子",
            "event.acted.run of #": "{name} 出了 {cards} 的順子",
        },
    }
    shortest: int = 3

    def conflicts(self, rules: Rules) -> str | None:
        if self.shortest < 2:
            return "shortest must be 2 or more"
        cards = rules.deck.cards
        runs = sum(len(self._runs_from(card, cards)) for card in set(cards))
        if not runs:
            return f"the deck has no run of {self.shortest}"
        if runs > _MOST_ACTS:
            return (
                f"the deck has {runs:,} different runs, but at most {_MOST_ACTS:,} can be offered"
            )
        return listed_twice(self, rules)

    def offers(self, at: Situation) -> Iterator[Act]:
        must_answer = at.turn.draws_owed or at.turn.facing_skip or at.turn.more
        if at.seat != at.player or must_answer or at.drawn_card:
            return
        hand = at.hand
        for lowest in at.playable():
            for run in self._runs_from(lowest, hand):
                if not _finishes_wrongly(at, run):
                    yield Act(f"run of {len(run)}", card=lowest)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act(name, card=Card(suit, lowest)) if name.startswith("run of "):
                for rank in range(lowest, lowest + int(name.removeprefix("run of "))):
                    table.discard(seat, Card(suit, rank))
                table.end_turn()

    def _runs_from(self, lowest: Card, cards: Sequence[Card]) -> list[list[Card]]:
        run, ranks = [lowest], {card.rank for card in cards if card.suit == lowest.suit}
        while run[-1].rank + 1 in ranks:
            run.append(Card(lowest.suit, run[-1].rank + 1))
        return [run[:length] for length in range(self.shortest, len(run) + 1)]


@attrs.frozen
class Gift(HouseRule):
    """After playing one rank, you must give a card to anybody, unless it is your last.

    The act is `"give"`, with its `card` and `target`.

    Attributes:
        rank: The rank that asks for a gift.
    """

    name: ClassVar[str] = "gift"
    run_order: ClassVar[int] = 110
    phrases: ClassVar = {
        "en": {
            "rule": (
                "After you play a(n) {rank}, give one of your cards to any other player, unless "
                "you have only one left."
            ),
            "refusal.house_rule": "Give a card away first",
            "act.give": "Give",
            "typed.act.give": "gift",
            "prompt.give": "Give a card away: choose the card, and who gets it",
            "event.acted.give": "{name} had to give a card away",
        },
        "zh-Hant": {
            "rule": "出 {rank} 之後，要送一張手牌給任何一位玩家；只剩一張時不用送。",
            "refusal.house_rule": "請先送出一張牌",
            "act.give": "送",
            "typed.act.give": "給|送出|把",
            "prompt.give": "請送出一張牌：選一張牌，再選要送給誰",
            "event.acted.give": "{name} 必須送出一張牌",
        },
    }
    rank: int = 7

    def conflicts(self, rules: Rules) -> str | None:
        return lacks_rank(self.rank, rules) or listed_twice(self, rules)

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank == self.rank and len(table.hand) > 1:
            table.require_act()

    def offers(self, at: Situation) -> list[Act]:
        if at.turn.act_owed_to != self.name or at.seat != at.player or len(at.hand) < 2:
            return []
        takers = [seat for seat in at.playing if seat != at.seat]
        return [Act("give", card=card, target=seat) for card in at.hand for seat in takers]

    def insists(self, at: Situation) -> str | None:
        return "Give a card away first" if at.turn.act_owed_to == self.name else None

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act("give", card=Card() as card, target=int(taker)):
                table.give(seat, taker, card)


def _finishes_wrongly(at: Situation, cards: Sequence[Card]) -> bool:
    """Tell whether discarding these cards would go out on one that `no_finish_on` names."""
    return len(cards) == at.hand_counts[at.player] and not at.rules.may_finish_on(cards[-1])
