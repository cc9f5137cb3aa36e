#include <kodama/sim/omission.h>

#include <kodama/os/memory.h>
#include <kodama/sim/hints.h>

#include <stdlib.h>

Omission omission_at(int index)
{
    return index < ABILITY_COUNT ? (Omission){.ability = 1 << index}
                                 : (Omission){.kind = (Kind)(KIND_PLAYER + index - ABILITY_COUNT)};
}

int omission_index(Omission omission)
{
    return omission.ability != 0 ? __builtin_ctz((unsigned)omission.ability)
                                 : ABILITY_COUNT + (int)omission.kind - KIND_PLAYER;
}

const char *omission_name(Omission omission)
{
    if (omission.ability != 0) {
        return ability_name(__builtin_ctz((unsigned)omission.ability));
    }
    return omission.kind == KIND_NONE ? NULL : kind_name(omission.kind);
}

static bool brings_kind(const Placement *placement, Kind kind)
{
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (kind_info(placement->kind)->options[i].type == OPTION_MOUNT &&
            placement->options[i] == (int32_t)kind) {
            return true;
        }
    }
    return placement->kind == kind;
}

/* Renumbers a list in place. A sender that has gone becomes NO_SENDER, and any other is left out.
 */
static LinkList move_links(Stage *stage, LinkList list, const int32_t *moved_to, bool of_senders)
{
    Links links = stage_links(stage, list);
    int32_t kept = 0;
    for (int32_t i = 0; i < links.count; i++) {
        int32_t slot = moved_to[links.slots[i]];
        if (slot != NO_PARENT || of_senders) {
            stage->links[list + kept++] = slot != NO_PARENT ? slot : NO_SENDER;
        }
    }
    if (kept == 0) {
        return 0;
    }
    stage->links[list - 1] = kept;
    return list;
}

static void move_all_links(Stage *stage, Placement *placement, const int32_t *moved_to)
{
    placement->parent = placement->parent == NO_PARENT ? NO_PARENT : moved_to[placement->parent];
    placement->on = move_links(stage, placement->on, moved_to, true);
    placement->off = move_links(stage, placement->off, moved_to, true);
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (kind_info(placement->kind)->options[i].type == OPTION_IDS) {
            placement->options[i] = move_links(stage, placement->options[i], moved_to, false);
        }
    }
}

void stage_remove(Stage *stage, const bool goes[MAX_CHARACTERS])
{
    int32_t moved_to[STAGE_MAX_PLACED + 1];
    int32_t placed = stage->placement_count;
    int32_t kept = 0;
    for (int32_t slot = 0; slot < placed; slot++) {
        moved_to[slot] = slot != HERO_SLOT && goes[slot] ? NO_PARENT : kept++;
    }
    for (int32_t slot = 0; slot < placed; slot++) {
        Placement placement = stage->placements[slot];
        if (moved_to[slot] == NO_PARENT) {
            free(placement.text);
        } else {
            move_all_links(stage, &placement, moved_to);
            stage->placements[moved_to[slot]] = placement;
        }
    }
    stage->placement_count = kept;
    stage_finish(stage);
}

void stage_omit(Stage *stage, Omission omission)
{
    if (!omission_name(omission)) {
        return;
    }
    bool goes[MAX_CHARACTERS] = {0};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        goes[slot] = brings_kind(&stage->placements[slot], omission.kind) ||
                     (stage_aid(stage, slot).teaches & omission.ability);
    }
    stage->abilities &= ~omission.ability;
    stage_remove(stage, goes);
}

void stage_omit_set(Stage *stage, const OmissionSet *set)
{
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (set->has[i]) {
            stage_omit(stage, omission_at(i));
        }
    }
}

char *omission_set_names(const OmissionSet *set, const char *separator)
{
    char *names = NULL;
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (set->has[i]) {
            const char *name = omission_name(omission_at(i));
            char *longer =
                names ? string_format("%s%s%s", names, separator, name) : string_copy(name);
            free(names);
            names = longer;
        }
    }
    return names;
}
