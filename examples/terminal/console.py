"""Lines in and out, whatever the terminal's encoding, and even once it has gone."""

import codecs
import io
import sys
import unicodedata

from rich.cells import cell_len
from rich.console import Console, RenderableType

_PLAINER = dict(zip("●★▲■◆♣♦♥♠→←×…“”’", 'o*^#+CDHS><x.""\'', strict=True))


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAINER.get(letter) or bare or "?" * cell_len(letter), error.start + 1


class SturdyConsole(Console):
    gone = False  # the window was closed, or whatever read the output has quit

    def __init__(self) -> None:
        codecs.register_error("plainer", _plainer)
        for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "plainer")):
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
        """Go to or from the terminal's second screen, of which nothing can be scrolled back to."""
        try:
            if on:
                self.set_alt_screen(True)
            self.clear()
            if not on:
                self.set_alt_screen(False)
        except (OSError, SystemExit):
            self.gone = True

    def ask(self, prompt: str = "> ") -> str:
        if self.gone:
            raise EOFError
        try:
            # Not input(prompt), which misses a signal that comes while it writes the prompt.
            print(prompt, end="", flush=True)
            return input().strip()
        except OSError:
            raise EOFError from None
