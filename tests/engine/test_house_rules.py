"""A rule of the user's own: its hooks, what it is shown, and what it can change."""

import pickle
from collections.abc import Sequence
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Card,
    Drew,
    HandsMoved,
    HouseRule,
    InvalidPosition,
    Noted,
    Play,
    Record,
    Rules,
    Situation,
    Table,
    Turn,
    edit_position,
    legal_moves,
    new_game,
    view_for,
    why_illegal,
)
from tests.one_line_rules import doing, rule
from tests.positions import (
    after,
    card,
    cards,
    last_step,
    move,
    moves,
    position,
    send,
)


@attrs.frozen
class JackDemands(HouseRule):
    """A jack names a rank,
    which the next card played must have.

    So goes Makao.
    """

    name: ClassVar[str] = "jack_demands"
    jack: int = 11

    def choices(self, at: Situation, card: Card) -> Sequence[int]:
        return range(5, 7) if card.rank == self.jack else ()

    def allows(self, at: Situation, card: Card) -> bool:
        return card.rank == at.notes.get("demand")

    def forbids(self, at: Situation, play: Play) -> str | None:
        wanted = at.notes.get("demand")
        return None if wanted in (None, play.card.rank) else f"A {wanted} was demanded"

    def after_play(self, table: Table, play: Play) -> None:
        table.note("demand", play.choice if play.card.rank == self.jack else None)


DEMANDS = position("r11 b4", "r1 b5 b8", rules=Rules(house_rules=[JackDemands()]))


def ruled(*house_rules, hand="r3 b4", top="r7", **options):
    return position(hand, "b5", "y5", top=top, rules=Rules(house_rules=house_rules, **options))


def test_a_rule_with_a_choice_and_a_note_plays_through():
    assert legal_moves(DEMANDS) == moves("r11:5 r11:6")
    demanded = last_step(DEMANDS, "r11:5")
    assert (demanded.events[1], demanded.state.notes) == (Noted("demand", 5), {"demand": 5})
    assert legal_moves(demanded.state) == moves("b5")
    met = last_step(demanded.state, "b5")
    assert (met.events[1], met.state.notes) == (Noted("demand", None), {})


def test_a_record_replays_and_undoes_what_a_rule_did():
    record = send(send(Record(DEMANDS), move("r11:5"), player=0), move("b5"), player=1)
    assert record.undo().state == edit_position(after(DEMANDS, "r11:5"), revision=3)
    assert pickle.loads(pickle.dumps(record)) == record


def test_rules_are_equal_when_their_settings_are():
    one, same, other = (Rules(house_rules=[JackDemands(jack)]) for jack in (11, 11, 12))
    assert (one, hash(one)) == (same, hash(same))
    assert one != other


def test_every_hook_is_optional():
    nothing, at = rule(), object()
    assert legal_moves(ruled(nothing)) == moves("r3")
    assert (nothing.allows(at, card("r3")), nothing.choices(at, card("r3"))) == (False, ())
    assert nothing.forbids(at, move("r3")) is None


def test_by_default_a_rule_is_described_by_its_docstring_or_name_and_a_choice_by_its_number():
    summary = "A jack names a rank, which the next card played must have."
    assert (JackDemands().describe("en"), rule("plain").describe("zh-Hant")) == (summary, "plain")
    assert JackDemands().describe_choice(card("r11"), 5, "en") == "5"


def test_a_card_fits_if_any_rule_allows_it():
    fours = rule("fours", allows=lambda at, card: card.rank == 4)
    greens = rule("greens", allows=lambda at, card: card.suit == "green")
    assert legal_moves(ruled(fours, greens, hand="r3 y1 g1 g2 b4")) == moves("r3 g1 g2 b4")
    assert legal_moves(ruled(fours, hand="r1", top="g7")) == moves("draw")


def test_what_one_rule_forbids_stays_forbidden_whoever_allows_it():
    fours = rule(allows=lambda at, card: True, forbids=lambda at, play: "Never")
    assert legal_moves(ruled(fours)) == moves("draw")


def test_a_refusal_is_in_the_words_of_the_first_rule_that_forbids():
    silent = rule("silent", forbids=lambda at, play: None)
    first = rule("first", forbids=lambda at, play: "no <red> {today}")
    state = ruled(silent, first, rule("second", forbids=lambda at, play: "Nor ever"))
    for judged in (state, view_for(state, 0)):
        it = why_illegal(judged, move("r3"))
        assert (it.reason, it.rule, it.message) == ("house_rule", "first", "no <red> {today}")


