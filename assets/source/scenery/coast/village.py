"""The landmarks of the fishing shore: the wedded rocks, huts, nets and a boat."""
from functools import cache
from math import pi, pow, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.coast.colours import DRIFTWOOD, VERDIGRIS
from scenery.coast.forms import Path, along, grain, limb, line, loft, sheared
from scenery.coast.parts import bent_pine, columns, crusted, surf
from scenery.coast.shore import DRIED_FISH, GULL, glass_float, net, octopus_pots
from scenery.landmarks.parts import edged, footing, glowing, paper_lantern, pole, streamer, window
from scenery.landmarks.shrines import torii
from scenery.shapes import above_ground, pebble, slung, tone_of

GREY_WOOD = DRIFTWOOD[:4]


def twisted(path: Path, radius: float) -> Picture:
    return limb(path, (radius, radius), "lSTZt", lambda run, side: .2 - .5 * ((run + side * radius) % 7 < 1.6))


@cache
def wedded_pair() -> Picture:
    husband = columns(-100, -4, 11, lambda x: -128 * (1 - pow(abs((x + 54) / 54), 2.1) * .9))
    wife = columns(40, 100, 9, lambda x: -74 * (1 - pow(abs((x - 68) / 36), 2.1) * .85))
    skirts = [columns(left, left + 36, 8, lambda x: -26 + abs(x - left - 16) * .8) for left in (-108, -30, 30)]
    span = ((-26, -92), (-2, -68), (26, -54), (52, -52))
    papers = stack(*(streamer(round(x), round(y) + 3, 4) for x, y in (along(span, t) for t in (.16, .38, .6, .82))))
    turns = [twisted(((left, y - 4), ((left + right) / 2, y + 2), (right, y - 1)), 3)
             for left, right, y in ((-83, -23, -93), (-86, -20, -86), (48, 89, -52))]
    return stack(moved(torii(30), -58, -122), moved(bent_pine(26), 72, -68),
                 edged(crusted(husband, 30, 1), crusted(wife, 24, 2), *(crusted(each, 14) for each in skirts),
                       papers, twisted(span, 3.6), *turns, moved(GULL, -20, -32)))


def wedded_rocks(phase: float) -> Picture:
    return stack(wedded_pair(), surf(-108, 104, phase))


