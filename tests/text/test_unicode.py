"""Which characters reach a screen, and may be in a suit's name, on any Python."""

import sys
import unicodedata

import pytest

from crazy8s import Deck, Drew, InvalidRules, Rules, wire
from crazy8s._base.errors import printable
from crazy8s.text import describe

SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")
NOT_YET_ASSIGNED = "\U0004abcd"
WHOLE = ["👩\u200d💻", "علی\u200cرضا", SCOTLAND, "山田\u3000花子", "\U0001fa77", NOT_YET_ASSIGNED]
UNSAFE = "\x00\x1b\x7f\x9b\n\u2028\u200e\u202e\u2066\u200b\ufeff\ud800\ue000\uffff"


@pytest.mark.parametrize("name", WHOLE, ids=ascii)
def test_a_name_is_kept_whole_and_may_be_a_suit(name):
    assert describe(Drew(0), names=[name]) == f"{name} drew a card"
    rules = Rules(deck=Deck.of([name], range(40)))
    assert wire.loads(wire.dumps(rules), Rules) == rules


@pytest.mark.parametrize("mark", UNSAFE, ids=ascii)
def test_a_control_never_reaches_a_screen(mark):
    assert describe(Drew(0), names=[f"a{mark}b"])[:3] in ("a\ufffdb", "a b")
    with pytest.raises(InvalidRules, match="must be printable"):
        Deck.of([f"a{mark}b"], [1])


def test_a_name_stays_text():
    assert describe(Drew(0), names=["a(n) {name}\n"]) == "a(n) {name}  drew a card"


def test_all_that_python_prints_is_kept_and_no_control_or_override_is():
    every = "".join(map(chr, range(sys.maxunicode + 1)))
    overrides = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    for before, after in zip(every, printable(every), strict=True):
        if before != after:
            assert not before.isprintable()
        elif not before.isprintable():
            assert unicodedata.category(before) not in ("Cc", "Cs", "Zl", "Zp")
            assert unicodedata.bidirectional(before) not in overrides


@pytest.mark.parametrize(
    "suits",
    [["\U00010570", "\U00010597"], ["c", "\ua7f2"], ["\U00011f50"]],
    ids=["cases of Unicode 14", "a width of Unicode 14", "a digit of Unicode 15"],
)
def test_what_only_a_newer_python_could_object_to_is_accepted(suits):
    assert Deck.of(suits, [1]).suits == tuple(suits)


@pytest.mark.parametrize("suits", [["Pink\U0001fa77", "pink\U0001fa77"], ["\U0001fa77 ３"]])
def test_a_new_character_does_not_turn_the_checks_of_the_others_off(suits):
    with pytest.raises(InvalidRules):
        Deck.of(suits, [1])
