"""The parts of the catfish, which rears out of the water face on. The origin is on the waterline."""
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin, sqrt

from actors.moods import dizzy, sweat_drop
from actors.shapes import around, ball, paint, star, stroke
from pixels.picture import Picture, flip, grid, moved, outline, put, recolour, stack

Spot = tuple[float, float]

HIDE, BELLY, LIP = "234456", "56789w", "p789"  # dark to light
EYE = (41, -83)
KNOT = (75, -166)  # the end of a whisker: the rules' weak point
MOUTH_Y = -57
FRECKLES = ((9, -88, 3), (20, -92, 2), (24, -83, 3.5), (14, -79, 2), (54, -66, 3), (57, -56, 2), (49, -72, 1.6),
            (45, -18, 3.5), (41, -6, 2.4), (45, 6, 3), (40, 20, 3.5), (44, 34, 2.4))


def both(picture: Picture) -> Picture:
    return stack(flip(picture), picture)


def tone(tones: str, light: float, x: float, y: float) -> str:
    """One of the tones, with a thin chequer where two meet."""
    return tones[max(0, min(len(tones) - 1, int(light * len(tones) + (.1 if int(x + y) % 2 else -.1))))]


def lit(u: float, v: float) -> float:
    """How bright a dome is, lit from the upper left, at this place on its unit disc."""
    return .2 - .26 * u - .42 * v + .5 * sqrt(max(0, 1 - u * u - v * v))


def curve(spots: Sequence[Spot]) -> list[Spot]:
    """Rounds off a line by cutting its corners."""
    line = list(spots)
    for _ in range(3):
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairwise(line) for t in (.25, .75)]
        line = [line[0], *cut, line[-1]]
    return line


def tube(spots: Sequence[Spot], root: float, end: float, tones: str) -> Picture:
    """A tapering cord; its tones are the shadow, the body and the gleam."""
    line = curve(spots)
    knots = [(x, y, root + (end - root) * n / len(line)) for n, (x, y) in enumerate(line)]
    shape = stroke(tones[1], *knots)
    return {(x, y): tones[2] if (x, y - 1) not in shape or (x - 1, y) not in shape
            else tones[0] if (x, y + 2) not in shape or (x + 1, y) not in shape else c for (x, y), c in shape.items()}


def trunk(breath: float) -> Picture:
    def colour_at(x: float, y: float) -> str:
        half = 49 + breath + 3 * cos(y / 22) - max(0, y - 20) ** 2 / 160
        u = x / half
        if abs(u) >= 1:
            return ""
        shadow = .34 * max(0, min(1, (-12 - y - 14 * u * u) / 9))
        light = lit(u, 0) + .1 - shadow - max(0, y) / 150
        if abs(u) < .66 + .03 * sin(y / 2.5):
            return tone(BELLY, light - .2 - .2 * ((y + 9 * u * u) % 9 < 1), x, y)
        return tone(HIDE, light + .1, x, y)
    return outline(paint(-56, -45, 56, 64, colour_at))


def skull() -> Picture:
    def colour_at(x: float, y: float) -> str:
        v = (y + 57) / (41 if y < -57 else 33)
        u = x / (63 + 5 * v)
        reach = abs(u) ** 2.5 + abs(v) ** 2.5
        if reach >= 1:
            return ""
        light = lit(u * .92, v * .92)
        if y > MOUTH_Y - 2 + 15 * u * u + sin(x / 2) and abs(u) < .8:
            return tone(BELLY, light + .27, x, y)
        if reach > .88 and x > 20:
            return "u"  # the lake's light
        freckled = any(hypot(abs(x) - i, (y - j) * 1.4) < size for i, j, size in FRECKLES)
        return tone(HIDE, light + .05 - .3 * freckled, x, y)
    return paint(-70, -100, 70, -22, colour_at)


def head() -> Picture:
    picture = stack(skull(), *(ball(side * EYE[0], EYE[1] - 1, 13, 13, "6543") for side in (-1, 1)))
    put(picture, both(stack(ball(11, -73, 2.6, 1.7, "1"), stroke("6", (9, -76, .5), (13, -76, .5)))))
    for spots in (((-27, -90), (-20, -93), (-14, -94)), ((-59, -62), (-57, -68), (-55, -71))):
        put(picture, tube(spots, 1, .6, "778"))
    return outline(picture)


