"""The cloth, 36x12: a bolt of white cotton with two eyes, two small hands and an indigo hem.

Its tail is its gauge: the more it has unravelled, the more of it is loose thread.
"""
from collections.abc import Callable
from math import cos, floor, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, speed_lines, stars
from actors.joints import Joint
from actors.shapes import star, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, stack

HEIGHT = 12
FRONT, SEAT = 18, 36
WHOLE = 74
FRAMES = 6

EYES = dict(zip(("glare", "fury", "wince", "dazed", "calm", "fret"), grids("""
kk....kk. kk.....kk k......k. k.k..k.k. .kk...kk. ..k...k..
kkkk.kkkk krkk.kkrk .kk..kk.. .k....k.. .kk...kk. kk.....kk
.kyk.kyk. .rrr.rrr. k......k. k.k..k.k. .kk...kk. .kk...kk.
..k...k.. ..r...r.. ......... ......... 8.......8 .kk...kk.
......... ...kkk... ...kkk... ...kk.... ...k.k... ....k....
...kkk... ...kpk... ...kkk... .....kk.. ....k.... ...k.k...
"""), strict=True))

# From the distance behind its front edge to the x and y of its top edge there.
Line = Callable[[float], tuple[float, float]]


def ribbon(line: Line, length: int, taper: bool = True) -> Picture:
    """Painted from the tail forward, in upright threads that are shaded where the cloth falls away."""
    picture: Picture = {}
    for step in range(length * 3, -1, -1):
        along = step / 3
        x, y = line(along)
        slope = line(along + 1)[1] - y
        width = round(HEIGHT - 1 - (max(0., along - 24) * .17 if taper else 0) - max(0., 2 - along))
        base = "e" if slope > .28 else "w"
        for row in range(width):
            hem = row == width - 2 and width > 4
            fleck = along > 20 and int(along) % 9 < 2 and abs(row - (width - 3) / 2) < 1.2 and width > 6
            picture[floor(x), round(y) + row] = ("u" if base == "e" else "v") if hem or fleck else base
    return picture


def waving(frame: int, swing: float, stiff: float) -> Line:
    """The first `stiff` pixels are level."""
    def line(along: float) -> tuple[float, float]:
        free = max(0., along - stiff)
        return FRONT - 1 - along, -HEIGHT + min(1., free / 22) * (swing * sin(free / 5.5 - frame * 2 * pi / FRAMES) + 2)
    return line


def hands(x: int, y: int, reach: float, sharp: bool) -> Picture:
    picture: Picture = {}
    for n in range(2):
        wrist = (x - 7 * n + reach, y + 4 - abs(reach) / 3)
        put(picture, outline(stroke("w", (x - 7 * n - 1, y, 1), (*wrist, 1.2))))
        put(picture, point(Joint(*wrist, 130 - reach * 8), 5, 1.5) if sharp else {})
    return picture


def wild(line: Line, face: str, length: int = WHOLE - 10, reach: float = 1) -> Picture:
    """Pins stand along its back."""
    pins = (point(Joint(*line(along), -18), 7, 1.9) for along in (4, 12, 20, 28, 35))
    x, y = line(12)
    return stack(*pins, hands(round(x) + 8, round(y) + 10, reach, True), outline(ribbon(line, length)),
                 moved(EYES[face], round(x) + 1, round(line(7)[1]) + 2))


def threads(line: Line, length: int, frame: int) -> Picture:
    """The loose warp behind what is still woven."""
    picture: Picture = {}
    for n in range(4):
        for along in range(length, length + 9 + n * 7 % 10):
            x, y = line(along)
            loose = (along - length) / 9
            stray = loose * (n - 1.5 + 1.6 * sin(along / 2.5 + n - frame * pi / 3))
            picture[floor(x), round(y + n * 2.2 + 1 + stray)] = "wv"[n % 2]
    return stack(moved({spot: "3" for spot in picture}, 0, 1), picture)


def tame(frame: int, face: str, length: int = WHOLE, swing: float = 4, reach: float = 3) -> Picture:
    line = waving(frame, swing, SEAT - 2)
    body = ribbon(line, length)
    if length < WHOLE:
        body = {(x, y): c for (x, y), c in body.items() if x > FRONT - length + y * 5 % 4}
    return stack(hands(FRONT - 4, -2, reach, False), outline(body),
                 threads(line, length - 2, frame) if length < WHOLE else {}, moved(EYES[face], FRONT - 11, 2 - HEIGHT))


