"""The `gallery.` keys of a phrasebook, and the phrase of a gallery rule's class that each names.

Users' phrasebooks depend on these keys. Nothing else that words a game knows a rule by its name.
"""

_ACT_PARTS = {
    "act": "act",
    "typed": "typed.act",
    "button": "button",
    "prompt": "prompt",
    "acted": "event.acted",
}


def _act(act: str, parts: str) -> dict[str, str]:
    return {part: f"{_ACT_PARTS[part]}.{act}" for part in parts.split()}


def _reports(*reports: str) -> dict[str, str]:
    return {f"report.{report}": f"report.{report}" for report in reports}


_PARTS = {
    "jump_in": _reports("jumped in"),
    "partners": {"winners": "winners.2", "score.penalty": "score.penalty"},
    "play_what_you_draw": {"refusal": "refusal.house_rule"},
    "king_backwards": _reports("aimed"),
    "challenge": _act("challenge", "act typed prompt acted") | _reports("guilty", "innocent"),
    "return_penalty": {"answer": "answer"} | _reports("returned"),
    "skips_add_up": {"total": "reminder.skips.skip"} | _reports("misses"),
    "discard_all": {"last_card": "rule.if.last_card_penalty"} | _reports("discards"),
    "runs": _act("run of #", "act typed button prompt acted"),
    "draw_until": _reports("draws", "has suit"),
    "gift": {"refusal": "refusal.house_rule"} | _act("give", "act typed prompt acted"),
    "mercy": _reports("too many"),
}
# The settings that each rule's line may mention.
SETTINGS = {"king_backwards": "king", "challenge": "extra number", "runs": "shortest number"}
SETTINGS |= {"mercy": "cards number"}

GALLERY_KEYS = {
    f"gallery.{rule}.{part}": (rule, key)
    for rule, parts in _PARTS.items()
    for part, key in {"rule": "rule", **parts}.items()
}