def test_a_rule_can_forbid_one_call_or_one_choice():
    picky = rule(
        choices=lambda at, card: [1, 2],
        forbids=lambda at, play: None if (play.call, play.choice) == ("green", 2) else play.call,
    )
    state = ruled(picky, hand="b4 b8")
    assert legal_moves(state) == moves("b8g:2")
    assert why_illegal(state, move("b8y:2")).message == "yellow"
    assert why_illegal(state, move("b8")).reason == "call_required"


def test_forbids_never_sees_announce_or_more():
    seen = set()
    spy = rule(forbids=lambda at, play: seen.add(play))
    state = ruled(spy, hand="r3 b3", several=True, last_card_penalty=1)
    assert (why_illegal(state, move("r3+!")), len(legal_moves(state))) == (None, 4)
    assert seen == set(moves("r3 b3"))


def test_choices_are_listed_once_each_in_rising_order():
    state = ruled(rule(choices=lambda at, card: [99, 0, 99]), last_card_penalty=1)
    assert legal_moves(state) == moves("r3:0! r3:0 r3:99! r3:99")


def test_a_rule_may_offer_every_choice_there_is():
    assert len(legal_moves(ruled(rule(choices=lambda at, card: range(100))))) == 100


def test_the_cards_own_effect_and_then_the_first_rule_that_offers_any_decides_the_choices():
    offers = enumerate([(), [], [7], [9]])
    rules = [rule(f"rule{n}", choices=lambda at, card, offer=offer: offer) for n, offer in offers]
    assert legal_moves(ruled(*rules)) == moves("r3:7")
    assert legal_moves(ruled(*rules, effects={3: "skip"})) == moves("r3:7")
    assert legal_moves(ruled(*rules, effects={3: "swap_hands"})) == moves("r3:1 r3:2")


def test_the_only_card_in_hand_never_asks():
    assert legal_moves(ruled(JackDemands(), hand="r11")) == moves("r11")


def test_the_cards_action_comes_first_and_then_each_rule_in_order():
    first = rule("first", after_play=lambda table, play: table.note("n", table.direction * 3))
    second = rule("second", after_play=lambda table, play: table.note("n", table.notes["n"] * 2))
    made = last_step(ruled(first, second, effects={3: "reverse"}), "r3")
    assert made.events[2:4] == (Noted("n", -3), Noted("n", -6))


def test_no_rule_acts_on_the_starter_or_on_the_play_that_ends_the_game():
    rules = Rules(house_rules=[rule(after_play=lambda table, play: table.note("n", 1))])
    assert new_game(2, rules.replace(starter_acts=True)).notes == {}
    assert after(position("r3", "b5", rules=rules), "r3").notes == {}


# What a rule is shown


def situation(*hands, options=None, **more):
    seen = []
    rules = Rules(house_rules=[rule(allows=lambda at, card: seen.append(at))], **options or {})
    state = position(*hands, rules=rules, **more)
    legal_moves(state)
    return state, seen[0]


def test_a_situation_has_what_the_player_on_turn_may_see_and_no_more():
    facts = {"direction": -1, "turn": Turn(cards_drawn=2), "levels": (8, 5, 7), "notes": {"n": 1}}
    seats = {"current_player": 1, "resigned": [2], "options": {"countdown": True}}
    state, at = situation("b6", "r3 b4", "", top="r8g", **seats, **facts)
    shown = {name: it.fget(at) for name, it in vars(Situation).items() if type(it) is property}
    assert shown == facts | {
        "rules": state.rules,
        "player": 1,
        "seat": 1,
        "next_player": 0,
        "discard_pile": cards("r8"),
        "drawn_card": None,
        "moves_made": 0,
        "hand": cards("r3 b4"),
        "hand_counts": (1, 2, 0),
        "top_card": card("r8"),
        "called_suit": "green",
        "suit_to_follow": "green",
        "playing": (0, 1),
    }
    assert [at.is_wild(each) for each in (*cards("r5 r8"), Card("pink", 5))] == [True, False, False]


def test_a_situation_is_read_only():
    _, at = situation("b4", "b5")
    with pytest.raises(AttributeError):
        at.direction = -1
    with pytest.raises(TypeError):
        at.notes["n"] = 1


@pytest.mark.parametrize(
    ("direction", "seat", "steps", "found"),
    [
        (1, 0, 1, 2),
        (1, 0, 2, 3),
        (1, 0, 3, 0),
        (1, 0, -1, 3),
        (1, 0, -5, 2),
        (1, 0, 0, 0),
        (1, 1, 1, 2),
        (1, 1, -1, 0),
        (1, 1, 3, 0),
        (-1, 0, 1, 3),
        (-1, 0, -1, 2),
        (1, 0, 3 * 10**15 + 1, 2),
    ],
)
def test_seats_are_counted_from_any_seat_among_those_playing(direction, seat, steps, found):
    _, at = situation("b4", "", "b5", "b6", resigned=[1], direction=direction)
    assert at.seat_after(seat, steps) == found
    assert at.seat_after(seat) == at.seat_after(seat, 1)


