"""Things that people left by the path, standing on the origin. Their outline is softer than an actor's."""
from math import pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, bounds, grids, moved, outline, put, rect
from scenery.plants import fern, grass
from scenery.shapes import above_ground

(JIZO,) = grids("""
....ghhg.....
...gddcgg....
..cddddccb...
..cdddccccb..
..cbbdcbbcb..
..cddccccbb..
..ccdbbccbb..
...cccccbb...
..pqqqqqqpp..
.cpqqqqqqppb.
.cdpqqqqppbb.
.cdcpqqppcbb.
.cdccpppccbb.
.cdbcddcbcbb.
.cdcbddbccbb.
.cdccbbcccbb.
.cdccccccbbb.
.cdcbcccbcbb.
.gccbcccbbbb.
.ggcbccbbbba.
cddcccccccbba
gbbbbbbbbbagg
""")


def stood(picture: Picture) -> Picture:
    left, top, width, height = bounds(picture)
    return above_ground(outline(moved(picture, -left - width // 2, -top - height), "1"))


def jizo(count: int) -> Picture:
    picture: Picture = {}
    for n in range(count):
        short = {(x, y + 4 * (n and y < 15)): c for (x, y), c in JIZO.items() if not (n and 15 <= y < 19)}
        put(picture, stood(short), n * 14 - (count - 1) * 7)
    return put(picture, grass(6, count), -6 * count)


def roof(picture: Picture, top: int, half: int, height: int) -> None:
    """Steep in the middle and turned up at the eaves, with moss on its ridge."""
    for x in range(-half, half + 1):
        t = abs(x) / half
        y = top + round(height * sin(t * pi * .6) ** 1.1)
        for j in range(y, max(y + 3, top + height + 3 - round(t ** 4 * 3))):
            mossy = j - y < noise(x / 4, top) * 5 - 1
            picture[x, j] = "gf"[j > y + 1] if mossy else "c" if j == y else "a" if x % 3 == 0 else "b"


def shrine() -> Picture:
    picture = rect(rect({}, -12, 34, 25, 4, "b"), -10, 30, 21, 4, "c")
    rect(picture, -10, 32, 21, 2, "b")
    rect(picture, -8, 12, 17, 18, "m")
    put(picture, {(x, y): "n" if x % 3 == 0 or y % 3 == 0 else "1" for x in range(-5, 6) for y in range(18, 29)})
    put(picture, {(x, y): "ot"[y > 22] for x in (-2, -1, 1, 2) for y in (22, 23, 25, 26)})
    for x in (-9, 8):
        put(picture, {(x + i, y): "qp"[i] for i in (0, 1) for y in range(12, 30)})
    put(picture, {(x, 16 + (abs(x) < 4)): "on"[x % 2] for x in range(-7, 8)})
    put(picture, {(x + j // 2 % 2, 18 + j): "d" for x in (-5, 4) for j in range(4)})
    roof(picture, 0, 16, 11)
    return stood(picture)


def pagoda() -> Picture:
    picture = rect({}, 0, -22, 1, 24, "o")
    for y in range(-17, -2, 3):
        rect(picture, -1, y, 3, 1, "n")
    for level in range(4, -1, -1):
        half, top = 8 + level * 2, level * 22
        put(picture, {(x, y): "p" if x % 6 == 3 or abs(x) == half or y > top + 24 else "m"
                      for x in range(-half, half + 1) for y in range(top + 10, top + 30)})
        rect(picture, -1, top + 17, 3, 8, "o")
        roof(picture, top, half + 13, 10)
    return stood(rect(picture, -20, 118, 41, 4, "b"))


def fence() -> Picture:
    """One cell wide, so that a row of them joins up. Pointed stakes of uneven height are no floor."""
    picture = {(x, y + j): "nm"[j] for x in range(-12, 12) for y in (-12, -6) for j in (0, 1)}
    for x in (-10, -2, 6):
        tall = 16 + int(hash01(x, 2) * 5)
        stake = {(i, -1 - j): "mno"[i] if j % 6 != 5 else "m" for i in range(3) for j in range(tall - abs(i - 2))}
        put(picture, outline(stake, "1"), x)
    return above_ground(picture)


def banner(phase: float) -> Picture:
    picture = {(x, -y): "nm"[x + 1] for x in (-1, 0) for y in range(1, 59)}
    rect(picture, -2, -55, 14, 1, "n")
    for j in range(36):
        sway = round(sin(j / 6 - phase * 2 * pi) * j / 22 + j / 30)
        for i in range(9):
            glyph = 2 < i < 7 and 3 < j < 31 and j % 7 not in (2, 3) and (j % 7 == 5 or hash01(i, j // 2) < .5)
            picture[2 + i + sway, j - 54] = "d" if glyph else "u" if i and j < 34 else "3"
    return above_ground(outline(picture, "1"))


def log() -> Picture:
    """Lies aslant, half sunk in the ground."""
    picture: Picture = {}
    for x in range(-17, 15):
        top = -6 - (x + 17) // 4
        for j in range(10):
            mossy = j < noise(x / 4, 3) * 5 - .5
            picture[x, top + j] = "hg"[j > 0] if mossy else "nm"[j > 5 or hash01((x + j * 5) // 6, j) < .35]
    put(picture, {(14 + i, -9 + j): "onom"[min(3, round((i * i * 2.5 + j * j) ** .5 / 1.7))]
                  for i in range(-3, 4) for j in range(-5, 6) if i * i * 2.5 + j * j < 28})
    return put(above_ground(outline(picture, "1")), fern(10, 1), -13)


def waterfall(phase: float) -> Picture:
    """One cell of falling water, which joins the cells above and below it."""
    return {(x, y - 24): "u" if abs(x + .5) > 9 else "xvvvvuu"[int((y / 24 - phase + hash01(x // 2)) % 1 * 7)]
            for x in range(-10, 10) for y in range(24)}
