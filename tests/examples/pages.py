"""Doing things on the browser table."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 320, "height": 568}
SHORT = {"width": 375, "height": 553}
SIDEWAYS = {"width": 568, "height": 320}


@contextmanager
def chromium(path):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def seated_at(service, visit, state, others=0, **options):
    game = service.game_at(state, 0)
    game.tokens.append(game.join("Ada").json()["token"])
    game.seat(others)
    stored = [{"name": f"token {game.code}", "value": game.tokens[0]}]
    origin = {"origin": options.get("url", service.url), "localStorage": stored}
    page = visit(f"?game={game.code}", storage_state={"origins": [origin]}, **options)
    settled(page, state.revision)
    ready(page)
    return page, game


def ready(page):
    """Wait until no button is still ignoring presses, as each does when it has just appeared."""
    expect(page.locator("[aria-disabled=true]")).to_have_count(0)


def sit(page, name):
    page.locator("#join input").fill(name)
    page.locator("#join button").click()
    expect(page.locator("#join")).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return page


def settled(page, revision):
    expect(page.locator("#game")).to_have_attribute("data-revision", str(revision))
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def held(page, card):
    return page.locator("#hand button").filter(has=page.get_by_alt_text(card, exact=True)).first


def is_on_top(locator):
    """Say whether something is the element on top at its own centre."""
    return locator.evaluate("""node => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def focus_stands_out(page):
    """Say whether the focused element has a thick outline, in a colour unlike what is behind it."""
    return page.evaluate("""() => {
        const style = getComputedStyle(document.activeElement);
        const light = (colour) => colour.match(/\\d+/g).slice(0, 3).reduce((a, b) => +a + +b) / 3;
        const behind = document.activeElement.closest("#felt, dialog, .panel, body");
        const gap = light(style.outlineColor) - light(getComputedStyle(behind).backgroundColor);
        const thick = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 3;
        return thick && Math.abs(gap) > 100;
    }""")


def in_plain_view(locator):
    """Say whether the top and bottom of something are on the screen, with nothing over them."""
    return locator.evaluate("""node => {
        const { x, width, top, bottom } = node.getBoundingClientRect();
        const seen = (y) => node.contains(document.elementFromPoint(x + width / 2, y));
        return seen(top + 2) && seen(bottom - 2);
    }""")
