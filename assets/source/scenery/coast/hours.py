"""The coast's hours. Seven have skies of their own, and those far out at sea have no land in sight."""
from collections.abc import Callable
from itertools import product
from math import hypot, pi, sin
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.palette import ramp
from pixels.picture import Picture, crop, put, recolour, stack
from scenery import hours, skies
from scenery.backdrop import loop_noise, loop_streak, wrapped
from scenery.coast import sea
from scenery.coast.colours import COAST
from scenery.coast.forms import line
from scenery.skies import BANDS, TOP, WIDTH, bands, rings, stars

RAINBOW, RAINBOW_COLOURS = "mnopq", "e8948c f0c488 e8eca0 90d8b0 90a4e8"


class Hour(NamedTuple):
    sky: Callable[[], Picture]
    colours: str  # of the sky's bands, then of its lights
    clouds: Callable[[], Picture]
    cloud_colours: str
    ramps: tuple[str, ...]  # of the sea, the rock, the weed and the sand
    glitter: int | None = None
    without: tuple[str, ...] = ()  # sheets


def rainbow() -> Picture:
    sky = rings(bands(), 36, 14, (20, "t"), (12.4, "y"), (9.3, "w"))
    for x, y in sky:
        band = (124 - hypot(x - 214, y - 140)) / 2.6
        if 0 <= band < len(RAINBOW) and y + loop_streak(x, y, WIDTH) * 40 < 108:
            sky[x, y] = RAINBOW[int(band)]
    return sky


