"""Every public call that takes a game, a view or text, beside the last release and OpenSpiel.

python -m tests.benchmarks.calls [part of a name ...]

`tests/test_benchmarks.py` fails if a public function or method is missing from `CALLS`.
"""

import copy
import sys
from functools import partial

import crazy8s
import crazy8s.bots
import crazy8s.scoring
import crazy8s.svg
import crazy8s.testing
import crazy8s.text
import crazy8s.wire
from tests.benchmarks.positions import POSITIONS, positions, repickled
from tests.benchmarks.release import last_release
from tests.benchmarks.timing import duration, fastest, machine, print_table, ratio


def boxed(c8):
    return c8.Rules(), 30


def house_rules(c8):
    rules = c8.gallery.JumpIn(), c8.gallery.Challenge(), c8.gallery.Gift()
    return c8.presets.classic(action_cards=True).plus(*rules), 30


def ten_times(c8):
    deck = c8.Deck.of([f"suit{letter}" for letter in "abcdefgh"], range(1, 61))
    return c8.Rules(deck=deck, hand_sizes={4: 50}), 300


# Each gives its rules, and how many moves are made before the position that is timed.
SETTINGS = {"Boxed": boxed, "House rules": house_rules, "Ten times": ten_times}


def draws_a_card(referee):
    referee.draw(0, 1)


def of_a_game(kind):
    """Give the calls that a record and a match share."""
    calls = {
        "after": lambda game, at: game.after(at.move, **at.sender),
        "time_out": lambda game, at: game.time_out(revision=at.now),
        "intervene": lambda game, at: game.intervene(draws_a_card),
        "edit": lambda game, at: game.edit(direction=-1),
        "undo": lambda game, at: game.undo(**at.forced),
        "can_undo": lambda game, at: game.can_undo(player=at.seat),
        "view_for": lambda game, at: game.view_for(at.seat),
        "events, the latest": lambda game, at: game.events(at.now - 1, player=at.seat),
        "events, all": lambda game, at: game.events(player=at.seat),
        "states": lambda game, at: list(game.states()),
        "steps": lambda game, at: list(game.steps()),
    }
    field = kind.lower()
    return {
        f"{kind}.{name}": lambda c8, at, call=call: call(getattr(at, field), at)
        for name, call in calls.items()
    }


