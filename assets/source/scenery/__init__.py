"""The themes: each is a folder of atlases and tables under assets/themes."""
from pathlib import Path

from pixels.atlas import Atlas
from scenery import air, backdrop, chart, decorations, foreground, ground, hours, stones, sunrise, tiles, walls
from scenery import climbing, flows, landmarks
from scenery.landmarks import sheet
from scenery.themes import THEMES

ATLAS_WIDTH = 1280  # keeps both sides under the 2048 pixels that any graphics card can hold


def build(assets_dir: Path) -> None:
    images = assets_dir.parent / "docs" / "images"
    for theme in THEMES:
        folder = assets_dir / "themes" / theme.name
        atlas = Atlas(theme.palette, ATLAS_WIDTH)
        tiles.draw(atlas, theme.trim)
        climbing.draw(atlas, theme.rigging)
        flows.draw(atlas, theme.wind_motes)
        ground.draw(atlas, theme.ground())
        foreground.draw(atlas, theme.foreground())
        atlas.sprite("border", theme.border())
        air.draw(atlas, theme.air, folder)
        catalogue = theme.catalogue()
        stand_ins = dict(theme.stand_ins)
        for home, large in landmarks.BY_THEME.items():
            if home == theme.name:
                for name in large.catalogue():
                    sheet.draw(large, name, theme.palette).save(folder, f"landmark_{name}")
                chart.save(large.catalogue(), (), theme.palette, images / f"landmarks-{home}.png",
                           chart.LANDMARK_HEIGHT)
            else:
                stand_ins |= {name: stand_ins.get(other, other) for name, other in large.stand_ins.items()}
        decorations.draw(atlas, catalogue, stand_ins, theme.dressing, folder)
        atlas.save(folder, "things")
        sheets = theme.backdrop()
        backdrop.save(sheets, theme.palette, folder)
        hours.save(theme.hours, theme.palette, {each.name for each in sheets}, folder)
        walls.save(theme.walls, theme.palette, folder)
        stones.save(theme.masonry, folder)
        chart.save(catalogue, theme.stand_ins, theme.palette, images / f"decorations-{theme.name}.png")
    sunrise.save(assets_dir / "themes" / "summit")
