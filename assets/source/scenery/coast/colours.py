"""The coast's palette: Prussian blue, foam, slate and rust. Its sand takes the letters that snow has on the summit."""
from pixels.palette import Palette, ramp
from scenery.colours import AMETHYST, BLOSSOM, BONE, DAYLIGHT, FOREST, SLATE, SNOW

SAND, CORAL, SHELL, DRIFTWOOD, VERDIGRIS = SNOW, AMETHYST, BLOSSOM, BONE, SLATE
BASALT, WEED, FOAM = "1aabbc", "fgh", "5789"

COAST: Palette = {
    **FOREST,
    **ramp("123456789", "0b1426 12223e 1a3458 264c74 3c6a8c 6890a4 9cb4b4 d0d0b8 f0e4c4"),
    **ramp("Dabcde", "161b28 202735 323c4c 4c5866 7c8890 c0c8c4"),
    **ramp("fghij", "14302e 24503c 48763c 88a448 d0dc84"),
    **ramp("UVX", "15688c 38a8b8 b0ecec"),
    **ramp(SAND, "6c5444 a88860 dcc08c fff0c8"),
    **ramp(DAYLIGHT, "fff0c018 fff0c038"),
    # Coral is rust and orange, because pink hurts.
    **ramp(CORAL, "48202c 803430 b85838 e08c50 f8c888"),
    **ramp(SHELL, "504868 8c84a0 c0b8c8 ece4e0"),
    **ramp(DRIFTWOOD, "282630 484248 706660 9c9080 c8bca4"),
    **ramp(VERDIGRIS, "14282e 1e4648 2e6c66 509884 90c8a8"),
}
