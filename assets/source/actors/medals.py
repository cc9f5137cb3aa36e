"""The medals, small for a line of words and large for the card that awards one."""
from math import atan2, cos, hypot

from actors.shapes import around, paint, star
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, recolour, stack

# Each metal from light to dark.
METALS = {"bronze": "9ton", "silver": "wedc", "gold": "wyto"}

# Each has its own outline too, so that they differ without their colours.
SMALL = dict(zip(METALS, grids("""
.rr...rq. .vv...vu. .rr...rq.
..rr.rq.. ..vv.vu.. ..rr.rq..
...111... ....0.... ...r0q...
..10112.. ...011... ...011...
.1012223. ..00112.. 001101113
.1122223. .0011112. .0111113.
.1222233. 001101122 ..11113..
..22233.. .1111122. ..11113..
...333... ..11223.. .113.113.
......... ....3.... .33...33.
"""), strict=True))

FLAME = grid("""
....0...
...00...
...003..
..0003.0
.000000.
.0001003
00011003
00111103
.011113.
..3333..
""")
RIBBON = grid("""
0011.....
.0011....
..0011...
...0011..
....0011.
.....0011
""")
# It floats over the best route's ghost.
MARK = grid("""
...w...
..wyy..
wwyyyyt
.yyyyt.
..yyt..
.yt.tt.
""")


def disc(name: str) -> Picture:
    """A round coin, a six-lobed one, or a chrysanthemum, with the courier's flame on it."""
    lobes, depth = {"bronze": (0, -.5), "silver": (6, .9), "gold": (12, 1.1)}[name]

    def colour_at(x: float, y: float) -> str:
        radius, light = hypot(x, y), -(x + y) / max(hypot(x, y), 1)
        if radius > 10.4 + depth * cos(lobes * atan2(x, y)):
            return ""
        if radius > 7.6:
            return "0" if light > 1.1 else "1" if light > -.4 else "2" if light > -1.1 else "3"
        return "3" if radius > 6.5 and light > 0 else "2"
    return recolour(put(paint(-12, -12, 12, 12, colour_at), FLAME, -4, -5), "0123", METALS[name])


def large(name: str) -> Picture:
    half = recolour(moved(RIBBON, -9, -15), "01", "vu" if name == "silver" else "rq")
    return outline(stack(half, flip(half), disc(name)))


def gleaming(picture: Picture, x: int, y: int, largest: int) -> list[Picture]:
    return [picture, *(stack(picture, moved(star(size), x, y)) for size in (1, largest, 1))]


def burst(step: int) -> Picture:
    size = (3, 3, 2, 2, 1, 1)[step]
    places = around(8, 14 + 11 * (1 - (1 - step / 6) ** 2), .4)
    return stack(*(moved(star(size - n % 2), round(x), round(y)) for n, (x, y) in enumerate(places) if size > n % 2))


def draw_all(atlas: Atlas) -> None:
    for name, metal in METALS.items():
        small = outline(moved(recolour(SMALL[name], "0123", metal), -4, -5))
        atlas.animation(f"medal.{name}", gleaming(small, -1, -1, 2), (150, 4, 6, 4))
        atlas.animation(f"medal.{name}.large", gleaming(large(name), -6, -6, 4), (50, 4, 6, 4))
    atlas.animation("medal.none", [outline(moved(recolour(SMALL["bronze"], "0123rq", "544343"), -4, -5))])
    atlas.animation("medal.burst", [*map(burst, range(6)), {}], 4, once=True)
    atlas.animation("medal.route", [outline(moved(MARK, -3, -6 - lift)) for lift in (0, 1)], 16)
