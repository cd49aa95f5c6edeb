"""The bots against those of release 1.2.0, under house rules. It takes about four minutes.

python -m tests.benchmarks.bots_house_rules
"""

import importlib
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import crazy8s
from crazy8s import Play, Rules, bots, gallery
from tests.benchmarks.timing import machine
from tests.positions import ROOT, VARIATIONS

COMMIT = "86acb25"  # has 1.2.0's bots, unchanged but for their imports, so they run on this engine
TEAMS = VARIATIONS.plus(gallery.Partners())
CONTESTS = [  # the rules, the number of seats, and the games at the medium and the hard level
    ("Challenge", Rules().plus(gallery.Challenge()), 2, 1000, 200),
    ("Gift", Rules().plus(gallery.Gift()), 4, 1000, 0),
    ("ReturnPenalty", Rules().plus(gallery.ReturnPenalty()), 2, 600, 0),
    ("Partners", TEAMS, 4, 1000, 0),
    (
        "Partners, Gift and swaps",
        TEAMS.plus(gallery.Gift(), effects={5: "swap_hands"}),
        4,
        600,
        100,
    ),
]


def released_bots(folder):
    """Import the old bots from this clone's history, as `crazy8s.old_bots`."""
    archive = ["git", "archive", "-o", folder / "old.zip", f"{COMMIT}:src/crazy8s"]
    subprocess.run([*archive, "bots", "_game/bot_boards.py"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "old.zip", folder)
    (folder / "bots").rename(folder / "old_bots")
    (folder / "_game/bot_boards.py").rename(folder / "_game/old_boards.py")
    for path in folder.glob("old_bots/*.py"):
        path.write_text(path.read_text().replace("bot_boards", "old_boards"))
    crazy8s.__path__.append(str(folder))
    crazy8s._game.__path__.append(str(folder / "_game"))
    old = importlib.import_module("crazy8s.old_bots")
    # Or they would learn nothing from draws under this engine's new hooks, which would be unfair.
    crazy8s._game.old_boards._REWINDABLE = crazy8s._game.bot_boards._REWINDABLE
    return old


def never_bluffs(bot):
    """Make a bot follow suit, if it can, instead of playing a wild."""

    def honest(view, rng):
        move = bot(view, rng)
        plain = [each for each in view.legal_moves if isinstance(each, Play) and not each.call]
        suited = [play for play in plain if play.card.suit == view.suit_to_follow]
        return suited[0] if suited and getattr(move, "call", None) else move

    return honest


def contest(title, rules, table, games):
    """Print the share of games won by the first bot's side, which has every other seat."""
    started = time.process_time()
    report = bots.simulate(rules, table, games, seed="benchmark")
    wins = report.wins[0] if gallery.Partners() in rules.house_rules else sum(report.wins[::2])
    side = bots.Report(games=games, wins=(wins,), seat_wins=(), lengths={}, endings={})
    (low, high), took = side.win_intervals[0], time.process_time() - started
    print(f"{title}, {games} games: {wins / games:.1%} ({low:.1%} to {high:.1%}); {took:.0f} s")


def main(old):
    print(machine())
    medium = [bots.heuristic_bot, old.heuristic_bot]
    hard = [bots.SearchBot(rollouts=20), old.SearchBot(rollouts=20)]
    for title, rules, seats, *sizes in CONTESTS:
        for level, pair, games in zip(("medium", "hard"), (medium, hard), sizes, strict=True):
            if games:
                contest(f"{title}, {level}", rules, pair * (seats // 2), games)
    table = [bots.heuristic_bot, never_bluffs(old.heuristic_bot)]
    contest("Challenge, medium, against no bluffs", CONTESTS[0][1], table, 1000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(released_bots(Path(temporary)))
