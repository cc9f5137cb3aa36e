"""The great boar's body, 108x86, as parts that turn about their joints.

The slow parts are cached, so nothing may draw on them.
"""
from dataclasses import dataclass
from functools import cache
from math import atan2, cos, hypot, sin, sqrt

from actors.joints import Joint, Spot, lock, rounded, shaded, within
from actors.shapes import ball, stroke
from pixels.noise import hash01
from pixels.picture import Picture, outline, put, recolour, stack

# How far each hoof is ahead of its hip and off the ground: near hind, far hind, near fore, far fore.
Gait = tuple[Spot, ...]

STANDING: Gait = ((-2, 0), (2, 0), (2, 0), (0, 0))
HIPS = ((-35, -34), (-22, -32), (6, -34), (22, -32))
NECK = (20, -55)
SLATE = "dcb"  # from light to dark, as all tones are


@dataclass(frozen=True)
class Pose:
    gait: Gait = STANDING
    sink: float = 0
    pitch: float = 0  # degrees, nose down; about the hind hips if it rears, else about the fore
    shift: float = 0
    nod: float = 0
    tuck: float = 0  # draws its head back into its box
    jaw: float = 0
    eye: str = "glare"
    bristles: float = 0  # from flat to on end
    tail: float = 0
    wind: float = 0  # how far the paper streamers trail
    tongue: bool = False


@cache
def torso(body: Joint) -> Picture:
    bulk = body.shape("n", *rounded((-50, -84), (-20, -84), (20, -84), (42, -84), (44, -50), (34, -20), (0, -17),
                                    (-30, -21), (-54, -28), (-58, -62)))
    coat = dict(bulk)
    for row in range(8):
        for x in range(-54 + row % 2 * 4, 40, 8):
            y = -27 - row * 7 + 4 * hash01(x, row)
            light = row + hash01(row, x) * 1.2 - (x < -48) * 1.5
            tones = "nmk" if light < 2 else "nnm" if light < 3.2 else "onm" if light < 5.6 else "ton"
            if -50 < x < 30 or row > 0:
                put(coat, lock(body.then(x, y, 22), 12, 4, tones) if row == 0 or x < -48
                    else within(lock(body.then(x, y, 22), 12, 4, tones), bulk))
    return outline(coat)


