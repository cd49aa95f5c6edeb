"""Matches: how one is scored, and how it stands."""

from __future__ import annotations

from collections.abc import Iterator

from .._game.points import FACE_POINTS, WILD_POINTS, gains_of
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule
from .._values.cards import Card
from .._values.outcome import ON_COUNT
from .._wording.language import counted
from .._wording.words import Words, by_value
from ..scoring import MatchView, Scoring
from ._house_rules import explanation, word_rule
from ._lines import word_outcome, word_scores


def word_scoring(scoring: Scoring, words: Words) -> str:
    """Say who scores, what cards are worth, and how the match ends, a line each."""
    rounds = [words.say(f"scoring.{scoring.style}")]
    rounds += [words.say("scoring.blocked")] if scoring.blocked == "points" else []
    rounds += filter(None, (_by_rule(rule, scoring, words) for rule in _scorers(words)))
    ending = [
        words.say("scoring.target", points=words.count("point", scoring.target)),
        words.say("scoring.rounds", rounds=words.count("round", scoring.max_rounds)),
        words.say(f"scoring.{scoring.style}.wins"),
    ]
    paragraphs = rounds, list(_worths(scoring, words)), ending
    return "\n".join(map(words.sentences, paragraphs))


def _scorers(words: Words) -> tuple[NamedRule, ...]:
    return lookup_of(words.rules).scoring if words.rules else ()


def _by_rule(rule: NamedRule, scoring: Scoring, words: Words) -> str:
    """Say how a house rule changes the scoring, if it has a phrase for that."""
    return explanation(rule, f"score.{scoring.style}", words) or explanation(rule, "score", words)


def _worths(scoring: Scoring, words: Words) -> Iterator[str]:
    worths, rules = dict(scoring.points), words.rules
    deck = rules.deck.cards if rules else ()
    if rules:
        in_deck = {*deck, *(card.rank for card in deck)}
        worths = {**dict.fromkeys(rules.wild_ranks, WILD_POINTS), **worths}
        worths = {key: worth for key, worth in worths.items() if key in in_deck}
    single = [key for key in worths if isinstance(key, Card)]
    for worth, alike in by_value(worths.items()).items():
        cards = words.any_but(alike, single)
        yield words.say("scoring.worth", card=cards, points=words.count("point", worth))
    if not rules:
        key, wild = "scoring.wilds" if worths else "scoring.worth", words.say("any_wild")
        yield words.say(key, card=wild, points=words.count("point", WILD_POINTS))
    if not rules or any(card not in worths and card.rank not in worths for card in deck):
        key = "scoring.other_ranks" if worths or not rules else "scoring.ranks"
        yield words.say(key, points=words.count("point", FACE_POINTS), **words.terms)


def word_match(match: MatchView, words: Words) -> str:
    """Give the round and its result, the scores from best to worst, and who has won."""
    scores, most_wins = match.scores, match.scoring.style == "collect"
    seats = sorted(range(len(scores)), key=scores.__getitem__, reverse=most_wins)
    gains = match.result.gains if match.result else [0] * len(scores)
    lines = [*_round(match, words), word_scores(seats, scores, gains, words)]
    if match.winners:
        lines.append(words.say("match.won", names=words.seats(match.winners)))
    return "\n".join(lines)


def _round(match: MatchView, words: Words) -> Iterator[str]:
    outcome, result, number = match.view.outcome, match.result, counted(match.round)
    if outcome is None or result is None:
        yield words.say("match.round", number=number)
        return
    ending = word_outcome(outcome, words, result.winners)
    yield words.say("match.round.over", number=number, text=ending)
    nobody_out = outcome.ending in ON_COUNT and not match.view.finished
    if nobody_out and match.scoring.blocked == "points":
        yield words.say("match.on_points")
    for seat, hand in enumerate(result.hands):
        if hand:
            yield words.say("match.held", name=words.seat(seat), hand=words.cards(hand))
    usual = gains_of(result.hands, result.winners, match.view.rules, match.scoring)
    for rule in _scorers(words) if result.winners and result.gains != usual else ():
        yield _by_rule(rule, match.scoring, words) or word_rule(rule, words)
