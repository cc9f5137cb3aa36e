"""What stands by each of the coast's stages."""
from math import atan2, hypot, pi, pow, sin

from actors.shapes import ball, paint, stroke
from mountain.buildings import inked, paired, polygon, roof, storey, tiered
from mountain.coast import columns, foam
from mountain.places import dais
from mountain.props import add_cycle, add_variants, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, put, rect, stack
from scenery.colours import AMBER_GLOW, COLD_GLOW
from scenery.shapes import above_ground, halo, lathe, slung


def wedded_rocks() -> Picture:
    rocks = [moved(stack(foam(half), inked(lathe(tall, lambda t: half * pow(1 - t ** 2.2, .7), "abbcd", half, .7))), x,
                   0)
             for x, half, tall in ((-15, 14, 38), (21, 9, 22))]
    line = slung((-24, -27), (-6, -27), 1) + slung((-6, -27), (16, -15), 6) + slung((16, -15), (26, -15), 1)
    rope = {(x, y + j): "yt"[(x + j) % 3 == 0] for x, y in line for j in (0, 1)}
    papers = {(x + j // 2 % 2, y + 3 + j): "w" for x, y in line if x in (-2, 4, 10) for j in range(5)}
    gate = stack(rect({}, -20, -45, 10, 1, "r"), rect({}, -18, -45, 1, 7, "r"), rect({}, -13, -45, 1, 7, "r"),
                 rect({}, -19, -43, 8, 1, "r"))
    return stack(*rocks, inked(rope, gate), papers)


def carp_streamers(phase: float) -> Picture:
    picture = inked(rect(lathe(48, lambda _: 1, "no"), -2, -51, 4, 3, "y"))
    for n, (tones, length) in enumerate((("23", 24), ("rs", 20), ("vx", 16))):
        carp = {(x + 2, round(sin(x / 4 - phase * 2 * pi + n) * x / 14) + j): "w" if x == 0
                else tones[(x + j * 2) % 4 == 0]
                for x in range(length) for reach in [3 if x < length * .6 or x > length - 3 else 2 if x < length - 6
                                                     else 1]
                for j in range(-reach, reach) if x < length - 2 or j not in (-1, 0)}
        put(picture, put(inked(carp), {(4, -2): "w", (5, -2): "w", (4, -1): "w", (5, -1): "k"}), 0, n * 10 - 42)
    return picture


def dragon_gate() -> Picture:
    """It spans the stream at the lip of the falls."""
    spine = [(x, -42 + sin(x / 4) * 3, 2.4 - abs(x - 8) / 22) for x in range(-22, 18, 2)]
    dragon = stack(stroke("h", *spine), {(x, round(y - 2)): "y" for x, y, _ in spine[::2]}, ball(20, -46, 5, 3, "ih"),
                   stroke("y", (18, -48, .6), (14, -53, .4)), {(20, -47): "r"})
    return moved(inked(paired(stack(rect({}, -20, -28, 4, 28, "q"), rect({}, -18, -28, 1, 28, "s"))),
                       rect({}, -23, -24, 46, 3, "r"), moved(roof(28, 9, "fghi", .7), 0, -28), dragon), 8, 0)


def wreck(phase: float) -> Picture:
    hull = {(x, y): "k" if hypot(x - 6, (y + 6) * 1.4) < 6 + hash01(x // 2, y) * 3 else "mnno"[(y + x // 5) % 4]
            for x, y in polygon("n", (-34, -31), (-20, -19), (26, -9), (30, 0), (-20, 0), (-28, -12))}
    sail = {(x, y): "r" if hypot(x - 6, y + 38) < 5 else "de"[x % 5 > 0]
            for x, y in polygon("e", (-6, -52), (24, -43), (17, -21), (-11, -28))
            if y < -34 + hash01(x // 3) * 14 and hypot(x + 2, y + 43) > 2.4}
    fire = moved(stack(halo(0, 0, 8, COLD_GLOW), ball(0, 0, 2, 3, "wjih")), -22, -42 + round(sin(phase * 2 * pi) * 2))
    return stack(foam(28, phase), fire, inked(stroke("n", (0, -12, 1.4), (11, -56, 1)), sail,
                                              stroke("o", (-8, -53, .7), (26, -43, .7)), hull,
                                              stroke("t", (-34, -32, 2), (-20, -19, .8), (26, -9, .8))))


def lighthouse(phase: float) -> Picture:
    tower = {(x, y): "m" if y % 4 == 0 else c
             for (x, y), c in lathe(32, lambda t: 12 - pow(t, .7) * 6, "mnno").items()}
    reach = sin(phase * 2 * pi) * 52
    beam = paint(-52, -60, 52, -30, lambda x, y: "B" if 0 < x / (reach or 1) < 1 and abs(y + 44) < 2 + abs(x) / 6
                 else "")
    return stack(halo(0, -44, 17, AMBER_GLOW), beam,
                 shadowed(inked(lathe(7, lambda t: 15 - t * 2, "bcd"), moved(tower, 0, -7),
                                moved(storey(7, 11, "myyw"), 0, -38), rect({}, -10, -39, 20, 2, "o"),
                                moved(roof(12, 8, "abcd", .15), 0, -48))), rect({}, -2, -15, 4, 8, "1"))


def thundercloud(strikes: bool) -> Picture:
    puffs = ((2, -60, 14), (-13, -54, 12), (14, -53, 12), (0, -51, 13))
    cloud = inked(*(ball(x, y, half, half * .55, "6432") for x, y, half in puffs))
    bolt = stroke("y", (0, -46, 1.4), (-6, -32, 1.2), (3, -28, 1.2), (-4, -13, .9), (0, -2, .5))
    rain = {(x - j // 3, -44 + x % 4 * 3 + j): "V" for x in range(-18, 21, 5) for j in range(16) if j % 8 < 5}
    return stack(stack(halo(0, -24, 26, COLD_GLOW), bolt) if strikes else rain, cloud)


def coral(colour: str) -> Picture:
    tips = ((-6, -12), (0, -17), (5, -11), (-3, -15))
    return stack(*(stroke(colour, (0, 0, 1.2), (x / 3, -6, 1), (x, y, .7)) for x, y in tips))


def sea_palace() -> Picture:
    base = lathe(18, lambda t: 23 - pow(t, .5) * 6, "deww")
    return stack(foam(30), inked(paired(moved(coral("s"), -28, 0)), put(base, above_ground(ball(0, 0, 7, 13, "E")))),
                 moved(tiered((16, 10), "qrXw", "fghi", "tqy"), 0, -18), inked(ball(0, -53, 2.6, 2.6, "wX")))


def sea_arch() -> Picture:
    rock = columns((14, 30, 38, 43, 46, 44, 45, 39, 33, 19))
    hole = above_ground(ball(0, 2, 12, 29, "1"))
    rim = {at: "1" for at in ball(0, 2, 13, 30, "1") if at in rock}
    return stack(moved(foam(9), -19, 0), moved(foam(9), 19, 0),
                 {at: c for at, c in stack(rock, rim).items() if at not in hole and (at[1] < 0 or abs(at[0]) > 12)})


def great_wave(phase: float) -> Picture:
    """It curls over to the left, with claws of foam."""
    def water(x: float, y: float) -> str:
        hollow = hypot(x + 17, (y + 21) * 1.05)
        back = hypot(x + 4, y + 27) < 26 or -4 < x and -y < 50 * (1 - x / 46) ** 1.6 + 1
        if hollow < 17 or not back or x < -17 and y > -30:
            return ""
        return "w" if y < -41 + hash01(x // 3) * 6 - x * .45 else "EWVWXW"[int(hollow / 2.5) % 6]
    reach = sin(phase * 2 * pi) * 1.5
    claws = (stroke("w", (x + 3, y - 2, 2.4), (x - 2, y, 1.2), (x - 3 + reach, y + 5 + reach, .4))
             for x, y in ((-19, -47), (-25, -42), (-29, -35), (-21, -37), (-14, -39)))
    spray = {(-36 + int(hash01(n) * 22), -30 + int((hash01(n, 2) + phase) % 1 * 22)): "w" for n in range(10)}
    return stack(inked(paint(-32, -54, 46, 0, water), *claws), moved(foam(32, phase), 12, 1), spray)


def whale(phase: float) -> Picture:
    back = stack(above_ground(ball(0, 2, 19, 13, "dccb")), {(-12, -5): "k"}, rect({}, -18, -2, 9, 1, "e"))
    tail = stack(stroke("c", (24, -1, 2.4), (28, -9, 1.4)), stroke("c", (22, -15, .6), (28, -9, 2), (35, -13, .6)))
    tall = round(8 + sin(phase * 2 * pi) * 4)
    spout = {at: "Xw"[sum(at) % 2] for side in (-1, 1)
             for at in slung((-7, -12), (-7, -12 - tall)) + slung((-7, -12 - tall), (side * 7 - 7, -10 - tall), -3)}
    return stack(moved(foam(25, phase), 6, 0), spout, inked(back, above_ground(tail)))


def sea_monk(phase: float) -> Picture:
    rise = round(sin(phase * 2 * pi) * 1.6)
    body = stack(ball(0, 4, 33, 22, "321k"), ball(0, -27, 21, 25, "43221k"), stroke("6", (-13, -42, .5), (-6, -48, .8)))
    eyes = paired(stack(ball(-9, -27, 5.5, 5.5, "wyyt"), ball(-8, -26, 2, 2, "k")))
    return stack(foam(34, phase), above_ground(moved(stack(inked(body), eyes), 0, rise)))


def whirlpool(phase: float) -> Picture:
    def colour_at(x: float, y: float) -> str:
        out = hypot(x, y * 1.9)
        arm = (atan2(y * 1.9, x) * 3 / (2 * pi) + out / 13 - phase) % 1
        if out > 31 - arm * 9:
            return ""
        return "k" if out < 4 else "wX"[out < 14] if arm < .2 else "V" if arm < .36 else "EUW"[int(out / 11)]
    return moved(paint(-32, -17, 32, 17, colour_at), 0, -12)


def sea_cave() -> Picture:
    return stack(moved(put(columns((13, 22, 27, 25, 21, 12)), above_ground(ball(0, 0, 7, 15, "k"))), 0, -7),
                 dais("nty"))


def draw_all(atlas: Atlas) -> None:
    for draw in (wedded_rocks, dragon_gate, sea_palace, sea_arch, sea_cave):
        atlas.animation(draw.__name__, [draw()])
    for animate in (carp_streamers, wreck, great_wave, whale, sea_monk, whirlpool):
        add_cycle(atlas, animate.__name__, animate, 4, 9 if animate in (whirlpool, carp_streamers) else 18)
    add_variants(atlas, "coral", [stack(foam(3), inked(coral(colour))) for colour in "s8y"])
    add_cycle(atlas, "lighthouse", lighthouse, 8, 14)
    atlas.animation("thundercloud", [thundercloud(False), thundercloud(True)], (170, 22))
