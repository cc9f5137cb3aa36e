"""The theme `seabed`: the coast from under its sea, with shafts of light, shoals and a far palace."""
from math import hypot, pi, sin
from pathlib import Path
from random import Random

from pixels.atlas import Atlas, save_csv
from pixels.noise import hash01
from pixels.palette import Palette, ramp
from pixels.picture import Picture, grids, moved, put, recolour, rect, stack
from scenery import backdrop, decorations, tiles, walls
from scenery.air import Mote
from scenery.backdrop import VIEW_WIDTH, Sheet, gradient, loop_noise, misted, wrapped
from scenery.coast import tiles as coast_tiles
from scenery.coast.cliff import tiled_roof
from scenery.coast.colours import COAST
from scenery.coast.forms import blob, limb, line
from scenery.coast.parts import branching, strand
from scenery.coast.shore import DECORATIONS, sea_fan
from scenery.coast.walls import PALACE
from scenery.foreground import Foreground, row
from scenery.foreground import draw as draw_foreground
from scenery.hours import LAND
from scenery.shapes import pebble, upturned

DEPTHS = "08182c 0c2844 103c5c 165474 1e7088 30909c 58b4b0 98d8c4 d8f4dc"
# Whole stages lie under this water, so it is clearer than the coast's.
PALETTE: Palette = {**COAST, **ramp(LAND, DEPTHS), **ramp("UV", "1878a878 48b8c8b0"), **ramp("LM", "c8ffe814 c8ffe826")}
DRESSING = {"ground": {"anemones": 16, "shells": 12, "barnacles": 6}, "ceiling": {"wrack": 20},
            "pool": {"kelp": 26, "coral": 24, "sea_fan": 16}, "clearing": {"basalt": 14, "octopus_pots": 10}}
SINK = 40
FISH = grids("""
...... #..###.. #...####...
#.###. .######. ##.#######.
.##### #..####. .##########
#..##. ........ #...#####..
""")