def coiled(frame: int) -> Line:
    """It draws its tail up into tight folds."""
    def line(along: float) -> tuple[float, float]:
        free = max(0., along - 16)
        return (FRONT - 3 - frame % 2 - min(along, 16) - free * .5,
                -HEIGHT - min(1., free / 8) * 7 * sin(free / 3.4 + frame % 2 * .4))
    return line


def drooping(frame: int) -> Line:
    def line(along: float) -> tuple[float, float]:
        free = max(0., along - 22)
        return (FRONT - 1 - min(along, 22) - 20 * sin(min(free / 26, 1.4)) + sin(frame * pi / 2) * free / 14,
                -HEIGHT + 20 * (1 - cos(min(free / 26, 1.9))))
    return line


def lash(frame: int) -> Picture:
    """Its tail whips under it and out in front."""
    reach = (22, 46, 48, 30)[frame]
    bends, bow = ((1, -9), (1.2, 12), (2, 5), (1, -5))[frame]
    knots = [(FRONT - 6 + reach * n / 8, -3 - sin(n * pi / 8 * bends) * bow - n * 1.6, 3 - n * .3) for n in range(9)]
    whip = outline(stack(stroke("v", *((x, y + 1, size) for x, y, size in knots)), stroke("w", *knots)))
    crack = moved(star(5 - frame), round(knots[-1][0]), round(knots[-1][1])) if frame in (1, 2) else {}
    return stack(whip, outline(ribbon(waving(0, 0, SEAT), SEAT)), moved(EYES["glare"], FRONT - 11, 2 - HEIGHT), crack)


def bands(frame: int) -> Picture:
    """Wound round a hero whose feet are at the origin."""
    tight = frame % 2
    return stack(*(outline(stack(stroke("v", (-9 + tight, y + 3, 2), (0, y + 2.5, 2.4), (9 - tight, y - 1, 2)),
                                 stroke("w", (-9 + tight, y + 2, 1.8), (0, y + 1.5, 2.2), (9 - tight, y - 2, 1.8))))
                   for y in (-9, -15, -21)))


def draw_all(atlas: Atlas) -> None:
    frames = range(FRAMES)
    atlas.animation("cloth.hover", [wild(waving(n, 5, 12), "glare", reach=1 + sin(n * pi / 3)) for n in frames], 6)
    atlas.animation("cloth.warn", [wild(coiled(n), "fury", reach=-2) for n in range(2)], 4)
    atlas.animation("cloth.dart", [stack(speed_lines(-40, -16, 4, n), wild(waving(2 * n, 1.5, 20), "fury", WHOLE, 7))
                                   for n in range(3)], 3)
    atlas.animation("cloth.wrap", [moved(wild(waving(3 * n, 2, 14), "fury", 38, 6), n, 0) for n in range(2)], 5)
    atlas.animation("cloth.bands", [bands(n) for n in range(2)], 5)
    atlas.animation("cloth.slack", [wild(drooping(n), "wince", reach=-1) for n in range(4)], 8)

    atlas.animation("cloth.stunned", [stack(tame(n, "dazed", swing=2, reach=-1), stars(8, -19, 9, n))
                                      for n in frames], 5)
    atlas.animation("cloth.stunned.hurt", [tame(3 * n, "wince", swing=8) for n in range(2)], 5, once=True)
    atlas.animation("cloth.rouse", [moved(tame(2 * n, "fury", swing=7), (-1, 0, 1)[n], 0) for n in range(3)], 3)
    atlas.animation("cloth.ridden", [tame(n, "calm", reach=1) for n in frames], 6)
    for pose, face, length in (("reined", "calm", WHOLE), ("worn", "calm", 58), ("frayed", "calm", 45),
                               ("tattered", "fret", 33)):
        atlas.animation(f"cloth.{pose}", [tame(n, face, length) for n in frames], 3)
    atlas.animation("cloth.threads", [stack(threads(waving(n, 1, 8), 26, n + 2), tame(n, "fret", 20, reach=n % 2 * 5),
                                            outline({(FRONT + 1 + n % 3, -HEIGHT - 2 - n % 3): "x"}, "u"))
                                      for n in frames], 2)
    atlas.animation("cloth.lash", [lash(n) for n in range(4)], (2, 2, 3, 3), once=True)
    add_beating(atlas, "cloth", [wild(waving(3 * n, 8, 10), "wince", 50) for n in range(2)],
                [tame(3 * n, "dazed", 33) for n in range(2)])
