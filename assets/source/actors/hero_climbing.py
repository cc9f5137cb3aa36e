"""The hero on a ladder or a rope. It climbs with its back to the player, and turns side on to rest or to fight."""
from dataclasses import replace
from functools import partial
from math import pi, sin

from actors import hero_parts as parts
from actors.hero import SLASH_TICKS, add, add_frame, fluttering
from actors.hero_parts import ARM_BACK, ARM_DOWN, ARM_FORWARD, ARM_HIGH, ARM_LOW, ARM_MID, ARM_OUT, FIERCE
from actors.hero_rig import Outfit, Pose, blaze, dyed, ribbon, thatch
from actors.shapes import leaned, stroke, tilted, turned
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grid, grids, outline, put, recolour, stack

CLIMB_FRAMES = 6

BACK_OF_HEAD = grid("""
..22233222..
.1222332221.
.1122222211.
.8111221118.
..81111118..
.qrrssrrrrq.
qqrrrrssrrqq
.pqqqrrqqqp.
""")
BACK = grid("""
.eewwwwwwee.
ewwwwwwwwwwe
ewwwwwwwwwwe
ewwwwwwwwwee
eewwwwwwwwee
deewwwwwweed
.deeeeeeeed.
.1222222221.
.uuvvuuvvuu.
""")
PACKS = grids("""
.tttttt. .tttttt.
tooooonn tooooonn
osyssynm oyssysnm
oywyywnm oyywwynm
oywwyynm oywywynm
osyyysnm osysyynm
nnnnnnmm nnnnnnmm
""")
# One foot is on a rung, and the other on the next.
ON_RUNGS = grid("""
........uuvvvvuUU.......
.......uuvvvvuVVVUU.....
.......uvvvvuUVVVVVU....
.......uvvvvuUUUVVVU....
.......uvvvvu..UUUU.....
.......uvvvu...EWW......
.......uvvvu..EWW.......
.......uuuuu..EWW.......
........eww...EWWWW.....
........eww...TTTTT.....
........eww.............
........eww.............
........ewww............
........ewwww...........
........ttttt...........
""")


def arm(side: int, reach: float) -> Picture:
    """`reach` is from -1, pulling at the shoulder, to 1, stretched past the hat's brim."""
    elbow = side * (10.5 - reach), -24 - 4 * reach
    hand = side * (9.5 - .5 * reach), -32 - 6 * reach
    return outline(stack(stroke("9", (*elbow, 1.5), (*hand, 1.6), (hand[0], hand[1] - 1, 2)),
                         stroke("e", (side * 5, -21, 2.6), (elbow[0], elbow[1] + 1, 2.6)),
                         stroke("w", (side * 5, -22, 2.2), (*elbow, 2.2))))


def leg(side: int, lift: float) -> Picture:
    """`lift` is from 0, straight, to 1, with the knee out and the foot on the next rung."""
    knee = side * (3.5 + 3 * lift), -9 - 5 * lift
    foot = side * (3.5 + lift), -2 - 7 * lift
    sole = {(round(foot[0]) + i, round(foot[1]) + 1): "t" for i in range(-2, 2)}
    return outline(stack(stroke("e", (*knee, 1.7), (*foot, 1.7)),
                         stroke("w", (knee[0] - .5, knee[1], 1.1), (foot[0] - .5, foot[1], 1.1)), sole,
                         stroke("u", (side * 2.5, -14, 3), (*knee, 2.9)),
                         stroke("v", (side * 2.5 - .5, -15, 2), (knee[0] - .5, knee[1] - 1, 1.9))))


