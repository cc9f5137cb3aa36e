"""The drowned shrine and its fallen statue, standing on the origin."""
from math import hypot

from pixels.noise import noise
from pixels.picture import Picture, moved, outline, put, rect, stack
from scenery.colours import COLD_GLOW, SLATE
from scenery.landmarks.parts import board_roof, boards, edged, great_rope, mossy, paper_lantern, pole, shaded, tube
from scenery.landmarks.stonework import bulge, carved, swollen, tilted, weedy
from scenery.shapes import above_ground, halo, lathe, pebble, slung, tone_of


def tiled_roof(eaves: int, height: int, half: int) -> Picture:
    """Of copper that has turned green."""
    roof = board_roof(eaves, height, half)
    return {(x, y): SLATE["abc".index(c) + (x % 5 > 1) + (x % 5 == 4 and x > 0)] if c in "abc" else c
            for (x, y), c in roof.items()}


def sunken_hall() -> Picture:
    """It has settled to one side, and a cold light is still burning in it."""
    wall = boards(-76, -60, 152, 76, "1mm")
    for left in (-68, 40):
        put(wall, {(left + i, j - 44): "1" if i % 4 == 0 or j % 4 == 0 else tone_of("3456",
                                                                                    1 - hypot(i - 14, j - 18) / 22)
                   for i in range(29) for j in range(25)})
    put(wall, {(x, y): tone_of("k12346", 1.05 - hypot(x, y + 20) / 34) for x in range(-30, 30) for y in range(-52, 16)})
    mirror = stack(moved(lathe(26, lambda t: 11 - t * 7, "k1"), 0, 12), moved(pebble(9, 9, "not"), 0, -21),
                   moved(pebble(7, 7, "789"), 0, -21))
    posts = [mossy(pole((x, 16), (x, -60), 3.6, "ppqq"), 34, x) for x in (-76, -34, 34, 76)]
    loft = stack(boards(-42, -108, 84, 30, "1mm"), *(pole((x, -80), (x, -108), 2.4, "ppq") for x in (-42, -14, 14, 42)),
                 rect(rect({}, -7, -102, 14, 14, "n"), -5, -100, 10, 10, "1"), moved(pebble(3, 3, "ot"), 0, -95))
    horns = [pole((side * -4, -130), (side * 9, -148), 1.6, "no") for side in (-1, 1)]
    parts = (shaded(wall, [(x, y) for x, y in wall if y < -50]), mirror, *posts,
             pole((-82, -55), (82, -55), 2.6, "ppq"),
             tiled_roof(-61, 44, 106), shaded(loft, [(x, y) for x, y in loft if y < -102]), *horns,
             tiled_roof(-107, 28, 68))
    hall = stack(*(outline(part, "1") for part in parts), great_rope(35, -55, 3.5, 4))
    hall = weedy(moved(tilted(hall, .1), -6, 3), 7, 20)
    lamps = [(-92, -64), (92, -46)]
    return above_ground(stack(*(halo(x, y + 7, 15, COLD_GLOW) for x, y in lamps), hall,
                              *(paper_lantern(x, y, 4, "FIJJ") for x, y in lamps)))


def face() -> Picture:
    """Asleep, with its chin on the origin."""
    heights = bulge(0, -56, 47, 58, 34)
    swollen(heights, 0, -9, 16, 11, 4)
    swollen(heights, 0, -54, 7, 24, 6)
    swollen(heights, 0, -42, 11, 8, 7)
    swollen(heights, 0, -27, 15, 5, 3)
    swollen(heights, 0, -21, 12, 5, 3.5)
    for side in (-1, 1):
        swollen(heights, side * 20, -63, 18, 12, -5)
        swollen(heights, side * 20, -60, 14, 7, 4.5)
        swollen(heights, side * 24, -38, 18, 17, 3)
    picture = carved(heights, SLATE)
    for side in (-1, 1):
        for start, end, sag, thick in (((9, -57), (33, -59), 3, 2), ((6, -68), (37, -69), -6, 1),
                                       ((0, -24), (14, -26), 1, 1), ((4, -37), (8, -38), 1, 2)):
            line = slung((side * start[0], start[1]), (side * end[0], end[1]), sag)
            put(picture, {(x, y + j): SLATE[0] for x, y in line for j in range(thick)})
    return put(picture, outline(pebble(3, 3, "oty"), SLATE[0]), 0, -76)


def stone_head() -> Picture:
    """It has fallen from a great statue, and leans in the silt."""
    ears: list[Picture] = []
    for side in (-1, 1):
        ear = bulge(side * 48, -46, 8, 32, 7)
        swollen(ear, side * 50, -58, 4, 13, -6)
        swollen(ear, side * 49, -30, 3, 10, -5)
        ears.append(carved(ear, SLATE))
    scalp = bulge(0, -112, 23, 21, 1) | bulge(0, -80, 51, 38, 1)
    curls = [moved(outline(pebble(4.2, 4.2, SLATE[:3] if x < -18 else SLATE[1:] if x > 4 else SLATE[1:4]), SLATE[0]), x,
                   y)
             for y in range(-129, -66, 7) for x in range(-52 + y % 2 * 4, 53, 8)
             if (x, y) in scalp and y < -88 + (x / 46) ** 4 * 18]
    crack = {(round(-26 + noise(y / 5 + 40, 3) * 8 - (y + 84) * .1), y): SLATE[0] for y in range(-84, -26)}
    head = stack(*(outline(part, "1") for part in (*ears, face())), crack, *reversed(curls))
    head = weedy(mossy_foot(moved(tilted(head, -.2), 12, 5)), 9, 26)
    return stack(above_ground(head), edged(*(moved(pebble(rx, rx * .7, SLATE[:4]), x, -1)
                                             for x, rx in ((-36, 15), (-56, 9), (42, 13), (58, 7)))))


def mossy_foot(picture: Picture) -> Picture:
    moss = dict(zip(SLATE, "1ffgg", strict=True))
    return {(x, y): moss.get(c, c) if -y < noise(x / 6 + 30, 2) * 20 else c for (x, y), c in picture.items()}


def stone_hand() -> Picture:
    """The statue's, raised in blessing."""
    palm = bulge(0, -10, 14, 30, 10) | bulge(0, -38, 21, 25, 12)
    swollen(palm, -1, -40, 12, 13, -5)
    fingers = [tube((x, -50), (x * 1.2, -70), (x * 1.15, -tall), (5.4, 4.4), SLATE, .15)
               for x, tall in ((-15, 78), (15, 87), (-5, 89), (5, 93))]
    creases = {(x, y): SLATE[1] for finger in fingers
               for (x, y), c in finger.items() if y in (-68, -79) and c != SLATE[0]}
    hand = stack(*(outline(finger, "1") for finger in fingers), creases,
                 outline(tube((12, -28), (31, -36), (30, -58), (8, 4.6), SLATE, .15), "1"),
                 {(x, y): c for (x, y), c in outline(carved(palm, SLATE), "1").items() if c != "1" or y > -50})
    return above_ground(mossy_foot(moved(tilted(hand, .12), -8, 2)))
