"""What stands for each flow in the editor and in Tiled. In play, the theme draws what it does."""
from math import pi, sin

from actors.shapes import turned
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, rect, stack


def arrow(colour: str, length: int, wave: float) -> Picture:
    """It points to the right, about the origin."""
    tip = length // 2
    shaft = {(x, round(sin((tip - x) / 5 * pi / 1.5) * wave * (x < tip - 4)) + j): colour
             for x in range(-tip, tip) for j in (-1, 0)}
    return stack(shaft, {(tip - n, j): colour for n in range(4) for j in range(-n - 1, n + 1)})


def gusts() -> Picture:
    return outline(stack(moved(arrow("w", 18, 1), 0, -4), moved(arrow("e", 12, 1), -3, 5)))


def water(top: int) -> Picture:
    picture = rect({}, -10, top, 20, 10 - top, "u")
    return put(picture, {(x, top - x // 3 % 2 + j): "xv"[j] for x in range(-10, 10) for j in (0, 1)})


def draw_all(atlas: Atlas) -> None:
    falling = {(x, y): "vxvu"[(x + (y + x * 5) // 6) % 4] for x in range(-7, 7) for y in range(-10, 10)}
    icons = {
        "wind": gusts(),
        "updraft": turned(gusts(), 3),
        "current": outline(stack(water(-7), moved(arrow("w", 14, 1), 0, 2))),
        "waterfall": stack(outline(falling), outline(turned(arrow("w", 12, 0), 1))),
        "flood": stack(outline(water(1)), outline(moved(turned(arrow("w", 12, 0), 3), 0, -3))),
    }
    for kind, icon in icons.items():
        atlas.animation(f"{kind}.idle", [moved(icon, 0, -12)])
