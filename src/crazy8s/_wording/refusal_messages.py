"""Wording a refusal from its facts and the rules alone, so that no hidden card can show."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from .._base.errors import clip, printable
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.refusals import Reason, Refusal
from .words import Words

_FACTS: dict[str, Callable[[Refusal, Words], str]] = {
    "card": lambda r, words: words.the_card(r.card) if r.card else words.say("that_card"),
    "call": lambda r, words: clip(r.call or ""),
    "called": lambda r, words: words.suit(r.call or ""),
    "suits": lambda r, words: words.callable_suits(),
    "top_card": lambda r, words: words.the_card(r.top_card),
    "suit": lambda r, words: words.suit(r.suit_to_follow),
    "rank": lambda r, words: words.rank(r.top_card.rank, r.top_card.suit),
    "fitting": lambda r, words: _fitting(r, words),
}
UNFIT = (Reason.NO_MATCH, Reason.WILD_MUST_MATCH)


def word_refusal(refusal: Refusal, words: Words) -> str:
    """Say why a move is refused, and what to do. A house rule's message is left in English."""
    reason, rules = refusal.reason, words.rules
    if reason == Reason.HOUSE_RULE:
        return printable(refusal.message)
    if reason == Reason.DRAWS_OWED and rules and not _rules_answer(rules):
        return _penalty(refusal, rules, words)
    key = f"refusal.{reason}{_variant(refusal, words)}"
    if reason == Reason.DRAWS_OWED:
        return words.say(key, cards=words.count("card", refusal.draws_owed))
    if reason == Reason.DRAW_LIMIT:
        return words.say(key, limit=words.count("card", refusal.draw_limit or 0))
    # A UI asks about every card in hand, so only what the phrase mentions is worked out.
    used = _facts_in(words.locale.phrases[key])
    text = words.say(key, **{name: _FACTS[name](refusal, words) for name in used})
    if reason in UNFIT and rules:
        for condition in _conditions(refusal, rules):
            text = words.say(f"refusal.no_match.{condition}", text=text)
    return text


@lru_cache(maxsize=128)
def _facts_in(phrase: str) -> list[str]:
    return [name for name in _FACTS if f"{{{name}}}" in phrase.lower()]


def _fitting(refusal: Refusal, words: Words) -> str:
    if refusal.unusual_fit:
        return words.say("any_allowed")
    return words.listing("or", words.fitting(refusal.top_card, refusal.called_suit))


def _rules_answer(rules: Rules) -> bool:
    """Tell whether a house rule may offer an answer to a penalty or a skip, or insist on one."""
    lookup = lookup_of(rules)
    return bool(lookup.offering or lookup.insisting or lookup.answering)


def _conditions(refusal: Refusal, rules: Rules) -> Iterator[str]:
    """Find what could stop a card that the refusal recommends from being played."""
    lookup = lookup_of(rules)
    names_rank = not (refusal.called_suit or refusal.unusual_fit)
    may_be_wild = lookup.ever_wild & lookup.of_rank.get(refusal.top_card.rank, 0)
    if names_rank and may_be_wild and lookup.holds_wilds_back:
        yield "held_back"
    if rules.drawn_card_only:
        other_draws = "play_two" in lookup.of_effect or not rules.penalty_ends_turn
        yield "drawn.ordinary" if other_draws else "drawn"


def _variant(refusal: Refusal, words: Words) -> str:
    """Choose the ending of the phrase's key."""
    match refusal.reason:
        case Reason.NO_MATCH if refusal.called_suit:
            return ".called"
        case Reason.UNKNOWN_SUIT if words.rules and refusal.call in words.rules.deck.suits:
            return ".not_callable"
        case Reason.UNKNOWN_SUIT if words.rules is None:  # the deck may well have it
            return ".no_rules"
        case Reason.NOT_YOUR_TURN if (
            refusal.card and words.rules and lookup_of(words.rules).jumping
        ):
            return ".jump"
        case Reason.NEEDS_PAIR if refusal.call:
            return ".call"
        case Reason.FACING_SKIP if words.rules and _rules_answer(words.rules):
            return ".by_rule"
        case Reason.FACING_SKIP if words.rules and "skip" not in lookup_of(words.rules).of_effect:
            return ".no_answer"
        case Reason.CHOICE_REQUIRED if refusal.card and words.swaps(refusal.card):
            return ".swap"
    return ""


def _penalty(refusal: Refusal, rules: Rules, words: Words) -> str:
    lookup, cards = lookup_of(rules), words.count("card", refusal.draws_owed)
    stacks = rules.stack_draws and lookup.penalty_cards
    cancels = lookup.cards_in(lookup.of_effect.get("cancel", 0))
    key = "penalty.draw" if stacks or cancels else "refusal.draws_owed.no_answer"
    text = words.say(key, cards=cards)
    if stacks:
        answer = words.say(f"penalty.stack_on.{rules.stack_on}")
        text = words.say("penalty.or_stack", text=text, card=answer)
    if cancels:
        text = words.say("penalty.or_cancel", text=text, card=words.action_cards(cancels))
    if rules.empty_pile == "pass":
        text = words.say("refusal.draws_owed.or_pass", text=text)
    return text
