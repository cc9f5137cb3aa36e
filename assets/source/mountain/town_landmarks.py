"""What stands by each of the town's stages, and the village's dojo."""
from math import pi, sin, sqrt

from actors.shapes import ball, flame, paint, stroke
from mountain.buildings import gable, inked, paired, roof, storey, tiered
from mountain.places import dais
from mountain.props import add_cycle, add_variants, shadowed
from mountain.town import LIT_WALL, TILES, glowing, red_lantern, steam
from pixels.atlas import Atlas
from pixels.picture import Picture, moved, put, rect, stack
from scenery.shapes import lathe, slung


def town_gate() -> Picture:
    posts = paired(stack(rect({}, -17, -26, 4, 26, "q"), rect({}, -15, -26, 1, 26, "r"), rect({}, -18, -3, 6, 3, "c")))
    lantern = {(x, y): "q" if y % 3 == 0 and c == "r" else c for (x, y), c in ball(0, -16, 6, 7, "ysrr").items()}
    return glowing(stack(inked(posts, rect({}, -20, -26, 40, 3, "r"), lantern, moved(roof(26, 6, TILES, .7), 0, -26),
                               moved(storey(13, 9, "qpty"), 0, -32), moved(roof(21, 11, TILES), 0, -40)),
                         rect({}, -1, -19, 2, 6, "w")))


def giant_tanuki() -> Picture:
    face = stack(ball(0, -33, 11, 8.5, "toon"), paired(stack(ball(-5, -33, 4, 3, "m"), ball(-4.5, -34, 1.8, 1.8, "w"),
                                                             {(-4, -34): "k"})),
                 ball(0, -29, 4, 2.6, "w9"), rect({}, -1, -31, 2, 2, "k"))
    flask = stack(ball(-17, -9, 4, 5.5, "wwe"), rect({}, -18, -17, 2, 4, "w"), rect({}, -18, -10, 2, 3, "u"))
    return glowing(inked(ball(0, -39, 17, 9, "yyto"), stroke("n", (12, -4, 4), (19, -11, 3.5)),
                         paired(ball(-7, -2, 5, 3, "nm")),
                         stack(ball(0, -15, 15, 14, "oonm"), ball(0, -13, 10, 10, "w998"), {(0, -9): "n"}),
                         paired(ball(-8, -41, 3, 3.4, "nm")), face, stroke("n", (-12, -22, 2.6), (-16, -17, 2)), flask))


