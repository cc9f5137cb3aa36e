/* What a stage's settings and a character's options may hold. Each value is one int32_t, and its
 * ValueSpec says how it is read, written and shown in the editor. */
#pragma once

#include <kodama/sim/kind.h>
#include <kodama/stage/setting_list.h>

typedef enum {
    VALUE_TEXT,   /* kept as a TextId */
    VALUE_NUMBER, /* a whole number from `min` to `max` */
    VALUE_LIMIT,  /* a whole number from 0, or `all`; the editor's field stops at `max` */
    VALUE_CHOICE, /* one of `choices`, kept as its index */
    VALUE_FLAGS,  /* any of some names, or `none`, kept as a bit for each */
    VALUE_COLUMN, /* an x inside the stage */
    VALUE_ROW,    /* a y inside the stage */
    VALUE_MOUNT,  /* a kind that can be ridden, kept as its Kind */
} ValueType;

enum { FLAG_SET_MAX = 16 };

typedef struct {
    int count;
    const char *(*name)(int bit);
    const char *noun;     /* for one of them, in messages */
    const char *if_empty; /* the warning for a row that names none */
} FlagSet;

typedef struct {
    const char *key;
    const char *label, *tip; /* the keys of a setting's phrases in the editor */
    ValueType type;
    int32_t fallback; /* where the file does not give it */
    int32_t min, max;
    int32_t no_limit;           /* what `all`, or any larger number, is kept as */
    const char *const *choices; /* ends with NULL */
    FlagSet flags;
} ValueSpec;

typedef enum {
#define X(id, ...) STAGE_SETTING_##id,
    STAGE_SETTING_LIST(X)
#undef X
        STAGE_SETTING_COUNT
} StageSetting;

const ValueSpec *stage_setting_spec(StageSetting setting);

/* The setting with this key, or -1. */
int stage_setting_find(const char *key);

/* A kind's own options. Every kind also takes `facing` and `id`. */
int option_count(Kind kind);
ValueSpec option_spec(Kind kind, int index);

/* The index of the kind's own option with this key, or -1. */
int option_find(Kind kind, const char *key);

int value_choice_count(const ValueSpec *spec);

/* The names of folders in assets/themes. The list ends with NULL. */
extern const char *const STAGE_THEMES[];
