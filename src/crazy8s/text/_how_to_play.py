"""A rule set, told as a few short paragraphs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from .._model.cards import COLOURS, Card
from .._rules.rules import Rules
from .._words.wording import Words, capital, is_french

K = TypeVar("K")
V = TypeVar("V")


def how_to_play(rules: Rules, words: Words) -> str:
    """Tell the rules, one paragraph to a line, leaving out what cannot come up."""
    suit = words.say("term.colour" if set(rules.deck.suits) <= set(COLOURS) else "term.suit")
    rank = words.say("term.rank" if is_french(rules.deck, "spades") else "term.number")
    paragraphs = [
        _deal(rules, words),
        [words.say("rules.turn", suit=suit, rank=rank), words.say("rules.goal")],
        _drawing(rules, words),
        _wilds(rules, words, suit),
        *(_effect(rules, words, *each) for each in _by_value(rules.effects.items()).items()),
        _penalties(rules, words),
        _start_and_end(rules, words),
    ]
    return "\n".join(filter(None, map(words.say("sentence.separator").join, paragraphs)))


def _deal(rules: Rules, words: Words) -> Iterator[str]:
    suits = words.listing("and", [words.suit(suit) for suit in rules.deck.suits])
    yield words.say("rules.deck", cards=words.count("card", len(rules.deck.cards)), suits=suits)
    for size, tables in _by_value(rules.hand_sizes.items()).items():
        players = words.listing("or", [str(table) for table in tables])
        yield words.say("rules.deal", players=players, cards=words.count("card", size))


def _drawing(rules: Rules, words: Words) -> Iterator[str]:
    yield words.say(f"rules.must_play.{rules.must_play}")
    yield words.say(f"rules.draw_ends_turn.{rules.draw_ends_turn}")
    if rules.wild_ranks and rules.draw_ends_turn == "on_match":
        yield words.say(f"rules.drawn_wild.{rules.must_play}")
    draws_again = rules.draw_ends_turn != "always" or "play_two" in rules.effects.values()
    if rules.draw_limit is not None and draws_again:
        yield words.say("rules.draw_limit", cards=words.count("card", rules.draw_limit))


def _wilds(rules: Rules, words: Words, suit: str) -> Iterator[str]:
    if rules.wild_ranks:
        yield words.say("rules.wild", Card=_any_of(rules, words, rules.wild_ranks), suit=suit)
        yield words.say(f"rules.wild_play.{rules.wild_play}")


def _effect(rules: Rules, words: Words, effect: str, ranks: list[int | Card]) -> Iterator[str]:
    yield words.say(f"rules.effect.{effect}", Card=_any_of(rules, words, ranks))
    if effect == "play_two":
        yield words.say(f"rules.play_two_mode.{rules.play_two_mode}")
    if effect == "reverse" and rules.reverse_skips:
        yield words.say("rules.reverse_skips")


def _penalties(rules: Rules, words: Words) -> Iterator[str]:
    # Single cards come first, so that their rank can then be told as "any other".
    for count, keys in _by_value(reversed([*rules.draw_penalties.items()])).items():
        cards = _any_of(rules, words, reversed(keys))
        yield words.say("rules.penalty", Card=cards, cards=words.count("card", count))
    if rules.draw_penalties and rules.stack_draws:
        yield words.say("rules.stack_draws")


def _start_and_end(rules: Rules, words: Words) -> Iterator[str]:
    if rules.starter_acts and (rules.effects or rules.draw_penalties):
        yield words.say("rules.starter_acts")
    yield words.say(f"rules.empty_pile.{rules.empty_pile}")
    yield words.say("rules.ending", moves=words.count("move", rules.max_moves))


def _any_of(rules: Rules, words: Words, keys: Iterable[int | Card]) -> str:
    """Start a sentence about some ranks and cards: "An 8 or the queen of spades"."""
    singled_out = {key.rank for key in rules.draw_penalties if isinstance(key, Card)}

    def name(key: int | Card) -> str:
        if isinstance(key, Card):
            return words.the_card(key)
        rank = words.rank(Card("spades", key))  # which is a queen only in a French deck
        return words.say("rules.other", rank=rank) if key in singled_out else words.a(rank)

    return capital(words.listing("or", [name(key) for key in keys]))


def _by_value(entries: Iterable[tuple[K, V]]) -> dict[V, list[K]]:
    groups = defaultdict(list)
    for key, value in entries:
        groups[value].append(key)
    return groups
