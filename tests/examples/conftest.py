"""A running example server, and pages on it in Chromium. Only those pages need Playwright."""

import os
import shutil
from functools import partial

import pytest

from tests.examples.service import Service

NAMES = ["chromium", "chromium-browser", "google-chrome"]
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
FORGET_EACH_PRESS = (
    "addEventListener('pointerdown', () => sessionStorage.removeItem('press'), true)"
)


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("server"), "--wait", "1", "--log-requests") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH: install it, or set CHROMIUM to its path")
    from tests.examples.pages import chromium

    with chromium(CHROMIUM) as running:
        yield running


@pytest.fixture
def unhurried():
    """Playwright clicks faster than a person, so have pages take no click for half of a double."""
    return True


@pytest.fixture
def visit(browser, service, unhurried):
    """Open a page in a browser context of its own, and fail on any script error or alert."""
    contexts, trouble = [], []

    def open_page(query="", url=service.url, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        if unhurried:
            contexts[-1].add_init_script(FORGET_EACH_PRESS)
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
    from tests.examples.pages import seated_at

    return partial(seated_at, service, visit)
