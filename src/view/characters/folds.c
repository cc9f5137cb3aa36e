#include "folds.h"

#include "draw_position.h"

#include <kodama/sim/hazards.h>

enum { TREMBLE_TICKS = 3, Z_PANEL = Z_CHARACTERS - 1 };

bool fold_draw(const Character *character, const Canvas *canvas)
{
    Panel panel;
    if (!fold_panel(character, &panel)) {
        return false;
    }
    for (Fixed along = 0; along < panel.length; along += CELL) {
        Vec start = vec_add(panel.hinge, vec_at_angle(panel.angle, along));
        Draw draw = canvas_draw_at(canvas, art_point(start), Z_PANEL);
        /* A piece runs to the right, and one that lies to the left keeps its pale edge on top. */
        draw.flip_x = character->facing < 0;
        draw.rotation = 360 * (float)panel.angle / ANGLE_TURN - 90 * (float)character->facing;
        if (panel.trembles && canvas->clock / TREMBLE_TICKS % 2) {
            *(panel.angle == 0 ? &draw.at.x : &draw.at.y) += 1;
        }
        const Animation *piece =
            art_animationf(canvas->art, "fold.%s%s", along + CELL < panel.length ? "piece" : "tip",
                           panel.trembles ? "_warn" : "");
        animation_draw(piece, 0, canvas->list, draw);
    }
    animation_draw(art_animation(canvas->art, "fold.hinge"), 0, canvas->list,
                   canvas_draw_at(canvas, art_point(panel.hinge), Z_PANEL));
    return true;
}
