"""The weasel, 32x20: a kamaitachi, which rides a little whirlwind and has sickles for forepaws and a tail.

Wild, it arches a back of pink points. Won, it stretches out, and its white back is the seat.
"""
from dataclasses import dataclass, replace
from math import cos, hypot, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, speed_lines, stars
from actors.joints import Joint, shaded
from actors.moods import sweat_drop
from actors.shapes import ball, star, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, rect, stack

HEIGHT = 20
FUR = "yto"

HEAD = grid("""
..tt...oo.......
.t88t.o7o.......
.t87tyyyyt......
.ttyyyyyyytt....
tttyttttttttt...
ttttnnnnnntttt..
otttnnnnnnnttttk
ootttnnnnnwwwwkk
oowwwwwwwwwwwww.
.owwwwwwwwwwee..
..eewwwwwee.....
....eeee........
""")
EYES = dict(zip(("sly", "blink", "fury", "spent", "dazed", "peer", "glee"), grids("""
kk..... ....... kkk.... ....... ....... ..kkk.. .......
.kkkk.. kk..... .kkkkk. ....... .w.w... .kwkkk. .kkkk..
.wwwkk. .kkkkk. .yrrykk .wwwww. ..w.... .kwwwk. kwwkkk.
..wwk.. ....... ..yyy.. .wkkw.. .w.w... ..kkk.. .wwkk..
"""), strict=True))
MOUTHS = dict(zip(("grin", "snarl", "tongue", "shut"), grids("""
k........ kkkkkkkk. .kkkkkkk. .........
.kkkkkkk. kpwppwpw. .kppppp.. ...kkkkk.
...w..w.. .kppppk.. ..kp88k.. .........
......... ..kwkwk.. ...k88k.. .........
......... ......... ...k87k.. .........
......... ......... ....kk... .........
"""), strict=True))


def head(x: float, y: float, eye: str, mouth: str) -> Picture:
    """With the middle of its skull at the place."""
    return moved(stack(outline(HEAD), moved(EYES[eye], 4, 4), moved(MOUTHS[mouth], 6, 8)), round(x) - 6, round(y) - 6)


def sickle(joint: Joint, size: float, sharp: bool = True) -> Picture:
    """A blade that rises from the joint and hooks forward. A weasel that has been won has dull ones."""
    blade = joint.shape("z", *((x * size, y * size) for x, y in
                               ((-1, 0), (-3.2, -4), (-3, -8), (-.5, -12), (4, -14.2), (11, -13.6), (4.6, -11.8),
                                (1.6, -9), (.6, -5), (1, 0))))
    edge, flat = ("w", "z") if sharp else ("w", "e")
    inside = joint(8 * size, -5 * size)
    keen = {(x, y): edge if hypot(x + .5 - inside[0], y + .5 - inside[1]) < 8.7 * size else flat for x, y in blade}
    return outline(keen, "k" if sharp else "b")


def gust(x: float, y: float, width: float, frame: float, rings: int = 2) -> Picture:
    """Rings of wind that narrow toward the ground."""
    picture: Picture = {}
    for ring in range(rings):
        radius = width * (1 - ring / (rings + .6))
        for n in range(44):
            turn = frame * pi / 2 + ring * 2.4 + n / 10
            picture[round(x + radius * cos(turn)), round(y + ring * 2.5 + 1.3 * sin(turn))] = "w" if n > 26 else "x"
    return picture


@dataclass(frozen=True)
class Pose:
    eye: str = "sly"
    mouth: str = "grin"
    arch: float = 0  # how far its back is above its usual height
    rear: float = 0  # how far it has risen on its hind legs
    step: float = 0
    blade: float = 100  # the angle of its near sickle, clockwise from straight up
    far_blade: float = 58
    tail: float = 0


