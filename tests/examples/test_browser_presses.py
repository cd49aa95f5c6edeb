"""The browser table does only what the player meant."""

import time

import pytest
from playwright.sync_api import expect

from crazy8s import Rules, gallery
from tests.examples.pages import PHONE, held, press, ready, settled
from tests.examples.service import eventually
from tests.positions import OWES_TWO, position

LONG_DRAW = " ".join(f"{suit}{rank}" for suit in "gy" for rank in (1, 2, 3, 4, 5, 6, 9, 10, 11, 12))
CATCHING = Rules(last_card_penalty=2, last_card_catch=True)
TWO_AND_LAST_CARD = OWES_TWO["rules"].replace(last_card_penalty=2)
CATCH = {"type": "catch"}
TOUCH = {"viewport": PHONE, "has_touch": True}


@pytest.fixture
def unhurried():
    return False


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


class Pointer:
    """Presses by the events' own clock, in milliseconds, which a busy machine cannot stretch."""

    def __init__(self, page, by="mouse"):
        self.session, self.by = page.context.new_cdp_session(page), by
        self.start = time.time() + 1  # well after any press that Playwright has made

    def press(self, spot, at, held=40, drag=0):
        x, y = spot
        self._send("mousePressed", "touchStart", x, y, at)
        if drag:
            self._send("mouseMoved", "touchMove", x + drag, y, at + held / 2)
        self._send("mouseReleased", "touchEnd", x + drag, y, at + held)

    def double(self, spot, at=0, gap=499, slip=20, holds=(30, 400), drag=0):
        self.press(spot, at, holds[0], drag)
        self.press((spot[0] + slip, spot[1]), at + gap, holds[1])

    def _send(self, mouse, touch, x, y, at):
        event = {"timestamp": self.start + at / 1000}
        if self.by == "mouse":  # a mouse that has slipped counts its clicks from 1 again
            event |= {"type": mouse, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.session.send("Input.dispatchMouseEvent", event)
        else:
            event |= {"type": touch, "touchPoints": [{"x": x, "y": y}] * (touch != "touchEnd")}
            self.session.send("Input.dispatchTouchEvent", event)


each_pointer = pytest.mark.parametrize("by", ["mouse", "touch"])
DOUBLES = [
    {"gap": 80, "slip": 0, "holds": (30, 30)},
    {"gap": 150, "slip": 3, "holds": (60, 30), "drag": 3},
    {"gap": 450, "slip": 0, "holds": (30, 300)},
    {"gap": 450, "slip": 10, "holds": (400, 30)},
    {"gap": 499, "slip": 20, "holds": (30, 400)},
]
# Counts the presses that would have reached a control, and leaves the page as it is.
COUNT_PRESSES = """() => ["mousedown", "click"].forEach((type) => {
    document.addEventListener(type, (event) => {
        event.preventDefault();
        event.stopPropagation();
        if (type === (event.target.closest("select") ? "mousedown" : "click")) window.reached++;
    }, true);
})"""


@each_pointer
@pytest.mark.parametrize(
    ("opened_by", "controls"),
    [
        (None, ["#hand .playable", "#pile button", "#moves .draw", "#hint", "#elsewhere summary"]),
        ("#hand .playable", ["#answers button"]),
        ("h1 a", ["#my-games a", "#variations label", "[name=preset]", "#new-game button"]),
    ],
    ids=["table", "dialog", "start page"],
)
def test_two_presses_reach_any_control_once_unless_half_a_second_parts_them(
    seated_at, by, opened_by, controls
):
    state = position("b8 g3", "b5", rules=Rules(must_play=False))
    page, _ = seated_at(state, others=1, has_touch=True)
    if opened_by:
        page.locator(opened_by).click()
    expect(page.locator(controls[0]).first).to_be_visible()
    expect(page.locator(controls[-1]).first).to_be_visible()
    page.evaluate(COUNT_PRESSES)
    pointer, at = Pointer(page, by), 0
    for control in controls:
        x, y = centre(page.locator(control).first)
        for double in [*DOUBLES, {"gap": 550}]:
            ready(page)
            page.evaluate("window.reached = 0")
            pointer.double((x - 10, y), at := at + 2000, **double)
            assert page.evaluate("reached") == 1 + (double["gap"] > 500), (control, double)


def in_two_halves(page, by, button, landed):
    """Make a slow double press that slips, with its second half after the page has changed."""
    pointer, (x, y) = Pointer(page, by), centre(button)
    pointer.press((x, y), 0, held=30)
    landed()
    ready(page)
    under = page.evaluate("([x, y]) => document.elementFromPoint(x, y).outerHTML", (x + 20, y))
    pointer.press((x + 20, y), 499, held=400)
    return under


@each_pointer
@pytest.mark.parametrize(
    "state",
    [
        position("r3 r4 r5 r6", "b5", **OWES_TWO),
        position("r7 g1 g2 g3", "b5", top="r9", rules=Rules().plus(gallery.Gift())),
    ],
    ids=["played", "given away"],
)
def test_a_double_press_on_a_card_does_not_use_the_one_that_takes_its_place(seated_at, by, state):
    page, game = seated_at(state, others=1, has_touch=True)
    under = in_two_halves(page, by, page.locator("#hand button").first, lambda: settled(page, 1))
    assert under.startswith("<img")
    stays_at(page, game, 1)
    expect(page.locator("#trouble")).to_be_hidden()


@each_pointer
def test_a_double_press_on_play_again_unticks_nobody(seated_at, by):
    wide = {"width": 1920, "height": 1080}
    page, game = seated_at(position("r3", "b5", "b6", "b1"), 3, viewport=wide, has_touch=True)
    game.play_one()
    settled(page, 1)
    ready(page)
    page.evaluate("""() => {
        const { top } = document.querySelector("#again").getBoundingClientRect();
        document.querySelector("#next").style.marginTop = `${top - 50}px`; // whatever the fonts
    }""")
    opened = expect(page.locator("#next")).to_be_visible
    assert 'name="keep"' in in_two_halves(page, by, page.locator("#again"), opened)
    expect(page.locator("#who :checked")).to_have_count(4)


@each_pointer
def test_the_second_half_of_a_double_press_does_nothing_on_the_next_page(seated_at, by):
    page, game = seated_at(position("b4", "b5", pile=LONG_DRAW), others=1, has_touch=True)
    pointer, spot = Pointer(page, by), centre(page.locator("#pile button"))
    pointer.press(spot, 0)
    settled(page, 1)
    page.reload()
    settled(page, 1)
    ready(page)
    pointer.press(spot, 300)
    stays_at(page, game, 1)


@each_pointer
def test_steady_tapping_goes_on_drawing(seated_at, by):
    page, game = seated_at(position("b4", "b5", pile=LONG_DRAW), has_touch=True)
    pointer, spot = Pointer(page, by), centre(page.locator("#moves .draw"))
    for at, drawn in [(0, 1), (300, 1), (600, 2), (900, 2), (1200, 3), (1750, 4)]:
        pointer.press(spot, at)
        stays_at(page, game, drawn)


def on_a_slow_line(page, by, *presses):
    """Make presses, each a spot and a time, before the first move reaches the server."""
    held_up, pointer = [], Pointer(page, by)
    page.route("**/moves?*", lambda route: held_up.append(route), times=1)
    for spot, at in presses:
        pointer.press(spot, at)
    eventually(lambda: page.evaluate("true") and held_up)  # evaluating lets the handler run
    held_up[0].continue_()


@each_pointer
def test_a_second_card_chosen_before_the_first_has_landed_is_played(seated_at, by):
    page, game = seated_at(position("r3 r4 g5 b6", "b5", **OWES_TWO), others=1, **TOUCH)
    on_a_slow_line(page, by, (centre(held(page, "red 3")), 0), (centre(held(page, "red 4")), 150))
    stays_at(page, game, 2)
    assert [card["rank"] for card in game.view(0)["hand"]] == [5, 6]
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize(
    "state",
    [
        position("r3 r4 g5", "b5"),
        position("r3 r4 g5", "b5", **OWES_TWO | {"rules": TWO_AND_LAST_CARD}),
    ],
    ids=["the turn ended", "last card was not on offer yet"],
)
def test_a_second_card_that_cannot_follow_is_plainly_not_taken(seated_at, state):
    page, game = seated_at(state, others=1)
    spots = [centre(held(page, card)) for card in ("red 3", "red 4")]
    on_a_slow_line(page, "mouse", (spots[0], 0), (spots[1], 150))
    expect(page.locator("#trouble")).to_contain_text("your last press did nothing")
    stays_at(page, game, 1)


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
    expect(page.locator("#trouble")).to_contain_text("your last press did nothing")
    page.clock.resume()
    stays_at(page, game, 1)


def test_a_press_and_an_open_dialog_outlast_somebody_elses_catch(seated_at):
    page, game = seated_at(position("b8 g3", "b5", "g1 g2", rules=CATCHING, exposed=[1]), others=2)
    page.locator("#announce").click()
    held(page, "blue 8").click()
    game.send(2, CATCH, 0).raise_for_status()
    settled(page, 1)
    page.locator("#answers button").first.press("Enter")
    settled(page, 2)
    assert {"type": "announced", "player": 0} in game.events(since=1)["events"]


@pytest.mark.parametrize(("pile", "drawn"), [(LONG_DRAW, 6), ("g1 r1", 2)])
def test_each_deliberate_tap_draws_however_slow_the_server_until_the_turn_ends(
    seated_at, pile, drawn
):
    page, game = seated_at(position("b4", "b5", pile=pile))
    spot = centre(page.locator("#pile button"))
    on_a_slow_line(page, "mouse", *((spot, at) for at in range(0, 3600, 600)))
    stays_at(page, game, drawn)
    expect(page.locator("#trouble")).to_be_visible(visible=drawn < 6)
