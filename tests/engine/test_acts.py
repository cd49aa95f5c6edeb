"""Acts, plays out of turn, insisting, and the hooks at the start and the end of a game."""

import itertools
from functools import cache, partialmethod

import pytest

from crazy8s import (
    Act,
    Acted,
    Card,
    Catch,
    Deck,
    Draw,
    Drew,
    GameState,
    InvalidData,
    InvalidPosition,
    InvalidRules,
    Pass,
    Play,
    Played,
    Resign,
    Rules,
    Turn,
    TurnBegan,
    deal,
    from_position,
    legal_moves,
    new_game,
    step,
    view_for,
    why_illegal,
    wire,
)
from crazy8s.scoring import Match
from tests.one_line_rules import odd, refused, rule
from tests.positions import after, card, cards, last_step, move, moves, position, reason, send

KNOCK = Act("knock")
KNOCKS = rule("knocks", offers=lambda at: [KNOCK])
SAME_RANK = rule("same_rank", jumps_in=lambda at, card: card.rank == at.top_card.rank)


def under(*house_rules, **options):
    return Rules(house_rules=house_rules, **options)


def test_acts_come_after_a_catch_and_before_the_plays_in_the_order_offered_and_twins_once():
    shows = rule(offers=lambda at: [Act("show", card=at.hand[0], target=at.seat), KNOCK])
    rules = under(shows, KNOCKS, last_card_penalty=1, last_card_catch=True)
    state = position("r3 b4", "b5", "g1 g2", exposed=[1], rules=rules)
    assert legal_moves(state) == (
        Catch(),
        Act("show", card=card("r3"), target=0),
        KNOCK,
        *moves("r3! r3"),
    )
    assert view_for(state, 2).legal_moves == (
        Catch(),
        Act("show", card=card("g1"), target=2),
        KNOCK,
    )
    assert view_for(state, None).legal_moves == ()


def test_an_act_only_tells_of_itself_without_its_card_and_counts_as_a_move():
    show = Act("show", card=card("b5"), target=0)
    state = position("r3", "b5", rules=under(rule(offers=lambda at: [show]), max_moves=2))
    made = step(state, show, player=1)
    assert (made.events, made.turn_ended) == ((Acted(1, "show", 0, rule="odd"),), False)
    assert step(made.state, show).state.outcome.ending == "move_limit"


def test_an_act_is_refused_unless_that_very_one_is_offered_to_a_sender_who_is_playing():
    state = position("r3", "b5", "", resigned=[2], rules=under(KNOCKS))
    assert why_illegal(state, Act("knock", target=1)).reason == "not_offered"
    assert why_illegal(state, KNOCK, player=2).reason == "not_seated"
    assert why_illegal(position("r3", "b5"), KNOCK, player=1).reason == "not_offered"


@pytest.mark.parametrize("name", ["", "x" * 65, "a\nb", 7])
def test_an_acts_name_is_short_and_printable(name):
    with refused("an act's name must be 1 to 64 printable characters"):
        Act(name)
    with pytest.raises(InvalidData):
        wire.from_data({"type": "act", "name": name}, Act)


def test_a_situation_shows_its_own_seats_hand_cards_to_play_and_drawn_card():
    seen = {}

    def offers(at):
        seen[at.seat] = at.player, at.hand, at.playable(), at.drawn_card, at.moves_made
        return ()

    rules = under(rule(offers=offers), SAME_RANK, drawn_card_only=True, draw_ends_turn="never")
    state = after(position("b4", "b5 g7", pile="r3", rules=rules), "draw")
    view_for(state, 0), view_for(state, 1)
    assert seen[0] == (0, cards("r3 b4"), cards("r3"), card("r3"), 1)
    assert seen[1] == (0, cards("g7 b5"), cards("g7"), None, 1)


def test_a_play_out_of_turn_takes_the_turn_first_and_play_goes_on_from_there():
    state = position("r3", "b5", "g7 g1", "y1", rules=under(SAME_RANK))
    assert view_for(state, 2).legal_moves == moves("g7")
    told = last_step(state, "g7@2").events
    assert told == (TurnBegan(2, 1, 0), Played(2, card("g7"), None), TurnBegan(3, 1, 0))
    assert [reason(state, each, player=2) for each in ("g1", "y7", "draw")] == ["not_your_turn"] * 3


def test_a_play_out_of_turn_answers_what_is_owed_and_drops_a_play_again():
    rules = under(SAME_RANK, draw_penalties={2: 2}, stack_draws=False)
    turn = Turn(draws_owed=2, play_again=True)
    state = after(position("r3", "b5", "g2 g1", top="r2", turn=turn, rules=rules), "g2@2")
    assert (state.current_player, state.turn) == (0, Turn(draws_owed=4))


def test_a_play_out_of_turn_is_judged_as_any_other():
    rules = under(SAME_RANK, several=True, last_card_penalty=1, no_finish_on=[7])
    state = position("r3", "y7 g7", "b7", rules=rules)
    assert view_for(state, 1).legal_moves == moves("y7! y7 g7! g7")
    assert (reason(state, "b7", player=2), reason(state, "y7+", player=1)) == (
        "cannot_finish",
        "more_not_allowed",
    )


