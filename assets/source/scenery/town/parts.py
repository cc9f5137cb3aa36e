"""What the town is built of. All is lit from the upper right, and `tones` run from dark to light."""
from collections.abc import Sequence
from math import atan2, cos, hypot, pi, sin, sqrt

from pixels.noise import hash01, noise
from pixels.picture import Picture, grids, outline, put, rect, stack
from scenery.colours import SLATE
from scenery.landmarks.parts import Spot, paper_lantern, window
from scenery.shapes import tone_of
from scenery.town.colours import BATH, CREAM, INDIGO, STEAM

# The letter yu, which every bath hangs out; the sign of a hot spring; and the marks of an inn, of wine and of rice.
YU, SPRING, INN, WINE, RICE = grids("""
......#.... ..#..#..#.. .....#..... #..######## .#...#...#.
#...#####.. .#..#..#... ########### .#...#.#... ..#..#..#..
#..#..#..#. .#..#..#... #.........# ...#######. ...#.#.#...
#.#...#...# ..#..#..#.. ..#.####### #..#.#.#.#. ###########
##....#...# ...#..#..#. .#.....#... .#.#.#.#.#. ....###....
#.....#...# ...#..#..#. ##..######. ...##...##. ...#.#.#...
#..#..#..#. #.#..#..#.# .#..#....#. ...#.....#. ..#..#..#..
#...#####.. #.........# .#..######. ..##.###.#. .#...#...#.
......#.... .##.....##. .#..#....#. .#.#.....#. #....#....#
.....#..... ...#####... .#..######. #..#######. .....#.....
....#...... ........... ........... ........... .....#.....
""")


def mark(glyph: Picture, x: int, y: int, colour: str, scale: int = 1) -> Picture:
    """Centred on (x, y)."""
    return {(x + (i - 5) * scale + a, y + (j - 5) * scale + b): colour
            for i, j in glyph for a in range(scale) for b in range(scale)}


def block(left: int, top: int, width: int, height: int, colour: str) -> Picture:
    return rect({}, left, top, width, height, colour)


def polygon(corners: Sequence[Spot], colour: str) -> Picture:
    picture: Picture = {}
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    for y in range(int(min(y for _, y in corners)) - 1, int(max(y for _, y in corners)) + 1):
        cuts = sorted(ax + (bx - ax) * (y + .5 - ay) / (by - ay)
                      for (ax, ay), (bx, by) in edges if (ay <= y + .5) != (by <= y + .5))
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            rect(picture, round(left), y, round(right) - round(left), 1, colour)
    return picture


def ball(cx: float, cy: float, rx: float, ry: float, tones: str) -> Picture:
    """With one tone, it is a flat oval."""
    picture: Picture = {}
    for x in range(int(cx - rx) - 1, int(cx + rx) + 2):
        for y in range(int(cy - ry) - 1, int(cy + ry) + 2):
            across, down = (x + .5 - cx) / rx, (y + .5 - cy) / ry
            if (facing := 1 - across * across - down * down) > 0:
                grain = ((x + y) % 2 - .5) * .04 * (rx > 12)
                picture[x, y] = tone_of(tones, .2 + across * .3 - down * .34 + sqrt(facing) * .45 + grain)
    return picture


def round_light(across: float) -> float:
    """On a cylinder, from its shaded side (-1) to its lit one (1)."""
    return .98 - abs(across - .42) * .68


def cylinder(cx: int, top: int, half: int, height: int, tones: str) -> Picture:
    return {(cx + x, top + j): tone_of(tones, round_light((x + .5) / half))
            for x in range(-half, half) for j in range(height)}


def timber(left: int, top: int, width: int, height: int, tones: str = "mno") -> Picture:
    """A squared post or beam."""
    def tone(i: int, j: int) -> str:
        along, across, thick = (i, height - 1 - j, height) if width > height else (j, i, width)
        if across == thick - 1 and thick > 2:
            return tones[2 if noise(along / 9, left + top) > .3 else 1]
        return tones[across >= thick * .3 and (thick < 5 or noise(along / 12, across + top) > .2)]
    return {(left + i, top + j): tone(i, j) for i in range(width) for j in range(height)}


def on(picture: Picture, paint: Picture) -> Picture:
    """Paints only where there is something to paint on."""
    return stack(picture, {point: c for point, c in paint.items() if point in picture})


def lined(*pictures: Picture) -> Picture:
    """Stacks the pictures, each with the soft outline of a prop."""
    return stack(*(outline(picture, "1") for picture in pictures))


