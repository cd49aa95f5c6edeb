"""Saved games. A save is replaced in one step, and only by whoever last read or wrote it."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import attrs

from crazy8s import Record, wire
from crazy8s.scoring import Match

from .game import Game

T = TypeVar("T")

FORMAT = 1
LARGEST_FILE = 33 << 20


class FileError(Exception):
    """A file could not be read or written. The message says which, and why."""


class FileChangedError(FileError):
    """Somebody else has saved to this file since we did."""


@attrs.define
class SaveFile:
    path: Path
    document: bytes | None = None  # what we last saw there; None for a new file
    opened: Game | None = None  # the game that was read from it

    def load(self) -> Game:
        self.document, self.opened = read(self.path, lambda found: (found, _parse(found)))
        return self.opened

    def write(self, game: Game) -> None:
        if game is self.opened and os.path.lexists(self.path):
            return  # we have no move to add, and another program may have
        kind = "match" if isinstance(game.history, Match) else "record"
        data = {"format": FORMAT, "seats": game.seats, "seed": game.seed, kind: game.history}
        try:
            self._replace(wire.dumps(data, include_secrets=True).encode())
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            raise FileError(f"Cannot save to {str(self.path)!r}: {why}") from None

    def _replace(self, document: bytes) -> None:
        target = Path(os.path.realpath(self.path))  # so that a link stays a link
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            temporary = Path(folder, "save")
            temporary.touch(mode=0o600)  # it holds every hand
            with temporary.open("wb") as file:
                file.write(document)
                file.flush()
                os.fsync(file.fileno())
            if os.path.lexists(target):
                self._check_ours(target, document)
                with suppress(OSError, AttributeError):  # not allowed, or this is Windows
                    os.chown(temporary, target.stat().st_uid, target.stat().st_gid)
                shutil.copymode(target, temporary)
            temporary.replace(target)
        self.document = document

    def _check_ours(self, target: Path, document: bytes) -> None:
        name = repr(str(self.path))
        if self.document is None:
            raise FileError(f"{name} exists already: resume it, or choose another name")
        if not (target.is_file() and os.access(target, os.W_OK)):
            raise ValueError("it is read-only, or not a plain file")
        if read(target, bytes) not in (self.document, document):
            raise FileChangedError(f"{name} has been changed by somebody else")


def read(path: Path, parse: Callable[[bytes], T]) -> T:
    try:
        with path.open("rb") as file:
            document = file.read(LARGEST_FILE + 1)
        if len(document) > LARGEST_FILE:
            raise ValueError(f"it is over {LARGEST_FILE:,} bytes")
        return parse(document)
    except OSError as error:
        raise FileError(f"Cannot read {str(path)!r}: {error.strerror}") from None
    except ValueError as error:
        raise FileError(f"Cannot use {str(path)!r}: {error}") from None


def _parse(document: bytes) -> Game:
    try:
        data = json.loads(document)
    except (ValueError, RecursionError):
        raise ValueError("it is damaged, or is not a saved game") from None
    if not isinstance(data, dict) or not {"format", "seats", "seed"} < data.keys():
        raise ValueError("it is not a saved game")
    if data["format"] != FORMAT:
        raise ValueError("it is in a format that this version does not know")
    # `wire` migrates a record or a match from any earlier release.
    kind: type[Record | Match] = Match if "match" in data else Record
    history = wire.from_data(data.get("match", data.get("record")), kind)
    seed = wire.from_data(data["seed"], str | None)
    return Game(wire.from_data(data["seats"], tuple[str, ...]), history, seed)


def free_name(folder: Path) -> Path:
    names = (folder / f"crazy8s-save-{number}.json" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
