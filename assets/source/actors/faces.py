"""The portraits in the speech box, 48x48 with their frame, and the editor's signs for a voice and a camera.

A portrait is built about (0, 0), the middle of its face.
"""
from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from actors.hero_rig import Dye, dyed, undyed
from actors.shapes import around, ball, paint, stroke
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
AMBER = grid("""
.....
kkkkk
kykyk
ktktk
.kkk.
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


def hero(hat: Picture | None = None, dye: Dye = undyed) -> Picture:
    hair = fringe("321", lambda x: -4 + abs(x) % 4 * .7 + max(0., abs(x) - 9) * 3)
    scarf = stack(stroke("q", (-10, 15, 3), (-17, 18, 3), (-23, 15, 2)), ball(0, 14, 13, 4.5, "srrq"),
                  stroke("q", (-8, 14, .5), (0, 16, .5), (9, 14, .5)))
    return stack(shoulders("wwwe", "u"), head(), cheeks(), hair, outline(dyed(scarf, dye)),
                 hat or straw_hat(-20, 22, 1))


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


def shepherd() -> Picture:
    """With braids, and a bell on her crook."""
    crook = stroke("o", (19, 24, 1), (19, -14, 1), (17, -19, 1), (13, -20, 1), (11, -17, 1))
    braids = both(stack(*(outline(ball(-13 - n * .5, 7 + n * 4, 2.4, 2.6, "oon"), "m") for n in range(3)),
                        rect({}, -16, 17, 4, 2, "r")))
    hair = fringe("toon", lambda x: 4 if abs(x) > 10.4 else -5 + abs(x + 3) % 5 * .5, 13.5, -1)
    kerchief = {(x, y): "w" if x % 6 == y // 4 % 2 * 3 and y % 4 == 0 else c
                for (x, y), c in ball(0, -3, 14.5, 13.5, "xvvu").items() if y < -9 + x * x / 40}
    freckles = both(dict.fromkeys(((-9, 4), (-7, 5), (-6, 4)), "o"))
    return stack(outline(crook), outline(ball(19, 2, 2.5, 3, "yyt")), shoulders("ssrq", "w", 15), head(11.5, 11),
                 freckles, braids, hair, outline(kerchief))


def hunter() -> Picture:
    """In a hood of wolf's fur."""
    def fur(shape: Picture) -> Picture:
        tufts = {(x, y + 1): c for (x, y), c in shape.items() if x % 3 == 0}
        return outline({(x, y): "c" if (x * 3 + y // 3 * 5) % 7 == 0 else c for (x, y), c in (tufts | shape).items()})

    arrows = stack(*(stack(stroke("o", (x + 4, 16, .5), (x, -4, .5)), stroke(c, (x, -3, 1.6), (x - 1, -10, 1)))
                     for x, c in ((-20, "r"), (-17, "w"))))
    ears = both(stack(stroke("d", (-9, -14, 3.5), (-12, -21, .8)), stroke("b", (-9, -15, 1.4), (-11, -18, .5))))
    beard = stack(both(stroke("1", (-1, 6, .7), (-5, 6, .9), (-6, 9, .5))), stroke("1", (0, 11, 1.8), (0, 14, .8)))
    return stack(outline(arrows), shoulders("onnm", "d", 21), outline(ears), fur(ball(0, -1, 15.5, 16, "eddc")),
                 outline(ball(0, 1, 10.5, 12, SKIN)), fur(fringe("eedd", lambda x: -8 + (abs(x) < 3) * 2, 12, -4)),
                 beard, both(stroke("1", (-3, -3, .8), (-8, -5, .8))), stroke("7", (8, 2, .5), (6, 6, .5)),
                 rect({}, -1, 3, 2, 2, "8"))


def bamboo_cutter() -> Picture:
    """An old man in a straw raincoat, with a cloth tied under his chin."""
    def cane(x: int, top: int) -> Picture:
        return outline({(x + i + (20 - y) // 10, y): "g" if (y + x) % 11 == 0 else tone
                        for i, tone in enumerate("jiih") for y in range(top, 20)})

    cape = {(x, y): "oty"[(round(x * 14 / (y + 2)) + y // 5) % 3] for x, y in ball(0, 25, 22, 14, "t")}
    cloth = {(x, y): "h" if x % 6 == y // 4 % 2 * 3 and y % 4 == 0 else c
             for (x, y), c in ball(0, -1, 13.5, 15.5, "wwwe").items()}
    knot = both(stroke("w", (0, 15, 1.8), (-6, 19, 1.4)))
    lines = stack(rect({}, -4, -7, 8, 1, "8"), both({(-9, 2): "8", (-8, 3): "8", (-7, 4): "8"}))
    return stack(cane(8, -22), cane(13, -17), outline(cape), outline(cloth), outline(knot),
                 outline(ball(0, 1, 10.5, 11, SKIN), "d"), lines,
                 both(stroke("d", (-3, -4, .9), (-8, -3, 1.1))), both(stroke("d", (-1, 5.5, .8), (-6, 7, 1.1))),
                 rect({}, -1, 2, 2, 2, "8"))


def miller() -> Picture:
    """Stout, and dusted with flour."""
    apron = stack(rect({}, -9, 19, 18, 6, "v"), both(stroke("u", (-9, 20, 1), (-12, 14, 1))))
    band = {(x, y - (abs(x) < 8)): "xvvu"[(x + y) % 4] for x in range(-13, 13) for y in range(-9, -6)}
    flour = dict.fromkeys(((-10, 3), (-9, 3), (-8, 3), (-9, 4), (-8, 4), (-7, 4), (-10, 5), (4, -12), (5, -12)), "w")
    return stack(shoulders("ttoo", "w", 23), apron, outline(ball(0, -16, 3, 3, "32")),
                 outline(ball(0, 5, 14, 9.5, SKIN)), head(13, 13), ball(0, 6, 13, 8, "999998"),
                 both(rect({}, -13, -6, 2, 5, "2")), outline(band), rect({}, 7, 3, 4, 2, "s"), flour,
                 both(stroke("1", (-1, 6, 1), (-5, 6, 1.3), (-9, 8, .5))), ball(0, 3, 2.4, 2, "88"),
                 both(stroke("1", (-4, -4, .6), (-7, -4, .6))))


def watchman() -> Picture:
    """In a quilted fire hood, with soot on his cheek and the mallet for his bell."""
    hood = stack(ball(0, 0, 15, 15, "srrq"), both(stroke("q", (-12, 4, 3.5), (-14, 14, 4))),
                 paint(-11, -22, 11, -9, lambda x, y: "srq"[(x > -3) + (x > 3)] if abs(x) < (y + 22) * .95 else ""))
    put(hood, {(x, y): "we"[x > 0] for x, y in hood if y in (3, 4, 11, 12)})
    brim = {(x, y + x * x // 70): "we"[y > -8] for x in range(-14, 14) for y in range(-9, -6)}
    crest = put(ball(0, -14, 3, 3, "w"), ball(0, -14, 1.2, 1.2, "r"))
    mallet = stack(stroke("o", (-19, 24, 1), (-19, 4, 1)), rect(rect({}, -24, -3, 9, 7, "t"), -24, -3, 9, 2, "y"))
    return stack(shoulders("4332", "w", 20), outline(hood), outline(ball(0, 2, 10.5, 11, SKIN)), outline(brim), crest,
                 both(stroke("1", (-3, -4.5, .6), (-8, -3.5, .6))), stroke("6", (6, 5, .8), (9, 4, .8)),
                 rect({}, -1, 3, 2, 2, "8"), outline(mallet))


def boar() -> Picture:
    """The great boar, with its white mane, slate brow and painted tusks."""
    mane = stack(ball(0, 0, 22, 23, "wwed"),
                 *(stroke("we"[y > 0], (x * .8, y * .8, 3), (x * 1.1, y * 1.1, .5)) for x, y in around(18, 22)))
    ears = both(stack(stroke("o", (-12, -10, 4), (-19, -18, 1)), stroke("p", (-13, -11, 1.8), (-17, -16, .5))))
    skull = stack(ball(0, -1, 15, 14, "toon"), ball(0, 8, 17, 12, "oonn"))
    slate = stack(*(outline(ball(0, y, half, 3.6, "dcb"), "a") for y, half in ((-5, 2.5), (-9, 5), (-13, 7))))
    paint_marks = both(stack(stroke("r", (-14, 2, .5), (-10, 3, .5)), stroke("r", (-14, 5, .5), (-11, 6, .5))))
    snout = stack(outline(ball(0, 8, 7, 5, "9887")), both(rect({}, -4, 7, 2, 3, "p")))
    tusks = both(stack(stroke("w", (-9, 16, 2.2), (-15, 14, 2.4), (-19, 8, 1.8), (-19, 0, .5)),
                       stroke("r", (-14, 12.5, .5), (-15, 16, .5))))
    return stack(outline(mane, "c"), outline(ears), outline(skull), slate, paint_marks, snout,
                 rect({}, -6, 15, 12, 1, "k"), outline(tusks),
                 outline(both(stroke("w", (-4, -3.5, .9), (-12, -7, 1.3))), "m"))


def lamplighter() -> Picture:
    """A boy in a red cap, with a flame on his pole."""
    cap = {(x, y): c for (x, y), c in ball(0, -6, 14, 12, "srrq").items() if y < -8}
    band = {(x, y + x * x // 90): "yo"[x % 4 == 0] for x in range(-14, 14) for y in (-9, -8, -7)}
    fire = stack(stroke("s", (18, -11, 3.4), (19, -21, .5)), stroke("y", (18, -11, 2.2), (18, -16, .5)),
                 ball(18, -10, 1.2, 1.6, "w"))
    return stack(outline(stroke("o", (18, 24, 1), (18, -7, 1))), outline(fire, "q"), shoulders("srrq", "w", 16),
                 head(11.5, 11), cheeks(), fringe("3221", lambda x: -5 + abs(x + 2) % 4 * .5 + (abs(x) > 10) * 5),
                 outline(stack(cap, band)))


def ferryman() -> Picture:
    """Weathered, under a wide hat, with his oar."""
    oar = stack(stroke("o", (-19, 24, 1), (-19, 6, 1)), stroke("t", (-19, 7, 1.5), (-19, 1, 3), (-19, -6, 3)))
    whiskers = stack(both(stroke("e", (-1, 6, .9), (-6, 6.5, 1.2), (-8, 10, .5))), stroke("e", (0, 12, 2), (0, 17, .6)))
    shade = {(x, y): "8" for x, y in ball(0, 0, 11, 12, "8") if y < -4}
    return stack(outline(oar), shoulders("xvvu", "w", 20), head(11, 12), shade, outline(whiskers, "d"),
                 both(stroke("e", (-3, -3, .7), (-9, -2, .9))), straw_hat(-20, 22, 1))


def gem_cutter() -> Picture:
    """With a lens pushed up on her brow, and a stone to look at."""
    bun = stack(stroke("t", (-11, -21, .7), (10, -15, .7)), outline(ball(0, -17, 5.5, 4.5, "3221")))
    lens = stack(rect({}, -13, -9, 26, 2, "o"), outline(ball(5, -9, 4.5, 4.5, "yto")), ball(5, -9, 3, 3, "wxxv"))
    gem = paint(12, 6, 23, 19, lambda x, y: ("wx" if y < 10 else "xvu")[(x > 16) + (x > 19 and y > 10)]
                if abs(x - 17.5) < min(y - 3, (19 - y) * .62) else "")
    return stack(shoulders("7665", "w", 17), rect({}, -7, 20, 14, 5, "n"), bun, head(11, 11.5), cheeks(),
                 fringe("3221", lambda x: 6 if abs(x) > 10 else -8 + abs(x) * .35), lens, outline(gem))


def miner() -> Picture:
    """Black with dust, under an iron hat with a lamp."""
    pick = stack(stroke("o", (-18, 24, 1.1), (-17, -12, 1.1)), stroke("d", (-24, -8, .6), (-18, -14, 2), (-9, -19, .8)))
    beard = {(x, y): "21"[(x + y) % 3 > 0] for x, y in ball(0, 3, 12.5, 12.5, "1") if y > 5 - (abs(x + .5) > 9) * 5}
    hat = stack({(x, y): c for (x, y), c in ball(0, -6, 13.5, 12, "dccb").items() if y < -7},
                stroke("b", (-16, -6, 1), (0, -8, 1), (16, -6, 1)))
    return stack(outline(pick), shoulders("9988", "n", 22), both(stroke("n", (-10, 15, 2), (-9, 24, 2))),
                 head(12.5, 12),
                 beard, ball(0, 8, 4.5, 2.4, "98"), stroke("6", (6, 3, .8), (9, 2, .8)),
                 both(stroke("1", (-3, -3.5, .9), (-8, -4, .9))), outline(hat),
                 outline(ball(0, -13, 4, 4, "wwyt"), "o"))


def shrine_keeper() -> Picture:
    """An old priest in a tall black cap, with a wand of paper."""
    cap = stack(stroke("2", (0, -11, 7), (1, -17, 5.5), (3, -23, 4.5)), stroke("4", (-3, -12, .6), (0, -22, .6)))
    paper = stack(*(rect({}, x + n % 2 * 2, n * 4 - 9, 3, 4, "we"[n % 2]) for x in (13, 19) for n in range(4)))
    return stack(outline(stroke("o", (18, 24, .9), (18, -11, .9))), shoulders("wwwe", "v", 20), head(10.5, 12.5),
                 both(stroke("e", (-10, -7, 1.4), (-11, 0, 1))), outline(cap), rect({}, -4, -5, 8, 1, "8"),
                 outline(both(stroke("w", (-3, -3, .7), (-8, -3, 1), (-10, 1, .5))), "8"),
                 outline(stroke("w", (0, 12, 2), (0, 19, .6)), "d"), outline(paper))


def well_digger() -> Picture:
    """Muddy and cheerful, with a coil of rope on her shoulder."""
    band = {(x, y - (abs(x) < 8)): "hiwi"[(x + y) % 4] for x in range(-13, 13) for y in range(-9, -6)}
    knot = stack(stroke("i", (12, -8, 1.5), (17, -13, 1)), stroke("h", (12, -8, 1.5), (18, -6, 1)))
    coil = stack(*(outline({(i, j): "ty"[(i + j) % 3 > 0] for i, j in stroke("t", (x, 13, 1.2), (x + 3, 18, 1.2),
                                                                             (x + 9, 25, 1.2))}, "n")
                   for x in (-17, -14, -11)))
    return stack(outline(ball(-9, -15, 5, 4.5, "onm")), shoulders("ihhg", "w", 19), coil, head(12, 11.5),
                 fringe("onnm", lambda x: 1 if abs(x) > 10.5 else -6 + x % 4 * .5), outline(stack(knot, band)),
                 stroke("o", (-10, 4, .9), (-6, 5, .7)), rect({}, 7, 4, 3, 2, "s"))


def catfish() -> Picture:
    """The great catfish, all mouth and whiskers."""
    belly = {(x, y): c for (x, y), c in ball(0, 6, 23, 19, "wwed").items() if y > 9}
    lips = stack(stroke("d", (-18, 12, 1.6), (-9, 8, 2.6), (9, 8, 2.6), (18, 12, 1.6)),
                 stroke("k", (-18, 12, .5), (-9, 8.5, .6), (9, 8.5, .6), (18, 12, .5)))
    whiskers = both(stack(stroke("t", (-11, 4, 1.2), (-18, 0, 1), (-21, -8, .8), (-18, -16, .5)),
                          stroke("t", (-6, 15, .9), (-9, 21, .5))))
    spots = stack(*(ball(x, y, 1.6, 1.1, "b") for x,
                    y in ((-9, -8), (2, -10), (11, -6), (-2, -6), (15, -1), (-15, -2))))
    return stack(outline(stroke("b", (0, -12, 4), (2, -21, 1))), outline(stack(ball(0, 6, 23, 20, "dccb"), belly)),
                 spots,
                 both(ball(-5.5, .5, 4.5, 4, "b")), lips, outline(whiskers, "a"))


def lantern_maker() -> Picture:
    """With her sleeves tied back, a flower in her hair, and a lantern that she has just lit."""
    lantern = {(x, y): "q" if y % 3 == 0 and c in "rs" else c for (x, y), c in ball(17, 6, 5.5, 8, "wysrr").items()}
    flower = stack(*(ball(x - 11, y - 11, 2, 2, "sr") for x, y in around(5, 2.8)), ball(-11, -11, 1.3, 1.3, "y"))
    return stack(shoulders("vvuu", "w", 17), both(stroke("r", (-13, 16, .9), (-8, 24, .9))),
                 outline(ball(1, -17, 6, 4.5, "3221")), head(11, 11.5), cheeks(),
                 fringe("3221", lambda x: 5 if abs(x) > 10 else -9 + abs(x + 4) * .4), outline(flower),
                 outline(stack(rect({}, 17, -22, 1, 20, "o"), rect({}, 14, -3, 6, 18, "m"), lantern)))


def stone_carver() -> Picture:
    """Grey with dust, with a chisel behind his ear."""
    beard = {(x, y): "ed"[(x + y * 2) % 4 == 0] for x, y in ball(0, 2, 13, 14, "d")
             if y > 10 - max(0., abs(x + .5) - 4) * 1.2}
    towel = {(x, y): "d" if (x - y) % 7 == 0 else c for (x, y), c in ball(0, -4, 14, 12, "wwe").items() if y < -7}
    mallet = stack(stroke("o", (-19, 24, 1.1), (-19, 4, 1.1)), ball(-19, 0, 4.5, 6, "toon"))
    chisel = stack(stroke("o", (12, 0, 1.3), (16, -8, 1.3)), stroke("e", (16, -8, .9), (19, -15, 1.3)))
    return stack(shoulders("ddcb", "n", 22), outline(chisel), head(12.5, 12.5), beard, outline(towel),
                 outline(both(stroke("d", (-3, -3.5, 1), (-9, -4.5, 1.3))), "c"), ball(0, 3, 2.4, 2, "88"),
                 outline(mallet))


def porter() -> Picture:
    """He sweats under a load that is taller than he is."""
    bales = [outline({(x, y): "n" if abs(x) in (9, 10) else c for (x, y), c in ball(0, y, half, 7, tones).items()})
             for y, half, tones in ((6, 22, "ytto"), (-6, 21, "ytto"), (-17, 18, "srrq"))]
    band = {(x, y - (abs(x) < 8)): "xvvu"[(x + y) % 4] for x in range(-12, 12) for y in range(-8, -5)}
    return stack(*bales, shoulders("ssrq", "w", 19), both(stroke("t", (-11, 14, 1.6), (-9, 24, 1.6))), head(11.5, 11.5),
                 cheeks(), outline(fringe("321", lambda x: -7, 12, -1)), outline(band),
                 outline(stroke("x", (10, -1, .5), (10, 2, 1.2)), "v"))


def ice_cutter() -> Picture:
    """In a fur-lined hood, red with cold, with her saw."""
    fur = stack(*(ball(x, y * 1.02, 3.4, 3.4, "wwe") for x, y in around(20, 12.5)))
    saw = paint(16, -20, 23, 24, lambda x, y: "edc"[int(x - 16) // 3] if x < 20 + y % 4 else "")
    return stack(outline(saw), shoulders("xvvu", "w", 20), outline(ball(0, -20, 3, 3, "we")),
                 outline(ball(0, -2, 17, 17, "xvvu")), outline(fur, "d"), outline(ball(0, 1, 10.5, 10, SKIN), "d"),
                 fringe("onn", lambda x: -6 + x % 3 * .6, 8, 3), both(rect({}, -9, 4, 3, 2, "s")),
                 rect({}, -1, 3, 2, 2, "r"))


def stargazer() -> Picture:
    """In round spectacles, and a cap that is sewn with stars."""
    def starred(cloth: Picture) -> Picture:
        return {(x, y): "y" if c != "k" and (x * 5 + y * 11) % 31 == 0 else c for (x, y), c in cloth.items()}

    cap = paint(-14, -24, 14, -8, lambda x, y: "5443"[int((x + 14) / 7)] if abs(x) < (y + 27) * .7 else "")
    rims = both({point: "o" for point in ball(-5.5, .5, 5.2, 5.2, "o") if point not in ball(-5.5, .5, 4.1, 4.1, "o")})
    glass = stack(stroke("o", (12, 23, 1.6), (17, 11, 1.6)), stroke("t", (17, 11, 2.4), (20, 3, 2.8)),
                  ball(20, 2, 2, 1.4, "wx"))
    return stack(starred(shoulders("5443", "w", 16)), outline(both(ball(-12, 1, 3.5, 7, "321"))), head(11, 11.5),
                 fringe("321", lambda x: -6 + x % 5 * .4, 12), rims, outline(starred(cap)),
                 outline(stroke("t", (-14, -8, 1), (14, -8, 1))), outline(glass))


def mountain_guide() -> Picture:
    """A mountain priest, with his small black cap, his tassels and his conch."""
    beard = {(x, y): "21"[(x + y) % 3 > 0] for x,
             y in ball(0, 2, 12, 13, "1") if y > 10 - max(0., abs(x + .5) - 5) * 1.2}
    conch = stack(stroke("w", (-18, 14, 4.5), (-19, 2, .8)), stroke("t", (-22, 10, .5), (-16, 8, .5)),
                  ball(-17, 16, 2.2, 2.6, "so"))
    return stack(shoulders("wwwe", "o", 21), outline(ball(0, -1, 14.5, 14.5, "wwe")), head(11, 12), beard,
                 fringe("321", lambda x: -8, 11.5), outline(ball(0, -13, 4.5, 4.5, "4221"), "t"),
                 both(stroke("1", (-3, -3.5, .8), (-8, -4.5, .8))), both(outline(ball(-8, 19, 2.8, 2.8, "ssr"))),
                 outline(conch))


def weaver() -> Picture:
    """With a shuttle through her hair, and bolts of cloth."""
    bolts = [outline({(i, j): "w" if (i + j * 2) % 7 == 0 else c
                      for (i, j), c in stroke(colour, (x, 24, 2.6), (x + 3, top, 2.6)).items()})
             for x, top, colour in ((17, -4, "v"), (13, 8, "r"), (18, 13, "t"))]
    thread = stroke("r", (-13, -20, .4), (-18, -12, .4), (-16, -4, .4), (-19, 4, .4))
    return stack(thread, outline(stroke("o", (-13, -20, .6), (0, -18, 2), (13, -16, .6))), shoulders("jiih", "w", 17),
                 outline(ball(0, -16, 7, 5.5, "3221")), head(11, 11.5), cheeks(),
                 fringe("43221", lambda x: 8 if abs(x) > 10 else -10 + abs(x) * .6, 13.5), {(6, 7): "n"}, *bolts)


def tengu() -> Picture:
    """The tengu lord, whose nose reaches the frame."""
    wings = both(stack(*(stroke("21"[n % 2], (-10, 20, 4), (-23, 14 - n * 8, 2.4)) for n in range(4))))
    mane = stack(ball(0, 0, 17, 17, "wwed"),
                 *(stroke("we"[y > 0], (x * .8, y * .8, 3), (x * 1.2, y * 1.1 + 3, .5)) for x, y in around(14, 17)))
    beard = stack(stroke("w", (0, 14, 4), (0, 23, 1)), both(stroke("w", (-1, 7, 1.2), (-7, 7, 1.6), (-11, 14, .6))))
    return stack(outline(wings), shoulders("4332", "t", 21), outline(mane, "c"), outline(ball(0, 1, 12, 13, "srrq")),
                 outline(beard, "d"), outline(both(stroke("w", (-2, -3, 1), (-8, -6, 1.7), (-14, -10, .6))), "p"),
                 outline(ball(0, -15, 4.5, 5, "4221"), "t"),
                 outline(stack(stroke("r", (0, 4, 2.4), (21, 5, .9)), stroke("s", (0, 3, .6), (18, 4, .5))), "p"))


FACES = {"kodama": Face(kodama, "fg", moved(SEED, -1, 1), SMILE, 8), "hero": Face(hero, "uv", BRIGHT, SMILE, 6),
         "elder": Face(elder, "34", SHUT, FLAT, 9), "maiden": Face(maiden, "pq", BRIGHT, SMILE),
         "woodcutter": Face(woodcutter, "mn", KEEN, FLAT), "granny": Face(granny, "fg", SMILING, SMILE, 6),
         "child": Face(child, "uv", BRIGHT, SMILE, 6), "monk": Face(monk, "bc", CALM, FLAT),
         "shepherd": Face(shepherd, "gh", BRIGHT, SMILE, 6), "hunter": Face(hunter, "mn", KEEN, FLAT),
         "bamboo_cutter": Face(bamboo_cutter, "fg", CALM, SMILE, 8), "miller": Face(miller, "23", SMILING, SMILE, 9),
         "watchman": Face(watchman, "no", BRIGHT, FLAT), "boar": Face(boar, "pq", AMBER, FLAT, 15),
         "lamplighter": Face(lamplighter, "23", BRIGHT, SMILE, 6), "ferryman": Face(ferryman, "fg", CALM, FLAT, 8),
         "gem_cutter": Face(gem_cutter, "45", KEEN, SMILE, 6), "miner": Face(miner, "no", BRIGHT, FLAT),
         "shrine_keeper": Face(shrine_keeper, "gh", SHUT, FLAT),
         "well_digger": Face(well_digger, "uv", BRIGHT, SMILE, 6),
         "catfish": Face(catfish, "2u", AMBER, FLAT, 7),
         "lantern_maker": Face(lantern_maker, "mn", BRIGHT, SMILE, 6),
         "stone_carver": Face(stone_carver, "fg", KEEN, FLAT),
         "porter": Face(porter, "34", BRIGHT, FLAT), "ice_cutter": Face(ice_cutter, "23", SMILING, SMILE, 6),
         "stargazer": Face(stargazer, "1u", BRIGHT, SMILE), "mountain_guide": Face(mountain_guide, "uv", KEEN, FLAT),
         "weaver": Face(weaver, "67", SMILING, SMILE, 6), "tengu": Face(tengu, "no", AMBER, FLAT, 10)}


def portrait(face: Face, figure: Picture, eye: Picture, mouth: Picture) -> Picture:
    ground = {(x, y): face.ground[hypot(x - 23.5, y - 22) < 20] for x in range(SIDE) for y in range(SIDE)}
    features = stack(figure, moved(eye, -8, -2), moved(eye, 3, -2), moved(mouth, 0, face.mouth_y))
    inside = crop(stack(ground, moved(features, *MIDDLE)), 2, 2, SIDE - 4, SIDE - 4)
    return put(rect(rect({}, 0, 0, SIDE, SIDE, "t"), 1, 1, SIDE - 2, SIDE - 2, "k"), inside)


def voice() -> Picture:
    cloud = stack(ball(0, -14, 10, 7, "w"), stroke("w", (-3, -9, 2), (-6, -4, .5)))
    return outline(put(cloud, {(x + i, -15 + j): "4" for x in (-6, -1, 4) for i in (0, 1) for j in (0, 1)}))


def expressions(face: Face) -> list[Picture]:
    """Calm, blinking, and with the mouth ajar and wide."""
    figure = face.draw()
    return [portrait(face, figure, *parts) for parts in (
        (face.eye, face.mouth), (face.eye if face.eye in (SHUT, SMILING) else SHUT, face.mouth), (face.eye, AJAR),
        (face.eye, WIDE))]


def add_face(atlas: Atlas, name: str, face: Face) -> None:
    calm, blink, ajar, wide = expressions(face)
    atlas.animation(f"face.{name}", [calm, blink], (150, 8))
    atlas.animation(f"face.{name}.talk", [ajar, wide, ajar, calm], (5, 7, 5, 6))


def draw_all(atlas: Atlas) -> None:
    for name, face in FACES.items():
        add_face(atlas, name, face)
    atlas.sprite("face.more", moved(outline(MORE), -2, -1))
    atlas.animation("voice.idle", [voice()])
    atlas.animation("camera.idle", [moved(outline(CAMERA), -7, -16)])
