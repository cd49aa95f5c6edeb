"""What is written reads back, fits its schema, and stays readable for good."""

import json
import os
import subprocess
import sys
from typing import Optional, Union, get_args

import attrs
import pytest
from hypothesis import given, settings
from jsonschema import Draft202012Validator

from crazy8s import (
    Card,
    Deck,
    Draw,
    Drew,
    Event,
    GameState,
    InvalidData,
    Move,
    Pass,
    Play,
    PlayerView,
    Record,
    Refusal,
    Resign,
    Rules,
    Scene,
    Step,
    Turn,
    TurnBegan,
    deal,
    legal_moves,
    new_game,
    testing,
    view_for,
    wire,
)
from crazy8s.scoring import MatchView, Scoring
from tests.positions import ROOT, card, move
from tests.wire.samples import OWN, SAMPLES, file_of, is_sample


def stored(value):
    return wire.dumps(value, include_secrets=True)


def documents(game):
    return [
        (Record, game),
        (Rules, game.start.rules),
        (GameState, game.state),
        (Step, game.last_step),
        (PlayerView, view_for(game.start, game.start.current_player)),
        (PlayerView, view_for(game.state, None)),
        (tuple[Event, ...], game.events()),
        (list[Move], [made for _, made in game.moves]),
    ]


@settings(max_examples=settings().max_examples // 2)
@given(testing.games())
def test_everything_in_a_game_reads_back(game):
    own = game.start.rules.house_rules
    for kind, value in documents(game):
        assert wire.loads(stored(value).encode(), kind, house_rules=own) == value
    for made in game.steps():
        loaded, player = wire.loads(stored(made), Step, house_rules=own), made.state.current_player
        assert (loaded, loaded.events_for(player)) == (made, made.events_for(player))
        view = view_for(made.state, player)
        assert wire.loads(wire.dumps(view), PlayerView, house_rules=own) == view


@settings(max_examples=settings().max_examples // 5)
@given(testing.games())
def test_everything_in_a_game_fits_its_schema(game):
    for kind, value in documents(game):
        schema = wire.schema(kind, house_rules=game.start.rules.house_rules)
        Draft202012Validator(schema).validate(json.loads(stored(value)))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_stored_sample_opens_whole(name):
    """The files stand for what users have stored. Never rewrite them."""
    kind, value = SAMPLES[name]
    assert is_sample(wire.loads(file_of(name).read_bytes(), kind, house_rules=OWN), name)
    assert wire.loads(stored(value), kind, house_rules=OWN) == value


def test_the_stored_samples_have_every_key_move_and_event():
    schemas = [wire.schema(kind) for kind, _ in SAMPLES.values()]
    texts = "".join(file_of(name).read_text(encoding="utf-8") for name in SAMPLES)
    keys = {key for schema in schemas for key in keys_and_tags(schema)} - {True}
    assert len(keys) > 100
    only_in_rules_files = {"$schema", "suits", "copies"}
    assert {key for key in keys if f'"{key}"' not in texts} == only_in_rules_files


def keys_and_tags(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", [schema["const"]] if "const" in schema else [])
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from keys_and_tags(part)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_seed_changes_no_game_and_no_byte(hash_seed):
    code = (
        "import sys; from tests.wire.samples import SAMPLES; from crazy8s import wire\n"
        "values = [value for _, value in SAMPLES.values()]\n"
        "sys.stdout.buffer.write(wire.dumps(values, include_secrets=True).encode())"
    )
    env = {**os.environ, "PYTHONHASHSEED": hash_seed}
    written = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=ROOT)
    assert written.decode() == stored([value for _, value in SAMPLES.values()])


@pytest.mark.parametrize("kind", [*dict.fromkeys(kind for kind, _ in SAMPLES.values())])
def test_a_schema_is_valid_and_self_contained(kind):
    schema = wire.schema(kind)
    Draft202012Validator.check_schema(schema)
    assert "$ref" not in json.dumps(schema)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_fits_its_schema_and_does_not_with_an_extra_key(name):
    kind, value = SAMPLES[name]
    schema, data = wire.schema(kind), wire.to_data(value, include_secrets=True)
    assert Draft202012Validator(schema).is_valid(data)
    (data[0] if isinstance(data, list) else data)["extra"] = 1
    assert not Draft202012Validator(schema).is_valid(data)


@pytest.mark.parametrize("kind", [Rules, Scoring, Turn, PlayerView, Refusal, MatchView])
def test_every_field_has_a_key(kind):
    keys = set(wire.schema(kind)["properties"]) - {"format", "$schema"}
    assert keys == set(attrs.fields_dict(kind))


def test_the_shape_of_moves_and_events():
    assert wire.dumps(move("r8b")) == '{"type":"play","card":{"suit":"red","rank":8},"call":"blue"}'
    assert wire.loads('{"card":{"rank":3,"suit":"red"},"type":"play"}', Move) == move("r3")
    assert wire.to_data(TurnBegan(1, 2, 0)) == {
        "type": "turn_began",
        "player": 1,
        "plays_owed": 2,
        "draws_owed": 0,
    }
    assert len(wire.schema(Event)["oneOf"]) == len(get_args(Event))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (Draw, Draw()),
        (Union[Resign, Pass, Draw, Play], Pass()),  # noqa: UP007
        (Move | None, Draw()),
        (list[Drew | TurnBegan | None], [Drew(1), None]),
        (Optional[Card], None),  # noqa: UP045
        (dict[str, list[Card]], {"星": [card("r3")]}),
        (Deck, Rules().deck),
        (Step, deal(2, seed=1)),
    ],
    ids=str,
)
def test_other_kinds(kind, value):
    assert wire.loads(stored(value), kind) == value
    Draft202012Validator(wire.schema(kind)).validate(json.loads(stored(value)))


