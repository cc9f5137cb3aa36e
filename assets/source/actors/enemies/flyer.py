"""The flyer: a crow with a flat back, 24x14."""
from math import copysign, cos, radians, sin

from actors.shapes import stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 14
NECK = 5  # the column past which the head dips in a swoop

BODY = moved(grid("""
....wwwwwwwwwwwwwwwwwww..........
dd..cdddddddddddddddddc..ddddd...
.cddccccccccccccccccccr.dcccccc..
dccccbbbbbbbbbbbbbbbbbrrccbbbbbb.
.bbbba.bbbbbbbbbbbbbbbqrbbbbbbbb.
dcba....bbbbbbbbbbbbbbqrbbbbbbbb.
.........abbbbbbbbbbbbqrbbbbbbba.
..........aabbbbbbbbbaqrrbbbbaa..
............aabbbbbaa..qrrrrq....
..............aaaaa.....qrq......
"""), -16, 0)
BEAK, CAW = (moved(beak, 15, 2) for beak in grids("""
....... ...yyy.
yyyy... yyyyt..
yyyyyt. yyt....
ttttyyt pp.....
ooo.... tttt...
....... .ooott.
"""))
KEEN, ANGRY, STRAINED, CROSSED = (moved(eye, 10, 3) for eye in grids("""
.ww. kk.. .... w.w.
wwkk ykkk ww.. .w..
wwkk yrry ..ww w.w.
.ww. .yy. ww.. ....
"""))
TUCKED, TALONS = (moved(feet, -4, 10) for feet in grids("""
..t..o..... ....t...o..
tt.oo...... .....t...o.
........... ....ttt.ooo
"""))


def wing(degrees: int, length: float) -> Picture:
    """A fan of feathers from the shoulder; 0 points at the tail and 90 straight down."""
    picture: Picture = {}
    spread = copysign(min(15, abs(degrees) / 4 + 3), degrees)
    for n in reversed(range(4)):
        angle, reach, root = radians(degrees - n * spread), length - n * 1.4, -n * 1.1
        dx, dy = -cos(angle) * reach, sin(angle) * reach
        feather = (root, 4, 1.3), (root + dx * .6, 4 + dy * .6, 1.7), (root + dx, 4 + dy, .5)
        put(picture, stroke("vdcc"[n], *feather))
        put(picture, stroke("ubbb"[n], *feather), -1, 0)
    return outline(picture)


def crow(flap: int, eye: Picture = KEEN, beak: Picture = BEAK, feet: Picture = TUCKED, stoop: int = 0) -> Picture:
    """Raised wings pass behind the back, so that its pale line always shows."""
    body = outline({(x, y + min(stoop, max(0, x - NECK))): c for (x, y), c in stack(feet, BODY, beak, eye).items()})
    length = 17 if flap < 0 else 13
    near, far = wing(flap, length), moved(recolour(wing(flap, length - 1), "vudcb", "cbcba"), 4, 0)
    picture = stack(far, near, body) if flap < 0 else stack(far, body, crop(near, -30, 3, 60, 30))
    return moved(picture, 0, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("flyer.fly", [crow(flap) for flap in (-80, -45, 40, 85, 55, 5)], (6, 3, 3, 6, 4, 4))
    atlas.animation("flyer.warn", [crow(flap, ANGRY, CAW, TALONS) for flap in (-95, -65)], 3)
    atlas.animation("flyer.swoop", [crow(flap, ANGRY, BEAK, TALONS, 3) for flap in (-32, -26)], 4)
    # Under a rider the wings stay below the back.
    atlas.animation("flyer.ridden", [crow(flap, STRAINED, CAW) for flap in (8, 50, 90, 45)], 3)
    atlas.animation("flyer.defeat", [crow(flap, CROSSED, CAW, TALONS) for flap in (60, 20)], 5)
