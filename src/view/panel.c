#include <kodama/view/panel.h>

#include <kodama/sim/geometry.h>

enum { SIDE = 3 };

/* Repeats the sprite over the area, and cuts the last ones short. */
static void tile(DrawList *list, Sprite sprite, Rect area, Color tint, int z)
{
    const Rect whole = sprite.source;
    sprite.origin = (Point){0, 0};
    for (int y = 0; y < area.height && whole.height > 0; y += whole.height) {
        for (int x = 0; x < area.width && whole.width > 0; x += whole.width) {
            sprite.source.width = int_min(whole.width, area.width - x);
            sprite.source.height = int_min(whole.height, area.height - y);
            Draw draw = draw_at(area.x + x, area.y + y, z);
            draw.tint = tint;
            draw_list_add(list, sprite, draw);
        }
    }
}

void panel_draw(const Art *art, DrawList *list, const char *name, Rect rect, Color tint, int z)
{
    const Sprite *corner = art_spritef(art, "%s.0", name);
    if (!corner) {
        return;
    }
    int rim_x = int_min(corner->source.width, rect.width / 2);
    int rim_y = int_min(corner->source.height, rect.height / 2);
    const int xs[SIDE + 1] = {0, rim_x, rect.width - rim_x, rect.width};
    const int ys[SIDE + 1] = {0, rim_y, rect.height - rim_y, rect.height};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Sprite *found = art_spritef(art, "%s.%d", name, i);
        if (!found) {
            continue;
        }
        int column = i % SIDE;
        int row = i / SIDE;
        /* In a panel too small for whole corners, the far ones lose their inner part. */
        Sprite piece = *found;
        piece.source.x += column == SIDE - 1 ? corner->source.width - rim_x : 0;
        piece.source.y += row == SIDE - 1 ? corner->source.height - rim_y : 0;
        Rect area = {rect.x + xs[column], rect.y + ys[row], xs[column + 1] - xs[column],
                     ys[row + 1] - ys[row]};
        tile(list, piece, area, tint, z);
    }
}
