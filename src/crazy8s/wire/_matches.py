"""The documents for scoring and matches."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from .._base.shuffle import KEY_BYTES
from .._game.match import check_match, rounds_of, winners_of
from .._game.record import Record, timeline_of
from .._game.rounds import Round, Rounds
from .._rules.options import MAX_KEYS, MAX_PLAYERS
from .._values.events import GameEnded, RoundBegan, RoundEnded
from ..scoring import Match, MatchView, RoundResult, Scoring
from ._cards import CARDS, Key
from ._codecs import ANY_INTEGER, Array, Codec, DocumentError, Hex, Integer, Map, Nullable, Row
from ._games import VIEW, check_agrees
from ._messages import MEMBERS, OUTCOME, SEATS
from ._objects import Object, defaults_from, options_of
from ._records import RECORD

_SHAPED: dict[str, Codec] = {
    "points": Map(Key(cards=True), Integer(), MAX_KEYS),
    "target": Integer(1),
    "max_rounds": Integer(1),
}
SCORING = Object(
    "Scoring", Scoring, options_of(Scoring, _SHAPED), omitted=defaults_from(Scoring, "blocked")
)

STANDING: dict[str, Codec] = {
    "scoring": SCORING,
    "round": Integer(1),
    "scores": Array(ANY_INTEGER, MAX_PLAYERS),  # a handicap may be negative
    "winners": Nullable(SEATS),
}


def _result(**fields: Any) -> RoundResult:
    result = RoundResult(**fields)
    if len(result.gains) != len(result.hands):
        raise DocumentError("expected one for each hand", "gains")
    return result


ROUND_RESULT = Object(
    "RoundResult",
    _result,
    {"hands": Array(CARDS, MAX_PLAYERS), "gains": Array(Integer(), MAX_PLAYERS), "winners": SEATS},
    omitted={"winners": ()},
)


_ROUND = Object(
    "Round",
    Round,
    {
        "revision": Integer(),
        "began": Nullable(MEMBERS[RoundBegan]),
        "endings": Array(Row([Integer(), MEMBERS[RoundEnded]]), None),
        "outcome": Nullable(OUTCOME),
        "result": Nullable(ROUND_RESULT),
    },
)


def check_scores(scores: tuple[int, ...], record: Record) -> None:
    """Check that a saved match has a score for each seat."""
    if len(scores) != record.state.player_count:
        raise DocumentError("expected one score for each seat", "scores")


def _match(
    winners: object,
    shuffle_key: bytes,
    rounds: tuple[Round, ...],
    previous_record: Record | None,
    **fields: Any,
) -> Match:
    check_scores(fields["scores"], fields["record"])
    records = [previous_record, fields["record"]] if previous_record else [fields["record"]]
    if len(records) != min(len(rounds), 2):
        raise DocumentError("expected the present round, and a record of any before it", "rounds")
    kept = [None] * (len(rounds) - len(records)) + records
    rounds = tuple(each._replace(record=r) for each, r in zip(rounds, kept, strict=True))
    for at, (each, following) in enumerate(zip_longest(rounds, rounds[1:])):
        if not (_is_whole(each) and (following is None or _follows(following, each))):
            raise DocumentError("this does not agree with the rest of the match", "rounds", at)
    private = Rounds(shuffle_key, rounds[:-1], rounds[-1], fields["scores"])
    match = Match(**fields, rounds=private)
    check_agrees(match, {"winners": winners})
    return match


def _is_whole(saved: Round) -> bool:
    """Tell whether the parts of a saved round agree with each other."""
    revisions, record = [at for at, _ in saved.endings], saved.record
    if revisions != sorted(set(revisions)) or min([*revisions, saved.revision]) < saved.revision:
        return False
    if any(len(ended.gains) != len(ended.scores) for _, ended in saved.endings):
        return False
    if saved.outcome and not (revisions and saved.result):
        return False
    if record is None:
        return True
    # The start of a record has no `GameEnded`, even if the game is over by then.
    changes = timeline_of(record).changes(revisions[0] - 1) if revisions else []
    ends = {c.revision for c in changes if not c.previous or isinstance(c.events[-1], GameEnded)}
    in_step = saved.outcome == record.state.outcome and saved.revision <= record.start.revision
    return in_step and ends.issuperset(revisions)


def _follows(later: Round, earlier: Round) -> bool:
    """Tell whether a saved round was dealt straight after another, to players of that one."""
    if not (later.began and earlier.outcome and earlier.result):
        return False
    seats, (revision, ended) = len(earlier.result.gains), earlier.endings[-1]
    staying = [seat for seat in later.began.seats if seat is not None]
    return (
        later.revision == revision + 1
        and len(staying) == len({*staying} & {*range(seats)})
        and earlier.outcome.winners[-1] < seats == len(ended.gains)
        and (earlier.record is None or earlier.record.revision == revision)
    )


def _previous_record(match: Match) -> Record | None:
    return next((each.record for each in rounds_of(match).earlier[-1:]), None)


MATCH = Object(
    "Match",
    _match,
    {
        **STANDING,
        "record": RECORD,
        "previous_record": Nullable(RECORD),
        "rounds": Array(_ROUND, None),
        "shuffle_key": Hex(KEY_BYTES),
    },
    versioned=True,
    getters={
        "previous_record": _previous_record,
        "rounds": lambda match: (*rounds_of(match).earlier, rounds_of(match).present),
        "shuffle_key": lambda match: rounds_of(match).key,
    },
)


def _match_view(**fields: Any) -> MatchView:
    match = MatchView(**fields)
    view, result = match.view, match.result
    check_match(match, view.player_count)
    check_agrees(match, {"winners": winners_of(match, over=view.outcome is not None)})
    if (len(result.hands) if result else None) != (view.player_count if view.outcome else None):
        raise DocumentError(
            "expected a hand for each seat once the round is over, or else null", "result"
        )
    if result and not set(view.rules.deck.cards).issuperset(sum(result.hands, ())):
        raise DocumentError("this does not belong to the game", "result", "hands")
    return match


MATCH_VIEW = Object(
    "MatchView",
    _match_view,
    {**STANDING, "view": VIEW, "result": Nullable(ROUND_RESULT)},
    versioned=True,
)
