"""Games between bots end. This is a sample of what `python -m tests.bots.sweep` plays."""

from random import Random

import pytest

from crazy8s import Deck, Ending, Record, Rules, bots, gallery, presets, view_for
from tests.bots import sweep
from tests.bots.house import GALLERY
from tests.positions import cards, position


@pytest.mark.parametrize("preset", sweep.PRESETS)
def test_games_end_under_pairs_of_gallery_rules(preset):
    rng = Random(preset)
    tables = list(sweep.tables(preset, rng.sample(sweep.ADDITIONS, 8)))
    for table in rng.sample(tables, 2 if preset == "countdown" else 6):
        assert sweep.play(table, seeds=[0])[1] == []


def test_the_sweep_reports_a_game_that_reaches_the_limit():
    table = sweep.Table("short", presets.classic().replace(max_moves=3), 2, "easy")
    assert sweep.play(table, seeds=[0]) == ([3], ["2 easy bots, seed '0 short 2': a choice"])


def test_bots_do_not_jump_in_with_one_penalty_card_for_ever():
    rules = presets.prsi().plus(gallery.JumpIn(), gallery.Challenge(), max_moves=1500)
    report = bots.simulate(rules, [bots.heuristic_bot] * 2, 8, seed=1)
    assert report.endings[Ending.MOVE_LIMIT] == 0


@pytest.mark.parametrize(
    ("hand", "moves_made", "jumps"),
    [("r7 b1", 10, True), ("r7 b1", 2000, False), ("r7", 2000, True)],
)
def test_once_a_game_drags_on_a_bot_jumps_in_only_to_go_out(hand, moves_made, jumps):
    state = position("g4 g5", hand, rules=GALLERY["jump_in"], moves_made=moves_made)
    assert bool(bots.heuristic_bot(view_for(state, 1), Random(0))) == jumps


@pytest.mark.parametrize("bot", sweep.BOTS.values())
def test_bots_do_not_draw_and_replay_each_others_reverse_for_ever(bot):
    rules = Rules(
        deck=Deck(cards("r1 y1 b5 b6 g4 g7 b4 b7")),
        hand_sizes={3: 1},
        wild_ranks=(),
        effects={1: "reverse"},
        max_moves=600,
    ).plus(gallery.PlayWhatYouDraw())
    state = position("b5 b6", "g4 g7", "b4 b7", top="r1", rest="discards", rules=rules)
    *_, game = bots.take_turns(Record(state), dict.fromkeys(range(3), bot))
    assert game.state.outcome.ending != Ending.MOVE_LIMIT
