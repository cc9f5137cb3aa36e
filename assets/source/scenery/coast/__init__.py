"""The storm coast."""
from pathlib import Path

from pixels.atlas import Atlas
from pixels.picture import grids, moved
from scenery import catalogue
from scenery.air import Mote
from scenery.climbing import Rigging
from scenery.coast import ground, hours, sea, seabed, shore, tiles
from scenery.coast.colours import COAST
from scenery.coast.landmarks import LANDMARKS
from scenery.coast.walls import WALLS
from scenery.themes import Theme

SPUME = grids("""
.w. ... .wX ...
wwX wwX .w. .wX
... .X. ... .X.
""")
STAND_INS = {
    **dict.fromkeys(("cedar", "pine", "maple", "fir", "snag"), "shore_pine"),
    **dict.fromkeys(("bamboo", "fern", "bush", "sapling", "fungus"), "cycad"),
    **dict.fromkeys(("vines", "roots", "icicles", "stalactite", "bough"), "wrack"),
    "reeds": "marram", "drift": "marram", "flowers": "shells", "mushrooms": "barnacles", "stalagmite": "barnacles",
    "glowcaps": "anemones", "crystals": "coral", "weeds": "kelp", "log": "driftwood", "spire": "basalt",
    "trunk": "column", "urns": "octopus_pots", "hall": "pagoda", "belfry": "shrine",
}
DRESSING = {
    "ground": {"marram": 24, "shells": 9, "barnacles": 6, "driftwood": 3, "glass_floats": 2, "mooring_post": 3},
    "ceiling": {"wrack": 24, "hanging_net": 4},
    "pool": {"kelp": 36, "coral": 14, "sea_fan": 10, "anemones": 10},
    "clearing": {"shore_pine": 24, "basalt": 14, "cycad": 10, "fish_rack": 8, "catch_flag": 9, "octopus_pots": 8},
}


def redraw(atlas: Atlas) -> None:
    tiles.redraw(atlas)
    atlas.sprite("silt", ground.silt())
    atlas.animation("air.gull", shore.gulls(), (9, 40, 9, 9))
    atlas.animation("air.spume", [moved(frame, -1, -1) for frame in ({(0, 0): "8"}, {(0, 0): "7", (1, 0): "7"})], 14)


def save_more(folder: Path) -> None:
    hours.save(folder)
    seabed.save(folder.parent / "seabed")


THEME = Theme(
    name="coast", palette=COAST, masonry=ground.basalt, ground=ground.strips, trim=tiles.TRIM,
    hours={}, walls=WALLS, rigging=Rigging(rail="yto", rung="{^", lashing="yo", rope="{ZTS", growth="hg"),
    wind_motes=SPUME, landmarks=LANDMARKS, own=shore.DECORATIONS, backdrop=sea.sheets, border=sea.border,
    foreground=shore.foreground, catalogue=catalogue.everything, stand_ins=STAND_INS, dressing=DRESSING,
    air=(Mote("air.gull", 190, .3, -.22, 0, 22), Mote("air.spume", 80, .9, -.9, -.08, 12)),
    redraw=redraw, save_more=save_more)
