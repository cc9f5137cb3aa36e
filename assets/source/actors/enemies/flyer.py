"""The flyer: a pied crow with a flat back, 24x14. Its black shows on a pale sky, and its white on a dark one."""
from math import copysign, cos, radians, sin

from actors.enemies.beating import add_beating
from actors.shapes import stroke, tilted
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 14
NECK = 2  # the column past which the head dips in a swoop

BODY = moved(grid("""
...wwwwwwwwwwwwwwwwwwwww.
33.333333333333333333332.
.332222222222222r22222221
3222111111111111r11111111
.2211.111111111qr11111111
321...111ewwwwwqr1111111.
.......11ewwwwwqrr11111..
........11ewwwwwqrrrrq...
.........11ewwwweqrq.....
...........11eeed........
"""), -15, 0)
BEAK, CAW = (moved(beak, 9, 2) for beak in grids("""
..... .yyy.
yyy.. yyt..
yyyyt pp...
tto.. pp...
..... ttto.
"""))
KEEN, ANGRY, STRAINED, CROSSED = (moved(eye, 4, 2) for eye in grids("""
.ww. kk.. .... ....
wwkk ykkk ww.. w.w.
wwkk yrry ..ww .w..
.ww. .yy. ww.. w.w.
"""))
TUCKED, TALONS = (moved(feet, -6, 10) for feet in grids("""
..t..o..... ....t...o..
tt.oo...... .....t...o.
........... ....ttt.ooo
"""))


def wing(degrees: int, length: float) -> Picture:
    """A fan of feathers from the shoulder; 0 points at the tail and 90 straight down."""
    picture: Picture = {}
    spread = copysign(min(15, abs(degrees) / 4 + 3), degrees)
    for n in reversed(range(4)):
        angle, reach, root = radians(degrees - n * spread), length - n * 1.4, -2 - n * 1.1
        dx, dy = -cos(angle) * reach, sin(angle) * reach
        feather = (root, 4, 1.3), (root + dx * .6, 4 + dy * .6, 1.7), (root + dx, 4 + dy, .5)
        put(picture, stroke("vuu3"[n], *feather))
        put(picture, stroke("2211"[n], *feather), -1, 0)
        put(picture, stroke("x", (root + dx * .88, 4 + dy * .88, .6), feather[-1]))
    return outline(picture)


def crow(flap: int, eye: Picture = KEEN, beak: Picture = BEAK, feet: Picture = TUCKED, stoop: int = 0) -> Picture:
    """Raised wings pass behind the back, so that its pale line always shows."""
    body = outline({(x, y + min(stoop, max(0, x - NECK))): c for (x, y), c in stack(feet, BODY, beak, eye).items()})
    length = 16 if flap < 0 else 12
    near, far = wing(flap, length), moved(recolour(wing(flap, length - 1), "xvu", "c32"), 3, 0)
    picture = stack(far, near, body) if flap < 0 else stack(far, body, crop(near, -30, 3, 60, 30))
    return moved(picture, 0, -HEIGHT)


def diving(phase: int) -> Picture:
    """Its talons are out, and the air streaks behind it."""
    picture: Picture = {}
    for n, (x, y) in enumerate(((-20, -20), (-24, -11), (-15, -4))):
        length = 7 + 4 * ((n + phase) % 2)
        put(picture, stroke("wx"[n % 2], (x, y, .4), (x - length, y - length * .85, .4)))
    for x in (2, 7, 12):
        put(picture, stroke("w", (x - 3, 0, .4), (x + 1 + phase, 3, .9), (x + 3 + phase, 9, .4)))
    return put(picture, tilted(crow(4 + 6 * phase, ANGRY, CAW, TALONS, 2), .25, 0))


def draw_all(atlas: Atlas) -> None:
    atlas.animation("flyer.fly", [crow(flap) for flap in (-80, -45, 40, 85, 55, 5)], (6, 3, 3, 6, 4, 4))
    atlas.animation("flyer.warn", [crow(flap, ANGRY, CAW, TALONS) for flap in (-95, -65)], 4)
    atlas.animation("flyer.swoop", [crow(flap, ANGRY, BEAK, TALONS, 2) for flap in (-32, -26)], 4)
    # Under a rider the wings stay below the back.
    atlas.animation("flyer.ridden", [crow(flap, STRAINED, CAW) for flap in (8, 50, 90, 45)], 3)
    atlas.animation("flyer.dive", [diving(phase) for phase in (0, 1)], 3)
    atlas.animation("flyer.pull_up", [tilted(crow(flap, KEEN, BEAK, TALONS), -.17, 0) for flap in (8, 60, 95, 45)], 2)
    atlas.animation("flyer.stunned", [crow(flap, CROSSED, CAW, TALONS, 2) for flap in (85, 60, 30, 60)], 8)
    add_beating(atlas, "flyer", [crow(flap, STRAINED, CAW, TALONS) for flap in (-100, -60)],
                [crow(flap, CROSSED, CAW, TALONS) for flap in (60, 20)])
