"""Curved forms, from a few points that they pass through. Hulls, sails, waves and beasts are all made of these."""
from collections.abc import Callable, Collection, Iterable, Sequence
from math import ceil, dist, floor, sqrt

from pixels.noise import noise
from pixels.picture import NEIGHBOURS, Picture, Point
from scenery.landmarks.parts import Spot
from scenery.landmarks.stonework import carved
from scenery.shapes import tone_of

Path = Sequence[Spot]


def along(path: Path, share: float) -> Spot:
    """The place at `share`, from 0 to 1, of a smooth curve through the points."""
    place = share * (len(path) - 1)
    n = min(int(place), len(path) - 2)
    t = place - n
    x, y = (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(path[max(n - 1, 0)], path[n], path[n + 1], path[min(n + 2, len(path) - 1)]))
    return x, y


def steps_of(path: Path) -> int:
    """Enough that no step along it skips a pixel."""
    return ceil(max(map(dist, path, path[1:])) * (len(path) - 1) * 2) + 1


def scaled(path: Path, across: float, up: float, x: float = 0, y: float = 0) -> Path:
    return [(x + i * across, y + j * up) for i, j in path]


def line(path: Path, colour: str) -> Picture:
    steps = steps_of(path) * 2 // 3 + 1
    return {(round(x), round(y)): colour for x, y in (along(path, n / steps) for n in range(steps + 1))}


def loft(first: Path, second: Path, colour_at: Callable[[float, float], str]) -> Picture:
    """Fills the space between two curves. `colour_at` is told how far along them and across, and "" leaves a hole."""
    steps = max(steps_of(first), steps_of(second))
    picture: Picture = {}
    for n in range(steps + 1):
        (ax, ay), (bx, by) = along(first, n / steps), along(second, n / steps)
        count = ceil(dist((ax, ay), (bx, by)) * 1.5) + 1
        for m in range(count + 1):
            point = floor(ax + (bx - ax) * m / count), floor(ay + (by - ay) * m / count)
            if point not in picture:
                picture[point] = colour_at(n / steps, m / count)
    return {point: colour for point, colour in picture.items() if colour}


def polygon(corners: Path) -> list[Point]:
    points: list[Point] = []
    for y in range(floor(min(y for _, y in corners)), ceil(max(y for _, y in corners))):
        cuts = sorted(ax + (bx - ax) * (y + .5 - ay) / (by - ay)
                      for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]])
                      if (ay < y + .5) != (by < y + .5))
        points += [(x, y) for left, right in zip(cuts[::2], cuts[1::2]) for x in range(round(left), round(right))]
    return points


def blob(path: Path) -> list[Point]:
    """What lies inside a smooth closed curve."""
    ring = [path[-1], *path, path[0], path[1]]
    return polygon([along(ring, (1 + n / 6) / (len(ring) - 1)) for n in range(len(path) * 6)])


def limb(path: Path, radii: Spot, tones: str,
         texture: Callable[[float, float], float] = lambda run, side: 0) -> Picture:
    """A round, tapering limb. `texture` adds light, from the pixels run so far and the side, from -1 to 1."""
    steps = steps_of(path) // 2 + 1
    nearest: dict[Point, float] = {}
    picture: Picture = {}
    run = 0.
    for n in range(steps + 1):
        (cx, cy), (px, py) = along(path, n / steps), along(path, max(n - 1, .5 - n) / steps)
        step = dist((cx, cy), (px, py)) or 1
        run += step
        radius = radii[0] + (radii[1] - radii[0]) * n / steps
        for x in range(floor(cx - radius), ceil(cx + radius)):
            for y in range(floor(cy - radius), ceil(cy + radius)):
                dx, dy = x + .5 - cx, y + .5 - cy
                if (distance := sqrt(dx * dx + dy * dy)) < nearest.get((x, y), radius):
                    nearest[x, y] = distance
                    side = (dy * (cx - px) - dx * (cy - py)) / step / radius
                    picture[x, y] = tone_of(tones, .5 + (dx * .7 - dy * .7) / radius * .42 + texture(run, side))
    return picture


def grain(run: float, side: float) -> float:
    return (noise(run / 9, round(side * 3) + 9) - .5) * .55


def scales(run: float, side: float) -> float:
    return .1 - .36 * ((run / 5 + abs(side * 2.4 % 1 - .5)) % 1 < .28)


def rounded(area: Iterable[Point], tones: str, depth: int = 7) -> Picture:
    """Lights a flat shape as if it swelled toward the eye, most at `depth` pixels from its edge."""
    inside = set(area)
    heights = dict.fromkeys(sorted(inside), 0.)
    for ring in range(1, depth + 1):
        heights.update(dict.fromkeys(inside, sqrt(ring * (2 * depth - ring))))
        inside = {(x, y) for x, y in inside if all((x + i, y + j) in inside for i, j in NEIGHBOURS)}
    for _ in range(2):
        heights = {(x, y): (z + sum(heights.get((x + i, y + j), 0) for i, j in NEIGHBOURS)) / 5
                   for (x, y), z in heights.items()}
    return carved(heights, tones)


def within(picture: Picture, area: Collection[Point]) -> Picture:
    return {point: colour for point, colour in picture.items() if point in area}


def sheared(picture: Picture, slope: float) -> Picture:
    """Tips it by whole columns, which keeps thin lines unbroken."""
    return {(x, y + round(x * slope)): colour for (x, y), colour in picture.items()}
