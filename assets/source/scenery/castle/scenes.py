"""The sheets that an hour puts in place of the backdrop's own, so that it is another place and not only another colour.

Each is given the width of the sheet that it replaces.
"""
from collections.abc import Callable, Mapping
from math import pi, sin
from random import Random

from pixels.noise import noise
from pixels.picture import Picture, crop, flip, moved, put, stack, swap
from scenery.backdrop import wrapped
from scenery.castle import masonry, origami, parade
from scenery.castle.backdrop import DARK_CLOUD, FAR, LAMP, castle, cloud_bank
from scenery.castle.colours import CLOUD, PAPERS
from scenery.castle.motifs import cloud, lantern, writing
from scenery.castle.paper import box, facet, oval, polar, swept
from scenery.landmarks.parts import flames


def far(picture: Picture, tones: str, shrink: int = 1) -> Picture:
    """In the land's tones, with no outline or halo, and smaller."""
    table = {c: tones[n * len(tones) // len(paper)] for paper in PAPERS for n, c in enumerate(paper)}
    return {(x // shrink, y // shrink): table.get(c, tones[0]) for (x, y), c in picture.items()
            if (c in table or c == "1") and x % shrink == y % shrink == 0}


def sky_parade(width: int) -> Picture:
    """The head of the Parade, far off, on a road of cloud."""
    marchers = (parade.lantern_procession(0), parade.parade_float(0, 0), parade.marching_lute(0), parade.palanquin(0),
                parade.marching_sandal(0), parade.lantern_procession(.3), parade.marching_mirror(0),
                parade.parade_float(1, 0))
    picture: Picture = {}

    def level(x: int) -> int:
        return round(86 + sin(x / width * 4 * pi) * 14)
    for n in range(16):
        x, marcher = n * width // 16, marchers[n % len(marchers)]
        lights = {(i // 3, j // 3): LAMP for (i, j), c in marcher.items() if c in "js" and j < -50}
        put(picture, stack(far(marcher, "112", 3), lights), x, level(x))
    for x in range(0, width, 45):
        put(picture, cloud(34, 8, x, DARK_CLOUD), x, level(x) + 7)
    return wrapped(picture, width)


def sky_lanterns(width: int) -> Picture:
    rng = Random(6)
    return wrapped(stack(*(swap(lantern(x, rng.randrange(10, 110), rng.choice((2, 2, 3, 4)), "RRR" + LAMP), {":": "3"})
                           for x in range(0, width, 31))), width)


def loose_pages(width: int) -> Picture:
    rng = Random(8)
    picture: Picture = {}
    for x in range(0, width, 47):
        y, turn = rng.randrange(0, 100), rng.random()
        corners = [polar(x, y, 6, turn + each) for each in (0, .2, .5, .7)]
        put(picture, stack(facet("7", *corners), facet("8", *corners[:3]), oval("9", *corners[0], 1.5)))
    return wrapped(picture, width)


def burning_stacks(width: int) -> Picture:
    """Towers of books, which are alight at the top, and scrolls that have come unrolled between them."""
    rng = Random(2)
    picture: Picture = {}
    for x in range(20, width, 150):
        course = [(x + n * 30, 70 + (14, 40, 30, 52, 20)[n] + x % 23, 6) for n in range(5)]
        put(picture, swept(course, lambda share, side, step: "45"[abs(side) > .6 or step % 12 > 4]))
    for left in range(20, width, 75):
        top, x, y = rng.randrange(40, 110), left, 170
        while y > top:
            half, thick, x = rng.randint(15, 22), rng.randint(6, 9), left + rng.randint(-4, 4)
            y -= thick
            put(picture, stack(box("2", x - half, y, 2 * half, thick), box(rng.choice("344"), x - half + 1, y + 1,
                                                                           2 * half - 2, thick - 2),
                               *(box("2", x - half + 4 + n * 3, y, 1, thick) for n in range(2))))
        put(picture, flames(((x - 9, y, 20), (x + 8, y, 26), (x, y + 1, 34)), rng.random(), "6778"))
    return cloud_bank(picture, width, 156, 15, DARK_CLOUD)


def giant_animals(width: int) -> Picture:
    animals = (origami.origami_crane(0), origami.origami_frog(0), flip(origami.origami_fox(0)),
               flip(origami.origami_crane(.3)), origami.origami_fox(0))
    return cloud_bank(stack(*(moved(far(animal, "3456"), 100 + n * width // 5, 156 - n % 3 * 4)
                              for n, animal in enumerate(animals))), width, 156, 15, DARK_CLOUD)


def great_keeps(width: int) -> Picture:
    keeps = [moved(swap(stack(*masonry.tower(halves, 19)), FAR), x, 166)
             for x, halves in ((90, (66, 54, 43, 33, 24)), (390, (40, 30, 20)), (650, (54, 42, 31, 21)))]
    return cloud_bank(stack(*keeps), width, 156, 15, DARK_CLOUD)


def ruins(width: int) -> Picture:
    """The towers are torn off short, and their lamps are out."""
    return {(x, y): CLOUD[0] if c in (LAMP, "R") else c for (x, y), c in castle(width).items()
            if y > 62 + noise(x / 22, 3) * 50 + noise(x / 3, 4) * 8}


def forgotten_names(width: int) -> Picture:
    rng = Random(9)
    columns = [writing(x, top := rng.randrange(-20, 40), top + rng.randrange(40, 90), 9, "6", x)
               for x in range(10, width, 44)]
    return crop(stack(*columns), 0, -30, width, 200)


SCENES: Mapping[str, Mapping[str, Callable[[int], Picture]]] = {
    "night": {"cranes": sky_lanterns},
    "fire": {"castle": burning_stacks, "cranes": loose_pages},
    "dawn": {"castle": giant_animals},
    "sunset": {"castle": great_keeps},
    "ghost": {"cranes": sky_parade},
    "starry": {"castle": ruins, "cranes": forgotten_names},
}
