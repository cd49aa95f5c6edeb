"""On a small screen, what matters is in view: the hinted card, the focus and each name."""

from itertools import count, islice
from random import Random

import pytest
from playwright.sync_api import expect

from crazy8s import Act, Play, Rules, bots, gallery, view_for
from tests.examples.pages import (
    PHONE,
    SHORT,
    fits_its_width,
    focus_stands_out,
    in_plain_view,
    is_on_top,
    press,
    settled,
)
from tests.positions import position

RUNS = Rules().plus(gallery.Runs())
FIVE_RUNS = "r3 r4 r5 r6 r9 r10 r11 g7 g8 g9 y1 y3 y5 y10 b1 b2 b4 b6 b12"
each_language = pytest.mark.parametrize("locale", ["en", "zh-TW"])


def crowded_positions():
    """Give hands of 19 with runs of three lengths on offer, whose best move is a single card."""
    deck = [f"{suit}{rank}" for suit in "rygb" for rank in range(1, 13) if rank != 8]
    for seed in count():
        top, other, *hand = Random(seed).sample(deck, 21)
        view = view_for(state := position(" ".join(hand), other, top=top, rules=RUNS), 0)
        lengths = {move.name for move in view.legal_moves if isinstance(move, Act)}
        if len(lengths) >= 3 and isinstance(bots.rank_moves(view)[0].move, Play):
            yield state


@each_language
def test_a_hinted_card_and_its_reason_show_together_wherever_the_page_was(
    seated_at, service, locale
):
    page, game = seated_at(next(crowded_positions()), 1, viewport=SHORT, locale=locale)
    for state in islice(crowded_positions(), 4):
        service.put(game.code, state)
        page.reload()
        settled(page, 0)
        for scroll in (0, 250, 420):
            page.evaluate("y => scrollTo(0, y)", scroll)
            page.locator("#hint").dispatch_event("click")
            settled(page, 0)
            assert is_on_top(page.locator("#hand .hinted"))
            assert all(map(in_plain_view, [page.locator(".hinted"), page.locator("#why")]))


@each_language
def test_a_focused_card_is_on_top_even_when_a_reason_makes_the_panel_grow(seated_at, locale):
    page, _ = seated_at(next(crowded_positions()), 1, viewport=SHORT, locale=locale)
    for key in ["ArrowRight"] * 20 + ["ArrowLeft"] * 20:
        page.evaluate("scrollTo(0, 420)")  # at which the first rows are behind the panel
        press(page, key)
        assert is_on_top(page.locator("#hand :focus"))
        if page.locator("#hand :focus:not(.playable)").count():
            press(page, "Enter")
            assert all(map(in_plain_view, [page.locator("#hand :focus"), page.locator("#why")]))


def test_runs_share_one_button_whose_dialog_shows_each_whole_run(seated_at):
    page, game = seated_at(position(FIVE_RUNS, "b5", rules=RUNS), others=1, viewport=SHORT)
    expect(page.locator("#moves button")).to_have_text(["Play a run of 3–4…"])
    page.locator("#moves button").click()
    runs = page.locator("#answers button").evaluate_all(
        "all => all.map(run => [...run.children].map(card => card.alt).join())"
    )
    assert sorted(runs) == [
        "green 7,green 8,green 9",
        "red 3,red 4,red 5",
        "red 3,red 4,red 5,red 6",
        "red 4,red 5,red 6",
        "red 9,red 10,red 11",
    ]
    assert all(map(in_plain_view, page.locator("#answers :is(button, img)").all()))
    page.get_by_role("button", name="red 3 red 4 red 5 red 6").click()
    settled(page, 1)
    assert game.view()["hand_counts"] == [15, 1]


def test_adding_computers_by_keyboard_until_the_table_is_full_keeps_the_focus_in_view(seated_at):
    def focus_shows():
        return in_plain_view(page.locator(":focus")) and focus_stands_out(page)

    page, _ = seated_at(position("r3", "b5", "b6"), viewport=SHORT)
    page.locator("#level").focus()
    for name, keys in [("Computer 2", ["Tab"]), ("Computer 3", ["Tab"] * 4)]:
        press(page, *keys, "Enter")
        expect(page.locator("#seats")).to_contain_text(name)
        settled(page, 0)
        assert page.locator(":focus").evaluate("node => node.matches(':focus-visible')")
        assert is_on_top(page.locator(":focus"))
    press(page, "ArrowRight", "Enter")
    settled(page, 1)
    page.locator("#again").press("Enter")
    page.locator("#add-another").focus()
    for _ in range(3):
        press(page, "Enter")
        assert focus_shows()
    expect(page.locator(":focus")).to_have_text("The table is full.")
    expect(page.locator("#who :checked")).to_have_count(4)


@each_language
def test_each_of_four_names_can_be_read_on_the_narrowest_phone(seated_at, locale):
    page, game = seated_at(position("r3", "b5", "b6", "b1"), viewport=PHONE, locale=locale)
    for _ in range(3):
        game.add_computer()
    expect(page.locator("#invite")).to_be_hidden()
    assert page.locator("#seats bdi").evaluate_all("""all => all.every((name) => {
        const range = document.createRange();
        range.selectNodeContents(name);
        const [text, box] = [range, name.parentElement].map((each) => each.getBoundingClientRect());
        return text.right <= box.right + 1 && name.scrollHeight <= name.clientHeight + 3;
    })""")


def test_on_a_small_phone_the_top_card_and_a_refusal_stay_in_view_of_a_long_hand(seated_at):
    hand = [f"{suit}{rank}" for suit in "gyb" for rank in (1, 2, 3, 4, 5, 6, 9, 10, 11)]
    page, _ = seated_at(position(" ".join(hand[:26]), "r1"), viewport=PHONE)
    for card in (page.locator("#hand button").last, page.locator("#hand button").first):
        card.click()
        expect(page.locator("#why")).to_contain_text("does not go on")
        assert all(map(in_plain_view, [card, page.locator("#top img"), page.locator("#why")]))
    assert fits_its_width(page)
