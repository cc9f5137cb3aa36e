#include <kodama/stage/schema.h>

#include <kodama/csv/words.h>
#include <kodama/sim/signals.h>
#include <kodama/stage/look.h>

static const ValueSpec SETTINGS[STAGE_SETTING_COUNT] = {
#define X(id, name, ...) \
    {.key = #name, .label = "editor:" #name, .tip = "editor:" #name "_tip", __VA_ARGS__},
    STAGE_SETTING_LIST(X)
#undef X
};

_Static_assert(STAGE_SETTING_COUNT < 32, "DesignHead.stated_settings has a bit for each");

const ValueSpec *stage_setting_spec(StageSetting setting)
{
    return &SETTINGS[setting];
}

int stage_setting_find(const char *key)
{
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        if (word_equals(key, SETTINGS[setting].key)) {
            return setting;
        }
    }
    return -1;
}

static const char *const NEEDS[] = {[NEEDS_ALL] = "all", [NEEDS_ANY] = "any", NULL};

static const ValueSpec SIGNAL_OPTIONS[SIGNAL_OPTION_COUNT] = {
    [SIGNAL_OPTION_ON] = {.key = "on", .type = VALUE_IDS, .names_senders = true},
    [SIGNAL_OPTION_OFF] = {.key = "off", .type = VALUE_IDS, .names_senders = true},
    [SIGNAL_OPTION_NEEDS] = {.key = "needs", .type = VALUE_CHOICE, .choices = NEEDS},
};

int option_own_count(Kind kind)
{
    int count = 0;
    while (kind != KIND_NONE && count < MAX_OPTIONS && kind_info(kind)->options[count].name) {
        count++;
    }
    return count;
}

int option_count(Kind kind)
{
    bool receives = kind != KIND_NONE && kind_receives_signals(kind);
    return option_own_count(kind) + (receives ? SIGNAL_OPTION_COUNT : 0);
}

static ValueType value_type_of(OptionType type)
{
    switch (type) {
    case OPTION_NUMBER:
        break;
    case OPTION_COLUMN:
        return VALUE_COLUMN;
    case OPTION_ROW:
        return VALUE_ROW;
    case OPTION_CHOICE:
        return VALUE_CHOICE;
    case OPTION_MOUNT:
        return VALUE_MOUNT;
    case OPTION_TEXT:
    case OPTION_LABEL:
        return VALUE_TEXT;
    case OPTION_IDS:
        return VALUE_IDS;
    }
    return VALUE_NUMBER;
}

ValueSpec option_spec(Kind kind, int index)
{
    const OptionSpec *option = &kind_info(kind)->options[index];
    if (!option->name) {
        return SIGNAL_OPTIONS[index - option_own_count(kind)];
    }
    return (ValueSpec){.key = option->name,
                       .type = value_type_of(option->type),
                       .fallback = option->type == OPTION_TEXT ? 0 : option->fallback,
                       .min = option->min,
                       .max = option->max,
                       .choices = option->choices};
}

bool value_can_name(const ValueSpec *spec, Kind kind)
{
    if (spec->names_senders) {
        return kind_sends_signal(kind);
    }
    return !spec->choices ||
           word_find(kind_name(kind), spec->choices, value_choice_count(spec)) >= 0;
}

int option_find(Kind kind, const char *key)
{
    for (int index = option_count(kind) - 1; index >= 0; index--) {
        if (word_equals(key, option_spec(kind, index).key)) {
            return index;
        }
    }
    return -1;
}

int value_choice_count(const ValueSpec *spec)
{
    int count = 0;
    while (spec->choices[count]) {
        count++;
    }
    return count;
}
