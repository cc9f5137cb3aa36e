"""The lantern festival's drum tower, stalls and fireworks, standing on the origin."""
from math import atan2, cos, hypot, pi, sin

from pixels.noise import hash01
from pixels.picture import Picture, grid, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW
from scenery.landmarks.parts import board_roof, boards, edged, glowing, paper_lantern, pole, shaded
from scenery.shapes import CELL, above_ground, halo, lathe, pebble, slung, tone_of

RED_PAPER, WHITE_PAPER = "qrst", "otyw"
FOX_MASK = grid("""
w.....w
wr...rw
wwwwwww
w1www1w
rwwwwwr
.wwwww.
..w1w..
""")
TENGU_MASK = grid("""
..111..
.rrrrr.
r11r11r
ryrsryr
rrrsrrr
.rwswr.
..qsq..
""")
GOLDFISH = grid("""
r..ss.
.rrss1
r..rr.
""")


def swag(left: int, width: int, top: int, height: int, stripes: tuple[str, str], scallop: int) -> Picture:
    """A striped cloth that hangs in scallops, with a fold of shade at each stripe's left."""
    picture: Picture = {}
    for i in range(width):
        sag = sin(i % scallop / scallop * pi)
        for j in range(round(sag * 3), height + round(sag * 3)):
            picture[left + i, top + j] = stripes[i // 6 % 2][i % 6 > 1 and j > sag * 3 + 1]
    return picture


def lantern_line(start: tuple[int, int], end: tuple[int, int], sag: int, count: int) -> tuple[Picture, list[Picture]]:
    cord = slung(start, end, sag)
    hooks = (cord[len(cord) * (2 * n + 1) // (2 * count)] for n in range(count))
    return dict.fromkeys(cord, "1"), [paper_lantern(x, y + 1, 3, (RED_PAPER, WHITE_PAPER)[n % 2])
                                      for n, (x, y) in enumerate(hooks)]


def drum(radius: int) -> Picture:
    """Seen from its head, which is studded and painted with three commas."""
    picture: Picture = {}
    for x, y in pebble(radius, radius, "w"):
        out, turn = hypot(x + .5, y + .5) / radius, atan2(y + .5, x + .5)
        swirl = (turn * 3 / 2 / pi + out * 2.2) % 1
        picture[x, y] = (tone_of("mnno", .5 + (x - y) / radius * .35) if out > .86 else
                         "1o"[int(turn * 9 + 40) % 2] if out > .76 else
                         "q" if .1 < out < .55 and swirl < .6 else tone_of("Zty", .55 + (x - y) / radius * .3))
    return picture


def drum_tower() -> Picture:
    legs = [pole((x * 1.25, 0), (x, -124), 2.6) for x in (-27, 27)]
    braces = [pole((side * 32, -32), (side * -30, -62), 1.4, "1mn") for side in (-1, 1)]
    sticks = [pole((side * 20, -76), (side * 8, -92), 1, "ty") for side in (-1, 1)]
    body = edged(*braces, *legs, moved(drum(21), 0, -98), *sticks,
                 swag(-42, 84, -36, 32, ("pq", "^_"), 28), swag(-36, 72, -76, 15, ("pq", "^_"), 24),
                 board_roof(-124, 28, 48), moved(lathe(14, lambda t: 3 - t * 2.4 + sin(t * 16), "oty"), 0, -151))
    lines = [lantern_line((side * 44, -122), (side * 60, -30), 0, 5) for side in (-1, 1)]
    stakes = edged(*(pole((side * 60, 0), (side * 60, -32), 1.3) for side in (-1, 1)))
    eaves = [paper_lantern(x, -56, 4, RED_PAPER) for x in (-18, 0, 18)]
    return glowing(stack(body, stakes, *(cord for cord, _ in lines)), *eaves,
                   *(lamp for _, lamps in lines for lamp in lamps))


def masks() -> Picture:
    return stack(*(moved(outline((FOX_MASK, TENGU_MASK)[(i + j) % 2], "1"), i * 10 - 19, j * 9 - 37)
                   for i in range(4) for j in range(2)))


def dumplings() -> Picture:
    picture: Picture = {}
    for x in range(-16, 17, 8):
        rect(picture, x, -38, 1, 20, "t")
        for n, tones in enumerate(("K+*", "_{w", "ghi")):
            put(picture, outline(pebble(2.4, 2.2, tones), "m"), x, -34 + n * 4)
    return picture


def goldfish() -> Picture:
    bowls = (moved(outline(put(pebble(5.5, 5, "uvx"), GOLDFISH, -3, -1), "1"), x, y)
             for x, y in ((-14, -25), (0, -30), (14, -25)))
    return stack(*(rect({}, x, -44, 1, 16, "m") for x in (-14, 0, 14)), *bowls)


def stall(wares: Picture, stripes: tuple[str, str]) -> Picture:
    """Its awning comes to a point, so it is no floor."""
    back = {(x, y): tone_of("mmnno", 1 - hypot(x / 34, (y + 36) / 26) - .2 * (x % 6 == 0))
            for x in range(-25, 25) for y in range(-46, -16)}
    awning: Picture = {}
    for j in range(24):
        half = 4 + round(j * .7 + j * j / 40)
        for x in range(-half, half):
            stripe, along = divmod((x + .5) / half * 4.5 + 4.5, 1)
            if j < 21 or abs(along - .5) < .5 - (j - 20) * .1:
                awning[x, j - 68] = stripes[int(stripe) % 2][x > -half * .5 and j < 20]
    counter = boards(-27, -17, 54, 17)
    cloth = put(rect({}, -10, -17, 20, 13, stripes[0][1]), pebble(4, 4, "w"), 0, -11)
    body = edged(back, wares, *(pole((x, 0), (x, -48), 1.5) for x in (-26, 26)),
                 shaded(counter, [(x, y) for x, y in counter if y < -14]), cloth, awning)
    return glowing(body, *(paper_lantern(x, -44, 3, RED_PAPER) for x in (-33, 33)))


def stalls() -> list[Picture]:
    return [stall(masks(), ("pq", "_{")), stall(dumplings(), ("fg", "_{")), stall(goldfish(), ("Eu", "_{"))]


def lantern_pole() -> Picture:
    """Hung with lanterns like an ear of rice."""
    def lean(y: int) -> int:
        return round(y * y / 3200)

    rows = ((-156, 2), (-140, 4), (-124, 6), (-108, 6), (-92, 6), (-76, 4), (-60, 2))
    mast = {(lean(y) + i, y): "nZ"[i] if y % 14 else "m" for y in range(-166, 0) for i in (0, 1)}
    yards = [pole((lean(y) - count * 5, y), (lean(y) + count * 5, y), .8) for y, count in rows]
    lamps = [put(paper_lantern(x, y + 1, 4, WHITE_PAPER), pebble(1.6, 1.6, "r"), x, y + 8)
             for y, count in rows for x in range(lean(y) - count * 5 + 5, lean(y) + count * 5, 10)]
    return above_ground(stack(halo(4, -108, 56, AMBER_GLOW),
                              edged(mast, *yards, lathe(10, lambda t: 8 - t * 2, "mnno")),
                              *lamps))


def festival_lanterns() -> Picture:
    """Three cells of them, hanging from y = 0."""
    cord, lamps = lantern_line((-CELL * 3 // 2, 0), (CELL * 3 // 2, 0), 11, 4)
    return moved(glowing(moved(cord, 0, -2 * CELL), *(moved(lamp, 0, -2 * CELL) for lamp in lamps)), 0, 2 * CELL)


def firework(tones: str, radius: int, age: float) -> Picture:
    """A chrysanthemum about the origin, whose sparks slow, droop and die as `age` goes to 1."""
    picture: Picture = {}
    for ring, rays in ((1., 26), (.66, 17), (.34, 9)):
        for n in range(rays):
            turn = (n + ring + hash01(n, rays) * .3) / rays * 2 * pi
            for step in range(24):
                then = age - (23 - step) / 23 * .62 * (1.2 - age * .5)
                reach = radius * ring * (1 - (1 - max(0., then)) ** 3)
                if then > .04 and hash01(n, step // 3, age * 50) > (age - .62) * 2.2:
                    picture[round(cos(turn) * reach), round(sin(turn) * reach + then * then * 10)] = tone_of(
                        tones, step / 26 + .35 - age * .55 + (1 - ring) * .3)
    return picture


def fireworks(tones: str, radius: int, rest: int) -> list[Picture]:
    """The sky is empty for `rest` frames, so that two kinds drift out of step."""
    return [firework(tones, radius, age / 10) for age in (6, 7, 8, 9, 10)] + [{}] * rest + [
        firework(tones, radius, age / 10) for age in (1, 2, 3, 4, 5)]
