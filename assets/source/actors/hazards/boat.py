"""The boat, 72x18: a planked fishing skiff. The pale line of its gunwale is the top of its box."""
from math import pi, sin

from actors.joints import Joint, within
from actors.shapes import ball
from pixels.atlas import Atlas
from pixels.picture import Picture, outline, stack

HEIGHT = 18
TILT = 6


def boat(degrees: float, frame: int) -> Picture:
    deck = Joint(0, -HEIGHT, degrees)
    hull = deck.shape("o", (-40, -4), (-35, 0), (33, 0), (43, -8), (40, 2), (33, 12), (24, 18), (-28, 18), (-36, 10))
    strakes = [deck.line(tone, (-42, y - 1, girth), (-30, y, girth), (28, y, girth), (44, y - 5, girth))
               for tone, y, girth in (("t", 3, 1), ("n", 6.5, .3), ("n", 13, 2), ("m", 11, .3), ("m", 17, 1.4))]
    nails = [deck.line("m", (x, 8.5, .3), (x, 9, .3)) for x in range(-28, 26, 9)]
    prow = deck.shape("r", (29, 1), (46, -12), (44, 4), (33, 8))
    eye = stack(ball(*deck(25, 5.5), 3.2, 2.2, "w"), ball(*deck(26, 5.5), 1.3, 1.5, "k"))
    painted = within(stack(hull, *strakes, *nails, prow, eye), hull)
    gunwale = deck.shape("w", (-36, 0), (35, 0), (35, 2), (-36, 2))
    sway = sin(frame * pi / 3) * 1.2
    tassel = outline(deck.line("y", (42, -6, .5), (44 + sway / 2, -1, .9), (44 + sway, 5, 1.5)))
    oar = outline(deck.line("t", (-31, -5, .6), (-43, 8, .7), (-48 + sway, 15, 1.6)))
    return stack(oar, tassel, outline(stack(painted, gunwale)))


def draw_all(atlas: Atlas) -> None:
    for name, tilt in (("idle", 0), ("left", -TILT), ("right", TILT)):
        atlas.animation(f"boat.{name}", [boat(tilt + 1.3 * sin(n * pi / 3), n) for n in range(6)], 11)
