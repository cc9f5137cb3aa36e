"""The backdrop is a painted screen: gold leaf, folded peaks, and the castle's towers among bands of cloud."""
from functools import cache
from random import Random

from pixels.noise import hash01
from pixels.picture import Picture, crop, moved, put, stack, swap
from scenery.backdrop import BORDER_WIDTH, VIEW_HEIGHT, Sheet, loop_noise, loop_streak, wrapped
from scenery.castle import masonry
from scenery.castle.colours import CLOUD, FAR_WALL, GOLD, INDIGO, IVORY, RED, SKY
from scenery.castle.motifs import cloud, crane, pine
from scenery.castle.paper import box, facet, fan, lattice, line, oval, swept, waves

SKY_SINK = 30
PANEL, LEAF = 72, 18
SKY_WIDTH = 6 * PANEL
SUN_SHEET_WIDTH = 430  # so that the 16:9 view has one sun
TOWERS_HEIGHT = 432
SHADE, PLASTER, LAMP = FAR_WALL[0], FAR_WALL[1], FAR_WALL[2]
# Both are nearly plain, so that a coin is not lost in them.
SOFT_CLOUD, DARK_CLOUD = ("".join(CLOUD[n] for n in steps) for steps in ((1, 2, 2, 2, 3), (0, 1, 1, 1, 2)))
FAR = dict(zip(IVORY + INDIGO + GOLD + RED, "5" + SHADE * 2 + PLASTER * 2 + "44456" + SOFT_CLOUD[:4] + LAMP + "4RRR"))
NEAR = dict(zip(IVORY + INDIGO + GOLD + RED, "23344" + "22345" + "23" + DARK_CLOUD[:3] + "2233"))


