"""The hours that a stage can ask for. Each swaps its theme's ramps for others, and brings a sky of its own.

Lacquer, wood, water, paper and the pink that means danger are never swapped.
"""
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import Picture
from scenery import skies
from scenery.colours import DAYLIGHT
from scenery.colours import SUMMIT as SUMMIT_PALETTE

LAND, ROCK, MOSS, SNOW = "123456789", "Dabcde", "fghij", "NOPQ"


class Sky(NamedTuple):
    draw: Callable[[], Picture]
    colours: str  # of skies.BANDS, then of skies.LIGHTS
    clouds: Callable[[], Picture]
    cloud_colours: str  # of skies.CLOUD


SKIES = {
    "dawn": Sky(skies.dawn, "3c5a94 4f78a8 6c9cbc 98c0c8 c4dcc8 ecebc0 ffe6a8 ffd488  fffbe8 fff0b8 ffe9b0",
                skies.few_clouds, "fff0c8 a8bcc8 a8bcc8"),
    "noon": Sky(skies.noon, "2f6cc4 3a80d4 4c96e0 62aae8 7cbcec 98ccf0 b4dcf0 d0ecf0  ffffff eaf8ff 8cc8f4",
                skies.tall_clouds, "b8d4ec f8fcff f8fcff"),
    "sunset": Sky(skies.sunset, "6a3c4c 94504c bc6844 dc8440 f0a048 fabc58 ffd470 ffe694  d8402c e86030 f8b050",
                  skies.few_clouds, "ffd880 a8583c a8583c"),
    "night": Sky(skies.night, "070a1e 0a1028 0d1632 111e40 16284e 1c345e 24426c 30547c  f4f4dc 9cb4dc 2c4878",
                 skies.few_clouds, "4c6c98 1a2c54 1a2c54"),
    "overcast": Sky(skies.bands, "38424e 444f5a 525e68 626e76 748086 869294 98a4a2 aab4ae  aab4ae aab4ae aab4ae",
                    skies.heavy_clouds, "66727a 4c5862 38424e"),
    "fire": Sky(skies.eclipse, "140a0e 240e10 3c1410 5c1c10 842c10 b04410 d86818 f09428  140a0e ffd060 c85414",
                skies.heavy_clouds, "74260e 3c1410 1c0c0e"),
    "frost": Sky(skies.sun_dogs, "7088b4 8098c0 92aacc a4bad6 b6cae0 c8d8e8 d8e4ee e8f0f4  ffffff f0f6fc c8d8ec",
                 skies.few_clouds, "f0f4f8 b0c0dc b0c0dc"),
    "ghost": Sky(skies.aurora, "060e14 08141a 0a1c20 0c2428 103030 163e38 205040 306848  d8ffd0 58d898 1c7860",
                 skies.few_clouds, "2c7858 0c2428 0c2428"),
    "festival": Sky(skies.fireworks,
                    "10081c 180a22 240e2a 341230 4a1834 682238 8c3438 b4503c  fff0c0 f8a848 58c8b8",
                    skies.sky_lanterns, "ffe090 e87838 e87838"),
    "moonlit": Sky(skies.full_moon, "0c141e 101c28 142432 1a2e3e 22384a 2a4456 345264 4a6c7c  e4ecec c4d4dc a8bccc",
                   skies.few_clouds, "8ca8b8 2a4456 2a4456"),
    "starry": Sky(skies.milky_way, "030208 06040e 0c0718 140b28 1e103c 2c1854 40246c 583888  ffffff c8b8f8 8460b0",
                  skies.shooting_stars, "ffffff a890e0 583888"),
}

# For each hour, the colours that take the place of LAND, ROCK, MOSS and, on the summit, SNOW. "" keeps a ramp.
Ramps = Mapping[str, tuple[str, ...]]

