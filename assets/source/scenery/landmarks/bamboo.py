"""Bamboo of any height. It is darker and thicker than the bamboo of a ladder, and has no rungs."""
from math import cos, pi, sin
from random import Random

from pixels.noise import noise
from pixels.picture import Picture, put, recolour, stack
from scenery.colours import AMBER_GLOW
from scenery.plants import grass
from scenery.shapes import CELL, halo


def stem(height: int, across: str, ring: str, shift: int = 0, joint: int = CELL) -> Picture:
    """A stalk on the origin, with the tones `across` it and a swollen `ring` at each joint."""
    picture: Picture = {}
    left = -len(across) // 2
    for j in range(height):
        at = (j + shift) % joint
        row, x = (ring, left - 1) if at == 12 else (across[0] * len(ring), left - 1) if at == 11 else (across, left)
        put(picture, {(x + i, -1 - j): c for i, c in enumerate(row)})
    return picture


def leaf(angle: float, length: int, tones: str) -> Picture:
    """A blade from the origin; the angle is clockwise from the right."""
    picture: Picture = {}
    for n in range(length * 2):
        t = n / length / 2
        x, y = round(cos(angle) * n / 2), round(sin(angle) * n / 2 + t * t * 2)
        if .15 < t < .7:
            picture.setdefault((x + (abs(sin(angle)) > .7), y + (abs(sin(angle)) <= .7)), tones[0])
        picture[x, y] = tones[1]
    return picture


def twig(reach: int, tones: str, rng: Random, sway: float = 0) -> Picture:
    """It arches out from the origin, with fans of leaves that hang from it."""
    picture: Picture = {}
    for i in range(abs(reach) + 1):
        t = i / abs(reach)
        x, y = round(reach * t), round((t * t * .6 - t * .8) * abs(reach) + sway * t)
        picture[x, y] = tones[0]
        if i > 4 and (abs(reach) - i) % 8 == 0:
            for droop in (-.1, .6, 1.3):
                angle = droop + rng.uniform(-.2, .2) + sway * .1
                put(picture, leaf(angle if reach > 0 else pi - angle, rng.randint(8, 12), tones), x, y)
    return picture


def culm(seed: int) -> Picture:
    """One cell of a giant stalk, which hides a column of rock. Being solid, it is bright and has an ink edge."""
    across = "kffggggPPPPhhhhhihhhPPgk"
    picture = stem(CELL, across, "kgPPhhhhiiiiiiijjjiiihhPgk")
    for x, y in picture:
        if y == -11 or (-10 <= y < -6 and noise(x * 1.3, seed) * 5 > y + 11):  # the shade under the joint
            picture[x, y] = dict(zip("gPhi", "fgPh", strict=True)).get(picture[x, y], picture[x, y])
    return picture


def culm_top() -> Picture:
    """Sawn off level, with the pale line of a floor."""
    cut = {(x, j - CELL): "k" if abs(x + .5) > 11 else ("j", "ji"[abs(x + .5) < 8], "i", "g")[j]
           for x in range(-CELL // 2, CELL // 2) for j in range(4)}
    return stack(culm(1), cut)


def culm_shining(phase: float) -> Picture:
    """The one that glows from within, as in the tale of the bamboo cutter."""
    picture = stack(halo(0, -CELL // 2, 27 + sin(phase * 2 * pi) * 2, AMBER_GLOW),
                    recolour(culm(1), "fgPhij", "notyww"))
    for n, (x, y) in enumerate(((-17, -20), (16, -8), (18, -24), (-16, -3))):
        size = (2, 1, 0, -1)[(round(phase * 4) + n) % 4]
        put(picture, {point: "w" for i in range(-size, size + 1) for point in ((x + i, y), (x, y + i))})
    return picture


def stalk() -> Picture:
    return stem(CELL, "1ffggPg", "1fggPhhPf")


def stalk_leafy(seed: int, phase: float) -> Picture:
    rng, sway, side = Random(seed), sin(phase * 2 * pi), seed % 2 * 2 - 1
    picture = put({}, twig(-side * rng.randint(10, 14), "ff", rng, sway), -side * 3, -12)
    return stack(put(picture, twig(side * rng.randint(18, 26), "gP", rng, sway), side * 3, -13), stalk())


def stalk_top(side: int, phase: float) -> Picture:
    rng, sway = Random(side), sin(phase * 2 * pi)
    picture: Picture = {}
    leaves: Picture = {}
    for j in range(50):
        x, across = round(side * (j / 50) ** 2.5 * 12), ("1ffggPg", "1fggPg", "1fgPg", "fgPg", "fgP", "fg")[j // 9]
        put(picture, {(x - (len(across) + 1) // 2 + i, -1 - j): "f" if j % 12 == 11 else c
                      for i, c in enumerate(across)})
        if j % 12 == 1:
            for way in (-1, 1):
                put(leaves, twig(way * (22 - j // 4), "gP" if way > 0 else "fg", rng, sway), x, -1 - j)
    return stack(leaves, picture)


def bamboo_leaves(seed: int, phase: float) -> Picture:
    """Hangs from y = 0."""
    rng = Random(seed)
    picture: Picture = {}
    for tones, y in (("ff", 9), ("fg", 4), ("gP", 1)):
        for side in (-1, 1):
            put(picture, twig(side * rng.randint(16, 30), tones, rng, sin(phase * 2 * pi + y)), rng.randint(-5, 5), y)
    return picture


def grove(seed: int) -> Picture:
    rng = Random(seed)
    picture: Picture = {}
    rows = (("11", "1111", "11", 6), ("1ff", "fffgf", "ff", 5), ("ffgPg", "fggPhPg", "gP", 3))
    for across, ring, tones, count in rows:
        for n in range(count):
            root = round((n + rng.uniform(.2, .8)) / count * 104 - 52)
            tall, lean = rng.randint(165, 208), rng.uniform(-14, 14) + root * .15
            for (x, y), c in stem(tall, across, ring, rng.randrange(20), 20).items():
                if abs(x + .5) < 4.5 * (1.2 + y / tall) + .4:
                    picture[root + x + round(lean * (y / tall) ** 2), y] = c
            for j in range(tall, tall // 2, -13):
                reach = rng.choice((-1, 1)) * rng.randint(9, 20)
                put(picture, twig(reach, tones, rng), root + round(lean * (j / tall) ** 2), -j)
    for x in range(-48, 49, 12):
        put(picture, grass(rng.randint(10, 20), x), x)
    return {point: c for point, c in picture.items() if point[1] < 0}
