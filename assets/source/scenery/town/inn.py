"""The quiet inn and the tea hall: screens, a round window, a garden, an alcove and the hearth."""
from math import hypot, pow, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, crop, moved, stack
from scenery.colours import BLOSSOM, FIRE, SLATE, THATCH
from scenery.landmarks.parts import edged, flames, glowing, mossy, paper_lantern, pole, tube
from scenery.plants import foliage
from scenery.shapes import lathe, slung
from scenery.town.colours import CREAM, INDIGO, PURPLE
from scenery.town.parts import (SPRING, ball, block, curtain, cylinder, dressed, lattice, mark, on, polygon, roof,
                                shoji_row, timber, wall)


def plum_bough(x: int, y: int, reach: int) -> Picture:
    wood = stack(tube((x, y), (x + reach * .3, y - 36), (x + reach, y - 30), (4, 1), "1m", 0),
                 tube((x + reach * .3, y - 22), (x + reach * .3, y - 44), (x + reach * .6, y - 52), (2, .8), "1m", 0),
                 tube((x + reach * .6, y - 30), (x + reach * .7, y - 14), (x + reach * .9, y - 12), (1.4, .8), "1m", 0))
    return stack(wood, *(ball(i + hash01(j) * 6 - 3, j + hash01(i) * 8 - 4, 2, 2, BLOSSOM[1:]) for i, j in wood
                         if j < y - 10 and hash01(i, j) < .07))


def crane(x: int, y: int) -> Picture:
    return stack(block(x - 2, y, 1, 18, "m"), block(x + 2, y, 1, 18, "m"), ball(x - 9, y - 1, 6, 4, "k"),
                 ball(x, y - 4, 10, 6, "_{{"),
                 tube((x + 7, y - 6), (x + 15, y - 12), (x + 10, y - 22), (2, 1.3), "k", 0),
                 ball(x + 11, y - 23, 2.6, 2, "{"), block(x + 10, y - 26, 3, 1, "r"), block(x + 14, y - 23, 6, 1, "m"))


