"""The town's small decorations."""
from functools import cache
from math import pi, sin
from random import Random

from pixels.picture import Picture, flip, grid, moved, outline, put, rect, stack
from scenery.catalogue import Catalogue, cycle, cycles, still
from scenery.colours import SLATE, THATCH
from scenery.decorations import OwnDecorations
from scenery.landmarks.parts import edged, glowing, pole, tube, window
from scenery.plants import foliage
from scenery.shapes import CELL, lathe, slung
from scenery.town.colours import CREAM, INDIGO, PURPLE, SULPHUR
from scenery.town.parts import (SPRING, WINE, YU, ball, block, curtain, cylinder, lined, mark, red_lantern, staves,
                                steam,
                                timber)

CAT = grid("""
.^......_....
.^_....__.._.
.^_____{{.__{
^__{{{{{{{__{
^_[[{{[[{{__.
^__{{q{{{{_{.
.^__{{{{{__..
..qqqtqqq^...
.^__{t{{{_...
^__ot{{{{{...
^__tt{{{{{...
^^_oo__{{_...
.^^_^.^__....
""")
CLOGS = grid("""
...q.......q...
..q.q.....q.q..
ooooooo.ooooooo
.n...n...n...n.
.m...m...m...m.
""")


def pail(x: int, foot: int) -> Picture:
    return staves(x, foot, 5, 7, "noot", "mn")


def pails(rows: int) -> Picture:
    return edged(*(pail(round((n - (rows - 1 - row) / 2) * 11), -row * 8) for row in range(rows)
                   for n in range(rows - row)))


def cask() -> Picture:
    """Of rice wine, wrapped in straw."""
    body = lathe(19, lambda t: 9.5 - (2 * t - 1) ** 4 * 2, CREAM[1:4], 1, .3)
    return edged(stack(body, block(-8, -18, 16, 1, "S"), block(-8, -2, 16, 1, "S"), mark(WINE, 0, -10, "m")))


def potted_pine(way: int) -> Picture:
    picture = edged(tube((0, -5), (-7, -11), (2, -17), (2, 1)), moved(foliage(6, 3, "fgh", 1), -6, -13),
                    moved(foliage(7, 4, "fgh", 2), 3, -19), lathe(5, lambda t: 5 + t * 3, INDIGO))
    return picture if way > 0 else flip(picture)


def hydrangea(tones: str, seed: int) -> Picture:
    rng = Random(seed)
    heads = [{(x, y): tones[1] if (x + y * 2) % 5 == 0 else c
              for (x, y), c in ball(cx, cy + rng.randint(-1, 1), 3.6, 3.2, tones).items()}
             for cx, cy in ((-1, -13), (-7, -8), (6, -9), (0, -5))]
    return edged(moved(foliage(11, 7, "ffg", seed), 0, -5), *heads)


