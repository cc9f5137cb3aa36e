"""The decorations of the caves. What stands is rooted at the origin, and what hangs starts at y = 0."""
from math import cos, pi, pow, sin, sqrt
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, grid, grids, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW, COLD_GLOW, CRYSTAL, DAYLIGHT
from scenery.shapes import above_ground, halo, lathe, pebble, slung, tone_of, upturned

DRIPSTONE = "aabbc"

PAPER_LAMP = grid("""
...mmm...
..mmmmm..
.notttno.
notyyyton
nootttoon
otyywyyto
notyyyton
otyywyyto
nootttoon
.notyton.
..mmmmm..
....q....
....p....
""")
FLAMES = grids("""
.t. t.. .t. ..t
.y. .y. ty. .y.
tyt tyt tyt tyt
.w. .w. .w. .w.
""")


def cone(tall: int, radius: float, seed: int, tones: str = DRIPSTONE) -> Picture:
    """Dripstone: blunt, and swollen in rings like a candle that has run."""
    def half(t: float) -> float:
        ring = (t * tall / 9 + noise(t * 5, seed)) % 1
        return 1.2 + radius * (pow(1 - t, .9) * (.68 + ring * .2) + (1 - t) ** 7 * .4)
    return lathe(tall, half, tones, seed, .5)


def stalagmites(tall: int, seed: int) -> Picture:
    radius, side = 3 + tall / 10, seed % 2 * 2 - 1
    picture: Picture = {}
    for x, share in ((-side * radius, .55), (0, 1), (side * radius, .3)):
        put(picture, outline(cone(int(tall * share), radius * (.4 + share * .6), seed), "1"), round(x))
    return above_ground(picture)


def stalactites(tall: int, seed: int) -> Picture:
    return moved(upturned(stalagmites(tall, seed)), 0, -2)


def column(thick: int) -> Picture:
    """Taller than the view, with a waist where its two halves met."""
    def half(t: float) -> float:
        return thick * (.6 + abs(t - .36) * 1.2 + (1 - t) ** 14) * (.9 + t * 22 % 1 * .12) * sqrt(min(1, 9 - t * 9))
    return above_ground(outline(lathe(260, half, DRIPSTONE, thick, .7), "1"))


def prism(tall: int, half: int, lean: float, tones: str) -> Picture:
    picture: Picture = {}
    for i in range(-half, half + 1):
        top = tall - abs(i)
        for j in range(top):
            face = 0 if i < -half / 3 else 1 if i <= half / 3 else 2
            picture[i + round(j * lean), -1 - j] = tones[max(0, face + (j >= tall - half - 2) - (j < tall * .2))]
    return picture


