"""The coast's landmarks."""
from functools import cache, partial

from pixels.picture import flip
from scenery.catalogue import Catalogue, cycle, still
from scenery.coast import cliff, offing, palace, storm, village, wrecks
from scenery.coast.colours import CORAL, SHELL
from scenery.landmarks.sheet import Landmarks
from scenery.shapes import above_ground

HULL = ("hull", "hull_deck", "hull_left", "hull_right")
STAND_INS = {
    "wedded_rocks": "spire", "fishing_hut": "hall", "boathouse": "hall", "drying_nets": "plaques",
    "beached_boat": "log", "dragon_gate": "hall", "carp_streamers": "flagpole", "dragon_spout": "fox",
    "dragon_spout_left": "fox", "treasure_wreck": "ruin", "broken_mast": "snag", "great_anchor": "ruin",
    "figurehead": "fox", "lighthouse": "pagoda", "thunder_drums": "belfry", "split_pine": "pine", "palace_gate": "hall",
    "giant_clam": "geode", "great_coral": "geode", "giant_kelp": "bamboo", "stone_turtle": "stupa", "sea_arch": "spire",
    "sea_gate": "ruin", "whale": "rock", "whirlpool": "cloud", "waterspout": "cloud", "eddy": "weeds",
    "rain_cloud": "cloud",
    **dict.fromkeys(HULL, "vines"),
}
FRAME_TICKS = {"wedded_rocks": 11, "drying_nets": 14, "carp_streamers": 7, "dragon_spout": 5, "dragon_spout_left": 5,
               "treasure_wreck": 18, "broken_mast": 14, "lighthouse": 14, "thunder_drums": 10, "split_pine": 8,
               "giant_clam": 20, "giant_kelp": 16, "sea_arch": 11, "sea_gate": 11, "whale": 9, "whirlpool": 6,
               "waterspout": 5, "eddy": 5}
LIGHT_RADII = {"fishing_hut": 60, "boathouse": 60, "treasure_wreck": 72, "lighthouse": 96, "thunder_drums": 72,
               "split_pine": 60, "palace_gate": 96, "giant_clam": 72}
IN_THE_SEA = {"wedded_rocks", "sea_arch", "sea_gate", "whale", "whirlpool", "waterspout", "eddy"}
# Foam stays paler than what it breaks on.
OWN_HAZES = {(name, depth): ("5789", "5677") for name in IN_THE_SEA for depth in ("mid", "far")}


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge, or hanging from its top."""
    spout = cycle(cliff.dragon_spout)
    return {
        "wedded_rocks": [cycle(village.wedded_rocks, 6)],
        "fishing_hut": still(village.fishing_hut()),
        "boathouse": still(village.boathouse()),
        "drying_nets": [cycle(village.drying_nets)],
        "beached_boat": still(village.beached_boat()),
        "dragon_gate": still(cliff.dragon_gate()),
        "carp_streamers": [cycle(cliff.carp_streamers, 6)],
        "rain_cloud": still(cliff.rain_cloud()),
        "dragon_spout": [spout],
        "dragon_spout_left": [[flip(frame) for frame in spout]],
        "treasure_wreck": [cycle(wrecks.treasure_wreck)],
        "broken_mast": [cycle(partial(wrecks.broken_mast, 150)),
                        [flip(frame) for frame in cycle(partial(wrecks.broken_mast, 104))]],
        "great_anchor": still(wrecks.great_anchor()),
        "figurehead": still(wrecks.figurehead()),
        "hull": still(*(wrecks.hull_planks(seed) for seed in range(4))),
        "hull_deck": still(*(wrecks.hull_deck(seed) for seed in range(2))),
        "hull_left": still(wrecks.hull_bilge(-1)),
        "hull_right": still(wrecks.hull_bilge(1)),
        "lighthouse": [cycle(storm.lighthouse, 10)],
        "thunder_drums": [cycle(storm.thunder_drums, storm.DRUMS - 1)],
        "split_pine": [cycle(storm.split_pine)],
        "palace_gate": still(palace.palace_gate()),
        "giant_clam": [[above_ground(frame) for frame in cycle(palace.giant_clam, 6)]],
        "great_coral": still(palace.great_coral(CORAL, 2), flip(palace.great_coral("C" + SHELL, 7))),
        "giant_kelp": [cycle(partial(palace.giant_kelp, tall), 6) for tall in (170, 120)],
        "stone_turtle": still(palace.stone_turtle()),
        "sea_arch": [cycle(offing.sea_arch)],
        "sea_gate": [cycle(offing.sea_gate, 6)],
        "whale": [cycle(offing.whale, 6)],
        "whirlpool": [cycle(offing.whirlpool, 6)],
        "waterspout": [cycle(offing.waterspout, 6)],
        "eddy": [cycle(offing.eddy, 6)],
    }


LANDMARKS = Landmarks(catalogue, STAND_INS, FRAME_TICKS, LIGHT_RADII, IN_THE_SEA | {"giant_kelp", *HULL},
                      {"mid": (), "far": ()}, OWN_HAZES, hazes={"mid": "mid", "far": "far"},
                      never_hazed={"whirlpool", "waterspout", "eddy"})
