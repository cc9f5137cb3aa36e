"""The hero's animations. Each frame is a base sprite and one layer for each tag."""
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import pi

from actors.hero_parts import (ARM_BACK, ARM_DOWN, ARM_FLUNG, ARM_FORWARD, ARM_HIGH, ARM_LOW, ARM_MID, ARM_OUT, BLINK,
                               CALM, CROUCH, DANGLE, FIERCE, GLAD, KNEEL, LEAP, LOOK_DOWN, LOOK_UP, LUNGE, RIDE,
                               RUN_LEGS, SKID, SPRINT, STAND, TUCK, WINCE)
from actors.hero_rig import Outfit, Pose, draw
from pixels.atlas import Atlas
from pixels.picture import Picture, flip

TAGS = ("flare", "blade", "cape", "charm")
SLASH_TICKS = (2, 2, 3, 3, 2)  # wind-up, cut, follow-through and two of recovery


class DressedAtlas(Atlas):
    """An atlas on which the hero is drawn in other clothes than its own."""

    def __init__(self, outfit: Outfit) -> None:
        super().__init__()
        self.outfit = outfit


def add_frame(atlas: Atlas, name: str, number: int, figure: Callable[[str, Outfit], Picture], ticks: int,
              once: bool = False) -> None:
    """A layer is only what its equipment changes, so whatever should cover it still does."""
    outfit = atlas.outfit if isinstance(atlas, DressedAtlas) else Outfit()
    sprite = f"player.{name}.{number}"
    if sprite not in atlas.pictures:
        base = figure("", outfit)
        atlas.sprite(sprite, base)
        for tag in TAGS:
            atlas.sprite(f"{sprite}.{tag}", {p: c for p, c in figure(tag, outfit).items() if base.get(p) != c})
    atlas.frame(f"player.{name}", [sprite, *(f"{tag}:{sprite}.{tag}" for tag in TAGS)], ticks, once)


def add(atlas: Atlas, name: str, poses: Sequence[Pose], ticks: int | Sequence[int], once: bool = False) -> None:
    durations = [ticks] * len(poses) if isinstance(ticks, int) else ticks
    for pose, duration in zip(poses, durations, strict=True):
        add_frame(atlas, name, poses.index(pose), partial(draw, pose), duration, once)


def fluttering(*poses: Pose) -> list[Pose]:
    """Spreads one whole wave of the scarf over the poses, so that they loop."""
    return [replace(pose, phase=2 * pi * n / len(poses)) for n, pose in enumerate(poses)]


def add_ground_moves(atlas: Atlas) -> None:
    rest = Pose(STAND, ARM_DOWN, droop=13, wind=.1)
    breath = fluttering(*(replace(rest, bob=bob, nod=nod) for bob, nod in
                          ((0, 0), (0, 0), (0, 0), (1, -1), (1, 0), (1, 0), (1, 0), (0, 1))))
    add(atlas, "idle", [*breath, *breath[:2], replace(breath[2], face=BLINK), *breath[3:]], 9)
    swing = (ARM_BACK, ARM_MID, ARM_FORWARD, ARM_FORWARD, ARM_MID, ARM_BACK)
    add(atlas, "run", fluttering(*(Pose(RUN_LEGS[n % 3], swing[n], swing[n - 3], other_foot=n > 2, lean=2,
                                        bob=(0, 1, -1)[n % 3]) for n in range(6))), 4)
    # The hero already faces its new way, and still slides backward against a braced foot.
    skid = Pose(flip(SKID, 24), ARM_BACK, ARM_FORWARD, FIERCE, lean=4, bob=3, hat_tilt=.1, droop=-10, wind=.3)
    add(atlas, "turn", fluttering(skid, skid, skid), 3)
    add(atlas, "land", [Pose(CROUCH, ARM_LOW, ARM_LOW, BLINK, lean=1, bob=6, nod=1, droop=-9, wind=.4),
                        Pose(RIDE, ARM_DOWN, bob=2, phase=2, droop=3, wind=.3)], (4, 3), once=True)
    surf = Pose(RIDE, ARM_BACK, ARM_OUT, lean=2, bob=2, droop=1, wind=.9)
    add(atlas, "ride", fluttering(*[surf] * 3, *[replace(surf, bob=3)] * 3), 6)
    spur = Pose(CROUCH, ARM_LOW, ARM_OUT, FIERCE, lean=3, bob=6, hat_tilt=.08, droop=-5, wind=1.4)
    add(atlas, "reins", fluttering(spur, spur, replace(spur, nod=1), replace(spur, nod=1)), 3)
    dash = Pose(SPRINT, ARM_BACK, None, FIERCE, lean=5, bob=5, nod=1, hat_tilt=.12, droop=-1, wind=1.9)
    add(atlas, "dash", fluttering(dash, dash, dash), 2)


