"""Those who speak, as they stand in a stage. Each faces the player, breathes, blinks and moves its lips."""
from actors.shapes import footed
from pixels.atlas import Atlas
from pixels.picture import Picture, bounds, grids, moved, put, stack

# In a grid, E is an eye and M a mouth.
ELDER, MAIDEN, WOODCUTTER = grids("""
..................... ................... .........................
..................... ......1222211...... .................oncde...
..................... .....123332221..... ........12221....cccdew..
..................... ....12322222221.... ......122332221..bccdew..
.tty................. ...w12222222221w... ......wwwwwwwwvw.on.cde..
t..oy................ ...r12121212121r... ......vwvwwvwwvw.on.d....
o..o....99999........ ...w19999999991w... ......1999999991.on......
.no...999w99998...... ....19EE999EE91.... ......9119991198.on......
..o..e999999998e..... ....19EE999EE91.... ......99E999E998.on......
..o..ewww999wwwe..... ....18s99999s81.... ......99E989E998.on......
..o..w9EE999EE9w..... ....1199MMM9911.... ......2999889992.on......
..o..e999989998e..... ....12188888121.... ......229MMMM922.on......
..o...9wwwwwww8...... ....12wwr8rww21.... .......22222222..on......
.998..wwwMMMwww...... ...ww2wwwrrww2ww... ....hhiio8888oihh998.....
.888u.wwwwwwwwe.u.... ..www1wwwrwww1wwe.. ...hiiiiho88ohiih888.....
..ouvvuwwwwwweuvvu... ..wwwwwwrwwwwwwwe.. ..hiiiiiihoohiihgon8.....
..ouvvvwwwwwwevvvuu.. .wwwewwwwwwwwwewwe. ..9998hiiihhiiihgon8.....
..ouvvvuwwwweuvvvuu.. .wwwewww999wwwewwe. ..9988hiiihiiihhg88......
..ouuvvvwwweuvvuvuu.. .wwweeew998weeewwe. ..998.hiihiiiihhg........
..o.uuvvuweuvvvuvuu.. .wwweqssrrrrrqewwe. ..998.ttyttttttoo........
..o.uuvvvuuvvvvu99u.. .wrweqrrrwrrrqewre. ..888.oottyoooonn........
..o..uttttytttto88... .wwweqrrwrwrrqewwe. ......hiiotiiihhg........
..o..uooootoooon..... .wrw.qsrrrrrrq.wre. ......hiiiohiihhg........
..o..uvvvvuvvvuu..... ..e..qsrrqrrrqq.e.. ......gghhggghggg........
..o..uvvvvuvvvuu..... ....qrsrrqrrrqq.... ......noon..noonm........
..o..uvvvvuvvvuu..... ....qrsrrqrrrrq.... ......noon..noonm........
..o..uvvvuuvvvuu..... ....qsrrrqqrrrq.... ......nonm..nonnm........
..o.uvvvvuvvvvuuu.... ...qrsrrrqqrrrqq... .......edd...edd.........
..n.uvvvvuvvvvuuu.... ...qrsrrrqqrrrrq... .......dde...dde.........
..n.uuuuuuuuuuuuu.... ...qqqqqqpqqqqqp... .......edd...edd.........
..n...ww....ww....... ......ww...ww...... ......9998...9998........
..n..ttto..ttto...... .....rrrq.rrrq..... ......ttto...ttto........
""")
GRANNY, CHILD, MONK = grids("""
................... ................... ..................ty.
................... ................... .................t..y
................... ................... .......tyyt.....yt..t
................... ................... .....tyyyytto...t.ty.
........ede........ ................... ...tyywyyytttoo...o..
....y..ewwed....... ................... ..tyyyytyyttttoo..o..
....rttdeedtt...... ..........w...w.... .ttyyytyyyttottoo.o..
.....eewwweed...... ..........wr.rw.... .oottttttttooooon.o..
....ewwweweeed..... ......1222wwwww.... ....78888888887...o..
....ew9999999ed.... .....12332wkwkw.... ....89EE999EE98...o..
....e999999999d.... ....122222rwwwr.... ....99999899998...o..
....e9EE999EE9d.... ....1212121wkw1.... .....999MMM998....o..
.....s9998999s..... ....19999999e91.... ......8999998....998.
.....999MMM998..... ....19EE999EE91.... ....33w88888tt3..888.
......8999998...... ....19EE999EE91.... ...3443w888tyt43333..
....566w888w665.... .....s9999999s..... ..344443wwtyt4443433.
...56766w8w66665... ......99MMM98...... ..34444m3tyt44433433.
..5676666w6666655.. .....tyyw88wyt..... ..3444m99mt444432433.
..5676699...99655.. ....tyyyywwyyyt.... ..3444m98m4444432433.
..55666ghiihg6655.. ...tyyoyywyyyoyt... ..33443mm44444432333.
..5555nnnnnnnn555.. ...tyyoyyyyyyoyt... ..3333tyt34444432.o..
....5wwwwwwwwe5.... ...998hiiiiih998... ...32tyyttttto32..o..
....5wwwwwwwee5.... .....ghhihhhhg..... ....3tyototooo32..o..
....6wwwwwwwee5.... .....tyyyoyyyt..... ....3ttototoon32..o..
....6wwwwewwee5.... .....tyryoyryt..... ....3ooooooonn32..o..
....6wwwwewwee5.... .....tyyyoyyyt..... ....344443444332..o..
....6ewwwwweee5.... .....ttttotttt..... ....344443444332..o..
....66666566655.... ......98...98...... ....333332333322..o..
....55555555555.... ......98...98...... ......wwe..wwe....n..
......ww...ww...... .....ooon.ooon..... ......wwe..wwe....n..
.....ttto.ttto..... .....n..n.n..n..... .....ttto..ttto...n..
""")

