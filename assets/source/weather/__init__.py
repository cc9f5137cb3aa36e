"""The weather that a stage can ask for: its particles, a table of how they move, and its sound."""
from pathlib import Path

from weather import particles, sounds


def build(assets_dir: Path) -> None:
    particles.save(assets_dir / "weather")
    sounds.save_all(assets_dir)
