"""What falls, drifts or rises in each weather. A table has the columns of a theme's air.csv."""
from math import hypot
from pathlib import Path
from random import Random

from pixels.atlas import Atlas, save_csv
from pixels.noise import hash01, noise
from pixels.noise import streak as grain
from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import Picture, grids, moved, outline, put, recolour, rect
from scenery.air import LEAF, Mote

# Faint, middling and strong.
RAIN, SNOW, MIST = "ABC", "DEF", "GH"
COLOURS: Palette = {**PALETTE, **ramp(RAIN, "b8d4f040 c4dcf478 e0f0ffb8"), **ramp(SNOW, "e8f0ff60 f0f4ffb8 ffffff"),
                    **ramp(MIST, "ffffff20 ffffff40"), **ramp("LM", "ff802048 5c6c9870"), **ramp("PQ", "eca8b4 ffdce0")}

WEATHERS = {
    "rain": (Mote("rain.far", 22, .7, -.5, 3.2, 0), Mote("rain.mid", 31, 1, -.8, 5, 0),
             Mote("rain.near", 72, 1.2, -1.1, 6.6, 0)),
    "storm": (Mote("storm.far", 22, .7, -2.2, 4.4, 0), Mote("storm.mid", 29, 1, -3.2, 6.4, 0),
              Mote("storm.near", 54, 1.2, -4, 8, 0), Mote("leaf.green", 170, 1, -3.5, .8, 30)),
    "snow": (Mote("snow.far", 22, .6, -.1, .3, 6), Mote("snow.mid", 36, 1, -.15, .5, 10),
             Mote("snow.near", 74, 1.25, -.25, .8, 16)),
    "blizzard": (Mote("gust", 110, .8, -4, .5, 10), Mote("blizzard.far", 16, .7, -2.6, .9, 6),
                 Mote("blizzard.mid", 22, 1, -4.2, 1.4, 12), Mote("blizzard.near", 46, 1.3, -6.4, 2, 20)),
    "mist": (Mote("mist.wide", 112, .55, -.08, 0, 8), Mote("mist.narrow", 130, .85, -.16, 0, 12),
             Mote("mist.thin", 170, 1.2, -.3, 0, 14)),
    "leaves": (Mote("leaf.far", 44, .7, -.4, .35, 12), Mote("leaf.gold", 54, 1, -.7, .55, 22),
               Mote("leaf.red", 70, 1.2, -1, .7, 30)),
    "petals": (Mote("petal.far", 32, .7, -.5, .25, 14), Mote("petal", 50, 1, -.8, .4, 24),
               Mote("petal", 96, 1.25, -1.2, .55, 32)),
    "embers": (Mote("ash", 44, .7, -.2, .25, 10), Mote("ember.far", 28, .8, .15, -.45, 10),
               Mote("ember", 50, 1.1, .3, -.8, 20)),
    "spray": (Mote("spray.sheet", 130, .8, -2.6, -.2, 16), Mote("spray.far", 30, .7, -2, .15, 14),
              Mote("spray.mid", 52, 1, -3.2, -.25, 26), Mote("spray.near", 104, 1.25, -4.6, .3, 36)),
    "bubbles": (Mote("bubble.far", 40, .7, .03, -.25, 5), Mote("bubble.mid", 58, 1.05, .05, -.5, 8),
                Mote("bubble.near", 104, 1.15, .08, -.85, 12)),
    "scraps": (Mote("scrap.far", 36, .7, -.3, .2, 14), Mote("scrap.gold", 62, 1, -.45, .3, 24),
               Mote("scrap.paper", 84, 1.2, -.8, .42, 34), Mote("scrap.red", 130, 1.1, -.6, .5, 28)),
}

MAPLE = grids("""
...s... ....s.. ....... ..s....
.s.s.s. ..sss.s ....... s.ss.s.
.sssrs. .sssrr. .sssrr. .ssrrr.
ssrrrrr ..srrr. ssrrqqq ..rrrq.
..rrq.. ..rrq.. ...q... .rrq...
...q... ..q.... ....... ....q..
""")
PETAL = grids("""
..Q.Q ..... Q.Q.. ..Q..
.QQQQ QQQP. QQQQ. .QP..
QQQP. .QPPP .PQQQ .QP..
PP... ..... ...PP ..P..
""")
SCRAP = grids("""
..ww... ....... ...w... ...w...
.wwwwe. ....ww. ...we.. ..www..
wwwweed wwwweed ..wed.. .ewwww.
.wweed. .eedd.. ..wed.. .deew..
...ed.. ....... ...d... ..dd...
""")
SPLASH = grids("""
....... ....... B.....B
....... .C...C. .......
..C.C.. ..B.B.. .......
..BCB.. .B...B. A.....A
""")
FLAKE, BIG_FLAKE = grids("""
.... .FF.
.FF. FFFF
.FE. FFFE
.... .FE.
""")
SPUME = grids("""
.EF....... .FE....... ..F.......
EFFE.D.... FFFED..D.. .FFE.D..D.
.EE....D.D .E...D...D .EFE...D..
""")
BUBBLE = grids("""
..BBB.. ....... ..BB... .BB.
.BAAAB. .BBBBB. .BAFB.. BAFB
BAAAFAB BAAAFAB BAAAAB. BAAB
BAAAAAB BAAAAAB BAAAAB. .CB.
BCAAAAB BCAAAAB BCAAAB. ....
.BCAAB. .BCCBB. .BCAB.. ....
..BBB.. ....... ..BB... ....
""")


