"""A saved record opens as it was, with its past, whatever has become of its house rules."""

import json
import pickle

import pytest
from jsonschema import Draft202012Validator

from crazy8s import (
    Act,
    Deck,
    IllegalMove,
    InvalidData,
    InvalidPosition,
    Pass,
    Record,
    Rules,
    edit_position,
    legal_moves,
    new_game,
    wire,
)
from crazy8s.scoring import Match
from tests.one_line_rules import doing, rule
from tests.positions import card, cards, position, random_game, send
from tests.wire.damage import forged
from tests.wire.samples import OWN, SAMPLES, file_of


def reopened(record, rules):
    saved = wire.dumps(record, include_secrets=True)
    return wire.loads(saved, Record, house_rules=rules.house_rules)


def played(deed, *moves):
    return send(Record(position("r3 r4 r9", "r5 r6 r1", rules=doing(deed))), *moves)


def stored(game):
    return wire.to_data(game, include_secrets=True)


def past(game):
    undone = [game.undo(to=state.revision, force=True).state for state in game.states()]
    return list(game.states()), list(game.steps()), game.events(player=1), undone


def broken(table):
    raise RuntimeError("a rule was run")


@pytest.mark.parametrize(
    "deed",
    [
        lambda table: table.draw(1, 1),
        lambda table: (table.play_again(), table.add_penalty(1)),
        lambda table: table.note("luck", table.roll(100), secret=True),
        lambda table: table.miss_turns(1, 2),
        lambda table: table.move_hands({0: 1, 1: 0}),
    ],
)
@pytest.mark.parametrize(
    "today", [doing(broken), Rules(house_rules=[rule()])], ids=["raises", "no hook"]
)
def test_the_past_outlives_a_rules_code(deed, today):
    saved = played(deed, "r4", "r5", "r3")
    saved = saved.time_out(revision=3)
    same_class = reopened(saved, saved.state.rules)
    assert past(same_class) == past(saved)
    game = reopened(same_class, today)
    assert [*map(stored, game.states())] == [*map(stored, saved.states())]
    assert stored(game.undo(force=True).state) == stored(saved.undo(force=True).state)


def test_a_game_that_owes_an_act_to_a_rule_that_has_lost_its_acts_goes_on_with_a_pass():
    asks = rule(after_play=lambda table, _: table.require_act(), offers=lambda at: [Act("knock")])
    saved = send(Record(position("r3 r4", "r5 r6", rules=Rules(house_rules=[asks]))), "r3")
    game = reopened(saved, Rules(house_rules=[rule()]))
    assert legal_moves(game.state) == game.view_for(0).legal_moves == (Pass(),)
    assert send(game, "pass").state.current_player == 1
    with pytest.raises(IllegalMove):
        send(game, "r4")


def test_a_stacked_pile_is_saved_although_no_event_tells_of_it():
    game = Record(position("b4", "b5")).intervene(lambda referee: referee.stack(cards("g9 g2")))
    game = send(game, "draw", "draw")
    assert past(reopened(game, Rules())) == past(game)


def test_a_long_game_is_undone_to_any_position_after_a_load_or_a_pickle():
    game = random_game(4, Rules(must_play=False), seed=3, length=150)
    assert game.revision == 150
    for revision, state in reversed(list(enumerate(game.states()))[:-1]):
        undone = reopened(game, Rules()).undo(to=revision, force=True)
        assert undone.state == edit_position(state, revision=151)
    assert pickle.loads(pickle.dumps(reopened(game, Rules()))) == game


def test_a_loaded_record_keeps_nothing_of_the_data_that_it_was_given():
    game = send(Record(position("b4", "b5", pile="g1")), "draw")
    loaded = wire.from_data(data := stored(game), Record)
    data["log"][0][1][2] = "green 2"
    assert loaded.events(player=0)[0].card == card("g1")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(round=7),
        lambda data: data.update(hand_counts=[9, 9]),
        lambda data: data["record"]["state"].update(direction=-1),
        lambda data: data["previous_record"]["log"][0][0].pop(),
        lambda data: data.pop("checksum"),
    ],
)
def test_an_altered_save_is_refused(damage):
    damage(data := json.loads(file_of("match-5").read_bytes()))
    with pytest.raises(InvalidData, match=r"checksum: this save has been changed or damaged"):
        wire.from_data(data, Match, house_rules=OWN)


