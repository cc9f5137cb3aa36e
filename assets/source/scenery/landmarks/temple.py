"""The temple's gate, kings and bell, standing on the origin."""
from math import cos, hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, crop, flip, grid, moved, outline, put, rect, stack
from scenery.colours import BONE, SLATE
from scenery.landmarks.parts import (board_roof, boards, edged, footing, glowing, great_rope, paper_lantern, pole,
                                     shaded, tube, window)
from scenery.landmarks.shrines import torii
from scenery.landmarks.stonework import Heights, bulge, carved, cobbled, swollen, tilted
from scenery.shapes import above_ground, lathe, pebble, slung, snowed, tone_of

LACQUER = "ppqqr"
# The left half of a king's face, in the tones of BONE, with E for the eye.
SCOWL = """
11..........
1111......[.
.11111....[.
..{11111.[..
...[11111[..
..1yyww111..
..1yyw11y1.{
...1yy11y1.{
....11111.{{
..{{.....[{{
.{{{...[[_{{
.{{...[1[__{
.....[.[11[[
....[.......
"""
SHOUT = """
...[.1111111
...[1w1wwwww
...[1w111111
...[11111111
....1111pppp
....11w1pppp
.....1wwwwww
......111111
"""
CLENCH = """
...[........
...[..111111
...[11w1____
...11.w.[[[[
...1........
"""


def both(half: Picture) -> Picture:
    return stack(half, flip(half))


def limb(*joints: tuple[float, float, float]) -> Heights:
    """Through joints of (x, y, radius), with the muscle between each two swollen."""
    heights: Heights = {}
    for (x0, y0, r0), (x1, y1, r1) in zip(joints, joints[1:]):
        for n in range(21):
            t = n / 20
            radius = (r0 + (r1 - r0) * t) * (1 + .26 * sin(t ** .8 * pi))
            for point, z in bulge(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, radius, radius, radius).items():
                heights[point] = max(z, heights.get(point, 0))
    return heights


def king_torso() -> Picture:
    heights = limb((-3, -82, 14), (1, -108, 20))
    for point, z in bulge(1, -114, 27, 13, 17).items():
        heights[point] = max(z, heights.get(point, 0))
    for side in (-1, 1):
        swollen(heights, 1 + side * 11, -110, 13, 10, 7)
        for n in range(3):
            swollen(heights, -n + side * 5, -97 + n * 6, 6, 4, 3.2)
    picture = carved(heights, BONE)
    for side in (-1, 1):
        put(picture, dict.fromkeys(slung((1 + side, -104), (1 + side * 20, -106), 3), BONE[0]))
    return put(picture, {point: "ot"[n % 3 > 0] for n, point in enumerate(slung((-12, -123), (14, -123), 10))})


def king_skirt() -> Picture:
    """It is blown to the left."""
    picture: Picture = {}
    for j in range(46):
        left, right = -18 - j * .35 - j * j / 130, 13 + j * .42
        for x in range(round(left), round(right)):
            across = (x - left) / (right - left)
            fold = sin(across * 24 + j / 9)
            if j < 44 - across * 14 + fold * 2.5:
                is_hem = j > 41 - across * 14 + fold * 2.5
                picture[x, j - 82] = "no"[fold > 0] if is_hem else tone_of(SLATE, .3 + across * .3 + fold * .24)
    return stack(picture, outline(tube((-19, -82), (-3, -74), (14, -82), (3.4, 3.4), "mnot"), "1"))


def guardian_king(shouts: bool) -> Picture:
    """He faces right, with a thunderbolt raised and a palm thrust down."""
    sash = stack(tube((-30, -108), (-42, -176), (2, -168), (2, 3.4), SLATE),
                 tube((2, -168), (46, -166), (28, -108), (3.4, 2), SLATE))
    tails = (tube((-20, -84), (-58, -70), (-42, -26), (3.4, 1.2), SLATE),
             tube((14, -84), (48, -56), (44, -30), (3.4, 1.2), SLATE))
    legs = (limb((-12, -66, 9), (-19, -45, 7), (-21, -22, 4.6), (-30, -19, 3.4)),
            limb((8, -68, 9), (21, -47, 7), (22, -22, 4.6), (33, -19, 3.4)))
    raised = limb((-22, -117, 8.5), (-41, -122, 6), (-34, -143, 4)) | bulge(-33, -147, 6.5, 6, 7)
    lowered = limb((24, -116, 8.5), (35, -99, 6), (40, -84, 4)) | bulge(41, -80, 6, 5.5, 6)
    fingers = [pole((41 + cos(turn) * 4, -80 + sin(turn) * 4), (41 + cos(turn) * 11, -80 + sin(turn) * 11), 1.5,
                    BONE[1:])
               for turn in (-.3, .35, .95, 1.55, 2.6)]
    bolt = stack(*(tube((-33, -147), (-33 + side * 9, -147 - side * 4), (-33 + side * 18, -147 - side * 8), (3.4, .6),
                        "noty") for side in (-1, 1)))
    skull = bulge(3, -138, 13.5, 16, 11) | bulge(3, -130, 13, 10, 11)
    head = put(carved(skull, BONE[1:]), both(moved(stack(grid(SCOWL), moved(grid(SHOUT if shouts else CLENCH), 0, 14)),
                                                   -12, 0)), 3, -145)
    ears = [carved(bulge(3 + side * 14, -135, 3, 8, 3), BONE) for side in (-1, 1)]
    knot = stack(moved(pebble(5, 6, BONE), 3, -158), rect({}, -2, -155, 10, 2, "t"))
    rock = cobbled([(x, y) for x in range(-44, 45) for y in range(-19, 0) if abs(x) < 44 + y * .4], 14, 9, "1abc")
    return edged(sash, *tails, rock, *(carved(leg, BONE) for leg in legs), bolt, carved(raised, BONE), king_torso(),
                 king_skirt(), *fingers, carved(lowered, BONE), *ears, knot, head)


