"""The library's shelves and tools, and what the brush has drawn."""
from math import pi, sin
from random import Random

from pixels.noise import noise
from pixels.picture import Picture, moved, put, stack, swap
from scenery.castle import masonry
from scenery.castle.motifs import crest, flecks, tassel, writing
from scenery.castle.paper import (DARKER, Touch, blossoms, box, brushed, curve, facet, folded, layered, line, oval,
                                  polar,
                                  printed, swept, waves, within)
from scenery.castle.things import scroll_end
from scenery.colours import FIRE
from scenery.landmarks.parts import edged, flames

COVERS = "qFgT,q"


def compartment(left: int, foot: int, rng: Random) -> Picture:
    """Scrolls end on, books in a pile, or scrolls on end."""
    kind = rng.randrange(4)
    if kind < 2:
        return layered(*(scroll_end(left + 5 + n * 8 + row * 4, foot - 4 - row * 7, 4, rng.choice(COVERS))
                         for row in range(3) for n in range(4 - row) if row < 2 or kind))
    if kind == 2:
        return stack(*(moved(stack(box(rng.choice(COVERS), 0, 0, 24, 1), box("^", 1, 1, 22, 2), box("]", 4, 1, 1, 2)),
                             left + rng.randint(2, 8), foot - 3 - n * 4) for n in range(rng.randint(3, 5))))
    return layered(*(moved(stack(box(rng.choice(COVERS), 0, -tall, 4, tall), box("_", 1, 3 - tall, 2, 6),
                                 box("Z", 1, -tall - 2, 2, 2)), left + 2 + n * 5, foot)
                     for n, tall in enumerate(rng.randint(14, 19) for _ in range(6))))


def scroll_shelves(seed: int) -> Picture:
    rng = Random(seed)
    case = box(":", -57, -146, 114, 146)
    for foot in range(-6, -146, -28):
        for left in (-54, -17, 20):
            put(case, stack(compartment(left, foot, rng), box("p", left - 3, foot - 28, 3, 34)))
        put(case, stack(box("p", -57, foot, 114, 3), *(box("T", x, foot, 5, 2) for x in (-57, -21, 16, 52))))
    x, top = rng.choice((-46, -8, 28)), rng.choice((-96, -68))
    unrolled = stack(box("^", x, top, 15, 54), writing(x + 7, top + 3, top + 54, 8, ":", seed),
                     box("q", x - 2, top + 54, 19, 3))
    return edged(stack(case, box("q", 54, -146, 3, 146)), unrolled, masonry.roof(-144, 68, 14, 50))


def burning_shelves(phase: float) -> Picture:
    shelves = {(x, y): c for (x, y), c in scroll_shelves(7).items()
               if y > -150 + max(0, x + 30) * .75 + noise(x / 5, 3) * 14 - 14}
    charred = swap(swap(shelves, DARKER), {";": ":"})
    embers = {(x, y): FIRE[1] for x, y in shelves if (x, y - 2) not in shelves and x > -30}
    behind = flames(((-22, -128, 44), (4, -104, 66), (26, -88, 58), (46, -72, 48)), phase, FIRE)
    before = flames(((-42, -118, 26), (-6, -90, 30), (16, -90, 22), (40, -62, 30)), phase, FIRE)
    return stack(behind, charred, embers, before)


