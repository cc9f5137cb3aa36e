"""The door, in each theme. Its roof slopes and has no pale line, so that nobody tries to stand on it."""
from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from actors.machines import GATE_CREST
from actors.shapes import ball, paint, star
from actors.signals import PADLOCK
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, flip, grid, moved, outline, put, rect, stack

HALF, HEIGHT = 13, 46  # of the opening
SLIDE = (0, 2, 6, 10, 13)

LAMP = grid("""
..mm..
.tyyt.
tywwyo
tywyyo
.otto.
..mm..
""")


def inside() -> Picture:
    """A passage with daylight at its far end, under a short curtain. Any glow here would make it a hearth."""
    def colour_at(x: float, y: float) -> str:
        if abs(x) < 4 and -27 < y < -13:
            return "w" if y < -17 else "9"
        if y > -13 and abs(x) < 4 + (y + 13) * .7:
            return "8766554"[int(y + 13) // 2] if int(-y) not in (3, 8) else "3"
        return "5433211"[min(6, int(max((abs(x) - 4) / 1.5, (-y - 27) / 2, 0)))]
    curtain = {(x, y): "x" if y == -38 else "vu"[(x + HALF) % 9 > 5 or y < -43] for x in range(-HALF, HALF)
               for y in range(-HEIGHT, -36) if (x + HALF) % 9 != 8 or y < -43}
    return put(paint(-HALF, -HEIGHT, HALF, 0, colour_at), outline(curtain))


def gable(tones: str, cover: str, span: int) -> Picture:
    """A roof with upturned eaves, under moss or snow."""
    def colour_at(x: float, y: float) -> str:
        out = abs(x) / span
        depth = y - (-HEIGHT - 18 + 21 * out - 9 * out ** 2.4)
        thick = 2.2 + 1.6 * hash01(int(x + span) // 3, 4) - out
        if depth < 0 or y > -HEIGHT - 1:
            return ""
        if depth < thick:
            return cover[(depth > 1) + (x > 0)]
        if depth < 7:
            return tones[min(2, (int(x + span) % 4 == 0) + (x > 0) + (depth > 6))]
        return "" if abs(x) > HALF + 4 else "m" if depth < 9 or int(x + span) % 4 == 0 else "n"
    return paint(-span, -HEIGHT - 19, span, -HEIGHT, colour_at)


def posts(tones: str, foot: str) -> Picture:
    picture: Picture = {}
    for left in (-HALF - 4, HALF):
        put(picture, {(left + i, y): c for i, c in enumerate(tones) for y in range(-HEIGHT, -4)})
        put(picture, outline({(left - 1 + i, y): foot[(i > 0) + (i > 3)] for i in range(6) for y in range(-4, 0)}))
    lintel = {(x, -HEIGHT - 3 + j): c for x in range(-HALF - 6, HALF + 6) for j, c in enumerate(tones[::2] + tones[3])}
    return put(outline(picture), outline(lintel))


def gatehouse() -> Picture:
    return stack(outline(gable("cba", "ihg", 25)), posts("toon", "dcb"), moved(outline(LAMP), -3, -HEIGHT - 9))


def shrine_gate() -> Picture:
    return stack(outline(gable("cba", "wwe", 25)), posts("srrq", "baa"), outline(ball(0, -HEIGHT - 6, 3, 3, "yto")))


def stone_arch() -> Picture:
    def colour_at(x: float, y: float) -> str:
        rise = max(0., -y - 33)
        ring = hypot(x, rise) - HALF
        if not 0 <= ring < 8 + 3 * (abs(x) < 4):
            return ""
        along = -y if rise == 0 else 33 + 25 * rise / (rise + abs(x))
        block, part = divmod(along, 7)
        if part < 1 and abs(x) > 3:
            return "a"
        mossy = hash01(int(x + 40) // 2, int(-y) // 2) < .55 and ring > 4.5 and (rise > 9 or y > -7)
        return "hg"[x > 0] if mossy else "edcb"[min(3, (part < 5.5) + (x > 0) + (hash01(int(block), 2) < .4))]
    return put(outline(paint(-HALF - 9, -HEIGHT - 13, HALF + 9, 0, colour_at)), outline(LAMP), -3, -HEIGHT - 8)


def boards() -> Picture:
    leaf = {(x, y): "m" if x % 4 == 3 else "o" if x % 4 == 0 and hash01(x, y // 5) < .7 else "n"
            for x in range(-HALF, 0) for y in range(-HEIGHT, 0)}
    return put(leaf, {(x, y + j): c for y in (-40, -9) for x in range(-HALF, 0) for j, c in enumerate("cbm")})


def bronze() -> Picture:
    leaf = rect(rect({}, -HALF, -HEIGHT, HALF, HEIGHT, "f"), -HALF + 1, -HEIGHT, HALF - 3, HEIGHT - 2, "g")
    for y in range(-41, -4, 8):
        for x in (-10, -6):
            put(leaf, {(x, y): "t", (x, y + 1): "f"})
    return leaf


def paper() -> Picture:
    return {(x, y): "m" if x == -1 or y in (-12, -1) else "n" if y > -12 else "o" if x % 4 == 3 or y % 7 == 2 else
            "e" if y < -40 else "w" for x in range(-HALF, 0) for y in range(-HEIGHT, 0)}


def pleated_gate() -> Picture:
    return stack(outline(gable("vu2", "yyt", 25)), posts("3221", "yto"), outline(ball(0, -HEIGHT - 6, 3, 3, "srq")))


def gold_leaf() -> Picture:
    """Half of a red sun, which the other leaf completes."""
    return {(x, y): "r" if hypot(x, y + 30) < 8 else "uv"[(y + abs(x % 6 - 3)) % 3 == 0]
            if y > -12 + abs(x % 6 - 3) else
            "ty"[x % 6 == 0 or y % 6 == 0] for x in range(-HALF, 0) for y in range(-HEIGHT, 0)}


def drift_gate() -> Picture:
    return stack(outline(gable("onm", "dcb", 25)), posts("edcb", "hgf"), outline(ball(0, -HEIGHT - 6, 3, 3, "xvu")))


def wave_leaf() -> Picture:
    """Painted with the pattern of the blue sea's waves."""
    return {(x, y): "vux"[int(hypot((x + y // 6 * 6) % 12 - 5.5, y % 6 - 7) / 1.6) % 3]
            for x in range(-HALF, 0) for y in range(-HEIGHT, 0)}


class Style(NamedTuple):
    frame: Callable[[], Picture]
    leaf: Callable[[], Picture]  # the left one
    arched: bool = False


STYLES = {"": Style(gatehouse, boards), ".caves": Style(stone_arch, bronze, arched=True),
          ".coast": Style(drift_gate, wave_leaf),
          ".summit": Style(shrine_gate, paper), ".castle": Style(pleated_gate, gold_leaf)}


def door(style: Style, gap: int) -> Picture:
    leaf = moved(rect(style.leaf(), -1, -HEIGHT, 1, HEIGHT, "k"), -gap, 0)
    opening = crop(stack(inside(), leaf, flip(leaf)), -HALF, -HEIGHT, 2 * HALF, HEIGHT)
    if style.arched:
        opening = {(x, y): c for (x, y), c in opening.items() if hypot(x + .5, max(0, -y - 33)) < HALF + 1}
    return crop(stack(opening, style.frame()), -32, -80, 64, 80)


def chains() -> Picture:
    links = {(x, -27 + round(x * slope) + j): "edc"[(x // 2 + j) % 3]
             for slope in (-.75, .75) for x in range(-HALF - 1, HALF + 1) for j in (0, 1)}
    return put(outline(links), outline(PADLOCK), -6, -33)


def bar() -> Picture:
    """It wears the gate's blue and gold, since a signal lifts it."""
    beam = {(x, -27 + j): c for x in range(-HALF - 3, HALF + 3) for j, c in enumerate("xvvuu")}
    return put(outline(beam), outline(GATE_CREST), -4, -29)


def draw_all(atlas: Atlas) -> None:
    for theme, style in STYLES.items():
        shut = door(style, 0)
        locked = stack(shut, chains())
        atlas.animation(f"door.open{theme}", [door(style, gap) for gap in SLIDE], 3, once=True)
        atlas.animation(f"door.locked{theme}", [locked, stack(locked, moved(star(2), -4, -27)),
                                                stack(locked, moved(star(3), -4, -27))], (80, 4, 6))
        atlas.animation(f"door.barred{theme}", [stack(shut, bar())])
        atlas.animation(f"door.shut{theme}", [shut])
