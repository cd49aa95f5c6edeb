"""Advice, and that each reason is true of its move in the real game, whose cards it cannot see."""

import pickle
from collections import Counter
from typing import ClassVar

import attrs
import pytest
from hypothesis import given, settings

from crazy8s import (
    Act,
    Announce,
    Catch,
    CountedDown,
    Draw,
    Drew,
    Gave,
    HandsMoved,
    HouseRule,
    Pass,
    Play,
    Rules,
    Skipped,
    Turn,
    apply_move,
    legal_moves,
    new_game,
    presets,
    step,
    testing,
    view_for,
)
from crazy8s.bots import AdviceReason, heuristic_bot, play_game, random_bot, rank_moves
from tests.bots.house import GALLERY, KNOCKING
from tests.positions import PENALTIES, VARIATIONS, card, last_step, position


def plays(state):
    return [each for each in legal_moves(state) if isinstance(each, Play)]


def can_empty_hand(state, seat):
    if state.outcome or state.current_player != seat:
        return False
    if len(state.hands[seat]) == 1:
        return bool(plays(state))
    afters = (apply_move(state, each) for each in plays(state))
    fewer = (each for each in afters if len(each.hands[seat]) < len(state.hands[seat]))
    return any(can_empty_hand(each, seat) for each in fewer)


def is_true(reason, state, seat, move):
    made = step(state, move, player=seat)
    after, events, moves = made.state, made.events, view_for(state, seat).legal_moves
    hand, left, play = state.hands[seat], after.hands[seat], isinstance(move, Play)
    act = isinstance(move, Act)
    wild_ranks = state.levels[seat : seat + 1] or state.rules.wild_ranks
    lengths = Counter(card.suit for card in hand if card.rank not in wild_ranks)
    longest = [suit for suit in lengths if lengths[suit] == max(lengths.values())]
    others = set(range(state.player_count)) - {seat}
    passed_on = after.current_player != seat
    faced = after.turn if passed_on else Turn()
    kept = list(left)
    if play and state.rules.house_rules:  # which may change the hand after the play
        kept = list((Counter(hand) - Counter([move.card])).elements())
    plain = [card for card in state.rules.deck.cards if card.rank not in wild_ranks]
    unseen = Counter(plain) - Counter(hand + state.discard_pile)
    unseen = Counter(card.suit for card in unseen.elements())
    calls = {each.call for each in moves if isinstance(each, Play)}
    callable_suits = calls & {card.suit for card in plain}
    swapped = any(isinstance(event, HandsMoved) and seat in event.givers for event in events)
    crowned = any(type(rule).who_wins is not HouseRule.who_wins for rule in state.rules.house_rules)
    truths = {
        "calls_scarce_suit": lambda: (
            all(unseen[move.call] <= unseen[suit] and suit != move.call for suit in longest)
            if longest
            else all(unseen[move.call] <= unseen[suit] for suit in callable_suits)
        ),
        "takes_other_hand": lambda: swapped and len(left) >= len(hand) - 1,
        "allowed": lambda: move in moves,
        "wins": lambda: after.finished[:1] == (seat,) or seat in after.outcome.winners,
        "goes_out": lambda: seat in after.finished[0 if crowned else 1 :],
        "counts_down": lambda: CountedDown(seat, state.levels[seat] - 1) in events,
        "loses": lambda: seat not in after.outcome.winners,
        "catches": lambda: move == Catch(),
        "announces": lambda: move == Announce() or move.announce,
        "forgets": lambda: not move.announce and attrs.evolve(move, announce=True) in moves,
        "cannot_play": lambda: move in (Draw(), Pass()) and not plays(state),
        "keeps_cards": lambda: move in (Draw(), Pass()) and plays(state),
        "empties_hand": lambda: play and can_empty_hand(after, seat),
        "only_move": lambda: moves == (move,),
        "avoids_penalty": lambda: play and seat == state.current_player and state.turn.draws_owed,
        "avoids_skip": lambda: play and seat == state.current_player and state.turn.facing_skip,
        "takes_shorter_hand": lambda: swapped and len(left) < len(hand) - 1,
        "plays_another": lambda: not passed_on and plays(after),
        "makes_draw": lambda: set(map(Drew, others)) & set(events) or faced.draws_owed,
        "skips": lambda: set(map(Skipped, others)) & set(events) or faced.facing_skip,
        "makes_play_two": lambda: faced.plays_owed == 2,
        "calls_longest_suit": lambda: move.call in longest,
        "keeps_wild": lambda: (
            not move.call and any(p.call and p.card in kept for p in moves if isinstance(p, Play))
        ),
        "leaves_one_suit": lambda: len(left) > 1 and len({card.suit for card in left}) == 1,
        "sheds_suit": lambda: not move.call and move.card.suit not in {card.suit for card in kept},
        "plays_longest_suit": lambda: longest == [move.card.suit],
        "sheds_card": lambda: len(left) < len(hand) or (play and state.rules.house_rules),
        "sheds_several": lambda: act and len(left) < len(hand) - 1,
        "gives_worst_card": lambda: Gave in map(type, events) and len(left) < len(hand),
        "likely_to_pay": lambda: act,  # which one deal cannot show; see the tests of challenges
        "unlikely_to_pay": lambda: act,
    }
    return truths[reason]()


