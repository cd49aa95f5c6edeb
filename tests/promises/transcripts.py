"""Random games under random rules of release 1.0.0, as the bytes that `wire` writes for them.

It uses only that release's API. To see its digests, run it with that release installed:
python -m tests.promises.transcripts
"""

import hashlib
from random import Random

import attrs

from crazy8s import (
    Card,
    Deck,
    Draw,
    Pass,
    Play,
    Record,
    Resign,
    Rules,
    deal,
    legal_moves,
    view_for,
    why_illegal,
    wire,
)
from crazy8s.scoring import Match

BATCHES, GAMES = 5, 20


def picker(seed):
    """Choose by `random()` alone, which is the same on every Python."""
    rng = Random(seed)
    return lambda *options: options[int(rng.random() * len(options))]


def old_rules(pick):
    penalties = pick({}, {}, {2: 2}, {2: 2, Card("red", 2): 5, Card("blue", 5): 1})
    effects = {1: "skip", 3: "reverse"} | ({} if penalties else pick({}, {2: "play_two"}))
    return Rules(
        deck=Deck.of(["red", "green", "blue"], range(8), copies=pick(1, 2)),
        hand_sizes={2: pick(2, 7), 3: 4, 4: 3},
        wild_ranks=pick([], [7], [0, 7]),
        wild_play=pick("last_resort", "strict", "any_time"),
        effects=effects,
        play_two_mode=pick("pair", "pair", "one_by_one"),
        draw_penalties=penalties,
        draw_ends_turn=pick("on_match", "never", "always"),
        must_play=pick(True, False),
        draw_limit=pick(None, None, 1, 3),
        empty_pile=pick("reshuffle", "pass"),
        stack_draws=pick(True, False),
        starter_acts=pick(True, False),
        reverse_skips=pick(True, False),
        max_moves=pick(20, 80),
    )


def transcript(seed):
    """Every step and view of one game, and a verdict on each move that its players might try."""
    pick = picker(seed)
    rules, players = old_rules(pick), pick(2, 3, 4)
    yield Match.new(players, rules, seed=seed)
    record = Record(deal(players, rules, seed=seed, first_player=pick(0, 1)))
    while (state := record.state).outcome is None:
        view = view_for(state, state.current_player)
        tried = [Draw(), Pass(), *(Play(c, call) for c in view.hand for call in (None, "red"))]
        refusals = [why_illegal(state, move) for move in tried]
        yield view, [each and attrs.evolve(each, message="") for each in refusals]
        if pick(*range(60)):
            record = record.after(pick(*legal_moves(state)), player=state.current_player)
        else:
            seats = [seat for seat in range(players) if seat not in state.resigned]
            record = record.after(Resign(), player=pick(*seats))
        yield record.last_step
    yield record


def digest(batch):
    total = hashlib.sha256()
    for seed in range(batch * GAMES, (batch + 1) * GAMES):
        for value in transcript(seed):
            total.update(wire.dumps(value, include_secrets=True).encode())
    return total.hexdigest()[:32]


if __name__ == "__main__":
    print(*map(digest, range(BATCHES)), sep="\n")
