"""The keep and what is in it, down to the ruined hall where the bone giant waits."""
from math import pi, sin

from pixels.noise import hash01, noise
from pixels.picture import Picture, moved, stack
from scenery.castle import masonry
from scenery.castle.motifs import crest, gold_cloud, lantern, tassel
from scenery.castle.outworks import blind
from scenery.castle.paper import (box, brushed, darker, facet, fan, folded, lattice, layered, line, mirrored, oval,
                                  printed,
                                  swept, waves, within)
from scenery.landmarks.parts import edged, glowing


def keep() -> Picture:
    return edged(masonry.footing(100, 44, 78), *masonry.tower((74, 60, 47, 35, 24), 24, -44),
                 stack(box(":", -10, -28, 20, 28), box("T", -8, -26, 7, 26), box("Z", 1, -26, 7, 26)),
                 masonry.roof(-27, 20, 8, 10),
                 *(moved(gold_cloud(half, 13, x), x, y)
                   for x, y, half in ((-78, -12, 38), (84, -96, 32), (-62, -170, 28))))


def roof_fish(phase: float) -> Picture:
    """A tiger's head and a carp's tail. A gleam runs up its scales."""
    def scales(share: float, side: float, step: int) -> str:
        if side < -.55:
            return "S" if step % 8 < 2 else "y"
        edge = (step / 13 - abs(side * 2.2 % 1 - .5)) % 1
        tone = 2 + (side < .4) if edge > .22 else side < .7
        return "lSTZyw"[tone + 2 * (abs(share - phase * 2) < .06)]
    spikes = [folded(f"T {a} {tip} {b} | y {b} {tip}") for a, tip, b in
              (("18,20", "46,22", "28,38"), ("28,36", "54,48", "30,56"), ("30,54", "50,72", "24,72"),
               ("24,70", "38,90", "16,84"))]
    tail = [fan(6, -92, 0, size, turns, 7, "TZ") for size, turns in ((40, (.3, .48)), (44, (.08, .27)))]
    head = folded("""p -34,8 -8,8 -8,24 -36,22 |
        T -36,4 -32,10 -14,11 -8,18 -16,22 -40,22 -42,30 -30,34 -20,46 2,44 10,22 0,4 |
        Z -40,29 -30,34 -20,46 0,43 -6,28 | S -36,4 0,4 8,18 -10,8 | { -38,22 -33,22 -35,14 |
        { -29,22 -25,22 -27,17 | { -22,22 -18,22 -20,17 | { -31,10 -27,10 -29,16 | l -39,29 -36,29 -36,27 -39,27""")
    eye = stack(oval("l", -18, -34, 6), oval("{", -18, -34, 4.6), oval(":", -19, -34, 2.4),
                brushed("l", (-27, -38, 1), (-18, -42, 1.8), (-6, -46, .5)))
    return edged(*spikes, *tail, swept(((-6, -24, 19), (14, -38, 19), (18, -66, 13), (6, -94, 6)), scales),
                 stack(head, eye), fan(2, -22, 0, 24, (-.04, .16), 6, "Zy"),
                 printed(folded("; -46,0 -42,6 42,6 46,0"), lattice))


def tray(x: int, dish: Picture) -> list[Picture]:
    table = mirrored(folded("q 9,0 14,0 12,9 9,9 | r 0,9 17,9 19,14 0,14 | Z 0,13 19,13 19,14 0,14"))
    return [moved(table, x, 0), moved(dish, x, -14)]


