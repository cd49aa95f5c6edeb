"""The browser table does only what the player meant."""

import time

import pytest
from playwright.sync_api import expect

from crazy8s import Rules
from tests.examples.pages import PHONE, held, press, settled
from tests.examples.service import eventually
from tests.positions import position

LONG_DRAW = " ".join(f"{suit}{rank}" for suit in "gy" for rank in (1, 2, 3, 4, 5, 6, 9, 10, 11, 12))
CATCHING = Rules(last_card_penalty=2, last_card_catch=True)
CATCH = {"type": "catch"}
TOUCH = {"viewport": PHONE, "has_touch": True}


def stays_at(page, game, revision):
    """The page is busy from the moment of a press, so once it is idle nothing more is coming."""
    settled(page, revision)
    assert game.view()["revision"] == revision


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def has_left(page, game):
    expect(page.locator("#role")).to_have_text("You have left the game. You are watching.")
    assert game.view()["resigned"] == [0]
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_move_made_during_the_leave_question_does_not_keep_you_seated(seated_at):
    page, game = seated_at(position("r3", "r5 b5", "g1", current_player=1), others=2)
    page.meanwhile = game.play_one
    page.get_by_role("button", name="Leave the game").click()
    has_left(page, game)
    assert game.view()["revision"] == 2


def test_leaving_stops_keep_drawing(seated_at):
    page, game = seated_at(position("b4", "b5", "b6", pile=LONG_DRAW), others=2)
    page.get_by_role("button", name="Keep drawing").click()
    page.get_by_role("button", name="Leave the game").click()
    has_left(page, game)
    assert game.view()["revision"] < 20


def test_leaving_before_anyone_joins_makes_no_winner(seated_at):
    page, _ = seated_at(position("r3", "r5"))
    page.get_by_role("button", name="Leave the game").click()
    expect(page.locator("#status")).to_have_text("Everyone left, and nobody won")
    expect(page.locator("#log li").first).to_have_text("Everyone left, and nobody won")
    expect(page.locator(".winner")).to_have_count(0)


@pytest.mark.parametrize("how", ["double click", "double tap", "enter twice", "hold enter"])
def test_the_picker_waits_for_a_call(seated_at, how):
    page, game = seated_at(position("b8 g3", "b5"), **TOUCH)
    eight = held(page, "blue 8")
    if how == "double click":
        eight.dblclick(delay=100)
    elif how == "double tap":
        for spot in [centre(eight)] * 2:
            page.touchscreen.tap(*spot)
    elif how == "enter twice":
        press(page, "ArrowRight", "Enter", "Enter")
    else:
        eight.focus()
        for _ in range(5):
            page.keyboard.down("Enter")
    stays_at(page, game, 0)
    expect(page.locator("#picker")).to_be_visible()
    press(page, "Escape")
    expect(page.locator("#picker")).to_be_hidden()


def test_enter_held_on_draw_draws_once_and_leaves_the_eight_alone(seated_at):
    page, game = seated_at(position("b4", "b5", pile="g8"))
    press(page, "ArrowRight")
    for _ in range(15):
        page.keyboard.down("Enter")
        settled(page, 1)
    stays_at(page, game, 1)
    expect(page.locator("#picker")).to_be_hidden()


@pytest.mark.parametrize("clicked", [None, "#pile button", "#hand button"])
def test_space_scrolls_and_plays_nothing_as_your_turn_arrives(seated_at, clicked):
    state = position("r3 b4", "r5 b5", current_player=1, rules=Rules(must_play=False))
    page, game = seated_at(state, others=1, viewport=PHONE)
    if clicked:
        page.locator(clicked).first.click()
    game.play_one()
    settled(page, 1)
    before = page.evaluate("scrollY")
    press(page, "Space")
    stays_at(page, game, 1)
    eventually(lambda: page.evaluate("scrollY") > before)


def test_enter_twice_on_your_last_card_leaves_the_result_up(seated_at):
    page, game = seated_at(position("r3", "b5"), others=1)
    press(page, "ArrowRight", "Enter")
    settled(page, 1)
    press(page, "Enter")
    stays_at(page, game, 1)
    expect(page.locator("#status")).to_have_text("Ada went out and won")


