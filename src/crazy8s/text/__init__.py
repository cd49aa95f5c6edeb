"""Words for everything, in English and Traditional Chinese, and moves as people type them."""

from ._describe import Language, describe, describe_suit
from ._parse import format_move, parse_move

__all__ = ["Language", "describe", "describe_suit", "format_move", "parse_move"]
