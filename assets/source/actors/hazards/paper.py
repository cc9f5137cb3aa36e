"""The tile of paper, which looks the same in every theme, and the fire that burns it away."""
from math import hypot, sin

from actors.shapes import ball, flame, paint
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, rect, stack, swap

CELL = 24


def sheet(variant: int) -> Picture:
    """Paper on a lattice, with its top left corner at the origin."""
    picture = rect(rect({}, 0, 0, CELL, CELL, "k"), 0, 1, CELL - 1, CELL - 2, "o")
    rect(picture, 0, 1, CELL - 1, 1, "t")
    for left in (1, 12):
        for top in (3, 13):
            rect(rect(rect(picture, left, top, 10, 9, "9"), left, top + 1, 9, 8, "w"), left, top, 10, 1, "t")
    left, top = (1, 12)[variant % 2], (3, 13)[variant // 2]
    marks = ({(3, 3), (4, 3), (5, 3), (6, 3), (4, 2), (4, 4), (4, 5), (3, 6), (5, 5), (6, 6)},
             {(4, 3), (3, 4), (5, 4), (4, 5)}, {(2, 6), (3, 5), (4, 4), (5, 4), (6, 3)}, set[tuple[int, int]]())
    return put(picture, dict.fromkeys(marks[variant], "dre."[variant]), left, top)


def char(share: float) -> Picture:
    """A stain that spreads from the middle of the cell, behind a glowing edge."""
    def colour_at(x: float, y: float) -> str:
        depth = share * 21 - hypot(x, y + CELL / 2) + 1.6 * sin(x * .9) * sin(y * .7 + 1)
        return "" if depth < 0 else "t" if depth < 1.5 else "n" if depth < 3 else "s" if depth < 4.2 else \
            "m" if depth < 7 else "r" if (int(x) * 7 + int(y) * 3) % 17 == 0 else "k"
    return paint(-CELL / 2, -CELL, CELL / 2, 0, colour_at)


def blaze(frame: int, height: float) -> Picture:
    tongues = (moved(outline(swap(flame(11, height * tall, frame * 1.57 + x), {"r": "z"}), "p"), x, y)
               for x, y, tall in ((-7, -15, .9), (7, -16, 1), (0, -12, 1.2), (-7, -4, 1), (7, -3, .95), (0, 3, 1.3)))
    return stack(*tongues)


def draw_all(atlas: Atlas) -> None:
    for variant in range(4):
        atlas.sprite(f"paper.{variant}", sheet(variant))
    atlas.animation("fire.ember", [stack(char(.3), moved(outline(ball(0, 0, size, size, "ysr"), "m"), 0, -CELL // 2),
                                         {(n - 1, -17 - 2 * n): "y"}) for n, size in enumerate((2.4, 3, 2.7))], 9)
    atlas.animation("fire.scorch", [stack(char((n + 2) / 10), moved(flame(4 + n, 5 + n * 1.3, n * 2), 0, -9))
                                    for n in range(8)], 4, once=True)
    atlas.animation("fire.burn", [stack(char(1.2), blaze(n, height))
                                  for n, height in enumerate((15, 19, 21, 20, 21, 19, 18, 14))], 3, once=True)
