"""What drifts in the air, and air.csv, which says how."""
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas, save_csv
from pixels.picture import grids, moved, recolour, stack
from scenery.colours import COLD_GLOW
from scenery.shapes import halo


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
DRIP, FAR_DRIP, SNOW, FLAKE, STAR = grids("""
.6. . . .. .P.
.6. 5 . QQ PQP
.7. 6 . QP .P.
.8. 7 O .. ...
898 . . .. ...
.8. . . .. ...
""")


def draw(atlas: Atlas, motes: tuple[Mote, ...], folder: Path) -> None:
    atlas.animation("air.firefly", [moved(frame, -2, -2) for frame in FIREFLY], (50, 14, 14, 30, 18))
    atlas.animation("air.leaf", LEAF, 12)
    atlas.animation("air.maple", [recolour(frame, "ghi", "not") for frame in LEAF], 10)
    atlas.animation("air.spore", [stack(halo(0, 0, radius, COLD_GLOW), {(0, 0): colour})
                                  for radius, colour in ((1, "6"), (2.6, "7"), (4, "J"), (2.6, "8"))], (40, 20, 40, 20))
    for name, picture in (("drip", DRIP), ("far_drip", FAR_DRIP), ("snow", SNOW), ("flake", FLAKE), ("star", STAR)):
        atlas.animation(f"air.{name}", [picture])
    save_csv(folder / "air.csv", Mote._fields, ([str(cell) for cell in mote] for mote in motes))
