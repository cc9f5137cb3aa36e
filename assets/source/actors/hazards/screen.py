"""A sliding screen: a cell of latticed paper, the frame that goes round the whole, and a crest that says what moves it.

A piece of the frame is one cell, with its origin at the middle of that cell's bottom edge. A crest and a length of
rail have theirs in the middle.
"""
from math import atan2, hypot, pi

from actors.shapes import paint, turned
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, rect, stack


def paper() -> Picture:
    return {(x - 12, y - 24): "o" if x % 8 == 7 or y % 12 == 11 else "t" if y % 12 == 0 else
            "y" if x % 8 == 0 or y % 12 == 1 else "w" for x in range(24) for y in range(24)}


def edge(tones: str, quarters: int) -> Picture:
    """The tones run inward from the side that is that many quarter turns from the top."""
    bar = stack(*(rect({}, -12, n - 12, 24, 1, tone) for n, tone in enumerate(tones)))
    return moved(turned(bar, quarters), 0, -12)


def crest(mode: str) -> Picture:
    """A drum's whirl for the beat, a switch's blue and gold for a signal, and a target for a blow."""
    def colour_at(x: float, y: float) -> str:
        out = hypot(x, y)
        if out > 7:
            return ""
        if mode == "blow":
            return "rwrwq"[int((7 - out) / 1.6)]
        if mode == "signal":
            return "y" if out > 5.6 or abs(x) + abs(y) < 3.5 else "v" if x + y < 0 else "u"
        return "t" if out > 5.8 else "i" if (atan2(y, x) * 3 / (2 * pi) + out / 5) % 1 < .5 else "f"
    return outline(paint(-7, -7, 7, 7, colour_at))


def draw_all(atlas: Atlas) -> None:
    for pose in ("idle", "rattle"):
        atlas.animation(f"screen.{pose}", [paper()])
    for quarters, (side, tones) in enumerate((("top", "wtnk"), ("right", "kmnm"), ("bottom", "kmnnom"),
                                              ("left", "konm"))):
        atlas.animation(f"screen.{side}", [edge(tones, quarters)])
    for mode in ("beat", "signal", "blow"):
        atlas.animation(f"screen.{mode}", [crest(mode)])
    rail = stack(rect({}, -12, -2, 24, 1, "t"), rect({}, -12, -1, 24, 2, "m"), rect({}, -12, 1, 24, 1, "n"))
    dashed = {(x, y): c for (x, y), c in rail.items() if x % 12 < 9}
    atlas.animation("screen.rail", [dashed])
    atlas.animation("screen.post", [turned(dashed, 1)])