def streak(length: int, slant: float, tones: str) -> Picture:
    """A drop with its head at the origin. `slant` is how far it has come across for each pixel down."""
    return {(round(up * slant), -up): tones[min(len(tones) - 1, up * len(tones) // length)] for up in range(length)}


def driven(length: int, tones: str) -> Picture:
    return {(x, -(x // 3)): tones[x * len(tones) // length] for x in range(length)}


def mist(half: int, thick: int, seed: int) -> Picture:
    """A long bank, which frays into the level grain of a print. It is white, and the game tints it."""
    picture: Picture = {}
    for x in range(-half - 20, half + 20):
        for y in range(-thick * 2, thick * 2):
            depth = 1 - hypot(x / half, (y + noise(x / 30, seed) * 6 - 3) / thick) + grain(x + seed * 99, y) * .5
            if depth > 0:
                picture[x, y] = MIST[depth > .45]
    return picture


def gust() -> Picture:
    return {(x, y - x // 9): MIST[abs(y) < 2] for x in range(-70, 70) for y in range(-6, 7)
            if abs(x) < (70 - abs(y) * 7) * (.4 + noise(y * 3.7, 4) * .6)}


def bolt(seed: int) -> Picture:
    picture: Picture = {}
    rng = Random(seed)

    def fork(x: float, top: int, bottom: int, width: int, lean: float) -> None:
        slope = 0.
        for y in range(top, bottom):
            if (y - top) % 9 == 0:
                slope = lean + rng.uniform(-1, 1)
                if width > 1 and rng.random() < .3:
                    fork(x, y, y + rng.randint(16, 40), 1, rng.choice((-.8, .8)))
            x += slope
            rect(picture, round(x), y, width, 2, "F")
    fork(0, 0, 170, 2, 0)
    return outline(picture, "B")


def ember(radius: float, core: str) -> Picture:
    glow = {(x, y): "L" for x in range(-4, 5) for y in range(-4, 5) if hypot(x, y) < radius}
    return put(rect(glow, 0, 0, 2, 2 + (radius > 2), "s"), {(0, 0): core, (0, 1): "y"})


def save(folder: Path) -> None:
    atlas = Atlas(COLOURS)
    still = {"rain.far": streak(7, .16, "A"), "rain.mid": streak(11, .16, "BBA"), "rain.near": streak(16, .16, "CBA"),
             "storm.far": streak(9, .5, "A"), "storm.mid": streak(13, .5, "BBA"), "storm.near": streak(19, .5, "CBA"),
             "snow.far": {(0, 0): "E"}, "snow.mid": FLAKE,
             "snow.near": put(moved(recolour(BIG_FLAKE, "FE", "MM"), 0, 1), BIG_FLAKE),
             "blizzard.far": driven(2, "E"), "blizzard.mid": driven(4, "EFFE"),
             "blizzard.near": put(driven(6, "DEFFED"), driven(6, "DEFFED"), 0, 1), "gust": gust(),
             "mist.wide": mist(110, 13, 1), "mist.narrow": mist(80, 8, 2),
             "mist.thin": recolour(mist(90, 7, 3), "H", "G"),
             "petal.far": {(0, 0): "P", (1, 0): "P"}, "ash": {(0, 0): "c", (1, 0): "b"}}
    for name, picture in still.items():
        atlas.animation(name, [picture])
    atlas.animation("leaf.green", LEAF, 5)
    atlas.animation("leaf.far", [recolour(frame, "ghi", "noo") for frame in LEAF], 13)
    atlas.animation("leaf.gold", [recolour(frame, "qrs", "oty") for frame in MAPLE], 11)
    atlas.animation("leaf.red", [recolour(frame, "qrs", "mns") for frame in MAPLE], 9)
    atlas.animation("petal", PETAL, 10)
    atlas.animation("ember", [ember(3.3, "w"), ember(2.4, "y"), ember(1.5, "t"), ember(2.4, "y")], 14)
    atlas.animation("ember.far", [{(0, 0): colour} for colour in "ysos"], 18)
    atlas.animation("spray.sheet", [{(x, y): "D" for x, y in gust() if hash01(x, y) < .16}])
    atlas.animation("spray.far", [rect({}, 0, 0, 2, 1, "D")])
    atlas.animation("spray.mid", [{(x, 0): tone for x, tone in enumerate("FEDD")}])
    atlas.animation("spray.near", SPUME, 6)
    atlas.animation("bubble.far", [{(0, 0): "C"}])
    atlas.animation("bubble.mid", BUBBLE[3:])
    atlas.animation("bubble.near", [BUBBLE[n] for n in (0, 1, 0, 2)], 9)
    atlas.animation("scrap.paper", SCRAP, 12)
    atlas.animation("scrap.red", [recolour(frame, "wed", "rqp") for frame in SCRAP], 9)
    atlas.animation("scrap.gold",
                    [recolour(frame, "PQ", tones) for frame, tones in zip(PETAL, ("ot", "nt", "yw", "ty"))],
                    10)
    atlas.animation("scrap.far", [{(0, 0): "tyow"[n], (1, n % 2): "otny"[n]} for n in range(4)], 15)
    atlas.animation("splash", [moved(frame, -3, -5) for frame in SPLASH], 4, once=True)
    atlas.animation("bolt", [bolt(seed) for seed in (1, 5, 7)], 1)
    atlas.save(folder, "weather")
    for name, motes in WEATHERS.items():
        save_csv(folder / f"{name}.csv", Mote._fields, ([str(cell) for cell in mote] for mote in motes))
