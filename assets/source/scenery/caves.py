"""The backdrop of the flooded caves."""
from math import cos, pi
from random import Random

from pixels.noise import streak
from pixels.picture import Picture, grid, put, rect
from scenery.backdrop import VIEW_WIDTH, Sheet, gradient, loop_noise, loop_streak, misted, wisps, wrapped

PILLARS_HEIGHT = 360
LAMP = grid("""
...k...
...k...
.mmmmm.
mnotonm
motytom
motytom
mnotonm
.mnonm.
..mmm..
""")


def shafts(width: int) -> Picture:
    """Slanting light from holes in the roof. It is a step brighter than the glow behind it."""
    picture: Picture = {}
    for left, wide in ((110, 26), (146, 8), (330, 14), (520, 34), (564, 6)):
        for y in range(-40, 190):
            for i in range(wide + y // 14):
                if (i + y) % 2 or 2 < i < wide + y // 14 - 3 and y < 130:
                    picture[left + i - y // 3, y] = "4567"[max(0, min(3, int(y / 44 + .5 + streak(i, y) * .7)))]
    return wrapped(picture, width)


def spikes(width: int, base: int, step: int, tall: int, tones: str) -> Picture:
    """Stalagmites, or with a negative height stalactites."""
    picture: Picture = {}
    rng = Random(base + step)
    for left in range(0, width, step):
        cx = left + rng.randrange(step)
        length = int(abs(tall) * (rng.uniform(.15, .7) + loop_noise(cx, width, 90, base) ** 2 * .8))
        for j in range(length):
            half = round(.5 + j * .1 + (j / length) ** 3 * step * .7 + loop_noise(j, 200, 5, cx) * 1.2)
            for x in range(-half, half):
                picture[cx + x, base - (length - j) * (1 if tall > 0 else -1)] = tones[x > half * .45 and j > 4]
    return wrapped(picture, width)


def roof(width: int, step: int, tall: int, tones: str) -> Picture:
    return rect(spikes(width, 4, step, -tall, tones), 0, 0, width, 6, tones[0])


def lake(width: int) -> Picture:
    picture = spikes(width, 176, 13, 56, "55")
    for y in range(176, 204):
        for x in range(width):
            mirrored = picture.get(((x + y % 3 - 1) % width, 175 - (y - 176) * 2)) is not None
            picture[x, y] = "7" if y == 176 or loop_streak(x, y, width) > .42 else "5" if mirrored else "6"
    return misted(picture, width, 200, "5")


def pillars(width: int, places: tuple[tuple[int, int], ...], tones: str) -> Picture:
    """Columns of flowstone with no end; a lamp hangs on each thick one."""
    picture: Picture = {}
    for cx, thick in places:
        for y in range(PILLARS_HEIGHT):
            waist = 1.5 - cos((y - 110 + cx % 50) / PILLARS_HEIGHT * 2 * pi) * .9
            half = round(thick * waist + loop_noise(y // 3 * 3, PILLARS_HEIGHT, 12, cx) * 4)
            for x in range(-half, half):
                flow = loop_noise(y, PILLARS_HEIGHT, 30, round(x / half * 7) + cx) + x / half * .45
                picture[cx + x, y] = tones[2 if x > half - 3 or flow > .95 else flow > .3]
        if thick > 10:
            put(picture, LAMP, cx, 100)
    return wrapped(picture, width, PILLARS_HEIGHT)


def sheets() -> list[Sheet]:
    return [
        Sheet("glow", gradient("23456", 0, 36, 14), VIEW_WIDTH, 0, 0),
        Sheet("shafts", shafts(690), 690, .05, .02, 12),
        Sheet("far_roof", roof(780, 13, 84, "33"), 780, .1, .03, 10),
        Sheet("lake", lake(871), 871, .14, .1, 36),
        Sheet("mist", wisps(750, 190, "6", 5), 750, .22, .15, 44, -.04),
        Sheet("spires", misted(spikes(950, 222, 25, 84, "45"), 950, 218, "4"), 950, .3, .22, 50),
        Sheet("roof", roof(1008, 21, 52, "23"), 1008, .34, 0),
        Sheet("far_pillars", pillars(910, ((70, 6), (380, 8), (660, 5)), "334"), 910, .46, .42,
              height=PILLARS_HEIGHT, depth="near"),
        Sheet("pillars", pillars(1210, ((4, 14), (560, 12), (900, 9)), "123"), 1210, .66, .6,
              height=PILLARS_HEIGHT, depth="near"),
    ]
