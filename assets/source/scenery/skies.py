"""The sky of each hour: its bands, what shines in it, and its clouds. hours.py gives them their colours."""
from math import cos, hypot, pi, sin
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, crop, put, rect
from scenery.backdrop import cloud, loop_noise, loop_streak, wrapped

BANDS = "STUVWXYZ"  # from the zenith down
LIGHTS = "wyt"  # a sun's or a moon's face, its rim and its halo
CLOUD = "ABC"  # the underside, the body, and the heart of a heavy one
WIDTH, TOP, BOTTOM = 430, -44, 150  # so that the 16:9 view has one sun
CLOUDS_WIDTH = 720
CLOUDS_BOX = (0, TOP, CLOUDS_WIDTH, BOTTOM - TOP)


def bands() -> Picture:
    return {(x, y): BANDS[max(0, min(7, int((y + 8) / 16 + 1 + loop_streak(x, y, WIDTH) * .6)))]
            for x in range(WIDTH) for y in range(TOP, BOTTOM)}


def rings(sky: Picture, cx: int, cy: int, *steps: tuple[float, str]) -> Picture:
    """Discs, from the largest in. The largest has the print's grain at its edge."""
    for n, (radius, colour) in enumerate(steps):
        put(sky, {(x, y): colour for x, y in sky
                  if hypot(x - cx, y - cy) < radius + (n == 0) * loop_streak(x, y, WIDTH) * 7})
    return sky


def stars(sky: Picture, count: int, lowest: int) -> Picture:
    rng = Random(count)
    for n in range(count):
        x, y = rng.randrange(2, WIDTH - 2), TOP + 3 + round(rng.random() ** 1.3 * (lowest - TOP))
        if n % 18 == 0:
            put(sky, {(-1, 0): "y", (1, 0): "y", (0, -1): "y", (0, 1): "y"}, x, y)
        sky[x, y] = "w" if n % 6 == 0 else "yZ"[n % 2]
    return sky


def dawn() -> Picture:
    return rings(stars(bands(), 14, 4), 226, 84, (34, "t"), (24.4, "y"), (19.3, "w"))


def noon() -> Picture:
    return rings(bands(), 232, 26, (24, "t"), (14.4, "y"), (11.3, "w"))


