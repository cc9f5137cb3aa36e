"""The village's theme, under stages/themes. It adds its landmarks to the forest's, so no other stage loads them."""
from itertools import product
from pathlib import Path

from pixels.atlas import Atlas, save_csv
from scenery.catalogue import cycle
from scenery.colours import FOREST
from village import landmarks

FRAME_TICKS = {"cloth_rack": 12, "shrine_flame": 6, "cat": 20, "hens": 18}
LIGHT_RADII = {"tea_house": 72, "weaver_house": 72, "shrine_flame": 96, "village_shrine": 72, "lantern_line": 48}
WEEDED = ("reeds", "fern", "bush", "rock")  # they would grow in front of the shops, and hide the hens


def build(assets_dir: Path) -> None:
    folder = assets_dir.parent / "stages" / "themes" / "village"
    catalogue = {draw.__name__: [draw()] for draw in (
        landmarks.tea_house, landmarks.weaver_house, landmarks.village_shrine, landmarks.village_well,
        landmarks.bell_tower, landmarks.red_bridge, landmarks.lantern_line)}
    catalogue |= {draw.__name__: cycle(draw, 6) for draw in (
        landmarks.cloth_rack, landmarks.shrine_flame, landmarks.cat, landmarks.hens)}
    atlas = Atlas(FOREST)
    for name, frames in catalogue.items():
        sprites = [atlas.sprite(f"{name}.{n}", frame) for n, frame in enumerate(frames)]
        for depth, sprite in product(("near", "mid", "far"), sprites):
            atlas.frame(f"{name}.0.{depth}", [sprite], FRAME_TICKS.get(name, 60))
    # Every plank here lies on a roof or a beam, so it needs no scaffold.
    for part in ("post", "brace", "bracket", "rope"):
        atlas.sprite(f"plank.{part}", {})
    atlas.save(folder, "village")
    save_csv(folder / "decorations.csv", ("decoration", "variants", "grows", "chance", "light"),
             [(name, 1, "nowhere", 0, LIGHT_RADII.get(name, 0)) for name in catalogue] +
             [(name, 1, "nowhere", 0, 0) for name in WEEDED])
