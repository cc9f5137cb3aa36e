"""The forest's landmarks."""
from functools import cache

from pixels.picture import moved
from scenery.catalogue import Catalogue, cycle, cycles, still
from scenery.colours import FIRE
from scenery.landmarks import bamboo, mill, shrines, village, woods
from scenery.landmarks.sheet import Landmarks
from scenery.shapes import CELL

STAND_INS = {
    "great_cedar": "trunk", "hollow_tree": "maple", "cherry": "maple", "chestnut_tree": "maple",
    "chopping_block": "log", "burnt_cedar": "snag", "burning_cedar": "snag",
    "village_gate": "ruin", "house": "hall", "woodpile": "log", "haystack": "cairn", "scarecrow": "banner",
    "terraces": "rock", "palisade": "fence", "watchtower": "pagoda", "fire_tower": "belfry",
    "mill": "hall", "mill_wheel": "roots", "great_wheel": "roots", "gears": "roots", "sacks": "urns",
    "millstone": "urns", "mill_lamp": "lamp", "culm": "vines", "culm_top": "vines", "culm_shining": "lamp",
    "stalk": "vines", "stalk_leafy": "vines", "stalk_top": "vines", "bamboo_leaves": "vines", "grove": "bamboo",
    "cliff_shrine": "pagoda", "torii": "ruin", "great_torii": "ruin", "torii_avenue": "ruin", "spirit_fire": "toro",
}
FRAME_TICKS = {"burning_cedar": 6, "scarecrow": 16, "watchtower": 14, "fire_tower": 7, "mill_wheel": 7,
               "great_wheel": 7, "gears": 6, "millstone": 8, "mill_lamp": 24, "stalk_leafy": 22, "stalk_top": 22,
               "bamboo_leaves": 22, "spirit_fire": 7, "culm_shining": 10}
LIGHT_RADII = {"burning_cedar": 72, "village_gate": 60, "house": 48, "mill": 72, "mill_lamp": 64, "cliff_shrine": 52,
               "spirit_fire": 44, "culm_shining": 48}
OWN_HAZES = {("terraces", "mid"): ("fgPh3467", "345P3467"), ("terraces", "far"): ("fgPh3467", "45564577"),
             ("burning_cedar", "mid"): (FIRE, FIRE[:3] + FIRE[2]), ("burning_cedar", "far"): (FIRE, FIRE[0] + FIRE[:3])}
STILL_IN_HAZE = {"mid": {"watchtower", "fire_tower", "great_wheel", "gears"},
                 "far": {"watchtower", "fire_tower", "great_wheel", "gears", "mill_wheel"}}
WITHOUT_A_KNOLL = {"mill_wheel", "gears", "mill_lamp", "stalk", "stalk_leafy", "stalk_top", "bamboo_leaves", "palisade",
                   "chopping_block", "woodpile", "haystack", "scarecrow", "sacks", "millstone", "spirit_fire",
                   "great_wheel", "culm", "culm_top", "culm_shining"}


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge. What turns has its hub in the middle of the cell."""
    return {
        "great_cedar": still(woods.great_cedar()),
        "hollow_tree": still(woods.hollow_tree()),
        "cherry": still(woods.cherry(1), woods.cherry(-1)),
        "chestnut_tree": still(woods.chestnut_tree()),
        "chopping_block": still(woods.chopping_block()),
        "burnt_cedar": still(*map(woods.burnt_cedar, (118, 96, 72))),
        "burning_cedar": [cycle(lambda phase: woods.burning_cedar(118, phase), 6),
                          cycle(lambda phase: woods.burning_cedar(104, phase), 6)],
        "village_gate": still(village.village_gate()),
        "house": still(village.farmhouse(), village.tall_house()),
        "woodpile": still(village.woodpile()),
        "haystack": still(village.haystack(40), village.haystack(32)),
        "scarecrow": [cycle(village.scarecrow)],
        "terraces": still(village.terraces()),
        "palisade": still(*map(village.palisade, (1, 2, 3))),
        "watchtower": [cycle(village.watchtower)],
        "fire_tower": [cycle(village.fire_tower, 8)],
        "mill": still(mill.mill()),
        "mill_wheel": [cycle(lambda phase: moved(mill.mill_wheel(59, phase), 0, -CELL // 2), 8)],
        "great_wheel": [cycle(lambda phase: moved(mill.mill_wheel(83, phase), 0, -CELL // 2), 8)],
        "gears": [cycle(lambda phase: moved(mill.gears(phase), 0, -CELL // 2), 8)],
        "sacks": still(mill.sacks(1), mill.sacks(-1)),
        "millstone": [cycle(mill.millstone, 6)],
        "mill_lamp": [cycle(lambda phase: moved(mill.mill_lamp(phase), 0, -CELL))],
        "stalk": still(bamboo.stalk()),
        "stalk_leafy": cycles(bamboo.stalk_leafy, 1, 2, 3, 4),
        "stalk_top": cycles(bamboo.stalk_top, 1, -1),
        "culm": still(bamboo.culm(1), bamboo.culm(2)),
        "culm_top": still(bamboo.culm_top()),
        "culm_shining": [cycle(bamboo.culm_shining)],
        "bamboo_leaves": cycles(lambda seed, phase: moved(bamboo.bamboo_leaves(seed, phase), 0, -CELL), 1, 2),
        "grove": still(bamboo.grove(1), bamboo.grove(2)),
        "cliff_shrine": still(shrines.cliff_shrine()),
        "torii": still(shrines.torii(92)),
        "great_torii": still(shrines.great_torii()),
        "torii_avenue": still(shrines.torii_avenue()),
        "spirit_fire": [cycle(shrines.spirit_fire, 6)],
    }


LANDMARKS = Landmarks(catalogue, STAND_INS, FRAME_TICKS, LIGHT_RADII, WITHOUT_A_KNOLL, STILL_IN_HAZE, OWN_HAZES,
                      hazes={"mid": "mid", "far": "far"})