def noodle_cart(awning: str) -> Picture:
    cloth = {(x, y): ("w", awning)[x // 3 % 2] for x in range(-12, 12) for y in range(-21, -15 + (x % 3 == 1))}
    return glowing(stack(inked(stack(storey(10, 16, LIT_WALL), rect({}, -11, -7, 22, 2, "o")), cloth,
                               stack(ball(-4, -2, 4, 4, "on"), ball(-4, -2, 1.4, 1.4, "m"))), red_lantern(13, -11)))


def bath_house(phase: float) -> Picture:
    chimney = lathe(58, lambda t: 4 - t * 1.4 + (t > .93), "mnq")
    curtain = {(x, y): "1" if y > -4 or x % 4 == 0 and y > -7 else "v" for x in range(-6, 6) for y in range(-10, 0)}
    return stack(moved(steam(phase, 22), 25, -60),
                 glowing(stack(moved(inked(chimney), 25, -2), tiered((28, 22, 16, 10), "qrty", "fgh]", "tpy", 10),
                               curtain,
                               *(red_lantern(x, -7) for x in (-22, -11, 11, 22)))))


def screen_inn() -> Picture:
    walls = stack(rect({}, -22, -19, 44, 19, "e"), rect({}, -24, -2, 48, 2, "n"), ball(-12, -10, 6.5, 6.5, "m"),
                  ball(-12, -10, 5.4, 5.4, "y"), rect({}, -11, -15, 1, 10, "m"), rect({}, -17, -9, 10, 1, "m"),
                  rect({}, -1, -16, 21, 14, "t"), stroke("n", (4, -3, .6), (9, -9, .6), (14, -11, .5)),
                  ball(8, -12, 4, 1.6, "g"), ball(15, -9, 3.4, 1.4, "g"),
                  *(rect({}, x, -17, 1, 15, "m") for x in (-2, 5, 12, 20)))
    return glowing(inked(walls, moved(roof(29, 14, "abcd", .55), 0, -17), moved(gable(10, "mey"), 0, -24)))


def oni_statue() -> Picture:
    club = stack(stroke("3", (19, -6, 1.6), (20, -38, 3.6)), {(19 + n % 2 * 2, -38 + n * 3): "e" for n in range(7)})
    cloth = {(x, y): "m" if (x + y // 2) % 5 == 0 else c for (x, y), c in ball(0, -13, 12, 5, "yt").items()}
    face = stack(ball(0, -38, 8.5, 6, "32"), ball(0, -34, 7, 6.5, "srq"), rect({}, -4, -31, 8, 2, "k"),
                 paired({(-4, -35): "y", (-3, -35): "k", (-4, -37): "k", (-3, -36): "k", (-5, -37): "k", (-4, -31): "w",
                         (-4, -32): "w"}))
    return shadowed(inked(ball(0, -5, 19, 6, "dcb"), club, paired(stroke("r", (-10, -26, 3.6), (-16, -17, 2.6))),
                          ball(0, -22, 11, 10, "srrq"), cloth, paired(ball(-9, -9, 7, 3.6, "srq")),
                          paired(stroke("w", (-5, -42, 1.6), (-7, -48, .5))), face))


def boiler(phase: float) -> Picture:
    tank = {(x, y): "y" if y % 10 == 0 and x % 3 == 0 else "m" if y % 10 == 0 else c
            for (x, y), c in lathe(30, lambda t: 15 * sqrt(min(1., (1.02 - t) * 3.4)), "mnost").items()}
    pipes = stack(stroke("c", (-13, -24, 2), (-23, -24, 2), (-23, -2, 2)),
                  stroke("c", (13, -17, 2), (22, -17, 2), (22, -36, 2)))
    furnace = {(x, y): "pq"[y % 3 > 0 and (x + y // 3 * 3) % 6 > 0] for x in range(-17, 17) for y in range(-11, 0)}
    gauge = stack(ball(0, -26, 4, 4, "we"), stroke("r", (0, -26, .4), (2 + sin(phase * 4 * pi), -28, .4)))
    body = inked(pipes, rect({}, -3, -47, 6, 8, "b"), moved(tank, 0, -11), gauge, furnace, rect({}, -6, -8, 12, 8, "k"))
    return stack(moved(steam(phase, 20), 0, -47), moved(steam((phase + .5) % 1, 18), 22, -37),
                 glowing(put(body, flame(9, 9, phase * 4 * pi))))


def tea_hall(phase: float) -> Picture:
    """Its kettle has a striped tail."""
    kettle = {(x, y): "d" if x % 3 == 0 and y % 3 == 0 and y < -17 else c
              for (x, y), c in ball(0, -16, 11, 8, "cbba").items()}
    tail = {(x, y): "mo"[x // 2 % 2] for x, y in stroke("o", (10, -13, 2), (16, -17 + sin(phase * 2 * pi) * 2, 3))}
    hall = stack(rect({}, -24, -33, 48, 33, "m"), rect({}, -20, -30, 40, 27, "p"), rect({}, -27, -3, 54, 3, "o"),
                 paired(rect({}, -24, -33, 3, 30, "r")), rect({}, -1, -33, 1, 10, "t"))
    return glowing(stack(inked(hall), moved(flame(16, 10, phase * 4 * pi), 0, -3),
                         inked(tail, stroke("b", (-9, -15, 2), (-16, -21, 1.2)), kettle, ball(0, -24, 5, 1.8, "yt"),
                               moved(roof(34, 17, TILES), 0, -30), moved(gable(13, "tpy"), 0, -36)),
                         paired(rect({}, -5, -15, 2, 2, "y"))))


def umbrella(x: int, y: int, tones: str) -> Picture:
    paper = {(i, j): "w" if j == y - 3 else tones[(i - x) // 3 % 2] for i, j in ball(x, y, 8, 6, "w") if j < y}
    return stack(rect({}, x, y, 1, 6, "o"), inked(paper))


def umbrella_canopy(phase: float) -> Picture:
    picture = inked(paired(moved(lathe(46, lambda _: 1, "no"), 27, 0)))
    for row, y in enumerate((-44, -28)):
        put(picture, dict.fromkeys(slung((-27, y), (27, y), 4), "1"))
        for n, x in enumerate(range(-17 + row * 8, 18, 17)):
            bob = round(sin((phase + n / 3) * 2 * pi))
            put(picture, umbrella(x, y + 7 + bob, ("rq", "vu", "yt", "76", "ih")[row * 3 + n]))
    return picture


def secret_screen() -> Picture:
    paper = paint(-12, -27, 12, -7, lambda x, y: "k" if 0 < x < 8 and y > -24 else
                  "m" if (x + 12) % 4 < 1 or (y + 27) % 5 < 1 else "y")
    return stack(inked(paper, moved(roof(16, 6, TILES), 0, -26)), dais("nty"))


def dojo() -> Picture:
    door = stack(rect({}, -4, -9, 8, 9, "k"), stroke("e", (-3, -2, .4), (2, -7, .4)),
                 stroke("e", (2, -2, .4), (-3, -7, .4)))
    banner = stack(rect({}, 25, -27, 1, 27, "o"), rect({}, 26, -26, 4, 14, "r"), rect({}, 27, -23, 2, 2, "w"))
    return stack(moved(glowing(stack(tiered((19,), "meey", "abcd", "mwr", 14), door, inked(banner))), 0, -15),
                 dais("nty"))


def draw_all(atlas: Atlas) -> None:
    for draw in (town_gate, giant_tanuki, screen_inn, oni_statue, secret_screen, dojo):
        atlas.animation(draw.__name__, [draw()])
    for animate in (bath_house, boiler, tea_hall, umbrella_canopy):
        add_cycle(atlas, animate.__name__, animate, 4, 12)
    add_variants(atlas, "noodle_cart", [noodle_cart(awning) for awning in "rvh"], 1)
