#!/usr/bin/env python3
"""Lists the ways of the ranked code's branches that `tests/platform/check clang-O0` never took."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/core-clang-O0"
RANKED = ["endless", "kit", "math", "physics", "random", "run", "wfc"]


def ways_taken() -> Iterator[tuple[str, bool]]:
    """Each way of each branch. A template's instances count as one."""
    counts = BUILD / "counts.profdata"
    subprocess.run(["llvm-profdata-19", "merge", "-o", counts, BUILD / "counts.profraw"], check=True)
    folders = [ROOT / "common" / folder for folder in RANKED]
    # A survey checks a line after it is made, and the list of editions only looks rules up.
    options = [f"-instr-profile={counts}", "-ignore-filename-regex=survey|editions"]
    report = subprocess.check_output(
        ["llvm-cov-19", "export", BUILD / "bin/marbles-replay", *options, *folders]
    )
    for file in json.loads(report)["data"][0]["files"]:
        path = Path(file["filename"])
        lines = path.read_bytes().splitlines()
        taken: Counter[tuple[int, int, int, str]] = Counter()
        for line, start, last_line, end, if_true, if_false, *_ in file["branches"]:
            stop = end - 1 if last_line == line else len(lines[line - 1])
            taken.update({(line, start, stop, "true"): if_true, (line, start, stop, "false"): if_false})
        for (line, start, stop, way), count in sorted(taken.items()):
            source = lines[line - 1]
            if source.endswith(b"= default;"):
                continue
            # A loop over a range has only its colon for a condition.
            condition = source[start - 1 : stop] if source[start - 1 : stop] != b":" else source.strip()
            yield f"{path.relative_to(ROOT / 'common')}: {condition.decode()} is never {way}", count > 0


if __name__ == "__main__":
    ways = list(ways_taken())
    missed = [name for name, reached in ways if not reached]
    print(f"# {len(ways) - len(missed)} of {len(ways)} ways are taken", *missed, sep="\n")
