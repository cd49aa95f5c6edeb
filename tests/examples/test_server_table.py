"""What the service gives the browser table to show."""

from random import Random
from typing import get_args

import pytest

from crazy8s import Rules, new_game, text, view_for, wire
from server import menu
from tests.examples.service import LONG_GAME, Service
from tests.positions import OWES_TWO, PENALTIES, VARIATIONS, after, move, position


def play(service, state, shorts):
    game = service.game_at(state, state.player_count)
    for revision, short in enumerate(shorts.split()):
        seat = game.view()["current_player"]
        game.send(seat, wire.to_data(move(short)), revision).raise_for_status()
    return game


def test_the_status_is_the_librarys_unless_an_empty_seat_is_awaited(service):
    state = position("r3 r4 b1", "b5", **OWES_TWO)
    expected = text.describe(view_for(after(state, "r3"), 0), names=["P0", "P1"])
    assert play(service, state, "r3").table(0)["status"] == expected
    game = service.game_at(position("r3", "b5", current_player=1), 1)
    assert game.table(0)["status"] == "Waiting for someone to take seat 2"


@pytest.mark.parametrize(
    ("rules", "shorts", "news"),
    [
        (VARIATIONS, "r1", ["P1 lost a turn"]),
        (VARIATIONS, "r1 r3", []),
        (PENALTIES, "r2 draw", ["P1 got a penalty of 2 cards", "P1 drew 2 cards"]),
        (Rules(), "r3 draw", []),
        (Rules(), "r3 draw draw", ["P1 drew a match, which ends the turn"]),
        (Rules(draw_ends_turn="always"), "r3 draw", []),
    ],
)
def test_a_skip_a_penalty_and_a_kept_card_are_news_until_your_next_move(
    service, rules, shorts, news
):
    state = position("r1 r2 r3 r4", "b5", pile="g1 r5", rules=rules)
    assert play(service, state, shorts).table(0)["news"] == news


def test_your_own_news_is_not_pushed_out_by_that_of_others(service):
    rules = Rules(effects={1: "skip", 2: "reverse", 4: "play_again"})
    state = position("b5", "r2 r4 b1", "r1 b2", current_player=2, rules=rules)
    news = play(service, state, "r1 r4 r2").table(0)["news"]
    assert news == ["P0 lost a turn", "P1 got another turn", "Play now goes anticlockwise"]


def test_a_new_hand_in_countdown_is_not_told_as_a_penalty(service):
    state = position("r3", "b5", rules=Rules(countdown=True), levels=[8, 8])
    news = play(service, state, "r3").table(1)["news"]
    assert news == ["P0 ran out of cards, and went down to level 7", "P0 drew 7 cards"]


def test_while_a_two_can_be_stacked_nothing_says_that_you_must_draw(service):
    table = play(service, position("r2 r3", "b2 b5", rules=PENALTIES), "r2").table(1)
    said = [table["status"], *(card["why_not"] or "" for card in table["hand"])]
    assert [line for line in said if "must draw" in line] == []
    assert "2" in table["hand"][1]["why_not"]


def test_the_log_reaches_back_to_the_deal_and_can_be_had_in_parts(service):
    game = service.game(rules=LONG_GAME)
    for _ in range(45):
        game.play_one()
    first = game.table()
    assert first["log"][0] == "Each player was dealt 80 cards"
    assert game.ask("GET", "table", params={"version": first["version"]}).status_code == 204
    game.play_one()
    rest = game.table(version=first["version"], since=45)["log"]
    assert rest
    assert first["log"] + rest == game.table()["log"]


def test_a_wild_asks_for_no_suit_when_it_ends_the_game_but_does_when_play_goes_on(service):
    state = position("b8", "b5", "b6")
    assert len(service.game_at(state, 3).table(0)["hand"][0]["moves"]) == 1
    ended = play(service, state, "b8r").table(0)
    assert ended["log"][-2] == "P0 played blue 8"
    state = position("b8", "b5", "b6", rules=Rules(play_on=True))
    assert len(service.game_at(state, 3).table(0)["hand"][0]["moves"]) == 4


def test_the_last_player_has_a_place_and_a_level_names_its_wild_rank(service):
    ended = play(service, position("r3", "r5", "b6", rules=Rules(play_on=True)), "r3 r5")
    assert [each["place"] for each in ended.table()["players"]] == [1, 2, 3]
    assert ended.table()["log"][-2] == "P2 never went out, and takes place 3"
    game = service.game(preset={"name": "countdown"})
    assert [each["wild"] for each in game.table()["players"]] == ["8", "8"]


def test_a_hint_is_for_the_player_on_turn_and_names_the_card(service):
    game = service.game_at(position("r3 b4 b8", "b5", rules=Rules(wild_play="any_time")))
    hint = game.ask("GET", "hint", 0).json()
    assert hint["move"] == wire.to_data(move("r3"))
    assert "red 3" in hint["text"]
    assert game.ask("GET", "hint", 1).json() is None
    assert game.ask("GET", "hint").status_code == 401


@pytest.mark.parametrize("name", get_args(menu.Name))
def test_the_table_offers_the_legal_moves_of_each_game_with_all_its_house_rules(service, name):
    preset = {"name": name, "variations": []}
    for variation in reversed(get_args(menu.Variation)):
        if service.http.post("/presets/summary", json=preset).json()["variations"].get(variation):
            preset["variations"].append(variation)
    rules = menu.rules_for(name, frozenset(preset["variations"]))
    assert rules.last_card_catch
    assert service.game(4, players=4, preset=preset).view()["rules"] == wire.to_data(rules)

    game, rng = service.game_at(new_game(4, rules, seed=1), 4), Random(1)
    pictures = game.ask("GET", "pictures").json()
    for revision in range(25):
        table = game.table(game.view()["current_player"], lang=rng.choice(["en", "zh-Hant"]))
        view = table["view"]
        offers = table["hand"] + table["buttons"]
        offered = [each for offer in offers for each in offer["moves"]]
        assert {card["picture"] for card in [*table["hand"], table["top_card"]]} <= pictures.keys()
        assert "<svg" not in str(table)
        if len(view["hand"]) <= 1:
            break
        assert set(map(str, offered)) == set(map(str, view["legal_moves"]))
        assert all(bool(card["moves"]) != bool(card["why_not"]) for card in table["hand"])
        game.send(view["player"], rng.choice(offered), revision).raise_for_status()
    assert revision > 5


def test_a_house_rule_that_clashes_is_not_on_offer(service):
    def summary(*variations):
        return service.http.post(
            "/presets/summary", json={"name": "gokids", "variations": variations}
        )

    assert summary().json()["variations"]["several"]
    assert not summary("play_two").json()["variations"]["several"]
    assert "action_cards" not in summary().json()["variations"]
    both = summary("play_two", "several").json()
    assert (both["chosen"], both["because"]["several"]) == (["play_two"], "play_two")
    assert summary("answer_skips").json()["because"] == {"answer_skips": "skip"}
    assert summary("answer_skips", "skip").json()["chosen"] == ["skip", "answer_skips"]


def test_scripts_have_their_type_even_where_the_system_calls_them_plain_text(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    )
    with Service(tmp_path, first_on_path=tmp_path) as service:
        kind = service.http.get("/static/main.js").headers["Content-Type"]
    assert kind.startswith("text/javascript")
