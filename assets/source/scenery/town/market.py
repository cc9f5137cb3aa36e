"""The night market: the pottery tanuki, shops, a noodle cart and the mask seller's wall."""
from math import cos, pi, sin

from pixels.picture import Picture, flip, grids, moved, outline, put, stack
from scenery.colours import SLATE, THATCH
from scenery.landmarks.parts import boards, edged, glowing, paper_lantern, pole, tube
from scenery.shapes import lathe, tone_of
from scenery.town.colours import CREAM, INDIGO, PURPLE
from scenery.town.parts import (RICE, SPRING, WINE, angle_of, ball, block, curtain, cylinder, doorway, dressed, lattice,
                                lined, mark,
                                oiled_umbrella, on, polygon, red_lantern, roof, signboard, staves, steam, steaming,
                                timber, wall)
from scenery.town.things import cask

GLAZE = "mmnnno"

MASKS = grids("""
._.........{. .t.........t. ....[[[[[.... .....[[[..... ...uuuuuuu... .nn.......nn.
._q.......q{. .tt.qqqqq.tt. ..[[[[[[[[[.. ...qq[[[qq... ..uvuvuvuvu.. nmnnnnnnnnnmn
._qq_{{{{qq{. ..qqqqrrrrq.. .[[[_{{{{[[[. ..qqqqrrrrr.. .uuuuuuuuuuu. .nnnnnoooonn.
.__{{{{{{{{{. .qmmqqrrrmmr. .[[_[{{{[{[[. .q{{{qrr{{{r. .uott[tt[ttu. nnnnnnoooooon
__q{{{{{{{q{{ .qqmmmrmmmrr. .[__{{{{{{{[. .qqtmqrrmtrr. .uo{{ttt{{tu. nmmmmnnommmmo
__[[[{{{[[[{{ .qttmqrrmttr. .__[[{{{[[{{. .qqqqqrsrrrr. .oo{[ttt[{tt. mm{[mnnom[{mm
___{{{{{{{{{{ .qqqqrrrrrrr. ___{{{{{{{{{{ .qqqqpqrssrr. .oottttttttt. mmmmm___mmmmm
.qq_{{{{{{qq. .qqqqmrmrrrr. _KK_{{_{{{KK{ .qqqqqpqrrssr .ooottttmmtt. .nnn__[__nnn.
..__{{{{{{{.. .q{mmmmmmm{r. _KK_{{{{{{KK{ .q{{qqqppqqrr ..oottmqqmt.. .nnn__{__onn.
...__{{{{{... .q{{m{m{m{{r. .___{{q{{{{{. ..{{{mmm{{{.. ..ootttmmtt.. ..nn_[[[_on..
....__{{{.... ..qmmmmmmmr.. ..___{{{{{{.. ...{{{{{{{... ...oottttt... ...nn___nn...
.....[[[..... ...qqqqqrr... ....___{{.... .....{{{..... ....uu.uu.... .............
""")


def pottery_tanuki() -> Picture:
    """In his straw hat, with his flask and his book of debts."""
    hat = {(x, y): tone_of(THATCH, .45 + (x - 4) / 130 + int(angle_of(x - 4, y + 136) * 48) % 2 * .22)
           for x, y in ball(4, -136, 48, 33, "l")}
    hat = on(hat, ball(3, -130, 39, 28, "l"))
    tail = {(x, y): "m" if (x - y) // 7 % 3 == 0 else c
            for (x, y), c in tube((30, -22), (66, -20), (60, -58), (12, 8), GLAZE, 0).items()}
    head = stack(ball(0, -120, 33, 26, GLAZE), ball(0, -111, 36, 17, GLAZE[:5]))
    head = on(head, ball(1, -120, 31, 17, CREAM[1:4]))
    head = on(head, polygon(((-9, -140), (9, -140), (3, -114), (-3, -114)), "n"))
    for side in (-1, 1):
        head = on(head, stack(tube((side * 13, -123), (side * 24, -120), (side * 30, -104), (10, 6), "1m", 0),
                              ball(side * 14, -123, 6.4, 6.8, "_{{"), ball(side * 13, -124, 3.6, 4, "k"),
                              block(side * 13, -127, 2, 2, "w")))
    cheeks = [polygon(((side * 26, -124), (side * 45, -108), (side * 37, -107), (side * 40, -101), (side * 20, -97)),
                      "n")
              for side in (-1, 1)]
    head = stack(*cheeks, head)
    muzzle = stack(ball(0, -107, 13, 10, CREAM[2:]), ball(0, -104, 8, 4.5, "m"), ball(0, -107, 9, 3.6, "_"),
                   ball(0, -102, 4, 1.6, "q"), block(0, -111, 1, 7, "m"), ball(0, -113, 5, 3.6, "kk["))
    belly = stack(ball(1, -52, 34, 35, CREAM[1:] + "{"), block(-2, -38, 5, 1, "]"), block(0, -40, 1, 5, "]"))
    flask = stack(ball(-50, -40, 13, 16, CREAM[1:]), cylinder(-50, -64, 4, 11, CREAM[1:]), mark(WINE, -50, -39, "u"))
    book = stack(block(38, -64, 19, 28, "_"), block(38, -64, 2, 28, "^"), block(38, -64, 19, 3, "q"),
                 mark(RICE, 48, -49, "["))
    glints = stack(ball(20, -138, 3, 1.4, "t"), ball(33, -86, 1.6, 3, "t"))
    return stack(edged(hat, *(stack(ball(side * 24, -143, 9, 9, GLAZE), ball(side * 24, -142, 5, 5, "m"))
                              for side in (-1, 1)),
                       tail, dressed(-46, -8, 92, 8), ball(0, -58, 45, 48, GLAZE),
                       *(ball(side * 24, -13, 16, 8, GLAZE) for side in (-1, 1)), belly, flask, book,
                       *(tube((side * 32, -90), (side * 52, -86), (side * 48, -66), (9, 6.5), GLAZE, 0)
                         for side in (-1, 1)),
                       head, muzzle), glints)


