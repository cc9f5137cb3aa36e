"""What the kettle lord keeps in every form: his face, his tail, his spout and his lid. His box is 78x60.

The slow parts are cached, so nothing may draw on them.
"""
from functools import cache
from math import cos, hypot, pi, sin

from actors.joints import Joint, shaded, within
from actors.shapes import ball, paint, stroke
from pixels.picture import Picture, flip, moved, outline, put, rect, stack

TOP = -60
FUR = "toonn"  # from light to dark, as all tones are
IRON = "dcccbba"
BRONZE, GOLD = "edcb", "wyto"


def eye(mood: str) -> Picture:
    """The right one, about the origin."""
    if mood in ("proud", "calm"):
        bend = -2 if mood == "proud" else 2
        return stroke("w", (-3, 0, .7), (0, bend, .8), (3, 0, .7))
    if mood == "strain":
        return stroke("w", (3, -3, .7), (-2, 0, .8), (3, 2, .7))
    white = ball(0, -1, 4.4, 5.2, "w") if mood in ("shock", "dizzy") else ball(0, -.5, 3.8, 4.2, "w")
    if mood == "dizzy":
        turns = ((cos(n * .9) * n * .36, -1 + sin(n * .9) * n * .42, .3) for n in range(11))
        return stack(white, stroke("k", *turns))
    if mood == "shock":
        return rect(white, -1, -5, 2, 3, "k")
    put(white, stack(ball(0, .5, 2, 2.6, "k"), {(-1, -1): "w"}))
    slope = -.75 if mood == "fierce" else 0
    return {(x, y): c if y > -2 + slope * x else "t" if mood == "smug" else "m" for (x, y), c in white.items()}


def mouth(mood: str) -> Picture:
    if mood in ("shock", "dizzy", "proud"):
        gape = stack(ball(0, 10, 3 if mood == "shock" else 5, 4, "p"), ball(0, 12.5, 2.6, 1.8, "r"))
        return stack(gape, outline(ball(2, 14, 2.2, 3.2, "sr"), "p") if mood == "dizzy" else {})
    if mood in ("fierce", "strain"):
        teeth = {(x, y): "e" if x % 3 == 0 else "w" for x in range(-5, 5) for y in (9, 10, 11)}
        return outline(teeth, "m")
    return stroke("m", (-4, 9, .4), (0, 11, .4), (4, 10, .4), (6, 8, .4))


@cache
def face(mood: str, ears: bool = True) -> Picture:
    """38x32 about the origin: a bandit's mask, fat cheeks and a waxed moustache."""
    side = Joint(0, 0, 0)
    ear = outline(stack(ball(12, -13, 5.5, 6, "nm"), ball(12, -12.5, 2.6, 3.2, "8")))
    ruff = side.shape("w", (8, -2), (19, 1), (16, 3), (21, 6), (16, 8), (18, 11), (6, 15))
    head = stack(ruff, flip(ruff), ball(0, 0, 17, 15, FUR), ball(0, 8, 14, 7.5, "wwwwe"))
    patch = stroke("m", (5.5, -3, 4.6), (9, -1.5, 5.4), (13, 3, 3))
    half = stack(patch, moved(eye(mood), 8, -2), ball(7, -10, 2.6, 1.5, "w"))
    droop = 5 if mood in ("dizzy", "shock") else 0
    whisker = stroke("k", (1, 6, .8), (5, 7, 1.2), (9, 6 + droop * .6, .9), (11, 3 + droop * 1.6, .4))
    flush = ball(13, 7, 2.4, 1.3, "s") if mood in ("proud", "strain", "calm") else {}
    features = stack(half, flip(half), flush, flip(flush), mouth(mood), whisker, flip(whisker),
                     ball(0, 3.5, 3, 2.2, "k"), {(-1, 2): "d"})
    return stack(stack(ear, flip(ear)) if ears else {}, outline(head), moved(features, 1, 0))


