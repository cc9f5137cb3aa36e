"""The landmarks of the open sea: an arch, a gate, a whale, and water that spins."""
from collections.abc import Callable
from functools import cache
from math import asin, atan2, cos, hypot, log, pi, pow, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, moved, outline, put, stack
from scenery.coast.cliff import RED
from scenery.coast.colours import FOAM
from scenery.coast.forms import along, blob, limb, line, loft, rounded
from scenery.coast.parts import bent_pine, breaker, claw, columns, crusted, surf
from scenery.coast.shore import GULL
from scenery.landmarks.parts import board_roof, edged, great_rope, pole
from scenery.landmarks.shrines import torii
from scenery.shapes import CELL, above_ground, pebble, tone_of

HIDE = "1aabb"


@cache
def arch_rock() -> Picture:
    def top(x: float) -> float:
        return -160 + abs((x + 14) / 118) ** 3 * 110 + noise(x / 26, 3) * 12

    def roof(x: float) -> float:
        return -108 * sqrt(max(0., 1 - ((x - 6) / 50) ** 2))
    behind = columns(-60, 70, 9, lambda x: top(x) + 20, "11aa", lambda x: roof(x * 1.22 + 6) * .92)
    feet = [columns(x - 22, x + 22, 9, lambda i: -tall + abs(i - x) * 1.3)
            for x, tall in ((-96, 52), (-58, 34), (84, 44))]
    pines = [moved(bent_pine(tall), x, round(top(x)) + 9) for x, tall in ((-44, 50), (30, 42))]
    return edged(*pines, behind, crusted(columns(-108, 102, 11, top, bottom=roof), 30),
                 *(crusted(foot, 18) for foot in feet),
                 moved(GULL, -100, -59))


def sea_arch(phase: float) -> Picture:
    return stack(arch_rock(), surf(-120, -40, phase), surf(50, 110, phase))


@cache
def braced_gate() -> Picture:
    """Each of its pillars has two more to brace it against the tide."""
    braces = []
    for middle in (-52, 52):
        braces += [pole((middle - 27, y), (middle + 27, y), 2.2, "ppq") for y in (-52, -30)]
        for x in (middle - 22, middle + 22):
            braces += [crusted(pole((x, 0), (x, -62), 4, RED), 18, x), moved(board_roof(0, 6, 9), x, -64)]
    return stack(edged(*braces), crusted(torii(150), 22), great_rope(44, -92, 3.4, 8), edged(moved(GULL, 30, -145)))


def sea_gate(phase: float) -> Picture:
    return stack(braced_gate(), surf(-82, -24, phase), surf(24, 82, phase))


@cache
def whale_body() -> Picture:
    back = ((104, -62), (84, -76), (44, -72), (0, -52), (-36, -22), (-56, 8))
    belly = ((104, -58), (96, -34), (72, -10), (36, 10), (0, 16), (-30, 16))

    def colour_at(t: float, s: float) -> str:
        jaw = .3 + sin(min(1., t / .36) * pi) * -.1 + t * .5
        if t < .37 and abs(s - jaw) < .02:
            return "1"
        if s > jaw + .14 + noise(t * 30, 1) * .05 + max(0., t - .4) * .7:
            return "c" if s * 15 % 1 < .3 else "de"[s < .8]
        return "c" if s < .035 else tone_of(HIDE[1:], .9 - s * 1.5 + (noise(t * 14, s * 30) - .5) * .2)
    body = loft(back, belly, colour_at)
    for n in range(46):
        x, y = along(back, .06 + hash01(n, 1) * .76)
        put(body, pebble(1.3, 1, "d") if n % 3 else pebble(2, 1.6, "cd"), round(x + 2),
            round(y + 5 + hash01(n, 2) ** 2 * 15))
    put(body, outline(stack(pebble(3.4, 2.4, "e"), pebble(1.6, 2, "k")), "1"), 48, -42)
    flipper = rounded(blob(((40, -26), (28, -32), (10, -22), (-12, -2), (6, -4), (28, -14))), "abcd", 4)
    flukes = rounded(blob(((-92, -46), (-110, -52), (-126, -74), (-106, -70), (-94, -64), (-84, -76), (-62, -84),
                           (-70, -60), (-82, -48))), HIDE + "c", 6)
    return edged(limb(((-76, 8), (-88, -20), (-88, -52)), (18, 7), HIDE) | flukes, body, flipper)


