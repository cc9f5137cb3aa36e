"""The guard: a tengu with a flat hat and a tall shield, 20x36."""
from math import hypot

from actors.enemies.beating import add_beating
from actors.shapes import leaned, paint, star
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 36

HAT = moved(grid("""
wwwwwwwwwwwwwwwwwwwwww
yytyytyytyytyytyyttoto
.onnonnonnonnonnonnnm.
"""), -11, 0)
HEAD = moved(grid("""
...eeeeqqqqqqqq.......
..ewwwerrrrrrrq.......
.ewwwerrrrrrrrr.......
ewwwwerrrrrrrrr.......
.ewwesrrrrrrrrrsssssss
ewwwerqrrrrrrrrrrrrrrq
weweeerrrrrrrqq.......
ewwweeqrrwwwwww.......
we.eweeqwwkkkkw.......
..we.eweewwwwwe.......
..e...e..ewwe.........
"""), -9, 3)
STERN, WRATHFUL, PEERING, SHUT, CROSSED = (moved(eye, -1, 4) for eye in grids("""
kkk... kkk... .wkk.. ...... .w.w..
.kkkkk .kkkkk wwkkw. kkk... ..w...
.wwwk. .yyyy. wwwww. ..kkk. .w.w..
..ww.. .yyyy. .www.. .kk... ......
"""))
ROBE, WING, WING_SPREAD, SHIELD = grids("""
...gghhhhhgg.. .....dd.. d............ .eeeeeed.
..ghiiihhhwwg. ...ddcbb. cdd.......... eddddddcc
.ghiihhhhhweg. ..dcbbbbb .bcddd....... edyttoonc
.ghihhhhhhggg. .dcbbbbbb dabbbcddd.... edytotonc
.ghhhiiiihwwg. .cbbvbbbb .cbavbbbcdd.. edkkkkkkc
.gghhhhhiiirrr dcbvubbab ..abbvvbbbcd. edkkkkkkc
.fgghhhhhhhrrq cbbvbbabb .dcaabbvubbbb edytotonc
.ffgghhhgggg.. cbvubabb. ..bbbaabbubbb edkkkkkkc
..ytgggytttto. cbvbbabb. ...abbbaabbb. edkkkkkkc
..ooccccoooon. cbubabba. ....c.abbba.. edytotonc
.ceeeeceeeeedc cbabbaba. ............. edytotonc
.eeweeceeweedc cbabab... ............. edttotonc
ceewedceeweedc cb.b.b... ............. edttotonc
ceewedceeweddc b........ ............. edttooonc
ceeedcceeedddc ......... ............. eewddwdcc
.cddc..ccddcc. ......... ............. edttotonc
.............. ......... ............. edtoooonc
.............. ......... ............. edtoooonc
.............. ......... ............. edooonnnc
.............. ......... ............. ddccccccb
.............. ......... ............. .cbbbbbb.
""")
PLANTED, *STEPS, BRACED = (moved(legs, -12, 29) for legs in grids("""
.....wwe....edd. ....wwe......edd.. ......wwe...eedd. ....edd......wwe.. ......edd...wwww. ...wwe.......edd..
.....wwe....edd. ...wwe........edd. ......wwe..oooooo ...edd........wwe. ......edd..tttttt .wwwe.........edd.
.....wwww...eedd ...wwww.......eedd ......wwww..n..n. ...eedd.......wwww ......eedd..o..o. .wwww.........eedd
....tttttt.ooooo ..tttttt.....ooooo .....tttttt...... ..oooooo.....ttttt .....oooooo...... tttttt.......ooooo
.....o..o...n..n ...o..o.......n..n ......o..o....... ...n..n.......o..o ......n..n....... .o..o.........n..n
.....o..o...n..n ...o..o.......n..n ......o..o....... ...n..n.......o..o ......n..n....... .o..o.........n..n
"""))


def tengu(legs: Picture, eye: Picture = STERN, shield_at: tuple[int, int] = (4, 13), spread: bool = False,
          shield: Picture = SHIELD) -> Picture:
    picture = moved(outline(WING_SPREAD), -19, 8) if spread else moved(outline(WING), -14, 12)
    put(picture, outline(stack(legs, moved(ROBE, -8, 13))))
    put(picture, outline(stack(HEAD, eye)))
    put(picture, outline(shield), *shield_at)
    return moved(put(picture, outline(HAT)), 0, -HEIGHT)


def shock(x: int, width: float) -> Picture:
    """The bow wave of a bash, which is as tall as the shield's cover."""
    def colour_at(i: float, j: float) -> str:
        depth = 40 - hypot(i - x + 40, j + 24)
        thickness = width * (1 - (abs(j + 24) / 24) ** 2)
        return "wxv"[int(3 * depth / thickness)] if 0 <= depth < thickness else ""
    return paint(x - 16, -48, x + 1, 0, colour_at)


def draw_all(atlas: Atlas) -> None:
    gleaming = recolour(SHIELD, "edcbytonk", "wwedwytor")
    for suffix, eye in (("", STERN), (".ridden", PEERING)):
        atlas.animation(f"guard.walk{suffix}", [tengu(legs, eye, (4, 13 - n % 2), eye is PEERING)
                                                for n, legs in enumerate(STEPS)], 9)
        atlas.animation(f"guard.stand{suffix}", [tengu(PLANTED, eye), tengu(PLANTED, eye, (4, 14)),
                                                 tengu(PLANTED, SHUT, (4, 14))], (40, 34, 7))
    atlas.animation("guard.warn", [tengu(BRACED, WRATHFUL, (x, 13), True, gleaming) for x in (1, 0)], 3)
    atlas.animation("guard.shove", [tengu(legs, WRATHFUL, (7, 11), True, leaned(SHIELD, .12, 20))
                                    for legs in (BRACED, STEPS[1], STEPS[2], STEPS[3])], 3)
    atlas.animation("guard.block", [put(tengu(BRACED, SHUT, (2, 10), shield=gleaming), star(4), 11, -19),
                                    tengu(BRACED, SHUT, (3, 11))], (4, 8), once=True)
    lunges = [stack(shock(x, width), tengu(legs, WRATHFUL, (10, 10), True, leaned(gleaming, .12, 20)))
              for legs, x, width in ((BRACED, 27, 6), (STEPS[0], 32, 5), (BRACED, 36, 2.5))]
    atlas.animation("guard.bash", [tengu(BRACED, SHUT, (0, 13), True), *lunges, tengu(BRACED, STERN, (7, 12), True),
                                   tengu(PLANTED, STERN, (5, 13))], (3, 3, 3, 3, 6, 6), once=True)
    atlas.animation("guard.stunned", [tengu(BRACED, CROSSED, (2, 15), shield=leaned(SHIELD, lean, 20))
                                      for lean in (.3, .38)], 14)
    add_beating(atlas, "guard", [tengu(BRACED, SHUT, (6, 14), True, leaned(SHIELD, lean, 20)) for lean in (.25, .1)],
                [tengu(legs, CROSSED, (8, 14), True, leaned(SHIELD, .35, 20)) for legs in STEPS[::2]])
