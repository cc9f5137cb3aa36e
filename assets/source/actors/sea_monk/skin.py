"""The colours and the shading that the sea monk's pictures share."""
from collections.abc import Callable

from pixels.atlas import Atlas
from pixels.palette import PALETTE, Palette, ramp
from pixels.picture import NEIGHBOURS, Picture, bounds, flip, outline, stack

SEA_PALETTE: Palette = {
    **PALETTE,
    **ramp("ABCDEF", "06060d 0c1020 15203a 244060 5288a4 c4ecec"),  # wet black skin, up to its moonlit rim
    **ramp("LMN", "b4dce618 b4dce630 b4dce650"),  # mist
    **ramp("GH", "f8d87838 f8d87878"),  # the glow of what is to be struck or stood on
    **ramp("Z", "ff4fa738"),  # the place that an attack will cover
    **ramp("RSTU", "1c1826 2e2632 463436 66503f"),  # old sailcloth
}


def both(picture: Picture) -> Picture:
    return stack(picture, flip(picture))


def moonlit(shape: Picture, rim: str = "FEDDCCCC") -> Picture:
    """Wet black skin, whose edge catches the moon behind it."""
    lit = dict.fromkeys(shape, "B")
    inside = set(shape)
    for depth, tone in enumerate(rim):
        edge = {(x, y) for x, y in inside if any((x + i, y + j) not in inside for i, j in NEIGHBOURS)}
        for x, y in edge:
            from_above = (x, y - depth - 3) not in shape
            lit[x, y] = tone if from_above else rim[depth + 1] if depth + 1 < len(rim) else "B"
        inside -= edge
    return outline(lit)


def part(atlas: Atlas, name: str, draw: Callable[[], Picture]) -> str:
    """A layer that frames share. It is trimmed to its own rows, however far above the origin they are."""
    if name not in atlas.pictures:
        picture = draw()
        atlas.sprite(name, picture, bounds([*picture, (0, min(0, *(y for _, y in picture)))]))
    return name
