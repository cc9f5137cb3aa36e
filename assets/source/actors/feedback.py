"""What answers the hero's blows: sparks, the ring of a recharge, the growing flame and a refused plant's cross."""
from math import hypot, pi

from actors.effects import ground_burst
from actors.interface import LEAF, emptied
from actors.shapes import ball, centred, flame, paint, stroke
from actors.spirit import stump
from pixels.atlas import Atlas
from pixels.picture import NEIGHBOURS, Picture, flip, grid, outline, stack

PIP = grid("""
...y...
..yy...
..yys..
.syyys.
syywyys
sywwwys
sywwwys
.syyys.
""")
CHEVRONS = grid("""
xx..xx...
.wx..wx..
..wx..wx.
...ww..ww
..xv..xv.
.xv..xv..
vv..vv...
""")
DOUBLE = grid("""
......yyyy.
.....yy..yy
y...y....yy
.y.y....yy.
..y....yy..
.s.s..ss...
s...s.sssss
""")


def ring(radius: float, girth: float, tones: str) -> Picture:
    return paint(-radius, -radius, radius, radius,
                 lambda x, y: tones[int(depth * len(tones))] if 0 <= (depth := (radius - hypot(x, y)) / girth) < 1
                 else "")


def cut(length: float, girth: float, colour: str) -> Picture:
    """The streak that a blow leaves across what it hits."""
    return stroke(colour, (-length, -length * .55, .4), (0, 0, girth), (length, length * .55, .4))


def draw_all(atlas: Atlas) -> None:
    streaks = (("w", 8, 1.1), ("w", 6, .9), ("y", 4, .5), ("s", 2, .4))
    atlas.animation("fx.spark", [stroke(colour, (-length, .5, .4), (0, .5, girth))
                                 for colour, length, girth in streaks], 3, once=True)
    atlas.animation("fx.cut", [cut(13, 2.6, "w"), cut(19, 1.6, "w"), cut(22, .6, "y")], (3, 2, 2), once=True)
    atlas.animation("fx.recharge", [ring(radius, girth, tones) for radius, girth, tones in (
        (12, 3, "wj"), (18, 3, "wji"), (22, 2, "ji"), (24, 1, "j"), (25, .7, "i"))], 3, once=True)
    atlas.animation("fx.slam_dust", [stack(ground_burst(n / 7, 30, 1), ground_burst(n / 7, 18, 9)) for n in range(7)],
                    3, once=True)
    for size, (width, height) in enumerate(((8, 13), (12, 21)), 1):
        atlas.animation(f"fx.flame.{size}", [outline(flame(width, height, n * pi / 2, -2 - size), "q")
                                             for n in range(4)], 5)
    bar = stroke("w", (-4, -4, 1.2), (4, 4, 1.2))
    atlas.animation("fx.cross", [outline(outline(stack(bar, flip(bar)), "r"))])
    shape = stump()
    atlas.animation("fx.no_stump", [{(x, y): "k" if all((x + i, y + j) in shape for i, j in NEIGHBOURS) else "#"
                                     for x, y in shape
                                     if (x + y) % 2 or any((x + i, y + j) not in shape for i, j in NEIGHBOURS)}])
    atlas.animation("fx.no_leaf", [stack(ball(0, 0, 9, 9, "w"), centred(outline(LEAF)), ring(9.5, 2, "r"),
                                         stroke("r", (-6, -6, 1.1), (6, 6, 1.1)))])
    atlas.animation("hud.double", [centred(outline(DOUBLE))])
    for name, icon in (("pip", PIP), ("dash", CHEVRONS)):
        atlas.animation(f"hud.{name}", [centred(outline(icon))])
        atlas.animation(f"hud.{name}_empty", [centred(outline(emptied(icon)))])
