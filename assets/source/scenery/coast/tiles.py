"""The coast's own tiles: a jetty of bleached boards, rope ladders, choppy water, and lumps of shell rock."""
from math import atan2, hypot, pi, sin

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, outline, put, rect
from scenery import blocks
from scenery.blocks import LEFT, RIGHT
from scenery.coast.parts import BARNACLE
from scenery.shapes import CELL
from scenery.tiles import VARIANTS, WAVE_FRAMES, Trim

TRIM = Trim(deck="w{{_^nn", grain="_nn")


def jetty(joined: int) -> Picture:
    """The ends of boards, laid across a tarred beam."""
    deck: Picture = {}
    for x in range(-2 if joined & LEFT else 0, CELL + 2 if joined & RIGHT else CELL):
        board, i = divmod(x % CELL, 8)
        put(deck, {(x, y): c for y, c in enumerate("w{[[" if i == 7 else "w{_^" if i == 6 else "w{{_")})
        put(deck, {(x, 4): "_" if board == 1 and i < 6 else "k", (x, 5): "on"[hash01(x % CELL // 3) < .4], (x, 6): "n"})
        if i == 3:
            deck[x, 2] = "n"
    for x, side in ((2, LEFT), (18, RIGHT)):
        if not joined & side:
            put(deck, {(i, j): "yto"[(i + j) % 3] for i in range(4) for j in range(3, 9)}, x)
    left, right = 0 if joined & LEFT else -1, CELL if joined & RIGHT else CELL + 1
    return crop(outline(deck), left, -1, right - left, CELL)


def pile() -> Picture:
    return put({(x - 2, y): c for x, c in enumerate("12233") for y in range(CELL)},
               {(-1, 5): "4", (0, 6): "5", (1, 5): "4", (-2, 17): "4", (1, 19): "4"})


def rope_ladder(variant: int, bottom: int = CELL + 2) -> Picture:
    """Slats knotted into two ropes."""
    picture = {(x + i, y): "yto"[(y + i) % 3] for x in (3, 19) for i in range(2) for y in range(-2, bottom)}
    for y in range(2, bottom - 3, 8):
        put(picture, {(x, y + j): "{^"[j] for x in range(1, CELL - 1) for j in range(2)})
        for x in (2, 18):
            put(picture, {(i, j): "yto"[(i + j) // 3] for i in range(4) for j in range(4) if i % 3 or j % 3}, x, y - 1)
    if variant:
        put(picture, {(0, 0): "h", (1, 0): "h", (2, 0): "g", (1, 1): "h", (1, 2): "g"}, 5 + variant * 3,
            variant * 8 - 5)
    return crop(outline(picture), 0, 0, CELL, CELL)


def shell_rock(variant: int) -> Picture:
    """It keeps the ochre and the cracks that mean a block breaks."""
    picture = blocks.breakable(variant)
    scallop = {(x, y): "wP"[int(atan2(x, 4 - y) * 4 + 9.5) % 2] for x in range(-4, 5) for y in range(-3, 4)
               if hypot(x, y - 1) < 4.6 and abs(x) < 5.5 - y * 1.3}
    put(picture, outline(scallop, "n"), *((7, 8), (16, 15), (15, 7), (8, 16))[variant])
    for x, y in (((17, 18), (14, 20)), ((3, 5), (5, 18)), ((3, 17), (6, 19)), ((17, 4), (19, 7)))[variant]:
        put(picture, {point: {"a": "m", "b": "n", "c": "P", "d": "w"}[c] for point, c in BARNACLE.items()}, x, y)
    return picture


def chop(phase: float) -> Picture:
    """Peaked wavelets, with lace under their crests."""
    picture: Picture = {}
    for x in range(CELL):
        turn = (x / CELL + phase) * pi
        crest = (1 - abs(sin(turn))) ** 1.2
        top = round(3.4 - crest * 3)
        rect(rect(picture, x, top, 1, CELL - top, "U"), x, top, 1, round(8 + sin(turn * 2 + 2) * 1.4) - top, "V")
        rect(rect(picture, x, top, 1, 2 + round(crest * 2), "X"), x, top, 1, 1 + round(crest * 1.6), "w")
        if sin(turn * 2 + 1) > -.3:
            picture[x, round(12 + sin(turn * 2 + 2) * 1.4)] = "V"
    return picture


def surfaces() -> dict[str, Picture]:
    pictures: dict[str, Picture] = {}
    for n in range(WAVE_FRAMES):
        frame = chop(n / WAVE_FRAMES)
        pictures |= {f"water.surface.{n}": frame,
                     f"water.surface.slope_up.{n}": {(x, y): c for (x, y), c in frame.items() if x + y < CELL - 1},
                     f"water.surface.slope_down.{n}": {(x, y): c for (x, y), c in frame.items() if x > y}}
    return pictures


def redraw(atlas: Atlas) -> None:
    """Puts them in the place of the tiles that every theme starts with."""
    pictures = {f"plank.{joined}": jetty(joined) for joined in range(4)}
    pictures |= {"plank.post": pile(), "ladder.bottom": rope_ladder(0, CELL - 1),
                 "ladder.top": crop(jetty(0), 0, -1, CELL, 6)}
    for n in range(VARIANTS):
        pictures |= {f"ladder.{n}": rope_ladder(n), f"breakable.{n}": shell_rock(n)}
    atlas.replace(pictures | surfaces())
