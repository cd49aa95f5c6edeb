"""The moves that the bots choose."""

import pickle
import random
from collections import Counter
from random import Random
from typing import ClassVar

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Act,
    Announce,
    Card,
    Catch,
    Deck,
    Draw,
    Ending,
    HouseRule,
    InvalidPosition,
    InvalidRules,
    Play,
    Rules,
    Turn,
    apply_move,
    edit_position,
    from_position,
    gallery,
    legal_moves,
    new_game,
    presets,
    testing,
    view_for,
)
from crazy8s.bots import (
    HeuristicBot,
    SearchBot,
    heuristic_bot,
    play_game,
    random_bot,
    rank_moves,
    simulate,
)
from tests.bots.house import DEMANDS, GALLERY, JOKERS, moments
from tests.positions import OWES_DRAWS, PENALTIES, VARIATIONS, after, card, move, position

EASY = HeuristicBot(mistakes=0.75)
BOTS = [random_bot, EASY, heuristic_bot, SearchBot(rollouts=4)]
careful = pytest.mark.parametrize("bot", [heuristic_bot, SearchBot(rollouts=60)])


def choice(bot, state, seat=0, seed=0):
    return bot(view_for(state, seat), Random(seed))


@settings(max_examples=40)
@given(testing.games(), st.integers(0, 99))
def test_every_bot_moves_legally_under_every_rule_set_and_repeats_itself(game, seed):
    for state, history in list(moments(game))[:-1:9]:
        for view in (view_for(state, seat) for seat in range(state.player_count)):
            for bot in BOTS if view.legal_moves else ():
                told = {"history": history} if isinstance(bot, SearchBot) else {}
                chosen = bot(view, Random(seed), **told)
                assert chosen == bot(view, Random(seed), **told)
                assert chosen in view.legal_moves if chosen else view.player != view.current_player


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_names_what_is_wrong_with_its_arguments(bot):
    state = position("r3", "b5")  # with only one move, for which no luck is needed
    with pytest.raises(InvalidPosition, match="not its player's turn"):
        bot(view_for(state, 1), Random())
    with pytest.raises(TypeError, match="is not a view"):
        bot(state, Random())
    for rng in (None, 7, Random):
        with pytest.raises(TypeError, match="rng must be"):
            bot(view_for(state, 0), rng)


@pytest.mark.parametrize("bot", BOTS)
def test_the_random_module_will_do_for_luck(bot):
    state = new_game(2, seed=19)
    assert bot(view_for(state, 0), random) in legal_moves(state)


@pytest.mark.parametrize("value", [-0.1, 1.5, float("nan"), 10**400, True, "0.5", None])
def test_mistakes_are_a_share(value):
    with pytest.raises(InvalidRules, match="mistakes"):
        HeuristicBot(mistakes=value)


def test_rollouts_are_a_positive_number():
    with pytest.raises(InvalidRules, match="rollouts"):
        SearchBot(rollouts=0)


def test_bots_are_values():
    assert {pickle.loads(pickle.dumps(bot)) for bot in BOTS} == set(BOTS)


def test_no_mistakes_is_the_heuristic():
    reports = [simulate(VARIATIONS, [b, EASY], 10, seed=1) for b in (HeuristicBot(), heuristic_bot)]
    assert reports[0] == reports[1]


def can_force_a_win(state, seat):
    if state.outcome:
        return seat in state.outcome.winners
    plays = [each for each in legal_moves(state) if isinstance(each, Play)]
    on_turn = state.current_player == seat
    return on_turn and any(can_force_a_win(apply_move(state, each), seat) for each in plays)


@careful
def test_a_win_that_can_be_forced_is_never_missed(bot):
    rng, chances = Random(0), 0
    rules = VARIATIONS.replace(reverse_skips=True)
    for _ in range(1500):
        hand = rng.sample(
            [*(s + n for s in "rygb" for n in ("1", "12")), "r8", "y3", "g2"], rng.randint(3, 8)
        )
        turn = Turn(plays_owed=rng.choice([1, 2]))
        state = position(" ".join(hand), "b5", rules=rules, turn=turn)
        if len(legal_moves(state)) > 1 and can_force_a_win(state, 0):
            chances += 1
            assert can_force_a_win(apply_move(state, bot(view_for(state, 0), rng)), 0)
    assert chances > 100


