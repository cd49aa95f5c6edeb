"""A rule's class holds its words: how they are checked, inherited, chosen and used."""

from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Act,
    Acted,
    Draw,
    Ending,
    HouseRule,
    InvalidData,
    InvalidRules,
    Noted,
    Outcome,
    Play,
    Reported,
    Rules,
    Turn,
    gallery,
    step,
    view_for,
    why_illegal,
)
from crazy8s.text import Phrasebook, describe, narrate, parse_moves, table
from tests.positions import LEAFLET, PENALTIES, after, card, move, position
from tests.text.games import NAMES


def rule_with(phrases, base=HouseRule, name="mine", **hooks):
    body = {"name": name, "phrases": phrases, **hooks}
    return attrs.frozen(type("Mine", (base,), body))()


def line_of(rule, lang="en", rules=LEAFLET):
    return describe(rules.plus(rule), lang=lang).splitlines()[-1]


@attrs.frozen
class Tax(HouseRule):
    """This is for programmers."""

    name: ClassVar[str] = "tax"
    phrases: ClassVar = {
        "en": {
            "rule": "A(n) {rank} costs {cards}.",
            "rule.one": "A(n) {rank} costs a single card.",
            "rule.if.several": "Only the first counts.",
            "report.paid": "{name} paid {cards}",
        },
        "pt": {"rule": "Um {rank} custa {number}.", "report.paid": "{name} pagou"},
        "pt-BR": {"report.paid": "{name} pagou, uai"},
    }
    rank: int = 8
    cards: int = 2


PAID = Reported("tax", "paid", 0, count=2)


@pytest.mark.parametrize(
    ("lang", "line", "report"),
    [
        ("en-GB", "An 8 costs a single card.", "Ada paid 2 cards"),
        ("zh-TW", "An 8 costs a single card.", "Ada paid 2 cards"),
        (Phrasebook({}, tag="pt"), "Um 8 custa 1.", "Ada pagou"),
        (Phrasebook({}, tag="PT-br"), "Um 8 custa 1.", "Ada pagou, uai"),
        (Phrasebook({}, tag="de"), "An 8 costs a single card.", "Ada paid 2 cards"),
        (Phrasebook({"rule.tax": "Não", "report.tax.paid": "Já"}, tag="pt"), "Não", "Já"),
    ],
)
def test_a_phrasebook_comes_first_then_the_nearest_language_then_english(lang, line, report):
    assert line_of(Tax(cards=1), lang).endswith(line)
    assert narrate([PAID], LEAFLET.plus(Tax()), names=NAMES, lang=lang) == (report,)


def test_a_sentence_about_an_option_is_told_only_while_that_option_is_on():
    assert line_of(Tax()) == "House rule: An 8 costs 2 cards."
    assert line_of(Tax(), rules=Rules(several=True)).endswith("2 cards. Only the first counts.")
    with pytest.raises(InvalidRules, match=r"rule\.if\.sevral, the option must be one of"):
        LEAFLET.plus(rule_with({"es": {"rule.if.sevral": "y"}}))


def test_a_phrase_that_falls_back_to_english_is_filled_in_in_english():
    words = {
        "rule": "Match the {suit}.",
        "button.show": "Show {card} to {name}",
        "prompt.show": "You may show {name} a {suit}",
        "event.acted.show": "{name} showed {target}",
        "note.owed": "{cards} are owed",
    }
    show = Act("show", card=card("r3"), target=1)
    rule = rule_with(
        {"en": words, "zh-Hant": {"note.owed": "欠 {cards}"}}, offers=lambda s, at: [show]
    )
    view = view_for(position("r3", "y9", rules=LEAFLET.plus(rule)), 0)
    assert line_of(rule, "zh-TW") == "自訂規則：Match the colour."
    assert describe(view, lang="zh-TW").endswith("。You may show Player 2 a colour")
    assert (label := describe(show, view=view, lang="zh-TW")) == "Show red 3 to Player 2"
    assert parse_moves(label, view, lang="zh-TW") == (show,)
    events = [Acted(0, "show", 1, rule="mine"), Noted("owed", 2)]
    assert narrate(events, view.rules, lang="zh-TW") == ("Player 1 showed Player 2", "欠 2 張牌")


def test_english_does_not_fill_a_phrase_that_a_translator_has_emptied():
    book = Phrasebook({"gallery.mercy.report.too many": ""}, base="zh-TW")
    report, rules = Reported("mercy", "too many", 0), LEAFLET.plus(gallery.Mercy())
    assert describe(report, rules=rules, lang=book) == "自訂規則：玩家 1「too many」"


