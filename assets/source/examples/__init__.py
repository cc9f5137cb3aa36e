"""The pictures that the examples for makers bring with them, under stages/examples."""
from pathlib import Path

from examples import dunes, roofs


def build(assets_dir: Path) -> None:
    examples = assets_dir.parent / "stages" / "examples"
    dunes.save(examples / "lantern-road" / "themes" / "dunes" / "sprites")
    roofs.save(examples / "tileset.png")
