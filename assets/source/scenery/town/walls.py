"""The town's back walls: a retaining wall of six-sided stones, and an inn's room."""
from math import hypot

from pixels.noise import hash01
from pixels.picture import Picture, moved, put, rect, stack
from scenery.shapes import CELL
from scenery.town.parts import SPRING, ball, block, mark
from scenery.walls import BAY, HEIGHT, WIDTH, Walls, framed


def tortoise_shell() -> Picture:
    """Six-sided, so that it is never confused with the terrain's squared stones."""
    def stone(x: int, y: int) -> tuple[int, int]:
        near = ((i, j) for j in (y // 24, y // 24 + 1) for i in range(x // 32 - 1, x // 32 + 2))
        i, j = min(near, key=lambda at: hypot(x + .3 - at[0] * 32 - at[1] % 2 * 16, (y + .2 - at[1] * 24) * 1.15))
        return i % (WIDTH // 32), j % (HEIGHT // 24)
    owners = {(x, y): stone(x, y) for x in range(WIDTH) for y in range(HEIGHT)}

    def tone(x: int, y: int) -> str:
        def ends(right: int, down: int) -> bool:
            return owners[(x + right) % WIDTH, (y + down) % HEIGHT] != owners[x, y]
        if ends(1, 0) or ends(0, 1):
            return "1"
        return "2" if ends(-2, 3) or hash01(*owners[x, y]) < .3 else "4" if ends(1, -2) else "3"
    return {point: tone(*point) for point in owners}


def room() -> Picture:
    """Sliding doors with a pattern of waves, under a lattice transom."""
    def tone(x: int, y: int) -> str:
        if y < 22:
            return "n" if y in (1, 2, 18, 19) else "m" if y in (0, 3, 20, 21) or x % 4 == 0 else "a"
        if x % (BAY // 2) == 0:
            return "m"
        if 92 < y < 124:
            across, down = (x + y // 8 % 2 * 8) % 16 - 7.5, 8 - y % 8
            return "ab"[int(hypot(across, down) / 2) % 2]
        return "c" if hash01(x // 2, y // 2) < .02 else "b"
    picture = {(x, y): tone(x, y) for x in range(WIDTH) for y in range(HEIGHT)}
    for x in range(BAY // 2, WIDTH, BAY):
        put(picture, stack(ball(x - 5, 80, 2, 3, "m"), ball(x + 6, 80, 2, 3, "m")))
    return framed(picture)


def bell_window() -> Picture:
    def half(y: int) -> float:
        return float(min(11 + max(0, y - 6) * .4, ((y + 17) * 11) ** .5))
    return {(x, y): "m" if abs(x) > half(y) - 2 or y > 11 else "n" if x % 4 == 0 or y % 8 == 0 else "ty"[y > -5]
            for y in range(-16, 14) for x in range(-15, 16) if abs(x) < half(y)}


def guest_tags() -> Picture:
    picture = block(-21, -12, 43, 3, "n")
    for n, x in enumerate(range(-19, 19, 8)):
        rect(rect(picture, x, -8, 7, 19, "m"), x, -8, 6, 18, "ot"[n % 3 == 0])
        put(picture, {(x + 2 + int(hash01(n, y) * 2), y): "m" for y in range(-5, 8) if y % 4})
    return picture


def fan() -> Picture:
    return stack(block(-1, 4, 2, 14, "o"), ball(0, -4, 12, 11, "m"), ball(0, -4, 11, 10, "ot"),
                 mark(SPRING, 0, -4, "m"))


def own() -> dict[str, Picture]:
    return {"wall.rock": tortoise_shell(), **{f"wall.ornament.{n}": moved(picture, 0, -CELL // 3) for n, picture in
                                              enumerate((bell_window(), guest_tags(), fan()))}}


WALLS = Walls((32, 24), 0, "1234", room, "1c1218 34201e 503224 84603a b08850  34342e 464438 545040", own)
