"""The foot of the mountain: cedars at dusk, and the village."""
from math import pi, sin

from actors.shapes import flame
from mountain import sheets
from mountain.props import add_cycle, add_variants, add_wanderer, conifer, peak, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, flip, grids, moved, outline, put, rect, stack
from scenery import plants, props
from scenery.colours import AMBER_GLOW
from scenery.shapes import halo, lathe, pebble

JIZO, CAP, THORNS = grids("""
..ddc.. ..ttoo.. ..w.......w.
.ddddc. ttttooon ..z...w...z.
.dbdbc. ..ewed.. w.z...z..zz.
.dddcc. ..kwke.. z.zq..z..q.w
.rrrqq. ..ewed.. zq.q.qq.qq.z
ddrrqcb ........ .qppqpqpqpqq
ddcqccb ........ ..pp.ppp.pp.
gdcccbg ........ ............
""")


def broadleaf(radius: int, tones: str, seed: int) -> Picture:
    crown = moved(plants.foliage(radius, radius * 2 // 3, tones, seed), 0, -radius - 5)
    return shadowed(outline(stack(lathe(9, lambda t: 2.4 - t, "mno"), crown), "1"))


def great_cedar() -> Picture:
    """The kodama's tree, with a sacred rope round it."""
    picture = lathe(34, lambda t: 7 + (1 - t) ** 5 * 6, "mmnno", 2, .6)
    put(picture, {(x, -15 + (abs(x) < 5) + j): "yt"[(x + j) % 2] for x in range(-8, 8) for j in (0, 1)})
    put(picture, {(x + j // 2 % 2, -12 + j): "w" for x in (-5, 0, 4) for j in range(4)})
    for x, y, radius in ((-15, -34, 13), (16, -36, 13), (0, -42, 19), (-8, -54, 12), (8, -57, 11)):
        put(picture, outline(plants.foliage(radius, radius * 3 // 5, "fgPhi", radius), "1"), x, y)
    return shadowed(outline(picture, "1"), .3)


def cottage(phase: float) -> Picture:
    picture = {(x, y): "m" if x % 7 == 3 or y == -1 else "8" for x in range(-11, 11) for y in range(-10, 0)}
    put(picture, {(x, y): "yt"[y == -5] for x in (-9, -8, -7, -6, 5, 6, 7, 8) for y in range(-7, -3)})
    rect(picture, -2, -8, 4, 8, "1")
    for y in range(15):
        half = 8 + y * 7 // 15
        put(picture, {(x, y - 24): "m" if y < 2 or y == 14 else "not"[min(2, int(
            hash01(x, (y + x % 2) // 3) * 1.3 + (x + half) / half * .55))] for x in range(-half, half)})
    picture = stack(halo(0, -4, 19, AMBER_GLOW), shadowed(outline(picture, "1"), .5))
    for n in range(3):
        t = (n + phase) / 3
        put(picture, pebble(1 + t * 2.2, 1 + t * 1.5, "M"), 5 + round(t * 7 + sin(t * 7) * 2), -26 - round(t * 17))
    return picture


def stone_lamp(phase: float) -> Picture:
    body = stack(lathe(6, lambda t: 3 if t < .2 else 1, "bcd"), rect({}, -3, -7, 6, 1, "d"),
                 rect({}, -2, -11, 4, 4, "t"), moved(lathe(4, lambda t: 5 - t * 4, "bcd"), 0, -11),
                 moved(flame(3, 4, phase * 2 * pi), 0, -7))
    return stack(halo(0, -8, 12 + sin(phase * 2 * pi) * .7, AMBER_GLOW), outline(body, "1"))


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "forest.cliff", [sheets.cliff("12b4c", "gh")], sheets.LAND)
    sheets.add_sheet(atlas, "forest.ground", [sheets.terrace("OPQ", "gQi", sheets.tufts("OOQi", .55))], sheets.LAND)
    sheets.add_sheet(atlas, "forest.water", sheets.water("mnO", "UWVX"), sheets.SMALL, 14)
    sheets.add_sheet(atlas, "falls", sheets.falls("uvxw"), sheets.SMALL, 6)
    sheets.add_path(atlas, "forest.path", sheets.track("notn"))
    sheets.add_path(atlas, "forest.stairs", sheets.stairs("1cde"))
    sheets.add_path(atlas, "forest.bridge", sheets.bridge("no", "qr"))
    add_variants(atlas, "cedar", [conifer(tall, "affgP", "h8"[n % 2], n)
                                  for n, tall in enumerate((25, 31, 25, 31, 37, 25, 31))])
    add_variants(atlas, "maple", [broadleaf(9, "pqrs", 1), broadleaf(8, "mnot", 2), broadleaf(10, "pqrs", 3)], 2)
    add_variants(atlas, "bush", [shadowed(outline(moved(plants.foliage(6, 4, "fghi", n), 0, -6), "1"))
                                 for n in range(3)])
    add_variants(atlas, "flowers", [{(int(hash01(n, i) * 12) - 6, -int(hash01(i, n, 2) * 8) + j): (c, "g")[j]
                                     for i in range(6) for j in (0, 1)} for n, c in enumerate("wx8y")])
    add_variants(atlas, "boulder", [shadowed(plants.rocks(size)) for size in (4, 5)])
    thorns = moved(THORNS, -6, -7)
    add_variants(atlas, "thorns", [stack(moved(flip(thorns), 3, -5), thorns),
                                   stack(moved(thorns, -3, -5), flip(thorns))], 2)
    add_variants(atlas, "dusk_peak", [peak(half, half * 5 // 4, "4555", "6777", 0, half) for half in (26, 34)], 0)
    atlas.animation("great_cedar", [great_cedar()])
    atlas.animation("shrine", [shadowed(props.shrine())])
    atlas.animation("jizo", [stack(*(moved(shadowed(props.stood(JIZO)), x, 0) for x in (-4, 5)))])
    cap = props.stood(CAP)
    atlas.animation("mushroom", [moved(cap, x, -(n % 2)) for n, x in enumerate([*range(-5, 5), *range(5, -5, -1)])], 10)
    add_cycle(atlas, "cottage", cottage, 6, 12)
    add_cycle(atlas, "stone_lamp", stone_lamp)
    glows = [stack(halo(0, 0, radius, AMBER_GLOW), {(0, 0): c}) for radius, c in zip((2, 3, 4, 3, 1, 1), "ijwjhh")]
    add_wanderer(atlas, "firefly", glows, 10, 4, 22)
