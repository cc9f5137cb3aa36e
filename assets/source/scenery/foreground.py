"""The dark shapes that sweep past the view's top and bottom. Each is cut off at y = 0, the view's edge."""
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.picture import Picture, bounds, crop, moved, put, rect, stack
from scenery import cave_things, summit_things
from scenery.ground import icicle
from scenery.shapes import above_ground, pebble, slung, snowed, upturned
from scenery.trees import bough

MAPLE_LEAF = [point for end in ((0, 5), (-4, 3), (4, 3), (-4, -1), (4, -1)) for point in slung((0, 0), end)]


class Foreground(NamedTuple):
    top: list[Picture]
    bottom: list[Picture]


def rimmed(picture: Picture, rim: str) -> Picture:
    """A silhouette with light on its upper edges, so that it shows against dark rock too."""
    return {(x, y): "k" if (x, y - 1) in picture else rim for x, y in picture}


def row(*parts: tuple[int, Picture]) -> Picture:
    return stack(*(moved(picture, x, 0) for x, picture in parts))


def frond(length: int, angle: float) -> Picture:
    picture: Picture = {}
    x = y = 0.
    for i in range(length):
        heading = angle * (.6 + 1.9 * (i / length) ** 2)
        x, y = x + sin(heading), y - cos(heading)
        rect(picture, round(x), round(y), 2, 2, "k")
        if i % 4 == 0:
            size = sin((i / length) ** 1.2 * pi) * 7 + 1
            for turn in (heading - 1.1, heading + 1.1):
                for point in slung((round(x), round(y)), (round(x + sin(turn) * size), round(y - cos(turn) * size))):
                    rect(picture, *point, 2, 2, "k")
    return picture


def ferns(size: int) -> Picture:
    return stack(*(rimmed(frond(int(size * share), angle), "fg"[share > 1])
                   for angle, share in ((-.2, 1), (.5, 1.1), (-.75, 1), (1.05, .8))))


def tall_grass(size: int) -> Picture:
    picture: Picture = {}
    for n, lean in enumerate((-.1, .3, -.55, .75, -1, .1)):
        length = int(size * (1 - n * .08))
        for j in range(length):
            t = j / length
            x, wide = round(lean * (8 + length * t * t * .7)), 1 + round((1 - t * t) * 3.4)
            rect(rect(picture, x, -1 - j, wide, 1, "k"), x + wide, -1 - j, 1 + (.2 < t < .8), 1, "fg"[t > .7 and n > 2])
    return picture


def maple_spray(seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for start, end in (((0, -2), (96, 20)), ((22, 2), (52, 34)), ((40, -2), (112, 2))):
        for n, (x, y) in enumerate(slung(start, end, 7)):
            rect(picture, x, y, 2, 3 - n // 30 % 3, "k")
            if n % 5 == 0 and n > 8:
                leaf = stack(dict.fromkeys(MAPLE_LEAF, "k"), pebble(2.6, 2.6, "k"))
                put(picture, dict.fromkeys(leaf, rng.choice("kk1")), x + rng.randint(-4, 4), y + rng.randint(-6, 7))
    return picture


def boughs(seed: int) -> Picture:
    rng = Random(seed)
    return stack(*(moved(bough(reach, colour, rng), x, y) for reach, colour, x, y in
                   ((-58, "1", 6, -3), (74, "1", -4, 6), (-44, "k", 2, 5), (84, "k", 0, -7))))


def forest() -> Foreground:
    return Foreground(
        [boughs(1), maple_spray(1), boughs(4), maple_spray(2)],
        [row((30, tall_grass(34)), (0, ferns(56))), row((0, tall_grass(52)), (22, tall_grass(38))),
         row((0, ferns(44)), (44, ferns(58))), row((-26, tall_grass(46)), (8, ferns(48)))])


def cones(*sizes: tuple[int, int]) -> Picture:
    return row(*((x, cave_things.cone(tall, 6 + tall / 4.5, x, "kkkk3")) for x, tall in sizes))


def caves() -> Foreground:
    toadstools = row(*((x, cave_things.toadstool(tall, radius, lean, "kkk2EE", "k2"))
                       for x, tall, radius, lean in ((0, 32, 19, -5), (26, 18, 13, 6), (-24, 10, 9, -4))))
    prisms = row(*((x, cave_things.prism(tall, half, lean, "kk2E"))
                   for x, tall, half, lean in ((-12, 36, 6, -.45), (14, 40, 6, .4), (0, 54, 8, .05), (28, 20, 5, .7))))
    roots = row((0, cave_things.roots(2, 54, "kkk")), (24, cave_things.roots(5, 40, "kkk")))
    return Foreground(
        [upturned(cones((-22, 26), (0, 54), (24, 36), (42, 16))), stack(roots, upturned(cones((-16, 18), (42, 22)))),
         upturned(cones((0, 42), (20, 22), (52, 50), (74, 20))), upturned(cones((-18, 20), (0, 46)))],
        [cones((-24, 28), (22, 38), (0, 54)), toadstools, prisms, stack(moved(toadstools, 40, 8), cones((0, 48)))])


def laden_bough(seed: int) -> Picture:
    rng = Random(seed)
    picture = stack(*(snowed(moved(bough(reach, "1", rng), x, y), 4, "345") for reach, x, y in
                      ((-52, 2, 4), (70, -4, 12), (88, 0, -6))))
    for x in (-30, -12, 14, 22, 44):
        put(picture, icicle(rng.randint(6, 12), "345"), x, max(y for i, y in picture if i == x) - 1)
    return picture


def flag_line(wide: int, sag: int) -> Picture:
    line = slung((0, -8), (wide, -8), sag)
    return summit_things.bunting(line, 0, "1", "E3pfn", 8)


def summit() -> Foreground:
    def firs(*sizes: tuple[int, int]) -> Picture:
        return row(*((x, moved(summit_things.fir(110, "kk1", "234"), 0, 110 - tall)) for x, tall in sizes))
    boulders = row(*((x, snowed(pebble(rx, ry, "k1Dab"), 9, "234")) for x, rx, ry in ((0, 26, 30), (30, 20, 17))))
    return Foreground(
        [laden_bough(1), flag_line(170, 36), laden_bough(3), row((0, flag_line(130, 40)), (70, flag_line(110, 26)))],
        [firs((26, 36), (0, 56)), row((-30, firs((0, 44))), (0, boulders)), firs((-28, 30), (30, 42), (0, 54)),
         firs((-22, 28), (0, 48))])


def draw(atlas: Atlas, foreground: Foreground) -> None:
    for edge, pictures in (("top", [crop(picture, -200, 0, 400, 400) for picture in foreground.top]),
                           ("bottom", [above_ground(picture) for picture in foreground.bottom])):
        for n, picture in enumerate(pictures):
            left, top, _, _ = bounds(picture)
            atlas.sprite(f"foreground.{edge}.{n}", moved(picture, -left, -top))