FOREST: Ramps = {
    "dawn": ("16242e 203844 2e505c 42707a 5c9094 80b0a8 a8ccb8 d4e0bc fff0c4", "",
             "1c4038 2c6840 58984c a0c858 ecf090"),
    "noon": ("122830 1a3c40 245450 306e64 448a7c 62a4a0 84b8c4 a8d0e0 f0f8ff",
             "242830 30343c 484c54 6c6c6c a09c90 d8d4c0", "184428 24702c 48a034 90d040 e0f478"),
    "sunset": ("24141c 382024 542e2c 784434 9c5c38 c07c40 dc9c4c f0bc60 ffe8a0",
               "1e1824 282030 403444 605058 988078 d8c0a0", "44201c 7c3420 b85c20 e89c30 fce070"),
    "night": ("060818 0a1024 101a34 182848 20385c 2c4a70 3a5e84 4c7498 a8c4dc",
              "0e1224 141a30 20304c 344c6c 5c7c9c a0bcd0", "0c2434 123c48 1c6060 3c9480 a0e0c0"),
    "overcast": ("121a1e 1a262a 263638 344a48 46605c 5a7670 728c86 8ca29a c0ccc4",
                 "181c24 20262e 323c44 4c5a60 788888 b4c0bc", "14342c 1c5438 307c44 64ac54 bcdc84"),
    "fire": ("0c080c 180c10 281212 3c1a14 582414 7c3414 a44818 cc6820 ffc050",
             "140e14 1e161c 32262a 503c3c 846058 d09c70", "201414 3c2418 6c3c1c b8702c f8cc68"),
    "frost": ("1c2440 2c3858 405074 586c90 748aac 90a6c4 acc0d8 c8d8e8 ffffff", "",
              "2c4460 54749c 94b0d0 d0e0f0 ffffff"),
    "ghost": ("040a0e 081418 0c2022 12302e 1a443c 265c4a 387858 549868 c0f0b0",
              "120e20 1c162e 302848 4a4068 786c98 b8b0d0", "20183c 38286c 5c48a8 9080dc d8d0ff"),
    "festival": ("0e0614 180a1e 261028 381630 4e1e36 6a2a3a 8c3c3c b4583e f8c070",
                 "140c18 1e1422 34222e 543a3c 8c6450 d8a878", "24241c 444020 7c6c28 c8a03c fce084"),
    "moonlit": ("080e14 0e1822 162432 203444 2c4658 3c5a6c 507284 7090a0 d8e4e8",
                "0c1018 141a24 242e3c 3c4a5c 6c8090 b8c8d0", "142830 28484c 4c7874 90b8b0 e0f4ec"),
    "starry": ("030208 080512 100a20 181030 221644 2e1e58 3c286c 523888 b8a0e8",
               "08060e 100c1c 201a34 383054 686090 b0a8d8", "10142c 202858 3c4890 7c88d0 d0d8ff"),
}
CAVES: Ramps = {
    "dawn": ("10142c 1a2044 2a2c5c 403a78 5c4e90 8470a8 c0a0b4 ecd0c0 fff4dc",
             "12162a 1c2238 2e3854 485874 7888a0 b8c4d0", "20285c 304890 5078c8 88b4ec d0ecff"),
    "noon": ("142438 1a3c50 20586c 287c88 48a49c 88c8a4 d0e8b0 f4f4c8 fffce8",
             "282020 382c28 584838 847050 b8a070 e8d8a8", "1c4424 2c6c2c 54a038 98d04c e4f488"),
    "sunset": ("161226 281c34 402a3c 643c3c 905838 c08438 ecb84c fce080 fff8c8",
               "16161e 202230 343848 505868 808c94 c0c8c0", "203424 3c5828 708c30 bcc444 f8f090"),
    "night": ("060414 0c0a26 12143c 162054 18346c 1c5088 2c80b0 64c0dc c8f4ff",
              "0c0c1c 16162c 282848 404468 68749c a8b8d4", "0c2c50 104c80 1c80b8 48c0e8 b8f4ff"),
    "overcast": ("101220 1a1e2e 262e3e 36424e 4c5a60 687874 949e8c c0c4a8 ececd4",
                 "1a1414 281c1c 443028 68483a 9c7050 d0a878", "203020 38502c 5c7c3c 90b058 d4e498"),
    "fire": ("0c0814 1a0e1a 2e141c 501c18 882e10 c85410 f89420 ffcc48 fff0a0",
             "0c0a12 16121c 28222e 403844 6c606c b8a098", "2c1410 5c2410 a84814 f08c24 ffdc70"),
    "frost": ("142040 1e3058 2c4874 3e6494 5480b0 74a0c8 a0c8e4 d0e8f4 ffffff",
              "10162c 1a2240 2a3860 405488 7088b8 b8cce8", "284878 4c7cb0 88b8e0 c8e4f8 ffffff"),
    "ghost": ("0c0818 161028 1c2034 203a3c 285c40 448844 88c054 c8ec78 f4ffc0",
              "140e20 20162e 382648 543c68 846898 c0a8d0", "20183c 38286c 5c48a8 9080dc d8d0ff"),
    "festival": ("0e0614 1a0a1e 2a1028 401830 5c2236 84343a b85840 e89450 ffdc90",
                 "140c18 1e1422 34222e 543a3c 8c6450 d8a878", "24241c 444020 7c6c28 c8a03c fce084"),
    "moonlit": ("080c12 101822 1a2634 263848 364e60 4c6a7c 7c9cac b4ccd4 f0f8f8",
                "0c0e16 161a24 282e3c 424a5c 747e90 bcc4d0", "142830 28484c 4c7874 90b8b0 e0f4ec"),
    "starry": ("030208 0a0616 120a26 1c1038 28164e 3a2068 583890 9070c8 e0d0ff",
               "08060e 100c1c 201a34 383054 686090 b0a8d8", "10142c 202858 3c4890 7c88d0 d0d8ff"),
}
SUMMIT: Ramps = {
    "dawn": ("142430 243c50 34586c 487488 6494a0 8cb4b4 bcd4c0 ece8c4 fff4c8", "", "", "78a0b0 acd0d0 e8f0dc fffbe0"),
    "noon": ("14203c 20386c 2c5090 4070b0 6090cc 8cb4e0 bcd8f0 f0f8ff ffffff",
             "1c2640 283048 40465c 606478 908ea0 d0ccd0",
             "143830 1c5840 388050 78b470 d0ecb0", "88a8d8 bcd4f0 e8f2fc ffffff"),
    "sunset": ("24141c 402430 60343c 844840 a86444 d08848 eeb058 ffd880 fff0b0",
               "1c1424 261c30 3c2c44 584458 8c6c74 d0a898",
               "301c28 502c30 804c38 c08850 f8d890", "b0785c e0a870 ffd898 fff4cc"),
    "night": ("060818 0c1230 121c40 1a2a52 243a66 304c7c 406294 5c80b0 b0c8e8",
              "0c1024 121830 1c2848 2c4068 50709c 98b4d4",
              "0c1c38 143050 285070 5888a0 b0d4e0", "4864a0 7898c8 b0c8e8 e4f0ff"),
    "overcast": ("14181e 262e38 36404a 48545c 5c686e 748084 8e989a aab2b0 d0d4cc",
                 "16181e 1e2028 2e323c 464c56 70787e b0b8b8",
                 "182828 28403c 486458 88a08c d0dccc", "808c98 b0bac0 dce2e2 f8faf4"),
    "fire": ("0c080c 1c0e10 2c1412 441c14 642814 8c3814 b85418 e88428 ffc860",
             "100c12 18121a 282028 40343c 705858 c09478",
             "1c1014 301818 582c20 a05c30 f0b868", "6c5050 a88070 e0b890 fff0c0"),
    "frost": ("20284c 384874 506490 6880a8 849cc0 a0b8d4 c0d4e6 e4eef6 ffffff",
              "141c38 1c2848 2c4070 406098 70a0cc b8e0f4", "", "88a0cc bcd0ec e8f0fc ffffff"),
    "ghost": ("040a10 0a181e 0e2428 143434 1c4842 286050 3c7c60 60a878 c0f0b0",
              "100e20 18162e 282448 3c3868 686498 b0acd0",
              "0c2028 14383c 286058 60a088 c0f0d0", "407c80 74b4a4 b4e8cc ecffec"),
    # Its snow is gold in the lanterns' light.
    "festival": ("0e0614 1c0c20 2a1028 3a1630 4e1e36 68283a 843838 a85040 d88850",
                 "140c18 1e1222 32202e 4e343a 845c4c d0a070",
                 "1c1420 302428 54442c 98783c e8c878", "70403c a86840 dc9c50 ffdc88"),
    "moonlit": ("080e14 101c28 182836 223848 2e485a 3e5c6e 547486 7c9aa8 c8d8e0",
                "0a0e16 121822 202a38 344254 64788c b0c0cc",
                "0e1c24 1c343c 385858 789c98 c8e0dc", "5c7488 94acbc ccdce4 f8ffff"),
    "starry": ("030208 0a0616 100a22 181032 221644 2c1c56 3a266a 50368a 9078c8",
               "06050e 0e0a1c 1c1632 302850 5c5488 a8a0d0",
               "0a0c20 181c40 303868 6870a8 c0c8f0", "504488 8478c0 bcb4e8 f0ecff"),
}


