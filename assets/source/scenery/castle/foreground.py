"""The dark cut-outs that sweep past the view's edges, and what drifts in the air."""
from pixels.atlas import Atlas
from pixels.picture import Picture, grids, moved, stack
from scenery.air import Mote
from scenery.castle.motifs import cloud, crane
from scenery.castle.paper import fan, line
from scenery.castle.things import irises
from scenery.foreground import Foreground, rimmed, row

DARK = "Sk1lS"
SCRAPS = grids("""
.{{.. ..... ..{.. .....
{{{_. {{{__ .{{_. ..{..
.{__^ .__^^ .{_^. ..{..
..^^. ..... ..^.. ..^..
""")
GLINT = grids("""
... ... .y. ...
.T. .Z. ywy .yZ
... .T. .y. .Z.
""")
AIR = (Mote("air.gold", 58, .7, -.12, .1, 9), Mote("air.gold", 96, 1.1, -.25, .2, 16))


def draw_air(atlas: Atlas) -> None:
    atlas.animation("air.gold", GLINT, (40, 16, 10, 22))


def strings(*lengths: int) -> Picture:
    return stack(*(stack(line("k", (n * 26, 0), (n * 26, length)),
                         moved(rimmed(crane(.85, "k"), "l"), n * 26, length + 5)) for n, length in enumerate(lengths)))


def dark_fan(x: int, y: int, size: int, turns: tuple[float, float]) -> Picture:
    ribs = fan(x, y, 0, size / 2, turns, 17, "k ")
    return stack({point: c for point, c in ribs.items() if c != " "}, fan(x, y, size * .45, size, turns, 12, "lS"),
                 fan(x, y, size * .45 + 1, size - 2, turns, 12, "kp"))


def pieces() -> Foreground:
    flowers = rimmed(irises(2.1, 3), "l")
    return Foreground(
        [moved(cloud(70, 20, 1, DARK), 0, 6), strings(18, 36, 10), moved(cloud(54, 24, 5, DARK), 0, 4),
         stack(moved(strings(30, 20), -12, 0), moved(cloud(48, 14, 2, DARK), 0, 2))],
        [stack(dark_fan(40, -2, 34, (.02, .32)), dark_fan(0, -4, 46, (.17, .47))), row((0, flowers), (30, flowers)),
         moved(cloud(60, 26, 3, DARK), 0, -14), stack(moved(flowers, -34, 0), dark_fan(0, -3, 44, (.06, .36)))])
