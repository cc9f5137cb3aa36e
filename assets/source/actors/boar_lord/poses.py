"""The great boar's animations."""
from dataclasses import replace
from math import cos, pi, sin

from actors.boar_lord.rig import Gait, Pose, boar, neck
from actors.effects import puff
from actors.moods import dizzy, sweat_drop
from actors.shapes import ball, stretched, stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grid, outline, put, stack

SPLAYED: Gait = ((-11, 0), (-6, 0), (9, 0), (9, 0))
FOLDED: Gait = ((12, 0), (10, 0), (16, 0), (18, 0))
ANGRY = Pose(bristles=1)
WINDED = Pose(gait=SPLAYED, nod=12, tuck=6, jaw=12, eye="tired", tongue=True)
LYING = Pose(gait=FOLDED, sink=19, nod=-4, eye="shut")
REARING = Pose(gait=((2, 0), (4, 0), (8, 24), (0, 36)), pitch=-26, jaw=22, eye="fury", bristles=1, tail=40)
IMPACT = Pose(gait=((-4, 12), (0, 14), (-6, 0), (-8, 0)), pitch=9, shift=-8, nod=20, jaw=16, eye="wide", bristles=1.1,
              tail=120, wind=-50)
SLUMPED = Pose(gait=SPLAYED, sink=3, pitch=5, shift=-12, nod=10, jaw=12, eye="dazed", bristles=.9, tongue=True)

BLOSSOM = outline(grid("""
..sss..
ssrsrss
srryrrs
.ryyyr.
.rryrr.
srr.rrs
.r...r.
"""), "p")


def stride(count: int, reach: float, lift: float, lags: tuple[float, ...]) -> list[Gait]:
    return [tuple((reach * cos(turn := 2 * pi * (n / count + lag)), max(0., -lift * sin(turn))) for lag in lags)
            for n in range(count)]


WALK = stride(4, 8, 6, (0, .5, .5, 0))
GALLOP = stride(4, 17, 12, (.55, .47, .05, -.03))


def snorting(pose: Pose, age: float) -> Picture:
    x, y = neck(pose)(50, 18)
    return stack(boar(pose), puff(x + 2 + 9 * age, y + 5 * age, 2.5 + 3 * age, age * .8),
                 puff(x + 7 + 14 * age, y + 1, 2 + 2 * age, age))


def bellowing(pose: Pose, age: float) -> Picture:
    mouth = neck(pose).then(40, 28, 8)
    rings = (mouth.line("w", *((radius * cos(turn / 5), radius * sin(turn / 5), .9) for turn in range(-3, 4)))
             for radius in (16 + 10 * age, 26 + 10 * age))
    return stack(*rings, boar(pose))


def dusty(picture: Picture, x: float, way: int, age: float) -> Picture:
    return stack(picture, *(puff(x + way * (n + age) * 9, -4 - (n + age) * 2.5, 3.5 + n + age, (n + age) / 3.4)
                            for n in range(3)))


def seeing_stars(pose: Pose, turn: float) -> Picture:
    return stack(boar(pose), dizzy(*neck(pose)(20, -12), 24, turn))


def sweating(pose: Pose, age: float) -> Picture:
    x, y = neck(pose)(24, -14)
    drops = (sweat_drop(x + reach * (.4 + age), y - 8 * sin(age * 3) + reach / 4) for reach in (12, 20))
    return stack(snorting(pose, age), *drops)


def streaking(picture: Picture, n: int) -> Picture:
    """At the speed that a wall will wound it, a wave of air stands off its head."""
    bow = (stroke(colour, *((44 + gap + 32 * cos(turn / 5), -45 + 44 * sin(turn / 5), 2 - abs(turn) / 4)
                            for turn in range(-6, 7)))
           for colour, gap in (("s", n % 2 * 2), ("y", 2 + n % 2 * 2), ("w", 4 + n % 2 * 2)))
    lines = (stroke("w", (-62 - 9 * hash01(n, y), y, .8), (-86 - 16 * hash01(y, n), y, .3))
             for y in range(-78, -12, 13))
    return stack(*bow, *lines, picture)


def inviting(picture: Picture, n: int) -> Picture:
    """An arrow points at its back while that is safe."""
    arrow = outline(stack(stroke("y", (-7, -7, 1.8), (0, 0, 1.8), (7, -7, 1.8)),
                          stroke("w", (-7, -8, .4), (0, -1, .4))))
    return put(picture, arrow, 0, -98 + 2 * n)


