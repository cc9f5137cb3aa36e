"""What stands round the castle: its gate, turrets and bridge, and what flies over them."""
from math import pi, sin

from pixels.picture import Picture, flip, moved, put, stack
from scenery.castle import masonry
from scenery.castle.colours import GOLD, IVORY, JADE, VIOLET
from scenery.castle.motifs import crane, crest, gold_cloud, lantern, pine, tassel, writing
from scenery.castle.paper import (blossoms, box, brushed, darker, facet, fan, folded, gilded, lattice, layered, line,
                                  mirrored, oval, polar, printed, waves, within, without)
from scenery.castle.things import BRIGHT, pinwheel
from scenery.landmarks.parts import edged, glowing

WINGBEAT = (1.1, .8, -.55, -.8, .5, .9)  # a level wing would be too thin to see


def castle_gate() -> Picture:
    """Its doors stand ajar, and are painted with a pine."""
    bastion = moved(masonry.footing(40, 74, 30), 76, 0)
    door = within(gilded(facet("T", (14, -6), (42, 0), (42, -76), (14, -70))), moved(pine(.72, -1), 32, -4),
                  *(line(":", (14, y), (42, y + lean)) for y, lean in ((-7, 6), (-70, -6))), box(":", 14, -72, 1, 66))
    passage = stack(box(":", -42, -78, 84, 78),
                    *(box(";<=T"[n], -14 + n * 2, -8 - n * 7, 28 - n * 4, 5) for n in range(4)))
    curtain = stack(*(printed(facet("-" if x >= 0 else ",", (x, -84), (x + 22, -84), (x + 22, -66), (x + 11, -62),
                                    (x, -66)),
                              lattice, ",") for x in range(-44, 44, 22)),
                    *(crest(x, -73, 6, "{") for x in (-33, -11, 11, 33)))
    posts = [moved(masonry.pillar(84, 5), x, 0) for x in (-47, 47)]
    gate = edged(passage, mirrored(door), flip(darker(bastion)), bastion, *posts, curtain,
                 masonry.wall(-74 - 10, 92, 26), masonry.roof(-80, 116, 12, 92), masonry.roof(-108, 112, 20, 50),
                 *masonry.tower((48,), 26, -127), masonry.gable(0, -110, 34),
                 masonry.gable(-68, -110, 17), masonry.gable(68, -110, 17))
    return glowing(gate, *(layered(lantern(x, -62, 8)) for x in (-64, 64)))


def corner_turret() -> Picture:
    walls = [moved(stack(masonry.wall(0, 24, 22), masonry.roof(-20, 28, 7, 24)), x, 0) for x in (-52, 52)]
    turret = edged(*walls, masonry.footing(52, 50, 36), *masonry.tower((34, 26, 18), 22, -50))
    return glowing(turret, *(layered(lantern(x, -62, 4)) for x in (-44, 44)))


def crane_flight(phase: float) -> Picture:
    birds = ((-86, -104, .7, 4), (-58, -26, .8, 1), (-50, -84, .9, 3), (-20, -40, 1.05, 2), (-6, -92, 1.2, 0),
             (52, -52, 1.9, 5))
    picture: Picture = {}
    for n, (x, y, size, paper) in enumerate(birds):
        lift = WINGBEAT[(round(phase * len(WINGBEAT)) + n) % len(WINGBEAT)]
        put(picture, layered(crane(size, BRIGHT[paper], lift)), x, y + round(lift * 2))
    return picture


def kite_faces() -> list[Picture]:
    square = within(box("q", -20, -26, 40, 52), fan(0, 0, 0, 40, (0, 1), 24, "qr"), oval("Z", 0, 0, 17),
                    oval("_", 0, 0, 15), writing(0, -11, 14, 22, ":", 3), box(";", -20, -26, 40, 4))
    carp = within(mirrored(folded("I 0,24 18,12 18,-12 0,-24")), printed(box("F", -18, 2, 36, 24), waves),
                  *(stack(oval("{", x, -7, 5), oval(":", x, -7, 2.5)) for x in (-8, 8)), oval("r", 0, -18, 5, 2))
    moth = mirrored(printed(folded("h 0,2 22,14 24,0 4,-2 | Z 2,-1 17,-3 12,-16 0,-6 | r 12,4 18,8 19,2 | "
                                   "< 0,10 2,6 2,-8 0,-12"), blossoms, "h"))
    return [square, carp, moth]


