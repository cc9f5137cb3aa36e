"""Writes pictures as the PNG and CSV files that docs/programmers/assets.md describes.

    atlas = Atlas()
    atlas.sprite("ui.bubble.tail", tail)
    atlas.animation("coin.idle", frames, 6)
    atlas.save(assets_dir, "things")

A picture's (0, 0) becomes its sprite's origin.
"""
import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PIL import Image

from pixels.palette import PALETTE, Palette
from pixels.picture import Picture, Point, bounds, put

Box = tuple[int, int, int, int]
Row = Sequence[str | int]

ATLAS_WIDTH = 512
GAP = 1  # keeps a neighbour from bleeding in when a sprite is scaled


def save_png(path: Path, picture: Picture, width: int, height: int, palette: Palette = PALETTE) -> None:
    """Saves what lies between (0, 0) and the size; where nothing is drawn is transparent."""
    data = b"".join(bytes((*palette[picture[x, y]], 255))[:4] if (x, y) in picture else bytes(4)
                    for y in range(height) for x in range(width))
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", (width, height), data).save(path, optimize=True)


def index_png(path: Path) -> None:
    """Saves a picture again with a palette: the same pixels, which the game can then keep packed."""
    image = Image.open(path)
    data = image.tobytes()
    pixels = [data[i:i + 4] for i in range(0, len(data), 4)]
    indexes = {colour: n for n, colour in enumerate(sorted(set(pixels)))}
    indexed = Image.frombytes("P", image.size, bytes(indexes[colour] for colour in pixels))
    indexed.putpalette(b"".join(colour[:3] for colour in indexes))
    indexed.save(path, optimize=True, bits=8, transparency=bytes(colour[3] for colour in indexes))


def save_csv(path: Path, header: Row, rows: Iterable[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def pack(boxes: Mapping[str, Box], width: int) -> dict[str, Point]:
    """Places the boxes on shelves, tallest first."""
    places: dict[str, Point] = {}
    x = y = next_shelf = 0
    for name, (_, _, w, h) in sorted(boxes.items(), key=lambda item: -item[1][3]):
        if x + w > width:
            x, y = 0, next_shelf
        places[name] = x, y
        x, next_shelf = x + w + GAP, max(next_shelf, y + h + GAP)
    return places


class Atlas:
    """Sprites that share one PNG file, and the animations made of them."""

    def __init__(self, palette: Palette = PALETTE, width: int = ATLAS_WIDTH) -> None:
        self.palette = palette
        self.width = width
        self.pictures: dict[str, Picture] = {}
        self.boxes: dict[str, Box] = {}
        self.frames: list[Row] = []

    def sprite(self, name: str, picture: Picture, box: Box | None = None) -> str:
        """Adds a sprite, trimmed to its pixels unless a box (x, y, width, height) is given."""
        if name in self.pictures:
            raise ValueError(f"the sprite '{name}' is drawn twice")
        if box and picture and bounds([*picture, box[:2], (box[0] + box[2] - 1, box[1] + box[3] - 1)]) != box:
            raise ValueError(f"the sprite '{name}' spills out of its box {box}")
        self.pictures[name] = picture
        # The origin stays inside the sprite, so its columns are never negative.
        self.boxes[name] = box or bounds([*picture, (0, 0)])
        return name

    def replace(self, pictures: Mapping[str, Picture]) -> None:
        """Gives sprites that it already has other pictures."""
        for name, picture in pictures.items():
            del self.pictures[name]
            self.sprite(name, picture)

    def frame(self, animation: str, layers: Sequence[str], ticks: int, once: bool = False) -> None:
        """Adds one frame made of sprites, back to front; each is `SPRITE` or `TAG:SPRITE`."""
        self.frames.append((animation, "once" if once else "loop", ticks, *layers))

    def animation(self, name: str, pictures: Sequence[Picture], ticks: int | Sequence[int] = 60,
                  once: bool = False) -> None:
        """Adds an animation with the sprites NAME.0, NAME.1...; `ticks` is for every frame, or one for each."""
        durations = [ticks] * len(pictures) if isinstance(ticks, int) else ticks
        for picture, duration in zip(pictures, durations, strict=True):
            sprite = f"{name}.{pictures.index(picture)}"
            if sprite not in self.pictures:
                self.sprite(sprite, picture)
            self.frame(name, [sprite], duration, once)

    def save_sprites(self, folder: Path, name: str) -> None:
        """Writes NAME.png and NAME.csv."""
        width = max(self.width, *(box[2] for box in self.boxes.values()))
        places = pack(self.boxes, width)
        sheet: Picture = {}
        rows: list[tuple[str, int, int, int, int, int, int]] = []
        for sprite, (left, top, w, h) in self.boxes.items():
            x, y = places[sprite]
            put(sheet, self.pictures[sprite], x - left, y - top)
            rows.append((sprite, x, y, w, h, -left, -top))
        save_png(folder / f"{name}.png", sheet, width, max(row[2] + row[4] for row in rows), self.palette)
        index_png(folder / f"{name}.png")
        save_csv(folder / f"{name}.csv", ("sprite", "x", "y", "width", "height", "origin_x", "origin_y"), rows)

    def save(self, assets_dir: Path, name: str) -> None:
        """Writes the atlas under sprites/, and its animations, if any, under animations/."""
        self.save_sprites(assets_dir / "sprites", name)
        if self.frames:
            save_csv(assets_dir / "animations" / f"{name}.csv", ("animation", "play", "duration", "layers"),
                     self.frames)
