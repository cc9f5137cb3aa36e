"""The campaign's map: an atlas for each world, in that theme's palette, one for them all, and the charset."""
from pathlib import Path

from mountain import (castle, castle_landmarks, cave_landmarks, caves, charset, coast, coast_landmarks, forest,
                      landmarks, places, sky, summit, summit_landmarks, town, town_landmarks)
from pixels.atlas import Atlas, save_png
from pixels.palette import ramp
from scenery.colours import CAVES, FOREST, SUMMIT

ATLAS_WIDTH = 1040
SHADES = ramp("ST", "0b082040 0b082070")  # translucent, faint then strong
# The evening sky shows in the grass and the water.
DUSK = {**FOREST, **ramp("OPQ", "225450 2b674e 3a7b4f"), **ramp("UWV", "3a4690 55589f 9a88c0")}
# On the far side OPQ is the ground, UWVX the water or the gold leaf, and []^_ the sand or the paper.
TOWN = {**FOREST, **ramp("OPQ", "16323c 1b3d44 224a4c"), **ramp("UVX", "2a8c96 4cb8b0 a4e8d4"),
        **ramp("EFIJ", "1c2454 2c3f86 4466b4 8cb4e8"), **ramp("LM", "e8f0ff48 e8f0ff88"), **ramp("[]", "e8d060 8cd0a0")}
COAST = {**FOREST, **ramp("OPQ", "3e5c54 4a6c5a 5c8062"), **ramp("EUYWVX", "0c1834 132a52 183562 22508a 4484b4 a8d4e4"),
         **ramp("[]^_", "6c6460 94866e b0a080 d4c8a4")}
CASTLE = {**FOREST, **ramp("OPQ", "dccca8 e8dab8 f2e6c8"), **ramp("UVWX", "c8903c dca848 e4b454 fff0b0"),
          **ramp("[]^_{", "6c6070 8c7e84 b8a898 d0c2a8 f2e6c8"), **ramp("=<>", "4c8468 94b47c a8c488")}

ATLASES = (("forest", DUSK, (forest, landmarks)), ("caves", CAVES, (caves, cave_landmarks)),
           ("summit", SUMMIT, (summit, summit_landmarks)), ("town", TOWN, (town, town_landmarks)),
           ("coast", COAST, (coast, coast_landmarks)), ("castle", CASTLE, (castle, castle_landmarks)),
           ("places", FOREST, (places, sky)))


def build(assets_dir: Path) -> None:
    for name, palette, modules in ATLASES:
        atlas = Atlas({**palette, **SHADES}, ATLAS_WIDTH)
        for module in modules:
            module.draw_all(atlas)
        atlas.save(assets_dir / "map", name)
    save_png(assets_dir / "map" / "charset.png", charset.sheet(), charset.WIDTH, charset.HEIGHT)
