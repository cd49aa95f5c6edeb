"""A save outlives the code of its rules, and no damage to it gives a wrong game."""

import json
from contextlib import suppress
from random import Random

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import HouseRule, InvalidData, InvalidPosition, legal_moves, testing, wire
from crazy8s._game.state import assemble, parts_of
from crazy8s.scoring import Match
from tests.properties.games import a_history, reopened, saved
from tests.wire.damage import forged

SEEDS = st.integers(0, 2**32)
HOOKS = [name for name, hook in vars(HouseRule).items() if callable(hook) and name[0] != "_"]


def broken(*arguments):
    raise RuntimeError("this rule's code no longer works")


def meddling(rule, table, *_):
    table.report("new", table.player)
    table.draw(table.player, 1)


REWRITES = {
    "changed": {"after_move": meddling, "who_wins": lambda rule, at, outcome: [0]},
    "lost its hooks": {hook: getattr(HouseRule, hook) for hook in HOOKS},
    "raises": dict.fromkeys(HOOKS, broken),
}


def rewritten(rules, hooks):
    kinds = dict.fromkeys(map(type, rules.house_rules))
    return [attrs.frozen(type(kind.__name__, (kind,), hooks)) for kind in kinds]


def past_of(game):
    """Write a game's past as JSON, in which a rule is only its name and settings."""
    seats = range(game.state.player_count)
    ways = [{"player": seat} for seat in seats] + [{"moves": n} for n in (1, 2, len(game.moves))]
    ways += [{"to": revision} for revision in range(game.revision)[::-4]]
    undone = [game.undo(**how, force=True) for how in ways if game.can_undo(**how, force=True)]
    return [
        saved([*game.states(), *game.steps()]),
        saved([(back.state, back.moves, getattr(back, "scores", None)) for back in undone]),
        [game.can_undo(**how) for how in ways],
    ]


@given(testing.rules().filter(lambda rules: rules.house_rules), st.sampled_from([*REWRITES]), SEEDS)
@settings(max_examples=settings().max_examples // 2)
def test_a_saves_past_is_what_it_was_whatever_has_become_of_a_rules_code(rules, rewrite, seed):
    game, kinds = a_history(rules, Random(seed), 25), rewritten(rules, REWRITES[rewrite])
    opened = reopened(reopened(game, kinds), kinds)
    assert {*map(type, opened.state.rules.house_rules)} == {*kinds}
    assert past_of(opened) == past_of(game)


def places(data):
    """Give each value in a document as its container and its key there."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def altered(text, rng):
    """Put a nearby value, or another of the same type from the document, in place of one."""
    data = json.loads(text)
    spots = [*places(data)]
    # The deck and the piles are most of a document, so each key gets an equal chance too.
    key = rng.choice(spots)[1] if rng.random() < 0.5 else rng.choice([*{k: 0 for _, k in spots}])
    holder = rng.choice([holder for holder, each in spots if each == key])
    old = holder[key]
    alike = [each[at] for each, at in spots if type(each[at]) is type(old) and each[at] != old]
    others = [*rng.choices(alike or [None], k=3), rng.choice([None, "", -1, 2**40, [], {}])]
    if isinstance(old, int):
        others += [not old] if isinstance(old, bool) else [old + 1, old - 1]
    elif isinstance(old, list):
        others += [old[1:], old[:-1], old[::-1], old + old[-1:]]
    holder[key] = json.loads(json.dumps(rng.choice(others)))
    return data


def use_all_of(game):
    """Ask a game for everything, and check each position that it gives."""
    seats = range(game.state.player_count)
    states = [game.state]
    with suppress(InvalidPosition):  # a save may say that a position was lost before release 3.0
        states += game.states()
        states += [made.state for made in game.steps()]
    for seat in seats:
        since = 0 if isinstance(game, Match) else None
        wire.dumps([game.view_for(seat), game.events(since, player=seat)])
    for how in [{"player": seat} for seat in seats] + [
        {"to": n} for n in range(game.revision)[-9:]
    ]:
        game.can_undo(**how)
        with suppress(InvalidPosition):  # there is no such position
            states.append(game.undo(**how, force=True).state)
    for state in dict.fromkeys(states):
        assert assemble(parts_of(state)) == state
    if isinstance(game, Match) and game.result and not game.winners:
        reopened(game.next_round())
    for move in legal_moves(game.state)[:1]:
        reopened(game.after(move, player=game.state.current_player, revision=game.revision))


@given(testing.rules(), SEEDS)
@settings(max_examples=settings().max_examples // 2)
def test_a_save_with_one_value_altered_is_refused_or_differs_only_in_that(rules, seed):
    rng = Random(seed)
    game = a_history(rules, rng, 15)
    text = saved(game)
    for _ in range(10):
        data = altered(text, rng)
        with suppress(InvalidData):
            opened = wire.from_data(data, type(game), house_rules=rules.house_rules)
            assert opened == game or json.loads(saved(opened)) == data
            use_all_of(opened)


@given(testing.rules(), SEEDS)
@settings(max_examples=settings().max_examples // 2)
def test_a_forged_save_is_refused_or_gives_only_valid_positions(rules, seed):
    rng = Random(seed)
    game = a_history(rules, rng, 15)
    text = saved(game)
    for _ in range(10):
        data = forged(altered(text, rng))
        with suppress(InvalidData):
            opened = wire.from_data(data, type(game), house_rules=rules.house_rules)
            # What a rule's own code does with nonsense for settings is not the library's doing.
            if set(opened.state.rules.house_rules) <= set(rules.house_rules):
                use_all_of(opened)
