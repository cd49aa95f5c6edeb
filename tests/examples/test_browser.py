"""The browser table, in Chromium."""

import pytest
from playwright.sync_api import expect

from crazy8s import Card, Deck, Record, Rules, gallery, new_game, presets, text, wire
from tests.examples.pages import (
    PHONE,
    SIDEWAYS,
    fits_its_width,
    focus_stands_out,
    held,
    in_plain_view,
    press,
    settled,
    sit,
)
from tests.positions import OWES_TWO, VARIATIONS, move, position

EVIL = "<script>alert(1)</script>"
ALTS = "all => all.map(each => each.alt)"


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
    code = link.rpartition("=")[2]
    rules = wire.from_data(service.http.get(f"/games/{code}/view").json()["rules"], Rules)
    service.put(code, new_game(2, rules, seed=1))  # so that it is the same game on every run
    guest = sit(visit(link.removeprefix(f"{service.url}/"), viewport=PHONE, locale="zh-TW"), "小美")
    expect(host.locator("#invite")).to_be_hidden()
    expect(guest.locator("#seats")).to_contain_text(EVIL)

    for revision in range(2000):
        for page in (host, guest):
            settled(page, revision)
        if host.locator("#again").is_visible():
            break
        if revision == 5:
            hand = guest.locator("#hand img").evaluate_all(ALTS)
            guest.reload()
            settled(guest, revision)
            assert guest.locator("#hand img").evaluate_all(ALTS) == hand
        if host.locator("#status.mine").count():
            if host.locator("#hand .playable").count():
                host.locator("#hand .playable").first.click()
            else:
                host.locator("#moves button").click()
            if host.locator("#picker").is_visible():
                host.locator("#answers button").last.click()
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
    expect(page.locator("#status")).to_contain_text("Discard two cards")
    expect(page.locator("#direction")).to_contain_text("Anticlockwise")
    page.get_by_role("button", name="blue 8").click()
    expect(page.locator("#answers button")).to_have_text(["yellow", "green"])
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
    expect(page.locator("#answers button")).to_have_text(suits)
    page.locator("#answers button").last.click()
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
    expect(watcher.locator("#log")).to_contain_text("Ada left the game")
    expect(watcher.locator("#log")).to_contain_text("Computer 5")


@pytest.mark.parametrize("code", ["nothing", "a/b"])
def test_a_link_to_no_game_says_so_and_leads_home(visit, code):
    page = visit(f"?game={code}")
    expect(page.locator("#missing h2")).to_have_text("There is no game at this link.")
    page.get_by_role("link", name="Go to the start page").click()
    expect(page.locator("#new-game")).to_be_visible()


def test_the_picker_shows_the_hand_and_breaks_no_word(seated_at):
    state = new_game(2, presets.classic(), seed=1, order=[Card("hearts", 8)])
    page, _ = seated_at(state, others=1, viewport=PHONE)
    held(page, "8 of hearts").click()
    labels = page.locator("#answers span")
    expect(labels).to_have_text(["clubs", "diamonds", "hearts", "spades"])
    assert labels.evaluate_all("all => all.every(each => each.getClientRects().length === 1)")
    assert all(map(in_plain_view, labels.all() + page.locator("#picker-hand img").all()))
    expect(page.locator("#picker-hand img")).to_have_count(7)


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_wild_that_swaps_asks_for_the_suit_and_then_the_player_all_in_view(seated_at, viewport):
    state = position("b8 g3", "b5", "b6 b7", "g1", rules=Rules(effects={8: "swap_hands"}))
    page, game = seated_at(state, others=3, viewport=viewport)
    press(page, "ArrowRight", "Enter", "Escape")
    expect(held(page, "blue 8")).to_be_focused()
    press(page, "Enter")
    for answers in (
        ["red", "yellow", "green", "blue"],
        ["P1: 1 card", "P2: 2 cards", "P3: 1 card"],
    ):
        expect(page.locator("#answers button")).to_have_text(answers)
        assert all(map(in_plain_view, page.locator("#picker :is(h2, button)").all()))
        press(page, "ArrowRight", "ArrowRight", "Enter")
    settled(page, 1)
    assert (game.view()["called_suit"], game.view()["hand_counts"]) == ("yellow", [2, 1, 1, 1])


def test_following_a_hint_through_the_dialog_says_last_card_as_the_hint_did(seated_at):
    page, game = seated_at(position("b8 g3", "b5", rules=Rules(last_card_penalty=2)), others=1)
    page.get_by_role("button", name="Hint").click()
    page.locator("#hand .hinted").click()
    expect(page.locator("#advice")).to_contain_text('"last card"')
    page.locator("#answers .hinted").click()
    settled(page, 1)
    assert (game.view()["called_suit"], game.view()["hand_counts"]) == ("green", [1, 1])


def test_the_log_names_a_player_who_sat_down_after_it_told_of_their_seat(seated_at):
    page, game = seated_at(position("r1 r4", "b5", rules=VARIATIONS))
    held(page, "red 1").click()
    expect(page.locator("#log")).to_contain_text("Seat 2 lost a turn")
    game.join("Ben")
    expect(page.locator("#log")).to_contain_text("Ben lost a turn")


@pytest.mark.parametrize("clicks", [["blue 2", "P2: 1 card"], ["Give", "blue 2", "P2: 1 card"]])
def test_a_gift_is_made_by_clicking_the_card_or_the_button(seated_at, clicks):
    state = position("r7 b1 b2", "b5", "b6", top="r9", rules=Rules().plus(gallery.Gift()))
    page, game = seated_at(state, others=2)
    held(page, "red 7").click()
    settled(page, 1)
    for name in clicks:
        page.locator("#felt, #answers").get_by_role("button", name=name).last.click()
    expect(page.locator("#log li").first).to_have_text("Ada gave blue 2 to P2")
    assert game.view()["hand_counts"] == [1, 1, 2]


