"""How well and how fast the bots play. Name some of its parts, or none for them all.

python -m tests.benchmarks.bots [speed] [strength] [ladder] [four] [endings]
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from crazy8s import Deck, Ending, Rules, from_position, presets, view_for
from crazy8s.bots import HeuristicBot, SearchBot, heuristic_bot, random_bot, simulate
from tests.benchmarks.timing import machine
from tests.table import VARIATIONS

SEED = "benchmark 1.1"  # not one that any weight was fitted on
BOTS = {
    "random": random_bot,
    "easy": HeuristicBot(mistakes=0.75),
    "medium": heuristic_bot,
    "hard": SearchBot(rollouts=200),
}
RULES = {
    "variations": VARIATIONS,
    "leaflet": Rules(),
    "gokids": presets.gokids(),
    "classic": presets.classic(),
    "action cards": presets.classic(action_cards=True),
    "countdown": presets.countdown(),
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
    simulate(VARIATIONS, [player, heuristic_bot], 100, seed=SEED)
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
    contest(pool, "variations", ["hard", "random"], 3000)
    contest(pool, "variations", ["medium", "random"], 20_000)


def ladder(pool):
    lengths = {"leaflet": (3000, 500), "action cards": (3000, 1000), "countdown": (300, 200)}
    for rules, (quick, slow) in lengths.items():
        contest(pool, rules, ["medium", "easy"], quick)
        contest(pool, rules, ["hard", "medium"], slow)


def four(pool):
    contest(pool, "variations", list(BOTS), 400)


def endings(pool):
    for name, bot in (BOTS | {"hard": SearchBot()}).items():  # the default, at half the cost
        for title, rules in RULES.items():
            for players in 2, 3, 4:
                games = 200 if name == "hard" else 2000
                report = simulate(rules, [bot] * players, games, seed=SEED, executor=pool)
                cut, longest = report.endings[Ending.MOVE_LIMIT], max(report.lengths)
                found = f"{cut} of {games} at the move limit, longest {longest} moves"
                print(f"{title}, {players} {name}: {found}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, strength, ladder, four, endings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[*parts, []], metavar="part")
    chosen = parser.parse_args().parts or parts
    print(machine())
    with ProcessPoolExecutor() as pool:
        for name in chosen:
            parts[name](pool)
