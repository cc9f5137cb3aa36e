/* A jet is a stream of puffs, each of which goes through its animation's frames on its way from the
 * nozzle to the tip. So one set of pictures serves every direction and length. */
#include "jets.h"

#include "draw_position.h"

#include <kodama/sim/hazards.h>
#include <kodama/sim/splitmix.h>

typedef struct {
    const char *part;
    int spacing, speed, scatter; /* in art pixels; the speed is for two ticks */
} Stream;

static const Stream BLAST = {"puff", 6, 7, 3};
static const Stream WARNING = {"wisp", 11, 2, 4};

enum {
    NOZZLE = 8,     /* the stream starts this far from the back of its cell */
    TIP_RADIUS = 6, /* and its last puff's middle is this far short of the end */
    Z_JET = Z_CHARACTERS - 1,
};

static void draw_stream(const Canvas *canvas, Kind kind, Jet jet, Point mouth, const Stream *stream)
{
    const Animation *puff = art_animationf(canvas->art, "%s.%s", kind_name(kind), stream->part);
    int length = art_px(jet.length) - NOZZLE - TIP_RADIUS;
    Animator whole = animator_start(puff);
    double life = animator_total_time(&whole);
    int travelled = canvas->clock * stream->speed / 2;
    for (int along = travelled % stream->spacing; puff && along < length;
         along += stream->spacing) {
        uint64_t chance = splitmix(1, floor_div(travelled - along, stream->spacing));
        int scatter = int_min(stream->scatter, along / stream->spacing);
        int aside = (int)(chance % (uint64_t)(2 * scatter + 1)) - scatter;
        Point place = {mouth.x + jet.heading.x * (NOZZLE + along) + jet.heading.y * aside,
                       mouth.y + jet.heading.y * (NOZZLE + along) + jet.heading.x * aside};
        Draw draw = canvas_draw_at(canvas, place, Z_JET);
        draw.flip_x = chance / 64 % 2;
        draw.shines = true;
        animation_draw(puff, along * life / length, canvas->list, draw);
    }
}

void jets_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    const World *world = &game->world;
    Point corner = canvas->camera;
    Box view = {corner.x * ART_PX, corner.y * ART_PX,
                (corner.x + draw_list_width(canvas->list)) * ART_PX,
                (corner.y + draw_list_height(canvas->list)) * ART_PX};
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Jet jet;
        if (!jet_in_slot(world, slot, &jet) || jet.phase == JET_RESTING ||
            !box_overlaps(box_on_feet(jet.mouth, vec(0, 0)),
                          box_grown(view, jet.length + CELL, jet.length + CELL))) {
            continue;
        }
        const Character *nozzle = &world->characters[slot];
        Point feet = character_sprites_feet(sprites, world, slot, canvas);
        Point offset = art_point(vec_sub(jet.mouth, nozzle->position));
        draw_stream(canvas, (Kind)nozzle->kind, jet, (Point){feet.x + offset.x, feet.y + offset.y},
                    jet.phase == JET_BLOWING ? &BLAST : &WARNING);
    }
}
