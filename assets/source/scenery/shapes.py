"""Ways to compute a form and to light it. `tones` always run from dark to light."""
from collections.abc import Callable
from math import hypot

from pixels.noise import noise
from pixels.picture import Picture, Point, crop, stack
from scenery.colours import SNOW

CELL = 24


def above_ground(picture: Picture) -> Picture:
    return crop(picture, -200, -400, 400, 400)


def upturned(picture: Picture) -> Picture:
    """What stood on the origin, hanging from it."""
    return {(x, -1 - y): c for (x, y), c in picture.items()}


def tone_of(tones: str, light: float) -> str:
    """`light` runs from 0 to 1."""
    return tones[max(0, min(len(tones) - 1, int(light * len(tones))))]


def lathe(height: int, half: Callable[[float], float], tones: str, seed: int = 0, grain: float = 0) -> Picture:
    """A round thing on the origin, lit from the right; `half` is its radius from the foot (0) to the top (1)."""
    picture: Picture = {}
    for j in range(height):
        radius = max(1, round(half((j + .5) / height)))
        for x in range(-radius, radius):
            across = (x + .5) / radius
            streaks = (noise(j / 9, round(across * 4) + seed + 9) - .5) * grain
            picture[x, -1 - j] = tone_of(tones, .45 + across * .42 + streaks)
    return picture


def pebble(rx: float, ry: float, tones: str) -> Picture:
    """An oval about the origin, lit from the upper right."""
    return {(x, y): tone_of(tones, .5 + x / rx * .25 - y / ry * .4)
            for x in range(-int(rx) - 1, int(rx) + 1) for y in range(-int(ry) - 1, int(ry) + 1)
            if hypot((x + .5) / rx, (y + .5) / ry) < 1}


def slung(start: Point, end: Point, sag: float = 0) -> list[Point]:
    """The points of a line, or of a rope that sags in the middle."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1) * 2
    shares = [n / steps for n in range(steps + 1)]
    return list(dict.fromkeys((round(start[0] + (end[0] - start[0]) * t),
                               round(start[1] + (end[1] - start[1]) * t + sag * 4 * t * (1 - t))) for t in shares))


def halo(x: int, y: int, radius: float, glow: str) -> Picture:
    """Two rings of translucent light, to go behind what shines."""
    reach = int(radius) + 1
    return {(x + i, y + j): glow[distance < radius * .6]
            for i in range(-reach, reach) for j in range(-reach, reach)
            if (distance := hypot(i + .5, j + .5)) < radius}


def snowed(picture: Picture, depth: int = 3, tones: str = SNOW[:3]) -> Picture:
    """Heaps snow wherever it would settle. It is a step dimmer than the snow on a floor."""
    def is_open(x: int, y: int) -> bool:
        return (x, y) in picture and all((x, y - j) not in picture for j in range(1, 5))

    def holds(x: int, y: int) -> int:
        return sum(any(is_open(x + i, y + j) for j in range(-abs(i), abs(i) + 1)) for i in (-2, -1, 1, 2))

    snow: Picture = {}
    for x, y in picture:
        if is_open(x, y) and (support := holds(x, y)) > 1:
            thick = max(1, round(depth * support / 4 * (.7 + noise(x / 3, y // 8) * .6)))
            for j in range(thick + 1):
                snow[x, y - depth // 3 + j] = tones[0 if j == thick else 1 if j > thick / 2 else 2]
    return stack(picture, snow)
