"""The guard: a tengu with a flat hat and a tall shield, 20x36."""
from actors.shapes import leaned, star
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, put, recolour, stack

HEIGHT = 36

HAT = moved(grid("""
wwwwwwwwwwwwwwwwwwww
bcddcccccccccccccbba
.aabbbbbytbbbbbbaaa.
"""), -10, 0)
HEAD = moved(grid("""
..eeeeqqqqqqq........
.ewwwerrrrrrrq.......
.ewwwrrrrrrrrr.......
ewwwerrrrrrrrrssssss.
ewwwerrrrrrrrrrrrrrrs
ewwewqrrrrrrrrqqqqqq.
.ewewwqrrwwwww.......
ewweewwqwwkkkw.......
.e.ewewwwwwwwe.......
....e..ewwwwe........
.........ewe.........
"""), -8, 3)
STERN, WRATHFUL, SHUT, CROSSED = (moved(eye, -1, 4) for eye in grids("""
www... www... www... .k.k..
.kkww. kkkww. ...ww. ..k...
.yykk. wwwkk. .kkkk. .k.k..
..yk.. .www.. ...... ......
"""))
ROBE, WING, WING_SPREAD, SHIELD = grids("""
...gghhhhhgg.. ......cc. c............ .eeeeeed.
..ghiiihhhwwg. ....ccbbb bcc.......... eddddddcc
.ghiihhhhhweg. ...cbbbbb .bbccc....... edtttoonc
.ghihhhhhhggg. ..cbbubbb cabbbbccc.... edtotoonc
.ghhhiiiihwwg. ..cbubbab .bbaubbbbcc.. edtotoonc
.gghhhhhiiirrr .cbbubabb ..abbuubbbbc. edtotoonc
.fgghhhhhhhrrq .cbubbabb .cbaabbuubbbb edddddccc
.ffggggggggg.. .cbubabb. ..bbbaabbubbb edtrrronc
.yyyytyyyytto. cbbbabba. ...abbbaabbb. edrrwrrnc
.ooootoooooon. cbabbaba. ....c.abbba.. edrwywrnc
.ewwwwewwwwed. cbabab... ............. edrrwrqnc
ewwwwwewwwwed. cb.b.b... ............. edtrqqonc
ewwwwedewwwwed b........ ............. edddddccc
ewwwwedewwwwed ......... ............. edtotoonc
deeeed.deeeedd ......... ............. edtotoonc
.............. ......... ............. edtotoonc
.............. ......... ............. edtotoonc
.............. ......... ............. edtotoonc
.............. ......... ............. edooonnnc
.............. ......... ............. ddccccccb
.............. ......... ............. .cbbbbbb.
""")
PLANTED, *STEPS, BRACED = (moved(legs, -12, 28) for legs in grids("""
.....rr.....qq.... ....rr.......qq... ......rr...qq..... ....qq.......rr... ......qq...rr..... ....rr.......qq...
.....rr.....qq.... ...rr.........qq.. ......rr...qqq.... ...qq.........rr.. ......qq...rrr.... ..rrr.........qq..
.....rr.....qq.... ...rr.........qq.. ......rr..ooooo... ...qq.........rr.. ......qq..ttttt... .rr...........qq..
.....rrr....qqq... ...rrr........qqq. ......rrr...n..... ...qqq........rrr. ......qqq...o..... .rrr..........qqq.
....ttttt..ooooo.. ..ttttt......ooooo .....ttttt..n..... ..ooooo......ttttt .....ooooo..o..... ttttt........ooooo
......o......n.... ....o..........n.. .......o.......... ....n..........o.. .......n.......... ..o............n..
......o......n.... ....o..........n.. .......o.......... ....n..........o.. .......n.......... ..o............n..
"""))


def tengu(legs: Picture, eye: Picture = STERN, shield_at: tuple[int, int] = (4, 12), spread: bool = False,
          shield: Picture = SHIELD) -> Picture:
    picture = moved(outline(WING_SPREAD), -19, 8) if spread else moved(outline(WING), -14, 12)
    put(picture, outline(stack(legs, moved(ROBE, -8, 13))))
    put(picture, outline(stack(HEAD, eye)))
    put(picture, outline(shield), *shield_at)
    return moved(put(picture, outline(HAT)), 0, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    gleaming = recolour(SHIELD, "edcbton", "wwedyto")
    atlas.animation("guard.walk", [tengu(legs, shield_at=(4, 12 - n % 2)) for n, legs in enumerate(STEPS)], 9)
    atlas.animation("guard.stand", [tengu(PLANTED), tengu(PLANTED, shield_at=(4, 13)), tengu(PLANTED, SHUT, (4, 13))],
                    (40, 34, 7))
    atlas.animation("guard.warn", [tengu(BRACED, WRATHFUL, (1, 12), True, gleaming),
                                   tengu(BRACED, WRATHFUL, (0, 12), True)], 3)
    atlas.animation("guard.shove", [tengu(legs, WRATHFUL, (7, 11), True, leaned(SHIELD, .12, 20))
                                    for legs in (BRACED, STEPS[1], STEPS[2], STEPS[3])], 3)
    atlas.animation("guard.block", [put(tengu(BRACED, SHUT, (2, 10), shield=gleaming), star(4), 11, -19),
                                    tengu(BRACED, SHUT, (3, 11))], (4, 8), once=True)
    atlas.animation("guard.defeat", [tengu(legs, CROSSED, (8, 14), True, leaned(SHIELD, .35, 20))
                                     for legs in STEPS[::2]], 5)