@pytest.mark.parametrize(
    ("phrases", "message"),
    [
        ("Knock", "phrases must be a dict"),
        ({"rule": "Knock"}, "a dict for each language tag, .* not an entry 'rule'"),
        ({"en US": {}}, "a dict for each language tag"),
        ({"en-US": {}}, "has the language 'en-US': write 'en'"),
        ({"EN": {}}, "write 'en'"),
        ({"zh-TW": {}}, "write 'zh-Hant'"),
        ({"zh_Hant": {}}, "write 'zh-Hant'"),
        ({"en": ["rule"]}, r"phrases\['en'\] must be a dict"),
        ({"en": {"rules": "x"}}, "unknown key 'rules'; the keys are act.<name>, answer"),
        ({"en": {"rule.mine": "x"}}, "unknown key 'rule.mine'"),
        ({"en": {"act": "x"}}, "unknown key 'act'"),
        ({"en": {"event.drew": "x"}}, "unknown key 'event.drew'"),
        ({"en": {"rule": "{cards}"}}, r"\['rule'\] has the unknown placeholder \{cards\}"),
        ({"es": {"act.bid": "{number}"}}, r"\['es'\]\['act.bid'\] .* it may use none"),
        ({"en": {"report.x": "{name.__class__}"}}, "unknown placeholder"),
        ({"en": {"rule": "a\nb"}}, r"U\+000A"),
        ({"en": {"rule": 3}}, "must be of type str"),
    ],
)
def test_a_mistake_in_a_rules_phrases_is_named_when_the_rule_is_first_used(phrases, message):
    with pytest.raises(InvalidRules, match=f"^house rule 'mine': .*{message}"):
        LEAFLET.plus(rule_with(phrases))


def test_a_bare_subclass_keeps_its_words_under_any_name():
    book = Phrasebook({"gallery.challenge.rule": "Desafía"})
    for name in "challenge", "dare":
        bare = rule_with({}, gallery.Challenge, name)
        for lang in "en", "zh-Hant", book:
            assert line_of(bare, lang) == line_of(gallery.Challenge(), lang)


@pytest.mark.parametrize("own", [{"__doc__": "Taxes."}, {"describe": lambda self, lang: "Taxes."}])
def test_a_subclass_that_explains_itself_keeps_every_phrase_but_the_line(own):
    rule, book = rule_with({}, Tax, "tax", **own), Phrasebook({}, tag="pt")
    assert line_of(rule) == line_of(rule, book, Rules(several=True)) == "House rule: Taxes."
    assert narrate([PAID], LEAFLET.plus(rule), names=NAMES, lang=book) == ("Ada pagou",)


def test_a_subclass_rewords_a_phrase_with_its_forms_and_no_longer_takes_the_gallerys_key():
    rule = rule_with({"en": {"rule": "Dare them."}}, gallery.Challenge, "challenge")
    book = Phrasebook({"gallery.challenge.rule": "Desafía"})
    assert line_of(attrs.evolve(rule, extra=0), book) == "House rule: Dare them."


def test_an_act_has_the_words_of_the_rule_that_offered_it():
    words = {"act.give": "Give up", "prompt.give": "You may give up", "event.acted.give": "Enough"}
    rule = rule_with({"en": words}, offers=lambda self, at: [Act("give")], run_order=999)
    state = position("r7 r3 b4", "y9", top="r1", rules=LEAFLET.plus(gallery.Gift(), rule))
    view, rules = view_for(state, 0), state.rules
    assert describe(view).endswith("You may give up")
    assert describe(Act("give"), view=view) == "Give up"
    assert parse_moves("give up", view) == (Act("give"),)
    assert narrate(step(state, Act("give")).events, rules) == ("Enough",)
    assert describe(view_for(after(state, "r7"), 0)).startswith("Give a card away")
    assert describe(Acted(0, "give", rule="gift"), rules=rules).endswith("had to give a card away")
    assert describe(Acted(0, "give"), rules=rules).endswith("had to give a card away")


def test_an_owner_with_no_words_does_not_borrow_another_rules():
    rule = rule_with({}, offers=lambda self, at: [Act("give")])
    state = position("r3 b4", "y9", rules=LEAFLET.plus(gallery.Gift(), rule))
    assert describe(view_for(state, 0)).endswith('You may choose "give"')
    assert narrate(step(state, Act("give")).events, state.rules) == ('Player 1 chose "give"',)


def test_a_number_in_an_acts_name_is_a_placeholder():
    words = {"act.bid #": "Bid {number}", "event.acted.bid #": "{name} bid {cards}"}
    rule = rule_with({"en": words}, offers=lambda self, at: [Act("bid 1"), Act("bid 12")])
    view = view_for(state := position("r3", "y9", rules=LEAFLET.plus(rule)), 0)
    assert [describe(act, view=view) for act in view.legal_moves[:2]] == ["Bid 1", "Bid 12"]
    made = step(state, *parse_moves("bid 1", view))
    assert narrate(made.events, state.rules, names=NAMES) == ("Ada bid 1 card",)
    with pytest.raises(InvalidData, match="not on offer"):
        parse_moves("bid 5", view)


