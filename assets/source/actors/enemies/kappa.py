"""The kappa, 28x20: a river imp with a beak, a dish of water on its head, and a turtle's shell.

Wild, it squats, and its shell bristles with pink points. Won, it swims on its belly, and the shell is the seat.
"""
from dataclasses import dataclass, replace
from math import cos, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, speed_lines, stars
from actors.joints import Joint, rounded, shaded, within
from actors.shapes import star, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, rect, stack

HEIGHT = 20

HEAD = grid("""
....wwwwwww....
..wwxxxwxxxww..
.a2wwvvvvvww2a.
a22a2wwwww2a22a
22a22a22a22a222
2a2i2ji2ji2ji2a
a2hiijjjiiiii.2
2ahiiiiiiiiiii.
.ahiiiiiiiiiii.
..hhiiiiiiiiii.
..ghhiiiiiiii..
...gghhhhhhh...
""")
EYES = dict(zip(("sly", "blink", "fury", "dazed", "peer", "glee"), grids("""
kkk..kk ....... kk....k ....... .ww..ww .......
wwkk.wk ....... ykkk.kk w.w.w.w wwkw.wk .kk..k.
wwkw.wk kkkk.kk yyry.yr .w...w. wwkw.wk k..k..k
.ww.... ....... .yy..y. w.w.w.w .ww.... .......
"""), strict=True))
BEAKS = dict(zip(("shut", "open", "grin"), grids("""
.yyyyy.. .yyyyyy. .yyyyy..
yyyyyyyt yyyyyyyt yyyyyyyt
onnnnnnt oppppp.t op88pnnt
.ttttt.. op88p... .ttttt..
........ .ttttt.. ........
"""), strict=True))


def head(x: float, y: float, eye: str, beak: str) -> Picture:
    """With the middle of its face at the place."""
    face = stack(outline(HEAD), moved(EYES[eye], 6, 5), moved(outline(BEAKS[beak]), 9, 10))
    return moved(face, round(x) - 8, round(y) - 7)


def limb(root: tuple[float, float], bend: tuple[float, float], end: Joint, near: bool = True) -> Picture:
    """An arm or a leg, with a webbed hand that points along the joint."""
    skin, web = ("i", "j") if near else ("g", "h")
    fingers = [end.line(skin, (0, 0, .8), (4.5, spread, .5)) for spread in (-2.6, 0, 2.6)]
    hand = stack(end.shape(web, (0, 0), (3.8, -2.6), (3.8, 2.6)), *fingers)
    arm = stroke(skin, (*root, 2.1), (*bend, 1.5), (end.x, end.y, 1.1))
    return outline(stack(shaded(arm, "iih", 1) if near else arm, hand))


def shell(joint: Joint) -> Picture:
    """Its rim lies along the joint, and its flattened crown is 9 above that."""
    dome = shaded(joint.shape("g", *rounded((-15, 1), (-14, -10), (12, -10), (13, 1))), "hgf")
    seams = stack(joint.line("f", (-13, -4, .3), (-8, -5, .3), (-4, -3.5, .3), (2, -3.5, .3), (6, -5, .3),
                             (12, -4, .3)),
                  *(joint.line("f", (x, -9, .3), (x + lean, -4, .3), (x, 0, .3)) for x, lean in ((-7, -1), (4, 2))),
                  joint.line("f", (-1, -3, .3), (-1, 0, .3)))
    return outline(stack(dome, within(seams, dome), shaded(joint.line("t", (-13, 0, 1.4), (11, 0, 1.4)), "yto", 1)))


def bubbles(x: float, y: float, frame: int) -> Picture:
    return stack(*(outline({(round(x - age * 3), round(y - age * age * .5 + n % 2 * 3)): "w"}, "x")
                   for n in range(3) for age in [n * 1.5 + frame % 4 * .38]))


@dataclass(frozen=True)
class Pose:
    eye: str = "sly"
    beak: str = "shut"
    lean: float = -32  # of its shell, clockwise from level
    bob: float = 0
    step: float = 0
    hands: tuple[float, float] = (13, -5)
    kick: float | None = None  # how far through a stroke it is, if it swims


def legs(pose: Pose, near: bool) -> Picture:
    if pose.kick is None:
        swing = pose.step if near else -pose.step
        x = -4 if near else 1
        return limb((x - 1, -7), (x + 3 + swing / 2, -5), Joint(x + swing, -2 - max(swing, 0) / 2, 0), near)
    out = sin(pose.kick + (0 if near else 1))
    return limb((-8, -6), (-11 - out * 2, -3 + out), Joint(-16 - out * 3, -5 - (not near) * 3, 180 + out * 25), near)


def wild(pose: Pose) -> Picture:
    back = Joint(-3, -9 + pose.bob, pose.lean)
    belly = outline(shaded(back.line("y", (-5, 2, 3.6), (6, 2, 4)), "wyt"))
    spines = stack(*(point(back.then(x, -9 + abs(x + 1) / 6, x * 3 - pose.lean / 2), 10, 2.8) for x in (-10, -4, 2, 8)))
    x, y = pose.hands
    shoulder = back(7, 2)
    arms = [limb(shoulder, ((shoulder[0] + x) / 2, max(shoulder[1], y) + 2), Joint(x + dx, y + dy, turn), near)
            for dx, dy, turn, near in ((3, -3, -25, False), (0, 0, 10, True))]
    neck = back(12, 0)
    return stack(legs(pose, False), arms[0], spines, belly, shell(back), legs(pose, True),
                 head(neck[0] + 2, neck[1] - 2, pose.eye, pose.beak), arms[1])


