"""The kettle lord's own shape, and his costumes. Each is drawn without the lid, which goes on top of any."""
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from actors.joints import Joint, lock, rounded, shaded, within
from actors.kettle_lord.parts import FUR, IRON, arm, face, fan, feet, patch, paw, spout, tail
from actors.shapes import ball, flame, paint, stroke
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack

LEVEL = Joint(0, 0, 0)


@dataclass(frozen=True)
class Pose:
    mood: str = "smug"
    beat: float = 0  # how far through its cycle, from 0 to 1
    moving: bool = False

    @property
    def sway(self) -> float:
        return cos(2 * pi * self.beat - .5)

    @property
    def stride(self) -> float | None:
        return self.beat if self.moving else None


def wagging(pose: Pose, x: int, y: int) -> Picture:
    return moved(tail(round((8 if pose.moving else 38) + 12 * pose.sway)), x, y)


def peering(pose: Pose, x: int, y: int, ears: bool = False) -> Picture:
    return moved(face(pose.mood, ears), x, y + (pose.sway < 0))


@cache
def pot() -> Picture:
    """Cast iron with a hailstone pattern, and a gilt band."""
    iron = {(x, y): c for (x, y), c in ball(0, -32, 40, 27, IRON).items() if y > -55}
    for row, y in enumerate(range(-50, -27, 4)):
        for x in range(-38 + row % 2 * 3, 38, 6):
            put(iron, within({(x, y): "e" if x < 6 else "d", (x + 1, y + 1): "a", (x, y + 1): "b"}, iron))
    band = paint(-41, -28, 41, -12, lambda x, y: "yton"[int(min(3, n + (x > 20)))]
                 if 0 <= (n := y + 20 + x * x / 330) < 3 else "")
    return outline(stack(iron, within(band, iron)))


@cache
def handle() -> Picture:
    arch = [(-33 * cos(pi * n / 12), -52 - 31 * sin(pi * n / 12) ** .7) for n in range(12)] + [(33, -52)]
    cane = stroke("t", *((x, y, 2.8) for x, y in arch[4:9]))
    return outline(stack(shaded(stroke("c", *((x, y, 1.7) for x, y in arch)), "dcb", 1),
                         {(x, y): "n" if x % 3 == 0 else c for (x, y), c in cane.items()}))


def plain_kettle() -> Picture:
    return stack(handle(), moved(spout(), 35, -32), pot())


def kettle(pose: Pose, hand: tuple[float, float] | None = None, held: Picture | None = None) -> Picture:
    """His near hand holds his fan, unless it is given something else."""
    x, y = hand or (-27, -22 + round(pose.sway))
    held = fan(round(-30 + 16 * pose.sway)) if held is None else held
    bib = outline(shaded(LEVEL.shape("r", (-6, -20), (24, -20), (9, -5)), "srq"))
    return stack(wagging(pose, -32, -20), feet(pose.stride), plain_kettle(), bib, peering(pose, 9, -33, True),
                 moved(held, round(x), round(y) - 2), arm((-17, -22), (x, y)))


@cache
def cap() -> Picture:
    top = shaded(LEVEL.shape("s", *rounded((-36, -55), (0, -55), (36, -55), (47, -52), (49, -35), (0, -37), (-49, -35),
                                           (-47, -52))), "ssr", 4)
    for x, y, radius in ((-36, -45, 5), (-17, -48, 4), (3, -45, 5), (22, -48, 3.5), (38, -44, 4.5)):
        put(top, within(ball(x, y, radius * 1.3, radius * .8, "wwy"), top))
    gills = {(x, y): "o" if x % 3 else "n" for x, y in ball(0, -37, 44, 5, "o")}
    return stack(outline(gills), outline(top))


def mushroom(pose: Pose) -> Picture:
    stem = ball(0, -24, 33, 20, "wwww98")
    return stack(wagging(pose, -27, -13), feet(pose.stride), moved(spout(), 31, -20),
                 outline(stack(stem, patch(-27, -25, "i", stem))), peering(pose, 8, -21), cap())


def googly(x: float, y: float, look: float) -> Picture:
    return outline(stack(ball(x, y, 8, 8, "xv"), ball(x, y, 6, 6, "w"),
                         ball(x + 2.6 * cos(look), y + 2.6 * sin(look), 2.6, 2.6, "k")))


def frog(pose: Pose) -> Picture:
    """He looks out of its mouth."""
    skin = ball(0, -30, 41, 27, "xvvvu")
    put(skin, within(ball(10, -6, 28, 10, "wwe"), skin))
    for x, y in ((-30, -40), (-20, -47), (-18, -36)):
        put(skin, ball(x, y, 3.4, 2.4, "u"))
    jaws = stack(ball(15, -25, 27, 17, "x"), ball(15, -25, 25, 15, "qp"))
    hind = ((-22, -20, 11), (-36, -6, 6), (-46, 6, 3.5)) if pose.moving else ((-18, -16, 11), (-33, -20, 10),
                                                                              (-26, -5, 4))
    x, y, _ = hind[-1]
    toes = stack(*(stroke("v", (x, y + 1, 2), (x + (-9 if pose.moving else 15), y + spread, 2.2))
                   for spread in (-2, 2)))
    fore = paw(36, -7) if pose.moving else paw(24, -4)
    return stack(wagging(pose, -34, -30), outline({p: c for p, c in skin.items() if p[1] > -55}), outline(jaws),
                 within(peering(pose, 15, -25), ball(15, -25, 25, 15, "p")), fore,
                 outline(shaded(stroke("v", *hind), "xvu")), outline(shaded(toes, "xvu", 1)),
                 googly(2, -46, 1 + 5 * pose.beat), googly(33, -46, 3 - 6 * pose.beat))


