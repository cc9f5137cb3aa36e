"""What the things of all three worlds are made with. A thing stands on the origin."""
from collections.abc import Callable, Sequence
from math import cos, pi, sin

from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, bounds, moved, outline, stack
from scenery.shapes import tone_of


def shadowed(picture: Picture, share: float = .42) -> Picture:
    solid = [point for point, c in picture.items() if c not in "ABGH"]
    radius = bounds(solid)[2] * share
    return stack(picture, ball(-1, -.5, radius, 1.5 + radius / 4, "S"), {point: picture[point] for point in solid})


def add_variants(atlas: Atlas, name: str, pictures: Sequence[Picture], stray: int = 4) -> None:
    """Each stands a little off its cell's middle, so that a wood is not an orchard."""
    for n, picture in enumerate(pictures):
        x, y = (round((hash01(n, len(name), axis) * 2 - 1) * stray) for axis in (1, 2))
        atlas.animation(f"{name}.{n}", [moved(picture, x, y // 2)])


def add_cycle(atlas: Atlas, name: str, frame: Callable[[float], Picture], count: int = 4, ticks: int = 8) -> None:
    atlas.animation(name, [frame(n / count) for n in range(count)], ticks)


def add_wanderer(atlas: Atlas, name: str, poses: Sequence[Picture], across: int, down: int, lift: int) -> None:
    """Flies a figure of eight over its cell."""
    steps = 48
    atlas.animation(name, [moved(poses[n // 2 % len(poses)], round(cos(n * 2 * pi / steps) * across),
                                 round(sin(n * 4 * pi / steps) * down) - lift) for n in range(steps)], 5)


def conifer(tall: int, tones: str, rim: str, seed: int) -> Picture:
    """Tiers of boughs, lit from the right. `tones` is dark to light, and `rim` is the sky's light on their tips."""
    picture = {(x, -1 - y): "mn"[x] for x in (-1, 0) for y in range(6)}
    step = 6
    for top in range((tall - 13) // step * step, -1, -step):
        half = 3.6 + top * .23 + hash01(top, seed)
        for x in range(-round(half), round(half)):
            t = abs(x + .5) / half
            upper, lower = round(t * 8 - (3 if top else 0)), round(9 + hash01(x, top, seed) * 2 - t)
            for y in range(upper, lower):
                light = .5 + x / half * .38 - (y < 5 and top > 0) * .3 + (y >= lower - 3) * .12 + x % 2 * .1
                lit = y == upper and x >= 0 and (y > 2 or not top)
                picture[x, top + y - tall] = rim if lit else tones[0] if y == lower - 1 else tone_of(tones, light)
    return shadowed(outline(picture, "1"))


def peak(half: int, tall: int, shade: str, light: str, snow_line: float, seed: int) -> Picture:
    """A crag split by a wandering ridge. Each of `shade` and `light` is two tones of rock, then two of snow."""
    picture: Picture = {}
    for y in range(tall):
        t = (y + 1) / tall
        left, right = (half * (t ** 1.15 + (noise(y / 6, seed + side) - .5) * .3 * t ** .5) for side in (0, 1))
        ridge = (noise(y / 7, seed + 2) - .55) * half * .6 * t
        for x in range(-round(left) - 1, round(right) + 1):
            gully = noise((x - ridge) / (t + .25) / 6 + 40, seed + 3) * .7 + noise(x / 3 + y / 4 + 40, seed) * .3
            snowy = t + (gully - .5) * 1.1 < snow_line
            picture[x, y - tall] = (light if x > ridge else shade)[2 * snowy + (gully < (.36 if snowy else .6))]
    return picture
