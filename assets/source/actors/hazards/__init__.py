"""The things that move and hurt. Each has a look for each theme, and the forest's is for any other too."""
from pathlib import Path

from actors.hazards import chase, crusher, falling_stone, pendulum, phantom_block, tracks
from actors.hazards import boat, lightning, wave
from actors.hazards import geyser, screen, steam
from actors.hazards import flame, fold, paper, tatami
from actors.hazards.looks import COLOURS
from pixels.atlas import Atlas

ATLASES = {"chase": chase, "crusher": crusher, "falling_stone": falling_stone, "pendulum": pendulum,
           "phantom_block": phantom_block, "tracks": tracks}
ATLASES |= {"boat": boat, "lightning": lightning, "wave": wave}
ATLASES |= {"steam": steam, "geyser": geyser, "screen": screen}
ATLASES |= {"flame": flame, "fold": fold, "paper": paper, "tatami": tatami}


def build(assets_dir: Path) -> None:
    for name, module in ATLASES.items():
        atlas = Atlas(COLOURS, 1024 if module is chase else 512)
        module.draw_all(atlas)
        atlas.save(assets_dir, name)
