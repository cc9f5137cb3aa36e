"""The small things that lie, grow and hang on the shore and under its pools, and the foreground."""
from functools import cache
from math import cos, hypot, pi, pow, sin
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, recolour, rect, stack
from scenery.catalogue import Catalogue, cycle, cycles, still
from scenery.coast.colours import CORAL, DRIFTWOOD, SHELL, VERDIGRIS, WEED
from scenery.coast.forms import grain, limb, line, loft
from scenery.coast.parts import bent_pine, branching, columns, crusted, strand
from scenery.decorations import OwnDecorations
from scenery.foreground import Foreground, rimmed, row
from scenery.landmarks.parts import edged, pole
from scenery.shapes import CELL, above_ground, lathe, pebble, slung, upturned

CONCH, SCALLOP, STARFISH = grids("""
......**... ...*+*... ....-....
....*+**+.. .*+*K*+*. ....-,...
..*+K*++K*. +*K*K*K*+ --,-/-,--
*+K+K+KCC+* K+K+K+K+K .,,---,,.
.KCKCK+CCK. .KCKCKCK. ..,-),,..
...CCCKKK.. ..KKKKK.. .,,)..,).
""")
GULL = grid("""
.ee.......
teae......
.eeeddc...
.eeddccbaa
..eeedd...
....t.....
""")
DRIED_FISH = grid("""
d.d
.c.
.dc
edc
edb
edb
edb
dac
.d.
""")


def marram(seed: int, phase: float) -> Picture:
    """Dune grass, which the wind combs to the left."""
    picture: Picture = {}
    for n in range(9):
        x, tall = n - 3, 7 + hash01(n, seed) * 11
        lean = (n - 6.5) * 1.5 - 1 + sin(phase * 2 * pi + n * .5) * 1.2
        put(picture, line(((x, 0), (x + lean * .25, -tall * .6), (x + lean, -tall)), "ghO"[n % 3]))
    return above_ground(picture)


def shells(*placed: tuple[Picture, int]) -> Picture:
    return edged(*(moved(picture, x, -6) for picture, x in placed))


def driftwood() -> Picture:
    tones = DRIFTWOOD[1:4]
    return edged(stack(limb(((2, -4), (6, -12), (4, -18)), (2, .8), tones),
                       limb(((5, -10), (12, -14)), (1.2, .8), tones),
                       limb(((-16, -1), (-5, -4), (8, -3), (17, -8)), (4, 1.4), tones, grain)))


def barnacles(seed: int) -> Picture:
    def cone(tall: int) -> Picture:
        shell = lathe(tall, lambda t: tall * (.6 - t * .28), DRIFTWOOD[1:], seed, .7)
        return put(shell, pebble(tall * .3 + .6, 1.8, "_{"), 0, -tall) | moved(pebble(tall * .3 - .4, 1, "1"), 0, -tall)
    return edged(*(moved(cone(tall + (seed + x) % 2), x * (seed % 2 * 2 - 1), 0)
                   for x, tall in ((0, 9), (-7, 6), (7, 5))))


def glass_float(radius: float, tones: str) -> Picture:
    ball = {(x, y): "T" if (x + y) % 6 == 0 or (x - y) % 6 == 0 else c
            for (x, y), c in pebble(radius, radius, tones).items()}
    return put(ball, {(1, -3): "e", (2, -3): "e"})


def octopus_pots() -> Picture:
    def pot() -> Picture:
        body = lathe(12, lambda t: 3 + sin(t ** .8 * pi) * 3 + (t > .88), "mnno")
        return crusted(rect(body, -4, -10, 8, 1, "Z"), 4)
    return edged(moved(pot(), 0, -9), moved(pot(), -6, 0), moved(pot(), 7, 0))


def mooring_post(perched: bool) -> Picture:
    post = crusted(limb(((0, 2), (-2, -20)), (4, 3.4), DRIFTWOOD[:4], grain), 7)
    rope = {(x, y): "TZ"[(x + y) % 2] for x in range(-5, 3) for y in (-16, -15, -13, -12)}
    return stack(edged(post, rope, moved(GULL, -6, -29) if perched else {}),
                 dict.fromkeys(slung((3, -13), (15, -1), 3), "T"))


