"""What the game lays on the rock that it paints: turf on floors, eaves under ceilings, and buried things.

A strip's y = 0 is the rock's edge. The turf's first row is the pale line, and the row above it is its outline.
"""
from math import cos, pi, pow, sin, sqrt
from random import Random
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, bounds, grids, moved, outline, put, recolour, rect
from scenery.backdrop import loop_noise, wrapped
from scenery.shapes import lathe, pebble, slung, upturned

WIDTH = 432

FISH, POT, MASK = grids("""
.......b.b.b.......... ...bbbbbbb... .b.......b.
..bb...b.b.b.b......bb ....aaaaa.... .bb.....bb.
.bbbb..b.b.b.b.b...bb. ....aaaab.... .bab...bab.
bb.bbb.a.a.a.a.a..bb.. ..aaaaaaabb.. .bbbbbbbbb.
bbbbbbbbbbbbbbbbbbb... .aaaaaaaaabb. bbbbbbbbbbb
..bbbb.a.a.a.a.a..aa.. aabababababbb bDDbbbbbDDb
aaaaa..a.a.a.a.a...aa. aaaaaaaaaaabb bbbDbbbDbbb
.aaa...a.a.a.a......aa aaaaaaaDaaaba abbbbbbbbba
.......a.a.a.......... .aaaaaDaaaaa. .aabbbbbaa.
...................... .aaaaaDDaaaa. ...abbba...
...................... ..aaaaaDaaa.. ....aDa....
...................... ....aaaaa.... .....a.....
""")


class Ground(NamedTuple):
    moss: str  # five tones for what settles on the stones
    turf: Picture
    eaves: Picture
    buried: list[Picture]


def lobes(shortest: int, longest: int, seed: int) -> list[float]:
    """For each x, the height in 0..1 of a row of half circles, of uneven widths and sizes."""
    rng = Random(seed)
    heights: list[float] = []
    while (left := WIDTH - len(heights)) > 0:
        wide = left if left < longest + shortest else rng.randint(shortest, longest)
        size = rng.uniform(.45, 1)
        heights += [size * sqrt(1 - ((i + .5) / wide * 2 - 1) ** 2) for i in range(wide)]
    return heights


def column(picture: Picture, x: int, top: int, colours: str) -> None:
    put(picture, {(x, top + j): c for j, c in enumerate(colours)})


