"""The spitter, a wayside statue of 22x24 with its mouth 12 pixels up, and its seed, 18x10."""
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, outline, recolour, stack

HEIGHT, SEED_HEIGHT = 24, 10

SLAB, ROBE = (moved(grid(text), -11, top) for top, text in ((0, """
wwwwwwwwwwwwwwwwwwwwww
eiiiheeeeeeeedeeeeeeed
hhhghdddddddcddddddccc
.gcgccccccccccccccbbb.
"""), (14, """
....qqqqqqqqqqqqqq....
...ddqrsssrrrrrrqcc...
..deedqrrrrrrrrqdccb..
..deeddqrrrrrrqddccb..
..dedddcqqrrqqcddcbb..
..hddcccccqqcccccbbb..
eiiheeeeeeeeeeeeeeeedd
hhgddddddcddddddddcccb
ggcccccccbcccccccbbbbb
""")))
SERENE, PUFFED, SPITTING, BROKEN = (moved(head, -9, 4) for head in grids("""
..cccccccccccccc...... ..cccccccccccccc...... .cccccccccccccc....... ..ccccckcccccccc......
.ddddddddddddddcc..... .ddddddddddddddcc..... ddddddddddddddcc...... .ddddddkdddddddcc.....
.deeeeeeeeeeeeedc..... .deeekkeeeeeekkdc..... deeekkeeeeeekkdc...... .deeeekeeeeeeeedc.....
ddeeeeeeeeeeeeedc..... ddeeeyykkeekkyydc..... deeeeekkeekkeedc...... ddeeekekeeeekekdc.....
dcdeekeeekeekeeek..... dcdeesyyseeesysdc..... cdeekkeeeeeekkdceee... dcdeeekeeeeeekedc.....
dcdeeekkkeeeekkkc..... dcdeeeeeeeeeeeeddd.... cdeeeeeeeeeeeeeekkke.. dcdeekekeeeekekdc.....
dcdeeeeeeeeeeeeeeee... dcdewwweeeeeeeeeeed... cdeeeeeeeeeeeedkkkkkd. dcdeeeeeeeeeeeeeeee...
.cdeee88eeeeeedekkke.. .dewss9weeeeeedeeeee.. cdeeeeeeeeeeeedkppkkd. .cdekeeeeeeeeedekkke..
.cddeeeeeeeeeeddkkkd.. .dewsssweeeeeeddkkkd.. cddeeeeeeeeeeedkpqpkc. .cdkeeeekeeeeeddkkkd..
..cdddddddddddccddc... .cdeeeeeeddddccdddc... .cdddddddddddccckkkc.. ..ckddddkdddddccddc...
...cccccccccccb....... ..cdddddcccccbb....... ..cccccccccccb..ccc... ...cccccckccccb.......
"""))
SEED = moved(grid("""
.wwwwwwwwwwwwwwww.
nyyyyyyyyyyyyyyyyt
nnmottttttttttttto
nmnoooootttttoooon
nnmottttooooottto.
nmnooooooooooooon.
nnmnnooooooonnnn..
.nmnnnnnnnnnnnm...
..mm.mmmmmmmm.....
"""), -9, 0)
SPROUTS = grids("""
jji... ...... ......
.iih.. jjii.. ......
..hhgg .hhhgg jjiigg
.iih.. jjii.. ......
jih... ...... ......
""")


def statue(head: Picture, shake: int = 0) -> Picture:
    return moved(stack(outline(ROBE), moved(outline(head), shake, 0), outline(SLAB)), 0, -HEIGHT)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("spitter.idle", [statue(SERENE)])
    atlas.animation("spitter.warn", [statue(PUFFED), statue(recolour(PUFFED, "ys", "wr"), -1)], 3)
    atlas.animation("spitter.spit", [statue(SPITTING, 2), statue(SPITTING), statue(SERENE, -1)], (4, 7, 6), once=True)
    atlas.animation("spitter.defeat", [statue(BROKEN), statue(BROKEN, 1)], 5)
    atlas.animation("seed.fly", [moved(outline(stack(SEED, moved(SPROUTS[n], -15, 2))), 0, -SEED_HEIGHT)
                                 for n in (0, 1, 2, 1)], 4)
