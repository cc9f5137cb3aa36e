#!/usr/bin/env python3
"""Reports which share of the branches the tests take in the rules and the file formats.

`./run coverage` calls it. It runs suites in a build that has KODAMA_COVERAGE, and reads gcc's counts.
Each outcome of each condition is one branch. The exit code is 1 if a folder is under the goal.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import TextIO

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("sim", "csv", "stage", "import", "store")
GOAL_PERCENT = 90
WORST_FILES = 5

# A source file, a line in it, and the branch's place among those of the line.
Branch = tuple[Path, int, int]


def run_suites(build: Path, folders: list[str]) -> None:
    for counts in build.rglob("*.gcda"):
        counts.unlink()
    for folder in folders:
        result = subprocess.run(["ctest", "--test-dir", build / "tests" / folder, "--no-tests=error",
                                 "--output-on-failure", "--parallel", str(os.cpu_count() or 1)],
                                capture_output=True, text=True, errors="replace")
        if result.returncode != 0:
            sys.exit(f"{result.stdout}{result.stderr}coverage: a suite in tests/{folder} failed")


def read_counts(build: Path, library: str) -> Counter[Branch]:
    """A header's function is compiled into many objects, whose counts are added up."""
    folders = (ROOT / "src" / library, ROOT / "include" / "kodama" / library)
    notes = sorted((build / "src" / library).rglob("*.gcno"))
    output = subprocess.run(["gcov", "--branch-probabilities", "--json-format", "--stdout", *notes],
                            capture_output=True, text=True, check=True).stdout
    counts: Counter[Branch] = Counter()
    for report in output.splitlines():
        for file in json.loads(report)["files"]:
            path = (build / file["file"]).resolve()
            if path.exists() and any(path.is_relative_to(folder) for folder in folders):
                for line in file["lines"]:
                    for place, branch in enumerate(line["branches"]):
                        counts[path, line["line_number"], place] += branch["count"]
    return counts


def list_lines(path: Path, numbers: list[int], listing: TextIO) -> None:
    source = path.read_text(encoding="utf-8").splitlines()
    for number in sorted(set(numbers)):
        print(f"{path.relative_to(ROOT)}:{number}: {source[number - 1].strip()}", file=listing)


def report_library(library: str, counts: Counter[Branch], listing: TextIO) -> bool:
    missed: dict[Path, list[int]] = defaultdict(list)
    for (path, line, _), count in counts.items():
        if count == 0:
            missed[path].append(line)
    taken = len(counts) - sum(map(len, missed.values()))
    percent = 100 * taken / max(len(counts), 1)
    print(f"src/{library}: {percent:.1f}% of branches ({taken} of {len(counts)})")
    for path in sorted(missed, key=lambda path: -len(missed[path]))[:WORST_FILES]:
        print(f"    {len(missed[path]):3} missed in {path.relative_to(ROOT)}")
    for path in sorted(missed):
        list_lines(path, missed[path], listing)
    return percent >= GOAL_PERCENT


def main() -> int:
    parser = argparse.ArgumentParser(description="Branch coverage of the rules and the formats.")
    parser.add_argument("build", type=Path)
    parser.add_argument("folders", nargs="+", help="those under tests/ whose suites count")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    run_suites(build, arguments.folders)
    with open(build / "missed.txt", "w", encoding="utf-8") as listing:
        reached = [report_library(library, read_counts(build, library), listing) for library in LIBRARIES]
    print(f"Each line with a branch that was missed is in {listing.name}")
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
