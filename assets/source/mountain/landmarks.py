"""What stands by each of the forest's stages, as a small likeness of what is in it."""
from math import atan2, cos, hypot, pi, sin

from actors.shapes import ball, flame, paint, star, stroke
from mountain import sheets
from mountain.forest import broadleaf
from mountain.places import dais
from mountain.props import add_cycle, add_variants, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grids, moved, outline, put, recolour, rect, stack
from scenery import plants, props
from scenery.colours import AMBER_GLOW, BLOSSOM, FIRE
from scenery.shapes import halo, lathe, pebble, slung

SCARECROW, SMALL_TORII = grids("""
......t...... a...................a
....tyytt.... aaab.............baaa
..tyyytttoo.. .aaaaaaaaaaaaaaaaaaa.
....ekeke.... ..qrrrrrrrrrrrrrrrq..
....eeeed.... ....qr....q....qr....
t.vvvuvvuuu.t ..qqqrqqqqqqqqqqrqq..
ytvvvvuvuquty ....qr.........qr....
t.u.vvvvu.u.t ....qr.........qr....
....ttooo.... ....qr.........qr....
....vvuvu.... ....qr.........qr....
....v.n.u.... ....qr.........qr....
......n...... ....qr.........qr....
......n...... ....qr.........qr....
......n...... ....ab.........ab....
......m...... ....ab.........ab....
""")


