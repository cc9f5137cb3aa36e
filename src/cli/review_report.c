#include "review_report.h"

#include "command.h"
#include "obstacle_report.h"
#include "solve_report.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum { HARD_SPOTS_SHOWN = 5 };

static double seconds_of(int32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

void review_print_progress(void *path, const Review *review)
{
    report_erase_progress();
    if (review->part != REVIEW_DONE) {
        fprintf(stderr, "%s: looking for %s, %.1f s", path_name(path),
                review_part_name(review->part), review->seconds);
        fflush(stderr);
    }
}

static void print_trap(const Stage *stage, const Trap *trap)
{
    printf("  %s at %d,%d", trap->retry_frees ? "trap" : "DEAD END", trap->cell.x, trap->cell.y);
    if (trap->lost_mount != 0) {
        const Placement *mount = &stage->placements[trap->lost_mount];
        printf(", once the %s from %d,%d is gone", kind_name(mount->kind), mount->cell.x,
               mount->cell.y);
    }
    printf(": %s; a retry %s\n", trap->is_proved ? "there is no way on" : "no way on was found",
           trap->retry_frees ? "frees the hero" : "does not help");
}

static void print_leg(const Leg *leg, int number)
{
    char *needs = omission_set_names(&leg->needs, ", ");
    printf("  leg %d, from %d,%d to %d,%d: difficulty %.1f; needs %s\n", number, leg->from.x,
           leg->from.y, leg->to.x, leg->to.y, leg->difficulty, needs ? needs : "nothing");
    free(needs);
    for (int i = 0; i < leg->bypass_count; i++) {
        const Bypass *bypass = &leg->bypasses[i];
        if (leg_misses_declared(leg, bypass)) {
            printf("    it is meant to need %s, but can be done without\n",
                   omission_name(bypass->without));
        }
    }
}

static void print_spots(const Review *review)
{
    for (int i = 0; i < int_min(review->hard_spot_count, HARD_SPOTS_SHOWN); i++) {
        const HardSpot *spot = &review->hard_spots[i];
        printf("%s%d at %d,%d", i == 0 ? "  tightest windows, in ticks: " : "; ", spot->window,
               spot->cell.x, spot->cell.y);
    }
    if (review->hard_spot_count > HARD_SPOTS_SHOWN) {
        printf("; and %d more under %d", review->hard_spot_count - HARD_SPOTS_SHOWN, HARD_WINDOW);
    }
    fputs(review->hard_spot_count > 0 ? "\n" : "", stdout);
    for (int i = 0; i < review->blind_spot_count; i++) {
        Cell cell = review->blind_spots[i].cell;
        printf("%s%d,%d", i == 0 ? "  blind take-offs at " : "; ", cell.x, cell.y);
    }
    fputs(review->blind_spot_count > 0 ? "\n" : "", stdout);
}

static OmissionSet kinds_met(const Pace *pace)
{
    OmissionSet met = {0};
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        met.has[omission_index((Omission){.kind = kind})] = pace->met[kind];
    }
    return met;
}

static void print_pace(const Pace *pace)
{
    OmissionSet met = kinds_met(pace);
    char *names = omission_set_names(&met, ", ");
    if (pace->longest_wait > 0) {
        printf("  the longest wait is %.1f s, at %d,%d\n", seconds_of(pace->longest_wait),
               pace->wait_cell.x, pace->wait_cell.y);
    }
    printf("  enemies met: %s; none in view for %d%% of the way\n", names ? names : "none",
           pace->empty_percent);
    free(names);
}

void review_print_text(const StageFile *file, const Review *review)
{
    if (review->verdict != VERDICT_SOLVED) {
        printf("%s: %s: %s\n", file->path, verdict_name(review->verdict),
               reason_text(review->reason));
        obstacle_print(&file->stage, &review->obstacle);
        return;
    }
    int dead_ends = review_dead_end_count(review);
    printf("%s: solved; difficulty %.1f of %d; fastest route %.1f s; %d trap%s, %d dead end%s\n",
           file->path, review->difficulty, MAX_DIFFICULTY, seconds_of(review->fastest.ticks),
           review->trap_count - dead_ends, plural(review->trap_count - dead_ends), dead_ends,
           plural(dead_ends));
    for (int i = 0; i < review->trap_count; i++) {
        print_trap(&file->stage, &review->traps[i]);
    }
    for (int i = 0; i < review->leg_count; i++) {
        print_leg(&review->legs[i], i + 1);
    }
    print_spots(review);
    print_pace(&review->pace);
    for (ReviewPart part = 0; part < REVIEW_DONE; part++) {
        if (review->cut_short[part]) {
            printf("  the search for %s was cut short; give more --ticks or --seconds\n",
                   review_part_name(part));
        }
    }
}