def gills(flare: float) -> Picture:
    return both(stack(*(outline(ball(52 + flare - 5 * n, -42 + 7 * n, 13, 9, "rqp")) for n in (2, 1, 0))))


def keystone() -> Picture:
    """The sacred stone that once pinned it down, still roped to its head."""
    def colour_at(x: float, y: float) -> str:
        u, v = (x + (y + 96) * .1) / (19 + (y + 96) * .16), (y + 97) / 25
        if abs(u) ** 2.6 + abs(v) ** 2.6 >= 1 or y > -93 - x * x / 120:
            return ""
        light = round(lit(u, v) * 4 + sin(x * .5 + y * .3) * .4) / 4
        return tone("fghi" if y < -116 + 2 * sin(x * .7) - x / 5 else "abcde", light * .85, x, y)
    rope = stack(*(outline(ball(x, -101 - x * x / 110, 3.2, 3.4, "yto"), "n") for x in range(-18, 19, 4)))
    streamer = outline(grid("ww..\nwww.\n.www\n.wwe\nwwe.\nwww.\n.wwe\n..we"))
    return stack(outline(paint(-24, -124, 24, -90, colour_at)), moved(streamer, -12, -98), moved(streamer, 8, -98),
                 outline(rope))


def fan(root: Spot, angle: float, length: float, spread: float) -> Picture:
    """A ribbed fin, with a scalloped vermilion edge."""
    def colour_at(x: float, y: float) -> str:
        across = ((atan2(y - root[1], x - root[0]) - angle + pi) % (2 * pi) - pi) / spread
        rib = abs(across * 3 % 1 - .5) * 2
        far = hypot(x - root[0], y - root[1]) / (length * (1 - .2 * across * across + .08 * rib))
        if abs(across) > 1 or far > 1:
            return ""
        return ("3" if far < .7 else "p") if rib > .74 else "4457qrs"[int(far * 6.99)]
    reach = length * 1.1
    return paint(root[0] - reach, root[1] - reach, root[0] + reach, root[1] + reach, colour_at)


def fins(angle: float) -> Picture:
    wrist = (56 + 6 * cos(angle), -16 + 10 * sin(angle))
    return both(outline(stack(fan(wrist, angle, 36, .62), tube(((42, -12), (50, -14), wrist), 8, 5, "345"))))


def tail(lean: float) -> Picture:
    """Raised behind it; at a lean of 1 it has come down on the water."""
    end = (-84 - 16 * lean, -92 + 74 * lean)
    spine = curve(((-52, 40), (-92, 0), (-100 + 14 * lean, -52 + 20 * lean), end))
    stem = stack(*(stroke(colour, *((x + shift, y + shift / 2, (17 - 10 * n / len(spine)) * share)
                                    for n, (x, y) in enumerate(spine)))
                   for colour, shift, share in (("3", 0, 1), ("4", -2, .75), ("5", -3, .4), ("6", -4, .1))))
    return outline(stack(fan(end, -1.2 - 1.7 * lean, 48, .8), stem))


def mouth(gape: float, half: float = 46, frown: float = 11) -> Picture:
    def edge(x: float, lower: bool) -> float:
        u = x / half
        return MOUTH_Y + frown * u * u + gape * sqrt(max(0, 1 - u * u)) * (.68 if lower else -.32)

    def colour_at(x: float, y: float) -> str:
        top, bottom = edge(x, False), edge(x, True)
        if not top < y < bottom:
            return ""
        fang = 3 + min(5, gape / 7) * (1 - abs(x % 8 - 4) / 2)
        if gape > 12 and min(y - top, bottom - y + 1) < fang + 2:
            return "w" if x % 8 < 5 else "e"
        if hypot(x / (half * .55), (y - edge(0, True)) / (gape * .38 + 1)) < 1:
            return "q" if abs(x) < 1 or y > bottom - 7 else "r"
        return "k" if hypot(x / (half * .6), (y - MOUTH_Y - gape * .1) / (gape * .3 + 1)) < 1 else "p"

    def lip(lower: bool) -> Picture:
        spots = [(x, edge(x, lower) + (3 if lower else -2)) for x in (half * sin(n * pi / 16) for n in range(-8, 9))]
        return outline(tube(spots, 3.6, 3.6, LIP[1:] if lower else "678"), "p" if lower else "k")
    return stack(paint(-half, -90, half, 0, colour_at), lip(True), lip(False))