def swaps(palette: Palette, ramps: tuple[str, ...]) -> tuple[Picture, Palette]:
    """Two rows, in which each colour stands over the one that takes its place."""
    new = {letter: rgb for letters, colours in zip((LAND, ROCK, MOSS, SNOW), ramps) if colours
           for letter, rgb in ramp(letters, colours).items()}
    if palette["N"] == palette["f"] and "f" in new:  # where snow is moss, it has one tone of its own
        new["P"] = tuple((low + high) // 2 for low, high in zip(new["g"], new["h"]))
    for letter in DAYLIGHT:
        new[letter] = new["9"]
    if palette is SUMMIT_PALETTE:  # far vermilion takes on the hour's haze
        new["R"] = tuple((red + haze) // 2 for red, haze in zip(PALETTE["r"], new["4"]))
    picture = {(x, y): f"{row} {letter}" for x, letter in enumerate(new) for y, row in enumerate(("old", "new"))}
    return picture, {**{f"old {c}": palette[c] for c in new}, **{f"new {c}": rgb for c, rgb in new.items()}}


def save(hours: Ramps, palette: Palette, sheets: set[str], folder: Path) -> None:
    """`sheets` names those of the theme's backdrop."""
    for hour, ramps in hours.items():
        sky = SKIES[hour]
        table, colours = swaps(palette, ramps)
        atlas = Atlas({**colours, **ramp(skies.BANDS + skies.LIGHTS, sky.colours),
                       **ramp(skies.CLOUD, sky.cloud_colours)})
        atlas.sprite("hour.swaps", table)
        if "sky" in sheets:
            atlas.sprite("backdrop.sky.hour", sky.draw())
            atlas.sprite("backdrop.clouds.hour", sky.clouds(), skies.CLOUDS_BOX)
        if "sun" in sheets:  # the hour's sky has its own
            atlas.sprite("backdrop.sun.hour", {}, (0, 0, skies.WIDTH, 1))
        atlas.save_sprites(folder / "hours", hour)
