"""The example tileset: storehouse walls under tiled roofs. Its tiles are numbered row by row:

    0 1 2   a roof's left end, middle and right end      3   a roof that rises to the right
    4 5 6   the wall's left edge, middle and right edge  7   one that falls
    8       a barred window                              9 10  the wall under each slope
    11      a post, which is only scenery
"""
from collections.abc import Callable
from pathlib import Path

from pixels.atlas import index_png, save_png
from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import Picture

SIDE = 24
COLUMNS = 4
ROOF_DEPTH = 13
COLOURS: Palette = {**PALETTE, **ramp("ABCDE", "16283c 1f4a5c 2f7880 62b0a4 d4f0d8"),
                    **ramp("FGHI", "232538 30344a 8c8898 b8b0b4")}

Paint = Callable[[int, int], str | None]


def wall(x: int, y: int) -> str:
    """Dark square tiles set corner to corner, with raised white joints."""
    if (x + y) % 12 == 0 or (x - y) % 12 == 0:
        return "I" if (x + y) % 12 == 0 and (x - y) % 12 == 0 else "H"
    return "F" if (x + y) % 12 == 1 or (y - x) % 12 == 1 else "G"


def roof(x: int, depth: int, y: int) -> str | None:
    """`depth` counts down from the line that is stood on."""
    if depth < 0:
        return None
    if depth < 3:
        return "EDA"[depth]
    if depth < 8:
        return "BCDCBA"[x % 6]
    if depth < 10:
        return ("CDEDCA", "ACCCAk")[depth - 8][x % 6]
    return "knm"[depth - 10] if depth < ROOF_DEPTH else wall(x, y)


def with_post(paint: Paint, is_right: bool, top: int) -> Paint:
    def painted(x: int, y: int) -> str | None:
        inward = SIDE - 1 - x if is_right else x
        if inward == 0:
            return "k" if y > 0 or top == 0 else None
        return "onm"[inward - 1] if inward < 4 and y >= top else paint(x, y)
    return painted


def window(x: int, y: int) -> str:
    edge = max(abs(x - 11.5), abs(y - 11.5) + 1)
    if edge > 9:
        return wall(x, y)
    return "I" if edge > 8 else "m" if edge > 7 or x % 4 == 2 else "y" if y < 13 else "t"


def flat(x: int, y: int) -> str | None:
    return roof(x, y, y)


TILES: tuple[Paint, ...] = (
    with_post(flat, False, ROOF_DEPTH - 2), flat, with_post(flat, True, ROOF_DEPTH - 2),
    lambda x, y: roof(x, y - (SIDE - 1 - x), y),
    with_post(wall, False, 0), wall, with_post(wall, True, 0),
    lambda x, y: roof(x, y - x, y),
    window,
    lambda x, y: roof(x, y + 1 + x, y),
    lambda x, y: roof(x, y + SIDE - x, y),
    lambda x, y: "mnm"[x - 11] if 11 <= x < 14 else None,
)


def save(path: Path) -> None:
    picture: Picture = {}
    for number, paint in enumerate(TILES):
        for x in range(SIDE):
            for y in range(SIDE):
                if colour := paint(x, y):
                    picture[number % COLUMNS * SIDE + x, number // COLUMNS * SIDE + y] = colour
    save_png(path, picture, COLUMNS * SIDE, len(TILES) // COLUMNS * SIDE, COLOURS)
    index_png(path)