def crystals(tall: int, seed: int) -> Picture:
    """Thick and blue, where thorns are thin and pink."""
    rng = Random(seed)
    half = 2 + tall // 16
    tones = CRYSTAL if tall < 30 else "2" + CRYSTAL[:3]  # a large one is dimmer, for the hero to show against it
    picture = halo(0, -tall // 2, tall * .62 + 6, COLD_GLOW)
    for x, share, lean in ((-1.4, .7, -.3), (1.5, .62, .35), (0, 1, rng.uniform(-.12, .12)), (-2, .34, -.6),
                           (1.2, .3, .5)):
        shard = prism(int(tall * share * rng.uniform(.9, 1.1)) + 2, half - (share < .8), lean, tones)
        put(picture, outline(shard, "1"), round(x * half))
    return above_ground(picture)


def toadstool(tall: int, radius: int, lean: int, tones: str, stem: str) -> Picture:
    """A bell, too steep to pass for a cap that can be ridden. Its last tone is the light of its gills."""
    picture: Picture = {}
    for (x, y), c in lathe(tall, lambda t: radius / 7 * (1 + (1 - t) ** 4), stem).items():
        picture[x + round(lean * sin(-y / tall * pi / 2)), y] = c
    height = round(radius * .95)
    cap = lathe(height, lambda t: radius * sqrt(1 - t) * (1 - .15 * sin(t * pi)), tones[:-1])
    rng = Random(tall)
    for _ in range(radius // 2 if radius > 8 else 0):
        spot = moved(pebble(1.6, 1.2, tones[-2]), rng.randint(-radius, radius), -rng.randint(3, height))
        put(cap, {point: c for point, c in spot.items() if point in cap})
    for x in range(-radius, radius):
        gills = round(sqrt(1 - ((x + .5) / radius) ** 2) * radius / 5)
        put(cap, {(x, j): tones[-1 - (x % 3 == 0 and radius > 8)] for j in range(gills)})
    return put(picture, cap, lean, -tall)


def fungus(tall: int, side: int) -> Picture:
    picture = halo(7 * side, 2 - tall, 30, COLD_GLOW)
    for x, share, radius, lean in ((-4, .55, 11, -12), (0, 1, 19, 7), (6, .22, 7, 7)):
        put(picture, outline(toadstool(int(tall * share), radius, lean * side, "EEFFI", "356"), "1"), x * side)
    return above_ground(picture)


def glowcaps(seed: int) -> Picture:
    rng = Random(seed)
    picture = halo(0, -7, 15, COLD_GLOW)
    for x, tall, radius in ((rng.choice((-1, 1)), rng.randint(8, 11), 4), (-6, rng.randint(3, 6), 3), (6, 4, 3)):
        put(picture, toadstool(tall, radius, x // 3, "FIIJ", "67"), x)
    return above_ground(picture)


def lamp(drop: int, phase: float) -> Picture:
    sway = round(sin(phase * 2 * pi) * .8)
    picture = halo(sway, drop + 6, 20 + cos(phase * 4 * pi) * .6, AMBER_GLOW)
    put(picture, dict.fromkeys(slung((0, -2), (sway, drop)), "1"))
    return put(picture, outline(PAPER_LAMP, "1"), sway - 4, drop)


def lamp_post(phase: float) -> Picture:
    picture = moved(lamp(4, phase), 7, -52)
    post = {(x - 7 + i, y): "mn"[i] for x, y in slung((0, -1), (2, -54)) for i in (0, 1)}
    put(post, {(x, y + j): "nm"[j] for x, y in slung((-8, -49), (9, -56), -2) for j in (0, 1)})
    return above_ground(stack(picture, outline(post, "1"), outline(moved(pebble(5, 4, "abc"), -6, 0), "1")))


def shaft(wide: int) -> Picture:
    """Light from a hole in the roof, which thins out in rays."""
    picture: Picture = {}
    for y in range(150):
        spread = wide + y // 9
        for i in range(spread):
            reach = 90 + hash01(i * 7 // spread, wide) * 60
            if y < reach:
                picture[i - wide // 2 - y // 3, y] = DAYLIGHT[2 < i < spread - 3 and y < reach * .65]
    return picture


def roots(seed: int, reach: int = 40, tones: str = "1mn") -> Picture:
    picture: Picture = {}
    rng = Random(seed)
    for x, share in ((-7, .5), (7, .65), (-1, 1)):
        length, turn = int(reach * share * rng.uniform(.8, 1.1)), rng.uniform(0, 6)
        for j in range(-2, length):
            wide = 1 + round((1 - j / length) * share * reach / 11)
            left = x + round(sin(j / 6 + turn) * 2 + sin(j / 15 + turn) * 2) - wide // 2
            put(picture, {(left + i, j): tone_of(tones, (i + 1) / (wide + 1)) for i in range(wide)})
            if j % 11 == 8:
                put(picture, dict.fromkeys(slung((left, j), (left + rng.choice((-6, 6)), j + 8), -2), tones[1]))
    return picture


def glowworms(seed: int, phase: float) -> Picture:
    picture: Picture = {}
    for n, x in enumerate(range(-10, 11, 4)):
        length = 8 + int(hash01(n, seed) * 30)
        bright = sin((phase + hash01(n, seed, 1)) * 2 * pi) > 0
        put(picture, halo(x, length, 4 + bright, COLD_GLOW))
        put(picture, {(x, j): "7" if (length - j) % 5 == 0 else "5" for j in range(length)})
        rect(picture, x, length - 1, 1, 2, "IJ"[bright])
    return picture


def gateway(tall: int, tilt: float, tones: str, broken: bool = False) -> Picture:
    """A torii that has sunk on one side."""
    half, thick = round(tall * .36), max(1, tall // 16)
    picture: Picture = {}
    for side in (-1, 1):
        put(picture, lathe(tall + 6, lambda _: thick * .8, tones), side * half, 8)
    end = half // 3 if broken else half + thick * 3
    for x in range(-half - thick * 3, end):
        put(picture, {(x, j - round(tall * .72)): tones[1 - (j == thick)] for j in range(thick + 1)})
    for x in range(-half - thick * 4, half + thick * 4):
        lift = round(abs(x / (half + thick * 4)) ** 2.5 * thick * 1.5)
        put(picture, {(x, j - tall - lift): tone_of(tones, .9 - j / thick / 2) for j in range(thick * 2)})
    return above_ground({(x - round(y * tilt), y + round(x * tilt)): c for (x, y), c in picture.items()})


def ruin(tilt: float) -> Picture:
    """Of stone, askew and hung with weed, so that it is not taken for the goal."""
    picture = gateway(50, tilt, "bcd", broken=True)
    for x in range(-28, 29):
        tops = [y for i, y in picture if i == x]
        if tops and noise(x / 5, 3) > .35:
            length = int(2 + hash01(x, 1) ** 3 * 16)
            put(picture, {(x, min(tops) + j): "hgf"[(j > 0) + (j > 3)] for j in range(length)})
    return above_ground(stack(outline(picture, "1"), outline(moved(pebble(6, 4, "bcd"), 8, -1), "1")))


def weeds(seed: int, phase: float) -> Picture:
    picture: Picture = {}
    for n, x in enumerate((-7, 5, -2, 8)):
        tall = 9 + int(hash01(n, seed) * 12)
        for j in range(tall):
            sway = round(sin(j / 4 - phase * 2 * pi + n * 2) * j / 9)
            rect(picture, x + sway, -1 - j, 1 + (j < tall - 3), 1, "gh"[n > 1])
    return picture


def candles(phase: float) -> Picture:
    picture = stack(halo(0, -11, 16, AMBER_GLOW), outline(pebble(9, 4, "abc"), "1"))
    for n, (x, tall) in enumerate(((-5, 4), (0, 9), (5, 6))):
        put(picture, lathe(tall, lambda _: 1, "de"), x, -3)
        put(picture, FLAMES[(int(phase * len(FLAMES)) + n) % len(FLAMES)], x - 2, -7 - tall)
    return above_ground(picture)


def urn(tall: int) -> Picture:
    picture = lathe(tall, lambda t: tall * (.26 if t > .9 else .18 + .24 * sin(min(1, t / .85) ** 1.3 * pi)), "1mmn")
    return outline(put(picture, {(x, y): "g" for x, y in picture if y == -tall * 2 // 3 + x // 2 % 2}), "1")


def urns(side: int) -> Picture:
    return above_ground(stack(moved(urn(19), -3 * side, 0), moved(urn(11), 7 * side, 0)))
