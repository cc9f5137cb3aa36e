"""The backdrop of the summit at dawn: needles of rock, and their shrines, over a sea of cloud."""
from math import hypot, sqrt
from random import Random

from pixels.noise import noise
from pixels.picture import Picture, put, rect
from scenery.backdrop import (VIEW_WIDTH, Sheet, cloud, gradient, loop_noise, misted, peak,
                              rock_border, wisps, wrapped)
from scenery.cave_things import gateway
from scenery.shapes import slung, snowed
from scenery.summit_things import bunting, fir

SKY_SINK = 30
SUN = (196, 98)
SUN_SHEET_WIDTH = 430  # so that the 16:9 view has one sun
CLIFFS_HEIGHT = 420


def bare_sky() -> Picture:
    return gradient("23456789", -SKY_SINK, 15, -6)


def sky() -> Picture:
    picture = bare_sky()
    rng = Random(2)
    for _ in range(30):
        picture[rng.randrange(VIEW_WIDTH), rng.randrange(1 - SKY_SINK, 20)] = rng.choice("556O")
    return picture


def sun() -> Picture:
    """On a sheet of its own, so that it can rise. Its halo is translucent."""
    picture: Picture = {}
    for radius, colour in ((40.4, "M"), (36.4, "9"), (27.2, "w")):
        put(picture, {(x, y): colour for x in range(-41, 42) for y in range(-41, 42) if hypot(x, y) < radius}, *SUN)
    return picture


def clouds(width: int) -> Picture:
    picture: Picture = {}
    for cx, cy, half, tones in ((150, 78, 40, "87"), (250, 50, 56, "87"), (400, 64, 44, "98"), (540, 24, 60, "65"),
                                (40, 30, 48, "76")):
        cloud(picture, cx, cy, half, tones)
    return wrapped(picture, width)


