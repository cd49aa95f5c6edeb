"""The English names of cards and the messages of refusals. `crazy8s.text` builds on these."""

from __future__ import annotations

import re

PHRASES = {
    "a": "a {noun}",
    "an": "an {noun}",
    "the": "the {noun}",
    "list.separator": ", ",
    "list.and": "{most} and {last}",
    "list.or": "{most} or {last}",
    "count.card.one": "1 card",
    "count.card.many": "{number} cards",
    "card": "{suit} {rank}",
    "card.french": "{rank} of {suit}",
    "that_card": "that card",
    "rank.1": "ace",
    "rank.11": "jack",
    "rank.12": "queen",
    "rank.13": "king",
    "one_of": "{suit} card",
    "one_of.clubs": "club",
    "one_of.diamonds": "diamond",
    "one_of.hearts": "heart",
    "one_of.spades": "spade",
    "refusal.game_over": "The game is over",
    "refusal.stale": "The game has moved on since that move was chosen: look again",
    "refusal.not_seated": "You have no seat in this game",
    "refusal.not_your_turn": "It is not your turn",
    "refusal.card_not_held": "You do not hold {card}",
    "refusal.call_not_allowed": "{Card} is not wild: play it without a call",
    "refusal.unknown_suit": "'{call}' is not a suit of this deck",
    "refusal.draws_owed": "You must draw {owed}",
    "refusal.no_match": "{Card} does not go on {top_card}: play {a_suit} or {a_rank}",
    "refusal.no_match.called": "{Card} does not follow the call of {suit}: play {a_suit}",
    "refusal.wild_held_back": "{Card} is a last resort: play a card that matches first",
    "refusal.needs_pair": "You must discard two cards, and no card of yours would follow {card}",
    "refusal.call_required": "{Card} is wild: call the suit to follow",
    "refusal.must_play": "You have a card to play, so you must play",
    "refusal.nothing_to_draw": "There are no cards left to draw",
    "refusal.draw_limit": "You may draw only {limit} in a turn",
    "refusal.must_draw": "You may not pass while you can draw",
}


def takes_an(noun: str) -> bool:
    """Tell whether a noun starts with a vowel sound: an ace, an 8, an 11."""
    return re.match(r"[aeiou8]|1[18]\b", noun, re.IGNORECASE) is not None
