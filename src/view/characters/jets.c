/* A jet is a stream of puffs, each of which goes through its animation's frames on its way from the
 * nozzle to the tip. So one set of pictures serves every direction and length. */
#include "jets.h"

#include "draw_position.h"
#include "tracks.h"

#include <kodama/sim/hazards.h>
#include <kodama/sim/splitmix.h>

typedef struct {
    const char *part;
    int spacing, speed, scatter; /* in art pixels; the speed is for two ticks */
    int z;
} Stream;

static const Stream RIM = {"rim", 7, 7, 3, Z_CHARACTERS - 2};
static const Stream BLAST = {"puff", 7, 7, 3, Z_CHARACTERS - 1};
static const Stream WARNING = {"wisp", 11, 2, 4, Z_CHARACTERS - 1};

enum {
    NOZZLE = 8,     /* the stream starts this far from the back of its cell */
    TIP_RADIUS = 6, /* and its last puff's middle is this far short of the end */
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
        Draw draw = canvas_draw_at(canvas, place, stream->z);
        draw.flip_x = chance / 64 % 2;
        draw.shines = true;
        animation_draw(puff, along * life / length, canvas->list, draw);
    }
}

void jets_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    const World *world = &game->world;
    Box view = box_in_view(canvas);
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Jet jet;
        if (!jet_in_slot(world, slot, &jet) || jet.phase == JET_RESTING ||
            !box_overlaps(box_on_feet(jet.mouth, vec(0, 0)),
                          box_grown(view, jet.length, jet.length))) {
            continue;
        }
        const Character *nozzle = &world->characters[slot];
        Point feet = character_sprites_feet(sprites, world, slot, canvas);
        Point offset = art_point(vec_sub(jet.mouth, nozzle->position));
        Point mouth = {feet.x + offset.x, feet.y + offset.y};
        if (jet.phase == JET_BLOWING) {
            draw_stream(canvas, (Kind)nozzle->kind, jet, mouth, &RIM);
        }
        draw_stream(canvas, (Kind)nozzle->kind, jet, mouth,
                    jet.phase == JET_BLOWING ? &BLAST : &WARNING);
    }
}
