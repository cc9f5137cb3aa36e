"""What stands by each of the castle's stages."""
from math import atan2, hypot, pi, sin

from actors.shapes import around, ball, flame, paint, stroke
from mountain.buildings import gable, inked, paired, polygon, roof, storey, tiered
from mountain.castle import INK_TILES, PAPER_WALL, crane, plinth
from mountain.places import dais, fire
from mountain.props import add_cycle, add_variants, shadowed
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, put, rect, stack
from scenery.colours import AMBER_GLOW
from scenery.shapes import halo


def roof_fish(x: int, y: int) -> Picture:
    return inked(paired(stroke("y", (2 - x, y, 1.8), (-x - 1, y - 2, 1.5), (-x, y - 6, .7))))


def castle_gate() -> Picture:
    doors = stack(rect({}, -10, -19, 20, 19, "r"), rect({}, -1, -19, 1, 19, "p"),
                  {(x, y): "y" for x in (-8, -4, 2, 6) for y in (-16, -11, -6)})
    return shadowed(stack(moved(plinth(7, 19), -19, 0), moved(plinth(7, 19), 19, 0), inked(doors),
                          moved(tiered((25, 13), PAPER_WALL, INK_TILES, "twr"), 0, -19), roof_fish(8, -51)), .5)


def wheel(x: int, radius: int) -> Picture:
    spokes = (stroke("t", (x, -radius, .4), (x + i, j - radius, .4)) for i, j in around(8, radius - 2))
    return stack(ball(x, -radius, radius, radius, "o"), ball(x, -radius, radius - 2, radius - 2, "1"), *spokes,
                 ball(x, -radius, 2, 2, "r"))


