"""The multiplayer service, over HTTP."""

import json
import shutil
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator

from crazy8s import GameState, view_for, wire
from tests.examples.service import DRAW, LONG_GAME, RESIGN, Game, Service, eventually, messages

ALL_VARIATIONS = {"name": "gokids", "variations": ["skip", "play_two", "reverse"]}


def stored(service, game):
    with closing(sqlite3.connect(service.db)) as db:
        (text,) = db.execute("SELECT state FROM games WHERE code = ?", [game.code]).fetchone()
    return wire.loads(text, GameState)


def test_it_listens_on_loopback_alone(service):
    assert f"running on {service.url}" in service.log.read_text()


@pytest.mark.parametrize(
    "body",
    [
        {"players": 3, "preset": ALL_VARIATIONS},
        {"players": 2, "preset": {"name": "classic", "variations": ["action_cards"]}},
        {"players": 2, "rules": {"Draw_Penalties": {"2": 2}, "max_moves": 40}},
    ],
)
def test_a_whole_game_in_which_each_seat_is_sent_its_view_and_no_more(service, body):
    game = service.game(body["players"], **body)
    told = game.events()["events"]
    while (before := stored(service, game)).outcome is None:
        reply, state = game.play_one(), stored(service, game)
        assert reply["view"] == wire.to_data(view_for(state, before.current_player))
        assert set(reply) == {"view", "events", "drawn", "turn_ended"}
        told += reply["events"]
    assert game.events() == {"revision": state.revision, "events": told}
    assert game.view() == wire.to_data(view_for(state, None))
    assert game.send(0, DRAW, state.revision).json()["reason"] == "game_over"


def test_no_reply_or_log_line_holds_a_hidden_card_a_token_or_the_key(service):
    game = service.game()
    state = stored(service, game)
    replies = [
        service.http.get(f"{game.path}/{route}", headers=game.as_seat(seat)).json()
        for route in ("view", "table", "events")
        for seat in (0, None)
    ]
    replies += [game.send(0, {"type": "pass"}, 0).json(), game.join("late").json()]
    for reply in replies:
        reply.get("view", reply).pop("rules", None)  # which list the whole deck
    seen = json.dumps(replies, separators=(",", ":")) + service.log.read_text()
    assert wire.dumps(state.hands[0][0]) in seen
    for card in state.hands[1]:
        assert wire.dumps(card) not in seen
        assert f'"{card}"' not in seen
    for secret in (*game.tokens, state._board.key.hex()):
        assert secret not in seen
    assert game.tokens[0].encode() not in b"".join(
        f.read_bytes() for f in service.db.parent.glob("*.db*")
    )


def test_a_refusal_is_a_409_with_its_reason_and_message(service):
    reply = service.game().send(1, DRAW, 0)
    assert reply.status_code == 409
    assert (reply.json()["reason"], reply.json()["message"]) == (
        "not_your_turn",
        "It is not your turn",
    )


def endless_body():
    yield from [b" " * 1000] * 20


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        (b"{", 422, "JSON"),
        (b"\xff\xfe\xfa", 422, "body"),
        (b"", 422, "required"),
        (b"[" * 8000, 422, "body"),
        (b" " * 9000, 413, "8,192 bytes"),
        (endless_body(), 413, "8,192 bytes"),
        (b'{"move":{"type":"resign"}}', 422, "revision"),
        (b'{"move":{"type":"resign"},"revision":null}', 422, "revision"),
        (b'{"move":{"type":"resign"},"revision":"0"}', 422, "revision"),
        (b'{"move":{"type":"resign"},"revision":NaN}', 422, "revision"),
        (b'{"move":{"type":"resign"},"revision":1%s}' % (b"0" * 30), 409, "moved on"),
        (b'{"move":{"type":"resign"},"revision":0,"player":1}', 422, "player"),
        (b'{"move":{"type":"resign"},"revision":0,"\\ud800":1}', 422, "body"),
        (b'{"move":{"type":"cheat"},"revision":0}', 422, "$.type: expected one of"),
        (b'{"move":{"type":"\\ud800"},"revision":0}', 422, "Unicode"),
    ],
    ids=lambda each: repr(each)[:60] if isinstance(each, bytes) else "",
)
def test_a_bad_body_is_a_clear_4xx_and_changes_nothing(service, body, status, said):
    game = service.game()
    before = stored(service, game)
    headers = {**game.as_seat(0), "Content-Type": "application/json"}
    reply = service.http.post(f"{game.path}/moves", content=body, headers=headers)
    assert reply.status_code == status
    assert said in reply.json()["message"]
    assert stored(service, game) == before


