"""Wind, updrafts, currents and waterfalls. What moves is drawn running to the right, or falling."""
from collections.abc import Callable
from math import cos, pi, sin

from actors.shapes import ball, turned
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grids, moved, outline, put, rect, stack
from scenery.shapes import CELL

MOTE_FRAMES = 12  # of 3 ticks each, which is a mote's life in flows.c
STREAK_LENGTHS = (22, 34, 46)
FALL_PERIOD = 24
FALL_STEP = 3

LEAVES = grids("""
.jj.. ..j.. ..... .j...
jiih. .jih. jjiih .ih..
.ihh. .ih.. .hh.. .ihh.
..... .h... ..... ..h..
""")
SPORES = grids("""
.j. ... .j. ...
jwj .wj jwj jw.
.j. .j. .j. ...
""")
FLAKES = grids("""
.w. w.w .w. ...
www .w. www .ww
.w. w.w .w. .ww
""")
BUBBLES = grids("""
.XX. .... .X.
X.wX .XX. XwX
X..X .Xw. .X.
.XX. .... ...
""")


def stroke_in_time(path: Callable[[float], tuple[float, float]], frame: int, tones: str) -> Picture:
    """A line that is drawn on from its tail and then rubbed out, brightest at its head."""
    time = (frame + 1) / (MOTE_FRAMES + 1)
    head, tail = min(1, time * 1.9), max(0, time * 1.9 - .9)
    picture: Picture = {}
    for n in range(81):
        x, y = path(tail + (head - tail) * n / 80)
        picture[round(x), round(y)] = tones[min(len(tones) - 1, (80 - n) * len(tones) // 80)]
    return picture


def curling(length: int) -> Callable[[float], tuple[float, float]]:
    """A long stroke that ends in a curl, as wind is drawn in a woodblock print."""
    radius = 2 + length / 18

    def path(t: float) -> tuple[float, float]:
        if t < .62:
            return (t / .62 - .5) * length, sin(t / .62 * 2 * pi) * -.9
        turn = (t - .62) / .38
        reach = radius * (1 - .45 * turn)
        return length / 2 + reach * sin(turn * 1.75 * pi), -radius + reach * cos(turn * 1.75 * pi)
    return path


def streak(length: int, frame: int) -> Picture:
    """It has a shadow under it, so that it shows against a pale sky too."""
    line = stroke_in_time(curling(length), frame, "wwe")
    return stack(dict.fromkeys(moved(line, 0, 1), "5"), line)


def ripple(length: int, frame: int) -> Picture:
    """A line with a barb at its head, so that even a still picture shows which way the water runs."""
    line = stroke_in_time(lambda t: ((t - .5) * length, sin(t * 2 * pi) * .9), frame, "wXX")
    x, y = max(line)
    barbs = {(x - n, y + n * side): "X" for n in (1, 2) for side in (-1, 1)} if 0 < frame < MOTE_FRAMES - 2 else {}
    return stack(barbs, line)


def sock(lift: float, phase: float) -> Picture:
    """A striped streamer on a slim pole: it hangs at a lift of 0, and flies level at 1."""
    cloth: Picture = {}
    x, y = 2., -33.
    for n in range(44):
        angle = (1 - lift) * min(1.45, .2 + n * .12) + sin(n * .22 - phase) * (.1 + .4 * lift * n / 40)
        x, y = x + cos(angle) / 2, y + sin(angle) / 2
        half = (2.4 + .9 * lift) * (1 - n / 90)
        put(cloth, ball(x, y, half, half, ("wwe", "yyt", "vvu")[n // 8 % 3]))
    pole = {(i, j): "on"[i + 1] for i in (-1, 0) for j in range(-37, 0)}
    return stack(outline(put(pole, {(i, j): "yt"[i + 1] for i in (-1, 0) for j in (-39, -38)}), "m"),
                 outline(cloth))


def vent(frame: int) -> Picture:
    """Slots in the ground, with a pale breath over each."""
    picture = {(x, CELL + y): c for x in range(1, CELL - 1) for y, c in enumerate("edcb")}
    picture = outline(picture)
    for n, x in enumerate(range(3, CELL - 3, 4)):
        rect(picture, x, CELL, 2, 3, "k")
        rise = (frame + n * 3) % 4
        if frame:
            rect(picture, x + n % 2, CELL - 4 - rise * 2, 1, 3 - rise // 2, "we"[rise // 2])
    return picture


def fall(frame: int) -> Picture:
    """Long streaks of light and dark that slide down, in lanes two pixels wide."""
    picture: Picture = {}
    for x in range(CELL):
        lane = x // 2
        start, length = int(hash01(lane, 1) * FALL_PERIOD), 5 + int(hash01(lane, 2) * 9)
        for y in range(CELL):
            along = (y - frame * FALL_STEP - start - x % 2 * 2) % FALL_PERIOD
            streak = "U" if lane % 3 == 1 else "w" if along > length - 4 and x % 2 else "X"
            picture[x, y] = streak if along < length and (x % 2 or lane % 3) else "V"
    return picture


def fall_edge(frame: int) -> Picture:
    picture: Picture = {}
    for y in range(CELL):
        along = (y - frame * FALL_STEP) % FALL_PERIOD
        out = round(.6 + sin(along / FALL_PERIOD * 4 * pi) * .7)
        put(picture, {(-out, y): "w", (1 - out, y): "X"})
        if along in (3, 4, 16):
            picture[-3, y] = "X"
    return picture


def fall_crest(frame: int) -> Picture:
    """Where the water tips over."""
    return {(x, y): "w" if y < 1 + (x + frame) % 3 else "X"
            for x in range(CELL) for y in range(-1, 3 + int(hash01(x // 2, frame) * 6))}


def foam(frame: int) -> Picture:
    """Churning puffs on the row of the origin, and spray above them."""
    picture: Picture = {}
    for n, x in enumerate((1, 13, 7, 19, 23)):
        size = 3.6 + 1.6 * sin(frame * pi / 3 + n * 2.1)
        put(picture, {(i, j): c for (i, j), c in ball(x, 1, size + 1, size + 1.5, "wwXV").items() if j < 4})
        leap = (frame + n * 2) % 6
        picture[x + (leap - 2) * (n % 2 * 2 - 1), -6 - (0, 3, 5, 6, 5, 2)[leap]] = "w"
    return picture


def trickle(frame: int) -> Picture:
    """What runs before the fall does, and while it rests."""
    return {(x, y): "X" for n, x in enumerate((4, 12, 19)) for y in range(CELL)
            if (y - frame * FALL_STEP - n * 9) % FALL_PERIOD < 3 + n % 2 * 2}


def tidemark(frame: int) -> Picture:
    return {(x, 2 + round(sin(x / 12 * 2 * pi) * .9)): "X" for x in range(CELL) if (x - frame * 2) % 12 < 8}


def draw(atlas: Atlas, motes: list[Picture]) -> None:
    for n, length in enumerate(STREAK_LENGTHS):
        for name, frames in (("streak", [streak(length, f) for f in range(MOTE_FRAMES)]),
                             ("ripple", [ripple(length * 2 // 3, f) for f in range(MOTE_FRAMES)])):
            atlas.animation(f"flow.{name}.right.{n}", frames, 3, once=True)
            atlas.animation(f"flow.{name}.up.{n}", [turned(frame, 3) for frame in frames], 3, once=True)
    atlas.animation("flow.mote", [moved(mote, -2, -2) for mote in motes], 5)
    atlas.animation("flow.bubble", [moved(bubble, -2, -2) for bubble in BUBBLES], 9)
    atlas.animation("flow.vent", [vent(frame) for frame in (0, 1, 2, 3, 4)], 3)
    for name, lift, ticks in (("still", 0, 20), ("swelling", .55, 3), ("running", 1, 3)):
        atlas.animation(f"flow.sock.{name}", [sock(lift, n * pi / 3) for n in range(6)], ticks)
    for name, part in (("fall", fall), ("fall_edge", fall_edge), ("trickle", trickle)):
        atlas.animation(f"flow.{name}", [part(frame) for frame in range(FALL_PERIOD // FALL_STEP)], FALL_STEP)
    atlas.animation("flow.fall_crest", [fall_crest(frame) for frame in range(3)], 5)
    atlas.animation("flow.foam", [foam(frame) for frame in range(6)], 4)
    atlas.animation("flow.tidemark", [tidemark(frame) for frame in range(6)], 12)
