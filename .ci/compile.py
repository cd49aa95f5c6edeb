"""The build hook that compiles the engine with mypyc, if CRAZY8S_COMPILE=1.

hatch-mypyc would leave its modules in `src/`, where they hide every later edit. And hatch's own
switch for hooks is shared by every package in a build, so it cannot be ours.
"""

import os
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

REQUESTED = os.environ.get("CRAZY8S_COMPILE") == "1"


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
