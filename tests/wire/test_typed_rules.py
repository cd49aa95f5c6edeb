"""Rules files, as people write and save them."""

import pytest

from crazy8s import Card, Deck, InvalidData, Rules, wire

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
        ('{"must_play": "no"}', r"^\$\.must_play: expected true or false, not a string"),
        ('{"deck": {"suits": ["a"]}}', r"^\$\.deck: expected either cards, or suits and ranks"),
        ('\n\r\n{\r"must_play": true,,}', "line 4"),
        ('{"deck": {"suits": ["é"]}}'.encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InvalidData, match=message):
        wire.loads(text, Rules)
