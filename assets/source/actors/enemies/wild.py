"""Marks that wild enemies share, so that their points, their daze and their speed read alike."""
from math import pi

from actors.joints import Joint
from actors.shapes import around, star
from pixels.picture import Picture, moved, outline, rect, stack


def point(joint: Joint, length: float, girth: float) -> Picture:
    """A pink point with a white tip, which rises from the joint."""
    shape = joint.shape("z", (-girth, 1), (0, -length), (girth, 1)) | joint.line("z", (0, 0, .3), (0, 1 - length, .3))
    tones = {}
    for x, y in shape:
        across, down = joint.local(x + .5, y + .5)
        tones[x, y] = "w" if down < -length * .6 else "q" if across > girth * .35 else "z"
    return outline(tones)


def stars(x: int, y: int, radius: float, frame: int) -> Picture:
    """One of six frames of three stars that circle a place."""
    return stack(*(moved(outline(star(2 if depth > 0 else 1, "wy"), "m"), x + round(across), y + round(depth / 3))
                   for across, depth in around(3, radius, frame * pi / 9)))


def speed_lines(right: int, top: int, count: int, frame: int) -> Picture:
    """Streaks that trail to the left of a place."""
    picture: Picture = {}
    for n in range(count):
        length, gap = 5 + (n * 5 + frame * 3) % 7, (n * 3 + frame * 4) % 6
        rect(picture, right - gap - length, top + n * 5, length, 1, "we"[n % 2])
    return picture
