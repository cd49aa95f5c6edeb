"""The stored samples. They stand for users' saves, so never edit one.

Each line of a `.jsonl` file has a document that a release `saved`, and what that release said it
`held`, in the form that `facts.plain` gives. In the `histories`, it also has what that release
said of the game's `past`, in the form that `past.digest` gives.
"""

import json
from pathlib import Path
from random import Random

import pytest

from crazy8s import GameState, Play, PlayerView, Record, Step, gallery, legal_moves, view_for, wire
from crazy8s.scoring import Match
from tests.stored.facts import plain, position
from tests.stored.own_rules import Alms, CountsSkips, Demands, Meddles, Pickpocket, Wager

KINDS = {kind.__name__: kind for kind in (GameState, Match, PlayerView, Record, Step)}
OWN_RULES = (Alms, CountsSkips, Demands, Meddles, Pickpocket, Wager)


def each_sample(pattern, where=lambda sample: True):
    """Run a test with each sample in the files whose names match."""
    found = {
        f"{path.stem}: {sample['name']}": sample
        for path in sorted(Path(__file__).parent.glob(f"{pattern}.jsonl"))
        for sample in map(json.loads, path.read_bytes().splitlines())
        if where(sample)
    }
    assert found
    return pytest.mark.parametrize("sample", found.values(), ids=found)


def as_stored(found, stored):
    """Drop from `found` the fields that were added after `stored` was written."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: as_stored(found[key], stored[key]) for key in stored}
    if not (isinstance(found, list) and isinstance(stored, list)):
        return found
    has_fields = found and isinstance(found[0], str) and found[0][0].isupper()
    return [*map(as_stored, found, stored), *([] if has_fields else found[len(stored) :])]


def legal_moves_by_seat(state):
    return [plain(view_for(state, seat).legal_moves) for seat in range(state.player_count)]


def loader(*house_rules):
    kinds = (*OWN_RULES, *house_rules)
    return lambda saved, kind: wire.from_data(saved, KINDS[kind], house_rules=kinds)


def saved_again(load, value):
    return load(wire.to_data(value, include_secrets=True), type(value).__name__)


def played_out(game):
    rng = Random(0)
    while (state := game.state).outcome is None:
        moves = legal_moves(state)
        plays = [move for move in moves if isinstance(move, Play)]
        move = rng.choice(plays if plays and rng.random() < 0.9 else moves)
        game = game.after(move, player=state.current_player, revision=state.revision)
    return game


def events_of_play(game, player=None):
    """Leave out the events that mark rounds, which releases before 2.0.0 lacked."""
    events = plain(game.events(player=player))
    return [event for event in events if event[0] not in ("RoundBegan", "RoundEnded")]


def assert_position(state, held):
    """The gallery keeps what is pending in other ways than the examples of 1.2.0 did."""
    found = position(state)
    if any(isinstance(rule, gallery.ALL) for rule in state.rules.house_rules):
        found["notes"] = held["notes"]
    if state.turn.act_owed_to:
        found |= {name: held[name] for name in ("turn", "drawn_card")}
    assert as_stored(found, held) == held


def assert_holds(game, held):
    assert_position(game.state, held["position"])
    found = {
        "legal_moves": legal_moves_by_seat(game.state),
        "moves": plain(game.moves),
        "events": events_of_play(game),
    }
    if isinstance(game, Match):
        standing = "round", "scores", "winners", "result", "results"
        found |= {name: plain(getattr(game, name)) for name in standing}
        if "next_round" in held:
            assert_position(game.next_round().state, held["next_round"])
    for name in held.keys() & found.keys():
        assert as_stored(found[name], held[name]) == held[name], name
    for seat, differing in enumerate(held.get("own_events", ())):
        seen = [differing.get(str(at), event) for at, event in enumerate(held["events"])]
        assert as_stored(events_of_play(game, seat), seen) == seen
