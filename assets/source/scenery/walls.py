"""Back walls. They keep to the backdrop's dark tones, with no ink and no pale line, so that they never look solid."""
from collections.abc import Callable
from math import hypot
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.palette import Palette, ramp
from pixels.picture import Picture, crop, moved, put, rect
from scenery.backdrop import loop_noise
from scenery.shapes import CELL

WIDTH, HEIGHT = 8 * CELL, 6 * CELL  # after which a wall repeats
BAY = 4 * CELL  # from one post of a room to the next
TIMBER = "mnoty"  # dark to light; the last is lamplight
PLASTER = "abc"


class Walls(NamedTuple):
    stone: tuple[int, int]  # the size of the rock's boulders
    slant: float
    tones: str  # of the rock: a crack, its shade, its face and its lit edge
    room: Callable[[], Picture]
    colours: str  # of TIMBER, then of PLASTER
    own: Callable[[], dict[str, Picture]] = dict  # sprites that take the place of the usual ones


def rock(walls: Walls) -> Picture:
    """Boulders far larger than the terrain's stones, so that the two are never confused."""
    width, height = walls.stone
    columns, rows = WIDTH // width, HEIGHT // height

    def boulder(x: int, y: int) -> tuple[int, int]:
        y += round(x * walls.slant * HEIGHT / WIDTH + loop_noise(x, WIDTH, 7, 1) * 3)
        x += round(loop_noise(y, HEIGHT, 6, 2) * 3)
        near = ((i, j) for j in range(y // height - 1, y // height + 2) for i in range(x // width - 1, x // width + 2))
        i, j = min(near, key=lambda at: hypot(x / width - at[0] - hash01(at[0] % columns, at[1] % rows, 1),
                                              y / height - at[1] - hash01(at[0] % columns, at[1] % rows, 2)))
        return i % columns, j % rows

    owners = {(x, y): boulder(x, y) for x in range(WIDTH) for y in range(HEIGHT)}

    def tone(x: int, y: int) -> int:
        def ends(right: int, down: int) -> bool:
            return owners[(x + right) % WIDTH, (y + down) % HEIGHT] != owners[x, y]
        own = hash01(*owners[x, y], 3)
        if ends(0, 1) or ends(1, 0):
            return int(own > .55)
        if ends(1, 3 + y % 2) or ends(3, 1) or own < .3:
            return 1
        if ends(-1, -2) and own > .6:
            return 3
        return 1 if hash01((x + y % 3 * 2) // 4, y, 5) < .035 else 2

    return {(x, y): walls.tones[tone(x, y)] for x, y in owners}


def post() -> Picture:
    return rect(rect(rect({}, -3, 0, 6, CELL, "m"), -2, 0, 4, CELL, "n"), 1, 0, 1, CELL, "o")


def framed(picture: Picture) -> Picture:
    for y in range(0, HEIGHT, CELL):
        for x in range(0, WIDTH + 1, BAY):
            put(picture, post(), x, y)
    return crop(picture, 0, 0, WIDTH, HEIGHT)


def plastered() -> Picture:
    """Earth and straw, which has flaked off its laths here and there."""
    picture = {(x, y): "a" if x % BAY < 6 + y % 2 else "bc"[hash01(x // 3, y, 1) < .025]
               for x in range(WIDTH) for y in range(HEIGHT)}
    for cx, cy, size in ((22, 40, 8), (170, 102, 10), (74, 128, 6)):
        put(picture, {(x, y): "n" if y % 3 == 0 or x % 6 == 0 else "a" for x in range(-16, 17) for y in range(-12, 13)
                      if hypot(x / 1.4, y) < size * (.6 + hash01(x // 3, y // 3, cx) * .4)}, cx, cy)
    return framed(picture)


def ashlar() -> Picture:
    """Dressed blocks, in courses."""
    def tone(x: int, y: int) -> str:
        x += y // 12 % 2 * 12
        own = hash01(x // 24 % 8, y // 12)
        if y % 12 == 11 or x % 24 == 23:
            return "a"
        return "c" if y % 12 == 0 and own > .4 else "a" if own < .3 and (x + y) % 2 and y % 12 > 7 else "b"
    return framed({(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)})


def boarded() -> Picture:
    """Upright boards, as in a shrine's hall."""
    def tone(x: int, y: int) -> str:
        grain = loop_noise(y, HEIGHT, 18, x)
        return "a" if x % 12 == 0 or grain < .1 else "c" if x % 12 == 1 or grain > .92 else "b"
    return framed({(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)})


def beam() -> Picture:
    return rect(rect(rect({}, 0, 0, CELL, 8, "m"), 0, 0, CELL, 6, "n"), 0, 8, CELL, 2, "a")


def wainscot() -> Picture:
    picture = rect(rect({}, 0, -13, CELL, 13, "m"), 0, -13, CELL, 2, "n")
    for x in range(0, CELL, 6):
        rect(picture, x, -10, 5, 10, "n")
    return picture


def round_window() -> Picture:
    def tone(x: int, y: int) -> str:
        if hypot(x, y) > 13.4:
            return "m"
        return "n" if hypot(x, y) > 11.6 or x % 6 == 0 or y in (-4, 5) else "ty"[y < 2]
    return {(x, y): tone(x, y) for x in range(-15, 16) for y in range(-15, 16) if hypot(x, y) < 14.6}


def paper_window() -> Picture:
    picture = rect(rect({}, -22, -13, 45, 26, "m"), -21, -12, 43, 24, "n")
    for x in range(-19, 20, 8):
        for y in range(-10, 10, 7):
            rect(picture, x, y, 7, 6, "ty"[y < 0 and abs(x + 3) < 14])
    return picture


def scroll() -> Picture:
    """A hanging picture of a peak."""
    picture = rect(rect({}, -8, -16, 17, 32, "n"), -6, -12, 13, 24, "t")
    put(picture, {(x, y): "a" if y > -1 else "y" for x in range(-6, 7) for y in range(-4, 8)
                  if abs(x + 1) < (y + 5) * .7})
    for y in (-17, 15):
        rect(picture, -10, y, 21, 2, "m")
    return rect(rect(picture, 2, -10, 3, 3, "o"), 0, -21, 1, 4, "m")


FOREST = Walls((32, 24), 0, "1234", plastered, "201420 38242c 54382e 8c6440 b08850  3c3040 4c3e4a 584852")
CAVES = Walls((64, 16), 0, "1234", ashlar, "0e161e 1c2c34 2c444a 7c6038 a8844c  182430 243440 2e424c")
SUMMIT = Walls((48, 24), 1, "1233", boarded, "24142c 4c2038 6c2c3c 8c6c58 b89870  2c2440 3a3050 44385a")


def swatches() -> dict[str, Picture]:
    """What stands for each wall in the editor, in Tiled and in the manual. The game never draws these."""
    cross = {(x, y): "8" for x in range(CELL) for y in range(CELL)
             if (x in (0, CELL - 1) or y in (0, CELL - 1) or x == y) and (x + y) // 3 % 2}
    room = put(put(rect({}, 0, 0, CELL, CELL, "4"), crop(wainscot(), 0, -9, CELL, 9), 0, CELL), post(), 3)
    pictures = {"rock_wall": crop(rock(FOREST._replace(stone=(16, 12))), 0, 0, CELL, CELL), "room_wall": room,
                "no_wall": cross}
    return {name: moved(picture, -CELL // 2, -CELL) for name, picture in pictures.items()}


def save(walls: Walls, palette: Palette, folder: Path) -> None:
    atlas = Atlas({**palette, **ramp(TIMBER + PLASTER, walls.colours)})
    atlas.sprite("wall.rock", rock(walls))
    atlas.sprite("wall.room", walls.room())
    for name, picture in (("post", post()), ("beam", beam()), ("wainscot", wainscot())):
        atlas.sprite(f"wall.{name}", picture)
    for n, picture in enumerate((round_window(), paper_window(), scroll())):
        atlas.sprite(f"wall.ornament.{n}", moved(picture, 0, -CELL // 3))
    atlas.replace(walls.own())
    atlas.save_sprites(folder / "sprites", "walls")
