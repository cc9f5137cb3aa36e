"""The ferry and the well. What stands is rooted at the origin, and what hangs starts at y = 0."""
from math import hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.colours import DAYLIGHT, SLATE
from scenery.landmarks.mill import wheel
from scenery.landmarks.parts import (board_roof, boards, edged, glowing, mossy, paper_lantern, pole, straw,
                                     thatched_roof, tube, window)
from scenery.landmarks.stonework import cobbled, weedy
from scenery.landmarks.village import doorway, under_eaves
from scenery.plants import foliage
from scenery.shapes import lathe, pebble, slung, tone_of


def ferry_landing() -> Picture:
    """A hut on piles, with a net out to dry and a ladder down to the water."""
    piles = [mossy(pole((x + lean, 0), (x, -36), 2.6, "1mn"), 20, x)
             for x, lean in ((-56, -4), (-32, -1), (-8, 1), (14, 4))]
    braces = [pole((x, -8 - 22 * (n % 2)), (x + 24, -30 + 22 * (n % 2)), 1.2, "1m")
              for n, x in enumerate((-56, -32, -8))]
    hut = stack(boards(-58, -72, 74, 40), window(-49, -60, 19, 14), moved(doorway(-12, 16, 29), 0, -33))
    ladder = [pole((x, -34), (x + 18, 0), 1.2) for x in (-10, 3)]
    rungs = [pole((-10 + n * 3.7, -34 + n * 7), (3 + n * 3.7, -34 + n * 7), .9, "mn") for n in range(1, 5)]
    net = {(x, y): "T" for x in range(16, 54) for y in range(-70, -20) if ((x + y) % 5 == 0 or (x - y) % 5 == 0)
           and -68 + sin((x - 16) / 38 * pi) * 7 < y < -50 + sin((x - 16) / 38 * pi) * 24}
    floats = [moved(pebble(2, 2, "qrs"), x, round(-49 + sin((x - 16) / 38 * pi) * 24)) for x in range(20, 54, 7)]
    mast = mossy(tube((56, 0), (52, -70), (62, -116), (2.6, 1.5)), 22, 1)
    flag = {(x, y + (x - 40) // 6): "x" if y % 12 in (4, 5) and (x + y) % 6 < 4 or y % 12 in (7,
                                                                                              8) and (x
                                                                                                      + y) % 6 > 1 else
            "uv"[x > 50] for x in range(41, 54) for y in range(-112, -78)}
    picture = stack(net, edged(*braces, *piles, under_eaves(hut, -72), moved(thatched_roof(-74, 34, 18, 50), -21, 0),
                               *rungs, *ladder, flag, mast, pole((40, -113), (70, -106), 1), *floats))
    return glowing(picture, paper_lantern(68, -104, 4))


