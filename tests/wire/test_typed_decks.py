"""Decks and cards in a rules file, in the styles in which people write them."""

import random
from itertools import product

import pytest

from crazy8s import Card, Deck, InvalidData, Rules, presets, text, wire
from tests.wire.samples import OWN, JackDemands

FRENCH = ["clubs", "diamonds", "hearts", "spades"]
COLOURS = ["red", "yellow", "green", "blue"]
SUIT_STYLES = [
    FRENCH,
    [suit.title() for suit in FRENCH],
    [suit.removesuffix("s") for suit in FRENCH],
    [*"CDHS"],
    [*"♣♦♥♠"],
    [f"{suit}\ufe0f" for suit in "♣♦♥♠"],
    ["梅花", "方塊", "紅心", "黑桃"],
]
LETTERS = ["A", *"23456789", "10", *"JQK"]
ZERO_FOR_TEN = [*"A234567890JQK"]
RANK_STYLES = [
    LETTERS,
    [*"a23456789tjqk"],
    ["Ace", *"23456789", "10", "Jack", "Queen", "King"],
    ["ace", "two", "three", *"456789", "ten", "jack", "queen", "king"],
]
LAYOUTS = ["{s} {r}", "{s}{r}", "{r}{s}", "{r} {s}", "{r} of {s}", "{r}_of_{s}", "{s}: {r}"]
EMPTY = {"hand_sizes": {"2": 1}, "wild_ranks": []}


def deck(**typed):
    return wire.from_data({"deck": typed, **EMPTY}, Rules).deck


def card(name, suits, cards=()):
    typed = {"deck": {"suits": suits, "ranks": LETTERS, "cards": cards}, "no_finish_on": [name]}
    return wire.from_data(typed, Rules).no_finish_on[0]


def written(layout, suits, ranks):
    return [layout.format(s=suit, r=rank) for suit in suits for rank in ranks]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_deck_in_any_one_style_is_the_same_deck_or_is_refused_with_the_cause(layout):
    rng = random.Random(layout)
    for suits, ranks in product(SUIT_STYLES, RANK_STYLES):
        names = written(layout, suits, ranks)
        rng.shuffle(names)
        # A letter that runs into a word is no clear name, as "queens" is none.
        if layout in ("{s}{r}", "{r}{s}") and suits == [*"CDHS"] and len(ranks[0]) > 1:
            with pytest.raises(InvalidData, match=r"cards\[\d+\]: '\w+' names no one card"):
                deck(cards=names)
        else:
            found = deck(cards=names).cards
            assert sorted(found, key=str) == sorted(presets.classic().deck.cards, key=str)


@pytest.mark.parametrize("suits", SUIT_STYLES)
def test_a_zero_that_may_be_a_ten_is_refused_with_the_doubt(suits):
    objects = [{"suit": suit, "rank": rank} for suit in suits for rank in ZERO_FOR_TEN]
    for typed in (
        *({"cards": written(layout, suits, ZERO_FOR_TEN)} for layout in LAYOUTS),
        {"cards": objects},
        {"suits": suits, "ranks": ZERO_FOR_TEN},
        {"cards": ["AH", "AS", "0H"]},
        {"cards": ["8H", "9H", "0H"]},
    ):
        with pytest.raises(InvalidData, match=r"^\$\.deck: .* a 0 could be a ten or a joker"):
            deck(**typed)


@pytest.mark.parametrize(
    "typed",
    [
        {"cards": ["AH", "10H", "0H"]},
        {"cards": ["0H", "1H", "2H"]},
        {"cards": ["AH", "JH", "joker of hearts"]},
        {"cards": ["hearts A", "spades A", "hearts 0"]},
        {"suits": FRENCH, "ranks": ["A", 7, "J"], "cards": ["0H"]},
        {"suits": FRENCH, "ranks": [0, "A", 7, "J"]},
    ],
)
def test_a_zero_that_is_plainly_no_ten_is_rank_0(typed):
    assert Card("hearts", 0) in deck(**typed).cards


@pytest.mark.parametrize("suits", [*SUIT_STYLES, COLOURS, [*"abcd"]])
def test_suits_that_are_written_before_numbers_alone_keep_their_spelling(suits):
    assert deck(cards=written("{s} {r}", suits, range(10))) == Deck.of(suits, range(10))


@pytest.mark.parametrize("layout", ["{s} {r}", "{s}: {r}"])
@pytest.mark.parametrize("suits", [COLOURS, ["Coins", "Cups"], [*"OCEB"], [*"紅藍"]])
def test_a_decks_own_suits_may_have_named_ranks(suits, layout):
    assert deck(cards=written(layout, suits, LETTERS)) == Deck.of(suits, range(1, 14))


@pytest.mark.parametrize("suits", SUIT_STYLES)
def test_a_name_is_of_the_decks_suit_however_either_is_spelt(suits):
    for style, layout in product(SUIT_STYLES, ["{s} 12", "Q{s}", "Queen of {s}"]):
        assert card(layout.format(s=style[3]), suits) == Card(suits[3], 12)
    assert card({"suit": "♠", "rank": "Q"}, suits) == card("🂭", suits) == Card(suits[3], 12)
    assert card("0S", suits) == Card(suits[3], 10)


@pytest.mark.parametrize("suits", SUIT_STYLES)
def test_extra_cards_join_the_decks_suits(suits):
    jokers = [Card(suits[2], 0), Card(suits[3], 0)]
    extras = ["red joker", "Black Joker", "Q♣"]
    found = deck(suits=suits, ranks=[2], cards=extras)
    assert found == Deck([*Deck.of(suits, [2]).cards, *jokers, Card(suits[0], 12)])
    assert [card(name, suits, extras) for name in ("🂿", "black joker")] == jokers
    assert card("0S", suits, extras) == jokers[1]


def test_a_red_joker_is_red_where_that_is_a_suit():
    assert Card("red", 0) in deck(suits=COLOURS, ranks=[1], cards=["red joker"]).cards


def test_a_joker_needs_a_colour_unless_the_deck_has_just_one():
    assert card("🃏", FRENCH, ["red joker"]) == Card("hearts", 0)
    with pytest.raises(InvalidData, match=r"'joker' names no one card; .*red joker"):
        deck(cards=["AH", "joker"])


def test_a_letter_is_no_initial_among_suits_that_are_just_letters():
    with pytest.raises(InvalidData, match="clubs 12 is not in the deck"):
        card("Q♣", [*"abcd"])


@pytest.mark.parametrize("name", ["queens", "aces", "heat", "sad", "hearts", "8 hearts spades"])
def test_a_word_is_not_cut_into_a_card(name):
    with pytest.raises(InvalidData, match="names no one card"):
        card(name, FRENCH)


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
@pytest.mark.parametrize("rules", [Rules(), presets.classic()], ids=["leaflet", "classic"])
def test_a_card_is_read_as_the_library_describes_it(rules, lang):
    names = [text.describe(each, rules=rules, lang=lang) for each in rules.deck.cards]
    typed = {"deck": wire.to_data(rules.deck), "no_finish_on": names}
    assert set(wire.from_data(typed, Rules).no_finish_on) == set(rules.deck.cards)


def test_a_setting_may_be_a_card_of_no_deck():
    rules = presets.classic().replace(house_rules=[JackDemands(exempt=(Card("♥", 3), True))])
    assert wire.loads(wire.dumps(rules), Rules, house_rules=OWN) == rules
