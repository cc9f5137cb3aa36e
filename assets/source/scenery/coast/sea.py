"""The backdrop: towering cloud over a low horizon, stacks of basalt, and rows of waves that roll to the left."""
from functools import cache
from math import hypot, pi, pow, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, put, recolour, rect
from scenery import skies
from scenery.backdrop import BORDER_WIDTH, VIEW_HEIGHT, Sheet, loop_noise, loop_streak, wrapped
from scenery.coast.parts import bent_pine, breaker, columns, surf

HORIZON = 126
SKY_SINK = 44
CLOUD = "ABCG"  # from its shade to its lit edge
CLOUDS_WIDTH, CAPES_WIDTH, STACKS_WIDTH, CLIFFS_WIDTH, CLIFFS_HEIGHT = 720, 900, 980, 1700, 360


def puff(picture: Picture, cx: int, cy: int, radius: int, light: float) -> None:
    """Its shade is a crescent on the lower left, and it melts into what is under it."""
    for x in range(-radius * 5 // 4, radius * 5 // 4 + 1):
        for y in range(-radius, radius + 1):
            if hypot(x / 1.2, y) < radius and cy + y < HORIZON:
                inward = hypot(x / 1.2 + radius * .2, y - radius * .34) / radius
                level = light + (inward > .95) + (inward > .62) * .5 + loop_streak(cx + x, cy + y, CLOUDS_WIDTH) * .3
                picture[cx + x, cy + y] = CLOUD[max(0, min(3, int(level)))]


@cache
def towers() -> Picture:
    """Thunderheads that stand on the horizon."""
    picture: Picture = {}
    for cx, tall, half in ((66, 108, 52), (150, 40, 40), (330, 62, 46), (520, 124, 62), (620, 46, 44)):
        rng = Random(cx)
        for rise in range(tall, -8, -9):
            share = max(0, rise) / tall
            reach = half * (1.15 - share * .95 + sin(share * 9 + cx) * .14)
            places = [round(reach * (n / 2 + rng.uniform(-.15, .15))) for n in (2, -2, 1, -1, 0)]
            for x in places:
                puff(picture, cx + x + round(share * 12), HORIZON - rise + rng.randint(2, 11), rng.randint(8, 15),
                     .2 + share * 1.5 + x / half * .7)
    return wrapped({(x, y): c for (x, y), c in picture.items()
                    if y + loop_streak(x, y, CLOUDS_WIDTH) * 16 < HORIZON - 7}, CLOUDS_WIDTH)


def open_sea(glitter: int | None = None) -> Picture:
    """Flat to the horizon, with a path of light under a sun or a moon whose x is `glitter`."""
    picture: Picture = {}
    for y in range(HORIZON, HORIZON + 34):
        down = y - HORIZON
        for x in range(skies.WIDTH):
            ripple = loop_noise(x, skies.WIDTH, 4 + down * .6, y)
            shine = 0 if glitter is None else 1.05 - down / 40 - abs(x - glitter) / (36 + hash01(y) * 30)
            picture[x, y] = ("4" if down > 30 else "98"[ripple > shine - .3] if ripple < shine - y % 2 * .35 else
                             "5" if down < 2 or ripple > .55 + down / 90 else "4")
    # The game would continue a top row with no hole over the whole sky.
    return {(x, y): c for (x, y), c in picture.items() if y > HORIZON or x % 43 > 2}


def capes() -> Picture:
    """Far headlands, and the mountain with the beacon on its top."""
    picture: Picture = {}
    for x in range(-70, 71):
        top = round(HORIZON - 36 * min(1., (1 - abs(x) / 71) ** 2.1 * 1.16))
        for y in range(top, HORIZON + 1):
            is_snow = y < HORIZON - 26 + noise(x / (y - HORIZON + 44) * 7 + 30, 1) * 8
            picture[250 + x, y] = "89"[x > -2] if is_snow else "5"
    rect(picture, 249, HORIZON - 38, 2, 2, "s")
    for left, length, tall in ((440, 130, 13), (540, 50, 7), (740, 110, 17)):
        for i in range(length):
            rise = round(tall * min(1., i / 8, (length - i) / length * 1.6) * (.75 + noise(i / 9, left) * .25))
            rect(picture, left + i, HORIZON - rise, 1, rise + 1, "5")
    return picture


def stack_of_rock(half: int, tall: int, tones: str) -> Picture:
    return columns(-half, half, 5, lambda x: -tall * (1 - pow(abs(x + half * .15) / half, 2.6) * .75), tones)


def stacks() -> Picture:
    picture: Picture = {}
    foot = HORIZON + 20
    for x, half, tall in ((116, 13, 50), (142, 7, 22), (440, 9, 34), (470, 17, 66), (846, 11, 42), (868, 6, 16)):
        if tall > 40:
            put(picture, bent_pine(22, "3", "334"), x, foot - tall + 4)
        put(put(picture, stack_of_rock(half, tall, "33445"), x, foot), surf(-half, half, .1, "4456"), x, foot + 2)
    arch = columns(-36, 36, 5, lambda x: -46 + (x / 36) ** 4 * 22, "33445", lambda x: min(0., -30 + x * x / 11))
    return wrapped(put(picture, arch, 660, foot), STACKS_WIDTH)


def swell(width: int, level: int, tall: int, count: int, tones: str) -> Picture:
    """Peaked water with `count` breakers on it. It is flat lower down, where it shows through a stage's own water."""
    picture: Picture = {}
    peaks = round(width / tall / 2.6)
    for x in range(width):
        crest = (1 - abs(sin((x / width * peaks + loop_noise(x, width, tall * 6, 1) * .5) * pi))) ** 1.3
        top = level - round(crest * min(tall, 34) * (.2 + loop_noise(x, width, tall * 3, level) * .3))
        for y in range(top, level + 14):
            down = y - top
            is_stripe = down % 4 == 3 and y < level + 12 and loop_noise(x, width, tall, down) > .2 + down / 26
            picture[x, y] = tones[3] if down < crest * 3.4 - .4 else tones[2] if down == 0 or is_stripe else tones[1]
    for n in range(count):
        size = tall * (.6 + hash01(n, level) * .4) if n else tall
        wave = {(x, y): c for (x, y), c in breaker(size, tones, n).items() if y < -noise(x / 7, y) * size / 5}
        put(picture, wave, round((n + .3 + hash01(level, n) * .5) * width / count), level + 3)
    return wrapped(picture, width)


def endless_columns(left: int, right: int, wide: int, height: int, tones: str) -> Picture:
    """Basalt that repeats upward after `height`."""
    picture: Picture = {}
    for x in range(left, right):
        column, i = divmod(x - left, wide)
        own = hash01(column, left)
        for y in range(height):
            block, down = divmod((y + round(own * 60 + i * (own - .5))) % height, height // (4 + column % 3))
            light = (i > wide * .3) + (i > wide * .7 and hash01(column, block) > .3)
            picture[x, y] = tones[0] if i == 0 or down == 0 else tones[1 + light]
    return picture


def cliffs() -> Picture:
    """Pillars with no top, so that a climb of any height is seen to rise."""
    picture: Picture = {}
    for cx, half in ((-8, 33), (1010, 22)):
        put(picture, endless_columns(cx - half, cx + half, 11, CLIFFS_HEIGHT, "2334"))
        for x, y, tall in ((cx + half, 120, 90), (cx - half - 8, 300, 130), (cx + half, 330, 50)):
            put(picture, columns(0, 8, 9, lambda _: -tall, "23344", lambda _: -1), x, y)
        put(picture, bent_pine(44, "2", "233"), cx - half - 2, 176)
    return wrapped(picture, CLIFFS_WIDTH, CLIFFS_HEIGHT)


def border() -> Picture:
    return (endless_columns(-BORDER_WIDTH, -80, 16, VIEW_HEIGHT, "11DD")
            | endless_columns(-80, -32, 16, VIEW_HEIGHT, "1DDa") | endless_columns(-32, 0, 16, VIEW_HEIGHT, "1abc"))


def sheets() -> list[Sheet]:
    return [
        Sheet("sky", recolour(skies.bands(), skies.BANDS, "34556677"), skies.WIDTH, 0, .04, SKY_SINK),
        Sheet("clouds", recolour(towers(), CLOUD, "6789"), CLOUDS_WIDTH, .015, .04, SKY_SINK, -.03),
        Sheet("sea", open_sea(), skies.WIDTH, 0, .04, SKY_SINK),
        Sheet("capes", capes(), CAPES_WIDTH, .02, .04, SKY_SINK),
        Sheet("far_waves", swell(560, HORIZON + 15, 7, 9, "34567"), 560, .06, .06, 48, -.06),
        Sheet("stacks", stacks(), STACKS_WIDTH, .1, .08, 52),
        Sheet("waves", swell(640, HORIZON + 26, 15, 5, "34567"), 640, .16, .1, 56, -.14),
        Sheet("breakers", swell(780, HORIZON + 46, 48, 3, "23456"), 780, .28, .18, 72, -.26),
        Sheet("cliffs", cliffs(), CLIFFS_WIDTH, .6, .55, height=CLIFFS_HEIGHT, depth="near"),
    ]
