"""The boiling valley: sinter terraces, the seated oni, the egg boiler's hut and the cooling troughs."""
from math import cos, pi, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, outline, put, stack
from scenery.colours import SLATE, THATCH
from scenery.landmarks.parts import boards, edged, glowing, pole, thatched_roof, tube
from scenery.shapes import above_ground, slung, tone_of
from scenery.town.colours import SULPHUR
from scenery.town.parts import (SPRING, ball, block, dressed, mark, on, polygon, pour, red_lantern, staves, steam,
                                steaming,
                                timber)

SKIN = "mmppqq"


def basin(cx: int, top: int, half: int) -> Picture:
    """A pool with a scalloped lip, which overhangs in a fringe of dripstone."""
    picture: Picture = {}
    for x in range(-half, half):
        round_off = sqrt(1 - ((x + .5) / half) ** 2)
        lip = round(round_off * 4 + abs(sin(x / 5 + cx)) * 2)
        fringe = round(round_off * (7 + noise(x / 1.6, cx) * 13))
        for j in range(-round(round_off * 4), lip + fringe + 2):
            light = .95 if j <= lip else .7 + x / half * .15 - (j - lip) / 34 + (noise(x / 1.6, cx) - .5) * .3
            picture[cx + x, top + j] = tone_of(SULPHUR[:3] + "^", light)
    return stack(picture, ball(cx, top, half - 3, 3.2, "U"), block(cx, top - 1, half // 2, 1, "V"))


def sinter_terraces(phase: float) -> Picture:
    mound = {(x, y): tone_of("m00~", noise(x / 2.4, y // 30) * .7 + x / 400 + .1) for x in range(-106, 106)
             for y in range(round(-92 * cos(x / 106 * pi / 2) ** 1.3), 0)}
    pools = ((-58, -16, 44), (66, -13, 36), (8, -22, 34), (46, -40, 38), (-34, -43, 42), (20, -62, 34), (-22, -74, 26),
             (2, -94, 22))
    picture = stack(edged(mound), above_ground(stack(*(outline(basin(*pool), "0") for pool in pools))))
    falls = (pour(x, top, foot, 1, phase)
             for x, top, foot in ((14, -90, -62), (42, -58, -40), (-58, -39, -16), (-4, -39, -22)))
    return steaming(stack(picture, *falls), steam(2, -100, 56, 11, phase), steam(-80, -40, 36, 7, phase),
                    steam(78, -46, 40, 8, phase))


def oni_head() -> list[Picture]:
    hair = [ball(cos(turn) * 21, -134 + sin(turn) * 19, 7, 7, ":;<")
            for turn in (pi * (.85 + n * .145) for n in range(10))]
    horns = [tube((side * 11, -148), (side * 19, -156), (side * 17, -170), (4.6, 1), "]^_{", 0) for side in (-1, 1)]
    face = ball(0, -129, 20, 21, SKIN)
    for side in (-1, 1):
        put(face, stack(ball(side * 9, -133, 5, 4, "ty"), ball(side * 8, -133, 2, 2.2, "k"),
                        tube((side * 2, -135), (side * 9, -140), (side * 17, -141), (1.6, 2.8), ":;", 0)))
    put(face, stack(ball(0, -117, 13, 5.5, "k"), block(-8, -121, 16, 2, "_"), ball(0, -126, 5.4, 3.6, SKIN[2:]),
                    block(-4, -125, 2, 2, "m"), block(2, -125, 2, 2, "m"),
                    *(polygon(((x - 2.4, -113), (x + 2.4, -113), (x * 1.15, -125)), "{") for x in (-10, 10))))
    return [*hair, *(ball(side * 21, -127, 4, 7, SKIN) for side in (-1, 1)), *horns, face]


def oni_statue() -> Picture:
    """He sits on a rock with a bathing towel on his head, and leans on his club."""
    club = tube((62, -4), (61, -60), (59, -128), (12, 4), SLATE, 0)
    club = on(club, stack(*(ball(62 + x + y // 10 % 2 * 3 - 2, y, 1.6, 1.6, ">") for x in (-6, 0, 6)
                            for y in range(-70, -6, 10))))
    pelt = {(x, y): "m" if (x + sin(y / 3) * 2.4) % 9 < 2.4 else c
            for (x, y), c in ball(0, -48, 25, 14, SULPHUR[:4]).items()}
    legs = [stack(tube((side * 37, -46), (side * 42, -28), (side * 32, -8), (13, 8), SKIN, 0),
                  tube((side * 20, -46), (side * 30, -50), (side * 37, -47), (11, 13), SKIN, 0),
                  ball(side * 35, -4, 14, 6, SKIN),
                  *(block(side * 35 + x, -4, 1, 4, "m") for x in (-5, 0, 5))) for side in (-1, 1)]
    body = stack(tube((-30, -98), (-68, -84), (-44, -64), (13, 8), SKIN, 0),
                 tube((30, -98), (50, -70), (57, -102), (13, 8), SKIN, 0), ball(0, -84, 36, 32, SKIN))
    for start, end, sag in (((-24, -89), (-1, -88), 3), ((1, -88), (24, -89), 3), ((0, -102), (0, -88), 0),
                            ((-14, -72), (14, -72), -3), ((-1, -64), (1, -64), 0)):
        put(body, dict.fromkeys(slung(start, end, sag), "m"))
    beads = [ball(sin(n * .3) * 24, -118 + cos(n * .3) * 20, 3.4, 3.4, "lSTZ") for n in range(-4, 5)]
    return edged(ball(-22, -14, 36, 32, "abbc"), ball(20, -12, 34, 32, "abbc"), body, *legs, pelt, club, *beads,
                 stack(ball(-42, -60, 10, 7, SKIN), *(block(x, -59, 1, 6, "m") for x in (-46, -42, -38))),
                 stack(ball(59, -105, 9, 9, SKIN), *(block(58, y, 9, 1, "m") for y in (-109, -105, -101))),
                 *oni_head(), stack(ball(0, -153, 10, 4, "^_{"), block(-3, -156, 1, 7, "v"), block(2, -156, 1, 7, "v")))


def eggs(cx: int, y: int, count: int) -> list[Picture]:
    """Black from the spring, but for one."""
    return [ball(cx + (n - (count - 1) / 2) * 6, y - n % 2 * 2, 3, 4, "^_{" if n == 1 else "k[]") for n in range(count)]


def egg_hut(phase: float) -> Picture:
    dip = round(sin(phase * 2 * pi))
    picture = edged(boards(-50, -56, 62, 56), block(-42, -46, 46, 24, "k"), *eggs(-20, -25, 6), timber(-46, -23, 54, 4),
                    timber(-54, -58, 4, 58), timber(10, -58, 4, 58), put({}, thatched_roof(-62, 32, 18, 46), -20),
                    stack(block(-28, -17, 17, 14, "^"), mark(SPRING, -20, -10, "q")),
                    pole((14, -42), (56, -66), 1.4, THATCH), block(52, -63, 1, 28 + dip, "Z"),
                    dressed(24, -14, 56, 14), stack(ball(52, -14, 29, 5, SULPHUR[1:4]), ball(52, -14, 24, 3, "UV")),
                    *eggs(52, -32 + dip, 3), staves(52, -21 + dip, 10, 10, THATCH, "l"))
    return steaming(glowing(picture, red_lantern(-61, -56)), steam(72, -18, 60, 9, phase),
                    steam(34, -18, 26, 5, phase, 0))


def cooling_troughs(phase: float) -> Picture:
    """The water falls from one sloping trough to the next, and through a rack of brushwood."""
    brush = {(x, y): tone_of(THATCH, hash01(x, y // 9) * .8) for x in range(-70, -14)
             for y in range(-70, -26 - int(hash01(x) * 14)) if hash01(x, 3) < .8}
    troughs = [{(x, round(y + (x - left) * slope) + j): c for x in range(left, left + width)
                for j, c in enumerate("UV"[(x // 4 - round(phase * 4)) % 4 == 0] + "|nnmm")}
               for left, y, width, slope in ((-74, -82, 88, .14), (4, -56, 62, .14), (30, -24, 50, -.12))]
    legs = [timber(x, top, 3, -top) for x, top in ((-72, -80), (-14, -72), (12, -52), (52, -46), (72, -26))]
    pool = stack(boards(-78, -12, 116, 12, "mno"), block(-76, -14, 112, 2, "U"))
    drips = {(x, -28 + round((phase + hash01(x)) % 1 * 13)): "V" for x in range(-68, -16, 3)}
    picture = stack(edged(pole((-14, -20), (52, -44), 1.2), *legs, brush, *troughs, pool), drips,
                    pour(15, -70, -54, 2, phase), pour(67, -48, -28, 2, phase), pour(28, -24, -13, 2, phase))
    return steaming(picture, steam(-52, -84, 40, 9, phase), steam(40, -56, 36, 7, phase))
