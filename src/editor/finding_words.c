/* What a review has found, in a maker's words. */

#include "findings.h"

#include <stdlib.h>

typedef struct {
    char text[2 * sizeof(NumberText)];
} ShortText;

static ShortText cell_text(Cell cell)
{
    ShortText words;
    snprintf(words.text, sizeof words.text, "%d,%d", cell.x, cell.y);
    return words;
}

static ShortText difficulty_text(double difficulty)
{
    ShortText words;
    snprintf(words.text, sizeof words.text, "%.1f", difficulty);
    return words;
}

static PhraseText gate_words(const Art *art, const Stage *stage, const Obstacle *obstacle)
{
    static const char *const TROUBLES[] = {
        [GATE_HAS_NO_SENDER] = "mark:gate_no_sender",
        [GATE_SENDER_BEHIND] = "mark:gate_sender_behind",
        [GATE_SENDER_NOT_REACHED] = "mark:gate_not_reached",
        [GATE_SHUTS_TOO_SOON] = "mark:gate_too_soon",
        [GATE_SENDER_NOT_WORKED] = "mark:gate_not_worked",
    };
    const Placement *sender = &stage->placements[obstacle->sender];
    return phrase_fill(art, TROUBLES[obstacle->trouble],
                       kind_name(stage->placements[obstacle->gate].kind), kind_name(sender->kind),
                       cell_text(sender->cell).text);
}

static PhraseText obstacle_words(const Editor *editor)
{
    const Art *art = editor->ui.art;
    const Obstacle *obstacle = &editor->checker.report.obstacle;
    NumberText size = number_text(obstacle->size);
    switch (obstacle->cause) {
    case OBSTACLE_WALL:
        return obstacle->size > 0 ? phrase_fill(art, "mark:wall_about", size.text,
                                                number_text(obstacle->reach).text)
                                  : phrase_fill(art, "mark:closed_wall_about", "");
    case OBSTACLE_GAP:
        return phrase_fill(art, "mark:gap_about", size.text);
    case OBSTACLE_LOW_ROOF:
        return phrase_fill(art, "mark:low_roof_about", "");
    case OBSTACLE_GATE:
        return gate_words(art, &editor->preview.stage, obstacle);
    default:
        return phrase_fill(art, "mark:other_about", "");
    }
}

static PhraseText trap_words(const Editor *editor, const Trap *trap)
{
    const Art *art = editor->ui.art;
    const Placement *mount = &editor->preview.stage.placements[trap->lost_mount];
    PhraseText words =
        phrase_fill(art, trap->retry_frees ? "mark:trap_about" : "mark:dead_end_about",
                    phrase(art, trap->is_proved ? "mark:no_way" : "mark:no_way_found"));
    return trap->lost_mount == 0 ? words
                                 : phrase_fill(art, "mark:after_loss", words.text,
                                               kind_name(mount->kind), cell_text(mount->cell).text);
}

PhraseText finding_words_of_bypass(const Editor *editor, const Leg *leg, const Bypass *bypass)
{
    return phrase_fill(editor->ui.art,
                       leg_misses_declared(leg, bypass) ? "mark:missed_need" : "mark:bypass",
                       omission_name(bypass->without));
}

static PhraseText leg_words(const Editor *editor, int index)
{
    const Art *art = editor->ui.art;
    const Leg *leg = &editor->review.found.legs[index];
    char *needs = omission_set_names(&leg->needs, ", ");
    PhraseText words = phrase_fill(art, "mark:leg_about", number_text(index + 1).text,
                                   cell_text(leg->to).text, difficulty_text(leg->difficulty).text);
    words = needs ? phrase_fill(art, "mark:leg_needs", words.text, needs) : words;
    free(needs);
    return words;
}

PhraseText finding_words(const Editor *editor, const StageMark *mark)
{
    switch (mark->type) {
    case MARK_OBSTACLE:
        return obstacle_words(editor);
    case MARK_DEAD_END:
    case MARK_TRAP:
        return trap_words(editor, &editor->review.found.traps[mark->index]);
    case MARK_HARD_SPOT:
        return phrase_fill(editor->ui.art, "mark:hard_spot_about", number_text(mark->window).text);
    case MARK_BLIND_SPOT:
        return phrase_fill(editor->ui.art, "mark:blind_spot_about", "");
    default:
        return leg_words(editor, mark->index);
    }
}

PhraseText finding_words_of_status(const Editor *editor, const char *verdict)
{
    static const char *const CAUSES[] = {[OBSTACLE_OTHER] = "mark:at_other",
                                         [OBSTACLE_WALL] = "mark:at_wall",
                                         [OBSTACLE_GAP] = "mark:at_gap",
                                         [OBSTACLE_LOW_ROOF] = "mark:at_low_roof",
                                         [OBSTACLE_GATE] = "mark:at_gate"};
    const Art *art = editor->ui.art;
    const Obstacle *obstacle = &editor->checker.report.obstacle;
    const Review *review = &editor->review.found;
    verdict = phrase(art, verdict);
    if (findings_have_obstacle(editor)) {
        return phrase_fill(art, CAUSES[obstacle->cause], verdict, cell_text(obstacle->cell).text);
    }
    return phrase_fill(art, review_is_rated(review) ? "mark:with_difficulty" : "{1}", verdict,
                       difficulty_text(review->difficulty).text);
}