def wares(variant: int) -> list[Picture]:
    if variant == 0:
        return [moved(cask(), x, y) for x, y in ((-30, -1), (-10, -1), (-20, -20), (28, -1))]
    if variant == 1:
        trays = [stack(*(ball(x + i, -20, 2.6, 2.6, tones) for i in (-6, 0, 6)), timber(x - 10, -18, 20, 3, "pqr"))
                 for x, tones in ((-26, "^_{"), (0, "ghi"), (26, "CK+"))]
        return [boards(-40, -15, 80, 15), *trays]
    return [oiled_umbrella(x, y, radius, tones) for x, y, radius, tones in
            ((-26, -14, 15, "pqr"), (27, -13, 14, INDIGO), (2, -10, 11, PURPLE[1:4]))]


def shop_front(variant: int) -> Picture:
    """A wine shop, a sweet shop or an umbrella maker's."""
    glyph = (WINE, RICE, SPRING)[variant]
    cloth = stack(curtain(0, -52, 42, 15, (INDIGO, "fggh", "ppqq")[variant]),
                  *(mark(glyph, x, -45, "{") for x in (-24, 0, 24)))
    picture = edged(wall(-42, -98, 84, 34, 27), lattice(-36, -90, 22, 14), lattice(15, -90, 22, 14, variant != 1),
                    roof(0, -98, 54, 18, 34), doorway(-42, -52, 84, 52), timber(-47, -56, 5, 56),
                    timber(42, -56, 5, 56),
                    *wares(variant), cloth, roof(0, -57, 58, 13, 42, False), signboard(0, -79, glyph))
    return glowing(picture, red_lantern(-53, -52), paper_lantern(53, -52))


def cart_wheel(cx: int, cy: int, radius: int) -> Picture:
    rim = {point: c for point, c in ball(cx, cy, radius, radius, "mno").items()
           if point not in ball(cx, cy, radius - 3, radius - 3, "m")}
    spokes = (pole((cx, cy), (cx + cos(n * pi / 5) * (radius - 2), cy + sin(n * pi / 5) * (radius - 2)), .8, "no")
              for n in range(10))
    return stack(*spokes, rim, ball(cx, cy, 3, 3, SLATE))


def noodle_cart(phase: float) -> Picture:
    chequers = {(x, y): "u_"[(x // 6 + y // 5) % 2] for y in range(-80, -70)
                for x in range(-36 - (y + 80), 36 + (y + 80))}
    bowls = [moved(lathe(4, lambda t: 3 + t * 3, "pqr"), x, y) for x, y in ((16, -36), (16, -40), (16, -44), (2, -36))]
    picture = edged(pole((30, -24), (62, -14), 1.4), timber(46, -19, 3, 19), timber(-34, -70, 3, 70),
                    timber(31, -70, 3, 70),
                    boards(-34, -34, 68, 22, "mno"), stack(ball(-17, -41, 10, 8, SLATE), block(-28, -48, 22, 2, "=")),
                    *bowls, timber(-38, -36, 76, 3), curtain(0, -69, 32, 10, "ppqq", phase), chequers,
                    timber(-38, -83, 76, 3), stack(block(12, -31, 15, 15, "_"), mark(RICE, 19, -24, "m")),
                    cart_wheel(-10, -15, 15))
    return steaming(glowing(picture, red_lantern(-45, -68, 5)), steam(-17, -49, 20, 5, phase),
                    steam(-4, -84, 28, 8, phase))


def mask_wall() -> Picture:
    frame = edged(stack(block(-48, -92, 96, 78, "m"), *(block(x, -92, 1, 78, "1") for x in range(-48, 48, 4))),
                  *(timber(-50, y, 100, 2, "STZ") for y in range(-86, -16, 18)),
                  timber(-53, -96, 4, 96), timber(49, -96, 4, 96), roof(0, -96, 62, 11, 48),
                  staves(-38, 0, 7, 10), staves(36, 0, 7, 10))
    for row in range(4):
        for n in range(6 - row % 2):
            mask = MASKS[(n * (1 + row % 2 * 4) + row * 2) % len(MASKS)]
            put(frame, outline(flip(mask, 13) if (n + row) % 3 == 0 else mask, "1"), n * 16 - 46 + row % 2 * 8,
                -88 + row * 18 + n % 2)
    return glowing(frame, lined(paper_lantern(-59, -90)), lined(paper_lantern(59, -90)))
