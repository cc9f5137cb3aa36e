"""The block that comes and goes, 24x24: a paper screen, a crystal or a lacquer box, with a crest."""
from actors.hazards.looks import CASTLE, CAVES, COAST, FOREST, SUMMIT
from actors.shapes import paint
from pixels.atlas import Atlas
from pixels.noise import hash01
from pixels.picture import Picture, moved, outline, put, rect, stack

SIDE = 24
GOING_FRAMES = 9

# The frame from light to dark, then the panel's two tones and the crest's.
TONES = {FOREST: "ytonwyr", CAVES: "IHGFOuI", COAST: "wedcuOw", SUMMIT: "srqp2Ny", CASTLE: "ytonqpw"}


def crest(colour: str) -> Picture:
    """Four lozenges."""
    def colour_at(x: float, y: float) -> str:
        return colour if abs(x) + abs(y) < 7.5 and abs(abs(x) - abs(y)) > .5 else ""
    return moved(paint(-7, -7, 7, 7, colour_at), SIDE // 2, SIDE // 2)


def block(tones: str) -> Picture:
    light, plain, shade, dark, panel, dim, ink = list(tones)
    picture = rect(rect({}, 1, 0, SIDE - 2, SIDE - 1, shade), 1, 0, SIDE - 3, SIDE - 2, plain)
    rect(rect(picture, 3, 3, SIDE - 6, SIDE - 6, dark), 4, 4, SIDE - 8, SIDE - 8, panel)
    put(picture, {(x, y): dim for x in range(4, SIDE - 4) for y in range(4, SIDE - 4) if x + y > 28 + (x + y) % 2 * 3})
    rect(rect(picture, 1, 0, SIDE - 2, 1, "w"), 1, 1, SIDE - 2, 1, light)
    return outline(put(picture, crest(ink)))


def dashes(colour: str) -> Picture:
    """Its outline, with a shadow so that it shows against any sky."""
    line = {(x, y): colour for x in range(1, SIDE - 1) for y in range(1, SIDE - 1)
            if (x in (1, SIDE - 2) and (y - 1) % 6 < 4) or (y in (1, SIDE - 2) and (x - 1) % 6 < 4)}
    return stack(rect({}, 1, 1, SIDE - 2, SIDE - 2, "T"), line)


def going(whole: Picture, frame: int) -> Picture:
    """It shivers and wears away from below. Its top stays to the last, as it still holds."""
    worn = (frame + 1) / GOING_FRAMES
    kept = {(x, y): c for (x, y), c in whole.items()
            if y < 3 or hash01(x // 2, y // 2) * .6 + (1 - y / SIDE) * .5 > worn * .8}
    return moved(kept, (-1, 1)[frame % 2], 0)


def draw_all(atlas: Atlas) -> None:
    for theme, tones in TONES.items():
        whole, place = block(tones), dashes(tones[0] if theme != SUMMIT else "w")
        filling = [stack(place, rect({}, 12 - half, 12 - half, 2 * half, 2 * half, "R"), crest("S"))
                   for half in (3, 5, 7, 9, 10)]
        poses = {"idle": ([whole], 60), "gone": ([stack(place, crest("R"))], 60), "coming": (filling, 7),
                 "going": ([stack(place, going(whole, n)) for n in range(GOING_FRAMES)], 4)}
        for pose, (frames, ticks) in poses.items():
            atlas.animation(f"phantom_block.{pose}{theme}", [moved(each, -SIDE // 2, -SIDE) for each in frames], ticks,
                            once=len(frames) > 1)
