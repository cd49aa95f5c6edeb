"""What is on the screen, and who may see it. It is all `Text`, so a name is never read as markup.

When people share a terminal, its normal screen shows only public events. A person's cards appear
on the alternate screen, which is cleared before anybody else is asked to move.
"""

import time

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from crazy8s import Card, GameEnded, Move, Play, PlayerView, bots, text
from crazy8s.scoring import Match

from .console import SafeConsole
from .game import LEVELS, Game, has_hook
from .labels import LABELS
from .menu import Menu, without_details

# A shape as well as a colour, for colour-blind players.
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
    def __init__(self, lang: text.Language, game: Game) -> None:
        self.lang: text.Language = lang
        self.console = SafeConsole()
        if not self.console.can_show(self.label("title")):
            self.warn(f"This terminal's encoding, {self.console.encoding}, has no Chinese.")
            self.lang = "en"
        self.rules, self.shared = game.state.rules, len(game.people) > 1
        self.names = [self.name(seat, who) for seat, who in enumerate(game.seats)]
        self.viewer = game.people[0] if len(game.people) == 1 else None  # None is everybody
        latest = game.history.revision - 1 if game.history.last_step else None
        self.shown = dict.fromkeys([None, *game.people], latest)  # each viewer's last revision

    def name(self, seat: int, who: str) -> str:
        return self.label("computer", seat + 1, self.label(who)) if who in LEVELS else who

    def label(self, key: str, *facts: object) -> str:
        return LABELS[key][self.lang != "en"].format(*facts)

    def say(self, line: str, style: str = "") -> None:
        self.console.show(Text(line, style), soft_wrap=not self.console.is_terminal)

    def warn(self, line: str) -> None:
        self.say(line, "yellow")

    def tell(self, key: str, *facts: object) -> None:
        self.say(self.label(key, *facts))

    def pause(self) -> None:
        if self.console.is_terminal:
            time.sleep(0.4)

    def how_to_play(self) -> None:
        self._panel(Text(text.describe(self.rules, lang=self.lang)), self.label("title"))

    def help(self) -> None:
        wanted = {
            "help": True,
            "help_announce": self.rules.last_card_penalty,
            "help_catch": self.rules.last_card_catch,
            "help_out_of_turn": self.shared and has_hook(self.rules, "jumps_in"),
            "commands": True,
        }
        for key in filter(wanted.get, wanted):
            self.say(self.label(key, self._card_name(self.rules.deck.cards[0])), "dim")

    def turn_to(self, seat: int | None, game: Game) -> None:
        """Give a shared screen to one person, or to everybody, and show what is new to them."""
        if self.shared and seat != self.viewer:
            self.viewer = seat
            self.console.private_screen(seat is not None)
        events = game.history.events(self.shown[self.viewer], player=self.viewer)
        self.shown[self.viewer] = game.history.revision
        lines = text.narrate(events, rules=self.rules, names=self.names, lang=self.lang)
        for number, line in enumerate(lines, 1):
            ends = number == len(lines) and isinstance(events[-1], GameEnded)
            self.say(line, "bold green" if ends else "")

    def hint(self, view: PlayerView) -> None:
        for advice in bots.rank_moves(view)[:1]:
            self.say(self.label("hint", self._describe(advice, view)), "cyan")

    def scores(self, match: Match) -> None:
        self.say(text.describe(match.view_for(None), names=self.names, lang=self.lang), "bold")

    def table(self, view: PlayerView, menu: Menu) -> None:
        if menu.chosen:
            self._panel(self._numbered(menu, view), self.label("details"))
            return
        seats = [self._seat(view, s) for s in range(view.player_count) if s not in view.resigned]
        top = [self._card(view.top_card)]
        if suit := view.called_suit:
            top.append(Text("→ ") + self._in_suit(text.describe_suit(suit, lang=self.lang), suit))
        top.append(Text(self.label("pile", view.draw_pile_count), "dim"))
        playable = {move.card for move in view.legal_moves if isinstance(move, Play)}

        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_row(self.label("seats"), Text(" → " if view.direction > 0 else " ← ").join(seats))
        grid.add_row(self.label("top"), Columns(top))
        grid.add_row(self.label("hand"), Columns(self._card(c, c in playable) for c in view.hand))
        prompt = Text(self._describe(view, view), "bold")
        self._panel(
            Group(grid, "", prompt, self._numbered(menu, view)), self.names[view.player or 0]
        )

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
            words = self._describe(without_details(move) if others else move, view)
            lines.append(Text.assemble((f"{number}) ", "bold cyan"), words, "…" if others else ""))
        return Columns(lines, padding=(0, 3))

    def _describe(self, value: Move | PlayerView | bots.Advice, view: PlayerView) -> str:
        return text.describe(value, lang=self.lang, view=view, names=self.names)

    def _card_name(self, card: Card) -> str:
        return text.describe(card, lang=self.lang, rules=self.rules)

    def _card(self, card: Card, playable: bool = False) -> Text:
        return self._in_suit(self._card_name(card), card.suit, "bold underline" if playable else "")

    def _in_suit(self, name: str, suit: str, emphasis: str = "") -> Text:
        other = OTHER_COLOURS[self.rules.deck.suits.index(suit) % len(OTHER_COLOURS)]
        shape, style = LOOKS.get(suit, ("◆", f"bright_white on {other}"))
        return Text.assemble((f" {shape} {name} ", f"{style} {emphasis}"))
