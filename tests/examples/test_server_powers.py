"""The service's turn timer, the gallery's rules on it, and each seat's own events."""

import time
from functools import reduce

import pytest

from crazy8s import Event, PlayerView, Rules, Scene, gallery, new_game, presets, wire
from tests.examples.service import DRAW, Service, eventually, messages, sql
from tests.positions import OWES_DRAWS, move, position

GIFT = Rules().plus(gallery.Gift())
CATCHING = Rules(last_card_penalty=2, last_card_catch=True)


def test_the_timer_is_off_unless_asked_for_and_waits_for_a_full_table(service):
    assert service.game().table()["time_left"] is None
    game = service.game(1, turn_seconds=600)
    assert game.table()["time_left"] is None
    assert 500 < game.seat(1).table()["time_left"] <= 600


@pytest.mark.parametrize(("owing", "drawn"), [({}, 1), (OWES_DRAWS, 2)])
def test_an_idle_player_draws_what_they_owe_or_one_card_and_play_goes_on(service, owing, drawn):
    game = service.game_at(position("r3", "r5", **owing), turn_seconds=1)
    eventually(lambda: game.view()["revision"])
    game.ask("POST", "leave", 1).raise_for_status()
    told = [(each["type"], each.get("player")) for each in game.events(since=0)["events"]]
    assert told[: drawn + 2] == [("timed_out", 0), *[("drew", 0)] * drawn, ("turn_began", 1)]
    assert game.table()["log"][0] == "P0 ran out of time"
    assert game.table()["players"][0]["away"]
    assert game.again(0, keep=[0], free=1).table()["turn_seconds"] == 1


def deadline(service, game, *new):
    for value in new:
        update = "UPDATE games SET deadline = ?1, computer_due = ?1 WHERE code = ?2"
        sql(service, update, value, game.code)
    return sql(service, "SELECT deadline FROM games WHERE code = ?", game.code)[0][0]


def test_only_a_move_on_turn_restarts_the_timer(service):
    state = position("b4 b6", "b5", "b1 b2", pile="g1 g2 g3", rules=CATCHING, exposed=[1])
    game = service.game_at(state, 3, turn_seconds=600)
    first = deadline(service, game)
    game.send(2, {"type": "catch"}, 0).raise_for_status()
    assert deadline(service, game) == first
    game.send(0, DRAW, 1).raise_for_status()
    assert deadline(service, game) > first


def test_a_seat_whose_time_ran_out_can_be_handed_over_at_once_until_it_moves(service):
    game = service.game_at(position("r3 r4", "r5 r6"), turn_seconds=600)
    deadline(service, game, time.time())
    eventually(lambda: game.view()["revision"])
    game.play_one()
    assert game.table()["patience"] == 0
    game.play_one()
    assert not game.table()["players"][0]["away"]


def test_the_timer_outlasts_a_restart_and_nobody_loses_a_turn_to_the_outage(tmp_path):
    with Service(tmp_path) as service:
        running, lapsed, short = (service.game(turn_seconds=each) for each in (600, 600, 1))
        service.kill()
        before = deadline(service, running)
        deadline(service, lapsed, time.time() - 100)
        service.start()
        assert (lapsed.view()["revision"], deadline(service, running)) == (0, before)
        revision = short.view()["revision"]
        eventually(lambda: short.view()["revision"] > revision)
        assert time.time() - 100 < deadline(service, lapsed) <= time.time() + 10


@pytest.mark.parametrize("kinds", [[kind] for kind in gallery.ALL] + [gallery.ALL])
def test_computers_play_on_under_each_rule_of_the_gallery_and_under_all(service, kinds):
    rules = presets.classic().plus(*(kind() for kind in kinds), max_moves=25)
    game = service.game_at(new_game(4, rules, seed=3), 0)
    for level in ("easy", "medium", "easy", "medium"):
        game.add_computer(level)
    eventually(lambda: game.view()["outcome"], 20)
    assert game.table(lang="zh-Hant")["how_to_play"].count("the") == 0
    assert "could not move" not in service.log.read_text()


def test_a_computer_jumps_in(service):
    state = position("r3 b4", "b5 b6", "r7", rules=Rules().plus(gallery.JumpIn()))
    game = service.game_at(state, 0)
    game.seat(2).add_computer()
    assert eventually(lambda: game.view()["outcome"])["winners"] == [2]


def test_a_computer_makes_the_act_that_it_must(service):
    game = service.game_at(position("b5", "b7 g1 g2", top="r7", current_player=1, rules=GIFT), 1)
    game.add_computer("easy")
    eventually(lambda: game.view()["hand_counts"] == [2, 1])


def test_a_player_put_out_by_a_rule_has_not_left_the_table(service):
    hand = " ".join(f"{suit}{rank}" for suit in "gyb" for rank in (1, 2, 3, 4, 5, 6, 9, 10))
    game = service.game_at(position(hand, "r5", "r6", rules=Rules().plus(gallery.Mercy())), 3)
    game.play_one()
    game.ask("POST", "leave", 1).raise_for_status()
    assert game.view()["resigned"] == [0, 1]
    assert [each["left"] for each in game.table()["players"]] == [False, True, False]


def test_a_seats_own_events_take_its_first_scene_to_its_last_and_the_public_ones_name_no_card(
    service,
):
    rules = GIFT.replace(effects={3: "swap_hands"})
    game = service.game_at(
        position("r7 b1 b2", "r3 g4 g5", "y1", top="r9", pile="y2", rules=rules), 3
    )

    def scene(seat):
        return Scene.of(wire.from_data(game.view(seat), PlayerView))

    first = [scene(seat) for seat in range(3)]
    for _ in range(4):
        game.play_one()
    for seat in range(3):
        own = game.ask("GET", "events", seat, params={"since": 0, "own": True}).json()["events"]
        assert reduce(Scene.after, wire.from_data(own, list[Event]), first[seat]) == scene(seat)
        assert game.ask("GET", "events", seat).json() == game.events()
    told = {each["type"]: set(each) for each in game.events()["events"]}
    assert not {"card", "hand"} & (told["gave"] | told["hands_moved"] | told["drew"])


def test_a_stream_of_your_own_names_your_cards_and_nobody_elses(service):
    game = service.game_at(position("b4", "b5", pile="g1"))
    path = f"{game.path}/stream?since=0&own=true"
    with (
        service.http.stream("GET", path, headers=game.as_seat(0)) as ada,
        service.http.stream("GET", path, headers=game.as_seat(1)) as ben,
    ):
        streams = [messages(ada), messages(ben)]
        assert [next(each)["events"] for each in streams] == [[], []]
        game.send(0, DRAW, 0).raise_for_status()
        own = [next(each)["events"][0].get("card") for each in streams]
    assert own == [wire.to_data(move("g1").card), None]
    assert [game.table(seat)["log"] for seat in (0, 1)] == [["P0 drew green 1"], ["P0 drew a card"]]
    for route in ("stream", "events"):
        assert service.http.get(f"{game.path}/{route}?own=true").status_code == 401
