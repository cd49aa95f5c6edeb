"""Saved games. A save is replaced in one step, and only by a later state of the same sitting."""

import json
import os
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from crazy8s import Record, wire
from crazy8s.scoring import Match

from .game import Game

T = TypeVar("T")

FORMAT = 1
LARGEST_FILE = 33 << 20


class FileTrouble(Exception):
    """A file could not be read or written. The message says which, and why."""


def read(path: Path, parse: Callable[[bytes], T]) -> T:
    try:
        with path.open("rb") as file:
            document = file.read(LARGEST_FILE + 1)
        if len(document) > LARGEST_FILE:
            raise ValueError(f"it is over {LARGEST_FILE:,} bytes")
        return parse(document)
    except OSError as error:
        raise FileTrouble(f"Cannot read {str(path)!r}: {error.strerror}") from None
    except ValueError as error:
        raise FileTrouble(f"Cannot use {str(path)!r}: {error}") from None


def load(path: Path) -> Game:
    return read(path, _parse)


def _parse(document: bytes) -> Game:
    try:
        data = json.loads(document)
    except (ValueError, RecursionError):
        raise ValueError("it is damaged, or is not a saved game") from None
    if not isinstance(data, dict) or not {"format", "seats", "seed"} < data.keys():
        raise ValueError("it is not a saved game")
    if data["format"] != FORMAT:
        raise ValueError("it is in a format that this version does not know")
    play: Record | Match = (
        wire.from_data(data["match"], Match)
        if "match" in data
        else wire.from_data(data.get("record"), Record)
    )
    seed = wire.from_data(data["seed"], str | None)
    return Game(wire.from_data(data["seats"], tuple[str, ...]), play, seed)


def create(path: Path, game: Game) -> None:
    """Save to a file that is not there yet."""
    if os.path.lexists(path):
        raise FileTrouble(f"{str(path)!r} exists already: resume it, or choose another name")
    update(path, game)


def update(path: Path, game: Game) -> None:
    kind = "match" if isinstance(game.play, Match) else "record"
    data = {"format": FORMAT, "seats": game.seats, "seed": game.seed, kind: game.play}
    document = wire.dumps(data, include_secrets=True).encode()
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "save")
            with draft.open("wb") as file:
                file.write(document)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise FileTrouble(f"Cannot save to {str(path)!r}: {error.strerror}") from None


def free_name() -> Path:
    names = (Path(f"crazy8s-save-{number}.json") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
