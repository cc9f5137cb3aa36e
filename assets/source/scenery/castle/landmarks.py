"""The castle's landmarks."""
from collections.abc import Callable
from functools import cache, partial

from pixels.picture import Picture, flip, moved
from scenery.castle import keep, library, origami, outworks, parade
from scenery.castle.colours import BLUE, GOLD, INDIGO, IVORY, RED, TAN, VIOLET
from scenery.catalogue import Catalogue, Frames, cycle, cycles, still
from scenery.landmarks.sheet import Landmarks
from scenery.shapes import CELL

STAND_INS = {
    "castle_gate": "hall", "crane_flight": "cloud", "paper_kites": "banner", "folded_rainbow": "cloud",
    "ox_cart": "shrine", "corner_turret": "pagoda", "pinwheels": "flagpole", "scroll_shelves": "plaques",
    "burning_shelves": "brazier", "giant_brush": "stupa", "calligraphy": "vines", "golden_screen": "plaques",
    "origami_crane": "fox", "origami_frog": "rock", "origami_fox": "fox", "paper_moon": "lamp", "keep": "pagoda",
    "roof_fish": "fox", "banquet": "urns", "armour": "jizo", "parade_float": "belfry", "palanquin": "shrine",
    "lantern_procession": "lamppost", "marching_lute": "jizo", "marching_sandal": "jizo", "marching_mirror": "jizo",
    "ghost_fire": "candles", "torn_blinds": "vines", "broken_pillar": "ruin", "brushed_circle": "cloud",
    "ink_dragon": "cloud",
}
FRAME_TICKS = {"crane_flight": 7, "paper_kites": 11, "pinwheels": 5, "burning_shelves": 7, "calligraphy": 20,
               "origami_crane": 26, "origami_frog": 22, "origami_fox": 18, "paper_moon": 34, "roof_fish": 9,
               "banquet": 13,
               "armour": 16, "parade_float": 16, "palanquin": 9, "lantern_procession": 9, "marching_lute": 8,
               "marching_sandal": 7, "marching_mirror": 9, "ghost_fire": 7, "torn_blinds": 24, "ink_dragon": 16}
LIGHT_RADII = {"castle_gate": 96, "corner_turret": 72, "burning_shelves": 108, "paper_moon": 96, "keep": 96,
               "banquet": 96, "parade_float": 96, "palanquin": 60, "lantern_procession": 96, "ghost_fire": 48}
WITHOUT_A_KNOLL = {"crane_flight", "folded_rainbow", "calligraphy", "paper_moon", "ghost_fire", "torn_blinds",
                   "brushed_circle", "ink_dragon"}
LARGE = {"paper_kites", "calligraphy", "origami_crane", "origami_frog", "origami_fox", "paper_moon", "roof_fish",
         "banquet", "armour", "parade_float", "torn_blinds"}
# The usual haze has the tones of the hills, and would lose the Parade against them. Its lanterns stay lit.
PALE_HAZE = (IVORY + INDIGO + VIOLET + GOLD + RED + BLUE + TAN + "hij",
             "67788" + "25667" + "45677" + "56788" + "5677" + "5667" + "5678" + "hij")
OWN_HAZES = {(name, depth): PALE_HAZE for depth in ("mid", "far") for name in (
    "parade_float", "palanquin", "lantern_procession", "marching_lute", "marching_sandal", "marching_mirror")}


def hung(frame: Callable[[float], Picture]) -> Frames:
    return [moved(each, 0, -CELL) for each in cycle(frame)]


@cache
def catalogue() -> Catalogue:
    """Each rooted at the middle of its cell's bottom edge, or hanging from its top."""
    return {
        "castle_gate": still(outworks.castle_gate()),
        "crane_flight": [cycle(outworks.crane_flight, 6)],
        "paper_kites": [cycle(outworks.paper_kites)],
        "folded_rainbow": still(outworks.folded_rainbow()),
        "ox_cart": still(outworks.ox_cart()),
        "corner_turret": still(outworks.corner_turret()),
        "pinwheels": [cycle(outworks.pinwheels, 8)],
        "scroll_shelves": still(*map(library.scroll_shelves, (1, 2, 3))),
        "burning_shelves": [cycle(library.burning_shelves)],
        "giant_brush": still(library.giant_brush()),
        "calligraphy": [hung(partial(library.calligraphy, seed)) for seed in (0, 1)],
        "golden_screen": still(origami.golden_screen()),
        "origami_crane": [cycle(origami.origami_crane)],
        "origami_frog": [cycle(origami.origami_frog)],
        "origami_fox": [cycle(origami.origami_fox)],
        "paper_moon": [hung(origami.paper_moon)],
        "keep": still(keep.keep()),
        "roof_fish": [cycle(keep.roof_fish, 8)],
        "banquet": [cycle(keep.banquet)],
        "armour": [cycle(keep.armour)],
        "parade_float": cycles(parade.parade_float, 0, 1),
        "palanquin": [cycle(parade.palanquin, 6)],
        "lantern_procession": [cycle(parade.lantern_procession, 6)],
        "marching_lute": [cycle(parade.marching_lute, 6)],
        "marching_sandal": [cycle(parade.marching_sandal, 6)],
        "marching_mirror": [cycle(parade.marching_mirror, 6)],
        "ghost_fire": [cycle(parade.ghost_fire, 6)],
        "torn_blinds": [hung(partial(keep.torn_blinds, seed)) for seed in (1, 2)],
        "broken_pillar": still(keep.broken_pillar(128), flip(keep.broken_pillar(76))),
        "brushed_circle": still(library.brushed_circle()),
        "ink_dragon": [cycle(library.ink_dragon)],
    }


LANDMARKS = Landmarks(catalogue, STAND_INS, FRAME_TICKS, LIGHT_RADII, WITHOUT_A_KNOLL, {"mid": LARGE, "far": LARGE},
                      OWN_HAZES, hazes={"mid": "mid", "far": "far"},
                      never_hazed={"crane_flight", "folded_rainbow", "ghost_fire", "brushed_circle", "ink_dragon"})
