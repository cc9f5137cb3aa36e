"""What the landmarks are built of. All is lit from the upper right, and `tones` run from dark to light."""
from collections.abc import Callable, Iterable
from math import asin, ceil, cos, hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, Point, bounds, outline, put, rect, stack
from scenery.colours import AMBER_GLOW, THATCH
from scenery.plants import foliage
from scenery.shapes import above_ground, halo, lathe, tone_of

Spot = tuple[float, float]
Crown = tuple[int, int, int, int]  # the middle and the two radii

TIMBER, BARK = "mmno", "1mmnno"


def edged(*pictures: Picture) -> Picture:
    """Stacks the pictures, each with the soft outline of a prop, on the ground."""
    return above_ground(stack(*(outline(picture, "1") for picture in pictures)))


def shaded(picture: Picture, area: Iterable[Point]) -> Picture:
    """Darkens what lies in the area by a step."""
    darker = dict(zip("mnotlSTZbcdegh", "1mno1lSTabcdfg", strict=True))
    return put(picture, {point: darker.get(picture[point], picture[point]) for point in area if point in picture})


def tube(start: Spot, bend: Spot, end: Spot, radii: Spot, tones: str = BARK, grain: float = .45) -> Picture:
    """A round limb that curves toward `bend`, and tapers from the first radius to the second."""
    steps = ceil(hypot(bend[0] - start[0], bend[1] - start[1]) + hypot(end[0] - bend[0], end[1] - bend[1])) * 2
    nearest: dict[Point, float] = {}
    picture: Picture = {}
    for n in range(steps + 1):
        t = n / steps
        cx, cy = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in zip(start, bend, end, strict=True))
        radius = radii[0] + (radii[1] - radii[0]) * t
        for x in range(int(cx - radius) - 1, int(cx + radius) + 2):
            for y in range(int(cy - radius) - 1, int(cy + radius) + 2):
                dx, dy = x + .5 - cx, y + .5 - cy
                if (distance := hypot(dx, dy)) < min(radius, nearest.get((x, y), radius)):
                    nearest[x, y] = distance
                    facing = (dx * .85 - dy * .55) / radius
                    streaks = noise(n / 22, round(facing * radius * .7) + 40) - .5
                    picture[x, y] = tone_of(tones, .48 + facing * .42 + streaks * grain)
    return picture


def pole(start: Spot, end: Spot, radius: float, tones: str = TIMBER) -> Picture:
    return tube(start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end, (radius, radius), tones, .25)


def trunk(height: int, middle: Callable[[int], float], half: Callable[[int], float], flutes: int,
          tones: str = BARK) -> Picture:
    """An old trunk on the origin, whose furrows twist as they rise and spread with its roots."""
    picture: Picture = {}
    for j in range(height):
        cx, radius = middle(j), half(j)
        for x in range(round(cx - radius), round(cx + radius)):
            across = max(-1., min(1., (x + .5 - cx) / radius))
            turn = (asin(across) / pi + across * .3) * flutes * .65 + j / 70 + 20
            turn += noise(j / 17, round(turn)) * .35
            flute, within = divmod(turn, 1)
            plate = noise(j / 11 + hash01(flute) * 9, flute * 3 + int(within * 3)) - .5
            light = .36 + across * .3 + within * .26 + plate * .3 - .36 * (within < .17)
            picture[x, -1 - j] = tone_of(tones, light)
    return picture


