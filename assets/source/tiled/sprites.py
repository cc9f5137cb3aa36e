"""Sprites, read back from their atlases, and the rock that the game would paint."""
import csv
from pathlib import Path

from PIL import Image

CELL = 24

# A picture, and the place in it of its origin.
Sprite = tuple[Image.Image, int, int]


def load(*folders: Path) -> dict[str, Sprite]:
    sprites: dict[str, Sprite] = {}
    for table in sorted(path for folder in folders for path in folder.glob("*.csv")):
        sheet = Image.open(table.with_suffix(".png")).convert("RGBA")
        with table.open(encoding="utf-8", newline="") as file:
            for name, *numbers in list(csv.reader(file))[1:]:
                x, y, width, height, origin_x, origin_y = map(int, numbers)
                sprites[name] = sheet.crop((x, y, x + width, y + height)), origin_x, origin_y
    return sprites


def draw(canvas: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    picture, origin_x, origin_y = sprite
    sheet = Image.new("RGBA", canvas.size)
    sheet.paste(picture, (x - origin_x, y - origin_y))
    canvas.alpha_composite(sheet)


def rock(theme: Path, sprites: dict[str, Sprite], rise: int) -> Sprite:
    """A full cell of stones, or with a rise of 1 or -1 a mossy slope."""
    stones = Image.open(theme / "stones.png").convert("RGBA")
    tones, moss = sprites["ramp.rock"][0], sprites["ramp.moss"][0]
    picture = Image.new("RGBA", (CELL, CELL))
    for y in range(CELL):
        for x in range(CELL):
            depth = {0: CELL, 1: x + y + 1 - CELL, -1: y - x}[rise]
            _, to_centre, _, opaque = stones.getpixel((x, y))
            tone = 1 if not opaque else 5 if to_centre > 131 else 4 if to_centre > 126 else 3
            if depth >= 4:
                picture.putpixel((x, y), tones.getpixel((tone, 0)))
            elif depth >= 0:
                picture.putpixel((x, y), moss.getpixel((4 - depth, 0)))
    return picture, 0, 0
