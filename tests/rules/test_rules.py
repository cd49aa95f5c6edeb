"""What `Card`, `Deck` and `Rules` accept and refuse."""

import enum
import itertools

import attrs
import pytest

from crazy8s import Card, Deck, InvalidRules, Play, Rules, presets
from crazy8s._rules.rules import RuleChanges
from tests.positions import card, cards


class Suit(str, enum.Enum):
    SUN = "sun"
    MOON = "moon"


def test_a_str_enums_member_is_stored_as_its_value():
    play = Play(Card(Suit.SUN, 1), Suit.MOON)
    assert repr(play) == "Play(card=Card(suit='sun', rank=1), call='moon')"
    assert Deck.of(Suit, [1]).suits == ("sun", "moon")


def test_a_deck_is_sorted_by_suit_in_order_of_appearance_then_rank():
    deck = Deck(cards("b4 r9 b1 r9"))
    assert (deck.suits, deck.cards) == (("blue", "red"), cards("b1 b4 r9 r9"))
    assert deck != Deck(cards("r9 b4 b1 r9"))


def test_the_largest_rules_are_accepted():
    suits = [letter * 32 for letter in "abcdefghijklmnop"]
    deck = Deck.of(suits, [*range(63), 99])
    rules = Rules(
        deck=deck,
        hand_sizes={2: 500, 16: 1},
        draw_penalties={0: 99, 99: 1, **dict.fromkeys(deck.cards, 2)},
        wild_ranks=(),
        draw_limit=1,
        max_moves=100_000,
    )
    assert len(rules.deck.cards) == 1024


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Card(1, 1), "a card's suit comes first"),
        (lambda: Card("red", "1"), "a card's rank must be an integer"),
        (lambda: Card("red", True), "not True"),
        (lambda: Card("red", 10**5000), "not a huge number"),
        (lambda: Deck([]), "at least one card"),
        (lambda: Deck(set(cards("r1 r2"))), "a set's order changes"),
        (lambda: Deck("r1"), "list or tuple, not 'r1'"),
        (lambda: Deck(["r1"]), "each card must be of type Card"),
        (lambda: Deck(itertools.repeat(card("r1"))), "at most 1024"),
        (lambda: Deck.of("red", [1]), "suits must be a list or tuple"),
        (lambda: Deck.of({"red"}, [1]), "suits must be a list or tuple: a set's"),
        (lambda: Deck.of(["red"], {1}), "ranks must be a list or tuple: a set's"),
        (lambda: Deck.of(["red"], range(10**12)), "at most 1024"),
        (lambda: Deck.of(["red"], [1], copies=0), "copies must be an integer from 1"),
        (lambda: Deck.of(["red"], [1, 2], copies=513), "at most 1024"),
        (lambda: Deck.of(["red"], [100]), "from 0 to 99, not 100"),
        (lambda: Deck.of(["red"], [-1]), "from 0 to 99, not -1"),
        (lambda: Deck.of(list("abcdefghijklmnopq"), [1]), "suits may have at most 16"),
        (lambda: Deck.of([""], [1]), "1 to 32 characters"),
        (lambda: Deck.of(["x" * 33], [1]), "1 to 32 characters"),
        (lambda: Deck.of(["a\nb"], [1]), "'a b' must be printable"),
        (lambda: Deck.of(["red "], [1]), "start or end with a space"),
        (lambda: Deck.of(["area ５１"], [1]), "word of digits alone"),
        (lambda: Deck.of(["red", "ＲＥＤ"], [1]), "'red' and 'ＲＥＤ' differ only in case"),
        (lambda: presets.gokids(skip="no"), "skip must be of type bool"),
        (lambda: presets.classic(action_cards=1), "action_cards must be of type bool"),
    ],
)
def test_a_bad_card_deck_or_preset_is_refused(make, message):
    with pytest.raises(InvalidRules, match=message):
        make()


