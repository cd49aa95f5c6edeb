"""The gallery's rules, worded from their settings, and a rule of your own worded likewise."""

import inspect
import re
from typing import ClassVar

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Act,
    Card,
    Draw,
    HouseRule,
    InvalidData,
    InvalidRules,
    Pass,
    Play,
    Reported,
    Rules,
    Turn,
    gallery,
    step,
    testing,
    view_for,
    why_illegal,
)
from crazy8s.text import Phrasebook, describe, narrate, parse_moves, phrases, table
from tests.positions import LEAFLET, after, card, move, position
from tests.text.games import FRENCH, GALLERY, NAMES, by_its_words


def playing(rule, *hands, **more):
    return position(*hands, rules=LEAFLET.plus(rule), **more)


CHALLENGE = Act("challenge", target=0)
BLUFF = after(playing(gallery.Challenge(), "b8 r1 r2", "y9", "y11"), "b8g")
NO_BLUFF = after(playing(gallery.Challenge(extra=1), "b8 b1", "y9", "y11"), "b8g")
RETURNS = after(playing(gallery.ReturnPenalty(), "r2 r3", "b12 b1", "y11"), "r2")
SKIPS = after(playing(gallery.SkipsAddUp(), "r1 r3", "b1 b2", "y11"), "r1 b1")
RUNS = playing(gallery.Runs(), "r3 r4 r5 r6 b1", "y9", "y11")
GIFT = after(playing(gallery.Gift(), "r7 r3 b4", "y9", "y11", top="r1"), "r7")


@pytest.mark.parametrize(
    ("rule", "english", "chinese"),
    [
        (gallery.Gift(rank=12), "After you play a queen, give", "出 Q 之後"),
        (gallery.DiscardAll(rank=1), "When you play an ace, all", "出 A 的時候"),
        (gallery.Mercy(cards=20), "holds 20 cards or more", "20 張牌以上"),
        (gallery.Runs(shortest=4), "a run of 4 or more", "4 張以上"),
        (gallery.Challenge(extra=3), "you draw it and 3 more.", "多抽 3 張"),
        (gallery.Challenge(extra=0), "If not, you draw it.", "還是由質疑的人抽"),
        (gallery.KingBackwards(king=Card("clubs", 5)), "for the 5 of clubs", "梅花 5 罰的"),
    ],
    ids=by_its_words,
)
def test_a_rule_is_explained_from_its_settings(rule, english, chinese):
    assert english in describe(FRENCH.plus(rule))
    assert chinese in describe(FRENCH.plus(rule), lang="zh-TW")


@pytest.mark.parametrize(
    ("state", "seat", "sent", "log"),
    [
        (
            playing(gallery.JumpIn(), "b1", "y9", "r7 g3"),
            2,
            move("r7"),
            "Cy jumped in out of turn, ahead of Ada|Cy played red 7",
        ),
        (
            BLUFF,
            1,
            CHALLENGE,
            "Ben challenged Ada|Ben won the challenge: Ada had another card that matched the "
            "colour, and must draw 4 cards|Ada drew 4 cards",
        ),
        (
            NO_BLUFF,
            1,
            CHALLENGE,
            "Ben challenged Ada|Ben lost the challenge, and must draw 5 cards: Ada had no other "
            "card that matched the colour|Ben drew 5 cards",
        ),
        (
            playing(gallery.KingBackwards(king=card("r12")), "r12 r3", "y9", "y11"),
            0,
            move("r12"),
            "Ada played red 12|Ada sent the penalty backwards, to Cy|Cy got a penalty of 5 cards",
        ),
        (
            RETURNS,
            1,
            move("b12"),
            "Ben played blue 12|Ben sent the penalty of 2 cards back to Ada|"
            "Play now goes anticlockwise|Ada got a penalty of 2 cards",
        ),
        (SKIPS, 2, Pass(), "Cy lost a turn|The skips added up, so Cy must miss 2 turns in all"),
        (
            playing(gallery.DiscardAll(), "r10 r3 r4 b1", "y9"),
            0,
            move("r10"),
            "Ada played red 10|That let Ada discard 2 cards of the same colour|"
            "Ada discarded red 3 and red 4",
        ),
        (
            RUNS,
            0,
            Act("run of 3", card=card("r3")),
            "Ada played a run of 3 cards|Ada discarded red 3, red 4 and red 5",
        ),
        (
            playing(gallery.DrawUntil(), "b8 b1", "y9", "y11", pile="r1 g1"),
            0,
            move("b8g"),
            "Ada played blue 8 and called green|Ben must draw until the colour that was called "
            "turns up|Ben drew 2 cards|Ben lost a turn",
        ),
        (
            GIFT,
            0,
            Act("give", card=card("b4"), target=2),
            "Ada had to give a card away|Ada gave a card to Cy",
        ),
        (
            playing(gallery.Mercy(cards=9), "b1 b2 b3 b4 b5 b6 b9 b10", "y9", "y11"),
            0,
            Draw(),
            "Ada drew a card|Ada held 9 cards, which is too many|Ada had to leave the game",
        ),
    ],
    ids=by_its_words,
)
def test_the_log_says_who_did_what_to_whom_and_why(state, seat, sent, log):
    events = step(state, sent, player=seat).events
    assert "|".join(narrate(events, state.rules, names=NAMES)) == log


