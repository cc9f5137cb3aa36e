"""The landmarks of the falls that the koi climb: the dragon gate, its spout, and carp streamers."""
from functools import cache
from math import cos, hypot, pi, pow, sin

from pixels.noise import hash01
from pixels.picture import Picture, flip, grid, moved, outline, put, recolour, rect, stack
from scenery.coast.colours import VERDIGRIS
from scenery.coast.forms import along, blob, limb, line, loft, polygon, rounded, scaled, scales
from scenery.coast.parts import columns, crusted, surf
from scenery.landmarks.parts import edged, footing, pole
from scenery.shapes import above_ground, lathe, pebble, tone_of

GOLD, RED = "mnoty", "ppqqr"
ROOF_FISH = grid("""
..3...3...
..33.332.3
...333223.
....3221..
.....321..
.....3221.
....33221.
.3.332121.
.333221221
3331321211
3222222111
.11211111.
""")
LEAPING_CARP = grid("""
........tty.
......ttyyyy
.....tyyyy1y
..t.tyyoyyy.
..ttyoyyyt..
...tyyyoty..
...tyoyt.t..
..tyyyt.....
..tyt.......
.tyt........
tyyyt.......
ty.tyt......
t...tt......
""")


def tiled_roof(eaves: int, height: int, ridge: int, half: int, tones: str = VERDIGRIS) -> Picture:
    """Ribbed tiles that sweep up at the corners. Its ridge sags between two gilded fish, so it is no floor."""
    def colour_at(t: float, s: float) -> str:
        rib = s * (half // 3) % 1
        return tones[0 if rib < .3 else 4] if t > .9 else tone_of(tones[:4], .2 + s * .3 + rib * .4 + t * .1)
    left, right = (((side * ridge, eaves - height), (side * (ridge * .6 + half * .4), eaves - height * .35),
                    (side * half, eaves)) for side in (-1, 1))
    flat = stack({(x, eaves + j): "pq"[x % 4 < 2 and j < 3] for j in range(5)
                  for x in range(3 + j * 2 - half, half - 3 - j * 2)},
                 loft(left, right, colour_at), rect({}, -ridge, eaves - height - 3, 2 * ridge, 4, tones[1]))
    roof = {(x, y - round(abs(x / half) ** 3 * 9 + (x / half) ** 2 * 3)): c for (x, y), c in flat.items()}
    for side in (-1, 1) if ridge > 18 else ():
        put(roof, recolour(flip(ROOF_FISH) if side < 0 else ROOF_FISH, "123", GOLD[1:4]), side * (ridge - 8),
            eaves - height - 14)
    return roof


def dragon_head(size: float, tones: str) -> Picture:
    """It faces right with its jaws open, and the back of its mouth is on the origin."""
    def part(*path: tuple[float, float], colours: str = tones) -> Picture:
        return outline(rounded(blob(scaled(path, size, size)), colours, max(2, round(size * 5))), "1")

    def spike(radius: float, colours: str, *path: tuple[float, float]) -> Picture:
        return outline(limb(scaled(path, size, size), (radius * size + .3, .6), colours), "1")
    mane = [spike(5, "()),", (-14, y), (-26, y * 1.5 + 3), (-38 + abs(y) * .4, y * 1.9 - 2))
            for y in (14, -14, 7, -7, 0)]
    horns = [spike(2.4, GOLD[1:], (-10, -18), (-20, -29), (-38, -34)), spike(1.6, GOLD[1:], (-19, -28), (-21, -39))]
    mouth = dict.fromkeys(polygon(scaled(((-8, -2), (26, -5), (20, 12), (-8, 8)), size, size)), "p")
    teeth = [spike(1.5, "de", (x, y), (x, y + length)) for x, y, length in
             ((26, -4, 8), (18, -3, 5), (11, -2, 4), (21, 12, -6), (13, 11, -4))]
    eye = moved(outline(stack(pebble(3.6 * size, 2.8 * size + .3, "y"), moved(pebble(1.2, 2 * size, "1"), 1, 0)), "1"),
                round(-1 * size), round(-11 * size))
    return stack(*mane, spike(3, "()),", (8, 15), (6, 23), (-2, 28)), mouth, *teeth,
                 part((-16, 2), (0, 6), (14, 11), (26, 11), (23, 17), (8, 18), (-10, 15)),
                 part((-22, -4), (-17, -18), (-2, -21), (8, -14), (18, -13), (26, -19), (33, -13), (30, -4), (14, -2),
                      (0, 0), (-12, 9)),
                 *horns, eye, spike(2.4, "),-", (6, -13), (-2, -17), (-12, -20)),
                 moved(pebble(1.6 * size, 1.4 * size, "1"), round(27 * size), round(-12 * size)),
                 line(scaled(((22, -8), (32, 0), (42, -6), (42, -18), (49, -22)), size, size), "t"))


def coiled_pillar() -> Picture:
    """The left one, round which a dragon climbs."""
    def turn(first: float) -> Picture:
        path = [(-sin(a * pi) * 12, -30 - a * 17) for a in (first + n / 4 for n in range(5))]
        thick = min(5.5, 3 + first * 1.2), min(5.5, 4.2 + first * 1.2)
        return outline(limb(path, thick, VERDIGRIS[:3] if first % 2 < 1 else VERDIGRIS[1:], scales), "1")
    neck = limb(((12, -89), (0, -96), (-11, -106), (-2, -114), (10, -112)), (5.5, 5), VERDIGRIS[1:], scales)
    return stack(turn(.5), turn(2.5), outline(pole((0, -14), (0, -140), 7, RED), "1"), turn(-.5), turn(1.5),
                 outline(neck, "1"), moved(dragon_head(.55, VERDIGRIS), 18, -110),
                 outline(footing(-13, 26, 16), "1"))


def dragon_gate() -> Picture:
    frieze = {(x, y): "t" if y in (-148, -135) else "e" if abs(hypot((x + y // 6 * 6) % 12 - 6, y % 6 - 6) - 5) < .6
              else "u"
              for x in range(-66, 66) for y in range(-148, -134)}
    brackets = stack(*(moved(lathe(9, lambda t: 2 + t // .34 * 2.4, "pqr"), x, -149) for x in range(-60, 61, 20)))
    plaque = put(rect(rect({}, -12, -156, 24, 27, "o"), -10, -154, 20, 23, "1"), LEAPING_CARP, -6, -149)
    pillar = moved(coiled_pillar(), -58, 0)
    return above_ground(stack(pillar, flip(pillar), edged(rect({}, -62, -160, 124, 12, "p"), frieze, brackets,
                                                          tiled_roof(-162, 26, 48, 92), plaque)))


@cache
def spout_stone() -> Picture:
    rock = crusted(columns(-62, -14, 10, lambda x: -104 + pow(abs(x + 44), 1.4) * .4), 18)
    neck = limb(((-42, -34), (-40, -58), (-26, -78), (-4, -78)), (13, 11), VERDIGRIS, scales)
    fins = [limb(((x, y), (x - 9, y - 7)), (4, .7), "),-") for x, y in ((-52, -48), (-48, -64), (-39, -78))]
    claws = [limb(((-34, -36), (-20 + n, -36 + n * 4), (-13, -29 + n * 5)), (3.4, 1), VERDIGRIS[1:])
             for n in (-1, 0, 1)]
    return stack(edged(rock, *fins, neck, moved(pebble(8, 8, "CK+*"), -12, -20), *claws),
                 moved(dragon_head(1, VERDIGRIS), 4, -74))


def dragon_spout(phase: float) -> Picture:
    def colour_at(t: float, s: float) -> str:
        return "X" if (t * 3 - phase + hash01(s * 5)) % 1 < .35 else "VU"[s > .7]
    jet = loft(((14, -73), (36, -70), (52, -42), (57, 0)), ((12, -67), (31, -62), (43, -40), (46, 0)), colour_at)
    return above_ground(stack(spout_stone(), jet, surf(40, 64, phase, "VXXe")))


def carp(length: int, tones: str, phase: float) -> Picture:
    """A cloth fish with its mouth on the origin, blown out to the left."""
    girths = (.075, .125, .135, .11, .075, .05, .13)
    back, belly = ([(-length * n / 6, sin(n * 1.15 - phase * 2 * pi) * n * .75 + n * 1.2 + side * girth * length)
                    for n, girth in enumerate(girths)] for side in (-1, 1))

    def colour_at(t: float, s: float) -> str:
        if t > .84:
            return "" if t > .91 + abs(s - .5) * .2 else tones[int(s * 7) % 2 * 2]
        if t < .03 or .21 < t < .235 + sin(s * pi) * .01 or s > .84:
            return "ed"[s > .92]
        is_rim = t > .24 and (t * length / 6 - abs(sin(s * 3.6 * pi)) * .55) % 1 < .24
        return tones[2 if is_rim else s > .2]
    x, y = along(back, .11)
    return put(outline(loft(back, belly, colour_at), "1"), stack(pebble(3.4, 3.4, "e"), pebble(1.8, 1.8, "1")),
               round(x), round(y + length * .085))


def carp_streamers(phase: float) -> Picture:
    picture = edged(pole((34, 0), (34, -170), 1.8, "STZ"), footing(27, 14, 7),
                    moved(pebble(3.4, 3.4, GOLD[1:]), 34, -178))
    for n in range(6):
        turn = (n + phase) * pi / 3
        put(picture, line(((0, 0), (cos(turn) * 7, sin(turn) * 7)), "t"), 34, -166)
    for n, colour in enumerate("ueqth"):
        put(picture, limb([(31 - k * 11, -157 + n * (2 + k * .25) + sin(k * 1.3 - phase * 2 * pi + n * .3) * k * .7)
                           for k in range(7)], (1.4, .9), colour))
    for n, (y, length, tones) in enumerate(((-128, 84, "abZ"), (-96, 70, "pqe"), (-68, 56, "uvx"))):
        put(put(picture, line(((33, y), (28, y)), "T")), carp(length, tones, phase + n * .3), 28, y)
    return picture


def rain_cloud() -> Picture:
    """Curled billows, dark underneath, that cover the top of a waterfall 4 cells wide."""
    picture: Picture = {}
    billows = ((-22, -27, 15), (16, -29, 17), (-48, -16, 12), (47, -17, 13), (-64, -7, 8), (64, -8, 8),
               (-34, -6, 13), (33, -6, 13), (-1, -8, 16))
    for n, (x, y, size) in enumerate(billows):
        curl = line([(sin(k * .6 + n) * size * (1.1 - k * .07), cos(k * .6 + n) * size * (.62 - k * .04))
                     for k in range(14)], "5")
        put(picture, stack(outline(pebble(size * 1.5, size * .85, "56799"), "4"), curl), x, y)
    return picture
