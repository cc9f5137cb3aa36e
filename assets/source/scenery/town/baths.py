"""The great bath-house: its front, the mural, a tub, pails and the lion's spout."""
from math import cos, hypot, pi, sin

from pixels.noise import noise
from pixels.picture import Picture, crop, moved, put, stack
from scenery.colours import SLATE
from scenery.landmarks.parts import edged, glowing, paper_lantern, pole, tube
from scenery.plants import foliage
from scenery.town.colours import BATH, CREAM, INDIGO, RED
from scenery.town.parts import (SPRING, YU, ball, block, curtain, cylinder, doorway, dressed, gable, lattice, mark, on,
                                polygon, pour,
                                rail, red_lantern, roof, shoji_row, signboard, staves, steam, steaming, timber, wall)
from scenery.town.things import pail


def bath_house() -> Picture:
    panes = [block(x, y, 5, 6, "rvht"[(x // 6 + y // 7) % 4]) for x in range(-17, 16, 6) for y in (-203, -196)]
    parts = [wall(-22, -210, 44, 30, 41), stack(block(-18, -204, 37, 15, "m"), *panes), roof(0, -210, 34, 20, 5),
             pole((0, -232), (0, -242), 1, "ot"), ball(0, -243, 3, 3, "oty"),
             shoji_row(-58, -162, 116, 34, 5), roof(0, -162, 76, 24, 36, False),
             shoji_row(-86, -114, 172, 36, 2), roof(0, -116, 102, 16, 60, False), rail(-62, -131, 124, "pqr"),
             gable(-52, -113, 24, 11), gable(52, -113, 24, 11),
             wall(-100, -66, 200, 58, 33), lattice(-94, -50, 49, 28), lattice(45, -50, 49, 28),
             dressed(-104, -14, 208, 14),
             roof(0, -66, 118, 16, 88, False), rail(-90, -81, 180, "pqr"), doorway(-32, -54, 64, 54),
             cylinder(-36, -62, 4, 62, RED), cylinder(36, -62, 4, 62, RED),
             *(stack(curtain(x, -52, 15, 27, tones), mark(YU, x, -42, "{"))
               for x, tones in ((-16, INDIGO), (16, "ppqq"))),
             gable(0, -60, 58, 30, "pqr"), signboard(0, -66, SPRING)]
    return glowing(edged(*parts), *(red_lantern(x, -56, 6) for x in (-50, 50)),
                   *(paper_lantern(x, y, 3) for x, y in ((-110, -63), (110, -63), (-94, -112), (94, -112), (-68, -159),
                                                         (68, -159))))


def bath_mural() -> Picture:
    """A snowy mountain over a lake, on glazed tiles. It is dimmer than a sky, so that the hero shows against it."""
    left, top, width, height = -96, -124, 192, 108
    picture = {(x, y): "=>>^"[min(3, (y - top + x % 2 * 2) // 20)] for x, y in block(left, top, width, height, "k")}
    put(picture, ball(58, -100, 12, 12, "q"))
    for x in range(-84, 64):
        peak = -112 + round(max(0, abs(x + 10) - 9) ** .78 * 2.5 + noise(x / 3, 1) * 2)
        for y in range(peak, -44):
            fan = (x + 10) / (y + 128)
            lit = fan + (noise(fan * 9, 2) - .5) * .6 > -.1
            picture[x, y] = "^_"[lit] if y < -96 + noise(fan * 11, 4) * 18 else "<u"[lit]
    for cx, cy, half in ((-56, -76, 28), (-44, -70, 22), (44, -66, 32), (66, -88, 20)):
        put(picture, stack(ball(cx, cy + 1, half, 3, "^"), ball(cx, cy, half, 2.6, "_")))
    put(picture, {(x, y): "v" if (y + round(sin(x / 2.5 + y // 6 * 2))) % 6 == 0 else "u"
                  for x, y in block(left, -46, width, 30, "k")})
    for x, y in ((-20, -38), (16, -30)):
        put(picture, stack(polygon(((x, y), (x + 1, y - 11), (x + 8, y - 10), (x + 9, y)), "{"),
                           block(x - 2, y + 1, 13, 2, "m")))
    put(picture, stack(ball(84, -18, 34, 14, "ffg"), ball(-86, -18, 26, 10, "ffg"),
                       tube((82, -26), (90, -50), (68, -62), (3, 1.5)),
                       *(moved(foliage(rx, 5, "fgh", x), x, y)
                         for x, y, rx in ((66, -62, 15), (86, -52, 12), (80, -70, 11)))))
    grout = dict(zip("=>^_{uvq<gh", "<=]^_;up;fg", strict=True))
    tiled = {(x, y): grout.get(c, c) if x % 12 == 0 or y % 12 == 8 else c
             for (x, y), c in crop(picture, left, top, width, height).items()}
    skirt = {(x, y): ":" if x % 8 == 0 or y % 8 == 0 else "<="[(x // 8 + y // 8) % 2]
             for x, y in block(-100, -16, 200, 16, "k")}
    return edged(block(-100, -128, 200, 114, "n"), tiled, skirt)


def great_tub(phase: float) -> Picture:
    water = {(x, y): BATH[1] if (hypot((x - 30) / 5, y + 64) - phase * 5) % 5 < .6 else BATH[0]
             for x, y in ball(0, -64, 54, 8, "U")}
    steps = [timber(-82, y, 20, 3) for y in range(-48, -4, 12)]
    picture = edged(timber(68, -112, 5, 112), pole((-80, 0), (-74, -62), 1.6), *steps, pole((-64, 0), (-60, -62), 1.6),
                    on(staves(0, 0, 60, 64, "mnnoo", ":;<="), mark(YU, 6, -30, "m", 2)),
                    stack(ball(0, -64, 60, 11, "noo"), ball(0, -65, 55, 8, "m"), water),
                    pole((78, -110), (32, -98), 3.4, "fgh"), pail(-24, -62))
    return steaming(stack(picture, pour(30, -97, -64, 2, phase)), *(steam(x, -74, tall, 11, phase)
                                                                    for x, tall in ((-36, 52), (-4, 70))))


def pail_stack(rows: int) -> Picture:
    return edged(*(staves(round((n - (rows - 1 - row) / 2) * 16), -row * 12, 8, 11, "mnoot", "mn")
                   for row in range(rows) for n in range(rows - row)))


def lion_spout(phase: float) -> Picture:
    bronze = "mnoot"
    mane = [stack(ball(x, y, 7, 7, "mmnno"), ball(x + 1, y, 3.4, 3.4, "m"), ball(x + 2, y + 1, 2, 2, "n"))
            for reach, count in ((27, 14), (20, 11)) for n in range(count)
            for x, y in [(cos(n / count * 2 * pi) * reach, -84 + sin(n / count * 2 * pi) * reach)]]
    eyes = [stack(ball(side * 8, -89, 4, 3.2, "_{"), ball(side * 7, -89, 1.8, 2, "k"),
                  tube((side * 2, -92), (side * 8, -97), (side * 15, -95), (2, 2.4), "mn", 0)) for side in (-1, 1)]
    mouth = stack(ball(0, -71, 11, 8, "k"), *(polygon(((x - 2, -77), (x + 2, -77), (x, -69)), "{") for x in (-7, 7)))
    picture = edged(stack(ball(0, -88, 41, 41, "bc"), dressed(-41, -88, 82, 88)), *mane,
                    *(ball(side * 16, -100, 5, 5, bronze) for side in (-1, 1)), ball(0, -82, 19, 20, bronze), mouth,
                    *(ball(side * 6, -78, 7.4, 4, bronze[1:]) for side in (-1, 1)), ball(0, -83, 4.6, 3, "mmn"), *eyes,
                    crop(ball(0, -24, 38, 26, CREAM[:4]), -40, -24, 80, 24),
                    stack(ball(0, -24, 38, 5, CREAM[2]), ball(0, -24, 34, 3, "U")),
                    cylinder(0, -4, 24, 4, SLATE))
    return steaming(stack(picture, pour(0, -71, -24, 4, phase)), steam(-42, -22, 44, 7, phase, -.2),
                    steam(42, -22, 50, 8, phase))
