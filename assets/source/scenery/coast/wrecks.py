"""The landmarks of the ships' graveyard."""
from functools import cache
from math import cos, hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, grid, moved, outline, rect, stack
from scenery.coast.cliff import GOLD, tiled_roof
from scenery.coast.colours import CORAL, DRIFTWOOD, VERDIGRIS
from scenery.coast.forms import along, blob, grain, limb, loft, rounded, scaled, sheared
from scenery.coast.parts import branching, columns, crusted, strand
from scenery.coast.village import GREY_WOOD, clapboards, strakes, twisted
from scenery.colours import COLD_GLOW
from scenery.landmarks.parts import Spot, edged, paper_lantern, pole
from scenery.landmarks.stonework import weedy
from scenery.shapes import CELL, above_ground, halo, pebble, slung, tone_of, upturned

RUST = "1mmnno"
TREASURE = grid("""
.....#.....
###########
#.........#
#.#######.#
.....#.....
.....#.....
..#######..
.....#.....
.....#..#..
.....#...#.
###########
""")


def torn_sail(left: Spot, right: Spot, drop: int, phase: float, has_crest: bool = False) -> Picture:
    """Strips of canvas that hang from a yard, each torn off at a length of its own."""
    wide = right[0] - left[0]
    sides = [[(x - sin(n * .9) * 7 + sin(n * 1.4 - phase * 2 * pi + x / 30) * n * .6, y + drop * n / 4)
              for n in range(5)]
             for x, y in (left, right)]

    def colour_at(t: float, s: float) -> str:
        strip, across = divmod(s * wide / 9, 1)
        x, y = (s - .5) * wide, (t - .4) * drop
        hem = .5 + hash01(strip, drop) * .42 + noise(s * wide / 2, 3) * .12 + (has_crest and abs(x) < 24) * .2
        if t > hem or (noise(s * 13, drop) * noise(t * 9, strip) > .56 and not (has_crest and hypot(x, y) < 22)):
            return ""
        if has_crest and (20 < hypot(x, y) < 23 or (int(x / 2.4 + 25.5) - 20, int(y / 2.4 + 25.5) - 20) in TREASURE):
            return "pq"[s > .4]
        return "]" if across < .12 else tone_of("]^^__", .3 + across * .2 + sin(t * 3) * .3 + (s - .5) * .3
                                                - (t > hem - .06) * .3)
    return loft(sides[0], sides[1], colour_at)


def splintered(foot: Spot, top: Spot, radius: float) -> Picture:
    mast = limb((foot, top), (radius, radius * .75), GREY_WOOD, grain)
    return {(x, y): "Z" if y < edge + 2 else "m" if y % 34 < 3 else c for (x, y), c in mast.items()
            if y > (edge := top[1] + hash01(x, 2) * 12)}


