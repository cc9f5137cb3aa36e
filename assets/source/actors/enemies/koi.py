"""The koi, 32x16: a great red and white carp.

Wild, it raises a back fin of pink points. Won, it folds that away, and its pale back is the seat.
"""
from dataclasses import dataclass, replace
from math import hypot, pi, sin

from actors.enemies.beating import add_beating
from actors.enemies.wild import point, speed_lines, stars
from actors.joints import Joint, Spot, rounded
from actors.shapes import around, ball, paint, star, stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, grids, moved, outline, rect, stack

HEIGHT = 16
NOSE, TAIL = 20, -16
PATCHES = ((13, -6, 5, "sr"), (1, -2, 6.2, "rq"), (-10, -1, 4.2, "sr"), (-4, 4, 2.2, "32"))

EYES = dict(zip(("stare", "blink", "fury", "dazed", "glee"), grids("""
.kkk. ..... kk... ..... .....
kywyk ..... kkkkk k...k .kkk.
kykkk kkkkk kyyrk .k.k. k...k
kykkk .kkk. kyrrk ..k.. k...k
.kkk. ..... .kkk. .k.k. .....
"""), strict=True))


@dataclass(frozen=True)
class Pose:
    eye: str = "stare"
    gape: float = 0
    swish: float = 0  # how far through a beat of its tail it is
    arch: float = 0  # how far its ends droop
    place: Joint = Joint(0, -8, 0)
    wild: bool = False


def sag(pose: Pose, x: float) -> float:
    """How far its spine is below the straight line, at this far along."""
    return pose.arch * (x / 18) ** 2 + sin(pose.swish + x / 7) * 2.4 * (min(x - 2, 0) / 18) ** 2


def girth(x: float) -> float:
    if x > 6:
        return 7.6 * float(max(1 - ((x - 6) / (NOSE - 5.4)) ** 2, 0) ** .55)
    return 2.2 + 5.4 * float(sin((x - TAIL) / (6 - TAIL) * pi / 2) ** 1.1)


def body(pose: Pose) -> Picture:
    def colour_at(across: float, down: float) -> str:
        x, y = pose.place.local(across, down)
        y -= sag(pose, x)
        if not TAIL < x < NOSE or abs(y) > girth(x):
            return ""
        if abs(hypot(x - 17, y) - 8.5) < .55 and abs(y) < 5:
            return "d"
        on_scale_edge = x < 8 and (x + abs(y % 4 - 2) * .9) % 4 < 1
        shadowed = on_scale_edge or y > girth(x) - 2.2
        tones = next((tones for px, py, radius, tones in PATCHES if hypot(x - px, y - py) < radius), "we")
        return tones[shadowed]
    return outline(paint(pose.place.x - 26, pose.place.y - 26, pose.place.x + 26, pose.place.y + 26, colour_at))


def on_spine(pose: Pose, x: float, y: float, degrees: float = 0) -> Joint:
    slope = sag(pose, x + .5) - sag(pose, x - .5)
    return pose.place.then(x, y + sag(pose, x), slope * 50 + degrees)


def fin(joint: Joint, *corners: Spot) -> Picture:
    """Pale, with rays that fan out from the joint."""
    web = joint.shape("w", (0, 0), *rounded((1, 0), *corners))
    rays = stack(*(joint.line("s", (0, 0, .3), (x * .75, y * .75, .3)) for x, y in corners))
    return outline({place: rays.get(place, "w") for place in web})


def fish(pose: Pose) -> Picture:
    tail = fin(on_spine(pose, TAIL + 2, 0), (-5, -6), (-16, -10), (-9, 0), (-16, 10), (-5, 6))
    flipper = fin(on_spine(pose, 7, 4, 14 * sin(pose.swish)), (-10, 1), (-9, 7), (-2, 6))
    spines = [point(on_spine(pose, x, 1 - girth(x), x * 2 - 14), 9 - abs(x - 2) / 5, 2.3)
              for x in (-9, -4, 1, 6) if pose.wild]
    mouth = on_spine(pose, NOSE - .5, 1)
    lips = outline(stack(ball(mouth.x, mouth.y, 1.7 + pose.gape * .3, 1.8 + pose.gape, "yt"),
                         ball(mouth.x + .4, mouth.y, .3 + pose.gape * .5, .3 + pose.gape, "p")))
    whisker = mouth.line("y", (-2, 2, .3), (-3, 6, .3), (-6, 8 + sin(pose.swish), .3), (-9, 7, .3))
    eye = on_spine(pose, 14, -1.5)
    return stack(tail, *spines, body(pose), flipper, whisker, lips,
                 moved(EYES[pose.eye], round(eye.x) - 3, round(eye.y) - 2))


