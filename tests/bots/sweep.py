"""Games end: bots play every preset, with each gallery rule and each pair that it accepts.

python -m tests.bots.sweep [preset ...] [--games N] [--seed S] [--workers N]

It prints each game that reaches the move limit, and then fails. A loop with no choice in it is the
fault of a rule or of the engine, and one with a choice is the bots'.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import NamedTuple

from crazy8s import Ending, InvalidRules, Rules, bots, gallery, presets, view_for

VARIATIONS = {"skip": True, "play_two": True, "reverse": True}
PRESETS = {
    **{name: getattr(presets, name)() for name in presets.__all__},
    "peaceable_kingdom_variations": presets.peaceable_kingdom(**VARIATIONS),
    "gokids_variations": presets.gokids(**VARIATIONS),
    "classic_action_cards": presets.classic(action_cards=True),
}
BOTS = {"easy": bots.HeuristicBot(mistakes=0.75), "medium": bots.heuristic_bot}
ADDITIONS = [kinds for count in range(3) for kinds in combinations(gallery.ALL, count)]
LAST_MOVES = 200  # which are searched for a choice


class Table(NamedTuple):
    title: str
    rules: Rules
    players: int
    bot: str


def tables(preset, additions=ADDITIONS):
    for kinds in additions:
        with suppress(InvalidRules):
            rules = PRESETS[preset].plus(*(kind() for kind in kinds))
            title = " + ".join([preset, *(kind.__name__ for kind in kinds)])
            yield from (Table(title, rules, n, bot) for n in rules.hand_sizes for bot in BOTS)


def has_a_choice(state):
    return sum(len(view_for(state, s).legal_moves) for s in range(state.player_count)) > 1


def play(table, seeds):
    """Give the length of each game at a table, and a line for each that reached the limit."""
    lengths, faults = [], []
    for seed in seeds:
        seed = f"{seed} {table.title} {table.players}"
        game = bots.play_game(table.rules, [BOTS[table.bot]] * table.players, seed=seed)
        lengths.append(game.state.moves_made)
        if game.state.outcome.ending == Ending.MOVE_LIMIT:
            loop = "a" if any(map(has_a_choice, list(game.states())[-LAST_MOVES:])) else "no"
            faults.append(f"{table.players} {table.bot} bots, seed {seed!r}: {loop} choice")
    return lengths, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("presets", nargs="*", choices=[*PRESETS, []], metavar="preset")
    parser.add_argument("--games", type=int, default=1, help="at each table")
    parser.add_argument("--seed", type=int, default=0, help="of the first game at each table")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    everything = [table for preset in options.presets or PRESETS for table in tables(preset)]
    lengths, cut = {bot: [] for bot in BOTS}, Counter()
    with ProcessPoolExecutor(options.workers) as pool:
        results = pool.map(partial(play, seeds=seeds), everything, chunksize=8)
        for table, (played, faults) in zip(everything, results, strict=True):
            lengths[table.bot] += played
            cut[table.bot] += len(faults)
            for fault in faults:
                print(fault, flush=True)
    print("\n| Bot | Tables | Games | Median length | Longest | Reached the limit |")
    print("|---|---|---|---|---|---|")
    for bot, each in lengths.items():
        cells = (
            len(each) // len(seeds),
            len(each),
            sorted(each)[len(each) // 2],
            max(each),
            cut[bot],
        )
        print(f"| {bot.title()} | {' | '.join(f'{cell:,}' for cell in cells)} |")
    return bool(cut.total())


if __name__ == "__main__":
    sys.exit(main())