@careful
def test_it_keeps_its_wild_and_calls_its_own_suit(bot):
    state = position("r3 b8 g4", "b5 b6", rules=Rules(wild_play="any_time"))
    assert choice(bot, state) == move("r3")
    assert choice(bot, position("b8 g4 g5", "b5 b6")) == move("b8g")


@careful
@pytest.mark.parametrize("catch", [False, True])
def test_it_says_last_card(bot, catch):
    state = position("r3 g4", "b5 b6", rules=Rules(last_card_penalty=1, last_card_catch=catch))
    assert choice(bot, state) == Play(card("r3"), announce=True)


@careful
def test_it_catches_in_turn_and_out_of_turn_and_announces_late(bot):
    rules = Rules(last_card_penalty=1, last_card_catch=True)
    state = position("r3 g4", "b5 b6", "y1", rules=rules, exposed=[2])
    assert [choice(bot, state, seat) for seat in range(3)] == [Catch(), Catch(), Announce()]


@careful
def test_it_does_not_keep_for_last_a_card_that_cannot_finish(bot):
    state = position("r3 b8", "b5 b6 b7", rules=Rules(wild_play="any_time", no_finish_on=[8]))
    assert choice(bot, state) == move("b8r")


@careful
def test_it_sheds_a_set(bot):
    state = position("r3 g3 b3 y5 y9", "b5 b6 b7", rules=Rules(several=True))
    assert choice(bot, state) == Play(card("r3"), more=True)


@careful
def test_it_swaps_with_the_shortest_hand_unless_its_own_is_shorter(bot):
    rules = Rules(effects={5: "swap_hands"})
    state = position("r5 r3 g4 b6 y9 y10", "b1 b2 b3 b4", "y1", "g1 g2 g3", rules=rules)
    assert choice(bot, state) == Play(card("r5"), choice=2)
    state = position("r5 r3", "b1 b2 b3 b4 y1 y2 g1", rules=rules)
    assert choice(bot, state) == move("r3")


@careful
def test_it_answers_a_penalty_and_a_skip(bot):
    rules = Rules(effects={1: "skip"}, draw_penalties={2: 2}, answer_skips=True)
    for top, turn, answer in ("r2", Turn(draws_owed=4), "g2"), ("r1", Turn(facing_skip=True), "g1"):
        state = position("g1 g2 b4 b5", "y5 y6 y7", top=top, rules=rules, turn=turn)
        assert choice(bot, state) == move(answer)


@pytest.mark.parametrize("bot", [HeuristicBot(mistakes=1), heuristic_bot, SearchBot()])
@pytest.mark.parametrize("option", ["play_on", "countdown"])
def test_it_empties_its_hand_though_the_game_goes_on(bot, option):
    rules = Rules(must_play=False, **{option: True})
    assert isinstance(choice(bot, position("b8", "b5 b6", "g5 g6", rules=rules)), Play)


@attrs.frozen
class Backfires(HouseRule):
    name: ClassVar[str] = "backfires"

    def after_play(self, table, play):
        if play.card.rank in (3, 4):
            table.draw(table.player if play.card.rank == 3 else table.seat_after(table.player), 5)


@careful
def test_it_sees_what_a_house_rule_would_do(bot):
    rules = Rules(house_rules=[Backfires()])
    assert choice(bot, position("r3 r4 r5 g9", "b5 b6", rules=rules)) == move("r4")
    state = position("r11 g4 y4 b4", "b5 b6", rules=DEMANDS)
    assert choice(bot, state) == Play(card("r11"), choice=4)


@pytest.mark.parametrize("bot", BOTS[1:])
def test_it_does_not_pass_into_a_blocked_game_that_it_would_lose(bot):
    rules = Rules(must_play=False, empty_pile="pass", wild_play="any_time")
    state = position("b8 g4 y5 y6", "b5 b6", rules=rules, rest="discards")
    assert all(isinstance(choice(bot, state, seed=seed), Play) for seed in range(10))


def test_a_careless_bot_plays_any_card_but_does_not_draw_for_nothing():
    state = position("r3 r4 b7 g9", "b5 b6", rules=Rules(must_play=False))
    chosen = Counter(choice(HeuristicBot(mistakes=1), state, seed=seed) for seed in range(60))
    assert set(chosen) == set(legal_moves(state)) - {Draw()}


def test_a_careless_bot_misses_a_catch_on_its_turn():
    rules = Rules(last_card_penalty=1, last_card_catch=True)
    for hand, expected in ("r3 g4 g5", "r3"), ("g4 g5", "draw"):
        state = position(hand, "y1", rules=rules, exposed=[1])
        assert choice(HeuristicBot(mistakes=1), state) == move(expected)


