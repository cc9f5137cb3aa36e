"""The castle's palette. Greek letters are for the backdrop, so that an hour can change it and leave the gold alone."""
from pixels.palette import Palette, ramp
from scenery.colours import FOREST

LAND, ROCK = "123456789", "Dabcde"
SKY, CLOUD, FAR_WALL = "αβγδεζ", "κλμνξ", "πρσ"
# The papers that things are folded from. Ivory stays well under the white of the hero's jacket.
IVORY, INDIGO, VIOLET, GOLD, RED, JADE, BLUE, TAN, PINK = (
    "[]^_{", ":;<=>", "(),-/", "lSTZy", "pqrs", "fghij", "EFIJ", "mnot", "CK+*")
PAPERS = (IVORY, INDIGO, VIOLET, GOLD, RED, JADE, BLUE, TAN, PINK)

PALETTE: Palette = {
    **FOREST,
    **ramp(LAND, "141422 182a34 1e3c44 275254 336a62 488470 6c9c7c a4b888 f0dca0"),
    **ramp(ROCK, "221e30 50444e 9c8870 c4b08c d8c8a0 eee2bc"),
    **ramp(SKY, "6e4c28 8a622c a07632 ae8438 ba9040 d4ac54"),
    **ramp(CLOUD, "6a4822 8e682a ac8232 c69c40 e8c868"),
    **ramp(FAR_WALL + "R", "5e8068 80987a e4bc64 b4482c"),
    **ramp(IVORY, "544a54 84766e ac9c82 ccbc98 e4d8b4"),
    **ramp(INDIGO, "17152b 252848 384470 526898 829cc0"),
    **ramp(VIOLET, "22163c 3c2660 5e3c88 8860ac b898d0"),
    **ramp(GOLD[:4], "54341c 8a5e22 b0822e d0a444"),
    **ramp(JADE, "14343a 1c5648 2e7c5a 62a870 b0d494"),
    **ramp(RED, "541826 8c2228 bc3a28 e0683c"),
    **ramp("UVX", "203c84 3c70bc a8d4ec"),
}
