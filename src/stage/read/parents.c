/* Who each character's parent is. */

#include "loader.h"

#include <kodama/csv/dates.h>

/* A suggestion compares with every id, so a file with many errors gets only so many. */
enum { MAX_SUGGESTIONS = 10 };

static int find_by_number(Loader *loader, const Member *member, int64_t number)
{
    int listed = loader->member_count - loader->first_listed;
    if (number >= 1 && number <= listed) {
        return loader->first_listed + (int)number - 1;
    }
    csv_report(loader->csv, SEVERITY_ERROR, member->mark, member->parent_column,
               "the parent %s is missing: the list's rows count from 1 to %d, and no parent is -1",
               member->parent, listed);
    return NO_PARENT;
}

static int find_by_id(Loader *loader, const Member *member)
{
    const WordMap *ids = &loader->member_ids;
    const int *found = word_map_find(ids, member->parent);
    char origins[2][WORD_SIZE];
    int count = found ? 0 : date_origins(member->parent, origins);
    if (count > 0) {
        /* A spreadsheet has made a date of it. That does no harm if only one id fits. */
        const int *first = word_map_find(ids, origins[0]);
        const int *second = count > 1 ? word_map_find(ids, origins[1]) : NULL;
        found = !first ? second : !second ? first : NULL;
    }
    if (found) {
        return *found;
    }
    Suggestion suggestion = {.typed = member->parent};
    for (const NameEntry *id = name_table_first(&ids->words);
         id && loader->problems->error_count < MAX_SUGGESTIONS; id = name_table_next(id)) {
        suggestion_offer(&suggestion, id->name);
    }
    csv_report(loader->csv, SEVERITY_ERROR, member->mark, member->parent_column,
               "the parent \"%s\" is missing: no row has id=%s%s", member->parent, member->parent,
               suggestion_text(&suggestion));
    return NO_PARENT;
}

static void resolve(Loader *loader, Member *member)
{
    Kind kind = member->placement.kind;
    int64_t number = 0;
    if (!member->parent[0]) {
        if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_NEEDS_PARENT) {
            csv_report(loader->csv, SEVERITY_WARNING, member->mark, member->column,
                       "this %s has no parent, so nothing will ever work it; choose one on "
                       "its card in the editor, or list it in [characters] with the id of another "
                       "row as its parent",
                       kind_name(kind));
        }
    } else if (kind == KIND_PLAYER) {
        csv_report(loader->csv, SEVERITY_ERROR, member->mark, member->parent_column,
                   "the player cannot have a parent; write -1, or leave the cell empty");
    } else if (word_integer(member->parent, &number)) {
        member->parent_member = find_by_number(loader, member, number);
    } else {
        member->parent_member = find_by_id(loader, member);
    }
}

/* Earlier members are in no circle by now, since each circle is cut where it is reported. */
static void cut_circle(Loader *loader, int index)
{
    Member *member = &loader->members[index];
    int ancestor = member->parent_member;
    for (int steps = 0; ancestor > index && steps < loader->member_count; steps++) {
        ancestor = loader->members[ancestor].parent_member;
    }
    if (ancestor == index) {
        csv_report(loader->csv, SEVERITY_ERROR, member->mark, member->parent_column,
                   "the parent is circular: %s",
                   member->parent_member == index ? "it is this row itself"
                                                  : "its own parents lead back to this row");
        member->parent_member = NO_PARENT;
    }
}

void parents_resolve(Loader *loader)
{
    for (int i = 0; i < loader->member_count && !csv_has_given_up(loader->csv); i++) {
        resolve(loader, &loader->members[i]);
    }
    for (int i = loader->first_listed; i < loader->member_count; i++) {
        cut_circle(loader, i);
    }
}
