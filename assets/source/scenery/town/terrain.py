"""The town's ground: tiled roofs over house fronts, on walls of dressed stone."""
from functools import cache
from math import hypot
from random import Random

from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, grid, moved, put, recolour, rect, stack
from scenery import stones
from scenery.backdrop import loop_noise
from scenery.ground import MASK, POT, WIDTH, Ground, column
from scenery.shapes import CELL
from scenery.town.parts import ball, block, staves

COURSE = 12
PANELS = "wpbplpsrpxwplbpwsp"  # a letter for each cell of the facade's middle storey

TILE_RUN = grid("""
11111111
QQQQQQQQ
PPPPPPPP
OOOOOOON
NNNNNNNN
NOPON1NN
NOPPONOO
NOPPONOO
NOOONNPP
NOPPO1NN
NOPPONOO
1PQQPNOO
PPNNPOPP
PONNO1ON
1OOO1111
.111....
""")
ROOF_END = grid("""
...11.
..1Q1.
111Q1.
QQQP1.
PPPO1.
OOO1..
NN1...
O1....
P1....
PO1...
OP1.1.
OPP1Q1
NOPQP1
ONOPO1
1OOO1.
m111..
m1....
1.....
""")


@cache
def joints(course: int) -> list[int]:
    rng = Random(course)
    widths = [18, 24, 24, 30, 36, 18, 30, 36] * 2
    rng.shuffle(widths)
    return [sum(widths[:n]) for n in range(len(widths) + 1)]


def ashlar(x: int, y: int) -> bytes:
    """Squared blocks in level courses, each with a chiselled margin."""
    course, down = divmod(y, COURSE)
    along = (x + course * 57 + 3) % stones.WIDTH
    left = max(joint for joint in joints(course) if joint <= along)
    right = min(joint for joint in joints(course) if joint > along)
    if along == left or down == COURSE - 1:
        return bytes(4)
    chiselled = 2 < down < 8 and left + 3 < along < right - 4 and (x + y) % 4 == 0 and hash01(left, course) < .4
    return bytes(((left + right) // 2 - along + 128, COURSE // 2 - down + 128,
                  stones.SHADED if chiselled else stones.PLAIN, 255))


def roof_tiles() -> Picture:
    """A ridge, ribs and round end tiles. Rain glints on them, and moss has found a few."""
    picture = stack(*(moved(TILE_RUN, x, -1) for x in range(0, WIDTH, 8)))
    for x in range(0, WIDTH, 8):
        roll = hash01(x, 4)
        if roll < .35:
            rect(picture, x + 3, 5 + int(roll * 5), 1, 2, "Q")
        elif roll > .88:
            put(picture, ball(x + 6.5, 5, 2.6, 2.2, "gh"))
    return picture


def rafters() -> Picture:
    """A beam, with the ends of joists under it."""
    picture: Picture = {}
    for x in range(WIDTH):
        column(picture, x, -5, "k" + "no"[loop_noise(x, WIDTH, 9, 1) > .6] + "nmmk")
        if x % 12 < 6:
            column(picture, x, 0, ("kkk", "mmk", "nnk", "nnk", "onk", "kkk")[x % 12])
    return picture


def panel(kind: str, seed: int) -> Picture:
    """What fills a cell's wall between its beams: plaster, with a window, a brace or a shutter."""
    picture = {(x, y): "c" if y < 2 + noise(x / 3, seed) * 3 or hash01(x // 2, y, seed) < .03 else "d"
               for x in range(CELL) for y in range(18)}
    if kind in "wls":
        rect(rect(picture, 4, 2, 18, 14, "m"), 4, 16, 18, 1, "c")
        put(picture, {(x, y): {"w": "n" if x % 4 == 0 or y == 8 else "ot"[y > 4],
                               "l": "m" if x % 3 == 1 else "no"[y > 7],
                               "s": "mnn"[y % 3]}[kind] for x in range(5, 21) for y in range(3, 15)})
    elif kind == "r":
        put(picture, {(x, y): "m" if hypot(x - 13, y - 9) > 5.8 else "n" if x % 3 == 1 else "ot"[y > 7]
                      for x, y in ball(13.5, 9.5, 7.4, 7.4, "m")})
    elif kind in "bx":
        for way in (1, -1)[:1 + (kind == "x")]:
            put(picture, {(13 + way * (y - 9) + i, y): "mnm"[i + 1] for y in range(18) for i in (-1, 0, 1)})
    return rect(rect(picture, 0, 0, 2, 18, "m"), 1, 0, 1, 18, "n")


def facade() -> Picture:
    """Three storeys: the eaves and their shadow, a plastered wall, and a skirt of dark tiles in white joints."""
    picture: Picture = {}
    for x in range(WIDTH):
        rafter = "mn"[x % 8 == 3] if 1 < x % 8 < 5 else "k"
        frieze = "mmmmm" if x % CELL < 2 else "abbcc"
        column(picture, x, 0, "cb" + "ab"[x % 12 > 0] * 10 + "kkk" + rafter * 2 + "k" + frieze + "m")
        column(picture, x, 24, "on"[loop_noise(x, WIDTH, 11, 2) > .4] + "nm")
        column(picture, x, 45, "nmk")
        for y in range(48, 66):
            joint = (x + y) % 12 == 0 or (x - y) % 12 == 0
            picture[x, y] = ("cba" if joint else "aaD")[(y > 54) + (y > 60)]
        column(picture, x, 66, "1" + ("aaDDD" if x % CELL else "11111")[:4] + "1")
    for n, kind in enumerate(PANELS):
        put(picture, panel(kind, n), n * CELL, 27)
    return picture


def corner_post(height: int) -> Picture:
    """From the wall's edge inward."""
    return {(x, y): c for y in range(height) for x, c in enumerate("onmk" if y < 46 else "nmmk" if y < 66 else "baa1")}


def ground() -> Ground:
    pipe = stack(ball(0, 0, 9, 9, "Dab"), ball(0, 0, 6, 6, "k"), block(-4, 3, 8, 2, "f"))
    grate = stack(ball(0, 0, 12, 10, "ab"), ball(0, 1, 9, 7, "k"), *(block(x, -6, 1, 14, "a") for x in (-5, -1, 3)))
    coins = stack(*(rect(ball(x, y, 4, 4, "Dam"), x - 1, y - 1, 2, 2, "1") for x, y in ((0, 0), (7, 3), (-4, 7))))
    return Ground("ffggh", roof_tiles(), rafters(),
                  [pipe, grate, coins, staves(0, 0, 7, 10, "Daab", "1"), POT, recolour(MASK, "D", "1")])


def draw_houses(atlas: Atlas) -> None:
    atlas.sprite("facade", facade())
    atlas.sprite("facade.post", corner_post(3 * CELL))
    atlas.sprite("turf.end", moved(ROOF_END, 0, -3))
