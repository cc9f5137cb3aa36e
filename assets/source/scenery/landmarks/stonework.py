"""Rock, carving and age, for the caves' landmarks."""
from collections.abc import Iterable, Mapping
from math import cos, hypot, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, Point, bounds, put
from scenery.shapes import tone_of

Heights = dict[Point, float]  # how far each point stands out toward the eye


def cobbled(area: Iterable[Point], wide: int, tall: int, tones: str, dome: float = .45) -> Picture:
    """Fills the area with stones of about that size. The first tone is their joints."""
    picture: Picture = {}
    for x, y in area:
        u, v = x / wide + 40, y / tall + 40
        sites = [(i + hash01(i, j), j + hash01(j, i, 1)) for i in range(int(u) - 1, int(u) + 2)
                 for j in range(int(v) - 1, int(v) + 2)]
        (near, su, sv), (second, _, _) = sorted((hypot(u - a, v - b), a, b) for a, b in sites)[:2]
        light = .2 + hash01(su * 9, sv * 9) * .45 + ((u - su) * .7 - (v - sv)) * dome
        picture[x, y] = tones[0] if second - near < 1.3 / tall else tone_of(tones[1:], light)
    return picture


def bulge(x: float, y: float, rx: float, ry: float, depth: float, base: float = 0) -> Heights:
    return {(i, j): base + depth * sqrt(1 - reach)
            for i in range(int(x - rx) - 1, int(x + rx) + 2) for j in range(int(y - ry) - 1, int(y + ry) + 2)
            if (reach := ((i + .5 - x) / rx) ** 2 + ((j + .5 - y) / ry) ** 2) < 1}


def swollen(heights: Heights, x: float, y: float, rx: float, ry: float, by: float) -> None:
    """Raises a smooth swelling on what is there, or sinks a hollow."""
    for point, share in bulge(x, y, rx, ry, 1).items():
        if point in heights:
            heights[point] += by * share ** 4


def carved(heights: Mapping[Point, float], tones: str) -> Picture:
    """Lights a relief from the upper right, and weathers it."""
    picture: Picture = {}
    for (x, y), z in heights.items():
        across = (heights.get((x - 1, y), z - 3) - heights.get((x + 1, y), z - 3)) / 2
        up = (heights.get((x, y + 1), z - 3) - heights.get((x, y - 1), z - 3)) / 2
        facing = (across * .62 + up * .55 + .56) / sqrt(across * across + up * up + 1)
        wear = (noise(y / 7 + 50, x // 2) - .5) * .13
        picture[x, y] = tone_of(tones, .14 + facing * .68 + wear)
    return picture


def tilted(picture: Picture, angle: float) -> Picture:
    """Turned clockwise about the origin."""
    left, top, width, height = bounds((round(x * cos(angle) - y * sin(angle)), round(x * sin(angle) + y * cos(angle)))
                                      for x, y in picture)
    sources = {(x, y): (round(x * cos(angle) + y * sin(angle)), round(y * cos(angle) - x * sin(angle)))
               for x in range(left, left + width) for y in range(top, top + height)}
    return {point: picture[source] for point, source in sources.items() if source in picture}


def weedy(picture: Picture, seed: int, reach: int) -> Picture:
    """Weed hangs in patches from its upper edge. It is darker than the algae on a floor."""
    tops: dict[int, int] = {}
    for x, y in picture:
        tops[x] = min(y, tops.get(x, y))
    weed: Picture = {}
    for x, top in tops.items():
        if (thick := noise(x / 11 + 30, seed) - .5) > 0:
            length = round(thick * reach * (.7 + hash01(x // 2, seed) ** 3 * 3))
            put(weed, {(x, top + j): "gf"[j > length * .45] for j in range(length)})
    return picture | weed
