"""The title, in brush strokes with the spirit as its O, and the program's icon."""
from math import cos, pi, sin

from actors.shapes import ball, bevel, paint, star, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, moved, outline, put, recolour, stack

ICON_SIZE = 64
LOGO_FRAMES = 10
GILDING = "wwwwwwwwwwwwwwywyyyyyyyyyytyytttttt"  # the letters' colour, row by row

SMILE = grid("""
m....m
.mmmm.
.mrrm.
..mm..
""")

# Each stroke is a list of (x, y, radius).
K = (((4, 2, 3.8), (5, 16, 3), (4, 31, 3.8)), ((23, 2, 3), (16, 11, 2.8), (7, 18, 2)),
     ((10, 16, 2), (17, 25, 3.4), (24, 32, 3.4), (30, 35, .8)))
D = (((4, 3, 3.6), (5, 16, 3), (4, 31, 3.4)),
     ((0, 3, 1.6), (10, 2.5, 2.8), (18, 6, 3.2), (22, 13, 3.6), (22, 20, 3.6), (18, 28, 3), (10, 31.5, 2.6),
      (0, 32, 1.4)))
A = (((13, 2, 2.8), (8, 18, 2.8), (3, 30, 3), (-1, 34, .8)), ((13, 2, 3), (18, 17, 3.4), (23, 31, 3.8)),
     ((3, 23, 1.2), (11, 22.5, 2.3), (20, 21, 2)))
M = (((5, 2, 3.2), (4.5, 17, 2.7), (3, 31, 3.2)), ((5, 2, 3.2), (10, 13, 3.2), (15, 23, 2.2)),
     ((25, 2, 2.8), (20, 13, 2.4), (15, 23, 2)), ((25, 2, 3.2), (26, 17, 3.2), (27, 31, 3.8)))
WORD = ((K, 0), (D, 63), (A, 91), (M, 121), (A, 155))


def leaf(sway: int) -> Picture:
    tip = 17 + sway, -29 + sway
    return stack(stroke("h", (0, -17, 1), (1, -20, .9), (4, -22, .7), (9, -25, 4), (*tip, .6)),
                 stroke("j", (3, -23, .6), (8, -26.5, 2.3), (*tip, .5)),
                 stroke("i", (4, -22.5, .9), (9, -25, 1.2), (*tip, .4)))


def portrait(sway: int = 0) -> Picture:
    """The spirit's head, 34 wide, about the middle of its face."""
    face = ball(0, 2, 15, 14, "jjjjih")
    for x in (-6, 6):
        put(face, stack(ball(x, 3.5, 2.2, 3.4, "k"), {(x - 1, 1): "w", (x - 1, 2): "w"},
                        ball(x * 1.65, 8.5, 2.2, 1.3, "s")))
    put(face, SMILE, -3, 8)
    put(face, recolour(crop(face, -16, -4, 32, 3), "jih", "ihg"))
    cap = crop(ball(0, -5, 17, 13, "yttoon"), -17, -18, 34, 15)
    scales = {(x, y): c for (x, y), c in cap.items() if ((x + y // 3 * 2) % 4 == 0) != (y % 3 == 2)}
    cap = stack(cap, recolour(scales, "yton", "tonm"), {(x, y): "n" for x, y in cap if y == -4})
    return stack(outline(face), outline(stack(leaf(sway), cap)))


def scarf(length: int, phase: float) -> Picture:
    """Blown rightward from the origin. It narrows where it twists, and it ends in a swallow tail."""
    def colour_at(x: float, y: float) -> str:
        slack = min(1, x / 30)
        middle = slack * (5 + 2.2 * sin(x / 11 - phase))
        twist = abs(cos((x / 11 - phase) / 2)) * slack + 1 - slack
        across = (y - middle) / (1 + 2.8 * twist + max(0, x - length + 22) / 10)
        if abs(across) > 1 or abs(across) < (x - length + 9) / 9:
            return ""
        return "s" if across < -.55 else "r" if across < .45 else "q"
    return outline(paint(0, -8, length, 16, colour_at))


def collar() -> Picture:
    return outline(stack(ball(0, 16, 13, 4.5, "srrq"), stroke("q", (-9, 17, .5), (-2, 18.5, .5), (8, 17, .5))))


def lettering() -> Picture:
    shape = stack(*(moved(stroke("w", *knots), x, 0) for letter, x in WORD for knots in letter))
    gilt = {(x, y): GILDING[max(0, min(y, len(GILDING) - 1))] for x, y in shape}
    sides = (moved(recolour(shape, "w", c), 1, depth) for depth, c in ((4, "p"), (3, "p"), (2, "q"), (1, "q")))
    return outline(outline(stack(*sides, bevel(gilt, "w", "t")), "1"))


def logo(frame: int) -> Picture:
    phase = frame * 2 * pi / LOGO_FRAMES
    picture = moved(scarf(134, phase), 52, 38)
    put(picture, lettering())
    put(picture, stack(collar(), portrait(round(sin(phase)))), 44, 19)
    if 0 < frame < 4:
        put(picture, star(5 if frame == 2 else 2), 171, 0)
    return moved(picture, -91, -18)


def icon() -> Picture:
    """The spirit before the moon, on a rounded tile of dusk."""
    def sky_at(x: float, y: float) -> str:
        return "334567"[int((y + y // 1 % 2 * 2) / 11)] if (x - 32) ** 6 + (y - 32) ** 6 < 31 ** 6 else ""
    scene = stack(ball(32, 31, 26, 26, "7"), ball(32, 31, 24, 24, "9"), moved(scarf(24, 0), 38, 48),
                  moved(stack(collar(), portrait()), 32, 35))
    return outline({point: scene.get(point, c) for point, c in paint(0, 0, ICON_SIZE, ICON_SIZE, sky_at).items()})


def draw_all(atlas: Atlas) -> None:
    atlas.animation("ui.logo", [logo(n) for n in range(LOGO_FRAMES)], 7)
