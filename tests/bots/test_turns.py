"""Bots at a table, with people or without: who is asked, when, and with what."""

from collections import Counter
from copy import copy
from itertools import islice
from random import Random
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Act,
    Announced,
    Caught,
    Draw,
    Forgot,
    HouseRule,
    InvalidPosition,
    Play,
    Record,
    Rules,
    TookBack,
    deal,
    new_game,
    view_for,
)
from crazy8s.bots import (
    BotError,
    HeuristicBot,
    SearchBot,
    heuristic_bot,
    play_game,
    random_bot,
    sample_state,
    take_turns,
)
from crazy8s.bots._memory import remembered
from crazy8s.scoring import Match, Scoring
from tests.bots.house import GALLERY, KNOCKING, Knocks
from tests.positions import LEAFLET, VARIATIONS, position, send

EASY = HeuristicBot(mistakes=0.75)


def until_a_person(game, bots, **seed):
    return [game, *take_turns(game, bots, **seed)][-1]


@pytest.mark.parametrize("game", [Record(deal(3, seed=1)), Match.new(3, seed=1)])
def test_bots_move_one_at_a_time_until_it_is_a_persons_turn(game):
    games = list(take_turns(game, {0: heuristic_bot, 1: random_bot}))
    assert [each.revision for each in games] == list(range(1, len(games) + 1))
    assert {type(each) for each in games} == {type(game)}
    assert [each.state.current_player == 2 for each in games] == [False] * (len(games) - 1) + [True]
    assert list(take_turns(games[-1], {0: heuristic_bot, 1: random_bot})) == []


def test_they_stop_when_the_round_ends():
    match = until_a_person(Match.new(2, seed=1), {0: EASY, 1: EASY})
    assert match.round == 1
    assert any(match.scores)


def test_play_game_is_take_turns_with_a_bot_in_every_seat():
    record = play_game(VARIATIONS, [EASY, random_bot], seed=1)
    assert until_a_person(Record(record.start), {0: EASY, 1: random_bot}).moves == record.moves


def test_a_bots_luck_is_a_real_random_that_differs_from_move_to_move():
    seen = []

    def copier(view, rng):
        seen.append(copy(rng).random())
        assert (type(rng), rng.random()) == (Random, seen[-1])
        return view.legal_moves[0]

    play_game(LEAFLET, [copier] * 2, seed=1)
    assert len(set(seen)) == len(seen) > 5


def test_a_seed_changes_the_bots_luck_and_is_repeatable():
    game, bots = Record(deal(2, seed=1)), {0: random_bot, 1: random_bot}
    games = [until_a_person(game, bots, seed=seed).moves for seed in (1, 1, 2, None, None)]
    assert games[0] == games[1] != games[2] != games[3] == games[4]


@pytest.mark.parametrize(
    ("game", "bots", "error", "message"),
    [
        (new_game(2), {}, TypeError, r"Record\(state\)"),
        (Record(deal(2)), [EASY, EASY], InvalidPosition, "bots must be"),
        (Record(deal(2)), {2: EASY}, InvalidPosition, "bots: a seat"),
        (Record(deal(2)), {1: SearchBot}, TypeError, r"write SearchBot\(\)"),
    ],
)
def test_a_bad_argument_is_refused_before_the_loop_starts(game, bots, error, message):
    with pytest.raises(error, match=message):
        take_turns(game, bots)


def test_a_bot_is_told_nothing_that_was_undone():
    told = []

    def historian(view, rng, *, history):
        told.append(history)
        return view.legal_moves[0]

    historian.wants_history = True
    start = Record(position("r3 r4 g4", "r5 b6", "b1 b2"))
    game = send(send(start, "r4", "r5").undo(2, force=True), "r3")
    assert TookBack(0) in game.events()
    until_a_person(game, {1: historian})
    assert told == [send(start, "r3").events()]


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


def ignores_whose_turn(view, rng):
    plays = [each for each in view.legal_moves if isinstance(each, Play)]
    return plays[-1] if plays else Draw()


def late(view, rng):
    """Says "last card" only when offered the chance out of turn."""
    return view.legal_moves[-1]


def count_events(table):
    games = [play_game(CATCHING, table, seed=seed) for seed in range(6)]
    return Counter(event for game in games for event in game.events())


@pytest.mark.parametrize("quiet", [silent, ignores_whose_turn])
def test_a_bot_out_of_turn_may_catch_or_decline(quiet):
    heard = count_events([quiet, quiet, heuristic_bot])
    assert heard[Caught(2, 0)] == heard[Forgot(0)] > 0
    assert heard[Forgot(2)] == heard[Caught(0, 1)] == heard[Announced(0)] == 0


def test_a_late_call_sometimes_beats_the_catch():
    heard = count_events([late, heuristic_bot])
    assert heard[Announced(0)] + heard[Caught(1, 0)] == heard[Forgot(0)]
    assert min(heard[Announced(0)], heard[Caught(1, 0)]) > 0


def test_a_careless_bot_misses_catches_out_of_turn_too():
    for mistakes, caught in (1, False), (0.5, True):
        heard = count_events([silent, silent, HeuristicBot(mistakes=mistakes)])
        assert heard[Caught(2, 0)] < heard[Forgot(0)]
        assert (heard[Caught(2, 0)] > 0) == caught


def test_a_bot_makes_an_act_once_between_two_moves_of_the_current_player():
    def eager(view, rng):
        return view.legal_moves[-1]

    moves = play_game(KNOCKING.replace(max_moves=30), [eager] * 3, seed=1).moves
    assert [each == Act("knock") for _, each in moves] == [True, True, False] * 10
    assert all({seat for seat, _ in moves[n : n + 3]} == {0, 1, 2} for n in range(0, 30, 3))


