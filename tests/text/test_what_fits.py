"""A refusal names the cards that fit, unless a house rule changes which do in this position."""

from typing import ClassVar

import attrs
import pytest

from crazy8s import HouseRule, Refusal, view_for, why_illegal, wire
from crazy8s.text import describe
from tests.positions import LEAFLET, move, position

USUAL = ("play a red card or a 7", "請出紅色的牌或 7")
BY_RULE = ("play a card that the house rules allow", "請出自訂規則允許的牌")


@attrs.frozen
class ByNotes(HouseRule):
    name: ClassVar[str] = "by_notes"

    def choices(self, at, card):
        return (0, 1) if card.rank == 5 else ()

    def allows(self, at, card):
        assert card in at.hand
        return card.rank == at.notes.get("allowed")

    def forbids(self, at, play):
        assert play.card in at.hand
        if play.card.rank == 5 and play.choice < at.notes.get("least choice", 0):
            return "Choose more"
        return "Not that" if play.card.rank == at.notes.get("forbidden") else None


@pytest.mark.parametrize(
    ("notes", "advice"),
    [
        ({}, USUAL),
        ({"allowed": 7}, USUAL),
        ({"least choice": 1}, USUAL),
        ({"allowed": 12}, BY_RULE),
        ({"forbidden": 12}, BY_RULE),
        ({"least choice": 2}, BY_RULE),
    ],
)
def test_the_advice_is_vague_only_where_a_rule_changes_what_fits(notes, advice):
    state = position("b3 b4", "g1", rules=LEAFLET.plus(ByNotes()), notes=notes)
    refusal = why_illegal(state, move("b3"))
    assert refusal == why_illegal(view_for(state, 0), move("b3"))
    assert refusal.message.endswith(advice[0])
    assert ("unusual_fit" in wire.dumps(refusal)) == refusal.unusual_fit == (advice is BY_RULE)
    sent = wire.loads(wire.dumps(attrs.evolve(refusal, message="Reworded")), Refusal)
    for rules in state.rules, None:
        assert describe(sent, rules=rules, lang="zh-TW").endswith(advice[1])