def eyes(mood: str, turn: float = 0) -> Picture:
    x, y = EYE
    tones = {"angry": "ysrq", "weary": "wwe"}.get(mood, "wyyt")
    eye = outline(ball(x, y, 8.5, 8.5, tones))
    lid = {"sly": (-3, .25), "angry": (-3, .7), "weary": (-1, -.4)}.get(mood)
    if mood == "wince":
        eye = outline(stroke("w", (x + 6, y - 5, 1.2), (x - 6, y + 1, 1.2), (x + 6, y + 5, 1.2)))
    elif mood == "dazed":
        put(eye, stroke("k", *((x + n * .42 * cos(n * .7 + turn), y + n * .42 * sin(n * .7 + turn), .6)
                               for n in range(18))))
    else:
        pupil = ball(x - 1, y + 2, 1.8 if mood == "angry" else 3.4, 4.4, "k")
        put(eye, stack(pupil, ball(x + 1, y + 1, 1.2, 1.2, "w")))
    if lid:
        height, slope = lid
        put(eye, {(i, j): "4" for i, j in eye if j < y + height - slope * (i - x)})
        put(eye, outline(tube(((x - 10, y + height + slope * 10 - 2), (x + 10, y + height - slope * 10 - 2)),
                              2, 1.4, "356")))
    return both(eye)


def barbels(phase: float) -> Picture:
    """The short whiskers of its chin."""
    return both(stack(*(outline(tube(((x, -29), (x + 3, -20), (x + 3 * sin(phase + x), -12),
                                      (x + 5 + 4 * sin(phase + x + 1), -5)), 2, .7, "78w"), "3") for x in (13, 28))))


def whisker(carriage: str, phase: float) -> Picture:
    """The right one. Held high, it ends in the knot whatever its sway."""
    spots: Sequence[Spot] = {
        "high": ((47, -58), (78, -52), (108, -78), (100, -116), (66, -134), KNOT),
        "swept": ((47, -58), (72, -66), (84, -92), (98, -112), (118, -108), (126, -126)),
        "afloat": ((47, -58), (66, -70), (84, -84), (100, -68), (116, -80), (132, -74)),
        "limp": ((47, -58), (70, -70), (92, -58), (96, -30), (102, -6), (122, -4)),
    }[carriage]
    pinned = (0, 5) if carriage == "high" else (0,)
    swayed = [(x, y) if n in pinned else (x + 5 * sin(phase - n * 1.3), y + 4 * cos(phase - n * 1.3))
              for n, (x, y) in enumerate(spots)]
    return outline(stack(tube(swayed, 4, 1.5, "oty"), ball(*swayed[-1], 3.5, 3.5, "yto")))


def charged_knot(frame: int) -> Picture:
    """Caged in lightning: armour."""
    picture = outline(ball(0, 0, 7, 7, "xvu2"))
    for n, (x, y) in enumerate(around(5, 1, frame * .9)):
        bend = 3 if (n + frame) % 2 else -3
        put(picture, outline(stroke("x", (7 * x, 7 * y, .5), (10 * x + bend * y, 10 * y - bend * x, .5),
                                    (11 * x - bend * y, 11 * y + bend * x, .5), (16 * x, 16 * y, .5)), "u"))
    return moved(picture, *KNOT)


def bare_knot(frame: int) -> Picture:
    """Swollen and tender: the moment to cut."""
    size = 9 + frame % 2
    picture = stack(outline(ball(0, 0, size, size, "wwyysr")), ball(-3, -4, 2, 2, "w"))
    for x, y in around(4, 15, frame * pi / 8):
        put(picture, star(3), round(x), round(y))
    return moved(picture, *KNOT)


def foam(half: float, y: float, phase: float, size: float = 4) -> Picture:
    """Where it breaks the surface."""
    balls = (ball(x, y - 1 - sin(x + phase), r, r * .8, "wxv")
             for x in range(-int(half), int(half) + 1, 6) if (r := size * (1 + .4 * sin(x * .7 + phase))))
    return stack(*balls)


def stars(turn: float) -> Picture:
    return dizzy(0, -112, 38, turn, 4)


def sweat(frame: int) -> Picture:
    return stack(sweat_drop(60 + frame * 3, -95 + frame * frame), sweat_drop(-60 - frame * 2, -87 + frame * frame))


def in_stone(picture: Picture) -> Picture:
    return recolour(picture, "23456789wupqrsyto", "abbccddeebabccedc")
