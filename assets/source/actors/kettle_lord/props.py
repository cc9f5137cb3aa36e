"""The gong, and the kettle lord's tea, steam and chests."""
from math import hypot, sin

from actors.effects import puff
from actors.joints import shaded
from actors.shapes import around, ball, paint, star, stretched, stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, flip, moved, outline, put, recolour, rect, stack

GONG_MIDDLE = -22
PLUME_HEIGHT = 138


def ring(radius: float, colour: str, gap: float = 0) -> Picture:
    """About the origin. It leaves out what is within `gap` of its top and bottom."""
    return paint(-radius - 2, -radius - 2, radius + 2, radius + 2,
                 lambda x, y: colour if abs(hypot(x, y) - radius) < .8 and abs(x) >= gap else "")


def gong(awake: bool, swing: float = 0) -> Picture:
    """An old thing come alive, about the origin, that floats on a wisp of cloud."""
    disc = stack(ball(0, 0, 21, 21, "ytto"), ball(0, 0, 18, 18, "wyyyt"), ring(18, "o"), ring(13, "t"))
    shut = stroke("m", (4, -3, .5), (7, -1, .5), (10, -3, .5))
    eye = stack(ball(7, -3, 2, 3, "m"), {(6, -5): "w"}) if awake else shut
    lips = ball(0, 6, 3, 3.4, "p") if awake else stroke("m", (-2, 6, .4), (2, 6, .4))
    beam = outline(shaded(stroke("r", (-24, -31, 1.4), (-18, -28, 2), (18, -28, 2), (24, -31, 1.4)), "srq", 1))
    cord = outline(stroke("w", (11, -27, .7), (8, -19, .7)))
    tassels = (outline(shaded(stroke("r", (x, 14, .8), (x * 1.15 + swing, 21, 1.2), (x * 1.2 + 2 * swing, 27, 2.6)),
                              "srq", 1)) for x in (-16, 16))
    cloud = outline(stack(*(puff(x + swing, 22, radius, 0) for x, radius in ((-8, 3.6), (8, 3.6), (0, 5)))), "d")
    return stack(cord, flip(cord), beam, *tassels, outline(disc), eye, flip(eye), lips, cloud)


def add_gong(atlas: Atlas) -> None:
    def add(name: str, pictures: list[Picture], ticks: int) -> None:
        atlas.animation(f"gong.{name}", [moved(picture, 0, GONG_MIDDLE) for picture in pictures], ticks)

    def beckoning(n: int) -> Picture:
        rays = (stroke("y", (x, y, .9), (x * 1.17, y * 1.17, .4)) for x, y in around(12, 25 + n % 2 * 2, n * .13))
        gleaming = stack(gong(False, sin(n * 1.57)), moved(star(3 + n % 2 * 2), -11, -11))
        return stack(*rays, moved(gleaming, 0, -(n // 2)))

    add("wait", [beckoning(n) for n in range(4)], 9)
    add("ring", [stack(*(ring(radius + 4 * n, colour, 14) for radius, colour in ((26, "w"), (38, "y"))),
                       stretched(gong(True, 2 - 2 * n), 1 + shake, 1 - shake))
                 for n, shake in enumerate((.12, -.1, 0))], 3)
    add("rung", [recolour(gong(False), "wyto", "eonm")], 60)


def drop(radius: float, rim: str) -> Picture:
    tea = stack(stroke("h", (0, -8, radius - 1), (0, -11 - radius, .5)), ball(0, -7, radius, radius, "wjiih"))
    return outline(outline(tea, rim)) if rim == "z" else outline(tea, rim)


def vent(beat: int) -> Picture:
    """Where a plume comes up through the floor."""
    bubbles = (outline(ball(x, -2 - (n + beat) % 3, 2.4, 2.4, "wx"), "u") for n, x in enumerate((-6, 0, 6)))
    return stack(outline(ball(0, 0, 12, 2.4, "xv"), "u"), *bubbles)


def wisps(beat: int) -> Picture:
    """They show how high it will blow."""
    threads = (stroke("w", *((way * 5 + 3 * sin((y - n) / 5 + way), y - n, .8) for n in range(0, 11, 2)))
               for way in (-1, 1) for y in range(-6 - beat * 6 - (way + 1) * 4, 10 - PLUME_HEIGHT, -18))
    return stack(outline(stack(*threads), "c"), vent(beat))


def blast(beat: int) -> Picture:
    steam: Picture = {}
    for y in range(8 - PLUME_HEIGHT, 0, 8):
        wobble = hash01(y + 8 * beat, 3)
        put(steam, outline(puff(3 - (y // 8 + beat) % 2 * 6, y, min(6 + 3 * wobble, 4 - y / 5), 0), "d"))
    return stack(outline(outline(outline(steam, "z"), "z"), "p"), vent(beat))


def chest() -> Picture:
    boards = {(x, y): "n" if y % 6 == 0 else "t" if y % 6 == 1 else "o" for x in range(-11, 11) for y in range(-23, -1)}
    for x in (-11, 8):
        for y in (-23, -4):
            rect(boards, x, y, 3, 3, "b")
    label = stack(rect({}, -6, -19, 12, 14, "w"), stroke("h", (-2, -9, 1), (0, -12, 3), (3, -16, .6)),
                  stroke("j", (-2, -9, .3), (1, -13, .3)))
    return outline(stack(boards, label))


def draw_all(atlas: Atlas) -> None:
    add_gong(atlas)
    atlas.animation("tea_drop.hang", [drop(radius, "f") for radius in (3, 4.5, 6)], 7, once=True)
    atlas.animation("tea_drop.thrown", [drop(6, "f")])
    atlas.animation("tea_drop.scald", [drop(6, "z"), stretched(drop(6, "z"), .88, 1.12)], 5)
    atlas.animation("plume.rest", [vent(beat) for beat in range(3)], 8)
    atlas.animation("plume.wisp", [wisps(beat) for beat in range(3)], 4)
    atlas.animation("plume.blow", [blast(beat) for beat in range(3)], 3)
    atlas.animation("tea_chests.idle", [stack(chest(), moved(chest(), 0, -24))])
