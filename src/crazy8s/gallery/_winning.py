"""Rules that change who wins."""

from typing import ClassVar

import attrs

from crazy8s import HouseRule, Move, Outcome, Rules, Situation, Table
from crazy8s.scoring import RoundResult


@attrs.frozen
class Partners(HouseRule):
    """Opposite seats win together. The table has an even number of seats, four or more.

    In a match scored by `"penalty"`, each losing partner adds the points in both partners' hands.
    """

    name: ClassVar[str] = "partners"
    run_order: ClassVar[int] = 20
    phrases: ClassVar = {
        "en": {
            "rule": "Players who sit opposite each other are partners: if one wins, both do.",
            "winners.2": "the partners {names}",
            "score.penalty": "Each losing partner scores the points in both partners' hands.",
        },
        "zh-Hant": {
            "rule": "坐對面的兩個人是一隊：其中一個贏了，兩個人都算贏。",
            "winners.2": "{names} 這一隊",
            "score.penalty": "輸的那一隊，每個人都得到兩人手牌分數的總和。",
        },
    }

    def needs(self, rules: Rules) -> dict[str, object]:
        even = {seats: n for seats, n in rules.hand_sizes.items() if seats > 2 and seats % 2 == 0}
        return {"hand_sizes": even or {4: min(5, *rules.hand_sizes.values())}}

    def who_wins(self, at: Situation, outcome: Outcome) -> list[int]:
        return [*outcome.winners, *(self._partner(at, seat) for seat in outcome.winners)]

    def score_round(self, at: Situation, result: RoundResult) -> list[int]:
        return [
            gain if seat in result.winners else gain + result.gains[self._partner(at, seat)]
            for seat, gain in enumerate(result.gains)
        ]

    def _partner(self, at: Situation, seat: int) -> int:
        seats = len(at.hand_counts)
        return (seat + seats // 2) % seats


@attrs.frozen
class Mercy(HouseRule):
    """Whoever holds too many cards is out.

    It reports `"too many"`, of `player`, who holds `count` cards.

    Attributes:
        cards: The number of cards that puts a player out.
    """

    name: ClassVar[str] = "mercy"
    run_order: ClassVar[int] = 120
    phrases: ClassVar = {
        "en": {
            "rule": "Anyone who holds {cards} or more is out of the game.",
            "report.too many": "{name} held {cards}, which is too many",
        },
        "zh-Hant": {
            "rule": "手上有 {cards} 以上的人就出局。",
            "report.too many": "{name} 手上有 {cards}，太多了",
        },
    }
    cards: int = 25

    def conflicts(self, rules: Rules) -> str | None:
        if self.cards <= (dealt := max(rules.hand_sizes.values())):
            return f"hand_sizes deals {dealt} cards, so cards must be more than that"
        if self.cards > (most := len(rules.deck.cards) - min(rules.hand_sizes)):
            return f"with this deck nobody can hold more than {most} cards, so set cards lower"
        return None

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        for each, held in enumerate(table.hand_counts):
            if held >= self.cards and each in table.playing:
                table.report("too many", each, count=held)
                table.remove(each)
