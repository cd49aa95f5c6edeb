"""The last release, from this clone's history, imported beside today's code to be timed with it."""

import atexit
import importlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.positions import ROOT

COMMIT = "7deba80"


def unpacked(part="", prefix=""):
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    archive = ["git", "archive", f"--prefix={prefix}", "-o", folder / "old.zip"]
    subprocess.run([*archive, f"{COMMIT}:{part}"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "old.zip", folder)
    return folder


def last_release():
    sys.path.append(str(unpacked("src/crazy8s", "crazy8s_released/")))
    importlib.import_module("crazy8s_released.wire")
    return sys.modules["crazy8s_released"]
