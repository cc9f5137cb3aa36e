"""Clouds, as white masks that the game tints: one layer for each of the sky's four tones, dark to light."""
from collections.abc import Sequence
from math import hypot
from random import Random

from pixels.atlas import Atlas
from pixels.noise import noise, streak
from pixels.picture import Picture

SWELL_WIDTH = 256
Puff = tuple[float, float, float]  # its middle and its radius
Tones = dict[tuple[int, int], int]


def billows(puffs: Sequence[Puff]) -> Tones:
    """Flattened balls, back to front, lit from the upper right."""
    tones: Tones = {}
    for cx, cy, radius in puffs:
        for x in range(int(cx - radius * 1.5) - 1, int(cx + radius * 1.5) + 2):
            for y in range(int(cy - radius) - 1, int(cy + radius) + 2):
                u, v = (x + .5 - cx) / 1.5, y + .5 - cy
                if hypot(u, v) < radius and (v < radius * .3 or (x, y) not in tones):
                    tones[x, y] = 3 if hypot(u + 1.2, v - 2.4) > radius and v < 0 else 2
    return tones


def add_cloud(atlas: Atlas, name: str, tones: Tones, wraps: bool = False) -> None:
    masks = [{point: "#" for point, tone in tones.items() if tone == level} for level in range(4)]
    boxes = [(0, min(y for _, y in mask), SWELL_WIDTH, len(range(min(y for _, y in mask), max(y for _, y in mask) + 1)))
             if wraps else None for mask in masks]
    atlas.frame(name, [atlas.sprite(f"{name}.{n}", mask, boxes[n]) for n, mask in enumerate(masks)], 60)


def swell(seed: int) -> Tones:
    """One row of the sea, which repeats across. It darkens downward, to where the next row covers it."""
    rng = Random(seed)
    puffs: list[Puff] = []
    for depth, largest in ((0, 13), (7, 8)):
        x = 0.
        while x < SWELL_WIDTH:
            radius = rng.uniform(largest / 2.4, largest)
            puffs.append((x, depth + rng.uniform(0, 5), radius))
            x += radius * rng.uniform(1.3, 2) + depth * rng.uniform(0, 4)
    tops = billows([(x + shift, y, radius) for x, y, radius in puffs for shift in (-SWELL_WIDTH, 0, SWELL_WIDTH)])
    tones: Tones = {}
    for x in range(SWELL_WIDTH):
        for y in range(min((j for j in range(-14, 8) if (x, j) in tops), default=8), 34):
            sunk = y + streak(x, y) * 7
            tones[x, y] = 3 if tops.get((x, y)) == 3 and y < 8 else 2 if sunk < 8 else 1 if sunk < 17 else 0
    return tones


def bank(half: int, seed: int) -> Tones:
    """A cloud that lies against the mountain, and frays out in level strokes below."""
    rng = Random(seed)
    puffs = [(x * half + rng.uniform(-2, 2), -3 - lift, (1.15 - abs(x)) * half * .22 + rng.uniform(3, 5))
             for x, lift in ((-.15, 6), (.35, 3), (-.7, 0), (.75, 0), (-.3, -1), (.2, -2))]
    return {(x, y): tone if (sunk := y + streak(x + 99, y) * 6) < 0 else 1 if sunk < 5 else 0
            for (x, y), tone in billows(puffs).items() if y < 8}


def mist(half: int, seed: int) -> Picture:
    return {(x + round((noise(y / 5 + 9, seed) - .5) * half * .6), y): "#" for y in range(-6, 7)
            for reach in (round(half * (1 - (y / 7) ** 2) * (.6 + noise(y / 2 + 9, seed + 1) * .4)),)
            for x in range(-reach, reach)}


def draw_all(atlas: Atlas) -> None:
    for n in range(4):
        add_cloud(atlas, f"sea.{n}", swell(n), wraps=True)
        add_cloud(atlas, f"cloud.{n}", bank(22 + n * 3, n))
        atlas.animation(f"mist.{n}", [mist(50 + n * 12, n)])
