"""The pictures of the story: an atlas for each hour of the day and each far world, under assets/story."""
from pathlib import Path

from pixels.atlas import Atlas
from pixels.palette import Palette, ramp
from scenery.colours import FOREST, SUMMIT
from story import far_side, figures, places

ATLAS_WIDTH = 2 * places.WIDTH + 2

NIGHT: Palette = {
    **SUMMIT,
    **ramp("123456789", "0a0c1c 10142e 171d42 1f2856 2a366c 3a4a86 4f63a0 7c8cc0 c8d4f0"),
    **ramp("NOPQ", "3a4a86 5668a4 7c8cc0 a4b2dc"),
    **ramp("abcde", "151a32 202846 313c60 4c5a84 7482ac"),
}
DAWN: Palette = {**SUMMIT, **ramp("123456789", "171a30 3c4584 5668a4 7f84be ac94c0 dca0b4 f8b4a0 ffd09c ffecb8")}
MORNING: Palette = {
    **FOREST,
    **ramp("123456789", "1b3038 24504c 357060 4e9080 6aa8b8 8cc4dc b4dcec dceef0 fff5dc"),
}


def build(assets_dir: Path) -> None:
    hours = {
        "dusk": (FOREST, {"valley": places.valley(True), "yard": places.yard(), "gate": places.gate()}),
        "night": (NIGHT, {"sky": places.high_sky(True), "summit": places.summit()}),
        "dawn": (DAWN, {"sky": places.high_sky(False), "summit": places.summit()}),
        "morning": (MORNING, {"valley": places.valley(False)}),
    }
    for hour, (palette, pictures) in hours.items():
        atlas = Atlas(palette, ATLAS_WIDTH)
        for name, picture in pictures.items():
            atlas.animation(f"{hour}.{name}", [places.framed(picture)])
        if "summit" in pictures:  # whole, for a page that has only one picture
            atlas.frame(f"{hour}.shrine", [f"{hour}.sky.0", f"{hour}.summit.0"], 60)
        atlas.save(assets_dir / "story", hour)
    atlas = Atlas(FOREST)
    figures.draw_all(atlas)
    atlas.save(assets_dir / "story", "figures")
    far_side.save(assets_dir / "story")
