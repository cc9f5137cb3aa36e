"""The forest's great trees, rooted at the origin."""
from functools import cache
from math import cos, exp, hypot, pi, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, outline, put, rect, stack
from scenery.colours import AMBER_GLOW, BLOSSOM, FIRE
from scenery.landmarks.parts import BARK, Crown, canopy, edged, flames, great_rope, mossy, shaded, trunk, tube
from scenery.plants import TOADSTOOLS, fern
from scenery.shapes import above_ground, halo, pebble, tone_of

CHARRED = "k112b"


def roots(*spans: tuple[int, int, int]) -> Picture:
    """Each leaves the trunk at (x, -height) and dives into the ground at `reach`."""
    picture: Picture = {}
    for x, height, reach in spans:
        root = tube((x, -height), (x + (reach - x) * .25, -5), (reach, 2), (height / 5.5, 2.5))
        put(picture, {point: c for point, c in outline(root, "1").items() if point[1] > -height * .7})
    return picture


def tuft(picture: Picture, cx: int, cy: int, half: int, light: float) -> None:
    """A dome of cedar needles with a hanging fringe."""
    for i in range(-half, half + 1):
        top, low = round((i / half) ** 2 * 8) - 6, 5 + round(hash01(cx + i, cy) * 3) + (cx + i) % 3
        for j in range(top, low + 1):
            tone = light - (j - top) * .075 + i / half * .16 + hash01(cx + i, cy) * .2
            picture[cx + i, cy + j] = "1" if j == low else tone_of("fffggP", tone)


