"""A NumPy integer does wherever an integer does, and no NumPy value stays in the game."""

import pickle
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Card,
    Deck,
    Draw,
    HouseRule,
    InvalidRules,
    Play,
    Record,
    Resign,
    Rules,
    Turn,
    deal,
    legal_moves,
    step,
    view_for,
    why_illegal,
)
from tests.one_line_rules import doing, rule
from tests.positions import card, last_step, moves, position

np = pytest.importorskip("numpy", reason="NumPy is not installed: it is in the `test` extra")

CATCH = {"last_card_penalty": 1, "last_card_catch": True}


@attrs.frozen
class Numbered(HouseRule):
    name: ClassVar[str] = "numbered"
    one: int
    many: tuple[tuple[str, int], ...]


def every_option(n):
    return Rules(
        deck=Deck.of(["red"], [n(rank) for rank in range(9)], copies=n(2)),
        hand_sizes={n(2): n(3)},
        wild_ranks=[n(8)],
        effects={n(1): "skip"},
        draw_penalties={Card("red", n(2)): n(2)},
        draw_limit=n(1),
        max_moves=n(99),
        no_finish_on=[n(3)],
        last_card_penalty=n(2),
    )


def every_part(n):
    rules = Rules(play_on=True, countdown=True, house_rules=[Numbered(1, ())], **CATCH)
    seats = {"finished": [n(2)], "resigned": [n(3)], "exposed": [n(0)], "current_player": n(1)}
    counts = {"levels": map(n, [3, 4, 0, 8]), "moves_made": n(5), "revision": n(6), "seed": n(7)}
    more = {"direction": n(1), "turn": Turn(draws_owed=n(2)), "notes": {"n": n(1)}}
    return position("r3", "b5", "", "", rules=rules, **seats, **counts, **more)


def every_verb(n):
    def deed(table):
        table.draw(table.seat_after(n(0), n(1)), n(2))
        table.add_penalty(n(2))
        table.move_hands({n(0): n(1), n(1): n(0)})
        table.note("n", n(3))

    made = last_step(position("r3 b4", "b5", rules=doing(deed)), "r3")
    return made.events, made.state.turn, made.state.notes


def a_record(n):
    record = Record(position("b4", "b5", "y5")).after(Resign(), player=n(1), revision=n(0))
    return record.moves, record.events(since=n(0)), record.undo(n(1), force=True)


@pytest.mark.parametrize(
    "make",
    [
        every_option,
        every_part,
        every_verb,
        a_record,
        lambda n: Rules(house_rules=[Numbered(n(1), (("a", n(2)),))]),
        lambda n: Play(card("r3"), choice=n(1)),
        lambda n: deal(n(3), seed=n(1), first_player=n(2)),
        lambda n: step(position("b4", "b5"), Draw(), player=n(0), revision=n(0)),
        lambda n: view_for(position("b4", "b5"), n(1)),
        lambda n: why_illegal(view_for(position("b4", "b5"), 1), Draw(), player=n(1)),
    ],
)
@pytest.mark.parametrize("kind", [np.int64, np.uint8])
def test_the_result_is_that_of_plain_integers(make, kind):
    assert make(kind) == make(int)
    assert b"multiarray" not in pickle.dumps(make(kind))


def test_a_rule_may_offer_its_choices_as_an_array():
    rules = Rules(house_rules=[rule(choices=lambda at, card: np.arange(2))])
    assert legal_moves(position("r3 b4", "b5", rules=rules)) == moves("r3:0 r3:1")


def test_a_numpy_bool_is_no_integer():
    with pytest.raises(InvalidRules, match="draw_limit must be an integer"):
        Rules(draw_limit=np.True_)
