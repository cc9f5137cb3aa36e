"""The program's icon at each size that a desktop asks for, in packaging/icons."""
from pathlib import Path

from PIL import Image

from actors import logo
from pixels.atlas import save_png
from pixels.picture import moved, stack

SIZES = 16, 24, 32, 48, 64, 128, 256, 512
LARGEST_IN_ICO = 256
# At the smallest sizes the sky is left out, or the face would be a few pixels.
LARGEST_FACE_ONLY = 24
FACE_SIZE = 54


def resized(icon: Image.Image, size: int) -> Image.Image:
    if size % icon.width == 0:
        return icon.resize((size, size), Image.NEAREST)
    return icon.resize((size, size), Image.LANCZOS)


def build(assets_dir: Path) -> None:
    folder = assets_dir.parent / "packaging" / "icons"
    whole_path, face_path = folder / f"{logo.ICON_SIZE}.png", folder / f"{LARGEST_FACE_ONLY}.png"
    save_png(whole_path, logo.icon(), logo.ICON_SIZE, logo.ICON_SIZE)
    save_png(face_path, moved(stack(logo.collar(), logo.portrait()), FACE_SIZE // 2, 31), FACE_SIZE, FACE_SIZE)
    whole, face = Image.open(whole_path).copy(), Image.open(face_path).copy()
    icons = [resized(face if size <= LARGEST_FACE_ONLY else whole, size) for size in SIZES]
    for icon in icons:
        icon.save(folder / f"{icon.width}.png", optimize=True)
    *smaller, largest = (icon for icon in icons if icon.width <= LARGEST_IN_ICO)
    largest.save(folder / "kodama.ico", sizes=[icon.size for icon in (*smaller, largest)], append_images=smaller)
