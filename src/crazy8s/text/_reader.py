"""The grammar of typed moves. Tokens are read once, left to right, with a little lookahead."""

from __future__ import annotations

from typing import Any, NamedTuple

import attrs

from .._game.play import step, why_illegal
from .._game.view import PlayerView, example_state
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.events import Discarded
from .._values.moves import MAX_ACT_NAME, Act, Announce, Catch, Draw, Move, Play
from .._wording.spelling import Token, tidy, tokenize
from .._wording.words import Words
from ._house_rules import owners_of
from ._lines import word_move
from ._rule_phrases import numbered, sources
from ._vocabulary import Word, vocabulary_for


class TypedMove(NamedTuple):
    """The moves that some text could mean, and the count of a draw or the seat of a catch."""

    text: str
    moves: list[Move]
    detail: int | None = None


class Reader:
    """Reads one line, a move at a time. Given a view, it prefers the cards in that hand."""

    def __init__(self, typed: str, rules: Rules, words: Words, view: PlayerView | None) -> None:
        self._rules, self._lookup, self._words = rules, lookup_of(rules), words
        self._vocabulary = vocabulary_for(rules, words, with_acts=bool(view and rules.house_rules))
        self._text, self._at, split = tidy(typed), 0, self._vocabulary.split
        self._use([part for each in tokenize(self._text) for part in split(each)])
        self.see(view)
        self.announces = self._remove_announce()

    @property
    def done(self) -> bool:
        """Whether the whole line has been read."""
        return self._at == len(self._tokens)

    def see(self, view: PlayerView | None) -> None:
        """Read on with this view's hand, and with the labels of what house rules offer in it."""
        lookup, self._view = self._lookup, view
        self._wilds = lookup.wilds_of(view.levels, view.player or 0) if view else lookup.ever_wild
        self._offered = [m for m in view.legal_moves if isinstance(m, Act)] if view else []
        if not (view and self._rules.house_rules):
            return
        names, known = {act.name for act in self._offered}, self._vocabulary.acts
        if not self._ahead("suit", "rank"):  # an act with any typed number may be meant
            numbers = {token.text for token in self._tokens if token.text.isdecimal()}
            names |= {name.replace("#", n)[:MAX_ACT_NAME] for name in known for n in numbers}
        for name in names - known:
            self._vocabulary.add_act(name)
        choices = [m for m in view.legal_moves if isinstance(m, Play) and m.choice is not None]
        labelled: list[Act | Play] = [*self._offered, *choices]
        cards = {move.card for move in labelled if move.card}
        languages = self._words, self._words.in_english  # a rule's label may be in English
        named = {c for c in cards for words in languages if tidy(words.card(c)) in self._text}
        for move in labelled:
            if move.card is None or move.card in named:
                self._vocabulary.add("move", [word_move(move, self._words, view)], move)
        if names or labelled:
            self._use(self._tokens)

    def read(self) -> TypedMove:
        """Read the next move. The result has no moves if the text is not one."""
        if self._at and not self._starts_penalty():
            self._take("then")
        start, detail = self._at, None
        moves = self._act_as_cards() or ([] if self._ahead("suit", "rank") else self._take("move"))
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
        return TypedMove(self._text[read[0].start : read[-1].end] if read else "", moves, detail)

    # Tokens

    def _use(self, tokens: list[Token]) -> None:
        """Look up the words that start at each token, and at the end of the line."""
        self._tokens, words_at = tokens, self._vocabulary.words_at
        self._found: list[dict[str, Word]] = [words_at(tokens[at:]) for at in range(len(tokens))]
        self._found.append({})

    def _take(self, kind: str) -> list[Any]:
        """Consume the next word if it is of this kind, and return what it could mean."""
        if not (word := self._found[self._at].get(kind)):
            return []
        self._at += word.length
        return word.best(self._tokens[self._at - word.length : self._at])

    def _ahead(self, kind: str, then: str = "") -> bool:
        """Tell whether the next word, or the next two, are of these kinds. Consume nothing."""
        word = self._found[self._at].get(kind)
        return word is not None and (not then or then in self._found[self._at + word.length])

    def _gap(self, at: int) -> int:
        """Count the spaces and punctuation before a token."""
        tokens = self._tokens
        return tokens[at].start - tokens[at - 1].end if 0 < at < len(tokens) else 0

    def _starts_penalty(self) -> bool:
        """In "r3 +2" the sign names a card, but in "r3+2" and "r3 + 2" it joins two."""
        return self._ahead("plus", "count") and self._gap(self._at) > self._gap(self._at + 1)

    def _remove_announce(self) -> bool:
        """Take out "last card", which people say anywhere in a line, unless it is all there is."""
        tokens = self._tokens
        for at, found in enumerate(self._found):
            if word := found.get("move"):
                if word.length == len(tokens):
                    break
                if word.best(tokens[at : at + word.length]) == [Announce()]:
                    self._use(tokens[:at] + tokens[at + word.length :])
                    return True
        return False

    # Cards

    def _plays(self) -> list[Play]:
        """Read a card and its call. Of the cards that it could be, keep those that are held."""
        self._take("play")
        is_card = self._ahead("suit", "rank") or self._ahead("rank", "suit")  # "a" may be an ace
        if not is_card and any(self._ahead("any", k) for k in ("rank", "suit", "wild", "plus")):
            self._take("any")
        start, suits = self._at, self._take("suit")
        after_suit, may_be_wild = self._at, self._ahead("wild")
        plays = self._by_rank(suits, ranks) if (ranks := self._take("rank")) else []
        if not ranks or (may_be_wild and not any(self._holds(play.card) for play in plays)):
            end, self._at = self._at, after_suit  # a rank may be called "wild"
            if not (by_power := self._by_power(suits)) and ranks:
                self._at = end
            plays = by_power or plays
        if suits and not plays and self._split_again(start):
            return self._plays()
        in_deck = [play for play in plays if self._lookup.copies_of(play.card)]
        return [play for play in in_deck if self._holds(play.card)] or in_deck or plays

    def _split_again(self, at: int) -> bool:
        """Read a suit that led to no card as a whole card: "gr" may be the green R."""
        parts = self._vocabulary.split(self._tokens[at], even_if_known=True)
        if len(parts) > 1:
            self._use([*self._tokens[:at], *parts, *self._tokens[at + 1 :]])
            self._at = at
        return len(parts) > 1

    def _holds(self, card: Card) -> bool:
        """Tell whether a card is in the hand or, without a view, in the deck."""
        return card in self._view.hand if self._view else bool(self._lookup.copies_of(card))

    def _by_rank(self, suits: list[str], ranks: list[int]) -> list[Play]:
        """Read the rest of "red 8", "8 of hearts", "8 red" or a bare "8"."""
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
        named = [Card(suit, rank) for suit in suits for rank in ranks] or self._of(ranks)
        if may_be_call and not any(map(self._holds, named)):
            wilds = [card for card in self._of(ranks) if self._holds(card) and self._is_wild(card)]
            if wilds:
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

    def _of(self, ranks: list[int]) -> list[Card]:
        cards = sum(self._lookup.of_rank.get(rank, 0) for rank in ranks)
        return list(dict.fromkeys(self._lookup.cards_in(cards)))

    def _is_wild(self, card: Card) -> bool:
        return bool(self._lookup.copies_of(card) & self._wilds)

    def _has_call(self) -> bool:
        return self._ahead("call", "suit") or self._ahead("suit")

    def _call(self, cards: list[Card]) -> list[Any]:
        """Read a call. After a card that is not wild, a suit may start the next card instead."""
        if not self._has_call():
            return []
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
        if self.done:
            return plays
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
        asks = bool(self._lookup.choosing)
        if asks and self._view:  # if the card needs no choice, the number is the next card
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

    def _act_as_cards(self) -> list[Move]:
        """Read an act as the cards that it discards, "r3 r4 r5", if they end the line."""
        if not (self._offered and (view := self._view)):
            return []
        start, cards = self._at, []
        if not any(isinstance(move, Act) for move in self._take("move")):  # as in "run r3 r4 r5"
            self._at = start
        while not self.done and (plays := self._plays()):
            cards.append({play.card for play in plays})
            self._take("then")
        for act in self._offered if self.done and len(cards) > 1 else ():
            discards = _typed_cards(act, view) if act.card in (None, *cards[0]) else []
            if len(discards) == len(cards) and all(map(set.__contains__, cards, discards)):
                return [act]
        self._at = start
        return []

    def _target(self) -> list[Any]:
        if self._ahead("target", "seat"):
            self._take("target")
        return self._take("seat")


def _typed_cards(act: Act, view: PlayerView) -> list[Card]:
    """List the cards that an act discards, if its English says that it may be typed as them."""
    words = Words(view.rules)
    places = sources(owners_of(act, words, view), words)
    ways = numbered("typed.act", act.name, places, cards="{cards}")
    if view.player is None or "{cards}" not in ways.split("|") or why_illegal(view, act):
        return []
    events = step(example_state(view), act, player=view.player).events
    return [e.card for e in events if isinstance(e, Discarded) and e.player == view.player]
