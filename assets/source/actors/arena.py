"""The sacred rope that closes an arena, and the bursts of a boss's defeat."""
from math import pi, sin

from actors.effects import poof, rays
from actors.shapes import ball, star
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, moved, outline, stack

LENGTH = 48  # of the piece that repeats
TWIST = 8

STREAMER = grid("""
ww.....
www....
.wwww..
..eww..
.www...
.ewwww.
...eww.
..www..
..ewwww
....eww
.....ww
""")


def rope() -> Picture:
    """Two strands of straw, which wind on past both ends so that the outline has no seam."""
    return outline({(x, y): "ytton"[min((y + x) % TWIST * 5 // TWIST + (x == 2), 4)]
                    for x in range(-3, 3) for y in range(-TWIST, LENGTH + TWIST)
                    if -3 < x < 2 or 1 <= (y + x) % TWIST <= 5})


def streamer(sway: float) -> Picture:
    return outline({(x + round(sway * y / 5), y): c for (x, y), c in STREAMER.items()})


def wisp(age: float) -> Picture:
    lean = sin(age * 2 * pi)
    return stack(ball(lean * 1.5, -5, 1.3, 3, "v"), ball(lean * .5, -2, 2.4, 3.2, "xv"), ball(0, 0, 3, 3, "xxv"),
                 ball(0, 0, 1.5, 1.8, "w"))


def draw_all(atlas: Atlas) -> None:
    ages = [n / 6 for n in range(6)]
    pieces = [stack(rope(), moved(streamer(sin(age * 2 * pi)), 1, 6), moved(streamer(sin(age * 2 * pi + 2)), 1, 30))
              for age in ages]
    atlas.animation("arena.rope", [crop(piece, -12, 0, 32, LENGTH) for piece in pieces], 7)
    atlas.animation("arena.wisp", [wisp(age) for age in ages], 6)
    atlas.animation("arena.burst", [star(9, "w"), stack(poof(0), rays(8, 6, 20, 2, "y")),
                                    *(stack(poof(age), rays(8, 14 + age * 16, 22 + age * 10, .7, "s"))
                                      for age in ages[1:])], 3, once=True)
