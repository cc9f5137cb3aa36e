"""The monkey, 20x24, and its chestnut. Wild, it carries a basket of burrs. Won, it wears the basket upside down."""
from dataclasses import dataclass, replace
from math import cos, floor, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import stars
from actors.moods import sweat_drop
from actors.shapes import around, ball, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, grids, moved, outline, recolour, stack

HEIGHT = 24

HEAD = grid("""
......y..y......
.....tyytyy.....
....tyyyyyyyt...
...ttyywwywwyt..
.ootyywsswsswwo.
o99otwsssssssswo
o9rotwsssssssswo
o99otwsssssssswo
.oootwrsssssssr.
...ootws99p9p99.
...nootw9999999.
....nootw99999..
......nootww....
""")
SLY, WIDE, BLINK, ANGRY, SQUEEZED, CROSSED, UPWARD, KEEN = (moved(eyes, 7, 5) for eyes in grids("""
qqq.qqq ww..ww. ....... kk...kk k.....k k.k.k.k wk..wk. kk...kk
wk..wk. wk..wk. ....... qkk.kkq .kk.kk. .k...k. wk..wk. wkk.kkw
wk..wk. wk..wk. kk..kk. qwq.qwq k.....k k.k.k.k ww..ww. wk...kw
"""))
SMIRK, GRIN, SCREECH, HOOT, LOLL = (moved(mouth, 8, 10) for mouth in grids("""
p...... pwwwwwp kwkkkwk ...pp.. .ppppp.
.ppppp. .ppppp. kpprrpk ...pp.. ...rr..
....... ....... .kkkkk. ....... ...rr..
"""))
BASKET = grid("""
jjjjjjjjjj
hhhhhhhhhg
ihiihiihhg
hiihiihhgg
.hhgghhgg.
.ihiihhgg.
.hiihhggf.
..gggggf..
""")
UPTURNED_BASKET = grid("""
..wwwwwwwwwwwwwwwwww..
.jiihjiihjiihjiihiihg.
.hhgihhgihhgihhgihhgg.
jjjjjjjjjjjjiiiiiiiihh
""")

Place = tuple[float, float]
Limb = tuple[Place, Place]  # the elbow and the hand, or the knee and the foot


@dataclass(frozen=True)
class Pose:
    head: tuple[int, int] = (-5, -22)
    hip: Place = (-3, -5)
    chest: Place = (0, -9)
    arm: Limb = ((2, -5), (4, -1.5))
    far_arm: Limb = ((6, -6), (8, -1.5))
    leg: Limb = ((0, -5), (-2, -1.5))
    far_leg: Limb = ((2, -4), (1, -1.5))
    wag: float = 0
    eyes: Picture | None = None
    mouth: Picture | None = None


def burr(x: float, y: float, radius: float, turn: float) -> Picture:
    """A chestnut in its husk."""
    spines: Picture = {}
    for across, down in around(8, 1, turn):
        for step in range(10):
            reach = radius - .5 + step / 2
            spines[floor(x + across * reach), floor(y + down * reach)] = "w" if step > 6 else "9" if step > 5 else "z"
    return stack(outline(ball(x, y, radius + 1, radius + 1, "p")), spines, ball(x, y, radius - .4, radius - .4, "yttn"))


def fur(*knots: tuple[float, float, float]) -> Picture:
    """A stroke that is lit from above and shaded below."""
    shape = stroke("t", *knots)
    return {(x, y): "o" if (x, y + 1) not in shape else "y" if (x, y - 1) not in shape else "t" for x, y in shape}


def limb(root: Place, joints: Limb, near: bool) -> Picture:
    middle, (x, y) = joints
    picture = stack(fur((*root, 1.5), (*middle, 1.2), (x, y, 1)), ball(x + .6, y, 1.6, 1.1, "9s"))
    return outline(picture, "m") if near else outline(recolour(picture, "yto9s", "oonsq"))


def tail(hip: Place, wag: float) -> Picture:
    x, y = hip
    tip = x - 11 + wag
    return outline(fur((x - 2, y + 2, 1), (x - 7, y + 2.5, 1), (tip, y + 1, 1), (tip - 1.5, y - 2, 1),
                       (tip, y - 4.5, 1), (tip + 2, y - 3.5, .6)))


