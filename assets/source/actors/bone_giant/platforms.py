"""The ribs and loose bones that the hero stands on. The pale line is the top of the box."""
from math import pi

from actors.bone_giant.relief import (Relief, arc, dome, faint, inked, joined, lit, mirrored, rod, smoothed, spike,
                                      spun_bone)
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, recolour, stack


def topped(relief: Relief, top: int, half: int) -> Picture:
    picture = {(x, y): c for (x, y), c in lit(relief).items() if y >= top or abs(x) > half}
    return outline(picture | {(x, top): "w" for x in range(-half, half) if (x, top + 1) in picture})


def loose_bone() -> Relief:
    """54x12."""
    return smoothed(mirrored(joined(rod((0, -8.6, 4.2), (14, -8.4, 4.4), (20, -7, 5.6)), dome(22, -8.6, 4.8, 4.6, 6),
                                    dome(22, -2.4, 4.8, 4.4, 6))), 1)


def rib() -> Relief:
    """84x10, with the end that is nearer the spine on the left."""
    return smoothed(joined(rod((-39, -6.5, 4), (-32, -6, 4.6), (0, -4.6, 6), (34, -4.4, 6.4),
                               *arc((36, -4.4, 6.4), (56, -5, 6.4), (54, -28, 3.6))), dome(-38, -4, 4.6, 6, 6)), 1)


def rib_picture() -> Picture:
    # Where it curves away round his side, it goes into shadow.
    near = topped(rib(), -10, 42)
    far = faint(rib())
    cracks = {at: "B" for at in ((-12, -7), (-11, -6), (-11, -5), (-10, -4), (17, -3), (18, -2), (18, -1), (19, -4))}
    return {(x, y): c if x + (x + y) % 2 * 3 < 46 else far.get((x, y), "F") for (x, y), c in near.items()} | cracks


def rime(length: float) -> Picture:
    return stack(*(spike(x, -9, -pi / 2, length - n % 2 * length / 4, min(3.4, length / 2))
                   for n, x in enumerate(range(-37, 40, 8))))


def draw_all(atlas: Atlas) -> None:
    bone = topped(loose_bone(), -12, 27)
    atlas.animation("giant_bone.lie", [bone])
    atlas.animation("giant_bone.front", [bone])
    atlas.animation("giant_bone.shake", [moved(bone, x, y) for x, y in ((-1, 0), (1, 1), (0, 0), (1, 0))], 2)
    atlas.animation("giant_bone.leave", [recolour(moved(bone, x, 0), "BCDE", "ABBC") for x in (-1, 1)], 3)
    atlas.animation("giant_bone.fall", [moved(inked(spun_bone(42, n * pi / 8, 4, 5.4)), 0, -6) for n in range(8)], 4)
    atlas.animation("giant_bone.behind", [moved(faint(spun_bone(34, n * pi / 8, 3, 4.2)), 0, -6) for n in range(8)], 6)
    whole = rib_picture()
    cold = recolour(whole, "BCDE", "uvxx")
    atlas.animation("giant_rib.rise", [faint(rib())])
    atlas.animation("giant_rib.idle", [whole])
    atlas.animation("giant_rib.shiver", [moved(stack(rime(4), cold), x, 0) for x in (-1, 1)], 3)
    atlas.animation("giant_rib.frost", [stack(rime(length), cold) for length in (9, 15, 13)], (2, 3, 60), once=True)
