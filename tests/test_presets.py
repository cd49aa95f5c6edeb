"""Countdown and the four sister games, each as its players know it."""

from collections import Counter

import pytest

from crazy8s import (
    Card,
    Play,
    Rules,
    Turn,
    apply_move,
    from_position,
    legal_moves,
    new_game,
    presets,
    wire,
)
from crazy8s.testing import check_invariants
from tests.positions import ROOT, WORDS, random_game
from tests.rule_sets import GAMES, SISTERS

SUITS = {suit[0]: suit for suit in presets.classic().deck.suits}
RANKS = "*A23456789TJQK"  # from the joker up


def french(short):
    return Card(SUITS[short[1]], RANKS.index(short[0]))


def french_move(short):
    """Read a move such as "draw", "7h", "Jhs" with its call, or "7h+!"."""
    said = {"more": "+" in short, "announce": "!" in short}
    return WORDS.get(short) or Play(french(short), SUITS.get(short[2:3]), **said)


def played(game, hands, made="", pile=""):
    """Set a game up on the 9 of hearts, and make some moves. A comma parts the hands."""
    rules, top = GAMES[game], french("9h")
    hands = [list(map(french, hand.split())) for hand in hands.split(",")]
    pile = list(map(french, pile.split()))
    pile += (Counter(rules.deck.cards) - Counter(sum(hands, [top, *pile]))).elements()
    state = from_position(rules, hands=hands, discard_pile=[top], draw_pile=pile, seed=0)
    for short in made.split():
        state = apply_move(state, french_move(short))
    return state


def offered(state):
    """List the cards that may be played, and the other moves, in the shorthand."""
    return {
        RANKS[move.card.rank] + move.card.suit[0]
        if isinstance(move, Play)
        else type(move).__name__.lower()
        for move in legal_moves(state)
    }


@pytest.mark.parametrize(
    ("game", "ranks", "jokers", "dealt", "tables", "wild"),
    [
        ("countdown", "A23456789TJQK", "", 8, [2, 3, 4, 5], "8"),
        ("mau_mau", "789TJQKA", "", 5, [2, 3, 4], "J"),
        ("prsi", "789TJQKA", "", 4, [2, 3, 4], "Q"),
        ("pesten", "A23456789TJQK", "*h *s", 7, [2, 3, 4], "*J"),
        ("switch", "A23456789TJQK", "", 7, [2, 3, 4], "A"),
    ],
)
def test_the_deck_the_deal_and_the_wilds(game, ranks, jokers, dealt, tables, wild):
    rules = GAMES[game]
    deck = [rank + suit for rank in ranks for suit in SUITS] + jokers.split()
    assert Counter(rules.deck.cards) == Counter(map(french, deck))
    assert rules.hand_sizes == dict.fromkeys(tables, dealt)
    assert rules.wild_ranks == tuple(map(RANKS.index, wild))
    assert (rules.wild_play, rules.empty_pile) == ("any_time", "reshuffle")


@pytest.mark.parametrize(
    ("game", "effects", "penalties"),
    [
        ("countdown", {"J": "skip", "A": "reverse"}, {"2": 2, "Qs": 5}),
        ("mau_mau", {"8": "skip"}, {"7": 2}),
        ("prsi", {"A": "skip"}, {"7": 2}),
        ("pesten", {"7": "play_again", "8": "skip", "A": "reverse"}, {"2": 2, "*": 5}),
        (
            "switch",
            {"8": "skip", "K": "reverse", "Jh": "cancel", "Jd": "cancel"},
            {"2": 2, "Jc": 5, "Js": 5},
        ),
    ],
)
def test_the_action_cards(game, effects, penalties):
    def keyed(actions):
        return {french(k) if k[1:] else RANKS.index(k): action for k, action in actions.items()}

    assert (GAMES[game].effects, GAMES[game].draw_penalties) == (keyed(effects), keyed(penalties))