@pytest.mark.parametrize("name", ["record-5", "match-5"])
def test_a_checksum_is_as_documented_and_survives_another_writer(name):
    kind, value = SAMPLES[name]
    assert forged(stored(value)) == stored(value)
    reordered = json.loads(json.dumps(stored(value)), object_pairs_hook=lambda p: dict(p[::-1]))
    assert wire.loads(json.dumps(reordered, indent=2), kind, house_rules=OWN) == value


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"current_player": 5}, "current_player must be"),
        ({"plays_owed": 9}, "plays_owed must be 1 or 2"),
        ({"draw_pile": []}, "draw_pile: expected this only in a whole position"),
        ({"hands": [[0], [999]]}, "each card of the deck"),
        ({"hands": [], "rules": stored(Rules(deck=Deck(Rules().deck.cards * 2)))}, "the deck that"),
    ],
)
def test_a_forged_position_is_refused_when_it_is_asked_for(facts, message):
    data = stored(send(Record(position("r3 r4", "r5 r6")), "r3", "r5"))
    data["log"][0].append(facts)
    game = wire.from_data(forged(data), Record)
    assert not game.can_undo()
    with pytest.raises(InvalidData, match=rf"^\$\.log\[0\].*{message}"):
        game.undo()


@pytest.mark.parametrize(
    "row", [[[0, ["nonsense"]], ["passed", 0]], [["host"], ["drew"]], [["nap"], ["passed", 0]]]
)
def test_the_schema_describes_the_moves_and_events_of_a_log(row):
    data = stored(send(Record(position("r3 r4", "r5 r6")), "r3"))
    schema = Draft202012Validator(wire.schema(Record))
    assert (schema.is_valid(data), schema.is_valid(data | {"log": [row]})) == (True, False)


def in_format_4(game):
    """Write moves that no event of format 5 comes from, as release 2.0.0 did."""
    data = stored(game) | {"format": 4}
    del data["checksum"]
    data["log"] = [[row[0][:2], *(x for x in row[1:] if type(x) is list)] for row in data["log"]]
    return data


def test_an_old_save_is_replayed_whatever_a_rule_now_reports_or_notes():
    saved = played(lambda table: table.draw(1, 1), "r3", "r5", "r4")
    today = doing(lambda table: (table.report("hit", 1), table.note("n", 1), table.draw(1, 1)))
    game = wire.from_data(in_format_4(saved), Record, house_rules=today.house_rules)
    assert [state.hands for state in game.states()] == [state.hands for state in saved.states()]
    assert (game.events(), game.state.notes, game.can_undo()) == (saved.events(), {}, True)


@pytest.mark.parametrize(
    "deed", [broken, lambda table: table.draw(1, 2), lambda table: table.miss_turns(0, 9)]
)
def test_an_old_save_that_no_longer_replays_opens_without_the_positions_between(deed):
    saved, today = played(lambda table: table.draw(1, 1), "r4", "r5", "r3"), doing(deed)
    game = wire.from_data(in_format_4(saved), Record, house_rules=today.house_rules)
    game = reopened(send(game, "r6"), today)
    assert (game.moves[:3], game.events(player=1)[:7]) == (saved.moves, saved.events(player=1)[:7])
    assert stored(game.undo().state) == stored(saved.state) | {"revision": 5}
    assert game.undo(4, force=True).state.hands == saved.start.hands
    assert not game.undo().can_undo()
    for lost in (
        lambda: game.undo(2, force=True),
        lambda: list(game.states()),
        lambda: list(game.steps()),
    ):
        with pytest.raises(InvalidPosition, match="is not known: an earlier release saved"):
            lost()


def test_a_hand_that_changes_seats_is_not_written_out():
    deck = Deck.of(["red"], [1], copies=1000)
    rules = Rules(deck=deck, hand_sizes={2: 400}, wild_ranks=(), effects={1: "rotate_hands"})
    game = start = Record(new_game(2, rules))
    for _ in range(50):
        game = send(game, legal_moves(game.state)[0])
    sizes = [len(wire.dumps(each, include_secrets=True)) for each in (start, game)]
    assert sizes[1] - sizes[0] < 50 * 100
    assert reopened(game, rules).events(player=0) == game.events(player=0)
