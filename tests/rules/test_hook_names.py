"""A method that looks like a misspelt hook is refused, unless the rule itself calls it."""

import attrs
import pytest

from crazy8s import HouseRule, InvalidRules, Rules


def rule_with(**methods):
    return attrs.frozen(type("Mine", (HouseRule,), {"name": "mine", **methods}))()


@pytest.mark.parametrize(
    ("helper", "offers"),
    [
        ("offer", lambda self, at: self.offer(at)),
        ("on_top", lambda self, at: [act for act in () if self.on_top(at)]),
    ],
)
def test_a_helper_may_have_a_name_like_a_hooks(helper, offers):
    rule = rule_with(**{helper: lambda self, at: []}, offers=offers)
    assert Rules().plus(rule).house_rules == (rule,)
    with pytest.raises(InvalidRules, match=f"{helper} is not a hook"):
        Rules().plus(rule_with(**{helper: lambda self, at: []}))
