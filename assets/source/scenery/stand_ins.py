"""Gives a built theme the names that other themes draw, so that a stage can change its theme.

It only rewrites two tables, so one theme's new decoration reaches the others without their being drawn again.
"""
import csv
from collections.abc import Sequence
from pathlib import Path

from pixels.atlas import save_csv
from scenery.catalogue import everything
from scenery.themes import Theme


def read_table(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def save(theme: Theme, themes: Sequence[Theme], folder: Path) -> None:
    borrowed = {name: other for home in themes if home is not theme for name, other in home.lent().items()}
    names = [*everything(), *(name for home in themes for name in home.lent())]
    if twice := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"two decorations are each named {', '.join(sorted(twice))}")

    header, *rows = read_table(folder / "decorations.csv")
    drawn = {row[0]: row for row in rows if row[0] in names and row[0] not in borrowed}
    save_csv(folder / "decorations.csv", header,
             [drawn.get(name) or (name, drawn[borrowed[name]][1], "nowhere", 0, drawn[borrowed[name]][4])
              for name in names])

    header, *frames = read_table(folder / "animations" / "things.csv")
    dropped = {row[0] for row in rows} - drawn.keys()
    frames = [frame for frame in frames if frame[0].split(".")[0] not in dropped]
    save_csv(folder / "animations" / "things.csv", header,
             frames + [[name + frame[0].removeprefix(other), *frame[1:]] for name, other in borrowed.items()
                       for frame in frames if frame[0].startswith(f"{other}.")])
