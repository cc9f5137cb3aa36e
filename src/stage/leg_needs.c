#include <kodama/stage/leg_needs.h>

#include <kodama/csv/words.h>

#include <string.h>

bool value_is_leg_needs(const ValueSpec *spec)
{
    return spec->key && strcmp(spec->key, LEG_NEEDS_KEY) == 0;
}

/* A leg is tried without each thing that it names, so it must still have its two ends. */
static bool can_be_needed(Omission omission)
{
    return omission.kind == KIND_NONE ||
           !(kind_starts_leg(omission.kind) ||
             (kind_info(omission.kind)->roles & (ROLE_ENDS_STAGE | ROLE_SPAWNED_ONLY)));
}

/* Returns its index for omission_at, or -1. */
static int find_need(const char *name)
{
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (can_be_needed(omission_at(i)) && word_equals(name, omission_name(omission_at(i)))) {
            return i;
        }
    }
    return -1;
}

static void report_name(Csv *csv, int column, const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (can_be_needed(omission_at(i))) {
            suggestion_offer(&suggestion, omission_name(omission_at(i)));
        }
    }
    csv_error(csv, column, "\"%s\" is not an ability or a kind that a leg can need%s", name,
              suggestion_text(&suggestion));
}

bool leg_needs_check(Csv *csv, CsvValue value)
{
    bool valid = true;
    char name[WORD_SIZE];
    while (!csv_has_given_up(csv) && word_next(&value.text, name)) {
        if (find_need(name) < 0) {
            report_name(csv, value.column, name);
            valid = false;
        }
    }
    return valid;
}

OmissionSet leg_needs_of(const Placement *start)
{
    OmissionSet needs = {0};
    char name[WORD_SIZE];
    for (const char *names = start->text; names && word_next(&names, name);) {
        int index = find_need(name);
        if (index >= 0) {
            needs.has[index] = true;
        }
    }
    return needs;
}
