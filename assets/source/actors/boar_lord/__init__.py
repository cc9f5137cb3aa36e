"""The great boar, and what it sends out."""
from actors.boar_lord import litter, poses
from pixels.atlas import Atlas


def draw_all(atlas: Atlas) -> None:
    poses.draw_all(atlas)
    litter.draw_all(atlas)