def sky() -> Picture:
    """Squares of leaf on panels that turn to and from the light, under a wash of ink."""
    def tone(x: int, y: int) -> str:
        panel, across = divmod(x, PANEL)
        own = hash01(x // LEAF, y // LEAF)
        level = 3.75 - panel % 2 * (1.35 - across / PANEL * .7) + (own - .5) * .8
        level += .8 * ((x % LEAF == 0 or y % LEAF == 0) and hash01(x // 4, y // 4) < .75)
        level -= max(0, 22 - y + loop_noise(x, SKY_WIDTH, 90, 1) * 30 - 15 + loop_streak(x, y, SKY_WIDTH) * 16) / 15
        if across == 0:
            level += -1.4 if panel % 2 else 1.6
        return SKY[0 if y == -SKY_SINK else max(0, min(len(SKY) - 1, int(level)))]
    picture = {(x, y): tone(x, y) for x in range(SKY_WIDTH) for y in range(-SKY_SINK, VIEW_HEIGHT)}
    rng = Random(1)
    for _ in range(9):
        cx, cy = rng.randrange(SKY_WIDTH), rng.randrange(0, 90)
        for _ in range(26):
            side = rng.choice((1, 1, 1, 2, 3))
            put(picture, box(SKY[5], round(rng.gauss(cx, 18)), round(rng.gauss(cy, 4)), side, side))
    return wrapped(picture, SKY_WIDTH)


def sun() -> Picture:
    return oval("R", 232, 56, 35)


def mist_bands(width: int) -> Picture:
    """Ribbons of mist that wind like a painted stream. A straight one would look like a platform."""
    picture: Picture = {}
    for x, y, way in ((150, 76, 1), (430, 30, -1), (500, 70, 1), (-10, 24, 1)):
        course = [(x + across * way, y + down, radius) for across, down, radius in (
            (0, -14, .5), (40, -9, 2), (78, -12, 3), (96, -5, 3), (70, 2, 4), (44, 6, 3), (58, 14, 4), (110, 11, 4),
            (160, 17, .5))]
        put(picture, swept(course, lambda share, side, step: CLOUD[2 if abs(side) > .6 else 3]))
    return wrapped(picture, width)


def peak(x: int, top: int, half: int, foot: int, tones: str) -> Picture:
    """Folded like a half-open umbrella. `tones` is three of paper, then two for the cap."""
    rng = Random(x)
    tall = foot - top
    knees = [(x + half * share * .5 + rng.uniform(-3, 3), top + tall * rng.uniform(.3, .55))
             for share in (-1, -.45, .05, .5, 1)]
    feet = [(x + half * share, foot) for share in (-1.1, -.6, -.1, .5, 1.1)]
    picture: Picture = {}
    for n in range(4):
        upper = facet(tones[(0, 1, 1, 2)[n] if n % 2 == 0 else (1, 2)[n // 2]], (x, top), knees[n], knees[n + 1])
        cap = {(i, j): tones[3 + n % 2] for i, j in upper if j < top + tall * .2 + abs((i - x) % 8 - 4) * 1.5}
        put(picture, stack(facet(tones[(0, 0, 1, 1)[n]], knees[n], feet[n], feet[n + 1]),
                           facet(tones[(1, 1, 0, 2)[n]], knees[n], knees[n + 1], feet[n + 1]), upper, cap))
    return picture


def cloud_bank(picture: Picture, width: int, level: int, thick: int, tones: str) -> Picture:
    """Drowns the foot of a sheet in clouds, over flat colour that the game continues downward."""
    rng = Random(level)
    picture = stack(crop(picture, -width, -400, 3 * width, 400 + level), box(tones[1], 0, level, width, thick * 2))
    for drop in (0, thick * 3 // 4):
        for left in range(0, width, thick * 6):
            put(picture, cloud(rng.randint(thick * 3, thick * 4), thick, left + drop, tones), left + drop * 4,
                level + drop - rng.randrange(thick * 3 // 4))
    return crop(wrapped(picture, width), 0, -400, width, 400 + level + thick * 2)


def peaks(width: int) -> Picture:
    places = ((20, 70, 46), (62, 48, 52), (300, 84, 40), (345, 62, 50), (392, 80, 38), (560, 54, 56), (612, 78, 40),
              (740, 72, 46), (180, 96, 50), (470, 98, 44), (676, 96, 40))
    return cloud_bank(stack(*(peak(x, top, half, 140, "56778") for x, top, half in places)), width, 128, 12, SOFT_CLOUD)


def far_bridge(left: int, right: int, y: int) -> Picture:
    deck = line("R", (left, y), (right, y), sag=-11)
    posts = [box("R", x, top - 4, 1, 4) for x, top in deck if x % 5 == 0]
    return stack(*posts, deck, moved(deck, 0, 1), moved(deck, 0, -4), moved(dict.fromkeys(deck, "3"), 0, 2))


def castle(width: int) -> Picture:
    picture = stack(far_bridge(150, 236, 128), far_bridge(470, 560, 122), far_bridge(700, 780, 130))
    for start, end in (((140, 70), (248, 100)), ((470, 82), (570, 66)), ((30, 104), (110, 74))):
        cord = line("3", start, end, sag=12)
        put(picture, stack(cord, *(box(LAMP if x % 16 else "R", x - 1, y + 1, 2, 3) for x, y in cord if x % 8 == 0)))
    for x, foot, halves, storey in ((84, 134, (13, 9), 11), (126, 122, (30, 24, 19, 14, 10), 13),
                                    (26, 140, (14, 9), 10),
                                    (250, 134, (15, 11), 11), (456, 124, (18, 14, 10), 12), (420, 142, (20,), 11),
                                    (578, 120, (13, 12, 11, 10, 8), 11), (690, 138, (22, 14), 12),
                                    (796, 128, (24, 18, 12), 12)):
        base = masonry.footing(halves[0] + 16, 44, halves[0], "455")
        put(picture, stack(moved(base, 0, 44), swap(stack(*masonry.tower(halves, storey)), FAR)), x, foot)
    return cloud_bank(picture, width, 156, 15, DARK_CLOUD)


def flock(width: int) -> Picture:
    picture: Picture = {}
    for x, y, count in ((330, 36, 5), (760, 78, 5)):
        for n in range(count):
            put(picture, crane(.6, "66788", (1, -.6, .7)[n % 3]), x - n * 22, y + (n + 1) // 2 * (9 if n % 2 else -6))
    return wrapped(picture, width)


def hills(width: int) -> Picture:
    """Fans of patterned paper, one behind another. They are dark, because the action is in front of them."""
    rng = Random(4)
    picture: Picture = {}
    for x in range(30, width, 170):
        put(picture, pine(rng.uniform(.55, .75), rng.choice((-1, 1)), "33455", "333"), x + rng.randrange(60), 150)
    for level, tones, step in ((180, "45", 85), (212, "34", 102)):
        for x in range(0, width, step):
            size = rng.randint(54, 66)
            cx, cy = x + rng.randrange(16), level + rng.randrange(12)
            rim = fan(cx, cy, size - 2, size, (0, .5), 22, CLOUD[1 - (tones[0] == "3")])
            put(picture, stack(fan(cx, cy, 0, size, (-.25, .75), 44, tones), rim))
    ground = {(x, y): "32"[not waves(x, y, 10)] if y < 247 else "2" for x in range(width) for y in range(200, 248)
              if y > 208 - 6 * (1 - (x % 20 / 10 - 1) ** 2)}
    return crop(stack(wrapped(picture, width), ground), 0, 0, width, 248)


def high_towers(width: int) -> Picture:
    """Towers with no top, and clouds at every height, so that a climb is seen to rise."""
    picture: Picture = {}
    for x, half in ((-12, 22), (760, 16)):
        for foot in range(0, TOWERS_HEIGHT, 54):
            storey = stack(masonry.wall(foot, half, 40), masonry.roof(foot - 38, half + 20, 17, half))
            put(picture, swap(storey, NEAR), x, 0)
    for n, (x, y) in enumerate(((10, 300), (770, 30), (740, 330), (330, 340), (1100, 290), (530, 400))):
        put(picture, cloud(52 + n % 3 * 10, 13, n, DARK_CLOUD), x, y)
    return wrapped(picture, width, TOWERS_HEIGHT)


def border() -> Picture:
    """The screen's own frame: lacquer with gilt fittings, and a brocade mount."""
    def tone(x: int, y: int) -> str:
        if x > -9:
            return "SlTZTTSS"[x] if y % 80 < 12 - abs(x + 4) else "k;<;;:::"[x]
        return "S" if x in (-10, -34) else "pq"[lattice(x, y)] if x > -34 else ":;"[waves(x, y)]
    return {(x, y): tone(x, y) for x in range(-BORDER_WIDTH, 0) for y in range(VIEW_HEIGHT)}


@cache
def sheets() -> list[Sheet]:
    return [
        Sheet("sky", sky(), SKY_WIDTH, .015, .02, SKY_SINK),
        Sheet("sun", sun(), SUN_SHEET_WIDTH, 0, .02, SKY_SINK),
        Sheet("clouds", mist_bands(680), 680, .02, .03, 36, -.04),
        Sheet("peaks", peaks(792), 792, .04, .03, 34),
        Sheet("cranes", flock(900), 900, .06, .04, 40, .14),
        Sheet("castle", castle(900), 900, .11, .08, 44),
        Sheet("hills", hills(1020), 1020, .3, .22, 60),
        Sheet("towers", high_towers(1400), 1400, .55, .5, height=TOWERS_HEIGHT, depth="near"),
    ]
