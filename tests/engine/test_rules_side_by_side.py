"""Each house rule has its own acts, notes and luck."""

from collections import Counter
from hashlib import blake2b

import attrs
import pytest

from crazy8s import (
    Act,
    Acted,
    GameState,
    InvalidRules,
    Rules,
    apply_move,
    gallery,
    legal_moves,
    new_game,
    step,
    view_for,
    wire,
)
from tests.one_line_rules import doing, odd, refused, rule
from tests.positions import after, card, position


def listener(name, heard, offers=None):
    hooks = {"offers": lambda at: offers} if offers is not None else {}
    return rule(name, after_move=lambda table, seat, move: heard.append(move.name), **hooks)


def test_an_act_belongs_to_the_first_rule_that_offers_it_and_others_see_a_longer_name():
    act, heard = Act("k" * 64), []
    offers = {"quiet": [], "first": [act], "second": [act], "bystander": None}
    rules = Rules(house_rules=[listener(name, heard, offers[name]) for name in offers])
    made = step(position("r3", "b5", rules=rules), act)
    assert made.events == (Acted(0, act.name, rule="first"),)
    assert heard == [f"first: {act.name}", act.name, f"first: {act.name}", act.name]


@pytest.mark.parametrize(
    "act", [Act("give", card=card("r3"), target=1), Act("run of luck", card=card("r3"))]
)
def test_the_gallery_does_not_act_on_another_rules_act(act):
    rules = Rules().plus(gallery.Gift(), gallery.Runs(), rule(offers=lambda at: [act]))
    state = position("r3 r4", "b5", rules=rules)
    assert apply_move(state, act).hands == state.hands


@pytest.mark.parametrize("value", [1, None])
def test_a_rule_may_not_write_or_erase_a_note_that_another_lists(value):
    rules = doing(lambda table: table.note("skips", value)).plus(gallery.SkipsAddUp())
    message = "house rule 'odd': the note 'skips' belongs to house rule 'skips_add_up': rename"
    with refused(message):
        after(position("r3 r4", "b5", rules=rules), "r3")


def test_two_rules_that_list_one_note_are_not_added_or_dealt_but_still_load():
    mine, base = odd(note_names=("skips",))(), Rules().plus(gallery.SkipsAddUp())
    both = base.replace(house_rules=[*base.house_rules, mine])
    for clash in lambda: base.plus(mine), lambda: new_game(2, both):
        with refused("house rule 'skips_add_up' and house rule 'odd' both list the note 'skips'"):
            clash()
    state = position("r3", "b5", rules=both)
    assert (
        wire.loads(wire.dumps(state, include_secrets=True), GameState, house_rules=[mine]) == state
    )
    assert new_game(2, Rules().plus(mine, attrs.evolve(mine)))


@pytest.mark.parametrize("names", ["skips", ("",), (1,)])
def test_note_names_must_be_a_tuple_of_keys(names):
    with pytest.raises(InvalidRules, match="note_names"):
        Rules(house_rules=[odd(note_names=names)()])


def test_rolls_follow_the_seed_are_even_and_show_in_no_view():
    rolls = []
    rules = doing(lambda table: rolls.extend(table.roll(6) for _ in range(600)))
    views = {
        view_for(after(position("r3 r4", "b5", rules=rules, seed=s), "r3"), 0) for s in (1, 1, 2)
    }
    assert rolls[:600] == rolls[600:1200] != rolls[1200:]
    assert len(views) == 1
    assert sorted(Counter(rolls[:600])) == [*range(6)]
    assert min(Counter(rolls[:600]).values()) > 70


def test_rolls_are_made_from_the_key_as_the_manual_specifies():
    rolls, key = [], blake2b(b"1", digest_size=32).digest()
    rules = doing(lambda table: rolls.extend([table.roll(10**9), table.roll(10**9)]))
    after(position("r3 r4", "b5", rules=rules, seed=1), "r3")
    for rolled in rolls[0], rolls[1]:
        luck, key = (blake2b(use, key=key, digest_size=32).digest() for use in (b"roll", b"next"))
        assert rolled == int.from_bytes(luck, "big") % 10**9


def test_a_roll_needs_something_to_choose_from_and_only_a_table_has_one():
    with refused("house rule 'odd': roll: n must be an integer from 1"):
        after(position("r3 r4", "b5", rules=doing(lambda table: table.roll(0))), "r3")
    with pytest.raises(AttributeError, match="roll"):
        legal_moves(
            position("b3", "b5", rules=Rules(house_rules=[rule(allows=lambda at, _: at.roll(2))]))
        )


def test_give_says_whether_a_card_moved():
    moved = []
    gifts = (1, 0, "b5"), (0, 0, "r4"), (0, 1, "r4"), (0, 1, "r5")
    rules = doing(lambda table: moved.extend(table.give(a, b, card(c)) for a, b, c in gifts))
    after(position("r3 r4 r5", "b5", rules=rules), "r3")
    assert moved == [False, False, True, False]