def sinking_sun() -> Picture:
    sky = bands()
    sun = rings(dict(sky), 196, 100, (68, "t"), (56.4, "y"), (52.3, "w"))
    return put(sky, {(x, y): c for (x, y), c in sun.items() if y < 92 or (y - 92) % 9 > (y - 86) // 14})


def dead_moon() -> Picture:
    """Ashen, with only a sliver of it lit. Its seas make a skull."""
    cx, cy = 226, 52
    sky = rings(stars(bands(), 24, 50), cx, cy, (56, "X"), (45, "Z"), (37.4, "y"))
    pits = ((-13, -6, 9), (12, -7, 9), (0, 9, 4), (-9, 22, 3), (-2, 23, 3), (5, 22, 3), (11, 20, 3), (-6, -27, 2))
    for (x, y), c in sky.items():
        if c == "y" and hypot(x - cx, y - cy) < 38:
            pit = min(hypot(x - cx - i, y - cy - j) - radius for i, j, radius in pits) + loop_streak(x, y, WIDTH) * 4
            edge = hypot(x - cx + 6, y - cy - 3) + loop_streak(x, y, WIDTH) * 3
            is_shade = hypot(x - cx - 9, y - cy + 5) + loop_streak(x, y, WIDTH) * 8 > 38
            sky[x, y] = "w" if edge > 38 else "Z" if pit < -4 else "t" if pit < 0 or is_shade else "y"
    return sky


def drowned_moon() -> Picture:
    return rings(bands(), 110, 50, (46, "Y"), (32, "t"), (19, "y"), (15.3, "w"))


def morning_star() -> Picture:
    sky = stars(bands(), 200, 80)
    return put(put(sky, line(((243, 70), (253, 70)), "w")), line(((248, 64), (248, 76)), "w"))


def scrolls() -> Picture:
    """A low ceiling of storm cloud, whose hems roll up into spirals."""
    picture: Picture = {}
    width = sea.CLOUDS_WIDTH
    for level, radius, tones in ((74, 11, "CG"), (48, 15, "BC"), (16, 20, "AB")):
        def hem(x: float) -> float:
            return level - 18 + loop_noise(x, width, 110, level) * 34
        put(picture, {(x, y): tones[0] for x in range(width) for y in range(TOP, round(hem(x)))})
        for cx in range(0, width, radius * 3 // 2):
            size = radius * (.6 + hash01(cx, level) * .6)
            roll: Picture = {}
            for x in range(-2 * radius, 2 * radius):
                for y in range(-radius, 2 * radius):
                    if (out := hypot(x / 1.4, y)) < size:
                        roll[x, y] = tones[y > 0 and hypot(x / 1.4 + 1, y + 2.4) > size - .2 and out > 2]
            if size > radius * .9:
                put(roll, line([(sin(n + pi / 2) * size * (1.2 - n * .13), sin(n) * size * (.85 - n * .09))
                                for n in range(9)], tones[1]))
            put(picture, wrapped(put({}, roll, cx, round(hem(cx))), width))
    return picture


def bars() -> Picture:
    """Long clouds, lit from below. They fray and slope, so that none is a plank."""
    picture: Picture = {}
    for cx, cy, half in ((90, 36, 76), (150, 52, 40), (262, 78, 58), (320, 16, 60), (450, 56, 84), (610, 26, 66),
                         (650, 98, 50), (30, 94, 44), (200, -16, 70), (540, -22, 60)):
        for x in range(-half - 20, half + 20):
            for y in range(-12, 6):
                thick = 3 if y > 0 else 4 + abs(sin(x / 9 + cy)) * 3 + loop_noise(x, 400, 20, cy) * 5
                if hypot(x / half, y / thick) < .9 + loop_streak(cx + x, cy + y, sea.CLOUDS_WIDTH) * .45:
                    picture[cx + x, cy + y - x // 16] = "G" if y > 1 else "C" if y > -2 else "B"
    return wrapped(picture, sea.CLOUDS_WIDTH)


def lost_fleet() -> Picture:
    """Hulks with torn sails, which drift along the horizon in the fog."""
    picture: Picture = {}
    for cx, size, lean in ((60, 44, .16), (196, 62, -.1), (270, 28, .2), (420, 54, .12), (590, 36, -.22)):
        hull = {(x, y): "A" for x in range(-size * 6 // 10, size * 6 // 10)
                for y in range(round(-size * .1 - x * x / size * .5 + x * lean), 0) if abs(x) < size * .42 - y * .7}
        sail = {(x + round(y * -lean), y): "AB"[x % 5 > 0] for x in range(-size // 4, size // 4)
                for y in range(round(-size * .88), round(-size * (.3 + hash01(x // 3, cx) * .35)))}
        put(picture, stack(sail, hull, line(((0, 0), (size * lean, -size)), "A")), cx, sea.HORIZON + 1)
    return wrapped(picture, sea.CLOUDS_WIDTH)


def lanterns() -> Picture:
    return recolour(skies.sky_lanterns(), "AB", "GC")


def borrowed(name: str, clouds: Callable[[], Picture], cloud_colours: str, sand: str, glitter: int | None) -> Hour:
    """With the sky that the hour has in the forest, and the summit's colours."""
    land, rock, weed, _ = hours.SUMMIT[name]
    return Hour(hours.SKIES[name].draw, hours.SKIES[name].colours, clouds, cloud_colours, (land, rock, weed, sand),
                glitter)


NO_LAND = ("capes", "stacks", "cliffs")
HOURS = {
    "dawn": borrowed("dawn", bars, "90a8c0 b4bcc8 f0d8c0 fff0c8", "", 226),
    "noon": Hour(rainbow, "2468c0 2e7cd0 3c90dc 50a4e4 68b4ec 84c4f0 a0d4f0 bce0f0  ffffff eaf8ff 70b4ec",
                 sea.towers, "90bce4 b8d8f0 e0f0fc ffffff",
                 ("101c34 143460 18508c 2070ac 3488c0 60a8d4 9ccce4 e4f4f8 ffffff",
                  "1c202c 2c303c 444852 686a6c 9c9890 d8d4c4", "184028 246830 489838 90c848 e0f078", "")),
    "sunset": Hour(sinking_sun, "1c0812 300a14 480c14 640e12 801412 9c1c14 b82c14 d04818  f8a048 f07830 d04818",
                   bars, "2c0a12 380c12 701810 e06828",
                   ("12060c 220a12 381016 541818 7c2418 a83c1c d8682c f8a048 ffd880",
                    "140c14 1e141c 34222a 543638 90584c dca078", "201414 3c2418 6c3c1c b8702c f8cc68",
                    "5c302c a05c3c e0985c ffdc9c"), 196, ("capes", "cliffs")),
    "night": Hour(bands, "06070c 0a0c14 10141e 181e2a 222a38 303a48 404c5a 56626c  56626c 56626c 56626c",
                  scrolls, "0a0b12 161a26 282e40 4c566c",
                  ("05060c 0a0e18 121a28 1c283a 2a3a50 445870 7488a0 a4b4c4 d8e0e8",
                   "0e1018 181c28 2a3040 444c60 707c94 b0bcd0", "0c2028 143834 24584c 508c70 a8d8b8",
                   "3c3c4c 68687c a4a4b0 e4e8ec"), None, ("capes",)),
    "overcast": Hour(bands, "384848 445654 526660 62786e 748a7c 889c88 9cae94 b4c0a0  b4c0a0 b4c0a0 b4c0a0",
                     scrolls, "2e3c3e 445654 60766e 94a690",
                     ("0c181c 14282c 1c3c3e 2a5452 40706a 648e84 98b4a4 c4d4c0 e8f0dc", "", "", "")),
    "fire": borrowed("fire", sea.towers, "240e10 3c1410 74260e c05014", "4c3430 84584c c8946c ffe0a8", 216),
    "frost": borrowed("frost", sea.towers, "a0b4d4 b8cae0 d8e4f0 f8fcff", "7088b0 a8bcdc dce8f8 ffffff", 208),
    "ghost": Hour(drowned_moon, "081414 0c1e1c 122a24 1a382c 244a36 305e40 40744c 548c58  c8f0b0 88c084 4c8456",
                  lost_fleet, "1c3c30 2c543c 2c543c 2c543c",
                  ("040c0c 0a1818 102622 18382e 244c3a 38684a 588c60 84b47c c0f0b0",
                   "101418 1a2026 2c343a 465254 748480 b0c4b4", "0c2020 143830 28604c 60a078 c0f0c0",
                   "384840 607860 9cb48c dcf4c4"), None, ("capes", "cliffs")),
    "festival": borrowed("festival", lanterns, "e87838 e87838 e87838 ffe090", "70403c a86840 dc9c50 ffdc88", 196),
    "moonlit": Hour(dead_moon, "141216 1c1a1e 262426 32302e 403e38 505044 626250 787860  f4f0d4 b4b098 888670",
                    bars, "141216 1e1c20 343230 84826c",
                    ("080c10 101a20 18282e 243a3e 385050 546a64 849080 b0b49c dcdcc0", *hours.FOREST["moonlit"][1:3],
                     "404854 707c84 acb4b4 ecf0e8"), 226, NO_LAND),
    # The foam is lit by plankton.
    "starry": Hour(morning_star, "0c0820 140c30 1e1242 2c1a56 3e2468 543078 744488 9c6094  ffffff c8b8f8 8460b0",
                   bars, "24164a 34205c 68408c b87ca4",
                   ("070516 0e0a28 18123c 241c54 34306c 287898 48c8d0 98f0e4 e0fff4", *hours.FOREST["starry"][1:3],
                    "403868 6c64a0 a8a4d4 e8ecff"), None, NO_LAND),
}


def save(folder: Path) -> None:
    for name, hour in HOURS.items():
        table, colours = hours.swaps(COAST, hour.ramps)
        atlas = Atlas({**colours, **ramp(hours.LAND, hour.ramps[0]), **ramp(BANDS + skies.LIGHTS, hour.colours),
                       **ramp(sea.CLOUD, hour.cloud_colours), **ramp(RAINBOW, RAINBOW_COLOURS)})
        atlas.sprite("hour.swaps", table)
        atlas.sprite("backdrop.sky.hour", crop(hour.sky(), 0, TOP, WIDTH, sea.HORIZON + 1 - TOP))
        atlas.sprite("backdrop.clouds.hour", hour.clouds(), skies.CLOUDS_BOX)
        if hour.glitter is not None:
            atlas.sprite("backdrop.sea.hour", sea.open_sea(hour.glitter), (0, sea.HORIZON, WIDTH, 34))
        for sheet in hour.without:
            atlas.sprite(f"backdrop.{sheet}.hour", {}, (0, 0, WIDTH, sea.HORIZON))
        if hour.without == NO_LAND:
            for edge, n in product(("top", "bottom"), range(4)):
                atlas.sprite(f"foreground.{edge}.{n}", {})
        atlas.save_sprites(folder / "hours", name)