def painted_screens(variant: int) -> Picture:
    """Four doors with one picture: a plum tree, or cranes by a stream."""
    paper = {(x, y): "TZ"[noise(x / 30, y // 9) * sin(y % 9 / 9 * 3 + .2) > .3]
             for x, y in block(-68, -76, 136, 74, "k")}
    if variant:
        stream = {(x, y): "uv"[(y + round(sin(x / 13) * 5)) % 4 == 0] for x, y in paper if y + sin(x / 13) * 5 > -16}
        irises = (stack(dict.fromkeys(slung((x, -6), (x + 3, -28 - x % 9)), "g"),
                        ball(x + 3, -29 - x % 9, 2, 3, PURPLE[1:4]))
                  for x in range(40, 64, 4))
        painting = stack(stream, ball(48, -60, 9, 9, "q"), crane(-48, -30), crane(-16, -24), crane(14, -34), *irises)
    else:
        painting = stack(ball(44, -58, 11, 11, "_"), plum_bough(-62, -4, 104), plum_bough(66, 6, -50))
    stiles = stack(*(block(x - 1, -76, 2, 74, "m") for x in (-34, 0, 34)),
                   *(ball(x, -34, 1.6, 2.6, "m") for x in (-63, -5, 5, 63)))
    return edged(on(paper, stack(painting, stiles)), lattice(-68, -92, 136, 14, False), timber(-72, -80, 144, 4),
                 timber(-72, -94, 4, 94), timber(68, -94, 4, 94))


def moon_window() -> Picture:
    """A wall with a round opening, through which the backdrop shows behind a bough."""
    opening = ball(0, -56, 35, 35, "k")
    view = stack(plum_bough(-36, -26, 56), *(block(x, -92, 1, 72, "n") for x in (16, 22, 28)),
                 block(10, -48, 26, 1, "n"), block(10, -43, 26, 1, "n"))
    solid = edged(stack(wall(-52, -104, 104, 104, 101), ball(0, -56, 39, 39, "mmn"), dressed(-52, -10, 104, 10)),
                  roof(0, -104, 62, 11, 48))
    return stack({point: c for point, c in solid.items() if point not in opening},
                 {point: c for point, c in view.items() if point in opening})


def raked_garden() -> Picture:
    """Seen a little from above, before its wall."""
    rocks = ((-46, -14, 13, 26), (-30, -11, 9, 11), (34, -19, 15, 13), (66, -8, 7, 8))

    def gravel(x: int, y: int) -> str:
        ring = min(hypot((x - cx) / 3.2, y - cy) - rx / 3.2 for cx, cy, rx, _ in rocks)
        return "]^^"[int(ring if ring < 6 else y) % 3]
    bed = {(x, y): gravel(x, y) for x, y in polygon(((-96, 0), (-84, -30), (84, -30), (96, 0)), "k")}
    stones = [moved(mossy(lathe(tall, lambda t: rx * (1 - pow(t, 2.4) * .8) + noise(t * 5, x) * 2, "abbcd", x, .6), 5,
                          x),
                    x, y + 2)
              for x, y, rx, tall in rocks]
    maple = [tube((52, -50), (58, -76), (38, -88), (3.5, 1.5)),
             *(moved(foliage(rx, 8, "pqr", x), x, y) for x, y, rx in ((66, -80, 17), (26, -86, 18), (48, -96, 20)))]
    return edged(*maple, wall(-84, -58, 168, 28, 33), roof(0, -58, 92, 9, 82, False), bed, *stones)


def scroll(cx: int, top: int, height: int) -> Picture:
    """An ink painting of peaks under the sun."""
    paper = block(cx - 9, top + 9, 18, height - 16, "_")
    ink = stack(polygon(((cx - 10, top + 46), (cx + 3, top + 25), (cx + 12, top + 46)), "^"),
                polygon(((cx - 12, top + 50), (cx - 4, top + 34), (cx + 6, top + 50)), "]"),
                ball(cx + 4, top + 16, 3, 3, "q"),
                *(block(cx - 6, top + y, 2, 2 + y % 2, "[") for y in (12, 16, 21, 25)))
    return stack(block(cx - 12, top, 24, height, "<"), on(paper, ink), block(cx - 14, top + height, 28, 2, "m"))


def alcove() -> Picture:
    recess = {(x, y): "l" if x < -45 or y < -84 else "S" for x, y in block(-50, -96, 100, 96, "k")}
    flowers = stack(*(stack(dict.fromkeys(slung((-2, -22), (x, y), -3), "g"), ball(x, y, 2.4, 2.4, tones))
                      for x, y, tones in ((-9, -34, "_{"), (5, -44, "qr"), (8, -30, "qr"))))
    cupboard = stack(block(20, -92, 30, 16, "Z"), block(34, -92, 1, 16, "m"), ball(31, -84, 1.4, 1.4, "m"),
                     ball(38, -84, 1.4, 1.4, "m"))
    return edged(recess, scroll(-24, -88, 62), flowers, moved(lathe(15, lambda t: 3 + sin(t * 4) * 3, INDIGO), -2, -7),
                 cupboard, timber(18, -54, 20, 2), timber(30, -44, 20, 2), ball(27, -58, 5, 4, "fgh"),
                 moved(lathe(8, lambda t: 4 - t * 1.5, "pqr"), 42, -45), timber(-50, -7, 66, 7, "1mn"),
                 tube((16, 0), (13, -50), (17, -96), (3.4, 3), "mnoo"), timber(-54, -100, 108, 6),
                 timber(-54, -100, 4, 100),
                 timber(50, -100, 4, 100))


def tea_hall() -> Picture:
    """The far side of a hall, open to its shelves of caddies and bowls."""
    shelves: list[Picture] = []
    for side in (-1, 1):
        for y in (-26, -52, -78):
            for n in range(4):
                x, roll = side * 80 + n * 13 - 20, hash01(n, y, side)
                tones = (INDIGO, "fgh", CREAM[:4], "mpq", "mno")[int(roll * 5)]
                shelves.append(stack(ball(x, y - 6, 5, 6.5, tones), block(x - 2, y - 14, 4, 2, "t")) if (n + y) % 3 else
                               moved(lathe(6, lambda t: 3 + sqrt(t) * 3, tones), x, y))
            shelves.append(timber(side * 80 - 28, y, 56, 3))
    drapes = stack(curtain(0, -116, 110, 19, PURPLE[:3]), *(mark(SPRING, x, -107, "^") for x in (-84, -42, 0, 42, 84)))
    picture = edged(block(-110, -120, 220, 120, "l"), shoji_row(-48, -98, 96, 50, 8), shoji_row(-48, -52, 96, 50, 11),
                    *shelves, *(timber(x - 3, -122, 7, 122) for x in (-110, -50, 50, 110)), drapes,
                    roof(0, -122, 130, 30, 84))
    return glowing(picture, paper_lantern(-121, -118, 5), paper_lantern(121, -118, 5))


def great_hearth(phase: float) -> Picture:
    """Its pot hook hangs from a beam by a carved carp, and is empty."""
    carp = stack(polygon(((-20, -112), (-36, -124), (-32, -112), (-36, -100)), "n"),
                 polygon(((-8, -120), (0, -128), (10, -120)), "n"),
                 {(x, y): "m" if x < 12 and (x + y // 3 % 2 * 2) % 5 == 0 and y % 3 else c
                  for (x, y), c in ball(2, -112, 26, 10, "mnoo").items()},
                 ball(19, -114, 2.4, 2.4, "_"), block(19, -115, 2, 2, "k"), block(23, -110, 5, 1, "m"))
    hook = stack(pole((0, -104), (0, -74), 1.8, SLATE[1:]),
                 tube((0, -74), (-13, -60), (0, -58), (1.8, 1.8), SLATE[1:], 0),
                 tube((0, -58), (8, -58), (8, -67), (1.8, 1), SLATE[1:], 0))
    bamboo = stack(cylinder(0, -176, 4, 56, THATCH), *(block(-4, y, 8, 1, "l") for y in range(-166, -120, 14)))
    logs = [pole((side * reach, -13), (side * 3, -22), 3, "1mn") for reach in (28, 14) for side in (-1, 1)]
    picture = edged(bamboo, *(timber(x, -176, 8, 176, "1mn") for x in (-80, 72)),
                    tube((-84, -172), (0, -186), (84, -172), (6, 6), "1mmn"), hook, carp,
                    crop(ball(0, -8, 50, 9, CREAM[:3]), -50, -18, 100, 10), *logs, dressed(-58, -10, 116, 10))
    return glowing(picture, flames(((-12, -17, 20), (0, -18, 32), (11, -17, 22)), phase, FIRE))
