"""The service's seats: joining, computers, stand-ins, and playing again."""

import time

import pytest

from crazy8s import Deck, Rules, wire
from tests.examples.service import RESIGN, Service, eventually, sql
from tests.positions import move, position

CATCHING = Rules(last_card_penalty=2, last_card_catch=True)


def test_joining_with_a_token_of_your_own_is_safe_to_repeat(service):
    game, mine = service.game(1), "a" * 32
    assert game.join("p0", token=mine).json()["reason"] == "name_taken"
    for _ in range(2):
        assert game.join("Ada", token=mine).json() == {"seat": 1, "token": mine}
    assert game.join("Ben", token="b" * 32).json()["reason"] == "game_full"
    assert game.join("Ben", token="guessable").status_code == 422


def test_a_client_with_no_token_of_its_own_may_still_repeat_a_name(service):
    assert service.game(1).join("P0").json()["seat"] == 1


@pytest.mark.parametrize("name", ["👩\u200d💻", "علی\u200cرضا", "🩷", "❤\ufe0f", "小美"])
def test_a_name_is_kept_whole(service, name):
    game = service.game(0)
    game.join(name).raise_for_status()
    table = game.table()
    assert table["players"][0]["name"] == name
    assert name in table["status"]


@pytest.mark.parametrize(
    "name", ["", " ", "\u200d", "\ufe0f", "\u3164", "A\0", "A\x9b", "A\u202eB", "A\u2067B"]
)
def test_a_name_with_a_control_or_nothing_to_see_is_refused(service, name):
    reply = service.game(0).join(name)
    assert reply.status_code == 422
    assert "printable" in reply.json()["message"]


def test_leaving_is_never_stale_and_a_finished_game_seats_nobody(service):
    game = service.game(1)
    game.play_one()
    assert game.ask("POST", "leave").status_code == 401
    assert game.ask("POST", "leave", 0).json()["resigned"] == [0]
    assert game.join("Ben").json()["reason"] == "game_over"
    assert [player["wins"] for player in game.table()["players"]] == [0, 0]


def test_no_computer_stands_in_before_the_wait_is_over(tmp_path):
    with Service(tmp_path) as service:
        game = service.game()
        assert 30 < game.table()["patience"] <= 60
        assert game.ask("PUT", "seats/0/computer", 1, json={}).json()["reason"] == "not_away"


def test_a_player_hands_over_only_the_seat_on_turn_and_only_its_owner_takes_it_back(service):
    game = service.game_at(position("r3 r4", "b5 b6"))
    eventually(lambda: game.table()["patience"] == 0)
    assert game.ask("PUT", "seats/0/computer", json={}).status_code == 401
    for seat in (1, 7, 10**30):
        assert game.ask("PUT", f"seats/{seat}/computer", 0, json={}).status_code == 409
    assert game.ask("PUT", "seats/0/computer", 1, json={"level": "hard"}).status_code == 204
    eventually(lambda: game.view()["revision"] == 1)
    assert game.ask("DELETE", "seats/0/computer", 1).status_code == 403
    assert game.ask("DELETE", "seats/0/computer", 0).status_code == 204
    assert game.table()["players"][0]["level"] is None
    first, played, last = game.table()["log"]
    assert first == "A computer started playing for P0"
    assert played.startswith("P0 played")
    assert last == "P0 is back, and took over from the computer"


def test_playing_again_keeps_the_seats_rules_and_score_and_the_next_seat_starts(service):
    game = service.game(rules={"must_play": False})
    rules = game.view()["rules"]
    for round_, loser in enumerate([0, 0, 1], 1):
        assert game.ask("POST", "again", 0).json()["reason"] == "not_over"
        game.send(loser, RESIGN, 0).raise_for_status()
        assert game.ask("POST", "again").status_code == 401
        (code,) = {game.again(seat).code for seat in (loser, 1 - loser)}
        assert game.table()["next_code"] == code
        game.path = f"/games/{code}"
        view = game.view(1)
        assert (view["rules"], view["player"], view["current_player"]) == (rules, 1, round_ % 2)
    assert [(each["name"], each["wins"]) for each in game.table()["players"]] == [
        ("P0", 1),
        ("P1", 2),
    ]


def scores(game):
    return [(each["name"], each["level"], each["wins"]) for each in game.table()["players"]]


def won_by_seat_2_after_seat_0_left(service):
    game = service.game_at(position("b1", "b5", "r3", current_player=2), 3)
    game.ask("POST", "leave", 0).raise_for_status()
    game.play_one()
    return game