def checked_advice(state, seat):
    view = view_for(state, seat)
    advice = rank_moves(view)
    assert Counter(each.move for each in advice) == Counter(view.legal_moves)
    assert [each.worth for each in advice] == sorted((each.worth for each in advice), reverse=True)
    for each in advice:
        assert is_true(each.reason, state, seat, each.move), each
    return advice


@settings(max_examples=60)
@given(testing.games())
def test_every_move_gets_a_reason_that_is_true(game):
    for state in list(game.states())[::-3]:
        for seat in (None, *range(state.player_count)):
            checked_advice(state, seat)


def facing_a_wild_from(hand):
    state = position("b5 b6", f"b8 {hand}", rules=GALLERY["challenge"], current_player=1)
    return last_step(state, "b8b").state


CATCHING = Rules(last_card_penalty=1, last_card_catch=True)
SKIPS = Rules(effects={1: "skip"}, answer_skips=True)
STUCK = Rules(must_play=False, empty_pile="pass")
EXAMPLES = {
    "wins": position("r3", "b5"),
    "goes_out": position("r3", "b5", "b6", "", rules=Rules(play_on=True), finished=[3]),
    "counts_down": position("r3", "b5", rules=Rules(countdown=True)),
    "loses": position("r3 g4", "b5", rules=STUCK, rest="discards", turn=Turn(idle_passes=1)),
    "catches": position("r3 g4", "b5", rules=CATCHING, exposed=[1]),
    "announces": position("r3 g4", "b5", rules=CATCHING),
    "forgets": position("r3 g4", "b5", rules=CATCHING),
    "cannot_play": position("g4", "b5"),
    "keeps_cards": position("r3 g4", "b5", rules=STUCK),
    "empties_hand": position("r1 g1 g4", "b5", rules=VARIATIONS),
    "only_move": position("r3 g4", "b5"),
    "avoids_penalty": position("g2 g4", "b5", top="r2", rules=PENALTIES, turn=Turn(draws_owed=2)),
    "avoids_skip": position("g1 g4", "b5", top="r1", rules=SKIPS, turn=Turn(facing_skip=True)),
    "takes_shorter_hand": position("r3 r4 g5", "b5", rules=Rules(effects={3: "swap_hands"})),
    "plays_another": position("r1 r3 g4", "b5", rules=VARIATIONS),
    "makes_draw": position("r2 r3", "b5", rules=PENALTIES),
    "skips": position("r1 r3", "b5", "b6", rules=VARIATIONS),
    "makes_play_two": position("r2 r3", "b5", rules=VARIATIONS),
    "calls_longest_suit": position("b8 g4 g5 y1", "b5"),
    "keeps_wild": position("r3 b8 g4", "b5", rules=Rules(wild_play="any_time")),
    "leaves_one_suit": position("r3 g7 g4", "b5"),
    "sheds_suit": position("r3 g7 y4", "b5"),
    "plays_longest_suit": position("r3 r4 y4", "b5"),
    "calls_scarce_suit": position("b8 y8", "b5", rest="discards"),
    "takes_other_hand": position("r3 r4", "b5 b6 b7", rules=Rules(effects={3: "swap_hands"})),
    "allowed": position("r3 g4", "b5", rules=KNOCKING),
    "sheds_several": position("r3 r4 r5 g9", "b5", rules=GALLERY["runs"]),
    "gives_worst_card": last_step(
        position("r7 r3 g9 r4", "b5", top="r1", rules=GALLERY["gift"]), "r7"
    ).state,
    "likely_to_pay": facing_a_wild_from("g1 g2 g3 g4 g5 g6"),
    "unlikely_to_pay": facing_a_wild_from("g1"),
    "sheds_card": position("r3 r4 y4 y5", "b5"),
}