@cache
def hide() -> Picture:
    coat = {p: c for p, c in ball(-3, -32, 40, 26, "onnnm").items() if p[1] > -55}
    for row in range(3):
        for x in range(-36 + row * 4, 8, 8):
            put(coat, lock(Joint(x, -40 + row * 10, 25), 11, 3.6, "onm" if row < 2 else "nmk"))
    cloth = shaded(LEVEL.shape("r", (-28, -54), (-2, -54), (-4, -35), (-26, -35)), "rrq", 3)
    cup = stack(rect({}, -19, -47, 9, 4, "y"), rect({}, -17, -43, 5, 2, "y"), rect({}, -26, -38, 22, 1, "y"))
    return stack(outline(coat), outline(stack(cloth, cup), "p"))


def boar(pose: Pose) -> Picture:
    """Its snout is tied on, and its tusks are radishes."""
    def tusk(x: float, way: int) -> Picture:
        root = shaded(stroke("w", (x, -18, 3.4), (x + 7 * way, -23, 3), (x + 9 * way, -34, .6)), "wwe")
        return outline(stack(*(stroke("i", (x, -17, 1), (x + i, -9, 1.5)) for i in (-4, 0, 4)), root))
    snout = outline(stack(ball(29, -25, 9, 7, "9887"), ball(26, -25, 1.5, 2.6, "p"), ball(32, -25, 1.5, 2.6, "p")))
    nod = int(pose.sway < 0)
    return stack(wagging(pose, -36, -26), feet(pose.stride, 21), hide(), peering(pose, 23, -32, True),
                 moved(stack(stroke("w", (6, -30, .4), (22, -25, .4)), tusk(39, 1), snout, tusk(17, -1)), 0, nod))


def wing(joint: Joint, tones: str) -> Picture:
    feathers: Picture = {}
    for n in range(6):
        quill = joint.then(0, 0, 16 - n * 13)
        length = 46 - n * 4
        put(feathers, outline(stack(quill.line(tones[1], (0, 0, 3), (-length * .7, 0, 4.4), (-length, 0, 1.5)),
                                    quill.line(tones[0], (-length * .5, -2, .6), (-length * .9, -1, .4)))))
    return feathers


def crow(pose: Pose) -> Picture:
    """Its beak is a cone of paper."""
    body = {p: c for p, c in ball(0, -31, 39, 27, "65443").items() if p[1] > -55}
    for x in range(-14, 26, 8):
        put(body, lock(Joint(x, -15, 20), 11, 4, "643"))
    beak = stack(LEVEL.shape("y", (23, -35), (52, -26), (23, -21)), LEVEL.shape("t", (23, -27), (52, -26), (23, -21)))
    shoulder = Joint(-8, -34, -4 + 44 * pose.sway)
    return stack(wing(Joint(26, -40, 150 - 26 * pose.sway), "53"), wagging(pose, -32, -16), paw(-8, -3), paw(12, -3),
                 outline(body), peering(pose, 18, -33),
                 moved(stack(stroke("w", (1, -32, .4), (23, -28, .4)), outline(beak)), 0, int(pose.sway < 0)),
                 wing(shoulder, "vu"), outline(ball(-7, -34, 5, 5, FUR)))


@cache
def shade() -> Picture:
    paper = {(x, y): recoloured if (y + round(x * x / 420)) % 6 == 0 else c
             for (x, y), c in ball(0, -31, 40, 29, "yytssr").items() if -55 < y < -8
             for recoloured in ["t" if c == "y" else "r" if c != "r" else "q"]}
    rim = shaded(rect({}, -23, -9, 46, 6, "2"), "421", 1)
    return stack(outline(rim), outline(stack(paper, patch(-32, -34, "w", paper))))


def lantern(pose: Pose) -> Picture:
    jet = {(x, -5 - y): c for (x, y), c in recolour(flame(20, 17, 2 * pi * pose.beat), "wysr", "wxvu").items()}
    tongue = shaded(stroke("r", (11, -19, 3.4), (18, -13, 5), (24 + 2 * pose.sway, -4, 4.4)), "srq")
    return stack(jet, wagging(pose, -33, -22), moved(spout(), 34, -28), shade(), peering(pose, 8, -33),
                 outline(stack(tongue, stroke("q", (12, -18, .3), (20, -10, .3)))))


@cache
def canopy(turn: float) -> Picture:
    def colour_at(x: float, y: float) -> str:
        down = (y + 54) / 21
        across = x / (33 + 21 * max(down, 0) ** .7)
        rib = (across * 4 + turn) % 1
        if abs(across) > 1 or down > 1 - .2 * sin(pi * rib):
            return ""
        return ("owyy" if .32 < down < .56 else "psrr" if across < .45 else "prqq")[int(rib ** .7 * 4)]
    return outline(paint(-56, -54, 56, -30, colour_at))


def umbrella(pose: Pose) -> Picture:
    """He hangs under it on one leg, in one clog."""
    swing = round(3 * pose.sway) - 7 * pose.moving
    clog = stack(rect({}, -9, -5, 20, 3, "t"), rect({}, -6, -2, 3, 2, "n"), rect({}, 5, -2, 3, 2, "n"))
    leg = stack(outline(stroke("n", (0, -16, 5), (swing, -8, 3))), moved(stack(outline(clog), paw(1, -8)), swing, 0))
    return stack(wagging(pose, -18, -15), leg, moved(spout(), 22, -17), outline(ball(0, -29, 28, 17, IRON)),
                 peering(pose, 5, -25), canopy(pose.beat))


FORMS: dict[str, Callable[[Pose], Picture]] = {
    "mushroom": mushroom, "frog": frog, "boar": boar, "crow": crow, "lantern": lantern, "umbrella": umbrella,
    "kettle": kettle}
