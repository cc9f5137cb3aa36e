"""The wisp, 18x18: a ghost flame. Its tongues are pink while it hunts, and it burns a calm blue once it is won."""
from math import cos, pi, sin

from actors.shapes import ball, star, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, outline, put, recolour, sharp, stack

MIDDLE = -8
FRAMES = 6

HOLLOW, BURNING, SQUEEZED, KIND, BEAMING = (moved(face, -3, MIDDLE - 3) for face in grids("""
kk.....kk kk.....kk k.......k ......... .........
kkk...kkk krk...krk .kk...kk. ..k...k.. ..k...k..
kkk...kkk rsrk.krsr k.......k ..k...k.. .k.k.k.k.
.kk...kk. .rr...rr. ......... .9.....9. .9.....9.
......... ......... ...kkk... ...k.k... ...kkk...
..k.k.k.. .kkkkkkk. ...kpk... ....k.... ....r....
.k.k.k.k. .kwkwkwk. ...kkk... ......... .........
......... ..kkkkk.. ......... ......... .........
"""))


def tongue(root: tuple[float, float], way: tuple[float, float], width: float, phase: float) -> list[Picture]:
    """A waving tongue of fire: its outside, its core and its point."""
    knots = []
    for n in range(7):
        t = n / 6
        wave = sin(t * 5 - phase) * t * .16
        knots.append((root[0] + way[0] * t - way[1] * wave, root[1] + way[1] * t + way[0] * wave, width * (1 - t) + .3))
    point = put(stroke("z", *knots[3:]), {(int(knots[-1][0] // 1), int(knots[-1][1] // 1)): "w"})
    return [stroke("v", *knots), stroke("x", *((x, y, radius * .55) for x, y, radius in knots[:4])), point]


def ghost_fire(radius: float, blown: tuple[float, float], phase: float, pointed: bool) -> Picture:
    """A ball of fire, whose longest tongue reaches as far as `blown`."""
    x, y = blown
    tongues = [tongue((0, MIDDLE), (x, y), radius * .9, phase)]
    for side, shift in ((-1, 2), (1, 4)):
        length = .66 + .1 * cos(phase + shift)
        across = side * radius * .55 / (abs(x) + abs(y))
        way = (x - y * side * .3) * length, (y + x * side * .3) * length
        tongues.append(tongue((-y * across, MIDDLE + x * across), way, radius * .42, phase + shift))
    outsides, cores, points = zip(*tongues)
    skin = stack(*outsides, ball(0, MIDDLE, radius, radius, "v"))
    return stack(sharp(stack(skin, *points)) if pointed else outline(skin, "u"), *cores,
                 ball(.4, MIDDLE, radius - 1, radius - 1, "x"), ball(1, MIDDLE + .5, radius - 2.2, radius - 2.2, "w"))


def wisp(face: Picture, radius: float, blown: tuple[float, float], pointed: bool = True) -> list[Picture]:
    phases = [2 * pi * n / FRAMES for n in range(FRAMES)]
    return [moved(stack(ghost_fire(radius, blown, phase, pointed), face), 0, round(sin(phase) * .7))
            for phase in phases]


def draw_all(atlas: Atlas) -> None:
    atlas.animation("wisp.lurk", wisp(HOLLOW, 7, (-2, -17)), 7)
    atlas.animation("wisp.follow", wisp(HOLLOW, 7, (-11, -15)), 5)
    atlas.animation("wisp.warn", [recolour(frame, "vx", "z9") for frame in wisp(BURNING, 8.5, (0, -23))], 3)
    atlas.animation("wisp.lunge", [recolour(frame, "vx", "z9") for frame in wisp(BURNING, 7.5, (-25, -3))], 2)
    atlas.animation("wisp.gutter", wisp(SQUEEZED, 6.4, (-3, -12)), 6)
    atlas.animation("wisp.hurt", wisp(SQUEEZED, 7, (-16, -8), False)[::3], 5, once=True)
    # What is thrown off when it is won: the empty shell of its malice.
    shells = [{point: c for point, c in recolour(frame, "vxz", "787").items() if c != "w"}
              for frame in wisp(HOLLOW, 7, (-6, -15))]
    atlas.animation("wisp.defeat", shells, 4)
    atlas.animation("wisp.trail", wisp(moved(KIND, -1, 1), 5.6, (-6, -13), False), 6)
    atlas.animation("wisp.kindle", [stack(frame, moved(star(2 + n % 3), 9, -17 + n)) for n, frame in
                                    enumerate(wisp(moved(BEAMING, -1, 1), 6, (-12, -10), False))], 4)
