"""A log of events, as a person at the table would tell it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, get_args

import attrs

from .._base import arguments
from .._base.errors import quote
from .._game.value_checks import check
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values import events as kinds
from .._values.cards import Card
from .._values.events import Drew, Event, Played, Reported, TurnBegan
from .._wording.language import counted
from .._wording.phrasebook import Phrasebook, check_rules, words_for
from .._wording.words import Words
from ._house_rules import word_note
from ._lines import word_discards, word_draws, word_event, word_outcome
from ._rule_phrases import class_sources

E = TypeVar("E")

_MAX_EVENTS = 10_000_000
# What each effect of a card leads to. The log then names that card as the cause.
_RESULTS = {
    "skip": kinds.Skipped,
    "play_again": kinds.ExtraTurn,
    "play_two": TurnBegan,
    "all_draw": Drew,
}
# The events that may come between a play and its result.
_WITHIN_A_PLAY = {kinds.Announced, kinds.Forgot, kinds.WentOut, kinds.CountedDown}
_WITHIN_A_PLAY |= {kinds.Reshuffled, Drew, kinds.Skipped}
# The kinds of event that are told together, as the first of a group and a later one.
_TOGETHER = {(Drew, kinds.Reshuffled), (Played, kinds.GameEnded)}
_SCORING = (kinds.GameEnded, kinds.RoundEnded)
# These are told together only if both are about one player.
_OF_ONE_PLAYER = {(Drew, Drew), (kinds.Discarded, kinds.Discarded), (Played, Played)}
_OF_ONE_PLAYER |= {(kinds.Passed, kinds.Skipped), (Played, kinds.Announced)}
_EVENTS = set(get_args(Event))


def narrate(
    events: Iterable[Event],
    rules: Rules,
    *,
    names: Sequence[str] | None = None,
    lang: str | Phrasebook = "en",
) -> tuple[str, ...]:
    """Turn events into a log that says who did what, to whom and why.

    Cards played together make one line. So do cards drawn in a row, which are named if the events
    name them. An ordinary turn's start has no line, and nor has a house rule's note, unless a
    phrase `note.<key>` words it.

    Args:
        events: The events of a step, a game, a match or any stretch of one, public or one seat's.
        rules: The game's rules.
        names: A name for each seat of the last round in `events`. Earlier rounds follow each
            `RoundBegan` back to the right names. By default seat 0 is "Player 1".
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
        >>> from crazy8s import Drew, Rules, TurnBegan, text
        >>> text.narrate([Drew(1), Drew(1), TurnBegan(0, 1, 0)], Rules(), names=["Ada", "Ben"])
        ('Ben drew 2 cards',)
    """
    words = words_for(lang, check_rules(rules), names)
    if found := getattr(events, "events", None):
        way = ".events()" if callable(found) else ".events"
        raise TypeError(f"events must be a list: pass the {type(events).__name__}'s {way}")
    rounds: list[list[Event]] = [[]]
    for place, event in enumerate(arguments.sequence(TypeError, "events", events, _MAX_EVENTS)):
        if type(event) not in _EVENTS:
            raise TypeError(f"events[{place}] must be an event, not {quote(event)}")
        check(f"events[{place}]", event, type(event))
        if type(event) is kinds.RoundBegan:
            rounds.append([])
        if type(event) is not kinds.Noted or word_note(event.key, event.value, words):
            rounds[-1].append(event)
    told = []
    for each in reversed(rounds):
        told.append(_lines(each, rules, words))
        if each and isinstance(each[0], kinds.RoundBegan):
            words = _words_before(each[0], words)
    return tuple(line for lines in reversed(told) for line in lines)


def _words_before(began: kinds.RoundBegan, words: Words) -> Words:
    """Name the seats of the round before. `names` lacks those who have left since."""
    names = [words.say("seat.former", number=counted(seat + 1)) for seat in range(MAX_PLAYERS)]
    moved = {old: words.seat(seat) for seat, old in enumerate(began.seats) if old is not None}
    return Words(words.rules, words.locale, [moved.get(*each) for each in enumerate(names)])


def _lines(events: list[Event], rules: Rules, words: Words) -> list[str]:
    lines: list[str] = []
    play: Played | None = None  # the play whose results are being told
    for group in _groups(events, rules, words):
        lines += (told := _tell(group, words))
        if told and play and (card := _cause(group[0], play, rules)):
            lines[-1] = words.say("event.because", text=lines[-1], card=words.the_card(card))
        if type(group[0]) is Played:
            play = _only(Played, group)[-1]
        elif type(group[0]) not in _WITHIN_A_PLAY:
            play = None
    return lines


def _cause(event: Event, play: Played, rules: Rules) -> Card | None:
    """Find the card that an event follows from, if the event does not explain itself."""
    if type(event) not in _RESULTS.values():
        return None
    if isinstance(event, Drew) and event.player == play.player:
        return None
    if isinstance(event, TurnBegan) and event.plays_owed < 2:
        return None
    # A penalty is drawn with no turn in between only when its card ends the game.
    result = Drew if rules.penalty_of(play.card) else _RESULTS.get(rules.effect_of(play.card) or "")
    return play.card if type(event) is result else None


def _groups(events: Iterable[Event], rules: Rules, words: Words) -> list[list[Event]]:
    """Group the events that are told together."""
    groups: list[list[Event]] = []
    reports: list[Reported] = []  # the reports since the last event of any other kind
    jumping, before_play = lookup_of(rules).jumping, lookup_of(rules).before_play
    aiming = [rule for rule in before_play if rule not in jumping]
    for event in events:
        if reports and type(event) is TurnBegan and _about(event.player, reports, jumping, words):
            continue  # a report has told of the jump, and the card played answers any penalty
        if groups and _continues(groups[-1], event):
            groups[-1].append(event)
        elif (
            reports and type(event) is Played and _about(event.player, reports[-1:], aiming, words)
        ):
            groups.insert(-1, [event])  # a card reads better before the report of what it did
        else:
            groups.append([event])
        reports = [*reports, event] if type(event) is Reported else []
    return groups


def _about(seat: int, reports: list[Reported], rules: Iterable[NamedRule], words: Words) -> bool:
    """Tell whether one of these rules has reported on a seat, with a phrase of its class's."""
    return any(
        locale.has(f"report.{report.name}")
        for rule in rules
        for report in reports
        if (report.rule, report.player) == (rule.name, seat)
        for locale, _ in class_sources([type(rule)], words)
    )


