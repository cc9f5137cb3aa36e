"""What much of the coast is made of: basalt, breakers, surf, barnacles, weed and wind-bent pines."""
from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, grid, put, rect
from scenery.coast.colours import BASALT, FOAM
from scenery.coast.forms import along, limb, line, loft, scaled, within
from scenery.shapes import above_ground, pebble, tone_of

BACK = ((-2.1, 0), (-1.35, .2), (-.8, .56), (-.34, .9), (.1, 1), (.46, .88), (.64, .64))
HOLLOW = ((1.1, 0), (.45, .04), (.06, .2), (-.06, .46), (.1, .68), (.38, .72), (.62, .62))
BARNACLE = grid("""
.d.
dac
cbb
""")


def columns(left: int, right: int, wide: int, top: Callable[[float], float], tones: str = BASALT,
            bottom: Callable[[float], float] = lambda x: 0) -> Picture:
    """Upright prisms, each broken off aslant near `top`, so that none is a ledge. The first tone is their joints."""
    picture: Picture = {}
    x = left
    while x < right:
        width = wide + round((hash01(x, wide) - .5) * wide * .6)
        own, middle = hash01(x, 2), x + width / 2
        peak, foot = top(middle) + (own - .5) * wide * 1.4, bottom(middle)
        for i in range(width):
            start = round(peak + abs(i - width * (.25 + own * .5)) * .7)
            for y in range(start, round(foot + (foot != 0) * (own * wide - abs(i - width / 2) * .6))):
                block, down = divmod(y + own * 99 + i * (own - .5), wide * (2.4 + own * 2))
                light = .1 + (i > width * .3) * .27 + (i > width * .68) * .27 + hash01(x, block) * .2
                light += .3 * (y - start < 2) - .3 * (down < 1)
                picture[x + i, y] = tones[0] if i == 0 and y > start + 1 else tone_of(tones[1:], light)
        x += width
    return picture


def claw(x: float, y: float, heading: float, size: float, colour: str) -> Picture:
    """A finger of foam, which hooks clockwise as it thins."""
    picture: Picture = {}
    steps = max(3, round(size * 2))
    for n in range(steps):
        heading += 2.6 * n / steps ** 2 * 2
        x, y = x + cos(heading) * .6, y + sin(heading) * .6
        thick = 1 + (size > 3.5 and n < steps * .55)
        rect(picture, round(x), round(y), thick, thick, colour)
    return picture


def breaker(tall: float, tones: str, seed: int = 0) -> Picture:
    """A wave that curls to the left. `tones` is three of water, then the shade and the light of its foam."""
    stripes = max(2, round(tall / 6))

    def colour_at(t: float, s: float) -> str:
        reach = (t - .2) * 1.15 * (.3 + t * .6) + abs(sin(t * tall * .9 + seed)) * .16 * t - .02
        if s < reach:
            return tones[4 - (s > reach * .72)]
        band = (s * stripes + sin(t * 9) * .12) % 1
        return tones[0 if band < .3 and s > .3 else 2 if band > .76 else 1]

    back = scaled(BACK, tall, -tall)
    picture = loft(back, scaled(HOLLOW, tall, -tall), colour_at)
    count = max(3, round(tall / 4))
    for n in range(count + 1):
        t = .62 + .38 * n / count
        x, y = along(back, t)
        size = tall * (.1 + t * t * .1) + 1
        put(picture, claw(x - 1, y + size * .7, t * 2 - 1.4, size, tones[3]))
        put(picture, claw(x - 1, y, t * 2.4 - 2.6, size, tones[4]))
        if tall > 12:
            picture[round(x + size * (1.3 + hash01(n, seed))), round(y + size * (hash01(seed, n) * 3 - 1))] = tones[4]
    return flip(picture)


def surf(left: int, right: int, phase: float, tones: str = FOAM) -> Picture:
    """Foam that heaves round the foot of what stands in the sea."""
    picture: Picture = {}
    for x in sorted(range(left, right + 1, 6), key=lambda x: hash01(x, 4)):
        beat = (phase + x / 70 + hash01(x) * .2) % 1
        size = 2.6 + (1.4 + hash01(x, 1) * 2.6) * (1 + sin(beat * 2 * pi))
        put(picture, pebble(size * .8 + 2, size, tones), x, 0)
        if .15 < beat < .65:
            put(picture, claw(x, -size, -2.2 + hash01(x, 2), 3 + size * .3, tones[-1]))
            picture[x + round(beat * 9), round(-size - 4 - beat * 12)] = tones[-1]
    return above_ground(picture)


