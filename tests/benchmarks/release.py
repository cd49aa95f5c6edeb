"""Release 1.0.0, from this clone's history, imported beside today's code to be timed with it."""

import atexit
import importlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.table import ROOT

COMMIT = "242c108"


def release_1_0():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    archive = ["git", "archive", "--prefix=crazy8s_1_0/", "-o", folder / "old.zip"]
    subprocess.run([*archive, f"{COMMIT}:src/crazy8s"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "old.zip", folder)
    sys.path.append(str(folder))
    importlib.import_module("crazy8s_1_0.wire")
    return sys.modules["crazy8s_1_0"]
