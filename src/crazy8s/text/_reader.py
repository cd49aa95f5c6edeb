"""The grammar of typed moves. Tokens are read once, left to right, with a little lookahead."""

from __future__ import annotations

from typing import Any, NamedTuple

import attrs

from .._game.view import PlayerView
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import Act, Announce, Catch, Draw, Move, Play
from .._wording.spelling import tidy, tokenize
from .._wording.words import Words
from ._lines import word_move
from ._vocabulary import Vocabulary


class Reading(NamedTuple):
    """The moves that some text could mean, and the count of a draw or the seat of a catch."""

    text: str
    moves: list[Move]
    detail: int | None = None


class Reader:
    """Reads one line, a move at a time. Given a view, it prefers the cards in that hand."""

    def __init__(self, typed: str, rules: Rules, words: Words, view: PlayerView | None) -> None:
        self._rules, self._words, self._text = rules, words, tidy(typed)
        self._vocabulary = Vocabulary(rules, words)
        self._tokens = [part for each in tokenize(typed) for part in self._vocabulary.split(each)]
        self._at = 0
        self.see(view)
        self.announces = self._remove_announce()

    @property
    def done(self) -> bool:
        """Whether the whole line has been read."""
        return self._at == len(self._tokens)

    def see(self, view: PlayerView | None) -> None:
        """Read on with this view's hand, and with the labels of what house rules offer in it."""
        lookup, add, words = lookup_of(self._rules), self._vocabulary.add, self._words
        self._view, self._hand = view, set(view.hand if view else self._rules.deck.cards)
        self._wilds = lookup.wilds_of(view.levels, view.player or 0) if view else lookup.ever_wild
        self._offered = [m for m in view.legal_moves if isinstance(m, Act)] if view else []
        if not (view and self._rules.house_rules):
            return
        own = [key.removeprefix("act.") for key in words.locale.phrases if key.startswith("act.")]
        usual = ["challenge", "give", "run of 3"] if lookup.offering else []
        for name in {*(act.name for act in self._offered), *own, *usual}:
            self._vocabulary.add_act(name)
        choices = [m for m in view.legal_moves if isinstance(m, Play) and m.choice is not None]
        named = {card for card in view.hand if tidy(words.card(card)) in self._text}
        labelled: list[Act | Play] = [*self._offered, *choices]
        for move in labelled:
            if move.card is None or move.card in named:
                add("move", [word_move(move, words, view)], move)

    def read(self) -> Reading:
        """Read the next move. The reading has no moves if the text is not one."""
        if self._at and not self._starts_penalty():
            self._take("then")
        start, detail = self._at, None
        moves = self._run() or ([] if self._ahead("suit", "rank") else self._take("move"))
        if not moves:
            moves = [*self._with_details(self._plays())]
        elif Draw() in moves:
            detail = next(iter(self._take("count")), None)
            self._take("cards")
        elif Catch() in moves:
            detail = next(iter(self._take("seat")), None)
        elif not self.done and isinstance(moves[0], Act):
            moves = [*self._acts([move for move in moves if isinstance(move, Act)])]
        read = self._tokens[start : self._at]
        return Reading(self._text[read[0].start : read[-1].end] if read else "", moves, detail)

    # Tokens

    def _take(self, kind: str) -> list[Any]:
        """Consume the next word if it is of this kind, and return what it could mean."""
        length, meanings = self._vocabulary.match(kind, self._tokens[self._at :])
        self._at += length
        return meanings

    def _ahead(self, *kinds: str) -> bool:
        """Tell whether the next words are of these kinds, without consuming them."""
        start = self._at
        found = all(self._take(kind) for kind in kinds)
        self._at = start
        return found

    def _gap(self, at: int) -> int:
        """Count the spaces and punctuation before a token."""
        tokens = self._tokens
        return tokens[at].start - tokens[at - 1].end if 0 < at < len(tokens) else 0

    def _starts_penalty(self) -> bool:
        """In "r3 +2" the sign names a card, but in "r3+2" and "r3 + 2" it joins two."""
        return self._ahead("plus", "count") and self._gap(self._at) > self._gap(self._at + 1)

    def _remove_announce(self) -> bool:
        """Take out "last card", which people say anywhere in a line, unless it is all there is."""
        for at in range(len(self._tokens)):
            length, moves = self._vocabulary.match("move", self._tokens[at:])
            if length == len(self._tokens):
                break
            if moves == [Announce()]:
                del self._tokens[at : at + length]
                return True
        return False

    # Cards

    def _plays(self) -> list[Play]:
        """Read a card and its call. Of the cards that it could be, keep those that are held."""
        self._take("play")
        is_card = self._ahead("suit", "rank") or self._ahead("rank", "suit")  # "a" may be an ace
        if not is_card and any(self._ahead("any", k) for k in ("rank", "suit", "wild", "plus")):
            self._take("any")
        suits = self._take("suit")
        if ranks := self._take("rank"):
            plays = self._by_rank(suits, ranks)
        else:
            plays = self._by_power(suits)
        in_deck = [play for play in plays if lookup_of(self._rules).copies_of(play.card)]
        return [play for play in plays if play.card in self._hand] or in_deck or plays

    def _by_rank(self, suits: list[str], ranks: list[int]) -> list[Play]:
        """Read the rest of "red 8", "8 of hearts", "8 red" or a bare "8"."""
        cards = [card for card in dict.fromkeys(self._rules.deck.cards) if card.rank in ranks]
        may_be_call = False
        if not suits and self._ahead("of", "suit"):
            self._take("of")
            suits = self._take("suit")
        elif not suits:
            gap, start = self._gap(self._at), self._at
            suits = self._take("suit")
            if suits and self._ahead("rank") and gap > self._gap(self._at):  # as in "7 r3"
                suits, self._at = [], start
            may_be_call = gap > 0 and (self._ahead("suit", "rank") or not self._has_call())
        named = [Card(suit, rank) for suit in suits for rank in ranks] or cards
        wilds = [card for card in cards if card in self._hand and self._is_wild(card)]
        if may_be_call and wilds and self._hand.isdisjoint(named):
            return [Play(card, suit) for card in wilds for suit in suits]
        calls = self._call(named) or [None]
        return [Play(card, call) for card in named for call in calls]

    def _by_power(self, suits: list[str]) -> list[Play]:
        """Read the rest of "wild red" or "red +2". With a wild, a lone suit is the call."""
        wild = self._take("wild")
        penalties = self._ahead("plus", "count") and self._take("plus") and self._take("count")
        cards = [
            card
            for card in dict.fromkeys(self._rules.deck.cards if wild or penalties else ())
            if not wild or self._is_wild(card)
            if not penalties or self._rules.penalty_of(card) in penalties
        ]
        suits = suits or self._call(cards)
        if calls := self._call(cards):
            return [Play(card, call) for card in cards if card.suit in suits for call in calls]
        if not suits:
            return [Play(card) for card in cards]
        plays = [Play(card, suit) for card in cards if self._is_wild(card) for suit in suits]
        return plays + [Play(c) for c in cards if c.suit in suits and not self._is_wild(c)]

    def _is_wild(self, card: Card) -> bool:
        return bool(lookup_of(self._rules).copies_of(card) & self._wilds)

    def _has_call(self) -> bool:
        return self._ahead("call", "suit") or self._ahead("suit")

    def _call(self, cards: list[Card]) -> list[Any]:
        """Read a call. After a card that is not wild, a suit may start the next card instead."""
        start = self._at
        if self._ahead("call", "suit"):
            self._take("call")
        starts_card = any(self._ahead("suit", kind) for kind in ("rank", "wild", "plus"))
        if (starts_card or self._ahead("seat")) and not any(map(self._is_wild, cards)):
            self._at = start
            return []
        return self._take("suit")

    # What follows a card

    def _with_details(self, plays: list[Play]) -> list[Play]:
        more = self._take("more")
        choices = self._choices({play.card for play in plays})
        more = more or self._take("more")
        return [
            attrs.evolve(p, choice=choice, more=bool(more)) for p in plays for choice in choices
        ]

    def _choices(self, cards: set[Card]) -> list[int | None]:
        """Read a choice. A bare number is a player's, counted from 1, or a house rule's value."""
        if self._ahead("choice", "number"):
            self._take("choice")
            return self._take("number")
        if any(map(self._words.swaps, cards)):
            self._take("swap")
            seats = self._take("seat") or [number - 1 for number in self._take("number")]
            self._take("swap")
            return [] if -1 in seats else seats or [None]
        asks = bool(lookup_of(self._rules).choosing)
        if asks and self._view:  # otherwise the number is the next card
            plays = [move for move in self._view.legal_moves if isinstance(move, Play)]
            asks = not any(play.card in cards and play.choice is None for play in plays)
        return (self._take("number") if asks else []) or [None]

    def _acts(self, acts: list[Act]) -> list[Act]:
        """Read an act's card and target, in either order."""
        seats = self._target()
        start = self._at
        cards: list[Card | None] = [play.card for play in self._plays() if play.call is None]
        if self._at > start and not cards:
            return []
        seats = seats or self._target()
        return [
            Act(act.name, card=card, target=seat)
            for act in acts
            for card in cards or [act.card]
            for seat in seats or [act.target]
        ]

    def _run(self) -> list[Move]:
        """Read the gallery's run as its cards, "r3 r4 r5", if they are the rest of the line."""
        start, cards = self._at, []
        if not any(isinstance(move, Act) for move in self._take("move")):  # as in "run r3 r4 r5"
            self._at = start
        while self._offered and not self.done and (plays := self._plays()):
            cards.append({play.card for play in plays})
            self._take("then")
        for act in self._offered:
            if self.done and act.card and act.name == f"run of {len(cards)}":
                suit, lowest = act.card.suit, act.card.rank
                if all(Card(suit, rank) in each for rank, each in enumerate(cards, lowest)):
                    return [act]
        self._at = start
        return []

    def _target(self) -> list[Any]:
        if self._ahead("target", "seat"):
            self._take("target")
        return self._take("seat")
