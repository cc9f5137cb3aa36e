"""Houses, fields and defences, standing on the origin."""
from math import cos, hypot, pi, pow, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, grid, moved, outline, put, rect, stack
from scenery.landmarks.parts import (board_roof, boards, canopy, edged, footing, glowing, paper_lantern, plaster, pole,
                                     shaded, straw, thatched_roof, window)
from scenery.plants import bush, fern, grass
from scenery.shapes import CELL, lathe, pebble, slung

SCARECROW_FACE = grid("""
.ddddeeee.
ddbbdeebbe
dddddeeeee
ddabdeeabe
dddddeeeee
ddddbbeeee
.ddbdeebe.
..dddeee..
""")
CROW = grid("""
....22..
...2d2oo
..2222..
222322..
.2222...
...o....
""")


def under_eaves(wall: Picture, eaves: int) -> Picture:
    return shaded(wall, [(x, y) for x, y in wall if y < eaves + 9 + (x // 3) % 2])


def doorway(left: int, width: int, height: int) -> Picture:
    """Shut, so that nobody takes it for a door that opens."""
    picture = outline(boards(left, -height, width, height, "mnn"), "1")
    return put(picture, {(x, y): "d" if hypot(x - left - width / 2 + .5, y + height - 5) // 1 == 2 else "u"
                         for x in range(left, left + width) for y in range(-height, 11 - height)
                         if (x - left) % 5 != 4 or y < 8 - height})


def farmhouse() -> Picture:
    wall = stack(plaster(-47, -42, 93, 26, 18), boards(-47, -16, 93, 12), footing(-49, 97, 5),
                 window(-24, -30, 11, 14), window(-42, -30, 11, 14), doorway(11, 14, 31))
    for x in (32, 36, 40):  # persimmons, hung up to dry
        put(wall, {(x + i, y): "m" if y % 4 == 0 else "os"[i] for i in (0, 1) for y in range(-33, -17 - x % 8)})
    return stack(edged(under_eaves(wall, -43), thatched_roof(-43, 46, 22, 60)), moved(bush(9, 1), -50, 0))


def gable(eaves: int, height: int, half: int) -> Picture:
    """The end of a steep roof: two slopes of thick thatch, with a wall of boards between them."""
    picture = boards(-half, eaves - height, 2 * half, height)
    picture = {(x, y): c for (x, y), c in picture.items() if abs(x) < (y - eaves + height) * half / height - 4}
    for y in range(eaves - 2, eaves - height + 24, -22):
        put(picture, {(x, y + j): "nm1"[j] for x in range(-half, half) for j in range(3) if (x, y) in picture})
    for x in range(-half, half):
        top = eaves - height + round(hypot(x + .5, 3) * height / half) - 4
        shaded(picture, [(x, top + j) for j in range(18, 27)])
        for j in range(min(20, eaves + 5 - top)):
            light = (.72 if x > 0 else .5) - j * .012
            picture[x, top + j] = "l" if j > 16 else "fg"[x > 0] if j < noise(x / 5, 1) * 7 - 3 else straw(
                top + j, x * 2, .9 * (1 if x < 0 else -1), light)
    return put(picture, stack(*(pole((side * 5, eaves - height - 8), (-side * 3, eaves - height + 4), 1.2)
                                for side in (-1, 1))))


def tall_house() -> Picture:
    wall = stack(plaster(-38, -34, 75, 20, 18), boards(-38, -14, 75, 10), footing(-40, 79, 5), doorway(-33, 14, 28),
                 window(3, -27, 11, 9), window(21, -27, 11, 9))
    roof = stack(gable(-32, 66, 52), window(-14, -50, 11, 9), window(3, -50, 11, 9), window(-4, -67, 7, 9))
    return stack(edged(wall, roof), moved(fern(14, 1), 42, 0))


def village_gate() -> Picture:
    wings = [stack(*(pole((side * x, 0), (side * x, -34 + x % 5 + (x - 36) // 2), 2.2) for x in range(38, 60, 5)),
                   pole((side * 32, -20), (side * 60, -15), 1, "lS")) for side in (-1, 1)]
    leaf = {(x, y): c for (x, y), c in boards(-28, -58, 10, 58).items() if -58 + (x + 28) * .6 < y < -(x + 28) * .3}
    put(leaf, {(x, y + (x + 28) // 4): "a" for x in range(-28, -18) for y in (-46, -45, -16, -15)})
    frame = stack(boards(-30, -72, 60, 10), pole((-40, -61), (40, -61), 2.5, "1mmn"),
                  *(stack(pole((x, 0), (x, -72), 4), moved(pebble(7, 6, "abc"), x, 0)) for x in (-32, 32)))
    plaque = rect(rect({}, -7, -68, 14, 13, "n"), -6, -67, 12, 11, "l")
    put(plaque, {(x, y): "t" for x in range(-4, 5) for y in range(-65, -57)
                 if y == -58 or x == 0 or (abs(x) == 4 and y > -63)})  # the sign for a mountain
    gate = edged(*wings, leaf, flip(leaf), under_eaves(frame, -74), thatched_roof(-74, 20, 31, 54), plaque)
    cords = {(x, y): "1" for x in (-45, 45) for y in range(-69, -63)}
    return glowing(stack(gate, cords), paper_lantern(-45, -63), paper_lantern(45, -63))


def woodpile() -> Picture:
    end = {(i, j): "TZTZm"[min(4, int(hypot(i + .5, j + .5) * 1.25))] for i, j in pebble(4.3, 4.3, "n")}
    ends = [moved(end, n * 8 + row * 4 - 16 + round(hash01(row, n)), -4 - row * 7)
            for row in range(4) for n in range(5 - row - (row == 3))]
    return stack(edged(*ends), moved(grass(9, 2), -20, 0))


def haystack(tall: int) -> Picture:
    def skirt(foot: float, height: float, half: float) -> Picture:
        cone = lathe(round(tall * height), lambda t: tall * half * (1 - pow(t, 1.7) * (.4 + foot * .7)), "l")
        return {(x, y - round(tall * foot)): straw(x, y, x / 40, .62 + x / tall * .7) for x, y in cone
                if y < -hash01(x, foot * 9) * 3 * (foot > 0)}

    picture = pole((0, 0), (1, -tall - 7), 1)
    for layer in (skirt(0, .6, .44), skirt(.36, .42, .4), skirt(.66, .34, .28)):
        put(shaded(picture, moved(layer, 0, 3)), layer)
    return edged(picture)


def scarecrow(phase: float) -> Picture:
    """Dull and ragged, on one leg, so that it is not taken for someone to speak to."""
    coat: Picture = {}
    for x in range(-15, 16):
        flap = sin(phase * 2 * pi + x * .6) * 1.2
        top, hem = -31 - x // 7, (-13 if abs(x) < 6 else -23 - x // 7) + round(hash01(x // 2) * 3 + flap)
        put(coat, {(x, y): "S" if y == -21 and abs(x) < 6 else "p" if 8 < x < 13 and top + 1 < y < top + 6 else
                   "a" if abs(abs(x) + y + 26) < 1 or abs(x) == 6 else "bc"[x + top - y > -3] for y in range(top, hem)})
    hands = {point: "TZ"[j % 2] for side in (-1, 1) for j in range(-2, 3)
             for point in slung((side * 16, -29 - side * 2), (side * 21, -29 - side * 3 + j * 2))}
    hat = {(x, y - x // 6): straw(x, y, x / 9, .7 + x / 40) for x, y in lathe(7, lambda t: 12 - t * 11, "l")}
    return stack(edged(pole((0, 0), (1, -30), 1.3), coat, moved(SCARECROW_FACE, -4, -39), moved(hat, 1, -38)), hands,
                 moved(CROW, 10, -39), grass(8, 3))


def terraces() -> Picture:
    """A hill of paddies seen from above, in curves and in the backdrop's colours, so that none is a ledge."""
    picture: Picture = {}
    for level in range(8):
        half, cx, foot = 124 - level * 13.5, sin(level * 1.3) * 6 + level * 2, 2 - level * 11
        for x in range(round(cx - half), round(cx + half)):
            across = (x - cx) / half
            bulge = max(0., 1 - across * across) ** .5
            front = round(foot - 13 + bulge * 9 + sin(x / 17 + level * 1.1) * 2.4 * bulge)
            back = round(foot - 14 - bulge * 9 - 3 * (level < 7))
            field, along = divmod(x + level * 37 + 300, 58)
            for y in range(back, front):
                if along == (front - y) // 2:
                    picture[x, y] = "g"
                elif hash01(field, level) < .5:
                    is_seedling = x % 4 == 0 and (front - y) % 4 == 3
                    picture[x, y] = "P" if is_seedling else "76"[front - y > 3 + noise(x / 9, y) * 3]
                else:
                    picture[x, y] = "hP"[(x + y * 2) % 4 < 2 and y % 2 == 0]
            for j in range(6 if level else 16):
                stone = hash01((x + j // 2 * 2) // 4, j // 2, level) + across * .3 > .6
                picture[x, front + j - 1] = "P" if j == 0 else "g" if j < 2 + hash01(x // 2, level) * 2 else "34"[stone]
    hut = edged(stack(rect({}, -8, -7, 16, 7, "m"), rect({}, -2, -5, 3, 5, "t")),
                {(x, y - 6): straw(x, y, 0, .6 + x / 30) for x, y in lathe(11, lambda t: 13 - t * 9, "l")})
    put(picture, canopy(((34, -96, 10, 8), (2, -94, 8, 6)), "fgP"))
    return {(x, y): c for (x, y), c in put(picture, hut, 18, -85).items() if y < 0}


def palisade(seed: int) -> Picture:
    """One cell of a row. The logs are rounded and uneven: neither points nor a floor."""
    picture: Picture = {}
    for n, x in enumerate(range(-CELL // 2, CELL // 2, 8)):
        tall = 56 + round(hash01(n, seed) * 12)
        for (i, y), c in lathe(tall + 3, lambda _: 4, "1mmnn", seed * 3 + n, .5).items():
            if (below := y + tall - (i + .5) ** 2 / 5) >= 0:
                picture[x + 4 + i, y] = "1" if i == -4 or below < 1 else "on"[i < 0] if below < 2.5 else c
        for y in (-42, -16):
            put(picture, {(x + i, y + j + (1 < i < 6)): "1" if j == 3 else "ST"[(i + j) % 3 > 0 and i > 1]
                          for i in range(8) for j in range(4)})
    return put(picture, grass(9, seed), seed * 5 - 10)


def trestle(height: int, foot: int, top: int, bays: int) -> list[Picture]:
    """Two leaning legs, braced only by crosses, since a rung or a level beam would ask to be climbed."""
    def leg(side: float, share: float) -> tuple[float, float]:
        return side * (foot + (top - foot) * share), -height * share

    shares = [1 - (1 - n / bays) ** 1.2 * .95 for n in range(bays + 1)]
    braces = [pole(leg(side, low), leg(-side, high), 1.3, "mmn") for low, high in zip(shares, shares[1:])
              for side in (-1, 1)]
    far_legs = [pole(leg(side, 0), leg(side, 1), 1, "1m") for side in (-.55, .55)]
    lashings = {(round(x) + i, round(y) + j): "ST"[j % 2] for share in shares[:-1] for side in (-1, 1)
                for x, y in [leg(side, share)] for i in range(-3, 3) for j in range(-2, 2)}
    return [*far_legs, *braces, *(pole(leg(side, 0), leg(side, 1), 2.8) for side in (-1, 1)), lashings]


def watchtower(phase: float) -> Picture:
    cabin = stack(rect({}, -19, -142, 38, 22, "1"), *(pole((x, -120), (x, -143), 1.8) for x in (-20, 0, 20)),
                  {(x, y): c for (x, y), c in boards(-25, -126, 50, 26, "mnn").items()
                   if -126 + hash01(x // 5) * 4 < y < -100 - hash01(x // 5, 1) * 5})
    cloth = {(x + round(sin(phase * 2 * pi - j / 5) * j / 20), j - 119):
             "d" if 3 < hypot(x + .5, j - 11) < 5.5 or hypot(x + .5, j - 11) < 1.5 else "pq"[x > -4]
             for x in range(-8, 8) for j in range(34) if j < 28 + abs(x + .5) * .8}
    tower = edged(*trestle(106, 31, 18, 3), cabin, cloth, thatched_roof(-144, 20, 3, 35))
    return glowing(tower, paper_lantern(10, -138, 3))


def fire_tower(phase: float) -> Picture:
    """Its bell is swinging."""
    swing = sin(phase * 2 * pi) * .42
    bell = lathe(17, lambda t: 7 * sqrt(1 - t ** 4) + (t < .15) * 1.5, "mnott")
    bell = {(x + round((y + 19) * swing), y - round(x * swing * .7)): "n" if y in (-5, -11) else c
            for (x, y), c in bell.items()}
    put(bell, {(x, y + 1): c for (x, y), c in bell.items() if (x, y + 2) in bell and (x, y + 1) not in bell})  # gaps
    posts = [pole((side * 14, -108), (side * 17, -147), 1.8, "1pq") for side in (-1, 1)]
    skirt = {(x, y): c for (x, y), c in boards(-20, -116, 40, 18, "1pq").items()
             if -112 - 4 * (1 - cos(x / 12)) < y < -98 - abs(x) * .3 and abs(x) < 18}
    buckets = [moved(lathe(7, lambda t: 3 + t, "pqq"), x, y) for x, y in ((-7, 0), (3, 0))]
    return edged(*trestle(110, 27, 12, 4), *posts, skirt, moved(bell, 0, -124), board_roof(-146, 19, 29), *buckets,
                 outline(pole((0, -166), (0, -172), 1, "no"), "1"))
