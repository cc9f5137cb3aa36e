"""The observatory's instruments and the tengu's belongings, standing on the origin."""
from math import atan2, cos, hypot, pi, pow, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.colours import COLD_GLOW, SLATE
from scenery.landmarks.parts import edged, footing, glowing, great_rope, paper_lantern, pole, tube, window
from scenery.landmarks.stonework import bulge, carved, cobbled, swollen, tilted
from scenery.landmarks.temple import both, brackets, snow_roof, snowdrift
from scenery.shapes import above_ground, halo, lathe, pebble, slung, snowed, tone_of

BRASS = "mnoty"
DIPPER = ((-21, -6), (-13, -10), (-6, -7), (1, -2), (3, 8), (16, 9), (19, -2), (1, -2))


def hoop(radius: float, squash: float, tilt: float, near: bool) -> Picture:
    """The near or the far half of a graduated ring."""
    picture: Picture = {}
    for n in range(400):
        turn = (n / 400 + (not near)) * pi
        x, y = cos(turn) * radius, sin(turn) * radius * squash
        at = round(x * cos(tilt) - y * sin(tilt)), round(x * sin(tilt) + y * cos(tilt))
        light = .5 + (at[0] - at[1]) / radius * .2 + (.12 if near or squash == 1 else -.22) - .3 * (n % 25 < 3)
        rect(picture, at[0] - 1, at[1] - 1, 3, 3, tone_of(BRASS, light))
    return picture


def armillary() -> Picture:
    rings = ((43, .3, -.6), (36, .45, 1.1), (55, .2, 0.))
    far, near = ([outline(hoop(*ring, side), "1") for ring in rings] for side in (False, True))
    meridian = outline(stack(hoop(49, 1, 0, True), hoop(49, 1, 0, False)), "1")
    axis = outline(tube((-33, 48), (0, 0), (36, -53), (1.6, 1), BRASS), "1")
    globe = stack(halo(0, 0, 26, COLD_GLOW), outline(pebble(10, 10, "FIJw"), "E"))
    dragons = [stack(tube((side * 26, -10), (side * 4, -30), (side * 36, -44), (5.5, 4), SLATE),
                     tube((side * 36, -44), (side * 62, -56), (side * 52, -82), (4, 2.6), SLATE)) for side in (-1, 1)]
    base = edged(*dragons, lathe(38, lambda t: 4 + sin(t * 15) * 1.3 + (1 - t) ** 4 * 8, SLATE),
                 snowed(footing(-38, 76, 11), 2, "NNO"))
    return stack(base, moved(stack(*far[::-1], meridian, axis, globe, *near[1::-1], near[2]), 0, -86))


def star_tower() -> Picture:
    """A bottle of stone, with a lookout on top and a spyglass on the sky."""
    def half(j: int) -> float:
        return 25 + 21 * pow(1 - j / 132, 1.7)

    body: Picture = {}
    for j in range(132):
        for x in range(-round(half(j)), round(half(j))):
            course, up = divmod(j, 8)
            stone, along = divmod(x / half(j) * 30 + 60 + course % 2 * 6, 12)
            light = .36 + x / half(j) * .36 + hash01(stone, course) * .22 + (up == 7) * .12
            body[x, -1 - j] = "a" if up == 0 or along < 1 else tone_of("abccd", light)
    door = {(x, y): tone_of("1mnot", 1 - hypot(x / 14, (y + 6) / 30)) for x in range(-10, 10) for y in range(-32, 0)
            if y > -22 or hypot(x + .5, y + 22) < 10}
    glass = [pole((12 + n * 13, -150 - n * 10), (26 + n * 13, -161 - n * 10), 2.8 + n * 1.2, BRASS) for n in range(3)]
    room = stack({(x, y): tone_of("mnot", 1 - hypot(x / 30, (y + 150) / 26)) for x in range(-24, 24)
                  for y in range(-172, -140)}, *(pole((x, -140), (x, -172), 2, "ppqr") for x in (-24, -8, 8, 24)))
    rail = {(x, y): "qp"[y > -145] for x in range(-38, 38) for y in range(-151, -141)
            if y in (-149, -143, -142) or x % 8 in (3, 4)}
    star = {(x, y - 212): "yw"[abs(x) + abs(y) < 3] for x in range(-7, 8) for y in range(-7, 8)
            if abs(x) ** .6 + abs(y) ** .6 < 3.3}
    tower = edged(body, door, window(-4, -72, 7, 14), window(-4, -112, 7, 9), room, brackets(38, -141), rail,
                  snow_roof(-173, 26, 42), *glass, rect({}, 0, -206, 1, 8, "o"), star)
    return glowing(stack(halo(0, -212, 15, COLD_GLOW), tower), paper_lantern(-37, -170, 3))


