"""The benchmark of public calls has them all, and each of them runs. Nothing here is timed."""

import importlib
import inspect

import pytest

import crazy8s
from tests.benchmarks.calls import CALLS, boxed
from tests.benchmarks.positions import positions

PARTS = ["", *(f"{part}." for part in ("bots", "scoring", "svg", "testing", "text", "wire"))]
# What a hook or a host calls is timed within a move. The rest take no game, view or text.
NOT_TIMED = """
    HouseRule Situation Table Referee Deck Rules.effect_of Rules.penalty_of Rules.may_finish_on
    testing.games testing.rules testing.states wire.schema wire.schema_bundle
"""


def public_calls():
    for part in PARTS:
        module = importlib.import_module(f"crazy8s.{part}".rstrip("."))
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isroutine(value):
                yield part + name
            elif inspect.isclass(value):
                for each in dir(value):
                    method = getattr(value, each, None)
                    ours = str(getattr(method, "__module__", "")).startswith("crazy8s")
                    if ours and inspect.isroutine(method) and each == "__call__":
                        yield part + name
                    elif ours and inspect.isroutine(method) and not each.startswith("_"):
                        yield f"{name}.{each}"


def test_every_public_function_and_method_is_in_the_benchmark():
    public = set(public_calls())
    assert {"apply_move", "Match.undo", "Scene.of", "bots.SearchBot", "wire.loads"} <= public
    known = {name.partition(",")[0] for name in CALLS} | set(NOT_TIMED.split())
    missing = [name for name in sorted(public) if not known & {name, name.partition(".")[0]}]
    assert not missing, f"Add {missing} to CALLS in tests/benchmarks/calls.py"


@pytest.fixture(scope="module")
def position():
    return positions(crazy8s, *boxed(crazy8s))[0]


@pytest.mark.parametrize("name", CALLS)
def test_a_call_in_the_benchmark_gives_a_result(name, position):
    result = CALLS[name](crazy8s, position.afresh())
    assert result is not None or name in ("why_illegal, from a view", "testing.check_invariants")
