"""The multiplayer service, over HTTP."""

import asyncio
import json
import re
import subprocess
import sys
import threading

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from crazy8s import GameState, Rules, new_game, view_for, wire
from server.visits import Threads, Visit
from tests.examples.service import DRAW, RESIGN, messages, sql
from tests.positions import ROOT

ALL_VARIATIONS = {"name": "gokids", "variations": ["skip", "play_two", "reverse"]}


def stored(service, game):
    ((text,),) = sql(service, "SELECT state FROM games WHERE code = ?", game.code)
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


def test_the_openapi_document_is_valid_and_describes_the_real_bodies(service):
    spec, game = service.http.get("/openapi.json").json(), service.game()

    validate(spec)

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
    error = ["application/json"]
    assert kinds == {"200": ["text/event-stream"], "204": [], "4XX": error, "5XX": error}


def big_rules(suits, ranks, **options):
    deck = {"suits": [f"suit{n}" for n in range(suits)], "ranks": [*range(ranks)]}
    return {"deck": deck, "hand_sizes": {"2": 5, "16": 1}, **options}


SWAPPING_WILDS = {"wild_ranks": [*range(9)], "effects": dict.fromkeys("012345678", "swap_hands")}


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        (big_rules(16, 64, **SWAPPING_WILDS), "limit is 256"),
        (big_rules(16, 16, **SWAPPING_WILDS), "limit is 2,000"),
        (big_rules(16, 16, wild_ranks=[*range(9)]), "limit is 2,000"),
        (big_rules(16, 16, countdown=True, several=True), "limit is 2,000"),
        (big_rules(16, 16, house_rules=["gift"]), "limit is 2,000"),
        (big_rules(2, 99, house_rules=["runs"]), "limit is 2,000"),
    ],
)
def test_rules_that_give_a_hand_too_many_moves_are_refused_with_the_limit(service, rules, limit):
    reply = service.http.post("/games", json={"rules": rules})
    assert reply.status_code == 422
    assert limit in reply.json()["message"]


def test_a_view_that_is_over_the_limits_is_not_judged(service):
    rules = wire.from_data(big_rules(16, 17), Rules)
    view = wire.to_data(view_for(new_game(2, rules), 0))
    reply = service.http.post("/check", json={"view": view, "move": DRAW})
    assert "limit is 256" in reply.json()["message"]


def test_a_busy_game_takes_one_thread_and_leaves_the_rest_to_other_games():
    release = threading.Event()
    route = Threads()(lambda visit: visit.code == "quiet" or release.wait(30))

    async def ask():
        busy = [asyncio.ensure_future(route(visit=Visit(None, "busy", b""))) for _ in range(20)]
        await asyncio.sleep(0)
        await asyncio.wait_for(route(visit=Visit(None, "quiet", b"")), 20)
        release.set()
        return await asyncio.gather(*busy)

    assert all(asyncio.run(ask()))


def test_every_flag_is_explained_and_the_documented_ones_are_all_there():
    command = [sys.executable, ROOT / "examples/serve.py", "--help"]
    options = " ".join(subprocess.check_output(command, text=True).split("options:")[1].split())
    flag_and_sentence = r"--([a-z-]+) (?:[A-Z]+ )?[a-z]+ [^(]{15,}\(default"
    explained = re.findall(flag_and_sentence, options.partition("exit")[2])
    manual = (ROOT / "docs/example-server.md").read_text(encoding="utf-8")
    assert explained == re.findall(r"`--([a-z-]+)`", manual.partition("## Playing")[0])
    assert len(explained) == 8