@cache
def plates(body: Joint, x: float, y: float, rows: int, width: float) -> Picture:
    """Slabs of mossy slate that have grown into its hide, lapped like a roof."""
    armour: Picture = {}
    for row in reversed(range(rows)):
        count = 3 - (row == rows - 1)
        for column in range(count):
            joint = body.then(x + (column - (count - 1) / 2) * width - row, y + row * 8, 10 - 9 * column + 4)
            half = width / 2
            slab = shaded(joint.shape("c", (-half, 0), (half, 0), (half, 8), (0, 12), (-half, 8)), SLATE)
            moss = {(i, j): "i" if (i, j - 1) not in slab else "h" for i, j in slab
                    if row == 0 and (down := joint.local(i, j))[1] < 1 + 3 * hash01(down[0] // 2, column, x)}
            put(armour, stack(outline(slab, "a"), moss, joint.line("e", (-2, 5, .3), (-2, 6, .3))))
    return armour


@cache
def saddle(body: Joint, wind: float) -> Picture:
    """A shrine's cloth, and the sacred rope that it has outgrown."""
    cloth = shaded(body.shape("r", (-27, -84), (3, -84), (2, -56), (-28, -56)), "rrq", 3)
    put(cloth, body.line("y", (-25, -80, .3), (-26, -60, .3), (-1, -60, .3), (0, -80, .3)))
    for radius, colour in ((5.5, "y"), (4, "q"), (2, "y")):
        put(cloth, ball(*body(-12.5, -68), radius, radius, colour))
    rope: Picture = {}
    for n in range(9):
        x, y = -31 + n * 4.4, -50 - (n - 4) ** 2 * .38
        put(rope, outline(shaded(body.line("t", (x - 1, y + 2, 2), (x + 1.5, y - 2, 2)), "yto", 1), "m"))
    papers: Picture = {}
    for x, y in ((-24, -49), (-13, -47), (-2, -49)):
        hang = Joint(*body(x, y), wind)
        for fold in range(3):
            left, top = -2.5 + fold % 2 * 2.5, fold * 4.5
            put(papers, hang.shape("ew"[fold != 1], (left, top), (left + 4, top), (left + 4, top + 5.5),
                                   (left, top + 5.5)))
    return stack(outline(cloth, "p"), outline(papers, "m"), rope)


@cache
def bristles(body: Joint, raised: float) -> Picture:
    spines: Picture = {}
    for n in range(13 if raised else 0):
        length = (13 + 6 * (n % 2) + 5 * sin(n / 4)) * raised + 3
        joint = body.then(-47 + n * 7.7, -82, -32 + n * 3.4 - 12 * (1 - raised))
        spine = stack(joint.shape("z", (-4, 0), (0, -length), (4, 0)), joint.shape("q", (1, 0), (0, -length), (4, 0)))
        put(spine, within(joint.line("w", (0, -length, 2), (0, -length * .78, 2)), spine))
        put(spines, outline(spine))
    return spines


@cache
def mane(body: Joint, raised: float) -> Picture:
    """Lying flat, its top is the pale line that the hero stands on."""
    hair = body.shape("d", (-48, -84), (46, -84), (50, -74), (44, -60), (10, -66), (0, -79), (-52, -79))
    for x, y, lean, length in ((47, -72, -8, 17), (40, -70, 5, 16), (8, -72, 40, 17), (16, -72, 30, 14),
                               (-51, -80, 38, 14), (48, -82, -24, 17)):
        put(hair, lock(body.then(x, y, lean), length, 4.5, "edc"))
    for x in range(-47, 48, 6):
        fall = 8 + 5 * hash01(x, 7) + max(0., min(8., (x + 4) * .6))
        put(hair, lock(body.then(x, -84, 48 - max(0, x - 4) * 1.5), fall, 4.2, "wed" if x % 4 == 1 else "wwd"))
    hair = {point: c for point, c in hair.items() if body.local(point[0] + .5, point[1] + .5)[1] > -85}
    if raised < .65:
        return outline(put(hair, body.shape("w", (-51, -85), (51, -85), (52, -83), (-52, -83))))
    for x in range(-48, 52, 7):
        put(hair, lock(body.then(x, -81, 150 + x * .3), 9 + 3 * hash01(x, 3), 4, "wwe"))
    return outline(hair)


@cache
def leg(body: Joint, hip: Spot, hoof: Spot, hind: bool) -> Picture:
    top = body(*hip)
    foot = (hip[0] + hoof[0], -6 - hoof[1])
    reach = hypot(foot[0] - top[0], foot[1] - top[1])
    bend = min(9., sqrt(max(0., 14.5 ** 2 - reach ** 2 / 4))) * (-1 if hind else 1)
    along = atan2(foot[1] - top[1], foot[0] - top[0])
    knee = ((top[0] + foot[0]) / 2 + bend * sin(along), (top[1] + foot[1]) / 2 - bend * cos(along))
    limb = shaded(stroke("n", (*top, 11), (*knee, 7), (*foot, 4.6)), "onm", 4)
    for dx, dy in ((-5, 3), (1, 5), (6, 2)):
        put(limb, lock(Joint(top[0] + dx, top[1] + dy, 18), 10, 3, "onm"))
    ankle = Joint(*foot, max(-70., min(70., -hoof[0] * 3.5)) if hoof[1] > 0 else 0)
    horn = stack(shaded(ankle.shape("c", (-5, -1), (5, -1), (8, 5), (-5, 5)), SLATE, 1),
                 ankle.line("a", (2, 1, .3), (3, 4.5, .3)))
    cuff = stack(*(lock(ankle.then(x, -6, 10), 8, 2.6, "onm") for x in (4, 0, -4)))
    whole = outline(stack(limb, horn, cuff))
    return {(x, y): c for (x, y), c in whole.items() if c != "k" or hypot(x - top[0], y - top[1]) > 13 or y > top[1]}


def eye(head: Joint, look: str) -> Picture:
    at = head.then(17, -1)
    socket = at.shape("k", (-8, -6), (7, 0), (5, 4), (-3, 5), (-7, 1))
    brow = outline(at.shape("w", (-15, -14), (-5, -11), (9, -2), (7, 0), (-6, -6), (-12, -7), (-10, -9)), "m")
    if look in ("glare", "fury"):
        iris = at.shape("y" if look == "glare" else "s", (-6, -4), (5, 1), (4, 3), (-2, 4), (-5.5, 1))
        pupil = at.line("k" if look == "glare" else "w", (1, -1, 1.1), (1, 2, 1.1))
        trail = at.shape("r", (-6, -3), (-19, -5), (-13, -1), (-16, 2), (-6, 2)) if look == "fury" else {}
        return stack(trail, socket, iris, pupil, brow)
    sorry = outline(at.shape("w", (-12, -5), (-4, -10), (5, -11), (5, -8), (-3, -7)), "m")
    if look in ("shut", "calm"):
        return stack(at.line("k", (-6, 0, .9), (-2, 3, .9), (2, 3, .9), (5, 1, .9)), sorry if look == "calm" else brow)
    white = outline(ball(*at(0, 0), 5, 5, "wwe"))
    marks = {
        "up": ball(*at(-1.5, -2.3), 2.2, 2.2, "k"),
        "wide": ball(*at(1.5, 0), 1.3, 1.3, "k"),
        "tired": stack(ball(*at(1, 1), 2, 2, "k"), within(at.shape("n", (-6, -5), (6, -5), (6, -1), (-6, 0)), white),
                       at.line("k", (-5, 0, .3), (5, -1, .3))),
        "dazed": stack(at.line("k", (-2.5, -2.5, .6), (2.5, 2.5, .6)), at.line("k", (2.5, -2.5, .6), (-2.5, 2.5, .6))),
    }
    return stack(white, marks[look], sorry)


def tusk(joint: Joint, tones: str) -> Picture:
    horn = joint.line("w", (0, 0, 4.2), (8, -1, 4.2), (15, -6, 3.7), (19, -14, 2.8), (19, -22, 1.7), (16, -29, .4))
    band = within(joint.line("r", (5, -6, 1.3), (7, 5, 1.3)), horn)
    return outline(stack(shaded(horn, tones, 3), band))


@cache
def face(head: Joint, gape: float, look: str, panting: bool) -> Picture:
    jaw = head.then(4, 22, gape)
    ruff = stack(*(lock(head.then(-7 - 7 * cos(n * .42 - 1.2) + n, -14 + n * 4.6, 100 - n * 10), 15, 5.5, "wed")
                   for n in reversed(range(10))))
    skull = shaded(head.shape("o", *rounded((-14, -16), (6, -24), (22, -14), (29, 2), (46, 6), (46, 25), (30, 24),
                                            (10, 28), (-8, 27), (-16, 6))), "ton", 3)
    for x, y, tones in ((-2, 19, "nnm"), (6, 19, "nnm"), (-7, 12, "nnm"), (2, 12, "oon"), (-4, 5, "ton"),
                        (-6, -4, "ton")):
        put(skull, within(lock(head.then(x, y, 55), 12, 4, tones), skull))
    for x in (35, 38):
        put(skull, head.line("n", (x + 1, 6, .3), (x - 1, 11, .3)))
    for y in (7, 11):
        put(skull, head.shape("r", (8, y - 1), (21, y), (20, y + 2), (12, y + 2)))
    for x, y, lean in ((27, 0, 32), (22, -9, 52), (14, -17, 34), (5, -21, 10)):
        scale = head.then(x, y, lean)
        put(skull, outline(shaded(scale.shape("c", (-7, -4), (4, -3), (7, 1), (4, 4), (-6, 5)), "ecb", 1), "a"))
    snout = stack(outline(shaded(head.line("8", (44, 10, 4.6), (44.5, 20, 4.6)), "987"), "m"),
                  head.line("p", (43, 13, .9), (43, 17, .9)), head.line("p", (47, 13, .6), (47, 17, .6)))
    maw = Joint(0, 0, 0).shape("p", head(4, 20), head(38, 22), jaw(32, 3))
    tongue = outline(jaw.line("r", (22, 2, 2), (30, 3, 2.6), (32, 10, 2.6)), "p") if panting else {}
    chin = stack(shaded(jaw.shape("n", *rounded((-6, -2), (36, 1), (35, 9), (10, 12), (-6, 8))), "onm"),
                 *(lock(jaw.then(x, 8, 25), 13 - x / 3, 3.5, "wed") for x in (18, 11, 4)),
                 *(jaw.shape("w", (x, 2), (x + 1.5, -3), (x + 3, 2)) for x in (25, 30)))
    flop = -40 if look in ("tired", "dazed", "calm", "shut") else 0
    ear = head.then(-4, -11, -42 + flop)
    pricked = stack(shaded(ear.shape("o", (-6, 2), (-7, -8), (-1, -19), (6, -8), (6, 2)), "ton"),
                    ear.shape("p", (-3, 0), (-3, -7), (-1, -13), (3, -6), (2, 0)))
    return stack(tusk(jaw.then(27, -1, 2), "wed"), outline(ruff), outline(maw), outline(chin), tongue,
                 outline(stack(skull, snout)), outline(pricked), eye(head, look), tusk(jaw.then(14, 3), "wwe"))


def spine(pose: Pose) -> Joint:
    x, y = HIPS[0] if pose.pitch < 0 else HIPS[2]
    return Joint(x + pose.shift, y + pose.sink, pose.pitch).then(-x, -y)


def neck(pose: Pose) -> Joint:
    return spine(pose).then(NECK[0] - pose.tuck, NECK[1] + max(0., pose.nod) * .25, pose.nod)


def boar(pose: Pose) -> Picture:
    body = spine(pose)
    near_hind, far_hind, near_fore, far_fore = (leg(body, hip, hoof, n < 2)
                                                for n, (hip, hoof) in enumerate(zip(HIPS, pose.gait)))
    root = body.then(-54, -66, pose.tail)
    tail = stack(root.line("n", (0, 0, 2), (-6, 1, 1.5), (-8, 7, 1.3)), lock(root.then(-8, 6, 5), 11, 3.5, "wed"))
    whole = stack(recolour(stack(far_hind, far_fore), "onmwedc", "nmmedcb"), outline(tail),
                  bristles(body, pose.bristles), torso(body), near_hind, near_fore,
                  plates(body, -42, -66, 3, 8), saddle(body, pose.wind), mane(body, pose.bristles),
                  face(neck(pose), pose.jaw, pose.eye, pose.tongue))
    return {(x, y): c for (x, y), c in whole.items() if y < 1}
