"""The engine's speed beside the last release, OpenSpiel and RLCard; its memory; how it scales.

Every side replays recorded random games from after the deal, and lists the moves at each decision.
Run it with the pure build installed, and again with the compiled one:

python -m tests.benchmarks.engine
"""

import copy
import gc
import json
import pickle
import random
import tracemalloc
from functools import partial
from typing import ClassVar

import attrs
import pyspiel
from rlcard.games.uno.game import UnoGame

import crazy8s
from crazy8s import Deck, HouseRule, Rules, apply_move, legal_moves, new_game, wire
from crazy8s._engine import board
from tests.benchmarks.release import last_release
from tests.benchmarks.timing import duration, interleaved, machine, print_table, ratio

GAMES, ROUNDS = 10, 201
THEIR_GAME = pyspiel.load_game("crazy_eights", {"players": 4, "max_draw_cards": 5})
FIRST_CALL = 54
HUGE = Rules(
    deck=Deck.of([f"suit{letter}" for letter in "abcdefghijklmnop"], range(1, 65)),
    hand_sizes={2: 500},
    effects={2: "play_two"},
)


@attrs.frozen
class JackDemands(HouseRule):
    """Three of its hooks are asked about every card in hand."""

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


def recorded(c8, rules):
    """Give the start of some random games, and the place of each move in its list."""
    rng, games = random.Random(0), []
    for seed in range(GAMES):
        games.append((state := c8.new_game(4, rules, seed=seed), places := []))
        while legal := c8.legal_moves(state):
            places.append(rng.randrange(len(legal)))
            state = c8.apply_move(state, legal[places[-1]])
    return games


def replaying(work, c8, rules):
    games = recorded(c8, rules)
    moves = sum(len(places) for _, places in games)

    def replay(_round):
        for start, places in games:
            start._board.listed = None  # as if just dealt
            work(c8, start, places)
        return moves

    return replay


def listed(c8, state, places):
    legal_moves, apply_move = c8.legal_moves, c8.apply_move
    for place in places:
        state = apply_move(state, legal_moves(state)[place])


def viewed(c8, state, places):
    view_for, apply_move = c8.view_for, c8.apply_move
    for place in places:
        state = apply_move(state, view_for(state, state.current_player).legal_moves[place])


def rebuilt(c8, move):
    """Make a move anew, as a server does from a request."""
    if isinstance(move, c8.Play):
        return c8.Play(c8.Card(move.card.suit, move.card.rank), move.call)
    return type(move)()


def judged(c8, state, places):
    legal_moves, apply_move = c8.legal_moves, c8.apply_move
    for place in places:
        move = rebuilt(c8, legal_moves(state)[place])
        state = apply_move(state, move, player=state.current_player, revision=state.revision)


def requests(c8):
    """Give 40 stored states, each with the move that is sent and its sender's view."""
    found, (state, places) = [], recorded(c8, plain(c8))[0]
    for place in places[:40]:
        view = c8.view_for(state, state.current_player)
        move = view.legal_moves[place]
        found.append((c8.wire.dumps(state, include_secrets=True), c8.wire.dumps(move), view))
        state = c8.apply_move(state, move)
    return found


def round_trips(c8, requests, _round):
    """What a server that stores states does for a move, without its database."""
    for stored, sent, seen in requests:
        state, move = c8.wire.loads(stored, c8.GameState), c8.wire.loads(sent, c8.Move)
        made = c8.step(state, move, player=seen.player, revision=seen.revision)
        c8.wire.dumps(made.state, include_secrets=True)
        c8.wire.dumps({"view": c8.view_for(made.state, seen.player), "events": made.events})
    return len(requests)


def bare_json(documents, _round):
    for stored, reply in documents:
        json.dumps(json.loads(stored), separators=(",", ":"))
        json.dumps(reply, separators=(",", ":"))
    return len(documents)


def open_spiel():
    """The card that a draw brings and a suit's call take its cheapest path, and are not counted."""
    choice, games = random.Random(0).choice, []
    for _ in range(GAMES):
        state = THEIR_GAME.new_initial_state()
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        games.append((state.clone(), actions := []))
        while legal := state.legal_actions():
            action = choice(legal)
            actions.append((action, not state.is_chance_node() and action < FIRST_CALL))
            state.apply_action(action)
    moves = sum(is_move for _, actions in games for _, is_move in actions)

    def replay(_round):
        for state, actions in games:
            for action, is_move in actions:
                if is_move:
                    state.legal_actions()
                    state = state.child(action)
                else:
                    state.apply_action(action)
        return moves

    return replay