def tame(eye: str, beak: str, turn: float, nod: float = 0, stroke_size: float = 1, walks: bool = False) -> Picture:
    """`turn` is how far through a stroke it is, and `nod` how far its head is lowered and its legs raised."""
    belly = outline(shaded(stroke("y", (-8, -8, 3.6), (7, -8, 3.8)), "wyt"))
    seat = {(x, y): c for (x, y), c in shell(Joint(0, -11, 0)).items() if y >= -HEIGHT}
    rect(rect(seat, -13, -HEIGHT - 1, 25, 1, "k"), -13, -HEIGHT, 25, 2, "w")
    rect(seat, -12, -HEIGHT + 2, 23, 1, "j")

    def pair(near: bool) -> Picture:
        phase = turn + (0 if near else pi if walks else .9)
        out, round_ = sin(phase) * stroke_size, cos(phase) * stroke_size
        if walks:
            return stack(*(limb((x, -8), (x + 2, -5), Joint(x + way * out * 3, -2 - max(way * round_, 0) * 2, 0), near)
                           for x, way in ((-9, 1), (6, -1))))
        return stack(limb((-9, -8), (-11 - out * 3, -4 + out - nod * .3),
                          Joint(-17 - out * 4, -6 - (not near) * 3 - nod * .9, 180 + out * 25 + nod * 4), near),
                     limb((6, -8), (7 + round_ * 2, -4), Joint(9 + round_ * 6, -3 + abs(out), 70 - round_ * 65), near))
    return stack(pair(False), belly, seat, pair(True), head(17, -13 + nod, eye, beak))


def darting(frame: int) -> Picture:
    """It bores through the water behind a bow wave."""
    bow = {(round(19 + (15 - ring * 4 - frame % 2 * 2) * cos(turn)),
            round(-12 + (15 - ring * 2) * sin(turn))): "wx"[ring]
           for ring in range(2) for n in range(-34, 35) for turn in [n / 24]}
    return stack(speed_lines(-24, -19, 4, frame), tame("fury", "shut", pi / 2, 1, 1.2), bow, bubbles(-26, -6, frame))


def draw_all(atlas: Atlas) -> None:
    turns = [n * pi / 3 for n in range(6)]
    atlas.animation("kappa.walk", [wild(Pose(bob=-abs(sin(turn)), step=3 * cos(turn), hands=(12 - 2 * cos(turn), -5)))
                                   for turn in turns], 5)
    swimming = Pose(lean=-8, bob=-1)
    atlas.animation("kappa.swim", [stack(wild(replace(swimming, eye="blink" if n == 5 else "sly", kick=turn,
                                                      hands=(11 + 4 * cos(turn), -2))), bubbles(-14, -12, n))
                                   for n, turn in enumerate(turns)], 6)
    atlas.animation("kappa.warn", [stack(wild(Pose("fury", "open", -48, n % 2, 0, (19, -20 - n % 2 * 3))),
                                         moved(star((5, 2, 4, 1)[n]), 24, -28)) for n in range(4)], 3)
    atlas.animation("kappa.lunge", [stack(speed_lines(-22, -17, 3, n),
                                          wild(replace(swimming, eye="fury", beak="open", kick=n * pi / 2,
                                                       hands=(23 + n % 2 * 2, -6)))) for n in range(4)], 3)
    atlas.animation("kappa.grip", [stack(wild(Pose("glee", "grin", -40 + n % 2 * 6, n % 2, 0, (23 - n % 2 * 3, -17),
                                                   n * pi / 2)),
                                         bubbles(8, -28, n)) for n in range(4)], 4)

    atlas.animation("kappa.stunned", [stack(tame("dazed", "open", turn, 3, .3), stars(17, -22, 8, n))
                                      for n, turn in enumerate(turns)], 5)
    atlas.animation("kappa.stunned.hurt", [stretched(tame("dazed", "open", 0, -2), .85, 1.15),
                                           stretched(tame("dazed", "open", 2, 3), 1.1, .85)], 5, once=True)
    atlas.animation("kappa.rouse", [moved(tame("fury", "open", n * pi, -1), (-1, 0, 1, 0)[n], 0) for n in range(4)], 3)
    atlas.animation("kappa.ridden", [tame("blink" if n == 5 else "peer", "shut", turn, n // 3, .45)
                                     for n, turn in enumerate(turns)], 8)
    for name, eye, nod in (("reined", "glee", 0), ("dive", "sly", 5), ("rise", "peer", -5)):
        atlas.animation(f"kappa.{name}", [stack(bubbles(-24, -8 - nod, n), tame(eye, "grin", turn, nod))
                                          for n, turn in enumerate(turns)], 4)
    atlas.animation("kappa.waddle", [tame("peer", "open", turn, n % 3 // 2, walks=True)
                                     for n, turn in enumerate(turns)], 4)
    atlas.animation("kappa.dart", [darting(n) for n in range(4)], 2)
    atlas.animation("kappa.glide", [stack(bubbles(-25, -8, n), tame("glee", "grin", pi / 2 + n * .4))
                                    for n in range(4)],
                    5, once=True)
    add_beating(atlas, "kappa", [wild(Pose("dazed", "open", -52, -1, 2, (16, -18))), wild(Pose("dazed", "open", -24))],
                [tame("dazed", "open", turn, 2) for turn in (0, pi)])
