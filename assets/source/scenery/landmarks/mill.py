"""The water mill, and what is in its rooms. What turns has its hub at the origin."""
from math import atan2, cos, hypot, pi, sin, sqrt

from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW
from scenery.landmarks.parts import (boards, edged, footing, mossy, paper_lantern, plaster, pole, straw, thatched_roof,
                                     window)
from scenery.landmarks.village import doorway, gable, under_eaves
from scenery.plants import fern, grass
from scenery.shapes import halo, lathe, pebble, slung, tone_of


def mill() -> Picture:
    """The right half of its wall is bare, for the wheel."""
    shed = stack(boards(-76, -44, 56, 40), footing(-78, 60, 8), doorway(-66, 14, 30), window(-44, -32, 11, 14))
    hall = stack(plaster(-24, -84, 93, 30, 18), boards(-24, -54, 93, 30), mossy(footing(-27, 99, 26), 18, 2),
                 window(-19, -74, 11, 14), window(17, -74, 11, 14), window(53, -74, 11, 14))
    roof = stack(gable(-82, 60, 60), window(-15, -100, 11, 9), window(4, -100, 11, 9), window(-4, -116, 7, 9))
    return stack(edged(under_eaves(shed, -46), moved(thatched_roof(-46, 28, 20, 46), -40, 0), hall, moved(roof, 23, 0)),
                 moved(fern(16, 2), -24, 0), moved(grass(14, 5), 72, 0))


def wheel(radius: int, rim: int, teeth: int, tooth: int, spokes: int, turn: float) -> Picture:
    """`turn` is in spokes, clockwise, so that from 0 to 1 is a whole loop. The light stays where it is."""
    picture: Picture = {}
    inner = radius - tooth - rim
    for x in range(-radius, radius):
        for y in range(-radius, radius):
            distance, bearing = hypot(x + .5, y + .5), atan2(y + .5, x + .5)
            angle = bearing - turn * 2 * pi / spokes
            to_spoke, to_tooth = (((angle * n / 2 / pi + .5) % 1 - .5) * 2 * pi / n * distance for n in (spokes, teeth))
            lit = cos(bearing + pi / 4)
            edge = -sin(bearing + pi / 4)  # which side of a spoke the light falls on
            if distance < radius * .16 + 1:
                picture[x, y] = "1" if radius * .06 < distance < radius * .06 + 1 else tone_of("abc", .5 + lit * .35)
            elif inner <= distance < radius - tooth:
                out = (distance - inner) / rim * 2 - 1
                picture[x, y] = ("1" if abs(to_spoke) < 1 and abs(out) < .3 else "m" if abs(to_tooth) < .5 else
                                 tone_of("mnno", .5 + out * lit * .5))
            elif distance < inner and (abs(to_spoke) < 2.4 or (radius > 40 and abs(distance - inner * .55) < 1.6)):
                picture[x, y] = tone_of("mnn", .45 + max(-1., min(1., to_spoke)) * edge * .4)
            elif inner < distance < radius and abs(to_tooth) < 2.6:
                picture[x, y] = tone_of("mno", .45 + to_tooth * edge * .14)
    return outline(picture, "1")


def mill_wheel(radius: int, phase: float) -> Picture:
    """Two rims, with slanting buckets between them. It turns anticlockwise."""
    depth = radius // 5
    buckets: Picture = {}
    for x in range(-radius, radius):
        for y in range(-radius, radius):
            out, bearing = radius - hypot(x + .5, y + .5), atan2(y + .5, x + .5)
            along = (bearing * 8 / pi + phase * 2 + out / depth * .35) % 1
            lit = cos(bearing + pi / 4)
            if 2 < out < 5:
                buckets[x, y] = tone_of("mnno", .5 + (3.5 - out) * lit * .35)
            elif 0 < out < depth + 2 and along < .18:
                buckets[x, y] = "no"[along < .08 and lit > -.3]
            elif 2 < out < depth + 2:
                is_full = sin(bearing) < .3 and cos(bearing) > -.1 and along > .55
                buckets[x, y] = "uv"[along < .68] if is_full else "1m"[along > .55]
    picture = stack(outline(buckets, "1"), wheel(radius - depth, 5, 16, 0, 8, -phase))
    for n in range(radius // 2):  # the water that the buckets shed as they come up
        angle, fall = hash01(n, 1) * 1.2 - .1, (phase + hash01(n, 2)) % 1
        drop = round(cos(angle) * radius + fall * 3), round(sin(angle) * radius + fall * fall * 22)
        rect(picture, *drop, 1, 2 + n % 2, "vx"[n % 3 == 0])
    return picture


def gears(phase: float) -> Picture:
    """Their teeth are square and wooden, unlike anything that hurts."""
    return stack(moved(wheel(16, 5, 8, 3, 4, .25 - phase), 30, -22), moved(wheel(16, 5, 8, 3, 4, .1 - phase), -32, 19),
                 wheel(24, 7, 12, 3, 6, phase))


def sack(tall: int, lean: float) -> Picture:
    body = lathe(tall, lambda t: 8.5 * sqrt(1 - abs(t * 1.5 - .5) ** 3) + 1 if t < .84 else t * 16 - 11.8, "STTZ")
    for x, y in body:
        if y == -round(tall * .84) or 2 < hypot(x - .5, y + tall * .38) < 3.6:
            body[x, y] = "l" if y < -tall * .7 else "p"
    return {(x + round(y * lean), y): c for (x, y), c in body.items()}


def sacks(side: int) -> Picture:
    return edged(moved(sack(25, 0), -2 * side, 0), moved(sack(20, .2 * side), 13 * side, 0),
                 moved(sack(17, -.15 * side), -13 * side, 0))


def millstone(phase: float) -> Picture:
    """Seen from a little above, and under its hopper, so that its top is no step."""
    def stone(height: int, half: int, turn: float) -> Picture:
        side = {(x, y + round(4 * (1 - ((x + .5) / half) ** 2) ** .5)):
                "a" if ((x + .5) / half * 2 - turn) % 1 < .1 else c
                for (x, y), c in lathe(height, lambda _: half, "abbcc").items()}
        return put(side, pebble(half, 4.5, "bcc"), 0, -height)

    hopper = {(x, y - 31): straw(x, y, -x / 30, .6 + x / 40) for x, y in lathe(13, lambda t: 2 + t * 8, "l")}
    put(hopper, pebble(10, 3, "Zt"), 0, -44)
    frame = stack(*(pole((side * 23, 0), (side * 8, -46), 1.4) for side in (-1, 1)))
    grain = {(x, -30 + (j * 3 + round(phase * 6) + x) % 6): "t" for x in (-1, 0) for j in (0, 1)}
    top = rect(moved(stone(8, 15, phase), 0, -14), -2, -23, 4, 2, "1")
    return stack(edged(frame, moved(stone(8, 17, 0), 0, -4), top, hopper, moved(pebble(8, 5, "dde"), 16, 0)), grain)


def mill_lamp(phase: float) -> Picture:
    """Hangs from y = 0."""
    sway = round(sin(phase * 2 * pi) * 1.2)
    shade = {(x + sway, y + 24): tone_of("lST", .5 + x / 14) for x, y in lathe(5, lambda t: 10 - t * 9, "l")}
    return stack(halo(sway, 32, 27, AMBER_GLOW), dict.fromkeys(slung((0, -2), (sway, 20)), "1"),
                 paper_lantern(sway, 24, 5, "otyw"), outline(shade, "1"))
