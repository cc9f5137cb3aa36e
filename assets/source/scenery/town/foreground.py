"""The dark shapes that pass in front of the town: willow, lanterns and eaves above, and roofs below."""
from math import pow, sin
from random import Random

from pixels.picture import Picture, moved, put, rect, stack
from scenery.foreground import Foreground
from scenery.shapes import lathe, slung
from scenery.town.parts import ball, block, staves


def willow_fronds(wide: int, seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for x in range(0, wide, 5):
        for y in range(round(sin((x + 3) / (wide + 6) * 3.14) * rng.randint(22, 52))):
            at = x + round(sin(y / 14 + x) * 1.5)
            picture[at, y] = "k"
            if y % 3 == 0:
                put(picture, dict.fromkeys(slung((at, y), (at + (2 if y % 2 else -2), y + 3)), rng.choice("11f")))
    return picture


def lantern_line(wide: int, sag: int) -> Picture:
    line = slung((0, -4), (wide, -4), sag)
    picture = dict.fromkeys(line, "k")
    for x, y in dict(line).items():
        if x % 28 == 14:
            paper = {(i, j): "m" if j % 3 == 0 else c for (i, j), c in ball(x, y + 9, 6.5, 7.5, "mppq").items()}
            put(picture, stack(block(x - 3, y, 6, 18, "k"), paper))
    return picture


def ridge(half: int, height: int) -> Picture:
    """A gable end, whose end tiles catch the light, and a stovepipe."""
    picture = stack(block(half // 3, -height - 4, 6, height, "k"), block(half // 3 - 2, -height - 6, 10, 3, "1"))
    for x in range(-half, half):
        top = round(-height * (1 - abs(x + .5) / half) ** 1.3)
        rect(picture, x, top, 1, height, "k")
        put(picture, {(x, top + j): c for j, c in enumerate("1" + ("232", "121", "k1k")[abs(x) % 6 // 2] + "k11")})
    return picture


def bamboo_fence(wide: int) -> Picture:
    return stack(*(rect(block(x, -30 - x % 3 * 5, 5, 45, "k"), x + 4, -30 - x % 3 * 5, 1, 45, "2")
                   for x in range(0, wide, 7)), block(-4, -20, wide + 8, 3, "1"))


def pieces() -> Foreground:
    return Foreground([willow_fronds(90, 1), lantern_line(168, 24), willow_fronds(130, 2), lantern_line(112, 20)],
                      [ridge(56, 28), bamboo_fence(56), ridge(44, 36), bamboo_fence(84)])


def indoors() -> Foreground:
    def tubs(*sizes: tuple[int, int, int]) -> Picture:
        return stack(*(staves(x, 2, half, height, "kkk1", "12") for x, half, height in sizes))
    return Foreground([lantern_line(wide, sag) for wide, sag in ((168, 24), (84, 14), (140, 18), (112, 20))],
                      [tubs((0, 22, 38), (34, 14, 22)), bamboo_fence(56), tubs((0, 26, 30)), bamboo_fence(84)])


def in_the_valley() -> Foreground:
    def vents(*sizes: tuple[int, int]) -> Picture:
        return stack(*(moved(lathe(tall, lambda t: 26 * pow(1 - t, 1.6) + 5, "kkk12", x, .5), x, 0)
                       for x, tall in sizes))
    return Foreground([willow_fronds(wide, wide) for wide in (50, 80, 60, 100)],
                      [vents((0, 44), (30, 26)), vents((0, 30)), vents((0, 24), (26, 48)), vents((0, 36), (40, 22))])
