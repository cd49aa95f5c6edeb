"""Moves as people type them."""

from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from crazy8s import (
    Act,
    Announce,
    Card,
    Catch,
    Deck,
    Draw,
    InvalidData,
    InvalidRules,
    Pass,
    Play,
    Resign,
    Rules,
    presets,
)
from crazy8s.text import Phrasebook, describe, format_move, parse_move
from tests.positions import LEAFLET, card, move
from tests.text.games import DEMANDS, FRENCH, JOKERS, NAMES, SWAPS, by_its_words


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (
            "r3",
            "red 3|3 Red|R3|red-3|play red 3|紅3|紅色 ３|  RED   3 |3r|ＲＥＤ３|red three",
        ),
        ("r3", "出紅三|r e d 3|r_3|Red 3.|redthree"),
        ("r8g", "r8 g|Red 8, green|r8g|8 r g|8 red green|紅8 綠|Play red 8 and call green"),
        ("r8g", "出紅色 8，指定綠色|red 8 -> green|8rg"),
        ("r8g", "紅8換綠|紅8改成綠色|r8 to green|r_8_g"),
        ("g8", "8 gr|8 green|g08"),
        ("b12", "b12|藍十二|blue twelve|12 of blue"),
        ("r3g", "red 3 green"),
        ("draw", "draw|DRAW |抽牌|ｄｒａｗ|draw card|Draw a card!|draw_card|抽一張牌"),
        ("r7", "🔴7|🟥 7|❤️7|7 🔴|red ٧|red ७|🔴7️⃣|\u200fred 7\u200f|réd 7"),
        ("b10", "🔵🔟|blue ١٠"),
        ("r8g", "🔴8🟢|🔴 8 💚"),
        (
            "draw",
            "draw 2|draw two|Draw 4 cards|take 2|pick up 2|draw ٢|抽2張|抽兩張牌|請抽 4 張牌",
        ),
        ("draw", "draw one card|d r a w"),
        ("pass", "Pass|過牌|過"),
        ("resign", "resign|認輸"),
    ],
)
def test_typed_moves(meant, spellings):
    for typed in spellings.split("|"):
        assert parse_move(typed, LEAFLET) == move(meant), typed


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (
            Play(Card("hearts", 12)),
            "QH|q♥|♥️Q|Queen of Hearts|hearts 12|紅心Q|play the queen of hearts",
        ),
        (Play(Card("hearts", 12)), "queen_of_hearts|qhearts|qheart|🂽|愛心Q|q♥\ufe0e"),
        (Play(Card("spades", 1)), "AS|as|🂡|aceofspades|sa|ace of spades|1s|黑桃 A"),
        (Play(Card("diamonds", 10)), "10d|TD|0D|🃊|ten of diamonds"),
        (Play(Card("hearts", 8)), "8 hearts|8 heart|eight of hearts"),
        (
            Play(Card("hearts", 8), "spades"),
            "8h s|8♥ ♠|8 of hearts, spades|8 heart s|8hs|8h to spades|🂸 s",
        ),
    ],
)
def test_typed_moves_with_a_french_deck(meant, spellings):
    for typed in spellings.split("|"):
        assert parse_move(typed, FRENCH) == meant, typed


TRICKY = Rules(deck=Deck.of(["blue", "black", "dark", "red", "dark red"], range(1, 10)))


@pytest.mark.parametrize(
    ("typed", "rules", "message"),
    [
        ("bl 3", TRICKY, "'bl 3' could be black 3 or blue 3"),
        ("red 8 b", TRICKY, "red 8 calling black or red 8 calling blue"),
        ("red 13", LEAFLET, "there is no red 13 in this deck"),
        ("red " + "9" * 190, LEAFLET, "there is no red 9"),
        ("red 8 purple", LEAFLET, "not a move"),
        ("red 1 2", LEAFLET, "not a move"),
        ("red", LEAFLET, "such as 'red 1'"),
        ("draw 2 3", LEAFLET, "not a move"),
        ("🟣7", LEAFLET, "not a move"),
        ("3", LEAFLET, "could be blue 3, green 3, red 3 or yellow 3"),
        ("+4 red", LEAFLET, "not a move"),
        ("red +2", LEAFLET, "not a move"),
        ("", LEAFLET, "not a move"),
        ("rq", LEAFLET, "not a move"),
        ("spa", FRENCH, "not a move"),
        ("r0", LEAFLET, "there is no red 0"),
        ("joker", FRENCH, "not a move"),
        ("🂬", FRENCH, "not a move"),
        ("joker", JOKERS, "joker of hearts or joker of spades"),
        ("red 3 Player 2", SWAPS, "not a move"),
        ("red 7 0", SWAPS, "not a move"),
        ("red 3 more more", LEAFLET, "not a move"),
        ("red 3" + " " * 196, LEAFLET, "at most 200 characters"),
    ],
    ids=by_its_words,
)
def test_a_typed_move_is_never_guessed(typed, rules, message):
    with pytest.raises(InvalidData, match=message):
        parse_move(typed, rules)


