"""The key, its padlock, the foxfire in which a character arrives, and the editor's signs for a zone and a marker."""
from math import cos, pi, sin

from actors.shapes import flame, star, stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, moved, outline, put, recolour, stack

KEY = grid("""
...ywwy....
..ywyyyt...
.ywy..tto..
.yy....to..
.yy....to..
.yyt..too..
..tyytto...
...rsrq....
...qrqp.r..
....yt..rr.
....yt...r.
....yt...q.
....yt.....
....ytyyt..
....yttoo..
....yt.....
....ytyyt..
....toooo..
""")
PADLOCK = grid("""
...eeeed....
..ed...dc...
..e.....c...
..e.....c...
ywwyyyyyyyt.
ywyyyyyyyto.
yyyykkkyyto.
yyyykkkyyto.
yyyyykyyyto.
yyyyykyytto.
tyyyyyyttoo.
.toooooooo..
""")
BOB = (0, -1, -2, -2, -1, 0, 1, 1)


def key(frame: int) -> Picture:
    picture = moved(outline(KEY), -5, -22 + BOB[frame])
    return put(picture, star((2, 4, 2)[frame - 2]), -3, -21 + BOB[frame]) if 2 <= frame <= 4 else picture


def foxfire(frame: int) -> Picture:
    return outline(recolour(flame(7, 11, frame * pi / 2), "wysr", "wxvu"))


def ring(frame: int) -> Picture:
    """A circle of light on the ground, seen from the side."""
    return {(round(17 * cos(n * pi / 30)), round(3 * sin(n * pi / 30)) - 2): "wxxvv"[(n + frame * 2) % 10 // 2]
            for n in range(60)}


def zone() -> Picture:
    edge = [(x, y) for x in range(-11, 11) for y in range(-23, -1) if x in (-11, -10, 9, 10) or y in (-23, -22, -3, -2)]
    return stack(outline({(x, y): "x" for x, y in edge if (x + 11) % 9 < 4 and (y + 23) % 9 < 4}),
                 moved(outline(star(4)), 0, -13))


def marker() -> Picture:
    pole = {(0, y): "w" for y in range(-20, -2)}
    flag = {(x, y): "xv"[y > -17] for y in range(-20, -12) for x in range(1, 11 - round(abs(y + 16.5) * 2.4))}
    return moved(outline(stack(pole, flag, {(x, -2): "d" for x in range(-3, 4)})), -3, 0)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("key.idle", [key(frame) for frame in range(len(BOB))], 7)
    upright = moved(outline(KEY), -5, -9)
    atlas.animation("key.carried", [upright, stretched(upright, .7, 1), upright], (40, 5, 5))
    atlas.animation("signal.padlock", [moved(outline(PADLOCK), -5, -6)])
    atlas.animation("signal.foxfire", [foxfire(frame) for frame in range(4)], 4)
    atlas.animation("signal.flame", [recolour(foxfire(frame), "xvu", "yto") for frame in range(4)], 4)
    atlas.animation("signal.ring", [ring(frame) for frame in range(5)], 3)
    atlas.animation("zone.idle", [zone()])
    atlas.animation("marker.idle", [marker()])
