"""Where the story happens. Each is as wide as the widest view, and all that matters is in the middle 320 pixels."""
from math import sin
from random import Random

from actors.shapes import ball, paint
from pixels.noise import noise
from pixels.picture import Picture, crop, moved, outline, put, recolour, rect
from scenery import backdrop, catalogue, trees
from scenery.colours import FOREST
from scenery.shapes import snowed
from scenery.summit import cloud_sea, needle

WIDTH, HEIGHT = 428, 168
MIDDLE = WIDTH // 2
FLOOR = 148


def framed(picture: Picture) -> Picture:
    return moved(crop(picture, 0, 0, WIDTH, HEIGHT), -MIDDLE, 0)


def dress(picture: Picture, things: catalogue.Catalogue, level: int, *places: tuple[str, int, int]) -> None:
    """Stands decorations (name, variant, x from the middle) on a level, without their translucent halos."""
    for name, variant, x in places:
        solid = {point: c for point, c in things[name][variant][0].items() if len(FOREST.get(c, ())) != 4}
        put(picture, solid, MIDDLE + x, level)


def sky(tones: str, band: float, stars: int) -> Picture:
    def tone(x: float, y: float) -> str:
        step = int(y / band + backdrop.loop_streak(int(x), int(y), WIDTH) * .6)
        return tones[max(0, min(len(tones) - 1, step))]
    picture = paint(0, 0, WIDTH, HEIGHT, tone)
    rng = Random(5)
    for _ in range(stars):
        picture[rng.randrange(WIDTH), int(rng.random() ** 2 * band * 3)] = rng.choice("56789")
    return picture


def farmhouse(half: int, lit: bool) -> Picture:
    walls = rect({}, 2 - half, -7, 2 * half - 3, 7, "n")
    for x in range(4 - half, half - 4, 6):
        rect(walls, x, -5, 3, 3, "y" if lit else "e")
    tall = half + 2
    thatch = paint(-half - 2, -7 - tall, half + 3, -6, lambda x, y: "" if abs(x - .5) > 3 + (y + 7 + tall) * .85
                   else "m" if y > -7.9 else "on"[x + noise(x * 3, half) * 4 > 2] if lit
                   else "to"[x + noise(x * 3, half) * 4 > 2])
    return outline(put(walls, rect(thatch, -3, -8 - tall, 7, 2, "m")), "1")


def terraces(picture: Picture, top: int) -> None:
    """Flooded rice fields, which mirror the sky."""
    for step, level in enumerate(range(top, HEIGHT, 7)):
        for x in range(WIDTH):
            y = level + round(sin(x / 47 + step * 1.9) * 3)
            flooded = noise(x / 34, step * 3) > .34
            rect(picture, x, y, 1, HEIGHT - y, "2")
            rect(picture, x, y, 1, 1, "4" if step < 2 else "g")
            if flooded:
                rect(picture, x, y + 2, 1, 3, "7" if noise(x / 9, step) > .4 else "6")


def valley(dusk: bool) -> Picture:
    picture = sky("23456789" if dusk else "55667789", 14, 70 if dusk else 0)
    for cx, cy, half in ((90, 44, 44), (330, 36, 52), (140, 74, 26), (300, 78, 34), (400, 66, 30)):
        backdrop.cloud(picture, cx, cy, half, ("76" if cy < 60 else "98") if dusk else "89")
    for px, py, slope in ((40, 84, 1), (120, 92, .9), (330, 88, 1), (410, 80, 1.1)):
        backdrop.peak(picture, px, py, slope, 130, "77" if dusk else "66")
    backdrop.peak(picture, MIDDLE, 22, 2.25, 135, "5689" if dusk else "4579", 20)
    put(picture, backdrop.wisps(WIDTH, 84, "7" if dusk else "8", 3))
    put(picture, backdrop.misted(backdrop.treeline(WIDTH, 122, 5, 13, "55"), WIDTH, 120, "5"))
    put(picture, backdrop.misted(backdrop.treeline(WIDTH, 134, 7, 17, "33"), WIDTH, 132, "3"))
    backdrop.far_pagoda(picture, MIDDLE + 96, 88, "2")
    terraces(picture, 136)
    for x, y, half in ((-62, 138, 8), (18, 139, 7), (58, 143, 10), (-24, 146, 11), (-104, 149, 12), (124, 152, 12)):
        put(picture, farmhouse(half, dusk), MIDDLE + x, y)
    things = catalogue.everything()
    dress(picture, things, HEIGHT + 6, ("pine", 0, -158), ("cedar", 0, 176), ("bush", 1, -118), ("fern", 1, 138),
          ("maple", 1, -212), ("cedar", 2, 210), ("reeds", 3, 112), ("reeds", 2, -96))
    return picture


