"""Play Crazy 8s in a terminal, against the computer or with your family."""

import argparse
import io
import sys
import textwrap
from functools import partial
from pathlib import Path

from crazy8s import Crazy8sError, Record, Rules, deal, gallery, presets, text, wire
from crazy8s.scoring import Match, Scoring
from terminal import saves
from terminal.autosave import Autosave
from terminal.game import Game
from terminal.screen import Screen
from terminal.table import Table

GALLERY = {rule.name: rule for rule in gallery.ALL}
PRESETS = {  # and the variations that each takes
    "peaceable_kingdom": ["skip", "play_two", "reverse"],
    "gokids": ["skip", "play_two", "reverse"],
    "classic": ["action_cards"],
    **{name: [] for name in ("countdown", "mau_mau", "prsi", "pesten", "switch")},
}
BOXED = "peaceable_kingdom"
VARIATIONS = {
    "skip": "a 1 makes the next player miss a turn",
    "play_two": "a 2 makes the next player discard two cards",
    "reverse": "a 12 reverses the direction of play",
    "action_cards": "with --preset classic: a queen skips, an ace reverses, a 2 draws two",
}


def explained(name: str) -> str:
    """Give a gallery rule's entry in the help, from the last line of its "how to play"."""
    told = text.describe(presets.classic().plus(GALLERY[name]())).rpartition("House rule: ")[2]
    return textwrap.fill(f"  {name:20}{told}", 79, subsequent_indent=" " * 22)


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(["house rules for --with:", *map(explained, GALLERY)]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, add_either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--players", nargs="+", metavar="WHO", help="names, and easy, medium or hard for computers")
    add("--variations", action="store_true", help="turn on the box's three variations, which are:")
    for name, meaning in VARIATIONS.items():
        add(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    add_either("--preset", choices=PRESETS, metavar="GAME", help="the game to play: %(choices)s")
    add_either("--rules", type=Path, metavar="FILE", help="play by the rules in a JSON file")
    extras = partial(add, dest="extras", action="extend", nargs="+", choices=GALLERY, default=[])
    extras("--with", metavar="RULE", help="add house rules from the list below")
    add("--match", type=int, nargs="?", const=100, metavar="POINTS", help="play to 100 or POINTS")
    add("--seed", help="any text; the same seed deals the same cards")
    add("--lang", choices=["en", "zh-Hant"], default="en", help="English or Traditional Chinese")
    add("--save", type=Path, metavar="FILE", help="save to this new file after every move")
    add("--resume", type=Path, metavar="FILE", help="carry on a saved game, and keep saving it")
    args = parser.parse_args()

    chosen = [name for name in VARIATIONS if getattr(args, name)]
    args.variations = chosen + (PRESETS[BOXED] if args.variations else [])
    for name in args.variations:
        if args.rules or name not in PRESETS[args.preset or BOXED]:
            games = " or ".join(game for game in PRESETS if name in PRESETS[game])
            parser.error(f"--{name.replace('_', '-')} goes only with --preset {games}")
    set_up = [args.players, args.preset, args.rules, args.match, args.seed]
    if args.resume and (args.variations or args.extras or any(each is not None for each in set_up)):
        parser.error("a saved game has its own players, rules and seed")
    return args


def new_game(args: argparse.Namespace) -> Game:
    if args.rules:
        rules = saves.read(args.rules, lambda document: wire.loads(document, Rules))
    else:
        rules = getattr(presets, args.preset or BOXED)(**dict.fromkeys(args.variations, True))
    extras = {name: GALLERY[name]() for name in args.extras}
    if "king_backwards" in extras and gallery.KingBackwards().king not in rules.deck.cards:
        extras["king_backwards"] = gallery.KingBackwards(king=rules.deck.cards[-1])
    rules = rules.plus(*extras.values())
    you = {"en": "You", "zh-Hant": "你"}[args.lang]
    seats = tuple(args.players or [you, *["easy"] * (min(rules.hand_sizes) - 1)])
    if args.match is None:
        return Game(seats, Record(deal(len(seats), rules, seed=args.seed)), args.seed)
    match = Match.new(len(seats), rules, Scoring(target=args.match), seed=args.seed)
    return Game(seats, match, args.seed)


def main() -> None:
    args = options()
    sys.stdin = sys.stdin or io.StringIO()  # it is None if it was closed
    file = saves.SaveFile(args.resume) if args.resume else None
    try:
        game = file.load() if file else new_game(args)
        if args.save:
            file = saves.SaveFile(args.save)
            file.write(game)
    except (Crazy8sError, saves.FileError) as error:
        sys.exit(str(error))
    screen = Screen(args.lang, game)
    demonstrate = not (args.players or args.resume or sys.stdin.isatty())
    if not Table(game, screen, Autosave(screen, file), demonstrate).run():
        sys.exit(screen.label("lost"))


if __name__ == "__main__":
    main()
