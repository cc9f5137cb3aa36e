"""The backdrop of the cedar forest at dusk."""
from math import hypot
from random import Random

from pixels.picture import Picture, put, rect
from scenery.backdrop import (BORDER_WIDTH, VIEW_HEIGHT, VIEW_WIDTH, Sheet, cloud, disc, far_pagoda, gradient, misted,
                              peak, treeline, wisps, wrapped)
from scenery.trees import bark, bough, sacred_rope

SKY_SINK = 44
MOON = (214, 44)
MOON_SEAS = ((-9, -5, 6), (-4, -10, 5), (2, -11, 3.5), (-11, 2, 4.5), (-7, 7, 3.5), (6, -5, 3.5), (9, -1, 3.5))
TRUNKS_HEIGHT = 480


def sky() -> Picture:
    picture = gradient("23456789", -SKY_SINK, 19, -6)
    rng = Random(4)
    for _ in range(80):
        picture[rng.randrange(VIEW_WIDTH), rng.randrange(1 - SKY_SINK, 42)] = rng.choice("566789")
    disc(picture, *MOON, 21.4, "9")
    seas = {(x, y): "8" for x in range(-21, 22) for y in range(-21, 22)
            if any(hypot(x - i, y - j) < size + y % 2 * 1.5 - 1 for i, j, size in MOON_SEAS)}
    return put(picture, seas, *MOON)


def clouds(width: int) -> Picture:
    picture: Picture = {}
    for cx, cy, half, tones in ((266, 52, 38, "76"), (106, 48, 36, "76"), (166, 84, 20, "98"), (390, 30, 44, "65"),
                                (450, 78, 30, "98"), (560, 56, 48, "76"), (660, 88, 24, "98"), (30, -14, 40, "43"),
                                (500, -20, 50, "43")):
        cloud(picture, cx, cy, half, tones)
    return wrapped(picture, width)


def peaks(width: int) -> Picture:
    picture: Picture = {}
    for px, py, slope, tones in ((210, 114, .7, "88"), (470, 110, .7, "88"), (720, 112, .6, "88"), (46, 104, .9, "77"),
                                 (296, 100, 1, "77"), (400, 108, .9, "77"), (640, 98, 1.1, "77"), (790, 106, .9, "77"),
                                 (540, 92, 1.5, "67"), (132, 72, 1.9, "6789")):
        layer: Picture = {}
        peak(layer, px, py, slope, 140, tones)
        put(picture, wrapped(layer, width))
    return misted(put(picture, wisps(width, 124, "7", 6)), width, 132, "7")


def ridge(width: int) -> Picture:
    picture = treeline(width, 150, 6, 17, "66")
    far_pagoda(picture, 232, 92, "6")
    return misted(picture, width, 148, "6")


def giants(width: int, places: tuple[tuple[int, int], ...], tones: str) -> Picture:
    """Trunks with no top, so that a stage of any height is still in the forest."""
    picture: Picture = {}
    for cx, half in places:
        rng = Random(cx)
        for n, y in enumerate((4, 26, 50, -30, -62, -150, -178, -204)):
            for side in (-1, 1):
                if n < 2 or rng.random() < .7:
                    reach = int((26 + half * 2.6) * rng.uniform(.7, 1.3))
                    put(picture, bough(reach * side, tones[1], rng), cx, y + rng.randint(-9, 5))
        put(picture, bark(half, TRUNKS_HEIGHT, tones, cx), cx)
        if half > 11:
            put(picture, sacred_rope(half + 1, "543", "5"), cx, 118)
    return wrapped(picture, width, TRUNKS_HEIGHT)


def border() -> Picture:
    """A thicket that shuts in a stage narrower than the view. It repeats downward, left of its origin."""
    picture = rect(rect({}, -BORDER_WIDTH, 0, BORDER_WIDTH - 20, VIEW_HEIGHT, "2"), -66, 0, 46, VIEW_HEIGHT, "4")
    rect(picture, -118, 0, 52, VIEW_HEIGHT, "3")
    for cx, half, tones in ((-40, 3, "333"), (-93, 3, "222"), (-140, 11, "112"), (-112, 8, "112"), (-66, 11, "123"),
                            (-15, 15, "123")):
        put(picture, bark(half, VIEW_HEIGHT, tones, cx), cx)
    rng = Random(1)
    for x, y, reach in ((-26, 12, -60), (-26, 44, -48), (-70, 28, -54), (-70, 66, -40), (-120, 50, 36)):
        put(picture, bough(reach, "1", rng), x, y)
    put(picture, sacred_rope(16, "543", "5"), -16, 150)
    return picture


def sheets() -> list[Sheet]:
    return [
        Sheet("sky", sky(), VIEW_WIDTH, 0, .02, SKY_SINK),
        Sheet("clouds", clouds(730), 730, .02, .03, 44, -.02),
        Sheet("peaks", peaks(860), 860, .04, .04, 34),
        Sheet("ridge", ridge(948), 948, .1, .06, 36),
        Sheet("far_trees", misted(treeline(803, 176, 11, 32, "55"), 803, 174, "5"), 803, .18, .1, 34),
        Sheet("mist", wisps(750, 172, "6", 3), 750, .24, .13, 38, -.05),
        Sheet("trees", misted(treeline(1012, 202, 23, 52, "45"), 1012, 200, "4"), 1012, .3, .17, 44),
        Sheet("near_trees", misted(treeline(899, 240, 31, 44, "34"), 899, 236, "3"), 899, .42, .28, 60),
        Sheet("far_trunks", giants(1130, ((40, 4), (470, 5), (520, 3), (860, 5)), "334"), 1130, .5, .45,
              height=TRUNKS_HEIGHT, depth="near"),
        Sheet("trunks", giants(1370, ((8, 13), (640, 10), (1010, 12)), "123"), 1370, .66, .6,
              height=TRUNKS_HEIGHT, depth="near"),
    ]
