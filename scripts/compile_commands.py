"""What the checks in this folder need to know of the release build."""
import json
import re
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


def flags_by_unit() -> dict[Path, list[str]]:
    """The language, macros, include folders and warnings of each unit that the build compiles.

    It configures the build first, and generates the headers that those units need.
    """
    for command in ["cmake --preset release -DVIDA_TESTS=ON --log-level=WARNING",
                    "cmake --build build --target generated_headers"]:
        subprocess.run(command.split(), cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    flags = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags[Path(entry["file"])] = [
            word for word in words if word.startswith(("-D", "-I", "-isystem", "-std=", "-W"))]
    return flags


def is_unity(unit: Path) -> bool:
    """Whether CMake wrote it, to include all the sources of a library or program."""
    return unit.parent.name == "Unity"


def sources_of(unit: Path) -> list[Path]:
    """The project's own sources in a unit. A generated file has none."""
    names = re.findall(r'#include "(.+)"', unit.read_text()) if is_unity(unit) else [unit]
    sources = [Path(name).resolve() for name in names]
    return [source for source in sources
            if any(source.is_relative_to(ROOT / top) for top in ["src", "tests"])]
