"""The way into the town: its gate, the red bridge, willows, inns and a chimney."""
from math import cos, pi, sin
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, put, rect, stack
from scenery.colours import SLATE
from scenery.landmarks.parts import boards, edged, glowing, paper_lantern, tube
from scenery.shapes import lathe, tone_of
from scenery.town.colours import INDIGO, RED
from scenery.town.parts import (INN, SPRING, YU, ball, block, curtain, cylinder, doorway, dressed, gable, lattice,
                                lined, mark, on,
                                rail, red_lantern, roof, round_light, shoji_row, signboard, steam, timber, wall)


def town_gate() -> Picture:
    wings = [part for side in (-1, 1) for part in (
        wall(side * 68 - 22, -46, 44, 34, 21), dressed(side * 68 - 22, -14, 44, 14), roof(side * 68, -47, 28, 11, 20))]
    posts = [part for side in (-1, 1) for part in (
        cylinder(side * 42, -92, 5, 92, RED), cylinder(side * 42, -12, 6, 12, SLATE))]
    brackets = [timber(x - 4, -94, 8, 5, "pqr") for x in range(-48, 49, 16)]
    picture = edged(*wings, timber(-56, -76, 112, 6, "pqr"), *posts, timber(-58, -89, 116, 6, "pqr"), *brackets,
                    shoji_row(-42, -138, 84, 30, 3), roof(0, -98, 78, 17, 46, False), rail(-48, -113, 96, "pqr"),
                    roof(0, -138, 66, 28, 30), gable(0, -96, 34, 16, "pqr"), signboard(0, -78, SPRING))
    return glowing(picture, red_lantern(-26, -69, 6), red_lantern(26, -69, 6))


def red_bridge() -> Picture:
    half = 100

    def deck(x: float) -> int:
        return -8 - round(cos(x / half * pi / 2) * 44)
    piers = [timber(x - 2, deck(x), 5, -deck(x), ":;<") for x in (-62, -24, 24, 62)]
    ties = [timber(-68, -14, 136, 3, ":;<"), timber(-32, -32, 64, 3, ":;<")]
    span = {(x, deck(x) + j): "t" if j == 3 and x % 12 == 0 else c
            for x in range(-half, half) for j, c in enumerate("mqqqqppm")}
    rails = {(x, deck(x) - lift + j): c for x in range(-half, half) for lift, rows in ((20, "rqp"), (10, "qp"))
             for j, c in enumerate(rows)}
    balusters = stack(*(block(x, deck(x) - 9, 2, 9, "p") for x in range(-half + 4, half, 8)))
    posts = [stack(cylinder(x, deck(x) - 25, 3, 30, RED), ball(x, deck(x) - 29, 3.4, 4, "not"),
                   block(x - 1, deck(x) - 35, 1, 3, "t")) for x in (-96, -58, -20, 20, 58, 96)]
    return edged(*ties, *piers, stack(balusters, rails), span, *posts, dressed(-106, -8, 22, 8), dressed(84, -8, 22, 8))


def willow(seed: int, phase: float) -> Picture:
    rng = Random(seed)
    crowns = ((-34, -98, 24), (32, -106, 25), (-6, -130, 28), (-46, -72, 14), (46, -78, 15), (8, -104, 16))
    wood = stack(tube((2, 2), (-16, -40), (0, -76), (9, 5)),
                 *(tube((0, -74), (x * .3, y - 6), (x, y + 4), (4, 1.2)) for x, y, _ in crowns))

    def fronds(tones: str, count: int) -> Picture:
        picture: Picture = {}
        for cx, cy, reach in crowns:
            for n in range(reach * count // 10):
                out, length = rng.uniform(-1, 1), rng.randint(30, 66)
                start = rng.randint(-5, 7)
                for j in range(length * 2):
                    t = j / 2
                    x = round(cx + out * reach * (1 - 2.7 ** (-t / 7)) + sin(phase * 2 * pi + cx + t / 18) * t / 22)
                    y = round(cy + start + t - 9 * (1 - 2.7 ** (-t / 4)))
                    tone = tone_of(tones, .7 + out * .25 - t / length * .55)
                    put(picture, {(x, y): tone, (x + (1 if y % 4 < 2 else -1), y): tone}
                        if (y + n) % 3 else {(x, y): tone})
        return picture
    return stack(fronds("ffg", 7), edged(wood), fronds("fghhi", 5))


def inn_front(variant: int) -> Picture:
    storeys, half = ((3, 58), (2, 68), (4, 42))[variant]
    parts = [wall(-half, -50, 2 * half, 44, 29), boards(-half, -18, 2 * half, 12),
             dressed(-half - 2, -7, 2 * half + 4, 7),
             lattice(-half + 5, -38, half - 25, 20), lattice(21, -38, half - 25, 20), doorway(-15, -36, 31, 35)]
    for level in range(1, storeys):
        top, wide = -48 - level * 42, half - level * 4
        parts += [shoji_row(-wide, top, 2 * wide, 32, variant), roof(0, top + 42, wide + 16, 12, wide, False),
                  rail(-wide - 3, top + 31, 2 * wide + 6, ("mno", "pqr", "mno")[variant])]
    top, wide = -6 - storeys * 42, half - storeys * 4 + 4
    parts += [roof(0, top, wide + 15, 24, wide - 16), gable(0, -45, 30, 12),
              stack(curtain(0, -39, 16, 17, (INDIGO, "ppqq", "(),")[variant]),
                    mark((INN, YU, SPRING)[variant], 0, -31, "{"))]
    return glowing(edged(*parts), *(red_lantern(side * (half + 5), -45) for side in (-1, 1)),
                   *(paper_lantern(side * (wide + 7), top + 3, 3) for side in (-1, 1)))


def chimney(phase: float) -> Picture:
    def brick(x: int, y: int) -> str:
        if y % 4 == 0 or (x + y // 4 % 2 * 4) % 8 == 0:
            return "m"
        return tone_of("mpnno", round_light(x / 13) * .8 + (hash01((x + y // 4 % 2 * 4) // 8, y // 4) - .5) * .3
                       - max(0, -y - 110) / 60)
    shaft = {(x, y): brick(x, y) for x, y in lathe(136, lambda t: 14 - t * 5, "m")}
    shaft = on(shaft, stack(cylinder(0, -104, 12, 19, "]^_"), mark(YU, 0, -95, "q")))
    for y in (-58, -118):
        shaft = on(shaft, cylinder(0, y, 14, 2, SLATE))
    rungs = stack(*(rect({}, -13, y, 4, 1, "=") for y in range(-82, -24, 5)))
    picture = edged(shaft, cylinder(0, -141, 12, 6, SLATE), dressed(-19, -24, 38, 24), roof(0, -24, 24, 7, 14, False),
                    stack(ball(0, -6, 7, 9, "k"), ball(0, -1, 5, 5 + sin(phase * 2 * pi), "!$%")))
    return stack(steam(0, -142, 64, 13, phase, .45), picture, lined(rungs))
