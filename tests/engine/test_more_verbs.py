"""Secret notes, reports, aimed penalties, owed acts, missed turns, and the order of rules."""

import pytest

from crazy8s import (
    Act,
    Card,
    Deck,
    Draw,
    InvalidPosition,
    InvalidRules,
    Noted,
    Pass,
    Reported,
    Resign,
    Rules,
    Turn,
    apply_move,
    from_position,
    intervene,
    legal_moves,
    time_out,
    view_for,
    why_illegal,
    wire,
)
from tests.one_line_rules import doing, rule
from tests.positions import OWES_DRAWS, PENALTIES, after, cards, last_step, moves, position


def test_only_a_table_and_a_saved_state_have_a_secret_note():
    seen = []
    keeper = rule(
        after_play=lambda table, play: table.note("hush", 77, secret=True),
        after_move=lambda table, seat, move: seen.append(dict(table.notes)),
        offers=lambda at: seen.append(dict(at.notes)) or [],
    )
    made = last_step(position("r3 r4", "b5", rules=Rules().plus(keeper)), "r3")
    view = view_for(made.state, 0)
    intervene(made.state, lambda referee: seen.append(dict(referee.notes)))
    assert (seen[0], [notes for notes in seen[1:] if notes]) == ({"hush": 77}, [])
    assert "hush" not in repr([made, view]) + wire.dumps([view, made.events_for(0)])
    assert wire.to_data(made.state, include_secrets=True)["secret_notes"] == {"hush": 77}


def test_a_note_is_either_public_or_secret():
    rules = doing(lambda table: table.note("n", 2, secret=True))
    made = last_step(position("r3 r4", "b5", rules=rules, notes={"n": 1}), "r3")
    assert (made.events[1], made.state.secret_notes) == (Noted("n", None), {"n": 2})


def test_a_report_names_its_rule():
    rules = doing(lambda table: table.report("boo", 1, count=2))
    made = last_step(position("r3 r4", "b5", rules=rules), "r3")
    assert made.events[1] == Reported("odd", "boo", 1, count=2)
    assert wire.loads(wire.dumps(made.events[1]), Reported) == made.events[1]


def test_a_rule_may_let_a_card_answer_a_penalty_which_passes_it_on():
    rules = PENALTIES.plus(rule(answers=lambda at, card: card.rank == 4))
    state = position("g4 g5", "b5", **OWES_DRAWS | {"rules": rules})
    assert (legal_moves(state), after(state, "g4").turn.draws_owed) == (moves("g4 draw"), 2)


def test_before_play_sees_the_table_as_it_was_even_for_a_winning_play():
    seen = []
    spy = rule(before_play=lambda table, seat, play: seen.extend([table.top_card, *table.hand]))
    after(position("r3", "b5", rules=Rules().plus(spy)), "r3")
    assert tuple(seen) == cards("r7 r3")


@pytest.mark.parametrize(
    "deed",
    [
        lambda table: table.draw(0, 1),
        lambda table: table.discard(0, table.hand[0]),
        lambda table: table.remove(0),
        lambda table: table.reverse(),
        lambda table: table.end_turn(),
    ],
)
def test_before_play_may_not_change_what_was_judged(deed):
    rules = Rules().plus(rule(before_play=lambda table, seat, play: deed(table)))
    with pytest.raises(InvalidRules, match="'odd': before_play may only look"):
        after(position("r3 r4", "b5", rules=rules), "r3")


def test_an_aim_with_no_penalty_does_nothing():
    state = position("r3 r4", "b5", "b6", rules=doing(lambda table: table.aim_penalty(2)))
    assert (after(state, "r3").current_player, after(state, "r3").turn) == (1, Turn())


def test_only_the_acts_of_the_rule_that_is_owed_are_legal():
    asks = rule(
        after_play=lambda table, play: table.require_act(),
        offers=lambda at: [Act("knock")] if at.turn.act_owed_to else [],
    )
    rules = Rules().plus(asks, rule("other", offers=lambda at: [Act("wave")]))
    state = after(position("r3 r4", "b5", rules=rules), "r3")
    assert legal_moves(state) == moves("knock")
    assert why_illegal(state, Draw()).message == "A house rule asks for another move first"
    assert apply_move(state, Act("wave"), player=1).current_player == 0
    assert after(state, "knock").current_player == 1


@pytest.mark.parametrize(
    ("change", "ends"),
    [
        (lambda state: apply_move(state, Act("wave"), player=1), False),
        (lambda state: apply_move(state, Act("go on"), player=1), True),
        (lambda state: apply_move(state, Resign(), player=0), True),
        (lambda state: time_out(state).state, True),
    ],
    ids=["it waits", "a seat is named", "its player resigns", "a time-out"],
)
def test_turn_over_tells_the_truth_while_an_act_is_owed(change, ends):
    told = []

    def after_move(table, seat, move):
        if move == Act("go on"):
            table.end_turn(next=2)
        table.require_act()
        told.append(table.turn_over)

    asks = rule(after_move=after_move, offers=lambda at: [Act("wave"), Act("go on")])
    state = change(after(position("r3 r4", "b5", "b6", rules=Rules().plus(asks)), "r3"))
    assert told[-1] == (state.current_player != 0) == ends


def test_a_rule_with_no_acts_cannot_require_one():
    with pytest.raises(InvalidRules, match="require_act needs an offers hook"):
        after(position("r3 r4", "b5", rules=doing(lambda table: table.require_act())), "r3")


def test_a_game_is_not_blocked_while_somebody_has_not_had_their_turn():
    rules = doing(lambda table: table.miss_turns(1, 3), empty_pile="pass")
    state = after(position("r3 b4", "r5", rest="discards", rules=rules), "r3 pass pass pass")
    assert (state.outcome, state.current_player) == (None, 1)


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (Turn(aimed_at=2), "turn.aimed_at must be an integer from 0 to 1"),
        (Turn(turns_to_miss=(2,)), "turn.turns_to_miss: each must be"),
        (Turn(act_owed_to="odd"), "turn.act_owed_to needs a house rule"),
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


@pytest.mark.parametrize("must_play", [True, False])
@pytest.mark.parametrize("move", [Draw(), Pass(), Act("knock")], ids=repr)
def test_judging_a_draw_pass_or_act_does_not_list_the_plays(move, must_play):
    asked = []
    spy = rule(choices=lambda at, card: asked.append(card) or [1], offers=lambda at: [Act("knock")])
    deck = Deck.of(["a", "b"], range(50))
    rules = Rules(deck=deck, must_play=must_play, house_rules=[spy])
    hands = [deck.cards[1:50], [Card("b", 1)]]
    why_illegal(from_position(rules, hands=hands, discard_pile=[Card("a", 0)]), move)
    assert asked == []


def test_a_move_in_place_of_an_owed_act_is_refused_in_the_rules_own_words():
    owing = rule(offers=lambda at: [Act("knock")], insists=lambda at: "Knock first")
    state = position("r3 b1", "b5", rules=Rules(house_rules=[owing]), turn=Turn(act_owed_to="odd"))
    assert why_illegal(state, Draw()).message == "Knock first"
