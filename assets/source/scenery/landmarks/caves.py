"""The caves' landmarks."""
from functools import cache

from pixels.picture import moved
from scenery.catalogue import Catalogue, still
from scenery.colours import AMETHYST, BONE, SLATE
from scenery.landmarks import bones, drowned, gems, mine, waterside
from scenery.landmarks.sheet import Landmarks
from scenery.shapes import CELL

STAND_INS = {
    "mine_mouth": "ruin", "lamp_string": "lamp", "headframe": "pagoda", "mine_cart": "urns", "pit_prop": "ruin",
    "ferry_landing": "hall", "ferry_boat": "log", "skylight": "shaft", "windlass": "belfry", "well_rope": "vines",
    "bucket": "lamp", "giant_geode": "geode", "crystal_cluster": "geode", "crystal_pillar": "spire",
    "sunken_hall": "hall", "stone_head": "jizo", "stone_hand": "stupa", "fish_skull": "rock", "fish_ribs": "snag",
    "fish_tail": "snag",
}
LIGHT_RADII = {"mine_mouth": 84, "lamp_string": 56, "headframe": 64, "pit_prop": 36, "ferry_landing": 60,
               "ferry_boat": 40, "skylight": 96, "windlass": 60, "giant_geode": 96, "crystal_cluster": 48,
               "crystal_pillar": 48, "sunken_hall": 72}
WITHOUT_A_KNOLL = {"lamp_string", "mine_cart", "ferry_boat", "skylight", "well_rope", "bucket"}
OWN_HAZES = {(name, "mid"): haze for names, haze in (
    (("giant_geode", "crystal_cluster", "crystal_pillar"), (AMETHYST, "2" + AMETHYST[:4])),
    (("fish_skull", "fish_ribs", "fish_tail"), (BONE, "23456")),
    (("stone_head", "stone_hand"), (SLATE, "23456")),
    (("skylight",), ("789w", "6788"))) for name in names}


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge, or hanging from its top."""
    boat = waterside.ferry_boat()
    return {
        "mine_mouth": still(mine.mine_mouth()),
        "lamp_string": still(moved(mine.lamp_string(), 0, -CELL)),
        "headframe": still(mine.headframe()),
        "mine_cart": still(mine.mine_cart(0), mine.mine_cart(.3)),
        "pit_prop": still(mine.pit_prop(0), mine.pit_prop(9)),
        "ferry_landing": still(waterside.ferry_landing()),
        "ferry_boat": [[moved(boat, 0, 4), moved(boat, 0, 5)]],
        "skylight": still(moved(waterside.skylight(), 0, -CELL)),
        "windlass": still(waterside.windlass()),
        "well_rope": still(waterside.rope(0, -CELL, 0)),
        "bucket": still(moved(waterside.hung_bucket(0, 0, 16), 0, -CELL)),
        "giant_geode": still(gems.giant_geode()),
        "crystal_cluster": still(gems.crystal_cluster(1), gems.crystal_cluster(-1)),
        "crystal_pillar": still(gems.crystal_pillar()),
        "sunken_hall": still(drowned.sunken_hall()),
        "stone_head": still(drowned.stone_head()),
        "stone_hand": still(drowned.stone_hand()),
        "fish_skull": still(bones.fish_skull()),
        "fish_ribs": still(bones.fish_ribs()),
        "fish_tail": still(bones.fish_tail()),
    }


# The caves' backdrop is dark at every depth, so one haze serves for both, and saves a third of each atlas.
LANDMARKS = Landmarks(catalogue, STAND_INS, {"ferry_boat": 44}, LIGHT_RADII, WITHOUT_A_KNOLL, {"mid": {"ferry_boat"}},
                      OWN_HAZES, hazes={"mid": "mid", "far": "mid"})
