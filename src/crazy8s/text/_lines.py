"""A line of text for each move, event and outcome."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._base import arguments
from .._base.errors import InvalidPosition, InvalidRules, clip, quote
from .._engine.hooks import chooser
from .._engine.legal import out_of_turn
from .._game.state import board_of
from .._game.view import PlayerView, example_state
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule, title
from .._rules.rules import LEAFLET, Rules
from .._values import events
from .._values.cards import Card
from .._values.hints import AdviceReason
from .._values.moves import Act, Move, Play
from .._values.outcome import Ending, Outcome
from .._wording.language import counted
from .._wording.words import Words


def word_move(move: Move, words: Words, view: PlayerView | None = None) -> str:
    """Label a move, as on a button."""
    if isinstance(move, Act):
        return _act(move, words)
    if not isinstance(move, Play):
        return words.say(f"move.{_key_of(move)}")
    text = _with_call("move.play", move.call, words, card=words.the_card(move.card))
    text = _with_details(text, move, words, view)
    return words.say("play.announce", text=text) if move.announce else text


def word_event(event: events.Event, words: Words) -> str:
    """Tell what happened."""
    key = f"event.{_key_of(event)}"
    match event:
        case events.Played() | events.Discarded():
            return word_discards([event], words)
        case events.Drew():
            return word_draws([event], words)
        case events.Acted(seat, name, target):
            facts = {"name": words.seat(seat), "act": words.act(name)}
            facts["target"] = "" if target is None else words.seat(target)
            general = key if target is None else "event.acted_on"
            return words.own(key, name, **facts) or words.say(general, **facts)
        case events.Gave(giver, taker, card=seen):
            facts = {"name": words.seat(giver), "target": words.seat(taker)}
            if seen is None:
                return words.say(key, **facts)
            return words.say(f"{key}.seen", card=words.the_card(seen), **facts)
        case events.RoundBegan(number) | events.RoundEnded(number):
            return words.say(key, round=counted(number))
        case events.Intervened() | events.TookBack():
            return words.say(key)
        case events.Dealt(count) | events.Reshuffled(count) | events.Cancelled(count):
            return words.say(key, cards=words.count("card", count))
        case events.Buried(card) if card.rank in (words.rules or LEAFLET).wild_ranks:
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
            key += ".removed" if value is None else ""
            return word_note(note, value, words) or words.say(key, **_note_facts(note, value))
        case _:
            return words.say(key, name=words.seat(event.player))


def word_discards(played: Sequence[events.Played | events.Discarded], words: Words) -> str:
    """Tell the cards that one player put down in a row, with what was said with the last."""
    cards, last = words.cards([each.card for each in played]), played[-1]
    key, name = f"event.{_key_of(last)}", words.seat(last.player)
    text = _with_call(key, last.call, words, card=cards, name=name)
    return _with_details(text, last, words) if isinstance(last, events.Played) else text


def word_draws(draws: Sequence[events.Drew], words: Words) -> str:
    """Tell the cards that one player drew in a row, by name if all were seen."""
    seen = [drew.card for drew in draws if drew.card]
    name, hand = words.seat(draws[0].player), words.cards(seen)
    if len(draws) == 1:
        return words.say("event.drew.seen" if seen else "event.drew", name=name, card=hand)
    key = "event.drew.count.seen" if len(seen) == len(draws) else "event.drew.count"
    return words.say(key, name=name, cards=words.count("card", len(draws)), hand=hand)


def word_note(note: str, value: int | None, words: Words) -> str:
    """Tell a house rule's note in the phrasebook's own words for it. It is empty with none."""
    key = f"note.{note}.removed" if value is None else f"note.{note}"
    return words.say(key, **_note_facts(note, value))


def _note_facts(note: str, value: int | None) -> dict[str, str]:
    if value is None:  # its phrase may still mention these
        return {"note": clip(note), "value": "", "number": ""}
    return {"note": clip(note), "value": counted(value)}


def word_outcome(outcome: Outcome, words: Words) -> str:
    """Tell who won, and how."""
    if not outcome.winners:
        raise InvalidPosition("value.winners must name at least one seat")
    key, rules = f"ending.{outcome.ending}", words.rules or LEAFLET
    on_count = outcome.ending in (Ending.BLOCKED, Ending.MOVE_LIMIT)
    # Without the rules, only a house rule can have made several winners of one who went out.
    if lookup_of(rules).naming_winners or (outcome.winners[1:] and not on_count):
        key += ".play_on" if on_count else ".by_rule"  # neither says why these seats won
    elif rules.play_on and outcome.ending != Ending.LAST_SEATED:
        key += ".play_on"  # the winner may have gone out long before
    elif rules.countdown and on_count:
        key += ".countdown"
    return words.say(key, names=words.listing("and", [words.seat(s) for s in outcome.winners]))


def word_reason(reason: AdviceReason, words: Words) -> str:
    """Say what is good or bad about a move, as in "keeps your 8 for later"."""
    rules = words.rules
    if rules and len(rules.wild_ranks) == 1 and not rules.countdown:
        wild = words.rank(rules.wild_ranks[0])
    else:
        wild = words.say("term.wild")
    return words.say(f"advice.{reason}", wild=wild, **words.terms())


def _key_of(value: object) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", type(value).__name__).lower()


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
    elif play.choice is not None:
        label = _choice(play.card, play.choice, words, view)
        text = words.say("play.choice", text=text, choice=label)
    return words.say("play.more", text=text) if play.more else text


def _choice(card: Card, choice: int, words: Words, view: PlayerView | None) -> str:
    rule = words.rules and _rule_that_asks(card, words.rules, view)
    if rule is None:
        return words.say("choice", label=choice)
    label = rule.describe_choice(card, choice, words.locale.base)
    label = clip(arguments.instance(InvalidRules, f"{title(rule)}: describe_choice", label, str))
    return words.say_for("choice", rule.name, label=label)


def _rule_that_asks(card: Card, rules: Rules, view: PlayerView | None) -> NamedRule | None:
    """A play does not say whose choice it makes. Of several rules, only its position can tell."""
    choosing = lookup_of(rules).choosing
    if len(choosing) < 2:
        return next(iter(choosing), None)
    if view is None or view.player is None or view.outcome or card not in view.hand:
        return None
    board = board_of(example_state(view))
    on_turn = view.player == view.current_player
    return chooser(board if on_turn else out_of_turn(board, view.player), card)


def _act(act: Act, words: Words) -> str:
    name = words.act(act.name)
    if act.card is None and act.target is None:
        return name
    key, facts = "move.act", {"act": name}
    if act.card is not None:
        key, facts["card"] = f"{key}.card", words.the_card(act.card)
    if act.target is not None:
        key, facts["name"] = f"{key}.target", words.seat(act.target)
    return words.say(key, **facts)


def _hands_moved(key: str, event: events.HandsMoved, words: Words) -> str:
    if not event.givers or sorted(event.givers) != sorted(event.takers):
        raise InvalidPosition("value.givers and value.takers must list the same seats")
    givers, takers = ([words.seat(s) for s in seats] for seats in (event.givers, event.takers))
    if len(givers) == 2:
        return words.say(f"{key}.swap", names=words.listing("and", givers))
    each = [words.say(f"{key}.one", giver=g, taker=t) for g, t in zip(givers, takers, strict=True)]
    return words.say(key, moves=words.listing("and", each))
