"""Torii and the shrine on the cliff, standing on the origin."""
from math import pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack
from scenery.colours import COLD_GLOW
from scenery.landmarks.parts import (board_roof, boards, edged, flames, glowing, great_rope, mossy, paper_lantern, pole,
                                     shaded, window)
from scenery.plants import fern, foliage
from scenery.shapes import above_ground, halo, lathe, tone_of


def torii(tall: int) -> Picture:
    """Its top beam is black and swept up like a boat, so it is no floor."""
    radius, span, half, beam = max(1.5, tall / 26), tall * .33, round(tall * .55), max(2, round(tall / 19))
    posts = stack(*(pole((side * span * 1.1, 0), (side * span, beam * 3 - tall), radius, "ppqqr") for side in (-1, 1)))
    posts = {(x, y): {"p": "1", "q": "a", "r": "b"}[c] if y > -tall / 8 else c for (x, y), c in posts.items()}
    tie_y, tie_half = round(-tall * .68), round(half * .84)
    tie = {(x, tie_y + j): "pq"[j < beam * .6] for x in range(-tie_half, tie_half) for j in range(beam)}
    top: Picture = {}
    for x in range(-half, half):
        y = beam * 1.6 * (1 - abs((x + .5) / half) ** 2.4) - tall
        for j in range(beam * 2 + 1):
            if abs(x + .5) < half - j * .6 - (j > beam) * beam * .6:
                top[x, round(y) + j] = "ab"[j == 0] if j < beam else "1" if j == beam else "pq"[j > beam * 1.4]
    strut = rect({}, -beam // 2 - 1, beam * 3 - tall, beam + 2, tie_y + tall - beam * 3, "p")
    shaded_posts = {(x, y): "p" if y < beam * 4.4 - tall else c for (x, y), c in posts.items()}
    return edged(strut, tie, shaded_posts, top)


def great_torii() -> Picture:
    tall = 176
    plaque = rect(rect(rect({}, -10, -152, 20, 30, "o"), -8, -150, 16, 26, "1"), -7, -149, 14, 24, "a")
    put(plaque, {(x, y): "t" for x in range(-4, 4) for y in range(-147, -127)
                 if (y + 147) % 7 < 6 and ((y + 147) % 7 in (1, 4) or x in (-1, 0) or hash01(x, y // 2) < .25)})
    props = [stack(pole((x, 0), (x, -50), 4, "ppq"), moved(board_roof(0, 5, 9), x, -54)) for x in (-84, 84)]
    ties = [pole((side * 60, y), (side * 90, y + 3), 1.8, "ppq") for side in (-1, 1) for y in (-40, -22)]
    return stack(edged(*ties, *props), mossy(torii(tall), 20, 5), great_rope(53, -108, 4.5, 9), outline(plaque, "1"))


def torii_avenue() -> Picture:
    """It climbs away to the right on stone steps, and each gate is dimmer than the one before."""
    picture: Picture = {}
    for n in range(8, -1, -1):
        share = .84 ** n
        x, y, tall = round(104 - 150 * share), round(-70 * (1 - share)), round(96 * share)
        for j in range(-y):
            half = round(tall * .5 + j * .5)
            put(picture, {(x + i, y + j): "3" if abs(i + j * .9) < tall * .3 and j % 3 else "2"
                          for i in range(-half, min(half, 110 - x))})
        gate = torii(tall)
        put(picture, gate if n < 2 else recolour(gate, "rqpab", "qpp1a" if n < 5 else "pp222"), x, y)
        if n % 2 == 0 and n < 5:
            put(picture, paper_lantern(x, y - round(tall * .62), 4 - n // 2))
    for x, y, rx in ((88, -40, 10), (74, -30, 13), (98, -24, 12), (54, -16, 14), (80, -12, 16), (104, -6, 13),
                     (32, -4, 13), (60, -2, 14)):
        put(picture, foliage(rx, rx * 2 // 3, "1123", x), x, y)
    return above_ground(picture)


def spirit_fire(phase: float) -> Picture:
    """A stone lamp with a cold flame. It stands, so that it is not taken for a wisp."""
    lamp = stack(lathe(4, lambda t: 7 - t * 2, "abc"), lathe(20, lambda _: 2, "abc"),
                 moved(lathe(4, lambda t: 3 + t * 5, "abc"), 0, -19))
    return above_ground(stack(halo(0, -30, 19 + sin(phase * 2 * pi) * .7, COLD_GLOW),
                              flames(((0, -22, 17), (-3, -22, 10), (3, -22, 9)), phase, "FIJJ"), edged(lamp)))


def crag() -> Picture:
    """The cliff behind the shrine, which leans over it."""
    picture: Picture = {}
    for j in range(156):
        right = 8 + 50 * max(0., 1 - j / 52) + 30 * sin(max(0, j - 84) / 72 * pi) ** .7 + noise(j / 7, 1) * 7
        left = -62 + noise(j / 9, 2) * 8 + max(0, j - 110) ** 2 / 46
        for x in range(round(left), round(right)):
            column, along = divmod(x + j * .3 + noise(j / 13, 3) * 6, 15)
            block, up = divmod(j + hash01(column) * 30 - along * .5, 27)
            light = along / 40 + up / 90 + hash01(column, block) * .35 + (x > right - 3) * .3
            is_moss = up > 24 - noise(x / 2, block) * 5 and hash01(block, column) < .5
            picture[x, -1 - j] = "1" if along < 1 or up < 1 else "fg"[up > 24] if is_moss else tone_of("2aab", light)
    return picture


def cliff_shrine() -> Picture:
    def rock_top(x: int) -> float:
        return -max(0, 44 - x) * .55

    stilts = [pole((x, rock_top(x)), (x, -66), 1.8, "1pq") for x in range(-24, 49, 18)]
    braces = [pole((x, -62 if n % 2 else -42), (x + 18, -42 if n % 2 else -62), 1, "1p")
              for n, x in enumerate(range(-24, 31, 18))] + [pole((12, -40), (48, -14), 1, "1p")]
    hall = stack(boards(-20, -98, 62, 32, "1mm"), window(3, -89, 15, 19),
                 *(pole((x, -66), (x, -98), 1.8, "pqr") for x in (-20, -3, 24, 42)))
    rail = {(x, y): "qp"[y > -67] for x in range(-28, 52) for y in range(-76, -63)
            if y in (-73, -67, -66, -65) or (x % 8 in (4, 5) and y > -76 + 2 * (abs(x - 12) < 36))}
    picture = edged(crag(), *braces, *stilts, shaded(hall, [(x, y) for x, y in hall if y < -92]), rail,
                    moved(board_roof(-98, 26, 48), 11, 0))
    put(picture, {(x + 11, y - 122): c for (x, y), c in outline(lathe(8, lambda t: 2.4 - t * 2, "ot"), "1").items()})
    for x, y, rx in ((-8, -153, 17), (16, -146, 11), (-50, -112, 9)):
        put(picture, foliage(rx, rx // 2, "1fgP", x), x, y)
    put(picture, fern(14, 1), -44)
    lamps = [paper_lantern(x, -95, 3) for x in (-29, 51)]
    return glowing(picture, *lamps)
