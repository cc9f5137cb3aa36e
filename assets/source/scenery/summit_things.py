"""The decorations of the summit. What stands is rooted at the origin, and what hangs starts at y = 0."""
from math import cos, pi, pow, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, Point, flip, grid, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW, SNOW
from scenery.ground import icicle
from scenery.props import stood
from scenery.shapes import CELL, above_ground, halo, lathe, pebble, slung, snowed, tone_of
from scenery.trees import limb

STONE = "bccd"
FLAG_COLOURS = "uerht"
HAZY_COLOURS = "R4h5"
SWAG = 9

FOX = grid("""
.........d..d...
........cd.cd...
........cdddd...
........ccdddd..
.d......ccdbdddd
cdd.....cccddddc
cddd....bcccc...
ccdd....qqqqr...
ccddd..cqqqrr...
bccdd..ccqqrd...
bccdd.cccdqdd...
.bccd.cccdcdd...
.bccdccccdcdd...
..bccccddccdd...
..bbcccdddbcd...
...bbccdddbcd...
....bccccdbcdd..
..ccddddddddddd.
..bbccccccccccc.
...bbbbbbbbbbb..
...bbccccccccd..
...bbccccccccd..
..bbcccccccccdd.
""")


def fir(tall: int, needles: str = "fgg", snow: str = "NNO") -> Picture:
    """Tiers of boughs, bent down under snow that is dim enough for the hero to show against it."""
    picture = lathe(tall // 3, lambda t: tall / 40 + (1 - t) ** 6 * 2, needles[:2])
    step = 5 + tall // 11
    for top in range((tall * 5 // 6 - step) // step * step, -1, -step):
        half, height = round(step * .55 + top * .24 + hash01(top, tall) * 2), step * 1.7 if top else step * 1.25
        for x in range(-half, half + 1):
            t = abs(x) / half
            upper = round(t ** 1.35 * height * .85 - (step * .45 if top else 0))
            lower = round(step * 1.2 + t * 2 + hash01(x // 2, top) * 2)
            load = lower - step * (.2 + .36 * (1 - abs(sin(x / (1.2 + step / 7) + top))))
            for y in range(upper, lower + 2):
                light = .68 + x / half * .4 - (y > load - 2) * .35 - (top > 0 and y < step * .42) * .5
                shade = needles[0] if y >= lower else tone_of(needles[1:], .3 + x / half * .4 + x % 2 * .2)
                picture[x, top + y - tall] = tone_of(snow, light) if y < load else shade
    return picture


def snag(side: int) -> Picture:
    """A dead pine, bent by the wind."""
    picture: Picture = {}
    for start, end in (((3, -20), (-17, -36)), ((1, -32), (27, -44)), ((7, -47), (-7, -60)), ((17, -40), (22, -53)),
                       ((-9, -30), (-10, -44))):
        for n, (x, y) in enumerate(slung(start, end, 3)):
            rect(picture, x, y, 2, 2 + (n < 12), "m")
    limb(picture, (0, -1), (14, -66), 7, 3)
    return snowed(picture if side > 0 else flip(picture), 2)


def icicles(seed: int) -> Picture:
    picture: Picture = {}
    for n, x in enumerate((-8, 7, -4, 3, 0)):
        length = int(6 + n * 3 + hash01(n, seed) * 10)
        put(picture, icicle(length, "vxO"), x, -2)
        put(picture, icicle(length // 2, "uvv"), x - 1, -2)
        picture[x + 1, length // 4] = "P"
    return picture


def bunting(line: list[Point], phase: float, cord: str = "2", colours: str = FLAG_COLOURS, size: int = 4) -> Picture:
    picture = dict.fromkeys(line, cord)
    for n, (x, y) in enumerate(line[2:-size:size + 2]):
        for j in range(size + 1):
            gust = round((sin(phase * 2 * pi + n * 1.7) - .6) * j / 4)
            rect(picture, x + gust, y + 1 + j, size, 1, colours[n % len(colours)])
    return picture


def flags(seed: int, phase: float) -> Picture:
    """One cell of prayer flags, which joins in a row.

    They hang in swags, in the haze's colours and to uneven lengths, because a bright, level line looks like a floor.
    """
    cord = {(x, round(SWAG * sin(abs(x) / CELL * pi))): "2" for x in range(-CELL // 2, CELL // 2)}
    picture = dict(cord)
    for n, left in enumerate((-11, -6, 3, 8)):
        length = 7 + int(hash01(n, seed) * 9)
        for x, y in cord:
            if left <= x < left + 3:
                for j in range(1, length - abs(x - left - 1) * 3):
                    gust = round((sin(phase * 2 * pi + n * 1.7 - j * .3) - .8) * j / 6)
                    picture[x + gust, y + j] = HAZY_COLOURS[(n + seed) % len(HAZY_COLOURS)]
    return picture


def cairn(count: int, seed: int) -> Picture:
    picture: Picture = {}
    y = 0.
    for n in range(count):
        radius = 2.6 + (count - 1 - n) * 1.5
        thick = 1.8 + radius * .2
        put(picture, outline(pebble(radius, thick, STONE), "1"), round(hash01(n, seed) * 3 - 1.5), round(y - thick))
        y -= thick * 1.9
    return above_ground(snowed(picture, 2))


def flagpole(phase: float) -> Picture:
    picture = stack(*(bunting(slung((0, -62), (side * 30, -4), 7), phase + side / 4) for side in (-1, 1)))
    put(picture, lathe(66, lambda _: 1, "pq"))
    put(picture, pebble(2, 2.6, "oty"), 0, -67)
    return above_ground(stack(picture, cairn(3, 1)))


def drift(half: int, tall: int) -> Picture:
    """Blown into a crest by the wind."""
    picture: Picture = {}
    for x in range(-half, half):
        height = round(tall * sin(((x + half + .5) / half / 2) ** .75 * pi) ** 1.6)
        for j in range(height):
            picture[x, -1 - j] = "N" if j == height - 1 else "OP"[x > -half * .2 + sin(j / 2) * 2 - j * .4]
    return picture


def toro(lit: bool) -> Picture:
    """The squat, wide-hatted lantern for viewing snow. It is nothing like the tall one that saves a run."""
    picture: Picture = {(x, y): tone_of(STONE, .5 + x / 14) for x in range(-9, 9) for y in range(-8, 0)
                        if abs(x + .5) < 9.5 + y * .5 and (y < -5 or abs(x + .5) > 6.5 + y * .5)}
    put(picture, lathe(6, lambda _: 4, STONE), 0, -8)
    rect(picture, -2, -13, 4, 4, "o" if lit else "1")
    put(picture, lathe(3, lambda t: 12 - t * 4, "abc"), 0, -14)
    hat = lathe(7, lambda t: 12 * pow(1 - t * t, .6), SNOW[:3] + "P")
    return above_ground(outline(put(picture, hat, 0, -16), "2"))


def stupa() -> Picture:
    """Five stones for the five elements."""
    picture = outline(lathe(9, lambda _: 8, STONE), "1")
    for part, y in ((moved(pebble(7, 5.5, STONE), 0, -5), -9), (lathe(6, lambda t: 11 - pow(t, .6) * 8, STONE), -19),
                    (lathe(3, lambda t: 2 + t * 2, STONE), -26), (lathe(5, lambda t: 3.4 * cos(t * 1.4), STONE), -30)):
        put(picture, outline(part, "1"), 0, y)
    return above_ground(snowed(rect(picture, 0, -16, 1, 4, "b"), 2))


def fox(side: int) -> Picture:
    return stood(FOX if side > 0 else flip(FOX))


def post(x: int, tall: int, half: int = 1) -> Picture:
    return moved(stack(lathe(tall, lambda _: half, "pqr" if half > 1 else "pq"), lathe(3, lambda _: half, "ab")), x, 0)


def railing() -> Picture:
    """One cell wide, so that a row of them joins up."""
    picture = {(x, y + j): "qp"[j] for x in range(-CELL // 2, CELL // 2) for y in (-11, -6) for j in (0, 1)}
    for x in (-9, 8):
        put(picture, post(x, 10))
    knob = lathe(6, lambda t: 2.6 * sin(.7 + t * 2.3), "not")
    return above_ground(stack(picture, outline(put(post(0, 14, 2), knob, 0, -14), "1")))


def snowy_roof(half: int, height: int) -> Picture:
    """A swept gable with its eaves at y = 0, too steep to pass for a floor."""
    picture: Picture = {}
    for x in range(-half, half):
        t = abs(x + .5) / half
        top, eaves = round(-height * (1 - t) ** 1.5 - t ** 6 * 3), -round(t ** 4 * 3)
        for y in range(top - 2, eaves + 3):
            under = "b" if y == eaves + 1 else "o" if x % 4 == 0 else "p"
            deep = y >= eaves - noise(x / 4, half) * 2
            picture[x, y] = under if y > eaves else "N" if deep else "OP"[x > sin(y / 3) * 2 - half * .1]
        if hash01(x, half) < .14:
            rect(picture, x, eaves + 3, 1, 2 + int(hash01(x, 1) * 4), "O")
    return picture


def belfry() -> Picture:
    picture = stack(post(-14, 44, 2), post(14, 44, 2), rect({}, -18, -39, 36, 2, "q"))
    bell = lathe(19, lambda t: 7.5 * pow(1 - t ** 5, .5) + (t < .12), "1fgh")
    put(bell, {(x, y): "f" for x, y in bell if y in (-4, -10) or y in (-13, -15) and x % 2})
    put(picture, rect(bell, -1, -21, 2, 2, "o"), 0, -16)
    return above_ground(outline(put(picture, snowy_roof(27, 17), 0, -46), "1"))


def hall() -> Picture:
    picture = rect({}, -24, -36, 48, 30, "d")
    put(picture, {(x, y): "p" if x % 3 == 0 or y % 4 == 0 else "ot"[y > -20] for x in range(-7, 7)
                  for y in range(-28, -6)})
    for x in (-20, 13):
        put(picture, {(x + i, y): "fg"[i % 2] for i in range(7) for y in range(-25, -16)})
    for y in (-32, -13):
        put(picture, {(x, y + j): "qp"[j] for x in range(-27, 27) for j in (0, 1) if y < -20 or abs(x) > 8})
    for x in (-24, -9, 9, 24):
        put(picture, post(x, 34, 2), 0, -5)
    put(picture, lathe(6, lambda t: 30 if t < .5 else 28, "bbcc"))
    put(picture, stack(rect({}, -12, 0, 24, 14, "p"), rect({}, -9, 5, 18, 1, "o")), 0, -58)
    put(picture, {point: c for point, c in snowy_roof(40, 20).items() if point[1] > -11}, 0, -39)
    put(picture, snowy_roof(24, 17), 0, -59)
    put(picture, lathe(9, lambda t: 2 - t, "ot"), 0, -77)
    return above_ground(outline(picture, "1"))


def plaques() -> Picture:
    """A rack of wooden prayers."""
    picture = stack(post(-12, 26), post(12, 26), *(rect({}, -12, y, 24, 1, "p") for y in (-21, -13)))
    rng = Random(3)
    for y in (-20, -12):
        for x in (-9, -3, 4):
            plaque = rect(rect({}, 0, 1, 5, 4, rng.choice("oot")), 1, 2, 3, 1, "n")
            put(picture, rect(plaque, 2, 0, 1, 1, "r"), x, y + rng.randint(0, 1))
    return above_ground(outline(put(picture, snowy_roof(17, 7), 0, -27), "1"))


def brazier(phase: float) -> Picture:
    picture = halo(0, -27, 19 + sin(phase * 2 * pi) * .6, AMBER_GLOW)
    for x in range(-4, 5):
        tall = round((5 - abs(x)) * 1.5 + sin(phase * 2 * pi + x * 1.9) * 2 + 1)
        put(picture, {(x, -24 - j): tone_of("styw", 1 - j / tall * .7 - abs(x) / 8) for j in range(tall)})
    for side in (-1, 1):
        put(picture, {(x + i, y): "1m"[i] for x, y in slung((side * 7, -1), (side * -3, -19)) for i in (-1, 0)})
    basket = lathe(6, lambda t: 3.5 + t * 3, "1")
    return put(picture, {(x, y): "s" if x % 3 == 0 and -6 < y < -1 else c for (x, y), c in basket.items()}, 0, -18)
