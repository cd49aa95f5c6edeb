"""The log and the scoreboard of a round name the seats that scored, and say why."""

import itertools
import random
import re
from contextlib import suppress
from typing import ClassVar

import attrs
import pytest

from crazy8s import HouseRule, InvalidRules, Pass, RoundEnded, gallery, legal_moves, presets
from crazy8s.scoring import Match, Scoring
from crazy8s.text import describe, narrate
from tests.positions import LEAFLET, match_at, position, send

NAMES = ["Ada", "Ben", "Cy", "Di"]


def blocked(rules=LEAFLET, **scoring):
    """Ada and Ben hold the fewest points, and Cy the fewest cards. Nobody can play or draw."""
    rules = rules.plus(empty_pile="pass")
    state = position("b2 b3", "g2 g3", "b11", rules=rules, rest="discards")
    return send(match_at(state, **scoring), Pass(), Pass(), Pass())


def test_a_round_that_is_won_on_points_is_not_said_to_be_won_on_cards():
    match = blocked(blocked="points")
    ending = "Everyone still playing passed, and Ada and Ben won"
    why = "The fewest points in hand decided the scoring"
    assert narrate(match.events(), match.state.rules, names=NAMES)[-3:] == (
        ending,
        why,
        "Round 1 ended. Ada: 10 points (+10); Ben: 10 points (+10); Cy: 0 points",
    )
    assert describe(match.view_for(None), names=NAMES).startswith(f"Round 1: {ending}\n{why}\n")


def test_a_stored_round_whose_winners_are_unknown_is_told_by_its_outcome():
    match = blocked()
    events = [attrs.evolve(e, winners=()) if type(e) is RoundEnded else e for e in match.events()]
    told = narrate(events, match.state.rules, names=NAMES)
    assert told[-2] == "Everyone passed, and Cy won with the fewest cards"


@attrs.frozen
class Bonus(HouseRule):
    """Seat 0 gets a bonus."""

    name: ClassVar[str] = "bonus"
    points: int = 3

    def score_round(self, at, result):
        return [result.gains[0] + self.points, *result.gains[1:]]


@attrs.frozen
class WordedBonus(Bonus):
    phrases: ClassVar = {"en": {"score": "The dealer gets {points} more."}}


@pytest.mark.parametrize(
    ("rule", "last"),
    [
        (Bonus(), "House rule: Seat 0 gets a bonus."),
        (WordedBonus(), "The dealer gets 3 more."),
        (WordedBonus(points=0), "Cy held blue 11"),
    ],
)
def test_a_scoreboard_names_the_rule_if_one_changed_the_gains(rule, last):
    match = blocked(LEAFLET.plus(rule))
    assert describe(match.view_for(None), names=NAMES).splitlines()[-2] == last


def test_a_scoring_is_told_with_what_a_rule_adds():
    told = describe(Scoring(), rules=LEAFLET.plus(WordedBonus()))
    assert told.splitlines()[0].endswith("losers' hands. The dealer gets 3 more.")


def random_match(rules, scoring, luck):
    """Play rounds that end in every way: short ones reach the move limit, and some are stopped."""
    match = Match.new(
        4, rules.replace(max_moves=luck.choice([30, 200])), scoring, seed=luck.randrange(999)
    )
    while not match.winners:
        since = match.revision
        while not match.result:
            if luck.random() < 0.01:
                match = match.intervene(lambda referee: referee.end_game())
            else:
                match = send(match, luck.choice(legal_moves(match.state)))
        yield match, match.events(since)
        match = match if match.winners else match.next_round()


@pytest.mark.parametrize(
    ("style", "on"), list(itertools.product(["collect", "penalty"], ["cards", "points"]))
)
@pytest.mark.parametrize("kind", gallery.ALL, ids=lambda kind: kind.name)
def test_the_log_names_the_seats_that_scored_and_partners_stay_level(kind, style, on):
    luck = random.Random(f"{kind.name} {style} {on}")
    rules = luck.choice([presets.classic(), presets.switch(), presets.mau_mau()]).plus(kind())
    for other in luck.sample([gallery.Partners, *gallery.ALL], 2) + [
        gallery.Partners
    ] * luck.randrange(2):
        with suppress(InvalidRules):
            rules = rules if other() in rules.house_rules else rules.plus(other())
    scoring = Scoring(style=style, blocked=on, max_rounds=3, target=1000)
    for match, events in random_match(rules, scoring, luck):
        *lines, scores = narrate(events, rules, names=NAMES)
        ending = lines[-2] if "decided the scoring" in lines[-1] else lines[-1]
        won = {seat for seat, name in enumerate(NAMES) if name in ending}
        gained = {NAMES.index(name) for name in re.findall(r"(\w+): \d+ points? \(\+", scores)}
        assert won == set(match.result.winners), ending
        assert gained == {seat for seat, gain in enumerate(match.result.gains) if gain}
        assert gained <= won if style == "collect" else gained.isdisjoint(won)
        assert ending in describe(match.view_for(None), names=NAMES)
        if gallery.Partners() in rules.house_rules:
            assert match.scores[:2] == match.scores[2:]
