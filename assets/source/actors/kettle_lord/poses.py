"""The kettle lord's animations."""
from math import pi, sin

from actors.effects import puff
from actors.joints import Joint
from actors.kettle_lord.forms import FORMS, Pose, kettle, plain_kettle
from actors.kettle_lord.parts import BRONZE, GOLD, TOP, face, fan, leaf, lid, tail
from actors.moods import dizzy, sweat_drop
from actors.shapes import around, ball, leaned, paint, star, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, recolour, rect, stack

GEYSER_STEPS, GEYSER_STEP = 13, 6
THIRDS, QUARTERS = (0, 1 / 3, 2 / 3), (0, .25, .5, .75)


def lidded(picture: Picture, lift: int = 0) -> Picture:
    return stack(picture, moved(lid(BRONZE), 0, -lift))


def hissing(beat: float) -> Picture:
    """Points of steam on the lid, while it would scald the hero."""
    points: Picture = {}
    for n, x in enumerate((-31, -21, -11, 11, 21, 31)):
        tip = 14 * (.8 + .25 * sin(2 * pi * beat + n * 2.4))
        root = Joint(x, TOP, x * .6)
        points |= outline(stack(root.shape("z", (-4.5, 0), (0, -tip), (4.5, 0)),
                                root.shape("w", (-1.5, 0), (0, -tip * .55), (1.5, 0))), "p")
    return points


def inviting(beat: float) -> Picture:
    """An arrow points at the lid, which gleams."""
    arrow = outline(stack(stroke("y", (-7, -7, 1.8), (0, 0, 1.8), (7, -7, 1.8)),
                          stroke("w", (-7, -8, .4), (0, -1, .4))))
    gleams = (moved(star(3 + (n + round(beat * 3)) % 3), x, y)
              for n, (x, y) in enumerate(((-33, -63), (30, -65), (48, -50))))
    return stack(moved(arrow, 0, TOP - 26 + round(6 * beat)), *gleams)


def smoke(age: float, turn: float = 0) -> Picture:
    """It covers all of him until its age nears 1."""
    ring = (outline(puff(x * 1.35, y - 30, 15 - n % 3 * 2 - 5 * age, age), "d")
            for n, (x, y) in enumerate(around(9, 22 + 14 * age, turn)))
    curl = stroke("e", *((x * n / 9, y * n / 9 - 30, .6) for n, (x, y) in enumerate(around(7, 10, turn * 3) * 2)))
    return stack(*ring, stack(puff(0, -30, 25, 0), curl) if age < .3 else {})


def venting(age: float, scalds: bool) -> Picture:
    """Steam from under the lid, to both sides."""
    puffs = stack(*(puff(way * (38 + 7 * (n + age)), TOP + 6 - 5 * (n + age), 3 + 1.6 * (n + age), 0)
                    for way in (-1, 1) for n in range(2)))
    return outline(puffs, "z" if scalds else "d")


def add_form(atlas: Atlas, name: str) -> None:
    draw = FORMS[name]

    def bodies(pose: str, mood: str, beats: tuple[float, ...], moving: bool = False) -> list[str]:
        return [atlas.sprite(f"kettle_lord.{name}_{pose}.{n}", draw(Pose(mood, beat, moving)))
                for n, beat in enumerate(beats)]

    def add(pose: str, ticks: int, *frames: list[str]) -> None:
        for first, *others in frames:
            atlas.frame(f"kettle_lord.{name}_{pose}", [first, *(f"kettle_lord.{layer}" for layer in others)], ticks)

    crouches = (lidded(stack(draw(Pose("fierce", beat)), hissing(beat))) for beat in (0, .5))
    warnings = [atlas.sprite(f"kettle_lord.{name}_warn.{n}", moved(stretched(crouch, 1.06, .9), n * 2 - 1, 0))
                for n, crouch in enumerate(crouches)]
    # The frog crouches again between its leaps, so only the others step out of their smoke.
    clearing = [[] if name == "frog" else [f"clearing.{n}"] for n in range(2)] + [[]] * 10
    add("warn", 5, *([warnings[n % 2], *layers] for n, layers in enumerate(clearing)))
    stands = name in ("mushroom", "kettle")
    attacks = bodies("attack", "strain" if stands else "fierce", THIRDS, not stands)
    add("attack", 5, *([body, f"hiss.{n}", "lid"] for n, body in enumerate(attacks)))
    add("open", 10, *([body, "gold_lid", f"invite.{n}"] for n, body in enumerate(bodies("open", "proud", THIRDS))))
    ridden = bodies("ridden", "shock", (0, .5))
    add("ridden", 10, *([body, "gold_lid", f"sweat.{n}"] for n, body in enumerate(ridden)))
    add("spurred", 4, *([body, "gold_lid", f"sweat.{n // 2}"]
                        for n, body in enumerate(bodies("spurred", "shock", QUARTERS, True))))
    add("simmer", 4, *([body, f"simmer.{n}"] for n, body in enumerate(bodies("simmer", "strain", (0, .5)))))


