"""The town's backdrop: tiers of lit inns that climb a gorge, in steam."""
from math import pow, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, put, rect, stack
from scenery.backdrop import (BORDER_WIDTH, VIEW_HEIGHT, VIEW_WIDTH, Sheet, cloud, gradient, loop_noise, misted, wisps,
                              wrapped)
from scenery.shapes import slung
from scenery.town.parts import ball, dressed

SKY_SINK = 30
TOWER_STOREY, TOWER_STOREYS = 42, 8


def sky() -> Picture:
    return gradient("3456789", -SKY_SINK, 19, 6)


def clouds(width: int) -> Picture:
    picture: Picture = {}
    for cx, cy, half, tones in ((90, 22, 80, "54"), (250, 46, 60, "65"), (420, 12, 90, "43"), (560, 62, 50, "86")):
        cloud(picture, cx, cy, half, tones)
    return wrapped(picture, width)


def plume(x: int, foot: int, height: int, radius: float, tones: str) -> Picture:
    """Steam that bends away on the wind."""
    picture: Picture = {}
    t = 1.
    while t > 0:
        size = radius * (.16 + t * .84) * (.8 + hash01(t * 99, x) * .4)
        put(picture, ball(x + t * t * height * .35 + sin(t * 11 + x) * size * .5, foot - t * height, size, size * .8,
                          tones))
        t -= size / height * .8
    return picture


