"""What comes with the catfish: fry, rafts, surges of water, and its idol."""
from math import cos, hypot, pi, pow, sin

from actors.catfish import parts
from actors.shapes import around, ball, paint, stretched, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, crop, grid, moved, outline, put, rect, stack

FRY_HEIGHT = 18
WAVE_HEIGHT, SPOUT_HEIGHT, POOL_DEPTH = 144, 100, 48


def fry(phase: float, eye: str = "ww\nwk\nwk", squat: int = 0) -> Picture:
    """28x18, golden, with a head as flat as a step."""
    wag = 3 * sin(phase)
    tail = stack(parts.tube(((-4, -10), (-11, -9), (-15, -9 + wag)), 5.5, 2, "rst"),
                 ball(-18, -9 + wag * 1.3, 3, 5, "srq"))
    head = crop(ball(1, -12, 13.5, 10 - squat, "yttsr"), -14, -FRY_HEIGHT, 29, FRY_HEIGHT)
    put(head, {(x, y): "w" if y < -5 else "9" for x, y in head if y > -8 and x > -6})
    put(head, {(x, -FRY_HEIGHT): "w" for x in range(-12, 13)})
    face = stack(moved(outline(grid(eye), "n"), 6, -14), stroke("p", (6, -8, .5), (13, -9, .5)),
                 ball(-3, -6 + sin(phase), 3, 2, "sr"))
    whiskers = stack(stroke("w", (13, -10, .5), (17, -12 + sin(phase), .5), (19, -9, .5)),
                     stroke("n", (5, -8, .5), (2, -4, .5), (3 + sin(phase), 0, .5)))
    return stack(outline(stack(tail, head)), face, whiskers)


def froth(phase: float, size: float = 1) -> Picture:
    """The bubbles that hold one up."""
    def bubble(x: float, y: float, radius: float) -> Picture:
        ring = paint(x - radius, y - radius, x + radius, y + radius,
                     lambda i, j: "" if (far := hypot(i - x, j - y)) > radius else "x" if far > radius - 1.2 else "v")
        return put(ring, {(round(x - radius / 2), round(y - radius / 2)): "w"})
    return stack(*(bubble(x, -1 + sin(phase + x), radius * size) for x, radius in ((-9, 4), (9, 4), (0, 5.5))))


def raft() -> Picture:
    """48x14: a length of the drowned shrine's boardwalk, on its floats."""
    picture = stack(*(outline(ball(x, -5, 5, 5, "tonm")) for x in (-17, -6, 6, 17)))
    deck: Picture = {}
    for row, colour in enumerate("wyttorqp"):
        rect(deck, -24, -14 + row, 48, 1, colour)
    for x in range(-16, 24, 8):
        rect(deck, x, -13, 1, 4, "n")
    for x in (-21, 19):
        rect(deck, x, -9, 2, 2, "y")
    return put(picture, outline(deck))


def wave(phase: float, height: float = WAVE_HEIGHT) -> Picture:
    """A wall of water that curls to the right, with claws of foam."""
    scale = height / WAVE_HEIGHT

    def front(t: float) -> float:
        return 22 - 17 * sin(pi * min(t, .8) / .8) + 26 * max(0, sin(pi * (t - .62) / .4)) * (t > .62) * scale

    def back(t: float) -> float:
        return -84 + 66 * pow(t, .45) + 34 * t ** 9

    def colour_at(x: float, y: float) -> str:
        t = -y / height
        left, right = back(t), front(t)
        if not left < x < right:
            return ""
        across = (x - left) / (right - left)
        if t > .88 + .035 * sin(x / 3 + phase) or across < .07:
            return "w" if t > .5 else "x"
        streak = (across * 5 + .12 * sin(t * 16 - phase)) % 1
        return ("x" if across < .6 else "v") if streak < .2 else "v" if across + streak * .3 < .62 else "u"
    picture = paint(-86, -height, 52, 0, colour_at)
    for n in range(9):
        t = .99 - n * .032
        x, y, curl = front(t) - 3, -t * height, (7 + 2.5 * sin(phase + n * 2)) * scale
        put(picture, outline(stroke("w", (x - 5, y, 3.4), (x + curl * .6, y - 1, 2.2), (x + curl * 1.2, y + 3, 1.2),
                                    (x + curl, y + 7, .5)), "v"))
    spray = (ball(34 + n * 7 % 17, -height * (.7 - (n / 7 + phase / (14 * pi)) * .6), 1.5, 1.5, "wx") for n in range(7))
    return stack(outline(picture), *spray, moved(parts.foam(54, 0, phase), -26, 0))


