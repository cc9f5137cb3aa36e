"""The title, in brush strokes with the spirit as its O, and the program's icon."""
from math import pi, sin

from actors.hero_rig import ribbon
from actors.shapes import ball, bevel, paint, star, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, flip, moved, outline, put, recolour, stack

ICON_SIZE = 64
LETTER_HEIGHT = 34

# Each stroke is a list of (x, y, radius).
K = (((4, 2, 3.8), (5, 16, 3), (4, 31, 3.8)), ((23, 2, 3), (16, 11, 2.8), (7, 18, 2)),
     ((10, 16, 2), (17, 25, 3.4), (24, 32, 3.4), (30, 35, .8)))
D = (((4, 3, 3.6), (5, 16, 3), (4, 31, 3.4)),
     ((0, 3, 1.6), (10, 2.5, 2.8), (18, 6, 3.2), (22, 13, 3.6), (22, 20, 3.6), (18, 28, 3), (10, 31.5, 2.6), (0, 32, 1.4)))
A = (((13, 2, 2.8), (8, 18, 2.8), (3, 30, 3), (-1, 34, .8)), ((13, 2, 3), (18, 17, 3.4), (23, 31, 3.8)),
     ((3, 23, 1.2), (11, 22.5, 2.3), (20, 21, 2)))
M = (((5, 2, 3.2), (4.5, 17, 2.7), (3, 31, 3.2)), ((5, 2, 3.2), (10, 13, 3.2), (15, 23, 2.2)),
     ((25, 2, 2.8), (20, 13, 2.4), (15, 23, 2)), ((25, 2, 3.2), (26, 17, 3.2), (27, 31, 3.8)))
WORD = ((K, 0), (D, 63), (A, 91), (M, 121), (A, 155))


def leaf(sway: float) -> Picture:
    tip = 17 + sway, -29 + sway
    blade = stack(stroke("h", (3, -22, .8), (9, -25, 4), (*tip, .6)), stroke("j", (3, -23, .6), (8, -26.5, 2.3), (*tip, .5)),
                  stroke("i", (4, -22.5, .9), (9, -25, 1.2), (*tip, .4)))
    return stack(stroke("h", (0, -17, 1), (1, -20, .9), (4, -22, .7)), blade)


def portrait(sway: float = 0, blink: bool = False) -> Picture:
    """The spirit's head, 34 wide, about the middle of its face."""
    face = ball(0, 2, 15, 14, "jjjjih")
    for x in (-6, 6):
        eye = stroke("k", (x - 2, 4, .6), (x, 5.5, .6), (x + 2, 4, .6)) if blink else stack(
            ball(x, 3.5, 2.2, 3.4, "k"), {(x - 1, 1): "w", (x - 1, 2): "w"})
        put(face, stack(eye, ball(x * 1.65, 8.5, 2.2, 1.3, "s")))
    put(face, crop(stack(ball(0, 8, 3, 4, "m"), ball(0, 11.5, 2, 1.4, "r")), -3, 9, 6, 3))
    put(face, recolour(crop(face, -16, -4, 32, 3), "jih", "ihg"))
    cap = crop(ball(0, -5, 17, 13, "yttoon"), -17, -18, 34, 15)
    scales = {(x, y): c for (x, y), c in cap.items() if (x + y // 3 * 2) % 4 == 0 and y % 3 != 0 or y % 3 == 2 and x % 2}
    cap = stack(cap, recolour(scales, "yton", "tonm"), {(x, y): "n" for x, y in cap if y == -4})
    return stack(outline(face), outline(stack(leaf(sway), cap)))


def lettering() -> Picture:
    shape = stack(*(moved(stroke("w", *knots), x, 0) for letter, x in WORD for knots in letter))
    gilt = {(x, y): "wwyyt"[max(0, min(4, (y + (x + y) % 2) * 5 // LETTER_HEIGHT))] for x, y in shape}
    side = stack(*(moved(recolour(shape, "w", c), x, y) for x, y, c in ((2, 4, "p"), (1, 3, "q"), (1, 2, "q"), (1, 1, "r"))))
    return outline(stack(side, bevel(gilt, "w", "o")))


def logo(frame: int) -> Picture:
    phase = frame * pi / 4
    scarf = moved(flip(outline(ribbon(150, phase, -2, 3, 2.2))), 36, 41)
    picture = stack(scarf, lettering(), moved(portrait(round(sin(phase)), blink=False), 44, 19))
    return moved(put(picture, star((0, 2, 4, 2)[frame]) if 0 < frame < 4 else {}, 169, 1), -91, -20)


def icon() -> Picture:
    """The spirit before the moon, on a rounded tile of dusk."""
    tile = paint(1, 1, ICON_SIZE - 1, ICON_SIZE - 1, lambda x, y: "334567"[int((y + y // 1 % 2 * 2) / 11)]
                 if abs(x - 32) ** 6 + abs(y - 32) ** 6 < 31 ** 6 else "")
    scene = stack(ball(32, 31, 26, 26, "7"), ball(32, 31, 24, 24, "9"), moved(outline(ribbon(24, 1, -7, 3, 1.8)), 24, 51),
                  outline(stack(ball(32, 53, 13, 5, "srrq"))), moved(portrait(), 32, 36))
    return outline({point: scene.get(point, c) for point, c in tile.items()})


def draw_all(atlas: Atlas) -> None:
    atlas.animation("ui.logo", [logo(n) for n in range(8)], 8)