def giant_brush() -> Picture:
    stone = folded("""; -66,0 -66,16 30,16 30,0 | < 30,0 30,16 52,30 52,14 | = -66,16 -44,30 52,30 30,16 |
        < -56,18 -42,28 43,28 27,18""")
    ink = stack(oval(":", -8, -23, 30, 4.5), line("=", (2, -25), (12, -25)))
    carving = {(x, y): "<" for x in range(-62, 27) for y in range(-13, -2) if waves(x, y)}

    def shaft(share: float, side: float, _: int) -> str:
        tones = "lSTZT" if share < .1 or share > .93 or .5 < share < .53 else "pqqrq"
        return tones[min(4, int((side + 1) * 2.5))]

    def hair(share: float, side: float, step: int) -> str:
        wet = share > .35 + noise(side * 6 + 9, 1) * .3
        return (":;;<" if wet else "]^_{")[min(3, int((side * -.4 + .4 + noise(side * 7 + 9, step // 60) * .3) * 4))]
    handle = swept(((8, -76, 9), (14, -96, 6), (28, -140, 5.5), (42, -186, 5.5)), shaft)
    stick = stack(folded("; 56,0 62,52 76,50 70,0 | < 70,0 76,50 79,48 73,0"), writing(67, -46, -4, 7, "Z", 5))
    return edged(stack(stone, carving, ink), stick,
                 swept(((8, -76, 8), (3, -58, 13), (-4, -38, 8), (-18, -24, 1)), hair), handle,
                 stack(line("r", (42, -187), (54, -184), sag=-5), tassel(54, -184, 22)))


def calligraphy(seed: int, phase: float) -> Picture:
    picture: Picture = {}
    for n, (x, length, half) in enumerate(((-32, 92, 11), (32, 108, 11), (0, 132, 16))):
        mount = printed(box("pgE"[(n + seed) % 3], -half, 8, 2 * half, length), blossoms)
        sheet = within(mount, box("^", 3 - half, 20, 2 * half - 6, length - 22),
                       writing(0, 24, length - 2, half + 2, ":", seed * 3 + n), box("r", half - 8, length - 8, 3, 4))
        hung = layered(stack(sheet, box("S", -half - 2, length + 8, 2 * half + 4, 3), box("S", -half, 7, 2 * half, 2)))
        sway = sin((phase + n * .3) * 2 * pi) * 2.4
        put(picture, stack(line("T", (-half + 2, 7), (0, 0), (half - 2, 7)),
                           {(i + round(sway * (j / length) ** 2), j): c for (i, j), c in hung.items()}), x, 0)
    return picture


def brushed_circle() -> Picture:
    ring = brushed(":", *((*polar(0, -84, 68 + sin(n) * 2, .66 - n / 12.6), size) for n, size in
                          enumerate((9, 13, 12, 10, 9, 9, 10, 10, 9, 8, 7, 6, 3))), dry=.8)
    splashes = [oval(":", x, y, size) for x, y, size in ((-58, -16, 3), (-66, -24, 1.6), (-48, -8, 1.5), (-72, -12, 1))]
    return stack(ring, oval(":", *polar(0, -84, 68, .66), 9.5), *splashes, box("q", 66, -24, 15, 15),
                 crest(73, -17, 6, "^"))


def dragon_head() -> Picture:
    """It faces right, with its jaws open."""
    mane = [brushed(":", (-2, y, 4), (-16, y * 1.6 - 2, 3), (-30, y * 2.1 - 8, .4), dry=.5) for y in (-8, -2, 5, 11)]
    horns = [layered(brushed("_", (x, -10, 2.5), (x - 8, -24, 2), (x - 24, -34, .6)) |
                     brushed("_", (x - 7, -22, 1.6), (x - 5, -34, .5))) for x in (8, 0)]
    skull = folded("""q 4,0 34,0 30,-12 4,-10 |
        [ -8,8 2,14 14,13 20,7 32,7 36,12 42,9 42,2 36,-1 14,-1 8,-5 14,-10 34,-13 33,-18 12,-17 -2,-13 -9,-4 |
        ] 2,13 14,12 20,6 33,6 36,10 40,8 38,3 14,3 4,5 | ] 10,-12 31,-14 30,-16 12,-15 | { 17,-1 21,-1 19,-6 |
        { 24,-1 28,-1 26,-5 | { 32,-1 37,-1 34,-9 | { 22,-11 26,-12 24,-7 | { 29,-13 33,-13 32,-8 |
        y 7,9 17,7 14,3 9,4 | k 12,8 14,8 14,4 12,4 | k 4,13 20,7 18,6 5,10 | k 37,7 39,7 39,5 37,5""")
    beard = [brushed(":", (x, 16, 2.4), (x - 3, 24, 1.6), (x - 10, 30, .4)) for x in (10, 18, 26)]
    whiskers = [brushed(":", (36, -5, 1), (48, y, .9), (54, y * 2.4, .8), (66, y * 2.2, .4)) for y in (-12, 7)]
    return stack(*mane, *beard, *horns, layered(skull), *whiskers)


def ink_dragon(phase: float) -> Picture:
    spine: list[Touch] = [(x, y + sin(phase * 2 * pi - n * .9) * 2.5, size) for n, (x, y, size) in enumerate(
        ((-138, -120, 1), (-122, -84, 5), (-128, -48, 8), (-96, -26, 10), (-68, -56, 12), (-62, -112, 13),
         (-28, -138, 13), (2, -106, 13), (4, -56, 13), (34, -34, 12), (60, -62, 11), (56, -104, 10), (76, -126, 9)))]

    def scales(_: float, side: float, step: int) -> str:
        if abs(side) > .86:
            return ":"
        if side > .42:
            return "[" if step % 9 < 2 else "_"
        return ":" if (step / 12 - abs((side * 2.6) % 1 - .5)) % 1 < .26 else "[]"[side > -.3]
    path = curve(spine)
    fins = []
    for (x, y, size), (nx, ny, _) in zip(path[20::19], path[26::19]):
        dx, dy = (nx - x) / 3, (ny - y) / 3
        fins.append(facet(":", (x - dx * 6, y - dy * 6), (x + dy * (size + 8) - dx * 5, y - dx * (size + 8) - dy * 5),
                          (x + dx * 12, y + dy * 12)))
    legs = []
    for hip, knee, (x, y) in (((-66, -62), (-44, -50), (-42, -28)), ((60, -66), (84, -56), (100, -72))):
        claws = [brushed(":", (x, y, 2.4), (*polar(x, y, 9, turn), 1.6), (*polar(x, y, 15, turn - .05), .4))
                 for turn in ((.62, .78, .94) if x < 0 else (-.06, .1, .3))]
        legs += [layered(brushed("[", (*hip, 7), (*knee, 4), (x, y, 3))), *claws]
    tail = [brushed(":", (-134, -108, 3), (-138 + n * 5, -126, 3), (-142 + n * 11, -146, .4), dry=.6)
            for n in (-1, 0, 1)]
    mists = [brushed("[", *((*polar(x - n * way, y, size * (1 - n / 13), .75 + way * n / 6), 2.6 - n * .16)
                            for n in range(11)), dry=.3)
             for x, y, size, way in ((-96, -92, 14, 1), (-26, -50, 17, -1), (34, -132, 14, 1), (-62, -16, 12, -1))]
    pearl = layered(within(oval("q", 112, -82, 7), oval("r", 113, -83, 5), oval("y", 114, -85, 2)))
    spatter = flecks(oval("k", -20, -90, 130, 70), ":", .003)
    return stack(spatter, *tail, *fins, *legs, *mists, swept(spine, scales), pearl,
                 moved(dragon_head(), 80, round(spine[-1][1]) - 2))
