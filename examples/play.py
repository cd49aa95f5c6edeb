"""Play Crazy 8s in a terminal. With no terminal and no --players, watch a demonstration."""

import argparse
import io
import sys
from pathlib import Path

from crazy8s import Crazy8sError, Record, Rules, deal, presets, wire
from crazy8s.scoring import Match, Scoring
from gallery import GALLERY, with_rules
from terminal import saves
from terminal.game import LEVELS, Game
from terminal.keeper import Keeper
from terminal.screen import Screen
from terminal.table import Table

PRESETS = {  # and the variations that each takes
    "peaceable_kingdom": ["skip", "play_two", "reverse"],
    "gokids": ["skip", "play_two", "reverse"],
    "classic": ["action_cards"],
    **{name: [] for name in ("countdown", "mau_mau", "prsi", "pesten", "switch")},
}
USUAL = "peaceable_kingdom"
VARIATIONS = {
    "skip": "a 1 costs the next player their turn",
    "play_two": "a 2 makes the next player discard two cards",
    "reverse": "a 12 reverses play",
    "action_cards": "with --preset classic: a queen skips, an ace reverses, a 2 draws two",
}


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--players", nargs="+", metavar="WHO", help=f"a name or one of {', '.join(LEVELS)} a seat")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--preset", choices=PRESETS)
    source.add_argument("--rules", type=Path, metavar="FILE", help="a JSON file of house rules")
    for name, meaning in VARIATIONS.items():
        add(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    gallery = [rule.name for rule in GALLERY]
    add(
        "--with",
        dest="gallery",
        action="extend",
        nargs="+",
        choices=gallery,
        metavar="RULE",
        help=f"add any of {', '.join(gallery)}",
    )
    add("--match", type=int, nargs="?", const=100, metavar="POINTS", help="play rounds, to 100")
    add("--seed", help="repeat a game")
    add("--lang", choices=["en", "zh-Hant"], default="en")
    add("--save", type=Path, metavar="FILE", help="save to a new file after every move")
    add("--resume", type=Path, metavar="FILE", help="carry a saved game on, saving as you go")
    args = parser.parse_args()

    args.variations = {name: True for name in VARIATIONS if getattr(args, name)}
    for name in args.variations:
        if args.rules or name not in PRESETS[args.preset or USUAL]:
            parser.error(f"--{name.replace('_', '-')} does not go with these rules")
    set_up = [args.players, args.preset, args.rules, args.gallery, args.match, args.seed]
    if args.resume and (args.variations or any(choice is not None for choice in set_up)):
        parser.error("a saved game has its own players, rules and seed")
    return args


def new_game(args: argparse.Namespace) -> Game:
    if args.rules:
        rules = saves.read(args.rules, lambda found: wire.loads(found, Rules, house_rules=GALLERY))
    else:
        rules = getattr(presets, args.preset or USUAL)(**args.variations)
    rules = with_rules(rules, args.gallery or ())
    first = {"en": "You", "zh-Hant": "你"}[args.lang] if sys.stdin.isatty() else "medium"
    seats = tuple(args.players or [first, *["easy"] * (min(rules.hand_sizes) - 1)])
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
    except (Crazy8sError, saves.FileTrouble) as error:
        sys.exit(str(error))
    screen = Screen(args.lang, game.seats)
    if not Table(game, screen, Keeper(screen, file)).run():
        sys.exit(screen.label("lost"))


if __name__ == "__main__":
    main()
