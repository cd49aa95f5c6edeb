"""Work and memory stay in line with a document's size, and the short paths change no answer."""

import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from crazy8s import (
    Deck,
    GameState,
    InvalidData,
    Move,
    PlayerView,
    Record,
    Rules,
    new_game,
    view_for,
    wire,
)
from crazy8s.wire import _games, _json, _loose_words
from tests.benchmarks import documents
from tests.positions import position

BIG = {"deck": {"suits": [f"s{n}" for n in range(16)], "ranks": [*range(64)]}}
NAMED = BIG | {"no_finish_on": ["12 s1"] * 40}


def stored(rules):
    return wire.dumps(new_game(2, rules, seed=1), include_secrets=True)


@pytest.mark.parametrize(("rules", "most"), [({}, 2083), (BIG, 97), (NAMED, 70)], ids=range(3))
def test_the_cards_that_a_document_only_implies_are_limited(rules, most):
    message = rf"^\$\[{most}\]\S*: one document may stand for at most 100,000 cards"
    with pytest.raises(InvalidData, match=message):
        wire.from_data([rules] * 20_000, list[Rules])


@pytest.mark.parametrize(
    ("rules", "path"),
    [
        (lambda words: {"deck": {"suits": ["a"], "ranks": words}}, r"deck\.ranks\[0\]"),
        (lambda words: {"deck": {"cards": words}}, r"deck\.cards\[0\]"),
        (lambda words: {"deck": {"cards": [{"rank": w} for w in words]}}, r"deck\.cards\[0\]"),
        (lambda words: {"wild_ranks": words[:99]}, r"wild_ranks\[0\]"),
        (lambda words: {"no_finish_on": words}, r"no_finish_on\[0\]"),
        (lambda words: {"effects": dict.fromkeys(words, "skip")}, r"effects\.é"),
    ],
    ids=range(6),
)
def test_no_word_is_read_past_the_first_bad_one(rules, path, monkeypatch):
    words, read = ["é" * 190 + chr(0x4E00 + n) for n in range(990)], set()
    monkeypatch.setattr(_loose_words, "_fold", lambda text: read.add(text) or text)
    with pytest.raises(InvalidData, match=rf"^\$\.{path}"):
        wire.from_data(rules(words), Rules)
    assert read.intersection(words) == {words[0]}


@pytest.mark.parametrize(
    "rules",
    [
        '{"wild_play": "%s"}',
        '{"%s": 1}',
        '{"several": "%s"}',
        '{"max_moves": "%s"}',
        '{"no_finish_on": ["%s"]}',
        '{"no_finish_on": [{"suit": "%s", "rank": 2}]}',
        '{"deck": {"cards": ["%s 2", "QS"]}}',
    ],
)
def test_long_text_is_not_folded_since_that_can_take_quadratic_time(rules, monkeypatch):
    lengths = []
    monkeypatch.setattr(_loose_words, "_fold", lambda text: lengths.append(len(text)) or text)
    with pytest.raises(InvalidData):
        wire.loads(rules % ("a" + "\u0301\u0316" * 5000), Rules)
    assert max(lengths, default=0) <= 200


@pytest.mark.parametrize("kept", [slice(0), slice(-2)], ids=["all", "one call"])
def test_a_view_that_leaves_plays_out_is_refused_before_their_choices_are_listed(kept, monkeypatch):
    view = view_for(position("b8 g8", "g1", "g2", rules=Rules(effects={8: "swap_hands"})), 0)
    data = wire.to_data(view)
    assert wire.from_data(data, PlayerView) == view
    data["legal_moves"] = data["legal_moves"][kept]
    monkeypatch.setattr(_games, "view_for", lambda *_: pytest.fail("the moves were listed"))
    with pytest.raises(InvalidData, match=r"^\$\.legal_moves: this does not agree"):
        wire.from_data(data, PlayerView)


