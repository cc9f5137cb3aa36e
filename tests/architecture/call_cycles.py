#!/usr/bin/env python3
"""Fails if the object files of some static libraries call each other in a circle.

Usage: call_cycles.py NM LIBRARY...

A file calls another if it uses a symbol that the other defines. Without circles the files can be
read from the bottom up, each needing only those before it.
"""
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path


def read_calls(nm: str, libraries: list[str]) -> dict[str, set[str]]:
    """For each file, the files that it calls."""
    defined_in: dict[str, str] = {}
    used_by: dict[str, set[str]] = {}
    for library in libraries:
        listing = subprocess.run([nm, "-APg", library], check=True, capture_output=True, text=True).stdout
        for member, symbol, kind in re.findall(r"\[(\S+)\.o\]: (\S+) (\w)", listing):
            file = f"{Path(library).stem}/{member}"
            if kind == "U":
                used_by.setdefault(file, set()).add(symbol)
            else:
                defined_in[symbol] = file
    return {file: {defined_in[s] for s in symbols if s in defined_in} - {file} for file, symbols in used_by.items()}


def main() -> None:
    calls = read_calls(sys.argv[1], sys.argv[2:])
    if not any(calls.values()):
        sys.exit("no file calls another, so the symbols cannot have been read")
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        sys.exit("these files call each other in a circle:\n  " + "\n  ".join(reversed(error.args[1])))
    print(f"{len(calls)} files, and no circle of calls")


if __name__ == "__main__":
    main()
