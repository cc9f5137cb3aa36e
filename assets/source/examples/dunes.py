"""The example pack's theme: sand hills under a green evening sky, and paper lanterns."""
import math
from collections.abc import Sequence
from pathlib import Path

from pixels.atlas import Atlas, index_png, save_png
from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import Picture

SKY = "ABCDEFGH"
COLOURS: Palette = {
    **PALETTE,
    **ramp(SKY, "16485c 1c5e6c 28787c 3f948a 68b094 9cc89c d0dca4 f4e8b0"),
    **ramp("IJK", "a8b890 ccc898 e4d8a4"),  # far sand: shade, light and crest
    **ramp("LMN", "908c74 c0a878 dcc088"),
    **ramp("OPQ", "70605c a07c60 bc9468"),
    **ramp("RS", "ffb04028 ffc86050"),  # a lantern's glow
    **ramp("TU", "fff8d8 e4e4c0"),  # the moon
    **ramp("XYZl", "fff0c0 f8d488 e0a458 b8743c"),  # near sand, as in theme.csv
    **ramp("VW", "1c0e18 3c2428"),  # what passes in front
}

Hill = tuple[int, int]  # the x of its peak, and its height


def sky() -> Picture:
    """Bands that meet in a dither, some stars, and a full moon."""
    edges = (22, 46, 68, 88, 106, 122, 136)
    picture = {(x, y): SKY[sum(y + 3 * ((x + y) % 2) > edge for edge in edges)] for x in range(440) for y in range(240)}
    for star in range(26):
        picture[star * 167 % 440, 3 + star * star * 7 % 56] = "G" if star % 4 == 0 else "E"
    seas = ((-6, -5, 5), (5, 2, 4), (-1, 9, 3), (7, -8, 2))
    for x in range(-26, 27):
        for y in range(-26, 27):
            reach = math.hypot(x, y)
            if reach < 18.5:
                picture[236 + x, 54 + y] = "U" if any(math.hypot(x - a, y - b) < r for a, b, r in seas) else "T"
            elif reach < 22 or (reach < 26 and (x + y) % 2):
                picture[236 + x, 54 + y] = SKY[SKY.index(picture[236 + x, 54 + y]) + 1]
    return picture


def hills(peaks: Sequence[Hill], width: int, height: int, tones: str) -> Picture:
    """Each rises slowly from the left and falls steeply. Its crest winds down between light and shade."""
    shade, light, crest = list(tones)
    floor = max(tall for _, tall in peaks)
    picture = {(x, y): light for x in range(width) for y in range(floor, height)}
    for peak, tall in sorted(peaks, key=lambda hill: -hill[1]):
        for x in range(-tall * 5, tall * 3):
            top = floor - round(tall * (1 - abs(x) / (tall * (5 if x < 0 else 3))) ** 1.7)
            for y in range(top, height - 1):
                down = y - (floor - tall)
                ridge = 9 * math.sin(down / 7) + down * down / (tall * .8) - down * .8
                is_ripple = down > 8 and (y + round(2 * math.sin(x / 9))) % 7 == 0 and (x + y * 5) % 23 < 13
                if x > ridge and y < floor + 6 - x // 8:
                    picture[(peak + x) % width, y] = shade
                elif y < floor + 8:
                    picture[(peak + x) % width, y] = crest if y == top or x > ridge - 2 or is_ripple else light
    return picture


def road_lights(picture: Picture, width: int) -> Picture:
    """The road goes on over the far hills, as a row of lights on poles."""
    for x in range(8, width - 8, 22):
        top = min(y for column, y in picture if column == x)
        if top >= 7:
            picture.update({(x, top - up): "O" for up in range(1, 5)})
            picture.update({(x + a, top - 5 - b): "s" if b == 0 else "y" for a in (0, 1) for b in (0, 1)})
    return picture


