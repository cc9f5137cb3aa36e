"""The portraits in the speech box, 48x48 with their frame, and the editor's signs for a voice and a camera.

A portrait is built about (0, 0), the middle of its face.
"""
from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from actors.shapes import ball, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, flip, grid, grids, moved, outline, put, recolour, rect, stack

SIDE = 48
MIDDLE = (24, 25)
SKIN = "99998"

BRIGHT, KEEN, SMILING, CALM, SHUT, SEED = grids("""
..... ..... ..... ..... ..... .kk..
.kkk. kkkkk .kkk. ..... ..... kwkk.
.w11. .wk1. k...k kkkkk k...k kkkk.
.111. .w11. ..... .k1.. .kkk. kkkk.
.353. ..... ..... ..... ..... .kk..
""")
SMILE, FLAT, AJAR, WIDE = (moved(mouth, -3, 0) for mouth in grids("""
.q..q. ...... .pppp. .pppp.
..qq.. .qqqq. ..qq.. .pppp.
...... ...... ...... .pqrp.
...... ...... ...... ..pp..
"""))
MORE = grid("""
yyyyy
.yty.
..t..
""")
CAMERA = grid("""
...xxxx.......
xxxxxxxxxxwwxx
vvvvvxxxxvvvvv
vvvvxuuuuxvvvv
vvvvxuwuuxvvvv
vvvvxuuuuxvvvv
vvvvxuuuuxvvvv
vvvvvxxxxvvvvv
uuuuuuuuuuuuuu
""")


class Face(NamedTuple):
    draw: Callable[[], Picture]
    ground: str  # the colour behind it, and that of the disc there
    eye: Picture
    mouth: Picture
    mouth_y: int = 7


def both(picture: Picture) -> Picture:
    return stack(picture, flip(picture))


def shoulders(tones: str, collar: str, half: float = 19) -> Picture:
    """A kimono, left over right."""
    cloth = ball(0, 25, half, 13, tones)
    neck = paint(-6, 9, 6, 20, lambda x, y: "8" if abs(x) < 5 - max(0., y - 13) * .8 else "")
    return outline(stack(cloth, neck, stroke(collar, (-6, 13, 1.2), (1, 21, 1.2)),
                         stroke(collar, (6, 13, 1.2), (-4, 24, 1.2))))


def head(half: float = 11.5, tall: float = 12) -> Picture:
    ears = both(ball(-half, 2, 2, 3, "98"))
    return stack(outline(stack(ears, ball(0, 0, half, tall, SKIN))), {(0, 4): "8", (-1, 4): "8", (0, 3): "8"})


def cheeks(y: int = 4) -> Picture:
    return both(rect({}, -9, y, 3, 2, "8"))


def fringe(tones: str, hem: Callable[[float], float], half: float = 13, top: float = -2) -> Picture:
    """Hair over the head, down to `hem` at each x."""
    return {(x, y): c for (x, y), c in ball(0, top, half, 13, tones).items() if y < hem(x + .5)}


def straw_hat(top: int, half: int, curve: float) -> Picture:
    """`curve` is 1 for a cone, and more for a bowl."""
    def colour_at(x: float, y: float) -> str:
        if y < top + (abs(x) / half) ** curve * 11 or y > top + 14 - abs(x) / half * 2:
            return ""
        if y > top + 12 - abs(x) / half * 2:
            return "o"
        weave = round(x / (y - top + 3) * 5) % 2
        return "wyytto"[min(5, max(0, int(x / half * 2.6 + 2.2) + weave))]
    return outline(paint(-half, top, half, top + 15, colour_at))


def hero() -> Picture:
    hair = fringe("321", lambda x: -4 + abs(x) % 4 * .7 + max(0., abs(x) - 9) * 3)
    scarf = stack(stroke("q", (-10, 15, 3), (-17, 18, 3), (-23, 15, 2)), ball(0, 14, 13, 4.5, "srrq"),
                  stroke("q", (-8, 14, .5), (0, 16, .5), (9, 14, .5)))
    return stack(shoulders("wwwe", "u"), head(), cheeks(), hair, outline(scarf), straw_hat(-20, 22, 1))


