"""The sea monk's fist and ladle, each on an arm that comes out of the sea behind it, and his prayer beads."""
from functools import partial
from math import sin

from actors.joints import Joint, rounded, shaded, within
from actors.sea_monk.skin import moonlit, part
from actors.shapes import ball, paint, star, stroke
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, rect, sharp, stack

STREAM_HALF = 18
STREAM_LENGTH = 276  # from the highest pour to the sea's bed


def arm(x: float, y: float, length: float) -> Picture:
    """From a wrist at (x, y). It thins to a thread of the sea, so that it hides nothing that matters."""
    bend = [(x, y, 11.), (x - 5, y - 12, 11.), (x - 14, y - 19, 10.), (x - 26, y - 19, 8.5), (x - 36, y - 11, 7.),
            (x - 42, y + 2, 5.), (x - 44, y + 18, 3.2), (x - 43, y + 34, 1.8)]
    thread = stroke("N", *((x - 43 + 2 * sin(down / 11), y + 34 + down, 1.6)
                           for down in range(0, int(length - y) - 34, 6)))
    return stack(thread, moonlit(stroke("B", *bend), "FEDCC"))


def knuckles() -> Picture:
    """A fist, knuckles down, on the origin."""
    back = moonlit(Joint(0, 0, 0).shape("B", *rounded((-26, -6), (-23, -48), (17, -48), (25, -6))), "FEDCC")
    fingers = [moonlit(stroke("B", (x, -21, 5.4), (x, -7, 5.4)), "FEDC") for x in (-16, -5, 6, 17)]
    thumb = moonlit(stroke("B", (20, -36, 6), (22, -27, 5.5), (7, -25, 4.6)), "FEDC")
    return stack(back, *fingers, thumb)


def points(*places: tuple[float, float, float]) -> Picture:
    """Pink spikes, each from a place and in a direction."""
    return stack(*(sharp(stack(Joint(*place).shape("z", (0, -4), (8, 0), (0, 4)),
                               Joint(*place).line("w", (6, 0, .4), (8, 0, .4))))
                   for place in places))


def fist() -> Picture:
    return stack(arm(-5, -44, 170), knuckles())


def speed_lines() -> Picture:
    return stack(*(stroke("F", (x, -50 - length, .3), (x, -44, .8)) for x, length in ((12, 30), (20, 44), (27, 22))))


def cup(joint: Joint, full: bool) -> Picture:
    """The ladle's cup, of staves and hoops, with its mouth upward before it is turned."""
    staves = joint.shape("o", (-18, -17), (18, -17), (16, 15), (-16, 15))
    grain = [joint.line("n", (x, -17, .4), (x * .9, 15, .4)) for x in (-11, -4, 4, 11)]
    hoops = [joint.line(tone, (-19, y, girth), (19, y, girth))
             for y in (-7, 9) for tone, girth in (("m", 2), ("d", .9))]
    light = joint.line("t", (-14, -16, 1.4), (-13, 14, 1.2))
    lip = joint.shape("t", *rounded((-22, -23), (22, -23), (22, -11), (-22, -11)))
    hollow = joint.shape("x" if full else "m", *rounded((-18, -21), (18, -21), (18, -14), (-18, -14)))
    return outline(stack(within(stack(staves, light, *grain, *hoops), staves), lip, hollow))


def ladle(centre: tuple[float, float], degrees: float, grip: tuple[int, int], full: bool) -> Picture:
    end = grip[0] + (grip[0] - centre[0]) * .45, grip[1] + (grip[1] - centre[1]) * .45
    handle = outline(shaded(stroke("o", (*centre, 2.6), (*end, 2.6)), "ton"))
    return stack(handle, cup(Joint(*centre, degrees), full), moved(knuckles(), grip[0], grip[1] + 16))


def lane(frame: int) -> Picture:
    """Where the stream will fall."""
    def colour_at(x: float, y: float) -> str:
        return "Z" if abs(x) < STREAM_HALF - 2 else "z" if (y - frame * 4) % 12 < 6 else ""
    return paint(-STREAM_HALF, 0, STREAM_HALF, STREAM_LENGTH, colour_at)