@pytest.mark.parametrize(
    "word",
    ["heat", "the", "sad", "has", "cat", "cash", "had", "done", "aces", "eighth", "that", "hea"],
)
def test_a_word_is_not_a_card(word):
    with pytest.raises(InvalidData, match="not a move"):
        parse_move(word, FRENCH)


def test_a_call_runs_together_with_a_letter_only_if_that_card_can_be_wild():
    ace = Play(Card("hearts", 1), "spades")
    assert parse_move("ahs", FRENCH.replace(wild_ranks=[1])) == ace
    assert parse_move("ahs", presets.countdown()) == ace
    assert parse_move("a h s", FRENCH) == ace


@pytest.mark.parametrize(
    ("rules", "meant", "spellings"),
    [
        (LEAFLET, Catch(), "catch|Catch!|抓|抓到了"),
        (LEAFLET, Announce(), "announce|last card|Last card!|最後一張"),
        (LEAFLET, Play(card("r3"), announce=True), "r3 last card|r3, last|紅3最後一張"),
        (LEAFLET, Play(card("r8"), "green", announce=True), "r8g announce|red 8 green last card!"),
        (LEAFLET, Play(card("r3"), more=True), "r3 more|3 red and more|紅3還有"),
        (LEAFLET, Play(card("r3"), more=True, announce=True), "r3 more last|r3 last card, more"),
        (
            SWAPS,
            Play(card("r7"), choice=1),
            "r7 ben|r7 swap with Ben|r7 player 2|r7 2|紅7和玩家2交換",
        ),
        (SWAPS, Play(card("r7"), choice=1), "r7 choice 1"),
        (DEMANDS, Play(card("r11"), choice=5), "r11 5|red 11, choosing 5|紅11選5"),
        (JOKERS, Play(Card("hearts", 0)), "red joker|joker of hearts|joker h|0H|🂿|🔴🃏|紅色鬼牌"),
        (JOKERS, Play(Card("spades", 0), "clubs"), "black joker clubs|♠🃏 to ♣|黑桃鬼牌，指定梅花"),
    ],
)
def test_the_moves_of_other_games(rules, meant, spellings):
    for typed in spellings.split("|"):
        assert parse_move(typed, rules, names=NAMES) == meant, typed


@pytest.mark.parametrize(
    ("suit", "typed"),
    [
        ("kırmızı", "KIRMIZI 3"),
        ("yeşil", "YEŞİL 3"),
        ("yeşil", "yesil 3"),
        ("κόκκινο", "ΚΟΚΚΙΝΟ 3"),
        ("зелёный", "зеленый 3"),
        ("\u200fأَحْمَر", "احمر ٣"),
    ],
)
def test_capitals_and_keyboards_may_lose_accents(suit, typed):
    assert parse_move(typed, LEAFLET, lang=Phrasebook({"suit.red": suit})) == move("r3")


def test_accents_count_where_they_tell_suits_apart():
    rules = Rules(deck=Deck.of(["má", "mà", "sarı", "sarimsak"], range(1, 13)))
    assert parse_move("MÀ 3", rules) == Play(Card("mà", 3))
    assert parse_move("SARI 3", rules) == Play(Card("sarı", 3))
    with pytest.raises(InvalidData, match="could be mà 3 or má 3"):
        parse_move("ma 3", rules)


def test_the_only_joker_needs_no_suit():
    rules = FRENCH.replace(deck=Deck([*FRENCH.deck.cards, Card("hearts", 0)]), wild_ranks=[0])
    assert parse_move("joker spades", rules) == Play(Card("hearts", 0), "spades")


