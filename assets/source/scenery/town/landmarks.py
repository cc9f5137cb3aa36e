"""The town's landmarks."""
from functools import cache

from scenery.catalogue import Catalogue, cycle, cycles, still
from scenery.landmarks.sheet import Landmarks
from scenery.town import baths, heights, inn, market, street, valley, works

STAND_INS = {
    "town_gate": "hall", "red_bridge": "railing", "willow": "pine", "inn_front": "hall", "chimney": "stupa",
    "pottery_tanuki": "jizo", "shop_front": "shrine", "noodle_cart": "plaques", "mask_wall": "plaques",
    "bath_house": "pagoda", "bath_mural": "plaques", "great_tub": "urns", "pail_stack": "urns", "lion_spout": "fox",
    "painted_screens": "plaques", "moon_window": "shrine", "raked_garden": "rock", "alcove": "shrine",
    "tea_hall": "hall", "great_hearth": "brazier", "sinter_terraces": "stalagmite", "oni_statue": "jizo",
    "egg_hut": "shrine", "cooling_troughs": "fence", "great_boiler": "belfry", "aqueduct": "fence",
    "scoop_wheel": "ruin", "steam_pipes": "urns", "umbrella_canopy": "flags", "laundry_poles": "banner",
    "watch_ladder": "belfry",
}
FRAME_TICKS = {"willow": 20, "chimney": 10, "noodle_cart": 12, "great_tub": 9, "lion_spout": 7, "great_hearth": 8,
               "sinter_terraces": 10, "egg_hut": 12, "cooling_troughs": 8, "great_boiler": 7, "aqueduct": 8,
               "scoop_wheel": 7, "steam_pipes": 8, "umbrella_canopy": 18, "laundry_poles": 10, "watch_ladder": 16}
LIGHT_RADII = {"town_gate": 84, "inn_front": 84, "shop_front": 72, "noodle_cart": 56, "mask_wall": 60, "bath_house": 96,
               "tea_hall": 96, "great_hearth": 96, "egg_hut": 48, "great_boiler": 96}
WITHOUT_A_KNOLL = {"umbrella_canopy", "bath_mural", "painted_screens", "alcove", "great_hearth", "lion_spout"}
LARGE = {"willow", "great_tub", "sinter_terraces", "great_boiler", "great_hearth", "lion_spout"}


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge, or hanging from its top."""
    return {
        "town_gate": still(street.town_gate()),
        "red_bridge": still(street.red_bridge()),
        "willow": cycles(street.willow, 1),
        "inn_front": still(*map(street.inn_front, range(3))),
        "chimney": [cycle(street.chimney, 6)],
        "pottery_tanuki": still(market.pottery_tanuki()),
        "shop_front": still(*map(market.shop_front, range(3))),
        "noodle_cart": [cycle(market.noodle_cart)],
        "mask_wall": still(market.mask_wall()),
        "bath_house": still(baths.bath_house()),
        "bath_mural": still(baths.bath_mural()),
        "great_tub": [cycle(baths.great_tub)],
        "pail_stack": still(baths.pail_stack(5), baths.pail_stack(3)),
        "lion_spout": [cycle(baths.lion_spout)],
        "painted_screens": still(*map(inn.painted_screens, range(2))),
        "moon_window": still(inn.moon_window()),
        "raked_garden": still(inn.raked_garden()),
        "alcove": still(inn.alcove()),
        "tea_hall": still(inn.tea_hall()),
        "great_hearth": [cycle(inn.great_hearth)],
        "sinter_terraces": [cycle(valley.sinter_terraces)],
        "oni_statue": still(valley.oni_statue()),
        "egg_hut": [cycle(valley.egg_hut)],
        "cooling_troughs": [cycle(valley.cooling_troughs)],
        "great_boiler": [cycle(works.great_boiler)],
        "aqueduct": [cycle(works.aqueduct)],
        "scoop_wheel": [cycle(works.scoop_wheel, 6)],
        "steam_pipes": cycles(works.steam_pipes, 0, 1),
        "umbrella_canopy": [cycle(heights.umbrella_canopy)],
        "laundry_poles": [cycle(heights.laundry_poles)],
        "watch_ladder": [cycle(heights.watch_ladder)],
    }


LANDMARKS = Landmarks(catalogue, STAND_INS, FRAME_TICKS, LIGHT_RADII, WITHOUT_A_KNOLL, {"mid": LARGE, "far": LARGE}, {},
                      hazes={"mid": "mid", "far": "far"})