def urging_a_jump(picture: Picture, n: int) -> Picture:
    """Arrows rise from its back before it bucks."""
    arrow = outline(stroke("y", (-6, 5, 1.4), (0, 0, 1.4), (6, 5, 1.4)))
    for x in (-40, 40):
        for y in (-97, -106):
            put(picture, arrow, x, y - 3 * n)
    return picture


def asleep(pose: Pose, n: int) -> Picture:
    picture = boar(replace(pose, sink=pose.sink + n % 2))
    x, y = neck(pose)(47, 16)
    radius = 3 + 3.5 * (n % 2)
    snore = outline(ball(x + radius, y - radius / 2, radius, radius, "wxxv"), "u")
    return stack(picture, snore)


def in_blossom(picture: Picture, count: int) -> Picture:
    """Beaten, it is a spirit of the forest again, and flowers open where its bristles stood."""
    for n in range(count):
        x = -52 + n * 37 % 96
        put(picture, stack(outline(stroke("i", (-3, 2, .8), (3, 6, 1.8), (9, 3, 1.2)), "g"), BLOSSOM), x - 14,
            -74 + round(8 * hash01(n, 5)))
    return picture


def add_attacks(atlas: Atlas) -> None:
    def add(name: str, pictures: list[Picture], ticks: int | list[int], once: bool = False) -> None:
        atlas.animation(f"boar_lord.{name}", pictures, ticks, once)

    add("glare", [boar(ANGRY), snorting(replace(ANGRY, nod=3, tail=20), .4)], 16)
    steps = [boar(replace(ANGRY, gait=gait, nod=n % 2 * 3, wind=n % 2 * 10)) for n, gait in enumerate(WALK)]
    add("stalk", steps, 6)
    for n in reversed(range(len(steps))):
        atlas.frame("boar_lord.back", [f"boar_lord.stalk.{n}"], 6)
    pawing = (replace(ANGRY, gait=((-7, 0), (-3, 0), hoof, (3, 0)), pitch=4, nod=9, eye="fury", tail=100)
              for hoof in ((12, 10), (6, 0), (-10, 0), (-17, 7)))
    add("paw", [dusty(snorting(pose, n / 4), -6, -1, n / 4) for n, pose in enumerate(pawing)], 5)
    add("charge", [dusty(boar(Pose(gait=gait, nod=8 + n // 2 * 4, eye="fury", tail=70 + n % 2 * 20, wind=55 + n * 6)),
                         -52, -1, n / 4) for n, gait in enumerate(GALLOP)], 4)
    skidding = Pose(gait=((13, 0), (12, 0), (16, 0), (14, 0)), nod=-6, jaw=8, eye="wide", wind=-40)
    add("skid", [dusty(boar(skidding), 44, 1, n / 2) for n in range(2)], 4)
    rising = replace(REARING, gait=((0, 0), (3, 0), (6, 9), (2, 15)), pitch=-12, jaw=8)
    top = replace(REARING, gait=((2, 0), (4, 0), (10, 33), (2, 34)), pitch=-29)
    add("rear", [boar(pose) for pose in (replace(ANGRY, sink=4, nod=8), rising, REARING, top, REARING, top, rising)],
        [7, 6, 10, 10, 10, 9, 3], once=True)
    landed = replace(ANGRY, gait=SPLAYED, sink=6, pitch=3, nod=6, eye="fury", tail=110)
    add("stamp", [dusty(dusty(boar(replace(landed, sink=6 - 2 * n)), 40, 1, n / 2), -50, -1, n / 2) for n in range(3)],
        8, once=True)
    add("call", [bellowing(replace(ANGRY, gait=SPLAYED, pitch=-5, nod=-22 - n, jaw=24, eye="shut", tail=60), n / 3)
                 for n in range(3)], 6)
    add("winded", [inviting(sweating(replace(WINDED, nod=10 + 2 * n, jaw=14 - 3 * n), n / 3), n)
                   for n in range(3)], 10)
    add("dazed", [inviting(seeing_stars(replace(WINDED, eye="dazed", tuck=10, nod=10 + n % 2 * 2), n * 2 * pi / 9), n)
                  for n in range(3)], 8)
    add("quiver", [boar(Pose(bristles=raised, shift=shift, nod=4)) for raised, shift in ((.4, -1), (.56, 1))], 4)
    add("bristle", [boar(replace(ANGRY, bristles=1.35, nod=-6, jaw=12, eye="fury")), boar(ANGRY)], [10, 10], once=True)


def add_ride(atlas: Atlas) -> None:
    def add(name: str, pictures: list[Picture], ticks: int | list[int], once: bool = False) -> None:
        atlas.animation(f"boar_lord.{name}", pictures, ticks, once)

    add("balk", [boar(Pose(eye="up", tuck=8, nod=nod, tail=-5 * nod)) for nod in (0, -5)], 14)
    add("trot", [boar(Pose(gait=gait, eye="up", nod=n % 2 * 3, tail=30)) for n, gait in enumerate(WALK)], 7)
    gallop = [boar(Pose(gait=gait, nod=n // 2 * 4, jaw=10, eye="wide", tail=80 + n % 2 * 20, wind=55 + n * 6))
              for n, gait in enumerate(GALLOP)]
    add("gallop", gallop, 4)
    for n in range(len(gallop)):
        streaks = atlas.sprite(f"boar_lord.ram.{n}", streaking({}, n))
        atlas.frame("boar_lord.ram", [streaks, f"boar_lord.gallop.{n}"], 3)
    coiled = Pose(gait=((13, 0), (11, 0), (-4, 0), (-4, 0)), nod=20, eye="fury", tail=140)
    add("crouch", [urging_a_jump(boar(replace(coiled, shift=n % 2 * 2 - 1)), n) for n in range(3)], 4)
    kick = Pose(gait=((-24, 34), (-26, 26), (0, 0), (-2, 0)), pitch=19, nod=-4, jaw=14, eye="fury", tail=130, wind=-20)
    falling = replace(kick, gait=((-14, 12), (-12, 8), (0, 0), (-2, 0)), pitch=7, tail=90)
    add("buck", [boar(kick), boar(falling), boar(Pose(gait=SPLAYED, eye="up"))], [9, 5, 6], once=True)
    for sprite, ticks in (("buck.0", 12), ("buck.1", 8), ("bristle.0", 10), ("glare.0", 10)):
        atlas.frame("boar_lord.toss", [f"boar_lord.{sprite}"], ticks, once=True)
    add("hurt", [boar(IMPACT), boar(replace(IMPACT, gait=SPLAYED, pitch=6, shift=-13, eye="dazed"))], 12, once=True)
    add("crash", [seeing_stars(replace(SLUMPED, nod=8 + n % 2 * 3), n * 2 * pi / 9) for n in range(3)], 8)


def add_story(atlas: Atlas) -> None:
    atlas.animation("boar_lord.sleep", [asleep(LYING, n) for n in range(2)], 40)
    roars = [bellowing(replace(ANGRY, gait=SPLAYED, nod=-12, jaw=28, eye="fury", bristles=1.2 + n / 10, tail=100),
                       n / 2) for n in range(2)]
    waking = [(asleep(LYING, 0), 24), (boar(replace(LYING, eye="fury")), 22),
              (boar(Pose(gait=((9, 0), (8, 0), (8, 0), (8, 0)), sink=13, pitch=-9, eye="fury")), 12),
              (snorting(Pose(sink=4, nod=10, bristles=.3), .4), 18), *((roars[n % 2], 5) for n in range(17)),
              (boar(ANGRY), 20)]
    atlas.animation("boar_lord.wake", [picture for picture, _ in waking], [ticks for _, ticks in waking], once=True)
    for sprite in ("wake.4", "wake.5"):
        atlas.frame("boar_lord.rage", [f"boar_lord.{sprite}"], 5)
    peace = replace(LYING, shift=-14, eye="calm")
    reeling = replace(REARING, shift=-10, eye="dazed", tongue=True, bristles=.6)
    down = boar(replace(peace, sink=21, eye="dazed", tongue=True, jaw=6))
    falling = [(seeing_stars(SLUMPED, 0), 12), (seeing_stars(replace(reeling, pitch=-14), 1), 10),
               (seeing_stars(reeling, 2), 26), (seeing_stars(replace(reeling, pitch=-14), 1), 6),
               *((dusty(dusty(down, 30, 1, n / 2), -66, -1, n / 2), 9) for n in range(2)), (down, 22),
               *((in_blossom(boar(peace), count), 14) for count in (3, 6)),
               (in_blossom(asleep(peace, 0), 10), 40), (in_blossom(asleep(peace, 1), 10), 40)]
    atlas.frame("boar_lord.defeat", ["boar_lord.crash.0"], 60)  # when it is crushed or falls out of the stage
    atlas.animation("boar_lord.beaten", [picture for picture, _ in falling], [ticks for _, ticks in falling], once=True)


def draw_all(atlas: Atlas) -> None:
    atlas.sprite("boar_lord.portrait", stretched(boar(ANGRY), .5, .5))
    add_attacks(atlas)
    add_ride(atlas)
    add_story(atlas)