@pytest.mark.parametrize(
    ("game", "by_choice", "on_a_fit", "on_a_miss"),
    [
        ("countdown", False, None, None),
        ("mau_mau", False, {"Th"}, {"pass"}),
        ("prsi", True, None, None),
        ("pesten", False, {"Th"}, {"pass"}),
        ("switch", True, {"Th", "pass"}, {"pass"}),
    ],
)
def test_one_card_is_drawn(game, by_choice, on_a_fit, on_a_miss):
    """None stands for a turn that the draw has ended."""
    assert ("draw" in offered(played(game, "Kh Kc, Kd"))) == by_choice
    for drawn, expected in [("Th", on_a_fit), ("Tc", on_a_miss)]:
        state = played(game, "Kc, Kd", "draw", pile=drawn)
        assert (offered(state) if state.current_player == 0 else None) == expected


@pytest.mark.parametrize(
    ("game", "hands", "made", "expected"),
    [
        pytest.param("countdown", "2h Kc, Qs Qh", "2h", "Qs draw", id="any penalty stacks"),
        pytest.param("mau_mau", "Jh Kc Kd, Js Kh", "Jhs", "draw", id="no jack on a jack"),
        pytest.param("prsi", "Ah Kc, As Kh Qh", "Ah", "As pass", id="an ace answers an ace"),
        pytest.param("pesten", "*h Kc, 2c Kh", "*hh", "2c draw", id="a 2 stacks on a joker"),
        pytest.param("pesten", "2h Kc, 3h", "2h draw", "3h", id="play after a penalty"),
        pytest.param("switch", "2h Kc Kd, Js Jd 3h", "2h", "Js Jd draw", id="jacks answer a 2"),
        pytest.param("switch", "3h 3c 4h, Kd", "3h+", "3c", id="several of a rank"),
        pytest.param("switch", "3h 4c, Kd", "draw", "pass", id="only the card drawn"),
    ],
)
def test_what_may_be_played(game, hands, made, expected):
    assert offered(played(game, hands, made, pile="Tc Td")) == set(expected.split())


@pytest.mark.parametrize("last", [*(rank + "h" for rank in RANKS if rank != "9"), "9c"])
def test_in_pesten_nobody_finishes_on_a_special_card(last):
    assert (last in offered(played("pesten", f"{last}, Kd"))) == (last[0] not in "*A278J")


@pytest.mark.parametrize(
    ("game", "cost"), [("mau_mau", 2), ("switch", 1), ("prsi", 0), ("pesten", 0), ("countdown", 0)]
)
def test_what_a_missed_call_costs(game, cost):
    assert len(played(game, "Th Kc, Kd", "Th").hands[0]) == 1 + cost


@pytest.mark.parametrize(
    ("game", "turned", "top", "turn"),
    [
        ("mau_mau", "Js 7s", "7s", Turn(draws_owed=2)),
        ("prsi", "As", "As", Turn(facing_skip=True)),
        ("prsi", "Qs", "Qs", Turn()),
        ("pesten", "*s 2s 7s 8s As Js 3s", "3s", Turn()),
        ("switch", "As 2s", "2s", Turn()),
        ("countdown", "8s 2s", "2s", Turn()),
    ],
)
def test_the_starter(game, turned, top, turn):
    rules = GAMES[game]
    order = [*rules.deck.cards[: 2 * rules.hand_sizes[2]], *map(french, turned.split())]
    state = new_game(2, rules, order=order)
    assert (state.top_card, state.turn) == (french(top), turn)


def test_countdown_goes_from_eight_cards_and_eights_to_seven_and_sevens():
    state = played("countdown", "Th, Kd", "Th")
    assert (state.levels, len(state.hands[0])) == ((7, 8), 7)


@pytest.mark.parametrize("game", GAMES)
def test_random_play_goes_out_at_every_size_of_table(game):
    for players in GAMES[game].hand_sizes:
        state = random_game(players, GAMES[game]).state
        check_invariants(state)
        assert state.outcome.ending == "went_out"


@pytest.mark.parametrize("name", SISTERS)
def test_a_sister_games_file_equals_its_preset(name):
    assert wire.loads((ROOT / f"examples/rules/{name}.json").read_bytes(), Rules) == GAMES[name]
