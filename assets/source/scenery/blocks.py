"""Thorns, ice, and the blocks that break or crumble. They keep their shapes in every theme, as rules do."""
from math import cos, hypot, pi, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, Point, crop, flip, grids, moved, outline, put, rect, sharp
from scenery.shapes import CELL

LEFT, RIGHT, ABOVE, BELOW = 1, 2, 4, 8  # the sides on which a tile has a neighbour of its own sort

BARBS = grids("""
...w... ....... ....... .......
...9... ....... ....... .......
...9... ....w.. ....... .......
..wzz.. ....w.. ....... .......
..wzz.. ...wz.. .....w. .......
..wzz.. ...wzz. ....w.. .......
..9zz.. ..w9zz. ...wz.. w......
..9zzq. ..9zzq. ..w9z.. .w.....
.99zzq. ..9zzq. ..9zz.. .w9z...
.9zzzq. .99zzq. .99zz.. ..9zz..
.9zzqq. .9zzqq. .9zzzq. ..9zzq.
.9zzqqp .9zzqp. .9zzqq. ..9zqq.
zzzqqpp zzzqpp. .zzqqpp .zzqqpp
qqqpppp qqqpppp .qqpppp .qqpppp
qppppp. ppppppp .pppppp .pppppp
""")
BARB_ROWS = (((0, 0), (2, 8), (1, 16)), ((1, 0), (3, 7), (0, 11), (2, 17)), ((2, 0), (0, 8), (3, 16)),
             ((3, 0), (1, 5), (2, 11), (0, 17)))


def thorns(variant: int) -> Picture:
    """Danger-pink barbs in a tangle of dark canes, which runs on into the next cell."""
    picture: Picture = {}
    for n, x in enumerate((-1, 7)):
        tall = 8 + hash01(variant, n) * 6
        for step in range(61):
            i, j = round(x + 9 - cos(step * pi / 60) * 8), round(-2 - sin(step * pi / 60) * tall)
            put(picture, {(i, j): "p", (i, j + 1): "k"})
    for barb, x in BARB_ROWS[variant]:
        put(picture, sharp(BARBS[barb]), x, -16 + (variant + x) % 2)
    for phase, tones in ((pi, "pm"), (0, "qp")):
        stem = {(x, round(-2.4 + 1.6 * sin(x * pi / 12 + phase)) + j): c
                for x in range(CELL) for j, c in enumerate(tones)}
        put(picture, crop(outline(stem), 0, -CELL, CELL, 2 * CELL))
    return moved(picture, 0, CELL + 1)


def turned_thorns(variant: int) -> dict[str, Picture]:
    """By the way that they point. Each keeps its lit edge above or on the left."""
    upright = thorns(variant)
    left = {(y, x): c for (x, y), c in upright.items()}
    return {"left": left, "right": flip(left, CELL), "down": {(x, CELL - 1 - y): c for (x, y), c in upright.items()}}


def shards(centres: list[Point], seed: int) -> dict[Point, int]:
    """Splits a cell along ragged lines: for each pixel, the number of the nearest centre."""
    def nearest(x: float, y: float) -> int:
        return min(range(len(centres)), key=lambda n: hypot(x - centres[n][0], y - centres[n][1]))
    return {(x, y): nearest(x + noise(y / 3, seed) * 2, y + noise(x / 3, seed + 1) * 2)
            for x in range(CELL) for y in range(CELL)}


