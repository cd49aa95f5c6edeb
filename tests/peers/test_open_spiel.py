import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel is not installed: it is in the `peers` extra")

from tests.peers.comparing import compare
from tests.peers.open_spiel import lock_step


def test_open_spiel_agrees_on_whose_turn_it_is_and_what_is_legal():
    tally, disagreements = compare(lock_step, 240)
    assert disagreements == []
    assert tally["played to the end"] > 50


@pytest.mark.parametrize(
    "change",
    [{"stack_draws": False}, {"starter_acts": False}, {"wild_play": "strict"}],
    ids=str,
)
def test_the_comparison_notices_a_rule_that_differs(change):
    assert compare(lock_step, 96, **change)[1]
