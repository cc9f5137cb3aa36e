"""The bones of a giant fish, which lies facing right. Every end is a knob, so that none is taken for a thorn."""
from math import atan2, cos, pi, sin

from pixels.picture import Picture, crop, moved, outline, put, stack
from scenery.colours import BONE
from scenery.landmarks.parts import Spot, edged, tube
from scenery.landmarks.stonework import bulge, carved, swollen
from scenery.shapes import pebble, slung

SPINE = -112  # its height where one piece meets the next
SPAN = 144


def bone(start: Spot, bend: Spot, end: Spot, radii: Spot, tones: str = BONE) -> Picture:
    knob = moved(pebble(radii[1] + 1, radii[1] + 1, tones[1:]), round(end[0]), round(end[1]))
    return stack(tube(start, bend, end, radii, tones, .2), knob)


def vertebra(x: int, y: int, radius: float) -> Picture:
    """A spool on its side."""
    heights = {(x + i, y + j): (waist ** 2 - j * j) ** .5 for i in range(-8, 9) for j in range(-14, 15)
               if abs(j) < (waist := radius * (.72 + .28 * sin(abs(i) / 6.5 * pi / 2) ** 2))}
    return carved(heights, BONE)


def fish_ribs() -> Picture:
    """The backbone arches and bristles, so that it is no floor."""
    joints = [(x, round(SPINE - 14 * cos(x / SPAN * pi))) for x in range(9 - SPAN // 2, SPAN // 2, 18)]
    far = [bone((x, y), (x + 26, y + 50), (x + 4, -2), (3, 2), "1" + BONE[:2]) for x, y in joints[::2]]
    fins = [bone((x, y), (x - 2, y - 20), (x - 13, y - 32 - n % 2 * 6), (3.4, 1.8), BONE[:4])
            for n, (x, y) in enumerate(joints)]
    near = [bone((x, y), (x - 36, y + 56), (x - 4, -38 if n == 1 else 2), (5.4, 3))
            for n, (x, y) in enumerate(joints[1::2])]
    return edged(*far, *fins, *near, *(vertebra(x, y, 10) for x, y in joints))


def fish_tail() -> Picture:
    """Its backbone meets that of ribs five cells to the right."""
    rays = [bone((-6, -86), (-22, -86 + n * 7), (-38 - abs(n) * 5, -84 + n * 19.5), (3.6, 2.2), BONE[:4 + n % 2])
            for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0)]
    joints = [(39, -110, 10.), (22, -104, 9.), (6, -95, 8.)]
    spurs = [bone((x, y), (x - 2, y + side * 16), (x - 12, y + side * (x + 56) * .4), (3, 1.8), BONE[:4])
             for x, y, _ in joints for side in (-1, 1)]
    web = {(x, y): BONE[(x + y) % 2 == 0 and x > -26] for y in range(-150, -18) for x in range(-52, -6)
           if -30 - abs(y + 85) * .25 < x < -6 - abs(y + 85) * .62}
    return edged(web, *rays, *spurs, vertebra(-9, -88, 12), *(vertebra(*joint) for joint in joints))


def fish_skull() -> Picture:
    """Its neck meets the backbone of ribs six cells to the left. The mouth gapes, and has only worn stumps of teeth."""
    # Ridges fan out over it from the snout.
    crown = {(x, y): z + sin(atan2(y + 60, 96 - x) * 40) * min(1., max(0, 6 - x) / 30) * 1.3
             for (x, y), z in bulge(-14, -54, 96, 74, 52).items()
             if x > -58 + (y + 104) ** 2 / 150 and y < -44 - (x + 10) * .13 + (x < 0) * x * -.2}
    swollen(crown, 22, -86, 27, 25, 9)
    swollen(crown, 22, -86, 19, 18, -19)
    swollen(crown, 46, -68, 22, 8, -6)
    skull = carved(crown, BONE[:4] + BONE[3])
    put(skull, pebble(13, 12, "kk1"), 22, -86)
    put(skull, pebble(3.5, 2.5, "k1"), 62, -76)
    for start, end, sag in (((-14, -122), (-4, -98), 3), ((-4, -98), (-12, -62), 0), ((-4, -98), (6, -104), 0),
                            ((40, -106), (46, -92), 2), ((0, -60), (58, -66), 3)):
        put(skull, {point: BONE[1] for point in slung(start, end, sag) if point in skull})
    gills = []
    for x, rx, ry in ((-50, 26, 52), (-36, 24, 46), (-22, 22, 36)):
        plate = carved(bulge(x, -ry - 2, rx, ry, 14), BONE)
        for n in range(-3, 4):
            put(plate, {point: BONE[1] for point in slung((x + 6, -ry + n * 3), (x - rx, -ry + n * 13))
                        if point in plate})
        gills.append(plate)
    jaw = bone((-14, -24), (30, 8), (76, -20), (11, 5))
    teeth = [moved(pebble(3, 5.5, BONE[2:]), x, y) for x, y in ((22, -17), (34, -17), (46, -18), (58, -21), (69, -25),
                                                                (26, -47), (38, -49), (50, -50), (62, -52), (73, -53))]
    throat = crop(moved(pebble(30, 30, "k1"), -6, -34), -20, -60, 60, 52)
    lip = bone((-6, -42), (30, -56), (79, -59), (4, 4))
    return stack(throat, edged(vertebra(-63, SPINE, 10), *gills[:2], *teeth, skull, gills[2], lip, jaw),
                 outline(moved(pebble(5, 5, BONE[1:]), -12, -32), "1"))