def water() -> Picture:
    """It pales toward the surface, whose net of light is just in sight."""
    picture = gradient("766555", -SINK, 30, 0)
    for y in range(1 - SINK, 22):
        for x in range(VIEW_WIDTH):
            ripple = abs(sin(y * .5 + loop_noise(x, VIEW_WIDTH, 14, y // 6) * 3 + sin(x * pi / 20) * .8))
            if ripple < (22 - y) / 110:
                picture[x, y] = "8"
    return picture


def shafts(width: int, seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for left in range(0, width, 110):
        x, half, length = left + rng.randrange(60), rng.randint(5, 15), rng.randint(130, 210)
        for y in range(-SINK - 20, length):
            wide = half + y * .04
            put(picture, {(i + x - y * 3 // 8, y): "LM"[abs(i) < wide * .5 and y < length * (.4 + hash01(i) * .25)]
                          for i in range(-round(wide), round(wide)) if y < length * (.7 + hash01(i // 2, x) * .3)})
    return wrapped(picture, width)


def far_palace(width: int) -> Picture:
    picture: Picture = {}
    for cx, storeys, half in ((130, 1, 26), (262, 2, 20), (196, 3, 36), (620, 4, 17), (664, 1, 24)):
        for n in range(storeys):
            wide, foot = half - n * half // 5, 150 - n * 22
            rect(picture, cx - wide * 6 // 10, foot - 16, wide * 12 // 10, 24, "4")
            for x in range(4 - wide // 2, wide // 2 - 2, 6):
                rect(picture, cx + x, foot - 9, 2, 4, "8")
            put(picture, dict.fromkeys(tiled_roof(-17, 5, wide // 3, wide + 4), "4"), cx, foot)
    return misted(picture, width, 156, "4")


def reef(width: int, level: int, tall: int, colour: str, lit: str) -> Picture:
    picture: Picture = {}
    rng = Random(level)

    def top(x: int) -> int:
        return round(level - loop_noise(x, width, 70, level) ** 2 * tall)
    for x in range(0, width, 26):
        size = rng.randint(tall // 2, tall)
        plant = rng.choice((branching(size, size / 16, colour * 2, x, 2), sea_fan(size * 2 // 3, colour * 3),
                            stack(strand(size * 2, x / 9, colour * 3), moved(strand(size, x / 7, colour * 3), 7, 0)),
                            pebble(size / 2.6, size / 3.4, colour * 3 + lit)))
        put(picture, plant, x + rng.randrange(14), top(x) + 6)
    picture = wrapped(picture, width)
    for x in range(width):
        rect(picture, x, top(x), 1, level + 8 - top(x), colour)
    return {(x, y): c for (x, y), c in picture.items() if y < level + 8}


def shoals(width: int, height: int, size: int, colour: str) -> Picture:
    """Flat and faint, so that no fish is taken for an enemy."""
    picture: Picture = {}
    rng = Random(size)
    for cx in range(60, width, 230):
        cy = rng.randrange(height)
        for x in range(-70, 70, 9 + size * 5):
            for y in range(-16, 17, 6 + size * 2):
                if hypot(x / 70, y / 17) < rng.uniform(.6, 1.1):
                    put(picture, recolour(FISH[size], "#", colour), cx + x + rng.randint(-3, 3),
                        cy + y + round(sin(x / 26 + cx) * 10) + rng.randint(-1, 1))
    return wrapped(picture, width, height)


def ray(width: int) -> Picture:
    wings = blob(((24, 0), (10, -6), (-2, -20), (-14, -25), (-10, -10), (-18, 0), (-8, 8), (-10, 19), (4, 14), (12, 6)))
    return wrapped(moved(stack(dict.fromkeys(wings, "4"), line(((-16, 0), (-34, 3), (-52, 0)), "4")), 80, 56), width)


def sheets() -> list[Sheet]:
    return [
        Sheet("water", water(), VIEW_WIDTH, .02, .05, SINK, .05),
        Sheet("ray", ray(900), 900, .04, .05, SINK, .1),
        Sheet("palace", far_palace(860), 860, .06, .06, 44),
        Sheet("far_shoals", shoals(690, 200, 0, "7"), 690, .12, .12, drift=.16, height=200),
        Sheet("shafts", shafts(550, 1), 550, .14, .04, 20, .04),
        Sheet("far_reef", reef(780, 176, 30, "3", "4"), 780, .2, .14, 60),
        Sheet("near_shafts", shafts(440, 2), 440, .26, .04, 20, -.05),
        Sheet("shoals", shoals(920, 300, 1, "4"), 920, .34, .34, drift=.34, height=300),
        Sheet("reef", reef(910, 216, 44, "2", "3"), 910, .42, .3, 90),
    ]


def foreground() -> Foreground:
    def weeds(*lengths: int) -> Picture:
        return row(*((n * 11, strand(length, n * .3, "kk1", 4.5, 5)) for n, length in enumerate(lengths)))
    stem = limb(((0, 0), (0, -8)), (3, 2), "k")
    return Foreground([upturned(weeds(*lengths)) for lengths in ((30, 48, 24), (40, 22), (20, 34, 50, 26), (44, 30))],
                      [weeds(40, 56, 34), branching(54, 4.4, "kkk2", 1), stack(sea_fan(44, "kk1"), stem),
                       weeds(52, 36)])


def coast_water() -> dict[str, Picture]:
    atlas = Atlas(PALETTE)
    tiles.draw(atlas, coast_tiles.TRIM)
    atlas.replace(coast_tiles.surfaces())
    return {name: picture for name, picture in atlas.pictures.items() if name.startswith("water.")}


def save(folder: Path) -> None:
    backdrop.save(sheets(), PALETTE, folder)
    walls.save(PALACE, PALETTE, folder)
    atlas = Atlas(PALETTE)
    for name, picture in coast_water().items():
        atlas.sprite(name, picture)
    draw_foreground(atlas, foreground())
    atlas.animation("air.plankton", [{(0, 0): colour} for colour in "6787"], 24)
    atlas.save(folder, "seabed")
    decorations.save_table(DECORATIONS.catalogue(), {}, DRESSING, {}, folder)
    save_csv(folder / "air.csv", Mote._fields, [("air.plankton", 44, ".8", ".06", ".04", 10)])
    save_csv(folder / "theme.csv", ("base", "coast"),
             [("ambience", "seabed"), ("colors", "land", *(f"#{colour}" for colour in DEPTHS.split()))])
