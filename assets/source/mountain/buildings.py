"""Roofs, walls and flat shapes, for the buildings of the far side. Tones run from dark to light."""
from collections.abc import Sequence
from itertools import pairwise

from actors.shapes import paint
from mountain.props import shadowed
from pixels.picture import Picture, flip, outline, put, stack

Corner = tuple[float, float]


def polygon(colour: str, *corners: Corner) -> Picture:
    def colour_at(x: float, y: float) -> str:
        crossings = sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b)
                        for (a, b), (c, d) in pairwise((*corners, corners[0])))
        return colour if crossings % 2 else ""
    xs, ys = zip(*corners)
    return paint(min(xs), min(ys), max(xs), max(ys), colour_at)


def roof(half: int, tall: int, tones: str, ridge: float = .5) -> Picture:
    """Tiled and hipped, with eaves that turn up. `ridge` is the top's share of the width."""
    picture: Picture = {}
    for x in range(-half, half):
        out = abs(x + .5) / half
        lift = round(out ** 5 * 2.4)
        top = min(-lift - 2, -round(tall * min(1., (1 - out) / (1 - ridge)) ** 1.3))
        for y in range(top, -lift):
            tile = 1 + (x % 3 > 0 and (x > -half // 3 or x % 3 == 1))
            picture[x, y] = tones[3 if y == top else 0 if y == -lift - 1 or y == 1 - tall else tile]
    return picture


def gable(half: int, tones: str) -> Picture:
    """`tones` is its boards, its face and its crest."""
    return paint(-half, -half, half, 0, lambda x, y: "" if (depth := y + half * .8 - abs(x) * .8) < 0 else
                 tones[0] if depth < 1.8 else tones[2] if abs(x) < 1 and 3 < depth < 5 else tones[1])


def storey(half: int, tall: int, tones: str) -> Picture:
    """A wall of bays. `tones` is its posts, its plaster, and its windows in shade and in light."""
    def colour_at(x: int, y: int) -> str:
        bay = int(abs(x + .5) + 3) % 6
        if y == -1 or bay == 0 or abs(x + .5) > half - 1:
            return tones[0]
        return tones[1] if y > -4 or bay == 5 else tones[2 + (y > 2 - tall and y != -6)]
    return {(x, y): colour_at(x, y) for x in range(-half, half) for y in range(-tall, 0)}


def tiered(halves: Sequence[int], wall: str, tiles: str, gabled: str = "", tall: int = 9) -> Picture:
    """A storey and a roof for each half width, from the ground up."""
    picture: Picture = {}
    foot = 0
    for n, half in enumerate(halves):
        is_top = n == len(halves) - 1
        put(picture, outline(storey(half, tall + 1, wall), "1"), 0, foot)
        put(picture, outline(roof(half + 4, 9 if is_top else 5, tiles, .5 if is_top else .7), "1"), 0, foot - tall)
        if gabled and (is_top or n == 0):
            put(picture, outline(gable(7, gabled), "1"), 0, foot - tall - 1)
        foot -= tall + 4
    return picture


def inked(*parts: Picture) -> Picture:
    """Outlines each part by itself, back to front."""
    return stack(*(outline(part, "1") for part in parts))


def paired(picture: Picture) -> Picture:
    return stack(picture, flip(picture))


def standing(picture: Picture, share: float = .42) -> Picture:
    return shadowed(outline(picture, "1"), share)
