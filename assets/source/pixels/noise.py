"""Randomness that depends only on its arguments, so that every build draws the same."""


def hash01(*key: float) -> float:
    n = 2166136261
    for k in key:
        n = (n ^ int(k)) * 2654435761 & 0xFFFFFFFF
        n ^= n >> 15
    return n % 4096 / 4096


def noise(t: float, seed: float) -> float:
    """Straight-line noise in 0..1: crisp slopes suit pixels better than smooth ones."""
    i = t // 1
    return hash01(i, seed) * (1 - t + i) + hash01(i + 1, seed) * (t - i)


def streak(x: int, y: int) -> float:
    """Dither in -0.5..0.5 made of long level strokes, like the grain of a woodblock print."""
    return (noise(x / 26 + hash01(y), y) - .5) * .6 + (.2 if y & 1 else -.2)