def test_a_wild_that_would_be_held_back_on_turn_does_not_jump_in():
    state = position("r3", "b8 g1", "y8 y1", top="r8g", rules=under(SAME_RANK, wild_play="strict"))
    assert (view_for(state, 1).legal_moves, reason(state, "b8g", player=1)) == (
        (),
        "wild_held_back",
    )
    assert len(view_for(state, 2).legal_moves) == 4


def test_a_rule_that_insists_refuses_a_draw_or_pass_only_while_there_is_something_else_to_do():
    nags = rule(insists=lambda at: "Get on with it")
    rules = under(nags, KNOCKS, must_play=False)
    state = position("r3", "b5", rules=rules)
    assert legal_moves(state) == (KNOCK, move("r3"))
    for refusal in why_illegal(state, Draw()), why_illegal(state, Pass()):
        assert (refusal.reason, refusal.rule, refusal.message) == (
            "house_rule",
            "odd",
            "Get on with it",
        )
    assert legal_moves(position("b4", "b5", rules=rules)) == (KNOCK, Draw())  # another rule's act
    both = rule(insists=lambda at: "Knock", offers=lambda at: [KNOCK])
    assert legal_moves(position("b4", "b5", rules=under(both))) == (KNOCK,)


def test_after_move_follows_every_move_and_every_after_play_before_the_turn_passes():
    seen = []
    first = rule("first", after_move=lambda t, seat, move: seen.append((seat, t.seat, t.turn_over)))
    second = rule("second", after_play=lambda table, play: seen.append("play"))
    state = step(
        position("r3 r4", "b5", "b6", rules=under(first, second)), Resign(), player=2
    ).state
    after(state, "r3")
    assert seen == [(2, 0, False), "play", (0, 0, True)]


def test_after_deal_runs_once_when_the_first_turn_has_begun():
    def after_deal(table):
        assert table.draw(table.player, 1) == table.drawn(table.player)
        table.end_turn()

    rules = under(rule(after_deal=after_deal))
    opening = deal(3, rules, seed=1, first_player=1)
    assert opening.events[-3:] == (TurnBegan(1, 1, 0), Drew(1), TurnBegan(2, 1, 0))
    assert opening.state == new_game(3, rules, seed=1, first_player=1)
    assert (opening.events_for(1), opening.drawn) == (opening.events, ())


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        (lambda table: table.remove(1), "remove: nobody may leave in after_deal"),
        (lambda table: [table.discard(0, c) for c in table.hand], "discard: nobody may go out in"),
    ],
)
def test_nobody_leaves_or_goes_out_in_the_deal(deed, message):
    with refused(f"house rule 'odd': {message}"):
        new_game(3, under(rule(after_deal=deed), play_on=True))


def test_each_rule_in_turn_says_who_wins_and_sees_no_hand():
    def who_wins(at, outcome):
        assert (at.seat, at.hand, at.turn.plays_owed) == (None, (), 0)
        return [2, *(seat + 1 for seat in outcome.winners), 2]

    rules = under(rule("first", who_wins=lambda at, _: [0]), rule(who_wins=who_wins))
    state = after(position("b5", "b6", "r3", current_player=2, rules=rules), "r3")
    assert state.outcome.winners == (1, 2)
    data = wire.to_data(state, include_secrets=True)
    assert wire.from_data(data, GameState, house_rules=rules.house_rules) == state
    data["outcome"]["winners"] = [0]  # as if who_wins had changed since the game was saved
    assert wire.from_data(data, GameState, house_rules=rules.house_rules).outcome.winners == (0,)
    data["outcome"]["winners"] = [3]
    with pytest.raises(InvalidData, match="outcome does not follow"):
        wire.from_data(data, GameState, house_rules=rules.house_rules)


def test_those_whom_a_rule_makes_winners_score_as_winners():
    match = send(Match.new(2, under(rule(who_wins=lambda at, _: [1])), seed=1), Resign(), player=1)
    assert match.scores[0] == 0 < match.scores[1]


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"offers": lambda at: None}, "offers must be a list or tuple, not None"),
        ({"offers": lambda at: {KNOCK}}, "offers must be a list or tuple: a set's order"),
        ({"offers": lambda at: ["knock"]}, "offers: each must be of type Act"),
        ({"offers": lambda at: itertools.repeat(KNOCK)}, "offers may have at most 16384 items"),
        ({"offers": lambda at: [Act("a", target=2)]}, "offers: a target must be an integer from 0"),
        ({"offers": lambda at: [Act("a", card=Card("x", 1))]}, "offers: an act's card must be in"),
        ({"insists": lambda at: True}, "insists must return a message or None, not True"),
        (
            {"forbids": lambda at, play: at.playable()},
            "playable is known only in offers and insists",
        ),
        ({"who_wins": lambda at, outcome: []}, "who_wins must return one seat or more"),
        ({"who_wins": lambda at, outcome: [2]}, "who_wins: each must be an integer from 0 to 1"),
        ({"who_wins": lambda at, outcome: outcome}, "who_wins must be a list or tuple"),
    ],
)
def test_a_bad_answer_names_the_rule_and_the_hook(hooks, message):
    state = position("r3", "b5", rules=under(rule(**hooks)))
    with refused(f"house rule 'odd': {message}"):
        step(state, legal_moves(state)[0])


