"""The oni, 36x72: a red brute in a tiger's skin, with an iron club.

Wild, its horns and the club's studs are pink. Won, its mane lies flat and is the seat.
"""
from dataclasses import dataclass, replace
from math import atan2, cos, hypot, pi, sin, sqrt

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, stars
from actors.joints import Joint, Spot, lock, rounded, shaded, within
from actors.moods import sweat_drop
from actors.shapes import ball, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, rect, stack

SKIN, FAR_SKIN, IRON, HAIR = "srq", "rqp", "dcb", "wed"
SEATED = 28  # how far its head sinks when it sits or stoops
CLUB = 40

EYES = dict(zip(("glare", "blink", "fury", "wince", "dazed", "peer"), grids("""
ww..............w ................. www............ww ................. ................. ...wwww....www...
wwww..........www ww..............w kwwww........wwwk ....www....www... ...wwww....www... .www.........www.
kwwwww......wwwwk wwwww.........www .kkwwww....wwwwk. .wwww........www. .www.........www. ..kkkk.....kkkk..
.kkkwwww..wwwkkk. .kwwwwww..wwwwwk. .kykkwww..wwkkyk. .kk...........kk. ..k..k.....k..k.. .kwkkwk...kwkkwk.
.kyykkkk..kkkyyk. ..kkkkkk..kkkkk.. .kyyykkk..kkyyyk. ...kkk.....kkk... ...kk.......kk... .kwkkwk...kwkkwk.
.kyyykyk..kyykyk. .kkkkkkk..kkkkkk. .kywwyyk..kywwyk. .....kkk..kk..... ...kk.......kk... .kwwwwk...kwwwwk.
..kkkkk....kkkk.. ................. ..kkkkk....kkkk.. .kkkk.......kkkk. ..k..k.....k..k.. ..kkkk.....kkkk..
"""), strict=True))
MOUTHS = dict(zip(("scowl", "roar", "slack", "grin"), grids("""
.w............w.. .w............w.. ................. .w............w..
kww..........wwk. kwwkkkkkkkkkkwwk. .w............w.. kww..........wwk.
kwwkkkkkkkkkkwwk. kwwkwwkwwkwwkwwk. kww...kkkk...wwk. kwwkkkkkkkkkkwwk.
kwekwwkwwkwwkewk. kweppppppppppewk. kwekkkppppkkkewk. kwewwwwwwwwwwewk.
.kkkkkkkkkkkkkk.. kkppppqqqqppppkk. .kkppp8888pppkk.. .kkppppqqppppkk..
................. .kpppq8888qpppk.. ...kkk8878kkk.... ...kkkkkkkkkk....
................. .kkwwkwwkwwkwkk.. .....k8878k...... .................
................. ...kkkkkkkkkk.... ......kkkk....... .................
"""), strict=True))
(NOSE,) = grids("""
..ss..
.ssrr.
srrrrq
pkqqkp
""")


@dataclass(frozen=True)
class Pose:
    eyes: str = "glare"
    mouth: str = "scowl"
    sink: float = 0  # of its hips
    bow: float = 0  # how much farther its head sinks
    lean: float = 0  # how far its head is ahead of its hips
    feet: tuple[Spot, Spot] = ((-8, 0), (10, 0))  # near and far
    hand: Spot = (-23, -29)  # the near one, which holds the club
    club: float = -14  # degrees clockwise from straight up
    fist: Spot = (22, -27)  # the far one
    tame: bool = False
    harmless: bool = False  # its club, while it is stuck in the ground


def limb(start: Spot, end: Spot, length: float, bend: int, girths: tuple[float, float, float], tones: str) -> Picture:
    """Two bones of this length, whose joint bends to one side."""
    reach, along = hypot(end[0] - start[0], end[1] - start[1]), atan2(end[1] - start[1], end[0] - start[0])
    out = sqrt(max(0., length ** 2 - reach ** 2 / 4)) * bend
    joint = ((start[0] + end[0]) / 2 + out * sin(along), (start[1] + end[1]) / 2 - out * cos(along))
    return shaded(stroke("r", (*start, girths[0]), (*joint, girths[1]), (*end, girths[2])), tones, 2)