@pytest.mark.parametrize(
    ("state", "line"),
    [
        (playing(gallery.Gift(), "r3 b4", "y9", top="r5"), "Play a red card or a 5"),
        (GIFT, "Give a card away: choose the card, and who gets it"),
        (RUNS, "Play a red card or a 7. You may play a run"),
        (RETURNS, "Draw 2 cards, or send it back with a 12"),
        (
            SKIPS,
            "Pass: you are being skipped. The skips have added up, so passing costs you 2 turns",
        ),
        (
            BLUFF,
            "Draw 4 cards. You may challenge Ada, if you think that they had another card that "
            "matched the colour",
        ),
    ],
    ids=by_its_words,
)
def test_a_prompt_says_what_the_rule_offers(state, line):
    assert describe(view_for(state, state.current_player), names=NAMES) == line


def test_a_table_shows_turns_to_miss():
    assert "Cy: 1 card, and must miss 1 turn" in table(
        view_for(after(SKIPS, "pass"), 0), names=NAMES
    )


@pytest.mark.parametrize(
    ("state", "meant", "spellings"),
    [
        (BLUFF, CHALLENGE, "challenge|Challenge Ada!|call bluff|質疑|質疑 Ada"),
        (GIFT, Act("give", card=card("b4"), target=2), "gift b4 Cy|送藍4給Cy|給 Cy 藍4|把藍4給Cy"),
        (RUNS, Act("run of 3", card=card("r3")), "r3 r4 r5|red 3, 4 and 5|run r3 r4 r5|紅3紅4紅5"),
        (RUNS, Act("run of 3", card=card("r4")), "run r4|順子 紅4|Play a run of 3, from red 4"),
    ],
    ids=by_its_words,
)
def test_an_act_is_typed_in_either_language(state, meant, spellings):
    for typed in spellings.split("|"):
        assert parse_moves(typed, view_for(state, state.current_player), names=NAMES) == (meant,)


@pytest.mark.parametrize("typed", ["challenge", "質疑", "challenge Ben"])
def test_an_act_that_is_not_on_offer_is_said_not_to_be(typed):
    view = view_for(playing(gallery.Challenge(), "r3 b4", "y9"), 0)
    with pytest.raises(InvalidData, match="not on offer"):
        parse_moves(typed, view, names=NAMES)


def test_a_phrasebook_rewords_the_gallery_and_refuses_a_misspelt_key():
    book = Phrasebook({"gallery.gift.rule": "Un {rank} regala", "gallery.gift.refusal": "Regala"})
    assert describe(GIFT.rules, lang=book).endswith("Un 7 regala")
    assert describe(why_illegal(GIFT, Draw()), rules=GIFT.rules, lang=book) == "Regala"
    with pytest.raises(InvalidRules, match=r"did you mean 'gallery.jump_in.rule'"):
        Phrasebook({"gallery.jumpin.rule": "x"})


@attrs.frozen
class Bounty(HouseRule):
    name: ClassVar[str] = "gift"  # as the gallery's is, whose phrases are not true of it
    rank: int = 8
    cards: int = 1

    def offers(self, at):
        return [Act("give", target=1)]


