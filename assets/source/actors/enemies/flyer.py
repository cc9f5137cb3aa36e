"""The flyer: a crow with a flat back, 24x14."""
from math import cos, radians, sin

from actors.shapes import stroke, tilted
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 14

BODY = moved(grid("""
......eeeeeeeeeeeeeeeeeeee....
dcc..cddddddddddddcddddddcc...
.bccccccccccccccccrccccccccb..
ccbbbbbbbbbbbbbbbbrbbbbbbbbb..
.bbbbbbbbbbbbbbbbbrbbbbbbbbb..
cbba..abbbbbbbbbbbrrbbbbbbba..
.......abbbbbbbbbbqrrbbbbaa...
........aabbbbbbbbbqrrrrq.....
..........aabbbbbbbaqrrq......
............aaaaaaa..qq.......
"""), -16, 0)
BEAK, CAW = (moved(beak, 11, 1) for beak in grids("""
....... ...yyy.
yyyy... yyyyt..
yyyyyt. yyt....
ttttyyt pp.....
ooo.... tttt...
....... .ooott.
"""))
KEEN, ANGRY, STRAINED, CROSSED = (moved(eye, 6, 2) for eye in grids("""
.ww. kk.. .... w.w.
wwkk ykkk ww.. .w..
wwkk yrry ..ww w.w.
.ww. .yy. ww.. ....
"""))
TUCKED, TALONS = (moved(feet, -5, 10) for feet in grids("""
..t..o..... ....t...o..
tt.oo...... .....t...o.
........... ....ttt.ooo
"""))


def wing(degrees: int, length: float) -> Picture:
    """A fan of feathers from the shoulder; 0 points at the tail and 90 straight down."""
    picture: Picture = {}
    side = 1 if degrees >= 0 else -1
    for n in reversed(range(4)):
        angle, reach = radians(degrees - side * n * min(16, abs(degrees) / 3 + 4)), length - n * 1.2
        x, y = -n * 1.2 - cos(angle) * reach, 4 + sin(angle) * reach
        feather = (-n * 1.2, 4, 1.8), (x * .65 - n * .4, 4 + (y - 4) * .65, 1.9), (x, y, .6)
        put(picture, stack(stroke("v" if n == 0 else "c", *feather), moved(stroke("u" if n % 2 == 0 else "b", *feather), -1, 0)))
    return outline(picture)


def crow(flap: int, eye: Picture = KEEN, beak: Picture = BEAK, feet: Picture = TUCKED) -> Picture:
    length = 14 if abs(flap) > 30 else 12
    far_wing = moved(recolour(wing(flap, length - 1), "vuc", "cab"), 4, 0)
    return moved(stack(far_wing, outline(stack(feet, BODY, beak, eye)), wing(flap, length)), 0, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("flyer.fly", [crow(flap) for flap in (-75, -35, 40, 85, 55, 5)], (6, 3, 3, 6, 4, 4))
    atlas.animation("flyer.warn", [crow(flap, ANGRY, CAW, TALONS) for flap in (-95, -65)], 3)
    atlas.animation("flyer.swoop", [tilted(crow(flap, ANGRY, BEAK, TALONS), .25) for flap in (-18, -10)], 4)
    # Under a rider the wings stay below the back.
    atlas.animation("flyer.ridden", [crow(flap, STRAINED, CAW) for flap in (8, 50, 90, 45)], 3)
    atlas.animation("flyer.defeat", [crow(flap, CROSSED, CAW, TALONS) for flap in (60, 20)], 5)
