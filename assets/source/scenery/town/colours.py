"""The town's palette, and its colours at each hour."""
from pixels.palette import Palette, ramp
from scenery.colours import AMETHYST, BONE, FOREST, SLATE, SNOW
from scenery.hours import LAND, MOSS, ROCK, Ramps

TILE = SNOW  # the roofs that can be stood on; a landmark's are of darker slate
CREAM, PURPLE, SULPHUR = BONE, AMETHYST, "0~|`}"
STEAM = "?@"  # translucent, thin then thick
WOOD, RED, INDIGO, BATH = "mmnno", "ppqqr", ";uuv", "UVX"

PALETTE: Palette = {
    **FOREST,
    **ramp(LAND, "0e1226 161d3a 1f2a50 2b3a68 3a4c7e 4f608f 71749f a088a4 e0a89c"),
    **ramp(ROCK, "161a28 22283a 363e52 565e70 8c9098 c8c6bc"),
    **ramp(MOSS, "123438 1a5448 2e7c58 5cae6c b4e09c"),
    **ramp(TILE, "22305c 36548f 6490c6 d4ecfa"),
    **ramp(BATH, "3aa39a 86dcc4 e4fff0"),
    **ramp(SLATE, "141a30 1e2848 2c3c60 40547c 647ca0"),
    **ramp(CREAM, "3c343c 665c5c 988c7c c4b498 e8dcc0"),
    **ramp(PURPLE, "241640 3e2468 603c94 8c68c0 c4b0ec"),
    **ramp(SULPHUR, "5c3020 9c6028 cc9c38 ecd468 fcf4c0"),
    **ramp(STEAM, "fff4ec26 fff4ec58"),
    **ramp("R", "7c3448"),
}

# The colours that take the place of the land, the rock, the plants and the roof tiles.
HOURS: Ramps = {
    "dawn": ("24303c 3c4c58 546870 6c8486 88a09c a4b8b0 c0ccc0 dce0d0 fff4d8",
             "20262e 2e363e 464e56 6c7274 a4a69c dcd8c8", "", "34445c 546c88 8ca8c0 f8fcf8"),
    "noon": ("142434 1e384c 2c5064 40707c 5c9098 80acb4 a4c8d0 c8e0e8 f0f8ff",
             "22242c 30343c 4c5058 787878 b4b0a0 e0dccc", "184428 24702c 48a034 90d040 e0f478",
             "243c74 3864ac 70a8e0 f0faff"),
    "sunset": ("20121c 341e26 4e2a30 703c38 945440 b8744c d89858 f0bc68 ffe8a0",
               "1c1620 2a202c 443440 6c5458 ac8c78 e0c8a0", "30241c 54401c 847024 c0a838 f8e478",
               "342848 584470 a07c94 ffe4bc"),
    "night": ("080814 100e24 1a1636 261e48 342858 483468 644478 8c5880 e8a878",
              "120f1c 1e1828 342838 584444 94765c d8bc90", "10242c 183c38 2c6048 609458 c0dc90",
              "1c2048 303c78 6470ac ffe8c0"),
    "overcast": ("12181e 1a242c 26343c 34464e 465a60 5a7074 728688 8c9e9e c0ccc8",
                 "181c22 22282e 363e44 565e62 8c9494 c4c8c0", "", "24303e 3c5064 7090a4 e0ecf0"),
    "fire": ("0e0608 1c0a0e 2c0e14 42141a 5c1a1c 7c2420 a03424 c85028 ffb050",
             "120c10 1e1418 342226 583838 906050 d8a078", "1c1414 34241c 5c3c20 a06c30 f0c068",
             "281828 482c40 905458 ffd0a0"),
    "frost": ("1c2440 2c3858 405074 586c90 748aac 90a6c4 acc0d8 c8d8e8 ffffff", "",
              "2c4460 54749c 94b0d0 d0e0f0 ffffff", "4c6494 88a4cc c8dcf0 ffffff"),
    "ghost": ("040a0e 081418 0c2022 12302e 1a443c 265c4a 387858 549868 c0f0b0",
              "100e1c 1a162a 2c2842 484464 787898 b8b8d0", "20183c 38286c 5c48a8 9080dc d8d0ff",
              "14303c 24585c 509c90 d8ffe8"),
    "festival": ("0e0614 180a1e 261028 381630 4e1e36 6a2a3a 8c3c3c b4583e f8c070",
                 "140c18 1e1422 34222e 583c3c 946c54 d8a878", "24241c 444020 7c6c28 c8a03c fce084",
                 "2c1c3c 4c3058 986070 ffdc98"),
    "moonlit": ("080e14 0e1822 162432 203444 2c4658 3c5a6c 507284 7090a0 d8e4e8",
                "0c1018 141a24 242e3c 404c5c 748694 b8c8d0", "142830 28484c 4c7874 90b8b0 e0f4ec",
                "182838 304c64 6890a8 f0fcff"),
    "starry": ("06040e 0e081e 180e32 241448 321c5e 442874 5c388c 7c50a8 c8b0f0",
               "0c0816 161024 28203e 443a60 787098 b8b0d8", "10142c 202858 3c4890 7c88d0 d0d8ff",
               "20184c 3c3484 7870c8 ece4ff"),
}