def leg(hip: Spot, foot: Spot, tones: str) -> Picture:
    x, y = round(foot[0]), round(foot[1])
    sole = shaded(stroke("r", (x - 1, y - 3.5, 2.8), (x + 5, y - 3.2, 2.4)), tones, 1)
    toes = {(x + across, y - 2): "w" for across in (3, 5, 7)}
    return outline(stack(limb(hip, (x, y - 5), 8.5, 1, (6, 5, 3.6), tones), sole, toes,
                         rect({}, x - 4, y - 7, 8, 1, "t")))


def fist(hand: Spot, tones: str) -> Picture:
    x, y = round(hand[0]), round(hand[1])
    return stack(outline(ball(x, y, 4.6, 4.6, tones[0] + tones[1] * 2 + tones[2])),
                 {(x + i, y + j): "p" for i in (0, 1, 2, 3) for j in (-2, 0, 2)})


def arm(shoulder: Spot, hand: Spot, bend: int, tones: str) -> Picture:
    whole = limb(shoulder, hand, 9.5, bend, (6.6, 4.8, 4), tones)
    cuff = {spot: "d" if gap < 6.2 else "b" for spot in whole
            if 5 < (gap := hypot(spot[0] + .5 - hand[0], spot[1] + .5 - hand[1])) < 7.6
            and hypot(spot[0] - shoulder[0], spot[1] - shoulder[1]) > 8}
    return stack(outline(stack(whole, cuff)), fist(hand, tones))


def club(grip: Joint, sharp: bool) -> Picture:
    iron = shaded(grip.shape("c", (-1.6, 6), (1.6, 6), (1.8, -9), (5.4, 4 - CLUB), (3, -CLUB), (-3, -CLUB),
                             (-5.4, 4 - CLUB), (-1.8, -9)), IRON, 2)
    studs, rivets = [], []
    for n in range(4):
        down, half = 5 - CLUB + n * 6.5, 4.6 - n * .75
        studs += [point(grip.then(side * half, down, side * 90), 5, 2) for side in (-1, 1) if sharp]
        rivets.append(grip.line("z" if sharp else "y", (0, down + 1, 1.1), (0, down + 1.2, 1.1)))
    ring = outline(grip.line("t", (0, 7, 2), (0, 7.2, 2)))
    return stack(ring, *studs, outline(iron), *rivets)


def mane(top: Joint, tame: bool) -> Picture:
    hair = top.shape("d", (-14, 2), (13, 2), (13, 16), (-16, 22))
    for x, y, lean, length in ((-11, 14, 30, 13), (-13, 8, 48, 12), (-13, 2, 62, 11), (12, 6, -25, 12)):
        put(hair, lock(top.then(x, y, lean), length, 4, HAIR))
    if tame:
        return {(x, y): c for (x, y), c in hair.items() if y >= top.y}
    for x, lean, length in ((-12, 118, 10), (11, 222, 8), (-7, 150, 9), (0, 172, 10), (5, 195, 8)):
        put(hair, lock(top.then(x, 5, lean), length, 4, "wwe"))
    return hair


