"""What stands by each of the summit's stages: its own landmark, at a third of the size or so."""
from collections import Counter

from actors.shapes import ball
from mountain import sheets
from mountain.places import dais
from mountain.props import add_variants, shadowed
from pixels.atlas import Atlas
from pixels.picture import Picture, Point, moved, outline, put, recolour, rect, stack
from scenery.colours import AMBER_GLOW, COLD_GLOW, FIRE
from scenery.landmarks import crags, festival, heavens, temple
from scenery.shapes import above_ground, halo

BRIGHT = "tywsJ"  # lamps and gleams, which count double so that they survive


def shrunk(picture: Picture, scale: float = 3) -> Picture:
    """Each pixel takes the commonest colour of those that it stands for. Outlines and halos have no vote."""
    votes: dict[Point, Counter[str]] = {}
    for (x, y), c in recolour(picture, "ST", "mn").items():  # on the map, those letters are shadows
        if c not in AMBER_GLOW + COLD_GLOW:
            votes.setdefault((int(x // scale), int(y // scale)), Counter())[c] += 1
    return outline({point: max(count, key=lambda c: count[c] * (2 if c in BRIGHT else .3 if c == "1" else 1))
                    for point, count in votes.items() if count.total() > scale * scale * .45}, "1")


def lit(picture: Picture, y: int, radius: int) -> Picture:
    return stack(halo(0, y, radius, AMBER_GLOW), shadowed(picture))


def ice_cave() -> Picture:
    arch = outline(above_ground(ball(0, 0, 14, 22, "JYIW")), "E")
    return stack(moved(put(arch, above_ground(ball(0, 0, 8, 14, "E"))), 0, -6), dais("nty"))


def snowdrift() -> Picture:
    """It lies across a path that runs up and down, in the colours of the night that keeps it there."""
    return stack(*(outline(ball(x, y, rx, rx * .7, "ON5"), "2") for x, y, rx in ((2, -11, 9), (-7, -4, 8), (6, -2, 9))))


def village() -> Picture:
    return stack(moved(lit(shrunk(festival.stalls()[0], 2), -14, 24), 0, -7), dais("nty"))


def draw_all(atlas: Atlas) -> None:
    sheets.add_sheet(atlas, "summit.earth", [fairground], sheets.SMALL)
    sheets.add_path(atlas, "summit.bridge", sheets.bridge("no", "lZ"))
    for name, picture in (("temple_gate", temple.temple_gate()), ("crow_pine", crags.crow_pine()),
                          ("frozen_fall", crags.frozen_fall()), ("star_tower", heavens.star_tower()),
                          ("buried_pagoda", temple.buried_pagoda())):
        atlas.animation(name, [shadowed(shrunk(picture, 4))])
    for name, picture in (("ice_house", crags.ice_house()), ("armillary", heavens.armillary()),
                          ("great_bell", temple.great_bell()), ("tengu_mask", heavens.tengu_mask())):
        atlas.animation(name, [shadowed(shrunk(picture, 3.5))])
    atlas.animation("drum_tower", [lit(shrunk(festival.drum_tower()), -26, 34)])
    add_variants(atlas, "stall", [lit(shrunk(stall), -9, 17) for stall in festival.stalls()], 1)
    atlas.animation("kite", [stack(rect({}, 0, -22, 1, 22, "^"), shrunk(heavens.kite(0, n / 4))) for n in range(4)], 9)
    atlas.animation("fireworks", [moved(frame, 0, -30) for frame in festival.fireworks(FIRE + "w", 17, 6)], 7)
    atlas.animation("ice_cave", [ice_cave()])
    atlas.animation("snowdrift.shut", [snowdrift()])
    atlas.animation("snowdrift", [dais("bed")])
    atlas.animation("village", [village()])


def fairground(s: sheets.Spot) -> str:
    """Earth that the dancers have trodden bare."""
    if s.inside < 0:
        return "N" if s.inside > -1.4 else ""
    return "lmn"[(s.inside > 1.5) + (s.inside > 4 and sheets.blots(s.x, s.y, 8, 4, sheets.SMALL, 3) > .3)]
