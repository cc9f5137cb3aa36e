"""The kettle lord, and what he sends out."""
from actors.kettle_lord import poses, props
from pixels.atlas import Atlas


def draw_all(atlas: Atlas) -> None:
    poses.draw_all(atlas)
    props.draw_all(atlas)
