"""The package knows its version, however it was installed."""

import shutil
import subprocess
import sys
from pathlib import Path

import crazy8s


def test_a_copy_of_the_package_inside_a_game_knows_its_version(tmp_path):
    shutil.copytree(Path(crazy8s.__file__).parent, tmp_path / "crazy8s")
    code = (
        "import sys; sys.modules['importlib.metadata'] = None\n"
        "import crazy8s; print(crazy8s.__version__); print(crazy8s.__file__)"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    version, file = said.splitlines()
    assert version == crazy8s.__version__
    assert Path(file).samefile(tmp_path / "crazy8s/__init__.py")
