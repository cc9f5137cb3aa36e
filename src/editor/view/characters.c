/* The characters as they start. */

#include "characters/character_sprites.h"
#include "characters/draw_position.h"
#include "characters/tracks.h"
#include "parts.h"

/* A picture may be larger than its box. */
static const Fixed MARGIN = 3 * CELL;

struct EditorCharacters {
    CharacterSprites sprites;
};

struct EditorCharacters *editor_characters_create(const char *theme)
{
    struct EditorCharacters *characters = memory_alloc(sizeof *characters);
    characters->sprites.theme = theme;
    return characters;
}

void editor_characters_draw(struct EditorCharacters *characters, const Art *art, const Game *game,
                            Point corner, DrawList *list)
{
    Canvas canvas = {.art = art, .list = list, .alpha = 1, .camera = corner, .no_flashes = true};
    Box area = {corner.x * ART_PX, corner.y * ART_PX, (corner.x + list->size.x) * ART_PX,
                (corner.y + list->size.y) * ART_PX};
    /* The clock picks each sprite's frame, and none was seen on the tick before. */
    characters->sprites.clock = 0;
    character_sprites_tick(&characters->sprites, art, game, box_grown(area, MARGIN, MARGIN));
    /* A coin would be caught edge on. */
    for (int32_t i = 0; i < characters->sprites.count; i++) {
        Animator *animator = &characters->sprites.items[characters->sprites.slots[i]].animator;
        if (animator->loops) {
            animator_start_from(animator, 0);
        }
    }
    tracks_draw(&characters->sprites, game, &canvas);
    character_sprites_draw(&characters->sprites, game, &canvas);

    Draw hero = canvas_draw_at(&canvas, draw_position_of(game, HERO_SLOT).pixel, Z_HERO);
    hero.flip_x = world_hero(&game->world)->facing < 0;
    animation_draw(art_animation(art, "player.idle"), 0, list, hero);
}