@pytest.mark.parametrize(
    "bot", [heuristic_bot, HeuristicBot(mistakes=0.75), SearchBot(rollouts=20)]
)
def test_our_bots_do_not_go_on_with_an_act_that_does_nothing(bot):
    moves = [each for _, each in play_game(KNOCKING.replace(max_moves=45), [bot] * 3, seed=1).moves]
    assert moves[:-1].count(Act("knock")) <= (len(moves) / 3 if isinstance(bot, SearchBot) else 0)


def test_a_bot_makes_no_useless_act_even_in_a_game_that_drags_on():
    game = Record(position("g4", "b5", rules=KNOCKING, moves_made=2000))
    assert next(take_turns(game, {0: heuristic_bot})).moves == ((0, Draw()),)


def test_out_of_turn_they_decline_when_called_directly_too():
    view = view_for(position("g4", "b5", rules=KNOCKING), 1)
    assert [bot(view, Random(0)) for bot in (EASY, heuristic_bot, SearchBot())] == [None] * 3


@pytest.mark.parametrize(("bot", "jumps"), [(heuristic_bot, True), (silent, False)])
def test_a_bot_may_play_out_of_turn_or_decline(bot, jumps):
    game = play_game(GALLERY["jump_in"], [bot] * 4, seed=2)
    turns = [state.current_player for state in game.states()]
    assert (turns[:-1] != [seat for seat, _ in game.moves]) == jumps


def test_a_bot_whose_turn_it_is_may_not_decline():
    with pytest.raises(BotError, match="a move is a Play"):
        play_game(LEAFLET, [lambda view, rng: None] * 2)


@attrs.frozen
class Slaps(HouseRule):
    """Anybody may slap the table, and the current player draws a card and loses the turn."""

    name: ClassVar[str] = "slaps"

    def offers(self, at):
        return [] if at.seat == at.player else [Act("slap", target=seat) for seat in at.playing]

    def after_move(self, table, seat, move):
        if isinstance(move, Act):
            table.draw(table.player, 1)
            table.end_turn(next=table.player)


@pytest.mark.parametrize("rule", [Knocks(), Slaps()])
def test_a_repeatable_act_does_not_keep_a_person_waiting_however_often_the_bots_are_called(rule):
    game, bots = Record(deal(3, Rules(house_rules=[rule]), seed=1)), {1: random_bot, 2: random_bot}
    game = until_a_person(until_a_person(game, bots), bots)
    assert [seat for seat, _ in game.moves] == [1, 2]


def test_neither_calling_again_nor_an_act_gives_a_second_chance_to_catch():
    rules, bots, caught = CATCHING.replace(house_rules=[Knocks()]), {2: EASY}, []
    for seed in range(20):
        game = send(Record(position("r3 g4", "b5 b6", "g1 g2", rules=rules, seed=seed)), "r3")
        game = until_a_person(game, bots)
        caught.append(Caught(2, 0) in game.events())
        for seat in 0, 1, 0, 0:
            game = send(game, Act("knock"), player=seat)
            assert list(take_turns(game, bots)) == []
    assert set(caught) == {True, False}


@pytest.mark.parametrize("rules", [GALLERY["jump_in"], KNOCKING, GALLERY["challenge"]])
@pytest.mark.parametrize("seed", range(3))
def test_stopping_after_every_move_gives_the_same_game(rules, seed):
    rules = rules.replace(last_card_penalty=2, last_card_catch=True, max_moves=150)
    bots = dict(enumerate([EASY, random_bot, late, SearchBot(rollouts=4)]))
    start = game = Record(deal(4, rules, seed=seed))
    while game.state.outcome is None:
        (game,) = islice(take_turns(game, bots), 1)
    assert game == until_a_person(start, bots)


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("rules", [VARIATIONS, CATCHING, GALLERY["jump_in"]])
def test_after_an_undo_the_same_moves_get_the_same_replies(rules, seed):
    bots = {0: EASY, 1: random_bot, 2: EASY}
    for game in (Record(deal(3, rules, seed=n)) for n in range(3)):
        *earlier, last = islice(take_turns(game, bots, seed=seed), 60)
        again = until_a_person(earlier[-1].undo(to=2, force=True), bots, seed=seed)
        assert again.moves[: len(last.moves)] == last.moves


def test_a_seed_gives_other_luck_in_each_round_of_a_match():
    def first_luck(match):
        def spy(view, rng):
            seen.append(rng.random())
            return view.legal_moves[0]

        seen = []
        next(take_turns(match, {0: spy, 1: spy}, seed=1))
        return seen[0]

    match, luck = Match.new(2, scoring=Scoring(target=10_000), seed=1), set()
    for _ in range(4):
        luck.add(first_luck(match))
        match = until_a_person(match, {0: EASY, 1: EASY}).next_round()
    assert len(luck) == 4


def test_a_bot_remembers_from_the_hosts_last_edit_and_stops_when_the_host_does():
    bots = {0: SearchBot(rollouts=4), 1: SearchBot(rollouts=4)}
    *_, game = islice(take_turns(Record(deal(2, seed=1)), bots), 8)
    game = game.edit(hands=game.state.hands[::-1])
    *_, game = islice(take_turns(game, bots), 4)
    assert remembered(game.events()) == list(game.events(since=9))
    game = game.intervene(lambda referee: referee.end_game())
    view = view_for(game.state, 0)
    assert list(take_turns(game, bots)) == []
    assert view_for(sample_state(view, history=game.events()), 0) == view