def stream(frame: int, length: int) -> Picture:
    def colour_at(x: float, y: float) -> str:
        half = min(STREAM_HALF, 11 + (y + 8) * .3) + 1.5 * sin((y - frame * 12) / 5.73)
        half *= min(1., (length - y) / 12) ** .5
        streak = (y - frame * 12 + hash01(int(x + 40) // 3) * 36) % 36
        return ("" if abs(x) > half else "z" if abs(x) > half - 2.5 else "w" if streak < 8 else "x" if streak < 20
                else "v")
    return outline(paint(-22, -10, 22, length, colour_at), "p")


def spray(frame: int) -> Picture:
    return outline(stack(*(ball(-34 + n * 7, -3 - 9 * hash01(n, frame), 5, 5, "wwx") for n in range(8))), "v")


def chevrons(frame: int) -> Picture:
    picture: Picture = {}
    for x in range(34 + frame * 8, 150, 24):
        put(picture, outline(stroke("z", (x, -30, .8), (x + 6, -24, 1.5), (x, -18, .8)), "p"))
    return picture


def bead(tones: str, glint: int = 0) -> Picture:
    """Worn flat on top, where its pale line is the top of its box."""
    wood = {(x, y): c for (x, y), c in ball(0, -8, 17, 16, tones).items() if y >= -20}
    grain = stack(stroke("n", (-12, -2, .4), (-4, 2, .5), (6, 1, .5), (13, -5, .4)), ball(-7, -12, 3, 2, "y"))
    return stack(outline(rect(stack(wood, grain), -13, -20, 26, 2, "w")), moved(star(glint), -9, -14) if glint else {})


def draw_all(atlas: Atlas) -> None:
    hand = part(atlas, "monk_fist.hand", fist)
    spikes = part(atlas, "monk_fist.points", lambda: points(*((x, -3, 90) for x in (-16, -5, 6, 17))))
    atlas.frame("monk_fist.raised", [spikes, hand], 60)
    atlas.frame("monk_fist.fall", [spikes, hand, part(atlas, "monk_fist.lines", speed_lines)], 60)
    atlas.frame("monk_fist.landed", [hand], 60)

    def held(name: str, centre: tuple[float, float], degrees: float, grip: tuple[int, int], full: bool) -> list[str]:
        return [part(atlas, f"monk_ladle.arm.{grip[1]}", lambda: arm(grip[0] - 5, grip[1] - 28, STREAM_LENGTH)),
                part(atlas, f"monk_ladle.{name}", partial(ladle, centre, degrees, grip, full))]

    level, tipping, tipped = (held(f"cup.{degrees}", (-8, -22), degrees, (-62, -18), degrees < 100)
                              for degrees in (8, 50, 125))
    low = held("cup.low", (-4, -20), 90, (-54, -56), False)
    teeth = atlas.sprite("monk_ladle.points", points(*((15, y, 0) for y in (-35, -25, -15, -5))))
    for n in range(15):
        marked = [part(atlas, f"monk_ladle.lane.{n % 3}", partial(lane, n % 3))] if n > 2 else []
        atlas.frame("monk_ladle.raised", [*marked, *(level if n < 12 else tipping)], 4, once=True)
    for n, length in enumerate((45, 90, 135, *[STREAM_LENGTH] * 9)):
        water = part(atlas, f"monk_ladle.stream.{n % 3}.{length}", partial(stream, n % 3, length))
        atlas.frame("monk_ladle.pour", [*tipped, water], 3, once=True)
    atlas.frame("monk_ladle.emptied", tipped, 60)
    for n in range(3):
        atlas.frame("monk_ladle.dipped", [teeth, *low, atlas.sprite(f"monk_ladle.way.{n}", chevrons(n))], 5)
    for n in range(3):
        atlas.frame("monk_ladle.skim", [teeth, *low, atlas.sprite(f"monk_ladle.spray.{n}", spray(n))], 4)
    atlas.frame("monk_ladle.filled", low, 60)

    atlas.animation("monk_bead.idle", [bead("tonnm", size) for size in (0, 2, 3, 2)], (40, 5, 5, 5))
    faint = {(x, y): "N" if c == "k" else "M" for (x, y), c in bead("o").items()}
    atlas.animation("monk_bead.faint", [faint])
    atlas.animation("monk_bead.defeat", [bead("tonnm")])