def mossy(picture: Picture, height: int, seed: int) -> Picture:
    """Moss climbs it from the ground in tongues, to about `height`."""
    moss = {"1": "1", "m": "f", "n": "g", "o": "h", "a": "f", "b": "f", "c": "g"}
    return {(x, y): moss.get(c, c) if -y < height * (noise(x / 9, seed) * 1.3 + hash01(x // 2, seed) * .3 - .4) else c
            for (x, y), c in picture.items()}


def canopy(crowns: Iterable[Crown], tones: str) -> Picture:
    """Masses of leaves from back to front, each of which shades what is under it."""
    picture: Picture = {}
    for x, y, rx, ry in crowns:
        mass = foliage(rx, ry, tones, x + y)
        put(picture, {(x + i - 1, y + j + 2): tones[0] for i, j in mass if (x + i - 1, y + j + 2) in picture})
        put(picture, mass, x, y)
    return picture


def boards(left: int, top: int, width: int, height: int, tones: str = "1mn") -> Picture:
    """A wall of upright boards."""
    return {(x, y): tones[0] if x % 5 == 0 else
            tones[1 + (noise(y / 14, x) * .5 + hash01(x // 5, top) * .4 + x % 5 * .06 > .7)]
            for x in range(left, left + width) for y in range(top, top + height)}


def plaster(left: int, top: int, width: int, height: int, bay: int) -> Picture:
    """A stained wall between posts, with a beam along its top and its bottom."""
    picture = {(x, y): "cd"[noise(x / 7, top) * 9 + 4 < y - top < height - noise(x / 3, left) * 6]
               for x in range(left, left + width) for y in range(top, top + height)}
    for y in (top, top + height - 2):
        rect(picture, left, y, width, 2, "m")
    for x in range(left, left + width, bay):
        rect(rect(picture, x, top, 3, height, "m"), x + 2, top, 1, height, "n")
    return picture


def window(left: int, top: int, width: int, height: int) -> Picture:
    """A paper screen with a lamp behind it."""
    picture = rect({}, left - 1, top - 1, width + 2, height + 2, "m")
    return put(picture, {(left + i, top + j): "n" if i % 4 == 3 or j % 5 == 4 else
                         tone_of("ootty", 1 - hypot(i / width - .5, j / height - .7) * 1.3)
                         for i in range(width) for j in range(height)})


def footing(left: int, width: int, height: int) -> Picture:
    """A wall of dry stones on the ground."""
    picture: Picture = {}
    for x in range(left, left + width):
        for j in range(height):
            course, up = divmod(j + round(noise(x / 8, 2) * 2), 6)
            stone, along = divmod(x + int(hash01(course) * 40), 10)
            joint = up == 0 or along == 0 or (up in (1, 5) and along in (1, 9))
            picture[x, -1 - j] = "a" if joint else "bc"[up + along * .3 + hash01(stone, course) * 3 > 7]
    return picture


def straw(x: int, y: int, slant: float, light: float) -> str:
    """The tone of thatch, laid in courses, whose stalks lean by `slant`."""
    stalk = round(x - y * slant)
    course = (y + hash01(stalk // 2, 5) * 3 + noise(x / 14, 3) * 3) % 11 / 11
    return tone_of(THATCH, light + course * .24 + (noise(y / 6, stalk) - .5) * .3 - .12)


def thatched_roof(eaves: int, height: int, ridge: int, half: int) -> Picture:
    """A hipped roof with a thick cut edge. Its ridge is dark and crossed by poles, so it is no floor."""
    picture: Picture = {}
    for j in range(height):
        t = j / height
        wide = round(ridge + (half - ridge) * (t * .8 + t * t * .2))
        for x in range(-wide, wide):
            across, y = x / wide, eaves - height + j
            hip = .3 * (across > .72) - .2 * (across < -.72)
            tone = straw(x, j, across * .5 * (j > 0) * (half - ridge) / height, .5 + across * .14 + hip)
            is_moss = noise(x / 6, 7) * noise(j / 5 + x / 17, half) > .3 + t * .5 + across * .15
            picture[x, y] = {"l": "f", "S": "f", "T": "g", "Z": "g"}[tone] if is_moss else tone
    for j in range(5):
        put(picture, {(x, eaves + j): "l" if j > 2 or hash01(x, j // 2) < .3 else "S"
                      for x in range(j - half, half - j)})
    top = eaves - height
    put(picture, {(x, top + j - round((x / (ridge + 3)) ** 2 * 3)): "bala"[j]
                  for x in range(-ridge - 3, ridge + 4) for j in range(4)})
    for n in range(-(ridge // 10), ridge // 10 + 1):
        for side in (-1, 1):
            put(picture, pole((n * 10 - side * 2, top - 6), (n * 10 + side * 3, top + 5), .9, "mn"))
    return picture


def board_roof(eaves: int, height: int, half: int) -> Picture:
    """A swept roof of dark shingles that comes to a point."""
    picture: Picture = {}
    for x in range(-half, half):
        t = abs(x + .5) / half
        top, low = eaves - round(height * (1 - t) ** 1.45 + t ** 6 * 3) - 2, eaves - round(t ** 4 * 3)
        for y in range(top, low + 3):
            joint = (y - round(t * t * -3)) % 4 == 0
            light = .45 + x / half * .3 + hash01((x + y // 4 * 2) // 4, y // 4) * .3 - joint * .35 + (y == top) * .2
            picture[x, y] = "m" if y == low + 1 else "1n"[x % 3 == 0] if y > low else tone_of("abbc", light)
    return picture


def paper_lantern(x: int, y: int, half: int = 4, tones: str = "osty") -> Picture:
    """Lit, with its cap at (x, y)."""
    tall = half * 3
    body = {(i, j): tone_of(tones, 1.1 - hypot((i + .5) / half, (j + tall / 2) / tall) * .8 - .25 * (j % 3 == 0))
            for i, j in lathe(tall, lambda t: half * (1 - (2 * t - 1) ** 4 * .45), "y")}
    for j in (-tall - 1, 0):
        rect(body, 2 - half, j, 2 * half - 4, 1, "m")
    return put({}, outline(body, "1"), x, y + tall + 1)


def glowing(picture: Picture, *lights: Picture) -> Picture:
    """Adds the lights, each with a halo where there is nothing behind it."""
    boxes = map(bounds, lights)
    halos = (halo(x + width // 2, y + height // 2, height * 1.15, AMBER_GLOW) for x, y, width, height in boxes)
    return above_ground(stack(*halos, picture, *lights))


def streamer(x: int, y: int, folds: int) -> Picture:
    """The zigzag paper that marks what is sacred."""
    picture: Picture = {}
    for n in range(folds):
        rect(rect(picture, x + n % 2 * 2 - 2, y + n * 4, 4, 4, "e"), x + n % 2 * 2 - 2, y + n * 4 + 3, 4, 1, "d")
    return picture


def great_rope(half: int, y: int, thick: float, sag: int) -> Picture:
    """A twisted straw rope, fattest in the middle, hung with tassels and paper."""
    rope: Picture = {}
    hung: Picture = {}
    for x in range(-half, half):
        swell = cos(x / half * pi / 2)
        middle, radius = y + sag * swell, thick * (.55 + .45 * swell)
        for j in range(round(middle - radius) - 1, round(middle + radius) + 2):
            down = (j - middle) / radius
            twist = (x + down * radius * .9) / (thick * 1.9) % 1
            if abs(down) < .8 + sin(twist * pi) * .3:
                rope[x, j] = "l" if twist < .13 else tone_of("STZZt", .25 + sin(twist * pi) * .4 - down * .32)
    for n in range(-2, 3):
        x = round(n * half * .36)
        top = round(y + sag * cos(x / half * pi / 2) + thick * .6)
        tassel = lathe(round(thick * 2.4), lambda t: thick * (.7 - t * .5), THATCH, n, .6)
        put(hung, put({}, tassel, x, top + round(thick * 2.4)) if n % 2 else streamer(x, top, round(thick * .7)))
    return stack(outline(hung, "1"), outline(rope, "1"))


def flames(tongues: Iterable[tuple[int, int, int]], phase: float, tones: str) -> Picture:
    """Tongues (x, y, height) that lick upward and run together. The tones go from the rim to the heart."""
    heat: dict[Point, float] = {}
    for x, y, size in tongues:
        beat = (phase + hash01(x, y)) * 2 * pi
        tall = size * (1 + sin(beat) * .16)
        for j in range(round(tall)):
            t = j / tall
            half = size * .27 * sin(t ** .55 * pi) * (1 + sin(t * 9 - beat) * .2) + .5
            middle = x + sin(t * 6 - beat) * t * size * .11 + t * t * size * .16
            for i in range(round(middle - half), round(middle + half)):
                warmth = (1 - abs(i + .5 - middle) / half) * (1.15 - t) * min(1., .4 + t * 4)
                heat[i, y - j] = max(warmth, heat.get((i, y - j), 0))
        rise = (phase + hash01(y, x)) % 1
        heat[x + round(size * .2 + sin(rise * 6) * 2), y - round(size * (1.1 + rise * .5))] = .4
    return {point: tone_of(tones, warmth * 1.1) for point, warmth in heat.items()}
