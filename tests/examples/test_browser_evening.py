"""A whole evening at the browser table."""

from playwright.sync_api import expect

from tests.examples.pages import PHONE, held, sit
from tests.examples.service import Service, sql
from tests.positions import position


def click(page, name):
    page.get_by_role("button", name=name).click()


def go(page, name):
    with page.expect_navigation():
        click(page, name)
    expect(page.locator("#felt")).to_be_visible()


def shows(page, *players):
    expect(page.locator("#seats .name")).to_have_text(list(players))


def test_three_games_in_which_the_winner_goes_home_a_leaver_returns_and_the_server_restarts(
    visit, tmp_path
):
    def rig(page, state):
        """Put a short game in place of the one that was dealt, and return its link."""
        service.put(page.url.rpartition("=")[2], state)
        page.reload()
        return page.url.removeprefix(f"{service.url}/")

    with Service(tmp_path) as service:
        # Ann and Bob resign from the first game, so Cat wins it. She goes home.
        ann = visit(url=service.url)
        ann.locator("#start [name=name]").fill("Ann")
        ann.get_by_label("Players").select_option("3")
        ann.get_by_label("Play against").select_option("")
        go(ann, "Deal")
        first = rig(ann, position("b3", "b5", "b6"))
        bob = sit(visit(first, url=service.url, viewport=PHONE), "Bob")
        cat = sit(visit(first, url=service.url), "Cat")
        for page in (bob, ann):
            click(page, "Leave the game")
        expect(cat.locator("#status")).to_contain_text("Cat")
        expect(cat.locator("#seats .winner")).to_contain_text("Cat")
        cat.goto("about:blank")

        # Ann deals the second for herself and a friend, Dee. Bob comes too late for a seat.
        click(ann, "Play again")
        expect(ann.locator("#who input:not(:checked) + bdi")).to_have_text("Bob")
        ann.get_by_label("Cat").uncheck()
        click(ann, "Add a friend")
        ann.locator("#next-timer").select_option("60")
        go(ann, "Deal")
        second = rig(ann, position("b5", "r3", current_player=1))
        dee = sit(visit(second, url=service.url, locale="zh-TW"), "Dee")
        go(bob, "Join the next game")
        expect(bob.locator("#role")).to_contain_text("You can play in the next game")

        # The server is restarted in the middle of it, and then Dee wins.
        service.kill()
        expect(dee.locator("#connection")).to_be_visible()
        service.start()
        expect(dee.locator("#connection")).to_be_hidden()
        expect(dee.locator("#felt .clock")).to_contain_text("秒")
        held(dee, "紅色 3").click()

        # Bob, who sat that game out, deals the third. Ann comes by the first link.
        click(bob, "Play again")
        expect(bob.locator("#who input:not(:checked) + bdi")).to_have_text("Cat")
        click(bob, "Add a friend")
        go(bob, "Deal")
        rig(bob, position("r5 r6", "b5", "r3", "b6", current_player=1))
        for page in (ann, dee):  # who were looking at the result
            expect(page).to_have_url(bob.url)
        ann.goto(f"{service.url}/{first}")
        go(ann, "Join the next game")
        dee.goto(service.url)
        dee.locator("#my-games a").click()
        expect(ann).to_have_url(bob.url)
        expect(dee).to_have_url(bob.url)

        # Cat joins from home after all, with her win. Dee dozes off, and Bob goes out.
        cat.goto(f"{service.url}/{first}")
        go(cat, "Join the next game")
        shows(bob, "Annwon 0", "Deewon 1", "Bobyou · won 0", "Catwon 1")
        sql(service, "UPDATE games SET deadline = 1, computer_due = 1 WHERE round = 3")
        expect(ann.locator("#log")).to_contain_text("Dee ran out of time")
        bob.locator("#hand .playable").click()
        shows(ann, "Annyou · won 0", "Deeaway · won 1", "Bobwon 1", "Catwon 1")
        assert "Traceback" not in service.log.read_text()
