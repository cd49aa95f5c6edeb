"""The build hook that compiles the engine with mypyc, if CRAZY8S_COMPILE=1.

hatch-mypyc would leave its modules in `src/`, where they hide every later edit. And hatch's own
switch for hooks is shared by every package in a build, so it cannot be ours.
"""

import ast
import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

REQUESTED = os.environ.get("CRAZY8S_COMPILE") == "1"
PUBLIC = Path("src/crazy8s/_game/moving.py")  # the one compiled module that has public functions
# These let the modules call each other and Python directly, which makes a move a tenth quicker.
FLAGS = ["-fvisibility=hidden", "-fno-plt"] if os.name == "posix" else []


def restore_help(generated: Path) -> None:
    """Write the public functions' parameters and docstrings into the C, since mypyc drops them."""
    code = generated.read_text(encoding="utf-8")
    for node in ast.parse(PUBLIC.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef):
            for parameter in node.args.args + node.args.kwonlyargs:
                parameter.annotation = None
            text = f"{node.name}({ast.unparse(node.args)})\n--\n\n{ast.get_docstring(node)}"
            for start, old in re.findall(rf'({{"{node.name}", .*PyDoc_STR\()(.*)\) /\*', code):
                code = code.replace(start + old, start + json.dumps(text))
    generated.write_text(code, encoding="utf-8")


class Compile(BuildHookInterface):
    """Compiles the configured modules in a scratch folder, and adds them to the wheel."""

    scratch = None

    def dependencies(self):
        """Ask for the compiler, and for the packages whose types it must read."""
        return ["mypy>=2", "setuptools", *self.metadata.core.dependencies] if REQUESTED else []

    def initialize(self, version, build_data):
        """Compile if asked to, unless the install is editable."""
        if not REQUESTED or version == "editable":
            return
        from mypyc.build import mypycify
        from setuptools import Distribution

        self.scratch = Path(tempfile.mkdtemp())
        sources = [f"src/crazy8s/{module}.py" for module in self.config["modules"]]
        extensions = mypycify(
            [f"--cache-dir={self.scratch / 'cache'}", *sources],
            target_dir=str(self.scratch / "c"),
            group_name="crazy8s._engine.compiled",
        )
        for generated in (self.scratch / "c").rglob("*.c"):
            restore_help(generated)
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
        build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
        build.build_lib, build.build_temp = str(self.scratch / "lib"), str(self.scratch / "temp")
        build.ensure_finalized()
        build.run()
        for made in map(Path, build.get_outputs()):
            build_data["force_include"][str(made)] = made.relative_to(build.build_lib).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version, build_data, artifact_path):
        """Remove the scratch folder."""
        if self.scratch:
            shutil.rmtree(self.scratch)
