"""Whatever a release saved opens with what it held, saves again, and plays on to the end."""

import pytest

from crazy8s import (
    Move,
    Record,
    apply_move,
    deal,
    gallery,
    wire,
)
from crazy8s.scoring import Match
from tests.stored.facts import plain
from tests.stored.own_rules import Gift, KingBackwards
from tests.stored.samples import (
    as_stored,
    assert_holds,
    assert_position,
    each_sample,
    legal_moves_by_seat,
    loader,
    played_out,
    saved_again,
)

each_game = each_sample("*", lambda sample: sample["kind"] in ("Record", "Match"))


@pytest.fixture(params=[(), gallery.ALL], ids=["gallery found by name", "gallery passed"])
def load(request):
    return loader(*request.param)


@each_game
def test_a_game_opens_with_what_it_held_and_again_after_a_new_save(load, sample):
    game = load(sample["saved"], sample["kind"])
    assert_holds(game, sample["held"])
    again = saved_again(load, game)
    assert again == game
    assert_holds(again, sample["held"])


@each_sample("*", lambda sample: sample["kind"] in ("Record", "Match") and "clashes" not in sample)
def test_a_game_plays_on_to_the_end(sample):
    load = loader()
    game = load(sample["saved"], sample["kind"])
    ended = played_out(game)
    assert ended.moves[: len(game.moves)] == game.moves
    if isinstance(ended, Match) and ended.winners is None:
        ended = played_out(ended.next_round())
    assert saved_again(load, ended) == ended


@each_sample("*-states")
def test_a_state_opens_with_what_it_held_and_plays_on(load, sample):
    state, held = load(sample["saved"], "GameState"), sample["held"]
    assert_position(state, held["position"])
    if "legal_moves" in held:
        assert as_stored(legal_moves_by_seat(state), held["legal_moves"]) == held["legal_moves"]
    assert saved_again(load, state) == state
    assert played_out(Record(state)).state.outcome


@each_sample("*-states", lambda sample: sample["held"]["then"])
def test_what_was_pending_in_a_state_comes_out_as_it_would_have(load, sample):
    state = load(sample["saved"], "GameState")
    for then in sample["held"]["then"]:
        after = apply_move(state, wire.from_data(then["move"], Move))
        assert (plain(after.hands), after.current_player) == (then["hands"], then["current_player"])


@each_sample("*", lambda sample: sample["kind"] in ("Step", "PlayerView"))
def test_a_step_or_view_opens_with_what_it_held(load, sample):
    value = load(sample["saved"], sample["kind"])
    for name, held in sample["held"].items():
        if name == "position":
            assert_position(value.state, held)
        else:
            assert as_stored(plain(getattr(value, name)), held) == held, name
    assert saved_again(load, value) == value


@each_sample("*-games", lambda sample: "deal" in sample)
def test_the_same_seed_and_moves_give_the_same_game_today(sample):
    stored = loader()(sample["saved"], "Record")
    game = Record(deal(rules=stored.state.rules, **sample["deal"]))
    for seat, move in stored.moves:
        game = game.after(move, player=seat, revision=game.revision)
    assert_holds(game, sample["held"])


@each_sample("*-gallery", lambda sample: sample["name"].startswith(("gift", "king_backwards")))
def test_a_users_copy_of_an_old_gallery_rule_outranks_the_packages(sample):
    load = loader(Gift, KingBackwards)
    game = load(sample["saved"], sample["kind"])
    assert {type(rule) for rule in game.state.rules.house_rules} <= {Gift, KingBackwards}
    assert_holds(game, sample["held"])
    assert game.state.notes == sample["held"]["position"]["notes"]
    ended = played_out(game)
    assert saved_again(load, ended) == ended