@pytest.mark.parametrize(("typed", "is_act"), [("pair|{cards}", True), ("pair", False)])
def test_an_act_is_typed_as_the_cards_that_it_discards_if_its_phrase_says_so(typed, is_act):
    def after_move(self, table, seat, move):
        for each in ("r3", "b3") if move == Act("pair") else ():
            table.discard(seat, card(each))

    hooks = {"offers": lambda self, at: [Act("pair")], "after_move": after_move}
    rules = Rules(several=True).plus(rule_with({"en": {"typed.act.pair": typed}}, **hooks))
    view = view_for(position("r3 b3 g3 y1", "y9", rules=rules), 0)
    plays = (move("r3+"), move("b3"))
    assert parse_moves("r3 b3", view) == ((Act("pair"),) if is_act else plays)
    assert parse_moves("r3 g3", view) == (move("r3+"), move("g3"))


def test_each_of_a_hooks_messages_can_have_its_own_translation():
    def forbids(self, at, play):
        return {1: "No aces", 2: "Too low"}.get(play.card.rank, f"Keep the {play.card.rank}")

    spanish = {
        "refusal.house_rule": "No: {message}",
        "refusal.house_rule.No aces": "Sin ases",
        "refusal.house_rule.Keep the #": "Guarda el {number}",
    }
    rules = LEAFLET.plus(rule_with({"es": spanish}, forbids=forbids))
    view, book = view_for(position("r1 r2 r5", "y9", rules=rules), 0), Phrasebook({}, tag="es")
    refusals = [why_illegal(view, Play(held)) for held in view.hand]
    assert [each.message for each in refusals] == ["No aces", "Too low", "Keep the 5"]
    told = [describe(each, view=view, lang=book) for each in refusals]
    assert told == ["Sin ases", "No: Too low", "Guarda el 5"]
    with pytest.raises(InvalidData, match="Sin ases"):
        parse_moves("r1", view, lang=book)


def test_each_rule_words_the_answers_that_it_allows():
    shield = rule_with(
        {"en": {"answer": "{text}, or block it with {card}"}},
        answers=lambda self, at, card: card.rank == 5,
    )
    silent = rule_with({}, name="silent", answers=lambda self, at, card: card.rank == 6)
    rules = PENALTIES.plus(gallery.ReturnPenalty(), shield, silent)
    state = position("b5 b6 b12", "y9", top="r2", rules=rules, turn=Turn(draws_owed=2))
    assert describe(view_for(state, 0)) == (
        "Draw 2 cards, or send it back with a 12, or block it with a 5, or answer it with a 6"
    )


def test_a_note_is_worded_in_the_log_the_table_and_the_prompt_of_the_player_on_turn():
    words = {
        "note.king": "{name} wears the crown",
        "reminder.king": "{text}. Beat {name}",
        "reminder.king.penalty": "{text} for {name}",
    }
    rules = PENALTIES.plus(rule_with({"en": words}))
    state = position("r2 b4", "y9", rules=rules, notes={"king": 1})
    assert narrate([Noted("king", 1), Noted("king", None)], rules, names=NAMES) == (
        "Ben wears the crown",
    )
    assert "\nBen wears the crown\n" in table(view_for(state, None), names=NAMES)
    assert describe(view_for(state, 0), names=NAMES) == "Play a red card or a 7. Beat Ben"
    assert describe(view_for(state, 1), names=NAMES) == "Ada to play"
    assert (
        describe(view_for(after(state, "r2"), 1), names=NAMES) == "Draw 2 cards for Ben. Beat Ben"
    )


def test_a_choice_may_have_a_phrase_for_each_value():
    words = {"choice": "{name}", "choice.0": "nobody"}
    rules = LEAFLET.plus(rule_with({"en": words}, choices=lambda self, at, card: range(2)))
    labels = [describe(move(f"r3:{n}"), rules=rules, names=NAMES) for n in range(2)]
    assert labels == ["Play red 3, choosing nobody", "Play red 3, choosing Ben"]


def test_a_rule_names_its_team_of_winners_by_their_number():
    words = {"winners": "the gang of {names}", "winners.1": "{names} alone"}
    rules = LEAFLET.plus(rule_with({"en": words}, who_wins=lambda self, at, outcome: [0]))
    for winners, named in [((0,), "Ada alone"), ((0, 1, 2), "the gang of Ada, Ben and Cy")]:
        outcome = Outcome(ending=Ending.WENT_OUT, winners=winners)
        assert describe(outcome, rules=rules, names=NAMES).endswith(f"and {named} won")


def test_a_report_from_before_a_play_is_told_after_its_card_and_any_other_where_it_was_made():
    words = {"en": {"report.wow": "Wow"}}
    early = rule_with(words, before_play=lambda self, table, seat, play: table.report("wow", seat))
    late = rule_with(words, after_move=lambda self, table, seat, move: table.report("wow", seat))
    for rule, log in [(early, "drew played Wow"), (late, "drew Wow played Wow")]:
        rules = Rules(draw_ends_turn="never").plus(rule)
        drew = step(position("b1 b2", "y9", pile="r3", rules=rules), Draw())
        lines = narrate([*drew.events, *step(drew.state, move("r3")).events], rules, names=NAMES)
        assert [line.removeprefix("Ada ").split()[0] for line in lines] == log.split()
