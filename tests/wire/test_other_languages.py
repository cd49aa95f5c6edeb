"""Data as clients in other languages send it."""

import json

import pytest

from crazy8s import Card, InvalidData, Move, Play, wire
from tests.wire.samples import OWN, SAMPLES, file_of, is_sample

SENT_BACK = [name for name in SAMPLES if "view" in name or "moves" in name]
STORED = [name for name in SAMPLES if name not in SENT_BACK and "rules" not in name]


class JsNull:
    """Stands for the class of Pyodide's `jsnull`."""


def with_floats(name):
    return json.loads(file_of(name).read_bytes(), parse_int=float)


def with_js_nulls(entries):
    return {key: JsNull() if item is None else item for key, item in entries.items()}


@pytest.mark.parametrize("name", SENT_BACK)
def test_a_whole_number_is_an_integer_in_what_clients_send_back(name):
    kind, _ = SAMPLES[name]
    assert is_sample(wire.from_data(with_floats(name), kind, house_rules=OWN), name)
    read = wire.loads(json.dumps(with_floats(name)), kind, house_rules=OWN)
    assert wire.dumps(read) == wire.dumps(
        wire.loads(file_of(name).read_bytes(), kind, house_rules=OWN)
    )


@pytest.mark.parametrize("kind", [Move, Play, Play | None])
@pytest.mark.parametrize("rank", ["8.0", "8e0", "0.8E1"])
def test_that_holds_for_a_move_or_a_card_alone(kind, rank):
    card = f'{{"suit": "red", "rank": {rank}}}'
    assert wire.loads(card, Card) == Card("red", 8)
    assert wire.loads(f'{{"type": "play", "card": {card}}}', kind) == Play(Card("red", 8))


@pytest.mark.parametrize("rank", ["8.5", "Infinity", "1e300", "9007199254740993.0"])
def test_no_other_number_is_a_rank(rank):
    with pytest.raises(InvalidData, match=r"^\$\.rank: expected an integer"):
        wire.loads(f'{{"suit": "red", "rank": {rank}}}', Card)


@pytest.mark.parametrize("name", STORED)
def test_other_documents_stay_strict(name):
    with pytest.raises(InvalidData, match="expected an integer, not a decimal number"):
        wire.from_data(with_floats(name), SAMPLES[name][0], house_rules=OWN)


def test_a_move_that_holds_itself_is_refused():
    move = {"type": "play"}
    move["card"] = move
    with pytest.raises(InvalidData, match="nested too deeply"):
        wire.from_data(move, Move)


@pytest.mark.parametrize("name", SAMPLES)
def test_javascripts_null_is_none(name):
    data = json.loads(file_of(name).read_bytes(), object_hook=with_js_nulls)
    assert is_sample(wire.from_data(data, SAMPLES[name][0], house_rules=OWN), name)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_byte_order_mark_from_an_editor_is_ignored(name):
    marked = "\ufeff" + file_of(name).read_text(encoding="utf-8")
    for document in marked, marked.encode():
        assert is_sample(wire.loads(document, SAMPLES[name][0], house_rules=OWN), name)
