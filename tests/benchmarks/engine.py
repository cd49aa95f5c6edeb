"""The engine's speed beside the last release, OpenSpiel and RLCard; its memory; how it scales.

python -m tests.benchmarks.engine
"""

import json
import random
import tracemalloc
from functools import partial
from typing import ClassVar

import attrs
import pyspiel
from rlcard.games.uno.game import UnoGame

import crazy8s
from crazy8s import Deck, HouseRule, Rules, apply_move, legal_moves, new_game, wire
from tests.benchmarks.release import last_release
from tests.benchmarks.timing import interleaved, machine
from tests.table import ROOT

GAMES, ROUNDS = 20, 101
THEIR_GAME = pyspiel.load_game("crazy_eights", {"players": 4, "max_draw_cards": 5})
FIRST_CALL = 54
SWITCH = wire.loads((ROOT / "examples/rules/switch.json").read_bytes(), Rules)
HUGE = Rules(
    deck=Deck.of([f"suit{letter}" for letter in "abcdefghijklmnop"], range(1, 65)),
    hand_sizes={2: 500},
    effects={2: "play_two"},
)


@attrs.frozen
class JackDemands(HouseRule):
    """It uses all four hooks that are called in play."""

    name: ClassVar[str] = "jack_demands"

    def choices(self, at, card):
        return range(5, 11) if card.rank == 11 else ()

    def allows(self, at, card):
        return card.rank == at.notes.get("demand")

    def forbids(self, at, play):
        return None if at.notes.get("demand") in (None, play.card.rank) else "It was demanded"

    def after_play(self, table, play):
        table.note("demand", play.choice)


@attrs.frozen
class NineBack(HouseRule):
    name: ClassVar[str] = "nine_back"

    def after_play(self, table, play):
        if play.card.rank == 9:
            table.draw(table.seat_after(table.player, -1), 2)


def plain(c8):
    return c8.presets.classic().replace(draw_limit=5)


def listed(c8, rules, seed):
    choice, moves = random.Random(seed).choice, 0
    legal_moves, apply_move = c8.legal_moves, c8.apply_move
    for game in range(GAMES):
        state = c8.new_game(4, rules, seed=seed * GAMES + game)
        while legal := legal_moves(state):
            state = apply_move(state, choice(legal))
            moves += 1
    return moves


def viewed(c8, rules, seed):
    choice, moves = random.Random(seed).choice, 0
    view_for, apply_move = c8.view_for, c8.apply_move
    for game in range(GAMES):
        state = c8.new_game(4, rules, seed=seed * GAMES + game)
        while legal := view_for(state, state.current_player).legal_moves:
            state = apply_move(state, choice(legal))
            moves += 1
    return moves


def rebuilt(c8, move):
    """Make a move anew, as a server does from a request."""
    if isinstance(move, c8.Play):
        return c8.Play(c8.Card(move.card.suit, move.card.rank), move.call)
    return type(move)()


def fresh(c8, rules, seed):
    choice, moves = random.Random(seed).choice, 0
    legal_moves, apply_move = c8.legal_moves, c8.apply_move
    for game in range(GAMES):
        state = c8.new_game(4, rules, seed=seed * GAMES + game)
        while legal := legal_moves(state):
            move = rebuilt(c8, choice(legal))
            state = apply_move(state, move, player=state.current_player, revision=state.revision)
            moves += 1
    return moves


def round_trips(c8, requests, _round):
    """What docs/servers.md does for a move, without its database."""
    for stored, sent, seat, revision in requests:
        state, move = c8.wire.loads(stored, c8.GameState), c8.wire.loads(sent, c8.Move)
        made = c8.step(state, move, player=seat, revision=revision)
        c8.wire.dumps(made.state, include_secrets=True)
        c8.wire.dumps({"view": c8.view_for(made.state, seat), "events": made.events})
    return len(requests)


def bare_json(documents, _round):
    for stored, reply in documents:
        json.dumps(json.loads(stored), separators=(",", ":"))
        json.dumps(reply, separators=(",", ":"))
    return len(documents)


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
            found.append((state, rebuilt(crazy8s, move)))
            state = apply_move(state, move)
    return found


def apply_all(pairs, _round):
    for state, move in pairs:
        state._board.listed = None  # as if just loaded
        apply_move(state, move)
    return len(pairs)


def bytes_per_state():
    rules, rng, kept = plain(crazy8s), random.Random(0), []
    tracemalloc.start()
    for game in range(GAMES):
        kept.append(new_game(4, rules, seed=game))
        while legal := legal_moves(kept[-1]):
            kept.append(apply_move(kept[-1], rng.choice(legal)))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def compare(title, contenders):
    print(f"\n{title}")
    medians = interleaved(contenders, ROUNDS)
    for name, time in medians.items():
        print(f"  {name:36}{time:8.2f} µs a move, {time / medians['crazy8s']:5.2f}× crazy8s's time")


def main():
    print(machine())
    versions = {"crazy8s": crazy8s, "the last release": last_release()}

    def both(work):
        return {name: partial(work, c8, plain(c8)) for name, c8 in versions.items()}

    def under(rule):
        return plain(crazy8s).replace(empty_pile="reshuffle", house_rules=[rule])

    others = {
        "OpenSpiel child()": partial(open_spiel, in_place=False),
        "OpenSpiel apply_action()": partial(open_spiel, in_place=True),
        "Switch": partial(listed, crazy8s, SWITCH),
        "a HouseRule with after_play": partial(listed, crazy8s, under(NineBack())),
        "a HouseRule with all four hooks": partial(listed, crazy8s, under(JackDemands())),
    }
    compare("A move from legal_moves", both(listed) | others)
    compare("A freshly built move, with player and revision", both(fresh))
    compare("A view and a move", both(viewed) | {"RLCard UNO step()": rlcard_uno})

    pairs = positions(plain(crazy8s), 4, 40)[:40]
    requests = [
        (
            wire.dumps(state, include_secrets=True),
            wire.dumps(move),
            state.current_player,
            state.revision,
        )
        for state, move in pairs
    ]
    replies = [wire.to_data(crazy8s.view_for(state, state.current_player)) for state, _ in pairs]
    documents = [(request[0], reply) for request, reply in zip(requests, replies, strict=True)]
    trips = {name: partial(round_trips, c8, requests) for name, c8 in versions.items()}
    compare("A server's round trip", trips | {"bare json": partial(bare_json, documents)})

    print()
    print(f"memory: {bytes_per_state():.0f} bytes for each state kept")

    sizes = {"leaflet": positions(Rules(), 2, 1000), "huge": positions(HUGE, 2, 1000)}
    small, huge = interleaved({k: partial(apply_all, v) for k, v in sizes.items()}, ROUNDS).values()
    print(f"a fresh move: leaflet {small:.2f} µs, 1,024 cards {huge:.2f} µs: {huge / small:.1f}×")


if __name__ == "__main__":
    main()
