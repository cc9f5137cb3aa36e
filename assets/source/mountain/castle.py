"""The paper castle: folded terraces, on the gold clouds of a painted screen."""
from math import cos, hypot, pi, sin

from actors.shapes import ball, flame
from mountain import sheets
from mountain.buildings import inked, polygon, tiered
from mountain.edges import built_spot, folded_spot, rounded_spot
from mountain.props import add_cycle, add_variants, add_wanderer, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, flip, moved, outline, put, recolour, rect, stack
from scenery.colours import COLD_GLOW
from scenery.shapes import halo

PAPER_WALL, INK_TILES = "^w2w", "k23t"


def gold_cloud(s: sheets.Spot) -> str:
    """Squares of gold leaf, inside a raised and beaded edge."""
    if s.inside < 3:
        return "" if s.inside < -1 else "n" if s.inside < 0 else "y" if s.inside < 2 else "o"
    i = (s.x + s.y // 16 * 8) % sheets.SMALL
    if i % 16 == 0 or s.y % 16 == 0:
        return "U"
    return "X" if hash01(s.x // 2, s.y, 4) < .015 else "VW"[hash01(i // 16, s.y // 16, 2) < .5]


def pleats(s: sheets.Spot) -> str:
    """Paper folded like a fan, with a vermilion hem."""
    zigzag = abs(s.x % 16 - 7.5) / 2 - 2
    depth = s.inside + (zigzag if s.south > .9 and s.inside < 6 else 0)
    if depth < -1.6:
        return "S" if s.south > .2 and depth > -4.4 and s.inside > -5.6 else ""
    is_lit = s.x % 16 >= 8
    if depth < 2.4 and s.south > .2 or depth < -.6:
        return "1" if depth < -.6 else "qr"[is_lit]
    return "{" if s.x % 16 == 8 else "[]^_"[is_lit * 2 + (s.x % 8 > 1)]


def sheet(s: sheets.Spot) -> str:
    """It has been folded into triangles and opened out again."""
    if s.inside < 0:
        return "TS"[s.inside < -2.5] if s.south > .5 and s.inside > -5 else ""
    if s.inside < 3:
        return "w" if s.inside < 2 else "t"
    u, v = s.x % 32 - 15.5, s.y % 32 - 15.5
    if abs(u) == abs(v):
        return "w" if u * v < 0 else "O"
    return "QPPO"[(0 if v < 0 else 3) if abs(v) > abs(u) else 1 + (u > 0)]


def tatami(s: sheets.Spot) -> str:
    along, across = (s.x, s.y) if (s.x // 16 + s.y // 16) % 2 else (s.y, s.x)
    if s.inside < 1:
        return "" if s.inside < 0 else "n"
    return "g" if across % 8 == 0 else "=" if along % 16 == 0 else "<>"[along % 2]


def ink(s: sheets.Spot) -> str:
    """A blot that has bled into the paper."""
    depth = s.inside + sheets.blots(s.x, s.y, 2, 4, sheets.SMALL, 3) * 4 - 2
    if depth < 2:
        return "" if depth < -1.5 else "S" if depth < .4 else "4"
    return "t" if hash01(s.x, s.y, 9) < .006 else "23"[sheets.blots(s.x, s.y, 16, 2, sheets.SMALL, 5) > .72]


def ribbon(s: sheets.Spot) -> str:
    return "" if s.inside < .4 else "p" if s.inside < 1.3 else "y" if s.inside < 2.2 else "rq"[(s.x + s.y) % 16 < 3]


def folded_pine(tiers: int, tones: str) -> Picture:
    picture = inked(rect({}, -1, -5, 2, 5, "n"))
    for n in range(tiers):
        half, foot = 4 + (tiers - n) * 2, -4 - n * 6
        side = polygon(tones[0], (-half, foot - 1), (0, foot - 12), (0, foot + 1))
        put(picture, inked(stack(side, recolour(flip(side), tones[0], tones[1]))))
    return shadowed(picture)


def folded_maple(tones: str) -> Picture:
    corners = ((0, -26), (10, -20), (10, -11), (0, -6), (-10, -11), (-10, -20))
    facets = (polygon(tones[(2, 2, 1, 0, 0, 1)[n]], (1, -17), corners[n], corners[(n + 1) % 6]) for n in range(6))
    return shadowed(inked(rect({}, -1, -8, 2, 8, "n"), stack(*facets)))


def plinth(half: int, tall: int) -> Picture:
    return inked({(x, y): "]^_"[(x > -half // 2) + (x // 4 % 2)]
                  for x, y in polygon("]", (-half - 4, 0), (-half, -tall), (half, -tall), (half + 4, 0))})


def turret(halves: tuple[int, ...], tiles: str = INK_TILES) -> Picture:
    return shadowed(stack(plinth(halves[0], 6), moved(tiered(halves, PAPER_WALL, tiles, tall=8), 0, -6)), .5)


def pinwheel(phase: float, tones: str) -> Picture:
    def at(turn: float, radius: float) -> tuple[float, float]:
        return cos(turn * pi / 2) * radius, sin(turn * pi / 2) * radius - 16
    blades = (polygon(tones[n % 2], (0, -16), at(n + phase * 2, 8), at(n + phase * 2 + .6, 5.5)) for n in range(4))
    return shadowed(inked(rect({}, 0, -14, 1, 14, "o"), stack(*blades, {(0, -16): "y"})), .2)


def crane(size: float, lift: float, tones: str) -> Picture:
    """`lift` runs from -1, with its wings down, to 1. `tones` is dark to light."""
    facets = ((0, ((-1, 0), (3, -7 * lift - 1), (3, 1))), (1, ((2, 2), (9, -4), (3, -1))),
              (1, ((-2, 2), (-7, -5), (-10, -2), (-7, -3), (-4, 2))), (1, ((-4, 1), (0, -2), (4, 1), (0, 3))),
              (2, ((-3, 1), (-1, -8 * lift), (2, 1))))
    return outline(stack(*(polygon(tones[tone], *((x * size, y * size) for x, y in corners))
                           for tone, corners in facets)), "1")


def cloud_band(half: int) -> Picture:
    """Two flat bars with round ends."""
    def bar(middle: int, top: int, reach: int) -> Picture:
        return {(middle + x, top + y): "Xyyyyttt"[y] for x in range(-reach, reach) for y in range(8)
                if hypot(max(0., abs(x + .5) - reach + 4), y - 3.5) < 4.2}
    return outline(stack(bar(half // 3, -17, half * 2 // 3), rect({}, 0, -10, half // 3, 3, "t"), bar(0, -8, half)),
                   "o")


def ghost_fire(phase: float) -> Picture:
    return stack(halo(0, -4, 10, COLD_GLOW), outline(recolour(flame(7, 12, phase * 2 * pi), "wysr", "wxvu"), "2"))


def banner(phase: float) -> Picture:
    cloth = stack(rect({}, 1, -27, 7, 19, "r"), ball(4.5, -22, 2.2, 2.2, "w"), rect({}, 1, -12, 7, 1, "y"))
    waved = {(x + round(sin(y / 4 + phase * 2 * pi) * (y + 27) / 19), y): c for (x, y), c in cloth.items()}
    return shadowed(inked(stack(waved, rect({}, -1, -30, 1, 30, "2"))), .25)


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "castle.cloud", [gold_cloud], sheets.SMALL, spot=rounded_spot)
    sheets.add_sheet(atlas, "castle.cliff", [pleats], sheets.SMALL, spot=folded_spot)
    sheets.add_sheet(atlas, "castle.ground", [sheet], sheets.SMALL, spot=folded_spot)
    sheets.add_sheet(atlas, "castle.tatami", [tatami], sheets.SMALL, spot=built_spot)
    sheets.add_sheet(atlas, "castle.ink", [ink], sheets.SMALL)
    sheets.add_path(atlas, "castle.path", ribbon)
    sheets.add_path(atlas, "castle.stairs", sheets.stairs("pqry"))
    add_variants(atlas, "folded_pine", [folded_pine(3, "gh"), folded_pine(2, "=<"), folded_pine(4, "fg"),
                                        folded_pine(3, "=<")])
    add_variants(atlas, "folded_maple", [folded_maple(tones) for tones in ("qrs", "oty", "K+*")], 3)
    add_variants(atlas, "turret", [turret((10, 7)), turret((10,), "pqry"), turret((10, 7, 4))], 0)
    add_variants(atlas, "cloud_band", [cloud_band(half) for half in (18, 27, 36)])
    add_cycle(atlas, "pinwheel.0", lambda phase: pinwheel(phase, "rw"), 4, 7)
    add_cycle(atlas, "pinwheel.1", lambda phase: pinwheel(phase, "vy"), 4, 9)
    add_cycle(atlas, "banner", banner, 4, 12)
    add_cycle(atlas, "ghost_fire", lambda phase: moved(ghost_fire(phase), 0, -9), 4, 8)
    add_wanderer(atlas, "paper_crane", [crane(1, lift, "qrs") for lift in (1, .5, -.6, .5)], 20, 5, 26)
