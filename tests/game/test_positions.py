"""Deals, and positions that are set up or edited."""

import inspect
import re

import attrs
import pytest

from crazy8s import (
    Card,
    InvalidPosition,
    InvalidRules,
    Outcome,
    Rules,
    Turn,
    deal,
    edit_position,
    from_position,
    new_game,
    view_for,
    why_illegal,
)
from crazy8s._game.state import PositionChanges, assemble, parts_of
from crazy8s.testing import check_invariants
from tests.one_line_rules import rule
from tests.positions import (
    FIFTEEN,
    LEAFLET,
    PENALTIES,
    VARIATIONS,
    after,
    card,
    cards,
    move,
    position,
)

SOUND = {"rules": LEAFLET, "hands": [cards("r3"), cards("b5")], "discard_pile": cards("r7")}
THREE = [cards("r3"), cards("b5"), ()]
TWOS = Rules(effects={2: "play_two"})


def test_cards_go_out_one_at_a_time_from_the_first_player():
    state = new_game(3, first_player=1, order=cards(FIFTEEN))
    assert state.hands[1] == cards("r1 r4 r7 y3 y6")
    assert state.hands[0] == cards("r3 r6 y2 y5 g1")
    assert (state.current_player, state.moves_made, state.revision) == (1, 0, 0)


def test_the_seed_orders_the_cards_that_follow_a_scripted_deal():
    deals = [new_game(2, order=cards("r1"), seed=seed) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_deal_is_new_game_with_events():
    opening = deal(4, VARIATIONS, seed=3, first_player=2)
    assert opening.state == new_game(4, VARIATIONS, seed=3, first_player=2)
    assert (opening.drawn, opening.turn_ended) == ((), False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 2.0}, "number of players"),
        ({"first_player": 2}, "first_player must be an integer from 0 to 1, not 2"),
        ({"first_player": -1}, "first_player"),
        ({"order": cards("r1 r1")}, r"order\[1\] is a card used more often"),
        ({"order": set(cards("r1"))}, "order must be a list"),
        ({"seed": 1.5}, "seed must be an int, str or bytes, not float$"),
        ({"seed": True}, "not bool"),
        ({"seed": 2**256}, r"below 2\*\*256"),
        ({"seed": -(2**256)}, r"below 2\*\*256"),
        ({"seed": "\ud800"}, "valid Unicode"),
    ],
)
def test_a_bad_deal_is_refused(arguments, message):
    with pytest.raises(InvalidPosition, match=message):
        new_game(**{"players": 2, **arguments})


def test_what_is_no_rule_set_is_refused():
    with pytest.raises(InvalidRules, match="rules must be of type Rules"):
        new_game(2, {})
    with pytest.raises(InvalidRules, match="rules must be of type Rules"):
        from_position(**{**SOUND, "rules": None})


