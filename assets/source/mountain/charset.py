"""The map's figures, in the common 288x256 layout: the courier, the kodama, and the courier in a cape."""
from actors.hero_rig import Dye, dyed, undyed
from pixels.picture import Picture, crop, flip, grid, grids, moved, outline, put, stack

WIDTH, HEIGHT = 288, 256
FRAME_WIDTH, FRAME_HEIGHT = 24, 32

HAT = grid("""
........yy........
......yywwyt......
....yywwyyyyto....
..yywyyytyyyttoo..
yyyyttyyyttyyttooo
.oottttttttooooon.
""")
# Facing up, right and down.
BODIES = grids("""
..12222221.. ..1222111... ..12111121..
..12233221.. ..1228888... ..18888881..
..11222211.. ..12899k99.. ..89k99k98..
...811118... ...1899k9... ...9k99k9...
..qrrssrrq.. ..qrrssrrq.. ..qrssrrrq..
.ewttttoowe. ttoqqrrrq... .ewqqrrqqwe.
.ewosysnnwe. oynewwwue... .ewwwuwrrwe.
.eeoywynnee. ywnewwuwe... .eewuwwrqee.
...osysnm... sym122y1.... ...12yt21...
...nnnnmm... nnmuvvuu.... ...uvvuvu...
""")
CAPES = grids("""
.tytyytytto. ..tyyto..... .tyt....tto.
tytytytototo .tytyto..... tyto....otoo
ttotytotoono tytotoo..... tton....noon
otototonono. totonon..... o.n......n.n
.o.n.o.n.n.. o.n.n....... ............
""")
FRONT_LEGS = grids("""
...uvu.vu... ...uv..vu... ...uv.uvu...
...ww..uu... ...ww..ee... ...uu..ee...
...ww..oo... ...ww..ee... ...oo..ee...
...oo....... ...oo..oo... .......oo...
""")
SIDE_LEGS = grids("""
..uuuvvv.... ...uvvu..... ..vvvuuu....
.ee...vww... ....ww...... .ww...uee...
.oe....ww... ....ww...... .ow....ee...
.......ooo.. ....ooo..... .......ooo..
""")
HANDS = (((1, 8), (10, 7)), ((1, 8), (10, 8)), ((1, 7), (10, 8)))
SCARVES = grids("""
...... ...... sr....
srrr.. ..srrr .qrrrr
.qqrrr srrqq. ...qq.
...... qq.... ......
""")
SPIRITS = grids("""
...otyto... ...otyto... ...otyto...
.otttttoon. .otttttoon. .otttttoon.
nonononnnnm nonononnnnm nonononnnnm
.hhiiiiihh. .hhiiiiiih. .hiiiiiiih.
.iijjjjjii. .iijjjjkji. .ijkjjjkji.
.iijjjjjii. .iijjjjkjj. .sjkjjjkjs.
..iijjjii.. ..iijjsji.. ..ijjnjji..
...hiiih... ...hiiih... ...hiiih...
...o...o... ...o..o.... ...o...o...
""")
LEAVES = grids("""
.ijji...... .....ij.... ......ijji.
..hhih..... ....ijh.... .....hihh..
.....h..... .....h..... .....h.....
""")


def bareheaded(heading: int, frame: int, caped: bool, dye: Dye = undyed) -> Picture:
    sideways = heading == 1
    dip = frame != 1
    body = dict(BODIES[heading])
    # The pack's flame has the scarf's colours too, and is lower down; only from the front does the scarf hang so far.
    put(body, dyed(crop(body, 0, 0, 12, 8 if heading == 2 else 6), dye))
    if caped:
        put(body, CAPES[heading], 0, 5)
    if sideways:
        body[(7, 5, 3)[frame], 8] = "9"
    else:
        put(body, {point: "9" for point in HANDS[frame]})
    scarf = moved(SCARVES[frame], -3, 2) if sideways else moved(flip(SCARVES[frame], 6), 8, 3)
    legs = moved((SIDE_LEGS if sideways else FRONT_LEGS)[frame], 0, 10)
    return moved(stack(legs, moved(stack(dyed(scarf, dye), body), 0, dip)), 6, 17)


def on_head(hat: Picture, frame: int) -> Picture:
    return moved(hat, 3, 11 + (frame != 1))


def courier(heading: int, frame: int, caped: bool) -> Picture:
    return stack(bareheaded(heading, frame, caped), on_head(HAT, frame))


def kodama(heading: int, frame: int) -> Picture:
    return moved(stack(SPIRITS[heading], moved(LEAVES[frame], 0, -3)), 6, 22)


def sheet() -> Picture:
    picture: Picture = {}
    for row in range(4):
        for frame in range(3):
            heading = 1 if row == 3 else row
            figures = courier(heading, frame, False), kodama(heading, frame), courier(heading, frame, True)
            for n, figure in enumerate(figures):
                put(picture, outline(flip(figure, FRAME_WIDTH) if row == 3 else figure),
                    (n * 3 + frame) * FRAME_WIDTH, row * FRAME_HEIGHT)
    return picture
