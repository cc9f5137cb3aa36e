"""The old mine, standing on the origin."""
from math import pow, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, outline, put, recolour, rect, stack
from scenery.cave_things import lamp
from scenery.colours import AMBER_GLOW, SLATE
from scenery.landmarks.mill import wheel
from scenery.landmarks.parts import (board_roof, boards, edged, footing, glowing, great_rope, paper_lantern,
                                     pole, tube, window)
from scenery.landmarks.stonework import cobbled, tilted, weedy
from scenery.landmarks.waterside import hung_bucket, rope
from scenery.shapes import above_ground, halo, pebble, slung, tone_of


def pickaxe(x: int) -> Picture:
    return stack(pole((x + 9, 0), (x, -27), 1.2, "no"), tube((x - 10, -20), (x - 2, -32), (x + 11, -28), (1, 2), SLATE))


def ore(half: int, tall: int) -> Picture:
    """A heap, with gold in it."""
    heap = cobbled(((x, -1 - j) for x in range(-half, half) for j in range(tall)
                    if j < tall * (1 - (abs(x) / half) ** 1.4) - hash01(x // 3) * 2), 6, 5, "1bcd")
    return heap | {(x, y): "ty"[x % 2] for (x, y), c in heap.items() if c == "d" and hash01(x // 2, y // 2) < .4}


def gallery() -> Picture:
    """The frames, lamps and rails of a tunnel, which run together in the dark."""
    picture = rect({}, -38, -84, 76, 84, "k")
    put(picture, {(x, y): "am"[(y * y // 90) % 3 == 0] if y > -19 else "1" for y in range(-30, 0)
                  for x in range(-38, 38)
                  if abs(x) < 38 + y})
    for side in (-1, 1):
        put(picture, {(x, y): SLATE[3 if y > -12 else 2 if y > -22 else 1]
                      for x, y in slung((side * 17, -1), (side * 2, -30))})
    for share, tones in ((.26, "1a"), (.45, "1m"), (.7, "mmn")):
        half, foot, top = 36 * share, -36 * (1 - share), -36 - 46 * share
        for side in (-1, 1):
            put(picture, pole((side * half, foot), (side * half * .9, top), 4 * share, tones))
        put(picture, pole((-half, top), (half, top), 4 * share, tones))
        for side in (-1, 1):
            put(picture, pebble(4 * share + .4, 5 * share + .5, "oty"), round(side * half * .66),
                round(top + 14 * share))
    return picture


def mine_mouth() -> Picture:
    def height(x: int) -> float:
        return 146 * (1 - pow(abs(x + 8) / 104, 1.9)) - noise(x / 9 + 20, 4) * 13 - max(0, abs(x) - 84) * 4

    crag = weedy(cobbled(((x, -1 - j) for x in range(-96, 96) for j in range(max(0, round(height(x))))), 26, 15,
                         "1aabbc"), 3, 22)
    posts = [pole((side * 42, 0), (side * 37, -88), 5.5) for side in (-1, 1)]
    braces = [pole((side * 66, 0), (side * 42, -52), 3, "mmn") for side in (-1, 1)]
    plaque = rect(rect({}, -11, -110, 22, 17, "o"), -9, -108, 18, 13, "1")
    for side in (-1, 1):
        put(plaque, dict.fromkeys(slung((side * -5, -97), (side * 4, -105)) + slung((side, -107), (side * 6, -102)),
                                  "t"))
    picture = edged(crag, gallery(), *braces, *posts, pole((-52, -86), (52, -86), 5), board_roof(-95, 27, 68), plaque,
                    moved(ore(19, 17), 76, 0), pickaxe(-72))
    return glowing(stack(picture, great_rope(36, -83, 3, 3)), *(paper_lantern(x, -91, 5) for x in (-58, 58)))


def lamp_string() -> Picture:
    """Hangs from y = 0, and meets the next at both ends."""
    lamps = [paper_lantern(x, y, half, tones)
             for x, y, half, tones in ((-23, 10, 3, "qrst"), (0, 16, 4, "osty"), (23, 10, 3, "qrst"))]
    return stack(*(halo(x, y, 13, AMBER_GLOW) for x, y in ((-23, 15), (23, 15))), halo(0, 23, 19, AMBER_GLOW),
                 dict.fromkeys(slung((-36, 0), (36, 0), 15), "n"), dict.fromkeys(slung((-36, 1), (36, 1), 15), "1"),
                 *lamps)


def headframe() -> Picture:
    """The tower over a shaft, whose cable runs to the winding house."""
    def leg(side: int, y: float) -> tuple[float, float]:
        return -24 + side * (38 + y * .165), y

    levels = (-6, -52, -92, -124, -148)
    braces = [pole(leg(side, low), leg(-side, high), 1.6, "1mn")
              for low, high in zip(levels, levels[1:]) for side in (-1, 1)]
    legs = [pole(leg(side, 0), leg(side, -152), 3.6) for side in (-1, 1)]
    straps = [moved(pebble(4.5, 2.5, SLATE[1:4]), round(leg(side, y)[0]), y) for side in (-1, 1) for y in levels[1:]]
    sheave = moved(recolour(wheel(27, 5, 8, 0, 8, .5), "mnoabc", SLATE[1:4] + "mno"), -24, -162)
    house = stack(boards(30, -34, 40, 28), footing(28, 44, 7), window(47, -27, 11, 9))
    cables = dict.fromkeys(slung((-3, -178), (52, -48), 5), SLATE[3])
    bearing = [pole(leg(side, -148), (-24, -162), 2.6) for side in (-1, 1)]
    picture = stack(cables, edged(pole((40, 0), (-14, -146), 3, "mmn"), *braces), sheave,
                    edged(*legs, *bearing, *straps, moved(pebble(4, 4, "not"), -24, -162), house,
                          moved(board_roof(-35, 17, 27), 50, 0), moved(ore(20, 15), -14, 0)),
                    rope(-51, -160, -128), hung_bucket(-51, -128, 8))
    return glowing(picture, paper_lantern(-24, -48, 4))


def mine_cart(tilt: float) -> Picture:
    """Heaped to a point, so that its top is no step. One that tilts has lost a wheel."""
    tub = {(x, y): SLATE[1 + (x > 0)] if y < -23 or y > -10 or abs(abs(x + .5) - 12) < 1.5 else
           "1" if y % 5 == 0 else tone_of("mnn", .4 + x / 40 + hash01(x // 7, y // 5) * .2)
           for y in range(-26, -7) for x in range(-21, 21) if abs(x + .5) < 14 - y * .27}
    put(tub, {(x, y): SLATE[4] for x in (-12, 11) for y in (-21, -13)})
    rim = stack(pebble(6, 6, SLATE[1:]), pebble(4, 4, "1"), pebble(2, 2, "no"))
    parts = [moved(ore(19, 17), 0, -25), tub, moved(rim, -10, -6)] + ([] if tilt else [moved(rim, 10, -6)])
    cart = stack(*(outline(part, "1") for part in parts))
    return above_ground(moved(tilted(cart, tilt), -round(tilt * 14), round(tilt * 12)))


def pit_prop(sag: int) -> Picture:
    """Its cap is two timbers that lean together, so it is no floor. One that sags has cracked."""
    posts = [tube((side * 31, 0), (side * (30 - sag), -36), (side * 27, -74), (3.8, 3.2), "1mmn") for side in (-1, 1)]
    caps = [pole((side * 34, -70), (sag // 2 - side * 3, -92 + sag * (side + 1) // 2), 3.4, "1mmn") for side in (-1, 1)]
    knees = [pole((side * (27 - sag // 3), -52), (side * 12, -82 + sag // 2), 1.8, "1mm") for side in (-1, 1)]
    ties = {(side * 28 + i, -66 + j + round(sin(i) * .6)): "ST"[j % 2] for side in (-1, 1) for i in range(-4, 4)
            for j in range(4)}
    return above_ground(stack(moved(lamp(8, 0), sag // 2, -86 + sag), edged(*knees, *posts, *caps, ties),
                              edged(moved(ore(9, 8), 26, 0)) if sag else {}))
