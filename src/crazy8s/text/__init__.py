"""Words for everything, in English, Chinese or a language of your own, and moves as typed."""

from .._wording.phrasebook import Language, Phrasebook
from ._describe import describe, describe_suit
from ._narrate import narrate
from ._notation import format_move
from ._parse import parse_move, parse_moves
from ._rule_phrases import phrases
from ._view import table

__all__ = [
    "Language",
    "Phrasebook",
    "describe",
    "describe_suit",
    "format_move",
    "narrate",
    "parse_move",
    "parse_moves",
    "phrases",
    "table",
]
