"""The icons of the program and of a pack's file, at each size that a desktop asks for, in packaging/icons."""
from pathlib import Path

from PIL import Image, ImageDraw

from actors import logo
from pixels.atlas import save_png
from pixels.picture import moved, stack

SIZES = 16, 24, 32, 48, 64, 128, 256, 512
LARGEST_IN_ICO = 256
# At the smallest sizes the sky is left out, or the face would be a few pixels.
LARGEST_FACE_ONLY = 24
FACE_SIZE = 54

INK, PAPER, PAPER_SHADE = (17, 13, 31), (247, 234, 208), (214, 188, 160)
SHEET_LEFT, SHEET_RIGHT, SHEET_TOP, SHEET_BOTTOM, FOLD = 6, 57, 1, 62, 13
FACE_ON_SHEET = 5, 9


def resized(icon: Image.Image, size: int) -> Image.Image:
    if size % icon.width == 0:
        return icon.resize((size, size), Image.NEAREST)
    return icon.resize((size, size), Image.LANCZOS)


def on_sheet(face: Image.Image) -> Image.Image:
    """A sheet of paper with one corner folded, which is how a desktop shows a document."""
    icon = Image.new("RGBA", (logo.ICON_SIZE, logo.ICON_SIZE))
    pen = ImageDraw.Draw(icon)
    fold = (SHEET_RIGHT - FOLD, SHEET_TOP), (SHEET_RIGHT, SHEET_TOP + FOLD)
    corners = (SHEET_RIGHT, SHEET_BOTTOM), (SHEET_LEFT, SHEET_BOTTOM), (SHEET_LEFT, SHEET_TOP)
    pen.polygon([*fold, *corners], PAPER, INK)
    pen.polygon([*fold, (SHEET_RIGHT - FOLD, SHEET_TOP + FOLD)], PAPER_SHADE, INK)
    pen.rectangle((SHEET_LEFT + 1, SHEET_BOTTOM - 2, SHEET_RIGHT - 1, SHEET_BOTTOM - 1), PAPER_SHADE)
    icon.alpha_composite(face.convert("RGBA"), FACE_ON_SHEET)
    return icon


def save_all(icons: list[Image.Image], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for icon in icons:
        icon.save(folder / f"{icon.width}.png", optimize=True)
    *smaller, largest = (icon for icon in icons if icon.width <= LARGEST_IN_ICO)
    largest.save(folder / "kodama.ico", sizes=[icon.size for icon in (*smaller, largest)], append_images=smaller)


def build(assets_dir: Path) -> None:
    folder = assets_dir.parent / "packaging" / "icons"
    whole_path, face_path = folder / f"{logo.ICON_SIZE}.png", folder / f"{LARGEST_FACE_ONLY}.png"
    save_png(whole_path, logo.icon(), logo.ICON_SIZE, logo.ICON_SIZE)
    save_png(face_path, moved(stack(logo.collar(), logo.portrait()), FACE_SIZE // 2, 31), FACE_SIZE, FACE_SIZE)
    whole, face = Image.open(whole_path).copy(), Image.open(face_path).copy()
    save_all([resized(face if size <= LARGEST_FACE_ONLY else whole, size) for size in SIZES], folder)
    save_all([resized(on_sheet(face), size) for size in SIZES], folder / "pack")