def kodama() -> Picture:
    body = ball(0, 4, 15, 14, "jjjih")
    cap = {(x, y): "n" if (x + y * 2) % 5 == 0 and y > -11 else c
           for (x, y), c in ball(0, -5, 17.5, 10, "ytton").items() if y < -4}
    leaf = stack(stroke("h", (0, -14, 1), (1, -18, .8)), stroke("i", (2, -18, 1), (8, -20, 3), (14, -20, .6)),
                 stroke("j", (4, -20, .5), (9, -22, .5)))
    hands = both(stroke("i", (-14, 11, 2), (-18, 7, 1.6)))
    return stack(outline(stack(hands, body)), both(rect({}, -11, 5, 3, 2, "s")), outline(leaf), outline(cap))


def elder() -> Picture:
    beard = stack(stroke("e", (0, 11, 9), (1, 22, 4)), stroke("w", (-1, 10, 7.5), (0, 22, 2.5)),
                  both(stroke("w", (-11, 1, 2), (-8, 9, 3))), {(x, y): "e" for x in (-3, 1, 4) for y in range(14, 19)})
    whiskers = both(stroke("w", (-1, 6, 1.3), (-6, 7, 1.6), (-9, 11, .6)))
    brows = both(stroke("w", (-3, -4, 1.3), (-8, -4, 1.7), (-12, 0, .6)))
    return stack(shoulders("vvu", "t"), head(11.5, 14), outline(beard, "e"),
                 moved(recolour(whiskers, "w", "d"), 0, 1), whiskers, outline(brows, "8"),
                 rect(rect({}, -4, -9, 8, 1, "8"), -6, -12, 3, 1, "w"))


def maiden() -> Picture:
    behind = outline(stack(ball(0, -1, 14.5, 14.5, "3221"), rect({}, -14, 0, 28, 18, "1")))
    hair = fringe("43221", lambda x: 14 if abs(x) > 9.6 else -4 - (round(x) % 5 == 2) * 3, 13.5)
    locks = both(stack(stroke("2", (-11, 2, 1.6), (-11, 17, 1.6)),
                       rect(rect({}, -13, 9, 4, 3, "w"), -13, 10, 4, 1, "r")))
    bow = outline(both(stack(ball(-6, -17, 5, 3, "srq"), rect({}, -1, -18, 1, 3, "w"))))
    return stack(bow, behind, shoulders("wwwe", "r", 17), head(10.5), cheeks(), hair, locks)


