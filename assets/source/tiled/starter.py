"""starter.tmx: a short stage that shows each way of placing things."""
from pathlib import Path
from xml.etree import ElementTree

from tiled.sprites import CELL
from tiled.tilesets import COLUMNS, Tileset, add, add_properties, save_xml

GRID = r"""
........................................
........................................
........................................
.............................XXXXX......
.............OOO.............XXXXX......
.............TTT........................
..........................O.............
........./XXX\..........................
..P...../XXXXX\..W..L................G..
XXXXXXXXXXXXXXXXXXXXXX^^^^^XXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
""".split()
CODES = {"X": "solid", "T": "plank", "^": "thorns", "/": "slope_up", "\\": "slope_down",
         "P": "player", "O": "coin", "W": "walker", "L": "lantern", "G": "goal"}
DECORATIONS = {(0, 8): "cedar", (6, 8): "maple", (11, 6): "jizo", (18, 8): "bamboo", (39, 8): "pine"}

# Kind, cell and properties. Objects are numbered from 1, and one with no kind is a point.
OBJECTS: tuple[tuple[str, int, int, dict[str, str]], ...] = (
    ("sign", 4, 8, {"text": "Made in Tiled"}),
    ("platform", 23, 8, {"to": "3"}),
    ("", 25, 8, {}),
    ("switch", 28, 8, {"mode": "latch"}),
    ("gate", 32, 8, {"parent": "4"}),
)


def add_layer(root: ElementTree.Element, number: int, name: str, gids: dict[tuple[int, int], int]) -> None:
    layer = add(root, "layer", id=number, name=name, width=len(GRID[0]), height=len(GRID))
    rows = (",".join(str(gids.get((x, y), 0)) for x in range(len(GRID[0]))) for y in range(len(GRID)))
    add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def add_objects(root: ElementTree.Element, gids: dict[str, int], size: tuple[int, int]) -> None:
    layer = add(root, "objectgroup", id=3, name="objects")
    for number, (kind, x, y, properties) in enumerate(OBJECTS, 1):
        if kind:
            add_properties(add(layer, "object", id=number, gid=gids[kind], x=x * CELL, y=(y + 1) * CELL,
                               width=size[0], height=size[1]), properties)
        else:
            add(add(layer, "object", id=number, x=x * CELL + CELL // 2, y=y * CELL + CELL // 2), "point")


def save(tilesets: list[Tileset], folder: Path) -> None:
    root = ElementTree.Element("map", {
        "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "width": str(len(GRID[0])),
        "height": str(len(GRID)), "tilewidth": str(CELL), "tileheight": str(CELL), "infinite": "0",
        "backgroundcolor": "#6b7fa3", "nextlayerid": "4", "nextobjectid": str(len(OBJECTS) + 1)})
    add_properties(root, {"name": "Starter", "author": "", "theme": "forest", "abilities": "", "wake": ""})
    gids: dict[str, int] = {}
    first = 1
    for tileset in tilesets:
        add(root, "tileset", firstgid=first, source=f"{tileset.name}.tsx")
        gids |= {tile.name: first + offset for offset, tile in enumerate(tileset.tiles)}
        first += tileset.rows * COLUMNS
    add_layer(root, 1, "scenery", {cell: gids[name] for cell, name in DECORATIONS.items()})
    add_layer(root, 2, "stage", {(x, y): gids[CODES[code]] for y, row in enumerate(GRID)
                                 for x, code in enumerate(row) if code != "."})
    add_objects(root, gids, tilesets[1].size)
    save_xml(root, folder / "starter.tmx")
