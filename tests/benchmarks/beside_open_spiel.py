"""The calls that programs make most, beside OpenSpiel's and the last release's.

It is the first table of `python -m tests.benchmarks.calls`. All games are classic ones for four.
"""

import copy
from functools import partial
from random import Random

import numpy
import pyspiel
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.bots.uniform_random import UniformRandomBot

from tests.benchmarks.engine import FIRST_CALL, THEIR_GAME, plain
from tests.benchmarks.positions import POSITIONS, positions, repickled
from tests.benchmarks.records import long_game
from tests.benchmarks.timing import duration, fastest, print_table, ratio

LENGTH, GAMES = 30, 24


def their_positions():
    """Play `LENGTH` moves of each game. Give the state, the deal's actions and a legal action."""
    found, rng = [], Random(0)
    while len(found) < POSITIONS:
        state, moves = THEIR_GAME.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        dealt = state.history()
        while not state.is_terminal() and (moves < LENGTH or state.is_chance_node()):
            action = rng.choice(state.legal_actions())
            moves += not state.is_chance_node() and action < FIRST_CALL
            state.apply_action(action)
        if not state.is_terminal():
            action = state.legal_actions()[0]
            found.append((state, dealt, action, state.action_to_string(action)))
    return found


def their_deal(_state, dealt, *_):
    state = THEIR_GAME.new_initial_state()
    for action in dealt:
        state.apply_action(action)


def their_games():
    rng = numpy.random.RandomState(0)
    bots = [UniformRandomBot(seat, rng) for seat in range(4)]
    for _ in range(GAMES):
        evaluate_bots(THEIR_GAME.new_initial_state(), bots, rng)


def saved_and_loaded(c8, at):
    return c8.wire.loads(c8.wire.dumps(at.state, include_secrets=True), c8.GameState)


# Our call, and then the name and the call of OpenSpiel's, if it has one.
WORK = {
    "`copy.deepcopy` of a state": (
        lambda c8, at: copy.deepcopy(at.state),
        ("the same", lambda state, *_: copy.deepcopy(state)),
    ),
    "A state through `pickle` and back": (
        lambda c8, at: repickled(at.state),
        ("the same", lambda state, *_: repickled(state)),
    ),
    "`hash` of a state": (lambda c8, at: hash(at.state), None),
    "`==` of equal states": (lambda c8, at: at.state == at.twin, None),
    "`new_game`": (
        lambda c8, at: c8.new_game(4, at.rules, seed=1),
        ("a deal that is already shuffled", their_deal),
    ),
    "`view_for`": (
        lambda c8, at: c8.view_for(at.state, at.seat),
        ("`observation_tensor`", lambda state, *_: state.observation_tensor()),
    ),
    "A state through `wire` and back": (
        saved_and_loaded,
        ("`serialize` and back", lambda s, *_: THEIR_GAME.deserialize_state(s.serialize())),
    ),
    "`text.table`": (
        lambda c8, at: c8.text.table(at.view),
        ("`observation_string`", lambda state, *_: state.observation_string()),
    ),
    "`text.format_move`": (
        lambda c8, at: c8.text.format_move(at.move, at.rules),
        ("`action_to_string`", lambda state, _, action, __: state.action_to_string(action)),
    ),
    "`text.parse_move`": (
        lambda c8, at: c8.text.parse_move(at.typed, at.rules),
        ("`string_to_action`", lambda state, *rest: state.string_to_action(rest[-1])),
    ),
}


def row(title, ours, peer=None, units=1):
    """Time our calls, the last release's and a peer's. Each is a list of calls to repeat."""
    sides = [*ours, *(peer[1:] if peer else ())]
    contenders = [lambda size, calls=calls: (calls * size)[:size] for calls in sides]
    now, old, *theirs = (each / units for each in fastest(contenders, 20 * POSITIONS, seconds=1.2))
    cells = [f"{peer[0]}: {duration(theirs[0])}", ratio(theirs[0] / now)] if peer else ["", ""]
    return [title, duration(now), ratio(old / now), *cells]


def rows(libraries):
    found = {c8: [at.afresh() for at in positions(c8, plain(c8), LENGTH)] for c8 in libraries}
    theirs = their_positions()
    for title, (call, peer) in WORK.items():
        ours = [[partial(call, c8, at) for at in found[c8]] for c8 in libraries]
        yield row(title, ours, peer and (peer[0], [partial(peer[1], *each) for each in theirs]))

    first = {c8: found[c8][0] for c8 in libraries}
    logs = [[partial(c8.text.narrate, at.events, at.rules)] for c8, at in first.items()]
    yield row("`text.narrate`, for each event", logs, units=len(first[libraries[0]].events))

    games = [
        [partial(c8.bots.simulate, a.rules, a.randoms, GAMES, seed=1)] for c8, a in first.items()
    ]
    peer = "`evaluate_bots` with its Python bots", [their_games]
    yield row("`bots.simulate` with random bots, for each game", games, peer, units=GAMES)

    late = {c8: long_game(c8, 5000) for c8 in libraries}
    steps = [[partial(one_turn, c8, game)] for c8, game in late.items()]
    yield row("One step of `bots.take_turns`, called afresh after 5,000 moves", steps)
    steps = [[partial(one_turn, c8, c8.Record(game.state))] for c8, game in late.items()]
    yield row("The same step, with an empty log", steps)


def one_turn(c8, game):
    return next(c8.bots.take_turns(game, {game.state.current_player: c8.bots.random_bot}))


def main(libraries):
    headings = ["Work", "Time", "Against 2.0.0", f"OpenSpiel {pyspiel.__version__}", "Against it"]
    print_table(headings, rows(libraries))