def test_between_games_a_table_drops_a_leaver_and_adds_a_computer_and_a_friend(service):
    game = won_by_seat_2_after_seat_0_left(service)
    assert [each["left"] for each in game.table()["players"]] == [True, False, False]
    after = game.again(1, keep=[2, 1], computers=["hard"], free=1)
    assert after.join("Dee").json()["seat"] == 3
    assert scores(after) == [
        ("P2", None, 1),
        ("P1", None, 0),
        ("Computer 4", "hard", 0),
        ("Dee", None, 0),
        ("P0", None, 0),  # who is sitting out
    ]
    assert [after.view(seat)["player"] for seat in (2, 1)] == [0, 1]
    assert service.http.get(f"{after.path}/view", headers=game.as_seat(0)).status_code == 401
    assert game.again(0, keep=[0, 1, 2]).code == after.code  # the first to ask has chosen


def test_a_choice_of_players_that_cannot_be_had_deals_nothing(service):
    game = won_by_seat_2_after_seat_0_left(service)
    for asker, who, status, said in [
        (1, {"keep": [1, 1]}, 422, "each once"),
        (1, {"keep": [1, -1]}, 422, "were taken"),
        (1, {"keep": []}, 422, "number of players"),
        (1, {"free": 10**30}, 422, "number of players"),
    ]:
        reply = game.ask("POST", "again", asker, json=who)
        assert reply.status_code == status
        assert said in reply.json()["message"]
    assert game.table()["next_code"] is None


def test_those_who_resigned_can_deal_without_a_winner_who_went_home(service):
    game = service.game(3, players=3)
    for seat in (0, 1):
        game.ask("POST", "leave", seat).raise_for_status()
    after = game.again(0, keep=[0, 1])
    assert scores(after) == [("P0", None, 0), ("P1", None, 0), ("P2", None, 1)]
    assert after.view()["player_count"] == 2


def test_with_no_body_the_next_game_leaves_out_those_who_have_gone(service):
    after = won_by_seat_2_after_seat_0_left(service).again(1)
    assert [name for name, *_ in scores(after)] == ["P1", "P2", "P0"]
    after.ask("POST", "leave", 2).raise_for_status()
    assert [name for name, *_ in scores(after.again(1))] == ["P1", "Seat 2", "P2", "P0"]


@pytest.mark.parametrize("by", ["again", "token", "back"])
def test_a_player_who_was_left_out_takes_a_free_seat_with_their_wins_games_later(service, by):
    first = won_by_seat_2_after_seat_0_left(service)
    second = first.again(0, keep=[0, 1])
    second.ask("POST", "leave", 0).raise_for_status()
    third = second.again(0, keep=[0, 1], free=1)
    if by == "again":
        assert first.again(2).code == second.code
    elif by == "back":
        third.ask("POST", "back", 2).raise_for_status()
    else:  # the token says who it is, whatever name comes with it
        assert third.join("Eve", token=first.tokens[2]).json()["seat"] == 2
    assert scores(third) == [("P0", None, 0), ("P1", None, 1), ("P2", None, 1)]


def test_a_name_gives_nobody_the_place_or_the_wins_of_one_who_was_left_out(service):
    second = won_by_seat_2_after_seat_0_left(service).again(0, keep=[0, 1], free=2)
    assert second.join("p2", token="n" * 32).json()["reason"] == "name_taken"
    assert second.ask("POST", "back").status_code == 401
    second.join("p2").raise_for_status()
    assert scores(second)[2:] == [("p2 (4)", None, 0), ("Seat 4", None, 0), ("P2", None, 1)]
    second.ask("POST", "back", 2).raise_for_status()
    assert scores(second)[2:] == [("p2 (4)", None, 0), ("P2", None, 1)]


def test_a_computer_keeps_its_name_and_wins_whoever_is_left_out(service):
    first = service.game_at(position("r1 b1", "r2 b5", "r3", "b6"), 1)
    for _ in range(3):
        first.add_computer()
    first.play_one()
    eventually(lambda: first.view()["outcome"])
    second = first.again(0, keep=[0, 2], computers=["easy"])
    assert [(name, wins) for name, _, wins in scores(second)] == [
        ("P0", 0),
        ("Computer 3", 1),
        ("Computer 5", 0),
        ("Computer 2", 0),  # the last two are sitting out
        ("Computer 4", 0),
    ]


