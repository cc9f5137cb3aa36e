"""Marks that show how a boss feels, alike on all three so that an opening reads the same."""
from actors.shapes import around, ball, star
from pixels.picture import Picture, moved, outline, stack


def dizzy(x: float, y: float, radius: float, turn: float, count: int = 3) -> Picture:
    """Stars that circle a place, the nearer ones larger."""
    return stack(*(moved(outline(ball(.5, .5, 2, 2, "y") | star(5 if depth > 0 else 3, "wyy")),
                         round(x + across), round(y + depth / 3))
                   for across, depth in around(count, radius, turn)))


def sweat_drop(x: float, y: float) -> Picture:
    return outline(ball(x, y, 1.6, 2.2, "wx"), "u")
