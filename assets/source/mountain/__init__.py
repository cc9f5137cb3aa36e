"""The campaign's map: an atlas for each world, in that theme's palette, one for all three, and the charset."""
from pathlib import Path

from mountain import cave_landmarks, caves, charset, forest, landmarks, places, sky, summit, summit_landmarks
from pixels.atlas import Atlas, save_png
from pixels.palette import ramp
from scenery.colours import CAVES, FOREST, SUMMIT

ATLAS_WIDTH = 1040
SHADES = ramp("ST", "0b082040 0b082070")  # translucent, faint then strong
# The evening sky shows in the grass and the water.
DUSK = {**FOREST, **ramp("OPQ", "225450 2b674e 3a7b4f"), **ramp("UWV", "3a4690 55589f 9a88c0")}

ATLASES = (("forest", DUSK, (forest, landmarks)), ("caves", CAVES, (caves, cave_landmarks)),
           ("summit", SUMMIT, (summit, summit_landmarks)), ("places", FOREST, (places, sky)))


def build(assets_dir: Path) -> None:
    for name, palette, modules in ATLASES:
        atlas = Atlas({**palette, **SHADES}, ATLAS_WIDTH)
        for module in modules:
            module.draw_all(atlas)
        atlas.save(assets_dir / "map", name)
    save_png(assets_dir / "map" / "charset.png", charset.sheet(), charset.WIDTH, charset.HEIGHT)
