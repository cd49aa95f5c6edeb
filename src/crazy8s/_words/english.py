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
    "refusal.gone_out": "You have gone out, so you have no more moves to make",
    "refusal.same_rank_only": "You said that more was coming: play {a_rank}, or pass if you cannot",
    "refusal.facing_skip": "You are being skipped: pass, or play a skip card that fits",
    "refusal.drawn_card_only": "You have drawn, so you may play only the card that you drew last",
    "refusal.wild_must_match": "{Card} is wild, but must still match: play {a_suit} or {a_rank}",
    "refusal.wild_on_wild": "A wild may not go on a wild: play {a_suit}",
    "refusal.cannot_finish": "You may not go out on {card}: keep it until you hold another card",
    "refusal.choice_required": "{Card} asks for a choice: make one",
    "refusal.choice_not_allowed": "{Card} does not offer that choice: pick one that is offered",
    "refusal.more_not_allowed": "No more cards may go with {card}: play it on its own",
    "refusal.announce_not_allowed": "There is no last card to announce: play {card} without it",
    "refusal.nobody_to_catch": "Nobody else has a last card that they forgot to announce",
    "refusal.not_exposed": "You have no last card to announce",
}


def takes_an(noun: str) -> bool:
    """Tell whether a noun starts with a vowel sound: an ace, an 8, an 11."""
    return re.match(r"[aeiou8]|1[18]\b", noun, re.IGNORECASE) is not None
