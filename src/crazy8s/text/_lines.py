"""A line of text for each move, event and outcome."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import get_args

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._game.view import PlayerView
from .._rules.lookup import lookup_of
from .._values import events
from .._values.hints import AdviceReason
from .._values.moves import Act, Move, Play
from .._values.outcome import ON_COUNT, Ending, Outcome
from .._wording.language import counted
from .._wording.words import Words
from ._house_rules import word_act, word_acted, word_choice, word_note, word_report
from ._rule_phrases import rule_phrase

_KEYS = {
    kind: re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
    for kind in get_args(Move | events.Event)
}


def word_move(move: Move, words: Words, view: PlayerView | None = None) -> str:
    """Label a move, as on a button."""
    if isinstance(move, Act):
        return word_act(move, words, view)
    if not isinstance(move, Play):
        return words.say(f"move.{_KEYS[type(move)]}")
    text = _with_call("move.play", move.call, words, card=words.the_card(move.card))
    text = _with_details(text, move, words, view)
    return words.say("play.announce", text=text) if move.announce else text


def word_event(event: events.Event, words: Words) -> str:
    """Say what happened."""
    key = f"event.{_KEYS[type(event)]}"
    match event:
        case events.Played() | events.Discarded():
            return word_discards([event], words)
        case events.Drew():
            return word_draws([event], words)
        case events.Acted():
            return word_acted(event, words)
        case events.Reported():
            return word_report(event, words)
        case events.Gave(giver, taker, card=seen):
            facts = {"name": words.seat(giver), "target": words.seat(taker)}
            if seen is None:
                return words.say(key, **facts)
            return words.say(f"{key}.seen", card=words.the_card(seen), **facts)
        case events.RoundBegan(number, seats):
            new = [seat for seat, old in enumerate(seats) if old is None]
            key += ".joined" if new else ""
            return words.say(key, number=counted(number), names=words.seats(new))
        case events.RoundEnded(number, gains, scores):
            if len(gains) != len(scores):
                raise InvalidPosition("value.gains and value.scores must have the same length")
            board = word_scores(range(len(scores)), scores, gains, words)
            return words.say(key, number=counted(number), scores=board)
        case events.Dealt(hand_counts=counts) if counts:
            hands = [
                words.say(f"{key}.hand", name=words.seat(seat), cards=words.count("card", count))
                for seat, count in enumerate(counts)
            ]
            return words.say(f"{key}.hands", hands=words.listing("and", hands))
        case events.Intervened() | events.TookBack() | events.Edited():
            return words.say(key)
        case events.Dealt(count) | events.Reshuffled(count) | events.Cancelled(count):
            return words.say(key, cards=words.count("card", count))
        case events.Buried(card) if words.rules and card.rank in words.rules.wild_ranks:
            return words.say(f"{key}.wild", card=words.the_card(card))
        case events.Buried(card) | events.TurnedUp(card):
            return words.say(key, card=words.the_card(card))
        case events.Reversed(direction):
            if direction not in (1, -1):
                raise InvalidPosition(f"value.direction must be 1 or -1, not {quote(direction)}")
            return words.say(f"{key}.{'clockwise' if direction == 1 else 'anticlockwise'}")
        case events.TurnBegan(seat, plays, draws, facing_skip=skip):
            key += ".skip" if skip else ".draws" if draws else ".plays" if plays > 1 else ""
            return words.say(key, name=words.seat(seat), cards=words.count("card", draws or plays))
        case events.GameEnded(outcome):
            return word_outcome(outcome, words)
        case events.Caught(seat, target):
            return words.say(key, name=words.seat(seat), target=words.seat(target))
        case events.HandsMoved():
            text = _hands_moved(key, event, words)
            if event.hand is None:
                return text
            return words.say(f"{key}.seen", text=text, hand=words.cards(event.hand))
        case events.CountedDown(seat, level):
            key += "" if level else ".last"
            return words.say(key, name=words.seat(seat), level=counted(level))
        case events.WentOut(seat, place):
            return words.say(key, name=words.seat(seat), place=words.place(place))
        case events.Noted(note, value):
            return word_note(note, value, words, general=True)
        case _:
            return words.say(key, name=words.seat(event.player))


def word_discards(played: Sequence[events.Played | events.Discarded], words: Words) -> str:
    """Name the cards that one player put down in a row, with what was said with the last."""
    cards, last = words.cards([each.card for each in played]), played[-1]
    key, name = f"event.{_KEYS[type(last)]}", words.seat(last.player)
    text = _with_call(key, last.call, words, card=cards, name=name)
    return _with_details(text, last, words) if isinstance(last, events.Played) else text


def word_draws(draws: Sequence[events.Drew], words: Words) -> str:
    """Name the cards that one player drew in a row, or count them unless all were seen."""
    seen = [drew.card for drew in draws if drew.card]
    name, hand = words.seat(draws[0].player), words.cards(seen) if seen else ""
    if len(draws) == 1:
        return words.say("event.drew.seen" if seen else "event.drew", name=name, card=hand)
    key = "event.drew.count.seen" if len(seen) == len(draws) else "event.drew.count"
    return words.say(key, name=name, cards=words.count("card", len(draws)), hand=hand)


def word_outcome(outcome: Outcome, words: Words, scored: tuple[int, ...] = ()) -> str:
    """Say who won, and how. In a match, those who were `scored` as the winners are the winners."""
    if not outcome.winners:
        raise InvalidPosition("value.winners must name at least one seat")
    key, rules = f"ending.{outcome.ending}", words.rules
    on_count = outcome.ending in ON_COUNT
    winners = scored or outcome.winners
    names = words.seats(winners)
    if rules is None:  # only the rules can say why these seats won
        key = f"{key}.play_on" if on_count else "ending.won"
    elif lookup_of(rules).naming_winners:
        key += ".play_on" if on_count else ".by_rule"  # neither phrase says why they won
        team = partial(_team, winners)
        for rule in lookup_of(rules).naming_winners:
            names = rule_phrase(rule.name, "winners", words, names=team) or names
    elif winners != outcome.winners and on_count:
        key += ".play_on"  # they won on points, and not with the fewest cards
    elif rules.play_on and outcome.ending != Ending.LAST_SEATED:
        key += ".play_on"  # the winner may have gone out long before
    elif rules.countdown and on_count:
        key += ".countdown"
    return words.say(key, names=names)


def _team(seats: Sequence[int], words: Words) -> str:
    return counted(len(seats), words.seats(seats))


def word_scores(
    seats: Iterable[int], scores: Sequence[int], gains: Sequence[int], words: Words
) -> str:
    """List some seats' scores, each with what it has just gained."""
    each = []
    for seat in seats:
        points, gain = words.count("point", scores[seat]), words.number(gains[seat])
        text = words.say("match.score", name=words.seat(seat), points=points)
        each.append(words.say("match.score.gain", text=text, number=gain) if gains[seat] else text)
    return words.say("table.separator").join(each)


