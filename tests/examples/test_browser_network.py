"""The browser table is never stuck, whatever the network and the other players do."""

import pytest
from playwright.sync_api import expect

from tests.examples.pages import held, settled, sit
from tests.examples.proxy import Proxy
from tests.examples.service import eventually
from tests.positions import position

BEN_TO_PLAY = position("r3 b4", "r5 b5", current_player=1)


@pytest.fixture
def proxy(service):
    with Proxy(service.port) as running:
        yield running


def has_caught_up(page):
    settled(page, 1)
    expect(page.locator("#connection")).to_be_hidden()
    held(page, "red 3").click()
    settled(page, 2)


def test_it_says_that_it_is_offline_and_catches_up_afterwards(seated_at):
    page, game = seated_at(BEN_TO_PLAY, others=1)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    game.play_one()
    page.context.set_offline(False)
    has_caught_up(page)


@pytest.mark.parametrize("fault", ["502", "silence"])
def test_it_says_that_a_proxy_has_failed_and_catches_up_afterwards(seated_at, proxy, fault):
    page, game = seated_at(BEN_TO_PLAY, others=1, url=proxy.url)
    eventually(lambda: proxy.streams)
    proxy.fault = fault
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    game.play_one()
    streams, proxy.fault = proxy.streams, None
    expect(page.locator("#connection")).to_be_hidden(timeout=60_000)
    has_caught_up(page)
    eventually(lambda: proxy.streams > streams)


def test_a_stream_that_dies_silently_loses_no_move(seated_at, proxy):
    page, game = seated_at(BEN_TO_PLAY, others=1, url=proxy.url)
    eventually(lambda: proxy.streams)
    proxy.fault = "silent stream"
    game.play_one()
    has_caught_up(page)


@pytest.mark.parametrize(("request_", "shown"), [("table", "#felt"), ("summary", "#new-game")])
def test_a_first_request_that_fails_is_tried_again(visit, service, request_, shown):
    page = visit()
    page.route(f"**/{request_}?*", lambda route: route.abort())
    page.goto(f"{service.url}/?game={service.game().code if request_ == 'table' else ''}")
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    page.unroute_all()
    expect(page.locator(shown)).to_be_visible()
    expect(page.locator("#connection")).to_be_hidden()


def test_eight_tabs_all_load_and_all_keep_up(visit, service):
    games = [service.game() for _ in range(8)]
    context, tabs = visit().context, []
    context.add_init_script("document.hasFocus = () => false")  # Playwright gives every tab it
    for game in games:
        tabs.append(context.new_page())
        tabs[-1].goto(f"{service.url}/?game={game.code}")
        settled(tabs[-1], 0)
    for game, tab in zip(games, tabs, strict=True):
        game.play_one()
        settled(tab, 1)


def test_join_pressed_again_after_a_lost_reply_takes_one_seat(visit, service):
    game = service.game(0, players=3)
    page = visit(f"?game={game.code}")
    page.locator("#join input").fill("Ada")
    page.route("**/table?*", lambda route: route.abort())  # or it would find its seat by itself
    page.route("**/seats?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("#join button").click()
    expect(page.locator("#trouble")).to_have_text("The server cannot be reached.")
    with page.expect_response("**/seats?*") as again:
        page.locator("#join button").click()
    assert again.value.json()["seat"] == 0
    page.unroute_all()
    expect(page.locator("#hand button")).to_have_count(5)
    assert [player["taken"] for player in game.table()["players"]] == [True, False, False]


def test_the_others_hand_an_absent_players_seat_to_a_computer(seated_at):
    page, _ = seated_at(BEN_TO_PLAY, others=1)
    page.get_by_role("button", name="Let a computer play for P1").click()
    settled(page, 1)
    expect(page.locator("#seats li").last).to_contain_text("P1computer")


def test_a_seat_moves_to_another_device_and_is_taken_back_from_a_computer(
    seated_at, visit, service
):
    page, game = seated_at(position("r3 r4 r6", "r5 b5 b6"), others=1)
    link = page.locator("#seat-link").input_value()
    page.close()
    eventually(lambda: game.ask("PUT", "seats/0/computer", 1, json={}).is_success)
    phone = visit(link.removeprefix(f"{service.url}/"))
    expect(phone.locator("#role")).to_have_text("A computer is playing for you.")
    assert game.tokens[0] not in phone.url + phone.locator("#link").input_value()
    phone.get_by_role("button", name="Take my seat back").click()
    expect(phone.locator("#role")).to_be_hidden()
    expect(phone.locator("#hand button")).to_have_count(2)


def test_the_same_name_takes_no_second_seat_and_the_error_clears_itself(visit, service):
    game = service.game(1)
    page = visit(f"?game={game.code}", locale="zh-TW")
    page.clock.install()
    for name, said in [("p0", "這個名字已經有人用了"), ("\u202eAda", "一般的文字")]:
        page.locator("#join input").fill(name)
        page.locator("#join button").click()
        expect(page.locator("#trouble")).to_contain_text(said)
    page.clock.fast_forward(6000)
    expect(page.locator("#trouble")).to_be_hidden()
    expect(sit(page, "小美").locator("#hand button")).to_have_count(8)


def test_deal_pressed_again_after_a_lost_reply_makes_one_game(visit):
    page = visit()
    page.locator("#start [name=name]").fill("Ada")
    page.route("**/games?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#trouble")).to_have_text("The server cannot be reached.")
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#hand button")).to_have_count(8)
    page.go_back()
    expect(page.locator("#my-games a")).to_have_text(["Ada · Computer 2"])
    expect(page.locator("#trouble")).to_be_hidden()


def test_the_start_page_keeps_its_list_through_an_outage_and_then_catches_up(seated_at, service):
    page, game = seated_at(BEN_TO_PLAY, others=1)
    page.clock.install()
    page.goto(service.url)
    expect(page.locator("#my-games li")).to_contain_text("Ada · P1P1 to play")
    page.context.set_offline(True)
    page.clock.fast_forward(3000)
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#my-games a")).to_be_visible()
    game.play_one()
    page.context.set_offline(False)
    page.clock.fast_forward(3000)
    expect(page.locator("#my-games li")).to_contain_text("Your turn!")
    expect(page.locator("#stale")).to_be_hidden()


@pytest.mark.parametrize("kept", [0, 10, 40])
def test_a_seats_link_with_its_end_cut_off_leaves_your_seat_alone(seated_at, kept):
    page, game = seated_at(BEN_TO_PLAY, others=1)
    page.goto(f"{page.url}#seat={game.tokens[0][:kept]}")
    expect(page.locator("#trouble")).to_contain_text("cut off")
    page.reload()
    expect(page.locator("#hand button")).to_have_count(2)


def test_only_a_seat_that_you_really_hold_is_asked_about_before_a_link_replaces_it(visit, service):
    game, questions = service.game(2, players=3), []
    page = visit(f"?game={game.code}")
    page.meanwhile = lambda: questions.append("another seat")
    page.locator("#join input").fill("P0")
    page.locator("#join button").click()
    expect(page.locator("#trouble")).to_contain_text("name is taken")
    for seat in (0, 1):
        page.goto(f"{page.url}#seat={game.tokens[seat]}")
        expect(page.locator("#seats li").nth(seat)).to_contain_text("you")
        assert len(questions) == seat
