"""What stands by each of the caves' stages, as a small likeness of what is in it."""
from math import cos, hypot, pi, sin

from actors.shapes import ball, flame, paint, star, stroke
from mountain import sheets
from mountain.landmarks import thatch, trestle
from mountain.places import dais
from mountain.props import add_cycle, add_variants, shadowed
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack
from scenery.colours import AMBER_GLOW, AMETHYST, BONE, COLD_GLOW, DAYLIGHT, FIRE, SLATE
from scenery.landmarks.gems import crystal
from scenery.landmarks.stonework import cobbled, tilted
from scenery.shapes import above_ground, halo, lathe, pebble, slung

PALE_SLATE, PALE_BONE = SLATE[:0:-1], BONE[:1:-1]  # light to dark, as `ball` takes them


def roof(eaves: int, height: int, half: int, tones: str) -> Picture:
    return paint(-half, eaves - height - 2, half, eaves, lambda x, y: tones[(x > -half / 4) + (x > half / 3)]
                 if y > eaves - 2 - height * pow(1 - abs(x) / half, 1.4) else "")


def mine_mouth() -> Picture:
    crag = cobbled(above_ground(pebble(24, 36, "b")), 9, 6, "abccd")
    frame = stack(rect({}, -10, -20, 20, 20, "n"), rect({}, -7, -17, 14, 17, "k"), rect({}, -13, -21, 26, 3, "o"),
                  *(dict.fromkeys(slung((side * 4, -1), (side, -7)), SLATE[3]) for side in (-1, 1)))
    lamps = [outline(ball(x, -14, 2, 3, "wyt"), "1") for x in (-13, 13)]
    return stack(halo(0, -12, 26, AMBER_GLOW), shadowed(outline(crag, "1")), outline(frame, "1"),
                 outline(roof(-21, 8, 16, "mno"), "1"), *lamps)