def star_chart() -> Picture:
    """A disc of black stone, inlaid with the Dipper."""
    disc: Picture = {}
    for x, y in pebble(31, 31, "a"):
        out, turn = hypot(x + .5, y + .5), atan2(y + .5, x + .5)
        disc[x, y] = (tone_of(BRASS, .5 + (x - y) / 110 - .4 * (turn / pi * 14 % 1 < .2)) if out > 27 else
                      "I" if hash01(x, y) < .02 else "F" if round(out) == 16 and (x + y) % 3 == 0 else "E")
    for start, end in zip(DIPPER, DIPPER[1:]):
        put(disc, dict.fromkeys(slung(start, end), "I"))
    for x, y in DIPPER:
        put(disc, outline({(0, 0): "w"}, "y"), x, y)
    stand = cobbled([(x, y) for x in range(-26, 26) for y in range(-16, 0) if abs(x + .5) < 26 + y * .6], 11, 7, "1bcd")
    return edged(moved(disc, 0, -40), stand)


def tengu_face() -> Picture:
    """Turned a little to the right, about the origin."""
    heights = bulge(0, 0, 38, 48, 26)
    for side in (-1, 1):
        swollen(heights, 5 + side * 17, -24, 17, 8, 6)
        swollen(heights, 5 + side * 16, -12, 13, 9, -5)
        swollen(heights, 4 + side * 21, 9, 14, 12, 6)
    swollen(heights, 4, 39, 15, 9, 5)
    face = carved(heights, "mppqqr")
    eye = {(x, y): c for (x, y), c in outline(put(pebble(9, 6.5, "oty"), pebble(3, 3.4, "1"), -1, 0), "1").items()
           if y > -4 - x * .45}
    brow = tube((4, -14), (16, -28), (35, -30), (3.6, 1.6), "_{w", .6)
    mouth = {(x, y): "1" if y - bend in (0, 4, 9) or x % 5 == 0 else "{w"[y - bend < 4]
             for x in range(19) for bend in [22 + x * x // 60] for y in range(bend, bend + 10 - x // 8)}
    whisker = tube((2, 15), (24, 11), (33, 32), (3.6, 1), "_{w", .6)
    half = stack(moved(eye, 16, -11), outline(brow, "m"), outline(mouth, "1"), outline(whisker, "m"))
    nose = tube((6, 1), (40, -6), (74, -6), (10, 1.6), "ppqqrs", .1)
    return stack(outline(face, "1"), moved(both(half), 5, 0), outline(nose, "m"))


def tengu_mask() -> Picture:
    locks = [tube((cos(turn) * 28, sin(turn) * 36), (cos(turn) * 54, sin(turn) * 54),
                  (cos(turn) * 54 - 6, sin(turn) * 50 + 20), (10, 1.2), "]^_{", .5)
             for n in range(7, -1, -1) for turn in (-pi / 2 - .3 - n * .36, -pi / 2 + .3 + n * .36)]
    cap = {(x, y): "1" if x % 6 == 0 else c for (x, y), c in lathe(17, lambda t: 13 - t * t * 9, "1ab").items()}
    cap = outline(rect(cap, -13, -2, 26, 2, "t"), "1")
    mask = stack(*(outline(lock, "[") for lock in locks), tengu_face(), moved(cap, 3, -42))
    frame = edged(*(pole((side * 34, 0), (side * 22, -70), 4) for side in (-1, 1)), pole((-42, -18), (42, -18), 2.4))
    return stack(frame, great_rope(34, -20, 2.6, 2), moved(mask, 0, -82))


def kite(variant: int, phase: float) -> Picture:
    """It strains at a line from a stake, and is painted with a sun over waves or with a glaring eye."""
    def paint(x: int, y: int) -> str:
        if max(abs(x + .5) - 17, abs(y + .5) - 23) > 0:
            return "qu"[variant]
        if variant == 0:
            crest = y - 8 - abs(sin(x / 4)) * -4
            return "uvw"[int(crest) // 2 % 3] if crest > 0 else "r" if hypot(x, y + 8) < 10 else "{"
        lid = abs(y + 2) + x * x / 26
        return ("1" if hypot(x, y + 2) < 4 or 8 < lid < 10.5 or abs(y + 16 + x * .25) < 2 else
                "y" if hypot(x, y + 2) < 7 else "w" if lid <= 8 else "rq"[y > 12 and (x + y) % 8 < 4])

    beat = phase * 2 * pi
    sail = tilted(outline({(x, y): paint(x, y) for x in range(-19, 19) for y in range(-25, 25)}, "1"), -.3)
    x, y = -14, -116 + round(sin(beat) * 1.4)
    tails = {(round(x + start - j * .45 + sin(j / 6 - beat + start) * j / 11) + i, y + 25 - start // 3 + j): "{_"[i]
             for start in (-8, 22) for j in range(46) for i in (0, 1)}
    line = dict.fromkeys(slung((x + 8, y + 22), (0, -9)), "^")
    return stack(line, tails, moved(sail, x, y), edged(pole((1, 0), (-1, -11), 2)))


def great_geta() -> Picture:
    """The tengu's clogs, each with one tooth, stuck upright in the snow."""
    sole = {(x, y) for x in range(-15, 15) for y in range(-70, 0) if ((x + .5) / 15) ** 4 + ((y + 35) / 35) ** 8 < 1}
    side = {(x + 4, y + 1): "m" for x, y in sole}
    top = {(x, y): tone_of("nno", .5 + x / 40 + (noise(y / 16 + 9, x // 2 + 9) - .5) * .6) for x, y in sole}
    thong = [tube((0, -58), (end * 1.2, -50), (end, -26), (2.4, 3.2), "pqrr", .1) for end in (-11, 11)]
    clog = stack(*(outline(part, "1") for part in (rect({}, 14, -38, 16, 7, "m"), stack(side, top), *thong)))
    return above_ground(stack(moved(tilted(clog, .2), 10, 3), moved(tilted(clog, -.16), -18, 5), snowdrift(42, 10, 7)))


def feather_fan() -> Picture:
    """The fan that raises the tengu's wind, set up in a stone."""
    feathers: list[Picture] = []
    for n in (4, -4, 3, -3, 2, -2, 1, -1, 0):
        long = 84 - abs(n) * 9
        vane = {(x, -j): "o" if x == 0 and j < long - 6 else
                tone_of("[]^" if j > long * .74 + abs(x) or abs(j - long * .55 - abs(x)) < 3 else "^_{",
                        .45 + (x > 0) * .3 - .35 * ((j - abs(x)) % 5 == 0) + noise(j / 5, n + 9) * .1)
                for j in range(long) for x in range(-10, 11) if abs(x) < 9.5 * sin((j / long) ** 1.7 * pi) ** .6 + 1}
        feathers.append(moved(outline(tilted(vane, n * .3), "1"), 0, -56))
    boss = put(pebble(10, 10, "noty"), pebble(5, 5, "pqr"))
    stone = snowed(carved(bulge(0, 2, 24, 19, 14), "abcd"), 3, "NNO")
    return stack(*feathers, edged(pole((0, -10), (0, -56), 3, "ppqr"), moved(boss, 0, -58), stone),
                 great_rope(20, -10, 1.8, 2))