def moss_turf() -> Picture:
    picture: Picture = {}
    for x in range(WIDTH):
        length = 3 + (0, 2, 3, 2, 1, 0)[x % 6] + int(hash01(x // 6, 1) * 3 + loop_noise(x, WIDTH, 13, 2) ** 3 * 6)
        column(picture, x, -1, "fj" + "".join("iiiihhhggg"[j * 10 // length] for j in range(1, length)) + "f1")
        if hash01(x, 3) < .05:
            for j in range(length, length + 6 + int(hash01(x, 4) * 13)):
                put(picture, {(0, 0): "h", (j % 2 * 2 - 1, 0): "h"} if j % 3 == 0 else {(0, 0): "g"}, x, j)
        if loop_noise(x, WIDTH, 7, 5) > .5:
            for j in range(1, 1 + int(hash01(x, 6) ** 2 * 5)):
                picture[x + j // 3, -j] = "hi"[j > 1]
    return picture


def algae_turf() -> Picture:
    """A wet mat, specked with light, which runs down the rock in tongues."""
    picture: Picture = {}
    for x, (wide, narrow) in enumerate(zip(lobes(12, 30, 1), lobes(3, 7, 2), strict=True)):
        length = 3 + round(wide * 3 + narrow * (1 + loop_noise(x, WIDTH, 9, 3) ** 3 * 13))
        wet = round(loop_noise(x, WIDTH, 5, 4) * 2.2)
        colours = ("j" + "i" * wet + "h" * (1 + round(wide * 2)) + "g" * length)[:length]
        column(picture, x, -1, "k" + colours + "f1")
        if hash01(x, 5) < .07 and length > 5:
            picture[x, length - 2] = "ix"[x % 2]
        if hash01(x, 6) < .04:
            column(picture, x, -3 - x % 3, "8" + "g" * (1 + x % 3))
    return picture


def icicle(length: int, tones: str) -> Picture:
    return {(i, j): tones[i + 1] for j in range(length) for i in (-1, 0, 1)
            if i == 0 or j < length * (.35 if i < 0 else .65)}


def snow_turf() -> Picture:
    """A thick quilt, with icicles under its folds."""
    picture: Picture = {}
    for x, (lobe, small) in enumerate(zip(lobes(14, 34, 3), lobes(7, 15, 4), strict=True)):
        depth = 5 + round(lobe * 7)
        bright = 2 + round(small * 2.4)
        column(picture, x, -1, "2" + "Q" * bright + "P" * max(0, depth - 3 - bright) + "OONN1")
        if hash01(x // 4, 8) < .16 and x % 4 == 3 and lobe > .4:
            put(picture, icicle(4 + int(hash01(x, 9) * 8), "NOv"), x - 1, depth)
    return picture


def rootlets() -> Picture:
    picture: Picture = {}
    rng = Random(5)
    for left in range(0, WIDTH, 9):
        x, colour = left + rng.randrange(7), rng.choice("mmfg")
        for j in range(-2, rng.choice((0, 2, 3, 5, 9))):
            rect(picture, x + round(sin(j / 2.5 + x)), j, 1 + (j < 2), 1, colour)
    return picture


def dripstones() -> Picture:
    """Blunt and dark, so that they are not taken for thorns."""
    picture: Picture = {}
    rng = Random(6)
    for left in range(0, WIDTH, 12):
        length, radius = rng.choice((4, 5, 6, 8, 11, 14)), rng.uniform(3, 5)
        nub = upturned(lathe(length, lambda t: radius * pow(1 - t, 1.3) + .8, "abbc"))
        put(picture, {(x, y): c for (x, y), c in outline(nub).items() if y > 1 or c != "k"},
            left + rng.randrange(7), -2)
    return picture


def icicles() -> Picture:
    picture: Picture = {}
    for x in range(0, WIDTH, 4):
        length = int(loop_noise(x, WIDTH, 18, 7) ** 2 * 11 + hash01(x, 7) * 5)
        if length > 3:
            put(picture, icicle(length, "NPO"), x, -1)
    return picture


def ammonite() -> Picture:
    picture: Picture = {}
    for n in range(46):
        turn, radius = n * .31, 1.1 * 1.047 ** n
        put(picture, pebble(radius * .36 + .3, radius * .36 + .3, "Da" if n % 2 else "ab"),
            round(cos(turn) * radius), round(sin(turn) * radius))
    return picture


def old_root(seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for i in range(-22, 23):
        y, thick = round(sin(i / 8 + seed) * 4 + i * .3), round(cos(i / 46 * pi) * 3.4)
        column(picture, i, y, ("m" + "a" * 3)[:thick])
        if i % 9 == 0:
            put(picture, dict.fromkeys(slung((i, y + 2), (i + rng.randint(-9, 9), y + rng.randint(7, 12)), 2), "a"))
    return picture


def ore(tones: str, seed: int) -> Picture:
    """A slanting vein of small gems."""
    picture: Picture = {}
    rng = Random(seed)
    for n in range(-3, 4):
        size = 1 + (abs(n) < 2) + (n == 0)
        gem = {(x, y): tones[(x > 0) + (y < 0)] for x in range(-size, size + 1) for y in range(-size, size + 1)
               if abs(x) + abs(y) <= size}
        put(picture, gem, n * 5 + rng.randint(-1, 1), n * (seed % 2 * 4 - 2) + rng.randint(-4, 4))
    return picture


def centred(picture: Picture) -> Picture:
    left, top, width, height = bounds(picture)
    return outline(moved(picture, -left - width // 2, -top - height // 2), "1")


def forest() -> Ground:
    return Ground("fghij", moss_turf(), rootlets(), [old_root(1), old_root(3), old_root(8), POT, MASK, ammonite()])


def caves() -> Ground:
    return Ground("ffggh", algae_turf(), dripstones(),
                  [ore("2EF", 1), ore("2EF", 2), ore("2fg", 3), ore("amn", 4), FISH, ammonite()])


def summit() -> Ground:
    return Ground("cNOPQ", snow_turf(), icicles(),
                  [ore("a23", 1), ore("a23", 2), ore("amn", 5), recolour(MASK, "D", "p"), FISH, ammonite()])


def draw(atlas: Atlas, ground: Ground) -> None:
    for name, letters in (("rock", "k1Dabcd"), ("moss", ground.moss)):
        atlas.sprite(f"ramp.{name}", {(x, 0): c for x, c in enumerate(letters)})
    for name, strip in (("turf", ground.turf), ("eaves", ground.eaves)):
        _, top, _, height = bounds(strip)
        atlas.sprite(name, wrapped(strip, WIDTH), (0, top, WIDTH, height))
    for n, picture in enumerate(ground.buried):
        atlas.sprite(f"buried.{n}", centred(picture))
