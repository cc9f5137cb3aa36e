"""Edges for ground that is made rather than grown. Each stands in for `sheets.ground_spot`."""
from collections.abc import Callable
from math import hypot

from mountain.sheets import CELL, Spot

HALF = CELL / 2
DEEPEST = 6


def built_spot(joins: int, x: int, y: int, _period: int) -> Spot:
    """Straight sides and square corners."""
    u, v = x % CELL + .5 - HALF, y % CELL + .5 - HALF
    corner = (u > 0) + 2 * (v > 0)
    holds = joins >> corner & 1
    sign = 1 if holds else -1
    south = sign * (1 if v < 0 else -1)
    edges = ((1, abs(u), 0), (2, abs(v), south), (3, max(abs(u), abs(v)), south if abs(v) > abs(u) else 0))
    away, facing = min([(DEEPEST, 0), *((far, way) for flip, far, way in edges
                                        if joins >> (corner ^ flip) & 1 != holds)])
    return Spot(x, y, sign * away, facing, joins)


def cornered_spot(joins: int, x: int, y: int, period: int, distance: Callable[[float, float], float]) -> Spot:
    """Straight sides. Each corner is cut at half a cell's `distance` from the middle of its cell."""
    if joins in (0, 3, 5, 10, 12, 15):
        return built_spot(joins, x, y, period)
    u, v = x % CELL + .5, y % CELL + .5
    sign = -1 if joins.bit_count() == 3 else 1
    depth, corner = max((HALF - distance(CELL - u if n & 1 else u, CELL - v if n & 2 else v), n)
                        for n in range(4) if (joins >> n & 1) == (sign > 0))
    return Spot(x, y, max(-DEEPEST, min(DEEPEST, sign * depth)), sign * (-.7 if corner & 2 else .7), joins)


def folded_spot(joins: int, x: int, y: int, period: int) -> Spot:
    return cornered_spot(joins, x, y, period, lambda u, v: u + v)


def rounded_spot(joins: int, x: int, y: int, period: int) -> Spot:
    return cornered_spot(joins, x, y, period, hypot)
