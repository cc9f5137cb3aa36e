"""Ways to cut, fold and paint paper. Light comes from the right."""
from collections.abc import Callable, Sequence
from math import atan2, ceil, cos, floor, hypot, pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, outline, rect, stack, swap
from scenery.castle.colours import PAPERS
from scenery.shapes import slung

Spot = tuple[float, float]
Touch = tuple[float, float, float]  # where a brush is, and the radius of its mark

DARKER = {light: dark for paper in PAPERS for dark, light in zip(paper, paper[1:])}
LIGHTER = {dark: light for light, dark in DARKER.items()}


def facet(colour: str, *corners: Spot) -> Picture:
    picture: Picture = {}
    edges = list(zip(corners, (*corners[1:], corners[0])))
    for y in range(floor(min(y for _, y in corners)), ceil(max(y for _, y in corners))):
        cuts = sorted(ax + (y + .5 - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges
                      if (ay <= y + .5) != (by <= y + .5))
        for left, right in zip(cuts[::2], cuts[1::2]):
            picture.update({(x, y): colour for x in range(floor(left + .5), floor(right + .5))})
    return picture


def line(colour: str, *spots: Spot, sag: float = 0) -> Picture:
    points = [(round(x), round(y)) for x, y in spots]
    return {point: colour for start, end in zip(points, points[1:]) for point in slung(start, end, sag)}


def folded(text: str, scale: float = 1, tones: str = "") -> Picture:
    """Facets typed back to front, with `|` between them: a colour, then corners as x,y with y upward.

    Two corners make a crease. With `tones`, a digit picks its colour from them.
    """
    parts = []
    for colour, *words in (part.split() for part in text.split("|")):
        corners = [(float(x) * scale, -float(y) * scale) for x, y in (word.split(",") for word in words)]
        shown = tones[min(int(colour), len(tones) - 1)] if tones and colour.isdigit() else colour
        parts.append(facet(shown, *corners) if len(corners) > 2 else line(shown, *corners))
    return stack(*parts)


def box(colour: str, left: int, top: int, width: int, height: int) -> Picture:
    return rect({}, left, top, width, height, colour)


def oval(colour: str, cx: float, cy: float, rx: float, ry: float = 0) -> Picture:
    ry = ry or rx
    return {(x, y): colour for x in range(floor(cx - rx), ceil(cx + rx)) for y in range(floor(cy - ry), ceil(cy + ry))
            if hypot((x + .5 - cx) / rx, (y + .5 - cy) / ry) < 1}


def polar(cx: float, cy: float, radius: float, turn: float) -> Spot:
    """`turn` is anticlockwise from the right, in whole turns."""
    return cx + cos(turn * 2 * pi) * radius, cy - sin(turn * 2 * pi) * radius


def darker(picture: Picture) -> Picture:
    return swap(picture, DARKER)


def mirrored(right: Picture) -> Picture:
    """A right half, and the left half that is folded away from the light."""
    return stack(darker(flip(right)), right)


def layered(*pictures: Picture) -> Picture:
    """Stacks the pictures, each with the soft outline of a prop."""
    return stack(*(outline(picture, "1") for picture in pictures))


def within(shape: Picture, *paint: Picture) -> Picture:
    return stack(shape, {point: c for point, c in stack(*paint).items() if point in shape})


def without(picture: Picture, hole: Picture) -> Picture:
    return {point: c for point, c in picture.items() if point not in hole}


def printed(picture: Picture, pattern: Callable[[int, int], bool], on: str = "") -> Picture:
    """A pattern one step lighter than the paper, so that the folds show through it. `on` limits it to some tones."""
    return {point: LIGHTER.get(c, c) if (not on or c in on) and pattern(*point) else c for point, c in picture.items()}


def waves(x: int, y: int, radius: int = 8) -> bool:
    """Seigaiha: rows of nested arcs. It repeats after twice the radius across, and once down."""
    step = radius // 2
    for row in range(y // step + 3, y // step - 1, -1):
        distance = hypot((x + .5 + row % 2 * radius) % (2 * radius) - radius, y + .5 - row * step)
        if distance < radius:
            return (radius - distance) % 3 < 1
    return False


def lattice(x: int, y: int) -> bool:
    return (x + y) % 8 == 0 or (x - y) % 8 == 0


def blossoms(x: int, y: int) -> bool:
    return abs((x + y // 9 % 2 * 6) % 12 - 5) + abs(y % 9 - 4) == 1


def gilded(shape: Picture, side: int = 12) -> Picture:
    """Squares of gold leaf, which are brighter where they overlap."""
    def tone(x: int, y: int) -> str:
        own = hash01(x // side, y // side, 5)
        seam = (x % side == 0 or y % side == 0) and hash01(x // 3, y // 3) < .7
        return "Z" if seam or (own > .7 and (x + y) % 2 and x % side + y % side < side) else "T"
    return {point: tone(*point) for point in shape}


def fan(cx: float, cy: float, inner: float, outer: float, turns: Spot, pleats: int, tones: str) -> Picture:
    """Pleats that take the tones in turn, from one angle to the other."""
    edges = [turns[0] + (turns[1] - turns[0]) * n / pleats for n in range(pleats + 1)]
    reach = [outer - n % 2 * min(2, outer / 14) for n in range(pleats + 1)]
    return stack(*(facet(tones[n % len(tones)], polar(cx, cy, inner, a), polar(cx, cy, reach[n], a),
                         polar(cx, cy, reach[n + 1], b), polar(cx, cy, inner, b))
                   for n, (a, b) in enumerate(zip(edges, edges[1:]))))


def curve(touches: Sequence[Touch]) -> list[Touch]:
    """A Catmull-Rom spline through the touches, in steps of about half a pixel."""
    padded = [touches[0], *touches, touches[-1]]
    path = []
    for four in zip(padded, padded[1:], padded[2:], padded[3:]):
        steps = 2 * ceil(hypot(four[2][0] - four[1][0], four[2][1] - four[1][1])) + 1
        for t in (n / steps for n in range(steps)):
            x, y, radius = (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                            for a, b, c, d in zip(*four))
            path.append((x, y, max(.4, radius)))
    return path


def swept(touches: Sequence[Touch], colour_at: Callable[[float, float, int], str]) -> Picture:
    """A band along a curve. `colour_at` has the share of the way, the side in -1..1 and the step, and may give ""."""
    path = curve(touches)
    picture: Picture = {}
    for n, (x, y, radius) in enumerate(path):
        before, after = path[max(0, n - 2)], path[min(len(path) - 1, n + 2)]
        heading = atan2(after[1] - before[1], after[0] - before[0])
        for out in (i / 2 for i in range(-int(radius * 2), int(radius * 2) + 1)):
            if colour := colour_at(n / len(path), out / radius, n):
                picture[floor(x - sin(heading) * out), floor(y + cos(heading) * out)] = colour
    return picture


def brushed(colour: str, *touches: Touch, dry: float = 0) -> Picture:
    """A stroke of a brush, whose hairs part toward its end by as much as it is `dry`."""
    hairs = max(radius for _, _, radius in touches) * .7

    def colour_at(share: float, side: float, step: int) -> str:
        return "" if noise(step / 70, round(side * hairs) + 40) < dry * share * (share + side * side * .5) else colour
    return swept(touches, colour_at)