def rlcard_uno():
    """Its games change in place, so each round has copies of its own, made beforehand."""
    choice, games = random.Random(0).choice, []
    for seed in range(GAMES):
        game = UnoGame(num_players=4)
        game.np_random.seed(seed)
        seen, _ = game.init_game()
        games.append((copy.deepcopy(game), actions := []))
        while not game.is_over():
            actions.append(choice(seen["legal_actions"]))
            seen, _ = game.step(actions[-1])
    pickled = pickle.dumps(games)
    copies = [pickle.loads(pickled) for _ in range(ROUNDS + 1)]

    def replay(round_):
        for game, actions in copies[round_]:
            for action in actions:
                game.step(action)
        return sum(len(actions) for _, actions in games)

    return replay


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


def draw_in_a_huge_hand(c8):
    """Judge a client's `Draw` where 900 wilds that swap hands are held, at 16 seats."""
    deck = c8.Deck.of([f"suit{letter}" for letter in "abcdefghijklmnop"], range(64))
    swaps = dict.fromkeys(range(57), "swap_hands")
    rules = plain(c8).replace(deck=deck, hand_sizes={16: 1}, wild_ranks=swaps, effects=swaps)
    wilds, others = ([c for c in deck.cards if (c.rank in swaps) == is_] for is_ in (True, False))
    hands = [wilds[:900], *([card] for card in others[1:16])]
    state = c8.from_position(rules, hands=hands, discard_pile=others[:1])

    def judge(_round):
        state._board.listed = None
        return bool(c8.apply_move(state, c8.Draw(), player=0, revision=0))

    return judge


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


def times(contenders, rounds=ROUNDS):
    gc.collect()
    gc.freeze()  # or each side pays for walking what the others have recorded
    return interleaved(contenders, rounds)


def row(title, make, peer=None, rounds=ROUNDS):
    """Time some work here, in the last release and in a peer. A ratio is our speed over theirs."""
    sides = {"now": make(crazy8s), "old": make(last_release()), **(peer or {})}
    now, old, *theirs = times(sides, rounds).values()
    cells = [f"{next(iter(peer))}: {duration(theirs[0])}", ratio(theirs[0] / now)] if peer else []
    return [title, duration(now), ratio(old / now), *(cells or ["", ""])]


def moves():
    def of(work):
        return lambda c8: replaying(work, c8, plain(c8))

    documents = [(stored, wire.to_data(view)) for stored, _, view in requests(crazy8s)]
    yield row("A listed move", of(listed), {"OpenSpiel's `child()`": open_spiel()})
    yield row("A client's move", of(judged))
    yield row("A view and a listed move", of(viewed), {"RLCard's UNO `step`": rlcard_uno()})
    yield row(
        "A round trip",
        lambda c8: partial(round_trips, c8, requests(c8)),
        {"Bare `json`": partial(bare_json, documents)},
    )
    yield row("A client's `Draw` in a hand of 900", draw_in_a_huge_hand, rounds=5)


def other_rules():
    rules = {
        "classic": plain(crazy8s),
        "Switch": crazy8s.presets.switch(),
        "A `HouseRule` with only `after_play`": plain(crazy8s).plus(NineBack()),
        "A `HouseRule` that is asked about every card in hand": plain(crazy8s).plus(JackDemands()),
    }
    took = times({name: replaying(listed, crazy8s, each) for name, each in rules.items()})
    usual = took.pop("classic")
    return [[name, ratio(each / usual)] for name, each in took.items()]


def main():
    build = "pure build" if board.__file__.endswith(".py") else "compiled build"
    print(f"{machine()}; {build}\n")
    print_table(["For each move", "Time", "Against 2.0.0, pure", "A peer", "Against it"], moves())
    print_table(["Other rules", "Cost of a listed move, against classic"], other_rules())

    sizes = {"leaflet": positions(Rules(), 2, 1000), "huge": positions(HUGE, 2, 1000)}
    small, huge = times({k: partial(apply_all, v) for k, v in sizes.items()}).values()
    print(f"Each state that is kept costs {bytes_per_state():.0f} bytes.")
    print(f"With 1,024 cards, a client's move costs {ratio(huge / small)} the boxed game's.")


if __name__ == "__main__":
    main()
