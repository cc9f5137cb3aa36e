"""Ladders, ropes and secret rock. A tile's origin is its cell's top left."""
from math import pi, sin
from typing import NamedTuple

from actors.shapes import star
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, grid, moved, outline, put, rect, stack
from scenery.shapes import CELL

VARIANTS = 4
RUNG_SPACING = 8
TELL_TICKS = 200  # as in secret_rock.c


class Rigging(NamedTuple):
    """A theme's colours, each from light to dark."""
    rail: str
    rung: str
    lashing: str
    rope: str
    growth: str  # what has settled on them


BAMBOO = Rigging(rail="jih", rung="yt", lashing="wn", rope="yton", growth="ih")
OLD_WOOD = Rigging(rail="ton", rung="to", lashing="dc", rope="yton", growth="ji")
CEDAR = Rigging(rail="onm", rung="on", lashing="rq", rope="wyto", growth="QP")

TASSEL = grid("""
..0112..
.011223.
..1223..
.001122.
.011223.
00112223
01112223
0.1.2.23
0.1.2..3
""")
PAPER = grid("""
ww..
we..
.ww.
.we.
..ww
..we
""")


def rails(rigging: Rigging, top: int, bottom: int) -> Picture:
    return {(x + i, y): c for x in (2, 19) for i, c in enumerate(rigging.rail) for y in range(top, bottom)}


def rung(rigging: Rigging, y: int) -> Picture:
    picture = {(x, y + j): c for x in range(5, 19) for j, c in enumerate(rigging.rung)}
    for x in (2, 19):
        put(picture, {(x + i, y + j): rigging.lashing[(i + j) % 2] for i in range(3) for j in range(2)})
    return picture


def ladder(rigging: Rigging, variant: int, bottom: int = CELL + 2) -> Picture:
    """Its rails run on past the cell, so that they have no outline across them."""
    picture = stack(rails(rigging, -2, bottom), *(rung(rigging, y) for y in range(1, bottom - 4, RUNG_SPACING)))
    y, x = 1 + RUNG_SPACING * (variant % 3), 5 + 9 * (variant % 2)
    if variant:
        put(picture, {(x + i, y + j): rigging.growth[j] for j in (0, 1) for i in range(j, 5 - j)})
    return crop(outline(picture), 0, 0, CELL, CELL)


def landing(rigging: Rigging) -> Picture:
    """The top rung is a board with the pale line of a floor, and the rails stand a little above it."""
    board = {(x, y): c for x in range(CELL) for y, c in enumerate("wyto")}
    for x in (2, 19):
        put(board, {(x + i, j): rigging.lashing[(i + j) % 2] for i in range(3) for j in range(1, 4)})
    return stack(outline(rails(rigging, -4, 0)), crop(outline(board), 0, -1, CELL, 6))


def strands(rigging: Rigging, top: int, bottom: int) -> Picture:
    return {(10 + i, y): rigging.rope[(y + i) % 4] for i in range(4) for y in range(top, bottom)}


def rope(rigging: Rigging, variant: int) -> Picture:
    picture = strands(rigging, -2, CELL + 2)
    if variant % 2:
        put(picture, {(9 + i, 10 + j): rigging.rope[min(3, (i + j) // 2)] for i in range(6) for j in range(3)})
    if variant == 1:
        put(picture, PAPER, 15, 12)
    return crop(outline(picture), 0, 0, CELL, CELL)


def rope_end(rigging: Rigging) -> Picture:
    tassel = {point: rigging.rope[int(c)] for point, c in TASSEL.items()}
    return crop(outline(put(strands(rigging, -2, 14), tassel, 8, 13)), 0, 0, CELL, CELL)


def rope_knot(rigging: Rigging) -> Picture:
    """It hangs from an iron ring."""
    ring = {(x, y): "d" if x + y < 9 else "c" for x in range(8, 16) for y in range(-3, 4)
            if 2 < ((x - 11.5) ** 2 + y ** 2) ** .5 < 4}
    return outline(stack(ring, {(9 + i, 2 + j): rigging.rope[(i // 2 + j) % 4] for i in range(6) for j in range(4)}))


def secret(variant: int) -> Picture:
    """How the editor and the map show it: the ghost of a course of stones."""
    picture = {(x, y): "c" for x in range(CELL) for y in range(CELL) if (x + y) % 6 == 0}
    put(picture, {(x, y): "e" for x in range(CELL) for y in range(CELL)
                  if (x in (0, CELL - 1) or y in (0, CELL - 1)) and (x + y) // 3 % 2 == 0})
    return put(picture, star(1, "e"), 7 + variant % 2 * 9, 7 + variant // 2 * 9)


def tell(atlas: Atlas) -> None:
    """A hairline crack, through which something glints now and then."""
    crack = {(11 + round(2.4 * hash01(y // 2, 3) + 1.5 * sin(y * pi / 9)), y): "k" for y in range(4, 19)}
    glints = [stack(crack, moved(star(size, "wyt"), 13, 11)) for size in (0, 1, 2, 1, 0)]
    atlas.animation("secret.tell", [*glints, rect(dict(crack), 13, 11, 1, 1, "k")], (5, 5, 8, 6, 6, TELL_TICKS - 30))


def draw(atlas: Atlas, rigging: Rigging) -> None:
    for variant in range(VARIANTS):
        atlas.sprite(f"ladder.{variant}", ladder(rigging, variant))
        atlas.sprite(f"rope.{variant}", rope(rigging, variant))
        atlas.sprite(f"secret.{variant}", secret(variant))
    atlas.sprite("ladder.top", landing(rigging))
    atlas.sprite("ladder.bottom", ladder(rigging, 0, CELL - 1))
    atlas.sprite("rope.top", rope_knot(rigging))
    atlas.sprite("rope.bottom", rope_end(rigging))
    tell(atlas)
