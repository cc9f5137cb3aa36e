"""Trees, rooted at the origin. No bough is level or pale on top, so none passes for a platform."""
from math import cos, pi, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, put, rect
from scenery.backdrop import loop_noise
from scenery.plants import foliage

WOOD = "1mn"


def bark(half: int, height: int, tones: str, seed: int, flare: int = 0) -> Picture:
    """A trunk from y = 0 down to `height`, where its grain repeats, or its roots spread by `flare`."""
    picture: Picture = {}
    for y in range(height):
        wide = half + round(flare * max(0., 1 - (height - y) / (flare * 3 + 1)) ** 2.5)
        for x in range(-wide, wide):
            strip = round(x * half / wide) // 2 + seed
            grain = loop_noise(y + hash01(strip) * 144, height, 16, strip) + x / wide * .3
            picture[x, y] = tones[2 if x > wide - 2 or grain > .9 else grain > .28]
    return picture


def bough(reach: int, colour: str, rng: Random) -> Picture:
    """One drooping mass with a saw-toothed fringe; a negative reach points left."""
    picture: Picture = {}
    tooth = 0.
    for i in range(abs(reach)):
        t = i / abs(reach)
        y = int(sin(t * 2.1) * 10)
        if i % 5 == 0:
            tooth = rng.uniform(5, 11)
        for j in range(-int((1 - t) * (9 + i % 5 * .6)), 1 + int((1 - t) ** .6 * (5 + tooth * (i % 5 + 1) / 6))):
            picture[(i + max(0, j) // 2) * (1 if reach > 0 else -1), y + j] = colour
    return picture


def sacred_rope(half: int, tones: str, paper: str, sag: int = 3) -> Picture:
    picture: Picture = {}
    for x in range(-half, half):
        y = round(sag * cos(x / half * pi / 2))
        put(picture, {(x, y + j): tones[(x + j) % 3] for j in range(3)})
        if x % 9 == 4 and abs(x) < half - 3:
            put(picture, {(x + j // 2 % 2 + i, y + 3 + j): paper for j in range(7) for i in (0, 1)})
    return picture


def cedar(tall: int) -> Picture:
    picture = moved(bark(3, tall // 2, WOOD, tall, 3), 0, -(tall // 2))
    for top in range(tall * 3 // 4 - 22, -11, -10):
        half, tip = 7 + round(top * .2 + hash01(top, tall) * 4), max(0, top - 4) - tall
        for x in range(-half, half + 1):
            t = abs(x) / half
            upper = tip + round(t ** .8 * (top + 19 - tall - tip))
            lower = top + 21 - tall + round(t * 2 + hash01(x // 3, top) * 3) - abs(x) % 3
            for y in range(upper, lower + 3):
                needles = noise((abs(x) - (y - upper) * .8) / 2, top) * 5
                lit = x > -half * .3 and y - upper < needles + x / half * 4
                if y < lower:
                    picture[x, y] = "g" if lit else "f"
                elif (x, y) in picture:
                    picture[x, y] = "1"
    return picture


def limb(picture: Picture, start: tuple[int, int], end: tuple[int, int], thick: float, bend: float) -> None:
    """A tapering, bent branch."""
    for n in range(101):
        t = n / 100
        x = start[0] + (end[0] - start[0]) * t + sin(t * 2 * pi) * bend
        wide = max(2, round(thick * (1 - t * .6) + max(0., .1 - t) * thick * 7))
        for i in range(wide):
            tone = 2 if i == wide - 1 and wide > 2 else i > wide * .25
            picture[round(x - wide / 2) + i, round(start[1] + (end[1] - start[1]) * t)] = WOOD[tone]


def crowned(crowns: tuple[tuple[int, int, int, int], ...], tones: str, bend: float) -> Picture:
    """A trunk up to the first crown (x, y, rx, ry), with a branch to each other one."""
    picture: Picture = {}
    top_x, top_y = crowns[0][:2]
    for x, y, _, _ in crowns[1:]:
        t = max(.3, (y + 16) / top_y)
        limb(picture, (round(top_x * t + sin(t * 2 * pi) * bend), round(top_y * t)), (x, y), 3, 1)
    limb(picture, (0, -1), (top_x, top_y), 7, bend)
    for x, y, rx, ry in crowns:
        put(picture, foliage(rx, ry, tones, x), x, y)
    return picture


def pine(side: int) -> Picture:
    crowns = ((6, -76, 15, 7), (-20, -60, 14, 6), (25, -52, 13, 6), (-15, -38, 9, 4))
    return crowned(tuple((x * side, y, rx, ry) for x, y, rx, ry in crowns), "1ffg", 6 * side)


def maple(side: int) -> Picture:
    crowns = ((2, -70, 20, 13), (-21, -56, 16, 10), (22, -53, 16, 10), (-2, -52, 12, 7))
    return crowned(tuple((x * side, y, rx, ry) for x, y, rx, ry in crowns), "1mnno", 2 * side)


def giant_trunk(half: int) -> Picture:
    """A sacred tree: taller than the view, with a rope round its waist and a crown for tall stages."""
    picture = moved(bark(half, 260, WOOD, half, 10), 0, -260)
    rng = Random(half)
    for y in range(-168, -262, -18):
        for side in (-1, 1):
            reach, dy = side * (rng.randint(48, 62) + (y + 168) // 6), rng.randint(-5, 5)
            put(picture, bough(reach, "g", Random(y)), 0, y + dy - 1)
            put(picture, bough(reach, "f", Random(y)), 0, y + dy)
    put(picture, {point: c for point, c in cedar(110).items() if point[1] < -34}, 0, -218)
    return put(picture, sacred_rope(half + 1, "onn", "d"), 0, -58)


def bamboo(seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for n, root in enumerate((-9, 7, -3, 11, 2)):
        tall, lean, tones = rng.randint(70, 118), rng.uniform(-7, 7) + root, "1ff" if n < 2 else "fgh"
        for j in range(tall):
            x, node = root + round(lean * (j / tall) ** 2), (j + n * 5) % 14
            ring = tones[0] * 3 if node == 0 else tones[2] * 3 if node == 1 else tones[0] + tones[1] * 2
            for i, c in enumerate(ring):
                if i < 3 - (j > tall * .6) - (j > tall * .9):
                    picture[x + i, -1 - j] = c
            if j > tall * .45 and node == 0 or j == tall - 1:
                side = rng.choice((-1, 1))
                for droop in (-.5, .1, .7):
                    for i in range(rng.randint(8, 12)):
                        y = round(i * droop + i * i * .03) - j
                        rect(picture, x + 1 + side * i, y, 1, 1 + (2 < i < 7), tones[1])
    return picture