def sunset() -> Picture:
    """A huge red sun, barred with haze."""
    sky = bands()
    sun = rings(dict(sky), 212, 66, (50, "t"), (42.4, "y"), (39.3, "w"))
    return put(sky, {(x, y): c for (x, y), c in sun.items() if y < 72 or (y - 72) % 9 > (y - 66) // 12})


def night() -> Picture:
    """The River of Heaven, and a crescent."""
    sky = bands()
    for x, y in sky:
        depth = 1 - abs(y - 78 + x * .36 + loop_noise(x, WIDTH, 30, 2) * 16) / 24 + loop_streak(x, y, WIDTH) * .7
        if depth > .2 and TOP < y and sin(x / WIDTH * pi) > .3 + hash01(y) * .2:
            sky[x, y] = "y" if hash01(x, y) < depth * .04 else BANDS[min(7, BANDS.index(sky[x, y]) + 1 + (depth > .7))]
    stars(sky, 230, 84)
    return put(sky, {(x, y): "w" if hypot(x + 5, y + 4) > 15.6 else "y" for x in range(-16, 17) for y in range(-16, 17)
                     if hypot(x, y) < 15.4 and hypot(x + 5, y + 4) > 14.2}, 236, 44)


def eclipse() -> Picture:
    return rings(bands(), 216, 68, (33, "t"), (24.4, "y"), (22.3, "w"))


def sun_dogs() -> Picture:
    """A winter sun in its ring of ice, with a false sun on each side."""
    sky = bands()
    put(sky, {(x, y): "y" for x, y in sky if abs(hypot(x - 208, y - 50) - 44) < .9 + loop_streak(x, y, WIDTH)})
    for x in (164, 252):
        rect(rect(rect(sky, x - 6, 50, 13, 1, "y"), x - 1, 45, 3, 11, "w"), x - 2, 48, 5, 5, "w")
    return rings(sky, 208, 50, (19, "y"), (12.3, "w"))


def aurora() -> Picture:
    """Curtains of ghost fire, which are brightest at their hems."""
    sky = stars(bands(), 120, 70)
    for level, swing, phase in ((20, 13, 1.), (58, 16, 3.6)):
        for x in range(WIDTH):
            turn = x / WIDTH * 2 * pi
            hem = round(level + sin(turn * 2 + phase) * swing + sin(turn * 7 + phase) * 4)
            tall = (14 + loop_noise(x, WIDTH, 2, level) * 16) * (.2 + loop_noise(x, WIDTH, 54, level) * 1.5)
            for up in range(round(tall)):
                share = up / tall
                sky[x, hem - up] = "w" if up < tall / 16 - 1 else "y" if share < .22 else "t" if share < .6 else "Y"
    return crop(sky, 0, TOP, WIDTH, BOTTOM - TOP)


def fireworks() -> Picture:
    """Over the glow of a fair."""
    sky = stars(bands(), 50, 40)
    for cx, cy, radius, tones in ((84, 34, 30, "Xyw"), (196, 20, 21, "Wtw"), (246, 48, 15, "Yyw"), (364, 26, 26, "Xyw"),
                                  (140, -18, 17, "Vtw"), (300, -16, 20, "Wyw")):
        for share, rays in ((1., radius), (.55, radius * 2 // 3)):
            for n in range(rays):
                turn, reach = (n + share) / rays * 2 * pi, radius * share * (.9 + hash01(n, cx) * .1)
                for out in range(round(reach * .5), round(reach) + 1):
                    sky[cx + round(cos(turn) * out), cy + round(sin(turn) * out + out * out / radius / 7)] = tones[
                        (out > reach * .72) + (out == round(reach))]
    return sky


def full_moon() -> Picture:
    """It fills a third of the sky, and its seas make a hare."""
    cx, cy = 176, 58
    sky = rings(stars(bands(), 40, 50), cx, cy, (74, "Y"), (63, "Z"), (53.4, "w"))
    seas = ((-6, 4, 19, 14), (-22, -12, 11, 9), (-12, -28, 4, 12), (-1, -27, 4, 13), (16, 12, 9, 11), (-22, 20, 9, 5),
            (29, -14, 7, 8), (22, -32, 4, 3), (6, 38, 5, 3), (39, 14, 3, 4))
    for (x, y), c in sky.items():
        if c == "w" and hypot(x - cx, y - cy) < 54:
            depth = max(1 - hypot((x - cx - i) / rx, (y - cy - j) / ry) for i, j, rx, ry in seas)
            depth += loop_streak(x, y, WIDTH) * .45
            is_limb = hypot(x - cx - 6, y - cy + 4) + loop_streak(x, y, WIDTH) * 5 > 54
            sky[x, y] = "t" if depth > .5 else "y" if depth > 0 or is_limb else "w"
    return sky


def milky_way() -> Picture:
    """It arches over the whole sky, with a dark rift along it."""
    sky = bands()
    for x, y in sky:
        middle = 34 + cos((x - 30) / WIDTH * 2 * pi) * 44 + loop_noise(x, WIDTH, 22, 2) * 12
        depth = 1 - abs(y - middle) / (26 + loop_noise(x, WIDTH, 43, 5) * 22) + loop_streak(x, y, WIDTH) * .4
        rift = abs(y - middle - 9 + loop_noise(x, WIDTH, 17, 8) * 16) < loop_noise(x, WIDTH, 27, 3) * 7 - 1
        if depth > 0 and TOP < y:
            glow = max(BANDS.index(sky[x, y]), round(2 + depth * 6) - 3 * rift)
            is_star = hash01(x, y) < depth ** 2 * .09 and not rift
            sky[x, y] = "wyy"[(x + y) % 3] if is_star else (BANDS + "t")[min(8, glow)]
    return stars(sky, 420, 110)


def sky_lanterns() -> Picture:
    """Far off, and far too small to be taken for a floater."""
    picture: Picture = {}
    rng = Random(5)
    for n in range(90):
        x, y, size = rng.randrange(CLOUDS_WIDTH), rng.randrange(TOP + 4, 96), 1 + (n % 3 == 0) + (n % 9 == 0)
        rect(rect(picture, x, y, size, size + 1, CLOUD[1]), x, y + size, size, 1, CLOUD[0])
    return wrapped(picture, CLOUDS_WIDTH)


def shooting_stars() -> Picture:
    return {(x + i * 2 + half, y + i): CLOUD[(i < 11) + (i < 6)] for x, y in ((120, 6), (430, 30), (610, -24))
            for i in range(13) for half in (0, 1)}


def few_clouds() -> Picture:
    picture: Picture = {}
    for cx, cy, half in ((270, 60, 40), (90, 42, 36), (410, 30, 48), (480, 66, 40), (590, 54, 52),
                         (20, -12, 40), (520, -18, 46)):
        cloud(picture, cx, cy, half, CLOUD)
    return wrapped(picture, CLOUDS_WIDTH)


def billow(picture: Picture, cx: int, cy: int, radius: int, floor: int, tones: str) -> None:
    """A round puff, cut off at `floor`. Its lower left has the first of the tones."""
    for x in range(-radius * 3 // 2, radius * 3 // 2 + 1):
        for y in range(-radius, min(radius, floor - cy) + 1):
            if hypot(x / 1.4, y) < radius:
                picture[cx + x, cy + y] = tones[hypot(x / 1.4 - 2, y + 3) < radius and cy + y < floor - 1]


def tall_clouds() -> Picture:
    picture: Picture = {}
    rng = Random(8)
    for cx, floor, half in ((70, 62, 44), (290, 88, 52), (440, 40, 28), (590, 78, 58), (170, -8, 30)):
        for x in sorted(range(-half, half + 1, 7), key=abs):
            rise = 1 - abs(x) / (half + 6)
            billow(picture, cx + x, floor - round(rise * rng.uniform(0, half * .42)), round(4 + rise * half / 4),
                   floor, CLOUD)
        rect(picture, cx - half // 2, floor - 5, half, 4, CLOUD[1])
    return wrapped(picture, CLOUDS_WIDTH)


def heavy_clouds() -> Picture:
    """A low ceiling in three banks, whose ragged hems are lit from below."""
    picture: Picture = {}
    for level, tones in ((42, CLOUD[:2]), (20, CLOUD[1:]), (-6, CLOUD[:2])):
        for x in range(CLOUDS_WIDTH):
            sag = loop_noise(x, CLOUDS_WIDTH, 80, level) * 24 + loop_noise(x, CLOUDS_WIDTH, 19, level) * 8
            hem = level - 16 + sag + abs(sin(x / CLOUDS_WIDTH * 48 * pi + level)) * 4
            for y in range(TOP, round(hem)):
                picture[x, y] = tones[y + loop_streak(x, y, CLOUDS_WIDTH) * 7 < hem - 4]
    return picture
