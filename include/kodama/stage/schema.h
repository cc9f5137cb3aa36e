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
    VALUE_IDS,    /* a list of ids, kept as a TextId: see design_links.h */
    VALUE_THEME,  /* the name of a theme on disk, kept as a TextId; 0 is THEME_USUAL */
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
    const char *label, *tip;    /* the keys of a setting's phrases in the editor */
    const char *const *choices; /* ends with NULL */
    FlagSet flags;
    ValueType type;
    int32_t fallback; /* where the file does not give it */
    int32_t min, max;
    int32_t no_limit; /* what `all`, or any larger number, is kept as */
    /* A wrong row of this setting is only a warning. An older release passed over its key, so a
     * stored stage may have anything there, and must still open. */
    bool is_lenient;
    bool names_senders; /* of VALUE_IDS; if not, `max` and `choices` are as for OPTION_IDS */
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

/* Those of a kind that receives signals end with these. */
enum { SIGNAL_OPTION_ON, SIGNAL_OPTION_OFF, SIGNAL_OPTION_NEEDS, SIGNAL_OPTION_COUNT };

/* How many options the kind's class lists, which is also where those three begin. */
int option_own_count(Kind kind);

/* All of a kind's options. Every kind also takes `facing` and `id`. */
int option_count(Kind kind);
ValueSpec option_spec(Kind kind, int index);

/* Whether the option, of VALUE_IDS, can name a character of this kind. */
bool value_can_name(const ValueSpec *spec, Kind kind);

/* The index of the kind's option with this key, or -1. */
int option_find(Kind kind, const char *key);

int value_choice_count(const ValueSpec *spec);