@pytest.mark.parametrize("how", ["double click", "enter twice"])
def test_add_pressed_twice_in_haste_seats_one_computer(seated_at, how):
    page, game = seated_at(position("r3", "b5", "b6"))
    add = page.get_by_role("button", name="Add")
    if how == "double click":
        add.dblclick(delay=150)
    else:
        add.press("Enter")
        expect(page.locator("#seats")).to_contain_text("Computer 2")
        press(page, "Enter")
    stays_at(page, game, 0)
    assert [player["taken"] for player in game.table()["players"]] == [True, True, False]


def tap_at(page, button, *moments, by="mouse"):
    """Press at these milliseconds by the events' own clock, which a busy machine cannot stretch."""
    session, start, (x, y) = page.context.new_cdp_session(page), time.time(), centre(button)
    for count, moment in enumerate(moments, 1):
        event = {"x": x, "y": y, "button": "left", "timestamp": start + moment / 1000}
        event |= {"clickCount": count} if by == "mouse" else {"clickCount": 1, "pointerType": "pen"}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {**event, "type": kind})
        yield


@pytest.mark.parametrize(
    ("hand", "button", "by"), [("b4", "#moves .draw", "finger"), ("r3", "#pile button", "mouse")]
)
def test_a_double_tap_up_to_half_a_second_draws_once_and_steady_tapping_goes_on(
    seated_at, hand, button, by
):
    page, game = seated_at(position(hand, "b5", pile=LONG_DRAW, rules=Rules(must_play=False)))
    doubles = [0, 100, 2000, 2240, 4000, 4499]
    taps = tap_at(page, page.locator(button), *doubles, 6000, 6510, 6800, 7000, 7200, by=by)
    for _, drawn in zip(taps, [1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 7], strict=True):
        stays_at(page, game, drawn)


def test_a_click_meant_for_a_catch_that_has_gone_does_not_land_on_draw(seated_at):
    state = position("r3 b4 b6", "b5", "b1", rules=CATCHING.replace(must_play=False), exposed=[1])
    page, game = seated_at(state, others=2)
    page.clock.install()
    page.clock.pause_at(time.time() + 5)  # so that the click is at once, however busy the machine
    catch = page.locator("#moves :is(.catch, .announce)").bounding_box()
    spot = catch["x"] + 5, catch["y"] + 20
    game.send(2, CATCH, 0).raise_for_status()
    page.evaluate("dispatchEvent(new Event('online'))")
    settled(page, 1)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot) == "draw"
    page.mouse.click(*spot)
    page.clock.resume()
    stays_at(page, game, 1)


def test_a_press_and_an_open_dialog_outlast_somebody_elses_catch(seated_at):
    page, game = seated_at(position("b8 g3", "b5", "g1 g2", rules=CATCHING, exposed=[1]), others=2)
    page.locator("#announce").click()
    held(page, "blue 8").click()
    game.send(2, CATCH, 0).raise_for_status()
    settled(page, 1)
    page.locator("#answers button").first.click()
    settled(page, 2)
    assert {"type": "announced", "player": 0} in game.events(since=1)["events"]


@pytest.mark.parametrize(("pile", "drawn"), [(LONG_DRAW, 6), ("g1 r1", 2)])
def test_each_deliberate_tap_draws_however_slow_the_server_until_the_turn_ends(
    seated_at, pile, drawn
):
    page, game = seated_at(position("b4", "b5", pile=pile))
    held_up = []
    page.route("**/moves?*", lambda route: held_up.append(route), times=1)
    list(tap_at(page, page.locator("#pile button"), *range(0, 3600, 600)))
    eventually(lambda: page.evaluate("true") and held_up)  # evaluating lets the handler run
    held_up[0].continue_()
    stays_at(page, game, drawn)
    expect(page.locator("#trouble")).to_be_hidden()


def test_the_form_and_how_to_play_agree_after_back(visit):
    page = visit()
    page.get_by_label("Your name").first.fill("Ada")
    page.locator("[name=preset]").select_option("classic")
    page.get_by_label("Action cards").check()
    page.get_by_label("Players").select_option("5")
    expect(page.locator("#preview")).to_contain_text("queen")
    rules = page.locator("#preview").text_content()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#felt")).to_be_visible()
    page.go_back()
    expect(page.locator("#preview")).to_have_text(rules)
    expect(page.locator("[name=preset]")).to_have_value("classic")
    expect(page.get_by_label("Action cards")).to_be_checked()
    expect(page.get_by_label("Players")).to_have_value("5")
