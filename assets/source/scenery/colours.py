"""Each theme's palette: the game's own with some ramps swapped, and capitals that only scenery uses."""
from pixels.palette import PALETTE, Palette, ramp

AMBER_GLOW, COLD_GLOW, DAYLIGHT = "AB", "GH", "LM"  # translucent, faint then strong
CRYSTAL = "EFIJ"
SNOW = "NOPQ"  # away from the summit, it is moss
THATCH, BLOSSOM, FIRE = "lSTZ", "CK+*", "!$%&"
AMETHYST, BONE, SLATE = "(),-/", "[]^_{", ":;<=>"  # for landmarks, and no hour changes them

FOREST: Palette = {
    **PALETTE,
    **ramp("D", "1d1f37"),  # rock far from the air
    **ramp("UVX", "2b4896 4a86cf 9fd8f0"),  # water
    **ramp("WY", "3a68b4 6eaee0"),  # ice in shade and in light
    **ramp("R", "b0607c"),  # vermilion, far off
    **ramp(AMBER_GLOW, "ff8a3020 ff923844"),
    **ramp(COLD_GLOW, "6ee6ff16 6ee6ff30"),
    **ramp(DAYLIGHT, "ffe6c014 ffe6c028"),
    **ramp(CRYSTAL, "2c2f6e 4453a8 6f94dc bfe4f8"),
    **ramp(SNOW, "163a40 1f5e4b 2d754a 3b8c49"),
    **ramp(THATCH, "372a33 59443e 7f644a a88858"),
    **ramp(FIRE, "b8340c f27614 ffb62c ffec94"),
    **ramp(BLOSSOM, "7c5878 b4849c dcb0bc f4d8d8"),
}
CAVES: Palette = {
    **FOREST,
    **ramp("k123456789", "070b14 0c1626 102438 143248 1a4456 225866 30747a 58a39b 86c7b0 c8eecb"),
    **ramp("Dabcde", "151a2a 282132 453646 6a5058 9c7a70 c0a48c"),
    **ramp("fghij", "12363f 1b5a5a 2f8f7c 62c9a0 a6f0c6"),
    **ramp("UVX", "155a86 2c9cb8 a0ecf0"),
    **ramp(SNOW, "12363f 1b5a5a 25746b 2f8f7c"),
    **ramp(DAYLIGHT, "a6f0d814 b8f8e028"),
    **ramp(AMETHYST, "1e1440 38246c 5a3ca4 8c6cd8 d0c0fc"),
    **ramp(BONE, "342c38 5c5058 887c74 b0a48c d4c8a8"),
    **ramp(SLATE, "1a222e 2c3a46 445860 627c7c 8ca89c"),
}
SUMMIT: Palette = {
    **FOREST,
    **ramp("123456789", "171a30 2f3868 44528c 5668a4 6a7cb6 8c96c8 c4aed0 ecbfc0 ffd9b0"),
    **ramp("Dabcde", "1b1f38 222844 2f385a 434f78 6f7ea6 b4bfd8"),
    **ramp("fghij", "1f3050 2b4c62 4a7480 8fb0b4 d0e4dc"),
    **ramp("UVX", "24508c 58a0d0 c8ecf8"),
    **ramp(SNOW, "7c8cc0 b4c0e4 e4e6f4 fff5dc"),
    **ramp(BONE, "34303e 585262 847a82 b0a49e d8ccb8"),
    **ramp(SLATE, "16282e 24464a 38686a 568e84 8cbca4"),
}