def test_by_default_the_rest_of_the_deck_is_shuffled_into_the_draw_pile():
    state, other = from_position(**SOUND, seed=1), from_position(**SOUND, seed=2)
    assert len(state.draw_pile) == 45
    assert state == from_position(**SOUND, seed=1)
    assert state.draw_pile != other.draw_pile
    assert (state.current_player, state.direction, state.turn) == (0, 1, Turn())
    assert (state.moves_made, state.revision, state.resigned) == (0, 0, ())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hands": [cards("r3")]}, "number of players"),
        ({"hands": "r3"}, "hands must be a list"),
        ({"hands": [cards("r3"), ["b5"]]}, r"hands\[1\]\[0\] must be a Card, not str"),
        ({"hands": [cards("r3"), card("b5")]}, r"hands\[1\] must be a list"),
        ({"hands": [cards("r3"), cards("r3")]}, r"hands\[1\]\[0\] is a card used more often"),
        ({"hands": [cards("r3"), [Card("red", 13)]]}, "not in the deck"),
        ({"hands": [cards("r3"), ()]}, r"hands\[1\] is empty"),
        ({"hands": [(), cards("r3")]}, r"hands\[0\] is empty"),
        ({"discard_pile": ()}, "discard_pile must have a top card"),
        ({"draw_pile": cards("g1")}, "lack 44 of the deck's cards"),
        ({"draw_pile": cards("r7")}, r"draw_pile\[0\] is a card used"),
        ({"called_suit": "red"}, "not wild, so called_suit must be None"),
        ({"discard_pile": cards("r8")}, "wild, so called_suit must be one of 'red', "),
        ({"discard_pile": cards("r8"), "called_suit": "pink"}, "not 'pink'"),
        ({"current_player": 2}, "current_player must be an integer from 0 to 1"),
        ({"direction": 0}, "direction must be 1 or -1, not 0"),
        ({"direction": True}, "direction"),
        ({"resigned": [2]}, "resigned: each seat"),
        ({"resigned": [1]}, r"hands\[1\] must be empty"),
        (
            {"resigned": [1], "hands": [cards("r3"), ()]},
            "^resigned: two players must still be seated$",
        ),
        ({"resigned": [0, 1], "hands": [(), ()]}, "^resigned: somebody must still be seated$"),
        ({"resigned": [2, 2], "hands": THREE}, "a seat twice"),
        ({"resigned": [2], "hands": THREE, "current_player": 2}, "^current_player has resigned$"),
        ({"moves_made": -1}, "moves_made must be an integer"),
        ({"moves_made": 10_000}, "^moves_made must be below the rules' max_moves$"),
        ({"revision": 2**53}, "revision must be an integer"),
        ({"turn": None}, "turn must be of type Turn"),
    ],
)
def test_an_unsound_position_is_refused_without_naming_a_card(changes, message):
    with pytest.raises(InvalidPosition, match=message) as caught:
        from_position(**{**SOUND, **changes})
    assert "red 3" not in str(caught.value)
    assert "rank=" not in str(caught.value)


EVERYTHING = Rules(
    effects={3: "play_again"},
    several=True,
    answer_skips=True,
    drawn_card_only=True,
    last_card_penalty=1,
    last_card_catch=True,
    play_on=True,
    countdown=True,
    house_rules=[rule()],
)
NEW_PARTS = {
    "finished": (3, 2),
    "levels": (5, 1, 0, 0),
    "notes": {"a": -1},
    "exposed": (1,),
    "drawn_card": card("r3"),
    "turn": Turn(cards_drawn=1, draws_due=2, skip_next=True, extra_skips=1, play_again=True),
}


def test_a_position_takes_the_parts_that_options_add():
    state = position("r3 r4", "b5", "", "", rules=EVERYTHING, **NEW_PARTS)
    plain = position("r3 r4", "b5", "", "", rules=EVERYTHING, resigned=[2, 3])
    assert edit_position(plain, resigned=(), **NEW_PARTS) == state
    for shown in (state, view_for(state, 0)):
        assert {name: getattr(shown, name) for name in NEW_PARTS} == NEW_PARTS


def test_without_their_options_those_parts_are_empty():
    for it in (new_game(2), view_for(new_game(2), 0)):
        assert (it.finished, it.levels, it.notes, it.exposed) == ((), (), {}, ())
        assert it.drawn_card is None


def test_by_default_levels_are_those_of_the_start_and_0_for_whoever_has_gone_out():
    assert position("r3", "b5", "", finished=[2], rules=EVERYTHING).levels == (8, 8, 0)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"finished": [2], "hands": THREE}, "finished needs play_on"),
        ({"levels": [8, 8]}, "levels needs countdown"),
        ({"notes": {"a": 1}}, "notes needs house_rules"),
        ({"exposed": [1]}, "exposed needs last_card_catch"),
        ({"turn": Turn(plays_owed=2)}, "turn.plays_owed needs a 'play_two' card"),
        ({"turn": Turn(next_plays_two=True)}, "turn.next_plays_two needs a 'play_two' card"),
        ({"turn": Turn(play_again=True)}, "turn.play_again needs a 'play_again' card"),
        ({"turn": Turn(draws_due=1)}, "turn.draws_due needs rules under which draws can wait"),
        ({"turn": Turn(extra_skips=1)}, "turn.extra_skips needs several"),
        ({"turn": Turn(more=True)}, "turn.more needs several"),
        ({"turn": Turn(facing_skip=True)}, "turn.facing_skip needs answer_skips"),
    ],
)
def test_a_part_without_its_option_is_refused(changes, message):
    with pytest.raises(InvalidPosition, match=f"^{message}$"):
        from_position(**SOUND | changes)