def add_air_moves(atlas: Atlas) -> None:
    add(atlas, "rise", fluttering(*[Pose(LEAP, ARM_BACK, ARM_HIGH, lean=1, bob=-1, droop=14, wind=.5)] * 3), 4)
    add(atlas, "apex", fluttering(*[Pose(TUCK, ARM_FLUNG, ARM_OUT, lean=1, bob=-1, droop=0, wind=.8)] * 3), 4)
    fall = Pose(DANGLE, ARM_FLUNG, ARM_HIGH, LOOK_DOWN, bob=-1, hat_drop=-1, hat_tilt=-.08, droop=-15, wind=.5)
    add(atlas, "fall", fluttering(fall, fall, replace(fall, hat_drop=-2), fall), 3)
    strokes = ((TUCK, ARM_MID), (DANGLE, ARM_OUT), (RUN_LEGS[2], ARM_LOW), (LEAP, ARM_DOWN), (LEAP, ARM_BACK))
    add(atlas, "swim", fluttering(*(Pose(legs, arm, arm, lean=2, bob=-1, droop=-7, wind=.6)
                                    for legs, arm in strokes)), 8)


def add_attacks(atlas: Atlas) -> None:
    ground = Pose(LUNGE, ARM_OUT, ARM_BACK, FIERCE, lean=5, bob=4, hat_tilt=.08, droop=-8, wind=1.4)
    air = Pose(LEAP, ARM_OUT, ARM_BACK, FIERCE, lean=4, bob=-1, wind=1.3)
    for name, cut, settled in (("slash", ground, replace(ground, legs=RIDE, bob=2)),
                               ("slash_air", air, replace(air, legs=TUCK))):
        add(atlas, name, fluttering(
            replace(settled, arm=ARM_HIGH, far_arm=None, lean=-3, hat_tilt=-.14, sword=122, droop=8, wind=.4),
            replace(cut, sword=5), replace(cut, arm=ARM_LOW, sword=-25, bob=cut.bob + 1, nod=1, hat_tilt=.16),
            replace(cut, arm=ARM_LOW, sword=-38, lean=4, nod=1, droop=0),
            replace(settled, arm=ARM_MID, far_arm=None, face=CALM, lean=2, sword=-15, droop=5, wind=.7)),
            SLASH_TICKS, once=True)
    up = Pose(STAND, ARM_HIGH, None, LOOK_UP, lean=-1, hat_drop=-1, hat_tilt=-.17, droop=9, wind=.5)
    low = Pose(RIDE, ARM_LOW, None, FIERCE, lean=3, bob=4, nod=1, droop=4, wind=.5, sword=-35)
    add(atlas, "slash_up", fluttering(low, replace(up, bob=-1, sword=75), replace(up, bob=-1, lean=-3, sword=105),
                                      replace(up, lean=-2, sword=120),
                                      replace(low, arm=ARM_FORWARD, face=CALM, lean=1, bob=2, nod=0, sword=60)),
        SLASH_TICKS, once=True)
    down = Pose(TUCK, ARM_LOW, None, LOOK_DOWN, lean=1, bob=-1, nod=1, hat_tilt=.14, droop=-13, wind=.6)
    add(atlas, "pogo", fluttering(
        replace(air, arm=ARM_FORWARD, sword=30), replace(down, sword=-85, bob=1), replace(down, sword=-100, bob=1),
        replace(down, arm=ARM_DOWN, sword=-115), replace(air, arm=ARM_DOWN, sword=-140)), SLASH_TICKS, once=True)
    throw = Pose(RIDE, ARM_LOW, ARM_BACK, FIERCE, lean=3, bob=2, droop=0, wind=.7)
    add(atlas, "throw", fluttering(replace(throw, arm=ARM_FLUNG, far_arm=ARM_FORWARD, lean=-2, hat_tilt=-.1),
                                   replace(throw, legs=LUNGE, arm=ARM_OUT, lean=5, bob=4, droop=-7, wind=1.2),
                                   replace(throw, legs=LUNGE, lean=4, bob=4, nod=1), throw), (2, 2, 2, 2), once=True)


def add_endings(atlas: Atlas) -> None:
    hurt = Pose(SKID, ARM_FLUNG, ARM_HIGH, WINCE, lean=-3, bob=1, hat_drop=-3, hat_tilt=-.2, droop=-9, wind=.3)
    add(atlas, "hurt", fluttering(hurt, replace(hurt, hat_drop=-5), replace(hurt, hat_drop=-2)), 5, once=True)
    slump = Pose(KNEEL, ARM_DOWN, None, BLINK, lean=2, bob=9, nod=1, hat_tilt=.1, droop=8, wind=.1)
    add(atlas, "dead", [hurt, replace(hurt, hat_drop=-7, phase=2),
                        replace(slump, legs=CROUCH, face=WINCE, bob=6, hat_drop=-5, droop=-4),
                        replace(slump, hat_drop=-2, phase=1),
                        replace(slump, lean=3, nod=3, hat_drop=2, hat_tilt=.2, droop=14, wind=0, lit=False)],
        (6, 8, 7, 9, 60), once=True)
    cheer = Pose(STAND, ARM_HIGH, None, GLAD, hat_tilt=-.1, droop=-3, sword=80)
    add(atlas, "victory", fluttering(*(replace(cheer, bob=bob) for bob in (0, 0, 0, 1, 1, 1))), 6)


def draw_all(atlas: Atlas) -> None:
    add_ground_moves(atlas)
    add_air_moves(atlas)
    add_attacks(atlas)
    add_endings(atlas)
