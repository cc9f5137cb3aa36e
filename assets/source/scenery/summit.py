"""The backdrop of the summit shrine at dawn."""
from math import sqrt
from random import Random

from pixels.picture import Picture, put, rect
from scenery.backdrop import (VIEW_WIDTH, Sheet, cloud, disc, far_pagoda, gradient, misted, peak, treeline, wisps,
                              wrapped)

SKY_SINK = 36


def sky() -> Picture:
    picture = gradient("3456789", -SKY_SINK, 20, 4)
    disc(picture, 92, 100, 24.4, "9")
    return put(picture, {(92 + x, 100 + y): "w" for x in range(-21, 22) for y in range(-21, 22)
                         if x * x + y * y < 420})


def clouds(width: int) -> Picture:
    picture: Picture = {}
    for cx, cy, half, tones in ((70, 92, 46, "87"), (230, 44, 52, "76"), (380, 70, 40, "98"), (540, 30, 56, "65")):
        cloud(picture, cx, cy, half, tones)
    return wrapped(picture, width)


def mountains(width: int, summits: tuple[tuple[int, int, float], ...], level: int, tones: str) -> Picture:
    picture: Picture = {}
    for px, py, slope in summits:
        peak(picture, px, py, slope, level, tones)
    return wrapped(picture, width)


def cloud_sea(picture: Picture, width: int, level: int, tones: str) -> Picture:
    """Drowns the foot of a layer in billows with a lit rim."""
    rng = Random(level)
    for left in range(0, width, 15):
        radius, cy = rng.randint(10, 22), level - rng.randint(4, 9)
        for i in range(1 - radius, radius):
            top = cy - round(sqrt(radius ** 2 - i * i) * .5)
            rect(picture, (left + i) % width, top, 1, level + 6 - top, tones[0])
            rect(picture, (left + i) % width, top, 1, 2 * (i < radius * .6), tones[1])
    return misted(picture, width, level, tones[0])


def crags(width: int) -> Picture:
    picture = mountains(width, ((30, 140, 2.6), (290, 128, 3), (470, 150, 2.2), (720, 122, 3.2)), 204, "4567")
    far_pagoda(picture, 480, 116, "4")
    return cloud_sea(picture, width, 198, "56")


def sheets() -> list[Sheet]:
    far = mountains(810, ((20, 112, 1.3), (330, 104, 1.5), (560, 110, 1.2), (680, 98, 1.7)), 150, "77")
    high = mountains(930, ((226, 66, 2.5), (290, 100, 2), (600, 84, 2.3), (830, 104, 2)), 176, "5679")
    return [
        Sheet("sky", sky(), VIEW_WIDTH, 0, .02, SKY_SINK),
        Sheet("clouds", clouds(660), 660, .02, .04, 44, -.04),
        Sheet("far_peaks", cloud_sea(far, 810, 144, "78"), 810, .04, .04, 40),
        Sheet("peaks", cloud_sea(high, 930, 170, "67"), 930, .09, .08, 42),
        Sheet("crags", crags(885), 885, .18, .15, 44),
        Sheet("mist", wisps(750, 200, "6", 8), 750, .26, .2, 50, -.1),
        Sheet("trees", misted(treeline(1015, 234, 29, 36, "46"), 1015, 230, "4"), 1015, .36, .3, 80),
    ]
