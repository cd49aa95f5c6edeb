"""Each command and snippet in the manual that writes a file is safe when things go wrong.

Each runs exactly as printed, in a process of its own. The examples' pages are in `tests/examples`.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from crazy8s import Record, deal, wire
from tests.positions import ROOT

resource = pytest.importorskip("resource", reason="a full disk is simulated by a POSIX limit")

WRITES = re.compile(
    r"write_(text|bytes)|\.write\(|\bopen\(|\.connect\(|\.save(fig)?\(|shutil|--(save|out)"
    r"|^(?!>>>|\.\.\.).*\s>>?\s*[\w./-]+\.\w+$|^(cp|mv|tee|sqlite3) ",
    re.M,
)
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
WRITERS = [
    (page.name, block)
    for page in sorted(PAGES)
    if page.name not in ("examples.md", "example-server.md")
    for block in re.findall(r"^```\w+\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    if WRITES.search(block)
]
PRINTED = dict(WRITERS)
SAVE = PRINTED["saving.md"] + "\nfrom crazy8s import Record, deal\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*command, room=None):
    """Run a command, on a disk that lets no file grow past `room` bytes."""

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": "1"}
    limit = None if room is None else fill_disk
    return subprocess.run(command, env=env, preexec_fn=limit, capture_output=True, text=True)


def python(code, room=None):
    return run(sys.executable, "-c", code, room=room)


def files():
    return {str(path): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_every_block_that_writes_a_file_is_tested_here():
    assert [page for page, _ in WRITERS] == ["clients.md", "saving.md", "servers.md"], (
        "run the new block here with its source missing, its target present and the disk full"
    )


def test_a_save_replaces_the_last_one_and_only_its_owner_can_read_it():
    Path("link.json").symlink_to("game.json")
    for seed, name in enumerate(["game.json", "game.json", "link.json"]):
        assert python(f"{SAVE}save(Record(deal(2, seed={seed})), {name!r})").returncode == 0
        assert wire.loads(Path("game.json").read_bytes(), Record) == Record(deal(2, seed=seed))
        assert Path("game.json").stat().st_mode & 0o077 == 0
    assert files().keys() == {"game.json", "link.json"}


@pytest.mark.parametrize(
    ("call", "room", "error"),
    [
        ("save(Record(deal(3)), 'game.json')", 0, "File too large"),
        ("save(Record(deal(3)), 'game.json')", 1000, "File too large"),
        ("save(object(), 'game.json')", None, "cannot be written as JSON"),
        ("save(Record(deal(3)), 'missing/game.json')", None, "No such file"),
    ],
    ids=["a full disk", "a disk that fills", "no game", "no folder"],
)
def test_a_save_that_fails_says_so_and_leaves_the_last_one_whole(call, room, error):
    python(f"{SAVE}save(Record(deal(2)), 'game.json')").check_returncode()
    before = files()
    assert error in python(SAVE + call, room).stderr
    assert files() == before


def test_the_server_keeps_its_matches_through_a_restart_and_a_full_disk():
    def serve(call, room=None):
        return python(f"{PRINTED['servers.md']}\nprint({call})", room)

    assert "PermissionError" in serve("look('a token from a database that is gone')").stderr
    token = serve("start(3)[0]").stdout.strip()
    seen, resign = (
        serve(f"look({token!r})").stdout,
        f"""send({token!r}, 0, '{{"type":"resign"}}')""",
    )
    assert json.loads(seen)["match"]["view"]["player"] == 0
    assert serve("start(2)").returncode == 0
    for room in 0, 6000:
        assert "sqlite3.OperationalError" in serve(resign, room).stderr
        assert serve(f"look({token!r})").stdout == seen
    assert serve(resign).returncode == 0


def test_the_schema_for_typescript_is_written_whole_or_the_command_fails():
    (command,) = [line for line in PRINTED["clients.md"].splitlines() if WRITES.search(line)]
    Path("crazy8s.json").write_text("an older schema")
    Path("crazy8s.py").write_text("raise ImportError('not installed')")
    assert run("sh", "-c", command).returncode != 0
    assert Path("crazy8s.json").read_text() == "an older schema"
    Path("crazy8s.py").unlink()
    assert run("sh", "-c", command).returncode == 0
    assert json.loads(Path("crazy8s.json").read_bytes()) == wire.schema_bundle()
    for room in 0, Path("crazy8s.json").stat().st_size - 1:
        assert run("sh", "-c", command, room=room).returncode != 0
