"""The top of the mountain: snow and shrines, at dawn."""
from math import pi, sin

from actors.shapes import ball
from mountain import sheets
from mountain.props import add_cycle, add_variants, add_wanderer, conifer, peak, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grids, moved, outline, put, rect, stack
from scenery import summit_things
from scenery.colours import AMBER_GLOW, DAYLIGHT
from scenery.shapes import halo, lathe, slung, snowed

CROWS = grids("""
1.......1 ......... ......... .........
.11...11. ......... ......... .........
..11111.. 111111111 ...111... 111111111
....1.... ...111... .11.1.11. ...111...
......... ......... 1.......1 .........
""")


def pagoda() -> Picture:
    picture = lathe(4, lambda _: 12, "bcd")
    for level in range(3):
        half, foot = 9 - level * 2, -4 - level * 14
        put(picture, {(x, foot - y): "y" if abs(x + .5) < 2 and y < 7 else "qr"[x % 4 == 0] for x in range(-half, half)
                      for y in range(1, 15)})
        put(picture, summit_things.snowy_roof(half + 8, 7), 0, foot - 11)
    put(picture, lathe(10, lambda t: 1.6 - t, "ty"), 0, -50)
    return shadowed(outline(picture, "1"))


def flags(phase: float) -> Picture:
    picture = stack(*(summit_things.bunting(slung((0, -27), (side * 15, -3), 3), phase + side / 4) for side in (-1, 1)))
    return put(picture, outline(rect(lathe(28, lambda _: 1, "qr"), -1, -30, 2, 2, "y"), "1"))


def paper_lantern(phase: float) -> Picture:
    body = outline(rect(ball(0, 0, 3.5, 4.5, "wysr"), -2, -5, 4, 1, "m"), "p")
    return moved(stack(halo(0, 0, 10, AMBER_GLOW), body), 0, round(sin(phase * 2 * pi) * 3) - 24)


def sun() -> Picture:
    return moved(stack(halo(0, 0, 74, DAYLIGHT), ball(0, 0, 33, 33, "y"), ball(0, 0, 30, 30, "w")), 0, -22)


def ice(s: sheets.Spot) -> str:
    if s.inside < 1 - s.south:
        return "N" if s.inside > -.6 else ""
    return "X" if (s.x + s.y) % 16 < 2 and hash01((s.x + s.y) // 16 % 2, s.y // 4) < .6 else "VY"[s.inside > 3]


def wind(phase: float) -> sheets.Brush:
    """Stepping stones of sunlit cloud, one to a cell, with gleams between them."""
    puff = outline(stack(ball(3.5, 1, 3.5, 2.6, "wyyt"), ball(-3.5, 1, 3.5, 2.6, "wyyt"),
                         ball(0, -.5, 4.5, 4, "wwyt")), "o")

    def brush(s: sheets.Spot) -> str:
        turn = phase + (s.x // sheets.CELL + s.y // sheets.CELL) / 2
        at = s.x % sheets.CELL - 8, s.y % sheets.CELL - 10 + round(sin(turn * 2 * pi))
        return puff.get(at) or ("w" if s.inside > 0 and hash01(s.x, s.y, phase * 4) < .04 else "")
    return brush


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "summit.cliff", [sheets.cliff("Dabc4", "OP")], sheets.LAND)
    sheets.add_sheet(atlas, "summit.ground", [sheets.terrace("OPP", "OQQ", sheets.tufts("OQQ", .3))], sheets.LAND)
    sheets.add_sheet(atlas, "summit.ice", [ice], sheets.SMALL)
    sheets.add_path(atlas, "summit.path", sheets.flagstones("4N6"))
    sheets.add_path(atlas, "summit.stairs", sheets.stairs("pNPQ"))
    sheets.add_path(atlas, "wind", *(wind(n / 4) for n in range(4)))
    add_variants(atlas, "fir", [conifer(tall, "fghOP", "Q", n) for n, tall in enumerate((19, 25, 31, 25, 19))])
    add_variants(atlas, "crag", [shadowed(outline(peak(half, half * 3 // 2, "abNO", "cdPQ", .5, half), "1"))
                                 for half in (7, 9, 11)])
    add_variants(atlas, "cairn", [shadowed(snowed(summit_things.cairn(3, n), 2)) for n in (1, 2)])
    add_variants(atlas, "dawn_peak", [peak(half, half * 5 // 4, "5566", "6789", .5, half) for half in (24, 32)], 0)
    atlas.animation("peak", [outline(peak(66, 112, "abNO", "d6P9", .62, 5), "2")])
    atlas.animation("hall", [shadowed(summit_things.hall())])
    atlas.animation("pagoda", [pagoda()])
    atlas.animation("fox", [shadowed(summit_things.fox(1))])
    atlas.animation("sun", [sun()])
    add_cycle(atlas, "flags", flags)
    add_cycle(atlas, "paper_lantern", paper_lantern, 12, 12)
    add_wanderer(atlas, "crow", [moved(crow, -4, -2) for crow in CROWS], 22, 6, 30)
