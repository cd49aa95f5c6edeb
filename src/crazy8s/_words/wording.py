"""Naming cards and wording refusals, from a language's phrases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .._model.cards import FRENCH_SUITS, Card, Deck
from .._model.refusals import Reason, Refusal
from .._support.errors import clip, printable
from . import english


def is_french(deck: Deck | None, suit: str) -> bool:
    """Tell whether a suit has aces and queens. With no deck to go by, its name decides."""
    return suit in FRENCH_SUITS and (deck is None or set(FRENCH_SUITS) <= set(deck.suits))


class Words:
    """The words for one deck in one language."""

    def __init__(self, deck: Deck | None, phrases: Mapping[str, str] = english.PHRASES) -> None:
        self._deck = deck
        self._phrases = phrases

    def say(self, key: str, **facts: object) -> str:
        """Fill in a phrase."""
        return self._phrases[key].format_map(facts)

    def count(self, noun: str, number: int) -> str:
        """Say "1 card" or "2 cards"."""
        return self.say(f"count.{noun}.{'one' if number == 1 else 'many'}", number=number)

    def listing(self, conjunction: str, items: Sequence[str]) -> str:
        """Say "a, b and c" or "a, b or c"."""
        most = self.say("list.separator").join(items[:-1])
        return self.say(f"list.{conjunction}", most=most, last=items[-1]) if most else items[-1]

    def suit(self, suit: str) -> str:
        """Name a suit; one that the language does not know keeps its own name."""
        return self._phrases.get(f"suit.{suit}") or clip(suit)

    def rank(self, card: Card) -> str:
        """Name a card's rank: "7", or "queen"."""
        french = is_french(self._deck, card.suit)
        return (french and self._phrases.get(f"rank.{card.rank}")) or str(card.rank)

    def card(self, card: Card) -> str:
        """Name a card: "red 7", or "queen of spades"."""
        key = "card.french" if is_french(self._deck, card.suit) else "card"
        return self.say(key, suit=self.suit(card.suit), rank=self.rank(card))

    def the_card(self, card: Card) -> str:
        """Name a card within a sentence: "red 7", or "the queen of spades"."""
        name = self.card(card)
        return self.say("the", noun=name) if is_french(self._deck, card.suit) else name

    def a(self, noun: str) -> str:
        """Put the indefinite article before a noun."""
        return self.say("an" if english.takes_an(noun) else "a", noun=noun)

    def refusal(self, refusal: Refusal) -> str:
        """Word a refusal from its reason and facts."""
        if refusal.reason == Reason.HOUSE_RULE:
            return printable(refusal.message)
        suit = refusal.suit_to_follow
        of_suit = self._phrases.get(f"one_of.{suit}") or self.say("one_of", suit=self.suit(suit))
        card = self.the_card(refusal.card) if refusal.card else self.say("that_card")
        key = f"refusal.{refusal.reason}"
        if refusal.called_suit is not None and f"{key}.called" in self._phrases:
            key += ".called"
        return self.say(
            key,
            card=card,
            Card=capital(card),
            call=clip(refusal.call or ""),
            top_card=self.the_card(refusal.top_card),
            suit=self.suit(suit),
            a_suit=self.a(of_suit),
            a_rank=self.a(self.rank(refusal.top_card)),
            owed=self.count("card", refusal.draws_owed),
            limit=self.count("card", refusal.draw_limit or 0),
        )


def capital(text: str) -> str:
    """Start a sentence."""
    return text[:1].upper() + text[1:]
