"""Printing. All of it is `Text`, so that a name is never read as markup."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.columns import Columns
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from crazy8s import (
    Card,
    Event,
    GameEnded,
    Move,
    Play,
    PlayerView,
    Refusal,
    Rules,
    TurnBegan,
    bots,
    text,
)
from crazy8s.scoring import Match

from .console import SturdyConsole, harmless
from .game import LEVELS
from .labels import LABELS
from .menu import Menu

# A shape as well as a colour, for those who do not see colours apart.
LOOKS = {
    "red": ("●", "bright_white on red3"),
    "yellow": ("★", "black on gold1"),
    "green": ("▲", "bright_white on green4"),
    "blue": ("■", "bright_white on dodger_blue3"),
    "clubs": ("♣", "black on bright_white"),
    "diamonds": ("♦", "red3 on bright_white"),
    "hearts": ("♥", "red3 on bright_white"),
    "spades": ("♠", "black on bright_white"),
}
OTHER_COLOURS = ["purple", "dark_orange3", "dark_cyan", "deep_pink4", "grey35", "navy_blue"]


class Screen:
    def __init__(self, lang: text.Language, seats: Sequence[str]) -> None:
        self.lang: text.Language = lang
        self.console = SturdyConsole()
        if not self.console.can_show(self.label("title")):
            self.warn(f"This terminal's encoding, {self.console.encoding}, has no Chinese.")
            self.lang = "en"
        self.names = [
            self.label("computer", number, self.label(who)) if who in LEVELS else who
            for number, who in enumerate(seats, 1)
        ]

    def label(self, key: str, *facts: object) -> str:
        return LABELS[key][self.lang != "en"].format(*facts)

    def say(self, line: str, style: str = "") -> None:
        self.console.show(Text(harmless(line), style), soft_wrap=True)

    def warn(self, line: str) -> None:
        self.say(line, "yellow")

    def tell(self, key: str, *facts: object) -> None:
        self.say(self.label(key, *facts))

    def pause(self) -> None:
        if self.console.is_terminal:
            time.sleep(0.4)

    def how_to_play(self, rules: Rules) -> None:
        self._panel(Text(text.describe(rules, lang=self.lang)), self.label("title"))

    def help(self, rules: Rules) -> None:
        lines = [self.label("help", self._words(rules.deck.cards[0], rules))]
        if rules.last_card_penalty:
            lines.append(self.label("help_announce"))
        if rules.last_card_catch:
            lines.append(self.label("help_catch"))
        for line in [*lines, self.label("commands")]:
            self.say(line, "dim")

    def events(self, events: Iterable[Event], rules: Rules) -> None:
        for event, alike in groupby(events):
            if not isinstance(event, TurnBegan):
                times = len(list(alike))
                line = self._words(event, rules) + (f" ×{times}" if times > 1 else "")
                self.say(line, "bold green" if isinstance(event, GameEnded) else "")

    def refusal(self, refusal: Refusal, rules: Rules) -> None:
        self.warn(self._words(refusal, rules))

    def hint(self, advice: bots.Advice, rules: Rules) -> None:
        self.say(self.label("hint", self._words(advice, rules)), "cyan")

    def new_cards(self, cards: Counter[Card], rules: Rules) -> None:
        if cards:
            self.console.show(
                Columns([Text("  +"), *(self._card(card, rules) for card in cards.elements())])
            )

    def scores(self, match: Match) -> None:
        scores = zip(self.names, match.scores, strict=True)
        self.tell("scores", match.round, ", ".join(f"{name} {score}" for name, score in scores))
        if match.winners:
            winners = " & ".join(self.names[seat] for seat in match.winners)
            self.say(self.label("match_won", winners), "bold green")

    def table(self, view: PlayerView, menu: Menu) -> None:
        rules = view.rules
        seats = [
            self._seat(view, seat) for seat in range(view.player_count) if seat not in view.resigned
        ]
        top = self._card(view.top_card, rules)
        if view.called_suit is not None:
            name = text.describe_suit(view.called_suit, lang=self.lang)
            top += Text(" → ") + _in_suit(name, view.called_suit, rules)
        top += Text("   " + self.label("pile", view.draw_pile_count), "dim")
        playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
        hand = [self._card(card, rules, card in playable) for card in view.hand]

        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_row(self.label("seats"), Text(" → " if view.direction > 0 else " ← ").join(seats))
        grid.add_row(self.label("top"), top)
        grid.add_row(self.label("hand"), Columns(hand))
        grid.add_row()
        grid.add_row("", Text(self._words(view, rules), "bold"))
        grid.add_row("", self._numbered(menu, rules))
        self._panel(grid, self.names[view.current_player])

    def details(self, menu: Menu, rules: Rules) -> None:
        self._panel(self._numbered(menu, rules), self.label("details"))

    def _panel(self, inside: RenderableType, title: str) -> None:
        width = min(self.console.width, 100)
        self.console.show(Panel(inside, title=Text(title, "bold"), width=width))

    def _seat(self, view: PlayerView, seat: int) -> Text:
        held = str(view.hand_counts[seat])
        if seat in view.finished:
            held = self.label("place", view.finished.index(seat) + 1)
        elif view.levels:
            held = self.label("level", held, view.levels[seat])
        return Text(f"{self.names[seat]}: {held}", "bold" if seat == view.player else "")

    def _numbered(self, menu: Menu, rules: Rules) -> Columns:
        lines = []
        for number, (move, *others) in enumerate(menu.lines, 1):
            if others and isinstance(move, Play):
                words = self._words(Play(move.card), rules) + "…"
            else:
                words = self._words(move, rules)
            lines.append(Text.assemble((f"{number}) ", "bold cyan"), words))
        return Columns(lines, padding=(0, 3))

    def _words(
        self, value: Card | Move | Event | Refusal | PlayerView | bots.Advice, rules: Rules
    ) -> str:
        return text.describe(value, lang=self.lang, rules=rules, names=self.names)

    def _card(self, card: Card, rules: Rules, playable: bool = False) -> Text:
        name = self._words(card, rules)
        return _in_suit(name, card.suit, rules, "bold underline" if playable else "")


def _in_suit(name: str, suit: str, rules: Rules, emphasis: str = "") -> Text:
    other = OTHER_COLOURS[rules.deck.suits.index(suit) % len(OTHER_COLOURS)]
    shape, style = LOOKS.get(suit, ("◆", f"bright_white on {other}"))
    return Text.assemble((f" {shape} {name} ", f"{style} {emphasis}"))