def wild(pose: Pose) -> Picture:
    back = -12 - pose.arch
    chest = (4 - pose.rear * .3, -13 - pose.rear * .6)
    body = shaded(stroke("t", (-12, -7, 4), (-9, back, 4), (-3, back - 1 - pose.rear * .2, 3.4), (*chest, 3.4),
                         (chest[0] + 2, chest[1] - 5, 3)), FUR)
    put(body, stroke("w", (chest[0] - 3, chest[1] + 3, .6), (chest[0] + 2, chest[1] + 1, 1.5),
                     (chest[0] + 4, chest[1] - 3, 1.4)))
    spines = stack(*(point(Joint(x, back - 3 + abs(x + 5) / 3, (x + 2) * 4), 9 + pose.arch / 2, 2.6)
                     for x in (-12, -8, -3)))
    tip = Joint(-22 - pose.tail, -13 + pose.tail / 2, -22 - pose.tail * 7)
    tail = shaded(stroke("t", (-14, -6, 2), (-20, -7, 2.8), (tip.x, tip.y, 1.8)), "ton")
    paws = [outline(stack(stroke(colour, (-11 + side, -6, 2.2), (-12 + side + swing, -2.2, 1)),
                          stroke("n", (-12 + side + swing, -1.6, .9), (-9 + side + swing, -1.6, .9))))
            for colour, side, swing in (("o", 5, -pose.step), ("t", 0, pose.step))]
    near, far = Joint(chest[0] + 1, chest[1] + 4, pose.blade), Joint(chest[0] + 10, chest[1] + 3, pose.far_blade)
    arms = [outline(stroke("n", (chest[0] - 1, chest[1] + 1, 1.4), (paw.x, paw.y, 1.2))) for paw in (near, far)]
    return stack(sickle(tip, .95), outline(tail), paws[0], spines, sickle(far, .9), arms[1], outline(body), paws[1],
                 sickle(near, .8), arms[0], head(chest[0] + 3, chest[1] - 8, pose.eye, pose.mouth))


def panting(frame: int) -> Picture:
    """It slumps with its sickles stuck in the ground. Only its back still has points."""
    heave = frame % 2
    body = shaded(stroke("t", (-11, -6, 4.4), (-5, -9 - heave, 4.8), (5, -6, 3.6)), FUR)
    spines = stack(*(point(Joint(x, -12 - heave + abs(x + 5) / 3, (x - 1) * 5), 8, 2.2) for x in (-10, -5, 0)))
    tail = outline(shaded(stroke("t", (-13, -5, 2), (-20, -3.5, 2.3)), "ton"))
    return stack(sickle(Joint(-20, -3, -75), .7, False), tail, spines, outline(body),
                 head(11, -9 + heave, "spent", "tongue"), sickle(Joint(-3, -7, 100), .6, False),
                 sweat_drop(14 + frame * 2, -20 - (2, 4, 4, 2)[frame]),
                 ball(24 + frame, -6 - frame, 1 + frame * .5, 1 + frame * .5, "we"))


def whirl(frame: int) -> Picture:
    """A funnel of wind, with sickles that flash round it and a furious face on top."""
    funnel: Picture = {}
    for row in range(5):
        x, y, radius = sin(frame * pi / 2 + row) * 1.5 + row * .6 - 2, -3 - row * 4, 4.5 + row * 2.4
        band = ball(x, y, radius, 3, "t")
        put(funnel, outline({(i, j): "wwwxxvvx"[int((i - x) / radius * 3 + (j - y) * .6 - frame * 2 + row * 3) % 8]
                             for i, j in band}, "u"))
    behind: list[Picture] = []
    before: list[Picture] = []
    for n, (y, radius) in enumerate(((-18, 10), (-11, 7), (-16, 10))):
        turn = frame * pi / 2 + n * 2.1 + .5
        blade = sickle(Joint(radius * abs(cos(turn)), y, 62), .95)
        (before if sin(turn) > 0 else behind).append(blade if cos(turn) > 0 else flip(blade))
    return stack(speed_lines(-17, -21, 4, frame), *behind, funnel, *before, head(2, -24, "fury", "snarl"))


def tame(eye: str, mouth: str, stride: float, frame: float, droop: float = 0, blades: float | None = None) -> Picture:
    """Stretched out level. `stride` runs from -1, with its legs gathered, to 1, with them flung out."""
    body = shaded(stroke("t", (-12, -15, 4.8), (-2, -15.6 - stride * .3, 4.4 - stride * .5), (10, -15.3, 4.4)), "tto")
    put(body, stroke("w", (2, -12.3, .6), (11, -12.6, 1.2)))
    body = {(x, y): c for (x, y), c in body.items() if y >= -HEIGHT}
    rect(rect(body, -14, -HEIGHT + 2, 27, 1, "y"), -15, -HEIGHT, 30, 2, "w")
    put(body, {(x + i, -HEIGHT + 2 + j): "w" for x in range(-12, 12, 5) for i, j in ((0, 0), (1, 0), (2, 0), (0, 1))})
    wave = sin(frame * pi / 2)
    tip = Joint(-25 + droop * .4, -16 + wave * 1.5 + droop * 1.3, -105 + wave * 10 - droop * 5)
    tail = shaded(stroke("t", (-15, -16, 2), (-20, -15.5 - wave + droop / 2, 2.9), (tip.x, tip.y, 1.8)), "ton")

    def leg(colour: str, hip: float, reach: float) -> Picture:
        foot = (hip + reach, -5.5 - abs(reach) * .45)
        return outline(stack(stroke(colour, (hip, -12.5, 2.4), (*foot, 1)), ball(foot[0] + .6, foot[1], 1.9, 1.3, "n")))

    fore = 150 - stride * 45 if blades is None else blades
    paw = Joint(8 + stride * 2, -10, fore)
    return stack(gust(-1, -4, 13, frame), leg("o", -8, -stride * 6 + 1), sickle(paw.then(0, 0, -22), .62, False),
                 sickle(tip, .62, False), outline(stack(tail, body)), leg("t", -11, -stride * 7),
                 sickle(paw.then(2, 2), .7, False), head(16, -14 + droop, eye, mouth))