def cloud_sea(picture: Picture, width: int, level: int, size: int, tones: str) -> Picture:
    """Drowns the foot of a layer in billows with a lit rim."""
    rng = Random(level)
    lefts = list(range(0, width, size * 3 // 4))
    rng.shuffle(lefts)
    picture = wrapped(picture, width)
    for left in lefts:
        radius = rng.randint(size // 2, size)
        cy = level - round(loop_noise(left, width, size * 4, level) * size * .7) - 2
        for i in range(1 - radius, radius):
            rise = sqrt(radius ** 2 - i * i) * .62
            top = cy - round(rise)
            rect(picture, (left + i) % width, top, 1, level + 6 - top, tones[0])
            rect(picture, (left + i) % width, top, 1, round(rise * .3 * (1 + i / radius)), tones[1])
    return misted(picture, width, level, tones[0])


def snow_range(width: int) -> Picture:
    picture: Picture = {}
    for px, py, slope in ((104, 70, 2.4), (20, 62, 2.6), (62, 42, 3), (138, 88, 1.9), (296, 78, 2.2), (376, 66, 2.4),
                          (336, 54, 2.9), (556, 80, 2), (644, 70, 2.4), (604, 48, 3), (790, 84, 1.9)):
        peak(picture, px, py, slope, 128, "566P", 30)
    return cloud_sea(picture, width, 120, 11, "78")


def needle(picture: Picture, cx: int, top: int, half: int, foot: int, tones: str) -> None:
    """A tower of rock, split by upright cracks. `tones` is three of rock, then three of snow."""
    rock: Picture = {}
    for offset, drop, share in ((-half, 26, .6), (half, 42, .7), (0, 0, 1)):
        for y in range(top + drop, foot):
            down = y - top - drop
            wide = half * share * min(1, .2 + (down / 26) ** .6) + down * .13
            left = round(-wide - noise(y // 5 * .7, cx + drop) * 3)
            right = round(wide + noise(y // 6 * .7, cx + drop + 1) * 3)
            for x in range(left, right):
                light = x / wide + (noise(y / 14, (x + 40) // 3 + cx) - .5) * 1.2
                rock[cx + offset + x, y] = tones[(light > -.35) + (light > .6)]
    put(picture, snowed(rock, 4, tones[3:]))


def far_needles(width: int) -> Picture:
    picture: Picture = {}
    for cx, top, half in ((424, 104, 7), (446, 86, 9), (700, 94, 8), (722, 108, 6), (850, 100, 7)):
        needle(picture, cx, top, half, 150, "556677")
    return cloud_sea(picture, width, 138, 15, "67")


def far_shrine() -> Picture:
    """Three storeys of vermilion under snow."""
    picture = rect({}, 0, -42, 1, 9, "4")
    for level in range(3):
        half, top = 6 - level, -13 - level * 10
        rect(rect(picture, -half, top + 4, half * 2 + 1, 9 - (level > 0) * 3, "R"), 0, top + 6, 1, 3, "9")
        for x in range(-half - 6, half + 7):
            drop = min(3, abs(x) // 2) - (abs(x) > half + 4)
            put(picture, {(x, y): "O" for y in range(top + drop - 1, top + 3)})
            picture[x, top + 3 - (abs(x) > half + 4)] = "4"
    return picture


def shrine_needles(width: int) -> Picture:
    picture: Picture = {}
    for start, end in (((266, 96), (368, 114)), ((698, 108), (788, 90))):
        put(picture, bunting(slung(start, end, 14), 0, "4", "R84O", 2))
    for x, y in ((262, 92), (792, 86)):
        put(picture, far_shrine(), x, y)
    for x, y in ((372, 115), (40, 121)):
        put(picture, gateway(14, 0, "RRR"), x, y)
    for x, y, tall in ((696, 104, 22), (687, 128, 16), (250, 116, 17), (546, 122, 20), (806, 124, 15)):
        put(picture, fir(tall, "344", "66O"), x, y)
    for cx, top, half in ((40, 116, 10), (262, 88, 13), (372, 110, 11), (546, 120, 8), (696, 102, 9), (792, 82, 14)):
        needle(picture, cx, top, half, 180, "34566O")
    return cloud_sea(picture, width, 164, 20, "56")


def fir_slopes(width: int) -> Picture:
    picture: Picture = {}
    rng = Random(7)

    def level(x: int) -> int:
        return round(232 - loop_noise(x, width, 120, 3) * 34)
    for x in range(0, width, 17):
        if loop_noise(x, width, 60, 8) > .35:
            put(picture, fir(rng.randint(30, 58), "333", "456"), x + rng.randrange(9), level(x) + 6)
    picture = wrapped(picture, width)
    for x in range(width):
        rect(rect(picture, x, level(x), 1, 250 - level(x), "4"), x, level(x), 1, 2, "5")
    return picture


def cliffs(width: int, places: tuple[tuple[int, int], ...]) -> Picture:
    """Rock with no top, so that a climb of any height is seen to rise. Its snow lies aslant, never as a ledge."""
    picture: Picture = {}
    for cx, half in places:
        for y in range(CLIFFS_HEIGHT):
            left, right = (round(half * (.5 + loop_noise(y, CLIFFS_HEIGHT, 60, cx + side) * .7)
                                 + loop_noise(y, CLIFFS_HEIGHT, 7, cx + side) * 4) for side in (0, 1))
            for x in range(-left, right):
                slant = y + x * 1.2 + noise(x / 5, cx) * 6
                light = x / half + (loop_noise(slant, CLIFFS_HEIGHT, 30, (x + 99) // 5) - .5) * 1.3
                snow = slant % 42 < loop_noise(slant // 42 * 42 + x * 3, CLIFFS_HEIGHT, 30, cx) * 14 - 6
                picture[cx + x, y] = "56"[light > 0] if snow else "5" if x > right - 3 else "34"[light > .3]
    return wrapped(picture, width, CLIFFS_HEIGHT)


def border() -> Picture:
    return rock_border("1abc", 1.2)


def sheets() -> list[Sheet]:
    return [
        Sheet("sky", sky(), VIEW_WIDTH, 0, .02, SKY_SINK),
        Sheet("sun", sun(), SUN_SHEET_WIDTH, 0, .02, SKY_SINK),
        Sheet("clouds", clouds(660), 660, .02, .03, 36, -.04),
        Sheet("range", snow_range(880), 880, .03, .03, 32),
        Sheet("far_needles", far_needles(930), 930, .08, .06, 34),
        Sheet("needles", shrine_needles(960), 960, .17, .12, 38),
        Sheet("mist", wisps(750, 186, "6", 8), 750, .26, .2, 50, -.1),
        Sheet("firs", fir_slopes(1020), 1020, .36, .24, 48),
        Sheet("cliffs", cliffs(1500, ((-4, 26), (830, 22))), 1500, .6, .55, height=CLIFFS_HEIGHT, depth="near"),
    ]
