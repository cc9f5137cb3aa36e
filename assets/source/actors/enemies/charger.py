"""The charger: a boar under a shrine's saddle cloth, 32x22."""
from math import atan2, hypot, pi, sin

from actors.enemies.beating import add_beating
from actors.shapes import ball, paint, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 22

BODY = moved(grid("""
..wwwwwwwwwwwwwwwwwwwwwwwwww.
.tyyyywwwwwwwwwwyyyyyyyyyyyyt
otttotqrrrrrrrrqttottottottoo
ootootqrrryyrrrqtoootooooooon
toottoqrryrryrrqotoootoooonnn
oooootqrrryyrrrqoooootooonnn.
oonoooqrrrrrrrrqoooooooonnn..
onoonoyqyqyqyqyqooonooonn....
oooooontntntntnnoooooonnn....
oonooooooooooooooooonoonn....
nonnoonoooonoooonooonnonn....
nnnnonnooonnooonnoonnnnnn....
.nnnnnnnonnnnonnnnnnnnnnm....
.mnnnnnnnnnnnnnnnnnnnnnnm....
..mnnnmmnnmmnnmmnnmmnnmm.....
...mmmm.mm.mm.mm.mm.mmm......
"""), -16, 0)
HEAD = moved(grid("""
.oo..............
.o8on............
.o88ottt.........
..n8otttto.......
.nnoottttto......
nnooooottttt.....
nnoooooooottto...
.noooooooootttt98
nnnoooooooooot988
.nnnooooooooon8p8
nnnnnooooooonn888
.mnnnnnnnnnnnn787
.mmnnnnmkkkkkk...
...mmmmnnnnnm....
.....mmmmmm......
"""), -1, 2)
TUSK = moved(grid("""
....w
...ww
...ww
..wwe
wwwe.
.ee..
"""), 6, 9)
SURLY, FURIOUS, PEERING, WINCING, DAZED = (moved(eye, 3, 6) for eye in grids("""
kk... kkk.. .wkk. ww... w.w..
.kkk. ykkkk wwkk. ..ww. .w...
.wwk. yrrk. wwww. ww... w.w..
..... .yy.. .ww.. ..... .....
"""))

# How far each hoof is ahead of its hip and off the ground: near hind, far hind, near fore, far fore.
Gait = tuple[tuple[int, int], ...]
STANDING: Gait = ((0, 0), (0, 0), (0, 0), (0, 0))
WALK: list[Gait] = [((2, 0), (-2, 0), (-2, 0), (2, 0)), ((0, 0), (0, 2), (0, 2), (0, 0)),
                    ((-2, 0), (2, 0), (2, 0), (-2, 0)), ((0, 2), (0, 0), (0, 0), (0, 2))]
GALLOP: list[Gait] = [((-6, 2), (-6, 1), (6, 2), (6, 3)), ((-3, 3), (-3, 2), (1, 0), (2, 0)),
                      ((4, 1), (3, 2), (-4, 1), (-5, 1)), ((-1, 0), (-1, 0), (2, 3), (2, 2))]
PAWING: list[Gait] = [((-2, 0), (-2, 0), hoof, (1, 0)) for hoof in ((4, 3), (2, 0), (-3, 0), (-5, 2))]


def leg(hip: int, ahead: int, lift: int) -> Picture:
    x, y = hip + ahead, 19 - lift
    return put(stroke("n", (hip, 13, 2.8), (x, y - 1, 1.6)), grid("edd\nddc"), x - 1, y)


def boar(gait: Gait, eye: Picture = SURLY, nod: int = 0, tail: int = 3) -> Picture:
    near_hind, far_hind, near_fore, far_fore = gait
    far_legs = recolour(stack(leg(-7, *far_hind), leg(6, *far_fore)), "nedc", "mdcb")
    body = stack(BODY, stroke("o", (-15, 5, .6), (-17.5, 5, .5), (-18, 5 + tail, .9)), leg(-11, *near_hind),
                 leg(1, *near_fore))
    head = stack(outline(HEAD), eye, outline(TUSK, "m"))
    return moved(stack(outline(far_legs), outline(body), moved(head, 0, nod)), 0, -HEIGHT)


def snort(size: float) -> Picture:
    return stack(ball(17 + size, -7, size, size * .8, "we"), ball(19 + size * 2, -5, size * .6, size * .6, "we"))


def swept(reach: float, fade: float) -> Picture:
    """The arc that the tusks cut, from the ground up to `reach` of the way round."""
    def colour_at(x: float, y: float) -> str:
        along = (1.1 - atan2(y + 20, x - 12)) / 2.1
        depth = 32 - hypot(x - 12, (y + 20) * 1.35)
        width = 9 * sin(pi * min(1, max(0, (along - fade) / (reach - fade))) ** 1.6)
        return "wyt"[int(3 * depth / width)] if fade < along < reach and 0 <= depth < width else ""
    return paint(12, -48, 48, 0, colour_at)


def toss() -> list[Picture]:
    steps: list[tuple[int, Picture]] = [(4, {}), (-2, swept(.6, 0)), (-6, swept(1, .1)), (-6, swept(1, .6)), (-3, {}),
                                        (0, {})]
    return [stack(arc, boar(GALLOP[n % 4], FURIOUS, nod, -4)) for n, (nod, arc) in enumerate(steps)]


def draw_all(atlas: Atlas) -> None:
    for suffix, eye in (("", SURLY), (".ridden", PEERING)):
        atlas.animation(f"charger.walk{suffix}", [boar(gait, eye, n % 2) for n, gait in enumerate(WALK)], 8)
        atlas.animation(f"charger.stand{suffix}", [boar(STANDING, eye), boar(STANDING, eye, 1, 1)], 26)
    atlas.animation("charger.paw", [stack(boar(gait, FURIOUS, 2, -4), snort(1 + n * .6))
                                    for n, gait in enumerate(PAWING)], 4)
    atlas.animation("charger.charge", [boar(gait, FURIOUS, 1 + n // 2, -2 - n % 2) for n, gait in enumerate(GALLOP)], 3)
    splayed = ((-3, 0), (-2, 0), (3, 0), (3, 0))
    atlas.animation("charger.stunned", [boar(splayed, DAZED, nod, 5) for nod in (3, 2)], 12)
    atlas.animation("charger.toss", toss(), (2, 2, 4, 4, 4, 4), once=True)
    add_beating(atlas, "charger", [boar(splayed, WINCING, -1, -4), boar(STANDING, WINCING, 1, -2)],
                [boar(gait, DAZED) for gait in GALLOP[::2]])
