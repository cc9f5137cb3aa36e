"""Stacks the hero's parts into a pose, with or without a piece of equipment."""
from collections.abc import Callable
from dataclasses import dataclass, field
from math import cos, pi, radians, sin

from actors import hero_parts as parts
from actors.hero_parts import Arm
from actors.shapes import flame, leaned, paint, stroke, tilted
from pixels.picture import Picture, Point, crop, moved, outline, put, recolour, stack, swap

FAR_SIDE = dict(zip("vuwet9", "u2edo9"))
CLOTH = ("w", "e", "d", "u")


@dataclass(frozen=True)
class Pose:
    legs: Picture
    arm: Arm
    far_arm: Arm | None = None
    face: Picture = field(default_factory=lambda: parts.CALM)
    other_foot: bool = False  # swaps the near and the far leg
    lean: int = 0
    bob: int = 0  # how far the body sinks
    nod: int = 0  # how far the head sinks beyond that
    hat_drop: int = 0
    hat_tilt: float = 0
    phase: float = 0  # of the wave that moves the scarf, the cape and the flame
    droop: int = -2  # of the scarf's end
    wind: float = 1  # from 0, still air, to 1, a run
    sword: int | None = None  # degrees above level, when it is drawn
    lit: bool = True


@dataclass(frozen=True)
class Hat:
    side: Picture
    behind: Picture
    charm_side: Point  # where the talisman hangs from it
    charm_behind: Point
    loose: Picture = field(default_factory=dict)  # what trails from its back, and flutters
    tied: bool = False  # it stays on the head when a loose hat would lift


# From a tone of the red scarf, and a place along and across the cloth, to a colour.
Dye = Callable[[str, int, int], str]


def undyed(tone: str, _along: int, _across: int) -> str:
    return tone


def dyed(picture: Picture, dye: Dye) -> Picture:
    """Dyes what is red. The pattern repeats short of the scarf's end, which may have one of its own."""
    return {(x, y): dye(c, x % 12, y) if c in "pqrs" else c for (x, y), c in picture.items()}


STRAW_HAT = Hat(parts.HAT, parts.HAT, (20, 6), (19, 7))


@dataclass(frozen=True)
class Outfit:
    hat: Hat = STRAW_HAT
    dye: Dye = undyed


def ribbon(length: int, phase: float, droop: float, sway: float, dye: Dye = undyed) -> Picture:
    """Cloth on a travelling wave, leftward from the origin. Where it twists it shows its dark side."""
    picture: Picture = {}
    for i in range(length):
        t, angle = i / length, i * .27 - phase
        middle = 1.5 + droop * t + sin(angle) * sway * t ** .8
        half = 1.2 + t * (.5 + 1.3 * abs(sin(angle))) + abs(droop) / length * .6
        top, low = round(middle - half), round(middle + half)
        tones = "srq" if sin(angle) < 0 else "rrq" if t < .3 else "rqq"
        for y in range(top, low):
            if abs(y + .5 - middle) > (i - length + 3) * .7:  # the swallow tail
                picture[-i, y] = dye(tones[(y > top) + (y == low - 1)], i, y - top)
    return {(x, y): c for (x, y), c in picture.items() if {(x + 1, y), (x, y - 1), (x, y + 1)} & picture.keys()}


def sword(degrees: int, long: bool) -> Picture:
    """The blade, with its guard on the origin."""
    dx, dy, length = cos(radians(degrees)), -sin(radians(degrees)), 26 if long else 17

    def colour_at(x: float, y: float) -> str:
        along = x * dx + y * dy
        across = y * dx - x * dy + along * along / 170  # the curve of the blade
        if -.5 < along < 1.1 and abs(across) < (3.2 if long else 2.2):
            return "y" if across < 1 else "t"
        edge = (2 if long else 1.1) - max(0, along - length + 4) * (.6 if long else .3)
        if 0 < along < length and -1.1 < across < edge:
            return ("v" if across < 0 else "x" if across < .9 else "w") if long else "d" if across < 0 else "w"
        return ""
    return paint(-length, -length, length, length, colour_at)


def thatch(roots: range, length: int, sweep: float, phase: float) -> Picture:
    """One tier of the straw cape: stalks that hang from a row, fan out and end unevenly."""
    picture: Picture = {}
    for x in reversed(roots):
        fan = (roots.stop - 3 - x) / len(roots) * .55 + sweep + .1 * sin(phase + x * .5)
        reach = length - (0, 2, 1)[x % 3]
        tip = x - sin(fan) * reach, cos(fan) * reach
        put(picture, stroke("yto"[x % 3], (x + .5, .5, 1), (*tip, .6)))
    return outline(picture, "m")