BAD_FIELDS = [
    ("deck", cards("r1"), "must be of type Deck, not a value of type tuple"),
    ("hand_sizes", 5, "must be a dict, not 5"),
    ("hand_sizes", {}, "must allow at least one"),
    ("hand_sizes", {1: 5}, "from 2 to 16, not 1"),
    ("hand_sizes", {17: 1}, "from 2 to 16, not 17"),
    ("hand_sizes", {2: 0}, "cards dealt must be an integer from 1"),
    ("hand_sizes", {4: 11}, "4 hands of 11 .* 49 cards, since 4 cannot start, but it has 48"),
    ("wild_ranks", 8, "must be a list or tuple, not 8"),
    ("wild_ranks", ["8"], "not '8'"),
    ("wild_ranks", [13], "rank 13 is not in the deck"),
    ("wild_play", "never", "one of 'last_resort', 'strict', 'any_time', 'must_match', not 'never'"),
    ("effects", [1], "must be a dict"),
    ("effects", {"1": "skip"}, "a rank must be an integer from 0 to 99"),
    ("effects", {1: "draw_two"}, "one of 'skip', 'play_two', 'reverse'"),
    ("effects", {0: "skip"}, "rank 0 is not in the deck"),
    ("effects", {Card("pink", 2): "skip"}, "pink 2 is not in the deck"),
    ("play_two_mode", None, "not None"),
    ("draw_penalties", None, "must be a dict"),
    ("draw_penalties", {2.0: 2}, "a rank must be an integer"),
    ("draw_penalties", {2: 0}, "from 1 to 99, not 0"),
    ("draw_penalties", {2: 100}, "from 1 to 99, not 100"),
    ("draw_penalties", {Card("pink", 2): 2}, "pink 2 is not in the deck"),
    ("draw_ends_turn", True, "not True"),
    ("must_play", 1, "must be of type bool"),
    ("draw_limit", 0, "from 1"),
    ("draw_limit", 2**53, "to 9007199254740991"),
    ("empty_pile", "x" * 1000, r"not 'x{63}…'$"),
    ("stack_draws", None, "must be of type bool"),
    ("starter_acts", "yes", "must be of type bool"),
    ("reverse_skips", 0, "must be of type bool"),
    ("max_moves", 0, "from 1 to 100000"),
    ("max_moves", 100_001, "from 1 to 100000"),
    ("wild_on_wild", 0, "must be of type bool"),
    ("no_finish_on", 8, "must be a list or tuple, not 8"),
    ("no_finish_on", ["8"], "a rank must be an integer from 0 to 99, not '8'"),
    ("no_finish_on", [13], "rank 13 is not in the deck"),
    ("no_finish_on", [Card("pink", 2)], "pink 2 is not in the deck"),
    ("starter", "wild", "one of 'not_wild', 'plain', 'any', not 'wild'"),
    ("drawn_card_only", 1, "must be of type bool"),
    ("stack_on", "suit", "one of 'match', 'rank', 'any', not 'suit'"),
    ("penalty_ends_turn", None, "must be of type bool"),
    ("final_penalty", 2, "must be of type bool"),
    ("answer_skips", "yes", "must be of type bool"),
    ("several", 2, "must be of type bool"),
    ("last_card_penalty", True, "from 0 to 99, not True"),
    ("last_card_penalty", 100, "from 0 to 99, not 100"),
    ("last_card_catch", 1, "must be of type bool"),
    ("play_on", 1, "must be of type bool"),
    ("countdown", 8, "must be of type bool"),
    ("callable_suits", [], "one suit or more"),
    ("callable_suits", ["pink"], "'pink' is not a suit of the deck"),
    ("callable_suits", "red", "must be a list or tuple"),
    ("callable_suits", [1], "must be of type str"),
    ("house_rules", None, "must be a list or tuple, not None"),
    ("house_rules", set(), "a set's order changes"),
    ("house_rules", [print], "each rule must be of type HouseRule"),
]


@pytest.mark.parametrize(("field", "value", "message"), BAD_FIELDS)
def test_a_bad_option_is_refused_by_name(field, value, message):
    with pytest.raises(InvalidRules, match=rf"^{field}\b.*{message}"):
        Rules().replace(**{field: value})


def test_replace_and_these_tests_know_every_field():
    fields = list(attrs.fields_dict(Rules))
    assert list(RuleChanges.__annotations__) == fields
    assert {case[0] for case in BAD_FIELDS} == set(fields)


