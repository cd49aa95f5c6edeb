"""Language tags, the phrase keys, and phrasebooks."""

import pickle
import re
from pathlib import Path

import pytest

from crazy8s import (
    Card,
    Crazy8sError,
    Deck,
    Draw,
    Drew,
    InvalidData,
    InvalidRules,
    Play,
    Played,
    Rules,
    presets,
    view_for,
    why_illegal,
)
from crazy8s.text import Phrasebook, describe, describe_suit, parse_move, phrases
from tests.positions import LEAFLET, card, move, position, random_game
from tests.text.games import DEMANDS, FRENCH

KEYS = Path(__file__).parent / "phrase_keys.txt"


def keys_of(lang):
    """Each key with its placeholders, which users' phrasebooks depend on."""
    return sorted(
        " ".join([key, *sorted(set(re.findall(r"\{\w+\}", phrase.lower())))])
        for key, phrase in phrases(lang).items()
    )


def test_the_keys_are_the_ones_recorded():
    """Keys and placeholders may be added, and a phrasebook must still accept any that go."""
    assert keys_of("en") == KEYS.read_text(encoding="utf-8").splitlines()


def test_both_languages_have_every_phrase_with_the_same_facts():
    assert keys_of("zh-Hant") == keys_of("en")


def test_the_phrases_cannot_be_changed():
    with pytest.raises(TypeError):
        phrases("en")["move.draw"] = "Fish"


@pytest.mark.parametrize(
    ("tags", "line"),
    [
        ("en EN en-US en_GB en-Latn-US en_US.UTF-8", "Draw"),
        ("zh-Hant zh-hant zh-TW zh_HK ZH_mo zh-Hant-TW zh-Hant-CN zh_TW.UTF-8", "抽牌"),
    ],
)
def test_real_tags(tags, line):
    assert {describe(Draw(), lang=tag) for tag in tags.split()} == {line}


@pytest.mark.parametrize(
    "tag", ["", "es", "zh", "zh-CN", "zh-Hans-TW", "english", "en-", "en\n", "en-a"]
)
def test_a_language_that_is_not_built_in_is_refused(tag):
    with pytest.raises(Crazy8sError, match=r"^lang must be.*Phrasebook"):
        phrases(tag)
    with pytest.raises(Crazy8sError, match=r"^base must be"):
        Phrasebook({}, base=tag)


SPANISH = Phrasebook(
    {
        "suit.red": "rojo",
        "suit.blue": "azul",
        "suit.yellow": "amarillo",
        "suit.hearts": "corazones",
        "french_rank.1": "as",
        "french_rank.12": "reina",
        "card": "{rank} {suit}",
        "card.french": "{rank} de {suit}",
        "the_card.french": "el {card}",
        "the_card.french.12": "la {card}",
        "any_rank": "un {rank}",
        "any_suit": "una carta de {suit}",
        "list.or": "{most} o {last}",
        "move.draw": "Robar",
        "event.played": "{Name} jugó {card}",
        "event.turn_began": "Le toca a {name}",
        "refusal.no_match": "{Card} no vale: juega {fitting}",
        "rule.demands": "Un 11 pide un número.",
        "refusal.house_rule.demands": "Aquí no valen los 12",
        "choice.demands": "el {label}",
        "typed.pass": "paso|pasar",
        "typed.of": "de",
        "typed.numbers": "uno|dos|tres",
        "error.no_such_card": "no hay {card} en esta baraja",
    }
)


def test_a_phrasebook_has_its_own_grammar():
    refusal = why_illegal(position("b3", "g1", top="r11"), move("b3"))
    assert describe(refusal, lang=SPANISH) == "3 azul no vale: juega una carta de rojo o un 11"
    for rank, name in [(1, "el as"), (12, "la reina")]:
        played = Played(0, Card("hearts", rank), None)
        assert describe(played, lang=SPANISH, names=["ana"]) == f"Ana jugó {name} de corazones"
    view = view_for(position("b3", "g1"), 1)
    assert describe(view, lang=SPANISH, names=["Ana", "Eva"]) == "Le toca a Ana"


