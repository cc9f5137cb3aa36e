"""What hangs over the town: umbrellas, washing, and the fire watch's ladder."""
from math import pi, sin

from pixels.picture import Picture, moved, put, stack
from scenery.colours import THATCH
from scenery.landmarks.parts import edged, glowing, pole
from scenery.shapes import CELL, lathe, slung
from scenery.town.colours import INDIGO, PURPLE, SULPHUR
from scenery.town.parts import YU, block, lined, mark, oiled_umbrella, red_lantern, roof, staves, timber

PAPERS = ("pqr", INDIGO, PURPLE[1:4], SULPHUR[:3], "fgh")


def umbrella_canopy(phase: float) -> Picture:
    """Six cells of it, hung from the cell's top. They are seen end on, so none looks like one to ride."""
    half = 3 * CELL
    picture: Picture = {}
    for row, (sag, places) in enumerate(((26, (-50, -16, 18, 52)), (9, (-62, -32, 0, 32, 62)))):
        line = dict(slung((-half, 0), (half, 0), sag))
        put(picture, dict.fromkeys(line.items(), "m"))
        for n, x in enumerate(places):
            sway, drop = sin((phase + n * .3) * 2 * pi) * 1.2, (26, 13)[row] + n % 2 * 4
            put(picture, block(x, line[x], 1, drop, "m"))
            put(picture, lined(oiled_umbrella(round(x + sway), line[x] + drop, 15 + n % 2 * 2,
                                              PAPERS[(n * 2 + row) % 5], phase)))
    return moved(picture, 0, -CELL)


def robe(cx: int, top: int, tones: str) -> Picture:
    """A bathing robe, with the pole through its sleeves."""
    cloth = stack(block(cx - 20, top, 40, 15, "k"), block(cx - 9, top, 18, 42, "k"))
    picture = {(x, y): tones[2]
               if x % 6 == y % 6 == 2 or (x % 6 == 5 and y % 6 == 5) else tones[x > cx - 6 or y < top + 13]
               for x, y in cloth}
    return put(picture, dict.fromkeys(slung((cx - 4, top), (cx + 2, top + 14)) + slung((cx + 4, top),
                                                                                       (cx - 2, top + 12))
                                      + slung((cx + 2, top + 14), (cx + 2, top + 41)), tones[2]))


def laundry_poles(phase: float) -> Picture:
    def blown(cloth: Picture, top: int) -> Picture:
        return {(x + round((1.2 + sin(y / 7 - phase * 2 * pi)) * (y - top) / 16), y): c for (x, y), c in cloth.items()}
    towels = [blown(stack(block(x, -44, 13, 26, tone), mark(YU, x + 6, -32, ink)), -44)
              for x, tone, ink in ((-44, "^", "u"), (-24, "u", "_"), (-4, "^", "q"), (16, "p", "_"))]
    return edged(*(stack(pole((x, 0), (x, -102), 2), pole((x, -88), (x + 7, -98), 1.2)) for x in (-54, 52)),
                 pole((-64, -92), (64, -92), 1.3, THATCH), pole((-62, -45), (60, -45), 1.3, THATCH),
                 blown(robe(-26, -94, ";u_"), -94), blown(robe(22, -94, "]^u"), -94), *towels, staves(40, 0, 9, 9))


def watch_ladder(phase: float) -> Picture:
    """Its lowest rungs are gone, so that nobody tries to climb it."""
    swing = sin(phase * 2 * pi) * .14
    bell = {(x + round((y + 18) * swing), y): c
            for (x, y), c in lathe(18, lambda t: 8 - t * 2 - t ** 6 * 4, "fgSTZ").items()}
    rungs = [block(-12 + n // 3, -14 - n * 12, 24 - n // 3 * 2, 2, "m") for n in range(4, 12)]
    pails = [staves(x, y, 5, 8, "ppqr", "m") for x, y in ((26, 0), (37, 0), (31, -9))]
    picture = edged(pole((-38, 2), (-8, -92), 1.8, "1mn"), *rungs,
                    *(pole((side * 13, 2), (side * 7, -172), 2.2, "1mn") for side in (-1, 1)), timber(-20, -164, 50, 3),
                    block(22, -162, 1, 6, "m"), moved(bell, 22, -139), roof(4, -170, 34, 13, 12), *pails)
    return glowing(picture, red_lantern(-18, -160))
