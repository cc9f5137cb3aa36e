"""The castle's hours. Each is a screen in other materials, with its own sun, moon or stars cut out and pasted on."""
from collections.abc import Callable
from math import hypot
from pathlib import Path
from random import Random
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.palette import ramp
from pixels.picture import Picture, bounds, crop, moved, put, stack
from scenery.backdrop import Sheet
from scenery.castle.backdrop import SKY_SINK, SUN_SHEET_WIDTH, sheets
from scenery.castle.colours import BLUE, CLOUD, FAR_WALL, GOLD, JADE, LAND, PALETTE, PINK, ROCK, SKY, VIOLET
from scenery.castle.paper import brushed, facet, fan, line, oval, polar, within, without
from scenery.castle.scenes import SCENES
from scenery.colours import DAYLIGHT
from scenery.landmarks.parts import flames

LIGHTS = "tyw"  # of what is pasted on the sky, dark to light
X, Y = 226, 56
BARE_PAGE = "overcast"  # the hour that is ink alone


def stars(count: int, seed: int) -> Picture:
    rng = Random(seed)
    picture: Picture = {}
    for n in range(count):
        x, y, size = rng.randrange(SUN_SHEET_WIDTH), rng.randrange(-24, 100), (0, 0, 1, 0, 2)[n % 5]
        put(picture, stack(line("t", (x - size, y), (x + size, y)), line("t", (x, y - size), (x, y + size)),
                           {(x, y): "yw"[size > 0]}))
    return picture


def creased_disc(radius: int) -> Picture:
    return within(oval("y", X, Y, radius), fan(X + 5, Y - 4, 0, radius + 12, (.04, 1.04), 10, "wyyty"))


def rayed_sun() -> Picture:
    rays = [facet("t", polar(X, Y, 34, n / 20 - .012), polar(X, Y, 52 + n % 2 * 16, n / 20),
                  polar(X, Y, 34, n / 20 + .012)) for n in range(20)]
    return stack(*rays, within(oval("y", X, Y, 31), fan(X, Y, 0, 36, (0, 1), 24, "yw")))


def setting_fan() -> Picture:
    return stack(fan(X - 10, 122, 0, 104, (0, .5), 30, "ty"), fan(X - 10, 122, 0, 62, (0, .5), 30, "yw"))


def crescent() -> Picture:
    return stack(stars(70, 1), without(creased_disc(30), oval("k", X - 13, Y - 8, 27)))


def ragged(x: int, y: int) -> float:
    return noise((x + y) / 19, 1) + noise((x - y) / 13, 2) * .6 + noise((x + 2 * y) / 4, 3) * .15


def burnt_holes() -> Picture:
    """The sky is paper too, and fire is eating through it."""
    picture: Picture = {}
    for cx, cy, radius in ((X, Y - 6, 46), (50, 20, 24), (372, 34, 30), (136, -6, 16)):
        for x, y in oval("k", cx, cy, radius * 1.5):
            out = hypot(x - cx, y - cy) - radius * .7 - ragged(x, y) * radius * .3
            if out < 5 + hash01(x, y) * 3:
                picture[x, y] = "k" if out < 0 else "w" if out < 1.2 else "y" if out < 3 else "t"
    return picture


def snow_crystals() -> Picture:
    picture: Picture = {}
    for cx, cy, size in ((X, Y - 4, 36), (60, 18, 14), (350, 30, 18), (150, 10, 9)):
        for turn in (n / 6 + 1 / 12 for n in range(6)):
            put(picture, facet("y", (cx, cy), polar(cx, cy, size * .7, turn - .02), polar(cx, cy, size, turn),
                               polar(cx, cy, size * .7, turn + .02)))
            for share in (.4, .62):
                fork = polar(cx, cy, size * share, turn)
                put(picture, line("w", polar(*fork, size * .3, turn - .15), fork, polar(*fork, size * .3, turn + .15)))
    return picture


def ghost_fires() -> Picture:
    ring = [(round(x), round(y) + 8, 15) for x, y in (polar(X, Y, 46, n / 11) for n in range(11))]
    return stack(stars(30, 4), flames([*ring, (50, 40, 18), (84, 22, 11), (380, 44, 16)], 0, LIGHTS),
                 oval("y", X, Y, 29), oval("t", X, Y, 28), oval("k", X + 1, Y - 1, 26))


def rosettes() -> Picture:
    return stack(*(fan(x, y, size * inner, size * outer, (0, 1), 36, tones + " ")
                   for x, y, size in ((X, 44, 42), (60, 26, 24), (350, 22, 28), (150, 6, 16))
                   for inner, outer, tones in ((.7, 1, "t"), (.38, .64, "y"), (.08, .32, "w"))))