def wall(left: int, top: int, width: int, height: int, bay: int = 0) -> Picture:
    """Cream plaster, shaded by the eaves, with a post every `bay`."""
    picture = {(x, y): CREAM[1 + (5 + x % 2 < y - top and hash01(x // 2, y) > .02)]
               for x in range(left, left + width) for y in range(top, top + height)}
    for x in range(left, left + width, bay) if bay else ():
        put(picture, timber(x, top, 3, height))
    return put(picture, timber(left + width - 3, top, 3, height)) if bay else picture


def lattice(left: int, top: int, width: int, height: int, lit: bool = True) -> Picture:
    """Close upright slats, with lamplight between them."""
    def tone(i: int, j: int) -> str:
        if i % 3 == 0 or j in (0, height - 1, height // 4):
            return "m"
        return tone_of("noot", 1.1 - hypot(i / width - .5, j / height - .6) * 1.5) if lit else "1n"[i % 3 == 1]
    return {(left + i, top + j): tone(i, j) for i in range(width) for j in range(height)}


def doorway(left: int, top: int, width: int, height: int) -> Picture:
    """Dim and plain, since the hero walks in front of it."""
    return {(left + i, top + j): "m" if i % 16 == 15 else tone_of("nnnmm", j / height + (i + j) % 2 * .08)
            for i in range(width) for j in range(height)}


def dressed(left: int, top: int, width: int, height: int, tones: str = "abc") -> Picture:
    """Squared stones in courses."""
    def tone(x: int, j: int) -> str:
        stone, along = divmod(x + j // 7 * 9, 15)
        if j % 7 == 6 or along == 0:
            return tones[0]
        return tones[1 + (hash01(stone, j // 7) + (j % 7 == 0) * .4 + (along == 14) * .3 > .8)]
    return {(x, top + j): tone(x, j) for x in range(left, left + width) for j in range(height)}


def roof(cx: int, eaves: int, half: int, height: int, ridge: int, crest: bool = True) -> Picture:
    """A hipped roof of dark ribbed tiles with upturned corners. It has no pale line, so it is no floor."""
    picture: Picture = {}
    for x in range(-half, half):
        out = abs(x + .5)
        low = eaves - round((out / half) ** 5 * 5)
        top = min(low - 2, eaves - height + round((max(0, out - ridge) / (half - ridge)) ** .62 * (height - 6)))
        for y in range(top, low):
            light = (0, .5, .72, .3, .28)[x % 5] + x / half * .14 - .22 * ((low - y) % 5 == 0)
            picture[cx + x, y] = SLATE[2 + (x > 0)] if y - top < 2 and out > ridge else tone_of(SLATE, light)
        cap = (":;", "=<", ">=", "<;", ";:")[x % 5]
        put(picture, {(cx + x, low): cap[0], (cx + x, low + 1): cap[1]})
        if out < half - 3:
            put(picture, {(cx + x, low + 2): "m", (cx + x, low + 3): "1n"[x % 4 < 2]})
    if crest:
        for x in range(-ridge - 2, ridge + 2):
            lift = round((abs(x + .5) / ridge) ** 6 * 2)
            put(picture,
                {(cx + x, eaves - height - 3 - lift + j): c for j, c in enumerate("<;" + "=;"[x % 3 > 0] + "::")})
        for side in (-1, 1):
            put(picture, ball(cx + side * (ridge + 2), eaves - height - 4, 2.6, 4.4, SLATE))
    return picture


def gable(cx: int, eaves: int, half: int, height: int, board: str = "mno") -> Picture:
    """The bell-shaped gable over a grand door, with a gilt pendant."""
    picture: Picture = {}
    for x in range(-half, half):
        out = abs(x + .5) / half
        top = eaves - round(height * (.5 + .5 * cos(min(1, out * 1.12) * pi)) + out ** 8 * 2) - 8
        rows = "<" + ("=><", ";<;", "<=;")[x % 3] + ":" + board[2] + board[1] * 2 + board[0] + "11"
        put(picture, {(cx + x, y): "mn"[x % 4 == 0] for y in range(top, eaves + 2) if out < .7})
        put(picture, {(cx + x, top + j): c for j, c in enumerate(rows[:11 if out < .7 else 9])})
    peak = eaves - height
    put(picture, ball(cx, peak - 10, 4, 5, SLATE))
    for x, y, rx, ry in ((-6, 4, 4, 2), (6, 4, 4, 2), (0, 5, 3.4, 4)):
        put(picture, ball(cx + x, peak + y, rx, ry, "not"))
    return picture


def rail(left: int, foot: int, width: int, tones: str = "mno") -> Picture:
    """A balcony's."""
    picture = stack(*(block(x, foot - 9, 1, 9, tones[0]) for x in range(left, left + width, 4)))
    return stack(picture, block(left, foot - 10, width, 2, tones[1]), block(left, foot - 5, width, 1, tones[1]),
                 timber(left, foot - 2, width, 3, tones))


def shoji_row(left: int, top: int, width: int, height: int, seed: int) -> Picture:
    """A storey of paper screens, most of them lit, and a guest's shadow on some."""
    picture = block(left, top, width, height, "m")
    count = width // 19
    for n in range(count):
        x = left + (width - count * 19) // 2 + n * 19 + 2
        pane = window(x, top + 5, 15, height - 7)
        roll = hash01(n, top, seed)
        if roll < .2:
            pane = {point: "m" if c in "mn" else "[" for point, c in pane.items()}
        elif roll < .42:
            pane = on(pane, stack(ball(x + 7, top + 11, 2.6, 3, "n"), ball(x + 7, top + height - 2, 5.4, 10, "n")))
        put(picture, pane)
    return picture


def curtain(cx: int, top: int, half: int, height: int, tones: str = INDIGO, phase: float = 0) -> Picture:
    """A shop's split curtain on its pole."""
    strip = 2 * half // max(2, round(half / 6))
    picture: Picture = {}
    for i in range(2 * half):
        for j in range(height - round(hash01(i // strip, cx) * 2)):
            if i % strip or j < height * .4:
                sway = round(sin(phase * 2 * pi + i // strip) * (j / height) ** 2 * 1.4)
                picture[cx - half + i + sway, top + j] = tone_of(tones, .2 + i % strip / strip * .55 - (j < 2) * .3)
    return put(picture, block(cx - half - 2, top - 1, 2 * half + 4, 1, "o"))


def red_lantern(x: int, y: int, half: int = 4) -> Picture:
    return paper_lantern(x, y, half, "qrrst")


def signboard(cx: int, cy: int, glyph: Picture) -> Picture:
    return stack(block(cx - 9, cy - 9, 19, 19, "o"), block(cx - 8, cy - 8, 17, 17, "m"), mark(glyph, cx, cy, "t"))


def staves(cx: int, foot: int, half: int, height: int, tones: str = "mnoot", hoops: str = "lS") -> Picture:
    """A cooper's work, which narrows to its foot."""
    picture: Picture = {}
    thick = 1 + height // 22
    for j in range(height):
        wide = round(half * (.88 + .12 * j / height))
        for x in range(-wide, wide):
            across = (x + .5) / wide
            level = j + round(sqrt(1 - across * across) * half * .07)
            stave = int((across + across ** 3 * .5 + 2) * half / 6)
            joint = half > 7 and stave != int((across + (across + 1 / wide) ** 3 * .5 + 1 / wide + 2) * half / 6)
            light = round_light(across) * .85 + (hash01(stave, cx) - .5) * .16 - joint * .25
            hoop = any(0 <= level - round(height * at) < thick for at in (.2, .72))
            picture[cx + x, foot - 1 - j] = tone_of(hoops, round_light(across)) if hoop else tone_of(tones, light)
    return picture


def steam(x: float, y: float, height: float, radius: float, phase: float, lean: float = .2) -> Picture:
    """Puffs that swell as they rise from (x, y), and thin out. It is faint, and never taken for a scalding jet."""
    picture: Picture = {}
    count = max(3, round(height / radius * 1.7))
    for n in reversed(range(count)):
        t = (n + phase) / count
        size = radius * (.3 + t) * min(1, (1 - t) * 3.5)
        if size > .8:
            cx, cy = x + t * t * height * lean + sin(t * 8 + x) * radius * .4, y - t * height
            put(picture, {point: c for point, c in ball(cx, cy, size, size * .85, STEAM[0]).items()
                          if point not in picture})
            put(picture, ball(cx + size * .2, cy - size * .2, size * .72, size * .58, STEAM[t < .7]))
    return picture


def steaming(picture: Picture, *plumes: Picture) -> Picture:
    """A picture has one colour to a pixel, so steam in front of it is dithered in."""
    vapour = stack(*plumes)
    return stack(vapour, picture, {(x, y): "^" for (x, y), c in vapour.items()
                                   if (x, y) in picture and (x + y) % 2 and (c == STEAM[1] or y % 2)})


def pour(x: int, top: int, foot: int, half: int, phase: float) -> Picture:
    """Falling water, with a splash at its foot."""
    picture = {(x + i, y): BATH[(0, 1, 2, 1, 1, 1)[int((y / 12 - phase + hash01(i, x)) % 1 * 6)]]
               for i in range(-half, half) for y in range(top, foot)}
    for n in range(-2, 3):
        size = 1.2 + (phase + n * .37) % 1 * 1.6
        put(picture, ball(x + n * (half * .6 + 1), foot - 1, size, size, "VX"))
    return picture


def oiled_umbrella(cx: float, cy: float, radius: float, tones: str, turn: float = 0) -> Picture:
    """Open, and seen from above: ribs, and a pale ring."""
    picture: Picture = {}
    for x, y in ball(cx, cy, radius, radius * .86, "k"):
        across, down = (x + .5 - cx) / radius, (y + .5 - cy) / radius / .86
        out = hypot(across, down)
        rib = int((angle_of(across, down) + turn / 8) * 16) % 2
        light = .5 + across * .2 - down * .25 + rib * .2 - .35 * (out > .9)
        picture[x, y] = "m" if out < .13 else tone_of("]^_{" if .42 < out < .6 else tones, light)
    return picture


def angle_of(x: float, y: float) -> float:
    """In turns, from 0 to 1."""
    return atan2(y, x) / 2 / pi % 1
