"""The tanuki, 30x24: a round belly, a bandit's mask, and a leaf on its head.

Won, it lies on its back, and its belly is a studded drum. A disguise is the true thing's picture, with a tell laid
over it: the leaf, and now and then its tail.
"""
from dataclasses import dataclass, replace
from math import cos, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, stars
from actors.joints import Joint, Spot, within
from actors.shapes import ball, paint, star, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, rect, stack

HEIGHT = 24
FUR, BELLY, DARK = "toon", "wwyt", "m"

EYES = dict(zip(("sly", "blink", "fury", "wince", "dazed", "glad", "wide"), grids("""
.... .... y... w... w.w. .... .ww.
wwww .... yyy. .ww. .w.. .ww. wwkw
wwkw wwww yyry ...w w.w. w..w wwkw
.ww. .... .yy. www. .... .... .ww.
"""), strict=True))
MOUTHS = dict(zip(("smirk", "gape", "teeth"), grids("""
k...k kkkkk kkkkk
.kkk. kpppk kwwwk
..... .krk. .kkk.
"""), strict=True))
FACES = {"sly": "smirk", "blink": "smirk", "fury": "teeth", "wince": "gape", "dazed": "gape", "glad": "gape",
         "wide": "smirk"}
LEAVES = grids("""
...iij ......
.iijih ..iiij
iihhh. .ijjih
hhh... ihhhh.
g..... gh....
""")
PEEP = grid("""
wk.wk
ww.ww
""")


@dataclass(frozen=True)
class Pose:
    face: str = "sly"
    step: float | None = None
    sink: int = 0
    belly: float = 0  # how far it is thrust out
    head: Spot = (1, -22)
    paws: tuple[Spot, Spot] = ((-5, -9), (13, -11))
    wag: float = 0


def head(x: float, y: float, face: str, leaf: int = 0) -> Picture:
    left, top = round(x), round(y)
    ears = stack(*(stack(ball(left + side, top - 6, 2.8, 2.8, "n"), ball(left + side, top - 6, 1.3, 1.3, "m"))
                   for side in (-6, 6)))
    skull = stack(ball(left, top, 8.5, 6.5, FUR), ball(left, top + 2, 10, 3.6, "ton"))
    put(skull, within(stack(ball(left - 3.5, top, 4.4, 3.4, DARK), ball(left + 5.5, top, 4, 3.4, DARK)), skull))
    put(skull, ball(left + 1.5, top + 3.6, 4, 3, "wwy"))
    eye = EYES[face]
    return stack(outline(stack(ears, skull)), moved(eye, left - 5, top - 3),
                 moved(flip(eye, 4) if face in ("fury", "wince") else eye, left + 3, top - 3),
                 rect({}, left, top + 1, 3, 2, "k"), moved(MOUTHS[FACES[face]], left - 1, top + 4),
                 moved(outline(LEAVES[leaf]), left - 1, top - 11))


def tail(root: Joint, size: float = 1) -> Picture:
    shape = root.line("o", (0, 0, 1.5 * size), (0, -6 * size, 4 * size), (0, -11 * size, 2.6 * size))
    return outline({(x, y): DARK if (up := -root.local(x + .5, y + .5)[1] / size) > 10 or 5 < up < 7.4 else
                    "t" if (x - 1, y - 1) not in shape else "o" for x, y in shape})


def limb(root: Spot, end: Spot) -> Picture:
    return outline(stack(stroke("n", (*root, 2), (*end, 1.6)), ball(*end, 2.2, 2.2, "nm")))


