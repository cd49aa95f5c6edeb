"""What a house rule remembers in secret, and what it reports."""

from crazy8s import (
    Noted,
    Reported,
    Rules,
    intervene,
    view_for,
    wire,
)
from tests.one_line_rules import doing, rule
from tests.positions import last_step, position


def test_only_a_table_and_a_saved_state_have_a_secret_note():
    seen = []
    keeper = rule(
        after_play=lambda table, play: table.note("hush", 77, secret=True),
        after_move=lambda table, seat, move: seen.append(dict(table.notes)),
        offers=lambda at: seen.append(dict(at.notes)) or [],
    )
    made = last_step(position("r3 r4", "b5", rules=Rules().plus(keeper)), "r3")
    view = view_for(made.state, 0)
    intervene(made.state, lambda referee: seen.append(dict(referee.notes)))
    assert (seen[0], [notes for notes in seen[1:] if notes]) == ({"hush": 77}, [])
    assert "hush" not in repr([made, view]) + wire.dumps([view, made.events_for(0)])
    assert wire.to_data(made.state, include_secrets=True)["secret_notes"] == {"hush": 77}


def test_a_note_is_either_public_or_secret():
    rules = doing(lambda table: table.note("n", 2, secret=True))
    made = last_step(position("r3 r4", "b5", rules=rules, notes={"n": 1}), "r3")
    assert (made.events[1], made.state.secret_notes) == (Noted("n", None), {"n": 2})


def test_a_report_names_its_rule():
    rules = doing(lambda table: table.report("boo", 1, count=2))
    made = last_step(position("r3 r4", "b5", rules=rules), "r3")
    assert made.events[1] == Reported("odd", "boo", 1, count=2)
    assert wire.loads(wire.dumps(made.events[1]), Reported) == made.events[1]
