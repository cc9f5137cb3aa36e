"""What sets the themes apart. They share their tiles and decorations, in their own ramps."""
from collections.abc import Callable
from typing import NamedTuple

from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import Point
from scenery import caves, forest, summit
from scenery.air import Mote
from scenery.backdrop import Sheet
from scenery.decorations import Dressing


class Theme(NamedTuple):
    name: str
    palette: Palette
    stone_size: Point
    backdrop: Callable[[], list[Sheet]]
    dressing: Dressing
    air: tuple[Mote, ...]


THEMES = (
    Theme(
        "forest", PALETTE, (16, 12), forest.sheets,
        {"ground": {"reeds": 22, "fern": 9, "flowers": 9, "bush": 8, "rock": 4, "mushrooms": 3},
         "ceiling": {"vines": 22},
         "clearing": {"cedar": 14, "bamboo": 14, "pine": 8, "maple": 9, "jizo": 8, "shrine": 5, "fence": 10,
                      "banner": 6, "log": 5}},
        (Mote("air.firefly", 88, 1, 0, 0, 14), Mote("air.leaf", 170, .9, -.3, .25, 10))),
    Theme(
        "caves",
        {**PALETTE,
         **ramp("k123456789", "070b14 0c1626 102438 16364a 1c4a5a 25606c 35797f 58a39b 86c7b0 c8eecb"),
         **ramp("abcde", "211e2e 3a2e3e 5c4650 8a6c68 c0a48c"),
         **ramp("fghij", "12363f 1b5a5a 2f8f7c 62c9a0 a6f0c6")},
        (24, 9), caves.sheets,
        {"ground": {"mushrooms": 14, "rock": 10, "fern": 8, "reeds": 10},
         "ceiling": {"vines": 35},
         "clearing": {"jizo": 12, "shrine": 6, "fence": 10}},
        (Mote("air.firefly", 110, 1, 0, -.08, 10), Mote("air.drip", 150, .9, 0, 2, 0))),
    Theme(
        "summit",
        {**PALETTE,
         **ramp("123456789", "171a30 2f3868 44528c 5668a4 6a7cb6 8c96c8 c4aed0 ecbfc0 ffd9b0"),
         **ramp("abcde", "1f243e 2b3352 434f78 6f7ea6 b4bfd8"),
         **ramp("fghij", "34426f 7c8cc0 b4c0e4 e4e6f4 fff5dc")},
        (18, 18), summit.sheets,
        {"ground": {"rock": 10, "reeds": 10, "bush": 5},
         "ceiling": {},
         "clearing": {"pine": 16, "banner": 16, "jizo": 10, "shrine": 8, "fence": 12}},
        (Mote("air.snow", 44, .7, -.25, .3, 6), Mote("air.flake", 80, 1, -.5, .5, 10))),
)