def cycad(tall: int) -> Picture:
    crown: Picture = {}
    for reach, rise in ((-8, 19), (7, 18), (-18, 11), (16, 10), (-21, 0), (19, -1)):
        spine = line(((0, 0), (reach * .5, -rise * .6 - 4), (reach, -rise)), "h")
        put(crown, {(x + j // 2 * (1 if reach > 0 else -1), y + j): "gf"[j > 2] for x, y in spine if x % 2
                    for j in range(-1, 5)})
        put(crown, spine)
    stem = limb(((0, 2), (-1, -tall)), (5, 4), "1mmn", lambda run, side: -.35 * ((run // 2 + side * 3 // 1) % 2))
    return put(edged(stem), crown, -1, -tall - 2)


def basalt(half: int, tall: int) -> Picture:
    return edged(crusted(columns(-half, half, 6 + tall // 30,
                                 lambda x: -tall * (1 - pow(abs(x / half + .1), 1.6) * .7)),
                         min(12, tall // 3), tall))


def fish_rack() -> Picture:
    frame = stack(*(pole((x + lean, 0), (x - lean // 2, -36), 1, DRIFTWOOD[1:4]) for x in (-18, 18)
                    for lean in (-5, 5)))
    cord = slung((-18, -27), (18, -27), 4)
    fish = stack(*(moved(DRIED_FISH, x - 1, y + 1) for x, y in cord if x % 6 == 0 and abs(x) < 15))
    return stack(dict.fromkeys(cord, "T"), edged(frame, fish))


def catch_flag(phase: float) -> Picture:
    """A red bream over waves, flown for a good catch."""
    def colour_at(t: float, s: float) -> str:
        if s > .66 + sin(t * 14) * .08:
            return "u" if s > .78 + sin(t * 14) * .08 else "e"
        if hypot((t - .4) / .27, (s - .36) / .22) < 1 or (.6 < t < .86 and abs(s - .36) < t - .62):
            return "e" if hypot(t - .26, s - .32) < .05 else "q"
        return "ot"[sin(t * 7 - phase * 2 * pi) > -.4]
    edges = [[(-n * 6, y + sin(n * 1.6 - phase * 2 * pi) * n * .5 + n * .5) for n in range(5)] for y in (-60, -43)]
    return edged(loft(edges[0], edges[1], colour_at), pole((2, 0), (0, -64), 1, "ST"))


def wrack(seed: int, phase: float) -> Picture:
    return row(*((x, upturned(strand(10 + int(hash01(x, seed) * 20), phase + x / 9, tones, 1.6, 2)))
                 for x, tones in ((-7, "ffg"), (6, "mmn"), (0, WEED))))


def net(area: Picture, colour: str, mesh: int = 4) -> Picture:
    return {(x, y): colour for x, y in area if (x + y) % mesh == 0 or (x - y) % mesh == 0}


def hanging_net() -> Picture:
    cloth = loft(((-20, 0), (0, 0), (20, 0)), ((-20, 2), (-10, 18), (3, 22), (20, 2)), lambda t, s: "S")
    return stack(net(cloth, "T", 6), line(((-20, 2), (-10, 18), (3, 22), (20, 2)), "T"),
                 *(moved(outline(glass_float(4, VERDIGRIS[1:]), "1"), x, y) for x, y in ((-11, 21), (8, 24))))


def kelp(seed: int, phase: float) -> Picture:
    return row(*((x, strand(16 + int(hash01(x, seed) * 24), phase + x / 11, tones))
                 for x, tones in ((-6, "ffg"), (6, "fgg"), (0, WEED))))


def sea_fan(radius: int, tones: str) -> Picture:
    """Twigs that fork in one plane."""
    picture: Picture = {}

    def grow(x: float, y: float, lean: float, left: int) -> None:
        length = radius * (.16 + hash01(x * 3, y * 3) * .16)
        end = x + sin(lean) * length, y - cos(lean) * length
        put(picture, line(((x, y), end), tones[1 + (left < 2)]))
        for side in (-1, 1) if left else ():
            grow(*end, lean + side * .3, left - 1)
    for lean in (-.6, 0, .6):
        grow(0, -1, lean, 3 + (radius > 30))
    return picture


def anemones(seed: int, phase: float) -> Picture:
    picture: Picture = {}
    tones = (VERDIGRIS, SHELL)[seed]
    for x, tall in ((-5, 5), (7, 2)):
        for n in range(-2, 3):
            sway = sin(phase * 2 * pi + n * .8 + x) * 1.4
            tip = round(x + n * 3.4 + sway), -tall - 10 + n * n
            put(picture, line(((x + n, -tall), (x + n * 1.8 - sway / 2, -tall - 5), tip), tones[2]))
            picture[tip] = tones[-1]
        put(picture, lathe(tall, lambda t: 3.4 - t, tones[:3]), x)
    return picture


@cache
def catalogue() -> Catalogue:
    floats = edged(*(moved(glass_float(radius, tones), x, -round(radius)) for x, radius, tones in
                     ((0, 7, VERDIGRIS[1:]), (10, 4.5, "EFI"), (-9, 4, "noo"))))
    return {
        "marram": cycles(marram, 1, 2, 3),
        "shells": still(shells((CONCH, -8), (SCALLOP, 3)), shells((STARFISH, -4)),
                        shells((SCALLOP, -9), (STARFISH, 1))),
        "driftwood": still(driftwood(), flip(driftwood())),
        "barnacles": still(barnacles(1), barnacles(2)),
        "glass_floats": still(floats),
        "octopus_pots": still(octopus_pots()),
        "mooring_post": still(mooring_post(True), mooring_post(False)),
        "shore_pine": still(*(edged(bent_pine(tall)) for tall in (84, 104))),
        "cycad": still(cycad(12), cycad(24)),
        "basalt": still(basalt(16, 40), basalt(20, 76)),
        "fish_rack": still(fish_rack()),
        "catch_flag": [cycle(catch_flag, 6)],
        "wrack": [[moved(frame, 0, -CELL) for frame in frames] for frames in cycles(wrack, 1, 2)],
        "hanging_net": still(moved(hanging_net(), 0, -CELL)),
        "kelp": [cycle(lambda phase: kelp(1, phase), 6), cycle(lambda phase: kelp(4, phase), 6)],
        "coral": still(*(edged(branching(22, 2.2, tones, seed, 2)) for tones, seed in
                         (("mnoo", 1), (VERDIGRIS[1:], 2), ("lSTZ", 5)))),
        "sea_fan": still(sea_fan(20, CORAL), sea_fan(15, SHELL)),
        "anemones": cycles(anemones, 0, 1),
    }


DECORATIONS = OwnDecorations(
    catalogue,
    stand_ins={"marram": "reeds", "shells": "rock", "driftwood": "log", "barnacles": "rock", "glass_floats": "urns",
               "octopus_pots": "urns", "mooring_post": "cairn", "shore_pine": "pine", "cycad": "fern",
               "basalt": "spire",
               "fish_rack": "plaques", "catch_flag": "banner", "wrack": "vines", "hanging_net": "roots",
               "kelp": "weeds",
               "coral": "crystals", "sea_fan": "weeds", "anemones": "glowcaps"},
    frame_ticks={"marram": 9, "catch_flag": 6, "wrack": 20, "kelp": 14, "anemones": 16},
    hanging={"wrack", "hanging_net"})


def pine_bough(seed: int) -> Picture:
    rng = Random(seed)
    picture = limb(((110, -6), (76, 12), (44, 8), (6, 22)), (4, 1), "k")
    for x, y, half in ((92, 6, 14), (56, 5, 16), (66, 25, 11), (14, 22, 17)):
        for i in range(-half, half + 1, 8):
            cx, cy = x + i + rng.randint(-2, 2), y + rng.randint(-3, 3)
            put(picture, line(((x, y - 4), (cx, cy)), "k"))
            for n in range(11):
                put(picture, line(((cx, cy), (cx + cos(n * .32) * 10, cy + sin(n * .32) * 9)), "k1"[n % 2]))
    return picture


def torn_rigging(wide: int) -> Picture:
    hem = ((0, -2), (wide * .25, 26), (wide * .55, 18), (wide * .75, 28), (wide, -2))
    mesh = net(loft(((0, -2), (wide, -2)), hem, lambda t, s: "k"), "k", 8)
    return stack(mesh, limb(hem, (1, 1), "k"),
                 *(moved(pebble(5, 5, "kk:;"), round(x), round(y) + 5) for x, y in hem[1:4:2]))


def foreground() -> Foreground:
    def rocks(half: int, tall: int) -> Picture:
        return columns(-half, half, 15, lambda x: -tall * (1 - abs(x) / half * .7), "kkkk1")

    def stakes(*sizes: tuple[int, int]) -> Picture:
        return rimmed(stack(*(limb(((x, 4), (x - tall / 6, -tall)), (5, 4), "k") for x, tall in sizes),
                            limb(((-4, -30), (10, -16), (26, -20)), (1.2, 1.2), "k")), "2")
    grass = stack(*(limb(((n * 3, 2), (n * 3 - 4, -22 - n % 3 * 4), (n * 5 - 26, -36 - n % 3 * 7)), (2, .7), "kkk1f")
                    for n in range(8)))
    return Foreground([pine_bough(1), torn_rigging(120), pine_bough(2), torn_rigging(84)],
                      [stack(rocks(30, 44), moved(grass, -34, 8)), stakes((0, 44), (30, 30)), grass,
                       row((0, rocks(24, 36)), (30, grass))])


def gulls() -> list[Picture]:
    return [recolour(frame, "#", "8") for frame in grids("""
#.......# ......... ......... .........
.##...##. .###.###. ......... .###.###.
...#.#... #...#...# ..#####.. #...#...#
....#.... ......... ##.....## .........
""")]