def standing(pose: Pose) -> Picture:
    y = pose.sink - 10
    feet = []
    for n, x in enumerate((-6, 6)):
        turn = (pose.step or 0) + n * pi
        ahead, lift = (0., 0.) if pose.step is None else (3 * cos(turn), max(0., -2.5 * sin(turn)))
        feet.append(outline(ball(x + ahead, -2.5 - lift, 3.6, 1.9, "nm")))
    body = stack(ball(0, y, 11.5, 8.6, FUR), ball(3 + pose.belly, y + 1, 8 + pose.belly / 2, 7, BELLY))
    navel = {(round(5 + pose.belly * 1.4) + i, y + 2 + j): "o" for i, j in ((0, 0), (-1, -1), (1, 1), (1, -1), (-1, 1))}
    middle, top = pose.head[0], pose.head[1] + pose.sink
    bristles = (point(Joint(middle + i, top + j, angle), 10, 2.8)
                for i, j, angle in ((-5, -6, -22), (6, -6, 24), (-8, 0, -66), (-10, 8, -62), (8, 0, 68)))
    near, far = ((i, j + pose.sink) for i, j in pose.paws)
    return stack(tail(Joint(-9, y + 5, -62 + pose.wag)), *bristles, limb((7, y - 5), far), *feet, outline(body), navel,
                 limb((-7, y - 5), near), head(middle, top, pose.face))


def drum(top: int, bulge: float) -> Picture:
    """Its belly: a hide, a row of studs, and fur below."""
    def colour_at(x: float, y: float) -> str:
        down = (y - top) / (-1 - top)
        if abs(x) > (16.5 + bulge) * (1 - (abs(down - .42) / .68) ** 2.4) ** .5:
            return ""
        if y < top + 2:
            return "w"
        if down < .66 - (x / 15) ** 2 * .36:
            return "n" if top + 4 < y < top + 6 and (x + 1) % 5 < 2 else "t" if x > 10 else "y"
        return "n" if down > .9 - (x / 15) ** 2 * .3 or x > 11 else "t" if x < -11 else "o"
    return outline(paint(-24, top, 24, -1, colour_at))


def lying(face: str, kick: float = 0, top: int = -HEIGHT, bulge: float = 0, paw: Spot = (4, -13),
          stride: float = 1) -> Picture:
    legs = (limb((-13, -8 - n * 3), (-20 + n - stride * cos(kick + n * pi), -11 - n * 6 + stride * sin(kick + n * pi)))
            for n in range(2))
    return stack(tail(Joint(-12, -4, -86 + 7 * sin(kick))), *legs, drum(top, bulge), limb((10, -7), paw),
                 head(19, -9 + (sin(kick) > .5), face, int(sin(kick) > 0)))


def rings(y: int, radius: float, count: int) -> Picture:
    """Its sound, to either side."""
    return {(round(side * (radius + n * 5) * cos(turn / 40)) + i, round(y + (radius + n * 5) * sin(turn / 40))): "wy"[i]
            for side in (-1, 1) for n in range(count) for turn in range(-22, 11) for i in range(2)}


def scuff(frame: int) -> Picture:
    return stack(*(ball(-12 - frame * 3 - n * 7, -2 - frame - n, 2.6 - n, 2.2 - n, "ed") for n in range(2)))


def disguise(atlas: Atlas, name: str, frames: list[tuple[str, int]], top: int, rump: Spot, eyes: Spot) -> None:
    """The true thing's frames, four times round. The leaf always shows, and the tail slips out in the last round."""
    leaves = [atlas.sprite(f"tanuki.{name}.leaf.{n}", moved(outline(leaf), -1, top - 4))
              for n, leaf in enumerate(LEAVES)]
    tails = [atlas.sprite(f"tanuki.{name}.tail.{n}", tail(Joint(*rump, angle), .72))
             for n, angle in enumerate((-50, -80, -110))]
    peep = atlas.sprite(f"tanuki.{name}.eyes", moved(outline(PEEP), round(eyes[0]), round(eyes[1])))
    for lap in range(4):
        for n, (sprite, ticks) in enumerate(frames):
            slips = lap == 3
            layers = [tails[(0, 1, 2, 1)[n % 4]]] * slips + [sprite, leaves[slips and n % 2]]
            atlas.frame(f"tanuki.{name}", layers + [peep] * (slips and name != "coin"), ticks)


