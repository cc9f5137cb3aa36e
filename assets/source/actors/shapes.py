"""Shapes too large or too regular to type, and ways to bend a typed picture into another frame.

Coordinates here are continuous: the pixel (0, 0) has its centre at (0.5, 0.5).
"""
from collections.abc import Callable
from itertools import pairwise
from math import ceil, cos, floor, hypot, pi, sin

from pixels.picture import Picture, bounds, moved, outline, put


def paint(left: float, top: float, right: float, bottom: float, colour_at: Callable[[float, float], str]) -> Picture:
    """Asks for the colour at each pixel's centre; '' leaves it empty."""
    return {(x, y): c for x in range(floor(left), ceil(right)) for y in range(floor(top), ceil(bottom))
            if (c := colour_at(x + .5, y + .5))}


def ball(cx: float, cy: float, rx: float, ry: float, tones: str) -> Picture:
    """An ellipse lit from the upper left; the tones run from light to dark."""
    def colour_at(x: float, y: float) -> str:
        u, v = (x - cx) / rx, (y - cy) / ry
        shade = min(.99, (hypot(u + .25, v + .4) / 1.4) ** 1.3)
        return tones[int(shade * len(tones))] if hypot(u, v) < 1 else ""
    return paint(cx - rx, cy - ry, cx + rx, cy + ry, colour_at)


def stroke(colour: str, *knots: tuple[float, float, float]) -> Picture:
    """A brush stroke through knots of (x, y, radius)."""
    picture: Picture = {}
    for start, end in pairwise(knots):
        steps = ceil(hypot(end[0] - start[0], end[1] - start[1]) * 2)
        for step in range(steps + 1):
            x, y, radius = (a + (b - a) * step / steps for a, b in zip(start, end))
            put(picture, ball(x, y, radius, radius, colour))
            picture[floor(x), floor(y)] = colour
    return picture


def bevel(src: Picture, light: str, dark: str) -> Picture:
    """Lights the top edges and shades the bottom and right ones."""
    return {(x, y): light if (x, y - 1) not in src else c if (x, y + 1) in src and (x + 1, y) in src else dark
            for (x, y), c in src.items()}


def flame(width: float, height: float, phase: float, wind: float = 0) -> Picture:
    """A tongue of fire rooted at the origin; its tip blows `wind` pixels sideways."""
    def colour_at(x: float, y: float) -> str:
        t = -y / height
        middle = wind * t ** 1.4 + sin(t * 6 - phase) * t * width * .2
        half = width / 2 * sin(pi * t ** .55) * (1 + .25 * sin(t * 13 - 2 * phase) * t)
        heat = abs(x - middle) / half
        return "wysr"[min(3, int((heat * .62 + t * .62) * 4))] if heat < 1 else ""
    reach = width + abs(wind)
    return paint(-reach, -floor(height), reach, 0, colour_at)


def star(size: int, tones: str = "wwy") -> Picture:
    """A four-pointed gleam centred on the pixel (0, 0)."""
    return {(x, y): tones[min(len(tones) - 1, (abs(x) + abs(y)) * len(tones) // (size + 1))]
            for x in range(-size, size + 1) for y in range(-size, size + 1)
            if x * y == 0 or size > 3 and abs(x * y) == 1}


def around(count: int, radius: float, turn: float = 0) -> list[tuple[float, float]]:
    """Points evenly spaced on a circle about the origin."""
    return [(radius * cos(turn + 2 * pi * n / count), radius * sin(turn + 2 * pi * n / count)) for n in range(count)]


def centred(src: Picture) -> Picture:
    x, y, width, height = bounds(src)
    return moved(src, -x - width // 2, -y - height // 2)


def footed(src: Picture, middle: int | None = None) -> Picture:
    """Outlines a picture and stands it on the origin, about its middle or the given column."""
    x, y, width, height = bounds(src)
    return moved(outline(src), -(x + width // 2 if middle is None else middle), -y - height - 1)


def stretched(src: Picture, across: float, down: float) -> Picture:
    """Scales about the origin by repeating or dropping whole rows and columns."""
    x, y, width, height = bounds(src)
    return paint(x * across, y * down, (x + width) * across, (y + height) * down,
                 lambda i, j: src.get((floor(i / across), floor(j / down)), ""))


def leaned(src: Picture, slope: float, pivot: int = 0) -> Picture:
    """Slides each row to the right by its height above the pivot row."""
    return {(x + round((pivot - y) * slope), y): c for (x, y), c in src.items()}


def tilted(src: Picture, slope: float, pivot: int) -> Picture:
    """Slides columns down by their distance right of the pivot; in pairs, which keeps a shallow edge unnotched."""
    return {(x, y + round((x // 2 * 2 + 1 - pivot) * slope)): c for (x, y), c in src.items()}


def turned(src: Picture, quarters: int) -> Picture:
    """Turns clockwise about the origin."""
    for _ in range(quarters % 4):
        src = {(-1 - y, x): c for (x, y), c in src.items()}
    return src
