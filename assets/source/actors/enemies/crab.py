"""The crab, 32x20: a scowling shell behind one armoured claw. On its back it is a sled, and its belly is the seat."""
from dataclasses import dataclass, replace
from math import cos, floor, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import speed_lines, stars
from actors.joints import Joint, Spot, rounded, shaded, within
from actors.shapes import ball, star, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grids, moved, outline, put, rect, stack

HEIGHT = 20
SHELL, IRON = "srq", "edc"

EYES = dict(zip(("glare", "blink", "fury", "wince", "dazed", "peer"), grids("""
kk... ..... kk... ..... ..... .....
wkkk. kk... ykkk. sss.. wwww. .www.
wwkkk skkkk yyykk kksss kwkww wwkkw
wwwkw sssss yyyry sskkk wkwww wwkkw
.www. .kkk. .yyy. kkss. kwkw. .www.
"""), strict=True))
MOUTHS = dict(zip(("scowl", "gnash", "gape", "grin"), grids("""
..kkkkk.. .kkkkkkk. ...kkk... k.......k
.kwkwkwk. kwkwkwkwk ..kpppk.. .kkkkkkk.
.k.....k. kpppppppk ..kp8pk.. .kwwwwwk.
......... .kkkkkkk. ...kkk... ..kkkkk..
"""), strict=True))
# The mouth that goes with each look.
FACES = {"glare": "scowl", "blink": "scowl", "fury": "gnash", "wince": "gape", "dazed": "gape", "peer": "grin"}


@dataclass(frozen=True)
class Claw:
    x: float
    y: float
    degrees: float  # clockwise from straight up
    gape: float


@dataclass(frozen=True)
class Pose:
    face: str = "glare"
    step: float | None = None  # how far round its legs are in their walk
    sink: int = 0
    lean: int = 0
    shield: Claw = Claw(14, -9, 8, 5)
    pincer: Claw = Claw(-17, -18, -10, 12)


def finger(joint: Joint, size: float, side: int, tones: str, sharp: bool) -> Picture:
    """Half of a pincer, which curves in toward the other half."""
    shape = joint.shape("z", *((side * x * size, y * size) for x, y in
                               ((.4, 1), (5, 1), (5.8, -4), (4.4, -9), (.4, -13), (2.2, -8), (2, -4))))
    if not sharp:
        return shaded(shape, tones, 1)
    return {(x, y): "w" if (down := joint.local(x + .5, y + .5)[1]) < -9 * size else
            "z" if down < -2.5 * size else tones[1] for x, y in shape}


def claw(at: Claw, size: float, tones: str, sharp: bool = True) -> Picture:
    wrist = Joint(at.x, at.y, at.degrees)
    palm = shaded(wrist.shape("r", *rounded(*((x * size, y * size) for x, y in
                                              ((-6, -4), (6, -4), (6, 3), (1, 9), (-3, 8), (-6, 2))))), tones)
    if tones == IRON:
        put(palm, within(stack(wrist.line("w", (-2.5, -1.5, .3), (-2.5, 2, .3)),
                               wrist.line("y", (-6, 4.6 * size, .6), (6, 4.6 * size, .6))), palm))
    fingers = (finger(wrist.then(0, -3 * size, side * at.gape), size, side, tones, sharp) for side in (-1, 1))
    return outline(stack(*fingers, palm))


def leg(*knots: Spot) -> Picture:
    """From its hip, through its knee, to a pale tip."""
    hip, knee, tip = knots
    return outline(stack(stroke("r", (*hip, 1), (*knee, 1)), stroke("s", (*knee, .9), (*tip, .3)),
                         {(floor(tip[0]), floor(tip[1])): "y"}))


def legs(pose: Pose) -> Picture:
    picture: Picture = {}
    for n, (hip, foot) in enumerate(((-9, -21), (7, 17), (-7, -15), (5, 11), (-4, -9), (2, 5))):
        turn = (pose.step or 0) + n * 2.2
        ahead, lift = (0., 0.) if pose.step is None else (2 * cos(turn), max(0., -2.5 * sin(turn)))
        knee = (foot * .9 + ahead / 2 + pose.lean / 2, -4 - abs(foot + 2) / 4 - lift + pose.sink / 2)
        put(picture, leg((hip + pose.lean, -7 + pose.sink), knee, (foot + ahead, -1.5 - lift)))
    return picture