def river_of_stars() -> Picture:
    """Gold dust sprinkled on black lacquer, and constellations joined as on a chart."""
    rng = Random(3)
    dust = {(x, round(70 - x * .2 + rng.gauss(0, 9))): rng.choice("ttty")
            for x in (round(rng.triangular(0, SUN_SHEET_WIDTH)) for _ in range(1500))}
    for chart in (((30, 20), (52, 12), (70, 22), (88, 20), (96, 38), (122, 36), (124, 18)),
                  ((280, 60), (300, 44), (326, 52), (318, 76), (352, 70))):
        put(dust, stack(line("t", *chart), *(oval("w", x + .5, y + .5, 1.6) for x, y in chart)))
    return stack(stars(50, 5), dust)


def first_strokes() -> Picture:
    """A sun that has only been outlined, and the painter's seal."""
    ring = brushed("t", *((*polar(X, Y, 28, .3 + n / 9), 2.4 - n * .2) for n in range(9)), dry=.7)
    seal = {(x, y): "y" for x in range(12) for y in range(12)
            if not (1 < x < 10 and 1 < y < 10 and (x % 3 == 2 or y % 3 == 2) and hash01(x // 3, y // 3) < .8)}
    return stack(ring, moved(seal, 292, 30))


class Hour(NamedTuple):
    pasted: Callable[[], Picture]
    lights: str
    land: str
    sky: str  # its darkest, its usual tone and its lightest, as for the clouds and the rock
    cloud: str
    rock: str
    walls: str  # FAR_WALL, then far vermilion


HOURS = {
    "dawn": Hour(lambda: creased_disc(33), "b8ccb0 d4e0c4 e8eed8",
                 "12222a 1c383c 284c4a 36625a 48786a 5c8e7a 7ca890 a8c8ac e8f0d8", "487468 709e88 a0c4a8",
                 "4c7468 84a890 c8d8c0", "1c2a30 8ca894 e8f0dc", "6c9480 8cb098 f4f0c0 b86c58"),
    "noon": Hour(rayed_sun, "7ca0c8 f0cc68 fce498",
                 "101c28 14303a 1a4644 225c4c 307654 4c905c 78ac6c b4cc8c f8f0c0", "1c3c80 3868b0 78a0d4",
                 "6c4c24 b08838 f4d878", "222438 a8a08c f4ecd4", "5c8868 84a47c fce490 cc4c30"),
    "sunset": Hour(setting_fan, "c85430 dc7434 f0a044",
                   "180c1c 281024 3c162c 521c32 6c2636 88343a a84c40 cc7448 fcc878", "4c1428 942830 cc5838",
                   "54241c 9c5428 eca850", "24142a a87c64 f8d4a4", "8c4c48 b87458 ffd878 d84828"),
    "night": Hour(crescent, "8c98b8 d8d0a0 f4ecc4",
                  "080a1c 0c122c 121c3e 1a2850 223664 2e487a 40608e 6884ac c4d4e8", "0a1030 182858 385088",
                  "1c2850 40568c 98acd0", "12162c 6878a0 c4d0e8", "3c5080 5c74a4 ffd070 783c58"),
    "overcast": Hour(first_strokes, "38322e b8402c b8402c",
                     "16141a 2a2628 3a3532 504942 686054 766c5c 8c806c 9a8e76 e4dcc4", "8c8068 a09478 aca084",
                     "585046 a0947a bcb094", "18161c 4c4848 a8a294", "8c8068 a89c80 c8bca0 6c6050"),
    "fire": Hour(burnt_holes, "38140e e86418 ffd060",
                 "0e080c 1a0c10 2a1012 3e1614 561e14 722a16 943c18 c05c1c ffc050", "280e0e 78280e c05818",
                 "200e10 54201a d86820", "1a1016 8c6450 f0bc80", "60301e 8c4824 ffc848 c84014"),
    "frost": Hour(snow_crystals, "98acc8 c4d4e4 e4eef8",
                  "161c34 222c4c 303e60 405276 54688c 6c82a4 8ca0bc b8c8dc f4f8ff", "54607c 8490a8 b8c4d4",
                  "505c7c 909cb8 e0e8f4", "1c2240 90a0c0 ecf4fc", "8494b0 b0bcd0 fcecb8 9c5868"),
    "ghost": Hour(ghost_fires, "287878 50c8a8 c8ffe0",
                  "0a0618 140c28 1e123a 2a1a4c 382260 482e74 5e4088 8464a8 c8f8e0", "120a28 301a58 54348c",
                  "1c1840 3c3c78 68b8b0", "16102a 786c9c d4ccec", "48407c 686098 88f8c8 308880"),
    "festival": Hour(rosettes, "b84838 e89840 ffe090",
                     "100816 1c0c20 2c1028 3e1630 521e36 6c283a 8c3c40 b46048 f8c878", "180a20 401430 782c3c",
                     "44241c 885426 e0a848", "1c1020 9c7860 f4d8a4", "6c4048 986050 ffdc78 cc4030"),
    "moonlit": Hour(lambda: creased_disc(54), "8c9ca4 a4b4b8 bcc8c8",
                    "080e14 0e1822 162430 203240 2c4252 3a5464 4e6a78 748e98 d8e4e8", "101820 283642 4c606c",
                    "202c38 485c68 a0b4bc", "10161e 70808c d4e0e4", "4c606c 70848c f0e0a0 684850"),
    "starry": Hour(river_of_stars, "584424 a88438 f0d888",
                   "040308 08060e 0e0b16 16111e 1e1828 282032 362c3e 504450 c8b890", "030206 0c0a12 201a24",
                   "100c10 261e1a 70562a", "0e0c16 5c5460 c0b8b0", "241e2c 38303c a87030 501c20"),
}


def spread(letters: str, colours: str) -> dict[str, tuple[int, ...]]:
    """A ramp through three colours, with the second a little above its middle."""
    dark, usual, light = ramp("abc", colours).values()
    middle, last = (len(letters) + 1) // 2 - len(letters) % 2, len(letters) - 1

    def colour(n: int) -> tuple[int, ...]:
        start, end, share = (dark, usual, n / middle) if n < middle else (usual, light, (n - middle) / (last - middle))
        return tuple(round(a + (b - a) * share ** 1.3) for a, b in zip(start, end))
    return {letter: colour(n) for n, letter in enumerate(letters)}


def sketched(sheet: Sheet) -> Picture:
    """Bare paper with a broken line where two colours met, as before a picture is painted."""
    picture = sheet.picture
    _, top, _, height = bounds(picture)

    def tone(x: int, y: int) -> str:
        if y == top + height - 1 and not sheet.height:
            return SKY[3]
        around = [picture.get(((x + i) % sheet.width, (y + j) % sheet.height if sheet.height else y + j))
                  for i, j in ((1, 0), (0, -1), (-1, 0))]
        if None in around:
            return "4" if noise((x + y) / 9, y // 24) > .2 else "6"
        if picture[x, y] in CLOUD:
            return "7" if picture[x, y] == CLOUD[0] else SKY[3]
        if around[0] != picture[x, y] or around[1] != picture[x, y]:
            return "6" if noise((x - y) / 14, x // 40) > .3 else SKY[3]
        return "7" if picture[x, y] in "235" and (x + y) % 3 == 0 else SKY[3]
    return {point: tone(*point) for point in picture}


def bare_page(atlas: Atlas) -> None:
    for sheet in sheets():
        _, top, _, height = bounds(sheet.picture)
        area = (0, 0, sheet.width, sheet.height) if sheet.height else (0, top, sheet.width, height)
        if sheet.name == "sky":
            fibres = {(x, y): SKY[3 if y in (top, top + height - 1) or hash01(x // 4, y) > .04 else 2 + y % 2 * 3]
                      for x, y in sheet.picture}
            atlas.sprite("backdrop.sky.hour", fibres, area)
        elif sheet.name != "sun":
            atlas.sprite(f"backdrop.{sheet.name}.hour", sketched(sheet), area)


def save(folder: Path) -> None:
    for name, hour in HOURS.items():
        new = {**ramp(LAND, hour.land), **spread(SKY, hour.sky), **spread(CLOUD, hour.cloud),
               **spread(ROCK, hour.rock), **ramp(FAR_WALL + "R", hour.walls)}
        if name == BARE_PAGE:
            new |= {c: new[LAND[min(7, 1 + sum(PALETTE[c]) // 88)]] for c in GOLD[:4] + JADE + BLUE + VIOLET + PINK}
        new |= dict.fromkeys(DAYLIGHT, new["9"])
        atlas = Atlas({**PALETTE, **new, **ramp(LIGHTS, hour.lights), **{f"old {c}": PALETTE[c] for c in new}})
        atlas.sprite("hour.swaps", {(x, y): c for x, letter in enumerate(new)
                                    for y, c in enumerate((f"old {letter}", letter))})
        pasted = {point: c for point, c in hour.pasted().items() if c != " "}
        area = (0, -SKY_SINK, SUN_SHEET_WIDTH, 160)
        atlas.sprite("backdrop.sun.hour", crop(pasted, *area), area)
        for sheet in sheets():
            if draw := SCENES.get(name, {}).get(sheet.name):
                picture = draw(sheet.width)
                _, top, _, height = bounds(picture)
                atlas.sprite(f"backdrop.{sheet.name}.hour", picture, (0, top, sheet.width, height))
        if name == BARE_PAGE:
            bare_page(atlas)
        atlas.save_sprites(folder / "hours", name)
