"""Judge each position of RLCard's UNO games by our rules, and count the disagreements.

python -m tests.peers.rlcard_uno [games]

RLCard plays the games, and we set each position up afresh: it plays a drawn card for the player,
and deals a penalty with no move, so the two could not keep in lock step.
"""

import random
from collections import Counter
from typing import ClassVar

import attrs
from rlcard.games.uno.card import UnoCard
from rlcard.games.uno.game import UnoGame
from rlcard.games.uno.utils import init_deck

from crazy8s import Card, Deck, Draw, HouseRule, Rules, from_position, legal_moves
from tests.peers.comparing import expect, main

TRAITS = UnoCard.info["trait"]  # a card's rank is its place here
SKIP, REVERSE, DRAW_TWO, WILD, DRAW_FOUR = range(10, 15)


def our_card(card):
    """Read the colour that it was made with. They overwrite a wild's `color` with its call."""
    colour, trait = card.str.split("-")
    return Card(colour, TRAITS.index(trait))


@attrs.frozen
class DrawFourLast(HouseRule):
    """A draw-four goes only when no other card would, a plain wild included."""

    name: ClassVar[str] = "draw_four_last"

    def forbids(self, at, play):
        def would_go(card):
            if at.is_wild(card):
                return card.rank != DRAW_FOUR
            return card.suit == at.suit_to_follow or card.rank == at.top_card.rank

        if play.card.rank == DRAW_FOUR and any(map(would_go, at.hand)):
            return "A draw-four is a last resort"
        return None


RULES = Rules(
    deck=Deck(map(our_card, init_deck())),
    hand_sizes=dict.fromkeys([2, 3, 4], 7),
    wild_ranks=[WILD, DRAW_FOUR],
    wild_play="any_time",
    effects={SKIP: "skip", REVERSE: "reverse"},
    draw_penalties={DRAW_TWO: 2, DRAW_FOUR: 4},
    stack_draws=False,
    house_rules=[DrawFourLast()],
)


def their_action(move):
    if move == Draw():
        return "draw"
    return f"{move.call or move.card.suit}-{TRAITS[move.card.rank]}"


def our_position(game, rules):
    seat, target = game.get_player_id(), game.round.target
    hands = [Counter(map(our_card, player.hand)) for player in game.players]
    # They shuffle the top card back in with the rest, so it may be on top and in a hand at once.
    doubled = sum(hands, Counter([our_card(target)])) - Counter(rules.deck.cards)
    if doubled:
        rules = rules.replace(deck=Deck([*rules.deck.cards, *doubled]))
    return from_position(
        rules,
        hands=[hand.elements() for hand in hands],
        discard_pile=[our_card(target)],
        called_suit=str(target.color) if target.type == "wild" else None,
        current_player=seat,
        direction=game.round.direction,
        seed=0,
    )


def judge_game(seed, tally, **rule_changes):
    rules, rng = RULES.replace(**rule_changes), random.Random(seed)
    game = UnoGame(num_players=2 + seed % 3)
    game.np_random.seed(seed)
    game.init_game()
    while not game.is_over():
        theirs = sorted(set(game.get_legal_actions()))
        ours = sorted(set(map(their_action, legal_moves(our_position(game, rules)))))
        expect(ours, theirs, "playable cards and calls")
        tally["positions"] += 1
        if any(card.trait == "wild_draw_4" for card in game.players[game.get_player_id()].hand):
            tally["a draw-four " + ("allowed" if "r-wild_draw_4" in ours else "held back")] += 1
        game.step(rng.choice(theirs))


if __name__ == "__main__":
    main(judge_game, 1000)