def whale(phase: float) -> Picture:
    spout: Picture = {}
    for n in range(-3, 4):
        path = ((62, -76), (62 + n * 1.6, -104), (62 + n * 6, -126 + abs(n) * 3), (62 + n * 11, -116 + abs(n) * 5))
        put(spout, limb(path, (1, 1.8), "7" if n % 2 else "8"))
        for drop in range(3):
            x, y = along(path, (phase + drop + hash01(n)) / 3 % 1)
            put(spout, pebble(2, 2, "9"), round(x), round(y))
        fall = (phase + hash01(n, 1)) % 1
        put(spout, pebble(1.2, 1.6, "8"), round(path[-1][0] + n * fall * 2), round(path[-1][1] + 4 + fall * 18))
    return stack(spout, whale_body(), surf(-104, 78, phase))


def whirlpool(phase: float) -> Picture:
    """Seen from the shore, as an oval whose arms wind down into a dark eye."""
    picture: Picture = {}
    for x in range(-112, 112):
        for y in range(-60, 0):
            sink = max(0., 1 - hypot(x / 108, (y + 28) / 28)) ** 2 * 9
            u, v = x / 108, (y + 30 - sink) / 28
            out = hypot(u, v) + .001
            arm = (atan2(v, u) / (2 * pi) * 3 + log(out) * 2.3 + phase) % 1
            if out < .86 + (1 - arm) * .14:
                froth = .14 + out * .1 + sin(atan2(v, u) * 24 + phase * 2 * pi) * .05 * out
                picture[x, y] = ("1" if out < .1 else "678"[min(2, int(out * 4))] if arm < froth else
                                 "6" if .55 < arm < .62 and out > .3 else tone_of("12345", out * .75 + (.6 - arm) * .4))
    for n, x in enumerate((-62, -6, 54)):
        wave = breaker(13 + sin((phase + n / 3) * 2 * pi) * 3, "34578", n)
        put(picture, flip(wave), x, round(-29 - 24 * (1 - (x / 108) ** 2) ** .5))
    return picture


def funnel(tall: int, half: Callable[[float], float], phase: float, tones: str) -> Picture:
    """A twisting column on the origin, whose stripes wind round it."""
    picture: Picture = {}
    for j in range(tall):
        t = j / tall
        middle, radius = sin(t * 5.4) * tall * .05 + sin(t * 9 - phase * 2 * pi) * 2 * sin(t * pi), half(t)
        radius += sin((j / 37 - phase) * 2 * pi) * .8
        for x in range(round(middle - radius), round(middle + radius)):
            across = max(-1., min(1., (x + .5 - middle) / radius))
            stripe = ((j + cos(asin(across)) * radius * .3) / 15 - across * .4 - phase) % 1
            froth = noise(across * 2.5 + t * 11 + sin(phase * 2 * pi) * .4, 2) * .5 - .1
            is_foam = stripe < froth or .55 < stripe < .45 + froth * .6
            picture[x, -1 - j] = (tones[-1 - (across < .1)] if is_foam else
                                  tone_of(tones[:-2], .25 + across * .3 + noise(j / 12, across * 6 + 9) * .5))
    return picture


def waterspout(phase: float) -> Picture:
    picture = funnel(200, lambda t: 7 + t ** 3 * 40 + (1 - t) ** 9 * 18, phase, "345678")
    for n, x in enumerate((-62, 66, -40, 44, -16, 18)):
        size = 12 + n * 1.4 + sin((phase + n / 3) * 2 * pi)
        curl = line([(sin(k + n) * size * (1.2 - k * .12), cos(k + n) * size * (.7 - k * .07)) for k in range(8)], "5")
        put(picture, stack(pebble(size * 1.7, size * .85, "2334"), curl), x - 6, -208 + n)
    for n in range(10):
        turn = (n / 10 + phase / 2) * 4 * pi
        put(picture, claw(sin(turn) * (30 - n), -14 - (n + phase) * 5, turn, 4, FOAM[2]))
    return above_ground(stack(picture, surf(-36, 36, phase)))


def eddy(phase: float) -> Picture:
    """A whirlpool from the side, to hang in a stage's own water."""
    tall = 5 * CELL
    return moved(funnel(tall - 3, lambda t: 1.5 + pow(t, 2.4) * 44, -phase, "UUVVX"), 0, tall - CELL)
