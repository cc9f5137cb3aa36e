"""Draws every frame of the built animations, for judging them side by side.

    python3 assets/source/contact_sheet.py sheet.png walker flyer --grey
"""
import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent
CANVAS = 400  # room for any sprite, with its origin in the middle
SHEET_WIDTH, GAP, LABEL_HEIGHT = 1560, 3, 12


def rows_of(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from list(csv.reader(file))[1:]


def load_frames(prefixes: tuple[str, ...], tags: list[str], hat: str | None) -> dict[str, list[Image.Image]]:
    sprites = {}
    for path in [*(ASSETS / "sprites").glob("*.csv"), *([ASSETS / "outfits" / f"{hat}.csv"] if hat else [])]:
        atlas = Image.open(path.with_suffix(".png")).convert("RGBA")
        for name, *numbers in rows_of(path):
            x, y, width, height, left, top = map(int, numbers)
            sprites[name] = atlas.crop((x, y, x + width, y + height)), (CANVAS // 2 - left, CANVAS // 2 - top)
    animations = defaultdict(list)
    for path in sorted((ASSETS / "animations").glob("*.csv")):
        for name, _, _, *layers in rows_of(path):
            if name.startswith(prefixes):
                frame = Image.new("RGBA", (CANVAS, CANVAS))
                for tag, _, sprite in (layer.rpartition(":") for layer in layers):
                    if not tag or tag in tags:
                        frame.alpha_composite(*sprites[sprite])
                animations[name].append(frame)
    return animations


def strip(name: str, frames: list[Image.Image], scale: int) -> Image.Image:
    """One animation's distinct frames, cut alike, under its name. Those that the sheet is too narrow for wrap."""
    frames = list({frame.tobytes(): frame for frame in frames}.values())
    lefts, tops, rights, bottoms = zip(*filter(None, (frame.getbbox() for frame in frames)))
    box = min(lefts), min(tops), max(rights) + GAP, max(bottoms) + GAP
    width, height = (box[2] - box[0]) * scale, (box[3] - box[1]) * scale
    columns = max(1, min(len(frames), (SHEET_WIDTH - 5 * GAP) // width))
    rows = ceil(len(frames) / columns)
    picture = Image.new("RGBA", (max(width * columns, 6 * len(name)) + 4 * GAP, LABEL_HEIGHT + rows * height))
    ImageDraw.Draw(picture).text((0, 0), name)
    for n, frame in enumerate(frames):
        row, column = divmod(n, columns)
        picture.paste(frame.crop(box).resize((width, height), 0), (column * width, LABEL_HEIGHT + row * height))
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws every frame of the built animations.")
    parser.add_argument("output")
    parser.add_argument("prefixes", nargs="*", default=[""], help="how the animations' names start")
    parser.add_argument("--tags", nargs="*", default=[], help="layers to show, such as cape")
    parser.add_argument("--hat", help="what the hero wears, such as fox")
    parser.add_argument("--scale", type=int, default=3)
    parser.add_argument("--behind", default="#655a8d", help="the background's colour")
    parser.add_argument("--grey", action="store_true")
    options = parser.parse_args()

    placed = []
    x = y = bottom = GAP
    for name, frames in load_frames(tuple(options.prefixes), options.tags, options.hat).items():
        picture = strip(name, frames, options.scale)
        if x + picture.width > SHEET_WIDTH:
            x, y = GAP, bottom
        placed.append((picture, (x, y)))
        x, bottom = x + picture.width, max(bottom, y + picture.height)
    sheet = Image.new("RGBA", (SHEET_WIDTH, bottom), options.behind)
    for picture, place in placed:
        sheet.alpha_composite(picture, place)
    sheet.convert("L" if options.grey else "RGB").save(options.output)


if __name__ == "__main__":
    main()
