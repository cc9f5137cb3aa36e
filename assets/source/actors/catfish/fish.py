"""The catfish's poses. Each frame is a list of parts, and each part is stored once."""
from collections.abc import Callable
from math import pi
from typing import NamedTuple

from actors.catfish import parts
from actors.shapes import stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, moved, stack

FRAMES = 4
LURKING_WATERLINE = -72  # on its face, while only its eyes are out


class Pose(NamedTuple):
    eyes: str
    gapes: tuple[int, ...]  # of the mouth, through the frames
    whiskers: str
    fins: tuple[float, ...]
    ticks: int
    extra: str = ""


PADDLING, RAISED, BEATING, DROOPING = (.1, .25, .4, .25), (-1, -.8), (-.8, .4), (.7,)
POSES = {
    "swim": Pose("sly", (0,), "swept", PADDLING, 10),
    "rise": Pose("sly", (0,), "high", PADDLING, 10),
    "roar": Pose("angry", (40, 44), "high", RAISED, 5),
    "rear": Pose("angry", (14,), "swept", RAISED, 5),
    "pound": Pose("angry", (26,), "limp", BEATING, 7),
    "coil": Pose("angry", (0,), "swept", PADDLING, 7, "tail"),
    "slap": Pose("angry", (26,), "swept", DROOPING, 5, "slap"),
    "stalk": Pose("sly", (0,), "afloat", PADDLING, 7, "wake"),
    "aim": Pose("angry", (26,), "afloat", RAISED, 5, "boil"),
    "gulp": Pose("angry", (44,), "swept", RAISED, 5),
    "spit": Pose("wince", (26, 14), "high", PADDLING, 9, "charged"),
    "pant": Pose("weary", (6, 10), "high", DROOPING, 10, "charged"),
    "bare": Pose("wide", (10,), "high", DROOPING, 9, "bare"),
    "hurt": Pose("wince", (40, 26), "swept", BEATING, 5),
    "defeat": Pose("dazed", (10,), "limp", DROOPING, 12, "stars"),
}


class Kit:
    """Draws a part the first time that it is asked for."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas

    def part(self, label: str, draw: Callable[[], Picture]) -> str:
        name = f"catfish.{label}"
        return name if name in self.atlas.pictures else self.atlas.sprite(name, draw())

    def behind(self, extra: str, n: int) -> list[str]:
        leans = {"tail": (0, .08, .16, .08), "slap": (.5, 1, 1, 1)}
        if extra not in leans:
            return []
        return [self.part(f"tail.{leans[extra][n]}", lambda: parts.tail(leans[extra][n]))]

    def before(self, extra: str, n: int) -> list[str]:
        phase = n * 2 * pi / FRAMES
        draw = {
            "charged": lambda: parts.charged_knot(n),
            "bare": lambda: stack(parts.bare_knot(n), parts.sweat(n)),
            "stars": lambda: parts.stars(phase / 4),
            "wake": lambda: parts.foam(60, LURKING_WATERLINE, phase, 2.5),
            "boil": lambda: parts.foam(48, LURKING_WATERLINE - 2, phase, 5),
        }.get(extra)
        return [self.part(f"{extra}.{n}", draw)] if draw else []

    def layers(self, pose: Pose, n: int) -> list[str]:
        phase = n * 2 * pi / FRAMES
        breath = n * 2 // FRAMES
        gape = pose.gapes[n * len(pose.gapes) // FRAMES]
        fin = pose.fins[n * len(pose.fins) // FRAMES]
        spin = n if pose.eyes == "dazed" else 0
        return [
            *self.behind(pose.extra, n),
            self.part(f"fins.{fin}", lambda: parts.fins(fin)),
            self.part(f"trunk.{breath}", lambda: stack(parts.trunk(breath), parts.gills(3 * breath))),
            self.part("head", lambda: stack(parts.head(), parts.keystone())),
            self.part(f"barbels.{n}", lambda: parts.barbels(phase)),
            self.part(f"mouth.{gape}", lambda: parts.mouth(gape)),
            self.part(f"eyes.{pose.eyes}.{spin}", lambda: parts.eyes(pose.eyes, spin * pi / 2)),
            self.part(f"whiskers.{pose.whiskers}.{n}", lambda: stack(flip(parts.whisker(pose.whiskers, phase + 2)),
                                                                     parts.whisker(pose.whiskers, phase))),
            *self.before(pose.extra, n),
        ]


def draw_all(atlas: Atlas) -> None:
    kit = Kit(atlas)
    for name, pose in POSES.items():
        for n in range(FRAMES):
            atlas.frame(f"catfish.{name}", kit.layers(pose, n), pose.ticks, once=name == "slap")
    face = stack(parts.gills(0), parts.head(), parts.keystone(), parts.mouth(0), parts.eyes("sly"))
    atlas.sprite("catfish.portrait", stretched(moved(face, 0, 18), .5, .5))  # for Tiled
