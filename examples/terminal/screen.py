"""Printing. All of it is `Text`, so that a name is never read as markup."""

import time
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from crazy8s import (
    Card,
    Event,
    GameEnded,
    Play,
    PlayerView,
    Refusal,
    Rules,
    TurnBegan,
    text,
)
from crazy8s.scoring import Match

from .game import LEVELS
from .labels import LABELS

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
        self.console = Console(highlight=False)
        self.names = [
            self.label("computer", number, self.label(who)) if who in LEVELS else who
            for number, who in enumerate(seats, 1)
        ]

    def label(self, key: str, *facts: object) -> str:
        return LABELS[key][self.lang != "en"].format(*facts)

    def say(self, line: str, style: str = "") -> None:
        self.console.print(Text(line, style), soft_wrap=True)

    def tell(self, key: str, *facts: object) -> None:
        self.say(self.label(key, *facts))

    def pause(self) -> None:
        if self.console.is_terminal:
            time.sleep(0.4)

    def how_to_play(self, rules: Rules) -> None:
        told = Text(text.describe(rules, lang=self.lang))
        self.console.print(
            Panel(told, title=self.label("title"), width=min(self.console.width, 100))
        )

    def help(self, rules: Rules) -> None:
        self.say(
            self.label("help", text.describe(rules.deck.cards[0], lang=self.lang, rules=rules)),
            "dim",
        )

    def events(self, events: Iterable[Event], rules: Rules) -> None:
        for event in events:
            if not isinstance(event, TurnBegan):
                line = text.describe(event, lang=self.lang, rules=rules, names=self.names)
                self.say(line, "bold green" if isinstance(event, GameEnded) else "")

    def refusal(self, refusal: Refusal, rules: Rules) -> None:
        self.say(text.describe(refusal, lang=self.lang, rules=rules), "yellow")

    def drawn(self, cards: Iterable[Card], rules: Rules) -> None:
        for card in cards:
            self.console.print("  +", self._card(card, rules))

    def scores(self, match: Match) -> None:
        scores = zip(self.names, match.scores, strict=True)
        self.tell("scores", match.round, ", ".join(f"{name} {score}" for name, score in scores))
        if match.winners:
            winners = " & ".join(self.names[seat] for seat in match.winners)
            self.say(self.label("match_won", winners), "bold green")

    def table(self, view: PlayerView) -> None:
        rules, turn = view.rules, view.turn
        seats = [
            Text(f"{name}: {view.hand_counts[seat]}", "bold" if seat == view.player else "")
            for seat, name in enumerate(self.names)
            if seat not in view.resigned
        ]
        top = self._card(view.top_card, rules)
        if view.called_suit is not None:
            name = text.describe_suit(view.called_suit, lang=self.lang)
            top += Text(" → ") + _in_suit(name, view.called_suit, rules)
        top += Text("   " + self.label("pile", view.draw_pile_count), "dim")
        moves = [
            Text.assemble(
                (f"{number}) ", "bold cyan"), text.describe(move, lang=self.lang, rules=rules)
            )
            for number, move in enumerate(view.legal_moves, 1)
        ]
        playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
        hand = [self._card(card, rules, card in playable) for card in view.hand]

        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_row(self.label("seats"), Text(" → " if view.direction > 0 else " ← ").join(seats))
        grid.add_row(self.label("top"), top)
        grid.add_row(self.label("hand"), Columns(hand))
        grid.add_row()
        grid.add_row("", Columns(moves, padding=(0, 3)))
        owed = TurnBegan(view.current_player, turn.plays_owed, turn.draws_owed)
        title = Text(text.describe(owed, lang=self.lang, names=self.names), "bold")
        self.console.print(Panel(grid, title=title, width=min(self.console.width, 100)))

    def _card(self, card: Card, rules: Rules, playable: bool = False) -> Text:
        name = text.describe(card, lang=self.lang, rules=rules)
        return _in_suit(name, card.suit, rules, "bold underline" if playable else "")


def _in_suit(name: str, suit: str, rules: Rules, emphasis: str = "") -> Text:
    other = OTHER_COLOURS[rules.deck.suits.index(suit) % len(OTHER_COLOURS)]
    shape, style = LOOKS.get(suit, ("◆", f"bright_white on {other}"))
    return Text.assemble((f" {shape} {name} ", f"{style} {emphasis}"))
