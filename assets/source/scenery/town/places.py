"""Three themes that are built on the town: an inn's floors, the bath-house's hall, and the boiling valley."""
from collections.abc import Sequence
from math import sin
from pathlib import Path
from random import Random

from pixels.atlas import Atlas, save_csv
from pixels.noise import hash01, noise, streak
from pixels.palette import Palette, ramp
from pixels.picture import Picture, bounds, put, rect, stack
from scenery import backdrop, foreground, stones
from scenery.air import Mote
from scenery.backdrop import VIEW_WIDTH, Sheet, gradient, loop_noise, misted, wisps, wrapped
from scenery.decorations import Dressing
from scenery.ground import WIDTH, column, lobes
from scenery.hours import LAND, MOSS, ROCK
from scenery.shapes import CELL, slung
from scenery.stand_ins import read_table
from scenery.town.colours import PALETTE, STEAM, TILE
from scenery.town.foreground import indoors, in_the_valley
from scenery.town.parts import ball, block
from scenery.town.skyline import SKY_SINK, far_roof, plume
from scenery.town.terrain import corner_post

RAMPS = {"land": LAND, "rock": ROCK, "plants": MOSS, "tiles": TILE, "water": "UVX", "wood": "mnoty", "lacquer": "pqrs"}
AMBER = {"land": "1a0e10 2a1614 3e2018 562e1c 724022 90582c b0763c d09c58 f4d090"}
SULPHUROUS = {"land": "22140e 382014 54301a 744620 94622a b08438 c8a448 dcc468 f4e8a0",
              "rock": "1e1212 2e1a16 4c281c 743e24 a86838 dcb078", "plants": "3c2c14 6c5418 a08424 d0b83c f4ec90",
              "tiles": "8c5428 c8983c ecd878 fffce0"}
GROWN = {
    "inn": {"ground": {"floor_lamp": 5, "potted_pine": 5, "clogs": 3},
            "ceiling": {"wind_bell": 5, "noren": 4, "red_lantern": 4}},
    "bathhouse": {"ground": {"pails": 12, "steam_wisp": 9, "floor_lamp": 4, "clogs": 3},
                  "ceiling": {"noren": 7, "red_lantern": 9}},
    "valley": {"ground": {"sulphur": 16, "steam_wisp": 12, "rock": 6, "cairn": 3}, "ceiling": {"stalactite": 12},
               "clearing": {"jizo": 12, "signpost": 10, "snag": 12, "bath_flag": 6}},
}
HALL_STOREY = 72
TERRACED = stones.Masonry((36, 7), .45, 2.5, lambda x: 4 * sin(x / stones.WIDTH * 25.1327), stones.layered, 3)


def floorboards() -> Picture:
    """Polished boards on a beam, with the ends of their joists."""
    picture: Picture = {}
    for x in range(WIDTH):
        grain = "to"[loop_noise(x, WIDTH, 14, 3) > .55]
        column(picture, x, -1, "kw" + ("ooom" if x % 36 == 0 else "yt" + grain + "m"))
        column(picture, x, 5, ("knnk", "konk", "kook")[x % 12 % 3] if x % 12 < 3 else "kmmk")
    return picture


def panelling() -> Picture:
    """Two storeys: a frieze of linked circles, and boards that fade into the dark."""
    picture: Picture = {}
    for x in range(WIDTH):
        column(picture, x, 0, "n" + "m" * 8 + "k" * 12 + "onm")
        column(picture, x, 24, "".join("k" if x % 8 == 0 or y > 21 else "nm"[y + loop_noise(x, WIDTH, 2, 1) * 9 > 11]
                                       for y in range(CELL)))
        put(picture, {(x, y): "n" for y in range(9, 21) if (x + y) % 12 == 3 or (x - y) % 12 == 3})
    return picture


