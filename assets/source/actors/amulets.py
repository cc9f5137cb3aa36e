"""The amulets: a brocade pouch for each in the shop and in the HUD, and what shows as it acts."""
from math import cos, hypot, pi, sin

from actors.feedback import ring
from actors.shapes import ball, centred, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, recolour, stack

# The cloth is drawn in 1, 2 and 3, from light to dark.
POUCH = grid("""
.....ww...ww.....
....w..w.w..w....
.....wwwwwww.....
....111ewe223....
...1122w2w2223...
..1122w222w2223..
.11yyyyyyyyyyt23.
11222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222223
12222222222222233
1yyyyyyyyyyyyytt3
.333333333333333.
""")
SMALL_POUCH = grid("""
..w.w..
..1w2..
.12223.
1222223
1222223
1222223
1222223
1222223
.33333.
""")
NAMES = ("twin", "spring", "sickle", "swallow", "leaf", "quake", "guardian", "gallop", "ember", "fortune")
CLOTHS = ("hgf", "ton", "cba", "xvu", "ihg", "onm", "vu2", "srq", "qpm", "765")
EMBLEMS = grids("""
.......jj.. wwwwwwwwwww ...wwwww... w.........w ...wwwww... ....www....
......wwwww .eeeeeeeee. .wwwxxxxyt. ww.......ww .wwjwjwjww. ....www....
......wkwkw ..www...... wwxx....yt. .ww..w..ww. wwjjjwjjjww ..wwwwwww..
.jj...wwwww ....wwww... wx......yt. .wwwwwwwww. wjjjwwwjjjw ...wwwww...
wwwww..www. .......www. w.......yt. ..wwwrwww.. wjjwjwjwjjw ....www....
wkwkw.ytttt ....wwww... ........yt. ....www.... jj.j.w.j.jj y....w....y
wwwww.ytttt ..www...... ........rr. ....www.... .....w..... .y.......y.
.www..ytttt ....wwww... ........yt. ....www.... .....w..... ..y.y.y.y..
ytttt...... .......www. ........rr. ...ww.ww... .....w..... yyyyykyyyyy
ytttt...... .eeeeeeeee. ........yt. ...w...w... ..w..w..... ttttkktkttt
ytttt...... wwwwwwwwwww ........yt. ..w.....w.. ...ww...... ttkktttkktt
""") + grids("""
wwwwwwwwwww ....w.w.... .....y..... ww.....ww..
wyyyywyyyyw ..yywwww... ....yy..... www...www..
wyyrryrryyw .yywwwwww.. ....yyy..s. wwwwwwwww.w
wyrrrrrrryw yywwwwkwww. .s.yyyys... wkkwwwkkwww
wyrrrrrrryw .ywwwwwwwww ..syywyys.. wwwwrwwww.w
wyyrrrrryyw yywwww.wwww .syywwyyys. .wwwwwww.ww
.wyyrrryyw. .ywwww...w. .sywwwwyys. .rrryrrrww.
.wyyyryyyw. yywwwww.... .sywwwwwys. wwwyyywww..
..wyyyyyw.. .wwwwwww... .sywwwwwys. wwwytywww..
...wwyww... .wwwwwww... ..sywwwys.. wwwwwwwww..
.....w..... wwwwwwwww.. ...sssss... .www.www...
""")
SMALL_EMBLEMS = grids("""
...ww wwwww .wwwy w...w .www. ..w.. wwwww .ww.. ..y.. w...w
...ww .ww.. ww..y wwwww wwwww wwwww wyyyw wwww. .yy.. wwwww
ww... ..ww. w...y .www. ..w.. .www. wyyyw ww.ww .ywy. wkwkw
ww... .ww.. ....y ..w.. ..w.. ..w.. .wyw. www.. ywwwy wwwww
..... wwwww ....y .w.w. .ww.. yyyyy ..w.. wwww. .ywy. .ryr.
""")
SWALLOW = grids("""
..ww......... .............
...www....... .............
....wwww..... .............
xx...wwww.ww. xx........ww.
..xxwwwwwwkwy ..xxwwwwwwkwy
xx..xxwwwrr.. xx..xwwwwrr..
............. ....wwww.....
............. ...www.......
............. ..ww.........
""")
WARD = grid("""
wwwwwww
wyryryw
wrrrrrw
wyrrryw
.wyryw.
..wyw..
...w...
""")
SUZU = grid("""
...r...
..wyy..
.wwyyt.
wyyyyyt
ooooooo
yyymyyt
.yymtt.
""")


def pouch(shape: Picture, cloth: str, emblem: Picture, x: int, y: int) -> Picture:
    return centred(outline(stack(recolour(shape, "123", cloth), moved(emblem, x, y))))


