"""The skull, 100x116, with the chin at the origin. A frame is a jaw under a cranium."""
from math import hypot, pi

from actors.bone_giant.relief import NEAR, Relief, arc, dome, inked, joined, lit, mirrored, rod, smoothed, spike
from actors.shapes import ball, paint, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, moved, outline, put, recolour, stack

EYE_X, EYE_Y = 21, -61

# How far each brow slopes up toward the nose, and how far it comes down over the socket.
MOODS = {"sad": (.55, 5), "cross": (-.5, 6), "wide": (.25, 0), "shut": (.3, 12), "calm": (.3, 5)}


def both(picture: Picture) -> Picture:
    return stack(picture, flip(picture))


def brow_y(mood: str, x: float) -> float:
    slope, droop = MOODS[mood]
    return EYE_Y - 15 + droop + (x - EYE_X) * slope


def sockets(mood: str) -> Picture:
    def colour_at(x: float, y: float) -> str:
        out = (abs((x - EYE_X) / 15.5) ** 2.4 + abs((y - EYE_Y - (x - EYE_X) * .12) / 14.5) ** 2.4) ** (1 / 2.4)
        if out > 1 or y < brow_y(mood, x):
            return ""
        return "k" if hypot((x - EYE_X) / 15, (y - EYE_Y + 3.5) / 14) < .98 else "1"
    return both(paint(0, -80, 42, -42, colour_at))


def nose() -> Picture:
    return both(paint(0, -52, 9, -34, lambda x, y: "k" if x < (y + 52) * .48 and hypot(x - 3.4, max(0., y + 39)) < 4.2
                      and (x > 1 or y < -41) else ""))


def teeth(top: int, down: int, sharp: bool) -> Picture:
    """A row that starts at `top` and grows down, or up if `down` is -1."""
    row: Picture = {}
    for n in (4, -5, 3, -4, 2, -3, 1, -2, 0, -1):
        x = n * 5.4 + 2.7
        y = top - abs(x) ** 2 / 190
        if sharp:
            put(row, spike(x, y, down * pi / 2, 12, 3))
        elif (n, down) not in ((2, 1), (-4, -1)):
            put(row, outline(lit(rod((x, y + down, 2.1), (x, y + down * 5, 2.4)), "BCDEww"), "A"))
    return row


def shape(mood: str, holes: Picture) -> Relief:
    brow = rod(*arc((5, brow_y(mood, 5) - 2, 4), (22, brow_y(mood, 22) - 5, 5), (40, brow_y(mood, 38), 4)), base=27)
    cheek = joined(dome(37, -47, 12, 9, 12, 16), rod((41, -66, 4), (43, -50, 5), base=15),
                   rod((12, -42, 6), (34, -44, 5), base=22))
    bone = joined(dome(0, -79, 50, 37, 36), dome(0, -62, 43, 26, 30), dome(0, -38, 28, 15, 14, 16),
                  rod((0, -68, 4), (0, -52, 4), base=29), mirrored(joined(brow, cheek)))
    return smoothed({at: height - 7 * (at in holes) for at, height in bone.items()}, 3)


