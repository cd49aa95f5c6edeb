"""Counting where another engine disagrees with ours."""

import sys
from collections import Counter


class Disagreement(Exception):
    pass


def expect(ours, theirs, what):
    if ours != theirs:
        raise Disagreement(f"{what}: ours {ours}, theirs {theirs}")


def compare(play, games, **rule_changes):
    """Call `play` for each game, and give what it tallied and the first disagreement of each."""
    tally, disagreements = Counter(), []
    for seed in range(games):
        try:
            play(seed, tally, **rule_changes)
        except Disagreement as found:
            disagreements.append(f"game {seed}: {found}")
    return tally, disagreements


def main(play, games):
    tally, disagreements = compare(play, int(sys.argv[1]) if sys.argv[1:] else games)
    print(*disagreements, dict(tally), f"{len(disagreements)} disagreements", sep="\n")
    sys.exit(bool(disagreements))
