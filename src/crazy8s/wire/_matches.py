"""The documents for scoring and matches."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from .._base.shuffle import KEY_BYTES
from .._game.match import check_standing, rounds_of, winners_of
from .._game.record import Record
from .._game.rounds import Round, Rounds
from .._rules.options import MAX_KEYS, MAX_PLAYERS
from .._rules.rules import Rules
from .._values.cards import MAX_CARDS
from .._values.events import RoundBegan, RoundEnded
from ..scoring import Match, MatchView, RoundResult, Scoring
from ._cards import CARDS, Key
from ._checksums import WithChecksum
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
    if list(result.winners) != sorted({*result.winners} & {*range(len(result.hands))}):
        raise DocumentError("expected seats of this round, in rising order", "winners")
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


def match_of(
    *,
    winners: object,
    shuffle_key: bytes,
    rounds: tuple[Round, ...],
    record: Record,
    previous_record: Record | None,
    hand_counts: tuple[int | None, ...] = (),
    **standing: Any,
) -> Match:
    """Put a match together from its saved parts. No round is scored again."""
    if len(standing["scores"]) != record.state.player_count:
        raise DocumentError("expected one score for each seat", "scores")
    records = [previous_record, record] if previous_record else [record]
    if len(records) != min(len(rounds), 2):
        raise DocumentError("expected the present round, and a record of any before it", "rounds")
    kept = [None] * (len(rounds) - len(records)) + records
    rounds = tuple(each._replace(record=r) for each, r in zip(rounds, kept, strict=True))
    for at, (each, following) in enumerate(zip_longest(rounds, rounds[1:])):
        if not (_is_whole(each) and (following is None or _follows(following, each))):
            raise DocumentError("this does not agree with the rest of the match", "rounds", at)
    now = standing["scoring"], standing["scores"]
    match = Match(
        **standing, rounds=Rounds(shuffle_key, hand_counts, rounds[:-1], rounds[-1], *now)
    )
    check_agrees(match, {"winners": winners})
    return match


def _is_whole(saved: Round) -> bool:
    """Tell whether the parts of a saved round agree with each other."""
    revisions, record = [at for at, _ in saved.endings], saved.record
    if revisions != sorted(set(revisions)) or min([*revisions, saved.revision]) < saved.revision:
        return False
    if any(len(ended.gains) != len(ended.scores) for _, ended in saved.endings):
        return False
    if bool(saved.outcome) != bool(saved.result) or (saved.outcome and not revisions):
        return False
    if record is None:
        return True
    state = record.state
    return (
        saved.outcome == state.outcome
        and saved.revision <= record.start.revision
        and max(revisions, default=0) <= state.revision
        and (saved.result is None or _is_of(saved.result, state.rules, state.player_count))
    )


def _is_of(result: RoundResult, rules: Rules, players: int) -> bool:
    """Tell whether a result has a game's seats and cards."""
    return len(result.hands) == players and set(rules.deck.cards).issuperset(sum(result.hands, ()))


def _follows(later: Round, earlier: Round) -> bool:
    """Tell whether `later` was dealt straight after `earlier`, and names only seats it had."""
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


MATCH_KEYS: dict[str, Codec] = {
    **STANDING,
    "record": RECORD,
    "previous_record": Nullable(RECORD),
    "rounds": Array(_ROUND, None),
    "shuffle_key": Hex(KEY_BYTES),
}
_MATCH = Object(
    "Match",
    match_of,
    {**MATCH_KEYS, "hand_counts": Array(Nullable(Integer(1, MAX_CARDS)), MAX_PLAYERS)},
    versioned=True,
    omitted={"hand_counts": ()},
    getters={
        "previous_record": _previous_record,
        "rounds": lambda match: (*rounds_of(match).earlier, rounds_of(match).present),
        "shuffle_key": lambda match: rounds_of(match).key,
        "hand_counts": lambda match: rounds_of(match).hand_counts,
    },
)
MATCH = WithChecksum(_MATCH, apart=("record", "previous_record"))


def _match_view(**fields: Any) -> MatchView:
    match = MatchView(**fields)
    view, result = match.view, match.result
    check_standing(match, view.player_count)
    check_agrees(match, {"winners": winners_of(match, over=view.outcome is not None)})
    if (len(result.hands) if result else None) != (view.player_count if view.outcome else None):
        raise DocumentError(
            "expected a hand for each seat once the round is over, or else null", "result"
        )
    if result and not _is_of(result, view.rules, view.player_count):
        raise DocumentError("this does not belong to the game", "result", "hands")
    return match


MATCH_VIEW = Object(
    "MatchView",
    _match_view,
    {**STANDING, "view": VIEW, "result": Nullable(ROUND_RESULT)},
    versioned=True,
)
