"""Phrases about a number, in languages with more forms than English has."""

import pickle
import re

import pytest
from babel import Locale

from crazy8s import (
    Card,
    Dealt,
    Drew,
    InvalidRules,
    Noted,
    Turn,
    WentOut,
    from_position,
    gallery,
    presets,
    view_for,
    why_illegal,
)
from crazy8s.scoring import Match, Scoring
from crazy8s.text import Phrasebook, describe, narrate, phrases, table
from tests.positions import PENALTIES, move, position, random_game
from tests.text.games import FRENCH

CARDS = {
    "ru": {"one": "карта", "few": "карты", "many": "карт", "other": "карты"},
    "pl": {"one": "karta", "few": "karty", "many": "kart", "other": "karty"},
    "ar": {
        "zero": "لا بطاقات",
        "one": "بطاقة واحدة",
        "two": "بطاقتان",
        "few": "بطاقات",
        "many": "بطاقةً",
        "other": "بطاقة",
    },
}


def book_for(tag, **more):
    forms = {f"count.card.{form}": f"{{number}} {noun}" for form, noun in CARDS[tag].items()}
    plain = {"event.dealt": "{cards}", "thousands.separator": ""}
    return Phrasebook(forms | plain | more, plural=Locale(tag).plural_form, tag=tag)


@pytest.mark.parametrize("tag", CARDS)
def test_each_count_has_the_form_that_babel_gives_it(tag):
    book, category = book_for(tag), Locale(tag).plural_form
    for count in [*range(225), 1000, 1001, 1011, 1022]:
        assert describe(Dealt(count), lang=book) == f"{count} {CARDS[tag][category(count)]}"


def test_a_sentence_inflects_for_itself():
    forms = {"one": "карту", "few": "карты", "other": "карт"}
    drew = {f"event.drew.count.{form}": f"взял {{number}} {noun}" for form, noun in forms.items()}
    book = book_for("ru", **drew, **{"event.drew.count.12": "взял дюжину"})
    told = [narrate([Drew(0)] * count, FRENCH, lang=book)[0] for count in (2, 5, 11, 12, 21)]
    assert told == ["взял 2 карты", "взял 5 карт", "взял 11 карт", "взял дюжину", "взял 21 карту"]


def test_a_refusal_and_a_note_inflect_too():
    forms = {"refusal.draws_owed.few": "Возьмите {number} карты", "note.pot.few": "{value} очка"}
    book = book_for("ru", **forms)
    state = position("b3", "b5", top="r2", rules=PENALTIES, turn=Turn(draws_owed=4))
    assert describe(why_illegal(state, move("b3")), lang=book) == "Возьмите 4 карты"
    assert narrate([Noted("pot", 3)], FRENCH, lang=book) == ("3 очка",)


def test_every_phrase_about_a_number_is_given_its_number():
    about = r"\{(cards|limit|place|level|points|rounds|turns|number)\}"
    keys = [key for key, phrase in phrases("en").items() if re.search(about, phrase)]
    forms = {f"{key}.other": "{number}" for key in keys} | dict.fromkeys(keys, "uninflected")
    book = Phrasebook(forms, plural=lambda number: "other")
    rules = presets.countdown().replace(last_card_penalty=2, draw_limit=2, play_on=True)
    game = random_game(rules=rules, length=150)
    values = [rules, Scoring(), Match.new(2).view_for(0), WentOut(0, 1), *game.events()]
    told = [describe(value, rules=rules, lang=book) for value in values]
    told += [table(view_for(state, state.current_player), lang=book) for state in game.states()]
    assert "uninflected" not in "".join([*told, *narrate(game.events(), rules, lang=book)])


def test_a_general_phrase_that_is_given_outranks_the_bases_special_ones():
    given = {"count.card": "{number} carta(s)", "place": "{number}.º", "any_suit": "unos {suit}"}
    book = Phrasebook(given)
    assert describe(Dealt(1), lang=book).endswith("1 carta(s)")
    assert "1.º" in describe(WentOut(0, 1), lang=book)
    hands = [[Card("hearts", 3)], [Card("clubs", 4)]]
    state = from_position(FRENCH, hands=hands, discard_pile=[Card("hearts", 5)], seed=0)
    assert "unos hearts" in describe(view_for(state, 0), lang=book)


@pytest.mark.parametrize("key", ["place.one", "place.few", "event.went_out.two"])
def test_a_place_has_no_plural_forms(key):
    with pytest.raises(InvalidRules, match="for counts, not places"):
        Phrasebook({key: "{number}st"}, plural=Locale("en").plural_form)


def test_a_number_that_no_form_covers_keeps_the_bases():
    book = Phrasebook({"count.card.few": "{number} карты"}, plural=Locale("ru").plural_form)
    assert describe(Dealt(1), lang=book).endswith("1 card")


def test_a_phrasebook_with_babels_rule_can_be_hashed_and_pickled():
    book = book_for("pl")
    assert book in {book}
    assert describe(Dealt(22), lang=pickle.loads(pickle.dumps(book))) == "22 karty"


def test_a_plural_that_gives_no_category_is_named():
    with pytest.raises(InvalidRules, match="plural must be a function"):
        Phrasebook({}, plural="ru")
    with pytest.raises(InvalidRules, match=r"plural\(\d+\) must be one of 'zero'"):
        describe(Dealt(5), lang=Phrasebook({}, plural=lambda number: number != 1))


@pytest.mark.parametrize("own", [{"tag": "ru"}, {"plural": Locale("ru").plural_form}])
def test_a_translation_that_began_as_a_copy_keeps_no_english_form_of_what_it_rewords(own):
    given = {"count.card": "{number} карт", "place": "{number}-е", "any_suit": "масть {suit}"}
    book = Phrasebook({**phrases("en"), **given, "gallery.challenge.rule": "Вызов"}, **own)
    assert not {"count.card.1", "place.1", "any_suit.clubs"} & set(phrases(book))
    assert describe(FRENCH.plus(gallery.Challenge(extra=0)), lang=book).endswith("Вызов")


def test_a_plural_form_outranks_the_english_one_that_was_copied_but_not_one_that_was_written():
    forms = {**phrases("en"), "count.card.one": "{number} карта"}
    for one, said in [("1 card", "1 карта"), ("одна карта", "одна карта")]:
        book = Phrasebook(forms | {"count.card.1": one}, plural=Locale("ru").plural_form)
        assert describe(Dealt(1), lang=book).endswith(said)
        assert describe(Dealt(21), lang=book).endswith("21 карта")


def test_a_theme_over_english_may_keep_a_form_as_it_is():
    book = Phrasebook({"count.card": "{number} fine cards", "count.card.1": "1 card"})
    assert describe(Dealt(1), lang=book).endswith("1 card")
