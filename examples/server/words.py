"""Words for one table: the library's, and a few for what only a server has."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from crazy8s import Event, PlayerView, Rules, svg, text
from gallery_words import BOOKS

from .bodies import Picture, looks
from .rows import Seat

Language = Literal["en", "zh-Hant"]
PHRASES = {
    "computer": ("Computer {}", "電腦 {}"),
    "seat": ("Seat {}", "座位 {}"),
    "awaited": ("Waiting for someone to take seat {}", "等待有人加入座位 {}"),
    "abandoned": ("Everyone left, and nobody won", "大家都離開了，這局沒有贏家"),
    "holds": ("{}: {}\u00a0cards", "{}：{}\u00a0張牌"),
    "holds.one": ("{}: 1\u00a0card", "{}：1\u00a0張牌"),
    "more": ("Yes, I will play another", "要，還要再出"),
    "no_more": ("No, that is all", "不要，出這張就好"),
    "last": ("{} never went out, and takes place {}", "{}：沒有出完牌，排第 {} 名"),
    "kept": (
        "{} drew a match and keeps it, which ends the turn",
        "{}：抽到能接的牌，留著並結束回合",
    ),
}


class Words:
    def __init__(self, lang: Language, rules: Rules, seats: list[Seat]) -> None:
        self._lang, self._book, self._rules = lang, BOOKS[lang], rules
        self.names = [
            seat.name or self.say("computer" if seat.level else "seat", number)
            for number, seat in enumerate(seats, 1)
        ]
        # Of two with one name, the later adds the seat's number. People come before computers.
        used = set()
        for n in sorted(range(len(seats)), key=lambda n: not seats[n].name):
            while (look := looks(self.names[n])) in used:
                self.names[n] += f" ({n + 1})"
            used.add(look)

    def say(self, key: str, *values: object) -> str:
        return PHRASES[key][self._lang != "en"].format(*values)

    def describe(self, value: Any, view: PlayerView | None = None) -> str:
        return text.describe(value, lang=self._book, rules=self._rules, names=self.names, view=view)

    def narrate(self, events: Iterable[Event]) -> list[str]:
        return list(text.narrate(events, lang=self._book, rules=self._rules, names=self.names))

    def rank(self, number: int) -> str:
        return "A" if number == 1 and "spades" in self._rules.deck.suits else str(number)

    @cached_property
    def suits(self) -> dict[str, Picture]:
        return {
            suit: Picture(
                label=text.describe_suit(suit, lang=self._lang), svg=svg.suit(suit, self._rules)
            )
            for suit in self._rules.deck.suits
        }
