"""What shares the tengu lord's sky: the white crows, his feathers and whirlwinds, and the sunbeam."""
from math import cos, pi, sin

from actors.enemies.flyer import CAW, STRAINED, crow
from actors.shapes import star, stroke
from actors.tengu.parts import quill, toward
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.palette import ramp
from pixels.picture import Picture, flip, grids, moved, outline, put, recolour, stack

SUNLIGHT = ramp("ABCD", "ffa83838 ffc04870 ffdc70a8 fff5c0d8")  # translucent, from faint to strong
BEAM_HEIGHT = 300
GUST_HEIGHT = 96

RAISED, LOWERED = grids("""
ww.......ww ...........
.www...www. ...........
..wwy.yww.. ....www....
...wwwwwwt. .wwwwwwwwt.
..wwyyy.... wwwyyyyww..
........... ww.....www.
""")


def small_crow(raised: bool, leftward: bool) -> Picture:
    bird = moved(outline(RAISED if raised else LOWERED, "o"), -5, -3)
    return flip(bird) if leftward else bird


def whitened(bird: Picture) -> Picture:
    """A flyer's picture in a shrine's white and gold, which says that it does no harm."""
    return recolour(bird, "abcduvx", "deweotw")


def feather(degrees: float, gleam: int = 0) -> Picture:
    """It points the way that it flies, about the middle of a box of 8x8."""
    root = toward((0, -4), degrees, -16)
    vane = put(quill(root, degrees, 23, 3.6, "zzzq"), stroke("w", (*root, .3), (*toward(root, degrees, 24), .3)))
    picture = outline(vane)
    x, y = toward(root, degrees, 21)
    return put(picture, star(gleam, "wwz"), round(x), round(y)) if gleam else picture


def whirlwind(frame: int, share: float = 1) -> Picture:
    """Rings of wind that widen upward, with leaves caught in them."""
    picture: Picture = {}
    turn = frame * pi / 3
    for n in range(round(16 * share)):
        y, radius = -3 - n * GUST_HEIGHT / 16, (4 + n * .85) * (.5 + share / 2)
        middle = sin(n * .55 - turn) * 2.5
        for tone, start, arc in (("u", 0, 6.3), ("v", -.2, 3.5), ("x", turn + n * 2, 2.6), ("w", turn + n * 2, 1.2)):
            put(picture, stroke(tone, *((middle + cos(start + arc * i / 10) * radius,
                                         y + sin(start + arc * i / 10) * 2.6, .95) for i in range(11))))
    picture = outline(picture, "2")
    for n in range(round(5 * share)):
        place = cos(turn + n * 2.4) * (10 + n * 3), -14 - n * 17 + sin(turn + n * 2.4) * 4
        put(picture, outline(quill(place, frame * 60 + n * 70, 7, 2, "jihg"), "f"))
    return picture


def gale(frame: int, share: float = 1) -> Picture:
    """The last phase's whirlwind, in the colour of what hurts."""
    return recolour(whirlwind(frame, share), "uvx2", "qzzp")


def dash_hint(frame: int) -> Picture:
    """Arrows that run through the gale, against the way that it goes."""
    arrow = outline(stroke("y", (4, -5, 1.3), (-1, 0, 1.3), (4, 5, 1.3)))
    return stack(*(moved(arrow, 14 - n * 12 - frame * 2, -34) for n in range(3)))


def shaft(share: float) -> Picture:
    picture: Picture = {}
    for y in range(-BEAM_HEIGHT, 0):
        half = (17 + (y + BEAM_HEIGHT) * .035) * share
        for x in range(-round(half), round(half)):
            strength = (1 - abs(x + .5) / half) * 4.6 + hash01(x // 2, 5) * .9 - max(0, y + 50) / 14
            if strength > 0:
                picture[x, y] = "ABCD"[min(3, int(strength * .8))]
    return picture


def motes(frame: int) -> Picture:
    picture: Picture = {}
    for n in range(10):
        size = (1, 2, 3, 3, 2, 1)[(frame + n) % 6]
        put(picture, star(size), round((hash01(n, 1) - .5) * 40), -30 - n * 22 - (frame + n) % 6 * 2)
    return picture


def draw_all(atlas: Atlas) -> None:
    atlas.animation("white_crow.fly", [whitened(crow(flap)) for flap in (-80, -45, 40, 85, 55, 5)], (6, 3, 3, 6, 4, 4))
    atlas.animation("white_crow.ridden", [whitened(crow(flap, STRAINED, CAW)) for flap in (8, 50, 90, 45)], 3)
    for name, degrees in (("level", 0), ("slant", -22), ("steep", -50), ("down", -90)):
        atlas.animation(f"feather.{name}", [feather(degrees + wobble) for wobble in (-3, 3)], 5)
    atlas.animation("feather.poised", [feather(-15, gleam) for gleam in (2, 3, 4, 3)], 6)
    atlas.animation("feather.hanging", [feather(-90, gleam) for gleam in (2, 3, 4, 3)], 6)
    atlas.animation("whirlwind.grow", [whirlwind(n, (n + 1) / 6) for n in range(6)], 3, once=True)
    atlas.animation("whirlwind.spin", [whirlwind(n) for n in range(6)], 3)
    atlas.animation("whirlwind.grow_gale", [gale(n, (n + 1) / 6) for n in range(6)], 3, once=True)
    atlas.animation("whirlwind.gale", [stack(gale(n), dash_hint(n)) for n in range(6)], 3)
    atlas.animation("sunbeam.open", [shaft(n / 6) for n in range(1, 7)], 5, once=True)
    for n in range(6):
        atlas.frame("sunbeam.shine", ["sunbeam.open.5", atlas.sprite(f"sunbeam.motes.{n}", motes(n))], 7)