# A key starts with the public name. What follows a comma says which use of it is timed.
CALLS = {
    "new_game": lambda c8, at: c8.new_game(4, at.rules, seed=1),
    "deal": lambda c8, at: c8.deal(4, at.rules, seed=1),
    "from_position": lambda c8, at: c8.from_position(at.rules, **at.cards, seed=1),
    "edit_position": lambda c8, at: c8.edit_position(at.state, direction=-1),
    "legal_moves": lambda c8, at: c8.legal_moves(at.state),
    "apply_move, validated": lambda c8, at: c8.apply_move(at.state, at.move, **at.sender),
    "step, validated": lambda c8, at: c8.step(at.state, at.move, **at.sender),
    "time_out": lambda c8, at: c8.time_out(at.state),
    "intervene": lambda c8, at: c8.intervene(at.state, draws_a_card),
    "view_for": lambda c8, at: c8.view_for(at.state, at.seat),
    "why_illegal, a refusal": lambda c8, at: c8.why_illegal(at.state, at.refused),
    "why_illegal, from a view": lambda c8, at: c8.why_illegal(at.view, at.move),
    "hash, of a state": lambda c8, at: hash(at.state),
    "==, of equal states": lambda c8, at: at.state == at.twin,
    "hash, of a view": lambda c8, at: hash(at.view),
    **{
        f"{name}, of {what}": lambda c8, at, call=call, what=what: call(
            getattr(at, what.split()[-1])
        )
        for name, call in (("deepcopy", copy.deepcopy), ("pickle and back", repickled))
        for what in ("a state", "a view", "rules", "a record", "a match")
    },
    "Rules.plus": lambda c8, at: at.rules.plus(must_play=False),
    "Rules.replace": lambda c8, at: at.rules.replace(must_play=False),
    "Step.events_for": lambda c8, at: at.made.events_for(at.seat),
    "Scene.of": lambda c8, at: c8.Scene.of(at.view),
    "Scene.after": lambda c8, at: at.scene.after(at.seen[0]),
    "Scene.follow, one move": lambda c8, at: list(at.scene.follow(at.seen, at.next_view)),
    **of_a_game("Record"),
    **of_a_game("Match"),
    "Match.new": lambda c8, at: c8.scoring.Match.new(4, at.rules, seed=1),
    "Match.next_round": lambda c8, at: at.over.next_round(),
    "text.describe, a move": lambda c8, at: c8.text.describe(at.move, rules=at.rules),
    "text.describe, a view": lambda c8, at: c8.text.describe(at.view),
    "text.describe, a refusal": lambda c8, at: c8.text.describe(at.refusal, rules=at.rules),
    "text.describe, rules": lambda c8, at: c8.text.describe(at.rules),
    "text.describe_suit": lambda c8, at: c8.text.describe_suit(at.move.card.suit),
    "text.format_move": lambda c8, at: c8.text.format_move(at.move, at.rules),
    "text.narrate, the whole log": lambda c8, at: c8.text.narrate(at.events, at.rules),
    "text.parse_move, with rules": lambda c8, at: c8.text.parse_move(at.typed, at.rules),
    "text.parse_move, with a view": lambda c8, at: c8.text.parse_move(at.typed, at.view),
    "text.parse_moves": lambda c8, at: c8.text.parse_moves(at.typed, at.view),
    "text.phrases": lambda c8, at: c8.text.phrases("en"),
    "text.table": lambda c8, at: c8.text.table(at.view),
    "svg.back": lambda c8, at: c8.svg.back(),
    "svg.card": lambda c8, at: c8.svg.card(at.move.card, at.view),
    "svg.suit": lambda c8, at: c8.svg.suit(at.move.card.suit, at.rules),
    "svg.table": lambda c8, at: c8.svg.table(at.view),
    "wire.dumps, a state": lambda c8, at: c8.wire.dumps(at.state, include_secrets=True),
    "wire.dumps, a view": lambda c8, at: c8.wire.dumps(at.view),
    "wire.dumps, a match": lambda c8, at: c8.wire.dumps(at.match, include_secrets=True),
    "wire.loads, a state": lambda c8, at: c8.wire.loads(at.saved["state"], c8.GameState),
    "wire.loads, a view": lambda c8, at: c8.wire.loads(at.saved["view"], c8.PlayerView),
    "wire.loads, a match": lambda c8, at: c8.wire.loads(at.saved["match"], c8.scoring.Match),
    "wire.to_data, a view": lambda c8, at: c8.wire.to_data(at.view),
    "wire.from_data, a view": lambda c8, at: c8.wire.from_data(at.view_data, c8.PlayerView),
    "bots.random_bot": lambda c8, at: c8.bots.random_bot(at.view, at.rng),
    "bots.heuristic_bot": lambda c8, at: c8.bots.heuristic_bot(at.view, at.rng),
    "bots.HeuristicBot": lambda c8, at: c8.bots.HeuristicBot(mistakes=0.75)(at.view, at.rng),
    "bots.SearchBot": lambda c8, at: c8.bots.SearchBot()(at.view, at.rng, at.events),
    "bots.rank_moves": lambda c8, at: c8.bots.rank_moves(at.view),
    "bots.sample_state": lambda c8, at: c8.bots.sample_state(at.view, seed=1),
    "bots.sample_state, with history": lambda c8, at: c8.bots.sample_state(
        at.view, seed=1, history=at.events
    ),
    "bots.take_turns, one random move": lambda c8, at: next(
        c8.bots.take_turns(at.record, {at.seat: c8.bots.random_bot})
    ),
    "bots.play_game, random bots": lambda c8, at: c8.bots.play_game(at.rules, at.randoms, seed=1),
    "bots.simulate, 4 random games": lambda c8, at: c8.bots.simulate(
        at.rules, at.randoms, 4, seed=1
    ),
    "testing.check_invariants": lambda c8, at: c8.testing.check_invariants(at.state),
}
NEW = ("Record.edit", "Match.edit", "can_undo", "Record.view_for", "Scene.follow")  # in 3.0


def measure(name, found):
    """Time one call in each library, on the same positions."""

    def contender(c8):
        return lambda size: [partial(CALLS[name], c8, at.afresh()) for at in found[c8][:size]]

    libraries = [crazy8s] if any(new in name for new in NEW) else found
    now, *old = fastest([contender(c8) for c8 in libraries], most=POSITIONS)
    return duration(now), ratio(old[0] / now) if old else "new"


def main(wanted):
    libraries = crazy8s, last_release()
    settings = [
        {c8: positions(c8, *setting(c8)) for c8 in libraries} for setting in SETTINGS.values()
    ]
    print(machine(), end="\n\n")
    if not wanted:
        from tests.benchmarks import beside_open_spiel  # which the tests do not install

        beside_open_spiel.main(libraries)
    print_table(
        ["Call", *(cell for title in SETTINGS for cell in (title, "Against 2.0.0"))],
        (
            [f"`{head}`{comma}{use}", *(c for found in settings for c in measure(name, found))]
            for name in CALLS
            for head, comma, use in [name.partition(",")]
            if not wanted or any(part in name for part in wanted)
        ),
    )


if __name__ == "__main__":
    main(sys.argv[1:])
