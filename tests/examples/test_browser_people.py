"""A person is their link: devices change hands, and people come back by any page."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.examples.pages import settled, sit
from tests.positions import position


class Evening:
    """A table of three, P0 to P2, at which P2 has won the first game."""

    def __init__(self, service):
        self.service = service
        self.games = [service.game_at(position("b1", "b5", "r3", current_player=2), 3)]
        self.games[0].play_one()

    @property
    def latest(self):
        return self.games[-1]

    def link(self, game, person=None):
        return f"?game={game.code}" + ("" if person is None else f"#seat={game.tokens[person]}")

    def finish(self):
        while not self.latest.view()["outcome"]:
            table = self.latest.table()
            if not all(player["taken"] for player in table["players"]):
                self.latest.add_computer()
                self.latest.tokens.pop()
            for person in range(3):
                self.latest.ask("POST", "leave", person)

    def deal(self, *people, **more):
        self.finish()
        keep = [self.latest.table(person)["you"] for person in people]
        self.games.append(self.latest.again(people[0], keep=keep, **more))

    def players(self):
        return [(each["name"], each["wins"]) for each in self.latest.table()["players"]]

    def go(self, page, link=""):
        page.goto("about:blank")
        page.goto(f"{self.service.url}/{link}")
        expect(page.locator("#felt" if link else "#start")).to_be_visible()

    def arrive(self, page, by, game, person):
        """Reach the latest game by the start page, by some game's link, or by one's own."""
        self.go(page, {"start": "", "game": self.link(game), "own": self.link(game, person)}[by])
        if by == "start":
            page.locator("#my-games a").click()
        elif game is not self.latest:
            page.get_by_role("button", name="Join the next game").click()
        expect(page).to_have_url(f"{self.service.url}/{self.link(self.latest)}")
        expect(page.locator("#felt")).to_be_visible()


@pytest.fixture
def evening(service):
    return Evening(service)


def is_seated_as(page, name):
    expect(page.locator("#seats li", has_text="you").locator("bdi")).to_have_text(name)


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_a_device_that_changed_hands_opens_every_game_as_its_last_holder(
    evening, visit, first, second
):
    evening.deal(0, 1)
    laptop = visit(evening.link(evening.games[0], first))
    is_seated_as(laptop, f"P{first}")
    other_tab = laptop.context.new_page()
    evening.go(other_tab, evening.link(evening.latest))
    evening.go(laptop, evening.link(evening.latest, second))
    is_seated_as(other_tab, f"P{second}")
    other_tab.close()
    laptop.goto("about:blank")
    evening.deal(0, 1)
    for game in reversed(evening.games):
        evening.go(laptop, evening.link(game))
        expect(laptop.locator("#seat-link")).to_have_value(re.compile(game.tokens[second]))


def test_of_the_seats_that_an_earlier_release_left_in_a_browser_the_later_is_kept(evening, visit):
    evening.deal(0, 1)
    first, second = evening.games
    kept = {"new": first.tokens[0], first.code: first.tokens[0], second.code: first.tokens[1]}
    stored = [{"name": f"token {key}", "value": token} for key, token in kept.items()]
    evening.deal(0, 1)
    state = {"origins": [{"origin": evening.service.url, "localStorage": stored}]}
    is_seated_as(visit(evening.link(evening.latest), storage_state=state), "P1")


def test_a_stranger_cannot_join_under_the_name_of_one_who_is_sitting_out(evening, visit):
    evening.deal(0, 1, free=1)
    page = visit(evening.link(evening.latest))
    page.locator("#join input").fill("p2")
    page.locator("#join button").click()
    expect(page.locator("#trouble")).to_contain_text("name is taken")
    assert evening.players() == [("P0", 0), ("P1", 0), ("Seat 3", 0), ("P2", 1)]


@pytest.mark.parametrize(
    ("name", "players"), [("Eve", [("Eve", 0), ("P2", 1)]), ("P2", [("P2", 1)])]
)
def test_an_invitation_on_the_device_of_one_who_is_sitting_out_asks_who_joins(
    evening, visit, name, players
):
    page, questions = visit(evening.link(evening.latest, 2)), []
    is_seated_as(page, "P2")
    page.meanwhile = lambda: questions.append("somebody new?")
    evening.deal(0, 1, free=1)
    evening.go(page, evening.link(evening.latest))
    expect(page.locator("#join input")).to_have_value("P2")
    is_seated_as(sit(page, name), name)
    assert (evening.players()[2:], len(questions)) == (players, len(players) - 1)
    page.reload()
    is_seated_as(page, name)


@pytest.mark.parametrize("free", [0, 1])
@pytest.mark.parametrize("by", ["start", "game", "own"])
def test_one_who_sat_out_comes_back_by_any_page_to_a_seat_or_a_tick(evening, visit, by, free):
    cat = visit(evening.link(evening.latest, 2))
    is_seated_as(cat, "P2")
    cat.goto("about:blank")
    evening.deal(0, 1)
    evening.deal(0, 1, free=free)
    evening.arrive(cat, by, evening.games[1 if by == "game" else 2], 2)
    if free:
        is_seated_as(cat, "P2")
    else:
        expect(cat.locator("#role")).to_contain_text("You can play in the next game")
        evening.finish()
        dealer = visit(evening.link(evening.latest, 0))
        dealer.get_by_role("button", name="Play again").click()
        expect(dealer.get_by_label("P2")).to_be_checked()


def test_those_at_the_result_are_brought_to_a_game_in_which_they_have_a_seat(evening, visit):
    bob, cat = (visit(evening.link(evening.latest, person)) for person in (1, 2))
    for page in (bob, cat):
        settled(page, 1)
    bob.get_by_role("button", name="Play again").click()
    evening.deal(0, 1, turn_seconds=600)
    expect(bob).to_have_url(f"{evening.service.url}/{evening.link(evening.latest)}")
    expect(bob.locator("#felt .clock")).to_be_visible()
    expect(cat.locator("#again")).to_have_text("Join the next game")
    bob.go_back()
    expect(bob.locator("#again")).to_have_text("Join the next game")


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_a_device_is_its_last_holder_who_has_a_seat_or_a_tick(
    evening, visit, seed
):
    rng, devices, holders = Random(seed), [visit(), visit()], {}
    for _ in range(12):
        if rng.random() < 0.5:
            people = rng.sample(range(3), rng.choice([1, 2]))
            evening.deal(*people, free=rng.choice([2, 3]) - len(people))
        page, game = rng.choice(devices), rng.choice(evening.games)
        by = rng.choice(["start", "game", "own"]) if page in holders else "own"
        if by == "own":
            holders[page] = rng.randrange(3)
        person, before = holders[page], evening.players()
        evening.arrive(page, by, game, person)
        if page.locator("#join").is_visible():
            assert (by, game) == ("game", evening.latest)  # which is the invitation
            sit(page, page.locator("#join input").input_value())

        table = evening.latest.table(person)
        expect(page.locator("#seat-link")).to_have_value(page.url + f"#seat={game.tokens[person]}")
        expect(page.locator("#hand button")).to_have_count(len(table["hand"]))
        if table["view"]["player"] is None:
            assert not table["players"][table["you"]]["left"]
            assert all(each["taken"] for each in table["players"])
        assert {each for each in before if each[0][0] == "P"} <= set(evening.players())
        page.goto("about:blank")
