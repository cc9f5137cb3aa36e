#include "decorations.h"

#include <string.h>

enum { NAME, VARIANTS, GROWS, CHANCE, LIGHT, COLUMN_COUNT };
enum { MAX_SIDE = 512 }; /* from its foot */
enum { SEED_VARIANT = 40, SEED_PHASE, PHASES = 240 };

static void extend_reach(Extent *reach, const Animation *animation)
{
    for (int i = 0; i < animation->frame_count; i++) {
        const Frame *frame = &animation->frames[i];
        for (int j = 0; j < frame->layer_count; j++) {
            Sprite sprite = frame->layers[j].sprite;
            int sideways = int_max(sprite.origin.x, sprite.source.width - sprite.origin.x);
            reach->sideways = int_max(reach->sideways, sideways);
            reach->up = int_max(reach->up, sprite.origin.y);
            reach->down = int_max(reach->down, sprite.source.height - sprite.origin.y);
        }
    }
}

/* A maker's may be one picture for every haze, or for every variant too. Those names come first, so
 * that such a picture replaces all of a base's. */
static const Animation *find_look(const Art *art, const char *name, int variant, const char *haze)
{
    const Animation *look = art_animation(art, name);
    look = look ? look : art_animationf(art, "%s.%d", name, variant);
    return look ? look : art_animationf(art, "%s.%d.%s", name, variant, haze);
}

static void find_looks(Decorations *all, Decoration *decoration, const Art *art, Csv *csv)
{
    static const char *const HAZES[HAZE_COUNT] = {"near", "mid", "far"};
    for (int variant = 0; variant < decoration->variant_count; variant++) {
        for (int haze = 0; haze < HAZE_COUNT; haze++) {
            const Animation *look = find_look(art, decoration->name, variant, HAZES[haze]);
            if (!look) {
                csv_error(csv, CSV_NO_COLUMN,
                          "the theme has no animation \"%s.%d.%s\", and no sprites/%s.png",
                          decoration->name, variant, HAZES[haze], decoration->name);
                return;
            }
            AnimationSize size = animation_size(look);
            if (size.side > MAX_SIDE || size.area > (int64_t)MAX_SIDE * MAX_SIDE) {
                csv_error(csv, CSV_NO_COLUMN,
                          "\"%s\" is too large; a decoration may be %d pixels wide and high",
                          decoration->name, MAX_SIDE);
                return;
            }
            decoration->looks[variant][haze] = look;
            extend_reach(&all->reach, look);
            if (haze == HAZE_NEAR) {
                extend_reach(&decoration->reach, look);
            }
        }
    }
}

typedef struct {
    Decorations *all;
    const Theme *theme;
} Reading;

static void read_decoration(void *into, const Art *art, Csv *csv, const int *columns)
{
    static const char *const HABITATS[GROWS_COUNT] = {"nowhere", "ground", "ceiling", "clearing",
                                                      "pool"};
    const Reading *reading = into;
    Decorations *all = reading->all;
    const char *name = csv_cell(csv, columns[NAME]);
    const Decoration *of_base = decorations_find(all, name);
    if (!of_base && word_equals(csv_cell(csv, columns[GROWS]), HABITATS[GROWS_NOWHERE]) &&
        !theme_may_be_asked_for(reading->theme, name)) {
        return;
    }
    if (!of_base && all->count == MAX_DECORATIONS) {
        csv_error(csv, CSV_NO_COLUMN, "a theme and its bases can have %d decorations at most",
                  MAX_DECORATIONS);
        return;
    }
    Decoration *decoration = &all->items[of_base ? of_base - all->items : all->count++];
    *decoration = (Decoration){0};
    if (snprintf(decoration->name, DECORATION_NAME_SIZE, "%s", name) >= DECORATION_NAME_SIZE) {
        csv_error(csv, columns[NAME], "a name has %d bytes at most", DECORATION_NAME_SIZE - 1);
        return;
    }
    int grows = GROWS_NOWHERE;
    csv_int(csv, columns[VARIANTS], 1, MAX_VARIANTS, &decoration->variant_count);
    csv_choice(csv, columns[GROWS], HABITATS, GROWS_COUNT, &grows);
    csv_int(csv, columns[CHANCE], 0, ALL_CHANCES, &decoration->chance);
    csv_int(csv, columns[LIGHT], 0, TARGET_HEIGHT, &decoration->light);
    decoration->grows = (Habitat)grows;
    find_looks(all, decoration, art, csv);
}

bool decorations_load(Decorations *decorations, const Theme *theme, Problems *problems)
{
    static const char *const NAMES[COLUMN_COUNT] = {"decoration", "variants", "grows", "chance",
                                                    "light"};
    static const ThemeTable TABLE = {"decorations.csv", NAMES,           COLUMN_COUNT,
                                     MAX_DECORATIONS,   read_decoration, true};
    return theme_read_table(theme, &TABLE, &(Reading){decorations, theme}, problems);
}

const Decoration *decorations_find(const Decorations *decorations, const char *name)
{
    for (int i = 0; i < decorations->count; i++) {
        if (strcmp(decorations->items[i].name, name) == 0) {
            return &decorations->items[i];
        }
    }
    return NULL;
}

void decoration_draw(const Decoration *decoration, Haze haze, Cell cell, const SceneryFrame *frame,
                     Draw draw)
{
    int variant = hash_place(cell.x, cell.y, SEED_VARIANT, decoration->variant_count);
    /* A column keeps in step, so that the cells of a waterfall join. */
    double time = frame->time + hash_place(cell.x, 0, SEED_PHASE, PHASES);
    draw.at.x += CELL_ART_PX / 2;
    draw.at.y += CELL_ART_PX;
    const Animation *look = decoration->looks[variant][haze];
    animation_draw(look, time, frame->list, draw);
    if (frame->lights && haze == HAZE_NEAR) {
        Point middle = rect_middle(draw_bounds(look->frames[0].layers[0].sprite, draw));
        lights_add(frame->lights, (LightPool){middle, decoration->light, GLOW_PLAIN});
    }
}
