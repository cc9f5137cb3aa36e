"""The poses that only the view chooses: what follows a move, how the hero stands, and its idle habits."""
from dataclasses import replace

from actors.hero import add, fluttering
from actors.hero_parts import (ARM_BACK, ARM_DOWN, ARM_FLUNG, ARM_FORWARD, ARM_HIGH, ARM_LOW, ARM_MID, ARM_OUT, BLINK,
                               CALM, CROUCH, DANGLE, FIERCE, GLAD, KNEEL, LEAP, LOOK_DOWN, LOOK_UP, LUNGE, RIDE, SKID,
                               STAND, TUCK, WINCE)
from actors.hero_rig import Pose
from pixels.atlas import Atlas
from pixels.picture import grids

# One foot is down and the other is out as a counterweight. Capitals are the far leg.
TIPTOE, HEEL = grids("""
.......UUuuvvvu......... ........uuvvvuUU........
.....UUVVUuvvvvu........ .......uvvvvuVVVVUU.....
TW.UUVVVVUuvvvvu........ .......uvvvvuVVVVVVU..T.
TWWUVVVVUUuvvvvu........ .......uvvvvuUUVVVVWWWT.
TWWWUVUU..uvvvvu........ .......uvvvvu..UUUUWWWT.
TEE.UU....uvvvvu........ .......uvvvvu......EET..
..........uvvuvu........ .......uvvuvu...........
..........uuuuu......... ........uuuuu...........
..........eww........... .........eww............
..........eww........... .........eww............
.........dee............ ..........dee...........
.........eww............ ..........eww...........
........eww............. ..........eww.wt........
........ewww............ ..........ewwwt.........
........tttt............ ..........tttt..........
""")
REST = Pose(STAND, ARM_DOWN, droop=13, wind=.1)


def add_recoveries(atlas: Atlas) -> None:
    stow = Pose(RIDE, ARM_LOW, bob=2, lean=1, droop=8, wind=.3, sword=-50)
    add(atlas, "sheathe", fluttering(stow, replace(stow, arm=ARM_MID, sword=195, face=BLINK),
                                     replace(REST, arm=ARM_MID, bob=1, face=BLINK)), (5, 4, 5), once=True)
    kneel = Pose(KNEEL, ARM_LOW, ARM_FLUNG, WINCE, lean=4, bob=11, nod=2, hat_tilt=.16, droop=-14, wind=.5)
    add(atlas, "land_hard", fluttering(kneel, replace(kneel, face=FIERCE, bob=10, nod=1, droop=-3),
                                       Pose(CROUCH, ARM_LOW, lean=2, bob=6, droop=5, wind=.3),
                                       Pose(RIDE, ARM_DOWN, bob=2, droop=9, wind=.2)), (4, 5, 4, 3), once=True)
    skid = Pose(SKID, ARM_FLUNG, ARM_OUT, lean=-2, bob=3, hat_tilt=-.12, droop=-8, wind=.5)
    add(atlas, "skid", fluttering(skid, replace(skid, lean=-1, droop=0),
                                  Pose(RIDE, ARM_DOWN, lean=2, bob=2, nod=1, droop=7, wind=.3)), (4, 3, 3), once=True)
    spring = Pose(DANGLE, ARM_HIGH, ARM_FLUNG, GLAD, lean=-1, bob=-1, hat_tilt=-.14, droop=16, wind=.4, sword=100)
    add(atlas, "bounce", fluttering(spring, replace(spring, legs=LEAP, sword=110),
                                    replace(spring, legs=TUCK, face=CALM, sword=120, droop=8)), 4, once=True)
    fling = Pose(LEAP, ARM_OUT, ARM_BACK, FIERCE, lean=4, bob=-1, hat_tilt=.1, droop=-7)
    add(atlas, "throw_air", fluttering(replace(fling, legs=TUCK, arm=ARM_FLUNG, far_arm=ARM_FORWARD, lean=-2), fling,
                                       replace(fling, arm=ARM_LOW, lean=2, nod=1)), (2, 3, 3), once=True)


