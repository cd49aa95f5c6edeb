"""A mistake in a house rule gets an error that names the rule, and harms no state."""

import copy
import itertools
from typing import ClassVar

import attrs
import pytest

from crazy8s import Card, Ending, HouseRule, Rules, legal_moves, view_for, why_illegal
from tests.one_line_rules import doing, odd, refused, rule
from tests.positions import after, card, cards, move, position

NO_NAME = 'house rule Odd needs a name: write name: ClassVar[str] = "..."'
NOT_FROZEN = "house rule 'odd' must be decorated with a plain @attrs.frozen"
CANNOT_SAVE = (
    "cannot be saved. A setting is a public argument, "
    "annotated as int, bool, str, Card, or a tuple of those"
)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (odd(), "house_rules: Odd is a class: write Odd()"),
        (int, "house_rules: each rule must be of type HouseRule"),
        (HouseRule(), "house rule HouseRule must be decorated with @attrs.frozen"),
        (odd(lambda kind: kind)(), "house rule Odd must be decorated with @attrs.frozen"),
        (type("Heir", (odd(),), {})(), "house rule Heir must be decorated with @attrs.frozen"),
        (odd(attrs.define)(), NOT_FROZEN),
        (odd(attrs.define(slots=False))(), NOT_FROZEN),
        (odd(attrs.frozen(eq=False))(), NOT_FROZEN),
        (attrs.frozen(type("Odd", (HouseRule,), {}))(), NO_NAME),
        (odd(name=7)(), NO_NAME),
        (odd(hints={"name": str})(), NO_NAME),
        (odd(attrs.frozen(slots=False), {"name": str})(), NO_NAME),
        (odd(name="")(), "house rule Odd: name must be 1 to 64 printable characters, not ''"),
        (odd(name="a\nb")(), "house rule Odd: name must be 1 to 64 printable characters"),
        (odd(hints={"n": "Unknown"})(1), "house rule 'odd': its annotations cannot be read: name"),
        (odd(hints={"_n": int})(1), f"house rule 'odd': _n {CANNOT_SAVE}"),
        (odd(n=attrs.field())(1), f"house rule 'odd': n {CANNOT_SAVE}"),
        (
            odd(hints={"n": int}, n=attrs.field(init=False, default=1))(),
            f"house rule 'odd': n {CANNOT_SAVE}",
        ),
    ],
)
def test_a_class_that_could_not_be_shared_or_saved_is_refused(given, message):
    with refused(message):
        Rules(house_rules=[given])


@pytest.mark.parametrize("hint", [float, list[int], tuple, tuple[float, ...], int | None])
def test_a_setting_of_a_type_that_cannot_be_saved_is_refused(hint):
    with refused(f"house rule 'odd': n {CANNOT_SAVE}"):
        Rules(house_rules=[odd(hints={"n": hint})(1)])


@pytest.mark.parametrize(
    ("hint", "value", "message"),
    [
        (int, True, "n must be an integer"),
        (int, 2**53, "n must be an integer"),
        (bool, 1, "n must be of type bool, not 1"),
        (str, None, "n must be of type str, not None"),
        (Card, "r3", "n must be of type Card"),
        (tuple[int, ...], [1], "n must be of type tuple"),
        (tuple[int, ...], (1, "2"), "n[1] must be an integer"),
        (tuple[int, ...], (1,) * 1025, "n may have at most 1024 items"),
        (tuple[int, str], (1,), "n must have 2 items, not 1"),
        (tuple[tuple[int, str], ...], ((1, 1),), "n[0][1] must be of type str"),
    ],
)
def test_a_setting_that_is_not_what_its_annotation_says_is_refused(hint, value, message):
    with refused(f"house rule 'odd': {message}"):
        Rules(house_rules=[odd(hints={"n": hint})(value)])


def test_every_kind_of_setting_is_accepted_and_annotations_may_be_strings():
    hints = {"name": "ClassVar[str]", "a": int, "b": bool, "c": "tuple[tuple[Card, str], ...]"}
    # Its module has neither name, as when they are imported only for type checking.
    given = odd(hints=hints, __module__="types")(-1, True, ((card("r3"), "x"),) * 3)
    assert Rules(house_rules=[given]).house_rules == (given,)


def test_a_member_of_a_str_enum_is_kept_as_its_value():
    (kept,) = Rules(house_rules=[odd(hints={"n": str})(Ending.BLOCKED)]).house_rules
    assert (type(kept.n), kept.n) == (str, "blocked")


def test_one_class_may_be_used_twice_but_two_may_not_share_a_name():
    kind = odd(hints={"name": ClassVar[str], "n": int})
    assert len(Rules(house_rules=[kind(1), kind(2)]).house_rules) == 2
    with refused("house rule 'odd': two classes have this name"):
        Rules(house_rules=[kind(1), rule("odd")])


