"""Random games under random options go exactly as they did in releases 1.1.0 and 1.2.0.

A digest covers the deals, positions, legal moves, refusals and kinds of event in 20 games. Never
edit one. To print a release's, put its `src` on the path and run this file as a module.
"""

import hashlib
import json
from random import Random

import pytest

from crazy8s import (
    Announce,
    Card,
    Catch,
    Deck,
    Draw,
    Pass,
    Play,
    Resign,
    Rules,
    deal,
    step,
    view_for,
    why_illegal,
)
from tests.stored.facts import plain, position
from tests.stored.own_rules import Demands, Meddles

DIGESTS = [
    "1b4ff8c4aaf8140b",
    "a2f507c3dd5c000c",
    "851b9f3566484c09",
    "e6577fdedc0801b2",
    "efc0ecb8235b4df8",
    "e485d2b51a8f4fc8",
    "8bfed84a0ad0a6c1",
    "40456643cf66cb36",
]
EFFECTS = ("skip", "reverse", "play_again", "swap_hands", "rotate_hands", "all_draw", "cancel")
FLAGS = (
    *("must_play", "stack_draws", "starter_acts", "reverse_skips", "wild_on_wild", "play_on"),
    *("drawn_card_only", "penalty_ends_turn", "final_penalty", "answer_skips"),
)


def picker(seed):
    """Choose by `random()` alone, which is the same on every Python."""
    rng = Random(seed)
    return lambda *options: options[int(rng.random() * len(options))]


def random_rules(pick):
    plays_two, counts_down, last_card = pick(0, 0, 1), pick(False, False, True), pick(0, 1, 2)
    effects = {1: "skip", 3: pick(*EFFECTS), 4: pick(*EFFECTS), Card("red", 5): pick(*EFFECTS)}
    return Rules(
        deck=Deck.of(["red", "green", "blue"], range(10), copies=pick(1, 2)),
        hand_sizes={2: pick(2, 5), 3: 3, 4: 2},
        wild_ranks=[pick(2, 7)] if counts_down else pick([], [7], [2, 7]),
        wild_play=pick("last_resort", "strict", "any_time", "must_match"),
        effects=effects | ({2: "play_two"} if plays_two else {}),
        play_two_mode=pick("pair", "pair", "one_by_one"),
        draw_penalties={} if plays_two else {2: 2, Card("blue", 6): 3},
        draw_ends_turn=pick("on_match", "never", "always"),
        draw_limit=pick(None, 1, 3),
        empty_pile="reshuffle" if counts_down else pick("reshuffle", "pass"),
        max_moves=pick(30, 60),
        no_finish_on=pick([], [7, Card("red", 1)]),
        starter=pick("not_wild", "any", "any"),
        stack_on=pick("match", "rank", "any"),
        several=not plays_two and pick(True, False),
        last_card_penalty=last_card,
        last_card_catch=last_card > 0 and pick(True, False),
        countdown=counts_down,
        house_rules=pick([], [], [Demands(6)], [Meddles("green")], [Meddles("red"), Demands(0)]),
        **{flag: pick(True, False) for flag in FLAGS},
    )


def rulings(seed):
    pick = picker(seed)
    rules, players = random_rules(pick), pick(2, 3, 4)
    made = deal(players, rules, seed=seed, first_player=pick(0, 1))
    while True:
        state = made.state
        # A later release may add fields to the turn. The legal moves show what it holds.
        yield position(state) | {"turn": None}, [type(event).__name__ for event in made.events]
        if state.outcome:
            return
        playing = [seat for seat in range(players) if seat not in state.resigned + state.finished]
        seat = pick(*playing, *[state.current_player] * (2 if state.exposed else 20))
        seat = seat if view_for(state, seat).legal_moves else state.current_player
        view = view_for(state, seat)
        tried = [Draw(), Pass(), Catch(), Announce()]
        for card in view.hand:
            details = {"choice": pick(None, None, 1), "more": pick(False, False, True)}
            tried += [Play(card), Play(card, pick(None, "red"), announce=pick(0, 1) > 0, **details)]
        refusals = [why_illegal(view, move) for move in tried]
        yield plain(view.legal_moves), [refusal and refusal.reason for refusal in refusals]
        made = step(state, pick(*view.legal_moves) if pick(*range(60)) else Resign(), player=seat)


def digest(batch):
    games = [list(rulings(seed)) for seed in range(batch * 20, batch * 20 + 20)]
    return hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("batch", range(len(DIGESTS)))
def test_no_deal_or_ruling_has_changed(batch):
    assert digest(batch) == DIGESTS[batch]


if __name__ == "__main__":
    print([digest(batch) for batch in range(8)])
