"""What the hero can wear: an atlas for each hat in assets/outfits, the map's walker, and the shop's icons."""
from functools import partial
from pathlib import Path

from actors import faces, hero, hero_climbing, hero_life, hero_parts
from actors.hero import DressedAtlas
from actors.hero_rig import Outfit, Pose, dyed, head, ribbon
from actors.shapes import ball, centred, turned
from outfits import portraits, walker
from outfits.hats import HATS
from outfits.scarves import SCARVES, in_every_dye
from pixels.atlas import Atlas
from pixels.palette import PALETTE
from pixels.picture import Picture, crop, moved, outline, stack


def draw_hero(atlas: Atlas) -> None:
    for module in (hero, hero_life, hero_climbing):
        module.draw_all(atlas)


def add_dyes(atlas: Atlas) -> None:
    """Gives each colour of several letters a shade of its own near the red scarf's, and each scarf a table of swaps."""
    mixed = sorted({c for picture in atlas.pictures.values() for c in picture.values() if len(c) > 1})
    shades = {c: (PALETTE[c[0]][0], PALETTE[c[0]][1] + 1 + n // 16, PALETTE[c[0]][2] + n % 16)
              for n, c in enumerate(mixed)}
    atlas.palette = {**PALETTE, **shades}
    for index, name in enumerate(SCARVES):
        atlas.sprite(f"scarf.{name}", {(x, y): c[index] if y else c for x, c in enumerate(mixed) for y in (0, 1)})


def dressed(hat: str, own: Atlas) -> Atlas:
    """Leaves out the sprites that are the same in the hero's own clothes."""
    atlas = DressedAtlas(Outfit(HATS[hat], in_every_dye))
    draw_hero(atlas)
    faces.add_face(atlas, "hero",
                   faces.FACES["hero"]._replace(draw=partial(faces.hero, portraits.HATS[hat], in_every_dye)))
    for name in [name for name, picture in own.pictures.items() if atlas.pictures[name] == picture]:
        del atlas.pictures[name], atlas.boxes[name]
    add_dyes(atlas)
    return atlas


def icons() -> dict[str, Picture]:
    rest = Pose(hero_parts.STAND, hero_parts.ARM_DOWN, wind=0)
    pictures = {f"icon.hat.{name}": crop(centred(head(rest, "", Outfit(hat))), -12, -12, 24, 24)
                for name, hat in HATS.items()}
    hole = ball(0, -1.5, 4.5, 1.4, "k")
    loop = {point: c for point, c in ball(0, 0, 8, 4.5, "srrq").items() if point not in hole}
    for name, dye in SCARVES.items():
        pictures[f"icon.scarf.{name}"] = stack(outline(moved(turned(ribbon(13, 2, -3, 1, dye), 3), -1, 2)),
                                               outline(moved(turned(ribbon(16, 0, 3, 1, dye), 3), 1, 1)),
                                               outline(dyed(loop, dye)))
    return pictures


def build(assets_dir: Path) -> None:
    own = Atlas()
    draw_hero(own)
    for hat in HATS:
        dressed(hat, own).save_sprites(assets_dir / "outfits", hat)
    on_map, shop = Atlas(), Atlas()
    walker.draw_all(on_map)
    on_map.save(assets_dir / "map", "outfits")
    for name, picture in icons().items():
        shop.frame(name, [shop.sprite(name, centred(picture))], 60)
    shop.save(assets_dir, "outfit_icons")