@pytest.mark.parametrize("bot", [HeuristicBot(mistakes=1), heuristic_bot, SearchBot(rollouts=20)])
@pytest.mark.parametrize("moves_made", [0, 2000])
def test_it_does_not_call_a_suit_that_only_wilds_have(bot, moves_made):
    hands = [[Card("joker", 0), Card("hearts", 4), Card("clubs", 6)], [Card("hearts", 9)]]
    top = [Card("spades", 2)]
    state = from_position(JOKERS, hands=hands, discard_pile=top, seed=0, moves_made=moves_made)
    chosen = [choice(bot, state, seed=seed) for seed in range(30)]
    assert Play(Card("joker", 0), "joker") not in chosen


@careful
def test_it_makes_an_act_that_sheds_more_cards(bot):
    state = position("r3 r4 r5 g9", "b5 b6", rules=GALLERY["runs"])
    assert choice(bot, state) == Act("run of 3", card=card("r3"))


@careful
def test_it_gives_away_the_card_that_it_wants_least(bot):
    state = apply_move(
        position("r7 r3 b8 g9 r4", "b5 b6", top="r1", rules=GALLERY["gift"]), move("r7")
    )
    assert choice(bot, state) == Act("give", card=card("g9"), target=1)


@careful
def test_it_jumps_in_and_says_last_card(bot):
    state = position("g4 g5", "r7 b6", rules=GALLERY["jump_in"].replace(last_card_penalty=1))
    assert choice(bot, state, seat=1) == move("r7!")


@careful
@pytest.mark.parametrize(("unseen", "challenges"), [("r", True), ("g", False)])
def test_it_challenges_a_wild_only_if_it_was_likely_a_bluff(bot, unseen, challenges):
    others, pile = f"{unseen}1 {unseen}2", " ".join(f"{unseen}{n}" for n in (3, 4, 5, 6))
    rules = GALLERY["challenge"].plus(
        gallery.Mercy(7), hand_sizes=dict.fromkeys(Rules().hand_sizes, 5)
    )
    state = position(f"b8 {others}", "b5", pile=pile, rest="discards", rules=rules)
    state = apply_move(state, move("b8b"))
    assert isinstance(choice(bot, state, seat=1), Act) == challenges


@pytest.mark.parametrize(("held", "challenges"), [("g1", False), ("g1 g2 g3 g4 g5 g6", True)])
def test_a_long_hand_is_challenged_and_a_last_card_is_not_whatever_the_truth(held, challenges):
    for hand in held, held.replace("g1", "r1"):
        state = after(position(f"b8 {hand}", "b5 b6", rules=GALLERY["challenge"]), "b8b")
        assert isinstance(choice(heuristic_bot, state, seat=1), Act) == challenges


PARTNERS = GALLERY["partners"]


@careful
def test_a_gift_goes_to_the_rival_with_fewest_cards_and_not_to_a_partner(bot):
    hands = "r7 r3 b8 g9 r4", "b3 b4 b5 b6 y3 y4", "y1", "g1"
    state = after(position(*hands, top="r1", rules=PARTNERS.plus(gallery.Gift())), "r7")
    assert choice(bot, state).target == 3


@careful
def test_it_does_not_catch_its_partner(bot):
    rules = PARTNERS.plus(last_card_penalty=2, last_card_catch=True)
    state = position("r3 g4", "b5 b6", "y1", "g1 g2", rules=rules, exposed=[2])
    assert [choice(bot, state, seat) for seat in (0, 1)] == [move("r3!"), Catch()]
    assert choice(bot, edit_position(state, current_player=1)) is None


@careful
@pytest.mark.parametrize(("rules", "target"), [(Rules(), 2), (PARTNERS, 3)])
def test_it_does_not_swap_its_long_hand_onto_a_partner(bot, rules, target):
    hands = "r5 g4 g6 b6 y9 y10 b11", "b1 b2 b3 b4 b5 b7", "y1", "g1 g2"
    assert (
        choice(bot, position(*hands, rules=rules.plus(effects={5: "swap_hands"}))).choice == target
    )


@attrs.frozen
class Neighbours(HouseRule):
    """Seats 0 and 1 win together."""

    name: ClassVar[str] = "neighbours"

    def who_wins(self, at, outcome):
        return [0, 1] if min(outcome.winners) < 2 else outcome.winners


