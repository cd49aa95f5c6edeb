"""The verbs that move single cards and seats, and that end a turn."""

import pytest

from crazy8s import (
    CountedDown,
    Discarded,
    Drew,
    GameEnded,
    Gave,
    Record,
    Removed,
    Rules,
    Turn,
    TurnBegan,
    WentOut,
    new_game,
)
from crazy8s._game.points import result_of
from crazy8s.scoring import Scoring
from tests.one_line_rules import doing, refused, rule
from tests.positions import (
    after,
    card,
    cards,
    last_step,
    move,
    position,
    send,
)


def on_any_move(deed, **options):
    return Rules(house_rules=[rule(after_move=lambda table, seat, move: deed(table))], **options)


def test_draw_returns_its_cards_and_drawn_has_all_of_this_move():
    seen = []

    def deed(table):
        seen.extend([table.draw(0, 1), table.drawn(0), table.drawn(1), table.hand_of(1)])

    after(position("b4", "b5", pile="g1 g2", rules=on_any_move(deed)), "draw")
    assert seen == [cards("g2"), cards("g1 g2"), (), cards("b5")]


def test_a_discarded_card_has_no_action_and_a_wild_calls_the_suit_that_was_to_be_followed():
    def deed(table):
        table.discard(1, card("b8"))
        table.discard(1, card("g1"))

    made = last_step(position("r3 r4", "b8 g1 g2", rules=doing(deed, effects={1: "skip"})), "r3")
    assert made.events[1:] == (
        Discarded(1, card("b8"), "red"),
        Discarded(1, card("g1"), None),
        TurnBegan(1, 1, 0),
    )


def test_whoever_ends_the_game_by_a_discard_is_its_current_player_and_nothing_more_is_done():
    def deed(table):
        table.discard(2, card("b6"))
        assert (table.turn_over, table.draw(1, 1)) == (True, ())
        table.reverse(), table.note("n", 1), table.remove(1), table.move_hands({0: 2, 2: 0})

    never = rule("never", after_move=lambda *_: pytest.fail("the game is decided"))
    rules = doing(deed)
    rules = rules.replace(house_rules=[*rules.house_rules, never])
    made = last_step(position("r3 r4", "b5", "b6", rules=rules), "r3")
    assert [type(event) for event in made.events[1:]] == [Discarded, GameEnded]
    assert (made.state.current_player, made.state.outcome.winners) == (2, (2,))


@pytest.mark.parametrize(
    ("option", "told"), [("play_on", WentOut(2, 1)), ("countdown", CountedDown(2, 7))]
)
def test_a_hand_that_a_discard_empties_goes_out_as_after_a_play(option, told):
    rules = doing(lambda table: table.discard(2, card("b6")), **{option: True})
    assert last_step(position("r3 r4", "b5", "b6", rules=rules), "r3").events[2] == told


def test_a_card_is_given_unless_it_is_the_last_or_goes_nowhere():
    def deed(table):
        table.give(1, 1, card("b5")), table.give(1, 2, card("b5")), table.give(2, 0, card("b5"))
        table.give(1, 0, card("b5")), table.give(1, 0, card("b6"))

    made = last_step(position("r3 r4", "b5 b6", "", resigned=[2], rules=doing(deed)), "r3")
    assert (made.events[1:-1], made.state.hands[:2]) == (
        (Gave(1, 0),),
        (cards("r4 b5"), cards("b6")),
    )


def test_a_seat_that_is_removed_is_scored_on_the_hand_that_it_held_at_that_instant():
    rules = doing(lambda table: (table.draw(1, 1), table.remove(1)))
    record = send(Record(position("r3 r4", "b5", pile="g9", rules=rules)), move("r3"), player=0)
    assert (record.events()[1:3], record.state.resigned) == ((Drew(1), Removed(1)), (1,))
    assert result_of(record, Scoring()).hands[1] == cards("g9 b5")


