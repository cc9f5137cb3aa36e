"""The coast's back walls: a sea cave's wide columns, the inside of a ship's hull, and the seabed's palace."""
from math import atan2, cos, hypot, pi, sin

from pixels.noise import hash01
from pixels.picture import Picture, crop, moved, outline, put, rect
from scenery.backdrop import loop_noise
from scenery.coast.forms import line
from scenery.shapes import CELL, pebble
from scenery.walls import BAY, HEIGHT, WIDTH, Walls, framed

COLOURS = "181218 3c2a28 58402e 7c6844 7c9c90  1a161e 342c2e 423834"  # of the timbers, then of the planking
PALACE_COLOURS = "401820 842c28 b04830 b88c48 e8c878  123840 1c5054 2c6c68"


def cave() -> Picture:
    """Worn smooth, and pitted by the tide."""
    def tone(x: int, y: int) -> str:
        column, i = divmod((x + round(loop_noise(y, HEIGHT, 36, 1) * 3)) % WIDTH, 32)
        down = (y + round(hash01(column) * 70 + abs(i - 12) * .35)) % 72
        if i == 0 or down == 0:
            return "1"
        return "3" if i > 21 or (i > 9 and loop_noise(y, HEIGHT, 24, x) > 1.5 - i / 20) or down == 1 else "2"
    picture = {(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)}
    for n in range(40):
        x, y = (4 + int(hash01(n // 4, axis) * (size - 20) + hash01(n, axis, 1) * 11)
                for axis, size in enumerate((WIDTH, HEIGHT)))
        put(picture, {(0, -1): "4", (-1, 0): "3", (0, 0): "1", (1, 0): "4", (0, 1): "3"}, x, y)
    return picture


def rib(half: int = 4) -> Picture:
    picture = rect(rect(rect({}, -half, 0, 2 * half, CELL, "m"), 1 - half, 0, 2 * half - 2, CELL, "n"),
                   half - 2, 0, 1, CELL, "o")
    return put(picture, {(-1, y + j): "tm"[j] for y in (5, 17) for j in (0, 1)})


def hull() -> Picture:
    """Strakes that overlap, and sag between the ribs."""
    def tone(x: int, y: int) -> str:
        strake, j = divmod((y - round(sin(x % BAY / BAY * pi) * 2.4)) % HEIGHT, 12)
        butt = (x + int(hash01(strake) * WIDTH)) % WIDTH
        if j < 2 - x % 2 * (strake % 2) or butt == 0:
            return "a"
        if j in (4, 8) and butt in (3, WIDTH - 3):
            return "o"
        return "c" if j == 11 or loop_noise(x, WIDTH, 24, strake * 12 + j) > .82 - strake % 3 * .08 else "b"
    picture = {(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)}
    for y in range(0, HEIGHT, CELL):
        for x in range(0, WIDTH + 1, BAY):
            put(picture, rib(6), x, y)
    return crop(picture, 0, 0, WIDTH, HEIGHT)


def deck_beam() -> Picture:
    """With the ends of the joists under it."""
    picture = rect(rect({}, 0, 0, CELL, 7, "m"), 0, 0, CELL, 5, "n")
    return rect(rect(rect(picture, 8, 5, 8, 7, "m"), 9, 6, 6, 5, "n"), 12, 7, 2, 2, "o")


def bilge() -> Picture:
    """The weed that a flood has left."""
    return {(x, -1 - j): "f" if j > 2 or hash01(x, j) < .4 else "a" for x in range(CELL)
            for j in range(5 + round(loop_noise(x, CELL, 2, 1) * 7))}


def porthole() -> Picture:
    def tone(x: int, y: int) -> str:
        if hypot(x, y) > 9:
            return "m" if hypot(x, y) > 12.5 or hypot(x, y) < 10 else "ot"[sin(atan2(y, x) * 8) > .8]
        return "y" if y < 1 + sin(x * .8) * 1.2 else "54"[y > 4]
    return {(x, y): tone(x, y) for x in range(-14, 15) for y in range(-14, 15) if hypot(x, y) < 13.6}


def coiled_rope() -> Picture:
    picture = rect({}, -1, -17, 3, 4, "o")
    for n in range(3):
        loop = line([(sin(k * pi / 4) * (5 + n * 2.4) * (1 - cos(k * pi / 4) * .3),
                      n * 2 - 4 - cos(k * pi / 4) * (10 + n * 2))
                     for k in range(9)], "o")
        put(picture, outline({(x, y): "to"[(x + y) % 3 == 0] for x, y in loop}, "m"))
    return picture


def crossed_oars() -> Picture:
    picture: Picture = {}
    for side in (-1, 1):
        oar = {(side * x, round(x * .7) + j): "on"[j > 0] for x in range(-21, 22)
               for j in (range(-2, 4) if x > 7 else range(2))}
        put(picture, outline(oar, "m"))
    return put(picture, outline(pebble(4, 4, "fgy"), "m"))


def sprites() -> dict[str, Picture]:
    ornaments = {f"wall.ornament.{n}": moved(picture, 0, -CELL // 3)
                 for n, picture in enumerate((porthole(), coiled_rope(), crossed_oars()))}
    return {"wall.rock": cave(), "wall.post": rib(), "wall.beam": deck_beam(), "wall.wainscot": bilge(), **ornaments}


def wave_tiles() -> Picture:
    """Rows of ringed scales, each of which overlaps the row above, between lacquered pillars."""
    def tone(x: int, y: int) -> str:
        for row in range(y // 12 + 1, y // 12 - 2, -1):
            out = hypot((x + row % 2 * CELL) % (2 * CELL) - CELL + .5, y - row * 12 - CELL)
            if out < CELL:
                return "a" if out > CELL - 1.5 else "c" if out % 6 < 1.3 else "b"
        return "b"
    return framed({(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)})


WALLS = Walls((32, 72), 0, "1234", hull, COLOURS, sprites)
PALACE = WALLS._replace(room=wave_tiles, colours=PALACE_COLOURS, own=lambda: {"wall.rock": cave()})
