"""A copper nozzle that faces each way, and the puffs of its jet. They are rimmed with pink, since they scald."""
from actors.enemies.wild import point
from actors.joints import Joint
from actors.shapes import around, ball, turned
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, moved, outline, stack

NOZZLE = grid("""
..yyttttttttoonn..
..tmmmmmmmmmmmmn..
..yttttttttooonn..
....mmmmmmmmmm....
....ytttooGonn....
....ytttoFGonn....
.yyttttttttooonnn.
.tmtoooomtoooomnn.
""")


def cloud(radius: float, turn: float, tones: str) -> Picture:
    lumps = (ball(x, y, radius * .52, radius * .52, tones) for x, y in around(5, radius * .55, turn))
    return stack(*lumps, ball(-.5, -.5, radius * .62, radius * .62, tones[:-1]))


def rim(radius: float, turn: float, barbed: bool) -> Picture:
    barbs = (point(Joint(0, 0, angle).then(0, 2 - radius), 7, 2.2) for angle in range(45, 360, 90) if barbed)
    return stack(*barbs, outline(cloud(radius, turn, "zz"), "z"))


def draw_all(atlas: Atlas) -> None:
    upright = moved(outline(NOZZLE), -9, 4)  # about the middle of its cell
    for quarters, name in enumerate(("up", "right", "down", "left")):
        atlas.animation(f"steam.{name}", [moved(turned(upright, quarters), 0, -12)])
    sizes = list(enumerate((4, 6, 7, 8, 8.5, 9, 9, 9.5, 9.5, 10, 10, 10.5)))
    atlas.animation("steam.puff", [cloud(radius, n * .45, "wwML") for n, radius in sizes], 1, once=True)
    atlas.animation("steam.rim", [rim(radius, n * .45, n % 4 == 3) for n, radius in sizes], 1, once=True)
    atlas.animation("steam.wisp", [cloud(radius, radius, tones) for radius, tones in
                                   ((4, "wwM"), (4.5, "MSS"), (4, "SSS"), (3.5, "SSS"), (3, "SSS"))], 3, once=True)
