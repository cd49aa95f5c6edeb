"""Guesses at the hidden cards, with and without the game's events."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Card,
    Dealt,
    Deck,
    Drew,
    HandsMoved,
    InvalidPosition,
    Played,
    Record,
    Rules,
    TookBack,
    TurnBegan,
    TurnedUp,
    deal,
    legal_moves,
    new_game,
    presets,
    testing,
    view_for,
)
from crazy8s._game.state import board_of
from crazy8s._rules.lookup import lookup_of
from crazy8s.bots import SearchBot, play_game, random_bot, sample_state, take_turns
from crazy8s.bots._memory import possible_hands, remembered
from crazy8s.bots._opponent_model import likely_deals
from tests.bots.house import GALLERY, moments
from tests.positions import VARIATIONS, card, cards, moves, position, random_game, send


@settings(max_examples=40)
@given(testing.games(), st.data())
def test_a_sampled_state_has_the_view_that_it_came_from(game, data):
    state, history = data.draw(st.sampled_from(list(moments(game))))
    for seat in (None, *range(state.player_count)):
        view = view_for(state, seat)
        for events in (), history:
            guess = sample_state(view, seed=1, history=events)
            testing.check_invariants(guess)
            assert view_for(guess, seat) == view
            assert guess == sample_state(view, seed=1, history=events)


@pytest.mark.parametrize("remembers", [False, True])
def test_every_deal_of_the_unseen_cards_is_equally_likely(remembers):
    rules = Rules(deck=Deck(cards("r1 r2 r3 r4 r5 r7 r9")), hand_sizes={2: 1}, wild_ranks=())
    record = played(position("r1 r9", "r2 r3", rules=rules), "r9")
    view, history = view_for(record.state, 0), record.events() if remembers else ()
    counts = Counter(sample_state(view, seed=n, history=history).draw_pile for n in range(2400))
    assert len(counts) == 12
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 31.3  # chi-squared, 99.9%


def can_be(hand, slots):
    """Tell whether each card can have a slot of its own that allows it, by augmenting paths."""
    holder = {}

    def place(n, tried):
        for at, could_be in enumerate(slots):
            if could_be & hand[n] and at not in tried:
                tried.add(at)
                if at not in holder or place(holder[at], tried):
                    holder[at] = n
                    return True
        return False

    return len(hand) == len(slots) and all(place(n, set()) for n in range(len(hand)))


def check_memory(states_and_histories, forgotten=0):
    for state, history in list(states_and_histories)[::-7]:
        lookup = lookup_of(state.rules)
        possible = possible_hands(view_for(state, None), remembered(history[forgotten:]))
        for hand, slots in zip(state.hands, possible.values(), strict=True):
            assert can_be([lookup.copies_of(each) for each in hand], slots)


TELLING_DRAWS = testing.rules().map(lambda rules: rules.replace(must_play=True, house_rules=()))


@given(testing.games() | testing.games(TELLING_DRAWS), st.sampled_from([0, 0, 1, 7, 20]))
def test_the_true_hands_are_always_among_those_thought_possible(game, forgotten):
    check_memory(moments(game), forgotten)


@pytest.mark.parametrize("seed", range(4))
def test_that_holds_too_after_undos_and_time_outs(seed):
    game, rng, seen = Record(deal(3, VARIATIONS, seed=seed)), Random(seed), []
    while game.state.outcome is None and len(seen) < 90:
        if rng.random() < 0.1:
            game = game.undo(min(rng.randint(1, 4), len(game.moves)), force=True)
        elif rng.random() < 0.15:
            game = game.time_out(revision=game.revision)
        else:
            game = send(game, rng.choice(legal_moves(game.state)))
        seen.append((game.state, game.events()))
    check_memory(seen)


@pytest.mark.parametrize("name", GALLERY)
def test_that_holds_too_under_the_gallery(name):
    check_memory(moments(play_game(GALLERY[name].replace(max_moves=120), [random_bot] * 4, seed=2)))


def test_that_holds_too_with_a_handicap_which_must_be_this_games():
    start = deal(3, seed=1, hand_counts=(2, 7, 5))
    *_, game = take_turns(Record(start), dict.fromkeys(range(3), random_bot))
    check_memory(moments(game))
    with pytest.raises(InvalidPosition, match="history must be this game's"):
        sample_state(view_for(start.state, 0), history=[Dealt(7), *start.events[1:]])


def test_a_guess_has_no_secret_note():
    for hand in "b8 r1", "b8 g1":
        record = played(position(hand, "b5", rules=GALLERY["challenge"]), "b8b")
        guess = sample_state(view_for(record.state, 1), seed=1, history=record.events())
        assert "guilty" in board_of(record.state).secret_notes
        assert not board_of(guess).secret_notes


def test_a_history_may_have_the_cards_that_its_seat_saw():
    game = random_game(3, Rules(effects={4: "swap_hands"}), seed=1, length=40)
    view, own = view_for(game.state, 0), game.events(player=0)
    assert own != game.events()
    assert sample_state(view, seed=1, history=own) == sample_state(
        view, seed=1, history=game.events()
    )


@pytest.mark.parametrize("rules", [VARIATIONS, presets.countdown()])
def test_that_holds_too_in_a_game_longer_than_the_memory(rules):
    check_memory(moments(random_game(4, rules, seed=2, length=250)))


def played(state, shorts):
    record = Record(state)
    for each in moves(shorts):
        record = send(record, each)
    return record


def guesses(record, seat=1):
    view = view_for(record.state, 0)
    return [sample_state(view, seed=n, history=record.events()).hands[seat] for n in range(60)]


def fit_red_3(hand):
    return [each for each in hand if each.suit == "red" or each.rank in (3, 8)]


def test_whoever_draws_had_no_play_and_the_card_that_stops_them_matches():
    record = played(position("r3 g4", "b5 b6", pile="y9 r10"), "r3 draw draw")
    assert all(len(fit_red_3(hand)) == 1 for hand in guesses(record))
    assert not any(each.rank == 8 for hand in guesses(record) for each in hand)


def test_a_draw_for_a_time_out_tells_nothing_and_what_was_known_is_kept():
    record = played(position("r3 g4", "r5 b6", pile="y9"), "r3")
    assert {len(fit_red_3(hand)) for hand in guesses(record.time_out(revision=1))} >= {0, 1, 2}
    record = played(position("r3 g4", "b5 b6", pile="r10"), "r3 draw").time_out(revision=2)
    assert all(len(fit_red_3(hand)) == 1 for hand in guesses(record))


def test_a_draw_that_was_undone_is_forgotten():
    record = played(position("r3 g4", "b5 b6", pile="y9 r10"), "r3 draw draw").undo(2, force=True)
    assert record.events()[-1] == TookBack(1)
    assert {len(fit_red_3(hand)) for hand in guesses(record)} == {0, 1, 2}


def test_a_draw_tells_as_much_under_a_rule_that_only_names_the_winners():
    state = position("r3 g4", "b5 b6", "y1", "y2", pile="y9 r10", rules=GALLERY["partners"])
    assert all(len(fit_red_3(hand)) == 1 for hand in guesses(played(state, "r3 draw draw")))


def test_a_draw_by_choice_tells_nothing():
    rules = Rules(must_play=False, draw_ends_turn="always")
    record = played(position("r3 g4", "b5 b6", pile="y9", rules=rules), "r3 draw")
    assert {len(fit_red_3(hand)) for hand in guesses(record)} >= {0, 1, 2}


@pytest.mark.parametrize(("wild_play", "lacks"), [("last_resort", True), ("any_time", False)])
def test_a_wild_played_as_a_last_resort_shows_that_nothing_matched(wild_play, lacks):
    record = played(position("r3 g4", "b8 b5 b6", rules=Rules(wild_play=wild_play)), "r3 b8b")
    matches = [each for hand in guesses(record) for each in fit_red_3(hand) if each.rank != 8]
    assert (matches == []) == lacks


def test_what_is_known_of_a_hand_moves_with_it():
    rules = Rules(effects={4: "rotate_hands"}, draw_ends_turn="always")
    state = position("r3 g4", "b5 b6", "r4 y1 y2", pile="y9", rules=rules)
    assert all(len(fit_red_3(hand)) <= 1 for hand in guesses(played(state, "r3 draw r4"), seat=2))


def test_cards_drawn_after_a_reshuffle_are_those_that_were_discarded():
    rules = Rules(
        deck=Deck(cards("r1 r2 g2 g3 b4 b5 b6 y7 y9 y10")), hand_sizes={2: 4}, wild_ranks=()
    )
    record = Record(deal(2, rules, order=cards("r2 g2 b4 y7 b5 y9 b6 y10 r1 g3")))
    for each in moves("r2 g2 draw draw"):
        record = send(record, each)
    view = view_for(record.state, 0)
    for seed in range(20):
        guess = sample_state(view, seed=seed, history=record.events())
        assert set(guess.hands[1]) - set(cards("g3 y7 y9 y10")) < set(cards("r1 r2"))
        assert len(guess.draw_pile) == 1
        assert guess.draw_pile[0] in cards("r1 r2")


@pytest.mark.parametrize("lacked", "rg")
def test_the_search_calls_the_suit_that_the_other_was_seen_to_lack(lacked):
    state = position(f"{lacked}3 b8 r6 g6 r9 g9", "y8 y10", top="y3")
    record = played(state, f"{lacked}3 y8y")
    chosen = SearchBot(rollouts=300)(view_for(record.state, 0), Random(0), record.events())
    assert (chosen,) == moves(f"b8{lacked}")


def test_the_search_expects_a_player_to_hold_the_suit_that_they_called():
    record = played(position("r3 g4 y5", "b8 b5", top="r7"), "r3 b8b")
    view, events = view_for(record.state, 0), record.events()
    deals = islice(likely_deals(view, events, Random(0)), 200)
    likely = Counter(board.hand_of(1)[0].suit for board in deals)
    possible = Counter(hand[0].suit for hand in guesses(record))
    assert likely["blue"] / 200 > 0.55 > possible["blue"] / 60
    assert likely["green"] > 0


@pytest.mark.parametrize("history", ["events", None, [1], new_game(2)])
def test_a_history_is_a_list_of_events(history):
    view = view_for(position("r3", "b5"), 0)
    with pytest.raises(TypeError, match="history must"):
        sample_state(view, history=history)
    with pytest.raises(TypeError, match="history must"):
        SearchBot()(view, Random(), history)


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (Drew("a"), "Drew.player"),
        (Drew([]), "Drew.player"),
        (Played(0, "r3", None), "Played.card"),
        (TurnedUp(None), "TurnedUp.card"),
        (TurnBegan("a", 1, 0), "TurnBegan.player"),
        (HandsMoved(1, 0), "HandsMoved.givers"),
    ],
)
def test_a_wrong_value_in_an_event_is_named(event, field):
    view = view_for(position("r3 r4", "b5 b6"), 0)
    history = [TurnedUp(card("r7")), event, Drew(1)]
    with pytest.raises(TypeError, match=f"history: {field} must be"):
        sample_state(view, history=history)
    with pytest.raises(TypeError, match=f"history: {field} must be"):
        SearchBot()(view, Random(), history)


def test_the_history_of_another_game_or_moment_is_refused():
    game = random_game(2, seed=1, length=20)
    strays = [Played(9, card("r3"), None)], [Played(0, Card("stars", 1), None)]
    for history in (
        random_game(2, seed=2, length=20).events(),
        random_game(2, seed=1, length=17).events(),
        *strays,
    ):
        with pytest.raises(InvalidPosition, match="history must be this game's"):
            sample_state(view_for(game.state, 0), history=history)