ONE_ACTION = "is also in effects, and a card can have only one action"
ONE_WILD_RANK = "countdown needs exactly one rank in wild_ranks, of 1 or more"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"effects": {1: "skip"}, "draw_penalties": {1: 2}},
            f"draw_penalties: rank 1 {ONE_ACTION}",
        ),
        (
            {"effects": {card("r1"): "skip"}, "draw_penalties": {card("r1"): 2}},
            f"draw_penalties: red 1 {ONE_ACTION}",
        ),
        (
            {"effects": {2: "play_two"}, "draw_penalties": {3: 2}},
            "draw_penalties cannot be combined with 'play_two' in effects",
        ),
        (
            {"effects": {card("r2"): "play_two"}, "several": True},
            "several cannot be combined with 'play_two' in effects",
        ),
        ({"last_card_catch": True}, "last_card_catch needs a last_card_penalty"),
        ({"countdown": True, "wild_ranks": []}, ONE_WILD_RANK),
        ({"countdown": True, "wild_ranks": [7, 8]}, ONE_WILD_RANK),
        (
            {"countdown": True, "wild_ranks": [0], "deck": Deck.of(["red"], range(30))},
            ONE_WILD_RANK,
        ),
        ({"countdown": True, "empty_pile": "pass"}, "countdown needs empty_pile='reshuffle'"),
        (
            {"starter": "plain", "effects": dict.fromkeys(range(1, 7), "skip")},
            "hand_sizes: 4 hands of 5 and a starter need a deck of 49 cards, since 28 cannot "
            "start, but it has 48",
        ),
    ],
)
def test_options_that_do_not_fit_together_are_refused(options, message):
    with pytest.raises(InvalidRules, match=f"^{message}$"):
        Rules(**options)


def test_when_any_card_may_start_a_deal_need_leave_only_one():
    assert Rules(hand_sizes={2: 23}, starter="any", wild_ranks=range(1, 13))


def test_a_deal_may_leave_just_one_card_more_than_the_wilds():
    assert Rules(hand_sizes={2: 23}, deck=Deck([*Rules().deck.cards, *cards("r1 r1 r1")]))


def test_rules_do_not_depend_on_how_they_were_written():
    one = Rules(wild_ranks=[9, 8, 8], draw_penalties={card("r3"): 1, card("b3"): 1, 5: 2, 4: 2})
    two = Rules(wild_ranks={8, 9}, draw_penalties={4: 2, card("b3"): 1, 5: 2, card("r3"): 1})
    assert (one, hash(one), repr(one)) == (two, hash(two), repr(two))
    assert list(one.draw_penalties) == [4, 5, card("b3"), card("r3")]


def test_the_cards_not_to_finish_on_are_kept_once_each_with_ranks_first():
    rules = Rules(no_finish_on=[card("r1"), 8, card("b2"), 2, 8])
    assert rules.no_finish_on == (2, 8, card("b2"), card("r1"))


def test_penalties_list_ranks_before_cards_of_any_suit():
    rules = Rules(deck=Deck.of(["!"], range(99)), draw_penalties={Card("!", 1): 1, 2: 1})
    assert list(rules.draw_penalties) == [2, Card("!", 1)]


def test_rules_keep_no_link_to_the_dict_that_they_were_given():
    effects = {1: "skip"}
    rules = Rules(effects=effects)
    effects[12] = "reverse"
    assert rules.effects == {1: "skip"}
    with pytest.raises(TypeError):
        rules.effects[12] = "reverse"


@pytest.mark.parametrize(
    ("field", "value"),
    [("card", "r3"), ("call", 3), ("choice", True), ("choice", "1"), ("more", 1), ("announce", 0)],
)
def test_a_play_of_the_wrong_types_is_no_move(field, value):
    with pytest.raises(TypeError, match=rf"Play's .*{field}.* must be"):
        Play(**{"card": card("b8"), field: value})


def test_the_details_of_a_play_go_by_keyword():
    with pytest.raises(TypeError, match="positional"):
        Play(card("r3"), None, 1)