def cutting(frame: int) -> Picture:
    """It dives ahead behind two crossed strokes."""
    arcs = {(round(17 + (20 - j - frame % 2 * 3) * cos(turn)), round(-13 + side * 2 + 15 * sin(turn))): "wwx"[j]
            for side in (-1, 1) for n in range(46) for j in range(1 + n // 16)
            for turn in [side * (1 if frame % 2 else -1) * (1.35 - n / 26)]}
    return stack(speed_lines(-30, -20, 4, frame), tame("fury", "snarl", 1, frame, blades=60 + frame % 2 * 50), arcs)


def spray(frame: int) -> Picture:
    return stack(*(ball(-10 - age * 5, -1 - age * (4.4 - age * .6), 2.6 - age * .4, 2.6 - age * .4, "wwx")
                   for n in range(5) for age in [n + frame / 4]))


def draw_all(atlas: Atlas) -> None:
    rest = Pose()
    atlas.animation("weasel.stand", [wild(rest), wild(replace(rest, arch=1, tail=1.5)), wild(replace(rest, rear=4)),
                                     wild(replace(rest, rear=4, eye="blink", tail=1))], (20, 14, 20, 6))
    atlas.animation("weasel.walk", [wild(Pose(arch=1.5 * sin(turn), step=2.5 * cos(turn), blade=72 + 12 * cos(turn),
                                              far_blade=42 - 12 * cos(turn), tail=1 + sin(turn)))
                                    for n in range(6) for turn in [n * pi / 3]], 4)
    atlas.animation("weasel.warn", [
        stack(gust(-3, -4, 17, n), wild(Pose("fury", "snarl", 2, 9, 0, 92 - n % 2 * 24, 30 + n % 2 * 26, -1)),
              moved(star((5, 2, 4, 1)[n]), 21, -21)) for n in range(4)], 3)
    atlas.animation("weasel.whirl", [whirl(n) for n in range(4)], 2)
    atlas.animation("weasel.pant", [panting(n) for n in range(4)], 6)
    atlas.animation("weasel.block", [stack(wild(Pose("blink", "grin", 0, 4, 0, 60, 12)), moved(star(size), 17, -18))
                                     for size in (5, 3, 1)], 4, once=True)

    atlas.animation("weasel.stunned", [stack(tame("dazed", "tongue", 0, n * 2 / 3, 4), stars(15, -23, 8, n))
                                       for n in range(6)], 5)
    wincing = [stretched(tame("dazed", "snarl", 1, 0, -2), .85, 1.15),
               stretched(tame("dazed", "snarl", .5, 1, 3), 1.1, .85)]
    atlas.animation("weasel.stunned.hurt", wincing, 5, once=True)
    atlas.animation("weasel.rouse", [moved(tame("fury", "snarl", -.4, n, blades=70 + n % 2 * 40), (-1, 0, 1, 0)[n], 0)
                                     for n in range(4)], 3)
    strides = (1, .2, -1, -.2)
    atlas.animation("weasel.ridden", [tame("peer", "shut", stride * .7, n, n % 2) for n, stride in enumerate(strides)],
                    5)
    running = [stack(speed_lines(-30, -19, 3, n), tame("glee", "grin", stride, n, n // 2))
               for n, stride in enumerate(strides)]
    atlas.animation("weasel.reined", running, 3)
    atlas.animation("weasel.skim", [stack(spray(n), picture) for n, picture in enumerate(running)], 3)
    atlas.animation("weasel.leap", [tame("glee", "tongue", 1.2, n, -1) for n in range(4)], 3)
    atlas.animation("weasel.cut", [cutting(n) for n in range(4)], 2)
    add_beating(atlas, "weasel", [wild(Pose("dazed", "snarl", 3, 5, 2, 125, 80)), wild(Pose("dazed", "snarl", 0, 2))],
                [tame("dazed", "tongue", stride, 0, 2) for stride in (1, -1)])
