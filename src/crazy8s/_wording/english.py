"""The English names of cards and the messages of refusals. `crazy8s.text` builds on these."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .._values.cards import COLOURS, FRENCH_SUITS

PHRASES = {
    "list.separator": ", ",
    "list.and": "{most} and {last}",
    "list.or": "{most} or {last}",
    "thousands.separator": ",",
    "count.card": "{number} cards",
    "count.card.1": "1 card",
    **{f"suit.{suit}": suit for suit in COLOURS + FRENCH_SUITS},
    "french_rank.0": "joker",
    "french_rank.1": "ace",
    "french_rank.11": "jack",
    "french_rank.12": "queen",
    "french_rank.13": "king",
    "card": "{suit} {rank}",
    "card.french": "{rank} of {suit}",
    "the_card": "{card}",
    "the_card.french": "the {card}",
    "that_card": "that card",
    "no_cards": "no cards",
    "any_rank": "a(n) {rank}",
    "any_suit": "a(n) {suit} card",
    "any_suit.clubs": "a club",
    "any_suit.diamonds": "a diamond",
    "any_suit.hearts": "a heart",
    "any_suit.spades": "a spade",
    "any_allowed": "a card that the house rules allow",
    "penalty.draw": "Draw {cards}",
    "penalty.or_stack": "{text}, or add {card}",
    "penalty.or_cancel": "{text}, or cancel the penalty with {card}",
    "penalty.stack_on.match": "a penalty card that fits",
    "penalty.stack_on.rank": "a penalty card of the same rank",
    "penalty.stack_on.any": "any penalty card",
    "refusal.game_over": "The game is over",
    "refusal.stale": "The game has moved on since that move was chosen: look again",
    "refusal.not_seated": "You have no seat in this game",
    "refusal.not_your_turn": "It is not your turn",
    "refusal.not_your_turn.jump": "It is not your turn, and {card} may not go out of turn",
    "refusal.card_not_held": "You do not hold {card}",
    "refusal.call_not_allowed": "{Card} is not wild: play it without a call",
    "refusal.unknown_suit": "'{call}' is not a suit of this deck",
    "refusal.unknown_suit.not_callable": "A wild may not call {called}: call {suits}",
    "refusal.unknown_suit.no_rules": "A wild may not call '{call}'",
    "refusal.draws_owed": "You face a penalty: draw {cards}, unless you can answer it",
    "refusal.draws_owed.no_answer": "You must draw {cards}",
    "refusal.draws_owed.or_pass": "{text}; if the draw pile is empty, you may pass",
    "refusal.no_match": "{Card} does not go on {top_card}: play {fitting}",
    "refusal.no_match.called": "{Card} does not follow the call of {suit}: play {fitting}",
    "refusal.no_match.drawn": "{text} (after drawing, only the card drawn last)",
    "refusal.no_match.drawn.ordinary": "{text} (after an ordinary draw, only the card drawn last)",
    "refusal.no_match.held_back": "{text} (a wild only if nothing else matches)",
    "refusal.wild_held_back": "{Card} is a last resort: play a card that matches first",
    "refusal.needs_pair": "You must discard two cards, and no card of yours would follow {card}",
    "refusal.needs_pair.call": (
        "You must discard two cards, and no card of yours would follow a call of {called}"
    ),
    "refusal.call_required": "{Card} is wild: call the suit to follow",
    "refusal.must_play": "You have a card to play, so you must play",
    "refusal.nothing_to_draw": "There are no cards left to draw",
    "refusal.draw_limit": "You may draw only {limit} in a turn",
    "refusal.must_draw": "You may not pass while you can draw",
    "refusal.gone_out": "You have gone out, so you have no more moves to make",
    "refusal.same_rank_only": (
        "You said that more was coming: play another {rank}, and pass only if you cannot"
    ),
    "refusal.facing_skip": "You are being skipped: pass, or play a skip card that fits",
    "refusal.facing_skip.no_answer": "You are being skipped: pass",
    "refusal.facing_skip.by_rule": "You are being skipped: pass, unless you can answer it",
    "refusal.drawn_card_only": "You have drawn, so you may play only the card that you drew last",
    "refusal.wild_must_match": "{Card} is wild, but must still match: play {fitting}",
    "refusal.wild_on_wild": "A wild may not go on a wild: keep {card} for later",
    "refusal.cannot_finish": "You may not finish on {card}: keep it until you hold another card",
    "refusal.house_rule": "{message}",
    "refusal.choice_required": "{Card} asks for a choice: make one",
    "refusal.choice_required.swap": "{Card} swaps hands: choose whom to swap with",
    "refusal.choice_not_allowed": "{Card} does not offer that choice: pick one it offers, if any",
    "refusal.more_not_allowed": "No more cards may go with {card}: play it on its own",
    "refusal.announce_not_allowed": "There is no last card to announce: play {card} without it",
    "refusal.nobody_to_catch": "There is nobody to catch just now",
    "refusal.not_offered": "That is not on offer to you just now",
    "refusal.not_exposed": "You have no last card to announce just now",
}

_ARTICLE = re.compile(r"(?<=\b[aA])\(n\)(?= \{(\w+)\})")
_VOWEL_SOUND = re.compile(r"[aeiou8]|1[18]\b", re.IGNORECASE)


def agree(phrase: str, facts: Mapping[str, object]) -> str:
    """Settle each `a(n) {noun}`: a 7, but an ace, an 8 and an 11."""
    if "(n)" not in phrase:
        return phrase
    return _ARTICLE.sub(lambda at: "n" if _VOWEL_SOUND.match(str(facts[at[1]])) else "", phrase)
