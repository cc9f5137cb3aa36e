"""The Night Parade on the march, toward the right. It is only scenery, so none of it has an actor's ink outline."""
from math import cos, pi, sin

from pixels.picture import Picture, moved, put, stack
from scenery.castle import masonry
from scenery.castle.colours import VIOLET
from scenery.castle.motifs import crest, gold_cloud, lantern, tassel
from scenery.castle.outworks import blind, cart_wheel
from scenery.castle.paper import (blossoms, box, brushed, darker, fan, folded, lattice, layered, line, mirrored, oval,
                                  printed, waves, within)
from scenery.colours import COLD_GLOW
from scenery.landmarks.parts import edged, flames, glowing
from scenery.shapes import above_ground, halo

GHOST_FIRE = "ghij"  # green, so that it is not taken for a wisp


def bob(phase: float) -> int:
    return -round(abs(sin(phase * 2 * pi)) * 2)


def legs(x: int, hip: int, phase: float, colour: str = "]") -> Picture:
    picture: Picture = {}
    for side in (1, -1):
        swing, lift = cos(phase * 2 * pi) * side * -hip * .4, max(0., -sin(phase * 2 * pi) * side) * 5
        leg = stack(brushed(colour, (x, hip - 3, 2), (x + swing * .6 + lift, hip / 2 - lift, 1.6),
                            (x + swing, -2 - lift, 1.4)), box(colour, round(x + swing), round(-3 - lift), 6, 2))
        put(picture, darker(leg) if side > 0 else leg)
    return picture


def eye(x: int, y: int, size: float, is_shut: bool = False) -> Picture:
    if is_shut:
        return line(":", (x - size, y), (x + size, y), sag=2)
    return stack(oval(":", x, y, size + 1, size * .8 + 1), oval("{", x, y, size, size * .8),
                 oval(":", x + size * .3, y, size * .45))


def ghost_fire(phase: float) -> Picture:
    y = -14 + round(sin(phase * 2 * pi) * 2)
    return stack(halo(0, y - 8, 22, COLD_GLOW), flames(((0, y, 26), (-15, y - 16, 11)), phase, GHOST_FIRE))


def bearer(x: int, phase: float, robe: str) -> list[Picture]:
    """A folded robe with a fox's mask."""
    body = folded("1 -12,12 -4,40 2,40 0,12 | 2 0,12 2,40 7,38 10,12 | 3 -2,38 14,30 12,20 0,26 | "
                  "T -8,24 1,24 1,21 -9,21", 1, robe)
    mask = folded("^ -4,42 -5,56 0,50 | { 2,50 5,57 7,48 | _ -5,44 -2,51 6,50 16,42 2,38 | r 4,46 8,45 | "
                  "r -1,43 3,42 | : 14,43 16,43 16,41 14,41")
    return [legs(x, -14, phase), moved(printed(body, blossoms), x, bob(phase)), moved(mask, x, bob(phase))]


def marching_lute(phase: float) -> Picture:
    belly = within(brushed("n", (0, -36, 1), (0, -37, 18), (1, -48, 19), (3, -66, 9), (5, -80, 4), (7, -100, 3)) |
                   oval("n", 0, -38, 19, 16), oval("o", 4, -44, 15, 20), printed(box("g", -20, -42, 42, 9), waves),
                   box("m", -7, -29, 16, 3), *(line("_", (x - 1, -29), (6 + x / 3, -98)) for x in (-2, 2, 5)),
                   eye(-7, -53, 4, True), eye(11, -53, 4, True))
    pegs = stack(folded("m 4,102 10,100 -6,90 -10,94"),
                 *(line("Z", (x, y), (x - 3, y + 9)) for x, y in ((-3, -101), (3, -104))))
    arm = stack(brushed("]", (-17, -46, 2), (-24, -34, 1.6), (-8, -34 + sin(phase * 4 * pi) * 3, 1.6)),
                fan(-9, -34 + sin(phase * 4 * pi) * 3, 0, 11, (-.06, .07), 2, "{_"))
    raised = brushed("]", (15, -54, 2), (25, -66, 1.6), (9, -82, 1.8))
    return edged(legs(0, -24, phase), *(moved(part, 0, bob(phase)) for part in (pegs, belly, raised, arm)))


