"""The "how to play": a rule set, explained in a few short paragraphs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .._engine.effects import EFFECTS
from .._rules.lookup import CardSet, lookup_of
from .._rules.options import Effect
from .._rules.rules import LEAFLET, Rules, may_start
from .._values.cards import Card
from .._wording.language import counted
from .._wording.words import Words, by_value
from ._house_rules import word_rule


def how_to_play(rules: Rules, words: Words) -> str:
    """Explain the rules, one paragraph to a line, leaving out what cannot come up."""
    paragraphs = map(words.sentences, _Paragraphs(rules, words).paragraphs())
    return "\n".join(filter(None, paragraphs))


class _Paragraphs:
    """Gives the paragraphs of one rule set, each as its sentences."""

    def __init__(self, rules: Rules, words: Words) -> None:
        self.rules, self.words, self.lookup = rules, words, lookup_of(rules)
        # Each rank or card that has an action, with one card as an example. A rank is left out if
        # all its cards have actions of their own.
        named = dict.fromkeys([*rules.effects, *rules.draw_penalties])
        examples = {card if card in named else card.rank: card for card in rules.deck.cards}
        self.action_cards = {key: examples[key] for key in named if key in examples}
        self.effects = by_value((k, e) for k, e in rules.effects.items() if k in self.action_cards)
        self.penalties = by_value(
            (key, count) for key, count in rules.draw_penalties.items() if key in self.action_cards
        )
        self.may_be_penalised = bool(self.penalties) or self.lookup.rules_change_table
        self.only_drawn_card = rules.drawn_card_only and rules.draw_ends_turn != "always"
        self.has_places = rules.play_on and max(rules.hand_sizes) > 2

    def paragraphs(self) -> Iterator[Iterable[str]]:
        yield from (self._deal(), self._turn(), self._drawing(), self._wilds())
        yield from map(self._effect, self.effects)
        yield from (self._penalties(), self._several(), self._last_card())
        yield self._start_and_end()
        yield from ([word_rule(rule, self.words)] for rule in self.rules.house_rules)

    def _say(self, key: str, **facts: object) -> str:
        return self.words.say(f"rules.{key}", **self.words.terms, **facts)

    def _cards(self, keys: Iterable[int | Card]) -> str:
        return self.words.any_but(list(keys), self.action_cards)

    def _deal(self) -> Iterator[str]:
        words, deck = self.words, self.rules.deck
        suits = words.listing("and", [words.suit(suit) for suit in deck.suits])
        key = "deck.leaflet" if deck == LEAFLET.deck else "deck"
        yield self._say(key, cards=words.count("card", len(deck.cards)), suits=suits)
        for size, tables in by_value(self.rules.hand_sizes.items()).items():
            players = words.listing("or", [str(table) for table in tables])
            yield self._say("deal", players=players, cards=words.count("card", size))

    def _turn(self) -> Iterator[str]:
        yield self._say("turn")
        if self.rules.countdown:
            yield self._say("goal.countdown", level=counted(self.rules.wild_ranks[0]))
        else:
            yield self._say("goal")
        if self.has_places:
            yield self._say("play_on")

    def _drawing(self) -> Iterator[str]:
        rules = self.rules
        duty = "must_play" if rules.must_play else "may_draw"
        yield self._say(duty)
        yield self._say(f"draw_ends_turn.{rules.draw_ends_turn}")
        if rules.wild_ranks and rules.draw_ends_turn == "on_match":
            yield self._say(f"drawn_wild.{duty}")
        if self.only_drawn_card:
            yield self._say("drawn_card_only")
            if self.may_be_penalised and not rules.penalty_ends_turn:
                yield self._say("drawn_card_only.penalties")
        draws_again = rules.draw_ends_turn != "always" or "play_two" in self.effects
        if rules.draw_limit is not None and draws_again:
            yield self._say(f"draw_limit.{duty}", cards=self.words.count("card", rules.draw_limit))
            if self.may_be_penalised or rules.last_card_penalty:
                yield self._say("draw_limit.penalties")

    def _wilds(self) -> Iterator[str]:
        rules = self.rules
        if not rules.wild_ranks:
            return
        key = "wild.countdown" if rules.countdown else "wild"
        yield self._say(key, card=self.words.any_of(rules.wild_ranks))
        if self.lookup.calls != rules.deck.suits:
            yield self._say("callable_suits", suits=self.words.callable_suits())
        never_on_wild = not rules.wild_on_wild
        strict = rules.wild_play == "last_resort" and never_on_wild
        yield self._say(f"wild_play.{'strict' if strict else rules.wild_play}")
        if self.lookup.holds_wilds_back and self.lookup.ever_wild & self._answers():
            yield self._say("wild_answers")
        if rules.wild_play == "must_match" and (free := self.lookup.ever_wild & self._any_suit()):
            cards = self.words.action_cards(self.lookup.cards_in(free))
            yield self._say("wild_answers.must_match", card=cards)
        if never_on_wild:
            yield self._say("not_on_wild")

    def _answers(self) -> CardSet:
        """Find the cards that can answer a penalty or a skip."""
        lookup = self.lookup
        cards = lookup.of_effect.get("skip", 0) if self.rules.answer_skips else 0
        return cards | self._any_suit() | (lookup.penalty_cards if self.rules.stack_draws else 0)

    def _any_suit(self) -> CardSet:
        """Find the cards that answer a penalty whether or not they fit."""
        lookup, rules = self.lookup, self.rules
        cards = lookup.of_effect.get("cancel", 0) if self.may_be_penalised else 0
        return cards | (
            lookup.penalty_cards if rules.stack_draws and rules.stack_on == "any" else 0
        )

    def _effect(self, effect: Effect) -> Iterator[str]:
        rules = self.rules
        if effect == "cancel" and not self.may_be_penalised:
            return
        yield self._say(f"effect.{effect}", card=self._cards(self.effects[effect]))
        if effect == "play_two":
            yield self._say(f"play_two_mode.{rules.play_two_mode}")
            if rules.draw_ends_turn != "never" or rules.drawn_card_only:
                yield self._say("play_two.drawing")
        if effect == "reverse" and rules.reverse_skips:
            yield self._say("reverse_skips")
        if effect == "skip" and rules.answer_skips:
            yield self._say("answer_skips")

    def _penalties(self) -> Iterator[str]:
        rules = self.rules
        key = "penalty.ends_turn" if rules.penalty_ends_turn else "penalty.then_play"
        for count, keys in self.penalties.items():
            yield self._say(key, card=self._cards(keys), cards=self.words.count("card", count))
        if self.penalties and rules.stack_draws:
            yield self._say(
                "stack_draws", card=self.words.say(f"penalty.stack_on.{rules.stack_on}")
            )
        if self.penalties and rules.final_penalty:
            yield self._say("final_penalty")

    def _several(self) -> Iterator[str]:
        rules = self.rules
        if not rules.several:
            return
        yield self._say("several")
        if self.only_drawn_card:
            yield self._say("several.drawn")
        if rules.wild_ranks:
            yield self._say("several.wild")
        if "swap_hands" in self.effects or self.lookup.choosing:
            yield self._say("several.choice")
        if "skip" in self.effects and not rules.answer_skips and max(rules.hand_sizes) > 2:
            yield self._say("several.skips")
        if self.penalties:
            yield self._say("several.penalties")

    def _last_card(self) -> Iterator[str]:
        rules = self.rules
        if rules.last_card_penalty:
            key = "last_card.catch" if rules.last_card_catch else "last_card"
            yield self._say(key, cards=self.words.count("card", rules.last_card_penalty))
            if any(EFFECTS[effect].gives_hand_away for effect in self.effects):
                yield self._say("last_card.hand_moves")
        if rules.no_finish_on:
            yield self._say("no_finish_on", card=self.words.any_of(rules.no_finish_on))

    def _start_and_end(self) -> Iterator[str]:
        rules = self.rules
        if rules.wild_ranks:
            yield self._say("starter.any" if rules.starter == "any" else "starter.not_wild")
        if rules.starter == "any" and not all(may_start(rules, c) for c in rules.deck.cards):
            yield self._say("starter.not_callable")
        if rules.starter == "plain" and self.action_cards:
            yield self._say("starter.plain")
        starters = [key for key, card in self.action_cards.items() if self._acts_as_starter(card)]
        if starters:
            yield self._say("starter_acts", card=self._cards(starters))
        yield self._say(f"empty_pile.{rules.empty_pile}")
        key = "ending.countdown" if rules.countdown else "ending"
        yield self._say(key, moves=self.words.count("move", rules.max_moves))
        if self.has_places:
            yield self._say("ending.play_on")

    def _acts_as_starter(self, card: Card) -> bool:
        effect = self.rules.effect_of(card)
        acts = effect is None or EFFECTS[effect].as_starter
        return self.rules.starter_acts and acts and may_start(self.rules, card)