def paper_kites(phase: float) -> Picture:
    picture: Picture = {}
    for n, (face, (x, y, drop)) in enumerate(zip(kite_faces(), ((6, -150, 26), (-46, -104, 20), (50, -88, 10)))):
        beat = (phase + n / 3) * 2 * pi
        x, y = x + round(sin(beat) * 2), y + round(sin(beat + 1.5) * 2)
        put(picture, line("]", (0, -4), (x, y), sag=8))
        for side, colour in ((-8, "r"), (8, "_")):
            put(picture, brushed(colour, *((x + side + m * 3 + sin(m * 1.3 - beat) * m, y + drop - 3 + m * 9, 1.2)
                                           for m in range(6))))
        put(picture, layered(face), x, y)
    return stack(picture, edged(folded("q -7,0 -7,10 -4,10 -4,0 | r 4,0 4,10 7,10 7,0 | _ -4,2 -4,8 4,8 4,2")))


def folded_rainbow() -> Picture:
    bands = [fan(0, 22, outer - 10, outer, (.02, .48), 30, tones)
             for outer, tones in zip(range(140, 90, -7), ("qr", "os", "TZ", "gh", "FI", "),", ",-"))]
    rail = fan(0, 22, 137, 141, (.02, .48), 30, "Ty")
    return edged(stack(*bands, rail), *(moved(gold_cloud(half, 17, x), x, y) for x, y, half in
                                        ((-118, -30, 34), (120, -36, 32), (-106, -10, 46), (108, -10, 46))))


def cart_wheel(x: int, y: int, radius: int) -> Picture:
    spokes = [brushed("<", (x, y, 1), (*polar(x, y, radius - 3, n / 14), 1)) for n in range(14)]
    rim = without(fan(x, y, 0, radius + 1, (0, 1), 28, ";<"), oval("k", x, y, radius - 5))
    studs = [oval("Z", *polar(x, y, radius - 2.5, n / 14), 1.2) for n in range(14)]
    return stack(*spokes, rim, *studs, oval("T", x, y, 7), crest(x, y, 6, "y"))


def blind(left: int, top: int, width: int, height: int) -> Picture:
    return {(x, y): "g" if (x - left) % 16 < 2 else "ST"[y % 2] for x in range(left, left + width)
            for y in range(top, top + height)}


def ox_cart() -> Picture:
    """A court carriage, with eyes behind its blind, and a folded ox asleep in the shafts."""
    body = within(printed(folded("; -74,34 -78,92 -6,92 -10,34"), waves), moved(gold_cloud(30, 9, 2), -56, -48),
                  box("q", -80, -38, 80, 4), box("T", -80, -39, 80, 1), blind(-40, -86, 28, 46),
                  box(":", -39, -72, 26, 8), *(oval("y", x, -68, 3, 1.6) for x in (-32, -20)),
                  box("Z", -42, -88, 2, 50),
                  crest(-60, -74, 9, "Z"))
    hood = within(without(oval("g", -42, -88, 50, 22), oval("k", -42, -76, 56, 16) | box("k", -99, -88, 120, 30)),
                  fan(-42, -40, 0, 90, (.1, .4), 26, "gh"), oval("Z", -42, -78, 58, 16))
    ox = folded("""; 22,0 20,20 32,34 44,0 | < 32,34 58,36 44,0 | = 58,36 70,40 76,14 44,0 | < 44,0 76,14 72,0 |
        ; 26,0 34,12 52,5 50,0 | ; 60,0 66,9 84,4 84,0 | r 36,35 54,37 52,18 38,16 | Z 38,16 52,18 52,15 38,13 |
        ; 20,20 14,8 17,2 19,10""")
    head = folded("""_ 72,38 64,46 68,56 69,47 76,42 | { 84,42 92,47 92,57 97,46 88,37 | < 70,38 80,43 80,16 75,18 |
        = 80,43 90,38 87,18 80,16 | ; 70,38 62,35 71,32 | < 90,38 98,35 89,32 | ^ 75,22 87,22 86,14 76,14 |
        : 73,31 77,29 | : 83,29 87,31 | : 78,18 79,18 | : 83,18 84,18""")
    return edged(ox, brushed("q", (-84, -32, 2), (-10, -33, 2), (30, -40, 1.6), (66, -34, 1.5)), body, hood, head,
                 *(tassel(x, -90, 12) for x in (-86, 2)), cart_wheel(-46, -31, 31))


def pinwheels(phase: float) -> Picture:
    wheels = ((-38, -72, 24, (BRIGHT[1], IVORY)), (40, -58, 21, (JADE, GOLD)), (2, -112, 36, (BRIGHT[0], GOLD)),
              (-14, -34, 14, (VIOLET, IVORY)))
    parts = [part for n, (x, y, size, papers) in enumerate(wheels)
             for part in (brushed("S", (x // 4, 0, 1.6), (x, y, 1.2)),
                          pinwheel(x, y, size, phase if n % 2 else 1 - phase, papers))]
    return edged(*parts, mirrored(folded("< 0,0 14,0 18,14 0,14 | Z 0,11 17,11 18,14 0,14")))
