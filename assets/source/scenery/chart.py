"""A labelled picture of a theme's decorations, for the manual."""
from collections.abc import Collection
from pathlib import Path

from PIL import Image, ImageDraw

from pixels.atlas import pack
from pixels.palette import Palette
from pixels.picture import bounds, crop
from scenery.catalogue import Catalogue

WIDTH, SCALE = 560, 2
MARGIN, LABEL_HEIGHT, LETTER_WIDTH, TALLEST = 4, 10, 3, 128
LANDMARK_HEIGHT = 280


def save(catalogue: Catalogue, left_out: Collection[str], palette: Palette, path: Path, tallest: int = TALLEST) -> None:
    pictures = {name: crop(variants[0][0], -WIDTH, -tallest, 2 * WIDTH, 2 * tallest)
                for name, variants in catalogue.items() if name not in left_out}
    boxes = {name: bounds(picture) for name, picture in pictures.items()}
    frames = {name: (0, 0, max(width, len(name) * LETTER_WIDTH) + MARGIN, height + LABEL_HEIGHT + MARGIN)
              for name, (_, _, width, height) in boxes.items()}
    places = pack(frames, WIDTH - MARGIN)
    height = max(y + frames[name][3] for name, (_, y) in places.items()) + MARGIN
    colours = {letter: f"#{bytes(rgb).hex()}" for letter, rgb in palette.items()}
    image = Image.new("RGB", (WIDTH * SCALE, height * SCALE), colours["5"])
    pen = ImageDraw.Draw(image, "RGBA")
    for name, (x, y) in places.items():
        pen.text(((x + MARGIN) * SCALE, (y + MARGIN) * SCALE), name, fill=colours["w"])
        for (i, j), colour in pictures[name].items():
            left, top = (x + MARGIN + i - boxes[name][0]) * SCALE, (y + LABEL_HEIGHT + 1 + j - boxes[name][1]) * SCALE
            pen.rectangle((left, top, left + SCALE - 1, top + SCALE - 1), fill=colours[colour])
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
