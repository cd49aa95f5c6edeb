"""How well and how fast the bots play. Name some of its parts, or none for them all.

python -m tests.benchmarks.bots [hard] [medium] [speed] [coverage] [--workers N]
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from crazy8s import Deck, Rules, from_position, presets, view_for
from crazy8s.bots import HeuristicBot, SearchBot, heuristic_bot, random_bot, simulate
from tests.benchmarks.timing import duration, machine, print_table
from tests.positions import VARIATIONS

SEED = "benchmark"  # not one that any weight was fitted on
BOTS = {
    "`random_bot`": random_bot,
    "Easy": HeuristicBot(mistakes=0.75),
    "Medium": heuristic_bot,
    "Hard": SearchBot(rollouts=200),
}
RULES = {
    "The boxed game with all three variations": VARIATIONS,
    "The boxed game": Rules(),
    "Classic with action cards": presets.classic(action_cards=True),
}


def timed(bot, view, rng, history=()):
    """Give a bot's move, and the processor time that it took, in milliseconds."""
    told = {"history": history} if getattr(bot, "wants_history", False) else {}
    started = time.process_time()
    move = bot(view, rng, **told)
    return move, (time.process_time() - started) * 1000


def decision_times(bot):
    """Time each decision that has more than one move to choose from."""
    times = []

    def player(view, rng, history):
        move, took = timed(bot, view, rng, history)
        if len(view.legal_moves) > 1:
            times.append(took)
        return move

    player.wants_history = True
    simulate(VARIATIONS, [player, heuristic_bot], 60, seed=SEED)
    return times


def huge_view():
    rules = Rules(
        deck=Deck.of([f"s{n}" for n in range(16)], range(64)),
        wild_ranks=range(32),
        wild_play="any_time",
        effects=dict.fromkeys(range(32, 64), "skip"),
    )
    *cards, top = rules.deck.cards
    dealt = Random(0).sample(cards, 500)
    return view_for(from_position(rules, hands=[dealt[:250], dealt[250:]], discard_pile=[top]), 0)


def speed(_):
    def row(name):
        times = decision_times(BOTS[name])
        huge = min(timed(BOTS[name], huge_view(), Random(0))[1] for _ in range(3))
        return [name, *(duration(ms * 1000) for ms in (statistics.median(times), max(times), huge))]

    print_table(["Bot", "Median", "Slowest", "Huge hand"], map(row, ["Medium", "Hard"]))


def contests(pool, *entries):
    def row(rules, bot, opponent, games):
        table = [BOTS[bot], BOTS[opponent]]
        report = simulate(RULES[rules], table, games, seed=SEED, executor=pool)
        (wins, losses), (low, high) = report.wins, report.win_intervals[0]
        share = f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
        return [rules, bot, opponent, f"{games:,}", share, f"{losses / games:.1%}"]

    headings = ["Rules", "Bot", "Opponent", "Games", "Wins", "Opponent's wins"]
    print_table(headings, (row(*entry) for entry in entries))


def hard(pool):
    contests(pool, *((rules, "Hard", "Medium", 200) for rules in RULES))


def medium(pool):
    opponents = "Easy", "`random_bot`"
    contests(pool, *((rules, "Medium", each, 2000) for each in opponents for rules in RULES))


def first_move(view, rng):
    return view.legal_moves[0]


def simulate_from(rules, table, games, seed):
    return simulate(rules, table, games, seed=seed)


def coverage(pool, trials=400, games=24):
    """Count the intervals that hold the true chance, taken as that over all the trials."""
    rules = Rules(hand_sizes={2: 2, 4: 2}, draw_ends_turn="always", must_play=False, max_moves=16)
    tables = {
        "Four like bots that use no luck": [first_move] * 4,
        "Two unlike bots": [first_move, random_bot],
    }

    def row(title, table):
        play = partial(simulate_from, rules, table, games)
        reports, cells = list(pool.map(play, range(trials))), [title]
        for wins, intervals in ("wins", "win_intervals"), ("seat_wins", "seat_intervals"):
            held = 0
            for n in range(len(table)):
                truth = sum(getattr(each, wins)[n] for each in reports) / (trials * games)
                bounds = [getattr(each, intervals)[n] for each in reports]
                held += sum(low <= truth <= high for low, high in bounds)
            cells.append(f"{held / trials / len(table):.1%}")
        return cells

    print_table(["Table", "By bot", "By seat"], (row(*entry) for entry in tables.items()))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hard, medium, speed, coverage)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[*parts, []], metavar="part")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    print(machine(), end="\n\n")
    with ProcessPoolExecutor(options.workers) as pool:
        for name in options.parts or parts:
            parts[name](pool)
