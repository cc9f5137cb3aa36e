"""Autotile sheets: 4 by 4 squares, one for each way of joining, each a pattern that repeats every `period` pixels."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, hypot, pi, pow, sin

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture
from scenery.shapes import tone_of

CELL = 16
LAND = 64  # the period of rock and ground
SMALL = 32  # of water and paths


@dataclass(frozen=True)
class Spot:
    x: int
    y: int
    inside: float  # pixels from the edge; negative outside it, and never past 6 either way
    south: float  # 1 on an edge that faces the viewer, -1 on one that faces away
    joins: int


Brush = Callable[[Spot], str]


@cache
def blots(x: int, y: int, across: int, down: int, period: int, seed: int) -> float:
    """Smooth noise in 0..1 that repeats, with blots of about that size."""
    def at(i: int, j: int) -> float:
        return hash01(i % (period // across), j % (period // down), seed)
    (i, u), (j, v) = divmod(x / across, 1), divmod(y / down, 1)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    return sum(at(int(i) + a, int(j) + b) * (u if a else 1 - u) * (v if b else 1 - v) for a in (0, 1) for b in (0, 1))


@cache
def facet(x: int, y: int, across: int, down: int, period: int) -> tuple[int, int]:
    """Which of a repeating crazy paving's stones holds the pixel."""
    columns, rows = period // across, period // down

    def distance(stone: tuple[int, int]) -> float:
        i, j = stone
        cx = i + .15 + .7 * hash01(i % columns, j % rows, 1)
        cy = j + hash01(i % columns, j % rows, 2)
        return pow(abs(x / across - cx), 1.5) + pow(abs(y / down - cy), 1.5)
    i, j = min(((x // across + a, y // down + b) for a in (-1, 0, 1) for b in (-1, 0, 1)), key=distance)
    return i % columns, j % rows


def ground_spot(joins: int, x: int, y: int, period: int) -> Spot:
    """The bits of `joins` are the corners that hold the ground: top left, top right, bottom left, bottom right."""
    def ease(t: int) -> float:
        share = (t % CELL + .5) / CELL
        return (share + (1 - cos(share * pi)) / 2) / 2
    u, v = ease(x), ease(y)
    a, b, c, d = (joins >> n & 1 for n in range(4))
    top, bottom = a + (b - a) * u, c + (d - c) * u
    share = top + (bottom - top) * v
    slope = hypot(top - bottom, (a - b) * (1 - v) + (c - d) * v)
    wander = (blots(x, y, 8, 8, period, 7) - .5) * 4.5 * sin(share * pi)
    return Spot(x, y, (share - .5) * 12 + wander, (top - bottom) / slope if slope > .01 else 0, joins)


def path_spot(joins: int, x: int, y: int, period: int) -> Spot:
    """The bits of `joins` are the sides on which the path goes on: up, right, down, left."""
    u, v = x % CELL - 7.5, y % CELL - 7.5
    up, right, down, left = (joins >> n & 1 for n in range(4))
    if joins in (3, 6, 9, 12):
        away = abs(hypot(u - (8 if right else -8), v - (8 if down else -8)) - 8)
    else:
        away = min(hypot(0 if (right if u > 0 else left) else u, v), hypot(u, 0 if (down if v > 0 else up) else v))
    return Spot(x, y, 6 - away, v / 8, joins)


def add_sheet(atlas: Atlas, name: str, frames: Sequence[Brush], period: int, ticks: int = 60,
              spot: Callable[[int, int, int, int], Spot] = ground_spot) -> None:
    spots = [spot(joins, x, y, period) for joins in range(16) for y in range(period) for x in range(period)]
    for n, brush in enumerate(frames):
        sheet: Picture = {(s.joins % 4 * period + s.x, s.joins // 4 * period + s.y): c
                          for s in spots if (c := brush(s))}
        atlas.frame(name, [atlas.sprite(f"{name}.{n}", sheet, (0, 0, 4 * period, 4 * period))], ticks)


def add_path(atlas: Atlas, name: str, *frames: Brush) -> None:
    add_sheet(atlas, name, frames, SMALL, 6, path_spot)


def cliff(tones: str, ledges: str) -> Brush:
    """Upright crags, lit from the right. `tones` starts with the joints; `ledges` is what settles on them."""
    @cache
    def rock(x: int, y: int) -> str:
        def same(i: int, j: int) -> bool:
            return facet((x + i) % LAND, (y + j) % LAND, 8, 16, LAND) == stone
        stone = facet(x, y, 8, 16, LAND)
        if not same(-1, 0) or not same(0, 1):
            return tones[0]
        if not same(0, -2) and hash01(*stone, 4) < .4:
            return ledges[not same(0, -1)]
        light = .2 + hash01(*stone, 3) * .4 + (blots(x, y, 2, 8, LAND, 3) - .5) * .22
        light += .3 * (not same(2, -1)) - .25 * (not same(-3, 0) or not same(0, 4))
        return tone_of(tones[1:], light)

    def brush(s: Spot) -> str:
        if s.inside < -1.6:
            return "S" if s.inside > -4.6 and s.south > .2 else ""
        return tones[0] if s.inside < -.6 else tones[1] if s.inside < 1 and s.south > .3 else rock(s.x, s.y)
    return brush


def terrace(tones: str, lip: str, speck: Callable[[int, int], str]) -> Brush:
    """Ground in three tones, whose `lip` (dark to light) hangs over the cliff and shades it."""
    @cache
    def floor(x: int, y: int) -> str:
        patch = blots(x, y, 16, 8, LAND, 1) * .75 + blots(x, y, 4, 2, LAND, 2) * .25
        return speck(x, y) or tones[(patch > .34) + (patch > .66)]

    def brush(s: Spot) -> str:
        front = max(0, s.south)
        depth = s.inside - .6 + front * (1 + hash01(s.x // 2, 5) * 1.8)
        if depth < 0:
            return "" if s.south < .25 or s.inside < -5.6 else "TS"[depth < -1.8]
        if depth < 1 + front * 1.4:
            return lip[0] if front > .3 else lip[2]
        return lip[1] if depth < 2 + front * 2 else floor(s.x, s.y)
    return brush


def tufts(colours: str, chance: float) -> Callable[[int, int], str]:
    """Little ticks of grass, or cracks, one at most in each 8 pixels square."""
    def speck(x: int, y: int) -> str:
        i, j = x // 8, y // 8
        u, v = x % 8 - 1 - int(hash01(i, j, 1) * 5), y % 8 - 1 - int(hash01(i, j, 2) * 6)
        shows = hash01(i, j, 3) < chance and (u, v) in ((-1, -1), (0, 0), (1, -1), (-1, 0))[:3 + i % 2]
        return colours[int(hash01(i, j, 4) * len(colours))] if shows else ""
    return speck


def water(bank: str, tones: str, count: int = 4) -> list[Brush]:
    """Sunk below a bank that shows on the far side. `tones` is deep, shallow, ripple and foam."""
    def frame(phase: float) -> Brush:
        def brush(s: Spot) -> str:
            depth = s.inside - max(0, -s.south) * 2.2
            if s.inside < -1:
                return bank[2] if s.inside > -2.2 else ""
            if depth < 0:
                return bank[s.inside < .6 and s.south < -.3]
            lap = 1 + sin((phase + blots(s.x, s.y, 8, 8, SMALL, 4) * 2) * 2 * pi) * .7
            if depth < lap:
                return tones[2 + (depth > lap - .7)]
            i, j = (s.x + s.y // 4 * 5) % SMALL, s.y // 4
            reach = sin((phase + hash01(i // 16, j)) * 2 * pi) * 3 + .5
            if s.y % 4 == 0 and abs(i % 16 - 4 - hash01(i // 16, j, 1) * 8) < reach:
                return tones[1 + (reach > 2)]
            return tones[depth < 3.2]
        return brush
    return [frame(n / count) for n in range(count)]


def falls(tones: str, count: int = 4) -> list[Brush]:
    def frame(phase: float) -> Brush:
        def brush(s: Spot) -> str:
            flow = (s.y / SMALL - phase + hash01(s.x // 2, 9)) % 1
            spray = s.south > .35 and s.inside < 2.5
            if s.inside < (hash01(s.x // 2, s.y // 2, phase * 8) * -3.5 if spray else 1):
                return ""
            return tones[3] if spray else tones[0] if s.inside < 2 else tones[(3, 2, 2, 1, 2, 1, 1, 1)[int(flow * 8)]]
        return brush
    return [frame(n / count) for n in range(count)]


def track(tones: str) -> Brush:
    """Trodden earth or snow: its edge, its bed, and two tones of pebbles."""
    def brush(s: Spot) -> str:
        depth = s.inside - blots(s.x, s.y, 4, 4, SMALL, 2) * 2
        pebble = hash01(s.x // 2, s.y, 6)
        if depth < 1.1:
            return tones[0] if depth > 0 else ""
        return tones[2] if pebble < .09 else tones[3] if pebble > .95 else tones[1]
    return brush


def flagstones(tones: str) -> Brush:
    def brush(s: Spot) -> str:
        stone = facet(s.x, s.y, 8, 4, SMALL)
        joint = any(facet((s.x + i) % SMALL, (s.y + j) % SMALL, 8, 4, SMALL) != stone for i, j in ((1, 0), (0, 1)))
        depth = s.inside - hash01(*stone) * 1.5
        return "" if depth < 0 else tones[0] if joint or depth < .9 else tones[1 + (hash01(*stone, 2) < .5)]
    return brush


def stairs(tones: str) -> Brush:
    """`tones` is the outline, the riser, the tread and its edge."""
    def brush(s: Spot) -> str:
        side = abs(s.x % CELL - 7.5)
        return tones[0] if side > 7 else tones[2 - (s.y % 8 == 0)] if side > 6 else tones[
            0 if side > 5 else (2, 3, 1, 0)[s.y % 4]]
    return brush


def bridge(deck: str, rail: str) -> Brush:
    def brush(s: Spot) -> str:
        along, across = (s.x, s.y % CELL) if s.joins & 10 else (s.y, s.x % CELL)
        if across in (0, 15):
            return "T" if across else rail[1] if along % 8 == 3 else ""
        if across in (1, 2, 12, 13):
            return rail[across in (1, 12)]
        return "1" if across in (3, 14) else deck[along % 4 > 0]
    return brush