def test_there_are_at_most_32_rules():
    with refused("house_rules may have at most 32 items"):
        Rules(house_rules=itertools.repeat(rule()))


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"forbids": lambda at, play: True}, "forbids must return a message or None, not True"),
        ({"forbids": lambda at, play: False}, "forbids must return a message or None, not False"),
        ({"forbids": lambda at, play: ""}, "forbids must return a message or None, not ''"),
        ({"choices": lambda at, card: None}, "choices must be a list or tuple, not None"),
        ({"choices": lambda at, card: [100]}, "choices: each must be an integer from 0 to 99"),
        ({"choices": lambda at, card: [-1]}, "choices: each must be an integer from 0 to 99"),
        ({"choices": lambda at, card: [1] * 101}, "choices may have at most 100 items"),
        ({"choices": lambda at, card: itertools.count()}, "choices may have at most 100 items"),
        ({"allows": lambda at, card: at.is_wild(8)}, "is_wild: card must be of type Card, not 8"),
        ({"allows": lambda at, card: at.seat_after(2)}, "seat_after: seat must be an integer"),
        ({"forbids": lambda at, play: at.seat_after(0, 1.0)}, "seat_after: steps must be an"),
        ({"choices": lambda at, card: at.seat_after(-1)}, "seat_after: seat must be an integer"),
    ],
)
def test_a_bad_answer_or_question_from_a_hook_is_refused(hooks, message):
    state = position("r3 b4", "b5", rules=Rules(house_rules=[rule(**hooks)]))
    for ask in (legal_moves, lambda state: view_for(state, 0), legal_moves):
        with refused(f"house rule 'odd': {message}"):
            ask(state)


ONE_FOR_ONE = "move_hands must move hands one for one, among the seats playing"


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        (lambda table: table.draw(3, 1), "draw: seat must be an integer from 0 to 2, not 3"),
        (lambda table: table.draw(-1, 1), "draw: seat must be an integer from 0 to 2, not -1"),
        (lambda table: table.draw(2, -1), "draw: count must be an integer from 0 to 1024, not -1"),
        (lambda table: table.add_penalty(-1), "add_penalty: count must be an integer from 0"),
        (lambda table: table.add_penalty(True), "add_penalty: count must be an integer from 0"),
        (lambda table: table.move_hands([0, 1]), "move_hands must be a dict"),
        (lambda table: table.move_hands({3: 0}), "move_hands: a giver must be an integer"),
        (lambda table: table.move_hands({0: None}), "move_hands: a taker must be an integer"),
        (lambda table: table.move_hands({0: 1}), ONE_FOR_ONE),
        (lambda table: table.move_hands({0: 1, 1: 1}), ONE_FOR_ONE),
        (lambda table: table.move_hands({0: 2, 2: 0}), ONE_FOR_ONE),
        (lambda table: table.note("", None), "note: a key must be 1 to 32 printable characters"),
        (lambda table: table.note("a" * 33, 1), "note: a key must be 1 to 32 printable"),
        (lambda table: table.note("\x1b", 1), "note: a key must be 1 to 32 printable"),
        (lambda table: table.note("a", "b"), "note: a value must be an integer"),
        (lambda table: table.note("a", True), "note: a value must be an integer"),
        (lambda table: [table.note(f"n{n}", n) for n in range(33)], "note may have at most 32"),
    ],
)
def test_a_bad_argument_to_a_verb_is_refused(deed, message):
    with refused(f"house rule 'odd': {message}"):
        after(position("r3 b4", "b5", "", resigned=[2], rules=doing(deed)), "r3")


def test_a_hook_that_raises_leaves_the_state_as_it_was():
    def deed(table):
        table.draw(1, 50)
        table.move_hands({0: 1, 1: 0})
        table.note("n", 1)
        table.reverse()
        raise KeyError("oops")

    state = position("r3 r4", "b5", rules=doing(deed))
    before = copy.deepcopy(state)
    with pytest.raises(KeyError, match="oops"):
        after(state, "r3")
    assert (state, after(state, "r4")) == (before, after(before, "r4"))


@pytest.mark.parametrize(
    "late",
    [
        lambda table: table.hand,
        lambda table: table.draw(1, 1),
        lambda table: table.add_penalty(1),
        lambda table: table.skip_next(),
        lambda table: table.reverse(),
        lambda table: table.play_again(),
        lambda table: table.move_hands({0: 1, 1: 0}),
        lambda table: table.note("n", 1),
    ],
)
def test_a_table_is_no_use_after_its_hook_has_returned(late):
    kept = []
    state = after(position("r3 b4", "b5", rules=doing(kept.append)), "r3")
    with refused("house rule 'odd' used its table after its hook returned"):
        late(kept[0])
    assert (state.hands, state.direction, state.notes) == ((cards("b4"), cards("b5")), 1, {})


def test_a_hook_that_judges_has_no_verbs():
    state = position(
        "r3", "b5", rules=Rules(house_rules=[rule(forbids=lambda at, _: at.reverse())])
    )
    with pytest.raises(AttributeError, match="'Situation' object has no attribute 'reverse'"):
        why_illegal(state, move("r3"))