def test_what_a_phrasebook_lacks_comes_from_its_base():
    assert describe(Drew(0), lang=SPANISH) == "Player 1 drew a card"
    cats = Phrasebook({"suit.red": "貓咪"}, base="zh_TW")
    assert (cats.base, describe(move("r8g"), lang=cats)) == ("zh-Hant", "出貓咪 8，指定綠色")
    assert phrases(cats) == {**phrases("zh-Hant"), "suit.red": "貓咪"}


def test_a_theme_renames_any_suit_and_rank_and_english_keeps_its_articles():
    rules = Rules(deck=Deck.of(["red", "blue", "sky.blue"], range(1, 13)))
    zoo = Phrasebook({"suit.red": "otter", "suit.sky.blue": "jay", "rank.7": "elder"})
    assert describe(Card("sky.blue", 7), lang=zoo) == "jay elder"
    assert describe_suit("red", lang=zoo) == "otter"
    view = view_for(position("r3", "b1", rules=rules), 0)
    assert describe(view, lang=zoo) == "Play an otter card or an elder"
    assert parse_move("elder of jay", rules, lang=zoo) == Play(Card("sky.blue", 7))


def test_a_french_suit_with_a_new_name_loses_its_old_one():
    cups = Phrasebook({"suit.hearts": "cups"})
    assert "heart" not in " ".join(v for k, v in phrases(cups).items() if "hearts" in k)


def test_a_phrasebook_words_a_house_rule_whose_hooks_get_its_base():
    assert describe(DEMANDS, lang=SPANISH).endswith(": Un 11 pide un número.")
    refusal = why_illegal(position("r12", "g1", rules=DEMANDS), move("r12"))
    assert describe(refusal, lang=SPANISH) == "Aquí no valen los 12"
    assert describe(Play(card("r11"), choice=5), lang=SPANISH, rules=DEMANDS).endswith(
        "el rank 5 (en)"
    )


def test_a_phrasebooks_words_can_be_typed():
    for typed, meant in [("3 rojo", "r3"), ("tres az", "b3"), ("robar", "draw"), ("paso", "pass")]:
        assert parse_move(typed, LEAFLET, lang=SPANISH) == move(meant)
    assert parse_move("reina de corazones", FRENCH, lang=SPANISH) == Play(Card("hearts", 12))
    assert parse_move("red 3", LEAFLET, lang=SPANISH) == move("r3")
    with pytest.raises(InvalidData, match=r"^no hay 13 rojo en esta baraja$"):
        parse_move("rojo 13", LEAFLET, lang=SPANISH)


def test_the_names_that_a_player_sees_outrank_those_that_they_do_not():
    assert parse_move("b3", LEAFLET, lang=Phrasebook({"suit.red": "bear", "suit.blue": "owl"})) == (
        move("r3")
    )


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_a_copy_of_a_languages_phrases_is_that_language(lang):
    book, rules = Phrasebook(phrases(lang)), presets.countdown()
    game = random_game(rules=rules, length=60)
    for value in (rules, *game.events(), *(view_for(s, s.current_player) for s in game.states())):
        assert describe(value, rules=rules, lang=book) == describe(value, rules=rules, lang=lang)


