"""What drifts in the air, and air.csv, which says how."""
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas, save_csv
from pixels.picture import grids, moved


class Mote(NamedTuple):
    animation: str
    spacing: int
    parallax: float
    speed_x: float
    speed_y: float
    sway: int


FIREFLY = grids("""
..... ..... ..... ..7.. .....
..... ..... ..8.. .7y7. ..8..
..7.. ..9.. .8w8. 7ywy7 .8w8.
..... ..... ..8.. .7y7. ..8..
..... ..... ..... ..7.. .....
""")
LEAF = grids("""
..hi ..... hi.. .i.
.hhg hhiih ghh. .h.
gg.. .gg.. ..gg .g.
""")
DRIP, SNOW, FLAKE = grids("""
6 .. ..
6 .. ww
7 h. wi
8 .. ..
""")


def draw(atlas: Atlas, motes: tuple[Mote, ...], folder: Path) -> None:
    atlas.animation("air.firefly", [moved(frame, -2, -2) for frame in FIREFLY], (50, 14, 14, 30, 18))
    atlas.animation("air.leaf", LEAF, 12)
    for name, picture in (("drip", DRIP), ("snow", SNOW), ("flake", FLAKE)):
        atlas.animation(f"air.{name}", [picture])
    save_csv(folder / "air.csv", Mote._fields, ([str(cell) for cell in mote] for mote in motes))