def lantern(half_width: int, half_height: int, glow: int) -> Picture:
    """A ribbed paper lantern round (0, 0)."""
    picture: Picture = {}
    for x in range(-glow, glow + 1):
        for y in range(-glow, glow + 1):
            if math.hypot(x, y) <= glow:
                picture[x, y] = "S" if math.hypot(x, y) < glow * .72 else "R"
            if math.hypot(x / (half_width + .5), y / (half_height + 1.2)) <= 1 and abs(y) <= half_height:
                heat = 1 - math.hypot(x / half_width, y / half_height / 1.4) - (.25 if y % 3 == 2 else 0)
                picture[x, y] = "w" if heat > .7 else "y" if heat > .35 else "s" if heat > 0 else "r"
    for x in range(-(half_width // 2), half_width // 2 + 1):
        picture[x, -half_height - 1] = picture[x, half_height + 1] = "m"
    return picture


def sky_lantern() -> Picture:
    """It is pale and square, so that nobody takes it for a thing to pick up."""
    glow = {(x, y): "R" for x in range(9) for y in range(9) if math.hypot(x - 4, y - 4) < 4.5}
    return glow | {(x, y): "ttyw"[y - 2] for x in range(3, 6) for y in range(2, 6)}


def moved(picture: Picture, right: int, down: int) -> Picture:
    return {(x + right, y + down): colour for (x, y), colour in picture.items()}


def lantern_pole() -> Picture:
    """A bent pole with one lantern. Its foot is at the middle of the bottom row."""
    picture = moved(lantern(4, 5, 11), 33, 16)
    for y in range(10, 54):
        picture.update({(21, y): "o" if y % 11 else "t", (22, y): "n" if y % 11 else "o"})
    for x, y in ((22, 9), (22, 8), (23, 7), (24, 6), *((x, 5) for x in range(25, 32)), (32, 6), (33, 7)):
        picture.update({(x, y): "o", (x, y + 1): "n"})
    picture[33, 9] = "m"
    return picture


def garland(width: int, sag: int) -> Picture:
    """A string of lanterns that passes along the top of the view."""
    heights = [round(sag * math.sin(math.pi * x / width)) - 1 for x in range(width)]
    picture: Picture = {(x, y + down): "V" for x, y in enumerate(heights) for down in (0, 1) if y + down >= 0}
    for x in range(30, width - 20, 34):
        picture.update(moved(lantern(4, 5, 11), x, heights[x] + 8))
    return picture


def tussock(width: int, tall: int) -> Picture:
    """Dune grass in shadow, which passes along the bottom."""
    picture: Picture = {}
    for blade in range(-7, 8):
        length = tall - abs(blade) * tall // 14 - blade * blade * 5 % 7
        for up in range(length):
            x = width // 2 + blade * 2 + round(blade * (width / 2 - 18) / 7 * (up / length) ** 2)
            picture.update({(x + thick, tall - 1 - up): "WV"[thick > 0] for thick in range(3 - 3 * up // length)})
    return picture


def sand() -> Picture:
    """The strip along every floor. Row 0 lies on the rock's edge."""
    picture: Picture = {}
    for x in range(96):
        depth = 8 + round(1.6 * math.sin(x * math.pi / 16) + 1.2 * math.sin(x * math.pi / 24 + 1))
        column = "".join("Z" if y > depth - 4 or (x * 7 + y * 13) % 29 == 0 else "Y" for y in range(2, depth - 1))
        picture.update({(x, y - 1): colour for y, colour in enumerate(f"kXY{column}lm")})
    return picture


def save_atlas(folder: Path) -> None:
    """These need origins of their own, or come in sets, so they share one picture and a table."""
    atlas = Atlas(COLOURS, width=256)
    atlas.sprite("turf", sand())
    atlas.sprite("eaves", {(x, y): "m" for x in range(48) for y in range(1 + x * x % 7 // 3 * (x % 11 < 3))})
    for number, (span, sag) in enumerate(((160, 22), (126, 16), (196, 26), (94, 14))):
        atlas.sprite(f"foreground.top.{number}", garland(span, sag))
        atlas.sprite(f"foreground.bottom.{number}", tussock(span // 3 + 30, sag + 20))
    atlas.save_sprites(folder, "pieces")


def save(folder: Path) -> None:
    save_atlas(folder)
    middle = ((70, 34), (200, 20), (330, 40), (470, 26), (560, 16))
    pictures = {
        "sky": (sky(), 440, 240),
        "far_dunes": (hills(((30, 18), (130, 28), (250, 14), (350, 24), (450, 30)), 520, 140, "IJK"), 520, 140),
        "dunes": (road_lights(hills(middle, 620, 128, "LMN"), 620), 620, 128),
        "near_dunes": (hills(((110, 44), (330, 26), (520, 36), (660, 20)), 740, 104, "OPQ"), 740, 104),
        "sky_lantern": (sky_lantern(), 9, 9),
        "lantern_pole": (lantern_pole(), 45, 54),
    }
    for name, (picture, width, height) in pictures.items():
        save_png(folder / f"{name}.png", picture, width, height, COLOURS)
        index_png(folder / f"{name}.png")
