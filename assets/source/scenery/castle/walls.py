"""The castle's back walls: crumpled paper, and rooms of sliding doors in tarnished leaf."""
from pixels.noise import hash01
from pixels.picture import Picture, crop, moved, put, stack
from scenery.backdrop import wrapped
from scenery.castle.motifs import cloud, crane, pine, writing
from scenery.castle.paper import box, fan, lattice, oval, waves, within
from scenery.castle.terrain import creases
from scenery.shapes import CELL
from scenery.walls import BAY, HEIGHT, WIDTH, Walls, framed


def crumpled() -> Picture:
    picture: Picture = {}
    for shape, (cx, cy), slope in creases((48, 36), WIDTH, HEIGHT):
        tone = 1 + (slope > -.3) + (slope > .3)
        is_printed = hash01(cx, cy) < .3
        put(picture, {(x, y): "12345"[tone + ((x, y - 1) not in shape or (is_printed and waves(x, y))) * (tone < 3)]
                      for x, y in shape})
    return wrapped(picture, WIDTH, HEIGHT)


def doors() -> Picture:
    leaf = {(x, y): "c" if x % 12 == 0 or y % 12 == 0 and hash01(x // 3, y) < .7 else "b"
            for x in range(WIDTH) for y in range(HEIGHT)}
    for x, y, half in ((40, 30, 44), (150, 66, 40), (70, 112, 50)):
        put(leaf, cloud(half, 11, x, "abcco"), x, y)
    for x, y, lean in ((24, 132, 1), (128, 76, -1)):
        put(leaf, pine(.85, lean, "aaabb", "aaa"), x, y)
    picture = wrapped(leaf, WIDTH, HEIGHT)
    for x in range(BAY // 2, WIDTH, BAY):
        put(picture, stack(box("a", x - 1, 0, 2, HEIGHT), *(oval(c, x + side, 84, size, size * 1.4) for side in (-7, 7)
                                                            for c, size in (("o", 3), ("m", 2)))))
    return framed(picture)


def pieces() -> dict[str, Picture]:
    transom = {(x, y): "n" if y in (0, 1, 11) else "m" if y == 12 else "o" if lattice(x, y) else "m"
               for x in range(CELL) for y in range(13)}
    dado = {(x, y): "n" if y < -11 else "ma"[waves(x, y, 12)] for x in range(CELL) for y in range(-13, 0)}
    open_fan = stack(fan(0, 12, 0, 10, (.1, .4), 9, "ma"), fan(0, 12, 9, 27, (.1, .4), 12, "ty"), oval("n", 4, -7, 5))
    tree = pine(.4, 1, "mmaab", "mmm")
    roundel = stack(oval("m", 0, 0, 18), within(oval("t", 0, 0, 16), oval("y", 5, -5, 7), moved(tree, -2, 17)))
    poem = stack(box("n", -11, -20, 22, 38), box("t", -9, -17, 18, 32), writing(4, -15, 17, 6, "m", 1),
                 moved(crane(.35, "mmnnn"), -1, 13), box("m", -13, 18, 26, 2))
    ornaments = {f"wall.ornament.{n}": moved(each, 0, -CELL // 2) for n, each in enumerate((open_fan, roundel, poem))}
    return {"wall.rock": crop(crumpled(), 0, 0, WIDTH, HEIGHT), "wall.beam": transom, "wall.wainscot": dado,
            **ornaments}


WALLS = Walls((48, 36), 0, "1234", doors, "24141c 5c2020 80582c 8c7040 a88c54  4c4028 705428 7c6030", pieces)
