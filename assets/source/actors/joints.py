"""Parts that turn about joints. Each is drawn afresh where a pose puts it, so it is as crisp tilted as level."""
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

from actors.shapes import paint, stroke
from pixels.picture import Picture, stack

Spot = tuple[float, float]


@dataclass(frozen=True)
class Joint:
    """Turns a part clockwise about its own origin, and puts that origin somewhere."""
    x: float
    y: float
    degrees: float

    def __call__(self, x: float, y: float) -> Spot:
        turn = radians(self.degrees)
        return self.x + x * cos(turn) - y * sin(turn), self.y + x * sin(turn) + y * cos(turn)

    def local(self, x: float, y: float) -> Spot:
        return Joint(0, 0, -self.degrees)(x - self.x, y - self.y)

    def then(self, x: float, y: float, degrees: float = 0) -> "Joint":
        return Joint(*self(x, y), self.degrees + degrees)

    def line(self, colour: str, *knots: tuple[float, float, float]) -> Picture:
        return stroke(colour, *((*self(x, y), radius) for x, y, radius in knots))

    def shape(self, colour: str, *corners: Spot) -> Picture:
        points = [self(*corner) for corner in corners]
        edges = list(pairwise([*points, points[0]]))

        def colour_at(x: float, y: float) -> str:
            crossed = sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges)
            return colour if crossed % 2 else ""
        xs, ys = zip(*points)
        return paint(min(xs), min(ys), max(xs), max(ys), colour_at)


def rounded(*corners: Spot) -> list[Spot]:
    points = list(corners)
    for _ in range(2):
        points = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise([*points, points[0]])
                  for t in (.25, .75)]
    return points


def shaded(part: Picture, tones: str, depth: int = 2) -> Picture:
    """Light along its top and dark along its underside."""
    light, middle, dark = list(tones)
    return {(x, y): dark if (x + depth // 2, y + depth) not in part else light if (x - 1, y - depth) not in part
            else middle for x, y in part}


def within(part: Picture, mask: Picture) -> Picture:
    return {point: c for point, c in part.items() if point in mask}


def lock(joint: Joint, length: float, girth: float, tones: str) -> Picture:
    """A pointed tuft that hangs from the joint, with its own shadow."""
    light, middle, dark = list(tones)
    tuft = joint.shape(middle, (-girth, 0), (girth, 0), (girth * .6, length * .6), (-girth * .7, length),
                       (-girth * .7, length * .5))
    shadow = {(x + 1, y + 1): dark for x, y in tuft if joint.local(x, y)[1] > length * .3}
    return stack(shadow, tuft, joint.line(light, (-.5, 1, .3), (-girth * .3, length * .55, .3)))
