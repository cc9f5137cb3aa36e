"""The paper castle above the clouds: a gold folding screen that has come to life."""
from pixels.atlas import Atlas
from scenery import catalogue
from scenery.castle import backdrop, foreground, hours, landmarks, terrain, things, tiles, walls
from scenery.castle.colours import PALETTE
from scenery.themes import Theme
from scenery.tiles import Trim


def redraw(atlas: Atlas) -> None:
    tiles.redraw(atlas)
    foreground.draw_air(atlas)


THEME = Theme(
    name="castle", palette=PALETTE, masonry=terrain.pattern, ground=terrain.ground,
    trim=Trim(deck="w{Trrqq", grain="qqq"), hours={}, walls=walls.WALLS, rigging=tiles.RIGGING,
    wind_motes=foreground.SCRAPS, backdrop=backdrop.sheets, border=backdrop.border, foreground=foreground.pieces,
    catalogue=catalogue.everything, stand_ins=things.STAND_INS, own=things.OWN, landmarks=landmarks.LANDMARKS,
    dressing={"ground": {"paper_grass": 15, "irises": 9, "paper_shrub": 7, "paper_rock": 4},
              "ceiling": {"crane_string": 9, "paper_lantern": 8, "paper_streamers": 5},
              "pool": {"paper_weeds": 45},
              "clearing": {"paper_pine": 20, "paper_plum": 13, "paper_bamboo": 10, "war_banner": 10, "andon": 9,
                           "paper_screen": 6, "paper_turret": 5, "scroll_pile": 3, "pinwheel": 4, "open_fan": 3}},
    air=foreground.AIR, redraw=redraw, save_more=hours.save)
