"""The castle's small decorations. All are folded or cut from paper."""
from functools import cache
from math import pi, sin
from random import Random

from pixels.picture import Picture, flip, moved, put, stack
from scenery.castle import masonry
from scenery.castle.colours import GOLD, IVORY, JADE, PINK, VIOLET
from scenery.castle.motifs import crane, crest, gold_cloud, lantern, pine, tassel, writing
from scenery.castle.paper import (blossoms, box, brushed, darker, facet, fan, folded, gilded, layered, line, mirrored,
                                  oval, polar, printed, swept, waves, within)
from scenery.castle.terrain import creases
from scenery.catalogue import Catalogue, cycle, cycles, still
from scenery.colours import AMBER_GLOW
from scenery.decorations import OwnDecorations
from scenery.landmarks.parts import edged
from scenery.shapes import CELL, above_ground, halo

BRIGHT = ("pqrss", "EFIJJ", GOLD, JADE, VIOLET, IVORY)


def blades(scale: float, seed: int, tones: str = "gh") -> Picture:
    rng = Random(seed)
    picture: Picture = {}
    for x in (-6, 6, -3, 3, 0):
        tall, lean = rng.uniform(10, 17) - abs(x) * .6, x * rng.uniform(1.2, 1.8)
        put(picture, folded(f"0 {x - 2},0 {lean},{tall} {x},0 | 1 {x},0 {lean},{tall} {x + 2},0", scale, tones))
    return picture


