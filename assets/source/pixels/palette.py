"""The colours. Art is drawn in letters, and a palette turns them into RGB only when it is saved."""
from collections.abc import Mapping

Rgb = tuple[int, ...]  # a fourth number is the alpha of a translucent colour
Palette = Mapping[str, Rgb]

INK = "k"


def ramp(letters: str, colours: str) -> dict[str, Rgb]:
    """Pairs each letter with one of the space-separated hex colours."""
    values = [bytes.fromhex(colour) for colour in colours.split()]
    return {letter: tuple(value) for letter, value in zip(letters, values, strict=True)}


# Every ramp runs from cool and dark to warm and light.
PALETTE: Palette = {
    **ramp("k123456789", "110d1f 1b1731 282447 38345e 4b4676 655a8d 866b9c ad7fa2 d89aa1 f9c6a5"),  # dusk
    **ramp("abcde", "1f273d 313f57 4a6273 7b9398 bfc9c0"),  # stone
    **ramp("fghij", "163a40 1f5e4b 3b8c49 7fbc4b d3e77c"),  # moss
    **ramp("mnoty", "3e222d 6c3c31 a5643a d99c4f f8d878"),  # wood
    **ramp("pqrs", "5a1636 a1213c e03a36 ff7d4b"),  # lacquer
    **ramp("uvx", "2b4896 4a86cf 9fd8f0"),  # indigo
    **ramp("z", "ff4fa7"),  # danger: only for what hurts to touch
    **ramp("w", "fff5dc"),  # paper
    **ramp("#", "ffffff"),  # pure white: only for what the game tints
}
