"""Dust, sparks, splashes and the arcs of the sword."""
from itertools import cycle
from math import atan2, hypot, pi, sin

from actors.shapes import around, ball, centred, footed, paint, star, stretched, stroke, turned
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, stack

HERO_HALF_WIDTH, HERO_HEIGHT = 8, 42
REACHES = {"": (24, "vxw"), "_long": (36, "syw")}

LEAVES = grids("""
...jj ..... h.... .j.
.ijji hijj. .iih. ij.
hiih. .hiij .ijji ih.
h.... ..... ...jj .h.
""")
EMBERS = grids("""
.s. ... .y. ...
sws .y. yws .s.
.s. .s. .r. ...
""")
CHIP = grids("""
.eed.
eeddc
dddcb
.ccb.
""")[0]
WARNING = grid("""
wwwww
wwwww
wwwww
wwwwy
.wwy.
.wwy.
.wwy.
.yyy.
.....
.....
.....
.www.
.wwy.
.yyy.
""")


def puff(x: float, y: float, radius: float, age: float) -> Picture:
    """A ball of smoke that is eaten away from below as its age goes from 0 to 1."""
    bite = ball(x - radius * .3, y + radius * .5, radius * age * 1.25, radius * age * 1.25, "w") if age > .4 else {}
    return {p: c for p, c in ball(x, y, radius, radius, "wwe" if age < .6 else "eed").items() if p not in bite}


def dust(age: float) -> Picture:
    return stack(puff(-2 - age * 3, -2 - age * 2, 1.6 + age, age), puff(1, -2.5 - age * 4, 2.4 + age, age))


def ground_burst(age: float, spread: float, rise: float) -> Picture:
    x = 4 + spread * age ** .6
    side = stack(puff(x - 4, -1.5, 2, age + .2), puff(x, -2.5 - rise * age, 2.6 + age, age))
    return stack(side, flip(side))


def poof(age: float) -> Picture:
    if age == 0:
        return ball(0, 0, 8, 8, "w")
    ring = (puff(x, y, 5.5 - age * 2.5 - n % 2, age) for n, (x, y) in enumerate(around(7, 4 + 10 * age ** .7, .4)))
    return stack(*ring, puff(0, 0, 6, age * 2) if age < .4 else {})


def rays(count: int, inner: float, outer: float, girth: float, colour: str) -> Picture:
    """Every other ray is shorter."""
    return stack(*(stroke(colour, (x * inner, y * inner, girth), (x * reach, y * reach, .4))
                   for (x, y), reach in zip(around(count, 1, pi / 4), cycle((outer, (inner + 2 * outer) / 3)))))


def splash(age: float) -> Picture:
    side: Picture = {}
    for speed, height in ((3, 19), (8, 14), (13, 8)):
        x, y = 2 + speed * age, -height * sin(pi * (.12 + age * .85))
        if age < .45:
            put(side, stroke("x", (x * .5, -1, 1.8), (x, y, .7)))
        put(side, ball(x, y, 1.9 - age, 2.2 - age, "wx"))
    put(side, {(round(3 + age * 9) + i, -1): "w" for i in range(round(5 - age * 3))})
    return stack(side, flip(side))


def glow(radius: float) -> Picture:
    """Dark at the rim, because it is added to the scene."""
    def colour_at(x: float, y: float) -> str:
        distance = (hypot(x, y) + (x + y) % 2 * .9) / radius
        return "toonnm1"[int(distance * 7)] if distance < 1 else ""
    return paint(-radius, -radius, radius, radius, colour_at)


def arc(depth: float, half_span: float, frame: int, tones: str) -> Picture:
    """A crescent bulging rightward from the origin. It is cut from the top down, and fades in that order."""
    start, girth = ((-1, .42), (-.8, .34), (-.35, .17), (.25, .08))[frame]

    def colour_at(x: float, y: float) -> str:
        u, v = x / depth, y / half_span
        along = (atan2(v, u) / (pi / 2) - start) / (1 - start)
        if not 0 < along < 1:
            return ""
        inside = (1 - (abs(u) ** 2.3 + abs(v) ** 2.3) ** (1 / 2.3)) / (girth * sin(pi * along ** 1.25) + .01)
        return tones[0 if inside > .82 else 1 if inside > .58 or frame == 3 else 2] if 0 < inside < 1 else ""
    return paint(0, -half_span, depth, half_span, colour_at)


def add_arcs(atlas: Atlas) -> None:
    for suffix, (reach, tones) in REACHES.items():
        ahead = [arc(reach + HERO_HALF_WIDTH, HERO_HEIGHT / 2 + 2, n, tones) for n in range(4)]
        upright = [flip(turned(arc(reach + 10, 12 + reach / 4, n, tones), 1)) for n in range(4)]
        for name, frames in (("slash", [moved(frame, 0, -HERO_HEIGHT // 2) for frame in ahead]),
                             ("slash_up", [moved(turned(frame, 2), 0, 10 - HERO_HEIGHT) for frame in upright]),
                             ("slash_down", [moved(flip(frame), 0, -10) for frame in upright])):
            atlas.animation(f"fx.{name}{suffix}", frames, 2, once=True)


def alarm() -> Picture:
    """A boss's warning: dark on a gold diamond, so that it shows against anything."""
    diamond = paint(-13, -13, 13, 13, lambda x, y: "" if (far := abs(x) + abs(y)) > 12 else "y" if far < 11 else "s")
    return put(outline(diamond), grid("kkkk\n" * 5 + ".kk.\n" * 3 + "....\n" * 2 + ".kk.\n" * 2), -2, -6)


def draw_all(atlas: Atlas) -> None:
    ages = [n / 6 for n in range(6)]
    once = {
        "dust": [dust(age) for age in ages],
        "jump_dust": [ground_burst(age, 5, 6) for age in ages],
        "land_dust": [ground_burst(age, 12, 2) for age in ages],
        "sparkle": [star(2), star(6), stack(star(4), rays(4, 4, 6, .4, "y")), stack(star(2), rays(4, 7, 8, .4, "y")),
                    star(1, "y")],
        "poof": [poof(age) for age in ages],
        "hit": [outline(stack(rays(8, 0, 11, 3, "w")), "y"), rays(8, 6, 14, 1.5, "y"), rays(8, 12, 16, .6, "s")],
        "block": [outline(star(6, "w"), "v"), stack(star(3, "wx"), rays(6, 5, 10, .9, "x")), rays(6, 9, 12, .5, "v")],
        "splash": [splash(n / 7) for n in range(7)],
    }
    for name, frames in once.items():
        atlas.animation(f"fx.{name}", frames, 3, once=True)
    atlas.animation("fx.leaf", [centred(leaf) for leaf in LEAVES], 7)
    atlas.animation("fx.ember", [moved(ember, -1, -1) for ember in EMBERS], 5)
    atlas.animation("fx.debris", [turned(centred(outline(CHIP)), n) for n in range(4)], 4)
    atlas.animation("fx.glow", [glow(radius) for radius in (24, 23, 24, 25)], 9)
    mark = footed(outline(WARNING, "r"))
    atlas.animation("fx.warn", [stretched(mark, 1.3, .6), stretched(mark, .9, 1.25), mark], (2, 3, 23), once=True)
    sign = footed(alarm())
    atlas.animation("fx.alarm", [stretched(sign, 1.2, .6), stretched(sign, .9, 1.2), sign], (2, 3, 31), once=True)
    add_arcs(atlas)
