"""What sets the themes apart."""
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.palette import Palette
from pixels.picture import Picture
from scenery import catalogue, caves, climbing, colours, flows, foreground, forest, ground, hours, stones, summit, walls
from scenery import sunrise
from scenery.air import Mote
from scenery.backdrop import Sheet
from scenery.decorations import Dressing, OwnDecorations
from scenery.hours import Ramps
from scenery.landmarks import BY_THEME
from scenery.landmarks.sheet import Landmarks
from scenery.tiles import Trim
from scenery.walls import Walls


class Theme(NamedTuple):
    name: str
    palette: Palette
    masonry: stones.Masonry | stones.Pattern
    ground: Callable[[], ground.Ground]
    trim: Trim
    rigging: climbing.Rigging
    wind_motes: list[Picture]
    backdrop: Callable[[], list[Sheet]]
    border: Callable[[], Picture]
    foreground: Callable[[], foreground.Foreground]
    catalogue: Callable[[], catalogue.Catalogue]
    stand_ins: Mapping[str, str]
    dressing: Dressing
    air: tuple[Mote, ...]
    hours: Ramps
    walls: Walls
    landmarks: Landmarks
    own: OwnDecorations = OwnDecorations()
    redraw: Callable[[Atlas], None] | None = None  # replaces tiles with the theme's own, and adds to its things
    save_more: Callable[[Path], None] | None = None  # runs last, and is given the theme's folder

    def lent(self) -> dict[str, str]:
        """The names that only this theme draws, and what the others show for each."""
        return {**self.own.stand_ins, **self.landmarks.stand_ins}


FOREST = Theme(
    name="forest", palette=colours.FOREST, masonry=stones.COBBLES, ground=ground.forest,
    trim=Trim(deck="yyoooon", grain="tnt"), hours=hours.FOREST, walls=walls.FOREST,
    rigging=climbing.BAMBOO, wind_motes=flows.LEAVES, landmarks=BY_THEME["forest"],
    backdrop=forest.sheets, border=forest.border, foreground=foreground.forest, catalogue=catalogue.everything,
    stand_ins={"fir": "cedar", "sapling": "bush", "drift": "bush", "icicles": "vines"},
    dressing={"ground": {"reeds": 22, "fern": 11, "flowers": 10, "bush": 9, "rock": 4, "mushrooms": 3},
              "ceiling": {"vines": 26, "roots": 10},
              "pool": {"weeds": 55},
              "clearing": {"cedar": 16, "bamboo": 14, "pine": 9, "maple": 10, "jizo": 8, "shrine": 5, "fence": 5,
                           "banner": 6, "log": 5}},
    air=(Mote("air.firefly", 72, 1, 0, 0, 14), Mote("air.leaf", 150, .9, -.3, .25, 10),
         Mote("air.maple", 170, 1.1, -.45, .35, 14)))

CAVES = Theme(
    name="caves", palette=colours.CAVES, masonry=stones.STRATA, ground=ground.caves,
    trim=Trim(deck="jiooonn", grain="hnm"), hours=hours.CAVES, walls=walls.CAVES,
    rigging=climbing.OLD_WOOD, wind_motes=flows.SPORES, landmarks=BY_THEME["caves"],
    backdrop=caves.sheets, border=caves.border, foreground=foreground.caves, catalogue=catalogue.everything,
    stand_ins={"cedar": "spire", "fir": "spire", "pine": "fungus", "maple": "fungus", "snag": "fungus",
               "trunk": "column", "bamboo": "spire", "bush": "stalagmite", "sapling": "stalagmite",
               "flowers": "crystals", "mushrooms": "glowcaps", "bough": "stalactite", "icicles": "stalactite",
               "drift": "rock", "hall": "pagoda", "belfry": "shrine"},
    dressing={"ground": {"glowcaps": 14, "crystals": 8, "stalagmite": 9, "rock": 7, "fern": 6, "candles": 2},
              "ceiling": {"stalactite": 20, "glowworms": 14, "roots": 10, "lamp": 12},
              "pool": {"weeds": 65},
              "clearing": {"fungus": 20, "lamppost": 18, "spire": 14, "geode": 12, "ruin": 5, "urns": 9, "jizo": 6}},
    air=(Mote("air.spore", 70, 1, .04, -.1, 10), Mote("air.drip", 120, 1, 0, 2.4, 0),
         Mote("air.far_drip", 100, .5, 0, 1.4, 0)))

SUMMIT = Theme(
    name="summit", palette=colours.SUMMIT, masonry=stones.CRAGS, ground=ground.summit,
    trim=Trim(deck="QPOrrrq", grain="Oqq"), hours=hours.SUMMIT, walls=walls.SUMMIT,
    rigging=climbing.CEDAR, wind_motes=flows.FLAKES, landmarks=BY_THEME["summit"], save_more=sunrise.save,
    backdrop=summit.sheets, border=summit.border, foreground=foreground.summit, catalogue=catalogue.under_snow,
    stand_ins={"cedar": "fir", "maple": "snag", "bamboo": "fir", "fern": "drift", "flowers": "drift",
               "mushrooms": "cairn", "vines": "icicles", "fungus": "snag", "glowcaps": "cairn"},
    dressing={"ground": {"drift": 20, "sapling": 7, "rock": 6, "cairn": 6, "bush": 4},
              "ceiling": {"icicles": 35},
              "pool": {"weeds": 20},
              "clearing": {"fir": 22, "flagpole": 10, "pine": 6, "snag": 6, "toro": 8, "belfry": 7, "hall": 6,
                           "brazier": 7, "stupa": 5, "fox": 5, "plaques": 5, "jizo": 4}},
    air=(Mote("air.snow", 34, .6, -.25, .3, 6), Mote("air.flake", 60, 1, -.5, .5, 10),
         Mote("air.star", 130, 1.3, -.8, .7, 14)))
