"""The castle's planks, ladders, water and blocks. Each keeps the colour and the pale line that tell its rule."""
from math import pi, sin

from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, flip, outline, put, stack
from scenery import climbing, tiles
from scenery.blocks import LEFT, RIGHT
from scenery.castle.paper import box, facet, line, polar, waves, within, without
from scenery.shapes import CELL

RIGGING = climbing.Rigging(rail="srq", rung="{^", lashing="yT", rope="wrqe", growth="yZ")


def plank(joined: int) -> Picture:
    """A strip that is pleated for strength, with gilt ends."""
    span = range(-CELL if joined & LEFT else 0, 2 * CELL if joined & RIGHT else CELL)
    deck = {(x, y): "w{T"[y] if y < 3 else "rq"[x % 8 < 4] for x in span
            for y in range(5 + round(4 - abs(x % 8 - 3.5)) * 2 // 3)}
    for x, side in ((0, LEFT), (CELL - 3, RIGHT)):
        if not joined & side:
            put(deck, stack(box("Z", x, 2, 3, 6), box("y", x + 1, 2, 1, 5)))
    left, right = 0 if joined & LEFT else -1, CELL if joined & RIGHT else CELL + 1
    return crop(outline(deck), left, -1, right - left, CELL)


def ladder(variant: int, bottom: int = CELL + 2) -> Picture:
    """Rolled scrolls for rungs, between two plaits of red and gold paper."""
    rails = {(x + i, y): "Zrrq"[(y + abs(i - 1)) // 2 % 4] for x in (2, 19) for i in range(3)
             for y in range(-2, bottom)}
    for n, y in enumerate(range(1, bottom - 4, climbing.RUNG_SPACING)):
        put(rails, stack(box("{", 5, y, 14, 2), box("^", 5, y + 2, 14, 1),
                         box("IhT"[(n + variant) % 3], 8 + (n + variant) % 2 * 6, y, 2, 3)))
    return crop(outline(rails), 0, 0, CELL, CELL)


def water(frame: int, frames: int, has_surface: bool) -> Picture:
    """Printed waves, which slide sideways under a scalloped edge."""
    shift = frame * 12 // frames if has_surface else 0
    picture = {(x, y): "V" if waves(x, y, 12) and (has_surface or (x + y * 2 - frame * 3) % 48 < 40) else "U"
               for x in range(CELL) for y in range(CELL)}
    for x in range(CELL if has_surface else 0):
        top = round(4 - sin(((x - shift) % 12 + .5) / 12 * pi) * 2.6)
        put(picture, {(x, top + j): c for j, c in enumerate("wXVVXVV")})
        picture = without(picture, box("k", x, 0, 1, top))
    return picture


def breakable(variant: int) -> Picture:
    """A box of ochre card, with a star of tears where it has been struck once already."""
    far = CELL
    flaps = [facet(c, (12, 12), a, b) for c, a, b in (("t", (0, 0), (far, 0)), ("t", (far, 0), (far, far)),
                                                      ("n", (far, far), (0, far)), ("o", (0, far), (0, 0)))]
    cx, cy = 10 + variant % 2 * 3, 10 + variant // 2 * 3
    star = [polar(cx, cy, 2 + n % 2 * (5 + hash01(n, variant) * 5), n / 10 + variant * .13) for n in range(10)]
    tear = facet("m", *star)
    picture = within(box("o", 0, 0, CELL, CELL), *flaps, line("o", (far - 1, 1), (12, 12)), outline(tear, "y"),
                     *(line("m", (cx, cy), tip) for tip in star[1::2]), box("y", 0, 0, CELL, 1))
    return outline(picture)


def crumbling(variant: int) -> Picture:
    """A pile of loose sheets, which have slipped and torn."""
    sheets = [outline(facet(c, (left, top), (right, top + tilt), (right - 2, top + tilt + 4), (left + 3, top + 4)), "[")
              for c, left, right, top, tilt in (("^", 8, 17, 18, 1), ("_", 3, 18, 14, -1), ("^", 7, 23, 9, 1),
                                                ("_", 1, 20, 5, -1 + variant // 2))]
    top = {(x, y): "ww{_"[y] for x in range(CELL) for y in range(3 + (hash01(x // 2, variant) < .5))}
    picture = outline(within(stack(*sheets, top), line("k", (14, 1), (12, 4), (15, 7), (11, 12))))
    return flip(picture, CELL) if variant % 2 else picture


def redraw(atlas: Atlas) -> None:
    pictures = {f"plank.{joined}": plank(joined) for joined in range(4)}
    pictures["ladder.bottom"] = ladder(0, CELL - 1)
    for variant in range(tiles.VARIANTS):
        pictures |= {f"ladder.{variant}": ladder(variant), f"breakable.{variant}": breakable(variant),
                     f"crumbling.{variant}": crumbling(variant)}
    for name, count in (("body", tiles.DEEP_FRAMES), ("surface", tiles.WAVE_FRAMES)):
        for frame in range(count):
            whole = water(frame, count, name == "surface")
            for part in ("", ".slope_up", ".slope_down"):
                if (sprite := f"water.{name}{part}.{frame}") in atlas.pictures:
                    pictures[sprite] = {(x, y): c for (x, y), c in whole.items()
                                        if {"": True, ".slope_up": x + y < CELL - 1, ".slope_down": x > y}[part]}
    atlas.replace(pictures)