@cache
def tail(lift: float) -> Picture:
    """Rooted at the origin, and raised by this many degrees."""
    root = Joint(0, 0, lift)

    def colour_at(x: float, y: float) -> str:
        u, v = root.local(x, y)
        along = -u / 34
        if not 0 < along < 1:
            return ""
        across = (v + 7 * along ** 2) / (3 + 8.5 * sin(pi * along ** 1.5) ** .6) / min(1., (1 - along) * 7) ** .5
        ring = int(along * 6 - across * across * .45 + abs(v) % 3 * .08) % 2
        return ("nmm" if ring else "ton")[(across > -.5) + (across > .45)] if abs(across) < 1 else ""
    return outline(paint(-40, -40, 14, 26, colour_at))


@cache
def spout() -> Picture:
    """Rooted at the origin, with its lip at (17, -17)."""
    pipe = shaded(stroke("c", (0, 0, 6), (8, -2, 4.6), (12, -9, 3.2), (16, -15, 3)), "dcb")
    return outline(stack(pipe, stroke("t", (13, -18, 1), (20, -15, 1))))


@cache
def leaf(degrees: float = 0) -> Picture:
    joint = Joint(0, 0, degrees)
    blade = shaded(joint.shape("i", (0, 0), (-5, -4), (-5, -10), (1, -17), (5, -10), (5, -4)), "jih", 1)
    return outline(stack(blade, joint.line("g", (0, 2, .5), (0, -11, .3))), "f")


@cache
def lid(tones: str) -> Picture:
    """Its top is the pale line that the hero stands on."""
    def colour_at(x: float, y: float) -> str:
        down = y - TOP
        if abs(x) > 35 + min(down, 4.5):
            return ""
        stud = 4 < down < 6 and x % 8 < 2
        return "w" if down < 2 or stud else tones[1 + (down > 4) + (down > 6 or x > 26)]
    knob = outline(stack(rect({}, -2, TOP - 3, 4, 3, tones[3]), ball(0, TOP - 5, 5, 3, tones)))
    return stack(moved(leaf(-35), -2, TOP - 6), knob, outline(paint(-41, TOP, 41, TOP + 7, colour_at)))


def paw(x: float, y: float) -> Picture:
    toes = {(round(x) + i, round(y) + j): "k" for i in (1, 4) for j in (1, 2)}
    return outline(stack(ball(x, y, 7, 3.6, "nmm"), toes))


def feet(stride: float | None, apart: float = 17) -> Picture:
    """Two short legs, at this part of a stride, or else standing."""
    legs: Picture = {}
    for n, hip in enumerate((apart, -apart)):
        turn = 2 * pi * ((stride or 0) + n / 2)
        x, y = (0., 0.) if stride is None else (8 * cos(turn), min(0., 5 * sin(turn)))
        put(legs, stack(outline(stroke("n", (hip, -13, 6), (hip + x, -5 + y, 4))), paw(hip + x + 2, -4 + y)))
    return legs


@cache
def fan(degrees: float, tones: str = "ytr") -> Picture:
    """Open, with its pivot at the origin and a sun on its leaf."""
    pivot = Joint(0, 0, degrees)

    def colour_at(x: float, y: float) -> str:
        u, v = pivot.local(x, y)
        out = hypot(u, v)
        if out > 19 or -v < abs(u) * .55:
            return ""
        rib = int(u / out * 6 + 12) % 2
        return "on"[rib] if out < 7 else tones[2] if hypot(u, v + 13) < 4 else tones[rib]
    return outline(paint(-20, -20, 20, 20, colour_at))


def arm(shoulder: tuple[float, float], hand: tuple[float, float]) -> Picture:
    return outline(stack(shaded(stroke("o", (*shoulder, 4.6), (*hand, 3.4)), "ton"), ball(*hand, 4, 4, "nm")))


def patch(x: int, y: int, colour: str, on: Picture) -> Picture:
    """A square sewn on where the costume has split."""
    stitches = {(x + i, y + j): "w" for n in (1, 4, 7) for i, j in ((n, -1), (n, 8), (-1, n), (9, n))}
    return within(stack(outline(rect({}, x, y, 9, 8, colour), "m"), stitches), on)
