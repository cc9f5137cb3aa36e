"""The backdrop of the flooded caves at night: a lake under arches, where a road of torii has drowned."""
from math import cos, pi, sqrt
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, moved, put, rect, stack
from scenery.backdrop import VIEW_WIDTH, Sheet, gradient, loop_noise, loop_streak, misted, rock_border, wisps, wrapped
from scenery.cave_things import PAPER_LAMP, cone, gateway, prism, shaft, toadstool
from scenery.colours import AMBER_GLOW
from scenery.shapes import halo, slung, upturned

PILLARS_HEIGHT = 360
HORIZON = 122
FAR_LAMP = {(0, 0): "o", (1, 0): "t", (0, 1): "t", (1, 1): "y", (0, 2): "o", (1, 2): "t"}


def glow() -> Picture:
    """The far end of the cave, with glow-worms for stars."""
    picture = gradient("234567", 0, 24, 18)
    rng = Random(3)
    for _ in range(150):
        x = rng.randrange(VIEW_WIDTH)
        picture[x, int(20 + loop_noise(x, VIEW_WIDTH, 50, 1) * 34 + rng.gauss(0, 7))] = rng.choice("566778")
    return picture


def spikes(width: int, base: int, step: int, tall: int, tones: str) -> Picture:
    """Stalagmites in clumps, or with a negative height stalactites."""
    picture: Picture = {}
    rng = Random(base + step)
    for left in range(0, width, step):
        cx = left + rng.randrange(step)
        length = int(abs(tall) * (rng.uniform(.1, .45) + loop_noise(cx, width, 70, base) ** 3 * .9))
        spike = cone(length, step * .3 + length / 9, cx, tones)
        put(picture, spike if tall > 0 else upturned(spike), cx, base)
    return wrapped(picture, width)


def roof(width: int, step: int, tall: int, tones: str) -> Picture:
    return rect(spikes(width, 4, step, -tall, tones), 0, 0, width, 6, tones[0])


