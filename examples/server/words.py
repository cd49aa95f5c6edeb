"""Words for one table: the library's, and a few for things that only a server has."""

from collections.abc import Iterable
from typing import Any, Literal

from crazy8s import Event, PlayerView, Rules, text

from .roster import Roster, as_read

Language = Literal["en", "zh-Hant"]
PHRASES = {
    "computer": ("Computer {}", "電腦 {}"),
    "seat": ("Seat {}", "座位 {}"),
    "awaited": ("Waiting for someone to take seat {}", "等待有人加入座位 {}"),
    "abandoned": ("Everyone left, and nobody won", "大家都離開了，這局沒有贏家"),
    "last": ("{} never went out, and takes place {}", "{}：沒有出完牌，排第 {} 名"),
    "kept": ("{} drew a match, which ends the turn", "{}：抽到能接的牌，回合結束"),
    "stood_in": ("A computer started playing for {}", "電腦開始替 {} 出牌"),
    "took_back": ("{} is back, and took over from the computer", "{} 回來了，不用電腦代打了"),
}


class Words:
    def __init__(self, lang: Language, rules: Rules, roster: Roster) -> None:
        self._lang, players, seats = lang, roster.everybody, len(roster.seats)
        self.names = [
            player.name or self.say("computer" if player.level else "seat", player.arrival or n)
            for n, player in enumerate(players, 1)
        ]
        # Of two players with one name, the later adds a number. People go before bots.
        used: list[str] = []
        for n, player in sorted(enumerate(players), key=lambda p: (not p[1].name, p[1].arrival)):
            while as_read(self.names[n]) in used:
                self.names[n] += f" ({player.arrival or n + 1})"
            used.append(as_read(self.names[n]))
        self._game: Any = {"lang": lang, "rules": rules, "names": self.names[:seats]}

    def say(self, key: str, *values: object) -> str:
        return PHRASES[key][self._lang != "en"].format(*values)

    def describe(self, value: Any, view: PlayerView | None = None) -> str:
        return text.describe(value, view=view, **self._game)

    def narrate(self, events: Iterable[Event]) -> list[str]:
        return list(text.narrate(events, **self._game))
