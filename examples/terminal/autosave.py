"""Choosing the file to save to, and asking for another when that fails."""

import shlex
from pathlib import Path

import attrs

from .game import Game
from .labels import command_in
from .saves import FileChangedError, FileError, SaveFile, free_name
from .screen import Screen
from .signals import interruptible


@attrs.define
class Autosave:
    screen: Screen
    file: SaveFile | None

    def after_move(self, game: Game) -> None:
        if self.file:
            self._write(game, self.file)

    def save(self, game: Game, name: str = "") -> bool:
        """Save now, and to the same file after every later move."""
        file = self.file or SaveFile(free_name(Path()))
        if name and _path(name) != file.path:
            file = SaveFile(_path(name))
        if saved := self._write(game, file):
            self.screen.tell("saved", _quoted(saved.path))
        return saved is not None

    def leave(self, game: Game) -> bool:
        """Save a game that is being stopped. Return whether nothing was lost."""
        if not (self.file or (game.people and game.history.revision)):
            return True
        name = ""
        while not self.save(game, name):
            elsewhere = str(free_name(_path("~")))
            self.screen.tell("elsewhere", _quoted(elsewhere))
            try:
                with interruptible():
                    name = self.screen.console.ask() or elsewhere
            except (KeyboardInterrupt, EOFError):  # nobody is there to ask
                return self.save(game, elsewhere)
            if command_in(name) == ("quit", ""):
                return False
        return True

    def _write(self, game: Game, file: SaveFile) -> SaveFile | None:
        try:
            file.write(game)
        except FileChangedError:
            new_file = SaveFile(free_name(file.path.parent))
            self.screen.tell("file_changed", _quoted(file.path), _quoted(new_file.path))
            return self._write(game, new_file)
        except FileError as error:
            self.screen.warn(str(error))
            return None
        self.file = file
        return file


def _quoted(path: Path | str) -> str:
    """Quote a file's name for a shell, or with escapes if a terminal might obey it."""
    return shlex.quote(str(path)) if str(path).isprintable() else repr(str(path))


def _path(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):  # there is no such home
        return Path(name)
