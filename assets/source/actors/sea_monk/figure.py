"""The parts of the sea monk's figure, about (0, 0), the top of his head."""
from math import atan2, cos, hypot, pi, sin, sqrt

from actors.joints import Joint, within
from actors.sea_monk.skin import both, moonlit
from actors.shapes import around, ball, paint, star, stroke
from actors.spirit import stump
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, stack

HEAD_HALF, HEAD_HEIGHT = 74, 124
HEM = 372  # which is still under the sea when he towers
EYE_X, EYE_Y, EYE_RADIUS = 29, 54, 16
MOUTH_Y = 90
ARROW = ((0, 0), (-8, -9), (-3, -9), (-3, -16), (3, -16), (3, -9), (8, -9))


def arrow(y: float, degrees: float = 0) -> Picture:
    """It points down at (0, y), unless it is turned."""
    gold = Joint(0, y, degrees).shape("y", *ARROW)
    return outline({(i, j): "w" if (i, j - 1) not in gold else "y" for i, j in gold})


def ghost_stump() -> Picture:
    """The stump's own picture, faded, inside a dashed line."""
    faded = {point: c if c in "kmghij" or sum(point) % 2 else "H" for point, c in stump().items()}
    return stack({(x, y): "w" for x, y in outline(outline(faded)) if (x + y) // 3 % 2}, faded)


def halo() -> Picture:
    """Pale mist, which sets him off from the night."""
    def colour_at(x: float, y: float) -> str:
        out = hypot(x, y - 66) + 2.5 * sin(atan2(x, y - 66) * 12)
        return "N" if out < 88 or 113 < out < 115 else "M" if out < 100 else "L" if out < 122 else ""
    return paint(-126, -60, 126, 170, colour_at)


def head() -> Picture:
    def colour_at(x: float, y: float) -> str:
        v = (y - 62) / 62
        return "B" if abs(x / HEAD_HALF) ** 2.5 + abs(v) ** 2.5 < 1 else ""
    ears = both(stack(ball(-74, 68, 8, 15, "B"), ball(-74, 90, 6.5, 15, "B")))
    skull = paint(-HEAD_HALF, 0, HEAD_HALF, HEAD_HEIGHT, colour_at)
    skin = moonlit(skull)
    for (x, y), c in skin.items():
        shade = hypot(x / 62, (y - 4) / 44) + (x + y) % 2 * .05
        if c == "B":
            skin[x, y] = "C" if shade < .8 else "B" if hypot(x / 70, (y - 40) / 66) + (x + y) % 2 * .04 < .9 else "A"
    sheen = both(stack(stroke("D", (-58, 33, .6), (-52, 22, 1.8), (-42, 14, 2.2), (-33, 11, .6)),
                       stroke("E", (-50, 20, .5), (-43, 15, .9))))
    nose = both(stack(stroke("C", (-5, 62, .5), (-6, 72, .8), (-9, 77, 1)), stroke("D", (-8, 79, .5), (-3, 81, .7))))
    bags = both(stroke("C", (-46, 70, .5), (-36, 77, .9), (-22, 77, .5)))
    barnacles = [outline(stack(ball(x, y, size, size, "edc"), ball(x, y, 1, 1, "A")), "A")
                 for x, y, size in ((-58, 84, 3.4), (-52, 92, 2.6), (-61, 76, 2), (57, 88, 3), (50, 96, 2.2))]
    ledge = {(x, y): "F" for x in range(-36, 36) for y in (0, 1)}
    return stack(moonlit(ears, "FEDC"), both(stroke("D", (-77, 60, .6), (-79, 68, .9), (-77, 77, .5))), skin, sheen,
                 nose, bags, *barnacles, outline(ledge), within(skin, ball(0, 5, 38, 3.4, "B")), ledge)


def half_width(y: float) -> float:
    shoulder = min(1., (y - 92) / 74)
    return 50 + 72 * sqrt(1 - (1 - shoulder) ** 2) + max(0., y - 166) * .07


def robe() -> Picture:
    """A priest's patchwork, sewn from the sails of the boats that he has sunk."""
    def colour_at(x: float, y: float) -> str:
        side = abs(x)
        if side > half_width(y):
            return ""
        collar = side - (62 - (y - 100) * .62)
        if collar < 0:
            return "A" if y < 140 + (x + y) % 2 * 3 else "B"
        if collar < 13:
            return "k" if collar < 1 or collar > 12 else "c" if collar < 5 else "b"
        fold = sin(side / 7.5 + sin(y / 47) * 1.3)
        column = int((side + 17) // 34)
        row, down = divmod(y + column % 2 * 23 + side * .12, 46)
        if (side + 17) % 34 < 3 or down < 3:
            return "T" if int(x + y) % 5 == 0 else "R"
        cloth = ("RST", "RSS", "1ab", "STU")[int(hash01(column, int(row)) * 4)]
        return cloth[0 if fold < -.72 else 2 if fold > .8 else 1]
    cloth = paint(-140, 92, 140, HEM, colour_at)
    rim = {point: c for point, c in moonlit(cloth, "FED").items() if c != "B"}
    crests = both(stack(*(within(stack({p: "U" for p in ball(x, y, 9, 9, "U") if p not in ball(x, y, 7, 7, "U")},
                                       stroke("U", (x - 4, y - 2, .8), (x + 4, y - 2, .8)),
                                       stroke("U", (x - 4, y + 2, .8), (x + 4, y + 2, .8))), cloth)
                          for x, y in ((-68, 246), (-102, 176), (-34, 272)))))
    weed = both(stack(*(outline(stroke("fg"[n % 2], *((x + 2 * sin(t * 1.7 + n), top + t * length / 5, 2.2 - t * .33)
                                                      for t in range(6))), "A")
                        for n, (x, top, length) in enumerate(((-84, 106, 34), (-91, 110, 50), (-104, 120, 30))))))
    anchor = stack(stroke("c", (0, 208, 2), (0, 252, 2.4)), stroke("c", (-11, 219, 1.6), (11, 219, 1.6)),
                   both(stroke("c", (0, 254, 2.4), (-13, 249, 2.2), (-20, 236, 1.8), (-21, 231, .5))),
                   {p: "c" for p in ball(0, 203, 6, 6, "c") if p not in ball(0, 203, 3, 3, "c")})
    iron = {(x, y): "c" if (x, y - 1) not in anchor else "b" for x, y in anchor}
    return stack(cloth, crests, rim, weed, outline(iron))


def runoff(frame: int, frames: int) -> Picture:
    """The sea, which never stops running off him."""
    picture: Picture = {}
    springs = (-66, 36), (-49, 92), (61, 30), (44, 96), (-9, 12), (68, 58), (-114, 138), (110, 132)
    for n, (x, top) in enumerate(springs):
        y = top + (frame / frames + hash01(n)) % 1 * 26
        put(picture, stack(stroke("D", (x, y - 7, .3), (x, y, .5)), stroke("E", (x, y, .5), (x, y + 2, .9))))
    return picture


def eyes(tones: str, lid: float = 0, slant: float = 0, pupil: tuple[float, float, float] = (4, 3, 5)) -> Picture:
    """Two lamps. The lids cover `lid` of each and slant in toward the nose; the pupil is an offset and a radius."""
    picture: Picture = {}
    for side in (-1, 1):
        x = side * EYE_X
        lamp = paint(x - 20, EYE_Y - 20, x + 20, EYE_Y + 20,
                     lambda i, j: "" if (out := hypot(abs(i) - EYE_X, j - EYE_Y) / EYE_RADIUS) >= 1
                     else tones[0 if out < .72 else 1 if out < .9 else 2])
        if pupil[2]:
            put(lamp, ball(x + pupil[0], EYE_Y + pupil[1], pupil[2], pupil[2], "A"))
        top = EYE_Y + EYE_RADIUS * (2 * lid - 1)
        shown = {(i, j): c for (i, j), c in lamp.items() if j >= top - slant * (abs(i + .5) - EYE_X)}
        put(picture, outline(outline(outline(outline(shown, "A"), "M"), "L"), "L"))
        brow = min(top, EYE_Y - 8) - 7
        put(picture, stroke("D", (x - side * 15, brow + slant * 15, 1.6), (x, brow - 2, 2.1),
                            (x + side * 19, brow - slant * 15 + 3, .5)))
    return picture


def shut_eyes(curve: float) -> Picture:
    return both(outline(stroke("F", *((-EYE_X + t * 5, EYE_Y + 3 + curve * (1 - t * t / 9), 1.6 - abs(t) * .3)
                                      for t in range(-3, 4))), "M"))


def wincing_eyes() -> Picture:
    return both(outline(stroke("F", (-43, 44, 1.2), (-17, 55, 2.2), (-43, 64, 1.2)), "M"))


def spinning_eyes(turn: float) -> Picture:
    coil = stroke("A", *((-EYE_X + n * .5 * cos(n * .55 + turn), EYE_Y + n * .5 * sin(n * .55 + turn), .9)
                         for n in range(27)))
    return stack(eyes("wFE", pupil=(0, 0, 0)), both(coil))


def mouth(gape: float, half: float = 20, smile: float = -4) -> Picture:
    if not gape:
        return stroke("E", *((t * half / 4, MOUTH_Y + 2 - smile * (t * t / 16 - .5), .9 - abs(t) * .1)
                             for t in range(-4, 5)))
    hollow = ball(0, MOUTH_Y + 3, half, gape, "A")
    return outline(outline(stack(hollow, within(ball(0, MOUTH_Y + 4 + gape, half * .7, gape * .8, "uC"), hollow)), "E"),
                   "C")


def scars() -> Picture:
    """The dots that incense has burnt on his crown, which are dull until it is open."""
    return {(x + i, y + j): "U" for x in (-12, -1, 10) for y in (7, 13) for i in (0, 1, 2) for j in (0, 1)}


def soft_spot(frame: int) -> Picture:
    swell = frame % 2 * 2
    spot = within(ball(0, 0, 40, 17, "wyyt"), paint(-40, 0, 40, 20, lambda x, y: "w" if abs(x) < 36 + y else ""))
    glints = [moved(star(2 + (n + frame) % 3), x, y)
              for n, (x, y) in enumerate(((-42, -8), (44, -4), (26, -18), (-24, -20)))]
    return stack(ball(0, 2, 56 + swell, 28 + swell, "G"), ball(0, 2, 46 + swell, 21 + swell, "H"), spot,
                 dict.fromkeys(scars(), "o"), *glints)


def hat(degrees: float = 0) -> Picture:
    """A begging monk's, of plaited bamboo. Its flat top is the top of his box."""
    joint = Joint(0, 14, degrees)

    def colour_at(x: float, y: float) -> str:
        u, v = joint.local(x, y)
        down = v + 15
        brim = 31 + 5 * (u / 98) ** 2
        if down < 0 or down > brim or abs(u) > 38 + 62 * (down / 36) ** .75:
            return ""
        if down < 2:
            return "w"
        if down > brim - 4:
            return "n" if int(u) % 6 == 0 else "o"
        plait = (int(u / (38 + 62 * (down / 36) ** .75) * 9 + 20) + int(down // 5)) % 2
        return "m" if down % 5 < 1 else "on"[plait] if abs(u) < 34 + down * .7 else "nm"[plait]
    return outline(paint(-104, -90, 104, 118, colour_at))


def cord() -> Picture:
    """What his beads run on, as the rules move them."""
    ring = stroke("q", *((x, 113 + y * 75 / 112, 1.1) for x, y in [*around(48, 112), (112, 0)]))
    twisted = {(x, y): "r" if (x + y) % 5 < 2 else c for (x, y), c in ring.items()}
    return outline(twisted)


def stars(turn: float) -> Picture:
    return stack(*(moved(outline(star(3)), round(x), round(y * .16) + 24) for x, y in around(5, 82, turn)))


def shock(frame: int) -> Picture:
    """The lightning runs down through him."""
    forks = [[(x * t / 6 + (hash01(t, x, frame) - .5) * 20 * (t > 0), t * 26) for t in range(7)]
             for x in (-104, -46, 50, 108)]
    return stack(*(stroke(tone, *((x, y, girth) for x, y in fork))
                   for tone, girth in (("H", 3), ("y", 1.4), ("w", .5)) for fork in forks))


def phase_of(frame: int, frames: int) -> float:
    return frame * 2 * pi / frames
