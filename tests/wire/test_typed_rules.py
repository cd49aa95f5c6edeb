"""Rules files, as people write and save them."""

import json
import re
from contextlib import suppress

import pytest
from jsonschema import Draft202012Validator

from crazy8s import Card, Deck, InvalidData, Play, Rules, gallery, presets, wire
from crazy8s.text import describe, format_move, parse_move
from tests.positions import ROOT

TEXT = """{
  "wild_play": "any_time",
  "effects": {"1": "skip"},
  "must_play": false,
  "draw_penalties": {"2": 2, "blue 12": 5}
}
"""
RULES = Rules(
    wild_play="any_time",
    effects={1: "skip"},
    must_play=False,
    draw_penalties={2: 2, Card("blue", 12): 5},
)


def test_any_field_may_be_left_out():
    assert wire.loads("{}", Rules) == Rules()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_do_not_matter(encoding, line_end):
    assert wire.loads(TEXT.replace("\n", line_end).encode(encoding), Rules) == RULES


@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper().replace("BLUE", "blue"),
        TEXT.replace('"', '" ').replace("false", "False"),
        f"\ufeff\u3000\n{TEXT}\u00a0",
    ],
)
def test_case_and_outer_spaces_do_not_matter(text):
    assert wire.loads(text, Rules) == RULES


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("{\n", '// Granny\'s "rules"\n/* of\n1970, ] */ {  # "we"\n'),
        ("}\n}", ", }, // the end\n}"),
        (TEXT, f"```json\n{TEXT}```"),
        ('"skip"', '“Skip."'),
        ('"', "'"),
        ('"wild_play"', "“wild_play”"),
        ('"wild_play": ', "wild_play：\u00a0"),
        ('"wild_play": "any_time",', '"Wild play": "any-time"，'),
        ('"wild_play"', '"wildPlay"'),
        ("false", '"False"'),
        (": 2", ": 2.0"),
        (": 2", ': "2"'),
        (": 2", ': " ２ "'),
        ('"2":', "2:"),
        ('"2":', '"02":'),
        ('"2":', '"2.0":'),
        ('"blue 12"', '"Blue  12"'),
        ('"blue 12"', '"b12"'),
        ('"blue 12"', '"12 blue"'),
        ("{\n", '{"format": "1", "draw_limit": None,'),
    ],
)
def test_the_usual_ways_of_typing_give_the_same_rules(clean, typed):
    assert clean in TEXT
    assert wire.loads(TEXT.replace(clean, typed), Rules) == RULES


FRENCH = {"deck": wire.to_data(presets.classic().deck)}
QUEEN = Card("spades", 12)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *((name, QUEEN) for name in ("spades queen", "Queen of Spades", "QS", "Q♠", "SPADES 12")),
        *((name, 12) for name in ("queen", "Q", "12")),
    ],
)
def test_cards_and_ranks_may_be_named_as_in_a_typed_move(name, meant):
    typed = FRENCH | {"draw_penalties": {name: 5}, "no_finish_on": [name], "wild_ranks": ["Jack"]}
    rules = wire.from_data(typed, Rules)
    assert (rules.draw_penalties, rules.no_finish_on) == ({meant: 5}, (meant,))
    assert rules.wild_ranks == (11,)


def test_a_deck_may_have_named_ranks_and_extra_cards_wherever_it_stands():
    text = """{"no_finish_on": [{"suit": "Hearts", "rank": "K"}, "Q♠"], "hand_sizes": {"2": 1},
               "deck": {"suits": ["hearts"], "ranks": ["A", "8", "K"],
                        "cards": ["star 5", "QS"]}}"""
    rules = wire.loads(text, Rules)
    hearts = [Card("hearts", rank) for rank in (1, 8, 13)]
    assert rules.deck == Deck([*hearts, Card("star", 5), QUEEN])
    assert rules.no_finish_on == (Card("hearts", 13), QUEEN)


@pytest.mark.parametrize("suit", ["a // b", "/* c */", "#d, ]", "it's “e”：", 'True \\"', "queen"])
def test_nothing_is_tidied_inside_a_string(suit):
    rules = Rules(deck=Deck.of([suit, "x"], range(30)), effects={Card(suit, 2): "skip"})
    assert wire.loads(wire.dumps(rules), Rules) == rules


def test_a_newer_option_may_be_added_to_a_file_that_says_format_1():
    assert wire.loads('{"format": 1, "several": true}', Rules).several