def marching_sandal(phase: float) -> Picture:
    sole = oval("T", 0, -50, 17, 30) | oval("T", 1, -62, 19, 19)
    straw = {(x, y): "STZT"[(y + abs(x % 9 - 4) // 2) % 4] for x, y in sole}
    face = stack(straw, brushed("r", (-16, -52, 2), (-9, -68, 2.4), (2, -75, 2)),
                 brushed("r", (18, -52, 2), (12, -68, 2.4), (2, -75, 2)), eye(3, -58, 7, phase > .8),
                 oval(":", 3, -39, 8, 4),
                 brushed("K", (5, -38, 3), (8, -30, 3), (7 + sin(phase * 2 * pi) * 3, -24, 1.5)))
    wisps = [line("T", (x, -78), (x * 2 - 3, -88)) for x in (-6, -2, 2, 6)]
    arms = [brushed("]", (side * 15, -46, 2), (side * 26, -48, 1.6),
                    (side * 30, -56 + sin(phase * 2 * pi) * side * 9, 2))
            for side in (-1, 1)]
    return edged(legs(0, -22, phase), *(moved(part, 0, bob(phase)) for part in (*arms, stack(*wisps, face))))


def marching_mirror(phase: float) -> Picture:
    rim = stack(fan(0, -58, 0, 25, (0, 1), 16, "ST"), oval("Z", 0, -58, 21),
                mirrored(folded("T 9,78 20,92 18,72")))
    glass = within(oval("<", 0, -58, 20), oval("=", 3, -61, 17),
                   *(brushed("J", (x - 14, -40, wide), (x + 14, -78, wide))
                     for x, wide in ((phase * 70 - 35, 2.5), (phase * 70 - 28, .6))),
                   eye(-7, -61, 4.4), eye(9, -61, 4.4), folded("< -14,68 -1,68 -1,62 | = 3,62 3,68 16,68"),
                   folded(": -10,52 12,53 7,45 -4,45 | { -7,52 -3,52 -5,47 | { 5,53 9,53 7,48"))
    stand = moved(gold_cloud(22, 8, 2), 0, -29)
    return edged(legs(0, -22, phase), *(moved(part, 0, bob(phase)) for part in
                                        (stack(rim, glass), stand, tassel(-28, -54, 10), tassel(28, -54, 10))))


def lantern_procession(phase: float) -> Picture:
    """Their lanterns burn with ghost fire, which gives no warmth."""
    parts, glows = [], []
    for n, x in enumerate(range(-84, 85, 48)):
        step = (phase + n * .25) % 1
        top = -84 - n % 2 * 14 + bob(step)
        swing = round(sin(step * 2 * pi) * 2)
        parts += [brushed("S", (x + 11, -22, .8), (x + 13, top + 12, .8), (x + 28, top, .6)),
                  *bearer(x, step, (VIOLET, ":;<=", "ppqr", "EEFI")[n]),
                  lantern(x + 28 + swing, top + 13, 8, GHOST_FIRE)]
        glows.append(halo(x + 28, top + 13, 22, COLD_GLOW))
    return stack(*glows, edged(*parts))


def palanquin(phase: float) -> Picture:
    """The ember's light shows through its blind."""
    cabin = within(printed(box(";", -32, -60, 64, 44), lattice), blind(-20, -54, 40, 30),
                   {(x, y): "sy"[y % 2] for x, y in oval("k", 0, -38, 8 + sin(phase * 2 * pi), 10)},
                   box("q", -32, -21, 64, 5), *(box("Z", x, -60, 2, 44) for x in (-32, -22, 20, 30)))
    load = (brushed("q", (-86, -38, 2), (0, -40, 2.4), (86, -38, 2)), cabin, masonry.roof(-58, 46, 22, 8, VIOLET),
            mirrored(folded("Z 0,80 7,80 3,86 6,91 0,100")), tassel(-43, -64, 14), tassel(43, -64, 14))
    return edged(*bearer(-68, phase, ":;<="), *bearer(62, (phase + .5) % 1, ":;<="),
                 *(moved(part, 0, bob(phase)) for part in load))


def parade_float(variant: int, phase: float) -> Picture:
    """A wheeled tower, crowned with a halberd or with a great fan."""
    tapestry = within(printed(box("pE"[variant], -42, -88, 84, 62), waves),
                      moved(gold_cloud(34, 10, variant), -12, -44),
                      oval("Z", 12, -66, 14), oval(":", 12, -66, 12), crest(12, -66, 10, "{"),
                      box("T", -42, -88, 84, 3),
                      {(x, y): "TZ"[x % 2] for x in range(-42, 42) for y in range(-31, -26)})
    loft = stack(box(":", -38, -122, 76, 34), *(eye(x, -106 + x % 5, 2.6, (phase + x / 7) % 1 > .75)
                                                for x in (-27, -19, -4, 4, 19, 27)),
                 *(moved(masonry.pillar(34, 2), x, -88) for x in (-38, -12, 12, 38)), box("r", -46, -96, 92, 2),
                 *(box("q", x, -96, 2, 8) for x in range(-46, 46, 6)))
    crown = (stack(box("S", -1, -200, 3, 60), mirrored(folded("r 0,144 16,144 3,182 0,182")),
                   mirrored(folded("Z 0,196 9,199 14,214 6,204 0,203"))),
             stack(fan(0, -144, 0, 20, (.07, .43), 11, "lS"), fan(0, -144, 18, 54, (.07, .43), 16, "TZ"),
                   oval("r", 0, -180, 11)))[variant]
    body = edged(crown, tapestry, loft, masonry.roof(-120, 60, 24, 22, VIOLET), masonry.gable(0, -122, 22, VIOLET),
                 cart_wheel(-30, -22, 22), cart_wheel(30, -22, 22))
    swing = round(sin(phase * 2 * pi) * 1.4)
    return above_ground(glowing(body, *(layered(lantern(side * 55 + swing * (n > 0), -112 + n * 15, 5))
                                        for side in (-1, 1) for n in range(4))))