def figure(pose: Pose, behind: Picture, hat: Picture) -> Picture:
    (hip_x, hip_y), (chest_x, chest_y) = pose.hip, pose.chest
    trunk = stack(fur((*pose.hip, 4.2), (*pose.chest, 4)), ball(hip_x - 2, hip_y + 1.5, 2, 2, "sr"),
                  stroke("w", (hip_x + 2.5, hip_y + 1, 1.2), (chest_x + 1.5, chest_y + 1.5, 1.8)))
    head = moved(outline(stack(HEAD, pose.eyes or SLY, pose.mouth or SMIRK)), *pose.head)
    arm = limb((chest_x - 1, chest_y + 1), pose.arm, True)
    near = stack(trunk, limb(pose.hip, pose.leg, True), arm)
    # The limbs are parted from the trunk by a softer line than the ink that goes round it all.
    body = outline({point: c for point, c in near.items() if c != "m"})
    body.update({point: "n" for point, c in near.items() if c == "m" and point in trunk})
    return stack(tail(pose.hip, pose.wag), limb(pose.chest, pose.far_arm, False), limb(pose.hip, pose.far_leg, False),
                 behind, body,
                 crop(head, -30, 1 - HEIGHT, 60, 60) if hat else head, hat)


def wild(pose: Pose, held: Picture | None = None) -> Picture:
    x, y = round(pose.chest[0]) - 13, round(pose.chest[1]) - 8
    load = stack(burr(x + 8, y - 5, 2.4, .3), burr(x + 2.5, y - 2.5, 2.4, 0), moved(outline(BASKET), x, y))
    return stack(figure(pose, load, {}), held or {})


def tame(pose: Pose, rattle: int = 0) -> Picture:
    return figure(pose, {}, moved(outline(UPTURNED_BASKET), -11 + rattle, -HEIGHT))


def gallop(phase: float, eyes: Picture, mouth: Picture, stride: float) -> Pose:
    """On all fours: the hands reach out while the feet push off, and then they cross."""
    def paw(x: float, shift: float) -> Limb:
        angle = 2 * pi * (phase + shift)
        reach, lift = stride * cos(angle), max(0, -stride * .6 * sin(angle))
        return (x + reach * .4 - 1, -4.5 - lift * .6), (x + reach, -1.5 - lift)
    bob = round(sin(2 * pi * phase) * .8)
    return Pose((-4, -22 + max(0, bob)), (-6, -8 + bob), (0, -8), paw(3, 0), paw(5, .12), paw(-7, .5), paw(-5, .62),
                -2 - 2 * cos(2 * pi * phase), eyes, mouth)


def climb(phase: float, eyes: Picture, mouth: Picture) -> Pose:
    """The wall is at x = 10."""
    swing = 3 * cos(2 * pi * phase)
    return Pose((-8, -22), (-2, -4), (-1, -9), ((4, -7 - swing / 2), (8.5, -10 - swing)),
                ((5, -11 + swing / 2), (8.5, -14 + swing)), ((3, -4 + swing / 2), (8.5, -1 + swing * .7)),
                ((4, -4 - swing / 2), (8.5, -2 - swing * .7)), swing / 2, eyes, mouth)


SIT = Pose()
SCRATCH = replace(SIT, far_arm=((12, -13), (10, -21)), eyes=UPWARD, mouth=HOOT)
WIND_UP = Pose((-6, -22), (-3, -5), (-1, -9), far_arm=((10, -15), (9, -24)), arm=((2, -7), (6, -6)), eyes=ANGRY,
               mouth=GRIN, wag=-2)
THROW = Pose((-3, -21), (-3, -5), (2, -8), arm=((-1, -5), (-4, -4)), far_arm=((10, -11), (16, -13)), eyes=ANGRY,
             mouth=SCREECH, wag=2)
CROUCH = Pose((-3, -17), (-5, -7), (1, -5), ((0, -3), (5, -1.5)), ((7, -3), (10, -1.5)), ((-2, -5), (-6, -1.5)),
              ((0, -4), (-3, -1.5)), 0, ANGRY, GRIN)
LEAP = Pose((-4, -23), (-5, -6), (0, -10), ((5, -8), (11, -8)), ((9, -13), (14, -16)), ((-7, -3), (-11, 1)),
            ((-3, -2), (-6, 2)), -3, WIDE, SCREECH)
FALL = replace(LEAP, arm=((4, -6), (9, -3)), leg=((0, -4), (1, 0)), far_leg=((3, -5), (5, -1)), wag=1, mouth=HOOT)
SLUMP = Pose((-7, -21), (-2, -4), (-1, -8), ((-6, -5), (-9, -1.5)), ((5, -5), (7, -2)), ((3, -3), (7, -2.5)),
             ((5, -3), (10, -3.5)), -2, CROSSED, LOLL)
FLAIL = Pose((-7, -22), (-1, -5), (-1, -9), ((-7, -8), (-12, -11)), ((8, -10), (13, -14)), ((3, -4), (7, -3)),
             ((4, -7), (9, -8)), 2, SQUEEZED, SCREECH)


