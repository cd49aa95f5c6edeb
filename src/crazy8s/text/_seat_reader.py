"""Reading what makes sense only at a table: "7", "wild red", "catch Ben", or an act."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from .._game.view import PlayerView
from .._values.cards import Card
from .._values.moves import Act, Catch, Move, Play
from .._wording.spelling import (
    GAP,
    QUOTES,
    STOPS,
    Spelling,
    run_together,
    squeezed,
    without_end,
    without_start,
)
from .._wording.words import Words
from ._lines import word_move
from ._reader import Reader, Reading, nearest
from ._vocabulary import EXACT


class SeatReader(Reader):
    """Reads for one seat, and so prefers the cards in its hand."""

    def __init__(self, view: PlayerView, words: Words, spelling: Spelling) -> None:
        super().__init__(view.rules, words, spelling)
        self._hand = dict.fromkeys(view.hand)
        self._name_of = cache(lambda card: squeezed(spelling(words.card(card))))
        self._wilds = self._lookup.wilds_of(view.levels, view.player or 0)

    def is_wild(self, card: Card) -> bool:
        """Tell whether a card is wild for this seat."""
        return bool(self._lookup.copies_of(card) & self._wilds)

    def read(self, typed: str) -> Reading:
        """Also read a catch that names its target."""
        text = self._spelt(typed).rstrip(STOPS)
        for seat, name in self.vocabulary.seats:
            rest = without_end([f"@{name}", name], text)
            if rest and self.vocabulary.moves.get(squeezed(rest)) == Catch():
                return Reading([Catch()], about=seat)
        return super().read(typed)

    def offered(self, typed: str, view: PlayerView) -> Sequence[Move]:
        """Find the acts and the choices of house rules that some text names in a view."""
        text = self._spelt(typed).translate(QUOTES).strip(GAP + STOPS)
        acts = [move for move in view.legal_moves if isinstance(move, Act)]
        choices = [m for m in view.legal_moves if isinstance(m, Play) and m.choice is not None]
        by_rule: list[Act | Play] = [*acts, *choices]
        label = squeezed(text)
        labelled = [
            move
            for move in by_rule
            if not move.card or self._name_of(move.card) in label  # so as not to word every move
            if squeezed(self._spelt(word_move(move, self._words, view))) == label
        ]
        names = dict.fromkeys(act.name for act in acts)
        return labelled or [act for name in names for act in self._acts(name, text, acts)]

    def _acts(self, name: str, text: str, offered: list[Act]) -> Iterator[Act]:
        """Read an act's name, then its card and its target in either order, or without them."""
        ways = [self._spelt(way).translate(QUOTES) for way in (self._words.act(name), name)]
        if (rest := without_start(ways, text)) is None:
            return
        for card_text, target in self._targets(rest):
            cards = [play.card for play in self._nearest(card_text) if play.call is None]
            if card_text and not cards:
                continue
            meant = [
                act
                for act in offered
                if act.name == name and target in (None, act.target)
                if not cards or act.card in cards
            ]
            # One that is not on offer is read all the same, so that its refusal can be told.
            yield from meant or [Act(name, card=cards[0] if cards else None, target=target)]

    def _targets(self, text: str) -> Iterator[tuple[str, int | None]]:
        """Find each way to take a seat's name off either end of some text, or none."""
        yield text, None
        to = self.vocabulary.typed("target")
        for seat, name in self.vocabulary.seats:
            if (rest := without_end([f"@{name}", name], text)) is not None:
                bare = without_end(to, rest)
                yield rest if bare is None else bare, seat
            elif rest := without_start([f"@{name}", name], without_start(to, text) or text):
                yield rest, seat

    def _nearest(self, text: str) -> dict[Play, int]:
        """A card that is named in full and held outranks one that the hand has to supply."""
        named = super()._nearest(text)
        held = {play: distance for play, distance in named.items() if play.card in self._hand}
        return (
            held
            or dict(self._among(self._hand, text))
            or named
            or dict(self._among(self._rules.deck.cards, text))  # to be told that it is not held
        )

    def _among(self, pool: Collection[Card], text: str) -> Iterator[tuple[Play, int]]:
        """Read a bare rank, or "wild", as each of some cards that it could be."""
        for filler in ("play", "any"):
            text = without_start(self.vocabulary.typed(filler), text) or text
        if (rest := without_start(self.vocabulary.typed("wild"), text)) is not None:
            yield from self._calling(list(filter(self.is_wild, pool)), rest)
        for at in self._ranks_in(text, self.vocabulary.ranks):
            if at.before or run_together(at.word, at.after):
                continue
            cards = [card for card in pool if card.rank == at.rank]
            if not at.after.strip(GAP):
                yield from self._calling(cards, "")
            elif at.after[0] in GAP or without_start(self.vocabulary.typed("call"), at.after):
                # "8 green" may call green, but "8g" and "8 of green" are a card.
                yield from self._calling(list(filter(self.is_wild, cards)), at.after)

    def _calling(self, cards: list[Card], text: str) -> Iterator[tuple[Play, int]]:
        calls: list[tuple[int, str | None]] = [] if text else [(EXACT, None)]
        for suit_text in self._with_and_without("call", text):
            calls += [(s.distance, s.suit) for s in self._suits(suit_text, self.vocabulary.suits)]
        for call, distance in nearest(calls).items():
            yield from ((Play(card, call), distance) for card in cards)