def test_a_name_that_two_share_chooses_nobody():
    with pytest.raises(InvalidData, match="could be"):
        parse_move("r7 ben", SWAPS, names=["Ada", "Ben", "BEN"])


def test_how_the_new_moves_are_written():
    assert format_move(Play(card("r7"), choice=1), SWAPS) == "red 7 player 2"
    full = Play(card("r8"), "blue", choice=5, more=True, announce=True)
    assert format_move(full, LEAFLET) == "red 8 blue choice 5 more announce"
    with pytest.raises(InvalidData, match="choice must be an integer from 0 to 99"):
        format_move(Play(card("r7"), choice=-1), SWAPS)


@pytest.mark.parametrize(
    ("typed", "rules", "message"),
    [
        ("你好", LEAFLET, "^看不懂 '你好'：.*「紅色 1」"),
        ("紅13", LEAFLET, "^這副牌裡沒有紅色 13$"),
        ("鬼牌", JOKERS, "可能是紅心鬼牌或黑桃鬼牌$"),
        ("紅" * 201, LEAFLET, "最多只能有 200 個字"),
    ],
    ids=["no move", "no card", "two", "long"],
)
def test_errors_are_in_the_language(typed, rules, message):
    with pytest.raises(InvalidData, match=message):
        parse_move(typed, rules, lang="zh-TW")


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
@pytest.mark.parametrize("rules", [SWAPS, JOKERS], ids=["swaps", "jokers"])
def test_the_label_of_a_move_can_be_typed(rules, lang):
    made = [Draw(), Pass(), Resign(), Catch(), Announce()]
    for each in rules.deck.cards[::3]:
        call = rules.deck.suits[1] if each.rank in rules.wild_ranks else None
        choice = 2 if each.rank in rules.effects else None
        made += [Play(each, call, choice=choice, announce=True), Play(each, more=True)]
    for one in made:
        label = describe(one, rules=rules, lang=lang, names=NAMES)
        assert parse_move(label, rules, lang=lang, names=NAMES) == one, label


def test_a_whole_name_outranks_the_start_of_another():
    assert parse_move("DARK3", TRICKY) == Play(Card("dark", 3))


def test_the_longest_name_is_read():
    assert parse_move("8 dark red", TRICKY) == Play(Card("dark red", 8))


@pytest.mark.parametrize("made", [Play(Card("pink", 3)), Play(card("r8"), "pink")])
def test_a_move_from_another_deck_is_not_formatted(made):
    with pytest.raises(InvalidData, match="pink"):
        format_move(made, LEAFLET)


AWKWARD = st.sampled_from(
    ["draw", "play", "of", "r", "r2", "2r", "-", "a  b", "紅", "red", "ace", "ß"]
) | st.sampled_from(
    ["more", "red more", "announce", "more announce", "choice", "red player", 'act "x"']
)


@given(
    st.lists(AWKWARD | st.text(min_size=1, max_size=4), min_size=1, max_size=4),
    st.integers(0, 99),
    st.sampled_from(["skip", "swap_hands"]),
)
def test_what_is_formatted_reads_back_with_any_deck(suits, rank, effect):
    try:
        deck = Deck.of(suits, [rank], copies=3)
    except InvalidRules:
        assume(False)
    rules = Rules(deck=deck, hand_sizes={2: 1}, wild_ranks=(), effects={rank: effect})
    flags = (False, True)
    plays = [
        Play(Card(suit, rank), call, choice=choice, more=more, announce=announce)
        for suit, call in product(suits, (None, *suits))
        for choice, more, announce in product((None, 0, 99), flags, flags)
    ]
    acts = [
        Act(name, card=held, target=target)
        for name in ("x", 'say "no" player 2', '"' * 64)
        for held, target in product((None, *deck.cards[::3]), (None, 0, 15))
    ]
    for made in (Draw(), Pass(), Resign(), Catch(), Announce(), *plays, *acts):
        assert parse_move(format_move(made, rules), rules) == made


@given(
    st.text(max_size=30) | st.text("redgb 138,-qh紅", max_size=8), st.sampled_from([TRICKY, JOKERS])
)
def test_any_text_is_a_move_of_the_deck_or_is_refused(typed, rules):
    try:
        made = parse_move(typed, rules)
    except InvalidData:
        return
    assert not isinstance(made, Play) or made.card in rules.deck.cards
