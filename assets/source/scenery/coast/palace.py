"""The landmarks of the palace under the sea."""
from functools import cache
from math import atan2, cos, hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.coast.cliff import GOLD, RED, tiled_roof
from scenery.coast.colours import CORAL, SHELL
from scenery.coast.forms import blob, limb, line, loft, rounded, scales, within
from scenery.coast.parts import branching, crusted, strand
from scenery.coast.shore import anemones, sea_fan
from scenery.colours import COLD_GLOW
from scenery.landmarks.parts import edged, glowing, paper_lantern, pole, window
from scenery.landmarks.stonework import cobbled, weedy
from scenery.shapes import above_ground, halo, lathe, pebble, tone_of


def palace_gate() -> Picture:
    """A vermilion hall on a white arch, as the Dragon Palace is always painted."""
    base: Picture = {}
    for y in range(-84, 0):
        half = 50 + 24 * sin(min(1., (y + 86) / 96) * pi / 2) ** .8
        for x in range(-round(half), round(half)):
            arch = hypot(x + .5, min(0, y + 38)) - 25
            wave = hypot((x + y // 7 * 8) % 16 - 7.5, y % 7 - 8)
            base[x, y] = ("3221"[min(3, int(-arch / 4))] if arch < 0 else "otn"[int(arch * .74)] if arch < 4 else
                          "K;<"[int(wave / 1.5) % 3] if y >= -21 else
                          tone_of("CKK++",
                                  .5 + x / half * .4 + min(0, y + 72) * .05 + (noise(y / 12, x // 2) - .5) * .16))
    hall = stack(rect({}, -46, -128, 92, 42, "p"), *(window(x, -118, 15, 19) for x in (-38, 23)),
                 moved(outline(pebble(11, 11, GOLD[:4]), "1"), 0, -111), moved(pebble(7, 7, "K+**"), 0, -111),
                 *(pole((x, -86), (x, -128), 2.4, RED) for x in (-45, -16, 16, 45)))
    rail = {(x, y): "t" if y < -98 else "rq"[y > -88] for x in range(-60, 60) for y in range(-101, -83)
            if y in (-96, -91) or (y > -88 and abs(x) < 58 - y - 86) or (x + 60) % 13 < 2}
    loft_room = stack(rect({}, -24, -166, 48, 20, "p"), window(-16, -161, 32, 9))
    reef = [moved(branching(tall, 2.8, tones, x), x, 0)
            for x, tall, tones in ((-78, 50, CORAL[:4]), (80, 38, CORAL[:4]))]
    picture = edged(base, hall, rail, loft_room, tiled_roof(-130, 18, 36, 80), tiled_roof(-166, 20, 20, 54), *reef)
    return glowing(picture, *(paper_lantern(x, -129, 4) for x in (-68, 68)))


def valve(half: int, tall: float, tones: str) -> Picture:
    """Half of a clam, which fans up from the origin in deep folds."""
    picture: Picture = {}
    for x in range(-half, half):
        for y in range(-round(tall) - 1, 1):
            out, fold = hypot(x / half, y / tall), cos(atan2(x / half, -y / tall + .12) * 13)
            if out < .93 + fold * .07:
                light = .3 + out * .25 + fold * .22 + x / half * .12 - .16 * (out * 7 % 1 < .16)
                picture[x, y] = tone_of(tones, light + .3 * (out > .86 + fold * .07))
    return picture


def giant_clam(phase: float) -> Picture:
    """It breathes, and never shuts."""
    gape = 58 + sin(phase * 2 * pi) * 5
    lower = {(x, -y - 1 - 24 + round(cos(x / 3.4) * 2.4 * (1 + y / 24))): c
             for (x, y), c in valve(52, 25, SHELL).items()}
    bowl = {(x, y): tone_of(SHELL, .42 + cos(x / (.6 - y / 60) / 4.2) * .25 + x / 200 - y / 120) for x, y in lower}
    mantle = {(x, y): "J" if hash01(x, y) < .05 else c for (x, y), c in pebble(44, 9, "EEFI").items()}
    picture = edged(moved(valve(50, gape, "C" + SHELL), 0, -24), moved(valve(40, gape - 12, "2EEF"), 0, -24),
                    moved(mantle, 0, -28))
    put(picture, outline(put(pebble(11, 11, "K++**"), pebble(2.4, 2.4, "w"), 4, -5), "C"), 0, -41)
    bubbles = stack(*(moved(outline({(0, 0): COLD_GLOW[1]}, "J"), round(14 + sin(rise * 9) * 3), round(-60 - rise * 48))
                      for rise in ((phase + n / 3) % 1 for n in range(3))))
    return stack(halo(0, -44, 56, COLD_GLOW), picture, edged(crusted(bowl, 6)), bubbles)


def great_coral(tones: str, seed: int) -> Picture:
    brain = {(x, y): ";" if sin(x * .9 + sin(y * .7) * 2.2) > .5 else c for (x, y), c in pebble(19, 16, ";<=>").items()}
    pipes = [moved(rect(lathe(tall, lambda t: 2.6 + t * 1.6, "nnot"), -2, -tall, 4, 2, "m"), x, 0)
             for x, tall in ((36, 30), (44, 20), (29, 16))]
    return stack(moved(sea_fan(44, SHELL if tones[0] == CORAL[0] else CORAL), -30, -4),
                 edged(branching(128, 6.5, tones, seed, 4), moved(brain, -26, -2), *pipes),
                 moved(anemones(1, 0), 10, 0))


def giant_kelp(tall: int, phase: float) -> Picture:
    picture: Picture = {}
    for x, share, tones in ((-12, .72, "ffg"), (13, .84, "fgg"), (0, 1, "fgh")):
        def stem(j: float) -> tuple[float, float]:
            return x + sin(j / 34 - phase * 2 * pi + x) * 7 * (j / tall) ** .6, -j
        for n, j in enumerate(range(10, round(tall * share), 11)):
            side, (sx, sy) = n % 2 * 2 - 1, stem(j)
            blade = strand(26, phase + j / 60, tones, 2.8, 2)
            put(picture, {(i + round(side * (-k) ** .62 * 2), k): c for (i, k), c in blade.items()}, round(sx),
                round(sy))
            put(picture, pebble(1.8, 1.8, "STZ"), round(sx + side * 2), round(sy - 1))
        put(picture, line([stem(tall * share * n / 10) for n in range(11)], "T"))
    return above_ground(stack(picture, edged(crusted(pebble(20, 8, "abbc"), 6))))


@cache
def stone_turtle() -> Picture:
    """It bears a stele, and trails the skirt of weed that marks ten thousand years."""
    stone = "abbccd"
    shell = rounded(blob(((-58, -22), (-44, -52), (-8, -66), (28, -54), (44, -24), (-6, -18))), stone, 16)
    joints = {point: "a" for point, c in cobbled(shell, 21, 15, "#.").items() if c == "#"}
    rim = limb(((-60, -22), (-8, -15), (46, -24)), (4.6, 4.6), stone, lambda run, side: .1 - .6 * (run % 11 < 1.4))
    head = rounded(blob(((56, -52), (66, -63), (82, -60), (90, -49), (82, -41), (64, -39))), stone, 7)
    face = stack(line(((72, -46), (80, -46), (89, -49)), "1"), moved(outline(pebble(2.4, 2, "=>"), "1"), 75, -55),
                 line(((70, -59), (76, -60), (80, -57)), "a"))
    flippers = [limb(path, (9, 3), stone, scales)
                for path in (((26, -18), (42, -8), (66, -2)), ((-36, -16), (-46, -6), (-30, -2)))]
    stele = rounded([(x, y) for x in range(-24, 8) for y in range(-132, -56) if hypot(x + 8.5, min(0, y + 116)) < 16],
                    stone, 3)
    put(stele, {(x, y): "=" for x in range(-13, -3) for y in range(-120, -72)
                if y % 12 < 9 and (y % 12 in (1, 5) or x == -8 or hash01(x // 2, y // 3) < .22 and x % 2)})
    skirt = loft(((-48, -44), (-70, -34), (-84, -14), (-102, -8)), ((-50, -18), (-60, -8), (-72, 0), (-92, 0)),
                 lambda t, s: "" if t > .7 + hash01(s * 12) * .3 else "fggh"[int(hash01(s * 12, 1) * 4)])
    return edged(skirt, weedy(stele, 2, 14), limb(((30, -28), (52, -34), (66, -50)), (12, 9), stone, scales),
                 head | face,
                 moved(pebble(44, 12, "aab"), -6, -12), *flippers, shell | within(joints, shell), crusted(rim, 20))