def flooded(picture: Picture, width: int, level: int, depth: int, tones: str) -> Picture:
    """Water from `level` down, which mirrors what stands in it. `tones` is the mirrored, the open and a ripple."""
    result = {(x, y): c for (x, y), c in picture.items() if y < level}
    for y in range(level, level + depth):
        fade = (y - level) / depth
        for x in range(width):
            grain = loop_streak(x, y, width)
            seen = picture.get(((x + round(grain * (3 + fade * 9))) % width, level - 1 - (y - level) * 5 // 4), " ")
            if seen in "oty" and y % 2:
                rect(result, x - 1, y, 2, 1, "o")
            elif tones[1] != " " or seen.isdigit() and grain + .6 > fade * 1.1:
                dark = seen.isdigit() or fade + grain > .9
                result[x, y] = tones[2] if grain > .46 + fade * .05 else tones[not dark]
    return wrapped(result, width)


def arches(spans: tuple[int, ...], tones: str) -> Picture:
    """A wall worn through into one opening for each span, with a fringe of dripstone."""
    width = sum(spans)
    picture: Picture = {}
    left = 0
    for span in spans:
        rise = min(100., span * .62)
        for x in range(left, left + span):
            across = abs((x - left) / span * 2 - 1) / .9
            rough = loop_noise(x, width, 5, 1) * 7 + loop_noise(x, width, 23, 2) * 10
            edge = int(HORIZON - rise * sqrt(1 - across ** 2) + rough) if across < 1 else HORIZON + 9
            for y in range(min(edge, HORIZON)):
                picture[x, y] = tones[y > 0 and y > edge - 4 - loop_noise(x, width, 3, 4) * 9 and across < 1]
            if across < .85 and hash01(x, 5) < .09:
                put(picture, upturned(cone(int(8 + hash01(x, 6) ** 2 * 30), 3, x, tones[1])), x, edge - 3)
        for x in (left - 9, left + 8):
            put(picture, cone(int(24 + hash01(x) * 30), 12, x, tones[0] * 2 + tones[1]), x, HORIZON)
        left += span
    return wrapped(picture, width)


def lake() -> Picture:
    spans = (210, 120, 250, 96, 194)
    width = sum(spans)
    picture = spikes(width, HORIZON, 11, 30, "5")
    put(picture, arches(spans, "34"))
    for x, tall in ((118, 13), (140, 17), (170, 23), (400, 20), (428, 14), (716, 15), (800, 21)):
        put(picture, gateway(tall, 0, "444"), x, HORIZON)
        put(picture, FAR_LAMP, x - 1, HORIZON - tall // 2 - 1)
    return misted(flooded(picture, width, HORIZON, 84, "457"), width, HORIZON + 78, "4")


def islets(width: int) -> Picture:
    level = 156
    picture: Picture = {}
    for x, tall, tilt in ((236, 54, .12), (690, 44, -.16)):
        put(picture, gateway(tall, tilt, "223"), x, level)
        lamp = rect(stack(halo(1, 1, 8, AMBER_GLOW), FAR_LAMP), 0, -4, 1, 4, "2")
        picture = stack(moved(lamp, x + round(tall * tilt * .7), level - round(tall * .72) + 8), picture)
    for x, tall, radius, lean in ((440, 44, 17, -6), (462, 24, 11, 7), (900, 36, 14, 5)):
        put(picture, toadstool(tall, radius, lean, "24566", "23"), x, level)
    for x, tall, tilt in ((560, 22, -.4), (574, 25, .4), (567, 38, 0), (96, 20, .3), (88, 14, -.4)):
        put(picture, prism(tall, 4, tilt, "2356"), x, level)
    for x in (20, 56, 80, 300, 316, 424, 452, 478, 552, 584, 776, 790, 884, 914):
        put(picture, cone(int(8 + hash01(x, 1) ** 2 * 44), 11, x, "2334"), x, level)
    return flooded(wrapped(picture, width), width, level, 36, "3 6")


def shafts(width: int) -> Picture:
    return wrapped(stack(*(moved(shaft(wide), x, -8) for x, wide in ((140, 28), (196, 7), (500, 22)))), width)


def lamp_lined_roof(width: int) -> Picture:
    picture: Picture = {}
    for left, span in ((150, 120), (620, 150)):
        line = slung((left, 8), (left + span, 12), 34)
        for x, y in line[22:-14:24]:
            put(picture, stack(halo(1, 1, 8, AMBER_GLOW), FAR_LAMP), x, y + 2)
        put(picture, dict.fromkeys(line, "1"))
    return put(picture, roof(width, 19, 62, "1122"))


def pillars(width: int, places: tuple[tuple[int, int], ...], tones: str) -> Picture:
    """Columns of flowstone with no end, each with a lamp."""
    picture: Picture = {}
    for cx, thick in places:
        put(picture, halo(cx + thick + 12, 96, 21, AMBER_GLOW))
        for y in range(PILLARS_HEIGHT):
            waist = 1.5 - cos((y - 110 + cx % 30) / PILLARS_HEIGHT * 2 * pi) * .9
            half = round(thick * waist + loop_noise(y // 3 * 3, PILLARS_HEIGHT, 12, cx) * 4)
            for x in range(-half, half):
                flow = loop_noise(y, PILLARS_HEIGHT, 30, round(x / half * 7) + cx) + x / half * .45
                warm = x > half - 3 and abs(y - 96) < 22
                picture[cx + x, y] = "a" if warm else tones[2 if x > half - 3 or flow > .95 else flow > .3]
        put(picture, dict.fromkeys([*slung((4, 86), (thick + 12, 82), -2), *slung((thick + 11, 82), (thick + 11, 90))],
                                   tones[0]), cx)
        put(picture, PAPER_LAMP, cx + thick + 7, 90)
    return wrapped(picture, width, PILLARS_HEIGHT)


def border() -> Picture:
    return rock_border("1Dab", 0)


def sheets() -> list[Sheet]:
    return [
        Sheet("glow", glow(), VIEW_WIDTH, 0, .03, 20),
        Sheet("lake", lake(), 870, .08, .06, 30),
        Sheet("shafts", shafts(690), 690, .13, 0),
        Sheet("islets", islets(970), 970, .2, .14, 44),
        Sheet("mist", wisps(750, 182, "5", 5), 750, .26, .18, 50, -.04),
        Sheet("spires", misted(spikes(950, 232, 25, 70, "2334"), 950, 228, "3"), 950, .36, .26, 60),
        Sheet("roof", lamp_lined_roof(1008), 1008, .34, 0),
        Sheet("pillars", pillars(1210, ((4, 14), (470, 9), (860, 12)), "123"), 1210, .62, .56,
              height=PILLARS_HEIGHT, depth="near"),
    ]
