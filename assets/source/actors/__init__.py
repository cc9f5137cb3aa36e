"""The characters, things, effects, font and interface."""
from pathlib import Path


def build(assets_dir: Path) -> None:
    (assets_dir / "sprites").mkdir(exist_ok=True)