def test_a_deck_may_be_given_by_suits_and_ranks_which_keep_their_case():
    text = """{"Deck": {"Suits": [" True ", "NULL"], "ranks": [1, 2, 8], "copies": 3},
               "hand_sizes": {"2": 3}}"""
    assert wire.loads(text, Rules).deck == Deck.of(["True", "NULL"], [1, 2, 8], copies=3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"wild_plays": "strict"}', r"^\$\.wild_plays: unknown key; did you mean wild_play\?"),
        ('{"zzz": 1}', "unknown key; the keys are format, deck, "),
        ('{"must_play": true, "Must_Play": false}', r"Must_Play: this key is given twice"),
        ('{"effects": {"1": "skip", " 1": "skip"}}', "given twice"),
        ('{"effects": {"won": "skip"}}', r"^\$\.effects\.won: expected a number"),
        ('{"effects": {"1": "jump"}}', "expected one of skip, play_two, reverse, .* not 'jump'"),
        ('{"draw_penalties": {"pink 12": 5}}', "draw_penalties: pink 12 is not in the deck"),
        ('{"max_moves": 2.5}', r"^\$\.max_moves: expected an integer, not a decimal number"),
        ('{"max_moves": "1.000"}', "expected an integer, not a string"),
        ('{"max_moves": 10.000}', r"10\.000 at line 1 could mean 10 or 10000"),
        ('{"max_moves": true}', "expected an integer, not a boolean"),
        ('{"effects": {"r1": "skip", "red 1": "reverse"}}', "red 1: this key is given twice"),
        ('{"no_finish_on": ["red 8 blue"]}', r"^\$\.no_finish_on\[0\]: 'red 8 blue' names no"),
        ('{"no_finish_on": [{"suit": "red"}]}', r"\[0\]\.rank: this key is missing"),
        ('{/* one\ntwo */\n"must_play" true}', "line 3"),
        ('{"must_play": true} /* never closed', "not JSON"),
        ('{"must_play": "no"}', r"^\$\.must_play: expected true or false, not a string"),
        ('{"deck": {"suits": ["a"]}}', r"^\$\.deck: expected either cards, or suits and ranks"),
        ('\n\r\n{\r"must_play": true,,}', "line 4"),
        ('{"deck": {"suits": ["é"]}}'.encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InvalidData, match=message):
        wire.loads(text, Rules)


def test_callable_suits_are_named_as_any_suit_is():
    typed = '{"deck": {"suits": ["Hearts", "Spades"], "ranks": [7, 8], "copies": 20},'
    assert wire.loads(typed + '"Callable Suits": ["♠"]}', Rules).callable_suits == ("Spades",)


def rules_files():
    """Give each file in `examples`, and each that the docs quote in a sentence or a table."""
    for path in sorted([*ROOT.glob("examples/*.json"), *ROOT.glob("examples/rules/*.json")]):
        yield pytest.param(json.loads(path.read_bytes()), id=path.name)
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")]):
        for quoted in re.findall(r'`(\{"\w+":[^`]*\})`', page.read_text(encoding="utf-8")):
            with suppress(ValueError):  # it may have "..." in it
                if json.loads(quoted).keys() <= Rules.__annotations__.keys():
                    yield pytest.param(json.loads(quoted), id=page.name)


BY_NAME = {
    "deck": {"suits": ["hearts", "spades"], "ranks": ["A", *range(2, 11), "Q"], "cards": ["K♠"]},
    "hand_sizes": {"3": 5},
    "wild_ranks": ["ace"],
    "draw_penalties": {"Queen of Spades": 5},
    "no_finish_on": ["Q", "Q♥", {"suit": "spades", "rank": "K"}],
    "house_rules": [{"name": "king_backwards", "king": "K♠"}],
}


@pytest.mark.parametrize("known", [(), gallery.ALL], ids=["any rule", "known rules"])
@pytest.mark.parametrize("data", [*rules_files(), BY_NAME])
def test_a_shipped_or_documented_rules_file_loads_and_fits_the_schema(data, known):
    assert wire.from_data(data, Rules) != Rules()
    Draft202012Validator(wire.schema(Rules, house_rules=known)).validate(data)


@pytest.mark.parametrize(
    "data",
    [{"wild_paly": "strict"}, {"effects": {"1": "jump"}}, {"house_rules": [3]}, {"deck": []}],
)
def test_the_schema_still_finds_a_mistake(data):
    assert not Draft202012Validator(wire.schema(Rules)).is_valid(data)


def names_of(card, rules):
    """Spell a French card in the ways that people do, with the rank at either end."""
    letter = {1: "A", 11: "J", 12: "Q", 13: "K"}.get(card.rank, str(card.rank))
    sign = dict(zip(rules.deck.suits, "♣♦♥♠", strict=True))[card.suit]
    yield from (describe(card, rules=rules, lang=lang) for lang in ("en", "zh-Hant"))
    yield from (str(card), format_move(Play(card), rules))
    for suit in (card.suit, card.suit[:-1].title(), card.suit[0].upper(), sign) * bool(card.rank):
        for rank in {letter, letter.lower(), str(card.rank)}:
            yield from (f"{suit} {rank}", f"{rank} {suit}", f"the {rank} of {suit}")
            yield from (suit + rank, rank + suit) * (len(suit) == 1)


@pytest.mark.parametrize("preset", [presets.classic, presets.prsi, presets.pesten])
def test_a_rules_file_and_a_typed_move_read_the_names_of_french_cards_alike(preset):
    deck = preset().deck
    rules = Rules(deck=deck, hand_sizes={2: 5}, wild_ranks=())
    for card in deck.cards:
        names = [*names_of(card, rules)]
        typed = {"deck": wire.to_data(deck), "hand_sizes": {"2": 5}, "no_finish_on": names}
        assert wire.from_data(typed, Rules).no_finish_on == (card,)
        assert [name for name in names if parse_move(name, rules) != Play(card)] == []
