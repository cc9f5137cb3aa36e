"""What moves or is moved: the raft, the gate and its switch, and the spring."""
from actors.shapes import footed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, crop, grid, grids, moved, outline, put, rect

CELL = 24
PIECES = ("first", "middle", "last")
COILS = 3

SWITCH_UP, SWITCH_DOWN = grids("""
...wwwwwwwwwwwwwwww... ......................
...xxxxxxxyyxxxxxxv... ......................
...vvvvvvyttyvvvvvu... ......................
...uuuuuuuoouuuuuuu... ......................
eeeeddddddddddddddeeed eeewwwwwwwwwwwwwwwweed
dccccccccccccccccccccb dcyyyyyyyyyyyyyyyyyycb
""")
SPRING_TOP, SPRING_BASE, COIL = grids("""
wwwwwwwwwwwwwwwwwwwwwwww ..tyyyyyyyyyyyyyyyyyto ewwwweeeeeeedddc
srrrrrrrrrrrrrrrrrrrrrrq ...................... ................
.qqqqqqqqqqqqqqqqqqqqqp. ...................... ................
""")
LOG = grid("""
....nnnn....
..nntyytnn..
.ntyyttyytn.
.nytooootyn.
ntyotyytottn
nytoynnyotom
nytoynoyotom
ntyotyytotom
.nytooooton.
.mottttttom.
..mmoooomm..
....mmmm....
""")
# The gate wears the switch's blue and gold, so that the two are seen to belong together.
GATE_CREST = grid("""
..xxxx..
.xvvvvu.
xvvyyvvu
xvywytvu
xvyyttvu
xvvttvuu
.vvvuuu.
..uuuu..
""")


def raft(cells: int) -> Picture:
    """A deck on logs seen end on, lashed to a keel. Its pattern repeats every cell."""
    width = cells * CELL
    picture = rect({}, 1, 0, width - 2, CELL - 2, "k")
    for x in range(0, width, 12):
        put(picture, LOG, x, 6)
    for x in range(width):
        for y, c in (*enumerate("wytoon"), *enumerate("konnm", 18)):
            grain = y in (3, 4, 20) and hash01((x % CELL + y * 3) // 5, y) < .3
            picture[x, y] = "tnm"[min(2, y - 3)] if grain else c
        if x % CELL in (10, 11, 12, 13):
            put(picture, {(x, y): "rsq"[(x + y) % 3] for y in (*range(1, 8), *range(17, 23))})
    return outline(picture)


def portcullis(cells: int) -> Picture:
    """Iron-bound timbers, with a capping beam above and a shoe below."""
    height = cells * CELL
    picture = rect({}, 1, 0, CELL - 2, height - 1, "1")
    for x in (1, 7, 13, 19):
        put(picture, {(x + i, y): "n" if hash01(x + i, y % CELL // 4) < .15 else c
                      for i, c in enumerate("toon") for y in range(height - 1)})
    for y in range(4, height, 12):
        put(picture, {(x, y + j): c for x in range(CELL) for j, c in enumerate("dcbk")})
        put(picture, {(x, y + 1): "w" for x in (2, 8, 14, 20)})
    put(picture, {(x, y): c for x in range(CELL)
                  for y, c in (*enumerate("wxvvuk"), *enumerate("kxvuu", height - 6))})
    return outline(put(picture, outline(GATE_CREST), 8, height - 17))


def spring(height: int) -> Picture:
    """The coil's turns spread evenly between the base and the top."""
    picture = rect({}, -2, 2 - height, 4, height - 4, "b")
    for n in range(1, COILS + 1):
        put(picture, outline(COIL), -8, -3 - round((height - 4) * n / (COILS + 1) + .2))
    return put(put(picture, outline(SPRING_BASE), -12, -2), outline(SPRING_TOP), -12, -height)


def draw_all(atlas: Atlas) -> None:
    half = CELL // 2
    atlas.animation("platform.idle", [moved(raft(1), -half, -CELL)])
    atlas.animation("gate.idle", [moved(portcullis(1), -half, -CELL)])
    for n, piece in enumerate(PIECES):
        # Only the end pieces keep the outline that lies beyond their cell.
        start, length = n * CELL - (n == 0), CELL + (n != 1)
        across, down = crop(raft(3), start, -1, length, CELL + 1), crop(portcullis(3), -1, start, CELL + 2, length)
        atlas.animation(f"platform.idle.{piece}", [moved(across, -half - n * CELL, -CELL)])
        atlas.animation(f"gate.idle.{piece}", [moved(down, -half, -CELL - n * CELL)])
    atlas.animation("switch.up", [moved(footed(SWITCH_UP), 0, 1)])
    atlas.animation("switch.down", [moved(footed(SWITCH_DOWN), 0, 1)])
    atlas.animation("spring.idle", [spring(12)])
    atlas.animation("spring.bounce", [spring(height) for height in (7, 20, 16, 9, 14, 12)], (1, 3, 2, 3, 3, 2),
                    once=True)
