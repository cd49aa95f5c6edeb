"""Reading and printing lines in any encoding, even after the terminal has closed."""

import codecs
import io
import sys
import unicodedata

from rich.cells import cell_len
from rich.console import Console, RenderableType

_ASCII = dict(zip("●★▲■◆♣♦♥♠→←×…“”’", 'o*^#+CDHS><x.""\'', strict=True))


def _to_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _ASCII.get(letter) or bare or "?" * cell_len(letter), error.start + 1


class SafeConsole(Console):
    lines_read = 0
    gone = False  # the window was closed, or whatever read the output has quit

    def __init__(self) -> None:
        codecs.register_error("to_ascii", _to_ascii)
        for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "to_ascii")):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors=errors)
        super().__init__(highlight=False)

    def can_show(self, line: str) -> bool:
        return line.encode(self.encoding, "replace").decode(self.encoding) == line

    def show(self, what: RenderableType, *, soft_wrap: bool = False) -> None:
        try:
            self.print(what, soft_wrap=soft_wrap)
        except (OSError, SystemExit):  # rich exits on a broken pipe
            self.gone = True

    def private_screen(self, on: bool) -> None:
        """Switch to or from the terminal's alternate screen, which has no scrollback."""
        try:
            if on:
                self.set_alt_screen(True)
            self.clear()
            if not on:
                self.set_alt_screen(False)
        except (OSError, SystemExit):
            self.gone = True

    def ask(self) -> str:
        if self.gone:
            raise EOFError
        try:
            # Not input(prompt), which misses a signal that comes while it writes the prompt.
            print("> ", end="", flush=True)
            line = input()
        except OSError:
            raise EOFError from None
        self.lines_read += 1
        return line.strip()
