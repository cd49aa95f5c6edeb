"""What one seat saw, and the scenes that its events lead through."""

import pickle

import attrs
import pytest

from crazy8s import (
    Dealt,
    Draw,
    Drew,
    Gave,
    HandsMoved,
    InvalidPosition,
    Played,
    Record,
    Reshuffled,
    Reversed,
    Rules,
    Scene,
    Step,
    apply_move,
    legal_moves,
    presets,
    view_for,
    wire,
)
from crazy8s._engine import operations, transition
from crazy8s.scoring import Match
from tests.one_line_rules import doing
from tests.positions import after, card, cards, last_step, position, send

GIVES = doing(lambda table: table.give(0, 1, card("r4")), effects={3: "all_draw"})
GIFT = last_step(position("r3 r4 r5", "b5", "b6", pile="g1 g2", rules=GIVES), "r3")


def test_each_seat_is_told_the_cards_that_it_drew_gave_or_was_given_on_anybodys_move():
    gave = Gave(0, 1, card=card("r4"))
    assert [GIFT.events_for(seat)[1:4] for seat in (None, 0, 1, 2)] == [
        (Drew(1), Drew(2), Gave(0, 1)),
        (Drew(1), Drew(2), gave),
        (Drew(1, card=card("g1")), Drew(2), gave),
        (Drew(1), Drew(2, card=card("g2")), Gave(0, 1)),
    ]


def test_a_taker_is_told_the_hand_that_it_received():
    state = position("r3 r4", "b5 b6", "g1", rules=Rules(effects={3: "swap_hands"}))
    made = last_step(state, "r3:1")
    hands = [made.events_for(seat)[1].hand for seat in range(3)]
    assert hands == [cards("b5 b6"), cards("r4"), None]


def test_a_saved_or_pickled_step_keeps_each_seats_cards_and_a_rebuilt_one_says_it_lacks_them():
    loaded = wire.loads(wire.dumps(GIFT, include_secrets=True), Step, house_rules=GIVES.house_rules)
    assert [*map(loaded.events_for, range(3))] == [*map(GIFT.events_for, range(3))]
    with pytest.raises(InvalidPosition, match="lacks the cards that seat 1 saw"):
        Step(**attrs.asdict(GIFT, recurse=False)).events_for(1)
    drew = last_step(position("b4", "b5", pile="g1"), "draw")
    assert pickle.loads(pickle.dumps(drew)).events_for(0)[0].card == card("g1")


def test_a_match_tells_a_seat_its_own_story_and_the_deal_as_it_tells_everybody():
    match = send(Match.new(2, presets.classic(), seed=1), Draw(), player=0)
    drew = Drew(0, card=match.record.last_step.drawn[0])
    assert match.events(player=0) == (*match.record.opening, drew)
    assert (match.events(0, player=1), match.events(1, player=0)) == ((Drew(0),), ())


@pytest.mark.parametrize("seat", [3, -1, True, "0"])
def test_there_is_no_story_for_what_is_no_seat(seat):
    for tell in GIFT.events_for, lambda seat: Record(GIFT.state).events(player=seat):
        with pytest.raises(InvalidPosition, match="must be an integer from 0 to 2"):
            tell(seat)


def test_a_hand_fits_in_an_event():
    event = HandsMoved((0, 1), (1, 0), hand=(attrs.evolve(card("r1"), suit="🂡" * 32),) * 1024)
    assert wire.loads(wire.dumps(event), HandsMoved) == event


def test_apply_move_builds_no_event_for_a_play_a_draw_or_a_turn(monkeypatch):
    for module, name in (operations, "Played"), (operations, "Drew"), (transition, "TurnBegan"):
        monkeypatch.setattr(module, name, None)
    state = after(position("r3 r4", "b5", rules=doing(lambda table: table.draw(1, 1))), "r3")
    assert apply_move(state, legal_moves(state)[0]).revision == 2


SCENE = Scene.of(view_for(position("r3 b8", "b5"), 0))


def test_a_scene_shows_its_own_play_before_the_server_answers():
    scene = SCENE.after(Played(0, card("b8"), "green"))
    assert (scene.hand, scene.hand_counts, scene.called_suit) == (cards("r3"), (1, 1), "green")
    assert scene.discard_pile == cards("r7 b8")


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (Dealt(5), r"redraw from Scene\.of\(view\)"),
        (Drew(0), r"step\.events_for\(0\)"),
        (Gave(1, 0), r"step\.events_for\(0\)"),
        (HandsMoved((0, 1), (1, 0)), r"record\.events\(since, player=0\)"),
        (Played(0, card("g1"), None), "once, in order"),
        (Drew(2), "once, in order"),
        (Drew(1.0), "once, in order"),
        (Played(1, "r3", None), "once, in order"),
        (Played(1, card("g8"), "pink"), "once, in order"),
        (Reversed(0), "once, in order"),
        (Reshuffled(3), "once, in order"),
        (HandsMoved((0, 5), (5, 0)), "once, in order"),
    ],
    ids=repr,
)
def test_an_event_that_a_scene_cannot_follow_says_what_to_pass(event, message):
    with pytest.raises(InvalidPosition, match=message):
        SCENE.after(event)


def test_a_scene_follows_one_event_at_a_time():
    with pytest.raises(TypeError, match="must be one event"):
        SCENE.after(GIFT.events)


@pytest.mark.parametrize("redrawn", ["undo", "edit", "deal"])
def test_following_events_stops_at_a_redraw_with_the_views_scene(redrawn):
    game = Match.new(2, presets.classic(), seed=1)
    scene, game = Scene.of(game.view_for(0).view), send(game, Draw())
    game = {
        "undo": lambda: game.undo(force=True),
        "edit": lambda: game.edit(direction=-1),
        "deal": lambda: game.intervene(lambda referee: referee.end_game()).next_round(),
    }[redrawn]()
    game = send(game, Draw())
    events, view = game.events(0, player=0), game.view_for(0).view
    (_, first), *_, (event, last) = scene.follow(events, view)
    assert (first.hand_counts, last) == ((8, 7), Scene.of(view))
    assert (
        type(event).__name__
        == {"undo": "TookBack", "edit": "Edited", "deal": "RoundBegan"}[redrawn]
    )