def ox_cart() -> Picture:
    cab = stack(rect({}, -13, -35, 28, 23, "2"), {(x, y): "<="[y % 2] for x in range(-10, 12) for y in range(-32, -22)},
                rect({}, -13, -21, 28, 1, "t"), *(rect({}, x, -33, 1, 12, "r") for x in (-6, 7)))
    hood = {(x, y - 35 + x * x // 90): "t" if y == 0 else "qr"[y < -1] for x in range(-18, 20) for y in range(-5, 1)}
    return shadowed(inked(stroke("q", (-12, -14, 1), (-32, -5, 1), (-34, -8, .8)), cab, hood, wheel(3, 12)))


def burning_library(phase: float) -> Picture:
    shelves = rect({}, -20, -34, 36, 34, "m")
    for y in range(-32, -2, 8):
        rect(shelves, -20, y + 6, 36, 1, "o")
        for x in range(-16, 14, 5):
            put(shelves, stack(ball(x, y + 3, 2.4, 2.6, "w_"), {(x, y + 3): "rvh"[int(hash01(x, y) * 3)]}))
    brush = stack(stroke("q", (27, -15, 1.8), (22, -48, 1.8)), stroke("w", (27, -14, 2.6), (28, -9, 3.4)),
                  stroke("k", (28, -7, 3), (30, 0, .5)))
    flames = (moved(flame(width, width * 1.7, phase * 2 * pi + x, 2), x, -39)
              for x, width in ((-14, 11), (-1, 16), (11, 10)))
    return stack(halo(-2, -40, 30, AMBER_GLOW), *flames,
                 shadowed(inked(shelves, moved(roof(23, 8, INK_TILES, .7), -2, -33), brush)),
                 moved(flame(9, 16, phase * 2 * pi), -20, 0))


def folding_screen(panels: int, tall: int) -> Picture:
    half = panels * 9 // 2
    painting = stack(ball(half / 2, -tall * .7, 5, 5, "r"),
                     stroke("n", (-half + 5, -2, 1.4), (-half + 12, -tall * .6, 1)),
                     ball(-half + 12, -tall * .68, 9, 2.6, "hg"), ball(-half + 20, -tall * .45, 7, 2.2, "hg"))
    picture: Picture = {}
    for x in range(-half, half):
        panel, across = divmod(x + half, 9)
        drop = (across if panel % 2 else 8 - across) // 3
        put(picture, {(x, y + drop - 2): "2" if y in (-tall, -1) else painting.get((x, y), "yt"[panel % 2])
                      for y in range(-tall, 0)})
    return shadowed(inked(picture), .5)


def keep() -> Picture:
    return shadowed(stack(plinth(23, 11), moved(tiered((22, 19, 13, 10), PAPER_WALL, "pqry", "twk"), 0, -11),
                          roof_fish(7, -68)), .5)


def parade_float(phase: float) -> Picture:
    skirt = {(x, y): "y" if y == -20 or (x + y) % 6 == 0 == (x - y) % 6 else "5" for x in range(-18, 18)
             for y in range(-21, -7)}
    sway = round(sin(phase * 2 * pi))
    lanterns = (ball(x + sway * (row % 2), -45 - row * 6, 2.6, 3, "wys")
                for row in range(3) for x in range(row * 3 - 9, 10 - row * 3, 6))
    return stack(halo(0, -48, 24, AMBER_GLOW),
                 shadowed(inked(skirt, wheel(-11, 6), wheel(11, 6), moved(storey(13, 12, "qpty"), 0, -21),
                                moved(roof(22, 9, INK_TILES), 0, -32), moved(gable(8, "tpy"), 0, -33), *lanterns)))


def marcher(body: Picture, phase: float) -> Picture:
    """A thrown-away thing, with one eye and two legs."""
    stride = round(sin(phase * 2 * pi) * 2)
    legs = stack(stroke("9", (-2, -5, .5), (-2 + stride, -1, .5)), stroke("9", (1, -5, .5), (1 - stride, -1, .5)))
    eye = stack(ball(-1, -11, 2.4, 2.4, "w"), rect({}, -2, -12, 1, 2, "k"))
    return shadowed(stack(inked(legs), moved(stack(inked(body), eye), 0, -abs(stride) // 2)))


def bone_giant(phase: float) -> Picture:
    """It leans over the castle, with the ember in its ribs."""
    nod = round(sin(phase * 2 * pi))
    ribs = (paired(stroke("_", (0, y - 2, 1.3), (-reach * .7, y - 3, 1.4), (-reach, y + 1, 1.3),
                          (-reach * .55, y + 5, .8)))
            for y, reach in ((-8, 16), (-15, 20), (-22, 21), (-29, 18)))
    arms = paired(stack(stroke("_", (-4, -35, 1.6), (-25, -36, 2.6), (-40, -22, 2.2)), ball(-40, -22, 3.6, 3.6, "w_"),
                        stroke("_", (-40, -22, 2), (-35, -7, 1.8)),
                        *(stroke("w", (-35, -7, 1), (-35 + x, -4, .9), (-35 + x * 1.3, 1, .6))
                          for x in (-6, -2, 2, 6))))
    teeth = {(x, y): "1" if x % 3 == 0 or y == -40 else "w" for x in range(-7, 8) for y in range(-43, -37)}
    skull = stack(ball(0, -41, 9, 6, "_^"), ball(0, -54, 14, 12.5, "ww_^"), teeth,
                  polygon("k", (0, -50), (2.5, -45), (-2.5, -45)),
                  paired(stack(ball(-6, -53, 4.2, 4.2, "k"), rect({}, -6, -53, 2, 2, "r"))),
                  stroke("]", (4, -66, .4), (6, -62, .4), (4, -59, .4)))
    return stack(inked(ball(0, -17, 17, 16, "k"), stroke("^", (0, 0, 2.4), (0, -38, 2.4))), inked(arms, *ribs),
                 moved(fire(9, phase), 0, -10), moved(inked(skull), 0, nod))


def brushed_circle() -> Picture:
    def colour_at(x: float, y: float) -> str:
        along = (atan2(y, x) / (2 * pi) - .35) % 1
        off = hypot(x, y) - 16
        is_dry = hash01(off + 9, 3) < along * 1.1 - .45
        return "k" if along < .93 and abs(off) < 4 - along * 2.4 and not is_dry else ""
    page = stack(rect({}, -24, -50, 48, 46, "w"), moved(paint(-22, -22, 22, 22, colour_at), 0, -28),
                 rect(rect({}, 17, -12, 5, 5, "r"), 19, -10, 1, 1, "w"))
    return shadowed(inked(paired(rect({}, -22, -4, 2, 4, "n")), page, rect({}, -27, -53, 54, 3, "n"),
                          rect({}, -27, -6, 54, 2, "n")))


def draw_all(atlas: Atlas) -> None:
    for draw in (castle_gate, ox_cart, keep, brushed_circle):
        atlas.animation(draw.__name__, [draw()])
    for animate in (burning_library, parade_float, bone_giant):
        add_cycle(atlas, animate.__name__, animate, 4, 9)
    atlas.animation("golden_screen", [folding_screen(6, 32)])
    atlas.animation("secret_fold", [stack(moved(put(folding_screen(3, 21), polygon("k", (-6, 0), (0, -17), (6, 0))), 0,
                                                -7),
                                          dais("nty"))])
    add_variants(atlas, "great_crane", [shadowed(moved(crane(2.4, 1, tones), 0, -8), .3) for tones in ("uvx", "qrs")],
                 0)
    bodies = (polygon("r", (-8, -5), (0, -21), (7, -5)), ball(0, -11, 6, 7, "yyts"), ball(0, -12, 5, 8, "too"),
              stack(ball(0, -10, 6, 6, "oon"), rect({}, 0, -23, 2, 9, "n")))
    for n, body in enumerate(bodies):
        atlas.animation(f"marcher.{n}", [marcher(body, step / 4) for step in range(4)], 9)
