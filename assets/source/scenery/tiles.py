"""Every tile but rock. A tile's origin is its cell's top left."""
from math import pi, sin
from typing import NamedTuple

from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, crop, outline, put, rect, stack
from scenery import blocks
from scenery.blocks import LEFT, RIGHT
from scenery.shapes import CELL

VARIANTS = 4
WAVE_FRAMES = 8
DEEP_FRAMES = 16


class Trim(NamedTuple):
    """A theme's colours for its planks."""
    deck: str  # the rows, from the top
    grain: str  # the marks on three of them


def plank(joined: int, trim: Trim) -> Picture:
    """A deck with a pale top; an end with no neighbour is capped, and lashed with rope."""
    deck: Picture = {}
    for x in range(-CELL if joined & LEFT else 0, 2 * CELL if joined & RIGHT else CELL):
        for y, c in enumerate(trim.deck):
            grain = 2 < y < 6 and hash01((x + y * 3) // 6, y, 5) < .3
            seam = x % CELL == CELL - 1 and (x < 0 or joined & RIGHT)
            deck[x, y] = "m" if seam and y > 1 else trim.grain[y - 3] if grain else c
    for x, side in ((2, LEFT), (20, RIGHT)):
        if joined & side:
            put(deck, {(x, 3): "e", (x, 4): "m"})
        else:
            put(deck, {(i, j): "mwtm"[i] if j % 2 else "mtym"[i] for i in range(4) for j in range(2, 8)},
                3 if side == LEFT else 17)
    left, right = 0 if joined & LEFT else -1, CELL if joined & RIGHT else CELL + 1
    return crop(outline(deck), left, -1, right - left, CELL)


def supports() -> dict[str, Picture]:
    """What holds a plank up. It is in background colours because it is not solid."""
    post = {(x - 2, y): c for x, c in enumerate("2334") for y in range(CELL)}
    rope = {(x - 1, y): "342"[(x + y) % 3] for x in range(2) for y in range(CELL)}
    return {
        "post": post,
        "brace": {(y + i, y): "34"[i] for y in range(CELL) for i in (0, 1)},
        "bracket": stack({(17 - y + i, y + 6): "2334"[i] for y in range(18) for i in range(4)},
                         {(x, y): "234"[x] for x in range(3) for y in range(6, 27)}),
        "rope": rope,
    }


def surface(phase: float) -> Picture:
    """Opaque here; the game draws water translucent."""
    picture: Picture = {}
    for x in range(CELL):
        top = round(2.5 + sin((x / CELL - phase) * 2 * pi) * .9)
        for y in range(top, CELL):
            shallow = y - top < 6 + y % 2 * (3 + 7 * noise(x / 6 % 4, y))
            picture[x, y] = "V" if shallow else "U"
        put(picture, {(x, top): "w", (x, top + 1): "X"})
    return picture


def depths(frame: int) -> Picture:
    """A ripple that comes and goes, then a bubble. Cells play it out of step, so a pool shows no grid."""
    picture = rect({}, 0, 0, CELL, CELL, "U")
    half = DEEP_FRAMES // 2
    length = round(sin((frame % half + .5) / half * pi) * 9)
    x, y = ((8, 6), (15, 17))[frame // half]
    rect(picture, x - length // 2 + frame % half // 3, y, length, 1, "V")
    if frame < 5:
        picture[19 + frame % 2, 20 - frame * 4] = "X"
    return picture


def draw(atlas: Atlas, trim: Trim) -> None:
    for joined in range(4):
        atlas.sprite(f"plank.{joined}", plank(joined, trim))
    for name, picture in supports().items():
        atlas.sprite(f"plank.{name}", picture)
    for variant in range(VARIANTS):
        atlas.sprite(f"thorns.{variant}", blocks.thorns(variant))
        for way, picture in blocks.turned_thorns(variant).items():
            atlas.sprite(f"thorns_{way}.{variant}", picture)
        atlas.sprite(f"breakable.{variant}", blocks.breakable(variant))
        atlas.sprite(f"slab.{variant}", blocks.slab(variant))
        atlas.sprite(f"crumbling.{variant}", blocks.crumbling(variant))
        for joined in range(16):
            atlas.sprite(f"ice.{joined * VARIANTS + variant}", blocks.ice(joined, variant))
    atlas.sprite("crumbling.gone", blocks.corners())
    for name, frames, ticks in (("body", [depths(n) for n in range(DEEP_FRAMES)], 15),
                                ("surface", [surface(n / WAVE_FRAMES) for n in range(WAVE_FRAMES)], 9)):
        atlas.animation(f"water.{name}", frames, ticks)
        atlas.animation(f"water.{name}.slope_up",
                        [{(x, y): c for (x, y), c in f.items() if x + y < CELL - 1} for f in frames], ticks)
        atlas.animation(f"water.{name}.slope_down",
                        [{(x, y): c for (x, y), c in f.items() if x > y} for f in frames], ticks)