def roof_weeds(seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for x in range(-6, 7, 3):
        tip = (x + rng.randint(-3, 3), -rng.randint(4, 10))
        put(put(picture, dict.fromkeys(slung((x, -1), tip), "g")), ball(*tip, 1.4, 1.6, rng.choice(("h", "gh", "^"))))
    return picture


def ridge_tile(way: int) -> Picture:
    """An ornament of the ridge: a curling wave."""
    picture = edged(stack(tube((-4, -3), (8, -4), (4, -13), (4, 1.6), SLATE[1:], 0), ball(2, -13, 2.6, 2.4, SLATE[2:])),
                    ball(-4, -4, 3, 3, SLATE[1:]))
    return picture if way > 0 else flip(picture)


def floor_lamp() -> Picture:
    frame = edged(stack(block(-5, -20, 1, 20, "n"), block(4, -20, 1, 20, "n"), block(-5, -3, 10, 1, "n")))
    return glowing(frame, outline(window(-3, -17, 7, 10), "1"))


def street_lamp() -> Picture:
    post = edged(stack(cylinder(0, -46, 1, 46, "<="), cylinder(0, -10, 3, 10, SLATE), block(-6, -42, 12, 1, "<")),
                 moved(lathe(6, lambda t: 8 - t * 7, SLATE), 0, -57))
    glass = {(x, y): "m" if x == 0 else c for (x, y), c in lathe(11, lambda t: 3 + t * 2.6, "otyy").items()}
    return glowing(post, outline(moved(glass, 0, -46), "1"))


def bath_flag(phase: float) -> Picture:
    cloth = stack(block(2, -58, 15, 40, "u"), block(2, -58, 15, 4, "_"), mark(SPRING, 9, -46, "{"),
                  mark(YU, 9, -30, "{"))
    waved = {(x + round(sin(y / 7 + phase * 2 * pi) * (y + 58) / 26), y): c for (x, y), c in cloth.items()}
    return edged(waved, stack(pole((0, 0), (0, -62), 1, "no"), block(0, -60, 18, 1, "o")))


def signpost() -> Picture:
    arms = [stack(timber(x, y, 18, 6, "noo"), block(x + 3, y + 2, 5, 1, "m"), block(x + 10, y + 3, 4, 1, "m"))
            for x, y in ((-4, -38), (-14, -29))]
    return edged(timber(-2, -42, 4, 42), *arms)


def sulphur(seed: int) -> Picture:
    rng = Random(seed)
    return edged(*(moved(lathe(rng.randint(4, 12), lambda t: 5 - t * 3.6, SULPHUR[:4], x, .5), x, 0)
                   for x in (-5, 5, 0)))


def bath_stones(seed: int) -> Picture:
    rng = Random(seed)
    return edged(*(ball(x, -1, rng.randint(4, 6), rng.randint(3, 6), "bcd") for x in (-6, 6, 0)))


def door_curtain(variant: int, phase: float) -> Picture:
    cloth = curtain(0, 1, 11, 19, (INDIGO, "ppqq")[variant], phase)
    return lined(stack(cloth, mark((YU, SPRING)[variant], 0, 8, "_")))


def hung_lantern(drop: int, phase: float) -> Picture:
    sway = round(sin(phase * 2 * pi))
    return stack(dict.fromkeys(slung((0, 0), (sway, drop)), "m"), red_lantern(sway, drop))


def wind_bell(phase: float) -> Picture:
    sway = round(sin(phase * 2 * pi) * 2)
    return stack(dict.fromkeys(slung((0, 0), (0, 11)) + slung((0, 11), (sway, 15)), "]"),
                 lined(moved(lathe(5, lambda t: 3.5 - t ** 3 * 2, "<=>"), 0, 11), block(sway - 1, 15, 3, 7, "^")))


def persimmons() -> Picture:
    """Strung up to dry."""
    return stack(*(stack(block(x, 0, 1, length, THATCH[1]), *(lined(ball(x + .5, y, 2, 2, "no")) for y in
                                                              range(4, length + 1, 5)))
                   for x, length in ((-6, 14), (0, 19), (6, 14))))


def rain_chain(phase: float) -> Picture:
    picture = block(0, 0, 1, 30, "<")
    for y in range(7, 33, 6):
        put(picture, lined(moved(lathe(3, lambda t: 1 + t * 2, "mno"), 0, y)))
    return rect(picture, 0, 33 + round(phase * 10), 1, 2, "x")


@cache
def catalogue() -> Catalogue:
    hanging = {"noren": cycles(door_curtain, 0, 1), "red_lantern": cycles(hung_lantern, 3, 9),
               "wind_bell": [cycle(wind_bell)], "persimmons": still(persimmons()), "rain_chain": [cycle(rain_chain)]}
    return {
        "pails": still(pails(1), pails(2)),
        "cask": still(cask()),
        "potted_pine": still(potted_pine(1), potted_pine(-1)),
        "hydrangea": still(hydrangea(PURPLE[1:4], 1), hydrangea(";uv", 2)),
        "roof_weeds": still(*map(roof_weeds, (1, 2, 3))),
        "ridge_tile": still(ridge_tile(1), ridge_tile(-1)),
        "lucky_cat": still(edged(moved(CAT, -6, -13))),
        "clogs": still(edged(moved(CLOGS, -7, -5))),
        "floor_lamp": still(floor_lamp()),
        "street_lamp": still(street_lamp()),
        "bath_flag": [cycle(bath_flag)],
        "signpost": still(signpost()),
        "steam_wisp": [cycle(lambda phase: steam(0, -1, 34, 6, phase), 6)],
        "sulphur": still(*map(sulphur, (1, 2, 3))),
        "bath_stones": still(bath_stones(1), bath_stones(2)),
        **{name: [[moved(frame, 0, -CELL) for frame in frames] for frames in variants]
           for name, variants in hanging.items()},
    }


OWN = OwnDecorations(
    catalogue,
    {"pails": "urns", "cask": "urns", "potted_pine": "sapling", "hydrangea": "flowers", "roof_weeds": "reeds",
     "ridge_tile": "rock", "lucky_cat": "fox", "clogs": "rock", "floor_lamp": "candles", "street_lamp": "lamppost",
     "bath_flag": "banner", "signpost": "plaques", "steam_wisp": "reeds", "sulphur": "crystals", "bath_stones": "rock",
     "noren": "flags", "red_lantern": "lamp", "wind_bell": "vines", "persimmons": "vines", "rain_chain": "vines"},
    {"bath_flag": 12, "steam_wisp": 10, "noren": 22, "red_lantern": 24, "wind_bell": 16, "rain_chain": 7},
    {"floor_lamp": 40, "street_lamp": 60, "red_lantern": 40},
    {"noren", "red_lantern", "wind_bell", "persimmons", "rain_chain"})
