"""A stored game has the past that the release which saved it gave, whatever has changed since."""

import json
from pathlib import Path

import pytest

from crazy8s import InvalidRules, legal_moves
from tests.stored import past
from tests.stored.facts import plain, position
from tests.stored.samples import as_stored, each_sample, loader, played_out, saved_again

FIELDS = {
    path.name.removesuffix("-fields.json"): json.loads(path.read_bytes())
    for path in Path(__file__).parent.glob("*-fields.json")
}
COPIES = {
    "as opened": lambda game: game,
    "saved again": lambda game: saved_again(loader(), game),
}


def each_with(part):
    return each_sample("*-histories", lambda sample: part in sample["past"])


@pytest.fixture(params=COPIES.values(), ids=COPIES)
def game(request, sample):
    return request.param(loader()(sample["saved"], sample["kind"]))


def digests(values, sample):
    return [value and past.digest(value, FIELDS[sample["release"]]) for value in values]


@each_with("events")
def test_each_seat_is_told_the_events_that_it_was(game, sample):
    assert digests(past.events(game), sample) == sample["past"]["events"]


@each_with("states")
def test_its_states_and_steps_are_what_they_were(game, sample):
    assert digests(past.states(game), sample) == sample["past"]["states"]
    assert digests(past.steps(game), sample) == sample["past"]["steps"]


@each_with("undo")
def test_every_undo_by_count_player_or_revision_gives_what_it_did(sample):
    game = loader()(sample["saved"], sample["kind"])
    for keyword, stored in sample["past"]["undo"].items():
        undone = [past.undone(game, **{keyword: int(n)}, force=True) for n in stored]
        assert dict(zip(stored, digests(undone, sample), strict=True)) == stored, keyword


@each_with("states")
def test_it_is_undone_move_by_move_with_a_save_after_each(sample):
    game = loader()(sample["saved"], sample["kind"])
    earlier = {state.moves_made: state for state in game.states()}
    for _ in game.moves[:3]:
        game = saved_again(loader(), game.undo(force=True))
        then = position(earlier[game.state.moves_made])
        assert position(game.state) == then | {"revision": game.revision}


@each_sample("*-histories", lambda sample: not sample["held"]["position"]["outcome"])
def test_a_new_move_is_undone_after_a_new_save(sample):
    game = loader()(sample["saved"], sample["kind"])
    seat, move = game.state.current_player, legal_moves(game.state)[-1]
    later = saved_again(loader(), game.after(move, player=seat, revision=game.revision))
    back = later.undo(force=True)
    assert position(back.state) == position(game.state) | {"revision": game.revision + 2}


@each_sample("*-histories", lambda sample: sample["held"].get("results"))
def test_a_finished_round_keeps_the_result_that_it_had(game, sample):
    held = sample["held"]
    assert (plain(game.scores), plain(game.winners)) == (held["scores"], held["winners"])
    assert as_stored(plain(game.results), held["results"]) == held["results"]
    if "next_round" in held:
        later = saved_again(loader(), game.next_round())
        assert (later.scores, later.results) == (game.scores, game.results)


@each_with("fair")
def test_the_take_backs_that_were_fair_still_are_and_no_others(game, sample):
    for keyword, tried in sample["past"]["undo"].items():
        fair = [n for n in map(int, tried) if game.can_undo(**{keyword: n})]
        assert fair == sample["past"]["fair"][keyword], keyword


@each_sample("*-histories", lambda sample: "clashes" in sample)
def test_a_rule_that_writes_the_gallerys_note_is_told_to_rename_it_only_in_play(game, sample):
    with pytest.raises(InvalidRules, match=r"'counts_skips'.*'skips_add_up'.*rename the note"):
        played_out(game.undo(len(game.moves), force=True))


@each_sample("*-histories", lambda sample: sample["name"].endswith("in a loop with no choice"))
def test_players_who_were_saved_in_a_loop_can_now_leave_it(sample):
    assert played_out(loader()(sample["saved"], "Record")).state.outcome.ending == "went_out"
