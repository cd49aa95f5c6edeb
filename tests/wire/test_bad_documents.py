"""Whatever the bytes, `loads` gives a sound value or says where the fault is."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Card,
    Draw,
    Event,
    GameState,
    InvalidData,
    Move,
    PlayerView,
    Record,
    Rules,
    apply_move,
    wire,
)
from tests.wire.damage import forged, loads_soundly_or_refuses
from tests.wire.samples import OWN, SAMPLES, file_of

GONE = object()


def sample(name):
    return json.loads(file_of(name).read_bytes())


def changed(data, path, value):
    *parents, last = path
    holder = data
    for key in parents:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not JSON at line 1, column 1"),
        ('{"type":"draw"} x', "not JSON"),
        (b"\xff", "not valid UTF-8 at byte 0"),
        ('{"type":"draw"}'.encode("utf-16"), "not valid UTF-8"),
        ('"\ud800"', "not valid Unicode"),
        ("[]", r"^\$: expected an object, not an array"),
        ("{}", r"^\$\.type: this key is missing"),
        ('{"type":"Draw"}', r"^\$\.type: expected one of play, draw, pass, .* not 'Draw'"),
        ('{"type":["draw"]}', r"^\$\.type: expected a string"),
        ('{"type":"draw","type":"draw"}', r"^\$\.type: this key is given twice"),
        ('{"type":"draw","\\u001b":1}', r"^\$\.\ufffd: unknown key"),
        ('{"type":"play"}', r"^\$\.card: this key is missing"),
        (
            '{"type":"play","card":{"suit":"red","rank":"8"}}',
            r"^\$\.card\.rank: expected an integer",
        ),
        ('{"type":"play","card":{"suit":"red","rank":true}}', "not a boolean"),
        ('{"type":"play","card":{"suit":"red","rank":8.5}}', "not a decimal number"),
        ('{"type":"play","card":{"suit":"red","rank":NaN}}', "not a decimal number"),
        ('{"type":"play","card":{"suit":"red","rank":%s}}' % ("9" * 4000), "an integer from"),
        ('{"type":"play","card":{"suit":"\\ud800","rank":8}}', r"^\$\.card\.suit: .* surrogate"),
        (
            '{"type":"play","card":{"suit":[[[["red"]]]],"rank":8}}',
            r"^\$\.card\.suit: expected a s",
        ),
    ],
    ids=lambda each: ascii(each)[:40],
)
def test_a_bad_move_is_refused_with_its_path(text, message):
    with pytest.raises(InvalidData, match=message):
        wire.loads(text, Move)


def test_nesting_that_would_overflow_the_stack_is_refused():
    with pytest.raises(InvalidData, match="nested too deeply"):
        wire.loads("[" * 1_000_000, Record)


LIMITS = {Card: 4, Move | None: 4, Event: 256, Rules: 256, GameState: 256, PlayerView: 512}
LIMITS |= {list[Move]: 2048, Record: 10 * 1024, dict[str, Record | None]: 10 * 1024}


@pytest.mark.parametrize(("kind", "limit"), [(k, n * 1024) for k, n in LIMITS.items()], ids=str)
def test_size_is_limited_in_utf8_bytes_before_parsing(kind, limit):
    with pytest.raises(InvalidData, match="not JSON"):
        wire.loads("é" * (limit // 2), kind)
    for document in ("é" * (limit // 2) + "x", b"x" * (limit + 1)):
        with pytest.raises(InvalidData, match=f"limit of {limit:,} bytes"):
            wire.loads(document, kind)


RED_8 = {"suit": "red", "rank": 8}
MOVED = {"type": "hands_moved", "givers": [0, 1], "takers": [1, 4]}


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("state", ["format"], GONE, r"\$\.format: this key is missing"),
        ("state", ["rules", "must_play"], GONE, r"\$\.rules\.must_play: this key is missing"),
        ("state", ["rules", "wild_play"], "Strict", r"\$\.rules\.wild_play: expected one of"),
        ("state", ["rules", "wild_ranks"], [40], r"\$\.rules: wild_ranks: rank 40 is not in"),
        ("state", ["rules", "effects", "01"], "skip", r"\$\.rules\.effects\.01: expected a number"),
        ("state", ["hands", 0, 0], GONE, "lack 1 of the deck's cards"),
        ("state", ["hands", 0], [None] * 1025, r"\$\.hands\[0\]: expected at most 1,024 items"),
        ("state", ["top_card"], RED_8, r"\$\.top_card: this does not agree"),
        ("state", ["player_count"], 3, r"\$\.player_count: this does not agree"),
        ("state", ["direction"], 0, r"\$\.direction: expected 1 or -1"),
        ("state", ["turn", "plays_owed"], 3, r"turn\.plays_owed must be 1 or 2"),
        ("state", ["shuffle_key"], "ab" * 31, r"\$\.shuffle_key: expected 64 [a-z -]+$"),
        ("state", ["outcome"], {"ending": "blocked", "winners": []}, r"\$\.outcome\.winners"),
        ("finished-state", ["outcome"], None, "is empty"),
        ("finished-state", ["outcome", "winners"], [0, 1], "outcome does not follow"),
        ("view", ["legal_moves"], [], r"\$\.legal_moves: this does not agree"),
        ("view", ["hand_counts", 1], 40, "do not add up"),
        ("view", ["player"], None, "do not add up|does not agree"),
        ("view", ["player"], 9, "do not add up|player"),
        ("step", ["drawn"], [], r"\$\.drawn"),
        ("step", ["events", 1], GONE, r"\$\.turn_ended"),
        ("step", ["events", 0, "player"], 2, r"\$\.events\[0\]\.player"),
        ("record", ["opening", 1, "card", "rank"], 50, r"\$\.opening\[1\]\.card"),
        ("record", ["moves", 4, "player"], 9, r"\$\.moves\[4\]: illegal move \(not_seated\): You"),
        ("record", ["moves"], [None] * 100_001, r"\$\.moves: expected at most 100,000"),
        (
            "record-3",
            ["moves", 0, "intervention", 1, "seat"],
            5,
            r"\$\.moves\[0\]: intervene: draw",
        ),
        ("record-4", ["log", 3], GONE, r"\$\.state\.revision"),
        ("record-4", ["log", 0], [], r"\$\.log\[0\]: expected what was done"),
        ("record-4", ["log", 0, 0], ["nap"], r"\$\.log\[0\]: expected what was done"),
        ("record-4", ["log", 0, 0], [1, ["pass"]], r"\$\.log\[0\]\[0\]: this does not agree"),
        ("record-4", ["log", 0, 1], ["timed_out"], r"\$\.log\[0\]\[1\]: expected the type and"),
        ("record-4", ["log", 0, 1, 1], True, r"\$\.log\[0\]\[1\]\[1\]: expected an integer"),
        ("record-4", ["log", 0, 1, 1], 3, r"\$\.log\[0\]\[1\]: this cannot follow"),
        ("record-4", ["log", 0, 2, 2], "48", r"\$\.log\[0\]\[2\]\[2\]: expected a card"),
        ("record-4", ["log", 0, 2, 2], GONE, r"\$\.log\[0\]\[2\]: this cannot follow"),
        ("record-4", ["log", 0, 2], ["took_back", 0], r"\$\.log\[0\]\[2\]: this cannot follow"),
        ("record-4", ["log", 1, 1, 1], 1, r"\$\.log\[1\]: expected took_back"),
        ("record-4", ["state", "direction"], -1, r"\$\.state: this is not the position"),
        ("record-4", ["state", "rules", "must_play"], False, r"\$\.state\.rules"),
        ("match-4", ["previous_record"], None, r"\$\.rounds: expected"),
        ("match-4", ["rounds", 0, "endings"], [], r"\$\.rounds\[0\]: this does not agree"),
        ("match-4", ["rounds", 2, "began", "seats"], [0, 0], r"\$\.rounds\[1\]: this does not"),
        ("match-4", ["rounds", 2, "revision"], 9, r"\$\.rounds\[1\]: this does not agree"),
        ("match-4", ["rounds", 2, "revision"], 7, r"\$\.rounds\[1\]: this does not agree"),
        ("match-4", ["rounds", 1, "endings", 0, 0], 9, r"\$\.rounds\[1\]: this does not agree"),
        ("match-4", ["rounds", 1, "result"], None, r"\$\.rounds\[1\]: this does not agree"),
        ("match-4", ["rounds", 1, "result", "hands", 0, 0, "rank"], 50, r"\$\.rounds\[1\]: this"),
        ("match-4", ["rounds", 1, "result", "winners"], [2], r"\.result\.winners: expected seats"),
        ("record-4", ["log", 2, 2, 2], [0, 0], r"\$\.log\[2\]\[2\]: this cannot follow"),
        ("record-4", ["log", 2, 2], ["hands_moved", [0], [1]], r"\$\.log\[2\]\[2\]: this cannot"),
        ("record-4", ["log", 3, 0, 1], [{"type": "nap"}], r"\$\.log\[3\]\[0\]\.type: expected"),
        ("record-4", ["log", 3, 2], ["joined", 1], r"\$\.log\[3\]\[2\]: this cannot follow"),
        ("record-4", ["log", 3, 2], ["reshuffled", 1], r"\$\.log\[3\]\[2\]: this cannot follow"),
        ("match", ["round"], 101, "round must be"),
        ("match", ["scores"], [0], "one score for each seat"),
        ("match", ["winners"], [0], r"\$\.winners"),
        ("state", ["rules", "several"], 0, r"\$\.rules\.several: expected true or false"),
        ("state", ["notes"], {"a": 1}, "notes needs house_rules"),
        ("state-2", ["rules", "last_card_penalty"], "2", "expected an integer, not a string"),
        ("state-2", ["rules", "no_finish_on", 0], 2.0, "expected an integer, not a decimal"),
        ("state-2", ["rules", "no_finish_on", 0], "red 2", r"no_finish_on\[0\]: expected a rank"),
        ("state-2", ["rules", "house_rules", 0], "jack_demands", "expected an object"),
        ("state-2", ["drawn_card"], RED_8, "drawn_card must be in the hand"),
        ("view-2", ["levels"], [], r"\$\.levels: this does not agree"),
        ("step-2", ["events", 0, "target"], 4, r"\$\.events\[0\]\.target"),
        ("step-2", ["events", 1], MOVED, r"\$\.events\[1\]\.takers"),
        ("step-2", ["drawn"], [RED_8], r"\$\.drawn"),
        ("match-view-2", ["winners"], None, r"\$\.winners: this does not agree"),
        ("match-view-2", ["scores"], [1], "one score for each seat"),
        ("match-view-2", ["result"], None, r"\$\.result: expected a hand for each seat"),
        ("match-view-2", ["result", "gains"], [1], r"\$\.result\.gains"),
        ("match-view-2", ["result", "hands", 0, 0, "rank"], 50, r"\$\.result\.hands"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_unsound_document_is_refused(name, path, value, message):
    with pytest.raises(InvalidData, match=message):
        wire.from_data(changed(sample(name), path, value), SAMPLES[name][0], house_rules=OWN)


@pytest.mark.parametrize("name", ["rules", "state", "view", "record", "match"])
def test_a_newer_format_is_refused_as_such(name):
    with pytest.raises(InvalidData, match=r"^\$\.format: format 6 is newer"):
        wire.from_data({"novelty": 1, **sample(name), "format": 6}, SAMPLES[name][0])


def test_a_loaded_state_still_refuses_a_move_that_came_late():
    state = wire.from_data(sample("state"), GameState)
    resign = wire.loads('{"type":"resign"}', Move)
    with pytest.raises(ValueError, match="moved on"):
        apply_move(state, resign, player=0, revision=state.revision - 1)


def paths(data, path=()):
    if path[-2:] == ("deck", "cards"):  # a deck would take most of the damage
        data = data[:1]
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(data[key], (*path, key))


PATHS = {name: list(paths(sample(name))) for name in SAMPLES}
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
PLAUSIBLE = st.integers(-1, 13) | st.sampled_from([GONE, None, True, "red", "blocked", [], RED_8])
many = settings(max_examples=settings().max_examples * 10)


@many
@given(st.sampled_from(list(SAMPLES)), PLAUSIBLE | JUNK, st.randoms(use_true_random=True))
def test_a_document_with_one_part_changed(name, value, rng):
    data = changed(sample(name), rng.choice(PATHS[name]), value)
    if "checksum" in data:
        forged(data)
    loads_soundly_or_refuses(json.dumps(data), SAMPLES[name][0])


@many
@given(st.sampled_from(list(SAMPLES)), st.binary(max_size=4), st.randoms(use_true_random=True))
def test_a_document_with_some_bytes_changed(name, junk, rng):
    document = file_of(name).read_bytes()
    at = rng.randrange(len(document))
    damaged = document[:at] + junk + document[at + rng.choice([0, 1, 9, len(document)]) :]
    loads_soundly_or_refuses(damaged, SAMPLES[name][0])


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("match-5", ["rounds", 0, "endings", 0, 1, "gains"], [1], r"^\$\.rounds\[0\]: .* agree"),
        ("match-5", ["rounds", 1, "began"], None, r"^\$\.rounds\[0\]: .* agree"),
        ("step-4", ["hidden_cards"], [[], [], [], [], []], "an item for each event that moved"),
    ],
)
def test_parts_of_a_save_that_contradict_each_other_are_refused(name, path, value, message):
    data = changed(sample(name), path, value)
    with pytest.raises(InvalidData, match=message):
        wire.from_data(
            forged(data) if "checksum" in data else data, SAMPLES[name][0], house_rules=OWN
        )


def test_parsed_data_may_have_only_strings_as_keys():
    with pytest.raises(InvalidData, match="expected keys that are strings, not an integer"):
        wire.from_data({"type": "draw", 1: 2}, Move)


def test_a_move_of_another_type_is_not_read_as_the_kind_asked_for():
    with pytest.raises(InvalidData, match=r"^\$\.type: expected one of draw, not 'pass'"):
        wire.loads('{"type":"pass"}', Draw)
