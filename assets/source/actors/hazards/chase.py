"""The walls of a chase: fire as on a temple scroll, a woodblock wave, an avalanche, and scrolls of steam.

A front heads right and a top heads up, with the line that hurts through the origin. Each repeats along
that line, and is layers of tongues, crests or billows over a body that repeats both ways.
"""
from collections.abc import Callable
from math import atan2, cos, hypot, pi, sin
from typing import NamedTuple

from actors.hazards.wave import curling_wave
from actors.shapes import ball, footed, paint
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grid, grids, outline, put, rect, sharp, stack

PATTERN = 96
FRAMES = 8

POST = grid("""
........nn........
.......nyyn.......
......nywwyn......
.....nywwwwyn.....
....nywwkkwwyn....
...nywwwkkwwwyn...
..nywwwwkkwwwwyn..
.nywwwwwkkwwwwwyn.
nywwwwwwwwwwwwwwyn
nywwwwwwkkwwwwwwyn
nttttttttttttttttn
.mmmmmmmmmmmmmmmm.
........on........
.......srrq.......
........on........
........on........
........on........
........on........
........on........
""")
MOTES = {"fire": grids(".s. .Q. ...\nsys QwQ .y.\n.s. .Q. ..."),
         "water": grids(".x. .w. ...\nxwv wxv .x.\n.v. .v. ..."),
         "snow": grids(".M. wM. ...\nMwM MMK .w.\n.K. .K. ..."),
         "steam": grids(".SS. .S. ...\nSwwS SwS .S.\n.SS. .S. ...")}
MOTES["wave"] = MOTES["water"]
GREAT_HEIGHT = 232
GREAT_FACE = ((-.04, 0), (-.05, -.25), (-.06, -.52), (-.03, -.78), (.25, -.9), (.52, -.86))


class Pose(NamedTuple):
    """One frame of one edge."""
    upward: bool
    turn: float  # how far through the loop it is, in radians

    def at(self, ahead: float, along: float) -> tuple[float, float]:
        return (along, -ahead) if self.upward else (ahead, along)

    def band(self, back: int, front: int, colour: str) -> Picture:
        depth = front - back
        return rect({}, 0, -front, PATTERN, depth, colour) if self.upward else rect({}, back, 0, depth, PATTERN, colour)

    def row(self, count: int, seed: int) -> list[tuple[float, float, float]]:
        """For each thing in a layer: its place along the edge, a chance of its own, and its time."""
        return [((n + hash01(n, seed) * .6) * PATTERN / count, hash01(n, seed, 1),
                 self.turn + hash01(n, seed, 2) * 2 * pi) for n in range(count)]

    def wrapped(self, picture: Picture) -> Picture:
        return {(x % PATTERN, y) if self.upward else (x, y % PATTERN): c for (x, y), c in picture.items()}


def spike(pose: Pose, ahead: float, along: float, length: float, lean: float = 0) -> Picture:
    """A pink point, since the front hurts."""
    x0, y0 = pose.at(ahead, along)
    dx, dy = pose.at(cos(lean), sin(lean))

    def colour_at(x: float, y: float) -> str:
        out, aside = (x - x0) * dx + (y - y0) * dy, (x - x0) * dy - (y - y0) * dx
        if not 0 < out < length or abs(aside) > (length + 1.5 - out) * .27:
            return ""
        return "w" if out > length - 3 else "9" if aside > 1 else "z" if aside > -1.5 else "q"
    return sharp(paint(x0 - length, y0 - length, x0 + length, y0 + length, colour_at))


def tongue(pose: Pose, root: tuple[float, float], length: float, width: float, time: float, tones: str) -> Picture:
    """It licks forward and curls upward. The tones run from its root to its tip."""
    picture: Picture = {}
    steps = round(length)
    for step in range(steps + 1):
        part = step / steps
        sway = sin(part * 5.5 - time) * part * length * .13
        x, y = pose.at(root[0] + part * length, root[1] + sway - (0 if pose.upward else part ** 2 * length * .5))
        radius = .7 + width * (1 - part) ** 1.15
        put(picture, ball(x, y, radius, radius, tones[min(int(part * len(tones)), len(tones) - 1)]))
    return picture


