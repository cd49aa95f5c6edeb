"""A running example server, and pages on it in Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.examples.pages import sit
from tests.examples.service import Service

NAMES = ["chromium", "chromium-browser", "google-chrome"]
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("server"), "--wait", "2", "--log-requests") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH: install it, or set CHROMIUM to its path")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, service):
    """Open a page in a browser context of its own, and fail on any script error or alert."""
    contexts, trouble = [], []

    def open_page(query="", url=service.url, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.meanwhile = lambda: None  # what happens while a question is on the screen

        def answer(dialog):
            page.meanwhile()
            trouble.extend([] if dialog.type == "confirm" else [dialog])
            dialog.accept()

        page.on("dialog", answer)
        page.goto(f"{url}/{query}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def seated_at(service, visit):
    """Put a position on the server, take seat 0 in a browser, and seat `others` over HTTP."""

    def set_up(state, others=0, **options):
        game = service.game_at(state, 0)
        page = sit(visit(f"?game={game.code}", **options), "Ada")
        game.tokens.append(page.evaluate(f"localStorage.getItem('token {game.code}')"))
        if others:
            game.seat(others)
            expect(page.locator("#seats")).to_contain_text(f"P{others}")
        return page, game

    return set_up