def test_a_hook_may_be_decorated():
    def offers(self, names, at):
        return map(Act, names)

    for hook in cache(lambda self, at: [KNOCK]), partialmethod(offers, ["knock"]):
        assert KNOCK in legal_moves(position("r3", "b5", rules=under(odd(offers=hook)())))


def test_a_hook_that_would_run_only_later_is_refused():
    def after_move(table, seat, move):
        yield table.reverse()

    with refused("house rule 'odd': the function given the table must act at once"):
        after(position("r3 r4", "b5", rules=under(rule(after_move=after_move))), "r3")


@pytest.mark.parametrize(
    "kind",
    [
        odd(insists="a constant"),
        odd(hints={"offers": int}, offers=3),
        odd(after_move=lambda self, table: None),
        odd(allows=lambda self, card: True),
        odd(describe=lambda self: "Odd"),
    ],
)
def test_a_hook_that_cannot_be_called_as_one_is_refused(kind):
    with pytest.raises(InvalidRules, match=r"'odd': (\w+) is a hook: define it as \1\(self, "):
        under(kind())


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("afterplay", "after_play(self, table, play)"),
        ("afterPlay", "after_play"),
        ("on_play", "after_play"),
        ("on_draw", "after_move(self, table, seat, move)"),
        ("after_draw", "after_move"),
        ("on_deal", "after_deal"),
        ("allow", "allows"),
        ("jump_in", "jumps_in"),
    ],
)
def test_a_method_that_was_meant_as_a_hook_is_refused(name, meant):
    with refused(
        f"house rule 'odd': {name} is not a hook, so it would never be called; did you mean {meant}"
    ):
        under(odd(**{name: lambda self, table: None})())


@pytest.mark.parametrize(
    "name", ["victim", "after_penalty", "is_allowed", "describe_card", "_on_draw", "once"]
)
def test_any_other_method_is_left_alone(name):
    assert under(odd(**{name: lambda self: None})()).house_rules


@pytest.mark.parametrize(
    ("hint", "value"), [(str, "\ud800"), (tuple[Card, ...], (Card("\ud800", 1),))], ids=range(2)
)
def test_a_setting_that_could_not_be_saved_is_refused_with_the_rules(hint, value):
    with pytest.raises(InvalidRules, match=r"house rule 'odd': n\S* is not valid Unicode"):
        under(odd(hints={"n": hint})(value))


def test_a_long_or_unprintable_setting_that_can_be_saved_is_accepted():
    given = odd(hints={"n": str})("\x1b\n" + "x" * 1_044_000)
    state = new_game(2, under(given))
    saved = wire.dumps(state, include_secrets=True)
    assert wire.loads(saved, GameState, house_rules=[given], max_bytes=2**20) == state


JOKER = Card("joker", 0)
JOKERS = Rules(
    deck=Deck([*Rules().deck.cards, JOKER]),
    wild_ranks=[0],
    starter="any",
    callable_suits={"blue", "red"},
)


def test_a_wild_calls_only_the_callable_suits_in_the_order_of_the_deck():
    state = new_game(2, JOKERS.replace(hand_sizes={2: 1}), order=[JOKER])
    assert legal_moves(state) == (Play(JOKER, "red"), Play(JOKER, "blue"))
    assert why_illegal(state, Play(JOKER, "joker")).reason == "unknown_suit"


def test_a_wild_of_a_suit_that_cannot_be_called_neither_starts_the_pile_nor_stands_called():
    state = new_game(
        2, JOKERS.replace(hand_sizes={2: 1}), order=[*cards("r1 r2"), JOKER, card("r3")]
    )
    assert state.top_card == card("r3")
    for called in None, "joker":
        with pytest.raises(InvalidPosition, match="called_suit must be one of"):
            from_position(JOKERS, hands=state.hands, discard_pile=[JOKER], called_suit=called)


def test_each_question_is_asked_with_its_own_seats_cards():
    asked = []
    hooks = {
        "jumps_in": lambda at, card: asked.append((at.seat, at.hand)),
        "insists": lambda at: asked.append(at.playable()),
        "offers": lambda at: [] if at.playable() else [KNOCK],
        "who_wins": lambda at, outcome: [int(at.is_wild(card("r1")))],
    }
    state = position("r3", "b5", levels=[1, 2], rules=under(rule(**hooks), countdown=True))
    view_for(state, 1), legal_moves(state), legal_moves(position("b4", "b5", rules=state.rules))
    assert asked == [(1, cards("b5")), cards("r3"), ()]
    assert after(state, "r3").outcome.winners == (0,)


def test_a_rule_that_offers_nothing_cannot_insist_on_a_player_with_no_play():
    idle = rule(offers=lambda at: [], insists=lambda at: "Do something")
    assert legal_moves(position("b4", "b5", rules=under(idle))) == (Draw(),)