def column(height: int) -> Picture:
    """The geyser, with the lid on its crest."""
    def colour_at(x: float, y: float) -> str:
        half = 21 + 2 * sin((y + height * 2) / 4) + max(0., 12 - (y - TOP + height - 4))
        return "wxxvxv"[int(x / 4 + 12 + sin((y + height * 3) / 7 + x // 4 * 2)) % 6] if abs(x) < half else ""
    water = outline(paint(-38, TOP - height + 5, 38, TOP + 8, colour_at), "u")
    foam = (outline(puff(x, TOP - height + 9 + abs(x) / 9, 5, 0), "v") for x in (-36, 36, -25, 25, -12, 12, 0))
    return stack(water, *foam, moved(lid(GOLD), 0, -height))


def add_ride(atlas: Atlas) -> None:
    atlas.sprite("kettle_lord.lid", lid(BRONZE))
    atlas.sprite("kettle_lord.gold_lid", lid(GOLD))
    for n, beat in enumerate(THIRDS):
        atlas.sprite(f"kettle_lord.hiss.{n}", hissing(beat))
        atlas.sprite(f"kettle_lord.invite.{n}", inviting(beat))
    for n in range(2):
        atlas.sprite(f"kettle_lord.sweat.{n}", stack(sweat_drop(46 + 4 * n, -50 + 3 * n), sweat_drop(50 + 5 * n, -41)))
        atlas.sprite(f"kettle_lord.simmer.{n}", stack(moved(recolour(lid(GOLD), "yto", "srq"), n * 2 - 1, 0),
                                                      venting(n / 2, False)))
        atlas.sprite(f"kettle_lord.clearing.{n}", smoke(.45 + .3 * n))
    for name in FORMS:
        add_form(atlas, name)
    for n in range(2):
        spray = stack(*(sweat_drop(way * (41 + 5 * n), TOP + 4 - 5 * n) for way in (-1, 1)))
        rattling = atlas.sprite(f"kettle_lord.rattle.{n}", stack(moved(lid(GOLD), n * 4 - 2, 0), spray))
        atlas.frame("kettle_lord.rattle", [f"kettle_lord.kettle_simmer.{n}", rattling], 3)
    for step in range(1, GEYSER_STEPS + 1):
        name = f"kettle_lord.geyser_{step}"
        atlas.frame(name, ["kettle_lord.kettle_ridden.0", atlas.sprite(name, column(step * GEYSER_STEP))], 60)
    clouds = [[atlas.sprite(f"kettle_lord.smoke_tail.{n}", moved(tail(20 + 12 * n), -34, -24)),
               atlas.sprite(f"kettle_lord.smoke.{n}", smoke(0, turn * 2 * pi / 9))] for n, turn in enumerate(THIRDS)]
    for name, top in (("smoke", "lid"), ("swap", "gold_lid")):
        for cloud in clouds:
            atlas.frame(f"kettle_lord.{name}", [*cloud, f"kettle_lord.{top}"], 4)


def boiling(age: float) -> Picture:
    clouds = stack(*(puff(x * 1.25, y * 1.15 - 48, 12 - n % 2 * 3, 0) for n, (x, y) in enumerate(around(12, 34, age))))
    steam = stack(ball(0, -48, 40, 38, "wwe"), clouds)
    return lidded(stack(outline(outline(steam, "z"), "z"), kettle(Pose("strain", age))), 16)


def glowing(picture: Picture) -> Picture:
    """His iron, red hot."""
    return recolour(picture, "abcd", "pqrs")


def add_story(atlas: Atlas) -> None:
    def add(name: str, *frames: tuple[Picture, int], once: bool = True) -> None:
        atlas.animation(f"kettle_lord.{name}", [picture for picture, _ in frames], [ticks for _, ticks in frames], once)

    def seeing_stars(turn: float) -> Picture:
        slumped = stretched(kettle(Pose("dizzy", turn), (-32, -8), {}), 1.06, .9)
        return stack(slumped, moved(leaned(lid(BRONZE), .5, TOP), 5, 5), dizzy(6, -68, 28, turn * 2 * pi / 3))

    def showing_off(n: int) -> Picture:
        petals = (moved(star(2 + (i + n) % 3), round(x * 1.4), round(y) - 42) for i, (x, y) in enumerate(around(8, 42)))
        return stack(lidded(kettle(Pose("proud", n / 2), (-36, -44), fan(-35 + 30 * n)), 3 * n), *petals)

    still = moved(lidded(plain_kettle()), 0, 5)
    tailed = [stack(moved(tail(lift), -32, -15), still) for lift in (10, 45)]
    add("hide", (still, 70), (stack(moved(tail(0), -14, -14), still), 30), once=False)
    add("enter", *((moved(still, n % 2 * 2 - 1, 0), 4) for n in range(6)), *((tailed[n % 2], 9) for n in range(4)),
        (stack(tailed[0], moved(face("shock"), 9, -28)), 22), (stack(tailed[1], moved(face("smug"), 9, -28)), 16),
        (smoke(0), 5), (stack(showing_off(0), smoke(.6)), 5), *((showing_off(n % 2), 12) for n in range(6)))
    add("cast", (lidded(kettle(Pose("smug"), (-30, -30), leaf(-20))), 12),
        (lidded(kettle(Pose("smug", .5), (-18, -48), leaf(30))), 10),
        (lidded(stack(kettle(Pose("calm"), (-4, -14), {}), moved(leaf(70), 2, -48))), 12),
        (stretched(lidded(stack(kettle(Pose("strain"), (-4, -14), {}), moved(leaf(70), 2, -48))), 1.14, .8), 6))
    add("boil", (boiling(0), 4), (boiling(.26), 4), once=False)
    struck = kettle(Pose("shock"), (-40, -44), {})
    add("hurt", (lidded(stretched(struck, .84, 1.14), 22), 6), (lidded(stretched(struck, 1.16, .86), 12), 6),
        (lidded(struck, 6), 8))
    add("dazed", *((seeing_stars(turn), 8) for turn in THIRDS), once=False)
    add("rage", *((stack(glowing(lidded(kettle(Pose("fierce", n / 2, True), (-36, -40 - 6 * n), {}), 4 + 7 * n)),
                         venting(n / 2, False)), 5) for n in range(2)), once=False)

    flag = [stack(stroke("o", (0, 4, .7), (0, -30, .7)),
                  outline(paint(-20, -34, 0, -14, lambda x, y: "w" if abs(y + 24 - 2 * sin(x / 3 + wave)) < 6 else "")))
            for wave in (0, 2)]
    cup = outline(stack(rect({}, 50, -7, 10, 5, "w"), rect({}, 52, -2, 6, 2, "e"), rect({}, 51, -7, 8, 1, "i")))
    pouring = stack(stroke("i", (54, -48, 1), (56, -36, .8), (55, -8, .6)), cup, ball(55, -8, 3, 1.4, "j"))
    for name in FORMS:  # his costumes go by as the magic leaves him
        atlas.frame("kettle_lord.beaten", [f"kettle_lord.{name}_ridden.0", "kettle_lord.lid", "kettle_lord.clearing.1"],
                    8, once=True)
    add("beaten", *((seeing_stars(THIRDS[n % 3]), 8) for n in range(6)),
        *((lidded(kettle(Pose("shock", n % 2 / 2), (-36, -36), flag[n % 2])), 10) for n in range(4)),
        (stack(lidded(kettle(Pose("calm"), (-36, -36), flag[0])), pouring), 60))
    atlas.frame("kettle_lord.defeat", ["kettle_lord.dazed.0"], 60)  # when he is crushed


def draw_all(atlas: Atlas) -> None:
    atlas.sprite("kettle_lord.portrait", stretched(lidded(kettle(Pose())), .6, .6))
    add_ride(atlas)
    add_story(atlas)
