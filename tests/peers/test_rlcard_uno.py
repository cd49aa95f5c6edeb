import pytest

pytest.importorskip("rlcard", reason="RLCard is not installed: it is in the `peers` extra")

from tests.peers.comparing import compare
from tests.peers.rlcard_uno import judge_game


def test_rlcard_agrees_on_the_playable_cards_and_calls():
    tally, disagreements = compare(judge_game, 60)
    assert disagreements == []
    assert min(tally["a draw-four allowed"], tally["a draw-four held back"]) > 20


@pytest.mark.parametrize(
    "change",
    [{"house_rules": []}, {"wild_play": "last_resort"}, {"wild_on_wild": False}],
    ids=str,
)
def test_the_comparison_notices_a_rule_that_differs(change):
    assert compare(judge_game, 15, **change)[1]