static json_t *json_of_names(const OmissionSet *set)
{
    json_t *names = json_array();
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (set->has[i]) {
            json_array_append_new(names, json_string(omission_name(omission_at(i))));
        }
    }
    return names;
}

static json_t *json_of_leg(const Leg *leg)
{
    OmissionSet unneeded = {0};
    for (int i = 0; i < leg->bypass_count; i++) {
        const Bypass *bypass = &leg->bypasses[i];
        unneeded.has[omission_index(bypass->without)] = leg_misses_declared(leg, bypass);
    }
    return json_pack("{s:o,s:o,s:o,s:f,s:o}", "from", json_of_cell(leg->from), "to",
                     json_of_cell(leg->to), "needs", json_of_names(&leg->needs), "difficulty",
                     leg->difficulty, "not_needed", json_of_names(&unneeded));
}

static json_t *json_of_trap(const Trap *trap)
{
    return json_pack("{s:o,s:b,s:b}", "cell", json_of_cell(trap->cell), "retry_frees",
                     trap->retry_frees, "proved", trap->is_proved);
}

static json_t *add_list(json_t *object, const char *key)
{
    json_t *list = json_array();
    json_object_set_new(object, key, list);
    return list;
}

static void add_findings(json_t *line, const Review *review)
{
    json_t *list = add_list(line, "traps");
    for (int i = 0; i < review->trap_count; i++) {
        json_array_append_new(list, json_of_trap(&review->traps[i]));
    }
    list = add_list(line, "hard_spots");
    for (int i = 0; i < review->hard_spot_count; i++) {
        const HardSpot *spot = &review->hard_spots[i];
        json_array_append_new(
            list, json_pack("{s:o,s:i}", "cell", json_of_cell(spot->cell), "window", spot->window));
    }
    list = add_list(line, "blind_spots");
    for (int i = 0; i < review->blind_spot_count; i++) {
        json_array_append_new(
            list, json_pack("{s:o}", "cell", json_of_cell(review->blind_spots[i].cell)));
    }
    list = add_list(line, "legs");
    for (int i = 0; i < review->leg_count; i++) {
        json_array_append_new(list, json_of_leg(&review->legs[i]));
    }
}

void review_print_json(const Review *review, const char *path)
{
    json_t *line = json_object();
    if (path) {
        json_object_set_new(line, "file", json_of_text(path));
    }
    json_object_set_new(line, "result", json_string(verdict_name(review->verdict)));
    json_object_set_new(line, "best_ticks", json_integer(review->fastest.ticks));
    json_object_set_new(line, "difficulty", json_real(review->difficulty));
    add_findings(line, review);
    if (review->verdict == VERDICT_SOLVED) {
        OmissionSet met = kinds_met(&review->pace);
        json_object_set_new(line, "pace",
                            json_pack("{s:i,s:i,s:o}", "longest_wait", review->pace.longest_wait,
                                      "empty_percent", review->pace.empty_percent, "kinds",
                                      json_of_names(&met)));
    } else {
        json_object_set_new(line, "reason", json_string(reason_text(review->reason)));
        json_object_set_new(line, "obstacle", json_of_obstacle(&review->obstacle));
    }
    json_t *cut_short = add_list(line, "cut_short");
    for (ReviewPart part = 0; part < REVIEW_DONE; part++) {
        if (review->cut_short[part]) {
            json_array_append_new(cut_short, json_string(review_part_name(part)));
        }
    }
    json_object_set_new(line, "simulated", json_integer(review->simulated));
    json_print_line(line);
}

void review_print_table_heading(void)
{
    puts("\nresult      difficulty  fastest  traps  dead ends  tightest  blind   wait  empty  "
         "kinds  stage");
}

char *review_table_row(const StageFile *file, const Review *review)
{
    if (review->verdict != VERDICT_SOLVED) {
        return string_format("%-88s %s", verdict_name(review->verdict), file->path);
    }
    int kinds = 0;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        kinds += review->pace.met[kind];
    }
    int dead_ends = review_dead_end_count(review);
    char *tightest = review->hard_spot_count > 0 ? string_format("%d", review->hard_spots[0].window)
                                                 : string_format("%d+", HARD_WINDOW);
    char *row = string_format(
        "%-10s  %10.1f  %6.1fs  %5d  %9d  %8s  %5d  %4.1fs  %4d%%  %5d  %s",
        verdict_name(review->verdict), review->difficulty, seconds_of(review->fastest.ticks),
        review->trap_count - dead_ends, dead_ends, tightest, review->blind_spot_count,
        seconds_of(review->pace.longest_wait), review->pace.empty_percent, kinds, file->path);
    free(tightest);
    return row;
}
