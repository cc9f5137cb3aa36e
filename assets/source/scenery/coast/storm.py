"""The landmarks of the thunder cape: a lighthouse, the thunder god's drums and a split pine."""
from functools import cache
from math import atan2, cos, hypot, pi, pow, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.coast.cliff import GOLD, tiled_roof
from scenery.coast.forms import grain, limb, line
from scenery.coast.parts import columns, crusted, needles
from scenery.coast.village import clapboards, twisted
from scenery.colours import AMBER_GLOW, COLD_GLOW, DAYLIGHT, FIRE
from scenery.landmarks.parts import edged, flames, footing, pole, streamer, window
from scenery.shapes import above_ground, halo, pebble

LAMP_Y = -157
DRUMS = 8


@cache
def tower() -> Picture:
    def flared(picture: Picture, foot: int, top: int, wide: int, narrow: int) -> Picture:
        def half(y: int) -> float:
            return narrow + (wide - narrow) * pow((y - top) / (foot - top), 1.7)
        return {(x, y): "m" if abs(x + .5) > half(y) - 3 and c in "[]^_" else c
                for (x, y), c in picture.items() if abs(x + .5) < half(y)}
    base = flared(footing(-50, 100, 36), 0, -37, 50, 40)
    body = flared(clapboards(-39, -138, 78, 102), -36, -139, 37, 19)
    door = put(rect(rect({}, -9, -62, 18, 26, "m"), -7, -60, 14, 24, "n"),
               {(x, y): "m" for x in (-3, 2) for y in range(-60, -36)})
    steps = {(x, y): "cb"[y % 4 > 0] if y % 4 < 3 else "a" for y in range(-36, 0)
             for x in range(-16 - y // 6, 16 + y // 6)}
    room = stack(window(-17, -171, 35, 29), *(pole((x, -140), (x, -172), 1.6, "mn") for x in (-19, 19)))
    rail = {(x, y): "qp"[y > -141] for x in range(-28, 28) for y in range(-148, -136)
            if y in (-146, -140, -139) or (y > -139 and abs(x) < 22 - y - 135) or x % 9 in (0, 8) and y < -140}
    return edged(stack(body, door, window(-4, -112, 7, 9)), tiled_roof(-68, 6, 7, 22, "aabcd"),
                 stack(crusted(base, 12), steps), room, rail, tiled_roof(-174, 20, 3, 40, "aabcd"),
                 stack(pole((0, -197), (0, -214), 1, "ot"), moved(pebble(3.4, 3.4, GOLD[1:]), 0, -200)))


def lighthouse(phase: float) -> Picture:
    """Its beam swings from side to side, and shortens as it turns toward the eye."""
    reach = cos(phase * 2 * pi) * 130
    beam = {(x, LAMP_Y + y): DAYLIGHT[abs(y) < 3 + x / reach * 9 and x / reach < .7]
            for x in range(min(0, round(reach)), max(0, round(reach))) for y in range(-24, 25)
            if abs(y) < 7 + x / reach * 16 and x / reach < .86 + hash01(y) * .14}
    flame = moved(pebble(5, 7, "yw"), round(reach / 16), LAMP_Y)
    return stack(halo(0, LAMP_Y, 40, AMBER_GLOW), beam, tower(), flame)


def drum(turn: float) -> Picture:
    """Three commas chase each other on its skin."""
    def colour_at(x: float, y: float) -> str:
        out, angle = hypot(x, y), atan2(y, x)
        if out > 9.4:
            return "t" if 10.2 < out < 11.8 and sin(angle * 10) > .3 else "pq"[x > y]
        heads = any(hypot(x - cos(a) * 3.9, y - sin(a) * 3.9) < 2.7 for a in (turn + n * 2 * pi / 3 for n in range(3)))
        tail = (angle - turn) % (2 * pi / 3)
        return "1" if heads or 4.4 + tail * 1.7 < out < 6.6 + tail * .7 else "Z{"[x > y - 4]
    return {(x, y): colour_at(x + .5, y + .5) for x in range(-13, 13)
            for y in range(-13, 13) if hypot(x + .5, y + .5) < 12.8}


def drum_place(n: int) -> tuple[int, int]:
    turn = (n - (DRUMS - 1) / 2) * .7
    return round(sin(turn) * 54), round(-92 - cos(turn) * 54)


@cache
def ring_of_drums() -> Picture:
    hoop = limb([(sin(n * pi / 8) * 54, -92 + cos(n * pi / 8) * 54) for n in range(17)], (2.4, 2.4), GOLD[:4])
    clouds = []
    for x, y, size in ((-30, -34, 11), (30, -35, 12), (-12, -40, 13), (12, -34, 13)):
        curl = line([(sin(n) * size * (.9 - n * .09), cos(n) * size * (.7 - n * .07)) for n in range(9)], "a")
        clouds.append(moved(stack(pebble(size * 1.25, size, "bccd"), curl), x, y))
    sticks = [stack(pole((side * 16, -48), (side * -12, -96), 1.6, "no"),
                    moved(pebble(4.4, 4.4, GOLD[1:]), side * -13, -98))
              for side in (-1, 1)]
    return edged(hoop, *sticks, crusted(columns(-30, 30, 9, lambda x: -34 + abs(x) * .4), 12), *clouds,
                 *(moved(drum(n), *drum_place(n)) for n in range(DRUMS)))


def thunder_drums(phase: float) -> Picture:
    """A spark leaps from each drum to the next."""
    n = round(phase * (DRUMS - 1))
    (ax, ay), (bx, by) = drum_place(n), drum_place(n + 1)
    corners = [((ax + (bx - ax) * k / 5) * (out := 1.2 + k % 2 * .16 + sin(k / 5 * pi) * .06),
                -92 + (ay + (by - ay) * k / 5 + 92) * out) for k in range(6)]
    spark = stack(*(line(pair, "J") for pair in zip(corners, corners[1:])))
    return stack(halo(bx, by, 22, COLD_GLOW), outline(spark, COLD_GLOW[1]), ring_of_drums())


@cache
def riven_trunk() -> Picture:
    """One half lives, and the other is charcoal."""
    def plates(run: float, side: float) -> float:
        return (hash01(run // 7 + side * 3 // 1 * 5, side * 3 + 4) - .5) * .35 - .3 * (side * 3 % 1 < .2)
    living = limb(((-5, 2), (-9, -40), (-28, -78), (-26, -112), (-46, -146)), (13, 3), "1mmnno", plates)
    dead = limb(((7, 2), (9, -38), (26, -72), (44, -98), (48, -132)), (11, 1.4), "k1aab", plates)
    boughs = [limb(path, (3.6, 1), tones, grain) for tones, path in (
        ("1mmn", ((-24, -72), (-48, -72), (-72, -86))), ("1mmn", ((-28, -112), (-10, -124), (2, -136))),
        ("1mmn", ((-28, -108), (-52, -112), (-66, -122))), ("k1ab", ((28, -74), (52, -68), (70, -78))),
        ("k1ab", ((42, -96), (28, -108), (27, -120))))]
    roots = [limb(((side * 6, -12), (side * 18, -4), (side * 34, 1)), (7, 2), "1mmn", grain) for side in (-1, 1)]
    trunk = stack(*boughs, *roots, dead, living)
    wound = {(x, y): "STZ"[int(noise(y / 9, x) * 2.99)] for x, y in trunk
             if -84 < y < -22 and abs(x) < (-y - 18) * .2 + max(0, -y - 48) * .22 + 2}
    pads = [moved(needles(half, "fgh", x), x, y) for x, y, half in
            ((-70, -88, 19), (2, -138, 15), (-68, -124, 16), (-46, -150, 23))]
    return edged(trunk | wound, *pads, stack(streamer(-8, -16, 3), streamer(9, -16, 3)),
                 twisted(((-18, -22), (0, -17), (18, -21)), 2.6))


def split_pine(phase: float) -> Picture:
    embers = {(x, y): FIRE[int((hash01(x, y // 3) + phase) % 1 * 3)] for (x, y), c in riven_trunk().items()
              if c in "ab" and x > 4 and noise(y / 5, x) > .84}
    return above_ground(stack(halo(1, -44, 20, AMBER_GLOW),
                              flames(((0, -34, 22), (47, -126, 12), (68, -77, 9)), phase, FIRE),
                              riven_trunk(), embers))
