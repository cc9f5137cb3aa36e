"""The worlds past the beacon, and the Night Parade, put together from what their themes draw."""
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.picture import Picture, put, rect
from scenery import castle, coast, town
from scenery.themes import SUMMIT, Theme
from story.places import FLOOR, HEIGHT, MIDDLE, WIDTH, framed

MARCHERS = ("marching_lute", "marching_sandal", "marching_mirror", "lantern_procession", "ghost_fire")


class View(NamedTuple):
    theme: Theme
    top: int  # the row of the theme's backdrop that the picture starts at
    landmarks: tuple[tuple[str, int], ...]  # each with its x from the middle


VIEWS = {
    "town": View(town.THEME, 24, (("willow", -130), ("town_gate", 96))),
    "coast": View(coast.THEME, 36, (("fishing_hut", -150), ("wedded_rocks", 120))),
    "castle": View(castle.THEME, 16, (("pinwheels", -140), ("castle_gate", 130))),
}


def ground(picture: Picture, theme: Theme) -> None:
    turf = theme.ground().turf
    rect(picture, 0, FLOOR, WIDTH, HEIGHT - FLOOR, "a")
    for x in range(0, WIDTH, max(x for x, _ in turf) + 1):
        put(picture, opaque(turf, theme), x, FLOOR)


def vista(view: View) -> Picture:
    picture: Picture = {}
    for sheet in view.theme.backdrop():
        if sheet.depth == "far":
            lowest = max(y for _, y in sheet.picture)
            last_row = {x: c for (x, y), c in sheet.picture.items() if y == lowest}
            for x in range(0, WIDTH, sheet.width):
                put(picture, opaque(sheet.picture, view.theme), x, -view.top)
            if len(last_row) >= sheet.width:  # as in the game, such a row goes on to the foot
                rect(picture, 0, lowest - view.top, WIDTH, HEIGHT, last_row[0])
    things = view.theme.landmarks.catalogue()
    for name, x in view.landmarks:
        put(picture, opaque(things[name][0][0], view.theme), MIDDLE + x, FLOOR + 1)
    ground(picture, view.theme)
    return picture


def opaque(picture: Picture, theme: Theme) -> Picture:
    """Without its halos, which would leave holes in what lies behind."""
    return {point: c for point, c in picture.items() if len(theme.palette[c]) == 3}


def save_landmarks(theme: Theme, names: tuple[str, ...], folder: Path, file: str) -> None:
    atlas = Atlas(theme.palette)
    things = theme.landmarks.catalogue()
    for name in names:
        atlas.animation(name, things[name][0], theme.landmarks.frame_ticks.get(name, 60))
    atlas.save(folder, file)


def save(folder: Path) -> None:
    for name, view in VIEWS.items():
        atlas = Atlas(view.theme.palette)
        atlas.animation(f"far.{name}", [framed(vista(view))])
        atlas.save(folder, name)
    save_landmarks(castle.THEME, MARCHERS, folder, "parade")
    save_landmarks(SUMMIT, ("great_bell",), folder, "bell")
