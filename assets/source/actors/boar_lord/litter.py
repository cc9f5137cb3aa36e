"""What the great boar sends out: piglets, tremors and boulders."""
from actors.effects import puff
from actors.joints import Joint, shaded
from actors.shapes import stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, grid, moved, outline, put, stack

PIGLET = moved(grid("""
..wwwwwwwwwwwwwwwwww.....
.tyyyyyyyyyyyyyonyyyt....
ooooooooooooooon8otttt...
onnnnnnnnnnnnnon88otttt..
oyyyyyyyyyyyyyoonotwktt..
otttttttttttttoootkkktt98
onnnnnnnnnnnnnooottkkt988
oyyyyyyyyyyyytoottttttp8p
nottttttttttoooo88ttto888
nnnnnnnnnnnnnnooottwoo77.
.nooooooooooonnoooowkk...
..nnnoooooonnnnnnoooo....
....nnnnnnnnn...nnnn.....
"""), -12, -17)
TRIPPING = (((-3, 1), (3, 1)), ((0, 0), (1, 0)), ((3, 1), (-3, 1)), ((0, 2), (0, 2)))


def piglet(hooves: tuple[tuple[int, int], ...], wag: int) -> Picture:
    legs = (put(stroke(colour, (hip + gap, -6, 1.8), (hip + gap + ahead, -3 - lift, 1.1)), grid("dc"),
                hip + gap + ahead - 1, -2 - lift)
            for colour, gap in (("m", 3), ("n", 0)) for hip, (ahead, lift) in zip((-8, 2), hooves))
    return outline(stack(*legs, stroke("t", (-12, -13, .5), (-14, -13, .5), (-15, -14 - wag, .7)), PIGLET))


def tremor(n: int) -> Picture:
    splinters: Picture = {}
    for place, x in enumerate((-7, 5, -1)):
        joint = Joint(x, 0, 12 + x * 2)
        height = (8, 12, 17)[place] + 3 * hash01(n, place)
        put(splinters, outline(stack(joint.shape("z", (-4, 0), (0, -height), (4, 0)),
                                     joint.shape("q", (1, 0), (0, -height), (4, 0)),
                                     joint.line("w", (0, 1 - height, .4), (0, 4 - height, .8)))))
    trail = (puff(-10 - (m + n / 3) * 6, -3 - m, 4 - m * .6, (m + n / 3) / 3) for m in range(3))
    chips = (moved(outline(grid("dc\ncb")), round(-12 + 20 * hash01(n, m, 1)), -16 - round(8 * hash01(m, n)))
             for m in range(2))
    return {(x, y): c for (x, y), c in stack(*trail, splinters, *chips).items() if y < 1}


def boulder() -> Picture:
    here = Joint(0, 0, 0)
    stone = shaded(here.shape("d", (-10, -20), (10, -20), (10, -13), (6, -7), (-5, -6), (-9, -11)), "edc", 2)
    put(stone, here.line("b", (2, -19, .3), (0, -15, .3), (3, -12, .3)))
    points = (stack(here.shape("z", (x - 3, -9), (x, tip), (x + 3, -9)), here.line("w", (x, tip - 2, .4), (x, tip, .4)))
              for x, tip in ((-5.5, -3), (5.5, -3), (.5, 0)))
    return outline(stack(*points, stone))


def trickle(n: int) -> Picture:
    """Grit that runs down to show where the boulder will fall."""
    return {(round(12 * hash01(grain) - 6), 3 + (grain * 24 + round(14 * hash01(grain, 1)) + n * 6) % 168 + y): colour
            for grain in range(21) for y, colour in enumerate("eww")}


def draw_all(atlas: Atlas) -> None:
    standing = piglet(((0, 0), (0, 0)), 0)
    atlas.animation("piglet.peep", [stack(standing, puff(-8, -7, 8, .2), puff(4, -5, 6, .3)),
                                    stack(standing, puff(-12, -9, 7, .7)), piglet(((0, 0), (0, 0)), 2)], 6, once=True)
    atlas.animation("piglet.scamper", [piglet(hooves, n % 2 * 2) for n, hooves in enumerate(TRIPPING)], 4)
    atlas.animation("piglet.defeat", [piglet(hooves, 2) for hooves in TRIPPING[::2]], 5)
    atlas.animation("tremor.idle", [tremor(n) for n in range(3)], 4)
    atlas.animation("boulder.lodged", [{(x, y - 13): c for (x, y), c in boulder().items() if y > -8}])
    atlas.animation("boulder.tremble", [stack(trickle(n), moved(boulder(), n % 2 * 2 - 1, 0)) for n in range(8)], 3)
    streaks = (stroke("e", (x, -24, .6), (x, -36 + abs(x), .3)) for x in (-6, 0, 6))
    atlas.animation("boulder.fall", [stack(*streaks, boulder())])
