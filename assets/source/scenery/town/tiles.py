"""The town's own planks, ladders, bath water and blocks that break, and what drifts in its air."""
from math import pi, sin

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, grids, outline, put, rect
from scenery.blocks import LEFT, RIGHT
from scenery.climbing import Rigging
from scenery.shapes import CELL, slung
from scenery.tiles import DEEP_FRAMES, VARIANTS, WAVE_FRAMES
from scenery.town.colours import STEAM
from scenery.town.parts import ball, block
from scenery.town.terrain import draw_houses

LACQUERED = Rigging(rail="rqp", rung="yt", lashing="tn", rope="wxvu", growth="wy")
WILLOW_LEAVES = grids("""
...ji ..... ij... ..j..
.iih. jiihh .hii. ..i..
hh... ..... ...hh .h...
""")


def gallery(joined: int) -> Picture:
    """Pale boards on a lacquered beam, with a brass cap at each free end."""
    deck = {(x, y): "t" if y == 2 and x % 6 == 5 else c
            for x in range(-CELL if joined & LEFT else 0, 2 * CELL if joined & RIGHT else CELL)
            for y, c in enumerate("wyymrqp")}
    put(deck, {(11, 5): "y", (12, 5): "t"})
    for x, side in ((0, LEFT), (CELL - 4, RIGHT)):
        if not joined & side:
            put(deck, {(x + i, 4 + j): "yto"[j] for i in range(4) for j in range(3)})
    left, right = 0 if joined & LEFT else -1, CELL if joined & RIGHT else CELL + 1
    return crop(outline(deck), left, -1, right - left, CELL)


def bath_surface(phase: float) -> Picture:
    """Milky and almost still, with a curl of steam over it."""
    picture: Picture = {}
    for x in range(CELL):
        top = 2 + (sin((x / CELL - phase) * 2 * pi) > .5)
        for y in range(top, CELL):
            picture[x, y] = "V" if y < 11 or (y < 17 and (x + y) % 2) else "U"
        put(picture, {(x, top): "w", (x, top + 1): "X", (x, top + 2): "XV"[x % 2]})
    for x, start in ((5, 0), (17, .5)):
        t = (phase + start) % 1
        for j in range(round(sin(t * pi) * 8)):
            y = 1 - round(t * 9) - j
            rect(picture, x + round(sin(y / 2.2) * 1.6), y, 2, 1, STEAM[1])
    return picture


def bath_depths(frame: int) -> Picture:
    """Bubbles rise from the spring."""
    picture = block(0, 0, CELL, CELL, "U")
    for x, start, size in ((6, 0, 2), (17, 9, 1)):
        y = 21 - (frame + start) % DEEP_FRAMES * 2
        if y > 1:
            put(picture, outline(block(x + y // 6 % 2, y, size, size, "U" if size > 1 else "X"), "V"))
    return picture


def clay_wall(variant: int) -> Picture:
    """Ochre bricks, starred with cracks like the other themes' blocks that break."""
    def tone(x: int, y: int) -> str:
        brick, along = divmod(x + y // 6 % 2 * 6, 12)
        return "n" if y % 6 == 5 or along == 11 else "t" if y % 6 == 0 or hash01(brick, y // 6, variant) < .4 else "o"
    picture = rect({(x, y): tone(x, y) for x in range(CELL) for y in range(CELL)}, 0, 0, CELL, 1, "y")
    heart = (10 + variant, 13 - variant % 2 * 3)
    for end in ((2, 3 + variant * 2), (19 - variant, 1), (23, 16), (13, 23), (1, 20)):
        for x, y in slung(heart, end, 2 - variant):
            put(picture, {(x, y): "m"})
    return outline(crop(put(picture, ball(*heart, 2, 2, "m")), 0, 0, CELL, CELL))


def wisp(height: int, phase: float) -> Picture:
    """Two wavering threads of steam."""
    return {(left + round(sin(y / 4 + phase + left) * 2.4) + x, y + left): STEAM[0]
            for left in (-4, 3) for y in range(-height, height) for x in range(1 + (height - abs(y)) // 4)}


def redraw(atlas: Atlas) -> None:
    draw_houses(atlas)
    atlas.replace({f"plank.{joined}": gallery(joined) for joined in range(4)})
    atlas.replace({f"breakable.{variant}": clay_wall(variant) for variant in range(VARIANTS)})
    atlas.frames = [row for row in atlas.frames if not str(row[0]).startswith("water.")]
    for name in [name for name in atlas.pictures if name.startswith("water.")]:
        del atlas.pictures[name], atlas.boxes[name]
    for name, frames, ticks in (("body", [bath_depths(n) for n in range(DEEP_FRAMES)], 10),
                                ("surface", [bath_surface(n / WAVE_FRAMES) for n in range(WAVE_FRAMES)], 13)):
        atlas.animation(f"water.{name}", frames, ticks)
        atlas.animation(f"water.{name}.slope_up",
                        [{(x, y): c for (x, y), c in f.items() if 0 <= y < CELL - 1 - x} for f in frames], ticks)
        atlas.animation(f"water.{name}.slope_down",
                        [{(x, y): c for (x, y), c in f.items() if x > y >= 0} for f in frames], ticks)
    atlas.animation("air.steam", [wisp(size, n * .9) for n, size in enumerate((4, 8, 11, 13, 13, 10, 6))], 14)
    atlas.animation("air.far_steam", [wisp(size, n * 1.2) for n, size in enumerate((3, 5, 7, 7, 4))], 18)
    atlas.animation("air.willow", WILLOW_LEAVES, 12)
