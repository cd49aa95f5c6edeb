"""The browser table, in Chromium."""

import pytest
from playwright.sync_api import expect

from crazy8s import Card, Deck, Rules, new_game
from tests.engine.test_rulings import OWES_TWO
from tests.examples.pages import PHONE, fits_its_width, press, settled, sit
from tests.table import position

EVIL = "<script>alert(1)</script>"


def test_two_people_play_a_whole_game_one_by_mouse_and_one_by_keyboard_on_a_phone(visit, service):
    host = visit()
    host.get_by_label("Your name").first.fill(EVIL)
    host.get_by_label("Skip", exact=True).check()
    host.get_by_label("Play two").check()
    expect(host.locator("#preview")).to_contain_text("discard two cards")
    host.get_by_label("Play against").select_option("")
    host.get_by_role("button", name="Deal").click()
    expect(host.locator("#invite")).to_be_visible()
    link = host.locator("#link").input_value()
    guest = sit(visit(link.removeprefix(f"{service.url}/"), viewport=PHONE, locale="zh-TW"), "小美")
    expect(host.locator("#invite")).to_be_hidden()
    expect(guest.locator("#seats")).to_contain_text(EVIL)

    for revision in range(2000):
        for page in (host, guest):
            settled(page, revision)
        if host.locator("#again").is_visible():
            break
        if revision == 5:
            hand = guest.locator("#hand").inner_html()
            guest.reload()
            settled(guest, revision)
            assert guest.locator("#hand").inner_html() == hand
        if host.locator("#status.mine").count():
            host.locator("#hand .playable, #action:visible").first.click()
            if host.locator("#picker").is_visible():
                host.locator("#calls button").last.click()
        else:
            press(guest, "ArrowRight", "Enter")
            if guest.locator("#picker").is_visible():
                press(guest, "ArrowRight", "Enter")
    expect(host.locator("#status")).to_contain_text("won")
    expect(guest.locator("#status")).to_contain_text("獲勝")
    assert fits_its_width(guest)
    assert host.locator("body script").count() == guest.locator("body script").count() == 0


def test_a_card_that_cannot_be_played_says_why_and_a_draw_does_too(seated_at):
    page, game = seated_at(position("r3 b4", "b5"))
    expect(page.locator("#hand .playable img")).to_have_attribute("alt", "red 3")
    page.get_by_role("button", name="blue 4").click()
    expect(page.locator("#why")).to_have_text("Blue 4 does not go on red 7: play a red card or a 7")
    page.get_by_role("button", name="Draw pile").click()
    expect(page.locator("#why")).to_contain_text("you must play")
    page.locator("#lang").select_option("zh-Hant")
    page.get_by_role("button", name="藍色 4").click()
    expect(page.locator("#why")).to_contain_text("不能接在紅色 7")
    assert game.view()["revision"] == 0


def test_an_eight_offers_only_the_legal_calls_and_the_table_shows_what_is_owed(seated_at):
    page, _ = seated_at(position("b8 g3 y4", "b5", direction=-1, **OWES_TWO))
    expect(page.locator("#status")).to_contain_text("2 cards to discard")
    expect(page.locator("#direction")).to_contain_text("Anticlockwise")
    page.get_by_role("button", name="blue 8").click()
    expect(page.locator("#calls button")).to_have_text(["yellow", "green"])
    press(page, "Tab", "Tab", "Enter")
    expect(page.locator("#call")).to_have_text("green")
    expect(page.locator("#log li").first).to_have_text("Ada played blue 8 and called green")


@pytest.mark.parametrize(
    ("pile", "rules", "drawn"),
    [("g1 g2 r3", Rules(), 3), ("g1 g8", Rules(), 2), ("g1 g2 g3", Rules(draw_limit=2), 2)],
)
def test_keep_drawing_stops_at_the_turns_end_a_play_or_the_limit(seated_at, pile, rules, drawn):
    page, game = seated_at(position("b4", "b5", pile=pile, rules=rules))
    page.get_by_role("button", name="Keep drawing").click()
    settled(page, drawn)
    assert game.view()["hand_counts"] == [1 + drawn, 1]
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_suits_name_stays_text_and_a_crowded_table_fits_a_phone(seated_at):
    suits = [EVIL, "<img src=x onerror=alert(2)>"]
    rules = Rules(
        deck=Deck.of(suits, range(8, 99), copies=3), hand_sizes={16: 30}, wild_play="any_time"
    )
    page, _ = seated_at(new_game(16, rules, order=[Card(EVIL, 8)]), viewport=PHONE)
    page.get_by_role("button", name=f"{EVIL} 8", exact=True).first.click()
    expect(page.locator("#calls button")).to_have_text(suits)
    page.locator("#calls button").last.click()
    expect(page.locator("#call")).to_have_text(suits[1])
    assert page.locator("body script, img[onerror]").count() == 0
    expect(page.locator("#how-to-play")).to_contain_text(EVIL)
    assert fits_its_width(page)


def test_computers_fill_the_seats_and_a_latecomer_watches(visit, service):
    page = visit()
    page.get_by_label("Your name").first.fill("Ada")
    page.locator("[name=preset]").select_option("classic")
    page.get_by_label("Action cards").check()
    page.get_by_label("Players").select_option("5")
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#seats")).to_contain_text("Computer 5")
    watcher = visit(page.url.removeprefix(f"{service.url}/"))
    expect(watcher.locator("#role")).to_have_text("You are watching.")
    page.get_by_role("button", name="Leave the game").click()
    expect(watcher.locator("#status")).to_contain_text("won", timeout=60_000)


def test_a_link_to_no_game_says_so(visit):
    expect(visit("?game=nothing").locator("#connection")).to_have_text(
        "There is no game at this link."
    )
