"""Exact counts of the move tree, as chess engines keep with perft."""

import pytest

from crazy8s import apply_move, legal_moves, new_game, presets
from tests.positions import position
from tests.properties.restated import moves_by_the_book
from tests.rule_sets import GAMES

RULES = {
    "plain": presets.peaceable_kingdom(),
    "skip": presets.peaceable_kingdom(skip=True),
    "play_two": presets.peaceable_kingdom(play_two=True),
    "reverse": presets.peaceable_kingdom(reverse=True),
    "all": presets.peaceable_kingdom(skip=True, play_two=True, reverse=True),
    "chinese": presets.gokids(skip=True, play_two=True, reverse=True),
}


def small(rules):
    return position("r1 r2 r12 g7", "r3 y3 g2", "y5 b8", top="r7", rules=rules)


def count(state, depth, moves=legal_moves):
    """Count the sequences of exactly `depth` legal moves."""
    if depth == 1:
        return len(moves(state))
    return sum(count(apply_move(state, move), depth - 1, moves) for move in moves(state))


# Seat 0 has four plays, so each sum has four terms: the replies to r1, r2, r12 and g7.
# Seat 1 answers a red with r3, a 2 with g2 as well, and g7 with g2. Seat 2 has only the four
# calls of b8 unless a yellow is up.
@pytest.mark.parametrize(
    ("name", "two_deep", "three_deep"),
    [
        ("plain", 1 + 2 + 1 + 1, 4 + (4 + 4) + 4 + 4),
        # r1 skips to seat 2. Seat 0 then follows a red call two ways and a green one way, and
        # draws on a yellow or a blue.
        ("skip", 4 + 2 + 1 + 1, (2 + 1 + 1 + 1) + (4 + 4) + 4 + 4),
        # After r2 only r3 starts a pair, and y3 must follow. After g7 g2, seat 2 owes two, and
        # only a yellow call leaves a second card.
        ("play_two", 1 + 1 + 1 + 1, 4 + 1 + 4 + 1),
        # r12 turns to seat 2. Seat 1 then has one reply to each call: r3, y3, g2, or a draw.
        ("reverse", 1 + 2 + 4 + 1, 4 + (4 + 4) + (1 + 1 + 1 + 1) + 4),
        ("all", 4 + 1 + 4 + 1, (2 + 1 + 1 + 1) + 1 + (1 + 1 + 1 + 1) + 1),
    ],
)
def test_shallow_counts_worked_out_from_the_rules(name, two_deep, three_deep):
    state = small(RULES[name])
    assert [count(state, depth) for depth in (1, 2, 3)] == [4, two_deep, three_deep]


# From `small` to depth 20, a deal for two to depth 14, and a deal for four to depth 18.
DEEP = {
    "plain": [1041, 2387, 5228],
    "skip": [1402, 2521, 5204],
    "play_two": [274, 2048, 7530],
    "reverse": [985, 2387, 3780],
    "all": [366, 2515, 4336],
    "chinese": [461, 8318, 12358],
}


def deep_counts(rules, moves=legal_moves):
    starts = [
        (small(rules), 20),
        (new_game(2, rules, seed=1), 14),
        (new_game(4, rules, seed=2), 18),
    ]
    return [count(state, depth, moves) for state, depth in starts]


@pytest.mark.parametrize("name", DEEP)
def test_deep_counts(name):
    assert deep_counts(RULES[name]) == DEEP[name]


def test_the_restated_rules_give_the_same_deep_counts():
    assert deep_counts(RULES["all"], moves_by_the_book) == DEEP["all"]


# For each game, a deal for two and a deal for four: the depth, and the count there.
OTHER_GAMES = {
    "countdown": [(12, 2714), (10, 4281)],
    "mau_mau": [(14, 2910), (10, 4477)],
    "prsi": [(9, 3607), (9, 3304)],
    "pesten": [(10, 4664), (7, 4063)],
    "switch": [(7, 3111), (6, 4641)],
}


@pytest.mark.parametrize("moves", [legal_moves, moves_by_the_book])
@pytest.mark.parametrize("name", GAMES)
def test_deep_counts_of_the_other_games_by_the_engine_and_by_the_book(name, moves):
    deals = [new_game(2, GAMES[name], seed=1), new_game(4, GAMES[name], seed=2)]
    for state, (depth, sequences) in zip(deals, OTHER_GAMES[name], strict=True):
        assert count(state, depth, moves) == sequences
