"""The one schema from which a client's types are generated."""

import json
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

from crazy8s import Ending, Event, Move, Reason, wire
from tests.wire.samples import OWN, SAMPLES

BUNDLE = wire.schema_bundle(house_rules=OWN)
SEEN = {"view": "PlayerView", "match-view": "MatchView", "refusal": "Refusal", "rules": "Rules"}
SEEN |= {"moves": "Move", "events": "Event"}


def fits(data, title):
    schema = {"$defs": BUNDLE["$defs"], "$ref": f"#/$defs/{title}"}
    return Draft202012Validator(schema).is_valid(data)


def test_it_defines_a_card_once_has_plain_arrays_and_no_secret():
    Draft202012Validator.check_schema(BUNDLE)
    text = json.dumps(wire.schema_bundle())
    assert text.count('"title": "Card"') == 1
    assert "maxItems" not in text
    assert "shuffle_key" not in text


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.rstrip("-234") in SEEN])
def test_what_a_client_sees_fits_it_and_still_does_with_a_new_key(name):
    title, data = SEEN[name.rstrip("-234")], wire.to_data(SAMPLES[name][1])
    for each in data if isinstance(data, list) else [data]:
        assert fits(each, title)
        assert fits({**each, "novelty": 1, "format": 5}, title)


def test_new_words_moves_and_events_fit_but_known_ones_keep_their_shape():
    assert fits({"type": "juggled"}, "Event")
    assert fits({"type": "juggle"}, "Move")
    assert fits({"ending": "bedtime", "winners": [0]}, "Outcome")
    assert not fits({"type": "drew"}, "Event")
    assert not fits({"name": "jack_demands", "settings": {"jack": "11"}}, "HouseRule")


@pytest.mark.parametrize("bad", [{"type": "play", "card": 3}, {"type": "drew"}])
def test_a_bad_move_or_event_does_not_pass_as_a_newer_one_of_the_other_kind(bad):
    assert not Draft202012Validator(BUNDLE).is_valid(bad)


def test_it_names_every_move_event_ending_and_reason_so_that_none_is_taken_for_a_newer_one():
    known = BUNDLE["$defs"]
    assert {kind.__name__ for kind in get_args(Move | Event)} <= known.keys()
    assert known["Outcome"]["properties"]["ending"]["anyOf"][0]["enum"] == [*Ending]
    assert known["Refusal"]["properties"]["reason"]["anyOf"][0]["enum"] == [*Reason]
