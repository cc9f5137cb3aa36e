"""The castle's ground: paper that is pleated, under a hem of brocade."""
from collections.abc import Iterator
from math import sqrt

from pixels.noise import hash01
from pixels.picture import Picture, Point, put, stack
from scenery import stones
from scenery.castle.motifs import crane, crest, writing
from scenery.castle.paper import Spot, facet, fan, folded, oval, without
from scenery.ground import WIDTH, Ground, column

PLEAT_WIDTH, PLEAT_HEIGHT, PLEAT_LEAN = 24, 21, 10


def creases(size: Point, width: int, height: int) -> Iterator[tuple[Picture, Point, float]]:
    """Triangles that fill a pattern which repeats, each with its middle and how far it is turned to the light."""
    columns, rows = width // size[0], height // size[1]

    def corner(i: int, j: int) -> tuple[Spot, float]:
        key = i % columns, j % rows
        return (((i + j % 2 / 2 + (hash01(*key, 1) - .5) * .45) * size[0], (j + (hash01(*key, 2) - .5) * .5) * size[1]),
                (key[0] + key[1] // 2) % 2 + hash01(*key, 3) * .8)

    for j in range(rows):
        for i in range(columns):
            odd = j % 2
            for places in (((i, j), (i + 1, j), (i + odd, j + 1)), ((i, j + 1), (i + 1, j + 1), (i + 1 - odd, j))):
                corners = [corner(*place) for place in places]
                cx, cy = (sum(spot[axis] for spot, _ in corners) / 3 for axis in (0, 1))
                slope = sum(lift * ((cx - x) / size[0] + (y - cy) / size[1]) for (x, y), lift in corners)
                yield facet("k", *(spot for spot, _ in corners)), (round(cx), round(cy)), slope


def pattern(x: int, y: int) -> bytes:
    """Pleats that zigzag down the sheet, as in a folded map. Each parallelogram is a stone."""
    row, down = divmod(y, PLEAT_HEIGHT)
    lean = (down if row % 2 else PLEAT_HEIGHT - down) * PLEAT_LEAN // PLEAT_HEIGHT
    pleat, across = divmod(x + lean, PLEAT_WIDTH)
    face = stones.SHADED if pleat % 2 else stones.PLAIN if row % 2 else stones.LIT
    return bytes((PLEAT_WIDTH // 2 - across + lean - PLEAT_LEAN // 2 + 128, PLEAT_HEIGHT // 2 - down + 128, face, 255))


def hem() -> Picture:
    """A white edge, a band of gold lozenges, and sheets under it that are cut in scallops."""
    picture: Picture = {}
    for x in range(WIDTH):
        band = "".join("Z" if (size := abs(x % 8 - 3) + abs(y - 2)) == 2 else "y" if size == 0 else ";"
                       for y in range(5))
        scallop = round(sqrt(1 - ((x % 12 + .5) / 6 - 1) ** 2) * 4)
        column(picture, x, -1, "kww{" + band + "T" + "q" * (scallop - 1) + "r" * (scallop > 1) + "1")
    return picture


def valance() -> Picture:
    """Round tabs of cut paper. They are blunt, so that they are not taken for thorns."""
    tabs = [without(oval("cb"[n % 2], n * 9 + 4.5, -1, 4.5, 5 + n % 2 * 2), {(n * 9 + 4, 1 + n % 2): "k"})
            for n in range(WIDTH // 9)]
    picture = {(x, y): c for (x, y), c in stack(*tabs).items() if y > -3}
    put(picture, {(x, y + 1): "k" for x, y in picture if y >= 0 and (x, y + 1) not in picture})
    return put(picture, {(x, -3 + j): c for x in range(WIDTH) for j, c in enumerate("ST")})


def ground() -> Ground:
    """What is buried is printed on the paper, or was folded into it."""
    helmet = folded("a -12,0 0,13 12,0 | l -9,3 -11,14 -2,7 | l 9,3 11,14 2,7 | l -12,0 -10,2 10,2 12,0")
    return Ground("STZZy", hem(), valance(),
                  [crane(.8, "Daaal"), crest(0, 0, 9, "l"), fan(0, 0, 4, 16, (.08, .42), 8, "al"),
                   writing(0, 0, 28, 10, "a", 2), helmet, fan(0, 0, 3, 9, (0, 1), 16, "la")])