@cache
def wrecked_hull() -> Picture:
    rail = ((-112, -88), (-78, -60), (-30, -48), (24, -48), (72, -60), (108, -92))
    keel = ((-92, -24), (-68, 6), (-28, 16), (20, 16), (58, 6), (84, -26))

    def colour_at(t: float, s: float) -> str:
        if abs(t - .56) < .11 * sin(min(1., s * 1.25) * pi) ** .5 + (hash01(s * 9) - .6) * .07 and .1 < s < .78:
            return "mn"[t * 34 % 1 > .2] if t * 34 % 1 < .36 else "1"
        if s < .2:
            return "on"[hash01(t * 60) < .4] if s < .04 or s > .17 else "pq"[sin(t * 110) * .05 + .1 > s]
        return strakes(9, "1[]]^", t, s)
    cabin = stack(clapboards(-92, -96, 48, 50), *(rect({}, x, -86, 7, 12, "1") for x in (-82, -66)))
    bales = [moved(outline({(x, y): "l" if x % 6 == 0 else c for (x, y), c in pebble(11, 7, "lSTZ").items()}, "1"), x,
                   y)
             for x, y in ((40, -56), (60, -62), (48, -67))]
    prow = limb(((84, -24), (106, -78), (114, -106), (105, -116), (99, -108), (105, -104)), (6, 2), GOLD[:4])
    ship = stack(*(outline(part, "1") for part in (
        cabin, moved(tiled_roof(-96, 14, 16, 36), -68, 0), moved(branching(36, 2.6, CORAL[:4], 3), -26, -46), *bales,
        loft(rail, keel, colour_at), prow)))
    hoard = {(x, y): tone_of("noty", hash01(x // 2, y) * .7 + (x - 10) / 90) for x in range(-22, 50)
             for y in range(-22, 0)
             if -y < 20 - abs(x - 12) * .58 + hash01(x // 2) * 2}
    rocks = columns(44, 112, 9, lambda x: -34 + abs(x - 84) * .8)
    return stack(crusted(above_ground(sheared(ship, -.13)), 20), edged(crusted(rocks, 12), hoard))


def treasure_wreck(phase: float) -> Picture:
    stays = {point: "]" for end in ((-108, -76), (110, -122)) for point in slung((-14, -190), end, 14)}
    lantern = paper_lantern(92, -112, 3, ";<=>")
    return stack(stays, halo(92, -106, 15, COLD_GLOW),
                 edged(splintered((2, -40), (-16, -210), 4.4), torn_sail((-60, -172), (40, -188), 104, phase, True),
                       pole((-66, -171), (46, -189), 2.2, GREY_WOOD)), wrecked_hull(), lantern)


def broken_mast(tall: int, phase: float) -> Picture:
    lean = tall * .16
    yard = (lean - 40, 42 - tall), (lean + 26, 20 - tall)
    shrouds = {point: "]" for x in (-34, -26, -18) for point in slung((round(lean * .6), -tall * 6 // 10), (x, -1), 3)}
    shrouds |= {(x, y): "]" for y in range(-tall // 2, 0, 7) for x in range(-40, 20)
                if any(i < x for i, j in shrouds if j == y) and any(i > x for i, j in shrouds if j == y)}
    return stack(shrouds, edged(crusted(splintered((0, 4), (lean, -tall), 4.6), 22), torn_sail(*yard, tall // 2, phase),
                                pole((yard[0][0] - 5, yard[0][1] + 1), (yard[1][0] + 5, yard[1][1] - 2), 1.8,
                                     GREY_WOOD),
                                limb(((6, 1), (30, -9)), (3, 2), GREY_WOOD, grain)))


def great_anchor() -> Picture:
    """Sunk aslant in the sand, with its chain."""
    def turned(*path: Spot) -> list[Spot]:
        return [(x * cos(.28) - y * sin(.28) - 14, x * sin(.28) + y * cos(.28) - 8) for x, y in path]

    def pitted(run: float, side: float) -> float:
        return (noise(run / 4, side * 3 + 7) - .5) * .4
    parts = [limb(turned((0, 0), (0, -112)), (7, 5), RUST, pitted)]
    for side in (-1, 1):
        parts += [limb(turned((0, 0), (side * 26, -7), (side * 44, -28), (side * 48, -44)), (7.5, 4), RUST, pitted),
                  rounded(blob(turned((side * 50, -62), (side * 57, -36), (side * 46, -38), (side * 36, -34))), RUST,
                          4)]
    ring = limb(turned(*((sin(n * pi / 4) * 11, -123 - cos(n * pi / 4) * 11) for n in range(10))), (3, 3), RUST)
    stock = weedy(limb(turned((-34, -96), (34, -96)), (4.4, 4.4), GREY_WOOD, grain), 3, 22)
    links = []
    for n in range(17):
        x, y = along(((29, -122), (46, -92), (54, -46), (66, -4)), n / 16)
        hoop = {(i, j): c for (i, j), c in pebble(4, 5.6, "mnno").items() if hypot((i + .5) / 1.4, (j + .5) / 3) > 1}
        links.append(moved(pebble(1.6, 5.6, "mno") if n % 2 else hoop, round(x), round(y)))
    return edged(*links[::2], *links[1::2], ring, crusted(stack(*parts), 30, 4), stock,
                 moved(pebble(40, 6, "NNO"), -6, 1))


def figurehead() -> Picture:
    """The bow of a state barge, carved as a great bird whose gilding has all but gone."""
    def feathers(run: float, side: float) -> float:
        return .12 - .4 * ((run / 8 + abs(side * 2 % 1 - .5) * 1.2) % 1 < .2)

    bow = loft(((-62, -30), (-30, -40), (4, -58)), ((-58, 4), (-10, 4), (26, -30)),
               lambda t, s: "" if t < hash01(s * 6) * .3 else "pq"[s < .07] if s < .14 else strakes(6, "1[]^", t, s))
    neck = limb(((6, -28), (24, -54), (18, -82), (10, -104), (20, -120)), (18, 9), VERDIGRIS, feathers)
    wing = [limb(((10, -48 + n * 2), (-14, -58 + n * 6), (-46 + n * 4, -88 + n * 13)), (7, 1.6),
                 (DRIFTWOOD[1:], GOLD[:4])[n % 2], grain) for n in range(5)]
    crest = [limb(((18, -128), (4 - n * 2, -142 + n * 8), (-12 - n * 3, -142 + n * 10), (-18 - n * 3, -150 + n * 12)),
                  (3.4, 1.2), CORAL[:4]) for n in range(3)]
    head = rounded(blob(((9, -122), (16, -134), (30, -134), (38, -124), (32, -113), (18, -110))), VERDIGRIS, 6)
    beak = [limb(((34, -118), (42, -115)), (3, 1), GOLD[:4]),
            limb(((35, -126), (45, -124), (48, -115)), (5.4, 1), GOLD[1:])]
    eye = moved(sheared(stack(pebble(5.4, 2.2, "t"), moved(pebble(1.2, 2, "1"), 1, 0), rect({}, -9, -4, 15, 2, ":")),
                        .3),
                27, -125)
    weed = [moved(upturned(strand(length, x, "fgg", 1.6)), x, y) for x, y, length in ((39, -62, 30), (42, -54, 16))]
    return edged(crusted(bow, 20, 2), *crest, *weed, crusted(neck, 26), *wing, *beak,
                 head, eye, twisted(scaled(((-11, -2), (0, 2), (12, -3)), 1, 1, 15, -90), 2.4))


def hull_planks(seed: int) -> Picture:
    """One cell of a ship's side, which hides rock. Being solid, it is brighter than the hull of a back wall."""
    def tone(x: int, y: int) -> str:
        strake, j = divmod(y, CELL // 3)
        if j == CELL // 3 - 1:
            return "m"
        if j in (2, 5) and x == 0 and (strake + seed) % 4 == 0:
            return "["
        return "o" if j == 0 and noise(x / 3, seed + y) > .3 else "mn"[j in (1, 2) or noise(x / 9 + seed * 5, y) > .2]
    return {(x, y): tone(x, y) for x in range(-CELL // 2, CELL // 2) for y in range(-CELL, 0)}


def hull_deck(seed: int) -> Picture:
    """With a scrubbed rail to stand on, and the treasure ship's red frieze under it."""
    rail = {(x, j - CELL): c for x in range(-CELL // 2, CELL // 2) for j, c in enumerate("1{{_[", -1)}
    frieze = {(x, j + 4 - CELL): "[" if j == 4 else "pq"[abs(x % 8 - 4) >= j]
              for x in range(-CELL // 2, CELL // 2) for j in range(5)}
    return stack(hull_planks(seed), rail, frieze)


def hull_bilge(side: int) -> Picture:
    """The half of a cell that rounds off a step under the hull, on its left (-1) or its right (1)."""
    return {(x, y): "1" if inset < 1 else "[" if inset < 3 else c for (x, y), c in hull_planks(0).items()
            if (inset := -y - CELL / 2 - (x + .5) * side) > 0}