# Each with the column that it stands on, the row under its chest, and the rows that are drawn twice for height.
PEOPLE = {"elder": (ELDER, 10, 20, (15, 16, 23, 24, 25)), "maiden": (MAIDEN, 9, 18, (14, 16, 21, 23, 24, 26)),
          "woodcutter": (WOODCUTTER, 11, 18, (10, 15, 17, 18, 22, 24, 25, 28)), "granny": (GRANNY, 9, 21, (17, 23, 25)),
          "child": (CHILD, 9, 21, (19,)), "monk": (MONK, 9, 20, (15, 16, 20, 23, 25, 26))}


def heightened(picture: Picture, rows: tuple[int, ...]) -> Picture:
    return {(x, y + sum(row < y for row in rows) + again): c for (x, y), c in picture.items()
            for again in range(1 + (y in rows))}


def posed(person: Picture, blinks: bool, speaks: bool) -> Picture:
    picture = dict(person)
    eyes = [point for point, c in person.items() if c == "E"]
    lips = [point for point, c in person.items() if c == "M"]
    for x, y in eyes:
        gleams = (x + 1, y) in eyes and (x, y + 1) in eyes
        picture[x, y] = "9" if blinks and (x, y + 1) in eyes else "w" if gleams else "k"
    left, top, width, _ = bounds(lips)
    put(picture, {point: "p" if speaks else "7" for point in lips})
    return put(picture, {(x, top + 1): "q" for x in range(left, left + width - 1) if speaks})


def nodding(picture: Picture, chest: int) -> Picture:
    """All above the chest sinks a pixel."""
    return stack({at: c for at, c in picture.items() if at[1] >= chest},
                 moved({at: c for at, c in picture.items() if at[1] < chest}, 0, 1))


def draw_all(atlas: Atlas) -> None:
    for name, (typed, middle, chest, rows) in PEOPLE.items():
        person = heightened(typed, rows)
        chest += sum(row < chest for row in rows)
        calm, blink, speaking = (posed(person, *state) for state in ((False, False), (True, False), (False, True)))
        idle = [calm, nodding(calm, chest), calm, blink, nodding(calm, chest)]
        atlas.animation(f"speaker.{name}", [footed(frame, middle) for frame in idle], (44, 40, 36, 8, 40))
        talk = [speaking, calm, nodding(speaking, chest), nodding(calm, chest)]
        atlas.animation(f"speaker.{name}.talk", [footed(frame, middle) for frame in talk], 7)