def tame(eye: str, swish: float, gape: float = 0, tilt: float = 0, arch: float = 0) -> Picture:
    """It tilts about the rider's feet."""
    picture = fish(Pose(eye, gape, swish, arch, Joint(0, -HEIGHT, tilt).then(-2, 7.5)))
    if tilt:
        return picture
    picture = {(x, y): c for (x, y), c in picture.items() if y >= -HEIGHT or x < -14}
    rect(rect(picture, -12, -HEIGHT - 1, 24, 1, "k"), -12, -HEIGHT, 24, 2, "w")
    return stack(rect({}, -13, -HEIGHT, 26, 3, "k"), picture)


def drops(x: float, y: float, frame: int, spread: float = 1) -> Picture:
    return stack(*(ball(x + way * (3 + age * 4) * spread, y + age * age * 1.2 - age * 3, size, size, "wwx")
                   for way in (-1, 1) for n in range(3) for age in [n * 1.3 + frame % 4 / 3]
                   for size in [2.2 - age * .3]))


def whirling(frame: int) -> Picture:
    ring = stack(*(ball(x, y * .8 - 20, size, size, "wwx") for n, (x, y) in enumerate(around(40, 32, frame * pi / 3))
                   if n % 20 < 13 for size in [.6 + n % 20 / 7]))
    turned = stretched(tame("fury", frame * 2, 1), .55 if frame % 3 else 1, 1)
    return stack(ring, flip(turned) if 2 <= frame <= 4 else turned)


def draw_all(atlas: Atlas) -> None:
    turns = [n * pi / 3 for n in range(6)]
    quick = [n * pi / 2 for n in range(4)]
    wild = Pose(wild=True)
    atlas.animation("koi.swim", [fish(replace(wild, swish=turn, gape=n // 3)) for n, turn in enumerate(turns)], 6)
    atlas.animation("koi.warn", [stack(fish(Pose("fury", 2, turn, -3, Joint(n % 2, -8, -24), True)),
                                       drops(0, -12, n, 1.5),
                                       moved(star((5, 2, 4, 1)[n]), 21, -26)) for n, turn in enumerate(quick)], 3)
    for name, tilt, arch in (("leap", -48, 2), ("arch", 0, 7), ("plunge", 48, 2)):
        atlas.animation(f"koi.{name}", [fish(Pose("fury", 1.5, turn, arch, Joint(0, -10, tilt), True))
                                        for turn in quick], 3)
    atlas.animation("koi.flop", [fish(Pose("stare", 2 - n % 2, turn, arch, Joint(0, -8 - max(arch, 0) / 2, 0), True))
                                 for n, (turn, arch) in enumerate(zip(quick, (-7, 0, 7, 0)))], 4)

    atlas.animation("koi.stunned", [stack(tame("dazed", turn, 1, arch=2), stars(13, -21, 8, n))
                                    for n, turn in enumerate(turns)], 5)
    atlas.animation("koi.stunned.hurt", [stretched(tame("dazed", 0, 2), .85, 1.15),
                                         stretched(tame("dazed", 2, 2), 1.1, .85)], 5, once=True)
    atlas.animation("koi.rouse", [moved(tame("fury", n * pi, 2), (-1, 0, 1, 0)[n], 0) for n in range(4)], 3)
    atlas.animation("koi.ridden", [tame("blink" if n == 5 else "stare", turn, n // 3) for n, turn in enumerate(turns)],
                    7)
    atlas.animation("koi.reined", [stack(speed_lines(-31, -15, 3, n), tame("glee", turn, 1, arch=2))
                                   for n, turn in enumerate(quick)], 3)
    for name, tilt in (("rise", -22), ("dive", 22)):
        atlas.animation(f"koi.{name}", [tame("glee", turn, 1, tilt, 3) for turn in quick], 3)
    atlas.animation("koi.climb", [stack(fish(Pose("fury", 1, turn, 2 * sin(turn), Joint(3, -4, -72))),
                                        drops(5, -10, n, 1.3))
                                  for n, turn in enumerate(quick)], 2)
    atlas.animation("koi.whirl", [whirling(n) for n in range(6)], 2)
    add_beating(atlas, "koi", [fish(replace(wild, eye="dazed", gape=2, arch=arch)) for arch in (-7, 4)],
                [fish(Pose("dazed", 2, 0, arch)) for arch in (-5, 5)])
