"""Bone is modelled as a relief, a height for each pixel, and is then lit from the upper left."""
from itertools import pairwise
from math import ceil, cos, floor, hypot, sin, sqrt

from pixels.palette import ramp
from pixels.picture import Picture, Point, outline

Relief = dict[Point, float]
Knot = tuple[float, float, float]  # x, y and radius

COLOURS = {**ramp("ABCDE", "453a5c 7d6f86 b3a39f dccdb4 f3e8cb"),  # bone that can be met
           **ramp("FGHIJ", "191630 272444 3a385c 535575 727894"),  # and that which is far behind
           **ramp("NOPQRS", "2c2849 4c4a70 73769a 979ebb b4bfd2 d0dbe4"),  # his skull, while he is cold
           **ramp("KLM", "ffd86630 ffd86660 9fd8f038")}  # glows
NEAR = "ABCDEw"
FAR = "FGHIJ"
DISTANT = "FFGGH"
LIGHT = (-.42, -.62, .66)


def dome(cx: float, cy: float, rx: float, ry: float, height: float, base: float = 0) -> Relief:
    return {(x, y): base + height * sqrt(left)
            for x in range(floor(cx - rx), ceil(cx + rx)) for y in range(floor(cy - ry), ceil(cy + ry))
            if (left := 1 - ((x + .5 - cx) / rx) ** 2 - ((y + .5 - cy) / ry) ** 2) > 0}


def joined(*parts: Relief) -> Relief:
    whole: Relief = {}
    for part in parts:
        for at, height in part.items():
            if height > whole.get(at, -1e9):
                whole[at] = height
    return whole


def rod(*knots: Knot, base: float = 0) -> Relief:
    """A round bar through the knots."""
    beads = []
    for start, end in pairwise(knots):
        steps = max(1, ceil(hypot(end[0] - start[0], end[1] - start[1]) * 1.2))
        for step in range(steps + 1):
            x, y, radius = (a + (b - a) * step / steps for a, b in zip(start, end))
            beads.append(dome(x, y, radius, radius, radius, base))
    return joined(*beads)


def arc(start: Knot, bend: Knot, end: Knot) -> list[Knot]:
    """Knots along the curve that leans toward `bend`."""
    def at(t: float, i: int) -> float:
        return (1 - t) ** 2 * start[i] + 2 * t * (1 - t) * bend[i] + t * t * end[i]
    return [(at(n / 14, 0), at(n / 14, 1), at(n / 14, 2)) for n in range(15)]


def long_bone(x0: float, y0: float, x1: float, y1: float, shaft: float, knob: float, lobes: bool = False) -> Relief:
    """A shaft that swells at each end, with two lobes there if it is large."""
    knots = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, radius)
             for t, radius in ((0, knob), (.2, shaft * 1.1), (.5, shaft), (.8, shaft * 1.1), (1, knob))]
    length = hypot(x1 - x0, y1 - y0)
    across, down = (y0 - y1) / length * knob * .6, (x1 - x0) / length * knob * .6
    ends = [dome(x + side * across + (x - far_x) / length * knob * .4,
                 y + side * down + (y - far_y) / length * knob * .4,
                 knob * .85, knob * .85, knob)
            for x, y, far_x, far_y in ((x0, y0, x1, y1), (x1, y1, x0, y0)) for side in (-1, 1) if lobes]
    return joined(rod(*knots), *ends)


def spun_bone(length: float, angle: float, shaft: float, knob: float) -> Relief:
    x, y = cos(angle) * length / 2, sin(angle) * length / 2
    return long_bone(-x, -y, x, y, shaft, knob, lobes=True)


def mirrored(relief: Relief) -> Relief:
    return joined(relief, {(-1 - x, y): height for (x, y), height in relief.items()})


def smoothed(relief: Relief, passes: int) -> Relief:
    """Melts the creases where its parts meet."""
    for _ in range(passes):
        relief = {(x, y): sum(relief.get((x + i, y + j), height) for i in (-1, 0, 1) for j in (-1, 0, 1)) / 9
                  for (x, y), height in relief.items()}
    return relief


def lit(relief: Relief, tones: str = NEAR) -> Picture:
    """The tones run from dark to light. Where one gives way to the next, they are chequered."""
    picture = {}
    for (x, y), height in relief.items():
        left, right, up, down = (relief.get(at, height - 1.5)
                                 for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
        across, along = (left - right) / 2, (up - down) / 2
        light = (across * LIGHT[0] + along * LIGHT[1] + LIGHT[2]) / sqrt(across * across + along * along + 1)
        level = (.26 + .62 * light) * len(tones) + (x + y) % 2 * .14
        picture[x, y] = tones[max(0, min(len(tones) - 1, int(level)))]
    return picture


def inked(relief: Relief) -> Picture:
    return outline(lit(relief))


def faint(relief: Relief, tones: str = FAR) -> Picture:
    return outline(lit(relief, tones), "F")


def spike(x: float, y: float, angle: float, length: float, half: float = 2.6) -> Picture:
    """A pink point with a white tip."""
    picture = {}
    for i in range(floor(x - length - 1), ceil(x + length + 1)):
        for j in range(floor(y - length - 1), ceil(y + length + 1)):
            along = (i + .5 - x) * cos(angle) + (j + .5 - y) * sin(angle)
            aside = (j + .5 - y) * cos(angle) - (i + .5 - x) * sin(angle)
            if 0 <= along < length and abs(aside) < half * (1 - along / length) + .3:
                picture[i, j] = "w" if along > .62 * length else "z"
    return outline(picture)