BOUNTY = Rules(house_rules=[Bounty()])


def test_a_rule_of_your_own_has_the_same_kinds_of_phrase():
    book = Phrasebook(
        {
            "rule.gift": "A(n) {rank} pays {cards}",
            "report.gift.paid": "{name} paid {target} {cards}",
            "prompt.give": "You may pay {name}",
            "button.give": "Pay {name}",
            "typed.act.give": "bribe|tip",
        }
    )
    view, words = view_for(position("r3", "b1", rules=BOUNTY), 0), {"lang": book, "names": NAMES}
    assert describe(BOUNTY, lang=book).endswith("An 8 pays 1 card")
    assert describe(view, **words).endswith(". You may pay Ben")
    assert describe(*parse_moves("tip", view, **words), view=view, **words) == "Pay Ben"
    paid = Reported("gift", "paid", 0, target=1, count=2)
    assert narrate([paid], BOUNTY, **words) == ("Ada paid Ben 2 cards",)


def test_a_setting_that_the_rule_lacks_is_named():
    with pytest.raises(InvalidRules, match=r"'rule.gift'.*\{price\}; it may use .*\{cards\}"):
        describe(BOUNTY, lang=Phrasebook({"rule.gift": "It costs {price}"}))


def test_a_rule_with_no_description_is_only_named():
    assert describe(BOUNTY).endswith('\nA house rule called "gift" also applies.')
    assert describe(Act("give", target=1), rules=BOUNTY, names=NAMES) == "give Ben"


@settings(max_examples=settings().max_examples // 3)
@given(testing.games(GALLERY), st.sampled_from(["en", "zh-Hant"]))
def test_nothing_in_a_gallery_game_falls_back_to_vague_words_or_a_raw_key(game, lang):
    rules = game.state.rules
    words = {"lang": lang, "names": list("甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳")}
    said = [*narrate(game.events(), rules, **words)]
    for state in game.states():
        for seat in {state.current_player, 0}:
            view = view_for(state, seat)
            refusals = (why_illegal(view, m) for m in (Draw(), Pass(), *map(Play, view.hand[:2])))
            for value in (view, *view.legal_moves[:2], *filter(None, refusals)):
                said.append(describe(value, view=view, **words))
    for line in said:
        assert line
        assert not re.search('[Hh]ouse rule|自訂規則|[{}_]|[a-z]\\.[a-z]|chose "', line)
    if lang == "zh-Hant":
        assert not re.search("[a-z]", "".join([*said, describe(rules, lang=lang)]))


def test_a_player_who_jumps_in_on_a_penalty_is_not_said_to_get_it():
    rules = LEAFLET.plus(gallery.JumpIn(), draw_penalties={2: 2})
    state = position("b1", "y9", "r2 g3", top="r2", rules=rules, turn=Turn(draws_owed=2))
    lines = narrate(step(state, move("r2"), player=2).events, rules, names=NAMES)
    assert lines[1:] == ("Cy played red 2", "Ada got a penalty of 4 cards")


@pytest.mark.parametrize("kind", gallery.ALL, ids=lambda kind: kind.name)
def test_a_gallery_rule_has_all_its_words_in_both_languages_and_a_translator_gets_them(kind):
    english, chinese = (kind.phrases.get(lang, {}) for lang in ("en", "zh-Hant"))
    assert "rule" in english, f"give {kind.__name__} phrases, with its line as 'rule'"
    assert english.keys() == chinese.keys(), f"give {kind.__name__} each phrase in both languages"
    listed = [text for key, text in phrases().items() if key.startswith(f"gallery.{kind.name}.")]
    assert sorted(listed) == sorted(english.values()), (
        f"add a key for each of {kind.__name__}'s phrases to _wording/gallery_keys.py"
    )
    source = inspect.getsource(kind)
    for family, pattern in [("report", r"\.report\(([^,]+),"), ("act", r"Act\((f?\"[^\"]+\")")]:
        for name in re.findall(r'"([^"]+)"', " ".join(re.findall(pattern, source))):
            key = f"{family}.{re.sub('{.*}', '#', name)}"
            assert key in english, f"add {key!r} to the phrases of {kind.__name__}"
