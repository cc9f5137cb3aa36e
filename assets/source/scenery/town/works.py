"""The waterworks: the great boiler, an aqueduct, the wheel that fills it, and pipes."""
from math import cos, hypot, pi, sin

from pixels.picture import Picture, Point, crop, moved, outline, stack
from scenery.colours import FIRE, SLATE
from scenery.landmarks.parts import edged, flames, pole
from scenery.shapes import CELL, slung
from scenery.town.parts import SPRING, ball, block, cylinder, dressed, lined, mark, on, pour, steam, steaming, timber

COPPER = "mmnnoot"


def pipe(corners: tuple[Point, ...], half: int = 4) -> list[Picture]:
    """Straight runs with a flange on each, and a ball at each bend."""
    parts = []
    for (ax, ay), (bx, by) in zip(corners, corners[1:]):
        length = abs(bx - ax) + abs(by - ay)
        run = stack(cylinder(0, 0, half, length, COPPER), cylinder(0, length // 2 - 2, half + 2, 3, SLATE[1:]))
        parts.append(moved(run if ax == bx else {(y, -1 - x): c for (x, y), c in run.items()}, min(ax, bx),
                           min(ay, by)))
    return parts + [ball(x, y, half + 2, half + 2, COPPER) for x, y in corners[1:-1]]


def gauge(x: int, y: int, radius: int, phase: float) -> Picture:
    """Its needle trembles in the red."""
    turn = -.6 + sin(phase * 4 * pi + 1) * .25
    face = ball(x, y, radius - 2, radius - 2, "_{")
    red = {(i, j): "r" for i, j in face if i > x and j < y and hypot(i - x, j - y) > radius * .45}
    needle = slung((x, y), (round(x + cos(turn) * (radius - 3)), round(y + sin(turn) * (radius - 3))))
    return stack(ball(x, y, radius, radius, "not"), face, red, dict.fromkeys(needle, "k"))


def valve(x: int, y: int) -> Picture:
    hole = ball(x, y, 5, 5, "k")
    return stack({point: c for point, c in ball(x, y, 7.4, 7.4, "pqr").items() if point not in hole},
                 block(x - 6, y - 1, 12, 2, "q"), block(x - 1, y - 6, 2, 12, "q"))


def great_boiler(phase: float) -> Picture:
    body = stack(ball(0, -132, 56, 34, COPPER), cylinder(0, -132, 56, 84, COPPER))
    for y in (-132, -94, -58):
        band = {(x, y + j + round(cos(x / 56 * 1.4) * 4)): ">" if j == 2 and x % 7 == 0 else c
                for (x, j), c in cylinder(0, 0, 56, 5, SLATE[:4]).items()}
        body = on(body, band)
    body = on(body, stack(mark(SPRING, 0, -146, "m", 2),
                          *(block(x, y, 1, 1, "m") for x in (-38, 2, 42) for y in range(-122, -56, 5))))
    bends = ((30, -88), (36, -79), (31, -73), (40, -62))
    crack = outline({point: "%" for start, end in zip(bends, bends[1:]) for point in slung(start, end)}, "!")
    mouth = crop(ball(0, -8, 26, 32, "k"), -26, -40, 52, 36)
    fire = on(mouth, stack(ball(0, 0, 24, 22, "p"), flames(((-14, -4, 22), (0, -4, 32), (13, -4, 24)), phase, FIRE),
                           *(block(x, -40, 2, 36, ":") for x in range(-19, 20, 9))))
    picture = edged(*pipe(((-50, -112), (-84, -112), (-84, 0)), 6), *pipe(((50, -76), (82, -76), (82, -160)), 5),
                    cylinder(82, -164, 8, 5, SLATE), cylinder(0, -192, 10, 30, SLATE), cylinder(0, -196, 14, 5, SLATE),
                    body, dressed(-66, -50, 132, 50), ball(0, -8, 31, 37, SLATE), fire, gauge(-16, -108, 13, phase),
                    gauge(14, -106, 8, phase + .25), valve(-84, -40), valve(82, -100))
    return steaming(stack(picture, crack), steam(0, -198, 50, 14, phase, .5), steam(82, -166, 44, 9, phase))


def aqueduct(phase: float) -> Picture:
    """Four cells of it. Its trough is dark and hung with drips, so it is no floor."""
    half = 2 * CELL
    trough = {(x, -112 + j): "m" if x % 24 < 2 and j > 1 else c for x in range(-half, half)
              for j, c in enumerate("U1"[(x // 3 - round(phase * 4)) % 4 > 0] + "fmnnnmnnnnmm")}
    legs = [pole((side * 24, 2), (side * 14, -100), 3) for side in (-1, 1)]
    braces = [pole((side * wide, low), (-side * (wide - 4), low - 36), 1.4) for side in (-1, 1)
              for wide, low in ((22, -14), (18, -54))] + [pole((side * 17, -70), (side * 44, -100), 1.8)
                                                          for side in (-1, 1)]
    drips = {(x, -98 + round((phase + x / 7) % 1 * 40) + j): "V" for x in (-36, 31) for j in (0, 1)}
    return stack(edged(*braces, *legs, timber(-28, -53, 56, 4), timber(-31, -15, 62, 4)),
                 crop(outline(trough, "1"), -half, -120, 2 * half, 30), drips)


def scoop_wheel(phase: float) -> Picture:
    """It lifts water in bamboo cups. Each of its twelve parts is alike, so a twelfth of a turn is the whole loop."""
    cy, radius = -72, 60
    turns = [(n + phase) * pi / 6 for n in range(12)]

    def at(turn: float, reach: float) -> tuple[float, float]:
        return cos(turn) * reach, cy + sin(turn) * reach
    rims = {(x, y): c for (x, y), c in ball(0, cy, radius, radius, "mnno").items()
            if (out := hypot(x + .5, y + .5 - cy)) > radius - 4 or 36 < out < 39}
    spokes = stack(*(pole(at(turn, 4), at(turn + .25, radius - 2), 1.3, "mno") for turn in turns))
    cups = [stack(pole(at(turn, radius - 4), at(turn + .2, radius + 6), 3.2, "lSTZ"),
                  ball(*at(turn + .2, radius + 6), 2, 2, "U"))
            for turn in turns]
    return stack(edged(spokes, rims, *cups, *(pole((side * 26, 2), (0, cy), 3) for side in (-1, 1)),
                       ball(0, cy, 8, 8, SLATE),
                       dressed(-48, -10, 96, 10)), pour(50, -112, -1, 1, phase))


def steam_pipes(variant: int, phase: float) -> Picture:
    if variant:
        parts = [*pipe(((-28, 0), (-28, -40), (26, -40), (26, 0)), 5), *pipe(((0, -44), (0, -76)), 3),
                 gauge(0, -80, 9, phase),
                 valve(26, -18)]
        leak = (-30, -48)
    else:
        parts = [*pipe(((22, 0), (22, -58), (-30, -58), (-30, -92)), 4),
                 *pipe(((-16, 0), (-16, -30), (4, -30), (4, -78)), 3),
                 cylinder(-30, -95, 7, 4, SLATE), gauge(4, -82, 8, phase), valve(22, -26)]
        leak = (-30, -97)
    return steaming(crop(lined(*parts), -60, -120, 120, 120), steam(*leak, 32, 7, phase))
