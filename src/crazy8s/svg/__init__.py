"""Pictures of cards and tables, as SVG text.

They use no script, id or outside file, so any number can stand in one page. All text is escaped.
"""

from ._cards import back, card, suit
from ._markup import Svg
from ._shapes import Shape
from ._styles import Style
from ._view import table

__all__ = ["Shape", "Style", "Svg", "back", "card", "suit", "table"]