def blaze(pose: Pose) -> Picture:
    """Three tongues that merge, the hottest colour winning, with sparks above them."""
    gust = 3 + 4 * pose.wind
    tongues = (flame(13, 24 + 3 * sin(pose.phase), pose.phase, -gust),
               moved(flame(9, 16 - 3 * sin(pose.phase), pose.phase + 2, -gust - 3), -4, 0),
               moved(flame(7, 9 + 2 * cos(pose.phase), pose.phase + 4, -gust - 3), -5, 3))
    fire = stack(*({point: c for tongue in tongues for point, c in tongue.items() if c == heat} for heat in "rsyw"))
    for n in range(3):
        climb = (pose.phase / 2 / pi + n / 3) % 1
        fire[round(-gust - n * 3 - climb * 4), round(-20 + n * 2 - climb * 11)] = "y"
    return outline(recolour(fire, "rsy", "syy"), "r")


def legs(pose: Pose) -> Picture:
    return {point: FAR_SIDE[c.lower()] if c.isupper() != pose.other_foot else c.lower()
            for point, c in pose.legs.items()}


def head(pose: Pose, gear: str, outfit: Outfit) -> Picture:
    hat = outfit.hat
    drop, tilt = (0, pose.hat_tilt / 2) if hat.tied else (pose.hat_drop, pose.hat_tilt)
    loose = tilted(hat.loose, .1 + pose.wind * .2 * sin(pose.phase + 1) - pose.droop * .015, 6)
    picture = outline(stack(dyed(parts.HEAD, outfit.dye), pose.face))
    put(picture, outline(tilted(stack(hat.side, loose), tilt, 11)), 0, drop)
    if gear == "charm":
        paper = leaned(parts.TALISMAN, pose.wind * .1 + .13 * sin(pose.phase))
        x, y = hat.charm_side
        put(picture, outline(paper), x, y + drop + round(tilt * (x - 10)))
    return picture


def behind_body(pose: Pose, gear: str, dye: Dye) -> Picture:
    """What the legs and torso cover, placed against the top of the head."""
    picture: Picture = {}
    scarf = ribbon(round(16 + 10 * pose.wind), pose.phase, pose.droop, 1.5 + 2 * min(1, pose.wind), dye)
    put(picture, outline(scarf), 5 + pose.lean, 11 + pose.nod)
    if gear == "flare":
        put(picture, blaze(pose), pose.lean + 1, 21)
    if pose.far_arm:
        put(picture, outline(swap(pose.far_arm.picture, FAR_SIDE)), 5 + pose.lean, 16)
    sheath = parts.LONG_SHEATH if gear == "blade" else parts.SHEATH if pose.sword is None else parts.EMPTY_SHEATH
    return put(picture, outline(sheath), -9 + pose.lean // 2, 21)


def body(pose: Pose, gear: str) -> Picture:
    picture: Picture = {}
    if gear == "cape":
        put(picture, thatch(range(3, 11), min(14, 21 - pose.bob), .05 + .55 * pose.wind, pose.phase), pose.lean, 18)
    pack = parts.PACKS[int(pose.phase / pi * 1.5) % 2] if pose.lit else parts.PACK_OUT
    put(picture, outline(recolour(pack, "syno", "ywsy") if gear == "flare" else pack), pose.lean, 15)
    torso = outline(parts.TORSO_LEAN if pose.lean > 1 else parts.TORSO)
    put(picture, crop(torso, -1, -1, 12, 10), 7 + (pose.lean + 1) // 2 - (pose.lean < 0), 15)
    for (x, y), c in moved(outline(pose.arm.picture), 4 + pose.lean, 16).items():
        picture[x, y] = "c" if c == "k" and picture.get((x, y)) in CLOTH else c  # an outline softens to a fold
    if gear == "cape":
        put(picture, thatch(range(7, 17), 6, .1 + .2 * pose.wind, pose.phase), pose.lean, 15)
    return picture


def draw(pose: Pose, gear: str, outfit: Outfit) -> Picture:
    """The hero with the origin between its feet, wearing the equipment with that tag."""
    top = 8 + pose.bob
    picture = moved(behind_body(pose, gear, outfit.dye), 0, top)
    put(picture, outline(legs(pose)), 0, 32 + min(pose.bob, 0))
    put(picture, body(pose, gear), 0, top)
    put(picture, head(pose, gear, outfit), 1 + pose.lean, top + pose.nod)
    if pose.sword is not None:
        x, y = pose.arm.hand
        put(picture, outline(sword(pose.sword, gear == "blade")), x + 4 + pose.lean, y + top + 16)
    return moved(picture, -12, -48)
