"""Amethyst, standing on the origin. Every crystal is thick and blunt, where thorns are thin and sharp."""
from math import atan2, cos, hypot, pi, sin

from pixels.noise import hash01
from pixels.picture import Picture, Point, moved, outline, put, stack
from scenery.colours import AMETHYST
from scenery.landmarks.parts import edged
from scenery.landmarks.stonework import cobbled
from scenery.shapes import above_ground, pebble, tone_of


def crystal(foot: Point, lean: float, length: float, half: float, light: float = 0) -> Picture:
    """Six-sided, and leaning clockwise from upright by the angle `lean`."""
    picture: Picture = {}
    reach, sunward = round(length + half), 1 if cos(lean + .6) > 0 else -1
    for x in range(-reach, reach):
        for y in range(-reach, reach):
            across, along = (x * cos(lean) + y * sin(lean)) / half, x * sin(lean) - y * cos(lean)
            if abs(across) <= 1 and 0 <= along < length - max(0, abs(across) - .25) * half * .9:
                shoulder = length - half * (.8 + .35 * min(1., abs(across) * 2))
                face = (across > .42) - (across < -.42)
                is_edge = abs(across * sunward - .42) * half < .6 and along > length * .35 or abs(along - shoulder) < .6
                streak = (along + across * half) % 23 < 2 and face == 0
                tone = .26 + face * sunward * .17 + along / length * .26 + .17 * (along > shoulder or streak)
                picture[x, y] = tone_of(AMETHYST, tone + .24 * is_edge + light)
    return moved(outline(picture, AMETHYST[0]), *foot)


def glint(x: int, y: int) -> Picture:
    return {point: AMETHYST[4] for n in range(-2, 3) for point in ((x + n, y), (x, y + n))}


def rubble(*stones: tuple[int, int]) -> Picture:
    return edged(*(moved(pebble(rx, rx * .7, "abbc"), x, -1) for x, rx in stones))


def crystal_cluster(side: int) -> Picture:
    shards = (((-10, 0), -.42, 50, 8, -.1), ((10, 0), .5, 44, 7, -.1), ((0, 2), .08, 70, 11, 0),
              ((-14, 2), -.9, 26, 6, 0), ((9, 4), .4, 27, 6, .06))
    picture = stack(*(crystal((x * side, y), lean * side, *rest) for (x, y), lean, *rest in shards))
    return above_ground(stack(picture, rubble((-17, 8), (19, 7), (-3, 6)), glint(9 * side, -58)))


def crystal_pillar() -> Picture:
    return above_ground(stack(crystal((-8, 2), -.13, 92, 9, -.14), crystal((0, 2), .05, 144, 14, -.04),
                              crystal((11, 3), .22, 52, 8), crystal((-10, 3), -.4, 30, 7),
                              rubble((-18, 8), (17, 9), (0, 6)), glint(13, -127)))


def giant_geode() -> Picture:
    """A split boulder: a rough rind, bands of agate, and a hollow lined with crystals."""
    rx, ry, middle = 94, 88, -78

    def depth(x: int, y: int) -> float:
        """From 0 at the heart to 1 at the skin."""
        turn = atan2(x, y - middle) + pi
        return hypot(x / rx, (y - middle) / ry) / (.94 + sin(turn * 3 + 1) * .035 + sin(turn * 7) * .02)

    depths = {(x, y): share for x in range(-rx, rx) for y in range(middle - ry, 0) if (share := depth(x, y)) < 1}
    hollow = cobbled((point for point, share in depths.items() if share < .75), 8, 8, AMETHYST[0] * 3 + AMETHYST[1:3],
                     .6)
    put(hollow, {point: AMETHYST[0] for point in hollow if depths[point] < .22})
    for count, radius, length, half, light in ((17, .55, 22, 6, -.2), (21, .76, 25, 8, -.04)):
        for n in range(count):
            turn = (n + hash01(n, count) * .4) / count * 2 * pi
            foot = round(-sin(turn) * rx * radius), round(middle + cos(turn) * ry * radius)
            put(hollow, crystal(foot, turn + hash01(n, 2) * .4 - .2, length * (.75 + hash01(n, 3) * .5), half,
                                light + sin(turn + .6) * .1))
    heart = stack(crystal((-9, -16), -.35, 52, 8, .05), crystal((10, -16), .4, 46, 8, .05),
                  crystal((0, -14), .04, 76, 12, .14))
    bands = {point: (AMETHYST[3] + AMETHYST[2] + "FIFEc")[int((share - .73) / .02)]
             for point, share in depths.items() if .73 <= share < .87}
    rind = cobbled((point for point, share in depths.items() if share >= .87), 15, 12, "1abbc")
    picture = {point: c for point, c in stack(hollow, heart, bands, rind).items() if point in depths}
    return above_ground(stack(outline(picture, "1"), crystal((-70, 2), -.5, 36, 7), crystal((72, 2), .55, 28, 6),
                              rubble((-62, 15), (-82, 9), (60, 13), (80, 8)),
                              glint(8, -82), glint(-40, -110), glint(45, -60), glint(22, -128)))
