"""What backdrops are made of, and backdrop.csv. They use the dusk ramp only, with no outlines.

A sheet is drawn where it shows while the view rests on the stage's bottom.
"""
from math import hypot, pi, sin
from pathlib import Path
from random import Random
from typing import NamedTuple

from pixels.atlas import Atlas, save_csv
from pixels.noise import hash01, noise
from pixels.palette import Palette
from pixels.picture import Picture, bounds, put, rect

VIEW_WIDTH, VIEW_HEIGHT = 320, 240
BORDER_WIDTH = 160


class Sheet(NamedTuple):
    name: str
    picture: Picture
    width: int  # after which it repeats
    parallax_x: float
    parallax_y: float
    sink: int = 0  # the farthest that it moves down as the view climbs
    drift: float = 0
    height: int = 0  # after which it repeats, if it does
    depth: str = "far"  # or "near": in front of those of a stage's layers that move slower


def loop_noise(x: float, width: int, step: float, seed: float) -> float:
    """Noise with a corner about every `step` pixels, which repeats after `width`."""
    count = max(1, round(width / step))
    i, t = divmod(x % width / width * count, 1)
    return hash01(i, seed) * (1 - t) + hash01((i + 1) % count, seed) * t


def loop_streak(x: int, y: int, width: int) -> float:
    """Woodblock grain in -0.5..0.5, which repeats after `width`."""
    return (loop_noise(x + hash01(y) * 26, width, 26, y) - .5) * .6 + (.2 if y & 1 else -.2)


def wrapped(picture: Picture, width: int, height: int = 0) -> Picture:
    return {(x % width, y % height if height else y): c for (x, y), c in picture.items()}


def gradient(tones: str, top: int, band: float, start: float) -> Picture:
    """Fills the view and the sky above it with bands, the first of which ends near y = `start`."""
    def tone(x: int, y: int) -> str:
        return tones[max(0, min(len(tones) - 1, int((y - start) / band + 1 + loop_streak(x, y, VIEW_WIDTH) * .6)))]
    return {(x, y): tone(x, y) for x in range(VIEW_WIDTH) for y in range(top, VIEW_HEIGHT)}


def disc(picture: Picture, cx: int, cy: int, radius: float, colour: str) -> None:
    """A moon or sun, whose halo is a step up the ramp."""
    reach = int(radius) + 6
    for x in range(cx - reach, cx + reach + 1):
        for y in range(cy - reach, cy + reach + 1):
            distance = hypot(x - cx, y - cy)
            if distance < radius:
                picture[x, y] = colour
            elif distance < radius + 4:
                picture[x, y] = str(min(int(colour) - 1, int(picture[x, y]) + 1))


def cloud(picture: Picture, cx: int, cy: int, half: int, tones: str) -> None:
    for x in range(cx - half, cx + half):
        puff = abs(sin(x / 4.3 + cy)) * 3 + noise(x / 11, cy) * 6
        for j in range(round((1 - abs(x - cx) / half) * (2 + puff))):
            picture[x, cy - j] = tones[j > noise(x / 9, 3) * 3]


def misted(picture: Picture, width: int, level: int, colour: str) -> Picture:
    """Wraps a layer and sinks its foot into flat mist, which the game continues downward."""
    result = {(x, y): c for (x, y), c in wrapped(picture, width).items() if y < level + 6}
    return put(result, {(x, y): colour for x in range(width) for y in range(level - 6, level + 6)
                        if y + loop_streak(x, y, width) * 9 > level})


def wisps(width: int, level: int, colour: str, seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for left in range(0, width, 150):
        start, cy, length = left + rng.randrange(50), level + rng.randint(-9, 9), rng.randint(70, 125)
        for i in range(length):
            thick = round(sin(i / length * pi) * (2 + noise(i / 12, cy) * 3))
            rect(picture, start + i, cy - thick, 1, thick * 3 // 2, colour)
    return wrapped(picture, width)


def peak(picture: Picture, px: int, py: int, slope: float, foot: int, tones: str, snowline: int = 12) -> None:
    """`tones` is the shade and the light of its rock, then of its snow if it has any."""
    reach = int(((foot - py) / slope) ** 1.25)
    for x in range(px - reach, px + reach):
        top = int(py + abs(x - px) ** .8 * slope + noise(x / 6, px) * 4)
        for y in range(top, foot):
            fan = (x - px + noise(y / 3, px) * 4) / (y - py + 4)  # gullies fan out from the summit
            snow = len(tones) > 2 and y - py < snowline + noise(fan * 9, 5) * 20
            lit = fan + (noise(fan * 7, px) - .5) * 1.1 > .1
            scree = lit and y > top + 4 and y - py < 28 + noise(fan * 7, 2) * 24
            picture[x, y] = tones[2 + lit] if snow else tones[scree]


def far_pagoda(picture: Picture, x: int, top: int, colour: str) -> None:
    rect(picture, x, top, 1, 9, colour)
    for level in range(5):
        y = top + 9 + level * 7
        rect(picture, x - 3, y, 7, 24, colour)
        for j in range(3):
            rect(picture, x - 4 - j * 2 - level // 2, y + j, 9 + j * 4 + level // 2 * 2, 1, colour)


def far_cedar(picture: Picture, cx: int, top: int, tall: int, tones: str) -> None:
    tier = 3 + min(tall, 64) // 16
    for j in range(tall):
        half = j * .16 + j % tier * min(.9, .3 + j * .03)
        for x in range(round(cx - half), round(cx + half) + 1):
            picture[x, top + j] = tones[x > cx + max(1, half - 3) and j % tier > 1]


def treeline(width: int, base: int, step: int, tall: int, tones: str) -> Picture:
    """Cedars on rolling ground."""
    picture: Picture = {}
    rng = Random(base)
    for x in range(0, width, step):
        rise = int(tall * (rng.uniform(.55, .95) + loop_noise(x, width, 110, base) ** 2 * .9))
        far_cedar(picture, x + rng.randint(-step // 3, step // 3), base - rise, rise + 4, tones)
    return picture


def rock_border(tones: str, slant: float) -> Picture:
    """Walls of rock, one behind another, that shut in a narrow stage. It repeats downward, left of its origin."""
    picture: Picture = {}
    for y in range(VIEW_HEIGHT):
        for n, face in enumerate((0, -26, -70)):
            edge = face - round(loop_noise(y, VIEW_HEIGHT, 9, n) * 3 + loop_noise(y, VIEW_HEIGHT, 40, n) * 9 * n)
            for x in range(-BORDER_WIDTH, edge):
                grain = loop_noise(y + x * slant, VIEW_HEIGHT, 24, x // 4)
                picture[x, y] = tones[2 - n + (x > edge - 3 or grain > .7 + (edge - x) / 110)]
    return picture


def save(sheets: list[Sheet], palette: Palette, folder: Path) -> None:
    atlas = Atlas(palette)
    rows = []
    for sheet in sheets:
        _, top, _, height = bounds(sheet.picture)
        box = (0, 0, sheet.width, sheet.height) if sheet.height else (0, top, sheet.width, height)
        sprite = atlas.sprite(f"backdrop.{sheet.name}", sheet.picture, box)
        rows.append([sprite, sheet.depth, "both" if sheet.height else "across",
                     *map(str, (sheet.parallax_x, sheet.parallax_y, sheet.sink, sheet.drift))])
    atlas.save(folder, "backdrop")
    save_csv(folder / "backdrop.csv", ("sprite", "depth", "repeat", "parallax_x", "parallax_y", "sink", "drift"), rows)
