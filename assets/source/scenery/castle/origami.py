"""The things of the folding rooms: a golden screen, three giant animals, and a paper moon."""
from math import pi, sin

from pixels.picture import Picture, flip, moved, put, stack
from scenery.castle.colours import IVORY
from scenery.castle.motifs import crane, gold_cloud, pine, tassel
from scenery.castle.paper import (blossoms, box, brushed, darker, fan, folded, gilded, lattice, layered, line, mirrored,
                                  oval, printed, waves, within, without)
from scenery.castle.things import irises
from scenery.landmarks.parts import edged

PANEL = 36


def golden_screen() -> Picture:
    """Six panels: a pine by a river, under the sun."""
    river = brushed("E", (-6, -74, 2), (34, -62, 5), (8, -44, 8), (50, -26, 12), (116, -18, 16))
    painting = within(gilded(box("T", -108, -120, 216, 120)), oval("r", 62, -88, 19), printed(river, waves),
                      moved(gold_cloud(40, 11, 3), 82, -70), moved(gold_cloud(44, 11, 5), -70, -106),
                      moved(pine(1.3, 1), -62, -6), *(moved(irises(1.3, x), x, -6) for x in (-20, -2, 20, 88)),
                      *(moved(layered(crane(.9, IVORY, lift)), x, y) for x, y, lift in ((8, -92, 1), (32, -78, -.5))))
    mount = {(x, y): ":" if y < -117 or y > -3 or abs(x + .5) > 105 else "qZ"[(x + y) % 4 == 0 and y % 2 == 0]
             for x, y in without(painting, box("k", -102, -113, 204, 106))}
    flat = stack(painting, mount)
    screen: Picture = {}
    for n in range(6):
        face = {(x, y - (x % PANEL if n % 2 else PANEL - 1 - x % PANEL) // 4): "l" if x % PANEL == 0 else c
                for (x, y), c in flat.items() if (x + 108) // PANEL == n}
        put(screen, face if n % 2 == 0 else darker(face))
    return edged(screen)


def origami_crane(phase: float) -> Picture:
    lift = sin(phase * 2 * pi) * 4
    far_wing = folded(f"p -14,36 {30},{128 + lift} 12,40 | q 12,40 30,{128 + lift} 34,56 26,30")
    tail = folded("q -26,14 -92,104 -20,22 | r -20,22 -92,104 -4,28 | p -26,14 -12,0 -4,28")
    neck = folded("r 6,22 68,104 72,100 20,8 | q 20,8 72,100 30,14 14,0")
    head = folded("s 66,101 70,107 98,80 | q 66,101 98,80 70,96")
    body = folded("q -24,20 0,48 0,0 -12,0 | r 0,48 26,20 14,0 0,0")
    wing = folded(f"r -26,18 -46,62 -44,{134 - lift} -4,20 | T -4,20 -44,{134 - lift} 6,66 20,20 | "
                  f"q -26,18 -4,20 20,20 0,8")
    return edged(*(printed(part, blossoms, "qrp") for part in (far_wing, tail, neck, body)), head,
                 printed(printed(wing, blossoms, "qr"), waves, "T"))


def origami_frog(phase: float) -> Picture:
    puff = max(0., sin(phase * 2 * pi)) * 7
    throat = folded(f"^ 8,22 {44 + puff},{26 - puff} 58,48 20,44 | "
                    f"_ {44 + puff},{26 - puff} {56 + puff},{36 - puff} 58,48")
    body = folded("""g -52,10 -34,46 -6,16 | h -34,46 8,70 18,40 -6,16 | i 8,70 38,72 62,52 18,40 |
        g -6,16 18,40 26,26 | h 18,40 62,52 60,46 24,36 | f 60,49 26,40""")
    thigh = folded("h -56,12 -40,40 -8,34 | g -56,12 -8,34 -22,10 | f -56,12 -22,10 -44,2")
    foot = folded("h -54,0 -44,8 -4,4 6,0 | i -20,0 -4,8 -2,0")
    arm = folded("h 12,36 26,30 22,16 12,14 | g 12,14 22,16 30,3 24,0 | i 18,0 28,6 46,0")
    eyes = [stack(folded(f"g {x - 10},66 {x - 7},80 {x + 5},83 {x + 11},68"), oval("Z", x + 1, -74, 6),
                  box(":", x - 3, -75, 8, 3)) for x in (38, 20)]
    return edged(moved(darker(arm), 16, 0), eyes[0], throat, printed(body, waves, "gh"), eyes[1],
                 printed(thigh, waves, "gh"), foot, arm)


def origami_fox(phase: float) -> Picture:
    wag = sin(phase * 2 * pi) * 4
    tail = folded(f"""o -16,0 -56,14 {-66 + wag},54 -34,34 | t -34,34 {-66 + wag},54 {-44 + wag},66 |
        n -16,0 -34,34 -20,16 | _ {-66 + wag},54 {-62 + wag * 2},96 {-54 + wag},58 |
        {{ {-54 + wag},58 {-62 + wag * 2},96 {-44 + wag},66""")
    body = folded("""n -30,0 -22,36 6,84 4,0 | o -30,0 -22,36 2,20 -4,0 | t 6,84 30,76 34,0 4,0 | { 10,78 30,76 20,34 |
        _ 10,78 20,34 14,60 | n 19,0 20,34 21,0 | ; 6,0 7,12 18,12 18,0 | ; 22,0 22,12 33,12 34,0""")
    face = mirrored(folded("""t 0,112 14,110 28,136 30,100 0,70 | m 18,112 26,128 27,106 | { 0,70 30,100 34,92 |
        { 0,70 8,90 30,100 | r 8,98 20,104 18,100 | : 7,94 18,99 | : 0,69 4,75 0,76"""))
    return edged(printed(darker(tail), lattice, "n"), printed(darker(body), lattice, "n"),
                 folded("r 2,80 36,80 20,62 | Z 17,64 23,64 23,58 17,58"), moved(face, 19, 0))


def paper_moon(phase: float) -> Picture:
    """It hangs on two cords, with a folded hare in it."""
    disc = within(oval("_", 0, 82, 52), fan(0, 82, 0, 60, (0, 1), 36, "_^"), oval("T", 0, 82, 42), oval("_", 0, 82, 41),
                  fan(0, 82, 0, 43, (.03, 1.03), 7, "_{_{{_^"))
    hare = folded("""] -22,0 -20,16 -4,24 8,16 6,0 | ^ -20,16 -4,24 -2,6 | ] 4,18 10,30 22,22 12,14 |
        ] 9,28 -2,46 4,28 | [ 12,29 8,48 15,28 | ] 6,0 8,12 14,0 | ^ -22,4 -28,8 -22,12 |
        r 14,24 16,24 16,22 14,22""")
    drift = round(sin(phase * 2 * pi) * 2)
    clouds = [stack(line("T", (x, 0), (x + way, y)), moved(layered(gold_cloud(30, 10, x)), x + way, y))
              for x, y, way in ((-48, 116, drift), (56, 60, -drift))]
    return stack(line("T", (-18, 0), (-18, 36)), flip(line("T", (-18, 0), (-18, 36))), tassel(0, 134, 8),
                 layered(stack(disc, moved(hare, 2, 106))), *clouds)
