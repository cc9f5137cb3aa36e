"""The three tilesets. A tile's place in its list is its id in people's maps, so only append.

Each tile has the property `name`, which Tiled's CSV export writes in place of its id.
"""
import csv
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from tiled import sprites
from tiled.sprites import CELL, Sprite

COLUMNS = 5

# Each with its sprite, if it has one.
TILES = {"solid": "", "slope_up": "", "slope_down": "", "plank": "plank.0", "thorns": "thorns.0",
         "breakable": "breakable.0", "crumbling": "crumbling.0", "ice": "ice.0", "water": "water.surface.0",
         "air": "", "ladder": "ladder.1", "rope": "rope.1", "secret": "secret.0", "slab": "slab.0",
         "thorns_left": "thorns_left.0", "thorns_right": "thorns_right.0", "thorns_down": "thorns_down.0",
         "paper": "paper.0"}
RISES = {"solid": 0, "slope_up": 1, "slope_down": -1}

# Each with its sprite, the way it starts out facing, and the options that Tiled is to offer.
LEFT, RIGHT = True, False
KINDS = {
    "player": ("player.idle.0", RIGHT, "leg_needs"),
    "goal": ("goal.idle.0", RIGHT, "exit"),
    "lantern": ("lantern.lit.0", RIGHT, "leg_needs"),
    "coin": ("coin.idle.0", RIGHT, ""),
    "sign": ("sign.idle.0", RIGHT, "text"),
    "walker": ("walker.walk.0", LEFT, "on"),
    "spiky": ("spiky.walk.0", LEFT, "on"),
    "hopper": ("hopper.sit.0", LEFT, "on"),
    "flyer": ("flyer.fly.0", LEFT, "to on"),
    "charger": ("charger.stand.0", LEFT, "on"),
    "spitter": ("spitter.idle.0", LEFT, "every delay range on off"),
    "floater": ("floater.drift.0", LEFT, "rise on"),
    "guard": ("guard.stand.0", LEFT, "on"),
    "burrow": ("burrow.stir.0", RIGHT, "mount range on off"),
    "platform": ("platform.idle.middle.0", RIGHT, "to speed path mode radius phase on off"),
    "spring": ("spring.idle.0", RIGHT, "height"),
    "switch": ("switch.up.0", RIGHT, "stay mode"),
    "gate": ("gate.idle.0", RIGHT, "height parent on off needs"),
    "heart": ("heart.idle.0", RIGHT, "on parent"),
    "bell": ("bell.idle.0", RIGHT, "on parent"),
    "scroll": ("scroll.slash.0", RIGHT, "grants on parent"),
    "straw_cape": ("straw_cape.idle.0", RIGHT, "on parent"),
    "long_blade": ("long_blade.idle.0", RIGHT, "on parent"),
    "piercing_charm": ("piercing_charm.idle.0", RIGHT, "on parent"),
    "waypoint": ("banner.0.far.0", RIGHT, ""),
    "catfish": ("catfish.portrait", RIGHT, "width height depth hits then"),
    "catfish_idol": ("catfish_idol.idle.0", RIGHT, "sends range"),
    "tengu_lord": ("tengu_lord.portrait", LEFT, "width height depth hits then"),
    "boar_lord": ("boar_lord.portrait", LEFT, "width height depth hits then"),
    "marker": ("marker.idle.0", RIGHT, ""),
    "zone": ("zone.idle.0", RIGHT, "width height mode"),
    "key": ("key.idle.0", RIGHT, "on parent"),
    "door": ("door.shut.0", RIGHT, "to on off"),
    "monkey": ("monkey.sit.0", LEFT, "every range on"),
    "bat": ("bat.hover.0", LEFT, "mode on"),
    "wisp": ("wisp.lurk.0", LEFT, "range on"),
    "brazier": ("brazier.burning.0", RIGHT, ""),
    "wind": ("wind.idle.0", RIGHT, "width height speed every lasts on off"),
    "updraft": ("updraft.idle.0", RIGHT, "width height speed every lasts on off"),
    "current": ("current.idle.0", RIGHT, "width height speed runs on off"),
    "waterfall": ("waterfall.idle.0", RIGHT, "width height speed on off"),
    "flood": ("flood.idle.0", RIGHT, "width height low pace on off"),
    "pot": ("pot.idle.0", RIGHT, "coins"),
    "chest": ("chest.idle.0", RIGHT, "coins"),
    "speaker": ("speaker.elder.0", RIGHT, "who text on"),
    "voice": ("voice.idle.0", RIGHT, "who text on width height"),
    "camera": ("camera.idle.0", RIGHT, "width height mode path on off"),
    "crab": ("crab.stand.0", LEFT, "on"),
    "weasel": ("weasel.stand.0", LEFT, "on"),
    "oni": ("oni.stand.0", LEFT, "on"),
    "falling_stone": ("falling_stone.idle.0", RIGHT, "range regrow on off"),
    "pendulum": ("pendulum.idle.0", RIGHT, "length every phase mode angle on off"),
    "crusher": ("crusher.idle.0", RIGHT, "toward range every phase on off"),
    "phantom_block": ("phantom_block.idle.0", RIGHT, "width height every stay phase on off"),
    "chase": ("chase.idle.0", RIGHT, "path speed lead width end of on"),
    "kappa": ("kappa.walk.0", LEFT, "range on"),
    "koi": ("koi.swim.0", LEFT, "range leap on"),
    "wave": ("wave.idle.0", RIGHT, "height speed range shore every phase on off"),
    "boat": ("boat.idle.0", RIGHT, "mode speed"),
    "kettle_lord": ("kettle_lord.portrait", LEFT, "width height depth hits then"),
    "gong": ("gong.wait.0", RIGHT, ""),
    "bone_giant": ("bone_giant.portrait", LEFT, "width height depth hits then"),
    "sea_monk": ("sea_monk.portrait", LEFT, "width height depth hits then"),
    "novice": ("novice.idle.0", RIGHT, ""),
    "lightning": ("lightning.idle.0", RIGHT, "width height spread every phase on off"),
    "umbrella": ("umbrella.stand.0", LEFT, "on"),
    "tanuki": ("tanuki.stand.0", LEFT, "as height on"),
    "steam": ("steam.up.0", RIGHT, "toward length every stay phase on off"),
    "geyser": ("geyser.aloft.0", RIGHT, "height throw lid every stay phase on off"),
    "screen": ("screen.idle.0", RIGHT, "width height toward range mode speed every phase on off"),
    "wheel": ("wheel.burn.0", LEFT, "track speed on"),
    "cloth": ("cloth.hover.0", LEFT, "seconds on"),
    "flame": ("flame.up.0", RIGHT, "every stay phase toward length on off"),
    "fire": ("fire.ember.0", RIGHT, "pace on"),
    "fold": ("fold.idle.0", RIGHT, "length height every phase on off"),
    "tatami": ("tatami.idle.0", RIGHT, "width height speed every phase on off"),
}
LINKS = ("to", "parent", "on", "off", "path")