def test_a_table_is_the_situation_as_it_stands():
    seen = []

    def deed(table):
        table.draw(0, 1)
        seen.append((isinstance(table, Situation), table.top_card, table.hand, table.hand_counts))

    after(position("r3 b4", "b5", pile="g1", rules=doing(deed)), "r3")
    assert seen == [(True, card("r3"), cards("g1 b4"), (2, 1))]


# What a rule can change


@pytest.mark.parametrize(
    ("deed", "like"),
    [
        (lambda table: table.skip_next(), {"effects": {3: "skip"}}),
        (lambda table: table.reverse(), {"effects": {3: "reverse"}}),
        (lambda table: table.play_again(), {"effects": {3: "play_again"}}),
        (lambda table: table.add_penalty(2), {"draw_penalties": {3: 2}}),
        (lambda table: table.move_hands({1: 2, 2: 0, 0: 1}), {"effects": {3: "rotate_hands"}}),
        (lambda table: (table.draw(1, 1), table.draw(2, 1)), {"effects": {3: "all_draw"}}),
        (lambda table: (table.draw(1, 0), table.add_penalty(0), table.move_hands({0: 0})), {}),
    ],
)
def test_each_verb_does_what_the_like_action_does(deed, like):
    by_rule, by_card = (
        last_step(position("r3 b4", "b5", "y5", rules=rules), "r3")
        for rules in (doing(deed), Rules(**like))
    )
    assert (by_rule.events, by_rule.state.hands) == (by_card.events, by_card.state.hands)


def test_without_several_two_skips_count_once():
    rules = doing(lambda table: table.skip_next(), effects={3: "skip"})
    assert after(position("r3 b4", "b5", "y5", rules=rules), "r3").current_player == 2


def test_the_sender_is_shown_their_own_draws_and_nobody_elses():
    rules = doing(lambda table: (table.draw(1, 2), table.draw(0, 1)))
    made = last_step(position("r3 b4", "b5", pile="g1 g2 g3", rules=rules), "r3")
    assert (made.events[1:4], made.drawn) == ((Drew(1), Drew(1), Drew(0)), cards("g3"))


def test_a_seat_that_is_not_playing_draws_nothing():
    rules = doing(lambda table: [table.draw(seat, 1) for seat in range(4)], play_on=True)
    state = after(position("r3", "b5", "", "y5", resigned=[2], rules=rules), "r3")
    assert list(map(len, state.hands)) == [0, 2, 0, 2]


def test_a_hand_that_stays_where_it_is_is_not_told_of():
    rules = doing(lambda table: table.move_hands({2: 1, 0: 0, 1: 2}))
    made = last_step(position("r3 b4", "b5", "y5", rules=rules), "r3")
    assert made.events[1] == HandsMoved((1, 2), (2, 1))


def test_notes_are_public_and_only_a_change_is_told():
    changes = [("b", 0), ("b", 0), ("never set", None), ("a" * 32, -7)]
    rules = doing(lambda table: [table.note(*change) for change in changes])
    made = last_step(position("r3 b4", "b5", rules=rules), "r3")
    assert made.events[1:-1] == (Noted("b", 0), Noted("a" * 32, -7))
    assert view_for(made.state, None).notes == {"a" * 32: -7, "b": 0}


def test_with_every_note_taken_one_can_still_be_changed():
    notes = {f"note {n}": n for n in range(32)}
    state = position("r3 b4", "b5", notes=notes, rules=doing(lambda it: it.note("note 0", 1)))
    assert after(state, "r3").notes == notes | {"note 0": 1}


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (Turn(aimed_at=2), "turn.aimed_at must be an integer from 0 to 1"),
        (Turn(turns_to_miss=(2,)), "turn.turns_to_miss: each must be"),
        (Turn(act_owed_to="absent"), "turn.act_owed_to needs a house rule"),
        (Turn(plays_owed=0), "turn.plays_owed must be"),
    ],
)
def test_a_turn_must_fit_its_table_and_rules(turn, message):
    with pytest.raises(InvalidPosition, match=message):
        position("r3", "b5", rules=Rules().plus(rule()), turn=turn)


def test_rules_run_by_run_order_and_then_as_listed():
    ran = []
    rules = [rule(name, after_play=lambda table, play, n=name: ran.append(n)) for name in "dcba"]
    type(rules[0]).run_order, type(rules[3]).run_order = 1, -1
    after(position("r3 r4", "b5", rules=Rules().plus(*rules)), "r3")
    assert "".join(ran) == "acbd"