def head(x: int, y: int, pose: Pose) -> Picture:
    """With the middle of its crown at the place."""
    top = Joint(x, y, 0)
    jaw = 26 if pose.mouth == "roar" else 24
    face = shaded(top.shape("r", *rounded((-10, 2), (13, 2), (14, 13), (16, jaw), (-10, jaw), (-11, 13))), SKIN, 2)
    for cheek in (-7, 11):
        put(face, stack(top.line("s", (cheek, 13.5, .3), (cheek + 2, 14.5, .3)),
                        top.line("q", (cheek - 1, 15, .3), (cheek, 20, .3))))
    ear = outline(stack(top.shape("r", (-8, 10), (-15, 7), (-12, 15), (-8, 16)),
                        top.line("p", (-12, 10, .3), (-10, 13, .3))))
    earring = outline(ball(x - 11, y + 18, 1.8, 1.8, "yt"), "m")
    fringe = stack(*(lock(top.then(across, 1, across * -2), 5.5, 3.6, "wwe") for across in (-9, -4, 1, 6, 11)))
    if pose.tame:
        rect(rect(fringe, x - 16, y + 2, 32, 1, "e"), x - 17, y, 34, 2, "w")
        horns = stack(*(outline(shaded(top.line("t", (side * 13, 5, 2), (side * 18, 6, 1.6), (side * 20, 10, .5)),
                                       "yto", 1)) for side in (-1, 1)))
    else:
        horns = stack(point(top.then(-5, 4, -16), 15, 3.3), point(top.then(8, 4, 16), 15, 3.3))
    back, front = (horns, {}) if pose.tame else ({}, horns)
    return stack(outline(mane(top, pose.tame)), back, outline(face), ear, earring, outline(fringe, "p"),
                 {(i, y - 1): "k" for i in range(x - 17, x + 17)} if pose.tame else {}, front,
                 moved(EYES[pose.eyes], x - 5, y + 6), moved(MOUTHS[pose.mouth], x - 4, y + 16),
                 moved(NOSE, x + 1, y + 13))


def torso(hips: Spot, chest: Spot) -> Picture:
    trunk = shaded(stack(stroke("r", (hips[0] + 1, hips[1] - 8, 13.5), (*chest, 13)),
                         stroke("r", (chest[0] - 8, chest[1] - 3, 10.5), (chest[0] + 8, chest[1] - 3, 10.5))), SKIN, 3)
    x, y = (hips[0] + chest[0]) / 2 + 4, hips[1] - 10
    put(trunk, within(ball(x, y + 1, 9, 7, "sssr"), trunk))
    put(trunk, stack(stroke("q", (x + 1, y + 3, .3), (x + 2, y + 3, .3)),
                     stroke("q", (chest[0] - 4, chest[1] + 3, .3), (chest[0] + 1, chest[1] + 5, .3),
                            (chest[0] + 4, chest[1] + 2, .3), (chest[0] + 7, chest[1] + 5, .3),
                            (chest[0] + 12, chest[1] + 3, .3))))
    for across, down in ((-9, -3), (-7, 2), (-10, 5), (11, -6)):
        put(trunk, within(stroke("q", (x + across - 2, y + down, .3), (x + across, y + down + 1, .3)), trunk))
    waist = Joint(*hips, 0)
    pelt = shaded(waist.shape("y", (-13, -4), (14, -4), (16, 6), (11, 4), (7, 9), (2, 5), (-3, 9), (-8, 5), (-15, 8)),
                  "yyt", 2)
    for across in range(-12, 14, 6):
        put(pelt, within(waist.shape("m", (across - 1.5, -3), (across + 1.5, -3), (across + 1, 5)), pelt))
    belt = {(i, j): "wed"[(i + j) % 3] for i, j in waist.line("w", (-12.5, -4, 1.2), (0, -3, 1.2), (13.5, -4, 1.2))}
    return stack(outline(trunk), outline(pelt), outline(belt, "m"))


def oni(pose: Pose) -> Picture:
    hips = (-1., -20 + pose.sink)
    drop = pose.sink + pose.bow
    chest = (pose.lean * .6, -41 + drop * .85 + pose.sink * .15)
    swung = pose.club > 0
    near = (chest[0] - 3, chest[1]) if swung else (chest[0] - 13, chest[1] - 3)
    far = (chest[0] + 15, chest[1] - 4)
    weapon = club(Joint(*pose.hand, pose.club), not (pose.tame or pose.harmless))
    holding = arm(near, pose.hand, -1 if swung else 1, SKIN)
    free = arm(far, pose.fist, 1 if pose.fist[1] > far[1] + 6 else -1, FAR_SKIN)
    legs = stack(leg((6, hips[1]), pose.feet[1], FAR_SKIN), leg((-7, hips[1]), pose.feet[0], SKIN))
    face = head(round(pose.lean) + 1, round(drop) - 72, pose)
    # An arm that is drawn back passes behind its head.
    front = (face, weapon, holding) if swung else (holding, weapon, fist(pose.hand, SKIN), face)
    return stack(free, legs, torso(hips, chest), *front)


