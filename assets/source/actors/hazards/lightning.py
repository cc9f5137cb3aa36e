"""Lightning: the stone that marks its area, the cloud that gathers, the sparks on what it has chosen, and the bolt.

The bolt repeats upward from the origin, every BOLT_LENGTH.
"""
from itertools import pairwise
from math import cos, pi, sin

from actors.joints import Joint, rounded, shaded
from actors.shapes import around, ball, star, stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grid, moved, outline, stack

BOLT_LENGTH = 96

MARK = grid("""
...##
..##.
.##..
#####
..##.
.##..
.#...
#....
""")


def stone(tone: str, glint: int = 0) -> Picture:
    rock = shaded(Joint(0, 0, 0).shape("c", (7, 0), (-7, 0), *rounded((-8, 3), (-6, -19), (5, -21), (8, 3))), "dcb")
    rock = {(x, y): c for (x, y), c in rock.items() if y < 0}
    rope = stack(stroke("t", (-7, -4, .8), (7, -4, .8)), {(x, -4): "o" for x in range(-6, 7, 3)})
    carved = moved(dict.fromkeys(MARK, tone), -3, -15)
    return stack(outline(rock), rope, carved, moved(star(glint), 4, -18) if glint else {})


def zigzag(points: list[tuple[float, float]], *layers: tuple[str, float]) -> Picture:
    return stack(*(stroke(tone, (*start, girth), (*end, girth)) for tone, girth in layers
                   for start, end in pairwise(points)))


def bolt(seed: int) -> Picture:
    points = [(0 if n % 8 == 0 else (n % 2 * 2 - 1) * (3 + 7 * hash01(n, seed)), -n * BOLT_LENGTH / 8)
              for n in range(9)]
    forks = [[(x, y), (x * 2.1, y + 6), (x * 1.8, y + 11), (x * 3, y + 19)] for x, y in (points[3], points[6])]
    return stack(*(zigzag(fork, ("z", 1.3), ("w", .4)) for fork in forks),
                 zigzag(points, ("z", 3.6), ("y", 2.4), ("w", 1.5)))


def sparks(radius: float, count: int, frame: int) -> Picture:
    """A crown of them, over the origin."""
    arcs = []
    for n in range(count):
        ray = Joint(0, 0, -165 + 150 * (n + .25 + .5 * hash01(n, frame)) / count)
        reach = radius * (.75 + .35 * hash01(n, frame, 1))
        arcs.append(zigzag([ray(reach * .3, 0), ray(reach * .55, -2), ray(reach * .7, 2), ray(reach, 0)],
                           ("z", 1.3), ("w", .4)))
    return outline(stack(*arcs), "p")


def cloud(frame: int) -> Picture:
    """A scroll of it, which repeats side by side."""
    turn = frame * pi / 3
    puffs = stack(ball(0, 0, 19, 10, "4322"), *(ball(x * 1.5, y * .7, 8, 7, "54322") for x,
                                                y in around(5, 9, turn / 5)))
    coil = stroke("6", *((n * .5 * cos(n * .7 + turn), 2 + n * .33 * sin(n * .7 + turn), .4) for n in range(2, 15)))
    rim = {(x, y): "y" if (x + frame * 2) % 12 < 7 else "t" for x, y in puffs if (x, y + 1) not in puffs}
    return outline(stack(puffs, coil, rim))


def draw_all(atlas: Atlas) -> None:
    atlas.animation("lightning.idle", [stone("a")])
    atlas.animation("lightning.stir", [stone("y")])
    atlas.animation("lightning.charged", [stone("x", size) for size in (1, 2, 3, 2)], 10)
    atlas.animation("lightning.cloud", [cloud(n) for n in range(6)], 6)
    atlas.animation("lightning.sparks", [sparks(14, 4, n) for n in range(4)], 4)
    atlas.animation("lightning.burst", [sparks(30, 7, n) for n in range(3)], 4)
    atlas.animation("lightning.bolt", [bolt(n) for n in range(3)], 4)
