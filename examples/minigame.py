"""Star Traders: a small game of its own, with Crazy 8s inside.

It has its own suits, jokers, a scripted first deal, a computer opponent, and one rule that it
writes itself. Name a saved game to carry it on. When piped input runs out, it plays itself.
"""

import sys
from pathlib import Path
from typing import ClassVar

import attrs

from crazy8s import Card, Deck, HouseRule, Play, Record, Rules, Table, bots, deal, text, wire


@attrs.frozen
class Trade(HouseRule):
    name: ClassVar[str] = "trade"
    rank: int

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank == self.rank:
            other = table.seat_after(table.player)
            table.move_hands({table.player: other, other: table.player})

    def describe(self, lang: str) -> str:
        return f"Whoever plays a {self.rank} trades hands with the next player."


JOKER, TRADE = 0, 7
GOODS = Deck.of(["suns", "moons", "comets"], range(1, 10))
RULES = Rules(
    deck=Deck([*GOODS.cards, Card("suns", JOKER), Card("moons", JOKER)]),
    hand_sizes={2: 3},
    wild_ranks=[JOKER],
    wild_play="any_time",
    draw_ends_turn="never",
    house_rules=[Trade(rank=TRADE)],
)
YOU, TRADER, NAMES = 0, 1, ["You", "The trader"]

# Dealt in turn, you first; the last card starts the discard pile. It leads to a trade.
TUTORIAL = [
    *(Card("suns", 2), Card("moons", 2)),
    *(Card("moons", TRADE), Card("comets", 9)),
    *(Card("comets", 4), Card("suns", JOKER)),
    Card("suns", 5),
]
HINTS = {0: "Match the suit or the number: try 'suns 2'.", 2: "A 7 trades hands. A 0 is a joker."}


def your_turn(game: Record) -> Record:
    view = game.view_for(YOU)
    print("\n" + HINTS.get(view.moves_made, "Your move."))
    print(text.table(view, names=NAMES))
    moves = [text.format_move(move, RULES) for move in view.legal_moves]
    print("You can:", " / ".join([*moves, "undo", "save FILE", "quit"]))
    while True:
        try:
            match (typed := input("> ")).split(maxsplit=1):
                case ["quit"]:
                    sys.exit()
                case ["undo"]:
                    return game.undo(player=YOU, force=True) if game.moves else game
                case ["save", *name]:
                    save(game, Path(name[0].strip() if name else "star-traders.json"))
                case _:
                    chosen = text.parse_moves(typed, view, names=NAMES)
                    return game.after(*chosen, player=YOU, revision=view.revision)
        except (ValueError, OSError) as error:  # not a legal move, or not a new file
            print(error)


def save(game: Record, path: Path) -> None:
    path.touch(mode=0o600, exist_ok=False)  # a new file, in which only its owner can read the hands
    try:
        path.write_text(wire.dumps(game, include_secrets=True), encoding="utf-8")
    except OSError:
        path.unlink()  # half a save would not open
        raise
    print(f"Saved. Carry on with: minigame.py {str(path)!r}")


def load(path: Path) -> Record:
    try:
        game = wire.loads(path.read_bytes(), Record, house_rules=[Trade])
    except (ValueError, OSError) as error:
        sys.exit(f"Cannot carry on from {str(path)!r}: {error}")
    if game.state.rules != RULES:
        sys.exit(f"{str(path)!r} is not a game of Star Traders")
    return game


def main() -> None:
    start = deal(2, RULES, order=TUTORIAL)
    game = load(Path(sys.argv[1])) if sys.argv[1:] else Record(start)
    computers, shown = {TRADER: bots.heuristic_bot}, None
    print(text.describe(RULES), end="\n\n")
    while True:
        *_, game = game, *bots.take_turns(game, computers)
        for line in text.narrate(game.events(shown, player=YOU), rules=RULES, names=NAMES):
            print(line)
        if game.state.outcome:
            return
        shown = game.revision
        try:
            game = your_turn(game)
        except EOFError:
            if sys.stdin.isatty():
                raise
            computers[YOU] = bots.heuristic_bot


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print("\nGoodbye.")