def from_behind(swing: float, phase: float, sliding: bool, gear: str, outfit: Outfit) -> Picture:
    """`swing` is from -1 to 1: which hand is the higher. A slide has both high, and the scarf above them."""
    sway = round(swing * 1.2)
    reaches = (.8, .8) if sliding else (-swing, swing)
    lifts = (.35, .35) if sliding else ((1 + swing) / 2, (1 - swing) / 2)
    picture: Picture = {}
    if gear == "flare":
        # It burns out on both sides, where the body and the hat do not hide it.
        put(picture, blaze(Pose(ON_RUNGS, ARM_DOWN, phase=phase, wind=.6)), -3, -17)
        put(picture, flip(blaze(Pose(ON_RUNGS, ARM_DOWN, phase=phase + pi, wind=.6))), 3, -17)
    put(picture, stack(arm(-1, reaches[0]), arm(1, reaches[1]), leg(-1, lifts[0]), leg(1, lifts[1])))
    put(picture, outline(BACK), -6, -24)
    sheath = parts.LONG_SHEATH if gear == "blade" else parts.SHEATH
    put(picture, outline(sheath), -14, -19)
    if gear == "cape":
        put(picture, thatch(range(-6, 7), 13, -.2, phase), 0, -24)
    put(picture, outline(dyed(BACK_OF_HEAD, outfit.dye)), -6 + sway, -33)
    scarf = turned(ribbon(15, phase, -5 if sliding else 4, 2.2, outfit.dye), 1 if sliding else 3)
    put(picture, outline(scarf), -7 if sliding else -9, -27)
    pack = PACKS[int(phase / pi * 1.5) % 2]
    put(picture, outline(recolour(pack, "syno", "ywsy") if gear == "flare" else pack), -4, -24)
    hat = outfit.hat
    put(picture, outline(tilted(hat.behind, swing * .06, 11)), -11 + sway, -39 - (sliding and not hat.tied))
    if gear == "charm":
        x, y = hat.charm_behind
        put(picture, outline(leaned(parts.TALISMAN, .13 * sin(phase))), x - 11 + sway, y - 39)
    return picture


def add_from_behind(atlas: Atlas, name: str, swings: list[float], sliding: bool) -> None:
    for n, swing in enumerate(swings):
        add_frame(atlas, name, n, partial(from_behind, swing, 2 * pi * n / len(swings), sliding), 4)


def draw_all(atlas: Atlas) -> None:
    add_from_behind(atlas, "climb", [sin(2 * pi * (n + .5) / CLIMB_FRAMES) for n in range(CLIMB_FRAMES)], False)
    add_from_behind(atlas, "slide", [0, 0, 0], True)
    hang = Pose(ON_RUNGS, ARM_MID, ARM_FORWARD, lean=0, droop=13, wind=.2)
    add(atlas, "hang", fluttering(*[hang] * 4), 9)
    cut = replace(hang, arm=ARM_OUT, face=FIERCE, lean=3, droop=-4, wind=.7)
    add(atlas, "hang_slash", fluttering(
        replace(cut, arm=ARM_HIGH, lean=0, sword=115), replace(cut, sword=5), replace(cut, arm=ARM_LOW, sword=-20),
        replace(cut, arm=ARM_LOW, sword=-28, lean=2), replace(hang, arm=ARM_MID, sword=-15)), SLASH_TICKS, once=True)
    up = replace(hang, arm=ARM_HIGH, face=parts.LOOK_UP, lean=0, hat_tilt=-.17)
    add(atlas, "hang_slash_up", fluttering(
        replace(cut, arm=ARM_LOW, sword=-20), *(replace(up, sword=angle) for angle in (75, 100, 110)),
        replace(hang, arm=ARM_FORWARD, sword=60)), SLASH_TICKS, once=True)
    down = replace(hang, arm=ARM_LOW, face=parts.LOOK_DOWN, nod=1, hat_tilt=.14)
    add(atlas, "hang_slash_down", fluttering(
        replace(cut, arm=ARM_FORWARD, sword=30), replace(down, sword=-85), replace(down, sword=-100),
        replace(down, arm=ARM_DOWN, sword=-115), replace(hang, sword=-140)), SLASH_TICKS, once=True)
    add(atlas, "hang_throw", fluttering(replace(cut, arm=ARM_BACK, lean=0), cut, replace(cut, arm=ARM_LOW)),
        (1, 4, 3), once=True)