def test_a_twin_can_be_clicked_out_of_turn(seated_at):
    rules = Rules().plus(gallery.JumpIn())
    page, game = seated_at(position("r7 r3", "b5", "b6", current_player=1, rules=rules), others=2)
    page.locator("#hand .playable").click()
    settled(page, 1)
    assert game.view()["hand_counts"] == [1, 1, 1]


def test_a_matching_card_that_is_kept_is_marked_and_explained(seated_at):
    page, _ = seated_at(position("b4", "b5", pile="r3"), others=1)
    expect(page.locator(".fresh")).to_have_count(0)
    page.locator("#moves .draw").click()
    expect(page.locator("#hand button:has(.fresh) img")).to_have_attribute("alt", "red 3")
    expect(page.locator("#news")).to_contain_text("ends the turn")


def test_a_hint_marks_a_card_and_plays_nothing(seated_at):
    page, game = seated_at(position("r3 b4", "b5"))
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hinted img")).to_have_attribute("alt", "red 3")
    expect(page.locator("#why")).to_contain_text("red 3")
    assert game.view()["revision"] == 0


def test_by_keyboard_the_focus_stands_out_at_every_step(seated_at):
    page, game = seated_at(position("b8 g3", "b5"), others=1)
    for key, focused in [
        ("ArrowRight", "#hand .playable"),
        ("Enter", "#question"),
        ("ArrowRight", "#answers button:first-child"),
        ("Enter", "#status"),
    ]:
        press(page, key)
        expect(page.locator(focused)).to_be_focused()
        assert focus_stands_out(page)
    settled(page, 1)
    game.ask("POST", "leave", 1).raise_for_status()
    settled(page, 2)
    for key, focused in [("Tab", "#again"), ("Enter", "#next-title"), ("Tab", "#who [value='0']")]:
        press(page, key)
        expect(page.locator(focused)).to_be_focused()
        assert focus_stands_out(page)


@pytest.mark.parametrize(("locale", "lang"), [("en", "en"), ("zh-TW", "zh-Hant")])
def test_a_game_that_a_host_edited_and_stopped_is_shown(seated_at, service, locale, lang):
    record = Record(position("r3", "b5 b6")).edit(direction=-1)
    record = record.intervene(lambda referee: referee.end_game())
    page, game = seated_at(record.start, others=1, locale=locale)
    service.put_record(game.code, record)
    page.reload()
    told = list(text.narrate(record.events(), rules=Rules(), names=["Ada", "P1"], lang=lang))
    assert len(told) == 3
    expect(page.locator("#log li")).to_have_text(told[::-1])
    expect(page.locator("#status")).to_have_text(told[-1])
    expect(page.locator("#seats .winner")).to_contain_text("Ada")
    expect(page.locator("#again")).to_be_visible()


def test_each_picture_is_sent_once(seated_at):
    page, game = seated_at(position("r3 b4", "r5 b5"), others=1)
    replies = []
    page.on("response", lambda reply: "/stream" in reply.url or replies.append(reply))
    held(page, "red 3").click()
    settled(page, 1)
    game.play_one()
    settled(page, 2)
    assert page.locator("#top img").evaluate("image => image.decode().then(() => true)")
    bodies = [reply.text() for reply in replies if reply.status == 200 and "/games/" in reply.url]
    assert bodies
    assert not any("<svg" in body for body in bodies)


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_moves_of_the_house_rules_can_all_be_made(seated_at, by):
    rules = Rules(
        several=True, last_card_penalty=2, last_card_catch=True, effects={7: "swap_hands"}
    )
    state = position("r3 g3 g7 y7", "b5 g5", "g1 g2 g4", top="r9", rules=rules)
    page, game = seated_at(state, others=2, has_touch=True)

    def use(button):
        if by == "keyboard":
            for _ in range(12):  # from wherever the focus has been left
                if button.evaluate("node => node === document.activeElement"):
                    break
                press(page, "Tab")
            expect(button).to_be_focused()
            press(page, "Enter")
        else:
            button.tap()

    def others_play(*shorts):
        for short in shorts:
            view = game.view()
            game.send(view["current_player"], wire.to_data(move(short)), view["revision"])

    def last_event(revision):
        settled(page, revision)
        return game.events(since=revision - 1)["events"][0]["type"]

    use(held(page, "red 3"))
    use(page.get_by_role("button", name="Yes, I will play another"))
    settled(page, 1)
    use(held(page, "green 3"))
    settled(page, 2)
    others_play("g5")
    use(page.locator("#moves :is(.catch, .announce)"))
    assert last_event(4) == "caught"
    others_play("g1")
    settled(page, 5)
    use(held(page, "green 7"))
    use(page.locator("#answers button").filter(has_text="P2").last)
    settled(page, 6)
    assert [each["rank"] for each in game.view(0)["hand"]] == [2, 4]

    for announced in (True, False):
        page, game = seated_at(position("r3 b4", "b5", rules=rules), others=1, has_touch=True)
        if announced:
            use(page.locator("#announce"))
        use(held(page, "red 3"))
        settled(page, 1)
        assert game.view().get("exposed", []) == ([] if announced else [0])
        if not announced:
            use(page.locator("#moves :is(.catch, .announce)"))
            assert last_event(2) == "announced"
