"""Low plants and stones, rooted at the origin, and dim enough to stay behind the action."""
from math import cos, hypot, pi, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, grid, grids, outline, put, recolour, rect
from scenery.shapes import above_ground

BLOSSOM = grid("""
.22.
2332
1221
""")
TOADSTOOLS = grids("""
..7887.. ..... ...
.788987. .787. ...
67777776 67876 .8.
.555555. .555. 676
...dc... ..d.. .c.
...dc... ..c.. .c.
...dc... ..c.. .c.
""")


def grass(size: int, seed: int, tones: str = "fg") -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for n in range(14):
        lean, length = rng.uniform(-1, 1), int(size * rng.uniform(.6, 1.1) * (1 - n / 40))
        for j in range(length):
            t = j / length
            rect(picture, round(lean * (3 + size / 8 + length * t * t * .6)), -1 - j, 1 + (t < .5), 1, tones[n > 7])
    return picture


def fern(size: int, seed: int) -> Picture:
    picture: Picture = {}
    for n, (angle, share) in enumerate(((-.15, .95), (-1.15, .8), (1.1, .85), (-.6, 1.1), (.5, 1.15))):
        x, y, length = 0., 0., int(size * share * (.9 + hash01(n, seed) * .2))
        for i in range(length):
            heading = angle * (.55 + 2.4 * (i / length) ** 2)
            x, y = x + sin(heading), y - cos(heading)
            leaflet = round(sin(i / length * pi) * 3) if round(x) % 2 else 1
            rect(picture, round(x), round(y), 1, 1 + leaflet, "f" if n < 3 else "g")
            picture[round(x), round(y)] = "g" if n < 3 or i < length / 3 else "h"
    return above_ground(picture)


def foliage(rx: int, ry: int, tones: str, seed: int) -> Picture:
    """A mass of small leafy scallops about the origin, lit from the upper right. `tones` is dark to light."""
    picture = {(x, y): tones[y < 0] for x in range(-rx, rx) for y in range(-ry, ry) if hypot(x / rx, y / ry) < .9}
    rng = Random(seed)
    spots = [(x + rng.randint(-1, 1) + y % 2 * 2, y + rng.randint(-1, 1))
             for y in range(ry, -ry - 1, -3) for x in range(-rx, rx + 1, 4)]
    for cx, cy in spots:
        if hypot(cx / rx, cy / ry) < 1:
            light = .42 + cx / rx * .2 - cy / ry * .45 + rng.uniform(-.12, .12)
            tone = max(0, min(len(tones) - 2, int(light * (len(tones) - 1))))
            for i in range(-3, 4):
                for j in range(-2, 3):
                    if abs(i) + abs(j) < 4 + (j < 0) and (j < 2 or i % 2):
                        picture[cx + i, cy + j] = tones[tone + (j + abs(i - 1) * -.5 < -1.2)]
    return picture


def bush(size: int, seed: int) -> Picture:
    picture = put({}, foliage(size, size * 2 // 3, "1fg", seed), -3, -size // 2)
    return above_ground(put(picture, foliage(size * 2 // 3, size // 2, "ffgh", seed + 1), size // 3, -2))


def flowers(tones: str, seed: int) -> Picture:
    picture = grass(7, seed)
    for n, x in enumerate((-7, -1, 6)):
        tall = 6 + int(hash01(n, seed) * 7)
        put(picture, {(x * (tall + j) // (2 * tall), -j): "g" for j in range(1, tall)})
        put(picture, recolour(BLOSSOM, "123", tones), x - 1, -tall - 1)
    return picture


def mushrooms(places: tuple[int, int, int]) -> Picture:
    picture: Picture = {}
    for toadstool, x in zip(TOADSTOOLS, places, strict=True):
        put(picture, toadstool, x, -7)
    return picture


def boulder(rx: int, ry: int) -> Picture:
    """Too round to pass for a ledge."""
    picture: Picture = {}
    for x in range(-rx, rx + 1):
        tall = round(ry * (1 - abs(x / (rx + .5)) ** 2) ** .6 * (.85 + noise(x / 5, rx) * .25))
        for j in range(tall):
            light = j / ry * .7 - x / rx * .35 + noise((x + j) / 4, ry) * .3
            mossy = tall - j < noise(x / 3, ry) * 4 - x / rx * 2
            picture[x, -1 - j] = "gh"[j == tall - 1] if mossy else "abc"[(light > .25) + (light > .7)]
    return outline(picture, "1")


def rocks(size: int) -> Picture:
    return above_ground(put(put({}, boulder(size, size + 2), -2), boulder(size // 2, size // 2 + 1), size - 2))


def vines(seed: int, phase: float) -> Picture:
    """Hangs from y = 0."""
    picture: Picture = {}
    for n, x in enumerate((-8, -3, 2, 8)):
        length = 10 + int(hash01(n, seed) * 26)
        for j in range(length):
            i = x + round(sin(j / 7 + n + phase * 2 * pi) * j / 26)
            picture[i, j] = "fg"[n % 2]
            if j % 4 == 2:
                side = 1 if j % 8 == 2 else -1
                put(picture, {(side, 0): "gh"[n % 2], (side * 2, 1): "g", (side, 1): "f"}, i, j)
    return picture