def striding(pose: Pose, frame: int, reach: float, bob: float) -> Picture:
    """One of six frames of a walk. `bob` is 0 for a tame one, whose crown must stay level."""
    turn = frame * pi / 3
    feet = [(home + side * reach * cos(turn), -max(0., -side * 5 * sin(turn))) for home, side in ((-6, 1), (8, -1))]
    dip = abs(cos(turn)) * 1.6
    return oni(replace(pose, feet=(feet[0], feet[1]), sink=pose.sink + dip, bow=pose.bow - dip * (1 - bob),
                       club=pose.club + 4 * sin(turn), hand=(pose.hand[0], pose.hand[1] + dip),
                       fist=(pose.fist[0] + reach * .6 * cos(turn), pose.fist[1])))


def steam(x: float, y: float, frame: int) -> Picture:
    return stack(*(outline(ball(x + side * (17 + frame * 3), y - frame * 2, 2 + frame * .6, 1.6 + frame * .6, "we"),
                           "d")
                   for side in (-1, 1)))


def swing(pivot: Spot, first: float, last: float) -> Picture:
    """The smear that the club's head leaves between two angles."""
    smear: Picture = {}
    for n in range(90):
        spoke = Joint(*pivot, first + (last - first) * n / 89)
        put(smear, spoke.line("w" if n > 45 else "e", (0, -48, .3), (0, -47 + n / 7, .3)))
    return smear


def quake(size: float, sharp: bool) -> Picture:
    """What a stamp throws up on both sides, out to the end of its reach."""
    parts = []
    for side in (-1, 1):
        for n, x in enumerate(range(22, 52, 7)):
            height = (15 - n * 1.2 - n % 2 * 3) * size
            parts.append(point(Joint(side * x, -1, side * 20), height, 3.2) if sharp else
                         outline(ball(side * x, -height / 3, 1 + height / 3.4, 1 + height / 3, "wed"), "c"))
    return stack(*parts)


def draw_wild(atlas: Atlas) -> None:
    rest = Pose()
    atlas.animation("oni.stand", [oni(rest), oni(replace(rest, bow=1, club=-17, fist=(21, -27))), oni(rest),
                                  oni(replace(rest, eyes="blink", bow=1, club=-17))], (26, 22, 26, 8))
    atlas.animation("oni.walk", [striding(replace(rest, lean=1), n, 6, 1) for n in range(6)], 5)
    raised = Pose("fury", "scowl", 1, -1, -4, ((-11, 0), (13, 0)), (-23, -60), -58, (22, -46))
    atlas.animation("oni.raise", [oni(replace(raised, lean=-1, hand=(-29, -46), club=-42, fist=(22, -36))),
                                  *[oni(replace(raised, club=-58 - n * 5, mouth="roar")) for n in range(2)] * 5],
                    (6, *[3] * 10), once=True)
    down = Pose("fury", "roar", 6, 6, 8, ((-13, 0), (13, 0)), (20, -22), 114, (27, -28))
    atlas.animation("oni.smash", [
        stack(swing((10, -34), -30, 60), oni(replace(down, sink=3, bow=2, lean=4, hand=(16, -38), club=62))),
        stack(swing((12, -26), 30, 108), oni(down),
              *(point(Joint(54 + n * 5, -1, n * 28), 13 - abs(n) * 2, 2.4) for n in (-2, -1, 1, 2)))], (2, 6),
                    once=True)
    stuck = replace(down, eyes="wince", mouth="scowl", harmless=True)
    atlas.animation("oni.stuck", [stack(oni(replace(stuck, lean=7 - n % 2 * 3, hand=(20 - n % 2, -22))),
                                        sweat_drop(-12 - n * 2, -62 - (2, 5, 5, 2)[n])) for n in range(4)], 6)
    squat = Pose("fury", "roar", 8, 2, 1, ((-13, 0), (15, 0)), (-24, -28), -50, (26, -24))
    atlas.animation("oni.crouch", [stack(oni(replace(squat, lean=n % 2 * 2)), steam(1, -56, n)) for n in range(3)], 4)
    aloft = Pose("fury", "roar", 0, 0, 0, ((-12, -7), (14, -9)), (-27, -54), -24, (28, -58))
    atlas.animation("oni.leap", [oni(replace(aloft, feet=((-7, 0), (7, -2)))), oni(aloft)], 8, once=True)
    atlas.animation("oni.quake", [stack(quake(size, True), oni(replace(squat, sink=sink, fist=(25, -10), club=-66)))
                                  for size, sink in ((.8, 10), (1.1, 9), (.6, 6))], (2, 5, 3), once=True)
    reeling = Pose("wince", "roar", 2, 0, -6, ((-10, 0), (13, -5)), (-32, -40), -52, (20, -52))
    add_beating(atlas, "oni", [oni(reeling), oni(replace(reeling, lean=-3, club=-50, feet=rest.feet))],
                [oni(replace(reeling, eyes="dazed", mouth="slack", tame=True, feet=feet))
                 for feet in (((-12, -6), (14, 0)), ((-10, 0), (15, -7)))])