def wild(atlas: Atlas) -> None:
    rest = Pose()
    atlas.animation("tanuki.stand", [standing(rest), standing(replace(rest, sink=1, wag=12)), standing(rest),
                                     standing(replace(rest, face="blink", wag=-10))], (20, 12, 20, 8))
    atlas.animation("tanuki.walk", [
        standing(Pose(step=n * pi / 3, sink=int(n % 3 == 1), wag=14 * sin(n * pi / 3),
                      paws=((-6 - 2 * cos(n * pi / 3), -9), (13, -11 + cos(n * pi / 3))))) for n in range(6)], 4)
    atlas.animation("tanuki.warn", [
        standing(Pose("fury", None, 2, n % 2, (-1, -22), (((-13, -19), (14, -10)), ((0, -10), (14, -20)))[n // 2], 30))
        for n in range(4)], 4)
    atlas.animation("tanuki.pounce", [standing(Pose("fury", n * pi + 1, -1, 5, (-4, -22), ((-15, -16), (7, -25)),
                                                    -30 - 10 * n)) for n in range(2)], 5)
    atlas.animation("tanuki.laugh", [
        standing(Pose("glad", None, 2 + n % 2, 1, (-1 - n % 2, -21), (((1, -10), (13, -18)), ((-10, -16), (11, -9)))
                      [n // 2], 20 * (n % 2))) for n in range(4)], 6)
    atlas.animation("tanuki.block", [
        stack(standing(Pose("glad", None, 0, thrust, (-2, -22), ((-11, -9), (10, -17)))), moved(star(size), 17, -10))
        for thrust, size in ((5, 4), (1, 2), (3, 0))], 4, once=True)
    add_beating(atlas, "tanuki", [standing(Pose("wince", n * 2, paws=((-14, -18), (14, -19)), wag=40))
                                  for n in range(2)], [lying("dazed", n * pi, stride=3) for n in range(2)])
    coin = [(f"coin.idle.{n}", ticks) for n, ticks in enumerate((12, 5, 4, 4, 4, 5))]
    disguise(atlas, "coin", coin, -16, (-2, -6), (0, 0))
    disguise(atlas, "sign", [("sign.idle.0", 7)] * 6, -23, (-1, -5), (-2, -16))
    disguise(atlas, "lantern", [("lantern.unlit.0", 7)] * 6, -32, (-4, -5), (-2, -21))


def tame(atlas: Atlas) -> None:
    turns = [n * pi / 3 for n in range(6)]
    atlas.animation("tanuki.stunned", [stack(lying("dazed", turn), stars(10, -29, 10, n))
                                       for n, turn in enumerate(turns)], 5)
    atlas.animation("tanuki.stunned.hurt", [stretched(lying("wince", 0, stride=3), .85, 1.15),
                                            lying("wince", 2, -20, 3)], 5, once=True)
    atlas.animation("tanuki.rouse", [moved(lying("fury", n * pi / 2, stride=3), (-1, 0, 1, 0)[n], 0)
                                     for n in range(4)], 3)
    atlas.animation("tanuki.ridden", [lying("wide", n * pi / 2, paw=(4, -13 - n % 2 * 3)) for n in range(4)], 9)
    atlas.animation("tanuki.reined", [lying("sly", n * pi, paw=(7, -4)) for n in range(2)], 9)
    atlas.animation("tanuki.shuffle", [
        stack(scuff(n % 3), lying("wide", turn, paw=(5 + 5 * cos(turn), -3 - max(0., 3 * sin(turn))), stride=3))
        for n, turn in enumerate(turns)], 3)
    atlas.animation("tanuki.give", [lying("wince", 0, -22, 2, (10, -20), 3), lying("wince", 1, -20, 4, (11, -21), 4)],
                    2, once=True)
    atlas.animation("tanuki.beat", [
        stack(rings(-18, 21 + n * 4, 2 - n // 2), lying("glad", n * 2, top, bulge, (1, -17)))
        for n, (top, bulge) in enumerate(((-30, -2), (-22, 2), (-25, 0)))], 4, once=True)
    atlas.animation("tanuki.boom", [lying("fury", 0, -HEIGHT, 3, (13, -26), 3)] + [
        stack(rings(-12, 24 + n * 7, 3 - n // 2), lying("glad", n * 2, bulge=n % 2 * 3, paw=(0, -16), stride=3))
        for n in range(4)] + [lying("glad")], 4, once=True)


def draw_all(atlas: Atlas) -> None:
    wild(atlas)
    tame(atlas)