@pytest.mark.parametrize("reason", AdviceReason)
def test_each_reason_is_given_where_it_fits(reason):
    assert reason in [each.reason for each in checked_advice(EXAMPLES[reason], 0)]


def test_an_act_that_wins_comes_first_and_says_so():
    best = checked_advice(position("r3 r4 r5", "b5", rules=GALLERY["runs"]), 0)[0]
    assert (best.move, best.reason) == (Act("run of 3", card=card("r3")), "wins")


def test_only_one_card_is_called_the_worst():
    advice = checked_advice(EXAMPLES["gives_worst_card"], 0)
    assert [each.move.card for each in advice if each.reason == "gives_worst_card"] == [card("g9")]


@attrs.frozen
class Gambles(HouseRule):
    """A 3 draws a card, and if the hand then has a yellow, the next player draws too."""

    name: ClassVar[str] = "gambles"

    def after_play(self, table, play):
        if play.card.rank == 3:
            table.draw(table.player, 1)
            table.add_penalty(sum(card.suit == "yellow" for card in table.hand))


@pytest.mark.parametrize("drawn", ["y9", "g9"])
@pytest.mark.parametrize("top", ["r7", "r2", "r12"])
def test_no_reason_rests_on_a_card_that_is_yet_to_be_drawn(top, drawn):
    rules = Rules(house_rules=[Gambles()])
    advice = checked_advice(position("r3 r4 g4", "b5", top=top, pile=drawn, rules=rules), 0)
    assert advice[-1].reason == AdviceReason.ALLOWED


@pytest.mark.parametrize("name", GALLERY)
def test_reasons_are_true_under_the_gallery(name):
    rules = GALLERY[name].replace(max_moves=60)
    for state in play_game(rules, [random_bot] * 4, seed=1).states():
        for seat in range(4):
            checked_advice(state, seat)


@pytest.mark.parametrize("rules", [VARIATIONS, presets.classic(action_cards=True)])
def test_the_best_call_of_a_suit_that_is_not_held_says_why(rules):
    surprises = Counter()
    for seed in range(16):
        for state in list(play_game(rules, [heuristic_bot] * 2, seed=seed).states())[:-1]:
            view = view_for(state, state.current_player)
            if any(each.call for each in plays(state)):
                best, held = rank_moves(view)[0], {c.suit for c in view.hand if c.rank != 8}
                if getattr(best.move, "call", None) not in {None, *held}:
                    surprises[best.reason] += 1
    assert surprises["calls_scarce_suit"] > 0
    assert set(surprises) <= {"calls_scarce_suit", "wins", "empties_hand"}


def test_equal_views_get_equal_advice():
    view = view_for(new_game(2, VARIATIONS, seed=19), 0)
    advice = rank_moves(view)
    assert len(advice) > 1
    assert (
        advice == rank_moves(pickle.loads(pickle.dumps(view))) == pickle.loads(pickle.dumps(advice))
    )


def test_advice_is_for_a_view():
    with pytest.raises(TypeError, match="is not a view"):
        rank_moves(new_game(2))
