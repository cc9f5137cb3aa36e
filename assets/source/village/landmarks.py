"""The courier's own village, standing on the origin.

A ridge, a beam or a deck ends a whole number of cells up, so that a stage can lay planks along it.
"""
from math import hypot, pi, sin, sqrt

from pixels.noise import hash01
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW, FIRE
from scenery.landmarks.parts import (board_roof, boards, edged, flames, footing, glowing, great_rope, paper_lantern,
                                     plaster, pole, thatched_roof, window)
from scenery.landmarks.village import trestle, under_eaves
from scenery.plants import fern
from scenery.shapes import CELL, halo, lathe, pebble, slung, tone_of

LACQUER = "ppqqr"

TEA_SIGN = grid("""
..e...e..
eeeeeeeee
..e.e.e..
...e.e...
.ee...ee.
e...e...e
.eeeeeee.
..e.e.e..
.e..e..e.
""")
DUMPLINGS = grid("""
.**.ee.hh...
o++oeeohhooo
mmmmmmmmmmm.
""")
CAT = grid("""
.o...o............
.oo.oe...eeoooe...
.oooee.eeeeoooooe.
onnennedeeeeoooeee
oeeKeeedeeeeeeennn
.deeeddeeeeeeeennn
.eeddeedddddddddn.
""")
CAT_TAILS = grids("""
.... .... ..nn
.... ..n. ..n.
.... ..n. .nn.
nnnn nnn. nn..
""")
HENS = grids("""
.......qq.. ...........
.......eeo. ...........
e.....eeke. .e.........
ee....eeq.. .ee........
eeeeeeee... .eeeeee....
deeddeee... .deeddeeeqq
.ddeeeed... ..ddeeeeeke
..dddd..... ...dddd.eeo
...o.o..... ....o.o...o
""")


def tiled_roof(eaves: int, height: int, ridge: int, half: int, tones: str = "abbcd") -> Picture:
    """A hipped roof of rounded tiles, whose corners turn up."""
    picture: Picture = {}
    for j in range(height):
        wide = round(ridge + (half - ridge) * (j / height) ** 1.6)
        for x in range(-wide, wide):
            rib = (x + round(x / half * (height - j) * .35)) % 6
            light = .42 + x / half * .15 + (-.4, -.1, .1, .3, .1, -.1)[rib] - .2 * (j % 6 == 5)
            picture[x, eaves - height + j - round((x / half) ** 6 * 4)] = tone_of(tones, light)
    for x in range(-half, half):
        y = eaves - round((x / half) ** 6 * 4)
        put(picture, {(x, y): tones[3 if x % 6 in (2, 3, 4) else 0], (x, y + 1): "m", (x, y + 2): "1n"[x % 4 == 0]})
    return picture


def interior(left: int, width: int, height: int) -> Picture:
    """An open shop front, with the lamplight on its back wall."""
    return {(x, y): "m" if x % 12 == 0 else
            tone_of("mmnno", 1.05 - hypot((x - left) / width - .5, y / height + .6) * 1.5 + (x + y) % 2 * .05)
            for x in range(left, left + width) for y in range(-height, 0)}


def curtain(left: int, top: int, width: int, tones: str) -> Picture:
    return {(left + i, top + j): "e" if hypot(i % 11 - 4.5, j - 4.5) // 1 == 2 else tones[i % 11 > 1 and j > 0]
            for i in range(width) for j in range(10) if i % 11 != 10 or j < 3}


def tea_house() -> Picture:
    shelf = stack(rect({}, -38, -30, 26, 2, "1"), *(moved(lathe(tall, lambda t: 2.4 + sin(t * pi), tones), x, -30)
                                                    for x, tall, tones in ((-34, 8, "fgh"), (-26, 6, "cde"),
                                                                           (-18, 9, "2uv"))))
    stove = stack(footing(-40, 20, 13), rect({}, -34, -7, 8, 6, "$"), rect({}, -32, -5, 4, 4, "%"),
                  outline(stack(moved(pebble(6, 4.5, "abc"), -30, -17), pole((-25, -18), (-21, -21), .9, "bc")), "1"))
    wall = stack(interior(-44, 62, 58), shelf, stove, plaster(16, -58, 31, 38, 28), boards(16, -20, 31, 20),
                 window(24, -42, 15, 14), pole((-44, 0), (-44, -58), 2.2), pole((17, 0), (17, -58), 2.2))
    bench = stack(rect({}, 25, -8, 2, 8, "n"), rect({}, 51, -8, 2, 8, "n"), rect({}, 22, -12, 34, 5, "q"),
                  rect({}, 22, -12, 34, 1, "r"), moved(DUMPLINGS, 26, -15))
    banner = stack(pole((-66, 0), (-66, -66), 1), rect({}, -64, -64, 13, 36, "g"), moved(TEA_SIGN, -62, -58),
                   rect({}, -64, -34, 13, 2, "e"))
    house = edged(under_eaves(wall, -60), curtain(-41, -55, 55, "pq"), thatched_roof(-60, 34, 33, 58), bench, banner)
    return glowing(house, paper_lantern(51, -55, 4, "qrsy"))