def bevelled(parts: dict[Point, int], tones: str, crack: str) -> Picture:
    """Lights each part from the upper left, in four tones, with a crack between neighbours."""
    picture: Picture = {}
    for (x, y), part in parts.items():
        def differs(i: int, j: int) -> bool:
            return parts.get((x + i, y + j)) != part
        if any(differs(i, j) and (x + i, y + j) in parts for i, j in ((1, 0), (0, 1))):
            picture[x, y] = crack
        elif differs(0, -1) or differs(-1, 0):
            picture[x, y] = tones[3 if differs(0, -1) else 2]
        elif differs(2, 0) or differs(0, 2) or differs(2, 3):
            picture[x, y] = tones[0]
        else:
            picture[x, y] = tones[1 + (differs(-2, -3) or hash01(x // 2, y, part) < .05)]
    return picture


def breakable(variant: int) -> Picture:
    """Ochre stone, starred with cracks as if it had been struck once already."""
    rng = Random(variant)
    turns = [variant + n * 2 * pi / 5 + rng.uniform(-.3, .3) for n in range(5)]
    centres = [(round(13 + cos(turn) * rng.uniform(6, 9)), round(13 + sin(turn) * 8)) for turn in turns]
    picture = rect(bevelled(shards(centres, variant), "nott", "m"), 0, 0, CELL, 1, "y")
    return outline({(x, y): c for (x, y), c in picture.items() if x % (CELL - 1) or y % (CELL - 1)})


(ONI_MASK,) = grids("""
.y........y.
.yt......ty.
.ttrrrrrrtt.
.rrsrrrrsrr.
rrkkrrrrkkrr
rrywkrrkwyrr
rrrrrqqrrrrr
qrwrrrrrrwrq
.qwkkkkkkwq.
.qqrwrrwrqq.
..qqqqqqqq..
""")


def slab(variant: int) -> Picture:
    """A flagstone bound in iron. It bears an oni's mask, for what alone can break it."""
    picture = bevelled({(x, y): 0 for x in range(CELL) for y in range(CELL)}, "bcdd", "a")
    put(picture, {(x, y): "b" for x, y in picture if 2 < min(x, y) and max(x, y) < 21 and hash01(x, y, variant) < .08})
    for x in (0, CELL - 5):
        for y in (0, CELL - 5):
            rect(rect(rect(picture, x, y, 5, 5, "k"), x + (x > 0), y + (y > 0), 4, 4, "a"), x + 2, y + 2, 1, 1, "t")
    return outline(put(rect(picture, 0, 0, CELL, 1, "e"), outline(ONI_MASK), 6, 6))


def crumbling(variant: int) -> Picture:
    """A flat slab on wedges that have worked loose, with daylight between them."""
    centres = [(5, 2), (18, 3), (4, 11), (13, 12), (22, 11), (8, 20), (18, 21)]
    rng = Random(variant // 2)
    parts = shards([(x + rng.randint(-2, 2), y + rng.randint(-1, 1)) for x, y in centres], variant)
    parts = {(x, y): part for (x, y), part in parts.items()
             if y < 23.5 - abs(x - 11.5) ** 2 / 17 - noise(x / 3, variant) * 3}
    stones = {(x, y): c for (x, y), c in bevelled(parts, "cdde", " ").items() if c != " "}
    picture = put(stones, {(x, y): "we"[y] for x, y in stones if y < 2})
    return outline(flip(picture, CELL) if variant % 2 else picture)


def corners() -> Picture:
    """Marks where a crumbled cell will come back."""
    marks = [*range(1, 5), *range(CELL - 5, CELL - 1)]
    return {point: "7" for a in marks for b in (1, CELL - 2) for point in ((a, b), (b, a))}


def ice(joined: int, variant: int) -> Picture:
    """Cells run together into one clear mass, with flaws inside and a bevel only where it meets the air."""
    picture = rect({}, 0, 0, CELL, CELL, "v")
    rng = Random(variant)
    for wide, length, colour in (((4, 15, "Y"), (1, 10, "x")), ((2, 8, "Y"),), ((2, 17, "x"), (1, 9, "Y")),
                                 ((6, 11, "Y"), (1, 6, "Y")))[variant]:
        x, y = rng.randint(length, CELL - wide), rng.randint(2, CELL - length - 1)
        for n in range(length):
            rect(picture, x - n, y + n, wide, 1, colour)
    put(picture, {(rng.randrange(2, 22), rng.randrange(7, 22)): "x" for _ in range(2)})
    if not joined & LEFT:
        rect(rect(picture, 0, 0, 3, CELL, "Y"), 0, 0, 1, CELL, "x")
    if not joined & RIGHT:
        rect(rect(picture, CELL - 3, 0, 3, CELL, "W"), CELL - 1, 0, 1, CELL, "u")
    if not joined & BELOW:
        rect(rect(picture, 0, CELL - 4, CELL, 4, "W"), 0, CELL - 1, CELL, 1, "u")
        for x in (2, 10, 17):
            length = rng.randint(2, 6)
            put(picture, outline({(i, j): "xv"[i] for j in range(length) for i in range(1 + (j < length - 2))}),
                x + rng.randrange(4), CELL + 1)
    if not joined & ABOVE:
        for x in range(CELL):
            rect(picture, x, 0, 1, 4 + round(sin(x / CELL * pi) * noise(x / 3, variant) * 4), "x")
        rect(picture, 0, 0, CELL, 2, "w")
    for side, edge in ((LEFT, (-1, 0, 1, CELL)), (RIGHT, (CELL, 0, 1, CELL)), (ABOVE, (0, -1, CELL, 1)),
                       (BELOW, (0, CELL, CELL, 1))):
        if not joined & side:
            rect(picture, *edge, "k")
    return picture
