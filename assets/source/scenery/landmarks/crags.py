"""The crows' crags and the ice cutters' falls, standing on the origin."""
from collections.abc import Callable
from math import hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, grid, moved, outline, put, rect, stack
from scenery.colours import AMBER_GLOW
from scenery.landmarks.parts import (boards, canopy, edged, glowing, great_rope, paper_lantern, pole, streamer,
                                     thatched_roof, tube)
from scenery.landmarks.stonework import bulge, carved
from scenery.landmarks.temple import snowdrift
from scenery.shapes import above_ground, halo, pebble, slung, snowed, tone_of
from scenery.summit_things import fir

ICE = "EFWIYJ"
# Far smaller than a crow that is ridden.
CROW = grid("""
....kk..
...kkyko
..kkkk..
.kk2kk..
kk22kk..
k.kkk...
...k....
""")


def rock_face(height: int, left: Callable[[int], float], right: Callable[[int], float]) -> Picture:
    """Upright blocks between the two edges, with snow on some of their ledges."""
    picture: Picture = {}
    for j in range(height):
        for x in range(round(left(j)), round(right(j))):
            column, along = divmod(x + 200 - j * .12 + noise(j / 13, 3) * 5, 13)
            block, up = divmod(j + hash01(column) * 40 + along * .6, 34)
            light = along / 36 + up / 120 + hash01(column, block) * .3 + (x > right(j) - 4) * .35
            is_snow = up > 31 - noise(x / 2 + 99, block) * 3 and hash01(block, column) < .4
            picture[x, -1 - j] = "1" if along < 1 or up < 1 else "N" if is_snow else tone_of("abbcd", light)
    return picture


def crow_pine() -> Picture:
    needle = rock_face(126, lambda j: -13 - (1 - j / 126) ** 2 * 26 - noise(j / 9, 1) * 7 + sin(j / 30) * 4,
                       lambda j: 9 + (1 - j / 126) ** 2 * 26 + noise(j / 11, 2) * 7 + sin(j / 30) * 4)
    roots = [tube((-4, -128), bend, end, (4, .8))
             for bend, end in (((-24, -122), (-17, -88)), ((14, -122), (9, -92)), ((-8, -112), (-2, -100)))]
    boughs = [tube((-4, -124), (-26, -152), (4, -166), (8, 5.5)), tube((4, -166), (26, -178), (12, -198), (5.5, 2.5)),
              tube((0, -162), (36, -146), (66, -160), (4, 1.5)),
              tube((-12, -148), (-36, -150), (-54, -170), (3.6, 1.5)),
              tube((30, -153), (44, -132), (72, -130), (2, .8)), tube((-30, -153), (-50, -138), (-74, -142), (1.8, .8))]
    crowns = snowed(canopy(((12, -202, 27, 10), (-14, -192, 17, 7), (38, -188, 18, 7), (-54, -174, 23, 8),
                            (62, -165, 21, 7)), "1fgh"), 3, "NNO")
    crows = [moved(CROW if x < 0 else flip(CROW), x, y) for x, y in ((-72, -149), (-58, -149), (60, -139), (73, -138))]
    return stack(edged(needle, *roots, *boughs, crowns), moved(great_rope(21, -72, 2.6, 4), 1, 0), *crows)