def heart() -> Picture:
    def colour_at(x: float, y: float) -> str:
        in_lobe = hypot(abs(x) - 4.8, y + 4) < 5.4
        if not (in_lobe or (-3 < y and abs(x) < (10.4 - y) * .84 and abs(x) < 9.8)):
            return ""
        if hypot(x + 5.5, y + 5.5) < 1.9:
            return "w"
        light = hypot(x + 4, y + 5)
        return "s" if light < 4.6 else "r" if light < 11.5 else "q"
    return centred(outline(paint(-11, -10, 11, 11, colour_at)))


def parasol(spread: float, flutter: float) -> Picture:
    """A butterbur leaf, held up by its stalk; the origin is the hero's feet."""
    def colour_at(x: float, y: float) -> str:
        across = x / spread
        top = -60 + 8 * across * across + flutter * across
        rim = -52 + flutter * across + 1.2 * abs(sin(across * pi * 2.5))
        if abs(across) > 1 or not top <= y <= rim + 1:
            return ""
        is_vein = abs(sin(x / (y + 64) * 2.4)) < .2
        return "g" if y > rim - .5 else "j" if is_vein or y < top + 1 else "i" if x < spread / 4 else "h"
    stalk = stroke("i", (0, -52, .8), (6, -44, .7), (9, -34, .7), (8, -24, .7))
    return outline(stack(stalk, paint(-spread, -64, spread, -46, colour_at)))


def crescent(width: float, height: float, girth: float, tones: str) -> Picture:
    """An edge that faces right, with its middle at the origin."""
    def colour_at(x: float, y: float) -> str:
        bulge = 1 - (y / height) ** 2
        depth = (width * (bulge - 1) - x) / (girth * bulge) if bulge > 0 else -1
        return tones[int(depth * len(tones))] if 0 <= depth < 1 else ""
    return paint(-width - girth, -height, 1, height, colour_at)


def coil(height: float, colour: str) -> Picture:
    turns = [(7 * cos(n * pi / 4), -height * n / 28 + 1.5 * sin(n * pi / 4), .9) for n in range(29)]
    return outline(stroke(colour, *turns))


def shock(phase: int) -> Picture:
    """A crest of earth that runs to the right."""
    crests = [stroke(colour, (x - 3, 0, 2.6 - n / 2), (x, -height / 2, 2 - n / 2), (x - 2 + phase, -height, .4))
              for n, (colour, x, height) in enumerate((("w", 0, 17 - 2 * phase), ("y", -7, 11 + phase), ("t", -13, 7)))]
    stones = [ball(x, y, 1.5, 1.5, "to") for x, y in ((-9 - 3 * phase, -17 - phase), (-17 - 2 * phase, -11 + phase))]
    return outline({point: colour for point, colour in stack(*reversed(crests), *stones).items() if point[1] < 0}, "n")


def chime(reach: int) -> Picture:
    wave = moved(crescent(2, 2 + reach / 2, 1.4, "y"), 5 + reach, 0)
    return stack(centred(outline(SUZU)), wave, flip(wave, 1))


def draw_all(atlas: Atlas) -> None:
    for name, cloth, emblem, small in zip(NAMES, CLOTHS, EMBLEMS, SMALL_EMBLEMS, strict=True):
        atlas.animation(f"amulet.{name}", [pouch(POUCH, cloth, emblem, 3, 8)])
        atlas.animation(f"amulet_small.{name}", [pouch(SMALL_POUCH, cloth, small, 1, 3)])
    atlas.animation("amulet.heart", [heart()])
    atlas.animation("charm.swallow", [moved(outline(bird), -6, -7) for bird in SWALLOW], 4)
    atlas.animation("fx.amulet.twin", [ring(radius, girth, "wji") for radius, girth in (
        (10, 3), (15, 3), (19, 2), (21, 1))], 3, once=True)
    atlas.animation("fx.amulet.spring", [coil(height, colour) for height, colour in (
        (20, "w"), (34, "w"), (40, "y"), (28, "y"), (33, "y"), (24, "t"), (19, "t"))], 3, once=True)
    atlas.animation("fx.amulet.sickle", [crescent(14, height, girth, "wwxv")
                                         for height, girth in ((22, 7), (20, 5))], 2)
    atlas.animation("fx.amulet.leaf", [parasol(19, flutter) for flutter in (0, 1.2, 0, -1.2)], 7)
    atlas.animation("fx.amulet.shock", [shock(phase) for phase in range(3)], 2)
    atlas.animation("fx.amulet.ward", [moved(centred(outline(WARD)), 0, y) for y in (0, -1, -2, -1)], 10)
    atlas.animation("fx.amulet.guardian", [ring(radius, girth, tones) for radius, girth, tones in (
        (26, 5, "wxv"), (31, 4, "wxv"), (33, 3, "xv"), (34, 2, "xv"), (35, 1, "v"))], 4, once=True)
    atlas.animation("fx.amulet.gallop", [crescent(12, height, girth, "wys") for height, girth in ((15, 5), (17, 4))], 2)
    atlas.animation("fx.amulet.fortune", [chime(reach) for reach in (1, 3, 5, 1, 3, 5)], 5, once=True)
