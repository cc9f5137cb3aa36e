"""The scarves' colours and patterns. A dye is given the red scarf's tone at a point, and where that point is."""
from collections.abc import Callable

from actors.hero_rig import Dye, undyed

TONES = "pqrs"


def woven(ground: str, figure: str, shows: Callable[[int, int], bool]) -> Dye:
    """Two ramps of four tones, dark to light; the second is used where the pattern shows."""
    return lambda tone, along, across: (figure if shows(along, across) else ground)[TONES.index(tone)]


# In the order of src/store/outfit.c.
SCARVES: dict[str, Dye] = {
    "red": undyed,
    "indigo": woven("2uvv", "dxww", lambda along, across: (along + across) % 6 == 0),
    "moss": woven("fghi", "hijj", lambda along, across: (along // 2 + across // 2) % 2 == 0),
    "wisteria": woven("5788", "7www", lambda along, across: along % 4 == 0 and (across + along // 4) % 2 == 0),
    "snow": woven("deww", "pqrr", lambda along, across: along in (12, 13, 16, 17) or along > 19),
    "tiger": woven("otyy", "k11m", lambda along, across: (along + across // 2) % 6 < 2),
    "stars": woven("12uu", "tyyw", lambda along, across: (along + 2 * across) % 5 == 0),
}


def in_every_dye(tone: str, along: int, across: int) -> str:
    """A colour of several letters, one for each scarf, which the game swaps for that of the scarf that is worn."""
    return "".join(dye(tone, along, across) for dye in SCARVES.values())