@careful
@pytest.mark.parametrize(("rules", "play"), [((), "r2"), ((Neighbours(),), "r3")])
def test_it_spares_a_partner_a_penalty_under_any_rule_that_shares_a_win(bot, rules, play):
    state = position("r2 r3 g4 g5", "b5", "y1 y4 y5", rules=PENALTIES.plus(*rules))
    assert choice(bot, state) == move(play)


@careful
@pytest.mark.parametrize(
    ("rule", "first", "answer"), [("return_penalty", "r2", "g12"), ("skips_add_up", "r1 y1", "g1")]
)
def test_it_returns_a_penalty_and_answers_skips_that_add_up(bot, rule, first, answer):
    state = after(position("r1 r2 b3 b4", "y1 g12 y5 y6", "g1 g5 g6", rules=GALLERY[rule]), first)
    assert choice(bot, state, state.current_player) == move(answer)


@pytest.mark.parametrize("name", ["jokers", *GALLERY])
@pytest.mark.parametrize("bot", BOTS[1:])
def test_bots_finish_games_under_rules_that_they_have_not_heard_of(bot, name):
    rules = GALLERY.get(name, JOKERS).replace(max_moves=1500)
    assert play_game(rules, [bot] * 4, seed=1).state.outcome.ending != Ending.MOVE_LIMIT


def test_four_bots_do_not_pass_the_wilds_round_for_ever():
    state, rng = new_game(4, seed=147), Random(147)
    while state.outcome is None:
        state = apply_move(state, heuristic_bot(view_for(state, state.current_player), rng))
    assert state.outcome.ending == Ending.WENT_OUT


@careful
def test_a_bot_varies_its_moves_only_once_a_game_drags_on(bot):
    state = position("b8 g4 g5", "b5 b6")
    for moves_made, kinds in (100, 1), (2000, 4):
        late = edit_position(state, moves_made=moves_made)
        assert len({choice(bot, late, seed=seed) for seed in range(40)}) == kinds


@pytest.mark.parametrize("bot", [HeuristicBot(mistakes=1), heuristic_bot])
def test_a_bot_does_not_stack_penalties_for_ever(bot):
    state = position("g2 g4", "b5 b6", moves_made=2000, **OWES_DRAWS)
    assert {choice(bot, state, seed=seed) for seed in range(20)} == {Draw()}


@careful
def test_it_still_says_last_card_in_a_game_that_drags_on(bot):
    state = position("b8 g4", "b5 b6", rules=Rules(last_card_penalty=1), moves_made=2000)
    assert all(choice(bot, state, seed=seed).announce for seed in range(20))


@pytest.mark.parametrize("advise", [heuristic_bot, SearchBot(rollouts=3), rank_moves])
def test_the_work_for_a_decision_is_bounded_in_a_huge_game(advise):
    tried = 0

    @attrs.frozen
    class Counts(HouseRule):
        name: ClassVar[str] = "counts"

        def after_play(self, table, play):
            nonlocal tried
            tried += 1
            assert tried < 3000

    rules = Rules(
        deck=Deck.of([f"s{n}" for n in range(16)], range(64)),
        wild_ranks=range(32),
        wild_play="any_time",
        effects=dict.fromkeys(range(32, 64), "skip"),
        house_rules=[Counts()],
    )
    *cards, top = rules.deck.cards
    rest = Random(0).sample(cards, 500)
    state = from_position(rules, hands=[rest[:250], rest[250:]], discard_pile=[top], seed=0)
    if advise is rank_moves:
        assert {each.move for each in rank_moves(view_for(state, 0))} == set(legal_moves(state))
    else:
        assert choice(advise, state) in legal_moves(state)
    assert tried > 0


@pytest.mark.parametrize(
    ("rules", "better", "worse", "games"),
    [
        (VARIATIONS, heuristic_bot, random_bot, 100),
        (VARIATIONS, SearchBot(rollouts=4), random_bot, 60),
        (presets.classic(action_cards=True), heuristic_bot, EASY, 60),
        (presets.countdown(), heuristic_bot, EASY, 16),
        (DEMANDS, heuristic_bot, random_bot, 30),
    ],
)
def test_the_better_bot_wins_more(rules, better, worse, games):
    wins = simulate(rules, [better, worse], games, seed=1).wins
    assert wins[0] > 1.25 * wins[1]