def high_sky(night: bool) -> Picture:
    picture = sky("1223345" if night else "23456789", 18 if night else 14, 150 if night else 12)
    if night:
        backdrop.disc(picture, MIDDLE + 62, 50, 33.4, "9")
    for cx, cy, half in ((70, 60, 46), (350, 80, 50), (170, 34, 36)):
        backdrop.cloud(picture, cx, cy, half, "54" if night else "87")
    return picture


def altar() -> Picture:
    """A bronze bowl on a stone pedestal. Its rim is 34 pixels up."""
    stone = rect(rect(rect({}, -15, -5, 30, 5, "c"), -11, -9, 22, 4, "d"), -5, -21, 10, 12, "c")
    rect(rect(rect(stone, -5, -21, 3, 12, "d"), 3, -21, 2, 12, "b"), -15, -5, 30, 1, "e")
    bowl = crop(ball(0, -33, 17, 13, "ttoonm"), -17, -32, 34, 13)
    rect(rect(bowl, -19, -34, 38, 2, "t"), -19, -34, 22, 1, "y")
    return outline(put(put(stone, bowl), trees.sacred_rope(13, "ton", "w"), 0, -30))


def summit() -> Picture:
    picture: Picture = {}
    for cx, top, half in ((300, 104, 6), (322, 92, 8), (404, 100, 7), (190, 108, 5)):
        needle(picture, cx, top, half, 140, "445566")
    picture = rect(cloud_sea(picture, WIDTH, 122, 11, "78"), 0, 126, WIDTH, HEIGHT, "7")
    rect(put(picture, cloud_sea({}, WIDTH, 138, 17, "67")), 0, 142, WIDTH, HEIGHT, "6")
    put(picture, rect(cloud_sea({}, WIDTH, 158, 24, "56"), 0, 163, WIDTH, 6, "5"))
    edge = MIDDLE + 84

    def rock(x: float, y: float) -> str:
        inside = x < edge - (y - FLOOR) * .9 + noise(y / 3, 2) * 5
        return "abbc"[int(noise((x + y * 1.4) / 7, y // 5) * 3.9)] if inside else ""
    put(picture, snowed(paint(0, FLOOR, edge + 6, HEIGHT, rock), 6))
    dress(picture, catalogue.under_snow(), FLOOR + 1, ("fir", 1, -196), ("fir", 0, -160), ("hall", 0, -112),
          ("fox", 0, -56), ("drift", 1, -176), ("drift", 0, 66))
    return put(picture, altar(), MIDDLE, FLOOR + 1)


def woods(tones: str) -> Picture:
    picture = sky(tones, 15, 50)
    backdrop.peak(picture, MIDDLE + 110, 34, 2.1, 130, "5678", 16)
    for base, step, tall, tone in ((118, 6, 20, "5"), (134, 9, 34, "4"), (150, 13, 52, "3")):
        put(picture, backdrop.misted(backdrop.treeline(WIDTH, base, step, tall, tone * 2), WIDTH, base - 2, tone))
        rect(picture, 0, base + 3, WIDTH, HEIGHT - base, tone)
    return picture


def path(picture: Picture) -> None:
    rect(picture, 0, FLOOR, WIDTH, HEIGHT - FLOOR, "1")
    for row, y in enumerate(range(FLOOR + 6, HEIGHT + 4, 7)):
        for x in range(row * 7 % 13, WIDTH + 13, 13):
            put(picture, ball(x, y, 6, 3.4 + noise(x, y), ("ccb", "bba", "aa1")[min(row, 2)]))
    for x in range(WIDTH):
        rect(rect(picture, x, FLOOR, 1, 3 + round(noise(x / 2, 1) * 3), "g"), x, FLOOR, 1, 2, "h")
        picture[x, FLOOR] = "i"


def yard() -> Picture:
    picture = woods("12345678")
    dress(picture, catalogue.everything(), FLOOR + 1, ("cedar", 2, -150), ("bamboo", 0, -192), ("maple", 0, 150),
          ("hall", 0, -66), ("toro", 0, -128), ("jizo", 1, 108), ("fence", 0, 180), ("fence", 0, 204),
          ("bush", 1, 132), ("fern", 0, 84), ("banner", 0, -168), ("flowers", 1, 70))
    path(picture)
    return picture


def gate() -> Picture:
    picture = woods("11234567")
    for x, half in ((70, 9), (128, 12), (190, 10)):
        put(picture, recolour(trees.giant_trunk(half), "mnot", "1223"), MIDDLE + x, FLOOR - 20)
        put(picture, recolour(trees.giant_trunk(half), "mnot", "1223"), MIDDLE + x, FLOOR + 1)
    dress(picture, catalogue.everything(), FLOOR + 1, ("cedar", 2, 100), ("cedar", 1, 166), ("cedar", 2, 214),
          ("jizo", 0, -112), ("bamboo", 1, -176), ("toro", 0, -84), ("bush", 1, 60), ("fern", 1, 140),
          ("mushrooms", 0, 22), ("reeds", 2, -140))
    path(picture)
    return picture
