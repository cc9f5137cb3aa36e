"""Writes the decorations that a stage's [layer] can name, each at three depths, and decorations.csv."""
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas, save_csv
from pixels.noise import streak
from pixels.palette import Palette
from pixels.picture import Picture, bounds, recolour, stack, swap
from scenery.catalogue import FRAME_TICKS, HANGING, Catalogue
from scenery.colours import SNOW

Dressing = Mapping[str, Mapping[str, int]]  # for each place, the chance in 100 of each decoration

HAZES = {"mid": "234", "far": "345"}
LIGHTS = {"y": "o", "w": "t", "J": "7"}  # what shines through the haze
LIGHT_RADII = {"lamp": 40, "lamppost": 52, "brazier": 56, "toro": 40, "candles": 30, "glowcaps": 18, "geode": 36,
               "glowworms": 20}  # in a dark stage
SNOW_LIGHTNESS = 160
TREE_HEIGHT = 60


class OwnDecorations(NamedTuple):
    """The small decorations that only one theme draws."""
    catalogue: Callable[[], Catalogue] = dict  # each rooted at the middle of its cell's bottom edge
    stand_ins: Mapping[str, str] = {}  # what another theme shows for each, from catalogue.everything
    frame_ticks: Mapping[str, int] = {}
    light_radii: Mapping[str, int] = {}
    hanging: Collection[str] = ()


def hazed(name: str, picture: Picture, tones: str, palette: Palette, hangs: bool) -> Picture:
    """Flattens it into three steps of the dusk ramp. A tree gets a knoll, so that it stands over a pit too."""
    if name in ("cloud", "waterfall"):  # pale things keep their lightness
        return recolour(picture, "87xvu", "87765" if tones == HAZES["mid"] else "76665")
    lightness = {c: rgb[0] * .3 + rgb[1] * .6 + rgb[2] * .1 for c, rgb in palette.items() if len(rgb) == 3}
    table = {c: tones[(light > 35) + (light > 68)] for c, light in lightness.items()}
    snow = {c: "6" for c in SNOW if lightness[c] > SNOW_LIGHTNESS}
    flat = swap(picture, {**table, **snow, **LIGHTS})
    if hangs or bounds(picture)[3] < TREE_HEIGHT:
        return flat
    knoll = {(x, y): tones[1] for x in range(-44, 45) for y in range(-2, 40)
             if x * x / 70 - 2 < y < 28 + streak(x, y) * 24}
    return stack(flat, knoll)


def draw(atlas: Atlas, catalogue: Catalogue, stand_ins: Mapping[str, str], own: OwnDecorations) -> None:
    """A name in `stand_ins` is out of place in the theme, and shows another decoration's sprites."""
    for name, variants in catalogue.items():
        hangs = name in HANGING or name in own.hanging
        for n, frames in enumerate([] if name in stand_ins else variants):
            ticks = own.frame_ticks.get(name, FRAME_TICKS.get(name, 60))
            atlas.animation(f"{name}.{n}.near", frames, ticks)
            for depth, tones in HAZES.items():
                atlas.animation(f"{name}.{n}.{depth}",
                                [hazed(name, frame, tones, atlas.palette, hangs) for frame in frames], ticks)
    for name, other in stand_ins.items():
        atlas.frames += [(name + str(row[0]).removeprefix(other), *row[1:]) for row in atlas.frames
                         if str(row[0]).startswith(f"{other}.")]


def save_table(listed: Catalogue, stand_ins: Mapping[str, str], dressing: Dressing, own_radii: Mapping[str, int],
               folder: Path) -> None:
    rows = []
    radii = {**LIGHT_RADII, **own_radii}
    for name in listed:
        grows = next((place for place, chances in dressing.items() if name in chances), "nowhere")
        rows.append((name, len(listed[stand_ins.get(name, name)]), grows, dressing.get(grows, {}).get(name, 0),
                     radii.get(stand_ins.get(name, name), 0)))
    save_csv(folder / "decorations.csv", ("decoration", "variants", "grows", "chance", "light"), rows)
