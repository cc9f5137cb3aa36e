"""The themes: each is a folder of atlases and tables under assets/themes."""
from pathlib import Path

from pixels.atlas import Atlas
from scenery import air, backdrop, chart, decorations, foreground, ground, hours, stones, sunrise, tiles, walls
from scenery import climbing, flows
from scenery.themes import THEMES

ATLAS_WIDTH = 1280  # keeps both sides under the 2048 pixels that any graphics card can hold


def build(assets_dir: Path) -> None:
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
        decorations.draw(atlas, catalogue, theme.stand_ins, theme.dressing, folder)
        atlas.save(folder, "things")
        sheets = theme.backdrop()
        backdrop.save(sheets, theme.palette, folder)
        hours.save(theme.hours, theme.palette, {sheet.name for sheet in sheets}, folder)
        walls.save(theme.walls, theme.palette, folder)
        stones.save(theme.masonry, folder)
        chart.save(catalogue, theme.stand_ins, theme.palette,
                   assets_dir.parent / "docs" / "images" / f"decorations-{theme.name}.png")
    sunrise.save(assets_dir / "themes" / "summit")