def gorge(width: int) -> Picture:
    """Steep, round-shouldered mountains."""
    picture: Picture = {}
    for cx, top, half in ((150, 52, 50), (60, 26, 66), (330, 44, 46), (410, 20, 70), (590, 58, 44), (690, 34, 62)):
        for x in range(-half, half):
            for y in range(top + round(abs(x / half) ** 2.2 * (140 - top) + noise(x / 4, cx) * 4), 140):
                picture[cx + x, y] = "56"[x / half + (noise(y / 16, (x + 99) // 3) - .5) * .7 > .22]
    return misted(picture, width, 126, "6")


def far_roof(cx: int, eaves: int, half: int, height: int, tones: str) -> Picture:
    picture: Picture = {}
    for x in range(-half, half):
        out = abs(x + .5) / half
        low = eaves - round(out ** 5 * height * .3)
        top = min(low - 1, eaves - height + round(max(0, out - .55) ** .7 * height * 1.3))
        put(picture, {(cx + x, y): tones[height > 5 and x % 3 == 0 and top < y < low - 1] for y in range(top, low)})
    return picture


def far_inn(cx: int, foot: int, half: int, storeys: int, tall: int, tones: str, rng: Random) -> Picture:
    """`tones` is the roof, its ribs and the wall. `tall` is the height of a storey."""
    picture = rect({}, cx - half, foot, 2 * half, tall * 2, tones[2])
    for level in range(storeys):
        y, wide = foot - (level + 1) * tall, half - level * half // 9
        rect(picture, cx - wide, y, 2 * wide, tall, tones[2])
        pane = max(2, tall // 4)
        for x in range(cx - wide + 2, cx + wide - pane, pane + 1):
            lit = noise(x / (pane * 2.5), y + cx) > .42
            rect(picture, x, y + tall // 5, pane, max(2, tall // 3), rng.choice("onot" if tall > 9 else "oon") if lit
                 else tones[0])
        if tall > 12:
            rect(picture, cx - wide - 1, y + tall // 2 - 1, 2 * wide + 2, 1, tones[0])
        if tall > 12 and rng.random() < .5:
            put(picture, {(x, y + j): "Rq"[j == 2] for x in range(cx - wide, cx + wide + 1, 6) for j in (1, 2)})
    for level in range(storeys):
        rise = tall * 2 // 5 + (level == storeys - 1) * tall // 4
        put(picture, far_roof(cx, foot - (level + 1) * tall + 1, half - level * half // 9 + tall // 3 + 1, rise, tones))
    return picture


def hillsides(width: int) -> Picture:
    """Wooded slopes, crowded with small houses."""
    rng = Random(4)

    def level(x: int) -> int:
        return round(142 - pow(abs(sin(x / width * 9.4248)), 1.6) * (56 + loop_noise(x, width, 200, 2) * 36))
    picture = stack(*(plume(x, level(x) + 10, rng.randint(40, 62), 9, "677") for x in range(70, width, 118)))
    for x in range(0, width, 4):
        put(rect(picture, x, level(x), 4, 160 - level(x), "4"), ball(x, level(x) + 2, 5, rng.randint(3, 7), "4"))
    for y in range(66, 150, 11):
        for x in range(rng.randrange(20), width, 24):
            if y > level(x) + 6 and rng.random() < .66:
                put(picture,
                    far_inn(x + rng.randint(-5, 5), y, rng.randint(5, 9), rng.choice((1, 1, 2)), 7, "335", rng))
    return misted(picture, width, 148, "5")


def far_bridge(left: int, right: int, y: int) -> Picture:
    picture: Picture = {}
    for x, level in slung((left, y), (right, y), -11):
        rect(rect(picture, x, level, 1, 3, "R"), x, level - 4, 1, 5 if x % 6 == 0 else 1, "R")
        if (x - left) % 22 == 11:
            rect(picture, x, level + 3, 2, 50, "3")
    return picture


def inns(width: int) -> Picture:
    rng = Random(9)
    picture = stack(far_bridge(104, 196, 146), far_bridge(560, 650, 140),
                    *(plume(x, y, 60, 11, "566") for x, y in ((52, 96), (452, 84), (760, 110))))
    for cx, foot, half, storeys in ((36, 150, 22, 5), (84, 168, 24, 3), (-8, 172, 20, 3), (262, 160, 20, 4),
                                    (218, 174, 24, 2), (310, 178, 26, 2), (480, 146, 26, 6), (430, 170, 22, 3),
                                    (534, 172, 26, 3), (676, 170, 26, 3), (734, 158, 20, 4), (790, 178, 28, 2)):
        put(picture, dressed(cx - half - 2, foot, 2 * half + 4, 190 - foot, "233"))
        put(picture, {point: c for point, c in far_inn(cx, foot, half, storeys, 16, "233", rng).items()
                      if point[1] < foot})
    return misted(picture, width, 182, "4")


def rooftops(width: int) -> Picture:
    rng = Random(3)
    picture: Picture = {}
    for base in (226, 246):
        for x in range(0, width, 85):
            put(picture, far_inn(x + rng.randrange(30), base + rng.randint(-8, 6), rng.randint(24, 34), 1, 26, "232",
                                 rng))
    return misted(picture, width, 250, "2")


def tower(cx: int, half: int) -> Picture:
    """An inn with no top, so that a climb of any height is seen to rise."""
    picture: Picture = {}
    for level in range(TOWER_STOREYS):
        y, wide = level * TOWER_STOREY, half - int(hash01(level, cx) * 3) * 3
        rect(rect(picture, cx - wide, y, 2 * wide, TOWER_STOREY, "2"), cx + wide - 2, y, 2, TOWER_STOREY, "3")
        for x in range(cx - wide + 4, cx + wide - 11, 10):
            lit = hash01(x, level, 2) < .5
            put(picture, {(x + i, y + 17 + j): "2" if i == 4 or j % 5 == 4 else "no"[j > 4] if lit else "3"
                          for i in range(9) for j in range(14)})
        for x in range(cx - wide - 3, cx + wide + 3):
            rect(picture, x, y + 28, 1, 12 if (x - cx) % 4 == 0 else 2, "1")
        put(picture, far_roof(cx, y + 12, wide + 12, 14, "13"))
    return picture


def border() -> Picture:
    """A high wall of stone behind a corner post. It repeats downward, left of its origin."""
    picture = {(x, y): "1" if y % 12 == 11 or (x + y // 12 % 2 * 15) % 30 == 0 else
               "1Da"[(x > -90) + (x > -40 and hash01((x + y // 12 % 2 * 15) // 30, y // 12) > .3)]
               for x in range(-BORDER_WIDTH, 0) for y in range(VIEW_HEIGHT)}
    return put(picture, {(x - 8, y): c for y in range(VIEW_HEIGHT)
                         for x, c in enumerate("kabbbcbk" if y % 48 < 4 else "kmmmnnmk")})


def sheets() -> list[Sheet]:
    height = TOWER_STOREY * TOWER_STOREYS
    return [
        Sheet("sky", sky(), VIEW_WIDTH, 0, .02, SKY_SINK),
        Sheet("clouds", clouds(660), 660, .02, .03, 36, -.05),
        Sheet("gorge", gorge(780), 780, .04, .03, 34),
        Sheet("hillsides", hillsides(900), 900, .09, .06, 38),
        Sheet("steam", wisps(750, 142, "6", 3), 750, .13, .09, 42, .07),
        Sheet("inns", inns(860), 860, .2, .13, 48),
        Sheet("mist", wisps(750, 186, "5", 8), 750, .28, .2, 56, -.1),
        Sheet("rooftops", rooftops(1020), 1020, .38, .26, 60),
        Sheet("towers", wrapped(stack(tower(-14, 32), tower(800, 28)), 1500, height), 1500, .6, .55, height=height,
              depth="near"),
    ]
