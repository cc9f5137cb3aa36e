"""The bell buoy that waves set off from, and its breakers in twelve heights, as a woodblock print would have them."""
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, pi, sin

from actors.joints import Joint, Spot, shaded
from actors.shapes import ball, stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, outline, put, stack

HEIGHTS = 12
HEIGHT_STEP = 6
FRAMES = 4

# A wave's back and its face, from its foot to the tip of its curl, in heights.
BACK = ((-1.25, 0), (-.72, -.14), (-.48, -.66), (-.14, -1.02), (.36, -1.02), (.58, -.68))
FACE = ((.55, 0), (.14, -.08), (-.02, -.36), (.04, -.68), (.32, -.8), (.58, -.68))
STRIPES = "vPuPuuPuOuPOuO"
LEVEL = Joint(0, 0, 0)


def smoothed(corners: Sequence[Spot], height: float) -> list[Spot]:
    points = [(x * height, y * height) for x, y in corners]
    for _ in range(3):
        points = [points[0], *((a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(points)
                               for t in (.25, .75)), points[-1]]
    return points


def claw(x: float, y: float, heading: float, length: float) -> Picture:
    """A finger of foam that hooks downward."""
    girth = max(length / 5.5, .8)
    return Joint(x, y, heading).line("w", (0, 0, girth), (length * .55, -length * .12, girth * .75),
                                     (length * .9, length * .12, girth * .45), (length, length * .42, .3))


def crest_foam(back: list[Spot], height: float, part: float) -> Picture:
    """Claws that travel over the crest, each in front of the last. `part` is how far through its loop it is."""
    foam: Picture = {}
    count = 3 + min(round(height ** .62 * .6), 12)
    for row in range(1 + (height > 60)):
        for n in reversed(range(count)):
            along = (n + (part + row / 2) % 1) / count
            index = min(round((.42 + .58 * along) * (len(back) - 2)), len(back) - 2)
            (x, y), (next_x, next_y) = back[index], back[index + 1]
            root = Joint(x, y, degrees(atan2(next_y - y, next_x - x))).then(0, 1 + height / 50 + row * 11)
            length = (2 + height ** .62 * .95) * (.35 + .65 * along) * (1 - row * .15)
            tuft = stack(ball(root.x, root.y, length * .42, length * .36, "wwwx"),
                         *(claw(root.x, root.y, root.degrees + fan, length) for fan in (-52, -12, 30)))
            put(foam, outline(tuft, "v"))
    return foam


def curling_wave(height: float, part: float, face: Sequence[Spot] = FACE, tip: Spot = BACK[-1]) -> Picture:
    """It heads right, with its foot on the origin. Its stripes run up from there and over into the curl."""
    back, front = smoothed((*BACK[:-1], tip), height), smoothed(face, height)
    count = 3 + round(height ** .5)
    lines = [[(a + (c - a) * n / count, b + (d - b) * n / count) for (a, b), (c, d) in zip(back, front)]
             for n in range(count + 1)]
    water: Picture = {}
    for n, (outer, inner) in enumerate(pairwise(lines)):
        for (a, b), (d, c) in zip(pairwise(outer), pairwise(inner)):
            put(water, LEVEL.shape(STRIPES[n % len(STRIPES)], a, b, c, d))
    for n, line in enumerate(lines[1:-1]):
        start = int((hash01(n) + part) % 1 * len(line) * .6)
        put(water, stroke("x", *((x, y, .3) for x, y in line[start:start + 5])))
    put(water, stroke("x", *((x, y, .4 + height / 200) for x, y in front)))
    wash = [ball(height * face[0][0] - n * 5, -size * .3, size * 1.5, size, "wwx") for n in range(round(height / 9) + 1)
            for size in [1.2 + min(height / 28, 3) * (.6 + .4 * sin(2 * pi * part + n * 2))]]
    spray = [ball(height * (.2 + .5 * hash01(n)) + age * 5, -height * (1.05 - .5 * hash01(n) ** 2 - .2 * hash01(n, 2))
                  + age * age * 9, size, size, "w")
             for n in range(round(height / 5)) for age, size in [((hash01(n, 1) + part) % 1, .7 + height / 260)]]
    return stack(outline(water, "O"), *wash, crest_foam(back, height, part), *spray)


def buoy(tilt: float, bell_degrees: float) -> Picture:
    base = Joint(0, 0, tilt)
    tub = shaded(base.shape("r", (-8, -5), (8, -5), (6, 3), (-6, 3)), "srq")
    put(tub, base.line("w", (-7, -2, .6), (7, -2, .6)))
    frame = base.line("o", (-5, -5, .7), (-4, -19, .7), (4, -19, .7), (5, -5, .7))
    roof = shaded(base.shape("c", (-8, -19), (0, -24), (8, -19)), "dcb", 1)
    bell = base.then(0, -18, bell_degrees)
    return stack(outline(frame), outline(shaded(bell.shape("t", (-1.5, 1), (1.5, 1), (3.4, 8), (-3.4, 8)), "yto", 1)),
                 outline(roof), outline(tub), stroke("w", (-11, 1, .5), (-7, 1, .5)),
                 stroke("w", (7, 1, .5), (11, 1, .5)))


def draw_all(atlas: Atlas) -> None:
    swing = [sin(n * pi / 3) for n in range(6)]
    atlas.animation("wave.idle", [buoy(5 * way, -5 * way) for way in swing], 12)
    atlas.animation("wave.ring", [buoy(16 * way, -38 * way) for way in swing], 3)
    for size in range(1, HEIGHTS + 1):
        atlas.animation(f"breaker.roll_{size}",
                        [curling_wave(size * HEIGHT_STEP, n / FRAMES) for n in range(FRAMES)], 4)
