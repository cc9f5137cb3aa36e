#!/usr/bin/env python3
"""Rebuilds the game's assets from their source: `python3 assets/source/build.py [PART...]`.

A part is a package beside this file with a function `build(assets_dir)`.
The same source always gives the same pixels and samples.
"""
import argparse
from importlib import import_module
from pathlib import Path

PARTS = (
    "actors",
    "ambience",
    "examples",
    "icons",
    "mountain",
    "music",
    "outfits",
    "scenery",
    "sounds",
    "story",
    "tiled",
    "village",
    "weather",
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the game's assets from their source.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--theme", action="append", default=[], help="of the scenery, draw only this theme")
    arguments = parser.parse_args()
    parts = arguments.parts or (["scenery"] if arguments.theme else PARTS)
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part '{part}'; the parts are {', '.join(PARTS)}")
    for part in parts:
        options = {"only": arguments.theme} if part == "scenery" else {}
        import_module(part).build(Path(__file__).resolve().parent.parent, **options)


if __name__ == "__main__":
    main()
