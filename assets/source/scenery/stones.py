"""The pattern of rounded stones that the game cuts terrain from, as stones.png.

It is a table, not a picture: red and green hold the way from a pixel to the centre of its stone,
plus 128, and the joints between stones are transparent.
"""
from functools import cache
from math import exp, hypot, log
from pathlib import Path

from PIL import Image

from pixels.noise import hash01
from pixels.picture import Point

WIDTH, HEIGHT = 432, 252  # whole numbers of stones, and an even number of rows, in every theme
JOINT = .6
ROUNDING = 3
MISSING = .2  # the share of places with no stone, whose neighbours grow large


@cache
def centres(size: Point, column: int, row: int) -> list[Point]:
    """The centres of the stones round one place of a jittered grid."""
    width, height = size
    found = []
    for j in range(row - 2, row + 3):
        for i in range(column - 2, column + 2):
            key = i % (WIDTH // width), j % (HEIGHT // height)
            if hash01(*key, 9) > MISSING:
                found.append((i * width + j % 2 * width // 2 + int(hash01(*key, 1) * width * .63),
                              j * height + int((.17 + hash01(*key, 2) * .67) * height)))
    return found


def pixel(size: Point, x: int, y: int) -> bytes:
    squash = size[0] / size[1] * 1.05
    near = sorted((hypot(x - cx, (y - cy) * squash), cx, cy) for cx, cy in centres(size, x // size[0], y // size[1]))
    distance, cx, cy = near[0]
    # A soft minimum of the distances to the next stones rounds the corners.
    rim = -ROUNDING * log(sum(exp((distance - other[0]) / ROUNDING) for other in near[1:4]))
    return bytes((cx - x + 128, cy - y + 128, 0, 255)) if rim > JOINT * squash / 1.4 else bytes(4)


def save(size: Point, folder: Path) -> None:
    data = b"".join(pixel(size, x, y) for y in range(HEIGHT) for x in range(WIDTH))
    Image.frombytes("RGBA", (WIDTH, HEIGHT), data).save(folder / "stones.png", optimize=True)
