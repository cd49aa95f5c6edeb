"""The start page: what it offers, and that it says whatever it changes."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from server import menu
from tests.examples.pages import SHORT, in_plain_view, press
from tests.examples.service import eventually

LABELLED = """all => all
    .filter(each => !["", "undefined"].includes(each.text ?? each.nextSibling.textContent))
    .map(each => each.value)"""


def tick(page, *names):
    page.locator("#house-rules").evaluate("node => (node.open = true)")
    for name in names:
        with page.expect_response("**/summary?*"):
            page.locator(f"[value={name}]").check()


def ticked(page):
    return page.locator("[name=variation]:checked").evaluate_all("all => all.map(b => b.value)")


def test_unticking_a_rule_drops_only_what_needs_it_and_says_so(visit):
    page, others = visit(), ["reverse", "draw_two", "several", "play_on", "mercy"]
    tick(page, "skip", "answer_skips", *others)
    page.locator("[value=skip]").uncheck()
    expect(page.locator("#changed")).to_have_text(
        "Turned off (needs “Skip”): A skip answers a skip"
    )
    assert ticked(page) == others


@pytest.mark.parametrize(
    ("locale", "said"),
    [("en", "Players is now 4, because these rules are for 4"), ("zh-TW", "人數改為 4")],
)
def test_a_rule_that_changes_the_number_of_players_says_so(visit, locale, said):
    page = visit(locale=locale)
    tick(page, "partners")
    expect(page.locator("#changed")).to_contain_text(said)
    page.locator("[value=partners]").uncheck()
    expect(page.locator("#changed")).to_be_hidden()
    expect(page.locator("[name=players]")).to_have_value("4")


def test_other_rules_keep_the_ticks_that_fit_and_name_the_rest(visit):
    page = visit()
    tick(page, "skip", "reverse", "play_on")
    page.locator("[name=preset]").select_option("classic")
    said = "Turned off (does not go with these rules): Skip · Reverse"
    expect(page.locator("#changed")).to_have_text(said)
    assert ticked(page) == ["play_on"]


def test_rules_that_grey_out_are_named_with_the_one_that_they_clash_with(visit):
    page = visit()
    tick(page, "play_two")
    expect(page.locator("#changed")).to_contain_text("(does not go with “Play two”)")
    greyed = page.locator("label:has(:disabled)").all_text_contents()
    assert "Several of a kind at once" in greyed
    assert all(name in page.locator("#changed").text_content() for name in greyed)


@pytest.mark.parametrize("unticked", ["skip", "reverse"])
def test_deal_waits_for_a_slow_summary_and_stops_if_that_changes_the_form(visit, unticked):
    page, held_up = visit(), []
    page.locator("#start [name=name]").fill("Ada")
    tick(page, "skip", "reverse", "answer_skips")
    page.route("**/summary?*", lambda route: held_up.append(route), times=1)
    page.locator(f"[value={unticked}]").uncheck()
    page.get_by_role("button", name="Deal").click()
    eventually(lambda: page.evaluate("true") and held_up)  # evaluating lets the handler run
    held_up[0].continue_()
    if unticked == "skip":
        expect(page.locator("#changed")).to_contain_text("(needs “Skip”): A skip answers a skip")
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#trouble")).to_be_hidden()
        page.get_by_role("button", name="Deal").click()
    expect(page.locator("#felt")).to_be_visible()


def test_tabbing_down_the_form_never_puts_the_focus_under_the_notice(visit):
    page = visit(viewport=SHORT)
    tick(page, "play_two", "partners")
    expect(page.locator("#changed")).to_contain_text("Players is now")
    page.locator("#start [name=name]").focus()
    steps = 0
    while not page.locator("#new-game button:focus").count():
        press(page, "Tab")
        assert in_plain_view(page.locator(":focus"))
        steps += 1
    assert steps > 15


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


def test_the_start_page_offers_every_game_and_house_rule_in_both_languages(visit):
    for locale in ("en", "zh-TW"):
        page, offered = visit(locale=locale), set()
        options = page.locator("[name=preset] option")
        assert options.evaluate_all(LABELLED) == list(get_args(menu.Name))
        for preset, first in [("gokids", "skip"), ("classic", "action_cards")]:
            page.locator("[name=preset]").select_option(preset)
            page.locator(f"[value={first}]").check()
            expect(page.locator("[value=answer_skips]")).to_be_enabled()
            offered |= {*page.locator("[name=variation]").evaluate_all(LABELLED)}
        assert offered == set(get_args(menu.Variation))
    page.locator("[name=preset]").select_option("switch")
    expect(page.locator("#variations input")).to_have_count(0)
    page.locator("#house-rules summary").click()
    page.locator("[value=play_on]").check()
    page.locator("[value=partners]").check()
    expect(page.locator("[name=players] option")).to_have_text(["4"])
    page.locator("#start [name=name]").fill("小美")
    page.locator("#new-game button").click()
    expect(page.locator("#hand button")).to_have_count(7)
