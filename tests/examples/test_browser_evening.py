"""A whole evening at the browser table."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.examples.pages import PHONE, held, sit
from tests.examples.service import Service
from tests.positions import position


def test_three_games_in_which_one_friend_leaves_another_joins_and_the_server_restarts(
    visit, tmp_path
):
    def rig(page, state):
        """Put a short game in place of the one that was dealt."""
        expect(page.locator("#felt")).to_be_visible()
        service.put(page.url.rpartition("=")[2], state)
        return page.locator("#link").input_value().removeprefix(f"{service.url}/")

    def deal_next(page):
        with page.expect_navigation():
            page.locator("#deal-next").click()

    def chips(page, *notes):
        expect(page.locator("#seats .name")).to_have_text(list(notes))

    with Service(tmp_path) as service:
        # Cy leaves in the middle of the first game, and Ada wins it.
        ada = visit(url=service.url)
        ada.locator("#start [name=name]").fill("Ada")
        ada.get_by_label("Players").select_option("3")
        ada.get_by_label("Play against").select_option("")
        ada.get_by_role("button", name="Deal").click()
        first = rig(ada, position("r3", "b5", "b6"))
        ben = sit(visit(first, url=service.url, viewport=PHONE), "Ben")
        cy = sit(visit(first, url=service.url), "Cy")
        cy.get_by_role("button", name="Leave the game").click()
        expect(ada.locator("#seats")).to_contain_text("Cyleft")
        held(ada, "red 3").click()
        expect(ben.locator("#status")).to_have_text("Ada went out and won")
        ben.goto(service.url)
        expect(ben.locator("#my-games")).to_contain_text("Ada went out and won")
        ben.goto("about:blank")

        # Dee takes his place in the second. Ben comes back by the new link, and wins.
        ada.get_by_role("button", name="Play again").click()
        expect(ada.locator("#who input:not(:checked) + bdi")).to_have_text("Cy")
        ada.get_by_role("button", name="Add a friend").click()
        ada.locator("#next-timer").select_option("60")
        deal_next(ada)
        second = rig(ada, position("b5", "r3", "b6", current_player=1))
        dee = sit(visit(second, url=service.url, locale="zh-TW"), "Dee")
        ben.goto(f"{service.url}/{second}")
        chips(ben, "Adawon 1", "Benyou · won 0", "Deewon 0")
        service.kill()
        expect(ben.locator("#connection")).to_be_visible()
        service.start()
        expect(ben.locator("#connection")).to_be_hidden()
        expect(dee.locator("#felt .clock")).to_contain_text("秒")
        held(ben, "red 3").click()

        # A computer joins the third. Ada comes by the first link, and Dee by the start page.
        ben.get_by_role("button", name="Play again").click()
        ben.get_by_role("button", name="Add a computer").click()
        deal_next(ben)
        rig(ben, position("r5 r6", "b5", "r3", "b6", current_player=1))
        ada.goto(f"{service.url}/{first}")
        ada.get_by_role("button", name="Join the next game").click()
        dee.goto(service.url)
        dee.locator("#my-games a").click()
        expect(ada).to_have_url(ben.url)
        expect(dee).to_have_url(ben.url)

        # Ben dozes off, so Dee has her turn, and wins.
        with closing(sqlite3.connect(service.db)) as db, db:
            db.execute("UPDATE games SET deadline = 1, computer_due = 1 WHERE round = 3")
        expect(ada.locator("#news li")).to_have_text(["Time ran out", "Ben drew a card"])
        dee.locator("#hand .playable").click()
        chips(ada, "Adayou · won 1", "Benaway · won 1", "Deewon 1", "Computer 4easy · won 0")
        cy.get_by_role("button", name="Join the next game").click()
        expect(cy.locator("#role")).to_have_text("You are watching.")
        assert "Traceback" not in service.log.read_text()
