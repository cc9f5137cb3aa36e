"""The crusher, 48x48: an ogre's head from the end of a temple roof. The pale line is the top of its box."""
from typing import NamedTuple

from actors.hazards.looks import CASTLE, CAVES, COAST, FOREST, SUMMIT, TOWN
from pixels.atlas import Atlas
from pixels.noise import hash01, noise
from pixels.picture import Picture, flip, grid, grids, moved, outline, put, recolour, rect, stack

SIDE = 48
STONE = "abcde"


class Look(NamedTuple):
    stone: str  # dark to light
    cap: str  # what has settled on its top, from the pale line down


LOOKS = {FOREST: Look(STONE, "jihg"), CAVES: Look("ABCDE", "IHGF"), SUMMIT: Look("pqrsy", "wMLK"),
         TOWN: Look(STONE, "MxvP"),
         CASTLE: Look("2JKLM", "wsrq"), COAST: Look("fFGHI", "wyto")}

# The left half of the face. Eyes: dozing, burning and screwed up.
DOZING, BURNING, SHUT = grids("""
................... .eee............... ...................
................... edddee............. ...................
..eeeeee........... dddddddee.......... ...................
.eddddddeeeee...... aaddddddddee....... ..eeee.............
edddddddddddddee... .aaaadddddddde..... .eddddeeee.........
daaaaaaadddddddde.. .akkkaaaddddddde... edddddddddeeee.....
.abbbbbbaaaaaaaaa.. .kyyyykkaaadddddd.. daaaaadddddddddee..
..bcccccccccccbb... .kywwyyyskkkaaaaa.. .abbbbaaaaaddddddd.
..bkkkkkkkkkkkkb... .kywwyrrrssskkkb... ..bkkkbbbbbaaaaaaa.
..bkwwwwwkkkwwkb... .ksyyyrkrrsssskb... ..bbbbkkkkkbbbbb...
...bkwwwwkkkwkb.... ..kssyrrrrssskb.... ..bbbbbbbbbkkkkb...
....bkkkkkkkkb..... ...kkssssssskb..... ...bbkkkkkkkbbb....
.....dddddddd...... ....dkkkkkkkd...... ....kkbbdddd.......
................... .....ddddddd....... ...................
""")
NOSE = grid("""
....ee
....ed
...edd
.eeddd
eddddd
dddccc
dkkcbb
.aaaaa
""")
CLOSED, GAPING, CLENCHED = grids("""
.................. ...aaaaaaaaaaaaaaa ..................
.....w............ ..akkkkkkkkkkkkkkk ..................
....ww............ .akwwwkwwekwwekwwe .aaaaaaaaaaaaaaaaa
....wwe........... akkwwekwwekwwekwwe akkkkkkkkkkkkkkkkk
...kwwek.aaaaaaaaa akkkwekkkkkkkkkkkk kwwekwwekwwekwwekw
..akwwekakkkkkkkkk akkkwkkkkkkkkkkkkk kwwekwwekwwekwwekw
.akkwwekkkdddddddd akkkkkkkkkkppppppp kkkkkkkkkkkkkkkkkk
akkdkkkkdd........ akkkkkkkkppqqqqqqp kwwekwwekwwekwwekw
.dd.dddd.......... akkwkkkkpqqrrrrrqq keedkeedkeedkeedke
.................. akwwekkkkkkkkkkkkk dkkkkkkkkkkkkkkkkk
.................. .kwwekwwekwwekwwek .ddddddddddddddddd
.................. .dkkkkkkkkkkkkkkkk ..................
.................. ..dddddddddddddddd ..................
""")
HORN = grid("""
y.....
yy....
yyt...
ytyt..
.yttoo
.tttoo
..toon
""")


def slab() -> Picture:
    """Bevelled and pitted, with an iron shoe."""
    picture: Picture = {}
    for x in range(1, SIDE - 1):
        for y in range(SIDE - 1):
            edge = "d" if x < 3 else "b" if x > SIDE - 5 or y > SIDE - 8 else "c"
            picture[x, y] = "b" if edge == "c" and hash01(x // 2, y, 9) < .05 else edge
    return picture


def head(look: Look, eyes: Picture, mouth: Picture) -> Picture:
    half = put(put(put({}, eyes, 4, 12), NOSE, 18, 20), mouth, 6, 28)
    picture = recolour(stack(slab(), half, flip(half, SIDE)), STONE, look.stone)
    horn = moved(outline(HORN), 13 if eyes is BURNING else 11, 7)
    put(picture, stack(horn, flip(horn, SIDE)))
    for y, c in enumerate("kdcba", SIDE - 6):
        rect(picture, 1, y, SIDE - 2, 1, c)
    put(picture, {(x, SIDE - 4): "e" for x in range(4, SIDE, 8)})
    for x in range(1, SIDE - 1):
        depth = 3 + round(noise(x / 3, 4) * 2.4)
        put(picture, {(x, y): look.cap[min(y, 2) if y < depth else 3] for y in range(depth + 1)})
        picture[x, depth + 1] = look.stone[0]
    return moved(outline(picture), -SIDE // 2, -SIDE)


def draw_all(atlas: Atlas) -> None:
    for theme, look in LOOKS.items():
        glaring = head(look, BURNING, CLENCHED)
        atlas.animation(f"crusher.idle{theme}", [head(look, DOZING, CLOSED), head(look, SHUT, CLOSED)], (150, 8))
        atlas.animation(f"crusher.tremble{theme}", [moved(glaring, x, 0) for x in (-1, 1)], 3)
        atlas.animation(f"crusher.slam{theme}", [head(look, BURNING, GAPING)])
        atlas.animation(f"crusher.landed{theme}", [head(look, SHUT, CLENCHED)])
        atlas.animation(f"crusher.return{theme}", [head(look, SHUT, CLOSED)])
