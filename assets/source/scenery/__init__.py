"""The themes: each is a folder of atlases and tables under assets/themes.

A package in this folder that has a `THEME` is a theme, beside the three of themes.py.
"""
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from pixels.atlas import Atlas
from scenery import air, backdrop, chart, decorations, foreground, ground, hours, stand_ins, stones, tiles, walls
from scenery import climbing, flows
from scenery.landmarks import sheet
from scenery.themes import CAVES, FOREST, SUMMIT, Theme

ATLAS_WIDTH = 1280  # keeps both sides under the 2048 pixels that any graphics card can hold


def all_themes() -> list[Theme]:
    packages = [import_module(f"scenery.{each.name}") for each in iter_modules(__path__) if each.ispkg]
    return [FOREST, CAVES, SUMMIT, *(package.THEME for package in packages if hasattr(package, "THEME"))]


def draw(theme: Theme, folder: Path, images: Path) -> None:
    atlas = Atlas(theme.palette, ATLAS_WIDTH)
    tiles.draw(atlas, theme.trim)
    climbing.draw(atlas, theme.rigging)
    flows.draw(atlas, theme.wind_motes)
    ground.draw(atlas, theme.ground())
    foreground.draw(atlas, theme.foreground())
    atlas.sprite("border", theme.border())
    air.draw(atlas, theme.air, folder)
    if theme.redraw:
        theme.redraw(atlas)
    for name in theme.landmarks.catalogue():
        sheet.draw(theme.landmarks, name, theme.palette).save(folder, f"landmark_{name}")
    chart.save(theme.landmarks.catalogue(), (), theme.palette, images / f"landmarks-{theme.name}.png",
               chart.LANDMARK_HEIGHT)
    catalogue = theme.catalogue() | theme.own.catalogue()
    decorations.draw(atlas, catalogue, theme.stand_ins, theme.own)
    decorations.save_table(catalogue | theme.landmarks.catalogue(), theme.stand_ins, theme.dressing,
                           {**theme.own.light_radii, **theme.landmarks.light_radii}, folder)
    atlas.save(folder, "things")
    sheets = theme.backdrop()
    backdrop.save(sheets, theme.palette, folder)
    hours.save(theme.hours, theme.palette, {each.name for each in sheets}, folder)
    walls.save(theme.walls, theme.palette, folder)
    stones.save(theme.masonry, folder)
    chart.save(catalogue, theme.stand_ins, theme.palette, images / f"decorations-{theme.name}.png")
    if theme.save_more:
        theme.save_more(folder)


def build(assets_dir: Path, only: Collection[str] = ()) -> None:
    """Draws the themes named in `only`, or else all. Every theme's stand-ins are brought up to date."""
    themes = all_themes()
    if unknown := set(only) - {theme.name for theme in themes}:
        raise SystemExit(f"there is no theme '{min(unknown)}'; the themes are {', '.join(t.name for t in themes)}")
    for theme in themes:
        folder = assets_dir / "themes" / theme.name
        if theme.name in only or not only:
            draw(theme, folder, assets_dir.parent / "docs" / "images")
        stand_ins.save(theme, themes, folder)
