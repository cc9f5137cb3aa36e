/* Everything in a frame that is not a character or the interface: the theme's backdrop, the tiles,
 * the stage's `[layer]`s, its back walls and its weather. A frame costs what is on screen, whatever
 * the size of the stage. */
#pragma once

#include <kodama/sim/world.h>
#include <kodama/stage/stage_file.h>
#include <kodama/view/draw_list.h>

typedef struct Lights Lights;
typedef struct Scenery Scenery;

/* Loads the file's theme, its own or one of `assets_folder`/themes, and its layers' images. NULL on
 * failure, with the cause in `problems`. `images` and `file` must outlive the scenery. */
Scenery *scenery_create(Images *images, const char *assets_folder, const StageFile *file,
                        Problems *problems);
void scenery_destroy(Scenery *scenery); /* NULL is fine */

/* Reports whatever of the maker's own art would keep the stage from being shown: the images of its
 * layers, at their rows, its theme, and its pack's sprites and words. */
void scenery_check_images(const StageFile *file, Problems *problems);

/* See theme_style. */
const char *scenery_style(const Scenery *scenery);

void scenery_tick(Scenery *scenery);

/* Without flashes a storm has no lightning. They start allowed. */
void scenery_allow_flashes(Scenery *scenery, bool allowed);

/* Whether thunder began on the last tick. */
bool scenery_thunders(const Scenery *scenery);

/* Whether a roof or a back wall keeps the weather out of the cell. */
bool scenery_shelters(const Scenery *scenery, Cell cell);

/* The lamps and fires among the decorations of the last frame that was drawn. */
const Lights *scenery_lights(const Scenery *scenery);

/* Lets secret rock fade for the hero, and flows die down, by a tick's worth or else at once. */
void scenery_follow(Scenery *scenery, const World *world, bool at_once);

/* Puts behind the rock those of the list's items, from `first` on, that a secret should hide. */
void scenery_hide_secrets(const Scenery *scenery, Point camera, DrawList *list, int first);

/* The picture of a block that can break, with its origin at the cell's top left; or NULL. */
const Sprite *scenery_block(const Scenery *scenery, Tile tile);

/* `camera` is the view's top left corner in the stage, in art pixels. It may lie outside the stage.
 * The list refers to images that the next call may paint over: render it before then. */
void scenery_draw(Scenery *scenery, const World *world, Point camera, DrawList *list);

/* The same with no weather and no foreground, for a picture that will stand still. */
void scenery_draw_still(Scenery *scenery, const World *world, Point camera, DrawList *list);

/* Draws one piece of a stage's map. It leaves out whatever has parallax, so that the pieces join
 * up. */
void scenery_draw_flat(Scenery *scenery, const World *world, Point corner, DrawList *list);
