"""Pots, chests, and the torii of a secret exit."""
from math import cos, pi, sin

from actors.landmarks import goal
from actors.shapes import ball, flame, footed, star
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, grids, moved, outline, put, recolour, rect, stack

# The body of a pot in each theme, from light to dark, and the glaze that runs down it.
CLAYS = {"": ("ttoon", "nnm"), ".caves": ("jiihg", "wej"), ".summit": ("wwedc", "vuu"),
         ".town": ("xvvuu", "wwe"),
         ".castle": ("srrqp", "yyt"), ".coast": ("soonm", "wed")}

SEAL = grid("""
wwe
wre
wre
wwe
wre
wwe
""")
SHARDS = grid("""
...1..............2...
..011.....0......123..
..0112...012....1223..
..01122.11223..122334.
0..112222222223333334.
011.1222222233333444.3
0112..223333334444..34
""")
CREST, = grids("""
...yyyy...
..ywwyyt..
.ywyyyyyt.
ywyymmyyyt
ywymmmmyto
yyymmmmyto
yyyymmyyto
.tyyyyyto.
..ttttoo..
...oooo...
""")


def pot(clay: str, glaze: str, gleam: int) -> Picture:
    """A storage jar, with a cord round its neck and a seal on its belly."""
    body = {(x, y): c for (x, y), c in ball(0, -11, 10.5, 11.5, clay).items()
            if -20 < y < -1 and abs(x + .5) < 11 - max(0, y + 12) * .55}
    for (x, y), c in list(body.items()):
        if y < -14 + (0, 3, 1, 0, 4, 2, 0)[x % 7]:
            body[x, y] = glaze[(x > -4) + (x > 4)]
    neck = {(x, y): "yt"[(x + y) % 2] for x in range(-6, 6) for y in (-21, -20)}
    lid = {(x, y): clay[(y + 23) * 2 + (x > 2)] for y in (-23, -22) for x in range(-7, 7)}
    picture = outline(stack(body, neck, lid, moved(SEAL, -2, -11)))
    return put(picture, star(gleam), -6, -14) if gleam else picture


def shards(clay: str) -> Picture:
    return moved(footed(recolour(SHARDS, "01234", clay)), 0, 1)


def chest(is_open: bool, gleam: int = -9) -> Picture:
    """A shrine's offering box. The pale line of its slatted top is the top of its box."""
    picture = {(x, y): "n" if y % 5 == 4 else "o" for x in range(24) for y in range(24)}
    put(picture, {(x, y): c for x in range(24) for y, c in enumerate("wyt")})
    put(picture, {(x, y): "m" if x % 4 in (1, 2) else "t" for x in range(24) for y in (3, 4, 5)})
    rect(picture, 0, 6, 24, 1, "y")
    rect(picture, 0, 22, 24, 2, "n")
    for x, y in ((0, 7), (20, 7), (0, 20), (20, 20)):
        put(picture, {(x + i, y + j): "y" if i + j < 3 else "t" for i in range(4) for j in range(4)})
    put(picture, outline(CREST, "m"), 7, 10)
    if is_open:
        put(picture, recolour(crop(picture, 0, 3, 24, 21), "wytonm", "ddcnmm"))
        put(picture, recolour(moved(CREST, 7, 10), "wytom", "nnnmm"))
    put(picture, {(x, y): "w" for (x, y), c in picture.items() if c in "yt" and y > 5 and 0 <= x + y - gleam < 3})
    return moved(outline(crop(picture, 1, 0, 22, 23)), -12, -24)


def secret_goal(phase: float) -> Picture:
    """The torii in old white stone and indigo, between two foxfires."""
    picture = recolour(goal(phase), "srqpyto", "wedcxvu")
    for side in (-1, 1):
        fire = outline(recolour(flame(7, 12, phase * 2 + side), "ysr", "xvu"), "2")
        put(picture, fire, side * 33, round(-38 + side * 3 * sin(phase) + cos(phase * 2)))
    return picture


def draw_all(atlas: Atlas) -> None:
    for theme, (clay, glaze) in CLAYS.items():
        atlas.animation(f"pot.idle{theme}", [pot(clay, glaze, gleam) for gleam in (0, 1, 2, 1)], (130, 4, 6, 4))
        atlas.animation(f"pot.open{theme}", [shards(clay)])
    atlas.animation("chest.idle", [chest(False, gleam) for gleam in (-9, 8, 16, 24, 32, 40)], (110, 3, 3, 3, 3, 3))
    atlas.animation("chest.open", [moved(chest(True), 0, -hop) for hop in (3, 5, 3, -1, 0)], (2, 3, 2, 2, 60), True)
    atlas.animation("goal.secret", [secret_goal(n * pi / 4) for n in range(8)], 8)