def _continues(group: list[Any], event: Any) -> bool:
    pair = type(group[0]), type(event)
    if pair in _OF_ONE_PLAYER and group[0].player == event.player:
        return pair != (Played, Played) or _only(Played, group)[-1].more
    return pair in _TOGETHER or (type(group[-1]), type(event)) == _SCORING


def _only(kind: type[E], group: list[Event]) -> list[E]:
    return [event for event in group if type(event) is kind]


def _tell(group: list[Event], words: Words) -> list[str]:
    first = group[0]
    if type(first) is TurnBegan:
        plays, draws = first.plays_owed, first.draws_owed
        key = "skip" if first.facing_skip else "draws" if draws else "plays" if plays > 1 else ""
        if not key:
            return []
        name, cards = words.seat(first.player), words.count("card", draws or plays)
        return [words.say(f"event.faces.{key}", name=name, cards=cards)]
    if type(first) is Played:
        return _plays(group, words)
    if type(first) is Drew:
        reshuffles = [word_event(each, words) for each in group if type(each) is not Drew]
        return [*reshuffles, word_draws(_only(Drew, group), words)]
    if type(first) is kinds.Discarded:
        return [word_discards(_only(kinds.Discarded, group), words)]
    if type(first) is kinds.GameEnded:
        return [*_ending(group, words)]
    return [word_event(group[-1], words)]


def _plays(group: list[Event], words: Words) -> list[str]:
    played, told = _only(Played, group), set(map(type, group))
    # A swap has a line of its own, and nobody follows the last call of a game.
    if played[-1].choice is not None and words.swaps(played[-1].card):
        played[-1] = attrs.evolve(played[-1], choice=None)
    if kinds.GameEnded in told:
        played[-1] = attrs.evolve(played[-1], call=None)
    line = word_discards(played, words)
    line = words.say("play.announce", text=line) if kinds.Announced in told else line
    return [line, *_ending(group, words)] if kinds.GameEnded in told else [line]


def _ending(group: list[Event], words: Words) -> Iterator[str]:
    """Tell a game's end. In a match, its winners are those who were scored as the winners."""
    scorings = _only(kinds.RoundEnded, group)
    scored = scorings[0].winners if scorings else ()
    for ended in _only(kinds.GameEnded, group):
        yield word_outcome(ended.outcome, words, scored)
        if scored not in ((), ended.outcome.winners):
            yield words.say("match.on_points")
    yield from (word_event(each, words) for each in scorings)