def irises(scale: float, seed: int) -> Picture:
    bloom = folded("F 0,0 -5,2 -4,-3 | I 0,0 5,2 4,-3 | I 0,0 -2,3 0,7 | J 0,0 2,3 0,7 | y -1,0 1,0 0,-3", scale)
    places = [(round(x * scale), round(-(y + seed % 3) * scale)) for x, y in ((-5, 13), (5, 17))]
    return stack(*(line("g", (x // 2, 0), (x, y)) for x, y in places), blades(scale, seed),
                 *(moved(bloom, x, y) for x, y in places))


def plum(lean: int) -> Picture:
    """An ink trunk, with blossoms cut from red and white paper."""
    limbs = (((0, 0, 6), (5, -22, 4.5), (-10, -40, 3.5), (-2, -62, 2), (-8, -84, .6)),
             ((4, -24, 3), (22, -38, 2), (20, -56, 1.4), (34, -72, .5)),
             ((-9, -42, 2), (-26, -48, 1.4), (-36, -68, .5)),
             ((-2, -60, 1.5), (12, -72, 1), (14, -86, .5)), ((20, -38, 1.5), (40, -44, .5)))
    rng = Random(lean)
    wood = stack(*(brushed(";", *limb) for limb in limbs))
    tree = layered(within(wood, {(x, y): "<" for x, y in wood if (x + 2, y) not in wood}))
    twigs = sorted(point for point in wood if point[1] < -38)
    for x, y in rng.sample(twigs, 26):
        x, y = x + rng.randint(-5, 5), y + rng.randint(-5, 3)
        put(tree, stack(crest(x, y, 4.2, rng.choice("qrK+" if lean > 0 else "K+*_")), {(x, y): "y"}))
    return above_ground(tree if lean > 0 else flip(tree))


def bamboo(seed: int) -> Picture:
    """Rolled tubes, one pushed into another."""
    rng = Random(seed)
    parts = []
    for x, joints, tones in ((-9, 4, "fg"), (9, 5, "fg"), (0, 6, "gh")):
        for n in range(joints):
            y = n * 17 + x % 5
            parts.append(folded(f"0 {x - 2},{y - 4} {x - 3},{y + 13} {x},{y + 13} {x},{y - 4} | "
                                f"1 {x},{y - 4} {x},{y + 13} {x + 3},{y + 13} {x + 2},{y - 4} | "
                                f"T {x - 3},{y + 13} {x + 2},{y + 13}", 1, tones))
            side = rng.choice((-1, 1))
            for reach, rise in ((side * 21, 9), (side * 15, -3), (side * -13, 5)) if n > 1 else ():
                leaf = "|".join(f"{m} 0,0 {reach / 2},{rise / 2 + m * 4 - 2} {reach},{rise}" for m in (0, 1))
                parts.append(moved(folded(leaf, 1, "hi" if x == 0 else "gh"), x, -y - 12))
    return edged(stack(*parts))


def pinwheel(x: int, y: int, radius: float, phase: float, papers: tuple[str, str]) -> Picture:
    """It makes half a turn in a cycle, after which its two papers are where they were."""
    sails = []
    for n in range(4):
        turn, tones = n / 4 - phase / 2, papers[n % 2]
        fold = polar(x, y, radius * .62, turn + .16)
        sails += [facet(tones[1], (x, y), fold, polar(x, y, radius * .3, turn + .29)),
                  facet(tones[2], (x, y), polar(x, y, radius, turn + .04), fold)]
    return stack(*sails, oval("y", x, y, max(1, radius / 9)))


def toy_pinwheel(variant: int, phase: float) -> Picture:
    return edged(box("]", 0, -18, 1, 18), pinwheel(0, -19 - variant, 8, phase, (BRIGHT[variant], IVORY)))


def boulder(half: int, tones: str) -> Picture:
    return edged(folded("""1 -10,0 -8,7 -2,11 0,4 -3,0 | 2 -3,0 0,4 6,5 10,0 | 3 -2,11 5,9 6,5 0,4 |
        2 5,9 9,5 10,0 6,5 | 0 -10,0 -8,7 -5,0""", half / 10, tones))


def shrub(tones: str) -> Picture:
    return edged(*(fan(x, 0, 0, size, (0, .5), 9, tones[back:back + 2]) for x, size, back in ((-6, 9, 0), (4, 12, 1))))


def open_fan(tones: str) -> Picture:
    leaf = fan(0, -3, 7, 19, (.09, .41), 10, tones)
    return edged(folded("; -5,0 0,5 5,0"), stack(fan(0, -3, 0, 8, (.09, .41), 9, "lT"), leaf, oval("r", 2, -16, 3.5)))


def daruma() -> Picture:
    face = stack(oval("_", 0, -11, 4.5, 3.5), box(":", -3, -13, 2, 2), box(":", 1, -13, 2, 2), box("]", -2, -9, 4, 1))
    return edged(stack(mirrored(folded("r 0,0 5,0 8,5 7,12 4,17 0,18 | q 5,0 8,5 3,6")), face,
                       *(box("Z", x, -6, 1, 4) for x in (-3, 0, 3))))


def scroll_end(x: int, y: int, radius: float, cover: str) -> Picture:
    return stack(oval(cover, x, y, radius), oval("_", x, y, radius - 1), oval("]", x, y, radius - 2.2),
                 oval("l", x, y, radius * .3))


def scroll_pile() -> Picture:
    return edged(*(scroll_end(x, y, 4, c) for x, y, c in ((-8, -4, "q"), (0, -4, "F"), (8, -4, "g"), (-4, -11, "T"),
                                                          (4, -11, "q"))))


def andon(phase: float) -> Picture:
    """A standing lamp of oiled paper."""
    shade = mirrored(folded("T 0,14 6,14 8,26 6,38 0,38 | Z 0,17 4,17 5,26 4,35 0,35"))
    frame = mirrored(folded("q 4,0 7,0 6,14 4,14 | q 0,12 8,12 8,14 0,14 | ; 0,38 10,38 3,43 0,43"))
    lamp = edged(stack(shade, frame, oval("y", 0, -24, 1.6, 3 + sin(phase * 2 * pi)), line("S", (-7, -30), (6, -30))))
    return above_ground(stack(halo(0, -26, 24, AMBER_GLOW), lamp))


def war_banner(variant: int, phase: float) -> Picture:
    tones = ("qr", ";<")[variant]
    cloth = stack({(x, y): tones[(y + round(phase * 16)) // 8 % 2] for x in range(2, 15) for y in range(-70, -16)},
                  crest(8, -62, 5.5, "Z"), writing(8, -53, -14, 8, "_", variant))
    blown = {(x + round(sin(y / 7 + phase * 2 * pi) * (y + 70) / 34), y): c for (x, y), c in cloth.items()}
    return edged(blown, stack(box("S", -1, -76, 2, 76), box("S", -1, -72, 17, 1), oval("Z", 0, -77, 2)))


def small_screen(seed: int) -> Picture:
    panels = []
    painting = stack(gilded(box("T", -24, -34, 48, 34), 6), moved(irises(1.1, seed), -9, -2), oval("r", 12, -22, 6))
    for n in range(4):
        face = {(x, y - (x % 12 if n % 2 else 11 - x % 12) // 4): ":" if y in (-30, -1) else painting[x, y]
                for x in range(n * 12 - 24, n * 12 - 12) for y in range(-30, 0)}
        panels.append(face if n % 2 else darker(face))
    return edged(stack(*panels))


def paper_fence() -> Picture:
    return above_ground({(x, y): "T" if y < -11 + abs(x % 12 - 6) // 2 else "pq"[x % 12 < 6] for x in range(-12, 12)
                         for y in range(-12 + abs(x % 12 - 6) // 2, 0) if abs(x % 6 - 2.5) + abs(y + 5) > 2})


def crane_string(variant: int, phase: float) -> Picture:
    count = 3 + variant
    picture = line("T", (0, 0), (round(sin(phase * 2 * pi) * 2), count * 11))
    for n in range(count):
        bird = layered(crane(.44, BRIGHT[(n + variant * 2) % 5], .7))
        put(picture, bird if n % 2 else flip(bird), round(sin(phase * 2 * pi) * n * .6), 13 + n * 11)
    return picture


def hanging_lantern(drop: int, phase: float) -> Picture:
    x = round(sin(phase * 2 * pi))
    return stack(halo(x, drop + 8, 18, AMBER_GLOW), line(":", (0, 0), (x, drop)), tassel(x, drop + 16, 2),
                 layered(lantern(x, drop + 8, 6)))


def paper_chain() -> Picture:
    links = [{point: BRIGHT[n][1 + (point[1] < y)] for point in oval("k", x, y, 4.4, 3)
              if point not in oval("k", x, y, 3, 1.6)} for n, (x, y) in enumerate(((-9, 3), (-3, 7), (3, 7), (9, 3)))]
    return stack(*links)


def streamers(variant: int, phase: float) -> Picture:
    """A star festival's ball of paper flowers, with long tails."""
    tones = (PINK, "FIJJ")[variant]
    tails = {(x + round(sin(y / 8 - phase * 2 * pi) * (y - 14) / 18), y): (tones[1:3] + "_T")[(x + 6) // 2 % 4]
             for x in range(-5, 5) for y in range(16, 42 + (x // 2 * 5) % 7)}
    return stack(line("T", (0, 0), (0, 6)), layered(tails, printed(fan(0, 11, 0, 7, (0, 1), 12, tones[:2]), blossoms)))


def paper_weeds(variant: int, phase: float) -> Picture:
    return stack(*(swept([(x + n % 2 * 3 + sin(phase * 2 * pi + n) * n * .4, -n * 4, 2) for n in range(count + 1)],
                         lambda share, side, step: "hi"[step // 11 % 2])
                   for x, count in ((-6, 3 + variant), (3, 5 - variant))))


def spire(height: int) -> Picture:
    shape = facet("k", (-height * .22, 0), (-height * .12, -height * .6), (0, -height), (height * .1, -height * .7),
                  (height * .24, 0))
    faces = [dict.fromkeys(each, "fgh"[(slope > -.25) + (slope > .25)])
             for each, _, slope in creases((14, 24), 84, 144)]
    return edged(within(dict.fromkeys(shape, "g"), moved(stack(*faces), -42, -132),
                        {(x, y): "TZ"[x > 0] for x, y in shape if y < -height * .78 + abs(x % 6 - 3)}))


def turret() -> Picture:
    return edged(masonry.footing(19, 10, 14), *masonry.tower((13, 9), 14, -10))


def paper_boat() -> Picture:
    return edged(folded("_ -6,6 0,16 0,6 | { 0,6 0,16 6,6"),
                 printed(folded("F -14,9 -7,0 0,0 0,5 | I 0,5 0,0 7,0 14,9"), waves))


HANGING = {"crane_string", "paper_lantern", "paper_chain", "paper_streamers"}


@cache
def catalogue() -> Catalogue:
    things = {
        "paper_pine": still(edged(pine(1, 1)), edged(pine(1.25, -1))),
        "paper_plum": still(plum(1), plum(-1)),
        "paper_bamboo": still(bamboo(1), bamboo(4)),
        "paper_spire": still(spire(78), spire(108)),
        "paper_pillar": still(masonry.pillar(300, 9), masonry.pillar(300, 12)),
        "paper_turret": still(turret()),
        "paper_grass": still(*(edged(blades(size, n, tones)) for n, (size, tones) in
                               enumerate(((.7, "gh"), (.9, "gh"), (.8, "ST"))))),
        "irises": still(edged(irises(.9, 1)), edged(irises(1, 2))),
        "paper_shrub": still(shrub("ghi"), shrub("fgh")),
        "paper_rock": still(boulder(8, "[]^_"), boulder(12, ":;<=")),
        "paper_crane": still(edged(crane(.7, "pqqrs")), edged(flip(crane(.7, "EEFIJ")))),
        "paper_boat": still(paper_boat()),
        "pinwheel": cycles(toy_pinwheel, 0, 1, 3),
        "open_fan": still(open_fan("TZ"), open_fan("^_")),
        "daruma": still(daruma()),
        "scroll_pile": still(scroll_pile()),
        "andon": [cycle(andon)],
        "war_banner": cycles(war_banner, 0, 1),
        "paper_screen": still(small_screen(1)),
        "paper_fence": still(paper_fence()),
        "paper_weeds": cycles(paper_weeds, 0, 1),
        "gold_cloud": still(*(moved(gold_cloud(half, 12, half), 0, -12) for half in (38, 54))),
        "crane_string": cycles(crane_string, 0, 1),
        "paper_lantern": cycles(hanging_lantern, 6, 16),
        "paper_chain": still(paper_chain()),
        "paper_streamers": cycles(streamers, 0, 1),
    }
    return {name: [[moved(frame, 0, -CELL * (name in HANGING)) for frame in frames] for frames in variants]
            for name, variants in things.items()}


# For each of the castle's own, the common names that show it here. Another theme shows the first of them for it.
SHOWN_FOR = {
    "paper_pine": "pine cedar fir", "paper_plum": "maple snag fungus", "paper_bamboo": "bamboo",
    "paper_spire": "spire geode", "paper_pillar": "column trunk", "paper_turret": "pagoda hall belfry",
    "paper_grass": "reeds fern", "irises": "flowers", "paper_shrub": "bush sapling drift",
    "paper_rock": "rock stalagmite cairn", "paper_crane": "fox", "paper_boat": "log", "pinwheel": "mushrooms glowcaps",
    "open_fan": "crystals", "daruma": "jizo stupa", "scroll_pile": "urns", "andon": "lamppost toro brazier candles",
    "war_banner": "banner flagpole", "paper_screen": "plaques shrine ruin", "paper_fence": "fence railing",
    "paper_weeds": "weeds", "gold_cloud": "cloud", "crane_string": "vines roots icicles",
    "paper_lantern": "lamp glowworms", "paper_chain": "rope flags", "paper_streamers": "stalactite bough",
}
STAND_INS = {common: own for own, commons in SHOWN_FOR.items() for common in commons.split()}
OWN = OwnDecorations(catalogue, {own: commons.split()[0] for own, commons in SHOWN_FOR.items()},
                     {"pinwheel": 6, "andon": 12, "war_banner": 10, "paper_weeds": 16, "crane_string": 22,
                      "paper_lantern": 24, "paper_streamers": 14}, {"andon": 52, "paper_lantern": 40}, HANGING)