DRAWN_CARD = "drawn_card is given exactly when drawn_card_only applies, after a draw"
ONE_EXPOSED = "exposed may list one seat, which holds one card"
ONE_DEMAND = "turn.plays_owed of 2, draws_owed, more and facing_skip exclude each other"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"finished": [1]}, "hands[1] must be empty, since that seat has gone out"),
        ({"resigned": [1]}, "hands[1] must be empty, since that seat has resigned"),
        ({"finished": [2], "hands": THREE, "current_player": 2}, "current_player has gone out"),
        ({"finished": [2], "resigned": [2], "hands": THREE}, "resigned and finished must not"),
        ({"finished": {2}, "hands": THREE}, "finished must be a list or tuple"),
        ({"finished": [2]}, "finished: each seat must be an integer from 0 to 1"),
        ({"levels": [8]}, "levels must have one level for each seat"),
        ({"levels": [8, 9]}, "levels: each must be an integer from 0 to 8"),
        ({"levels": [8, 0]}, "levels[1] is 0 exactly when that seat has gone out"),
        ({"levels": [8, 8, 1], "finished": [2], "hands": THREE}, "levels[2] is 0 exactly when"),
        ({"notes": {"": 1}}, "notes: a key must be 1 to 32 printable characters"),
        ({"notes": {"a": None}}, "notes: a value must be an integer"),
        ({"exposed": [0, 1]}, ONE_EXPOSED),
        ({"exposed": [0], "hands": [cards("r3 r4"), cards("b5")]}, ONE_EXPOSED),
        ({"exposed": 1}, "exposed must be a list or tuple"),
        ({"drawn_card": card("r3")}, DRAWN_CARD),
        ({"turn": Turn(cards_drawn=1)}, DRAWN_CARD),
        ({"drawn_card": card("b5")}, "drawn_card must be in the hand of current_player"),
        ({"drawn_card": "r3"}, "drawn_card must be of type Card"),
        ({"turn": Turn(more=True, facing_skip=True)}, ONE_DEMAND),
        ({"turn": Turn(more=True, draws_owed=1)}, ONE_DEMAND),
        ({"turn": Turn(extra_skips=1)}, "turn.extra_skips needs turn.skip_next"),
        ({"turn": Turn(plays_owed=0)}, "turn.plays_owed must be 1 or 2"),
        ({"turn": Turn(idle_passes=2)}, "turn.idle_passes must be fewer than the seated players"),
    ],
)
def test_parts_that_contradict_each_other_are_refused(changes, message):
    with pytest.raises(InvalidPosition, match=f"^{re.escape(message)}"):
        from_position(**SOUND | {"rules": EVERYTHING} | changes)


@pytest.mark.parametrize(
    ("rules", "turn", "named"),
    [
        (LEAFLET, {"cards_drawn": -1}, "cards_drawn"),
        (LEAFLET, {"skip_next": 0}, "skip_next"),
        (LEAFLET, {"plays_owed": True}, "plays_owed"),
        (TWOS, {"plays_owed": 3}, "plays_owed"),
        (TWOS, {"plays_owed": 2, "draws_owed": 1}, "plays_owed"),
    ],
)
def test_a_turn_that_cannot_be_played_on_from_is_refused(rules, turn, named):
    with pytest.raises(InvalidPosition, match=rf"^turn\.{named}"):
        from_position(**{**SOUND, "rules": rules, "turn": Turn(**turn)})


@pytest.mark.parametrize(
    ("rules", "turn", "played"),
    [
        (PENALTIES, Turn(draws_owed=8), "r2"),
        (PENALTIES, Turn(draws_owed=2**53 - 1), "r2"),
        (LEAFLET, Turn(draws_owed=1), "draw"),
        (Rules(draw_limit=1), Turn(draws_owed=1, cards_drawn=3), "draw"),
        (Rules(draw_limit=1, must_play=False), Turn(cards_drawn=3), "pass"),
        (LEAFLET, Turn(skip_next=True), "r2"),
        (PENALTIES.replace(stack_draws=False), Turn(draws_owed=2), "draw"),
        (Rules(must_play=False), Turn(cards_drawn=50), "draw"),
        (TWOS.replace(draw_ends_turn="always"), Turn(plays_owed=2, cards_drawn=50), "r2"),
        (VARIATIONS, Turn(cards_played=1, skip_next=True), "r2"),
        (
            Rules(effects={2: "play_two", 12: "reverse"}, reverse_skips=True),
            Turn(cards_played=1, skip_next=True),
            "r2",
        ),
    ],
)
def test_the_table_need_not_explain_the_turn_and_play_on_from_it_stays_sound(rules, turn, played):
    state = position("r2 r3", "b5", top="r7", pile="g1", rules=rules, turn=turn)
    assert state.turn == turn
    check_invariants(after(state, played))


