"""The last release, from this clone's history, imported beside today's code to be timed with it."""

import atexit
import importlib
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.positions import ROOT

COMMIT = "02dfeda"  # 2.0.0


@cache
def last_release():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    archive = ["git", "archive", "--prefix=crazy8s_released/", "-o", folder / "old.zip"]
    subprocess.run([*archive, f"{COMMIT}:src/crazy8s"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "old.zip", folder)
    for path in folder.rglob("*.py"):  # the gallery and its wording refer to the package by name
        renamed = re.sub(rb"\bcrazy8s(?= import|\.gallery)", b"crazy8s_released", path.read_bytes())
        path.write_bytes(renamed)
    sys.path.append(str(folder))
    for name in "bots", "gallery", "presets", "scoring", "svg", "testing", "text", "wire":
        importlib.import_module(f"crazy8s_released.{name}")
    return sys.modules["crazy8s_released"]
