"""The promise that `loads` keeps for any bytes, for Hypothesis and the fuzzer to test."""

import json
from hashlib import blake2b

from crazy8s import GameState, InvalidData, PlayerView, Record, Step, bots, testing, view_for, wire
from crazy8s._base.errors import printable
from crazy8s._game.record import timeline_of
from crazy8s.scoring import Match
from tests.wire.samples import OWN


def loads_soundly_or_refuses(document, kind):
    past = []
    try:
        value = wire.loads(document, kind, house_rules=OWN)
        if isinstance(value, Record | Match):  # whose log is decoded only on demand
            value.events(player=0)
            past = [each.state for each in timeline_of(value).changes() if each.state]
    except InvalidData as error:
        message = str(error)
    else:
        assert wire.loads(wire.dumps(value, include_secrets=True), kind, house_rules=OWN) == value
        if isinstance(value, PlayerView):
            assert view_for(bots.sample_state(value), value.player) == value
        elif isinstance(value, GameState | Step | Record | Match):
            testing.check_invariants(getattr(value, "state", value))
        for state in past:
            testing.check_invariants(state)
        return
    assert message.startswith(("$", "the document"))
    assert printable(message) == message
    assert len(message) < 1000


def forged(data):
    """Give a record or a match the checksums that docs/wire-format.md specifies."""
    records = [key for key in ("record", "previous_record") if key in data]
    for key in records:
        if isinstance(data[key], dict):
            forged(data[key])
    covered = {key: data[key] for key in data if key not in ("checksum", *records)}
    text = json.dumps(covered, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    data["checksum"] = blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
    return data
