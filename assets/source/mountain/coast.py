"""The storm coast: columns of basalt and bars of sand, in a woodblock sea."""
from math import cos, hypot, pi, sin

from actors.shapes import ball, stroke
from mountain import sheets
from mountain.buildings import inked, polygon, roof, standing
from mountain.props import add_cycle, add_variants, add_wanderer
from mountain.summit import CROWS
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack
from scenery import plants
from scenery.shapes import slung

FRAMES = 4


def sea(phase: float) -> sheets.Brush:
    """Rows of arched swells. Where it ends, it frays into the clouds in level strokes."""
    def brush(s: sheets.Spot) -> str:
        if s.inside < 1 + hash01(s.x // 8, s.y) * 4:
            return ""
        row = s.y // 8
        rock = round(sin((phase + row / 2) * 2 * pi) * 1.4)
        along = (s.x + row % 2 * 8 + rock) % sheets.SMALL
        rise = s.y % 8 - abs(sin(along * pi / 16)) * 3.4
        is_tall = hash01(along // 16, row, 3) < .4
        return ("WV"[is_tall and not 3 < along % 16 < 13]) if 0 <= rise < 1 else "UY"[1 <= rise < 3]
    return brush


def shallows(phase: float) -> sheets.Brush:
    def brush(s: sheets.Spot) -> str:
        surge = sin((phase + sheets.blots(s.x, s.y, 16, 16, sheets.SMALL, 2)) * 2 * pi) * 1.3
        if s.inside < surge + 1.2:
            return "" if s.inside < surge - .4 else "Xw"[hash01(s.x // 2, s.y // 2) < .5]
        glint = s.y % 4 == 0 and (s.x + s.y * 3 + round(phase * 4) % 2) % 16 < 3
        return "V" if glint or s.inside < surge + 2.6 else "W"
    return brush


def sand(s: sheets.Spot) -> str:
    if s.inside < 2.6:
        return "" if s.inside < -2.4 else "X" if s.inside < -1.4 else "w" if s.inside < 0 else "["
    ripple = (s.y + round(sin(s.x * pi / 8 + s.y // 8) * 1.4)) % 8 == 0 and hash01(s.x // 8, s.y // 8) < .6
    return "]" if ripple or s.inside < 4.4 else "_" if hash01(s.x, s.y, 4) < .03 else "^"


def basalt(s: sheets.Spot) -> str:
    """Upright columns, each broken off at its own height, with rust and barnacles at the foot."""
    column, across = divmod(s.x, 8)
    depth = s.inside + max(0, s.south) * (hash01(column, 2) * 4 - 2 - abs(across - 4) * .4)
    if depth < -1.8:
        return "w" if s.south > .2 and depth > -3 and s.inside > -5.6 else ""
    down = (s.y + int(hash01(column) * 32) + abs(across - 4) // 2) % 32
    if depth < -.8 or across == 0 or down == 3:
        return "1"
    if depth < 2 and s.south > .3:
        return "e" if hash01(s.x, s.y) < .14 else "mn"[across > 4]
    return "d" if down < 3 else "abbbccb"[across - 1]


def pier(s: sheets.Spot) -> str:
    """Grey planks on posts, which can turn a corner."""
    u, v = s.x % sheets.CELL, s.y % sheets.CELL
    up, right, down, left = (s.joins >> n & 1 for n in range(4))
    across, along = 2 <= v < 13, 2 <= u < 14
    if not (across and (along or (left if u < 2 else right)) or along and (up if v < 2 else down)):
        return "" if v < 13 or down and along else "m" if u % 8 in (3, 4) else "T" if left or right else ""
    is_edge = v in (2, 12) and not (along and (up if v == 2 else down)) or u in (2, 13) and not (
        across and (left if u == 2 else right))
    plank = s.x if left or right else s.y
    return "m" if is_edge else "n" if plank % 4 == 0 else "ot"[hash01(plank // 4, 5) < .3]


def cloud_stair(phase: float) -> sheets.Brush:
    """Two steps of cloud to a cell."""
    step = outline(stack(ball(-3, .5, 4, 2.4, "we"), ball(3, .5, 4, 2.4, "we"), ball(0, -.5, 5, 2.4, "w")), "v")

    def brush(s: sheets.Spot) -> str:
        if s.joins in (1, 4, 5):
            return step.get((s.x % sheets.CELL - 8 + round(sin((phase + s.y // 8 / 4) * 2 * pi) * .7), s.y % 8 - 4), "")
        return step.get((s.x % sheets.CELL - 8, s.y % sheets.CELL - 9), "")
    return brush


def foam(half: float, phase: float = 0) -> Picture:
    """Round the foot of what stands in the sea."""
    return {(x, y): "Xw"[hash01(x // 2, y, phase * 4) < .5] for x, y in ball(0, -1, half + 2, 3 + half / 9, "w")
            if hypot(x / (half + 2), (y + 1) / (3 + half / 9)) < .72 + hash01(x // 2, phase * 4) * .4}


def columns(heights: tuple[int, ...]) -> Picture:
    picture: Picture = {}
    for n, tall in sorted(enumerate(heights), key=lambda column: -column[1]):
        shaft = {(x, y): "de"[x > 2] if y < 3 - tall else "n" if y > -3 else "abbcc"[x]
                 for x in range(5) for y in range(-tall + (x in (0, 4)), 0)}
        put(picture, outline(shaft, "1"), (n * 2 - len(heights)) * 5 // 2, n % 2)
    return picture


def breaker(phase: float) -> Picture:
    """It rears, curls to the left, and sinks back."""
    tall = 11 + 6 * sin(phase * 2 * pi)
    curl = [(17., -1., 1.), (8, -tall * .25, tall * .26), (2, -tall * .6, tall * .27),
            (-4, -tall * .85, tall * .17), (-9, -tall * .7, tall * .08)]
    body = stack(stroke("W", (-8, -1, 1), (4, -tall * .2, tall * .22)), stroke("W", *curl),
                 stroke("V", *((x + 1, y - r * .3, r * .3) for x, y, r in curl)))
    crest = stack(stroke("w", *((x, y - r * .7, max(.8, r * .5)) for x, y, r in curl[2:])),
                  *(stroke("w", (x, y - r, .8), (x - 3, y + 2, .4)) for x, y, r in curl[3:]))
    return stack(foam(11, phase), outline(stack(body, crest), "E"))


def shore_pine(seed: int) -> Picture:
    """The wind has bent it inland."""
    trunk = stroke("n", (0, 0, 1.8), (1, -7, 1.5), (6, -13, 1.2), (8, -20, .8))
    pads = (moved(plants.foliage(half, 2, "fgh", seed + x), x, y)
            for x, y, half in ((-3, -13, 5), (12, -14, 6), (7, -22, 7)))
    return standing(stack(trunk, *pads), .25)


def hut(seed: int) -> Picture:
    boards = {(x, y): "mno"[(x % 3 > 0) + (x % 3 == 2 and x > 0)] for x in range(-10, 10) for y in range(-10, 0)}
    stones = {(x + i, y): "e" for x, y in ((-7, -13), (-2, -16), (3, -13), (6, -16)) for i in (0, 1)}
    return standing(stack(rect(rect(boards, seed * 7 - 7, -7, 4, 7, "1"), 3 - seed * 9, -7, 3, 3, "y"),
                          inked(moved(roof(13, 9, "abcd", .7), 0, -9)), stones), .5)


def nets() -> Picture:
    mesh = {(x, y + j): "s" if j == 9 and x % 4 == 0 else "d" for x, y in slung((-11, -16), (11, -16), 3)
            for j in range(10) if j in (0, 9) or (x + j) % 4 == 0 or (x - j) % 4 == 0}
    return stack(mesh, inked(rect({}, -12, -18, 1, 18, "o"), rect({}, 11, -18, 1, 18, "o")))


def skiff(phase: float) -> Picture:
    sail = {(x, y): "e" if x % 3 == 0 else "w" for y in range(-23, -8) for x in range(-6 - (-20 < y < -11), 6)}
    hull = stack(polygon("n", (-15, -9), (-8, -5), (12, -6), (9, 0), (-9, 0)), rect({}, -9, -5, 20, 1, "t"))
    return stack(foam(11, phase), moved(inked(rect({}, 0, -26, 1, 22, "o"), sail, hull), 0, round(cos(phase * 2 * pi))))


def draw_all(atlas: Atlas) -> None:
    phases = [n / FRAMES for n in range(FRAMES)]
    sheets.add_sheet(atlas, "coast.sea", [sea(phase) for phase in phases], sheets.SMALL, 18)
    sheets.add_sheet(atlas, "coast.shallows", [shallows(phase) for phase in phases], sheets.SMALL, 14)
    sheets.add_sheet(atlas, "coast.sand", [sand], sheets.SMALL)
    sheets.add_sheet(atlas, "coast.cliff", [basalt], sheets.LAND)
    sheets.add_sheet(atlas, "coast.ground", [sheets.terrace("OPQ", "cQe", sheets.tufts("OQ]", .6))], sheets.LAND)
    sheets.add_path(atlas, "coast.path", sheets.track("mont"))
    sheets.add_path(atlas, "coast.stairs", sheets.stairs("1[^_"))
    sheets.add_path(atlas, "coast.pier", pier)
    sheets.add_path(atlas, "cloud_stair", cloud_stair(0), cloud_stair(.5))
    heights = ((12, 24, 17), (9, 15), (14, 31, 26, 11), (20, 13, 7))
    add_variants(atlas, "sea_stack", [stack(foam(len(row) * 3), columns(row)) for row in heights])
    add_variants(atlas, "basalt", [columns(row) for row in ((6, 11, 8), (9, 5), (7, 14, 10, 5))])
    add_variants(atlas, "shore_pine", [shore_pine(n) for n in range(3)])
    add_variants(atlas, "fishing_hut", [hut(n) for n in range(2)], 2)
    add_variants(atlas, "marram", [{at: "Qi"[x > 0] for x in range(-4, 5, 2)
                                    for at in slung((x // 2, 0), (x + n, abs(x) - 7))}
                                   for n in (1, 3)])
    atlas.animation("drying_nets", [nets()])
    add_cycle(atlas, "breaker", breaker, 8, 11)
    add_cycle(atlas, "skiff", skiff, 4, 16)
    add_wanderer(atlas, "gull", [moved(recolour(crow, "1", "w"), -4, -2) for crow in CROWS], 24, 6, 28)