def clapboards(left: int, top: int, width: int, height: int) -> Picture:
    """Grey boards that overlap, held down by battens."""
    return {(x, y): "[]"[(x - left) % 16] if (x - left) % 16 < 2 else "[" if y % 6 == 0 else
            tone_of("]]^^_",
                    noise(x / 11, y // 6) * .45 + y % 6 * .06 + min(0, y - top - 12) * .04 + (x - left) / width * .2)
            for x in range(left, left + width) for y in range(top, top + height)}


def weighted_roof(eaves: int, half: int, rise: int) -> Picture:
    """A gable of boards, which stones hold down against the gale."""
    picture = {(x, round(eaves - rise * (1 - abs(x) / half)) + j): ("^_"[x > 0], "]^"[x % 7 > 0], "]", "[", "m")[j]
               for x in range(-half, half + 1) for j in range(5)}
    for x in range(6 - half, half, 11):
        size = 3 + hash01(x, half) * 1.6
        put(picture, outline(pebble(size + 1, size, "abcd"), "1"), x, round(eaves - rise * (1 - abs(x) / half)) - 2)
    return picture


def fishing_hut() -> Picture:
    wall = {(x, y): c for (x, y), c in clapboards(-42, -84, 84, 74).items() if y > -82 + abs(x) * .52}
    door = put(rect({}, -30, -44, 22, 34, "1"),
               {(x, y): "e" if y == -36 + round(sin(x * .9) * 1.2) else "u" for x in range(-30, -8)
                for y in range(-44, -29) if x % 8 != 1 or y < -40})
    lean_to = {(x, y): c for (x, y), c in clapboards(42, -46, 28, 46).items() if y > -62 + x * .4}
    awning = limb(((42, -47), (76, -33)), (2, 2), GREY_WOOD)
    fish = stack(*(moved(DRIED_FISH, x, -66) for x in range(-14, 14, 6)))
    floats = [moved(glass_float(4, VERDIGRIS[1:]), x, y) for x, y in ((50, -30), (58, -24), (51, -20))]
    picture = edged(lean_to, awning, stack(wall, door, window(8, -44, 19, 14), line(((-17, -67), (16, -67)), "T")),
                    fish,
                    footing(-45, 90, 11), weighted_roof(-56, 56, 29), *floats, moved(octopus_pots(), 30, 0))
    return glowing(picture, paper_lantern(-50, -50, 3))


def boathouse() -> Picture:
    """A room on stilts, with its boat drawn in under it."""
    piles = [crusted(pole((x, 0), (x, -44), 2.4, GREY_WOOD), 14, x) for x in (-34, -12, 34)]
    wall = {(x, y): c for (x, y), c in clapboards(-36, -106, 72, 66).items() if y > -104 + abs(x) * .62}
    braces = [pole((side * 34, -26), (side * 20, -42), 1.2, GREY_WOOD) for side in (-1, 1)]
    drape = net(loft(((6, -44), (36, -44)), ((8, -30), (22, -18), (38, -26)), lambda t, s: "n"), "n")
    picture = edged(rect({}, -32, -42, 64, 42, "1"), moved(skiff(34), 4, 0), *braces, *piles,
                    stack(wall, window(-24, -72, 15, 14), window(8, -72, 15, 14)), weighted_roof(-76, 48, 30))
    return glowing(stack(picture, drape), paper_lantern(0, -94, 3))


def strakes(count: int, tones: str, t: float, s: float) -> str:
    """The planking of a hull, `t` along it and `s` down from its rail."""
    plank, within_plank = divmod(s * count, 1)
    light = .75 - s * .45 + (noise(t * 22, plank * 3 + within_plank * 3 // 1) - .5) * .4
    return tones[0] if within_plank > .84 else tone_of(tones[1:], light)


def skiff(half: int) -> Picture:
    size = half / 60
    rail = [(x * size, y * size) for x, y in ((-58, -30), (-30, -22), (0, -21), (32, -28), (60, -46))]
    keel = [(x * size, y * size) for x, y in ((-50, -8), (-28, -1), (0, 0), (26, -3), (42, -12))]
    hull = loft(rail, keel, lambda t, s: "^_"[s < .07] if s < .14 else
                "q" if t > .74 and s < .4 else strakes(4, "1mnno", t, s))
    return stack(hull, limb((keel[-1], rail[-1], (65 * size, -56 * size)), (2.6 * size + .4, 2 * size), "1ab"))


def beached_boat() -> Picture:
    """Up on its rollers, with an eye on its bow."""
    hull = crusted(skiff(60), 9)
    put(hull, stack(pebble(5, 3, "e"), pebble(2, 2, "1")), 43, -26)
    drape = loft(((-30, -23), (-4, -22)), ((-38, -4), (-20, 2), (0, -9)), lambda t, s: "T")
    gear = (pole((-8, -20), (-20, -74), 1.8, GREY_WOOD), limb(((-74, -2), (-52, -30), (-34, -44)), (2.6, 1), "mno"),
            limb(((-34, -52), (-16, -60), (8, -56)), (2, 3.4), "]^_{", grain))
    boat = stack(line(((-20, -73), (20, -54), (62, -50)), "S"), *(outline(part, "1") for part in (*gear, hull)),
                 net(drape, "Z"),
                 *(moved(outline(pebble(2, 2, "ost"), "1"), x, y) for x, y in ((-36, -4), (-20, 1), (-4, -7))))
    rollers = edged(*(moved(pebble(5, 5, "mnSZ"), x, -4) for x in (-20, 26)))
    return above_ground(stack(rollers, sheared(moved(boat, 0, -6), -.08)))


def drying_nets(phase: float) -> Picture:
    """Hoisted to the tops of poles, they hang like tents."""
    picture: Picture = {}
    for x, tall, half, colours in ((4, 124, 34, "mn"), (-40, 92, 27, "ST"), (44, 78, 24, "no")):
        sway = sin(phase * 2 * pi + x) * 2.4
        left, right = (((x + side, -tall), (x + side * half * .3 + sway, -tall * .55), (x + side * half + sway, -16))
                       for side in (-1, 1))
        cloth = loft(left, right, lambda t, s: "" if t > .9 + abs(sin(s * 3 * pi)) * .1 else
                     "fold" if (s * 4) % 1 < .26 or t < .3 or s > .97 else "mesh")
        put(picture, outline(pole((x, -1), (x, -tall - 9), 1.3, GREY_WOOD), "1"))
        put(picture, net(cloth, colours[1], 3) | {point: colours[0] for point, c in cloth.items() if c == "fold"})
        for n in range(-2, 3):
            put(picture, outline(pebble(2, 1.6, "Z{"), "1"), round(x + n * half * .44 + sway), -18 - n % 2 * 2)
    stays = {point: "S" for x, top in ((-40, -96), (44, -82)) for point in slung((4, -128), (x, top), 6)}
    return stack(stays, above_ground(picture))