def woodcutter() -> Picture:
    jaw = {(x, y): "23"[(x * 2 + y) % 5 == 0] for x, y in ball(0, 1, 12.5, 13, "9")
           if y > 9 - max(0., abs(x + .5) - 4) * 1.3}
    band = {(x, y): "v" if (x + y * 2) % 5 == 0 and y % 2 else "we"[y > -8]
            for x in range(-13, 13) for y in range(-11, -6)}
    knot = stack(stroke("w", (12, -9, 1.6), (17, -15, 1.2)), stroke("e", (12, -9, 1.6), (19, -8, 1.2)))
    blade = paint(-24, -12, -15, 2, lambda x, y: "wed"[min(2, int(x + 24) // 3)] if abs(y + 5) < -x / 2 - 5 else "")
    axe = stack(stroke("o", (-17, 22, 1.2), (-18, -8, 1.2)), blade)
    return stack(outline(axe), shoulders("ihhg", "o", 22), head(12.5, 12.5), jaw,
                 outline(stack(fringe("321", lambda x: -7), ball(0, -16, 3, 3, "32"))), outline(stack(knot, band)),
                 both(stroke("1", (-3, -3.5, 1), (-9, -4.5, 1))))


def granny() -> Picture:
    bun = outline(stack(stroke("t", (-11, -19, .6), (10, -15, .6)), ball(0, -16, 6, 5, "wed"),
                        ball(-11, -19, 2, 2, "sr")))
    hair = fringe("wwed", lambda x: -9 + abs(x) * .45 + max(0., abs(x) - 10) * 3, 14, -1)
    lines = both({(-5, 6): "8", (-6, 7): "8", (-6, 8): "8", (-10, 1): "8",
                  **{(x, -11 - x // 3): "d" for x in (-1, -2)}})
    return stack(bun, shoulders("7665", "w", 18), head(12, 11.5), both(rect({}, -10, 3, 4, 2, "s")),
                 outline(hair, "c"), lines)


def child() -> Picture:
    """With a festival's fox mask pushed aside."""
    ears = both(paint(-7, -12, -1, -3, lambda x, y: "wr"[abs(x + 4) < (y + 9) / 3]
                      if abs(x + 4) < (y + 12) / 2 else ""))
    marks = both({(-5, -1): "r", (-4, 0): "k", (-3, 0): "k", (-2, 1): "k", (-6, 2): "r", (-5, 3): "r", (-1, 6): "k"})
    mask = stack(ears, ball(0, 0, 7, 6, "wwe"), ball(0, 4, 3, 4, "we"), marks)
    hair = fringe("4321", lambda x: 6 if abs(x) > 10.4 else -3 - abs(x) % 3 * .6, 14, -1)
    return stack(shoulders("yyto", "w", 14), head(12, 11), both(rect({}, -10, 4, 3, 2, "s")), outline(hair),
                 moved(outline(mask), 11, -11))


def monk() -> Picture:
    beads = stack(*(outline(ball(x, 21 - x * x / 20, 1.6, 1.6, "on"), "m") for x in range(-12, 13, 4)))
    shade = {(x, y): "8" for x, y in ball(0, 0, 11, 12.5, "9") if y < -2}
    return stack(shoulders("4332", "w", 20), head(11, 12.5), shade, beads, straw_hat(-19, 20, 2.6))


FACES = {"kodama": Face(kodama, "fg", moved(SEED, -1, 1), SMILE, 8), "hero": Face(hero, "uv", BRIGHT, SMILE, 6),
         "elder": Face(elder, "34", SHUT, FLAT, 9), "maiden": Face(maiden, "pq", BRIGHT, SMILE),
         "woodcutter": Face(woodcutter, "mn", KEEN, FLAT), "granny": Face(granny, "fg", SMILING, SMILE, 6),
         "child": Face(child, "uv", BRIGHT, SMILE, 6), "monk": Face(monk, "bc", CALM, FLAT)}


def portrait(face: Face, figure: Picture, eye: Picture, mouth: Picture) -> Picture:
    ground = {(x, y): face.ground[hypot(x - 23.5, y - 22) < 20] for x in range(SIDE) for y in range(SIDE)}
    features = stack(figure, moved(eye, -8, -2), moved(eye, 3, -2), moved(mouth, 0, face.mouth_y))
    inside = crop(stack(ground, moved(features, *MIDDLE)), 2, 2, SIDE - 4, SIDE - 4)
    return put(rect(rect({}, 0, 0, SIDE, SIDE, "t"), 1, 1, SIDE - 2, SIDE - 2, "k"), inside)


def voice() -> Picture:
    cloud = stack(ball(0, -14, 10, 7, "w"), stroke("w", (-3, -9, 2), (-6, -4, .5)))
    return outline(put(cloud, {(x + i, -15 + j): "4" for x in (-6, -1, 4) for i in (0, 1) for j in (0, 1)}))


def draw_all(atlas: Atlas) -> None:
    for name, face in FACES.items():
        figure = face.draw()
        calm, blink, ajar, wide = (portrait(face, figure, *parts) for parts in (
            (face.eye, face.mouth), (face.eye if face.eye in (SHUT, SMILING) else SHUT, face.mouth), (face.eye, AJAR),
            (face.eye, WIDE)))
        atlas.animation(f"face.{name}", [calm, blink], (150, 8))
        atlas.animation(f"face.{name}.talk", [ajar, wide, ajar, calm], (5, 7, 5, 6))
    atlas.sprite("face.more", moved(outline(MORE), -2, -1))
    atlas.animation("voice.idle", [voice()])
    atlas.animation("camera.idle", [moved(outline(CAMERA), -7, -16)])
