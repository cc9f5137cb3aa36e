"""The hot-spring town."""
from scenery import catalogue
from scenery.air import Mote
from scenery.themes import Theme
from scenery.tiles import Trim
from scenery.town import colours, foreground, landmarks, places, skyline, terrain, things, tiles, walls

THEME = Theme(
    name="town", palette=colours.PALETTE, masonry=terrain.ashlar, ground=terrain.ground,
    trim=Trim(deck="wyymrqp", grain="mrq"), hours=colours.HOURS, walls=walls.WALLS,
    rigging=tiles.LACQUERED, wind_motes=tiles.WILLOW_LEAVES, landmarks=landmarks.LANDMARKS, own=things.OWN,
    backdrop=skyline.sheets, border=skyline.border, foreground=foreground.pieces, catalogue=catalogue.everything,
    stand_ins={"fir": "pine", "sapling": "potted_pine", "drift": "bush", "icicles": "rain_chain", "fungus": "maple",
               "glowcaps": "hydrangea", "crystals": "sulphur", "glowworms": "wind_bell"},
    dressing={"ground": {"roof_weeds": 10, "ridge_tile": 4, "potted_pine": 3, "hydrangea": 5, "pails": 3,
                         "steam_wisp": 4},
              "ceiling": {"red_lantern": 9, "noren": 4, "wind_bell": 4, "persimmons": 4, "rain_chain": 4},
              "pool": {"bath_stones": 35},
              "clearing": {"street_lamp": 22, "bath_flag": 18, "signpost": 6, "maple": 6}},
    air=(Mote("air.steam", 150, 1, .08, -.3, 12), Mote("air.far_steam", 100, .6, .05, -.18, 8),
         Mote("air.willow", 190, 1.1, -.4, .3, 14)),
    redraw=tiles.redraw, save_more=places.save)