def crusted(picture: Picture, height: int, seed: int = 0) -> Picture:
    """Barnacles and weed cover its foot, up to the line of the tide."""
    crust: Picture = {}
    for x, y in picture:
        tide = height * (.5 + noise(x / 9, seed) * .7)
        if -y < tide * .45 * (.5 + hash01(x, seed)):
            crust[x, y] = "fg"[hash01(x, y // 4) < .35]
    for x, y in picture:
        if -y < height * (.5 + noise(x / 9, seed) * .7) and x % 5 == y % 4 == 0 and hash01(x, y, seed) < .4:
            put(crust, BARNACLE, x + y // 4 % 2 * 2, y)
    return picture | within(crust, picture)


def strand(length: int, phase: float, tones: str, wide: float = 2.4, sway: float = 3) -> Picture:
    """A ribbon of weed with a frilled edge, which rises from the origin."""
    picture: Picture = {}
    for j in range(length):
        t = j / length
        middle = sin(j / (5 + length / 9) - phase * 2 * pi) * sway * t ** .7
        half = .6 + wide * sin(t ** .8 * pi) * (.8 + .2 * sin(j * 1.1))
        for x in range(round(middle - half), round(middle + half)):
            picture[x, -1 - j] = tones[(x + .5 > middle - .4) + (x + .5 > middle + half * .55)]
    return picture


def needles(half: int, tones: str, seed: int) -> Picture:
    """A pad of a black pine: fans of needles, combed to the left by the wind."""
    picture: Picture = {}
    rng = Random(seed)
    for row in range(max(1, half // 6), -1, -1):
        reach = half - row * 5
        for x in range(-reach, reach + 1, 5):
            cx, cy = x + row * 2 + rng.randint(-1, 1), rng.randint(-1, 1) - row * 3 + round(x * .16)
            put(picture, {(i, j): tones[j < -1] for i, j in pebble(5, 4, "x") if j < 2}, cx, cy)
            for turn in (-2.8, -2.3, -1.8, -1.2):
                put(picture, line(((cx + cos(turn) * 3, cy + sin(turn) * 2), (cx + cos(turn) * 6, cy + sin(turn) * 5)),
                                  tones[1 + (row > 0 or x > 0) * (turn > -2.5)]))
    return picture


def bent_pine(tall: int, bark: str = "1mmn", leaves: str = "fgh") -> Picture:
    """It leans away from the gale."""
    size = tall / 100
    trunk = scaled(((0, 3), (-4, -22), (6, -44), (-10, -68), (-30, -88)), size, size)
    picture = limb(trunk, (max(1.2, 6.5 * size), max(.7, 2 * size)), bark,
                   lambda run, side: -.3 * (hash01(run // 4, side * 2 + 4) < .3))
    pads = ((.45, -44, -46, 17), (.55, 22, -62, 11), (.75, -56, -70, 15), (1, -32, -90, 21))
    for t, x, y, _ in pads[:3]:
        start = along(trunk, t)
        put(picture, limb((start, ((start[0] + x * size) / 2, (y + 8) * size), (x * size, y * size)),
                          (max(.7, 2.4 * size), .7), bark))
    for _, x, y, half in pads:
        pad = needles(round(half * size), leaves, x) if tall > 40 else pebble(half * size + 1, 1 + 4 * size, leaves)
        put(picture, pad, round(x * size), round(y * size))
    return picture


def branching(tall: float, radius: float, tones: str, seed: int, forks: int = 3) -> Picture:
    """Coral. Its tips are round, so that it is not taken for thorns."""
    picture: Picture = {}
    rng = Random(seed)

    def grow(x: float, y: float, lean: float, length: float, thick: float, left: int) -> None:
        end = x + sin(lean * .8) * length, y - cos(lean * .8) * length
        for side in (-1, 1) if left else ():
            grow(*end, lean * .7 + side * rng.uniform(.45, .85), length * rng.uniform(.62, .92), thick * .76, left - 1)
        bend = x + sin(lean * 1.2) * length / 2, y - cos(lean * 1.2) * length / 2
        put(picture, limb(((x, y), bend, end), (max(1, thick), max(1, thick * .8)), tones[:-1] if left else tones[1:]))
    for lean in (-.8, .8, 0):
        grow(lean * radius, 0, lean, tall / (forks + .4) * (1 - abs(lean) * .15), radius, forks - (lean != 0))
    return picture