def ferry(phase: float) -> Picture:
    """A boat in a shaft of daylight."""
    hull = paint(-17, -12, 17, 0, lambda x, y: "" if not -5 - (x / 17) ** 2 * 5 < y < -(x / 17) ** 4 * 7 else
                 "r" if y < -4 - (x / 17) ** 2 * 5 else "no"[y < -2])
    boat = outline(stack(moved(thatch(-4, 8, 4, 8), -2, 0), hull, ball(13, -14, 2, 2.5, "wyt")), "1")
    light = {(x - y // 3, y): DAYLIGHT[abs(x) < 9] for y in range(-58, 4) for x in range(-15, 15) if y > -46 or y % 2}
    return stack(light, rect({}, -12, 1, 24, 1, "X"), moved(boat, 0, round(sin(phase * 2 * pi) * .8)))


def amethyst(side: int) -> Picture:
    return above_ground(stack(crystal((-3 * side, 0), -.5 * side, 12, 3), crystal((0, 1), .1 * side, 19, 4, .12)))


def giant_geode(phase: float) -> Picture:
    shell = stack(cobbled(pebble(21, 20, "b"), 7, 6, "abcd"), pebble(17, 16, "I"), pebble(15.5, 14.5, AMETHYST[0]))
    for n in range(11):
        turn = n / 11 * 2 * pi
        put(shell, crystal((round(-sin(turn) * 15), round(cos(turn) * 14)), turn, 8, 2.6, .08))
    put(shell, crystal((0, 13), 0, 19, 4, .22))
    return stack(shadowed(above_ground(moved(outline(shell, "1"), 0, -17))),
                 moved(star(round(2 + sin(phase * 2 * pi) * 2)), 4, -22))


def headframe(phase: float) -> Picture:
    def sheave_at(x: float, y: float) -> str:
        turn = phase * pi / 2
        to_spoke = min(abs(x * cos(turn) + y * sin(turn)), abs(y * cos(turn) - x * sin(turn)))
        return "" if hypot(x, y) > 8.5 else SLATE[4] if hypot(x, y) > 6.5 else SLATE[3] if to_spoke < .9 else "1"

    return stack(halo(0, -12, 16, AMBER_GLOW), dict.fromkeys(slung((7, -43), (19, -1)), SLATE[3]),
                 moved(outline(paint(-9, -9, 9, 9, sheave_at), "1"), 0, -39), shadowed(trestle(38, 12, 2)),
                 outline(ball(0, -13, 2, 3, "wyt"), "1"))


def mine_cart() -> Picture:
    tub = moved(lathe(7, lambda t: 5.5 + t * 2, "mnno"), 0, -2)
    wheels = [ball(x, -2, 2.4, 2.4, PALE_SLATE) for x in (-4, 4)]
    return shadowed(outline(stack(ball(0, -9, 6, 4, "dcb"), {(1, -12): "y", (-3, -11): "y"}, tub, *wheels), "1"), .4)


def sunken_hall(phase: float) -> Picture:
    hall = stack(rect({}, -15, -12, 30, 16, "m"), rect({}, -4, -9, 8, 13, "78"[phase < .5]),
                 *(rect({}, x, -12, 2, 16, "r") for x in (-16, -7, 5, 14)), roof(-10, 11, 23, SLATE[2:]),
                 rect({}, -8, -23, 16, 6, "q"), roof(-22, 9, 15, SLATE[2:]))
    ripples = {(x, 0): "X" for x in range(-21, 21) if (x + round(phase * 8)) % 8 < 5}
    return stack(halo(0, -8, 24, COLD_GLOW), above_ground(outline(tilted(hall, .12), "1")), ripples)


def stone_head(is_awake: bool) -> Picture:
    curls = {(x, y): SLATE[1 + (x + y // 2 * 2) % 4 // 2 + (y % 2 == 0)]
             for x, y in ball(0, -19, 12, 9, "a") | ball(0, -28, 5, 4, "a") if y < -19}
    eyes = {(x + i, -13 - (i in (0, 4) and not is_awake)): "y" if is_awake else SLATE[0]
            for x in (-8, 3) for i in range(5)}
    head = stack(*(ball(x, -11, 2.4, 8, PALE_SLATE[1:]) for x in (-12, 12)), ball(0, -13, 11.5, 14, PALE_SLATE), curls,
                 eyes, rect({}, 0, -13, 1, 5, SLATE[1]), rect({}, -3, -5, 6, 1, SLATE[0]), rect({}, -1, -18, 2, 2, "t"))
    return shadowed(above_ground(outline(head, "1")))


def waking_head(phase: float) -> Picture:
    """It marks the hidden stair, and covers the sleeping head two cells to the right and one up."""
    awake = stack(halo(0, -14, 21 + sin(phase * 2 * pi), AMBER_GLOW), stone_head(True))
    return stack(moved(awake, 32, -16), dais("nty"))


def windlass(phase: float) -> Picture:
    well = stack(cobbled(lathe(8, lambda _: 12, "c"), 5, 4, "bcdd"), ball(0, -8, 12, 4.5, "ed"), ball(0, -8, 9, 3, "k"))
    frame = stack(*(rect(rect({}, x, -30, 2, 28, "n"), x + 1, -30, 1, 28, "o") for x in (-15, 13)),
                  rect({}, -17, -25, 34, 2, "n"), {(x, y): "to"[x % 2] for x in range(-6, 6) for y in range(-27, -21)},
                  roof(-30, 10, 21, "cde"))
    drop = round(2 + sin(phase * 2 * pi) * 2)
    pail = outline(moved(lathe(4, lambda t: 2.4 + t, "not"), 0, drop - 13), "1")
    return stack(shadowed(outline(stack(well, frame), "1")), rect({}, 0, -21, 1, drop + 4, "t"), pail)


def fish_bones() -> Picture:
    ribs = [stroke(BONE[3], (x + 2, -tall - 6, .8), (x - 2, -tall / 2 - 2, 1.1), (x, -1, .7))
            for x, tall in ((-18, 9), (-11, 13), (-4, 16), (3, 17), (10, 16))]
    spine = stroke(BONE[4], (-28, -11, 1.2), (-14, -15, 1.5), (0, -18, 1.7), (16, -16, 1.7))
    tail = [stroke(BONE[3], (-27, -11, 1), (-36, y, .8)) for y in (-22, -15, -7, -1)]
    skull = {(x, y): c for (x, y), c in ball(22, -11, 13, 11, PALE_BONE).items()
             if x > 12 and abs(y + 7) > (x - 21) * .3}
    return outline(stack(*ribs, *tail, spine, skull, ball(23, -15, 2.6, 2.6, "k")), "1")


def water_fire(phase: float) -> Picture:
    return stack(halo(0, -4, 12, AMBER_GLOW), recolour(flame(7, 12, phase * 2 * pi), "rsyw", FIRE))


def rockfall() -> Picture:
    """It lies across a path that runs from side to side."""
    return stack(*(outline(moved(pebble(rx, rx * .8, "bcde"), x, y), "1")
                   for x, y, rx in ((1, -13, 6), (-4, -5, 7), (5, -3, 6), (-1, 3, 5))))


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "caves.fire_water", sheets.water("ab2", "p" + FIRE[:3]), sheets.SMALL, 14)
    add_variants(atlas, "amethyst", [amethyst(1), amethyst(-1)], 2)
    for name, picture in (("mine_mouth", mine_mouth()), ("mine_cart", mine_cart()), ("fish_bones", fish_bones()),
                          ("stone_head", stone_head(False)), ("rockfall.shut", rockfall()),
                          ("rockfall", stack(moved(rockfall(), 0, -19), dais("bed")))):
        atlas.animation(name, [picture])
    for name, draw, ticks in (("ferry", ferry, 24), ("giant_geode", giant_geode, 12), ("headframe", headframe, 12),
                              ("sunken_hall", sunken_hall, 18), ("waking_head", waking_head, 10),
                              ("windlass", windlass, 20), ("water_fire", water_fire, 7)):
        add_cycle(atlas, name, draw, 4, ticks)
