"""Memory and work stay in line with the position, for a usual hand and for ten times as many."""

import gc
import random
import tracemalloc
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from crazy8s import Deck, Rules, Turn, from_position, legal_moves, why_illegal
from tests.one_line_rules import rule
from tests.positions import random_game

BIG = Rules(
    deck=Deck.of(list("abcdefghijklmnop"), range(64)),
    hand_sizes={4: 25},
    wild_ranks=range(32),
    wild_play="any_time",
)
PAIRS = {"effects": dict.fromkeys(range(32, 64), "play_two")}
OPTIONS = {
    "play_two": PAIRS,
    "swap_hands": {"effects": dict.fromkeys(range(64), "swap_hands")},
    "several": {"several": True, "last_card_penalty": 1},
    "countdown": {"countdown": True, "wild_ranks": [63]},
    "house_rules": {**PAIRS, "house_rules": [rule(choices=lambda at, card: [1, 2])]},
}
each_option = pytest.mark.parametrize("options", OPTIONS.values(), ids=OPTIONS)
each_size = pytest.mark.parametrize("held", [25, 250])


def holding(held, **options):
    """Deal the player on turn so many cards. They owe two discards, if the rules have that."""
    rules = BIG.replace(**options)
    *cards, top = (card for card in rules.deck.cards if card.rank < 63)
    random.Random(1).shuffle(cards)
    hands = [cards[:held], *([card] for card in cards[-3:])]
    turn = Turn(plays_owed=1 + ("play_two" in rules.effects.values()))
    return from_position(rules, hands=hands, discard_pile=[top], turn=turn, seed=1)


@contextmanager
def memory():
    used = SimpleNamespace()
    tracemalloc.start()
    try:
        yield used
        gc.collect()
        used.kept, used.peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


@each_option
@each_size
def test_the_tables_and_the_legal_moves_of_a_big_deck_take_a_few_megabytes(options, held):
    with memory() as used:
        assert legal_moves(holding(held, **options))
    assert used.peak < 5_000_000


@each_option
def test_no_table_grows_with_the_games_played(options):
    rules = BIG.replace(max_moves=15, **options)
    random_game(4, rules)
    with memory() as used:
        for seed in range(1, 4):
            random_game(4, rules, seed)
    assert used.kept < 10_000


@each_size
@pytest.mark.parametrize("options", [PAIRS, {"several": True}], ids=["play_two", "several"])
def test_looking_ahead_asks_a_rule_about_one_more_card_however_big_the_hand(options, held):
    asked = []
    spy = rule(choices=lambda at, card: asked.append(card) or ([1, 2, 3] if card.rank % 2 else ()))
    state = holding(held, house_rules=[spy], **options)
    listed = legal_moves(state)
    calls = len(BIG.deck.suits)
    assert len(asked) <= len({(play.card, play.call) for play in listed}) * (1 + calls)
    asked.clear()
    assert (legal_moves(state), asked) == (listed, [])
    assert why_illegal(state, listed[0]) is None
    assert len(asked) <= calls * (1 + calls)


@pytest.mark.parametrize(
    "options", [{"wild_play": "strict"}, {**PAIRS, "wild_on_wild": False}], ids=["held", "stuck"]
)
def test_no_choice_is_spelt_out_for_a_play_that_is_struck_out_or_only_looked_at(options):
    asked = []
    spy = rule(choices=lambda at, card: asked.append(card) or [1, 2, 3])
    listed = legal_moves(holding(250, house_rules=[spy], **options))
    assert len(asked) * 3 == len(listed)