def spray(reach: int, seed: int) -> Picture:
    """A cedar's bough from the origin: tufts that hang from a drooping arm."""
    picture = tube((0, 2), (reach * .5, -6), (reach * .9, abs(reach) * .3), (3, 1), "1mm")
    rng = Random(seed)
    for n in range(abs(reach) // 9, 0, -1):
        for row in (1, 0):
            t = (n * 9 - row * 4) / abs(reach)
            y = abs(reach) * (.56 * t * t - .2 * t) + row * 8 * (1.1 - t) + rng.uniform(-3, 3)
            tuft(picture, round(reach * t), round(y) - 4, rng.randint(8, 12), .72 - row * .24 + (reach > 0) * .06)
    return picture


def great_cedar() -> Picture:
    bole = trunk(250, lambda j: sin(j / 50) * 2, lambda j: (27 + 20 * exp(-j / 14)) * min(1, (275 - j) / 150), 11)
    picture = edged(mossy(stack(bole, roots((-22, 34, -68), (22, 36, 66), (-9, 26, -30), (10, 24, 27))), 26, 4))
    shaded(picture, [(x, y) for x in range(-30, 30) for y in range(-260, -58)
                     if y < -112 - noise(x / 3, 1) * 14 or -72 < y - 8 * cos(x / 20) < -64])
    for n, y in enumerate(range(-140, -255, -21)):
        for side in (-1, 1):
            reach = side * (54 - n * 7 + round(hash01(n, side) * 16))
            put(picture, spray(reach, n * 2 + side), side * (15 - n * 3), y + side * 6)
        for x in (-13, 11, -2) if n else ():
            tuft(picture, x * (7 - n) // 5 + n % 2 * 6 - 3, y - 4 - round(hash01(n, x) * 12), 12, .66)
    tuft(picture, 1, -262, 8, .76)
    put(picture, great_rope(31, -82, 6.5, 8))
    return put(put(picture, fern(18, 1), -44), fern(14, 2), 49)


def hollow_tree() -> Picture:
    limbs = stack(tube((-8, -70), (-30, -96), (-58, -116), (13, 4)), tube((8, -70), (22, -104), (56, -122), (13, 4)),
                  tube((0, -80), (-6, -120), (4, -150), (10, 4)), tube((28, -102), (50, -96), (66, -100), (4, 2)))
    bole = trunk(92, lambda j: sin(j / 22) * 3, lambda j: 22 + 20 * exp(-j / 17) + 3 * exp((j - 92) / 9), 8)
    bole = {(x, y): c for (x, y), c in bole.items() if y > -74 - noise(x / 4, 2) * 18}
    picture = edged(mossy(stack(limbs, bole, roots((-22, 32, -62), (24, 30, 64))), 34, 9))
    for x in range(-22, 23):
        for j in range(60):
            inside = 15 * max(0., 1 - (j / 52) ** 2.2) ** .8 - abs(x - sin(j / 11) * 2) + noise(j / 4, x > 0) * 2
            if inside > 2 and j < 52:
                picture[x, -1 - j] = tone_of("k11ff", 1 - hypot(x, (j - 4) * .8) / 22 + hash01(x) * .14)
            elif inside > -2 and j < 55:
                picture[x, -1 - j] = "1" if inside < -1 else "no"[x < 0 and inside > 0]
    put(picture, {(x, y): "i" for x, y in ((-5, -24), (4, -31), (7, -17), (-2, -12))})
    for x, y, half in ((24, -52, 6), (26, -45, 4), (-22, -62, 5)):
        put(picture, outline({(i, j): c for (i, j), c in pebble(half, 4, "STZ").items() if j < 0}, "1"), x, y)
    put(put(picture, TOADSTOOLS[1], -30, -7), TOADSTOOLS[0], 20, -7)
    crowns = ((-34, -150, 26, 16), (36, -154, 27, 16), (0, -170, 32, 17), (-62, -128, 20, 13), (62, -132, 20, 13),
              (-4, -140, 25, 13), (-38, -122, 18, 10), (34, -124, 19, 10), (68, -106, 12, 7))
    shaded(picture, [(x, y) for x, y in picture if y < -96 - noise(x / 4, 3) * 10])
    return put(picture, canopy(crowns, "1ffgPh"))


def spreading(crowns: tuple[Crown, ...], tones: str, girth: float, lean: int) -> Picture:
    """A broad tree, with a limb from its fork to each crown."""
    fork = (lean, max(y for _, y, _, _ in crowns) * .7)
    limbs = [tube((lean * .6, fork[1] * (.95 - n % 3 * .1)), (x * (.2 + n % 2 * .7), (fork[1] + y) / 2), (x, y),
                  (girth * .6, 1.2), "1mmn") for n, (x, y, _, _) in enumerate(crowns[:4])]
    bole = tube((0, 2), (-lean, fork[1] / 2), fork, (girth * 1.2, girth * .7), "1mmn")
    feet = (tube((0, -girth * 2), (side * girth * .6, -2), (side * girth * 2.4, 1), (girth * .7, 1.5), "1mmn")
            for side in (-1, 1))
    return stack(edged(stack(*limbs, *feet, bole)), canopy(crowns, tones))


def cherry(side: int) -> Picture:
    crowns = ((-16, -80, 18, 10), (16, -84, 19, 10), (-36, -62, 13, 9), (35, -66, 15, 9), (0, -70, 18, 10),
              (-18, -56, 13, 7), (21, -55, 14, 8), (-42, -47, 7, 4), (42, -50, 7, 5))
    return spreading(tuple((x * side, y, rx, ry) for x, y, rx, ry in crowns), BLOSSOM[:2] + BLOSSOM[1:], 5, 5 * side)


def chestnut_tree() -> Picture:
    """Its burrs are soft green balls: the brown ones with spines are what falls and hurts."""
    crowns = ((-22, -124, 25, 14), (22, -126, 26, 14), (-48, -102, 21, 13), (48, -104, 21, 13), (0, -106, 26, 14),
              (-54, -80, 16, 10), (56, -82, 15, 10), (-24, -86, 22, 12), (26, -84, 22, 12), (-40, -68, 12, 7))
    picture = spreading(crowns, "1ffgP", 9, -4)
    for n, (cx, cy, rx, ry) in enumerate(crowns):
        for i in range(rx // 8):
            x, y = cx - rx + 7 + i * 15 + round(hash01(n, i) * 5), cy + round(hash01(i, n, 1) * ry * .8)
            put(picture, outline(pebble(3, 3, "gPhi"), "f"), x - 2, y + 1)
            put(picture, outline(pebble(3, 3, "Phhi"), "f"), x + 2, y - 1)
    return mossy(picture, 14, 3)


@cache
def burnt_cedar(tall: int) -> Picture:
    """Snapped and black, with embers in its cracks. Its stubs droop and are blunt, unlike thorns."""
    rng = Random(tall)
    picture: Picture = {}
    for n, y in enumerate(range(-tall // 3, 10 - tall, -8)):
        reach = (n % 2 * 2 - 1) * rng.uniform(.55, 1) * (30 + y * 18 / tall)
        put(picture, tube((0, y), (reach * .6, y - 2), (reach, y + abs(reach) * .45), (2.2, 1), CHARRED[:4]))
        put(picture, tube((reach * .5, y), (reach * .6, y + 4), (reach * .55, y + 9), (1, .8), CHARRED[:3]))
    bole = trunk(tall, lambda j: sin(j / 40 + tall) * 1.5, lambda j: 6.5 - 3.5 * j / tall + 6 * exp(-j / 6), 4, CHARRED)
    for (x, y), c in bole.items():
        glow = noise(y / 5, x) * noise(y / 19, tall)
        if y > 8 * hash01(x // 2, tall) - tall:
            picture[x, y] = ("m" + FIRE)[(glow > .52) + (glow > .62)] if glow > .42 and c in "k1" and x % 2 else c
    return picture


def burning_cedar(tall: int, phase: float) -> Picture:
    """The fire keeps to the crown, well above the hero's head, since it is only a picture."""
    rng = Random(tall)
    behind = [(round(side * (y + tall + 4) * rng.uniform(.3, .5)) - 2, y + rng.randint(-4, 4), rng.randint(17, 27))
              for y in range(16 - tall, -tall // 2 + 12, 13) for side in (-1, 1)]
    behind += [(-2, y, 38) for y in range(8 - tall, -tall // 2, 18)]
    before = [(rng.randint(-9, 9), y, rng.randint(12, 18)) for y in range(22 - tall, -tall // 2, 17)]
    return above_ground(stack(halo(0, 26 - tall, 44 + sin(phase * 2 * pi), AMBER_GLOW[0] * 2),
                              flames(behind, phase, FIRE[:3] + FIRE[2:]), burnt_cedar(tall),
                              flames(before, phase, FIRE[1:])))


def chopping_block() -> Picture:
    """Felled with a slanting cut, and the axe left in it."""
    bole = {(x, y): "ot"[(x + y) % 3 > 0] if y < -11 - x * .4 else c
            for (x, y), c in trunk(20, lambda _: 0, lambda j: 7 + 5 * exp(-j / 3), 4, BARK).items() if y > -14 - x * .4}
    axe_head = rect(rect({}, -1, -21, 4, 6, "c"), 2, -21, 1, 6, "d")
    return edged(tube((1, -19), (-5, -24), (-12, -28), (1, 1), "no"), bole, axe_head)