def banquet(phase: float) -> Picture:
    """A feast of folded food under a striped curtain, for guests who cannot eat."""
    curtain = {(x, y): ("pq" if x // 12 % 2 else "[]")[x % 12 > 4] for x in range(-108, 108)
               for y in range(-88 + round(sin((x + 36) % 72 / 72 * pi) * 6), -22 + abs(x % 12 - 5) // 2)}
    bream = folded("""r -17,8 -6,18 8,14 12,8 4,2 -8,2 | s -17,8 -6,18 -4,8 | q 11,8 21,18 19,8 21,2 |
        q -6,18 4,22 8,14 | { -12,11 -9,11 -9,8 -12,8 | : -11,10 -10,10 -10,9 -11,9 | F -18,3 18,3 12,0 -12,0""")
    cakes = stack(*(layered(within(oval("^", 0, -y, r, r * .45), oval("{", 1, -y - 1, r - 2, r * .35)))
                    for y, r in ((5, 13), (13, 10))), oval("s", 0, -21, 4), box("h", 1, -26, 4, 2))
    flasks = stack(*(moved(mirrored(folded("_ 0,0 5,0 7,9 2,16 2,20 4,22 0,22 | I 0,6 6,6 7,9 0,9")), x, 0)
                     for x in (-8, 8)))
    boxes = stack(*(stack(box(";", -12, -8 - n * 8, 24, 7), box("r", -12, -9 - n * 8, 24, 1),
                          crest(-5 + n * 5, -4 - n * 8, 3, "Z")) for n in range(3)))
    pot = mirrored(folded("< 0,0 9,0 15,10 0,10 | r 0,10 16,10 16,12 0,12 | { 0,12 13,12 7,18 0,20"))
    steam = [brushed("^", *((x + sin(m * 1.4 - phase * 2 * pi) * 2.5, -38 - m * 6, 1.1 - m * .15) for m in range(5)))
             for x in (78, 88)]
    poles = [box(";", x - 1, -96, 3, 96) for x in (-108, -36, 36, 107)]
    feast = edged(stack(curtain, *(stack(oval(":", x, -62, 12), crest(x, -62, 10, "Z")) for x in (-72, 0, 72))), *poles,
                  *(part for x, dish in zip(range(-84, 85, 42), (flasks, boxes, bream, cakes, pot))
                    for part in tray(x, dish)))
    return glowing(stack(feast, *steam), *(layered(lantern(x, -102, 6)) for x in (-108, -36, 36, 108)))


def laced(shape: Picture) -> Picture:
    """Rows of plates, tied with red cord."""
    return {(x, y): "T" if y % 6 == 0 else ":" if y % 6 == 1 or x % 3 == 0 else "r" for x, y in shape}


def armour(phase: float) -> Picture:
    """It sits on its chest, empty but for two eyes."""
    chest = mirrored(folded("< 0,0 30,0 30,30 0,30 | Z 24,0 30,0 30,6 | Z 24,30 30,30 30,24"))
    right = layered(
        folded("< 14,4 26,4 28,34 12,34 | Z 13,22 27,22 27,25 13,25 | ; 12,0 32,0 26,8 14,8"),
        laced(folded("k 12,56 24,58 40,32 18,28")), laced(folded("k 0,56 11,56 14,28 0,28")),
        folded("< 26,80 36,76 40,54 28,44 22,50 31,58 | Z 22,50 28,44 22,41 18,46"),
        stack(laced(folded("k 0,54 18,54 22,86 0,88")), printed(folded("; 0,66 19,66 22,86 0,88"), lattice)),
        laced(folded("k 20,92 36,94 48,66 30,62")), laced(folded("k 0,114 16,114 32,92 0,92")),
        folded(": 0,110 12,110 11,96 0,88 | q 0,102 11,102 9,92 0,87 | { 0,96 6,97 5,94 0,93"),
        folded("< 0,110 18,110 15,122 7,128 0,129 | = 4,112 8,112 6,127 3,128 | Z 14,112 26,116 26,104 16,104"),
        folded("Z 0,110 7,113 17,132 26,156 15,146 9,130 0,119 | y 7,113 17,132 26,156 13,132"))
    glow = "ys$s"[int(phase * 4)]
    return edged(chest, stack(mirrored(right), crest(0, -76, 7, "Z"), oval("r", 0, -116, 4), crest(0, -15, 8, "Z"),
                              box(glow, -8, -106, 5, 2), box(glow, 3, -106, 5, 2), box("_", -18, -57, 36, 3)))


def torn_blinds(seed: int, phase: float) -> Picture:
    picture: Picture = {}
    for x, y in (slats := blind(-48, 0, 96, 130)):
        length = 44 + noise((x + 48) // 16 * .9, seed) * 70 + hash01((x + 48) // 4, seed) * 12 + (x % 16 < 2) * 14
        gash = abs(y - 40 - x * (.5 - seed % 2) - noise(x / 3, seed) * 5) < 7 - abs(x - 8) / 4 and x % 16 > 1
        if y < length and not gash and (y < 24 or hash01(y, (x + 48) // 16, seed) > .13 or x % 16 < 2):
            picture[x + round(sin(phase * 2 * pi + x // 16) * (y / 80) ** 2 * 1.6), y] = slats[x, y]
    valance = stack(printed(box("f", -50, 0, 100, 12), waves), *(crest(x, 6, 4, "T") for x in range(-40, 41, 20)))
    return layered(darker(picture), valance, tassel(-26, 12, 34, "pq"), tassel(28, 12, 14, "pq"))


def broken_pillar(height: int) -> Picture:
    """Its lacquer has split, and shows that it was only rolled paper."""
    shaft = {(x, y): "]^["[x % 3] if y < top + 9 + noise(x / 3, 2) * 12 else c
             for (x, y), c in darker(masonry.pillar(height + 30, 13)).items()
             if y > (top := -height - x * .9 - hash01(x // 3, height) * 12)}
    crack = line(":", (4, 14 - height), (-1, 34 - height), (5, 44 - height), (0, 62 - height))
    peel = folded(f"^ 12,{height - 4} 26,{height - 14} 22,{height - 38} 18,{height - 18} | "
                  f"] 12,{height - 4} 18,{height - 18} 12,{height - 20}")
    fallen = stack(facet("p", (18, 0), (22, -15), (50, -9), (48, 0)), oval("]", 49, -6, 3, 6),
                   oval("[", 49, -6, 1.5, 3))
    return edged(fallen, within(shaft, crack), peel, masonry.footing(21, 9, 16, ":;<"))
