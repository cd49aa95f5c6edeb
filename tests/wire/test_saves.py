"""A saved record opens as it was, whatever has become of its house rules."""

import pytest

from crazy8s import Deck, InvalidPosition, Record, Rules, legal_moves, new_game, wire
from tests.one_line_rules import doing
from tests.positions import position, send


def reopened(record, rules):
    saved = wire.dumps(record, include_secrets=True)
    return wire.loads(saved, Record, house_rules=rules.house_rules)


def played(deed, *moves):
    return send(Record(position("r3 r4 r9", "r5 r6 r1", rules=doing(deed))), *moves)


def test_a_game_opens_with_its_hands_and_log_after_a_rule_has_changed():
    saved = played(lambda table: table.draw(1, 1), "r4", "r5", "r3")
    game = reopened(saved, doing(lambda table: table.draw(1, 2)))
    assert (game.state.hands, game.moves) == (saved.state.hands, saved.moves)
    assert game.events(player=1) == saved.events(player=1)
    assert send(game, "r6", "r9").undo().undo().state.hands == saved.state.hands
    for replay in game.undo, lambda: list(game.states()), lambda: next(game.steps()):
        with pytest.raises(InvalidPosition, match=r"move 3 \(revision 3\) no longer replays"):
            replay()


def test_a_change_that_no_event_shows_is_noticed_too():
    saved = played(lambda table: (table.play_again(), table.add_penalty(1)), "r3")
    game = reopened(saved, doing(lambda table: (table.play_again(), table.add_penalty(2))))
    assert game.state.turn.draws_due == 1
    with pytest.raises(InvalidPosition, match="the position after it is different"):
        list(game.steps())


def test_loading_runs_no_house_rule():
    saved = played(lambda table: table.draw(1, 1), "r3")
    assert reopened(saved, doing(lambda table: pytest.fail("replayed"))).revision == 1


def test_a_hand_that_changes_seats_is_not_written_out():
    deck = Deck.of(["red"], [1], copies=1000)
    rules = Rules(deck=deck, hand_sizes={2: 400}, wild_ranks=(), effects={1: "rotate_hands"})
    game = start = Record(new_game(2, rules))
    for _ in range(50):
        game = send(game, legal_moves(game.state)[0])
    sizes = [len(wire.dumps(each, include_secrets=True)) for each in (start, game)]
    assert sizes[1] - sizes[0] < 50 * 100
    assert reopened(game, rules).events(player=0) == game.events(player=0)
