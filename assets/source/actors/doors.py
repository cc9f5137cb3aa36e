"""The painted sliding door that closes between scenes. The right one is its mirror image."""
from math import hypot, sin

from actors.shapes import ball, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, moved, outline, put, rect, stack

WIDTH, HEIGHT = 214, 240  # half of the 16:9 view
CREST_Y, WAVES_TOP, WAVE_RADIUS = 104, 186, 16


def waves() -> Picture:
    """Rows of overlapping rings, each in front of the one above."""
    def rings(x: float, y: float) -> str:
        distance = hypot(x, y)
        return "" if distance > WAVE_RADIUS else "3" if (WAVE_RADIUS - distance) % 4 < 1.1 else "1"
    wave = paint(-WAVE_RADIUS, -WAVE_RADIUS, WAVE_RADIUS, WAVE_RADIUS, rings)
    picture: Picture = {}
    for row, y in enumerate(range(WAVES_TOP, HEIGHT + WAVE_RADIUS, WAVE_RADIUS // 2)):
        for x in range(WIDTH + row % 2 * WAVE_RADIUS, -WAVE_RADIUS, -2 * WAVE_RADIUS):
            put(picture, wave, x, y)
    return picture


def mist() -> Picture:
    bands = ((34, 124, 34), (84, 150, 41), (138, 194, 22), (24, 98, 140), (68, 132, 147), (-10, 40, 78), (-10, 18, 85))
    return stack(*(stroke("3", (left, y, 3.5), (right, y, 3.5)) for left, right, y in bands))


def crest() -> Picture:
    """An acorn in a ring, about the origin."""
    def nut(x: float, y: float) -> str:
        if -13 < y < -2 and hypot(x / 17, (y + 2) / 11) < 1:
            return "o" if sin((abs(x) + y) * 1.26) > .75 or sin((abs(x) - y) * 1.26) > .75 else "t"
        return "y" if y > 0 and hypot(x / 14, y / 20) < 1 or abs(x) < 2 and -20 < y < 22 and not -13 < y < 1 else ""
    ring = paint(-34, -34, 34, 34, lambda x, y: "t" if 30 < hypot(x, y) < 34 else "1" if hypot(x, y) <= 30 else "")
    return stack(outline(ring), paint(-20, -22, 20, 24, nut))


def draw_all(atlas: Atlas) -> None:
    door = stack(rect({}, 0, 0, WIDTH, HEIGHT, "2"), mist(), waves())
    for inset, colour in enumerate("kqrqpk"):
        rect(door, WIDTH - 1 - inset, 0, 1, HEIGHT, colour)
    put(door, crest(), WIDTH, CREST_Y)
    put(door, stack(outline(ball(0, 0, 4, 6, "yto")), ball(0, 0, 2.4, 4.2, "km")), WIDTH - 18, 156)
    atlas.sprite("ui.door", moved(crop(door, 0, 0, WIDTH, HEIGHT), -WIDTH, 0))