def fire_edge(pose: Pose) -> Picture:
    picture: Picture = {}
    layers = ((-18, 27, "qqqqzzzw"), (-27, 27, "r"), (-37, 28, "s"), (-47, 27, "Q"), (-55, 24, "y"), (-62, 19, "w"),
              (-69, 17, "y"), (-78, 19, "Q"))
    for seed, (root, length, tones) in enumerate(layers):
        layer = pose.band(root - 12, root + 2, tones[0])
        for along, chance, time in pose.row(6, seed // 2):
            reach = length * (.8 + .3 * chance + .16 * sin(time + seed * .5))
            put(layer, pose.wrapped(tongue(pose, (root, along), reach, 7, time + seed * .4, tones)))
        put(picture, layer)
    return picture


def fire_body(turn: float) -> Picture:
    picture = rect({}, 0, 0, PATTERN, PATTERN, "Q")
    for n in range(12):
        root = (-(n // 4 * 32 + hash01(n) * 20), n % 4 * 24 + n // 4 * 9)
        # The second tongue hollows the first one's root, which would otherwise look like a drop.
        for back, length, width, tones in ((0, 40, 8, "s" if n % 3 else "y"), (6, 24, 10, "Q")):
            flame = tongue(Pose(True, turn), (root[0] - back, root[1]), length, width, turn + n * 2, tones)
            put(picture, {(x % PATTERN, y % PATTERN): c for (x, y), c in flame.items()})
    return picture


def curl(x0: float, y0: float, radius: float, time: float, tones: str) -> Picture:
    """A crest that rolls over, as a spiral inside a rim."""
    def colour_at(x: float, y: float) -> str:
        out = hypot(x - x0, y - y0)
        if out > radius - 2:
            return tones[0] if out < radius else ""
        return tones[1 + int((out / 7 + (atan2(y - y0, x - x0) - time) / (2 * pi)) % 1 * (len(tones) - 1))]
    return paint(x0 - radius, y0 - radius, x0 + radius, y0 + radius, colour_at)


def foam(x0: float, y0: float, radius: float, time: float) -> Picture:
    """Claws of it, which travel round a crest."""
    picture: Picture = {}
    for n in range(9):
        angle = (n * 2 * pi + time) / 9
        for step, size in enumerate((3, 2.4, 1.7, 1.1)):
            out, bent = radius + step * 1.7 - 1, angle + step * step * .035
            put(picture, ball(x0 + cos(bent) * out, y0 + sin(bent) * out, size, size, "wwwx"))
    return picture


def water_edge(pose: Pose) -> Picture:
    picture = pose.band(-56, -14, "P")
    for along, chance, time in pose.row(8, 7):
        put(picture, pose.wrapped(spike(pose, -10 + 2 * sin(time), along, 16 + 4 * chance, -.3 * (not pose.upward))))
    for seed, (ahead, count, tones) in enumerate(((-17, 4, "wxxvv"), (-37, 4, "xvvPP"), (-56, 3, "vPPuu"))):
        for along, chance, time in pose.row(count, seed):
            x, y = pose.at(ahead + 2.5 * sin(time) - chance * 4, along + 2 * cos(time))
            radius = 12 + chance * 3 + seed * 2
            if seed == 0:
                put(picture, pose.wrapped(outline(foam(x, y, radius, time), "u")))
            put(picture, pose.wrapped(curl(x, y, radius, time, tones)))
    return picture


def water_body(turn: float) -> Picture:
    """Overlapping arcs, as on a kimono."""
    picture = rect({}, 0, 0, PATTERN, PATTERN, "u")
    for row in range(-2, 10):
        for column in range(3):
            x0, y0 = column * 32 + row % 2 * 16 + 2 * sin(turn + row * pi / 2), row * 12

            def colour_at(x: float, y: float, x0: float = x0, y0: float = y0) -> str:
                out = hypot(x - x0, y - y0)
                return "" if out > 19 else "P" if out % 6 < 1.3 else "u" if out > 7 else "O"
            arcs = paint(x0 - 19, y0 - 19, x0 + 19, y0 + 19, colour_at)
            put(picture, {(x % PATTERN, y): c for (x, y), c in arcs.items() if 0 <= y < PATTERN})
    return picture


def wave_edge(pose: Pose) -> Picture:
    """The great wave's crest is most of its front, so this is only the foam that hurts."""
    if pose.upward:
        return water_edge(pose)
    picture: Picture = {}
    for along, chance, time in pose.row(8, 7):
        put(picture, pose.wrapped(spike(pose, -8 + 2 * sin(time), along, 14 + 4 * chance, -.3)))
    froth: Picture = {}
    for along, chance, time in pose.row(16, 3):
        size = 3 + 3 * chance + sin(time)
        put(froth, pose.wrapped(ball(-10 + 2 * cos(time), along, size, size + 2, "wwwx")))
    return stack(picture, froth)


def billow(x: float, y: float, radius: float, time: float, tones: str) -> Picture:
    """A ball with lesser ones that tumble round it. The last tone is its outline."""
    lumps = [ball(x + cos(angle) * radius * .75, y + sin(angle) * radius * .75, radius * .5, radius * .5, tones[:-1])
             for angle in ((time + 2 * pi * n) / 5 for n in range(5))]
    return outline(stack(*lumps, ball(x - 1, y - 1, radius * .8, radius * .8, tones[:-2])), tones[-1])


def snow_edge(pose: Pose) -> Picture:
    picture = pose.band(-60, -12, "K")
    for along, chance, time in pose.row(7, 7):
        put(picture, pose.wrapped(spike(pose, -9 + 3 * sin(time), along, 15 + 6 * chance, .45 * cos(time))))
    layers = ((-11, 7, 8, "wwwMLk"), (-25, 5, 11, "wwMMLJ"), (-43, 4, 14, "wMMLKJ"), (-62, 3, 16, "MMLLKK"))
    for seed, (ahead, count, radius, tones) in enumerate(layers):
        for along, chance, time in pose.row(count, seed):
            x, y = pose.at(ahead + 2.5 * sin(time) - chance * 5, along - 2.5 * cos(time))
            put(picture, pose.wrapped(billow(x, y, radius * (.85 + .4 * chance), time, tones)))
    return picture


def snow_body(turn: float) -> Picture:
    picture = rect({}, 0, 0, PATTERN, PATTERN, "K")
    for n in range(9):
        time = turn + n * 2.4
        lump = billow(n % 3 * 32 + n // 3 * 11 + 2 * sin(time), n // 3 * 32 + hash01(n) * 12, 17, time, "MLLLKK")
        put(picture, {(x % PATTERN, y % PATTERN): c for (x, y), c in lump.items()})
    return picture


def scroll(x: float, y: float, radius: float, time: float, tones: str) -> Picture:
    """A cloud as on a painted screen: a ring of lobes round a line that winds inward."""
    lobes = (ball(x + cos(angle) * radius * .8, y + sin(angle) * radius * .8, radius * .45, radius * .45, tones[:2])
             for angle in ((2 * pi * n - time) / 6 for n in range(6)))
    return outline(stack(*lobes, curl(x, y, radius * .9, -time, tones[0] + tones[1] + tones[0] * 3)), tones[2])


def steam_edge(pose: Pose) -> Picture:
    picture = pose.band(-60, -12, "8")
    for along, chance, time in pose.row(8, 7):
        put(picture, pose.wrapped(spike(pose, -8 + 3 * sin(time), along, 14 + 6 * chance, .3 * cos(time))))
    layers = ((-12, 6, 9, "w9z"), (-28, 5, 11, "w98"), (-45, 4, 13, "987"), (-62, 3, 15, "987"))
    for seed, (ahead, count, radius, tones) in enumerate(layers):
        for along, chance, time in pose.row(count, seed):
            x, y = pose.at(ahead + 3 * sin(time) - chance * 4, along - 2 * cos(time))
            put(picture, pose.wrapped(scroll(x, y, radius * (.85 + .35 * chance), time, tones)))
    return picture


def steam_body(turn: float) -> Picture:
    picture = rect({}, 0, 0, PATTERN, PATTERN, "8")
    for n in range(9):
        time = turn + n * 2.4
        cloud = scroll(n % 3 * 32 + n // 3 * 11, n // 3 * 32 + hash01(n) * 12 + 2 * sin(time), 14, time,
                       "897" if n % 2 else "988")
        put(picture, {(x % PATTERN, y % PATTERN): c for (x, y), c in cloud.items()})
    return picture


ELEMENTS: dict[str, tuple[Callable[[Pose], Picture], Callable[[float], Picture]]] = {
    "fire": (fire_edge, fire_body), "water": (water_edge, water_body), "snow": (snow_edge, snow_body),
    "wave": (wave_edge, water_body), "steam": (steam_edge, steam_body)}


def draw_all(atlas: Atlas) -> None:
    atlas.animation("chase.idle", [footed(POST)])
    atlas.animation("chase.gone", [{(0, 0): "T"}])
    atlas.animation("chase.wave.crest", [curling_wave(GREAT_HEIGHT, n / 4, GREAT_FACE, GREAT_FACE[-1])
                                         for n in range(4)], 5)
    turns = [2 * pi * n / FRAMES for n in range(FRAMES)]
    for name, (edge, body) in ELEMENTS.items():
        atlas.animation(f"chase.{name}.front", [edge(Pose(False, turn)) for turn in turns], 4)
        atlas.animation(f"chase.{name}.top", [edge(Pose(True, turn)) for turn in turns], 4)
        atlas.animation(f"chase.{name}.body", [body(turn) for turn in turns[::2]], 8)
        atlas.animation(f"chase.{name}.mote", MOTES[name], 6)
