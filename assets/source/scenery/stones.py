"""The pattern of stones that the game cuts terrain from, as stones.png.

It is a table, not a picture: red and green hold the way from a pixel to the centre of its stone,
plus 128, blue says which way its face is turned, and the joints between stones are transparent.
"""
from collections.abc import Callable
from functools import cache
from math import exp, log, pi, sin
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pixels.noise import hash01
from pixels.picture import Point

WIDTH, HEIGHT = 432, 252  # whole numbers of stones, and an even number of rows, in every theme
MISSING = .2  # the share of places with no stone, whose neighbours grow large
PLAIN, SHADED, LIT = range(3)


class Masonry(NamedTuple):
    size: Point
    joint: float
    rounding: float
    fold: Callable[[int], float]  # how far the rows are lifted at each x
    face: Callable[[int, int, float], int]  # from the way out of a stone's centre, and its own number in 0..1
    squareness: float = 2  # 2 gives round stones, and more gives slabs


Pattern = Callable[[int, int], bytes]  # the four bytes at each x and y, for stones that no Masonry describes


def layered(x: int, y: int, own: float) -> int:
    return SHADED if y == int(own * 4) - 1 and hash01(x // 7, own * 999) < .6 else PLAIN


def faceted(x: int, y: int, own: float) -> int:
    """Three flat faces, which meet near the centre."""
    if y < -abs(x) * (.2 + own * .5) - 1 - x * .3:
        return LIT
    return SHADED if x > (own - .5) * (y + 8) else PLAIN


COBBLES = Masonry((16, 12), .45, 3, lambda x: 0, lambda x, y, own: PLAIN)
STRATA = Masonry((48, 9), .45, 1.5, lambda x: 7 * sin(x / WIDTH * 2 * pi) + 2 * sin(x / WIDTH * 6 * pi), layered, 6)
CRAGS = Masonry((27, 14), .5, .4, lambda x: x * HEIGHT / WIDTH, faceted)


@cache
def centres(size: Point, column: int, row: int) -> list[tuple[int, int, float]]:
    """The centres and own numbers of the stones round one place of a jittered grid."""
    width, height = size
    found = []
    for j in range(row - 2, row + 3):
        for i in range(column - 2, column + 2):
            key = i % (WIDTH // width), j % (HEIGHT // height)
            if hash01(*key, 9) > MISSING:
                found.append((i * width + j % 2 * width // 2 + int(hash01(*key, 1) * width * .63),
                              j * height + int((.17 + hash01(*key, 2) * .67) * height), hash01(*key, 3)))
    return found


def pixel(masonry: Masonry, x: int, y: int) -> bytes:
    size, rounding = masonry.size, masonry.rounding
    squash = size[0] / size[1] * 1.05
    level = y + masonry.fold(x)
    power = masonry.squareness
    near = sorted(((abs(x - cx) ** power + abs((level - cy) * squash) ** power) ** (1 / power), cx, cy, own)
                  for cx, cy, own in centres(size, x // size[0], int(level // size[1])))
    distance, cx, cy, own = near[0]
    # A soft minimum of the distances to the next stones rounds the corners.
    rim = -rounding * log(sum(exp((distance - other[0]) / rounding) for other in near[1:4]))
    if rim <= masonry.joint * squash:
        return bytes(4)
    face = masonry.face(x - cx, round(level - cy), own)
    return bytes((cx - x + 128, cy - int(masonry.fold(cx) // 1) - y + 128, face, 255))


def save(masonry: Masonry | Pattern, folder: Path) -> None:
    data = b"".join(pixel(masonry, x, y) if isinstance(masonry, Masonry) else masonry(x, y)
                    for y in range(HEIGHT) for x in range(WIDTH))
    Image.frombytes("RGBA", (WIDTH, HEIGHT), data).save(folder / "stones.png", optimize=True)