WENT_OUT = after(position("r3", "b5"), "r3")
OUT_OF_MOVES = after(position("r3 b4", "b5", rules=Rules(max_moves=1)), "r3")
UNEXPLAINED = "outcome does not follow from the position"


@pytest.mark.parametrize(
    ("state", "changes", "message"),
    [
        (WENT_OUT, {"turn": Turn()}, "turn: nothing is owed, counted or noted in a finished game"),
        (WENT_OUT, {"moves_made": 10_001}, "moves_made is past the rules' max_moves"),
        (WENT_OUT, {"outcome": Outcome(ending="went_out", winners=(1,))}, UNEXPLAINED),
        (
            after(
                position("r3", "b5", rules=Rules(last_card_penalty=1, last_card_catch=True)), "r3"
            ),
            {"exposed": [1]},
            "exposed: nobody is exposed in a finished game",
        ),
        (OUT_OF_MOVES, {"moves_made": 0}, UNEXPLAINED),
        (OUT_OF_MOVES, {"outcome": Outcome(ending="blocked", winners=(0, 1))}, UNEXPLAINED),
    ],
)
def test_a_finished_position_must_explain_its_outcome(state, changes, message):
    with pytest.raises(InvalidPosition, match=f"^{message}$"):
        assemble(parts_of(state) | changes)


def test_a_game_that_was_blocked_is_sound():
    stuck = position("b4", "b5", rest="discards", rules=Rules(empty_pile="pass"))
    blocked = after(stuck, "pass pass")
    assert (blocked.outcome.ending, assemble(parts_of(blocked))) == ("blocked", blocked)


def test_an_edit_keeps_all_else_and_the_shuffle_key():
    state = position(
        "r3", "b5", "", top="r8g", resigned=[2], moves_made=3, revision=9, direction=-1
    )
    swapped = edit_position(state, hands=[cards("b5"), cards("r3"), ()])
    assert swapped.hands[0] == cards("b5")
    assert edit_position(swapped, hands=state.hands) == state
    assert edit_position(state, seed=1) != state
    assert edit_position(state, seed=0) == state
    assert edit_position(state, rules=VARIATIONS).rules == VARIATIONS


def test_an_edit_is_checked():
    state = position("r3", "b5")
    with pytest.raises(InvalidPosition, match="used more often"):
        edit_position(state, hands=[cards("r3 r4"), cards("b5")])
    with pytest.raises(InvalidPosition, match="the game is over"):
        edit_position(after(state, "r3"))
    with pytest.raises(TypeError, match="'outcome'"):
        edit_position(state, outcome=None)
    with pytest.raises(TypeError, match="must be a GameState"):
        edit_position(view_for(state, 0))


def test_an_edit_takes_the_keywords_of_from_position():
    assert sorted(PositionChanges.__annotations__) == sorted(
        inspect.signature(from_position).parameters
    )


def test_a_view_shows_one_hand_and_counts():
    state = position("r3 b4", "b5")
    mine, theirs, spectators = (view_for(state, seat) for seat in (0, 1, None))
    assert (mine.hand, mine.legal_moves) == (cards("r3 b4"), (move("r3"),))
    assert (theirs.hand, theirs.legal_moves) == (cards("b5"), ())
    assert (spectators.player, spectators.hand, spectators.legal_moves) == (None, (), ())
    assert (mine.hand_counts, mine.draw_pile_count) == ((2, 1), 44)


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_there_is_no_view_for_what_is_no_seat(seat):
    with pytest.raises(InvalidPosition, match="player must be an integer from 0 to 1"):
        view_for(position("r3", "b5"), seat)


def test_a_view_that_does_not_add_up_is_not_judged():
    view = attrs.evolve(view_for(position("r3", "b5"), 0), draw_pile_count=3)
    with pytest.raises(InvalidPosition, match="do not add up"):
        why_illegal(view, move("r3"))
