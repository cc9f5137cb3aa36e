"""Draws a landmark at three depths on an atlas of its own, so that only the stages that name it load it."""
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import streak
from pixels.palette import Palette
from pixels.picture import Picture, bounds, stack, swap
from scenery.catalogue import Catalogue

HAZES = {"mid": "2345", "far": "3456"}
HAZE_STEPS = (35, 68, 115)  # of lightness
# What keeps some of its colour through the haze.
SHINING = {"mid": {"y": "t", "w": "t", "t": "o", "s": "s", "r": "q", "q": "p", "J": "J", "I": "I", "+": "K", "*": "+",
                   "K": "C"},
           "far": {"y": "t", "w": "t", "s": "o", "J": "7", "+": "7", "*": "8"}}


class Landmarks(NamedTuple):
    catalogue: Callable[[], Catalogue]
    stand_ins: Mapping[str, str]  # what another theme shows for each
    frame_ticks: Mapping[str, int]
    light_radii: Mapping[str, int]
    without_a_knoll: Collection[str]
    still_in_haze: Mapping[str, Collection[str]]  # their frames are large
    own_hazes: Mapping[tuple[str, str], tuple[str, str]]  # letters that the usual haze would lose, and their stand-ins
    hazes: Mapping[str, str]  # for each depth, the one whose sprites it shows
    never_hazed: Collection[str] = ()  # they shine, and look the same at any depth


def knoll(picture: Picture, colour: str) -> Picture:
    """As wide as what stands on it, and fading into the mist below."""
    left, _, width, _ = bounds(point for point in picture if point[1] > -4)
    half = max(-left, left + width)
    return {(x, y): colour for x in range(-half - 36, half + 37) for y in range(-2, 52)
            if max(0, abs(x) - half + 10) ** 2 / 50 - 2 < y < 38 + streak(x, y) * 26}


def hazed(landmarks: Landmarks, name: str, picture: Picture, depth: str, palette: Palette) -> Picture:
    """Flattens it into four steps of the dusk ramp: one more than a small decoration, to keep its detail."""
    tones = HAZES[depth]
    table = {c: tones[sum(rgb[0] * .3 + rgb[1] * .6 + rgb[2] * .1 > step for step in HAZE_STEPS)]
             for c, rgb in palette.items() if len(rgb) == 3}
    own = dict(zip(*landmarks.own_hazes.get((name, depth), ("", "")), strict=True))
    flat = swap(picture, table | SHINING[depth] | own)
    return flat if name in landmarks.without_a_knoll else stack(flat, knoll(picture, tones[1]))


def draw(landmarks: Landmarks, name: str, palette: Palette) -> Atlas:
    atlas = Atlas(palette)
    ticks = landmarks.frame_ticks.get(name, 60)
    hazes = dict.fromkeys(HAZES, "near") if name in landmarks.never_hazed else landmarks.hazes
    for n, frames in enumerate(landmarks.catalogue()[name]):
        atlas.animation(f"{name}.{n}.near", frames, ticks)
        for depth, shown in hazes.items():
            if depth == shown:
                kept = frames[:1] if name in landmarks.still_in_haze[depth] else frames
                atlas.animation(f"{name}.{n}.{depth}",
                                [hazed(landmarks, name, frame, depth, palette) for frame in kept], ticks)
            else:
                atlas.frames += [(f"{name}.{n}.{depth}", *row[1:]) for row in atlas.frames
                                 if row[0] == f"{name}.{n}.{shown}"]
    return atlas