def glazed_tiles() -> Picture:
    """Two storeys of small square tiles, with a chequered band."""
    def tone(x: int, y: int) -> str:
        if x % 6 == 5 or y % 6 == 5:
            return "D"
        if y // 6 in (2, 3):
            return ("cd", "gh")[(x // 6 + y // 6) % 2][x % 6 == 4 or y % 6 == 0]
        return "hgffD"[min(4, y // 15 + 1 + (hash01(x // 6, y // 6) < .25) - (x % 6 == 3 and y % 6 == 1))]
    return {(x, y): tone(x, y) for x in range(WIDTH) for y in range(2 * CELL)}


def sinter() -> Picture:
    """A pale crust, which has run down the rock in flutes."""
    picture: Picture = {}
    for x, (wide, narrow) in enumerate(zip(lobes(16, 36, 5), lobes(3, 5, 6), strict=True)):
        lip = 2 + round(wide * 3)
        column(picture, x, -1, "1Q" + "P" * lip + "N" + "ON"[narrow < .5] * round(wide * 5 + narrow * 5) + "N1")
    return picture


def galleries(width: int) -> Picture:
    """The far side of the hall: floor upon floor of lit screens."""
    picture = block(0, 0, width, 3 * HALL_STOREY, "3")
    for top in range(0, 3 * HALL_STOREY, HALL_STOREY):
        for left in range(0, width, 48):
            roll = hash01(left, top, 5)
            put(picture, {(left + 6 + i, top + 24 + j): "3" if i % 6 == 5 or j % 9 == 8 else
                          ("67"[j > 8] if roll > .62 else "56"[j > 17] if roll > .25 else "4")
                          for i in range(41) for j in range(36)})
            if roll > .75:
                put(picture, stack(ball(left + 24, top + 39, 3.4, 4, "4"), ball(left + 24, top + 55, 7, 12, "4")))
            rect(picture, left, top, 5, HALL_STOREY, "2")
        for x in range(width):
            rect(picture, x, top + 52, 1, 14 if x % 6 == 0 else 2, "2")
            column(picture, x, top, "2" + "243"[x % 3] * 11 + "2222")
        rect(picture, 0, top + 64, width, 8, "2")
    return picture


def hall_steam(width: int, height: int) -> Picture:
    banks = ((60, 40, 120), (330, 110, 150), (130, 190, 130), (420, 250, 110))
    return wrapped({(cx + x, cy + y): STEAM[0] for cx, cy, half in banks for x in range(-half - 30, half + 30)
                    for y in range(-30, 30)
                    if (x / half) ** 2 + ((y + noise(x / 30, cx) * 10) / 17) ** 2 + streak(x, y) < .9}, width, height)


def pillars(width: int, height: int) -> Picture:
    picture: Picture = {}
    for cx in (20, 350):
        for x, y in slung((cx, 40 + cx // 3), (cx + 330, 40 + cx // 3), 34):
            picture[x, y] = "1"
            if (x - cx) % 33 == 16:
                put(picture, stack(block(x - 2, y, 4, 13, "1"), ball(x, y + 7, 4.4, 5.4, "Rpq")))
    for cx in (20, 350):
        put(picture, {(cx + x - 9, y): c for x, c in enumerate("1111122222222333221") for y in range(height)})
        for y in (30, 180):
            put(picture, far_roof(cx, y + cx // 3, 22, 9, "12"))
    return wrapped(picture, width, height)


def hall_sheets() -> list[Sheet]:
    return [Sheet("galleries", galleries(480), 480, .2, .2, height=3 * HALL_STOREY),
            Sheet("hall_steam", hall_steam(520, 290), 520, .35, .35, drift=.12, height=290),
            Sheet("pillars", pillars(660, 300), 660, .55, .55, height=300, depth="near")]


def craters(width: int) -> Picture:
    picture: Picture = {}
    for cx, top, half in ((120, 62, 150), (400, 78, 120), (620, 52, 170)):
        put(picture, plume(cx, top + 4, 78, 20, "7889"))
        for x in range(-half, half):
            for y in range(top + round(max(0, abs(x) - 16) ** .8 * 1.5 + noise(x / 5, cx) * 4), 140):
                picture[cx + x, y] = "56"[noise(x / (y - top + 14) * 7, cx) + x / half > .6]
    return misted(picture, width, 128, "6")


def far_terraces(width: int, foot: int, size: int, tones: str) -> Picture:
    """Mounds of rimmed pools. `tones` is their shade, their flutes and their rims."""
    rng = Random(foot)
    picture: Picture = {}
    for cx in range(60, width, size * 11):
        tiers = rng.randint(3, 5)
        put(picture, plume(cx, foot - tiers * size * 2 // 3, size * 3, size * .6, "778"))
        for tier in reversed(range(tiers)):
            for n in range(tiers - tier):
                x = round(cx + (n - (tiers - tier - 1) / 2) * size * 1.9) + rng.randint(-4, 4)
                y = foot - (tier + 1) * size * 2 // 3 + rng.randint(-2, 2)
                put(picture, {(i, j): tones[noise(i / 2, x) > .25 + (j - y) / size] for i, j in
                              ball(x, y + size, size * 1.3, size * 1.9, "k") if j > y})
                put(picture,
                    stack(ball(x, y, size * 1.12, size / 6, tones[2]), ball(x, y - .5, size * .9, size / 11, tones[1])))
    return misted(picture, width, foot, tones[1])


def valley_sheets() -> list[Sheet]:
    return [Sheet("fumes", gradient("456789", -SKY_SINK, 22, 0), VIEW_WIDTH, 0, .02, SKY_SINK),
            Sheet("craters", craters(780), 780, .04, .03, 34),
            Sheet("far_terraces", far_terraces(858, 152, 13, "456"), 858, .1, .07, 40),
            Sheet("fog", wisps(750, 150, "7", 3), 750, .16, .1, 44, .09),
            Sheet("terraces", far_terraces(968, 204, 22, "234"), 968, .28, .18, 60)]


def save_floor(folder: Path, palette: Palette, turf: Picture, facade: Picture) -> None:
    """A sprite of one pixel takes away what the town has of that name."""
    atlas = Atlas(palette)
    atlas.sprite("facade", facade)
    _, top, _, height = bounds(turf)
    atlas.sprite("turf", turf, (0, top, WIDTH, height))
    atlas.sprite("turf.end", {(0, 0): "k"})
    atlas.sprite("facade.post", corner_post(2 * CELL))
    atlas.save_sprites(folder / "sprites", "floor")


def save_foreground(folder: Path, palette: Palette, pieces: foreground.Foreground) -> None:
    atlas = Atlas(palette)
    foreground.draw(atlas, pieces)
    atlas.save_sprites(folder / "sprites", "foreground")


def save_dressing(folder: Path, dressing: Dressing, town_table: Sequence[Sequence[str]]) -> None:
    """Rows that replace the town's, for all that grows there or here."""
    header, *rows = town_table
    chances = {name: (place, chance) for place, names in dressing.items() for name, chance in names.items()}
    save_csv(folder / "decorations.csv", header,
             [(name, variants, *chances.get(name, ("nowhere", 0)), light) for name, variants, grows, _, light in rows
              if name in chances or grows not in ("nowhere", "pool")])


def save_settings(folder: Path, about: str, settings: Sequence[Sequence[str]], colours: dict[str, str]) -> Palette:
    rows = [*settings, *(("colors", name, *(f"#{c}" for c in run.split())) for name, run in colours.items())]
    save_csv(folder / "theme.csv", (f"# {about}",), rows)
    return {**PALETTE, **{c: rgb for name, run in colours.items() for c, rgb in ramp(RAMPS[name], run).items()}}


def save_air(folder: Path, spacing: int) -> None:
    motes = (Mote("air.steam", spacing, 1, .06, -.35, 12), Mote("air.far_steam", spacing * 2 // 3, .6, .04, -.2, 8))
    save_csv(folder / "air.csv", Mote._fields, ([str(cell) for cell in mote] for mote in motes))


def save(town: Path) -> None:
    save_settings(town, "The hot-spring town.", (("style", "town"), ("music", "town")),
                  {name: " ".join(bytes(PALETTE[c]).hex() for c in letters) for name, letters in RAMPS.items()})
    inn, bathhouse, valley = (town.parent / name for name in GROWN)

    palette = save_settings(inn, "The town with floors of boards.", (("base", "town"), ("footsteps", "inn")), {})
    save_floor(inn, palette, floorboards(), panelling())
    save_foreground(inn, palette, indoors())

    palette = save_settings(bathhouse, "Inside the town's great bath-house.",
                            (("base", "town"), ("footsteps", "inn"), ("ambience", "baths")), AMBER)
    save_floor(bathhouse, palette, floorboards(), glazed_tiles())
    backdrop.save(hall_sheets(), palette, bathhouse)
    save_foreground(bathhouse, palette, indoors())
    save_air(bathhouse, 84)

    palette = save_settings(valley, "The boiling valley above the town.",
                            (("base", "town"), ("footsteps", "caves"), ("ambience", "springs")), SULPHUROUS)
    save_floor(valley, palette, sinter(), {(0, 0): "k"})
    backdrop.save(valley_sheets(), palette, valley)
    stones.save(TERRACED, valley)
    save_foreground(valley, palette, in_the_valley())
    save_air(valley, 96)

    for name, dressing in GROWN.items():
        save_dressing(town.parent / name, dressing, read_table(town / "decorations.csv"))
