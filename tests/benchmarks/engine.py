"""The engine's speed beside OpenSpiel and RLCard, its memory, and how it scales.

python -m tests.benchmarks.engine
"""

import random
import tracemalloc
from functools import partial

import pyspiel
from rlcard.games.uno.game import UnoGame

from crazy8s import Card, Deck, Play, Rules, apply_move, legal_moves, new_game, presets
from tests.benchmarks.timing import interleaved, machine

GAMES, ROUNDS = 50, 101
RULES = presets.classic().replace(draw_limit=5)
THEIR_GAME = pyspiel.load_game("crazy_eights", {"players": 4, "max_draw_cards": 5})
FIRST_CALL = 54
HUGE = Rules(
    deck=Deck.of([f"suit{letter}" for letter in "abcdefghijklmnop"], range(1, 65)),
    hand_sizes={2: 500},
    effects={2: "play_two"},
)


def ours(seed):
    choice, moves = random.Random(seed).choice, 0
    for game in range(GAMES):
        state = new_game(4, RULES, seed=seed * GAMES + game)
        while legal := legal_moves(state):
            state = apply_move(state, choice(legal))
            moves += 1
    return moves


def rebuilt(move):
    """Make a move anew, as a server does from a request."""
    if isinstance(move, Play):
        return Play(Card(move.card.suit, move.card.rank), move.call)
    return type(move)()


def ours_on_a_server(seed):
    choice, moves = random.Random(seed).choice, 0
    for game in range(GAMES):
        state = new_game(4, RULES, seed=seed * GAMES + game)
        while legal := legal_moves(state):
            move = rebuilt(choice(legal))
            state = apply_move(state, move, player=state.current_player, revision=state.revision)
            moves += 1
    return moves


def open_spiel(seed, in_place):
    """Chance is given its cheapest form: an action of the flat list, applied in place."""
    choice, moves = random.Random(seed).choice, 0
    for _ in range(GAMES):
        state = THEIR_GAME.new_initial_state()
        while legal := state.legal_actions():
            action = choice(legal)
            if state.is_chance_node() or action >= FIRST_CALL:
                state.apply_action(action)
                continue
            if in_place:
                state.apply_action(action)
            else:
                state = state.child(action)
            moves += 1
    return moves


def rlcard_uno(seed):
    choice, moves = random.Random(seed).choice, 0
    game = UnoGame(num_players=4)
    game.np_random.seed(seed)
    for _ in range(GAMES):
        seen, _ = game.init_game()
        while not game.is_over():
            seen, _ = game.step(choice(seen["legal_actions"]))
            moves += 1
    return moves


def positions(rules, players, count):
    """Collect (state, freshly built move) pairs from random play."""
    rng, found = random.Random(0), []
    while len(found) < count:
        state = new_game(players, rules, seed=len(found))
        while legal := legal_moves(state):
            move = rng.choice(legal)
            found.append((state, rebuilt(move)))
            state = apply_move(state, move)
    return found


def apply_all(pairs, _round):
    for state, move in pairs:
        state._board.listed = None  # as if just loaded
        apply_move(state, move)
    return len(pairs)


def bytes_per_state():
    rng, kept = random.Random(0), []
    tracemalloc.start()
    for game in range(GAMES):
        kept.append(new_game(4, RULES, seed=game))
        while legal := legal_moves(kept[-1]):
            kept.append(apply_move(kept[-1], rng.choice(legal)))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def main():
    print(machine())
    contenders = {
        "crazy8s": ours,
        "crazy8s, a server's path": ours_on_a_server,
        "OpenSpiel child()": partial(open_spiel, in_place=False),
        "OpenSpiel apply_action()": partial(open_spiel, in_place=True),
        "RLCard UNO": rlcard_uno,
    }
    medians = interleaved(contenders, ROUNDS)
    for name, time in medians.items():
        ratio = f"crazy8s runs at {time / medians['crazy8s']:.2f}× its speed"
        print(f"{name:26}{time:6.2f} µs a move", "" if name.startswith("crazy8s") else ratio)
    print(f"memory: {bytes_per_state():.0f} bytes for each state kept")

    sizes = {"leaflet": positions(Rules(), 2, 5000), "huge": positions(HUGE, 2, 5000)}
    small, huge = interleaved({k: partial(apply_all, v) for k, v in sizes.items()}, ROUNDS).values()
    print(f"a fresh move: leaflet {small:.2f} µs, 1,024 cards {huge:.2f} µs: {huge / small:.1f}×")


if __name__ == "__main__":
    main()
