"""Printing. All of it is `Text`, so that a name is never read as markup."""

import time
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from crazy8s import Card, Event, GameEnded, Move, Play, PlayerView, Refusal, Rules, bots, text
from crazy8s.scoring import Match
from gallery_words import BOOKS

from .console import SturdyConsole
from .game import LEVELS, has_hook
from .labels import LABELS
from .menu import Menu, line_of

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
        self.book = BOOKS[self.lang]
        self.names = [
            self.label("computer", number, self.label(who)) if who in LEVELS else who
            for number, who in enumerate(seats, 1)
        ]

    def label(self, key: str, *facts: object) -> str:
        return LABELS[key][self.lang != "en"].format(*facts)

    def say(self, line: str, style: str = "") -> None:
        self.console.show(Text(line, style), soft_wrap=True)

    def warn(self, line: str) -> None:
        self.say(line, "yellow")

    def tell(self, key: str, *facts: object) -> None:
        self.say(self.label(key, *facts))

    def pause(self) -> None:
        if self.console.is_terminal:
            time.sleep(0.4)

    def how_to_play(self, rules: Rules) -> None:
        self._panel(Text(text.describe(rules, lang=self.book)), self.label("title"))

    def help(self, rules: Rules, shared: bool) -> None:
        lines = [self.label("help", self._words(rules.deck.cards[0], rules))]
        if rules.last_card_penalty:
            lines.append(self.label("help_announce"))
        if rules.last_card_catch:
            lines.append(self.label("help_catch"))
        if shared and has_hook(rules, "jumps_in", "offers"):
            lines.append(self.label("help_off_turn"))
        for line in [*lines, self.label("commands")]:
            self.say(line, "dim")

    def events(self, events: Sequence[Event], rules: Rules) -> None:
        lines = text.narrate(events, rules=rules, names=self.names, lang=self.book)
        for number, line in enumerate(lines, 1):
            ends = number == len(lines) and isinstance(events[-1], GameEnded)
            self.say(line, "bold green" if ends else "")

    def refusal(self, refusal: Refusal, rules: Rules) -> None:
        self.warn(self._words(refusal, rules))

    def hint(self, view: PlayerView) -> None:
        for advice in bots.rank_moves(view)[:1]:
            self.say(self.label("hint", self._for(view, advice)), "cyan")

    def scores(self, match: Match) -> None:
        board = text.describe(match.view_for(None), names=self.names, lang=self.book)
        self.console.show(Text(board, "bold"))

    def table(self, view: PlayerView, menu: Menu) -> None:
        rules = view.rules
        seats = [
            self._seat(view, seat) for seat in range(view.player_count) if seat not in view.resigned
        ]
        top = self._card(view.top_card, rules)
        if view.called_suit is not None:
            name = text.describe_suit(view.called_suit, lang=self.book)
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
        grid.add_row("", Text(self._for(view, view), "bold"))
        grid.add_row("", self._numbered(menu, view))
        self._panel(grid, self.names[view.player or 0])

    def details(self, menu: Menu, view: PlayerView) -> None:
        self._panel(self._numbered(menu, view), self.label("details"))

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

    def _numbered(self, menu: Menu, view: PlayerView) -> Columns:
        lines = []
        for number, (move, *others) in enumerate(menu.lines, 1):
            words = self._for(view, line_of(move)) + "…" if others else self._for(view, move)
            lines.append(Text.assemble((f"{number}) ", "bold cyan"), words))
        return Columns(lines, padding=(0, 3))

    def _for(self, view: PlayerView, value: Move | PlayerView | bots.Advice) -> str:
        return text.describe(value, lang=self.book, view=view, names=self.names)

    def _words(self, value: Card | Refusal, rules: Rules) -> str:
        return text.describe(value, lang=self.book, rules=rules, names=self.names)

    def _card(self, card: Card, rules: Rules, playable: bool = False) -> Text:
        name = self._words(card, rules)
        return _in_suit(name, card.suit, rules, "bold underline" if playable else "")


def _in_suit(name: str, suit: str, rules: Rules, emphasis: str = "") -> Text:
    other = OTHER_COLOURS[rules.deck.suits.index(suit) % len(OTHER_COLOURS)]
    shape, style = LOOKS.get(suit, ("◆", f"bright_white on {other}"))
    return Text.assemble((f" {shape} {name} ", f"{style} {emphasis}"))