def word_reason(reason: AdviceReason, words: Words) -> str:
    """Say what is good or bad about a move, as in "keeps your 8 for later"."""
    rules = words.rules
    if rules and len(rules.wild_ranks) == 1 and not rules.countdown:
        wild = words.rank(rules.wild_ranks[0])
    else:
        wild = words.say("term.wild")
    return words.say(f"advice.{reason}", wild=wild, **words.terms)


def _with_call(key: str, call: str | None, words: Words, **facts: str) -> str:
    if call is None:
        return words.say(key, **facts)
    return words.say(f"{key}.call", suit=words.suit(call), **facts)


def _with_details(
    text: str, play: Play | events.Played, words: Words, view: PlayerView | None = None
) -> str:
    if play.choice is not None and words.swaps(play.card):
        seat = arguments.integer(InvalidPosition, "value.choice", play.choice)
        text = words.say("play.swap", text=text, name=words.seat(seat))
    elif play.choice is not None and words.rules:  # without them, it could be a seat
        label = word_choice(play.card, play.choice, words, view)
        text = words.say("play.choice", text=text, choice=label)
    return words.say("play.more", text=text) if play.more else text


def _hands_moved(key: str, event: events.HandsMoved, words: Words) -> str:
    if not event.givers or sorted(event.givers) != sorted(event.takers):
        raise InvalidPosition("value.givers and value.takers must list the same seats")
    if len(event.givers) == 2:
        return words.say(f"{key}.swap", names=words.seats(event.givers))
    pairs = zip(map(words.seat, event.givers), map(words.seat, event.takers), strict=True)
    each = [words.say(f"{key}.one", giver=giver, taker=taker) for giver, taker in pairs]
    return words.say(key, moves=words.listing("and", each))