def thatch(eaves: int, height: int, ridge: int, half: int) -> Picture:
    return {(x, eaves - height + j): "m" if j in (0, height - 1) else
            "not"[min(2, int(hash01(x, (j + x % 2) // 3) * 1.3 + (x + half) / half * .55))]
            for j in range(height) for wide in [ridge + (half - ridge) * j // height] for x in range(-wide, wide)}


def hollow_tree() -> Picture:
    bole = lathe(26, lambda t: 7 + (1 - t) ** 4 * 6 + t ** 3 * 5, "mmnno", 5, .6)
    hollow = {point: c for point, c in outline(ball(0, -3, 4, 11, "k"), "o").items() if point[1] < 0}
    picture = stack(bole, hollow, {(-2, -7): "j", (1, -7): "j"})
    for x, y, radius in ((-8, -42, 12), (9, -43, 12), (-17, -30, 11), (17, -31, 11), (0, -33, 13)):
        put(picture, outline(plants.foliage(radius, radius * 3 // 5, "gPhi", radius + x), "1"), x, y)
    return shadowed(outline(picture, "1"), .3)


def paddy(s: sheets.Spot) -> str:
    """Rows of seedlings in water, between banks."""
    if s.inside < 1.6 or s.y % 16 == 8 or (s.x + s.y // 16 * 16) % 32 == 8:
        return "" if s.inside < -.4 else "hg"[s.inside < .6]
    return "ihg"[s.y % 4 - 1] if s.x % 4 > 1 - (s.y % 4 == 1) and s.y % 4 else "WV"[s.x // 16 % 2]


def ash(s: sheets.Spot) -> str:
    depth = s.inside + sheets.blots(s.x, s.y, 4, 4, sheets.SMALL, 3) * 5 - 3
    speck = hash01(s.x, s.y, 8)
    if depth < 2:
        return "" if depth < 0 else "mn"[speck < .3]
    return FIRE[speck < .004] if speck < .012 else "c" if speck > .96 else "4b"[
        sheets.blots(s.x, s.y, 8, 4, sheets.SMALL, 5) > .25]


def trestle(tall: int, foot: int, top: int) -> Picture:
    picture: Picture = {}
    for low, high in ((0, .5), (.5, 1)):
        for side in (-1, 1):
            start, end = ((round(way * (foot + (top - foot) * t)), round(-tall * t) - 1)
                          for way, t in ((side, low), (-side, high)))
            put(picture, dict.fromkeys(slung(start, end), "n"))
    legs = {(x + i, y): "no"[i + 1] for side in (-1, 1) for x, y in slung((side * foot, -1), (side * top, -tall))
            for i in (-1, 0)}
    return stack(picture, outline(legs, "1"))


def watchtower() -> Picture:
    cabin = stack(rect({}, -6, -35, 12, 6, "1"), rect({}, 1, -33, 2, 3, "y"),
                  {(x, y): "mno"[x % 3] for x in range(-8, 8) for y in range(-30, -23)},
                  rect(rect({}, -2, -29, 5, 9, "r"), 0, -26, 1, 2, "w"))
    return shadowed(stack(trestle(24, 8, 5), outline(stack(cabin, thatch(-34, 9, 2, 12)), "1")))


def palisade(seed: int) -> Picture:
    logs = {(x, -1 - j): "t" if j == tall - 1 else "t" if j == 5 and x % 4 else "mnno"[x % 4] for x in range(-8, 8)
            for tall in [12 + int(hash01(x // 4, seed) * 4) - (x % 4 in (0, 3))] for j in range(tall)}
    return stack({(x, y - 1): "1" for x, y in logs}, rect({}, -8, 0, 16, 2, "S"), logs)


def bamboo(seed: int, tones: str = "ghi") -> Picture:
    canes: Picture = {}
    leaves: Picture = {}
    for n, root in enumerate((-5, 4, 0)):
        tall = 24 + int(hash01(n, seed) * 12)
        for j in range(tall):
            x = root + round(root * .5 * (j / tall) ** 2)
            is_joint = (j + n * 2) % 6 == 0
            put(canes, {(x - 1, -1 - j): tones[is_joint], (x, -1 - j): tones[1 + is_joint]})
            if j == tall - 1 or (is_joint and j > tall * .68):
                for side, droop in ((-1, -2), (1, -2), ((n + j // 6) % 2 * 2 - 1, 2)):
                    put(leaves, dict.fromkeys(slung((x, -1 - j), (x + side * 5, droop - j), -1), "hi"[side > 0]))
    return shadowed(stack(outline(canes, "1"), moved(dict.fromkeys(leaves, "f"), 0, 1), leaves), .3)


def shining_bamboo(phase: float) -> Picture:
    cane = stack(halo(0, -18, 17 + sin(phase * 2 * pi), AMBER_GLOW), bamboo(4, "tyw"))
    return stack(moved(cane, -15, -6), dais("nty"), moved(star(round(2 + sin(phase * 2 * pi) * 2)), -9, -30))


def cliff_shrine() -> Picture:
    stilts = {(x + i, y): "pq"[i] for x in (-9, -3, 3, 8) for y in range(-15, 0) for i in (0, 1)}
    hall = stack(rect({}, -8, -26, 16, 10, "m"), rect({}, -2, -24, 4, 6, "y"), rect({}, -11, -17, 23, 2, "r"),
                 *(rect({}, x, -26, 2, 9, "r") for x in (-8, 6)), rect({}, -9, -9, 19, 1, "q"))
    roof = paint(-14, -37, 14, -25, lambda x, y: "bcd"[(x > -3) + (x > 5)]
                 if y > -27 - 10 * pow(1 - abs(x) / 14, 1.4) else "")
    crag = outline({(x, y): c for (x, y), c in pebble(15, 36, "aabbc").items() if y < 0}, "1")
    return shadowed(stack(moved(crag, -7, -2), outline(stack(stilts, hall, roof), "1")))


def mill(phase: float) -> Picture:
    """Its wheel dips into the water on its left."""
    def wheel_at(x: float, y: float) -> str:
        out, angle = hypot(x, y), atan2(y, x) + phase * pi / 4
        if out > 12.5 or (out > 10.5 and cos(angle * 16) < 0):
            return ""
        return "ot"[x > y] if out > 8 or out < 2 else "o" if abs(sin(angle * 4)) * out < 3.6 else "1"

    house = {(x, y): "cb"[(x // 3 + y // 2) % 2] if y > -5 else "m" if x % 7 == 3 else "8"
             for x in range(-11, 11) for y in range(-17, 0)}
    rect(rect(house, 4, -13, 5, 5, "y"), -3, -13, 5, 5, "y")
    foam = {(-28 + n * 3, 3 - (n + round(phase * 4)) % 3): "w" for n in range(7)}
    return stack(halo(2, -9, 20, AMBER_GLOW), shadowed(outline(stack(house, thatch(-16, 16, 5, 15)), "1"), .5),
                 moved(outline(paint(-13, -13, 13, 13, wheel_at), "1"), -19, -9), foam)


def burnt_cedar(tall: int) -> Picture:
    picture = lathe(tall, lambda t: 2.2 - t * 1.4, "k23")
    for n, y in enumerate(range(-9, 2 - tall, -4)):
        put(picture, dict.fromkeys(slung((0, y), ((n % 2 * 2 - 1) * (8 + y * 5 // tall), y + 3), -1), "k3"[n % 2]))
    return shadowed(put(picture, {(0, -4 - tall % 5): FIRE[1], (-1, -12): FIRE[0]}), .3)


def burning_cedar(phase: float) -> Picture:
    fires = [moved(recolour(flame(width, width * 1.9, phase * 2 * pi + x, 2), "rsyw", FIRE), x, y)
             for x, y, width in ((0, -17, 11), (-5, -10, 7), (6, -9, 6))]
    return stack(halo(0, -18, 20 + sin(phase * 2 * pi), AMBER_GLOW), fires[0], burnt_cedar(26), *fires[1:])


def fire_tower(phase: float) -> Picture:
    bell = moved(lathe(5, lambda t: 3 - t * 1.5, "oty"), round(sin(phase * 2 * pi) * 1.4), -32)
    frame = stack(*(rect({}, x, -38, 1, 9, "r") for x in (-6, 5)), rect({}, -6, -30, 12, 3, "q"),
                  moved(lathe(7, lambda t: 10 - t * 9, "bcd"), 0, -38))
    return shadowed(stack(trestle(28, 7, 4), outline(frame, "1"), bell))


def fallen_cedar() -> Picture:
    """It lies across a path that runs from side to side."""
    log = stack(stroke("m", (-4, 3, 4.5), (4, -17, 3.5)), stroke("n", (-3, 2, 3), (5, -17, 2.2)),
                stroke("o", (-1, 0, .6), (6, -16, .5)), stroke("n", (1, -8, 1.4), (-7, -14, .8)),
                ball(-4, 4, 4.5, 3.5, "tto"), ball(-4, 4, 1.6, 1.2, "o"))
    return outline(put(log, plants.foliage(7, 4, "fgPh", 2), 5, -20), "1")


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "forest.paddy", [paddy], sheets.SMALL)
    sheets.add_sheet(atlas, "forest.ash", [ash], sheets.SMALL)
    add_variants(atlas, "cherry", [broadleaf(9, BLOSSOM, 1), broadleaf(10, BLOSSOM, 3)], 2)
    add_variants(atlas, "palisade", [palisade(n) for n in range(3)], 0)
    add_variants(atlas, "bamboo", [bamboo(n) for n in range(4)], 3)
    add_variants(atlas, "burnt_cedar", [burnt_cedar(tall) for tall in (19, 27, 23)])
    for name, picture in (("hollow_tree", hollow_tree()), ("scarecrow", shadowed(props.stood(SCARECROW), .3)),
                          ("watchtower", watchtower()), ("cliff_shrine", cliff_shrine()),
                          ("small_torii", props.stood(SMALL_TORII)), ("fallen_cedar.shut", fallen_cedar()),
                          ("fallen_cedar", stack(moved(fallen_cedar(), 0, -19), dais("bed")))):
        atlas.animation(name, [picture])
    add_cycle(atlas, "mill", mill, 4, 10)
    add_cycle(atlas, "burning_cedar", burning_cedar, 4, 7)
    add_cycle(atlas, "fire_tower", fire_tower, 4, 10)
    add_cycle(atlas, "shining_bamboo", shining_bamboo, 4, 10)
