#include <kodama/view/transition.h>

#include <kodama/view/colors.h>

static const float DEEPEST_SHADE = 0.7F;

void transition_draw(const Art *art, DrawList *list, float shut)
{
    if (shut <= 0) {
        return;
    }
    Rect all = {0, 0, draw_list_width(list), TARGET_HEIGHT};
    draw_list_fill(list, all, color_faded(COLOR_INK, shut * DEEPEST_SHADE), Z_OVERLAY);

    /* They slow down as they meet, which leaves time to see the crest. */
    const int middle = draw_list_middle(list);
    int gap = (int)((float)middle * (1 - shut) * (1 - shut));
    art_draw(art, "ui.door", list, draw_at(middle - gap, 0, Z_OVERLAY));
    Draw right = draw_at(middle + gap, 0, Z_OVERLAY);
    right.flip_x = true;
    art_draw(art, "ui.door", list, right);
}
