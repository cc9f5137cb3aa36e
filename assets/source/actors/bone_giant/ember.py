"""The ember, 28x28, wherever he keeps it, and his tears."""
from math import atan2, cos, hypot, pi

from actors.bone_giant.relief import spike
from actors.shapes import around, ball, flame, paint, star, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, recolour, stack

MIDDLE = -14
FRAMES = range(6)


def halo(step: int, reach: float) -> Picture:
    def colour_at(x: float, y: float) -> str:
        out = hypot(x, y) / reach
        ray = cos(8 * atan2(y, x) - step * pi / 3)
        return "L" if out < .5 + .1 * ray else "K" if out < .78 + .22 * ray else ""
    ring = {(round(x), round(y)): "y"
            for n, (x, y) in enumerate(around(160, 18 + step % 3)) if (n + 3 * step) % 20 < 13}
    gleams = [moved(star(3), round(x), round(y)) for x, y in around(3, reach * .8, step * pi / 9)]
    return moved(stack(paint(-reach, -reach, reach, reach, colour_at), ball(0, 0, 19, 19, "m"), ball(0, 0, 15, 15, "n"),
                       outline(ring, "t"), *gleams), 0, MIDDLE)


def fire(step: int, size: float) -> Picture:
    blaze = moved(flame(18 * size, 28 * size, step * pi / 3), 0, round(MIDDLE + 9 * size))
    return stack(outline(stack(blaze, ball(0, MIDDLE + 3 * size, 8 * size, 8 * size, "wyyts")), "q"),
                 ball(-size, MIDDLE + 2 * size, 4 * size, 4 * size, "w"))


def crack(colour: str, width: float) -> Picture:
    lines = (((1, -30), (-2, -23), (3, -18), (-2, -13), (2, -7), (0, 0)), ((3, -18), (8, -20), (12, -17)),
             ((-2, -13), (-8, -12), (-11, -16)), ((2, -7), (7, -6)))
    return stack(*(stroke(colour, *((x, y, .4 + width * max(0., 1 - hypot(x, y - MIDDLE) / 13)) for x, y in line))
                   for line in lines))


def tear(size: float, sharp: bool) -> Picture:
    drop = outline(stack(stroke("v", (0, -12 - 12 * size, .5), (0, -12, 6 * size)),
                         ball(0, -12, 6 * size, 6 * size, "wxxvu")))
    points = [spike(x, -10, pi / 2 - x / 7, 12 - abs(x) / 2) for x in (-3, 3, 0)] if sharp else []
    return stack(ball(0, -13, 11 * size, 13 * size, "M"), *points, drop)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("giant_ember.crack", [stack(crack("N", 2.6), {at: c for at in crack(c, 1) if -21 < at[1] < -7})
                                          for c in "qr"], 24)
    atlas.animation("giant_ember.crack_open", [stack(halo(n, 32), crack("y", 5), fire(n, 1))
                                               for n in FRAMES], 5)
    ice = outline(paint(-13, -30, 13, 2, lambda x, y: "" if abs(x) > 12 or abs(x) * .55 + abs(y - MIDDLE) > 16 else
                        "x" if x + y < -27 or abs(x + 6) < .6 else "v" if x < 5 else "u"))
    atlas.animation("giant_ember.shut", [stack(ice, recolour(fire(n, .62), "wyts", "tsrq")) for n in FRAMES], 8)
    atlas.animation("giant_ember.open", [stack(halo(n, 34), fire(n, 1.1)) for n in FRAMES], 5)
    atlas.animation("giant_ember.free", [stack(ball(0, MIDDLE, 20, 20, "K"), fire(n, .9)) for n in FRAMES], 5)
    atlas.animation("giant_tear.gather", [tear(size, size == 1) for size in (.3, .5, .75, 1)], 7, once=True)
    atlas.animation("giant_tear.fall", [tear(1, True)])
