"""Plans precompiled headers for files that are each compiled alone.

Nearly all the time of such a compile goes on headers. A file may start from any set of headers that
it includes anyway, since it then sees no name that it would otherwise lack. This finds the sets
that save the most. Each is compiled from nothing: clang 14 crashes on long chains of them.
"""
import functools
import re
import subprocess
from pathlib import Path

from compile_commands import ROOT

# One of the project's files, or the name of a library's header.
Header = Path | str

# The project's headers are denser than the libraries', which are mostly comments and dead branches.
OWN_BYTE_WEIGHT = 6


@functools.cache
def includes_of(file: Path, only_certain: bool) -> list[Header]:
    """What follows a condition or a macro is not certain, since it may depend on that."""
    text = file.read_text()
    if only_certain:
        text = re.split(r"^\s*#\s*(?:if|define|undef)", text, maxsplit=1, flags=re.MULTILINE)[0]
    folders = [file.parent, ROOT / "src", ROOT / "tests"]
    found: list[Header] = []
    for mark, name in re.findall(r'^\s*#\s*include (["<])([^">]+)', text, re.MULTILINE):
        own = [(folder / name).resolve() for folder in folders if (folder / name).is_file()]
        found += [name] if mark == "<" else own[:1]
    return found


@functools.cache
def reached_from(file: Path, only_certain: bool = False) -> frozenset[Header]:
    reached: set[Header] = set()
    waiting = list(includes_of(file, only_certain))
    while waiting:
        if (each := waiting.pop()) not in reached:
            reached.add(each)
            waiting += includes_of(each, only_certain) if isinstance(each, Path) else []
    return frozenset(reached - {file})


@functools.cache
def files_opened_by(header: Header, folders: tuple[str, ...]) -> frozenset[Path]:
    if isinstance(header, Path):
        return frozenset([header]).union(*(
            [each] if isinstance(each, Path) else files_opened_by(each, folders)
            for each in reached_from(header)))
    # A header of another system gives none.
    rule = subprocess.run(["clang++", "-std=c++20", *folders, "-M", "-x", "c++", "-"],
                          input=f"#include <{header}>", capture_output=True, text=True).stdout
    return frozenset(Path(word) for word in rule.split() if word.startswith("/"))


@functools.cache
def weight_of(file: Path) -> int:
    return file.stat().st_size * (OWN_BYTE_WEIGHT if file.is_relative_to(ROOT) else 1)


def plan(files: list[Path], folders: tuple[str, ...]) -> dict[Path, frozenset[Header]]:
    """The headers that each file starts from, if any. `folders` are the flags to find them by."""
    allowed = {file: reached_from(file, True) for file in files}
    includers: dict[Header, list[Path]] = {}
    for file in files:
        for header in allowed[file]:
            includers.setdefault(header, []).append(file)
    # The sets worth trying: all that the files that include some header have in common.
    sets = {frozenset.intersection(*(allowed[file] for file in group))
            for group in includers.values() if len(group) > 1}
    users = {each: [file for file in files if each <= allowed[file]]
             for each in sorted(sets, key=lambda each: sorted(map(str, each)))}
    costs = {each: sum(map(weight_of, frozenset[Path]().union(
        *(files_opened_by(header, folders) for header in each)))) for each in users}
    chosen: dict[Path, frozenset[Header]] = {}
    saved = dict.fromkeys(files, 0)

    def saving(headers: frozenset[Header]) -> float:
        cost = costs[headers]
        return sum(max(cost - saved[file], 0) for file in users[headers]) - 1.3 * cost

    while users and saving(best := max(users, key=saving)) > 0:
        for file in users[best]:
            if costs[best] > saved[file]:
                chosen[file], saved[file] = best, costs[best]
    return chosen
