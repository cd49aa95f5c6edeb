"""No request that a server would pass on shows a player a hidden card."""

import traceback

import pytest

from crazy8s import (
    Act,
    Catch,
    Draw,
    IllegalMove,
    InvalidPosition,
    Play,
    Record,
    Resign,
    Rules,
    edit_position,
    presets,
    wire,
)
from crazy8s.scoring import Match
from tests.one_line_rules import doing, rule
from tests.positions import card, move, position, send

START = Record(position("r1 r2 r3", "r4 r5 b6", "r9 r10 g1", pile="y1 y2 y3"))
FREE = Rules(must_play=False, draw_ends_turn="never", several=True)


def refusal_of(request):
    with pytest.raises(IllegalMove) as caught:
        request()
    return caught.value.refusal


def is_unfair(game, **asked):
    """Tell whether only `force` makes an undo work, before and after a save."""
    saved = wire.dumps(game, include_secrets=True)
    loaded = wire.loads(saved, type(game), house_rules=game.state.rules.house_rules)
    assert game.can_undo(**asked, force=True)
    assert game.can_undo(**asked) == loaded.can_undo(**asked)
    if game.can_undo(**asked):
        return False
    return refusal_of(lambda: game.undo(**asked)).reason == "unfair_undo"


def test_a_play_is_taken_back_again_and_again_until_somebody_else_moves():
    game = START
    for played in "r1", "r2", "r3":
        game = send(game, played).undo(player=0)
        assert game.state == edit_position(START.state, revision=game.revision)
    assert is_unfair(send(game, "r1", "r4"), player=0)


def test_two_undos_do_not_cross_two_seats():
    assert is_unfair(send(START, "r1", "r4").undo())


def test_a_draw_is_not_taken_back():
    drew = send(Match.new(2, presets.classic(), seed=1), *[Draw()] * 37)
    assert is_unfair(drew, player=0)


def test_a_draw_that_was_undone_by_force_still_counts():
    assert is_unfair(
        send(send(Record(position("r1 r2", "b5", rules=FREE)), "draw").undo(force=True), "r1")
    )


def test_a_resignation_is_not_taken_back_by_anybody():
    assert is_unfair(send(Match.new(2, seed=1), Resign(), player=1), player=1)
    assert is_unfair(send(send(START, "r1"), Resign(), player=2), player=0)


def test_a_removed_player_cannot_undo_their_way_back_in():
    removed = send(START, "r1", "r4").intervene(lambda referee: referee.remove(1))
    assert is_unfair(send(removed, "r9", "r2"), player=1)


def test_what_the_host_did_is_not_taken_back():
    played = send(START, "r1")
    for game in played.time_out(revision=1), played.intervene(lambda _: None), played.edit():
        assert is_unfair(game, player=0)


def test_going_out_is_not_taken_back_even_if_the_game_goes_on():
    for rules in Rules(), Rules(play_on=True):
        assert is_unfair(send(Record(position("r1", "b4", "b5", rules=rules)), "r1"), player=0)


def test_a_players_undo_stops_after_their_last_revealing_move():
    drew = send(Record(position("r1 g1 b9", "b5", rules=FREE)), "draw")
    played = send(drew, "r1+", "g1")
    assert played.undo(player=0).state == edit_position(drew.state, revision=4)
    assert is_unfair(played.undo(player=0), player=0)
    assert played.undo(player=0, force=True).moves == ()


def test_a_players_undo_never_takes_back_only_somebody_elses_move():
    game = send(Record(position("b4", "r4 r5", pile="r1")), "draw", "r4")
    assert (is_unfair(game, player=0), is_unfair(game, player=1)) == (True, False)


@pytest.mark.parametrize(
    ("deed", "reveals"),
    [
        (lambda table: table.hand_of(1), True),
        (lambda table: table.drawn(1), True),
        (lambda table: table.draw(1, 0), True),
        (lambda table: table.give(1, 0, card("b5")), True),  # a last card, which does not move
        (lambda table: table.roll(1), True),
        (lambda table: list(table.notes), True),
        (lambda table: len(table.notes), True),
        (lambda table: repr(table.notes), True),
        (lambda table: "absent" in table.notes, True),
        (lambda table: table.notes.get("secret"), True),
        (lambda table: table.give(0, 1, card("r4")), True),
        (lambda table: table.move_hands({0: 1, 1: 0}), True),
        (lambda table: (table.hand_of(0), table.hand, table.drawn(0), table.drawn_card), False),
        (lambda table: table.discard(0, card("r4")), False),
        (lambda table: table.notes["public"], False),
        (lambda table: (dict(table.public_notes), table.public_notes.get("secret")), False),
        (lambda table: table.note("secret", 2, secret=True), False),
    ],
)
def test_a_move_reveals_if_a_rule_read_something_hidden_whatever_it_found(deed, reveals):
    notes = {"notes": {"public": 1}, "secret_notes": {"secret": 1}}
    game = send(Record(position("r3 r4 r5", "b5", rules=doing(deed), **notes)), "r3")
    assert is_unfair(game, player=0) == reveals


@pytest.mark.parametrize("look", [lambda table: table.hand, lambda table: table.drawn_card])
def test_the_current_players_cards_are_hidden_from_a_sender_out_of_turn(look):
    peeks = rule(offers=lambda at: [Act("knock")], after_move=lambda table, *_: look(table))
    start = Record(position("r3", "b5", rules=Rules(house_rules=[peeks])))
    assert [is_unfair(send(start, "knock", player=s), player=s) for s in (0, 1)] == [False, True]


def test_the_refusal_is_for_the_player_and_the_traceback_for_the_programmer():
    with pytest.raises(IllegalMove) as caught:
        send(START, "r1", "r4").undo(player=0)
    assert "force" not in str(caught.value)
    assert "pass force=True" in traceback.format_exception(caught.value)[0]


def test_can_undo_is_false_wherever_undo_would_raise():
    played = send(START, "r1")
    assert played.can_undo(player=0, revision=1)
    for asked in {"player": 1}, {"player": 9}, {"moves": 2}, {"revision": 0}, {"to": 5}:
        assert not played.can_undo(**asked, force=True)
    with pytest.raises(InvalidPosition, match=r"^There is no move to take back$"):
        START.undo()
    with pytest.raises(TypeError, match="force"):
        played.undo(force="no")


def test_a_move_after_a_draw_in_one_request_gets_the_same_refusal_for_every_card():
    game = Record(position("b4", "b5", pile="r1", rules=FREE))
    refusals = {
        refusal_of(lambda x=x: game.after(Draw(), Play(x), Act("x"), player=0, revision=0))
        for x in FREE.deck.cards
    }
    assert [refusal.reason for refusal in refusals] == ["stale"]


def test_that_refusal_has_the_facts_from_before_the_request():
    rules = doing(lambda table: table.discard(1, table.hand_of(1)[0]))
    game = Record(position("r3 r4", "b5 b6", rules=rules))
    refusal = refusal_of(lambda: game.after(move("r3"), Draw(), player=0, revision=0))
    assert (refusal.reason, refusal.top_card) == ("stale", card("r7"))


def test_a_move_may_follow_one_that_made_only_somebody_else_draw():
    rules = Rules(last_card_penalty=2, last_card_catch=True)
    game = Record(position("r3 r4", "b5", exposed=[1], rules=rules))
    assert len(game.after(Catch(), move("r3"), player=0, revision=0).moves) == 2