def eyes(look: str, root: Spot, first: Spot, second: Spot) -> Picture:
    """On their stalks. The second is the mirror of the first, so that their brows meet in a frown."""
    picture: Picture = {}
    for n, (x, y) in enumerate((first, second)):
        eye = flip(EYES[look], 5) if n and look != "peer" else EYES[look]
        put(picture, outline(stroke("s", (root[0] + n * 4 - 2, root[1], .8), (x, y, .8))))
        put(picture, outline(eye), round(x) - 2, round(y) - 3)
    return picture


def crab(pose: Pose) -> Picture:
    body = Joint(pose.lean - 2, pose.sink - 11, 0)
    x, y = int(body.x), int(body.y)
    shell = shaded(body.shape("r", *rounded((-17, -1), (-8, -7), (8, -7), (17, -1), (8, 5), (-8, 5))), SHELL)
    put(shell, {(x + i, y + j): "y" for i, j in ((-9, -3), (-8, -4), (-7, -4), (-10, 0))})
    arm = outline(stroke("q", (x - 10, y + 1, 1.4), (pose.pincer.x - 1, y, 1.3), (pose.pincer.x, pose.pincer.y, 1.3)))
    return stack(legs(pose), arm, outline(stack(ball(x, y + 4, 7, 2.6, "yt"), shell)),
                 moved(MOUTHS[FACES[pose.face]], x - 3, y - 1), claw(pose.pincer, .72, SHELL),
                 claw(pose.shield, 1, IRON), eyes(pose.face, (x + 1, y - 6), (x - 3, y - 9), (x + 4, y - 9)))


def sled(face: str, kick: float, swept: float = 0, claws: float = 0) -> Picture:
    """On its back, with its eyes craning out in front. `swept` lays its legs back, and `claws` spreads its claws."""
    hull = shaded(Joint(0, 0, 0).shape("r", *rounded((-19, -12), (-10, -17), (10, -17), (19, -12), (9, 0), (-9, 0))),
                  SHELL, 3)
    hull = {(x, y): c for (x, y), c in hull.items() if y < -1}
    put(hull, within(stroke("s", (-13, -10, .6), (-9, -6.5, .6), (-3, -5.5, .3)), hull))
    belly = Joint(0, -HEIGHT, 0).shape("y", (-16, 0), (16, 0), (14, 5), (6, 8), (-6, 8), (-14, 5))
    belly = {(x, y): "w" if y < 2 - HEIGHT else "o" if x % 6 == 3 or (x, y + 1) not in belly else "y" for x, y in belly}
    limbs: Picture = {}
    for n, (x, y, angle) in enumerate(((-14, -16, -42), (-15, -13, -74), (-14, -10, -106), (13, -16, 48))):
        hip = Joint(x, y, angle + swept * (-90 - angle) * .6 * (x < 0) + sin(kick + n * 2.1) * (16 - 10 * swept))
        put(limbs, leg(hip(0, 0), hip(0, -7.5), hip((4 - swept * 3) * (1 if x < 0 else -1), -12)))
    prow = Claw(15 + claws * 8, -6 - claws * 4, 84, 4 + claws * 20 + 4 * cos(kick))
    stern = claw(Claw(-22, -10, -90, 22), .75, SHELL, False) if claws == 1 else {}
    nod = sin(kick) * (1 - swept)
    return stack(limbs, stern, claw(prow, .72, IRON, False), outline(hull), outline(belly, "p"),
                 rect({}, -16, -HEIGHT - 1, 32, 1, "k"), moved(MOUTHS[FACES[face]], 2, -9),
                 eyes(face, (13, -11), (15, -14 + nod), (22 - swept, -15 - nod)))


def foam(turn: float) -> Picture:
    return stack(*(outline(ball(x + sin(turn + n) * 1.5, y - (turn + n) % 2, size, size, "wx"), "u")
                   for n, (x, y, size) in enumerate(((-3, -4, 1.8), (1, -3, 1.3), (-6, -2, 1.1)))))