def save_xml(root: ElementTree.Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def add(parent: ElementTree.Element, tag: str, /, **attributes: str | int) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: ElementTree.Element, values: dict[str, str]) -> None:
    properties = add(parent, "properties")
    for name, value in values.items():
        if name in LINKS:
            add(properties, "property", name=name, type="object", value=value or 0)
        else:
            add(properties, "property", name=name, value=value)


@dataclass
class Tile:
    name: str
    class_name: str
    picture: Image.Image
    options: list[str] = field(default_factory=list)


@dataclass
class Tileset:
    name: str
    tiles: list[Tile]

    @property
    def size(self) -> tuple[int, int]:
        return self.tiles[0].picture.size

    @property
    def rows(self) -> int:
        return -(-len(self.tiles) // COLUMNS)

    def save(self, folder: Path) -> None:
        width, height = self.size
        sheet = Image.new("RGBA", (COLUMNS * width, self.rows * height))
        root = ElementTree.Element("tileset", version="1.8", name=self.name, tilewidth=str(width),
                                   tileheight=str(height), tilecount=str(COLUMNS * self.rows), columns=str(COLUMNS))
        if width > CELL:
            add(root, "tileoffset", x=(CELL - width) // 2, y=0)
        add(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        for index, tile in enumerate(self.tiles):
            sheet.paste(tile.picture, (index % COLUMNS * width, index // COLUMNS * height))
            element = add(root, "tile", id=index, type=tile.class_name)
            add_properties(element, {"name": tile.name} | dict.fromkeys(tile.options, ""))
        sheet.save(folder / f"{self.name}.png", optimize=True)
        save_xml(root, folder / f"{self.name}.tsx")


def standing(sprite: Sprite, columns: int, rows: int) -> Image.Image:
    picture = Image.new("RGBA", (columns * CELL, rows * CELL))
    sprites.draw(picture, sprite, picture.width // 2, picture.height)
    return picture


def terrain_tile(name: str, theme: Path, art: dict[str, Sprite]) -> Tile:
    picture = Image.new("RGBA", (CELL, CELL))
    if name in RISES:
        sprites.draw(picture, sprites.rock(theme, art, RISES[name]), 0, 0)
    elif TILES[name]:
        sprites.draw(picture, art[TILES[name]], 0, 0)
    return Tile(name, name, picture)


def character_tile(name: str, art: dict[str, Sprite]) -> Tile:
    sprite, faces_left, options = KINDS[name]
    picture = standing(art[sprite], 3, 4)
    if name == "platform":
        sprites.draw(picture, art["platform.idle.first.0"], CELL // 2, picture.height)
        sprites.draw(picture, art["platform.idle.last.0"], picture.width - CELL // 2, picture.height)
    return Tile(name, name, ImageOps.mirror(picture) if faces_left else picture, options.split())


def list_decorations(theme: Path, shipped: Path) -> list[str]:
    """Those that have been shipped keep their places, wherever the theme lists new ones."""
    old = [tag.attrib["value"] for tag in ElementTree.parse(shipped).iter("property")] if shipped.exists() else []
    with (theme / "decorations.csv").open(encoding="utf-8", newline="") as file:
        return list(dict.fromkeys(old + [row["decoration"] for row in csv.DictReader(file)]))


def make(assets_dir: Path) -> list[Tileset]:
    theme = assets_dir / "themes" / "forest"
    # A decoration that the forest lacks is shown as another theme draws it.
    others = sorted(assets_dir.glob("themes/*/sprites"))
    art = sprites.load(assets_dir / "sprites", *others) | sprites.load(theme / "sprites")
    decorations = list_decorations(theme, assets_dir / "tiled" / "kodama_decorations.tsx")
    return [
        Tileset("kodama_tiles", [terrain_tile(name, theme, art) for name in TILES]),
        Tileset("kodama_characters", [character_tile(name, art) for name in KINDS]),
        Tileset("kodama_decorations",
                [Tile(name, "decoration", standing(art[f"{name}.0.near.0"], 5, 6)) for name in decorations]),
    ]