def frost(head: Picture) -> Picture:
    """Rime on his crown, and icicles under his cheeks."""
    tops = {x: min(y for i, y in head if i == x) for x in range(-38, 38)}
    rime = {(x, top + j): "w" if j < depth - 2 else "x" if j < depth else "v"
            for x, top in tops.items() for depth in [3 + (x * x // 7 + x // 3) % 3 + (x % 11 == 3) * 4 - abs(x) // 16]
            for j in range(depth + 1)}
    drips = [outline(stack(stroke("v", (x, -39, 1.8), (x, -39 + length, .4)),
                           stroke("x", (x - .7, -39, .9), (x - .4, -42 + length, .3))))
             for x, length in ((-44, 9), (-39, 14), (38, 8), (43, 12))]
    return stack(*drips, head, rime)


def cranium(mood: str, sharp: bool = False) -> Picture:
    holes = stack(sockets(mood), nose())
    head = lit(shape(mood, holes))
    head = head if mood == "calm" else frost(head)
    seams = stack(*(stroke("B", *((x, y, .4) for x, y in line)) for line in (
        ((-47, -88), (-41, -91), (-39, -87), (-33, -93), (-30, -91), (-27, -98), (-22, -99), (-21, -106)),
        ((44, -95), (38, -92), (37, -87), (32, -85)), ((37, -87), (41, -82)),
        ((-27, -46), (-24, -41), (-27, -37)), ((30, -46), (33, -42)))))
    roots = {(round(n * 5.4), y): "C" for n in range(-4, 5) for y in range(-32, -27)}
    marks = {at: c for at, c in stack(seams, roots).items() if at in head}
    face = stack(outline(head), marks, outline(holes, "A"), teeth(-27, 1, sharp))
    if mood in ("shut", "calm"):
        # The lights in his sockets have closed to a line.
        sag, colour = (3, "v") if mood == "shut" else (-5, "y")
        put(face, both(stroke(colour, *arc((13, -56, .7), (21, -56 + 2 * sag, 1.2), (29, -56, .7)))))
    return face


def jaw(gape: int, sharp: bool) -> Picture:
    half = joined(rod(*arc((37, -46, 4), (38, gape - 12, 6.5), (14, gape - 7, 7)), (0, gape - 7, 7)),
                  dome(7, gape - 5, 9, 5.5, 6, 3))
    dark = paint(-33, -40, 33, gape - 8, lambda x, y: "k" if abs(x) < 34 - max(0., y - gape + 22) * .5 else "")
    return stack(dark, inked(smoothed(mirrored(half), 1)), teeth(gape - 12, -1, sharp))


def tears(step: int) -> Picture:
    return both({(x, y): "xxwv"[(y - 2 * step) // 2 % 4] for y in range(-48, -26)
                 for x in range(25 + (y + 48) // 7, 28 + (y + 48) // 7)})


def eye(tones: str, size: float) -> Picture:
    return stack(ball(0, 0, size + 2.5, size + 2.5, "2"), *(ball(0, 0, size - n * 1.3, size - n * 1.3, c)
                                                            for n, c in enumerate(tones)))


# Each pose's mood, and its frames as the gape of the jaw, a sideways shudder and the ticks.
POSES = {
    "idle": ("sad", ((0, 0, 50), (2, 0, 10), (4, 0, 40), (2, 0, 10))),
    "sleep": ("shut", ((0, 0, 70), (2, 0, 70))),
    "glare": ("cross", ((4, 0, 8), (2, 0, 8))),
    "shiver": ("sad", ((0, 1, 3), (4, 0, 3))),
    "weep": ("shut", ((8, 0, 5), (12, 0, 5), (12, 0, 5), (8, 0, 5))),
    "wail": ("sad", ((22, 1, 3), (26, 0, 3))),
    "wonder": ("wide", ((4, 0, 30), (8, 0, 30))),
    "gasp": ("wide", ((22, 0, 16), (26, 0, 16))),
    "reel": ("shut", ((12, 1, 4), (8, 0, 4))),
    "hurt": ("shut", ((22, 1, 3), (22, 0, 3))),
    "defeat": ("shut", ((26, 0, 60),)),
    "beaten": ("calm", ((0, 0, 60), (2, 0, 60))),
    "gape": ("cross", ((22, 0, 4), (26, 0, 4))),
    "snap": ("cross", ((2, 0, 60),)),
}


def chilled(picture: Picture) -> Picture:
    """Blue with cold, which also sets it apart from the bones that pass in front of it."""
    return recolour(picture, NEAR, "NOPQRS")


def draw_all(atlas: Atlas) -> None:
    heads: dict[tuple[str, bool], Picture] = {}
    for step in range(4):
        atlas.sprite(f"bone_giant.tears.{step}", tears(step))
    for pose, (mood, frames) in POSES.items():
        sharp, warm = pose in ("gape", "snap"), mood == "calm"
        if (mood, sharp) not in heads:
            heads[mood, sharp] = cranium(mood, sharp)
        for step, (gape, shudder, ticks) in enumerate(frames):
            layers = [f"bone_giant.jaw.{gape}.{sharp:d}.{warm:d}", f"bone_giant.cranium.{mood}.{shudder}.{sharp:d}"]
            for name, picture in zip(layers, (jaw(gape, sharp), moved(heads[mood, sharp], shudder, 0))):
                if name not in atlas.pictures:
                    atlas.sprite(name, picture if warm else chilled(picture))
            atlas.frame(f"bone_giant.{pose}", layers + [f"bone_giant.tears.{step}"] * (pose == "weep"), ticks)
    atlas.animation("bone_giant.eye", [eye("uvxw", size) for size in (5, 5.6)], 14)
    atlas.animation("bone_giant.burning_eye", [eye("qrsy", size) for size in (5.2, 6)], 5)
    fangs = [spike(x, y, way * pi / 2, 11 - abs(x) / 7, 3.6) for x in range(-27, 28, 9)
             for y, way in ((-52, 1), (0, -1))]
    atlas.animation("bone_giant.jaws", [stack(*fangs)])
    whole = stack(jaw(0, False), heads["sad", False], *(moved(eye("uvxw", 5), x, EYE_Y) for x in (-EYE_X, EYE_X)))
    atlas.sprite("bone_giant.portrait", stretched(chilled(whole), .5, .5))