def undertow(phase: float) -> Picture:
    """Churned water, to show that diving is no escape."""
    def bubble(n: int) -> Picture:
        y = (n * 7.3 - phase * 6 / pi) % 12 + n % 4 * 12
        size = 1.5 + n * 5 % 7 * .5
        return ball(18 * sin(n * 2.4), y, size, size, "wwx")
    return stack(*map(bubble, range(POOL_DEPTH // 2)))


def broken(age: int) -> Picture:
    """The wave, falling to pieces."""
    drops = []
    for n, (x, y) in enumerate(around(34, 20 + age * 7)):
        far = .2 + n * 7 % 10 / 8
        if (size := 9 - age - far * 4) > 1:
            drops.append(ball(-8 + x * far, -76 + y * far * 1.9 + age * age * 2.4, size, size, "wwxv"))
    body = wave(age, WAVE_HEIGHT * .7 / (1 + age * age * .5)) if age < 4 else parts.foam(40, 0, age)
    return stack(body, *(outline(drop, "v") for drop in drops))


def boil(phase: float) -> Picture:
    """It shows above a raft too, in the colour of a coming attack."""
    jets = (outline(stroke("x", (x, -4, 2), (x * 1.1, -13 - 6 * sin(phase + x), 1)), "u") for x in (-15, -5, 5, 15))
    mark = outline(grid("ssr\nsrr\nsrr\nsrr\n.r.\n.r.\n...\nsrr\nrrq"), "w")
    return stack(*jets, parts.foam(18, -3, phase), moved(mark, -1, -36 + round(sin(phase))))


def spout(phase: float, height: float = SPOUT_HEIGHT) -> Picture:
    def colour_at(x: float, y: float) -> str:
        u = x / (18 + 1.5 * sin(y / 5 + phase * 2))
        return "" if abs(u) > 1 else "wxxvvu"[int(min(5, abs(u + .25) * 4 + 1 + sin(x * 1.3 + sin(y / 9 + phase) * 2)))]
    crown = (ball(x, -height + 7 + y * .45, 7, 6, "wwxv") for x, y in around(7, 15, phase / 3.5))
    return stack(outline(stack(paint(-21, -height + 6, 21, 0, colour_at), *crown)),
                 parts.foam(22, 0, phase))


def idol(mood: str, gape: int) -> Picture:
    face = parts.in_stone(stack(parts.head(), parts.mouth(gape)))
    picture = moved(outline(stretched(face, .3, .36)), 0, -2)
    eye = outline(ball(12, -32, 2.6, 2.6, "ysr" if mood == "angry" else "ed"))
    whisker = outline(parts.tube(((14, -23), (24, -22), (26, -34), (20, -42)), 1.8, 1, "cde"))
    plinth = outline(stack(rect({}, -15, -10, 30, 10, "b"), rect({}, -17, -10, 34, 2, "d")))
    bib = outline(crop(ball(0, -11, 11, 8, "srq"), -11, -11, 22, 9))
    return stack(plinth, bib, picture, parts.both(stack(eye, whisker)))


def draw_surges(atlas: Atlas, phases: list[float]) -> None:
    churn = [atlas.sprite(f"catfish_surge.undertow.{n}", undertow(phase)) for n, phase in enumerate(phases)]

    def add(pose: str, pictures: list[Picture], ticks: int, once: bool, may_be_ashore: bool = True) -> None:
        names = [f"catfish_surge.{pose}.{pictures.index(picture)}" for picture in pictures]
        for n, (name, picture) in enumerate(zip(names, pictures)):
            if name not in atlas.pictures:
                atlas.sprite(name, picture)
            atlas.frame(f"catfish_surge.{pose}", [churn[n % len(churn)], name], ticks, once)
        for name in names if may_be_ashore else ():
            atlas.frame(f"catfish_surge.{pose}_ashore", [name], ticks, once)

    add("swell", [wave(n * pi / 2, 24 + n * 18) for n in range(7)], 9, True)
    add("roll", [wave(phase) for phase in phases], 5, False)
    add("break", [broken(age) for age in range(6)], 4, True)
    add("boil", [boil(phase) for phase in phases], 5, False, False)
    add("spout", [spout(0, 60), *(spout(phase) for phase in phases * 2), spout(1, 64), spout(2, 28)], 3, True, False)


def draw_all(atlas: Atlas) -> None:
    phases = [n * pi / 2 for n in range(4)]
    wide, shut = "www\nwkw\nwww", "k..\n.kk\nk.."
    atlas.animation("catfish_fry.fly", [fry(phase, shut) for phase in phases], 3)
    atlas.animation("catfish_fry.hover", [stack(froth(phase), fry(phase)) for phase in phases], 8)
    atlas.animation("catfish_fry.burst", [stack(froth(phase, .7 + .3 * cos(phase * 2)), fry(phase, wide))
                                          for phase in phases], 3)
    atlas.animation("catfish_fry.swim", [fry(phase) for phase in phases], 6)
    atlas.animation("catfish_fry.crouch", [fry(phase, shut, 2) for phase in phases], 3)
    atlas.animation("catfish_fry.leap", [fry(phase, wide) for phase in phases], 4)

    atlas.animation("catfish_raft.float", [raft()])
    atlas.animation("catfish_raft.shake", [moved(raft(), x, y) for x, y in ((-1, 0), (0, 1), (1, 0), (0, 0))], 2)
    atlas.animation("catfish_raft.defeat", [raft()])

    draw_surges(atlas, phases)

    atlas.animation("catfish_idol.idle", [idol("calm", 0)])
    atlas.animation("catfish_idol.warn", [idol("angry", 26)])
