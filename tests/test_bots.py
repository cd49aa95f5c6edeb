"""Computer players and simulations."""

import pickle
import re
import tracemalloc
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy8s import (
    Deck,
    Draw,
    Ending,
    InvalidPosition,
    InvalidRules,
    Pass,
    Play,
    Rules,
    Turn,
    apply_move,
    legal_moves,
    new_game,
    testing,
    view_for,
)
from crazy8s.bots import (
    BotError,
    Report,
    SearchBot,
    heuristic_bot,
    play_game,
    random_bot,
    sample_state,
    simulate,
)
from tests.table import LEAFLET, VARIATIONS, cards, move, position

BOTS = [random_bot, heuristic_bot, SearchBot(rollouts=4)]
PAIR = [heuristic_bot, random_bot]


@given(testing.games(extended=True), st.integers(0, 99))
def test_every_bot_moves_legally_under_every_rule_set_and_repeats_itself(game, seed):
    for state in list(game.states())[:-1:4]:
        view = view_for(state, state.current_player)
        for bot in BOTS:
            assert bot(view, Random(seed)) == bot(view, Random(seed)) in legal_moves(state)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_off_turn_says_so(bot):
    with pytest.raises(InvalidPosition, match="not on turn"):
        bot(view_for(new_game(2), 1), Random())
    with pytest.raises(TypeError, match="PlayerView"):
        bot(new_game(2), Random())


@given(testing.states(), st.integers(0, 99))
def test_a_sampled_state_has_the_view_that_it_came_from(state, seed):
    for seat in (None, *range(state.player_count)):
        view = view_for(state, seat)
        assert view_for(sample_state(view, seed=seed), seat) == view


def test_every_deal_of_the_unseen_cards_is_equally_likely():
    rules = Rules(deck=Deck(cards("r1 r2 r3 r4 r5 r7")), hand_sizes={2: 1}, wild_ranks=())
    view = view_for(position("r1", "r2 r3", rules=rules), 0)
    counts = Counter(sample_state(view, seed=seed).draw_pile for seed in range(2400))
    assert len(counts) == 12
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 31.3  # chi-squared, 99.9%


def can_force_a_win(state, seat):
    if state.outcome:
        return seat in state.outcome.winners
    plays = [each for each in legal_moves(state) if isinstance(each, Play)]
    on_turn = state.current_player == seat
    return on_turn and any(can_force_a_win(apply_move(state, each), seat) for each in plays)


def test_the_search_never_misses_a_win_that_it_can_force():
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
            chosen = SearchBot(rollouts=1)(view_for(state, 0), rng)
            assert can_force_a_win(apply_move(state, chosen), 0)
    assert chances > 100


def test_the_heuristic_keeps_its_wild_and_calls_its_own_suit():
    rules = Rules(wild_play="any_time")
    assert heuristic_bot(view_for(position("r3 b8 g4", "b5 b6", rules=rules), 0), Random()) == move(
        "r3"
    )
    assert heuristic_bot(view_for(position("b8 g4 g5", "b5 b6"), 0), Random()) == move("b8g")


@pytest.mark.parametrize(("bot", "games"), [(heuristic_bot, 600), (SearchBot(rollouts=9), 300)])
def test_the_bots_beat_random_play(bot, games):
    assert simulate(VARIATIONS, [bot, random_bot], games, seed=1).win_intervals[0][0] > 0.5


def test_rollouts_are_a_positive_number():
    with pytest.raises(InvalidRules, match="rollouts"):
        SearchBot(rollouts=0)


def test_a_report_adds_up():
    report = simulate(Rules(max_moves=60), [random_bot] * 3, 90, seed=1)
    assert report.games == sum(report.lengths.values()) == sum(report.endings.values()) == 90
    assert sum(report.wins) == sum(report.seat_wins) >= 90
    assert report.endings[Ending.MOVE_LIMIT] > 0
    assert min(report.lengths) < report.mean_length < max(report.lengths) == 60
    assert pickle.loads(pickle.dumps(report)) == report


def test_intervals_are_wilsons():
    report = Report(games=100, wins=(50, 0), seat_wins=(81, 100), lengths={}, endings={})
    assert sum(report.win_intervals, ()) == pytest.approx((0.4038, 0.5962, 0, 0.0370), abs=1e-4)
    assert sum(report.seat_intervals, ()) == pytest.approx((0.7222, 0.8749, 0.9630, 1), abs=1e-4)