def draw_tame(atlas: Atlas) -> None:
    seated = Pose("dazed", "slack", 12, SEATED - 12, 0, ((8, 0), (21, 0)), (-22, -6), -84, (24, -12), True)
    atlas.animation("oni.stunned", [stack(oni(replace(seated, lean=(0, 1, 1, 0, -1, -1)[n])), stars(1, -51, 15, n))
                                    for n in range(6)], 6)
    atlas.animation("oni.stunned.hurt", [oni(replace(seated, eyes="wince", mouth="roar", bow=bow, fist=(25, -26)))
                                         for bow in (SEATED - 16, SEATED - 10)], 5, once=True)
    atlas.animation("oni.rouse", [stack(oni(replace(seated, eyes="fury", mouth="scowl", lean=n % 2 * 2 - 1, club=-60,
                                                    fist=(25, -22 - n % 2 * 3))), steam(1, -30, n)) for n in range(3)],
                    4)
    upright = Pose("peer", "scowl", hand=(-23, -28), club=-22, tame=True)
    atlas.animation("oni.rise", [oni(replace(upright, sink=8, bow=6, hand=(-23, -18), club=-34, fist=(23, -18),
                                             feet=((-11, 0), (13, 0))))])
    atlas.animation("oni.ridden", [oni(upright), oni(replace(upright, fist=(22, -30), club=-25)),
                                   oni(replace(upright, eyes="blink"))], (30, 30, 6))
    keen = replace(upright, eyes="glare", mouth="grin", fist=(22, -34))
    atlas.animation("oni.reined", [striding(keen, n, 8, 0) for n in range(6)], 4)
    stooped = replace(keen, eyes="peer", sink=8, bow=SEATED - 8, lean=4, hand=(-23, -10), club=-48, fist=(25, -9))
    atlas.animation("oni.stoop", [striding(stooped, n, 6, 0) for n in range(6)], 4)
    atlas.animation("oni.squat", [oni(stooped)])
    hopping = replace(keen, mouth="roar", feet=((-12, -8), (14, -10)), hand=(-30, -46), club=-60, fist=(30, -52))
    atlas.animation("oni.hop", [oni(hopping)])
    falling = replace(hopping, eyes="fury", feet=((-5, 0), (6, 0)))
    atlas.animation("oni.stamp", [stack(*(rect({}, x, -66 + (x * 7 + n * 9) % 22, 1, 20, "w")
                                          for x in (-25, -21, 22, 27)),
                                        oni(falling)) for n in range(2)], 2)
    landed = replace(keen, mouth="roar", sink=3, bow=-3, feet=((-14, 0), (16, 0)))
    atlas.animation("oni.landed", [stack(quake(size, False), oni(landed)) for size in (.8, 1.1, .6)], (2, 5, 3),
                    once=True)


def draw_all(atlas: Atlas) -> None:
    draw_wild(atlas)
    draw_tame(atlas)
