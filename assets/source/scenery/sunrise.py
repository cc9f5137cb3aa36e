"""The summit's sky before and after its dawn: the same sheets in other colours, which the game fades to."""
from math import atan2, hypot, pi
from pathlib import Path
from random import Random

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.palette import Palette, ramp
from pixels.picture import Picture, bounds, put, recolour
from scenery import summit
from scenery.backdrop import VIEW_WIDTH, loop_noise, loop_streak
from scenery.colours import SUMMIT

SKY = "STUVWXYZ"  # from the zenith down

NIGHT: Palette = {
    **SUMMIT,
    **ramp("3456789", "191c3e 20254e 2a3160 383f76 4c4c88 6a568e 94608c"),
    **ramp(SKY, "0e0f26 121432 171a3e 1e204c 2a2658 3c2c64 56346c 7a3e70"),
    **ramp("OPR", "5a62a0 7078b4 4c3060"),
    **ramp("wyts", "e8402e c42c34 ff503028 ff503014"),
    **ramp("xe", "e4ecff 8c96c8"),
}
DAY: Palette = {
    **SUMMIT,
    **ramp("3456789", "5c5490 7c68a4 a47eb0 d89cac f8bca0 ffd8a4 ffecbc"),
    **ramp(SKY, "4c84cc 66a0dc 8cbce4 b8d0e0 e8d8c8 ffd4a0 ffc480 ffb068"),
    **ramp("OPR", "ffe0c4 fff5dc e0504c"),
    **ramp("wyts", "fffdf0 ffeca0 fff0b070 fff0b038"),
    **ramp("AB", "fff4c81c fff4c834"),
}


def sky(starry: bool) -> Picture:
    picture = recolour(summit.bare_sky(), "23456789", SKY)
    rng = Random(5)
    for n in range(130 * starry):
        x, y = rng.randrange(2, VIEW_WIDTH - 2), round(rng.random() ** 1.5 * 105) + 3 - summit.SKY_SINK
        if n % 16 == 0:
            put(picture, {(-1, 0): "e", (1, 0): "e", (0, -1): "e", (0, 1): "e"}, x, y)
        picture[x, y] = "x" if n % 4 == 0 else "eO7"[n % 3]
    return picture


def sun(shining: bool) -> Picture:
    """In full day it has a wide halo, and uneven rays that fade as they go."""
    def colour_at(x: int, y: int) -> str:
        across, down = x - summit.SUN[0], y - summit.SUN[1]
        distance = hypot(across, down)
        for radius, colour in ((31 if shining else 27.3, "w"), (36.4, "y"), (42, "t"), (52, "s")):
            if distance < radius:
                return colour
        turn = atan2(down, across) / 2 / pi % 1 * 1000
        light = loop_noise(turn, 1000, 22, 4) + loop_streak(x, y, VIEW_WIDTH) * .06 - distance / 520
        return "" if not shining or light < .22 else "AB"[light > .45 + hash01(turn // 22) * .1]
    rows = range(-summit.SKY_SINK, 190)
    return {(x, y): c for x in range(summit.SUN_SHEET_WIDTH) for y in rows if (c := colour_at(x, y))}


def save(folder: Path) -> None:
    sheets = summit.sheets()
    for hour, palette in (("night", NIGHT), ("day", DAY)):
        atlas = Atlas(palette)
        own = {"sky": sky(hour == "night"), "sun": sun(hour == "day")}
        for sheet in sheets:
            picture = own.get(sheet.name, sheet.picture)
            _, top, _, height = bounds(picture)
            box = (0, 0, sheet.width, sheet.height) if sheet.height else (0, top, sheet.width, height)
            atlas.sprite(f"backdrop.{sheet.name}.{hour}", picture, box)
        atlas.save(folder, f"backdrop_{hour}")