def test_each_deal_is_played_from_every_seat():
    met = [[], [], []]

    def spy(number):
        def bot(view, rng):
            met[number].append((view.player, view.hand))
            return view.legal_moves[0]

        return bot

    simulate(Rules(max_moves=1), [spy(0), spy(1), spy(2)], 6, seed=1)
    assert met[0] == met[1] == met[2]
    assert len(set(met[0])) == 2


def test_wins_go_to_the_bot_and_not_to_its_seat():
    report = simulate(LEAFLET, [random_bot, lambda view, rng: move("resign")], 10, seed=1)
    assert (report.wins, report.seat_wins) == ((10, 0), (5, 5))


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_seed_gives_the_same_report_on_any_executor(pool):
    done = []
    with pool(2) as executor:
        report = simulate(VARIATIONS, PAIR, 131, seed=5, executor=executor, progress=done.append)
    assert (
        report == simulate(VARIATIONS, PAIR, 131, seed=5) != simulate(VARIATIONS, PAIR, 131, seed=6)
    )
    assert done == sorted(done)
    assert done[-1] == 131


def test_a_seed_gives_the_same_report_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed", reason="Dask is in the `dask` extra")
    local = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        report = simulate(VARIATIONS, PAIR, 40, seed=5, executor=client.get_executor())
        with pytest.raises(BotError, match="Replay it"):
            simulate(
                LEAFLET, [random_bot, lambda view, rng: Pass()], 4, executor=client.get_executor()
            )
    assert report == simulate(VARIATIONS, PAIR, 40, seed=5)


class Stopped(Exception):
    pass


def test_a_huge_run_submits_little_ahead_and_cancels_it_on_failure():
    class Stalled(Executor):
        def __init__(self):
            self.futures = []

        def submit(self, *_):
            self.futures.append(Future())
            if len(self.futures) == 1:
                self.futures[0].set_exception(Stopped())
            return self.futures[-1]

    executor = Stalled()
    with pytest.raises(Stopped):
        simulate(LEAFLET, PAIR, 10**12, executor=executor)
    assert len(executor.futures) <= 128
    assert all(future.cancelled() for future in executor.futures[1:])


def test_memory_does_not_grow_with_the_number_of_games():
    def peak(games):
        tracemalloc.start()
        simulate(rules, [random_bot] * 2, games, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    rules = Rules(max_moves=1)
    peak(2000)  # fills the rules' tables and Python's free lists
    assert peak(2000) < peak(200) + 20_000


def crashes_late(view, rng):
    return 1 / 0 if view.moves_made > 30 else random_bot(view, rng)


def always_draws(view, rng):
    return Draw()


@pytest.mark.parametrize(
    ("bot", "cause"), [(crashes_late, "ZeroDivisionError"), (always_draws, "IllegalMove: You have")]
)
def test_a_failing_bot_is_named_with_how_to_replay_its_game(bot, cause):
    bots = [random_bot, bot]
    with ProcessPoolExecutor(1) as pool, pytest.raises(BotError) as caught:
        simulate(LEAFLET, bots, 20, seed=1, executor=pool)
    failure, replay = re.fullmatch(
        r"game \d+: (.*)\. Replay it with (.*)", str(caught.value)
    ).groups()
    assert failure.startswith(bot.__name__)
    assert cause in failure
    with pytest.raises(BotError) as replayed:
        eval(replay, {"play_game": play_game, "rules": LEAFLET, "bots": bots})
    assert str(replayed.value) == failure


@pytest.mark.parametrize(
    ("bots", "games", "error", "message"),
    [
        ([random_bot], 1, InvalidPosition, "number of players"),
        (PAIR, 0, InvalidPosition, "games must be"),
        ([random_bot, SearchBot], 1, TypeError, r"write SearchBot\(\)"),
        ([random_bot, "hard"], 1, TypeError, "a bot is a function"),
    ],
)
def test_a_bad_simulation_is_refused(bots, games, error, message):
    with pytest.raises(error, match=message):
        simulate(LEAFLET, bots, games)
