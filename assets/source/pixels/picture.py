"""A picture is a dict {(x, y): palette letter}, so no colour can leave the palette.

It has no edges, and (0, 0) is its origin. `put` and `rect` draw on a picture; the rest return a new one.
"""
from collections.abc import Iterable, Mapping

from pixels.palette import INK

Point = tuple[int, int]
Picture = dict[Point, str]

NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def grids(text: str) -> list[Picture]:
    """Parses frames typed side by side, with spaces between them; '.' is empty."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [{(x, y): c for y, row in enumerate(frame) for x, c in enumerate(row) if c != "."}
            for frame in zip(*rows, strict=True)]


def grid(text: str) -> Picture:
    (picture,) = grids(text)
    return picture


def put(dst: Picture, src: Picture, x: int = 0, y: int = 0) -> Picture:
    dst.update({(i + x, j + y): c for (i, j), c in src.items()})
    return dst


def rect(dst: Picture, x: int, y: int, width: int, height: int, colour: str) -> Picture:
    dst.update({(x + i, y + j): colour for i in range(width) for j in range(height)})
    return dst


def moved(src: Picture, x: int, y: int) -> Picture:
    return put({}, src, x, y)


def stack(*pictures: Picture) -> Picture:
    """Lays pictures over each other, back to front."""
    return {point: c for picture in pictures for point, c in picture.items()}


def crop(src: Picture, x: int, y: int, width: int, height: int) -> Picture:
    """What lies in the rectangle, left where it is."""
    return {(i, j): c for (i, j), c in src.items() if x <= i < x + width and y <= j < y + height}


def bounds(points: Iterable[Point]) -> tuple[int, int, int, int]:
    """The x, y, width and height of the smallest rectangle round the points."""
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def swap(src: Picture, table: Mapping[str, str]) -> Picture:
    return {point: table.get(c, c) for point, c in src.items()}


def recolour(src: Picture, old: str, new: str) -> Picture:
    """Replaces each letter of `old` with the letter at the same place in `new`."""
    return swap(src, dict(zip(old, new, strict=True)))


def flip(src: Picture, width: int = 0) -> Picture:
    """Mirrors left to right within `width`, or about the origin."""
    return {(width - 1 - x, y): c for (x, y), c in src.items()}


def outline(src: Picture, ink: str = INK) -> Picture:
    return put({(x + i, y + j): ink for x, y in src for i, j in NEIGHBOURS}, src)


def sharp(src: Picture) -> Picture:
    """Outlines all but the white tips, which an outline would blunt."""
    return put(outline({point: c for point, c in src.items() if c != "w"}), src)