def ferry_boat() -> Picture:
    """Swept up at both ends and roofed with an arch of matting, so that it is no floor."""
    hull: Picture = {}
    for x in range(-54, 58):
        t = x / (58 if x > 0 else 54)
        top, low = -12 - t * t * (17 if x > 0 else 10), -abs(t) ** 3.4 * (25 if x > 0 else 15)
        for y in range(round(top), round(low)):
            down = y - round(top)
            light = .8 - down / 16 + noise(x / 9 + 9, down // 5) * .2
            hull[x, y] = "1" if down % 5 == 4 else "q" if down < 2 else tone_of("mmnn", light)
    hood = {(x - 10, y): "l" if (x + 26) % 13 == 0 else straw(x, y, 0, .55 + x / 70 - (y + 24) / 60)
            for x in range(-27, 27) for y in range(-40, -8) if hypot(x / 27, (y + 10) / 28) < 1}
    put(hood, {point: "1" for point in moved(pebble(9, 17, "1"), 2, -12) if point in hood})
    picture = edged(hood, tube((46, -20), (44, -50), (56, -49), (1.2, .9)), hull, pole((-34, -34), (-62, 0), 1.2, "no"))
    return glowing(picture, paper_lantern(55, -47, 3))


def skylight() -> Picture:
    """A hole in the roof, ringed with green, and the daylight that falls from it."""
    picture: Picture = {}
    for y in range(8, 236):
        spread = 66 + y // 4
        for i in range(spread):
            ray = i * 13 // spread
            reach = 150 + hash01(ray, 3) * 86
            if y < reach - (y % 2) * 26:
                is_bright = y < reach * (.35 + hash01(ray, 8) * .5) and 0 < ray < 12
                picture[i - 33 - y // 4, y] = DAYLIGHT[is_bright]
    put(picture, {(x, y): "9" for x, y in picture if y < 170 and hash01(x, y) < .004})
    rim = [(x, y) for x in range(-54, 54) for y in range(-2, 30) if hypot(x / 54, y / 27) < .86
           + noise(x / 6 + 20, 2) * .14]
    put(picture, outline(cobbled(rim, 14, 8, "1abc"), "1"))
    put(picture, {(x, y): tone_of("789ww", 1.25 - reach) for x, y in rim
                  if (reach := hypot(x / 37, (y - 7) / 12) + noise(x / 4 + 20, 5) * .2) < 1.1})
    for x in (-41, -33, -24, 17, 29, 36, 44):
        for j in range(round(16 + hash01(x) * 44)):
            sway = x + round(sin(j / 7 + x) * 1.4)
            rect(picture, sway - (j % 8 == 2) * 2, 12 + j, 3 if j % 4 == 2 else 1, 1, "gh"[j % 4 == 2])
    for x, y, rx in ((-38, 9, 12), (37, 11, 11), (-22, 2, 8), (24, 2, 7)):
        put(picture, foliage(rx, rx * 2 // 3, "fghi", x), x, y)
    return picture


def rope(x: int, top: int, low: int) -> Picture:
    """Thin and dull, unlike one that can be climbed."""
    return {(x + i, y): "lST"[(y + i * 2) % 4 // 2 + i + 1] for i in (-1, 0) for y in range(top, low)}


def bucket() -> Picture:
    """Seen from a little above, with water in it."""
    body = {(x, y + round(2 * (1 - (x / 11) ** 2))): SLATE[2 + (x > 1)] if y in (-4, -5, -13) else "m"
            if x % 4 == 0 else c
            for (x, y), c in lathe(17, lambda t: 7.5 + t * 2.5, "mnno").items()}
    return stack(body, moved(pebble(10, 3.5, "no"), 0, -16), moved(pebble(8, 2.2, "UUV"), 0, -16))


def hung_bucket(x: int, top: int, drop: int) -> Picture:
    handle = dict.fromkeys(slung((x - 10, top + drop + 11), (x + 9, top + drop + 11), -11), SLATE[3])
    return stack(rope(x, top, top + drop + 1), handle, moved(outline(bucket(), "1"), x, top + drop + 28))


def windlass() -> Picture:
    """The head of the great well: a roof, a drum wound with rope, and the wheel that turns it."""
    curb = [(x, y) for x in range(-44, 44) for y in range(-36, 0) if y > -25 - 10 * (1 - ((x + .5) / 44) ** 2) ** .5]
    wall = mossy(cobbled(curb, 11, 7, "1bbcd"), 16, 4)
    put(wall, {point: "k1"[point[1] < -28] for point in moved(pebble(36, 6, "k"), 0, -26)})
    posts = [mossy(pole((side * 52, 0), (side * 47, -108), 4), 22, side) for side in (-1, 1)]
    knees = [pole((side * 47, -92), (side * 28, -110), 2, "mmn") for side in (-1, 1)]
    drum = {(x, y - 84): tone_of("lSTZ", .62 - y / 20 - .4 * ((x + y // 5) % 4 == 0)) for x in range(-22, 22)
            for y in range(-9, 9)}
    flanges = [moved(pebble(3, 13, "mno"), x, -84) for x in (-24, 24)]
    picture = stack(edged(*knees, pole((-56, -84), (56, -84), 3.5), drum, *flanges, *posts, wall),
                    rope(12, -76, -24), hung_bucket(-10, -76, 7), moved(wheel(24, 4, 8, 6, 8, 0), 49, -80),
                    edged(weedy(board_roof(-110, 30, 70), 6, 12), moved(bucket(), -62, -2)))
    return glowing(picture, paper_lantern(-61, -107, 4))