def test_a_smaller_union_reads_only_its_members_within_their_size_limit():
    with pytest.raises(InvalidData, match="expected one of draw, pass, not 'catch'"):
        wire.loads('{"type":"catch"}', Pass | Draw)
    with pytest.raises(InvalidData, match="limit of 4,096 bytes"):
        wire.loads(" " * 5000, Pass | Draw)


@pytest.mark.parametrize(
    "kind", [object, "Move", Draw(), tuple[Move], dict[int, Move], [], list, Draw | Card]
)
def test_what_is_no_kind_is_a_type_error(kind):
    with pytest.raises(TypeError, match="kind must be"):
        wire.loads("{}", kind)


@pytest.mark.parametrize("name", ["state", "step", "record", "match"])
def test_secrets_are_refused_at_any_depth_unless_asked_for(name):
    value = SAMPLES[name][1]
    with pytest.raises(InvalidData, match=r"^\$\.games\[0\]\[1\]: a \w+ holds every hand"):
        wire.dumps({"games": [(1, value)]})
    with pytest.raises(InvalidData, match="include_secrets=True"):
        wire.to_data(value)
    with pytest.raises(TypeError):
        wire.dumps(value, include_secrets="no")


def test_what_a_client_is_sent_holds_no_hidden_card_and_no_key():
    opening = deal(3, seed="my secret")
    sent = wire.to_data({"view": view_for(opening.state, 0), "events": opening.events})
    del sent["view"]["rules"]["deck"]
    text = json.dumps(sent, separators=(",", ":"))
    assert wire.dumps(opening.state.hands[0][0]) in text
    for hidden in (*opening.state.hands[1], *opening.state.hands[2], *opening.state.draw_pile):
        assert wire.dumps(hidden) not in text
    assert "my secret" not in text
    assert opening.state._board.key.hex() not in text


def test_the_largest_state_and_view_open_with_max_bytes():
    suits = [chr(0x1F600 + n) * 32 for n in range(16)]
    deck = Deck.of(suits, range(64))
    penalties = {each: 99 for each in deck.cards if each.rank > 19}
    rules = Rules(
        deck=deck,
        hand_sizes={2: 350},
        wild_ranks=range(20),
        wild_play="any_time",
        draw_penalties=penalties,
    )
    state = new_game(2, rules, seed=1)
    assert len(legal_moves(state)) > 1000
    assert wire.loads(stored(state), GameState, max_bytes=10**6) == state
    assert wire.loads(stored(view_for(state, 0)), PlayerView, max_bytes=10**7) == view_for(state, 0)


def looped():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (Scene.of(view_for(new_game(2), 0)), "write the view that it came from"),
        (Play(card("r8"), "\ud800"), r"\$\.call: expected valid Unicode"),
        ({1: Draw()}, "expected a string, not an integer"),
        ([{card("r8")}], r"\$\[0\]: a value of type set cannot be written"),
        (float("nan"), "cannot be written"),
        (Turn(cards_drawn=2**53), r"\$\.cards_drawn"),
        (looped(), "nested too deeply"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_could_not_be_read_back_is_not_written(value, message):
    with pytest.raises(InvalidData, match=message):
        wire.dumps(value)
