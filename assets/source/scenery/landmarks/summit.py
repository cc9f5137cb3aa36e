"""The summit's landmarks."""
from functools import cache

from pixels.picture import flip, moved
from scenery.catalogue import Catalogue, cycles, still
from scenery.colours import BONE, FIRE
from scenery.landmarks import crags, festival, heavens, temple
from scenery.landmarks.sheet import Landmarks
from scenery.shapes import CELL

STAND_INS = {
    "drum_tower": "belfry", "stall": "plaques", "lantern_pole": "lamppost", "festival_lanterns": "lamp",
    "fireworks": "cloud", "temple_gate": "hall", "guardian_left": "fox", "guardian_right": "fox", "stone_monks": "jizo",
    "crow_pine": "pine", "bridge_left": "fence", "bridge_right": "fence", "crow_post": "snag", "frozen_fall": "spire",
    "ice_house": "hall", "ice_blocks": "crystals", "rime_tree": "fir", "armillary": "stupa", "star_tower": "pagoda",
    "star_chart": "stupa", "great_bell": "belfry", "buried_pagoda": "pagoda", "buried_torii": "ruin",
    "tengu_mask": "shrine", "kite": "banner", "great_geta": "rock", "feather_fan": "flagpole",
    "bell_panel": "rock",
}
LIGHT_RADII = {"drum_tower": 96, "stall": 56, "lantern_pole": 84, "festival_lanterns": 52, "temple_gate": 84,
               "ice_house": 60, "armillary": 72, "star_tower": 60, "buried_pagoda": 48}
WITHOUT_A_KNOLL = {"festival_lanterns", "bridge_left", "bridge_right", "ice_blocks", "crow_post", "bell_panel"}
OWN_HAZES = {**{(name, "mid"): (BONE, "23456") for name in ("guardian_left", "guardian_right")},
             **{("frozen_fall", depth): (crags.ICE, tones) for depth, tones in (("mid", "345667"), ("far", "456677"))},
             ("rime_tree", "mid"): ("4NOf2", "45633"), ("rime_tree", "far"): ("4NOf2", "56744")}


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge, or hanging from its top."""
    bridge = crags.bridge_end()
    return {
        "drum_tower": still(festival.drum_tower()),
        "stall": still(*festival.stalls()),
        "lantern_pole": still(festival.lantern_pole()),
        "festival_lanterns": still(moved(festival.festival_lanterns(), 0, -CELL)),
        "fireworks": [festival.fireworks(*kind) for kind in ((FIRE + "w", 46, 7), ("uvxJw", 38, 9), ("pqrsy", 42, 13))],
        "temple_gate": still(temple.temple_gate()),
        "guardian_left": still(temple.guardian_king(shouts=True)),
        "guardian_right": still(flip(temple.guardian_king(shouts=False))),
        "stone_monks": still(temple.stone_monks()),
        "crow_pine": still(crags.crow_pine()),
        "bridge_left": still(bridge),
        "bridge_right": still(flip(bridge)),
        "crow_post": still(crags.crow_post()),
        "frozen_fall": still(crags.frozen_fall()),
        "ice_house": still(crags.ice_house()),
        "ice_blocks": still(crags.ice_blocks()),
        "rime_tree": still(crags.rime_tree(118), crags.rime_tree(92)),
        "armillary": still(heavens.armillary()),
        "star_tower": still(heavens.star_tower()),
        "star_chart": still(heavens.star_chart()),
        "great_bell": still(temple.great_bell()),
        "bell_panel": still(temple.bell_panel()),
        "buried_pagoda": still(temple.buried_pagoda()),
        "buried_torii": still(temple.buried_torii()),
        "tengu_mask": still(heavens.tengu_mask()),
        "kite": cycles(heavens.kite, 0, 1),
        "great_geta": still(heavens.great_geta()),
        "feather_fan": still(heavens.feather_fan()),
    }


LANDMARKS = Landmarks(catalogue, STAND_INS, {"fireworks": 7, "kite": 9}, LIGHT_RADII, WITHOUT_A_KNOLL,
                      {"mid": {"kite"}, "far": {"kite"}}, OWN_HAZES, hazes={"mid": "mid", "far": "far"},
                      never_hazed={"fireworks"})
