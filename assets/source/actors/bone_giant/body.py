"""What is behind the action: the trunk that hangs from his chin, his arms, and the motes of his whirl."""
from math import pi, sin

from actors.bone_giant.relief import (DISTANT, arc, dome, faint, joined, long_bone, mirrored, rod, smoothed, spun_bone)
from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, put, rect, stack

FLOOR = 550  # below his chin, once he has risen
STOREY = 60
LIMB = 128


def vertebra(y: float, half: float) -> Picture:
    wings = mirrored(rod((half - 3, y, 4), (half + 9, y - 2, 2.6), (half + 12, y - 3, 3.2)))
    drum = joined(rod((-half + 5, y - 4, 5), (half - 5, y - 4, 5)), rod((-half + 5, y + 4, 5), (half - 5, y + 4, 5)),
                  dome(0, y, half - 2, 8, 6))
    return stack(faint(wings), faint(smoothed(drum, 1)))


def forgotten(size: float, glance: int) -> Picture:
    """One of the small faces that he is made of."""
    face = stack(ball(0, 0, size, size * .9, "HHG"), rect({}, -3, int(size * .6), 6, 4, "G"))
    for x in (-size * .42, size * .42):
        put(face, ball(x, 0, size * .3, size * .34, "F"))
        face[int(x) + glance, 0] = "u"
    return face


def trunk() -> Picture:
    picture: Picture = {}
    for n, y in enumerate(range(46, FLOOR - 70, STOREY // 2)):
        wide = 92 + 34 * sin(pi * min(1., (n + 1.5) / 15)) ** .7
        # Each rib leaves the spine, goes round the back, and turns forward at his side.
        put(picture, faint(mirrored(rod(*arc((14, y - 8, 3.5), (wide + 22, y - 26, 6), (wide, y + 28, 5.5)))),
                           DISTANT if n % 2 else "FGGHI"))
        for side in (-1, 1):
            if (n + side) % 3:
                put(picture, forgotten(6 + n % 3, -side), side * (38 + (n * 23 + side * 9) % 48), y + 4)
    hip = joined(dome(66, FLOOR - 22, 46, 36, 18),
                 rod(*arc((18, FLOOR - 30, 6), (70, FLOOR - 84, 8), (110, FLOOR - 30, 7)), base=10),
                 rod((0, FLOOR + 26, 12), (64, FLOOR + 16, 14)))
    put(picture, faint(smoothed(mirrored(hip), 2), "FFGHI"))
    for y in range(FLOOR + 10, -30, -20):
        put(picture, vertebra(y, 13 + y / 110))
    blade = rod(*arc((8, 26, 6), (50, 34, 3), (72, 18, 5)), (104, 16, 7))
    return stack(picture, faint(mirrored(dome(112, 22, 15, 15, 15))), faint(mirrored(blade)))


def draw_all(atlas: Atlas) -> None:
    atlas.animation("bone_giant.body", [trunk()])
    atlas.animation("bone_giant.upper_arm", [faint(smoothed(long_bone(6, 0, LIMB - 6, 0, 7.5, 11, lobes=True), 1))])
    atlas.animation("bone_giant.forearm", [stack(*(
        faint(rod((4, side * 5, 8), *arc((20, side * 6, 5), (64, side * 11, 3.4), (108, side * 6, 4)),
                  (LIMB - 4, side * 4, 6)),
              "GHIJB") for side in (1, -1)))])
    for n, (length, shaft, knob) in enumerate(((22, 1.8, 3), (13, 1.4, 2.4))):
        atlas.animation(f"bone_giant.mote.{n}",
                        [faint(spun_bone(length, step * pi / 8, shaft, knob)) for step in range(8)], 5)
    atlas.animation("bone_giant.mote.2", [moved(forgotten(7, glance), 0, glance) for glance in (-1, 1)], 20)