def weaver_house() -> Picture:
    warp = {(x, y): "ed"[x % 4 == 0] if y < -24 else "uv"[(x + y) % 5 == 0]
            for x in range(-36, -14) for y in range(-38, -12) if x % 2 == 0 or y >= -24}
    loom = stack(warp, *(pole((x, 0), (x, -42), 1.4, "1m") for x in (-38, -13)),
                 *(pole((-40, y), (-11, y), 1.4, "no") for y in (-39, -25, -11)))
    bolts = stack(*(outline(moved(pebble(3.6, 3.6, tones), 21 + n % 3 * 8, -19 - n // 3 * 8), "1") for n, tones in
                    enumerate(("2uv", "pqr", "CK+", "fhi", "not", "cde", "CK+", "2uv", "pqr"))))
    shop = stack(interior(-45, 90, 58), loom, boards(15, -15, 28, 15), bolts,
                 *(pole((x, 0), (x, -58), 2.2) for x in (-45, 45)))
    storey = stack(plaster(-40, -98, 81, 30, 26), *(window(x, -87, 15, 11) for x in (-33, -7, 19)))
    return edged(under_eaves(storey, -97), tiled_roof(-97, 21, 36, 52), under_eaves(shop, -58),
                 curtain(-43, -55, 87, "2u"), tiled_roof(-58, 13, 43, 58))


def cloth_rack(phase: float) -> Picture:
    """Lengths of dyed cloth, which hang from a beam 4 cells up."""
    cloths = []
    for n, (tones, figure) in enumerate((("2uuv", "x"), ("CKK+", "*"), ("noot", "m"), ("fggh", "i"))):
        cloth: Picture = {}
        for j in range(46 + round(hash01(n, 3) * 20)):
            wave = sin(j / 9 - phase * 2 * pi + n * 1.7)
            for i in range(11):
                shows = ((i + j) % 9 == 0, i % 4 == 1 and (j + i // 4 * 3) % 6 == 0, (j + abs(i - 5)) % 10 < 2,
                         (i // 3 + j // 3) % 2 == 0 and j > 26)[n]
                cloth[n * 14 - 27 + i + round(wave * j / 26), j - 93] = (
                    figure if shows else tone_of(tones, .5 + wave * .25 + (i - 5) * .04))
        cloths.append(cloth)
    vat = stack(moved(lathe(13, lambda t: 8 + t * 2, "mmno"), -17, 0), rect({}, -26, -13, 18, 2, "u"),
                rect({}, -26, -6, 18, 1, "l"))
    return edged(*(pole((x, 0), (x, -94), 1.8) for x in (-33, 33)), *cloths, vat)


def village_shrine() -> Picture:
    """Its hall is open, for a `shrine_flame` to stand in."""
    side = stack(plaster(-58, -66, 31, 56, 28), {(x, y): "g" if x % 3 else "f" for x in range(-51, -34)
                                                 for y in range(-48, -28)})
    hall = stack(interior(-28, 56, 68), side, flip(side), rect({}, -60, -68, 120, 5, "q"),
                 *(pole((x, -6), (x, -68), 2.8, LACQUER) for x in (-58, -28, 28, 58)), footing(-66, 132, 8))
    gable = {(x, y): "t" if hypot(x + .5, y + 82) < 3.5 else "p" if x % 4 else "q"
             for x in range(-30, 30) for y in range(-98, -70) if y > -98 + abs(x) * .8}
    shrine = edged(under_eaves(hall, -70), tiled_roof(-70, 48, 36, 80, "ffggh"), gable,
                   *(pole((0, -101), (way * 36, -72), 2.2, "mno") for way in (-1, 1)))
    return glowing(stack(shrine, great_rope(28, -64, 3.4, 4)), paper_lantern(-68, -66), paper_lantern(68, -66))


def shrine_flame(phase: float) -> Picture:
    bowl = stack(lathe(5, lambda t: 10 - t * 3, "abc"), lathe(16, lambda _: 3.5, "abc"),
                 moved(lathe(7, lambda t: 5 + sqrt(t) * 7, "mnot"), 0, -15))
    fire = flames(((-5, -21, 13), (5, -21, 12), (0, -21, 23)), phase, FIRE)
    return stack(halo(0, -30, 22, AMBER_GLOW), fire, edged(bowl))


def village_well() -> Picture:
    """Its roof is 3 cells up."""
    bucket = stack(moved(lathe(8, lambda t: 3.5 + t, "mno"), 9, -30), rect({}, 5, -34, 9, 1, "l"))
    rope = stack(rect({}, 9, -50, 1, 12, "Z"), rect({}, -2, -50, 1, 36, "Z"), moved(pebble(5.5, 5.5, "mno"), 4, -50))
    return stack(edged(*(pole((x, 0), (x, -58), 2) for x in (-20, 20)), rope, bucket, tiled_roof(-58, 12, 14, 31),
                       stack(footing(-18, 36, 14), rect({}, -20, -17, 40, 3, "c"))), moved(fern(11, 2), -24, 0))


def bell_tower() -> Picture:
    """Its deck is 7 cells up, and a ladder fits between its legs."""
    deck = -7 * CELL
    bell = moved(lathe(13, lambda t: 5.5 * sqrt(1 - t ** 4) + (t < .15), "mnott"), 18, deck - 39)
    rail = stack(*(pole((x, deck), (x, deck - 14), 1, "mn") for x in range(-24, 25, 8)),
                 pole((-32, deck - 15), (32, deck - 15), 1.3))
    tower = edged(*trestle(-deck, 32, 26, 4), rail, *(pole((x, deck), (x, deck - 56), 2) for x in (-30, 30)), bell,
                  board_roof(deck - 54, 20, 44))
    return glowing(tower, paper_lantern(-39, deck - 52))


def red_bridge() -> Picture:
    """It goes in the cell over the middle of 7 planks. Its arch and its piers hang below them."""
    half = 7 * CELL // 2
    arch = {(x, y): tone_of(LACQUER, .75 - (y - top) / 9) for x in range(-half, half)
            for top in [round(6 + (x / half) ** 2 * 34)] for y in range(top, top + 6)}
    struts = [pole((x, 3), (x, 7 + (x / half) ** 2 * 34), 1.6, "ppq") for x in (-72, -54, -36, 36, 54, 72)]
    rails = [{(x, y + j - round((1 - (x / half) ** 2) * 7)): "rqp"[j] for x in range(3 - half, half - 3)
              for j in range(3)} for y in (-17, -7)]
    posts = [stack(pole((x, 0), (x, top), 2.2, LACQUER),
                   moved(lathe(7, lambda t: 3 * sin(.5 + t * 2.5), "not"), x, top))
             for x in range(3 - half, half, 27) for top in [-20 - round((1 - (x / half) ** 2) * 7)]]
    return stack(*(outline(part, "1") for part in (*struts, arch, *rails, *posts)))


def lantern_line() -> Picture:
    """It hangs from its cell's top, and joins in a row with one in every third cell."""
    cord = {point: "1" for point in slung((-36, -CELL), (36, -CELL), 7)}
    return glowing(moved(cord, 0, -1), *(paper_lantern(x, y - CELL, 3, tones)
                                         for x, y, tones in ((-22, 4, "qrsy"), (0, 7, "osty"), (22, 4, "qrsy"))))


def cat(phase: float) -> Picture:
    tail = CAT_TAILS[(0, 0, 0, 1, 2, 1)[round(phase * 6)]]
    return edged(stack(moved(CAT, -10, -7), moved(tail, 8, -4)))


def hens(phase: float) -> Picture:
    beat = round(phase * 6)
    brown = {point: {"e": "o", "d": "n", "o": "t"}.get(c, c) for point, c in HENS[beat in (3, 5)].items()}
    return edged(moved(HENS[beat in (0, 2)], -14, -9), moved(flip(brown), 15, -9))
