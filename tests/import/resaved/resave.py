#!/usr/bin/env python3
"""Passes stages through real LibreOffice and real Tiled, which must be installed.

    resave.py                 writes the files beside this script again, for the tests
    resave.py STAGE FOLDER    does the same for any tidy stage
"""
import argparse
import csv
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
CELL = 24

Rows = list[list[str]]

LOCALE_SETTING = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{}</value></prop></item></oor:items>
"""


def through_libreoffice(stage: Path, result: Path, separator: str, locale: str) -> None:
    """CSV to .xlsx, and back to CSV with the separator and the locale's decimal mark."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "user").mkdir()
        (work / "user" / "registrymodifications.xcu").write_text(LOCALE_SETTING.format(locale), encoding="utf-8")
        office = ["soffice", f"-env:UserInstallation={work.as_uri()}", "--headless"]
        subprocess.run([*office, "--infilter=CSV:44,34,76,1,,1033", "--convert-to", "xlsx", "--outdir", name,
                        str(stage)], check=True, capture_output=True)
        subprocess.run([*office, "--convert-to", f"csv:Text - txt - csv (StarCalc):{ord(separator)},34,76",
                        "--outdir", name, str(work / f"{stage.stem}.xlsx")], check=True, capture_output=True)
        shutil.copy(work / f"{stage.stem}.csv", result)


def read_sections(stage: Path) -> dict[str, Rows]:
    sections: dict[str, Rows] = {"[stage]": [], "[tiles]": [], "[characters]": []}
    rows = sections["[tiles]"]
    with stage.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.reader(file):
            if row and row[0].startswith("["):
                rows = sections.get(row[0], [])
            elif row and not row[0].startswith("#") and row[0] != "kind":
                rows.append(row)
    return sections


def names_by_code() -> dict[str, str]:
    tiles = re.findall(r'X\(\w+, "(\w+)", "(.)', (ROOT / "include/kodama/sim/tile.h").read_text(encoding="utf-8"))
    kinds = [(path.stem, code) for path in (ROOT / "src/sim/kinds").glob("*.c")
             for code in re.findall(r'\.code = "(.)"', path.read_text(encoding="utf-8"))]
    return {code: name for name, code in tiles + kinds}


def add_properties(parent: ElementTree.Element, values: dict[str, str]) -> None:
    properties = ElementTree.SubElement(parent, "properties")
    for name, value in values.items():
        ElementTree.SubElement(properties, "property", name=name, value=value,
                               type="object" if name == "parent" else "string")


def add_objects(root: ElementTree.Element, rows: Rows, gids: dict[str, int]) -> None:
    layer = ElementTree.SubElement(root, "objectgroup", name="objects")
    options = [dict(cell.split("=", 1) for cell in row[4:]) for row in rows]
    numbers = {own["id"]: str(number) for number, own in enumerate(options, 1) if "id" in own}
    for number, (row, own) in enumerate(zip(rows, options, strict=True), 1):
        kind, x, y, parent = [*row, ""][:4]
        element = ElementTree.SubElement(layer, "object", id=str(number), name=own.pop("id", ""), gid=str(gids[kind]),
                                         x=str(int(x) * CELL), y=str((int(y) + 1) * CELL))
        add_properties(element, own | ({} if parent in ("", "-1") else {"parent": numbers.get(parent, parent)}))


def draw_map(stage: Path) -> ElementTree.Element:
    """The stage as someone would draw it, with the tilesets that the game ships."""
    sections = read_sections(stage)
    grid = sections["[tiles]"]
    size = {"width": str(max(map(len, grid))), "height": str(len(grid))}
    root = ElementTree.Element("map", size, orientation="orthogonal", tilewidth=str(CELL), tileheight=str(CELL))
    add_properties(root, {key: value.removeprefix("'") for key, value in sections["[stage]"]})
    gids: dict[str, int] = {}
    for first, name in (1, "kodama_tiles.tsx"), (101, "kodama_characters.tsx"):
        path = ROOT / "assets" / "tiled" / name
        ElementTree.SubElement(root, "tileset", firstgid=str(first), source=str(path))
        gids |= {tile.attrib["type"]: first + int(tile.attrib["id"]) for tile in ElementTree.parse(path).iter("tile")}
    gids["air"] = 0
    gids |= {code: gids[name] for code, name in names_by_code().items()}
    data = ElementTree.SubElement(ElementTree.SubElement(root, "layer", size, name="stage"), "data", encoding="csv")
    data.text = ",".join(str(gids[cell]) for row in grid for cell in row + ["."] * (int(size["width"]) - len(row)))
    add_objects(root, sections["[characters]"], gids)
    return root


def through_tiled(stage: Path, *results: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        drawn = Path(name) / "drawn.tmx"
        ElementTree.ElementTree(draw_map(stage)).write(drawn, encoding="utf-8")
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": name}
        for result in results:
            subprocess.run(["tiled", "--export-map", result.suffix[1:], str(drawn), str(result)],
                           check=True, capture_output=True, env=environment)


def resave(stage: Path, folder: Path) -> None:
    through_libreoffice(stage, folder / f"{stage.stem}.libreoffice_commas.csv", ",", "en-US")
    through_libreoffice(stage, folder / f"{stage.stem}.libreoffice_semicolons.csv", ";", "de-DE")
    through_tiled(stage, folder / f"{stage.stem}.tiled.tmx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stage", nargs="?", type=Path, default=HERE / "full.csv")
    parser.add_argument("folder", nargs="?", type=Path, default=HERE)
    arguments = parser.parse_args()
    resave(arguments.stage, arguments.folder)
    if arguments.stage == HERE / "full.csv":
        # Tiled's CSV export holds only tile layers, so its stage is only a grid.
        through_tiled(HERE / "grid.csv", arguments.folder / "grid.tiled.csv")


if __name__ == "__main__":
    main()
