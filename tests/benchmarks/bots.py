"""How well and how fast the bots play. Name some of its parts, or none for them all.

python -m tests.benchmarks.bots [speed] [strength] [ladder] [endings] [coverage] [--workers N]
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from random import Random

from crazy8s import Deck, Ending, Rules, from_position, presets, view_for
from crazy8s.bots import HeuristicBot, SearchBot, heuristic_bot, random_bot, simulate
from tests.benchmarks.timing import machine
from tests.bots.house import GALLERY, JOKERS
from tests.positions import VARIATIONS

SEED = "benchmark"  # not one that any weight was fitted on
BOTS = {
    "random": random_bot,
    "easy": HeuristicBot(mistakes=0.75),
    "medium": heuristic_bot,
    "hard": SearchBot(rollouts=200),
}
QUICK = SearchBot(rollouts=20)
RULES = {
    "variations": VARIATIONS,
    "leaflet": Rules(),
    "gokids": presets.gokids(),
    "classic": presets.classic(),
    "action cards": presets.classic(action_cards=True),
    "countdown": presets.countdown(),
    **{name: getattr(presets, name)() for name in ("mau_mau", "prsi", "pesten", "switch")},
    "jokers": JOKERS,
    **GALLERY,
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
    for name in "medium", "hard":
        times, huge = decision_times(BOTS[name]), timed(BOTS[name], huge_view(), Random(0))[1]
        typical = f"median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms"
        print(f"{name}: {typical}; {huge:.0f} ms with 250 of 1,024 cards")


def contest(pool, rules, table, games):
    bots = [BOTS[name] for name in table]
    report = simulate(RULES[rules], bots, games, seed=SEED, executor=pool)
    shares = [
        f"{name} {wins / games:.1%} ({low:.1%} to {high:.1%})"
        for name, wins, (low, high) in zip(table, report.wins, report.win_intervals, strict=True)
    ]
    print(f"{rules}, {games} games: {', '.join(shares)}", flush=True)


def strength(pool):
    contest(pool, "variations", ["hard", "medium"], 3000)


def ladder(pool):
    for rules in "leaflet", "action cards":
        contest(pool, rules, ["medium", "easy"], 2000)
        contest(pool, rules, ["hard", "medium"], 300)
    contest(pool, "variations", ["medium", "random"], 2000)
    contest(pool, "variations", ["hard", "random"], 200)


def endings(pool):
    """Compare the length of games between like bots with that of random play."""
    levels = {"easy": (BOTS["easy"], 40), "medium": (heuristic_bot, 40), "hard": (QUICK, 8)}
    for title, rules in RULES.items():
        for players in sorted({2, 3, 4} & set(rules.hand_sizes)):
            usual = simulate(rules, [random_bot] * players, 60, seed=SEED, executor=pool)
            found = [
                f"random {usual.mean_length:.0f} moves, {usual.endings[Ending.MOVE_LIMIT]} cut"
            ]
            for name, (bot, games) in levels.items():
                report = simulate(rules, [bot] * players, games, seed=SEED, executor=pool)
                ratio, cut = (
                    report.mean_length / usual.mean_length,
                    report.endings[Ending.MOVE_LIMIT],
                )
                found.append(f"{name} x{ratio:.2f}, longest {max(report.lengths)}, {cut} cut")
            print(f"{title}, {players}: {'; '.join(found)}", flush=True)


def first_move(view, rng):
    return view.legal_moves[0]


def coverage(pool, trials=400, games=24):
    """Count the intervals that hold the true chance, taken as that over all the trials."""
    rules = Rules(hand_sizes={2: 2, 4: 2}, draw_ends_turn="always", must_play=False, max_moves=16)
    tables = {"like, with no luck": [first_move] * 4, "unlike": [first_move, random_bot]}
    for title, table in tables.items():
        reports = [simulate(rules, table, games, seed=n, executor=pool) for n in range(trials)]
        for wins, intervals in ("wins", "win_intervals"), ("seat_wins", "seat_intervals"):
            held = 0
            for n in range(len(table)):
                truth = sum(getattr(each, wins)[n] for each in reports) / (trials * games)
                bounds = [getattr(each, intervals)[n] for each in reports]
                held += sum(low <= truth <= high for low, high in bounds)
            print(f"{title}: {held / trials / len(table):.1%} of {intervals} cover", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, strength, ladder, endings, coverage)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[*parts, []], metavar="part")
    parser.add_argument("--workers", type=int, help="processes to play in; by default this one")
    options = parser.parse_args()
    print(machine())
    with ProcessPoolExecutor(options.workers) if options.workers else nullcontext() as pool:
        for name in options.parts or parts:
            parts[name](pool)
