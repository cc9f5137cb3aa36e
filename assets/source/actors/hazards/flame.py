"""The jet of flame: a bronze fire pot, and the puffs that it blows."""
from math import cos, sin

from actors.joints import Joint, rounded, shaded
from actors.shapes import ball, paint, turned
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, rect

CELL = 24


def pot() -> Picture:
    """It blows upward, and the middle of its cell is the origin."""
    bowl = shaded(Joint(0, 0, 0).shape("c", *rounded((-11, 2), (11, 2), (9, 12), (-9, 12))), "cba")
    rect(rect(rect(bowl, -9, 1, 18, 2, "t"), -9, 1, 7, 1, "y"), -8, 10, 16, 1, "o")
    rect(rect(bowl, -6, 0, 12, 1, "r"), -3, 0, 6, 1, "s")
    for x in (-6, -1, 4):
        put(rect(bowl, x, 5, 2, 3, "r"), {(x, 7): "s", (x + 1, 7): "y"})
    return outline({(x, y): c for (x, y), c in bowl.items() if y < 11})


def puff(age: int) -> Picture:
    """White at the pot and ragged at the tip, always with an edge in the colour of danger."""
    radius = (4.5, 6, 7.5, 8, 8.5, 8, 7, 5)[age]
    tones = ("wwwy", "wwys", "wyys", "wyss", "yysr", "yssr", "ysrr", "srrz")[age]

    def colour_at(x: float, y: float) -> str:
        heat = (x * x + y * y) ** .5 / radius + age * .035 * sin(x * .9 + age) * cos(y * .8 - age)
        return tones[min(3, max(0, int(heat * 4.6)))] if heat < .86 else "z" if heat < 1 and age > 1 else ""
    return paint(-radius - 3, -radius - 3, radius + 3, radius + 3, colour_at)


def draw_all(atlas: Atlas) -> None:
    for quarters, way in enumerate(("up", "right", "down", "left")):
        atlas.animation(f"flame.{way}", [moved(turned(pot(), quarters), 0, -CELL // 2)])
    atlas.animation("flame.puff", [puff(age) for age in range(8)], 4, once=True)
    atlas.animation("flame.rim", [outline(puff(age), "p") for age in range(8)], 4, once=True)
    atlas.animation("flame.wisp", [outline(ball(.5, .5, size, size, tones), "p") for size, tones in
                                   ((2.6, "wy"), (2.2, "ys"), (1.7, "ys"), (1.2, "s"))], 4, once=True)