def add_stances(atlas: Atlas) -> None:
    low = Pose(CROUCH, ARM_LOW, None, LOOK_DOWN, lean=3, bob=7, nod=1, hat_tilt=.15, droop=11, wind=.1)
    add(atlas, "crouch", fluttering(low, low, replace(low, nod=2), replace(low, nod=2)), 14)
    up = replace(REST, face=LOOK_UP, lean=-2, hat_drop=-2, hat_tilt=-.26)
    add(atlas, "look_up", fluttering(up, up, replace(up, bob=1), replace(up, bob=1)), 14)
    for name, legs, way in (("teeter", TIPTOE, 1), ("teeter_back", HEEL, -1)):
        add(atlas, name, fluttering(*(
            Pose(legs, arm, far, LOOK_DOWN if way > 0 else WINCE, lean=way * lean, bob=lean // 4,
                 hat_drop=-1, hat_tilt=way * lean * .045, droop=4 - 3 * lean, wind=.3)
            for arm, far, lean in ((ARM_FLUNG, ARM_LOW, 2), (ARM_BACK, ARM_OUT, 4), (ARM_LOW, ARM_HIGH, 4),
                                   (ARM_OUT, ARM_FLUNG, 3), (ARM_FLUNG, ARM_OUT, 1)))), 7)
    shove = Pose(LUNGE, ARM_OUT, ARM_FORWARD, WINCE, lean=0, bob=4, nod=1, hat_tilt=.18, droop=9, wind=.2)
    add(atlas, "push", fluttering(shove, replace(shove, bob=5, nod=2), replace(shove, other_foot=True, face=FIERCE),
                                  replace(shove, other_foot=True, bob=5, nod=2)), 11)


def add_habit(atlas: Atlas, name: str, *beats: tuple[Pose, int]) -> None:
    poses, ticks = zip(*beats)
    add(atlas, name, poses, ticks, once=True)


def add_habits(atlas: Atlas) -> None:
    """Each lasts two seconds, as hero_pose.c expects."""
    raised = replace(REST, arm=ARM_FORWARD, phase=1)
    brim = replace(REST, arm=ARM_HIGH, phase=2)
    add_habit(atlas, "tip_hat", (raised, 8), (brim, 14), (replace(brim, face=LOOK_UP, hat_drop=-4, hat_tilt=-.2), 40),
              (replace(brim, face=BLINK, hat_drop=2, hat_tilt=.12, bob=1), 20), (brim, 16), (raised, 8), (REST, 14))
    reach = replace(REST, arm=ARM_HIGH, far_arm=ARM_FLUNG, face=GLAD, lean=-2, bob=-1, hat_tilt=-.18, phase=3)
    add_habit(atlas, "stretch", (replace(raised, legs=RIDE, bob=3, face=BLINK), 16), (reach, 24),
              (replace(reach, lean=-3, face=WINCE, hat_drop=-1), 36),
              (replace(REST, face=BLINK, bob=2, nod=1, lean=1), 30), (REST, 14))
    study = replace(raised, sword=58)
    add_habit(atlas, "study_blade", (replace(REST, arm=ARM_MID), 10), (replace(REST, arm=ARM_OUT, sword=20), 6),
              (study, 30), (replace(study, sword=42, face=FIERCE, lean=1), 40),
              (replace(REST, arm=ARM_LOW, sword=-45), 10), (replace(REST, arm=ARM_MID, sword=195), 8), (REST, 16))
    hold = replace(REST, arm=ARM_OUT, phase=4)
    glad = replace(hold, face=GLAD, bob=1)
    add_habit(atlas, "hold_kodama", (raised, 10), (hold, 34), (glad, 16), (replace(glad, bob=0), 16), (glad, 16),
              (hold, 20), (raised, 8))
    peer = replace(REST, face=LOOK_UP, phase=5)
    add_habit(atlas, "wear_kodama", (peer, 36), (replace(REST, face=WINCE, bob=1, hat_drop=1), 12), (peer, 32),
              (replace(REST, face=GLAD), 40))
    doze = Pose(KNEEL, ARM_MID, None, BLINK, bob=9, droop=9, wind=0)
    add(atlas, "doze", fluttering(doze, replace(doze, nod=1, hat_tilt=.06), replace(doze, nod=2, lean=1, hat_tilt=.14),
                                  replace(doze, nod=1, hat_tilt=.06)), (30, 24, 50, 16))


def draw_all(atlas: Atlas) -> None:
    add_recoveries(atlas)
    add_stances(atlas)
    add_habits(atlas)
