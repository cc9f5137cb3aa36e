"""The hot-spring town: walled terraces of lit inns, in steam."""
from math import pi, sin

from actors.shapes import ball, stroke
from mountain import sheets
from mountain.buildings import standing, tiered
from mountain.edges import built_spot
from mountain.props import add_cycle, add_variants, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, bounds, moved, outline, put, rect, stack
from scenery import plants
from scenery.colours import AMBER_GLOW
from scenery.shapes import halo, lathe, pebble, slung

TILES, LIT_WALL = "EFIJ", "mnty"
STEAM = "LM"


def wall(s: sheets.Spot) -> str:
    """Courses of dressed stone, stained where the water runs down."""
    if s.inside < -2:
        return "S" if s.inside > -5 and s.south > .2 else ""
    course = s.y // 6 if s.y < 60 else 10
    along = (s.x + int(hash01(course) * 16)) % sheets.LAND
    width = (8, 16)[hash01(along // 16, course, 1) < .5]
    if s.inside < -1 or along % width == 0 or s.y % 6 == 5 or s.y == 63:
        return "1"
    if sheets.blots(s.x, s.y, 4, 16, sheets.LAND, 5) > .76:
        return "fg"[s.y % 6 == 0]
    return "abcd"[(hash01(along // width, course, 2) < .7) + (s.y % 6 == 0 or along % width == width - 1)]


def terrace(s: sheets.Spot) -> str:
    """Wet moss inside a stone coping."""
    if s.inside < 0:
        return "TS"[s.inside < -3] if s.south > .5 and s.inside > -5.6 else ""
    if s.inside < 4:
        joint = (s.x if s.south else s.y) % 8 == 0
        return "a" if s.inside > 3 else "b" if joint else "c" if s.inside < 1 else "d"
    patch = sheets.blots(s.x, s.y, 16, 8, sheets.LAND, 1) * .75 + sheets.blots(s.x, s.y, 4, 2, sheets.LAND, 2) * .25
    return sheets.tufts("OQg", .5)(s.x, s.y) or "OPQ"[(patch > .34) + (patch > .66)]


def paving(s: sheets.Spot) -> str:
    if s.inside < 0:
        return ""
    i, j = (s.x + s.y // 4 % 2 * 4) % sheets.SMALL, s.y // 4
    if s.inside < 1 or i % 8 == 0 or s.y % 4 == 3:
        return "2"
    shine = hash01(i // 8, j, 3)
    return "5" if shine > .8 and s.y % 4 == 0 and i % 8 > 2 else "34"[shine > .5]


def gravel(s: sheets.Spot) -> str:
    return "" if s.inside < 0 else "b" if s.inside < 1 else "de"[(s.y + round(sin(s.x * pi / 8))) % 4 > 1]


def sinter(s: sheets.Spot) -> str:
    """Crusts of sulphur and rust, in shelves."""
    if s.inside < 1.5:
        return "" if s.inside < -.5 else "m"
    shelf, above = (int(sheets.blots(s.x, y, 16, 16, sheets.LAND, 6) * 3.2 + sheets.blots(s.x, y, 8, 4, sheets.LAND, 7))
                    for y in (s.y, (s.y - 2) % sheets.LAND))
    return "m" if above > shelf else "n" if s.inside < 3 else "nnot["[shelf]


def street(s: sheets.Spot) -> str:
    """Slabs that the lamps have warmed."""
    along = s.x if s.joins & 10 and abs(s.y % sheets.CELL - 7.5) < 6 else s.y
    return "" if s.inside < 0 else "m" if s.inside < 1 else "n" if along % 4 == 0 or s.inside < 2 else "o8"[
        hash01(s.x // 4, s.y // 4) < .3]


def steam(phase: float, tall: int = 30) -> Picture:
    picture: Picture = {}
    for n in range(4):
        t = (n + phase) / 4
        radius = 2 + sin(t * pi) * 3.5 + t
        put(picture, pebble(radius * 1.2, radius, STEAM[t < .6]), round(sin(t * 6) * 3 + t * 4), -2 - round(t * tall))
    return picture


def glowing(picture: Picture) -> Picture:
    return stack(halo(0, -6, bounds(picture)[2] * .62, AMBER_GLOW), shadowed(picture, .5))


def red_lantern(x: int, y: int) -> Picture:
    return outline(stack(ball(x, y, 2, 2.6, "ysr"), {(x - 1, y - 3): "m", (x, y - 3): "m"}), "1")


def inn(halves: tuple[int, ...], curtain: str, tiles: str = TILES) -> Picture:
    door = {(x, y): "1" if y > -4 or x == 0 and y > -7 else curtain for x in range(-3, 4) for y in range(-8, 0)}
    return glowing(stack(tiered(halves, LIT_WALL, tiles, "mny" if len(halves) == 2 else ""), door,
                         red_lantern(halves[0] + 2, -5)))


def willow(seed: int) -> Picture:
    picture = stack(stroke("m", (0, 0, 2.2), (2, -10, 1.5), (0, -20, 1)),
                    moved(plants.foliage(9, 5, "fghi", seed), 0, -23))
    for x in range(-12, 13, 2):
        top = -24 + x * x // 24
        length = 7 + int(hash01(x, seed) * 7) + abs(x) // 2
        put(picture, {(x + i, top + j): "ghi"[i + (j % 4 == 0 and x > -4)] for j in range(length) for i in (0, 1)
                      if abs(x) > 2 or j < 8})
    return standing(picture, .3)


def hydrangea(seed: int, tones: str) -> Picture:
    blooms = (ball(x, y, 2.4, 2.2, tones) for x, y in ((-4, -5), (1, -8), (4, -4)))
    return standing(stack(moved(plants.foliage(6, 4, "fgh", seed), 0, -5), *blooms))


def pool(phase: float, bather: bool) -> Picture:
    """An outdoor bath, in a ring of stones."""
    picture = stack(ball(0, -5, 14, 7, "V"), ball(0, -4, 10, 4, "X"))
    for x, y in ((-10, -10), (-3, -12), (4, -12), (11, -10), (-15, -5), (15, -5), (-11, 0), (-4, 2), (4, 2), (11, 0)):
        put(picture, outline(pebble(3.6, 2.4, "bcd"), "1"), x, y)
    if bather:
        put(picture, outline(stack(ball(0, 0, 4, 4, "ed"), ball(0, 1, 2.6, 2.2, "r"), {(-2, 0): "k", (1, 0): "k"},
                                   rect({}, -2, -5, 4, 2, "w")), "1"), -4, -7 + (phase < .5))
    return stack(moved(steam(phase, 24), 4, -10), picture)


def lantern_string(phase: float) -> Picture:
    posts = outline(stack(*(moved(lathe(22, lambda _: 1, "mn"), x, 0) for x in (-16, 16))), "1")
    sway = round(sin(phase * 2 * pi) * .6)
    return stack(halo(0, -13, 19, AMBER_GLOW), dict.fromkeys(slung((-16, -21), (16, -21), 4), "1"), posts,
                 *(red_lantern(x + sway, -14 - abs(x) // 5) for x in (-9, 0, 9)))


def rain(phase: float) -> Picture:
    """A shower over some cells, with a ring where each drop lands."""
    picture: Picture = {}
    for n in range(14):
        x, y, t = int(hash01(n, 1) * 96) - 48, -int(hash01(n, 2) * 56), (phase + hash01(n, 3)) % 1
        if t < .75:
            put(picture, {(x + fall // 4, y - fall): "M" for j in range(5) for fall in [round((.75 - t) * 48) + j]})
        else:
            put(picture, dict.fromkeys(((x - 2, y), (x + 2, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1)), "M"))
    return picture


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "town.wall", [wall], sheets.LAND, spot=built_spot)
    sheets.add_sheet(atlas, "town.ground", [terrace], sheets.LAND, spot=built_spot)
    sheets.add_sheet(atlas, "town.paving", [paving], sheets.SMALL, spot=built_spot)
    sheets.add_sheet(atlas, "town.gravel", [gravel], sheets.SMALL, spot=built_spot)
    sheets.add_sheet(atlas, "town.water", sheets.water("bcd", "UVXw"), sheets.SMALL, 14, built_spot)
    sheets.add_sheet(atlas, "town.sinter", [sinter], sheets.LAND)
    sheets.add_path(atlas, "town.path", street)
    sheets.add_path(atlas, "town.stairs", sheets.stairs("mno9"))
    add_variants(atlas, "inn", [inn((10,), "v"), inn((13, 10), "r"), inn((10, 7), "w", "abcd"), inn((13,), "r"),
                                inn((10, 10), "v")], 2)
    add_variants(atlas, "tall_inn", [inn((13, 13, 10), "v"), inn((13, 10, 7), "r"), inn((10, 10, 7), "w", "abcd")], 2)
    add_variants(atlas, "long_inn", [inn((22, 16), "r"), inn((22,), "v", "abcd"), inn((19, 19), "w")], 0)
    add_variants(atlas, "willow", [willow(n) for n in range(2)], 2)
    add_variants(atlas, "hydrangea", [hydrangea(1, "xvu"), hydrangea(2, "876"), hydrangea(3, "x65")])
    add_cycle(atlas, "steam", steam, 6, 10)
    add_cycle(atlas, "bath", lambda phase: pool(phase, False), 6, 10)
    add_cycle(atlas, "monkey_bath", lambda phase: pool(phase, True), 6, 10)
    add_cycle(atlas, "lantern_string", lantern_string, 4, 16)
    add_cycle(atlas, "rain", rain, 6, 4)