def draw_wild(atlas: Atlas) -> None:
    scratching = [SCRATCH, replace(SCRATCH, far_arm=((12, -12), (11, -18)), wag=1)]
    idling = [SIT, replace(SIT, wag=1.5, head=(-5, -21)), SIT, replace(SIT, eyes=BLINK, wag=-1), SIT, *scratching * 3]
    atlas.animation("monkey.sit", [wild(pose) for pose in idling], (20, 20, 20, 6, 20, *[6] * 6))
    atlas.animation("monkey.scamper", [wild(gallop(n / 6, WIDE, GRIN, 4.5)) for n in range(6)], 3)
    atlas.animation("monkey.warn", [wild(replace(WIND_UP, far_arm=((10, -15), (9 - n, -24)), wag=-n),
                                         burr(9 - n, -28, 3.4, n * .2)) for n in (0, 2)], 4)
    atlas.animation("monkey.throw", [wild(replace(THROW, far_arm=((10, -15), (14, -21)))), wild(THROW),
                                     wild(replace(THROW, far_arm=((9, -8), (13, -5)), eyes=SLY, mouth=GRIN))],
                    (2, 6, 8), once=True)
    atlas.animation("monkey.crouch", [wild(replace(CROUCH, hip=(-5, -7 - n), wag=2 * n)) for n in (0, 1)], 4)
    atlas.animation("monkey.leap", [wild(LEAP)])
    atlas.animation("monkey.fall", [wild(FALL)])
    jeers = [replace(SIT, far_arm=((12, -13), (13 + n, -21 + n)), head=(-5, -22 + n // 2), wag=n,
                     eyes=eyes, mouth=mouth)
             for n, eyes, mouth in ((0, SQUEEZED, GRIN), (2, SQUEEZED, SCREECH))]
    atlas.animation("monkey.jeer", [wild(pose) for pose in jeers], 7)


def draw_tame(atlas: Atlas) -> None:
    atlas.animation("monkey.tumble", [tame(replace(FLAIL, wag=n, arm=((-7, -8), (-12, -11 + 2 * n))))
                                      for n in (0, 2)], 4)
    atlas.animation("monkey.stunned", [stack(tame(replace(SLUMP, head=(-7 + round(cos(n * pi / 3)), -21))),
                                             stars(0, -HEIGHT - 5, 10, n)) for n in range(6)], 6)
    rousing = replace(SIT, head=(-7, -22), far_arm=((11, -13), (10, -20)), eyes=ANGRY, mouth=GRIN)
    atlas.animation("monkey.rouse", [tame(replace(rousing, wag=n), n) for n in (-1, 1)], 4)
    atlas.animation("monkey.ridden", [tame(gallop(n / 6, UPWARD, HOOT, 3)) for n in range(6)], 5)
    atlas.animation("monkey.reined", [tame(gallop(n / 6, KEEN, GRIN, 5.5)) for n in range(6)], 3)
    atlas.animation("monkey.climb", [tame(climb(n / 6, UPWARD, GRIN)) for n in range(6)], 3)
    atlas.animation("monkey.cling", [stack(tame(climb(.1, SQUEEZED, GRIN)), sweat_drop(-12 - n, -17 + 2 * n))
                                     for n in range(3)], 8)
    atlas.animation("monkey.bound", [tame(replace(LEAP, head=(-4, -22), eyes=KEEN))])
    atlas.animation("monkey.pelt", [tame(replace(THROW, head=(-4, -22), far_arm=arm, eyes=KEEN))
                                    for arm in (((10, -13), (15, -18)), ((10, -10), (16, -10)))], (3, 17), once=True)


def draw_all(atlas: Atlas) -> None:
    draw_wild(atlas)
    draw_tame(atlas)
    # It keeps its burrs while it winces or is stunned, since it is no ride yet.
    wince = [wild(replace(FLAIL, wag=n, head=(-4 - n, -22))) for n in (1, 0)]
    kicks = [replace(FLAIL, eyes=CROSSED, mouth=LOLL, wag=n, leg=((3, -4), (7, n - 4))) for n in (0, 3)]
    add_beating(atlas, "monkey", wince, [figure(pose, {}, {}) for pose in kicks])
    atlas.animation("chestnut.fly", [burr(0, -8, 4, n * pi / 12) for n in range(3)], 3)
    # One that flies for the hero has lost its spines.
    nut = outline(stack(ball(0, -6, 4.5, 4, "ooon"), stroke("o", (2, -6, 2), (5.5, -6, .4)),
                        crop(ball(0, -6, 4.5, 4, "yt"), -6, -12, 4, 12), {(0, -8): "w", (1, -8): "w"}))
    streaks = [stack(*(stroke("w", (-7 - gap, y, .4), (-11 - gap - n, y, .4)) for gap, y in ((n, -8.5), (2 - n, -4.5))))
               for n in (0, 2)]
    atlas.animation("chestnut.shelled", [moved(stack(streak, nut), 0, -2) for streak in streaks], 3)