def sparks(frame: int) -> Picture:
    return moved(grids("""
y....y..... ..y.....y.. .y..y......
...y...w... y....w..... ......y.w..
.s...y..ww. ...s..y.ww. s..y....ww.
""")[frame % 3], -19, -3)


def spinning(frame: int) -> Picture:
    """It turns on the crown of its shell, inside the ring that its claws draw."""
    whole = sled("peer", frame, claws=1)
    turned = (whole, stretched(whole, .7, 1), flip(whole), flip(stretched(whole, .7, 1)))[frame]
    ring = {(round(33 * cos(turn)), round(-10 + 5 * sin(turn)) + j): "wx"[j]
            for n in range(70) for j in range(1 + (n > 25))
            if sin(turn := frame * pi / 2 + n / 22) > 0 or abs(cos(turn)) > .7}
    return stack(turned, ring)


def draw_all(atlas: Atlas) -> None:
    rest = Pose()
    atlas.animation("crab.stand", [crab(rest), crab(replace(rest, sink=1, pincer=Claw(-17, -17, -10, 0))), crab(rest),
                                   crab(replace(rest, face="blink", shield=Claw(14, -9, 8, 16)))], (22, 8, 22, 8))
    atlas.animation("crab.walk", [
        crab(Pose(step=n * pi / 3, sink=int(n % 3 == 1), shield=Claw(14, -9 - n // 3, 8, 5),
                  pincer=Claw(-17, -18 + n // 3, -10, (14, 20, 0)[n % 3]))) for n in range(6)], 3)
    atlas.animation("crab.warn", [
        stack(crab(Pose("fury", None, 1, -2 - n % 2, Claw(13 - n % 2, -15, 26, 32 - n % 2 * 8),
                        Claw(-20, -19, -20, n % 2 * 26))), foam(n * 1.3)) for n in range(4)], 4)
    atlas.animation("crab.snap", [
        stack(speed_lines(-18, -16, 3, n), crab(Pose("fury", n * 2, 1, 2, Claw(x, -10, 84, gape),
                                                     Claw(-17, -17, -40, 6))),
              moved(star(4), 31, -9) if gape == 0 else {})
        for n, (x, gape) in enumerate(((13, 36), (15, 20), (16, 0)))], (3, 3, 8), once=True)
    atlas.animation("crab.block", [stack(crab(Pose("wince", None, 2, -2, Claw(12, -9, -4, 0), Claw(-18, -15, 0, 0))),
                                         moved(star(size), 14, -11)) for size in (4, 2, 0)], 4, once=True)

    atlas.animation("crab.stunned", [stack(sled("dazed", n * pi / 3), stars(0, -27, 10, n)) for n in range(6)], 5)
    atlas.animation("crab.stunned.hurt", [moved(stretched(sled("wince", 0, claws=.6), .8, 1.15), 0, -5),
                                          stretched(sled("wince", 2, claws=.3), 1.15, .8)], 5, once=True)
    atlas.animation("crab.rouse", [moved(stack(sled("fury", n * pi / 2, claws=.4), foam(n)), (-1, 0, 1, 0)[n], -(n % 2))
                                   for n in range(4)], 3)
    atlas.animation("crab.ridden", [sled("peer", n * pi / 2) for n in range(4)], 9)
    atlas.animation("crab.reined", [sled("glare", n * pi / 2, -.4) for n in range(4)], 3)
    atlas.animation("crab.slide", [stack(speed_lines(-24, -16, 3, n), sled("peer", n * .5, 1), sparks(n))
                                   for n in range(3)], 3)
    atlas.animation("crab.spin", [spinning(n) for n in range(4)], 3)
    flung = [Pose(face, step, 0, 0, Claw(16, -12, 50, 30), Claw(-19, -16, -55, 30))
             for face, step in (("wince", 0), ("wince", 2), ("dazed", 0), ("dazed", 3))]
    add_beating(atlas, "crab", [crab(pose) for pose in flung[:2]], [sled("dazed", n * pi, claws=1) for n in range(2)])
