"""A hand, 72x30, seen from the thumb's side with its fingers to the right."""
from collections.abc import Sequence
from itertools import pairwise
from math import atan2

from actors.bone_giant.relief import dome, lit, long_bone, spike
from actors.shapes import star
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, recolour, stack

Finger = Sequence[tuple[float, float]]

# Four fingers, the farthest first, and the thumb. Each is its joints, from the wrist.
FLAT = (((-22, -26), (8, -26), (31, -26), (38, -14), (39, -3)), ((-22, -24), (4, -23), (21, -21), (27, -12), (28, -3)),
        ((-22, -21), (-1, -19), (11, -16), (16, -10), (17, -3)), ((-23, -19), (-8, -15), (1, -12), (4, -7), (5, -3)),
        ((-29, -17), (-24, -10), (-18, -5), (-11, -3)))
LIMP = (((-22, -26), (4, -29), (22, -22), (30, -10), (30, 0)), ((-22, -24), (1, -23), (15, -16), (21, -5), (20, 4)),
        ((-22, -21), (-3, -18), (7, -11), (11, -2), (9, 6)), ((-23, -19), (-9, -13), (-2, -7), (0, 0), (-2, 6)),
        ((-29, -17), (-26, -8), (-21, -1), (-15, 2)))
SPREAD = (((-22, -26), (4, -35), (24, -36), (33, -24), (33, -12)),
          ((-22, -24), (1, -28), (14, -27), (19, -18), (18, -9)),
          ((-22, -22), (-5, -22), (2, -20), (4, -14), (3, -8)),
          ((-23, -19), (-14, -18), (-11, -15), (-11, -11), (-12, -8)),
          ((-29, -18), (-33, -14), (-31, -10), (-28, -8)))
CLAW = (((-22, -26), (-4, -33), (9, -36), (19, -35), (26, -31)),
        ((-22, -24), (-2, -26), (11, -27), (21, -26), (28, -23)),
        ((-22, -21), (-2, -19), (10, -18), (20, -17), (27, -14)), ((-23, -19), (-5, -12), (6, -9), (16, -8), (23, -6)),
        ((-29, -17), (-24, -8), (-15, -4), (-7, -3)))
CUPPED = (((-22, -26), (-10, -38), (2, -43), (11, -42), (16, -38)),
          ((-22, -24), (-8, -29), (2, -31), (9, -30), (14, -28)),
          ((-22, -21), (-8, -19), (2, -18), (9, -18), (14, -19)), ((-23, -19), (-10, -10), (0, -6), (8, -6), (14, -9)),
          ((-29, -27), (-27, -37), (-21, -44), (-14, -48)))


def hand(fingers: Sequence[Finger], flex: float = 0, sharp: bool = False) -> Picture:
    picture: Picture = {}
    for n, finger in enumerate(fingers):
        joints = [(x + flex * i * i * .12 * (-1) ** n, y) for i, (x, y) in enumerate(finger)]
        if sharp:
            (x0, y0), (x1, y1) = joints[-2:]
            put(picture, spike(x1, y1, atan2(y1 - y0, x1 - x0), 11, 3.2))
        for i, (start, end) in reversed(list(enumerate(pairwise(joints)))):
            put(picture, outline(lit(long_bone(*start, *end, 2.7 - i * .3, 4 - i * .45)), "A"))
    for x, y, size in ((-34, -25, 5), (-35, -18, 5), (-26, -26, 4.2), (-27, -18, 4.6)):
        put(picture, outline(lit(dome(x, y, size, size, size)), "A"))
    rim = {at: "k" for at, c in picture.items()
           if c == "A" and any((at[0] + i, at[1] + j) not in picture for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1)))}
    return put(picture, rim)


def ledge(colours: str) -> Picture:
    """The flat back of a hand that can be stood on."""
    top = {(x, -30 + j): c for x in range(-36, 36) for j, c in enumerate(colours)}
    return stack(hand(FLAT), {(x, -31): "k" for x in range(-36, 36)}, top)


def arrow(y: int) -> Picture:
    return outline({(x, y + j): "y" if j < abs(x + .5) + 2 else "t"
                    for x in range(-6, 6) for j in range(10) if 0 <= j - abs(x + .5) < 4})


def draw_all(atlas: Atlas) -> None:
    def dim(picture: Picture) -> Picture:
        return recolour(picture, "BCDEw", "ABBCD")
    atlas.animation("giant_hand.rest", [dim(hand(LIMP, flex)) for flex in (0, 1, 0, -1)], 14)
    atlas.animation("giant_hand.cover", [dim(hand(CUPPED, flex)) for flex in (0, .5)], 6)
    atlas.animation("giant_hand.raise", [hand(SPREAD, flex, True) for flex in (-.6, .6)], 4)
    atlas.animation("giant_hand.slam", [hand(SPREAD, 0, True)])
    atlas.animation("giant_hand.claw", [hand(CLAW, flex, True) for flex in (-.8, .8)], 4)
    gold = outline(ledge("wyyt"), "L")
    atlas.animation("giant_hand.offer", [stack(gold, moved(star(3), -28 + 19 * n, -30), *(
        moved(arrow(-46 - 2 * n), x, 0) for x in (-18, 18))) for n in range(4)], 7)
    atlas.animation("giant_hand.bear", [ledge("wwE")])