def stone_monks() -> Picture:
    """A crowd of small statues in red bibs."""
    def monk(x: int, y: int, tall: int) -> Picture:
        body = carved(bulge(0, 0, 9, tall, 7), BONE[:4])
        bib = {(i, j - tall + 2): "pq"[i > -3] for j in range(7) for i in range(j - 6, 6 - j)}
        head = put(pebble(5.5, 5.5, BONE[1:]), both({(1, 0): "1", (2, 0): "1", (0, 3): BONE[1]}))
        return moved(snowed(edged(body, bib, moved(head, 0, -tall - 2)), 2), x, y)

    return above_ground(stack(edged(footing(-30, 60, 14)), monk(-18, -13, 19), monk(2, -13, 24), monk(20, -13, 17),
                              monk(-27, 0, 14), monk(-8, 0, 12), monk(12, 0, 15), monk(29, 0, 11)))


def snow_roof(eaves: int, height: int, half: int) -> Picture:
    """Tiles under a quilt of snow that is dimmer than a floor's, with icicles."""
    roof = board_roof(eaves, height, half)
    tops: dict[int, int] = {}
    for x, y in roof:
        tops[x] = min(y, tops.get(x, y))
    for x, top in tops.items():
        depth = round((eaves - top) * (.42 + noise(x / 9 + 40, half) * .3) + abs(sin(x / 3)) * 2)
        put(roof,
            {(x, top + j - 1): "N" if j >= depth - 1 or x < -half * .08 - j * .7 else "O" for j in range(depth + 1)})
        if hash01(x // 2, half) < .12:
            rect(roof, x, eaves + 3 - round((abs(x) / half) ** 4 * 3), 1, 2 + round(hash01(x, 4) * 7), "N")
    return roof


def brackets(half: int, top: int) -> Picture:
    """The stepped timbers that carry a roof, widest at the top."""
    picture: Picture = {}
    for j in range(12):
        for x in range(j // 4 * 5 - half, half - j // 4 * 5):
            within = abs((x + 6) % 12 - 5.5) < 5.5 - j // 4 * 1.6
            picture[x, top + j] = "1" if not within else "o" if j % 4 == 3 and x % 3 == 0 else "pq"[j % 4 > 1]
    return picture


def mountain_sign(top: int, ink: str) -> Picture:
    """The letter for 'mountain'."""
    return stack(*(rect({}, x, top + y, width, height, ink)
                   for x, y, width, height in ((-1, 0, 2, 11), (-6, 4, 2, 7), (4, 4, 2, 7), (-6, 9, 12, 2))))


def plaque(top: int) -> Picture:
    return put(rect(rect({}, -11, top, 22, 20, "o"), -9, top + 2, 18, 16, "a"), mountain_sign(top + 4, "t"))


def temple_gate() -> Picture:
    """Its middle is open, and a giant straw sandal hangs on each wing."""
    wings, sandals = [], []
    for side in (-1, 1):
        left = side * 62 - 24
        wing = stack(boards(left, -98, 48, 90, "1mm"),
                     {(x, y): "fg"[x % 4 == 1] for x in range(left, left + 48) for y in range(-34, -8) if x % 4 < 2},
                     rect({}, left, -37, 48, 3, "p"))
        wings += [wing, footing(left - 8, 64, 9)]
        sole = {(x, y): "l" if y % 4 == 0 or x == 0 else c for (x, y), c in pebble(11, 24, "STZ").items()}
        thong = both({(x + i, y): "qr"[i] for x, y in slung((0, -16), (9, 6)) for i in (0, 1)})
        sandals.append(moved(stack(sole, thong), side * 62, -64))
    posts = [pole((x, -8), (x, -100), 4.6, LACQUER) for x in (-87, -37, 37, 87)]
    loft = stack(boards(-62, -164, 124, 40, "1mm"), *(window(x, -152, 15, 14) for x in (-50, 35)),
                 *(pole((x, -124), (x, -164), 3, LACQUER) for x in (-62, -22, 22, 62)))
    rail = {(x, y): "qp"[y > -132] for x in range(-74, 74) for y in range(-137, -122)
            if y in (-135, -130, -129) or x % 9 in (4, 5)}
    gate = edged(*wings, *sandals, *posts, pole((-96, -92), (96, -92), 3, "ppq"), brackets(104, -108),
                 shaded(loft, [(x, y) for x, y in loft if y < -152]), rail,
                 {(x, y): c for (x, y), c in snow_roof(-110, 44, 120).items() if y > -128 + (1 - (x / 76) ** 2) * 4},
                 brackets(82, -170), snow_roof(-172, 38, 102), plaque(-158),
                 moved(lathe(10, lambda t: 4 - t * 3.4, "oty"), 0, -210))
    lantern = stack(paper_lantern(0, -90, 11, "pqrs"), mountain_sign(-78, "1"))
    return glowing(gate, lantern)


def bell() -> Picture:
    """Of green bronze, with its lip on the origin."""
    def half(t: float) -> float:
        return float((31 - t * 4) * (1 - max(0., t - .78) ** 2 * 17) ** .5 + 2.5 * (t < .07))

    picture = lathe(78, half, SLATE[:4] + SLATE[4] + SLATE[3], 3, .2)
    darker = dict(zip(SLATE, "1" + SLATE[:4], strict=True))
    for (x, y), c in list(picture.items()):
        if y + round(cos(x / 22) * -2) in (-8, -19, -23, -42, -64) or (abs(x + .5) in (3.5, 24.5) and -62 < y < -8):
            picture[x, y] = darker[darker.get(c, c)] if darker[c] != "1" else "1"
    for x in (-20, -14, -8, 8, 14, 20):
        for y in (-58, -52, -46):
            put(picture, outline(pebble(1.5, 1.5, SLATE[3:] if x > -10 else SLATE[2:4]), SLATE[0]), x,
                y + (abs(x) < 16))
    lotus = {(x, y): "n" if 2 < hypot(x + .5, y + .5) < 3.4 else c for (x, y), c in pebble(6, 6, "oty").items()}
    loop = tube((-7, -76), (0, -100), (7, -76), (2.6, 2.6), SLATE)
    return stack(loop, put(picture, outline(lotus, SLATE[0]), 0, -19))


def great_bell() -> Picture:
    posts = [pole((side * 62, -6), (side * 54, -120), 5, LACQUER) for side in (-1, 1)]
    ropes = {point: "Z" for x in (-68, -44) for point in slung((x, -112), (x, -44))}
    pull = stack(dict.fromkeys(slung((-74, -40), (-76, -12)), "w"), moved(lathe(7, lambda t: 3 - t * 2, "qr"), -76, -8))
    return stack(edged(*posts, *(footing(side * 62 - 12, 24, 8) for side in (-1, 1)), moved(bell(), 0, -22),
                       pole((-68, -111), (68, -111), 3.6, "ppq"), brackets(72, -126), snow_roof(-128, 36, 86),
                       moved(lathe(9, lambda t: 3.5 - t * 3, "oty"), 0, -164)),
                 ropes, edged(pole((-84, -42), (-37, -42), 4.4), pull))


def bell_panel() -> Picture:
    """The part of the great bell that covers the cell two above its foot, to hide a chest that rings it."""
    return moved(crop(great_bell(), -18, -80, 36, 34), 0, 48)


def snowdrift(half: int, tall: int, seed: int) -> Picture:
    """It is shaded all over, so that it is not taken for a floor."""
    picture: Picture = {}
    for x in range(-half, half):
        height = round(tall * cos(x / half * pi / 2) ** 1.3 * (.7 + noise(x / 22 + 20, seed) * .4))
        for j in range(height):
            ripple = sin(x / 11 + j / 2.4 + seed) + x / half * 1.2 + j / tall
            picture[x, -1 - j] = "O" if ripple > .9 else "N"
    return picture


def buried_pagoda() -> Picture:
    """Only its top storeys are above the snow, and they lean."""
    parts: list[Picture] = []
    for eaves, half in ((-22, 34), (-58, 28), (-92, 22)):
        wall = stack(boards(-half, eaves, half * 2, 40, "1pp"), window(-5, eaves + 14, 11, 10),
                     *(pole((x, eaves + 40), (x, eaves), 2.2, LACQUER) for x in (-half, -10, 10, half)))
        roof = snow_roof(eaves, 24, half + 28)
        parts += [wall, brackets(half + 14, eaves + 2), roof]
    spire = moved(lathe(36, lambda t: 1 + (4 - t * 3) * (int(t * 18) % 2) * (t < .8), "not"), 0, -115)
    tower = stack(*(outline(part, "1") for part in (*parts[6:8], *parts[3:5], *parts[:2], parts[2], parts[5], spire,
                                                    parts[8])))
    return above_ground(stack(moved(tilted(tower, .2), -14, 4), snowdrift(76, 24, 2)))


def buried_torii() -> Picture:
    gate = stack(snowed(torii(76), 4, "NNO"), great_rope(24, -48, 2, 3))
    return above_ground(stack(moved(tilted(gate, -.13), 6, 30), snowdrift(52, 10, 5)))