def test_a_whole_phrasebook_leaves_no_english():
    def blanked(phrase):
        return "§" + "".join(re.findall(r"\{\w+\}", phrase))

    book = Phrasebook({key: blanked(phrase) for key, phrase in phrases("en").items()})
    rules = presets.countdown()
    game = random_game(rules=rules, length=60)
    views = [view_for(state, state.current_player) for state in game.states()]
    refusals = [why_illegal(view, Play(held)) for view in views for held in view.hand]
    for value in (rules, *game.events(), *views, *filter(None, refusals)):
        assert not re.search("[A-Za-z]", describe(value, rules=rules, lang=book))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"event.drawn": "x"}, "unknown key 'event.drawn'; did you mean 'event.drew'"),
        ({"rank.queen": "x"}, "unknown key 'rank.queen'"),
        ({"report": "x"}, "unknown key 'report'"),
        ({"suit.": "x"}, "unknown key 'suit.'"),
        ({3: "x"}, "each key must be of type str"),
        ({"event.drew": "{player}"}, r"'event.drew'.* placeholder \{player\}; it may use \{name\}"),
        ({"suit.red": "{suit}"}, "it may use none"),
        ({"event.drew": "{name.__class__}"}, "unknown placeholder"),
        ({"event.drew": "{name:>9999}"}, "unknown placeholder"),
        ({"event.drew": "{name!r}"}, "unknown placeholder"),
        ({"event.drew": "{}"}, "unknown placeholder"),
        ({"event.drew": "{name"}, "stray brace"),
        ({"event.drew": "\x1b[2J"}, "printable"),
        ({"event.drew": "\u202e{name}\u202c"}, "printable"),
        ({"event.drew": "\u2067{name}"}, "close each isolate"),
        ({"event.drew": "\u2069{name}\u2067"}, "close each isolate"),
        ({"event.drew.few": "x"}, "unknown key 'event.drew.few'"),
        ({"count.card.few": "x"}, "'count.card.few', which needs plural="),
        ({"event.drew": "x" * 1001}, "at most 1000 characters, not 1001"),
        ({"event.drew": "a\tb"}, r"the character '\\t' \(U\+0009\)"),
        ({"event.drew": "a\nb"}, r"the character '\\n' \(U\+000A\)"),
        ({"event.drew": "Kar\xadte"}, r"\(U\+00AD\)"),
        ({"gallery.gift.rule": "{price}"}, r"\{price\}; it may use \{rank\}"),
        ({"event.drew": None}, r"phrases\['event.drew'\]"),
        ([("event.drew", "x")], "phrases must be a dict"),
    ],
)
def test_a_mistake_in_a_phrasebook_is_named_when_it_is_built(given, message):
    with pytest.raises(InvalidRules, match=message):
        Phrasebook(given)


@pytest.mark.parametrize(
    ("tag", "name", "shown"),
    [
        (None, "ipek", "Ipek"),
        ("tr", "ipek", "İpek"),
        ("tr-TR", "ışık", "Işık"),
        ("nl", "ijsbrand", "IJsbrand"),
        ("ka", "ანა", "ანა"),
    ],
)
def test_a_sentence_starts_with_the_languages_own_capital(tag, name, shown):
    book = Phrasebook({"event.drew": "{Name}"}, tag=tag)
    assert describe(Drew(0), names=[name], lang=book) == shown


@pytest.mark.parametrize("tag", ["", 'tr" onload="x', "türk", 3, "en-a", "x", "en-US-US", "e"])
def test_a_tag_that_is_none_is_refused(tag):
    with pytest.raises(InvalidRules, match="tag must be a language tag"):
        Phrasebook({}, tag=tag)


@pytest.mark.parametrize(
    "tag", ["x-pirate", "en-x-pirate", "i-klingon", "es-419", "de-CH-1996", "th-u-nu-thai"]
)
def test_any_well_formed_tag_is_accepted(tag):
    assert Phrasebook({}, tag=tag).tag == tag


def test_a_phrase_keeps_its_marks_of_direction_and_a_name_does_not():
    book = Phrasebook({"event.drew": "\u200f\u2068{name}\u2069 سحب", "rule.demands": "\u200fطلب"})
    assert describe(Drew(0), names=["A\u202eB"], lang=book) == "\u200f\u2068A\ufffdB\u2069 سحب"
    assert describe(DEMANDS, lang=book).endswith("\u200fطلب")


def test_a_phrasebook_may_have_a_key_that_is_no_longer_shown():
    assert describe(Draw(), lang=Phrasebook({"error.ambiguous.turn": "¿{typed}?"})) == "Draw"


def test_a_phrasebook_is_a_value():
    given = {"move.draw": "Fish {{now}}"}
    book = Phrasebook(given)
    given.clear()
    assert describe(Draw(), lang=book) == "Fish {now}"
    assert {pickle.loads(pickle.dumps(book))} == {book}


if __name__ == "__main__":
    KEYS.write_text("\n".join(keys_of("en")) + "\n", encoding="utf-8")