def test_ending_a_turn_drops_what_was_owed_and_tells_no_pass():
    rules = on_any_move(lambda table: table.end_turn())
    made = last_step(position("r3", "b5", "b6", turn=Turn(draws_owed=2), rules=rules), "resign@2")
    assert made.events[1:] == (TurnBegan(1, 1, 0),)


@pytest.mark.parametrize(
    ("nexts", "player", "owed"), [([0], 0, 2), ([0, 1], 1, 2), ([1, None], 0, 0), ([3], 0, 0)]
)
def test_the_last_seat_named_has_the_next_turn_and_what_is_due_if_it_is_playing(
    nexts, player, owed
):
    def deed(table):
        table.skip_next(), table.play_again(), table.add_penalty(2)
        for seat in nexts:
            table.end_turn(next=seat)

    state = after(position("r3 r4", "b5", "b6", "", resigned=[3], rules=doing(deed)), "r3")
    assert (state.current_player, state.turn.draws_owed) == (player, owed)
    assert state.turn.skip_next == (not owed)  # it waits for the play-again, or is dropped with it


@pytest.mark.parametrize("taken", ["r3", "b4"])
def test_a_turn_held_to_a_drawn_card_ends_whichever_card_is_taken(taken):
    options = {"drawn_card_only": True, "draw_ends_turn": "never"}
    rules = on_any_move(lambda table: table.give(0, 1, card(taken)), **options)
    assert after(position("b4", "b5", pile="r3", rules=rules), "draw").current_player == 1


def test_a_verb_that_changes_a_hand_ends_its_exposure_and_starts_the_idle_passes_again():
    options = {"last_card_penalty": 1, "last_card_catch": True, "empty_pile": "pass"}
    rules = on_any_move(lambda table: table.give(0, 1, table.hand_of(0)[0]), **options)
    state = position("b3 b4", "b5", "b6", exposed=[1], rules=rules)
    assert after(state, "resign@2").exposed == ()
    stuck = position("b3 b4", "b5", rest="discards", turn=Turn(idle_passes=1), rules=rules)
    assert after(stuck, "pass").outcome is None


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        (lambda table: table.hand_of(2), "hand_of: seat must be an integer from 0 to 1"),
        (lambda table: table.drawn(None), "drawn: seat must be an integer"),
        (lambda table: table.discard(1, card("g1")), "discard: seat 1 does not hold that card"),
        (lambda table: table.discard(1, "b5"), "discard: card must be of type Card"),
        (lambda table: table.give(0, 1, card("b5")), "give: seat 0 does not hold that card"),
        (lambda table: table.give(0, 2, card("r4")), "give: taker must be an integer"),
        (lambda table: table.remove(-1), "remove: seat must be an integer"),
        (lambda table: table.end_turn(next=True), "end_turn: next must be an integer"),
    ],
)
def test_a_bad_argument_names_the_rule_and_the_verb(deed, message):
    with refused(f"house rule 'odd': {message}"):
        after(position("r3 r4", "b5", rules=doing(deed)), "r3")


@pytest.mark.parametrize(
    ("deed", "player"),
    [
        (lambda table: table.move_hands({0: 1, 1: 0}), 1),
        (lambda table: table.give(1, 0, card("b5")), 0),
    ],
)
def test_such_a_turn_ends_if_the_hand_moves_but_not_if_it_only_gains_a_card(deed, player):
    rules = on_any_move(deed, drawn_card_only=True, draw_ends_turn="never")
    assert after(position("b4", "b5 b6", pile="r3", rules=rules), "draw").current_player == player


def test_in_the_deal_a_rule_may_discard_all_but_a_last_card():
    deals = rule(after_deal=lambda table: [table.discard(0, each) for each in table.hand[1:]])
    state = new_game(2, Rules(house_rules=[deals]))
    assert (len(state.hands[0]), len(state.discard_pile)) == (1, 8)


def test_a_game_is_not_blocked_while_somebody_has_not_had_their_turn():
    rules = doing(lambda table: table.miss_turns(1, 3), empty_pile="pass")
    state = after(position("r3 b4", "r5", rest="discards", rules=rules), "r3 pass pass pass")
    assert (state.outcome, state.current_player) == (None, 1)
