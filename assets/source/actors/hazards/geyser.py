"""A geyser: a stone well, a column of water that repeats upward, and a bath's wooden lid or a bare crest on top.

The character's feet are 8 pixels below the top of its lid. The well and the column have theirs at their bottom.
"""
from math import cos, pi, sin

from actors.shapes import ball, paint, tilted
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, rect, stack

FRAMES = 6
CELL = 24


def lid() -> Picture:
    boards = {(x, y): "w" if y == -8 else "n" if y == -3 or x % 8 == 0 else "y" if y == -7 else "t"
              for x in range(-23, 23) for y in range(-8, -2)}
    for x in (-17, 11):
        rect(boards, x, -2, 6, 2, "n")
        put(boards, {(x + 2, -5): "m", (x + 3, -5): "m"})
    return outline(boards)


def well() -> Picture:
    stones = (outline(ball(x, y, 6.5, 4.6, "edcb")) for y, xs in ((-11, (-17, -6, 6, 17)), (-4, (-18, -9, 0, 9, 18)))
              for x in xs)
    return {(x, y): c for (x, y), c in stack(rect({}, -22, -14, 44, 14, "k"), *stones).items() if y < 0}


def column(frame: int) -> Picture:
    def colour_at(x: float, y: float) -> str:
        rise = (y + frame * CELL / FRAMES) % CELL
        edge = 15 + 1.6 * sin(rise * pi / 12 + (x > 0) * 2)
        if abs(x) > edge:
            return ""
        if abs(x) > edge - 1.2:
            return "w" if x < 0 else "x"
        streak = (rise + hash01(int(x + 20) // 2) * CELL) % CELL
        tones = "wxx" if abs(x + 3) < 6 else "xxv" if x < 9 else "xvP"
        return tones[(streak > 6) + (streak > 11)]
    return paint(-18, -CELL, 18, 0, colour_at)


def foam(frame: int, y: int, width: float, size: float) -> Picture:
    """It boils over, and flings drops to each side."""
    turn = frame * 2 * pi / FRAMES
    lumps = (ball(n * width / 3, y + 1.5 * sin(turn + n * 2.3) + abs(n) * .5, radius, radius, "wwwx")
             for n in (-3, 3, -2, 2, -1, 1, 0) for radius in (size + .8 * cos(turn + n * 1.7),))
    drops = (ball(side * (width + 3 + age * 9), y - 6 * age + 22 * age * age, 1.7 - age * .6, 1.9, "wx")
             for side in (-1, 1) for n in range(2) for age in ((frame / FRAMES + n / 2 + side / 7) % 1,))
    return stack(outline(stack(*lumps), "v"), *drops)


def pool(frame: int) -> Picture:
    return {(x, y): "w" if y == 0 and (x + frame * 2) % 12 < 4 else "x" if y == 0 else "v"
            for x in range(-19, 19) for y in range(3)}


def draw_all(atlas: Atlas) -> None:
    frames = range(FRAMES)
    atlas.animation("geyser.idle", [lid()])
    atlas.animation("geyser.rattle", [stack(foam(n, 1, 17, 3), tilted(lid(), (.06, 0, -.06)[n % 3], 0))
                                      for n in frames], 3)
    atlas.animation("geyser.aloft", [stack(foam(n, 2, 16, 5), lid()) for n in frames], 3)
    atlas.animation("geyser.pool", [moved(pool(n), 0, -1) for n in frames], 8)
    atlas.animation("geyser.boil", [stack(moved(pool(n), 0, -1), foam(n, -2, 12, 3.4)) for n in frames], 3)
    atlas.animation("geyser.crest", [stack(foam(n + 2, -8, 8, 6), foam(n, -2, 16, 6)) for n in frames], 3)
    atlas.animation("geyser.column", [column(n) for n in frames], 2)
    atlas.animation("geyser.well", [well()])
