"""Columns of basalt, with sand on their tops and mussels under their eaves."""
from functools import cache
from math import atan2, hypot, pi, sin
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, grid, outline, put, recolour
from scenery import ground, stones
from scenery.backdrop import loop_noise
from scenery.coast.forms import line
from scenery.coast.parts import strand
from scenery.ground import WIDTH, Ground, column, lobes
from scenery.shapes import pebble, upturned

LIMPETS = grid("""
.ed....
ekdc.e.
ddccekc
.cb.dcb
""")


@cache
def cuts(length: int, count: int, seed: int) -> list[int]:
    """Divides the length unevenly."""
    return [0, *(round((n + (hash01(n, seed) - .5) * .5) * length / count) for n in range(1, count)), length]


def basalt(x: int, y: int) -> bytes:
    """A pixel of stones.png. Each column shows a lit face, a plain one and a shaded one."""
    edges = cuts(stones.WIDTH, 34, 1)
    n = max(i for i, edge in enumerate(edges) if edge <= x)
    left, width = edges[n], edges[n + 1] - edges[n]
    middle, corner = left + width // 2, left + width * (.28 + hash01(n, 5) * .12)
    lift = round(abs(x - corner) * (.3 if hash01(n, 2) < .5 else -.3))
    level = (y + lift + int(hash01(n, 3) * stones.HEIGHT)) % stones.HEIGHT
    breaks = cuts(stones.HEIGHT, 5 + n % 3, n)
    top, bottom = next((a, b) for a, b in zip(breaks, breaks[1:]) if level < b)
    if x == left or level == top:
        return bytes(4)
    face = stones.LIT if x < corner else stones.SHADED if x >= left + width * .7 else stones.PLAIN
    return bytes((middle - x + 128, (top + bottom) // 2 - level + lift + 128, face, 255))


def sand_turf() -> Picture:
    """Rippled sand that spills between the columns, with wrack and limpets below it."""
    picture: Picture = {}
    for x in range(3, WIDTH, 5):
        if loop_noise(x, WIDTH, 22, 6) > .62:
            put(picture,
                outline(upturned(strand(7 + int(hash01(x, 7) * 13), x / 7, "gnh"[x % 2:] + "h", 1.2, 1.5)), "1"),
                x, 4)
        elif hash01(x, 8) < .16:
            put(picture, LIMPETS, x, 10 + int(hash01(x, 9) * 9))
    for x, spill in enumerate(lobes(9, 26, 7)):
        depth = 4 + round((1 - spill) ** 2 * 5 + loop_noise(x, WIDTH, 16, 1) * 2)
        ripple = 2 + round(sin(x / 12 * 2 * pi) * .8 + .6)
        body = "".join("O" if j == ripple and x % 12 < 9 or j > ripple + 1 else "P" for j in range(1, depth))
        column(picture, x, -1, "1Q" + body + "N1")
        if hash01(x, 2) < .06:
            picture[x, 3] = "QNn"[x % 3]
    return picture


def silt() -> Picture:
    """The sand on a floor under water."""
    picture: Picture = {}
    for x, spill in enumerate(lobes(9, 26, 8)):
        column(picture, x, -1, "1P" + "OP"[x % 12 < 7] + "O" * round(1 + (1 - spill) ** 2 * 4) + "N1")
    return picture


def mussels() -> Picture:
    picture: Picture = {}
    rng = Random(3)
    for x in range(0, WIDTH, 4):
        crowd = loop_noise(x, WIDTH, 20, 4)
        if crowd < .25:
            put(picture, upturned(strand(rng.randint(5, 13), x / 9, "fgg", 1.1, 1)), x, -1)
        for row in range(int(crowd * 3.2) - 1, -1, -1):
            shell = put(pebble(2, 3, "2334"), {(0, 0): "6"} if rng.random() < .4 else {})
            put(picture, {(i, j): c for (i, j), c in outline(shell, "1").items() if j + row * 3 > -2},
                x + row % 2 * 2, row * 3 + rng.randint(0, 1))
    return picture


def fossil_scallop() -> Picture:
    return {(x, y): "ab"[int(atan2(x, 9 - y) * 6 + 20) % 2] for x in range(-10, 11) for y in range(-8, 10)
            if (hypot(x, y - 1) < 9.5 and abs(x) < (10 - y) * 1.1) or (y > 6 and abs(x) < 5)}


def fossil_star() -> Picture:
    return {(x, y): "ab"[hypot(x, y) < 3 or (x + y) % 3 == 0] for x in range(-11, 12) for y in range(-11, 12)
            if hypot(x, y) < 3.5 + 7 * (1 - abs(sin(atan2(y, x) * 2.5 + 1))) ** 1.4}


def lost_hook() -> Picture:
    hook = line(((4, -12), (4, 2), (1, 8), (-5, 7), (-7, 0), (-4, 2)), "a")
    return put(dict(hook), recolour(hook, "a", "m"), 1, 0)


def strips() -> Ground:
    return Ground("lSSTT", sand_turf(), mussels(),
                  [fossil_scallop(), fossil_star(), lost_hook(), ground.FISH, ground.ammonite(), ground.POT])