def test_with_no_seat_free_a_player_who_comes_back_is_in_the_game_after(service):
    first = won_by_seat_2_after_seat_0_left(service)
    second = first.again(1)
    first.again(0)
    assert (second.table(0)["you"], second.table(0)["view"]["player"]) == (2, None)
    second.ask("POST", "leave", 1).raise_for_status()
    assert second.again(1).view(0)["player"] == 2


def test_one_who_resigned_can_finish_a_deserted_game_and_the_stand_in_is_for_one_game(service):
    game = service.game_at(position("r3", "b5", "b6"), 3)
    game.ask("POST", "leave", 2).raise_for_status()
    eventually(lambda: game.table()["patience"] == 0)
    game.ask("DELETE", "seats/0/computer", 0).raise_for_status()  # which does not restart the wait
    game.ask("PUT", "seats/0/computer", 2, json={}).raise_for_status()
    eventually(lambda: game.view()["outcome"])
    assert scores(game.again(2, keep=[0, 2]))[:2] == [("P0", None, 1), ("P2", None, 0)]


def test_a_deal_with_a_host_is_all_or_nothing_and_safe_to_repeat(service):
    host = {"name": "Ada", "token": "h" * 32}

    def deal(*computers):
        return service.http.post("/games", json={"host": host, "computers": computers}).json()

    def tables():
        return service.http.post("/tables", json={"tokens": [host["token"]]}).json()

    assert (deal("easy", "easy")["reason"], tables()) == ("game_full", [])
    assert deal("easy") == deal("easy")
    assert [(each["names"], each["on_turn"]) for each in tables()] == [
        (["Ada", "Computer 2"], True)
    ]


def test_a_token_finds_the_latest_game_of_its_table_even_while_sitting_out(service):
    game = won_by_seat_2_after_seat_0_left(service)

    after = game.again(1, keep=[1, 2])
    listed = service.http.post("/tables", json={"tokens": game.tokens}).json()
    assert {each["token"]: each["code"] for each in listed} == dict.fromkeys(
        game.tokens, after.code
    )


def test_no_two_seats_go_by_one_name(service):
    game = service.game(0, players=5, preset={"name": "classic"})
    game.add_computer()
    for name in ("computer 1", "Seat 5", "Ｓeat\u200d 5"):
        game.join(name).raise_for_status()
    names = ["Computer 1 (1)", "computer 1", "Seat 5", "Ｓeat\u200d 5 (4)", "Seat 5 (5)"]
    assert [each["name"] for each in game.table()["players"]] == names


def test_a_computer_catches_out_of_turn_but_leaves_a_person_a_fair_moment(service):
    game = service.game_at(position("r3 b4", "r5 b5", "g1 g2", rules=CATCHING))
    game.add_computer()
    started = time.time()
    game.send(0, wire.to_data(move("r3")), 0).raise_for_status()
    eventually(lambda: game.view()["revision"] == 2)
    assert time.time() - started >= 3
    assert game.events(since=1)["events"][0] == {"type": "caught", "player": 2, "target": 0}


def test_a_computer_that_has_not_announced_does_so_out_of_turn(service):
    game = service.game_at(position("r5 b5", "b4", rules=CATCHING, exposed=[1]), 1)
    game.add_computer()
    eventually(lambda: game.view()["revision"] == 1)
    assert game.events(since=0)["events"] == [{"type": "announced", "player": 1}]


def test_hard_bots_in_the_costliest_games_hold_up_no_other_game_even_after_a_restart(tmp_path):
    huge = Rules(
        deck=Deck.of([f"suit{letter}" for letter in "abcdefghijklmnop"], range(16)),
        hand_sizes={2: 70},
        wild_ranks=range(7),
        wild_play="any_time",
    )
    with Service(tmp_path) as service:
        slow = [service.game(0, rules=wire.to_data(huge), computers=["hard"] * 2) for _ in range(4)]
        service.kill()
        service.start()
        revision = slow[0].view()["revision"]
        game = service.game(0, rules={"max_moves": 20}, computers=["medium"] * 2)
        eventually(lambda: game.view()["outcome"])
        assert not any(each.view()["outcome"] for each in slow)
        eventually(lambda: slow[0].view()["revision"] > revision)


def test_a_game_that_cannot_be_read_stops_no_other_and_is_logged_once(tmp_path):
    with Service(tmp_path) as service:
        sql(service, "INSERT INTO games (code, revision, computer_due, state) VALUES (1, 0, 0, 2)")
        game = service.game(0, rules={"max_moves": 20}, computers=["medium"] * 2)
        eventually(lambda: game.view()["outcome"])
        assert service.log.read_text().count("A bot could not move") == 1
