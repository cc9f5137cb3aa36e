"""The skiff, 96x14, with the novice who hops on one, and the stump in flight. A skiff faces the end that throws."""
from math import pi, sin

from actors.joints import Joint, within
from actors.sea_monk.figure import arrow, ghost_stump
from actors.sea_monk.skin import both, moonlit
from actors.shapes import ball, paint, stroke, turned
from actors.spirit import stump
from pixels.atlas import Atlas
from pixels.picture import Picture, flip, moved, outline, stack, swap

HEIGHT = 14
END = 28  # from its middle to the middle of an end
TIPS = ((-20, 4), (-14, 4), (7, 5), (-5, 5), (2, 6), (0, 6))  # degrees and ticks


def skiff(degrees: float = 0, sunk: float = 0, ends: str = "") -> Picture:
    """`ends` gives the colours of the deck at the struck end and at the throwing one."""
    deck = Joint(0, sunk - HEIGHT, degrees)
    hull = deck.shape("o", (-54, -7), (-47, 0), (47, 0), (54, -7), (51, 4), (42, 12), (30, 15), (-30, 15), (-42, 12),
                      (-51, 4))
    strakes = [deck.line(tone, (-54, y - 4, girth), (-38, y, girth), (38, y, girth), (54, y - 4, girth))
               for tone, y, girth in (("t", 3, .9), ("n", 6.5, .3), ("n", 12, 2), ("m", 10, .3), ("m", 15, 1.2))]
    prows = [deck.shape("r", (side * 43, 1), (side * 56, -11), (side * 53, 6), (side * 45, 8)) for side in (-1, 1)]
    pivot = stack(deck.shape("m", (0, 1), (7, 12), (-7, 12)), deck.shape("e", (0, 4), (4.5, 11), (-4.5, 11)))
    marks = [deck.shape(tone, (side * 8, 0), (side * 48, 0), (side * 46, 6), (side * 8, 6))
             for side, tone in zip((-1, 1), ends)]
    gunwale = deck.shape("w", (-48, 0), (48, 0), (48, 2), (-48, 2))
    return outline(stack(within(stack(hull, *strakes, *prows, pivot, *marks), hull), gunwale))


def struck_end(frame: int) -> Picture:
    def colour_at(x: float, y: float) -> str:
        return "Z" if abs(x + END) < 20 else "z" if (y - frame * 4) % 12 < 6 else ""
    return paint(-END - 22, -HEIGHT - 80, -END + 22, -HEIGHT, colour_at)


def throwing_end(frame: int, for_stump: bool) -> Picture:
    glow = paint(8, -HEIGHT - 44, 48, -HEIGHT,
                 lambda x, y: "H" if y > -HEIGHT - 8 else "G" if y > -HEIGHT - 30 or y % 2 < 1 else "")
    if for_stump:
        return stack(glow, moved(ghost_stump(), END, -HEIGHT), moved(arrow(-HEIGHT - 48 - frame * 3, 180), END, 0))
    return stack(glow, *(moved(arrow(-HEIGHT - y - frame * 7, 180), END, 0) for y in (22, 43)))


def novice(lift: float, squash: float, merry: bool = False) -> Picture:
    """A very small sea monk, in a red bib."""
    tall, wide = 15 * (1 - squash), 13 * (1 + squash)
    foot = -HEIGHT - lift
    body = {(x, y): c for (x, y), c in ball(0, foot - tall * .7, wide, tall * 1.2, "B").items() if y < foot}
    y = foot - tall * 1.1
    lamps = both(stroke("w", (-8, y + 1, .5), (-5, y - 2, .7), (-2, y + 1, .5))) if merry else stack(
        both(ball(-5, y, 3.6, 3.6, "wwF")), ball(-4, y, 1.3, 1.3, "A"), ball(6, y, 1.3, 1.3, "A"))
    bib = within(ball(0, foot - 6, wide * .75, 5, "rrq"), paint(-20, foot - 7, 20, foot, lambda i, j: "r"))
    return moved(stack(moonlit(body, "FEDC"), lamps, bib), -END - 2, 0)


def draw_all(atlas: Atlas) -> None:
    atlas.animation("skiff.idle", [skiff(.9 * sin(n * pi / 3)) for n in range(6)], 12)
    for pose, for_stump in (("aimed", False), ("aimed_for_stump", True)):
        atlas.animation(f"skiff.{pose}", [stack(struck_end(n), throwing_end(n, for_stump), skiff(ends="zy"))
                                          for n in range(3)], 5)
    atlas.animation("skiff.tip", [skiff(degrees) for degrees, _ in TIPS], [ticks for _, ticks in TIPS], once=True)
    drowned = dict.fromkeys("wtoner", "c") | {"n": "b", "m": "a"}
    sinking = [swap(skiff(degrees, sunk), drowned) for degrees, sunk in ((6, 9), (12, 18), (14, 28), (9, 37), (4, 43))]
    atlas.animation("skiff.sink", [*sinking, *reversed(sinking[:-1])], (4, 5, 6, 7, 58, 5, 5, 5, 5), once=True)
    atlas.animation("skiff.surface", [skiff(-3, -2), skiff(2, 1), skiff()], 6, once=True)

    hop = ((0, .15), (0, .3), (16, -.2), (34, -.1), (44, 0), (46, 0), (36, -.1), (14, -.2))
    poses = {
        "idle": ([stack(throwing_end(n, False), novice(0, .04 * n), skiff(ends="oy")) for n in range(3)], [8] * 3),
        "hop": ([stack(throwing_end(n % 3, False), novice(*step), skiff(ends="oy")) for n, step in enumerate(hop)],
                [5] * len(hop)),
        "tip": ([stack(novice(degrees / 2, max(0, -degrees) / 60, True), skiff(degrees)) for degrees, _ in TIPS],
                [ticks for _, ticks in TIPS]),
    }
    for pose, (frames, ticks) in poses.items():
        atlas.animation(f"novice.{pose}", frames, ticks, once=pose != "idle")
        atlas.animation(f"novice.{pose}_left", [flip(frame) for frame in frames], ticks, once=pose != "idle")
    tumbling = [moved(turned(moved(stump(), 0, 12), n), 0, -12) for n in range(4)]
    atlas.animation("flung_stump.idle", [stack(ball(0, -12, 19, 19, "G"), frame) for frame in tumbling], 4)
