"""The kodama, and the stump that it becomes."""
from actors.shapes import footed, leaned, star, stretched
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, grids, moved, put, recolour, stack

LEAF_RIGHT, LEAF_UP, LEAF_LEFT, LEAF_BLOWN, LEAF_WILTED = grids("""
...........ijjj. ........ijj..... ..ijjji......... ................ ................
.........iijjjih .......ijjjh.... hiijjjjih....... ................ ................
........hijjhih. .......ijhih.... .ghhhhhih....... .ijjjji......... ................
........hihhhg.. .......hihhg.... ....ggg.h....... hiijjjiih....... ....ooo.........
.......h..gg.... .......hgg...... .......h........ ..gghhg.h....... ..otto.o........
.......h........ .......h........ .......h........ .......h........ .otno..o........
""")
BODY = moved(grid("""
.....otyto.....
...ottttttoo...
.ootototoonoon.
.noononononnnm.
..hhiiiiiiihh..
..ijjjjjjjjji..
..ijwjjjjjjji..
..ijjjjjjjjji..
...ijjjjjjji...
....hijjjih....
"""), 0, 6)
AWAKE, ASLEEP, JOYFUL, WORRIED, STARTLED, FIERCE = (moved(face, 4, 11) for face in grids("""
..k...k. ........ ..k...k. ..k...k. .kk..kk. .kk...kk
..k...k. .kk..kk. .k.k.k.k .kk...kk .kk..kk. ..k...k.
s......s ........ s..mmm.s .x...... ...mm... s.mmmm.s
...nn... ...nn... ...mrm.. ...nnn.. ...mm... ...ww...
"""))
SNORE, SWEAT = grids("""
wwww .x.
..w. xwx
.w.. xxx
wwww .v.
""")
HANGING, WAVING, TRAILING = (moved(limbs, 0, 11) for limbs in grids("""
............... i.............i ...............
............... .i...........i. ...............
.i...........i. ............... hi...........ih
.h...........h. ............... ...............
............... ............... ...............
.....o.i.o..... ...oo..i..oo... ...oo.ioo......
.....oo..oo.... ...o.......o... ..o...o........
"""))
STUMP = grid("""
wwwwwwwwwwwwwwwwwwwwwwww
yyyttttttyyyyyyttttttyyy
yyttyyyyttttttttyyyyttyt
otyyyyyyyyyyyyyyyyyyyyto
.nttttttttttttttttttttm.
.nnnnnonnnnnnonnnonnnnm.
.ntoonottonnootonnoonnm.
.ntoonnnnnnnnnnnnnonnnm.
.ntonnnnmkkkkmnnnnoonnm.
.ntonnmkkkkkkkkmnnnonnm.
.nonnnkkkkkkkkkknnnonnm.
.nonnnkkkmmmmmmknnonnnm.
.notnnmkmmmmmmmmnnonnmm.
.ntoonommmmmmmmonnoonnm.
.ntoonnttttttttnnooonnm.
.nootonnnnnnnnnnnoonnnm.
.notoonootonnootonnonnm.
.nttoonootonnootonnonnm.
nootoonoootonnooonnonnnm
nottooonooooonnononnnnnm
ottoonnmnnoooonmmnoonnnm
ooonnnm..nnoonm...mnnnnm
onnm......nnnm......mnnm
""")
# What shows of the kodama in the stump's hollow.
PEEKING, DOZING, SQUEEZED = (moved(face, -6, -16) for face in grids("""
.hhiiiiiihh. .hhiiiiiihh. ............
hijjjjjjjjih hijjjjjjjjih .hhiiiiiihh.
ijjkjjjjkjji ijjjjjjjjjji ijkjjjjjjkji
ijjkjjjjkjji ijkkjjjjkkji ijjkkjjkkjji
isjjjjjjjjsi isjjjjjjjjsi iskjjjjjjksi
.ijjjnnjjji. .ijjjnnjjji. hijjnnnnjjih
..hiiiiiih.. ..hiiiiiih.. .hhiiiiiihh.
"""))
SHOOT = moved(grid("""
...jj
..jji
.jiih
.ihg.
h....
"""), 22, 6)


def spirit(leaf: Picture, face: Picture, limbs: Picture, lift: int = 0, lean: float = 0) -> Picture:
    return moved(footed(leaned(stack(leaf, BODY, face, limbs), lean, 12), 7), 0, -lift)


def stump(sway: int = 0) -> Picture:
    return footed(stack(STUMP, leaned(SHOOT, sway * .3, 10)), 12)


def add_moods(atlas: Atlas) -> None:
    # The plant is no lesson on paper: where its scroll is placed, the kodama itself waits to be met.
    atlas.animation("scroll.plant", [spirit(LEAF_UP, WORRIED, HANGING, 4), spirit(LEAF_LEFT, WORRIED, HANGING, 5),
                                     spirit(LEAF_UP, STARTLED, WAVING, 7), spirit(LEAF_BLOWN, STARTLED, WAVING, 6)],
                    (30, 30, 12, 12))
    atlas.animation("kodama.worried", [put(spirit(LEAF_BLOWN, WORRIED, TRAILING), SWEAT, 8, -14 + n)
                                       for n in range(3)], 10)
    atlas.animation("kodama.startled", [spirit(LEAF_UP, STARTLED, WAVING, lift, -.15) for lift in (3, 4)], 6)
    atlas.animation("kodama.fierce", [spirit(leaf, FIERCE, WAVING, lean=.15) for leaf in (LEAF_BLOWN, LEAF_LEFT)], 5)
    atlas.animation("kodama.asleep", [put(spirit(LEAF_BLOWN, ASLEEP, HANGING, -(n > 0)), SNORE, -13 - n, -18 - 3 * n)
                                      for n in range(3)], 30)
    atlas.animation("kodama.lodged", [PEEKING, DOZING], (50, 8))
    atlas.animation("kodama.burdened", [SQUEEZED])


def draw_all(atlas: Atlas) -> None:
    sway = [spirit(leaf, AWAKE, HANGING, lift) for leaf, lift in
            ((LEAF_RIGHT, 0), (LEAF_UP, 1), (LEAF_LEFT, 1), (LEAF_UP, 0))]
    atlas.animation("kodama.idle", [*sway, *sway[:3], spirit(LEAF_UP, ASLEEP, HANGING)], 11)
    atlas.animation("kodama.fly", [spirit(leaf, AWAKE, TRAILING, lean=.15)
                                   for leaf in (LEAF_BLOWN, LEAF_LEFT, LEAF_UP, LEAF_LEFT)], 4)
    drained = recolour(spirit(LEAF_WILTED, ASLEEP, HANGING), "jihws", "edced")
    atlas.animation("kodama.spent", [drained, moved(drained, 0, 1)], 24)
    atlas.animation("kodama.cheer", [
        spirit(LEAF_BLOWN, JOYFUL, HANGING), put(spirit(LEAF_UP, JOYFUL, WAVING, 3), star(1), -10, -16),
        put(spirit(LEAF_RIGHT, JOYFUL, WAVING, 5), star(2), 11, -17), spirit(LEAF_UP, JOYFUL, WAVING, 3)], 6)
    # The top is there from the first frame, because the hero may already be standing on it.
    hanging = moved(stump(), 0, 24)
    growth = ((.6, .5, "ijww"), (.85, 1.1, "hijj"), (1.15, .9, "noty"))
    atlas.animation("stump.grow", [moved(stretched(recolour(hanging, "mnot", tones), across, down), 0, -24)
                                   for across, down, tones in growth], 2, once=True)
    atlas.animation("stump.idle", [stump(), stump(-1)], 36)
    add_moods(atlas)