def bridge_end() -> Picture:
    """The posts stand on the origin, and what is left of the bridge hangs over a drop to the right."""
    def hanging(t: float, out: float) -> tuple[int, int]:
        return round(12 + out * (1 - (1 - t) ** 2) + sin(t * 5) * 3), round(2 + 70 * t ** 1.2)

    ropes = {hanging(n / 120, out): "ZT"[n // 3 % 2] for out in (6, 30) for n in range(121 if out < 9 else 104)}
    planks = [pole((hanging(t, 6)[0] - 2, hanging(t, 6)[1] + 1), (hanging(t, 30)[0] + 2, hanging(t, 30)[1] + tilt), 1.7)
              for t, tilt in ((.16, -2), (.27, -2), (.38, -1), (.49, 0), (.68, 3), (.8, 9))]
    stays = {(x, y + j): "ZT"[(x // 2 + j) % 2] for start, end, sag in (
        ((-44, -2), (-10, -58), 6), ((-10, -58), (8, -66), 3), ((8, -66), (44, -14), 16), ((8, -40), (28, -6), 9))
        for x, y in slung(start, end, sag) for j in (0, 1)}
    frays = {point: "Z" for end in ((42, -5), (46, -6), (49, -9)) for point in slung((44, -13), end)}
    posts = [snowed(pole((x, 0), (x + 2, -tall), 4), 3, "NNO") for x, tall in ((-12, 62), (6, 72))]
    lashings = [rect({}, x - 4, y + n * 2, 9, 1, "Z") for x, y in ((-10, -57), (8, -66), (7, -42)) for n in range(3)]
    return stack(outline(ropes, "1"), *(outline(plank, "1") for plank in planks),
                 edged(stays, pole((-42, 0), (-46, -10), 2), *posts), frays, *lashings,
                 outline(streamer(24, -27, 3), "1"), moved(CROW, 4, -84))


def crow_post() -> Picture:
    """A signpost, with a nest on top."""
    arms = [{(x * side, y + j + x // 7 * side): "m" if j == 0 and 7 < x < 17 and x % 3 else "no"[j < -1]
             for x in range(24) for j in range(-4, 5) if abs(j) < 24 - x} for side, y in ((1, -44), (-1, -30))]
    nest = {(x, y - 60): "lST"[int(hash01((x + y * 2) // 3, y) * 3)] for x, y in pebble(12, 7, "l") if y > -2}
    return stack(moved(CROW, -8, -68), moved(flip(CROW), 9, -68), edged(pole((0, 0), (0, -56), 2.6), *arms, nest),
                 snowdrift(14, 6, 1))


def ice_curtain(left: int, right: int, top: int, length: int, seed: int) -> Picture:
    """Round columns of ice that run together at the top, and end in points."""
    picture: Picture = {}
    for x in sorted(range(left, right, 5), key=lambda at: hash01(at, seed)):
        bow = sin((x - left + 3) / (right - left + 4) * pi)
        start, long = top + round((1 - bow) * 10), round(length * (.45 + hash01(x, seed, 1) * .4 + bow * .25))
        for j in range(long):
            radius = 4.6 * min(1., (j + 2) / 5) * min(1., (1 - j / long) * 2.4) + noise(j / 6, x + 99) * .8
            for i in range(-round(radius), round(radius) + 1):
                light = .36 + i / radius * .3 + bow * .16 + x / 400 + .2 * (1 - min(1., j / 12))
                picture[x + i, start + j] = tone_of(ICE, light - .3 * (i <= -radius + .6))
    return picture


def frozen_fall() -> Picture:
    cliff = rock_face(214, lambda j: -70 + noise(j / 12, 4) * 10 + max(0, j - 120) ** 2 / 150,
                      lambda j: 70 - noise(j / 12, 5) * 10 - max(0, j - 140) ** 2 / 84)
    hollow = {(x, y): "E" if (x + round(noise(y / 9 + 50, 2) * 3)) % 7 > 1 else "F" for x, y in cliff
              if abs(x) < 44 + y * .16 and y > -194}
    tiers = [ice_curtain(-half, half, top, length, top)
             for half, top, length in ((50, -62, 70), (42, -112, 72), (32, -160, 68), (15, -200, 60))]
    mounds = [carved(bulge(x, 2, rx, ry, ry), ICE[:5]) for x, rx, ry in ((-34, 22, 15), (36, 24, 17), (0, 26, 11))]
    return above_ground(stack(edged(snowed(cliff, 4, "NNO")), hollow,
                              *(outline(part, "E") for part in (*tiers, *mounds))))


def ice_block(width: int, height: int) -> Picture:
    return {(x, y - height): "Y" if y == 0 or x == width - 1 else "J" if (x + y) % 19 in (9, 11) and 2 < y < height - 4
            else tone_of(ICE[1:5], .25 + x / width * .4 - y / height * .25) for x in range(width)
            for y in range(height)}


def ice_blocks() -> Picture:
    """They are tumbled, so that they are no step, and a saw leans on them."""
    blocks = [moved(tilted_block, x, y) for tilted_block, x, y in (
        (sheared(ice_block(19, 15), -.25), -24, 3), (sheared(ice_block(20, 16), .3), 0, 0),
        (sheared(ice_block(16, 14), -.5), -11, -11))]
    saw = {(x + i, y): "de"[i > 1] for x, y in slung((22, -1), (12, -36)) for i in range(-(y % 3 == 0), 4)}
    return edged(*blocks, saw, pole((8, -37), (19, -41), 1.4))


def sheared(picture: Picture, slope: float) -> Picture:
    return {(x, y + round(x * slope)): c for (x, y), c in picture.items()}


def ice_house() -> Picture:
    """A thatched store, sunk to its eaves in snow, with a lamp inside on the blocks."""
    inside = {(x, y): tone_of("1mnot", 1.05 - hypot(x / 20, (y + 22) / 26)) for x in range(-15, 15)
              for y in range(-34, 0)}
    for x, y in ((-15, 0), (-3, 0), (-12, -10)):
        put(inside, outline(ice_block(11, 9), "E"), x, y)
    sign = put(rect({}, 24, -32, 15, 18, "w"), {(31 + x, -24 + y): "q" for start, end in (
        ((0, -6), (0, 6)), ((-5, -1), (-2, -1)), ((-2, -1), (-5, 5)), ((1, -1), (5, 5)), ((4, -4), (1, -1)),
        ((-4, -5), (-3, -4))) for x, y in slung(start, end)})
    house = edged(boards(-44, -40, 88, 40), inside, *(pole((x, 0), (x, -38), 2.2) for x in (-17, 17)), sign,
                  snowed(thatched_roof(-40, 48, 7, 58), 9, "NNO"))
    icicles = {(x, -35 + j): "YI"[j % 4 == 3] for x in range(-52, 52, 3) if abs(x) > 18 and not 22 < x < 40
               for j in range(round(hash01(x, 2) ** 2 * 13))}
    return glowing(stack(halo(0, -16, 30, AMBER_GLOW), house, icicles, moved(snowdrift(22, 20, 3), -44, 0),
                         moved(snowdrift(18, 12, 4), 48, 0)), paper_lantern(-27, -34, 3))


def rime_tree(tall: int) -> Picture:
    """A fir that the wind has bowed, and combed into spikes of rime."""
    tree = {(x - round((y / tall) ** 2 * 16), y): c for (x, y), c in fir(tall, "1ff", "NNOO").items()}
    spikes = {(x - i, y + i // 4): "N" for (x, y), c in tree.items() if c in "NO" and (x - 1, y) not in tree and y % 2
              for i in range(round(hash01(x, y) * 11))}
    return above_ground(stack(outline(stack(spikes, tree), "2"), snowdrift(30, 14, tall)))