@pytest.mark.parametrize("digits", [4000, 10_000, 500_000])
def test_a_huge_integer_is_refused(digits):
    with pytest.raises(InvalidData, match=r"expected an integer from|far too long"):
        wire.loads("9" * digits, int, max_bytes=digits)


def test_a_long_documents_integers_are_cut_short_whatever_pythons_own_limit():
    assert _json.read("9" * 20_000, 1 << 20, typed=False) == 10**20 - 1


def test_the_cards_that_a_document_lists_are_not_limited():
    deck = wire.from_data(BIG, Rules).deck
    many = [Rules(deck=deck, draw_penalties=dict.fromkeys(deck.cards[9:20], 2))] * 100
    assert wire.loads(wire.dumps(many), list[Rules], max_bytes=10**7) == many


def test_a_caller_may_lower_or_raise_the_size_limit():
    assert wire.loads("[]", list[Move], max_bytes=2) == []
    with pytest.raises(InvalidData, match="limit of 2 bytes"):
        wire.loads("[ ]", list[Move], max_bytes=2)
    assert wire.loads(" " * 5000 + "null", Move | None, max_bytes=10_000) is None
    for bad in (0, True, "1 MB"):
        with pytest.raises(TypeError, match=r"^max_bytes must be"):
            wire.loads("[]", list[Move], max_bytes=bad)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"rank":1}', '"rank":true}', r"rank: expected an integer, not a boolean"),
        ('"rank":1}', '"rank":1.0}', r"rank: expected an integer, not a decimal"),
        ('"rank":1}', '"rank":1,"rank":1}', r"rank: this key is given twice"),
        ('"rank":1}', '"rank":1,"x":1}', r"x: unknown key"),
        ('"rank":1}', '"rank":[1]}', r"rank: expected an integer, not an array"),
    ],
)
@pytest.mark.parametrize("where", [str.partition, str.rpartition], ids=["deck", "piles"])
def test_what_was_just_read_lets_no_lookalike_through(good, bad, message, where):
    text = stored(Rules())
    wire.loads(text, GameState)
    before, _, after = where(text, good)
    with pytest.raises(InvalidData, match=rf"^\$\S+\[\d+\]\.{message}"):
        wire.loads(before + bad + after, GameState)


def test_data_belongs_to_the_caller():
    state = new_game(2, seed=1)
    data = wire.to_data(state, include_secrets=True)
    assert wire.from_data(data, GameState) == state
    data["rules"]["max_moves"] = 5
    assert wire.from_data(data, GameState).rules.max_moves == 5
    assert wire.to_data(state.rules)["max_moves"] == 10_000


def test_threads_that_share_more_rule_sets_than_are_kept_get_their_own():
    texts = [stored(Rules(max_moves=n)) for n in range(1, 41)] * 5

    def round_trip(text):
        return wire.dumps(wire.loads(text, GameState), include_secrets=True)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(round_trip, texts)) == texts


@pytest.mark.parametrize("ranks", [8, 12], ids=["kept", "too big to keep"])
def test_what_is_kept_between_calls_is_a_few_megabytes_at_most(ranks):
    deck = Deck.of([f"{n}{'星' * 12}" for n in range(16)], range(ranks))
    data = json.loads(stored(Rules(deck=deck, wild_ranks=range(ranks), starter="any")))
    tracemalloc.start()
    try:
        for n in range(1, 33):
            data["rules"]["max_moves"] = n
            wire.dumps(wire.from_data(data, GameState), include_secrets=True)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 6 << 20


def test_an_old_record_that_is_costly_to_replay_opens_only_with_a_higher_limit():
    data = json.loads(documents.gifts())
    text = json.dumps(data | {"moves": data["moves"][:30]})
    with pytest.raises(InvalidData, match=r"^\$\.moves\[\d+\]: .* raise max_bytes"):
        wire.loads(text, Record, max_bytes=len(text))
    assert len(wire.loads(text, Record).moves) == 30
