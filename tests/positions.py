"""A shorthand for positions: "r3 b8" is a red 3 and a blue 8, and "b8g" plays the 8 for green.

In a move, "r3:1" chooses 1, "r3+" says `more`, "r3!" announces, and "catch@2" is sent by seat 2.
"""

import random
import re
from collections import Counter
from pathlib import Path

import attrs

from crazy8s import (
    Act,
    Announce,
    Card,
    Catch,
    Deck,
    Draw,
    Pass,
    Play,
    Record,
    Resign,
    Rules,
    Turn,
    apply_move,
    deal,
    from_position,
    legal_moves,
    presets,
    step,
    why_illegal,
)
from crazy8s._game.state import Edits
from crazy8s.scoring import Match, Scoring

ROOT = Path(__file__).parent.parent
LEAFLET = Rules()
VARIATIONS = presets.peaceable_kingdom(skip=True, play_two=True, reverse=True)
PENALTIES = Rules(draw_penalties={2: 2})
SUITS = {suit[0]: suit for suit in LEAFLET.deck.suits}
WORDS = {kind.__name__.lower(): kind() for kind in (Draw, Pass, Resign, Catch, Announce)}
WORDS["knock"] = Act("knock")

FIFTEEN = "r1 r2 r3 r4 r5 r6 r7 y1 y2 y3 y4 y5 y6 y7 g1"  # a deal for three, with no wild in it
OWES_DRAWS = {"top": "r2", "turn": Turn(draws_owed=2), "rules": PENALTIES}
OWES_TWO = {"top": "r2", "turn": Turn(plays_owed=2), "rules": VARIATIONS}


def card(short):
    return Card(SUITS[short[0]], int(short[1:]))


def cards(shorts):
    return tuple(map(card, shorts.split()))


def move(short):
    if short in WORDS:
        return WORDS[short]
    played, call, choice, said = re.fullmatch(r"(\w\d+)(\w?)(?::(\d+))?([+!]*)", short).groups()
    details = {"choice": choice and int(choice), "more": "+" in said, "announce": "!" in said}
    return Play(card(played), SUITS.get(call), **details)


def moves(shorts):
    return tuple(map(move, shorts.split()))


def position(*hands, top="r7", pile="", rest="pile", rules=LEAFLET, seed=0, **more):
    """Set a game up. Unnamed cards go under the "pile", to the "discards" or the last "hand"."""
    hands, pile, top = [cards(hand) for hand in hands], cards(pile), move(top)
    left = Counter(rules.deck.cards) - Counter([top.card, *pile, *sum(hands, ())])
    unnamed = {"pile": (), "discards": (), "hand": (), rest: tuple(left.elements())}
    hands[-1] += unnamed["hand"]
    return from_position(
        rules,
        hands=hands,
        discard_pile=(*unnamed["discards"], top.card),
        draw_pile=pile + unnamed["pile"],
        called_suit=top.call,
        seed=seed,
        **more,
    )


def last_step(state, shorts):
    """Make some moves, and tell what the last of them did."""
    *earlier, last = shorts.split()
    return _send(step, after(state, " ".join(earlier)), last)


def after(state, shorts):
    for short in shorts.split():
        state = _send(apply_move, state, short)
    return state


def _send(function, state, short):
    short, _, seat = short.partition("@")
    return function(state, move(short), player=int(seat or state.current_player))


def send(game, *sent, player=None):
    """Make moves, or shorthands, in a record or a match: by default for whoever is on turn."""
    for each in sent:
        seat = game.state.current_player if player is None else player
        made = move(each) if isinstance(each, str) else each
        game = game.after(made, player=seat, revision=game.state.revision)
    return game


def reason(state, short, **sender):
    refusal = why_illegal(state, move(short), **sender)
    return refusal and refusal.reason


def random_game(players=3, rules=VARIATIONS, seed=0, length=None):
    """Play to the end, or for `length` moves, using only `random()`, which never changes."""
    choices = random.Random(seed)
    record = Record(deal(players, rules, seed=seed))
    while (state := record.state).outcome is None and state.moves_made != length:
        legal = legal_moves(state)
        chosen = legal[int(choices.random() * len(legal))]
        record = record.after(chosen, player=state.current_player, revision=record.revision)
    return record


def endless_game(max_moves=10_000):
    """Each player is forced to draw the other's last discard and play it, for ever."""
    rules = Rules(
        deck=Deck(cards("r1 r2 b5 g6")),
        hand_sizes={2: 1},
        wild_ranks=(),
        draw_ends_turn="never",
        max_moves=max_moves,
    )
    return position("r2 b5", "g6", top="r1", rules=rules)


def match_at(state, scores=None, **scoring):
    """Start a match, and edit its first round into a position."""
    match = Match.new(state.player_count, state.rules, Scoring(**scoring))
    edited = match.edit(
        **{name: getattr(state, name) for name in Edits.__annotations__.keys() - {"seed"}}
    )
    return attrs.evolve(edited, scores=scores or match.scores)
