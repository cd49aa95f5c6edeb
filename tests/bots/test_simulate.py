"""Games between bots, and reports on many of them."""

import pickle
import re
import tracemalloc
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from crazy8s import (
    Draw,
    Ending,
    InvalidPosition,
    Pass,
    Rules,
)
from crazy8s.bots import (
    BotError,
    HeuristicBot,
    Report,
    SearchBot,
    heuristic_bot,
    play_game,
    random_bot,
    simulate,
)
from tests.bots.house import DEMANDS, GALLERY
from tests.positions import LEAFLET, VARIATIONS, move

PAIR = [heuristic_bot, random_bot]
SHORT = VARIATIONS.replace(max_moves=12)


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


def test_each_game_has_its_own_deal_and_the_bots_take_turns_to_start():
    met = []

    def spy(number):
        def bot(view, rng):
            met.append((number, view.hand))
            return view.legal_moves[0]

        return bot

    simulate(Rules(max_moves=1), [spy(0), spy(1), spy(2)], 6, seed=1)
    assert [number for number, _ in met] == [0, 1, 2, 0, 1, 2]
    assert len({hand for _, hand in met}) == 6


def first_move(view, rng):
    return view.legal_moves[0]


def test_intervals_cover_for_like_bots_that_use_no_luck():
    rules, table = Rules(hand_sizes={4: 1}, max_moves=4), [first_move] * 4
    truth = simulate(rules, table, 2000, seed="truth").seat_wins[0] / 2000
    reports = [simulate(rules, table, 40, seed=seed) for seed in range(60)]
    assert sum(low <= truth <= high for low, high in (r.seat_intervals[0] for r in reports)) >= 53
    assert sum(len(set(report.wins)) == 1 for report in reports) < 3


def test_wins_go_to_the_bot_and_not_to_its_seat():
    report = simulate(LEAFLET, [random_bot, lambda view, rng: move("resign")], 10, seed=1)
    assert (report.wins, report.seat_wins) == ((10, 0), (5, 5))


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_seed_gives_the_same_report_on_any_executor(pool):
    done = []
    with pool(2) as executor:
        report = simulate(SHORT, PAIR, 131, seed=5, executor=executor, progress=done.append)
    assert report == simulate(SHORT, PAIR, 131, seed=5) != simulate(SHORT, PAIR, 131, seed=6)
    assert done == sorted(done)
    assert done[-1] == 131


def test_a_seed_gives_the_same_report_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed", reason="Dask is in the `dask` extra")
    local = {
        "n_workers": 1,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        report = simulate(SHORT, PAIR, 40, seed=5, executor=client.get_executor())
        with pytest.raises(BotError, match="Replay it"):
            simulate(
                LEAFLET, [random_bot, lambda view, rng: Pass()], 4, executor=client.get_executor()
            )
    assert report == simulate(SHORT, PAIR, 40, seed=5)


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
    simulate(rules, [random_bot] * 2, 1000, seed=1)  # fills caches and Python's free lists
    assert peak(1000) < peak(100) + 10_000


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


@pytest.mark.parametrize("name", ["executor", "progress"])
@pytest.mark.parametrize("value", [True, "pool", 2])
def test_a_wrong_option_is_named(name, value):
    with pytest.raises(TypeError, match=name):
        simulate(LEAFLET, PAIR, 2, **{name: value})


def test_a_house_rule_goes_to_other_processes():
    table = [SearchBot(rollouts=3), HeuristicBot(mistakes=0.5)]
    with ProcessPoolExecutor(1) as pool:
        report = simulate(DEMANDS, table, 2, seed=1, executor=pool)
    assert report == simulate(DEMANDS, table, 2, seed=1)
    assert report.endings[Ending.WENT_OUT] == 2


@pytest.mark.parametrize("name", ["jump_in", "challenge", "gift"])
def test_a_simulated_game_keeps_no_log_and_is_still_the_one_that_play_game_gives(name):
    def watched(view, rng):
        seen.append(view)
        return random_bot(view, rng)

    def fails_late(view, rng):
        return 1 / 0 if view.moves_made > 20 else watched(view, rng)

    rules, seen = GALLERY[name].plus(last_card_penalty=2, last_card_catch=True), []
    with pytest.raises(BotError) as caught:
        simulate(rules, [watched, watched, fails_late], 1, seed=1)
    simulated, seen = seen, []
    with pytest.raises(BotError):
        play_game(rules, [watched, watched, fails_late], seed=str(caught.value).split("'")[-2])
    assert len(seen) > 20
    assert seen == simulated
