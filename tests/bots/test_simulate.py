"""Games between bots, and reports on many of them."""

import pickle
import re
import tracemalloc
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Act,
    Announced,
    Caught,
    Draw,
    Ending,
    Forgot,
    HouseRule,
    InvalidPosition,
    Pass,
    Play,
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


@pytest.mark.parametrize("name", ["executor", "progress"])
@pytest.mark.parametrize("value", [True, "pool", 2])
def test_a_wrong_option_is_named(name, value):
    with pytest.raises(TypeError, match=name):
        simulate(LEAFLET, PAIR, 2, **{name: value})


def test_a_house_rule_goes_to_other_processes():
    table = [SearchBot(rollouts=3), HeuristicBot(mistakes=0.5)]
    with ProcessPoolExecutor(1) as pool:
        report = simulate(DEMANDS, table, 4, seed=1, executor=pool)
    assert report == simulate(DEMANDS, table, 4, seed=1)
    assert report.endings[Ending.WENT_OUT] == 4


def test_history_goes_only_to_a_bot_that_wants_it():
    given = {}

    def historian(view, rng, *, history):
        given[view.revision] = history
        return random_bot(view, rng)

    historian.wants_history = True
    record = play_game(VARIATIONS, [historian, lambda view, rng: random_bot(view, rng)], seed=1)
    assert len(given) > 5
    for revision, history in given.items():
        assert history + record.events(revision) == record.events()


CATCHING = Rules(last_card_penalty=2, last_card_catch=True)


def silent(view, rng):
    """Never says "last card" and never catches."""
    return view.legal_moves[-1] if view.player == view.current_player else None


def from_release_1_0(view, rng):
    plays = [each for each in view.legal_moves if isinstance(each, Play)]
    return plays[-1] if plays else Draw()


def late(view, rng):
    """Says "last card" only when offered the chance off turn."""
    return view.legal_moves[-1]


def shouts(table):
    games = [play_game(CATCHING, table, seed=seed) for seed in range(12)]
    return Counter(event for game in games for event in game.events())


@pytest.mark.parametrize("quiet", [silent, from_release_1_0])
def test_a_bot_off_turn_may_catch_or_decline(quiet):
    heard = shouts([quiet, quiet, heuristic_bot])
    assert heard[Caught(2, 0)] == heard[Forgot(0)] > 0
    assert heard[Forgot(2)] == heard[Caught(0, 1)] == heard[Announced(0)] == 0


def test_a_late_call_sometimes_beats_the_catch():
    heard = shouts([late, heuristic_bot])
    assert heard[Announced(0)] + heard[Caught(1, 0)] == heard[Forgot(0)]
    assert min(heard[Announced(0)], heard[Caught(1, 0)]) > 0


def test_a_careless_bot_misses_catches_off_turn_too():
    for mistakes, caught in (1, False), (0.5, True):
        heard = shouts([silent, silent, HeuristicBot(mistakes=mistakes)])
        assert heard[Caught(2, 0)] < heard[Forgot(0)]
        assert (heard[Caught(2, 0)] > 0) == caught


@attrs.frozen
class Knocks(HouseRule):
    """Anybody may knock at any time, to no end."""

    name: ClassVar[str] = "knocks"

    def offers(self, at):
        return [Act("knock")]


KNOCKING = Rules(house_rules=[Knocks()])


def test_each_seat_off_turn_is_asked_once_between_two_moves_of_the_player_on_turn():
    def eager(view, rng):
        return view.legal_moves[-1]

    moves = play_game(KNOCKING.replace(max_moves=30), [eager] * 3, seed=1).moves
    assert [each == Act("knock") for _, each in moves] == [True, True, False] * 10
    assert all({seat for seat, _ in moves[n : n + 3]} == {0, 1, 2} for n in range(0, 30, 3))


@pytest.mark.parametrize(
    "bot", [heuristic_bot, HeuristicBot(mistakes=0.75), SearchBot(rollouts=20)]
)
def test_our_bots_do_not_go_on_with_an_act_that_does_nothing(bot):
    moves = [each for _, each in play_game(KNOCKING, [bot] * 3, seed=1).moves]
    assert moves.count(Act("knock")) <= (len(moves) / 3 if isinstance(bot, SearchBot) else 0)


@pytest.mark.parametrize(("bot", "jumps"), [(heuristic_bot, True), (silent, False)])
def test_a_bot_may_play_out_of_turn_or_decline(bot, jumps):
    game = play_game(GALLERY["jump_in"], [bot] * 4, seed=2)
    turns = [state.current_player for state in game.states()]
    assert (turns[:-1] != [seat for seat, _ in game.moves]) == jumps


def test_a_bot_on_turn_may_not_decline():
    with pytest.raises(BotError, match="a move is a Play"):
        play_game(LEAFLET, [lambda view, rng: None] * 2)