def test_only_this_games_token_moves_its_seat(service):
    game, other = service.game(), service.game()
    for header in [
        {},
        other.as_seat(0),
        {"Authorization": "Basic x"},
        {"Authorization": b"Bearer \xff"},
    ]:
        body = {"move": RESIGN, "revision": 0}
        assert service.http.post(f"{game.path}/moves", json=body, headers=header).status_code == 401
    assert service.http.get(f"{game.path}/view", headers=other.as_seat(0)).status_code == 401
    assert game.view()["revision"] == 0


@pytest.mark.parametrize(
    ("route", "body", "status", "said"),
    [
        ("/games", {"players": 9}, 422, "number of players"),
        ("/games", {"rules": {"wild_plays": 1}}, 422, "did you mean wild_play"),
        (
            "/games",
            {"preset": {"name": "classic", "variations": ["skip"]}},
            422,
            "no variation skip",
        ),
        ("/games", {"preset": ALL_VARIATIONS, "rules": {}}, 422, "not both"),
        ("/games", {"rules": "x" * 3_000_000}, 413, "limit"),
        ("/games/' OR 1=1 --/view", None, 404, "no game"),
        ("/games/nothing/stream", None, 404, "no game"),
        ("/games/nothing/seats", {"name": "Ada"}, 404, "no game"),
        ("{}/seats", {"name": "Ada"}, 409, "Every seat is taken"),
        ("{}/seats", {"name": "\x1b[2J"}, 422, "printable"),
        ("{}/computers", {"level": "genius"}, 422, "easy"),
        ("{}/events?since=1", None, 422, "at most the revision, 0"),
        ("{}/events?since=" + "9" * 30, None, 422, "at most the revision"),
        ("{}/stream?since=-1", None, 422, "since"),
        ("{}/table?lang=fr", None, 422, "zh-Hant"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_other_bad_requests(service, route, body, status, said):
    path = route.format(service.game().path)
    reply = service.http.post(path, json=body) if body else service.http.get(path)
    assert (reply.status_code, set(reply.json())) == (status, {"reason", "message"})
    assert said in reply.json()["message"]


def test_computers_of_every_level_play_a_game_out(service):
    game = service.game(0, players=3, rules={"max_moves": 40})
    for level in ("easy", "medium", "hard"):
        game.add_computer(level)
    last = list(messages(service.http.get(f"{game.path}/stream")))[-1]
    assert last["events"][-1]["type"] == "game_ended"


def test_a_move_is_judged_for_a_posted_view(service):
    view = service.game().view(0)

    def check(move, **changes):
        return service.http.post("/check", json={"view": view | changes, "move": move})

    assert check(view["legal_moves"][0]).json() == {"legal": True, "refusal": None}
    assert check({"type": "pass"}).json()["refusal"]["reason"] in ("must_play", "must_draw")
    assert "do not add up" in check(DRAW, draw_pile_count=1).json()["message"]


def test_the_openapi_page_describes_the_real_bodies(service):
    spec, game = service.http.get("/openapi.json").json(), service.game()

    def validator(part):
        return Draft202012Validator({**part["content"]["application/json"]["schema"], **spec})

    moves = spec["paths"]["/games/{code}/moves"]["post"]
    assert validator(moves["requestBody"]).is_valid({"move": DRAW, "revision": 0})
    assert not validator(moves["requestBody"]).is_valid({"move": {"type": "x"}, "revision": 0})
    validator(moves["responses"]["200"]).validate(game.play_one())
    validator(moves["responses"]["4XX"]).validate(game.send(0, DRAW, 0).json())
    view = validator(spec["paths"]["/games/{code}/view"]["get"]["responses"]["200"])
    assert view.is_valid(game.view(0))
    assert not view.is_valid(game.view(0) | {"hand": [1]})
    stream = spec["paths"]["/games/{code}/stream"]["get"]["responses"]
    kinds = {status: list(reply.get("content", ())) for status, reply in stream.items()}
    complaint = ["application/json"]
    assert kinds == {"200": ["text/event-stream"], "204": [], "4XX": complaint, "5XX": complaint}


def test_a_move_sent_by_many_clients_to_two_workers_is_applied_once(service):
    with Service(service.db.parent) as second, ThreadPoolExecutor(16) as pool:
        game, together = service.game(), threading.Barrier(16)

        def send(http, seat, view):
            together.wait()
            return game.send(seat, view["legal_moves"][0], view["revision"], http)

        for revision in range(1, 7):
            seat = game.view()["current_player"]
            workers = [service.http, second.http] * 8
            replies = list(pool.map(send, workers, [seat] * 16, [game.view(seat)] * 16))
            assert (
                sorted(reply.json().get("reason", "ok") for reply in replies)
                == ["ok"] + ["stale"] * 15
            )
            assert game.view()["revision"] == revision


def test_a_killed_server_has_lost_no_acknowledged_move(tmp_path):
    with Service(tmp_path) as service, ThreadPoolExecutor(4) as pool:
        games = [service.game(rules=LONG_GAME) for _ in range(4)]
        acknowledged = [[] for _ in games]

        def play_until_cut_off(game, replies):
            with suppress(httpx.TransportError):
                while True:
                    replies.append(game.play_one())

        playing = pool.map(play_until_cut_off, games, acknowledged)
        deadline = time.monotonic() + 60
        while min(map(len, acknowledged)) < 5 and time.monotonic() < deadline:
            time.sleep(0.01)
        service.kill()
        list(playing)

        service.start()
        for game, replies in zip(games, acknowledged, strict=True):
            told = [event for reply in replies for event in reply["events"]]
            assert game.events(since=0)["events"][: len(told)] == told
            assert game.view()["revision"] - len(replies) in (0, 1)  # one may have been in flight
            assert game.play_one()["view"]["revision"] > len(replies) >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the files of another process")
def test_a_disk_that_takes_no_more_gets_the_servers_own_error_and_no_move_is_half_made(tmp_path):
    import resource

    with Service(tmp_path) as service:
        game, pid = service.game(1), service.process.pid
        before = game.view(0), game.events(), game.table()["players"]
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        full = (tmp_path / "games.db-wal").stat().st_size + 5000  # room for a part of a move
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (full, usual[1]))
        for reply in (game.send(0, before[0]["legal_moves"][0], 0), game.join("Ben")):
            assert (reply.status_code, reply.json()["reason"]) == (503, "no_storage")
        assert (game.view(0), game.events(), game.table()["players"]) == before
        assert "cannot use its database" in service.log.read_text()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        assert game.play_one()["view"]["revision"] == 1


def from_sample(folder, number):
    """The files stand for what users have stored, and what it showed. Never rewrite them."""
    sample = Path(__file__).parent / f"server-format{number}"
    shutil.copy(sample.with_suffix(".sqlite"), folder / "games.db")
    return json.loads(sample.with_suffix(".json").read_bytes())


def opens_whole(service, saved):
    """Compare a stored game with what its release showed, and then make a move in it."""
    game = Game(service.http, saved["code"], saved["tokens"])
    views = [game.view(seat) for seat in (None, *range(len(game.tokens)))]
    assert views == saved["views"]
    assert game.events() == saved["events"]
    assert "dealt" in game.table()["log"][0]
    if views[0]["outcome"] is None:
        assert game.play_one()["view"]["revision"] == views[0]["revision"] + 1
    return game


def test_a_database_written_by_release_1_0_opens_whole(tmp_path):
    games = from_sample(tmp_path, 1)
    with Service(tmp_path) as service:
        for saved in games.values():
            game = opens_whole(service, saved)
            if saved["views"][0]["outcome"] is not None:
                players = game.again(1).table()["players"]
                assert [(each["name"], each["wins"]) for each in players] == [("P0", 1), ("P1", 0)]
        service.kill()
        service.start()  # the tables are brought up to date only once


def test_a_database_written_by_release_1_1_opens_whole(tmp_path):
    games = from_sample(tmp_path, 2)
    with Service(tmp_path) as service:
        for saved in games.values():
            table, was = service.http.get(f"/games/{saved['code']}/table").json(), saved["table"]
            assert (table["round"], table["next_code"]) == (was["round"], was["next_code"])
            for player, before in zip(table["players"], was["players"], strict=True):
                assert player.items() >= before.items()
        games = {title: opens_whole(service, saved) for title, saved in games.items()}
        assert games["finished, and played again"].again(2).code == games["the rematch"].code
        begun = games["the rematch"]  # whose first 6 moves were stored with no seat's own events
        own = [begun.ask("GET", "events", 0, params={"own": True, "since": n}) for n in (5, 6)]
        assert [reply.json().get("reason") for reply in own] == ["not_kept", None]
        assert games["with a free seat"].join("Ben").json()["seat"] == 1
        stood_in = games["with a computer, and another standing in"]
        while stood_in.view()["current_player"] == 0:
            stood_in.play_one()
        eventually(lambda: stood_in.view()["current_player"] == 0)


def test_a_database_from_a_later_release_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.execute("PRAGMA user_version = 999")
        with pytest.raises(AssertionError, match="written by a newer server"):
            Service(tmp_path).start()
        assert db.execute("PRAGMA user_version").fetchall() == [(999,)]
