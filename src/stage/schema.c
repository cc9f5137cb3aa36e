#include <kodama/stage/schema.h>

#include <kodama/csv/words.h>
#include <kodama/sim/stage.h>

const char *const STAGE_THEMES[] = {"forest", "caves", "summit", NULL};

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

int option_count(Kind kind)
{
    int count = 0;
    while (kind != KIND_NONE && count < MAX_OPTIONS && kind_info(kind)->options[count].name) {
        count++;
    }
    return count;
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
        return VALUE_TEXT;
    }
    return VALUE_NUMBER;
}

ValueSpec option_spec(Kind kind, int index)
{
    const OptionSpec *option = &kind_info(kind)->options[index];
    return (ValueSpec){.key = option->name,
                       .type = value_type_of(option->type),
                       .fallback = option->type == OPTION_TEXT ? 0 : option->fallback,
                       .min = option->min,
                       .max = option->max,
                       .choices = option->choices};
}

int option_find(Kind kind, const char *key)
{
    for (int index = option_count(kind) - 1; index >= 0; index--) {
        if (word_equals(key, kind_info(kind)->options[index].name)) {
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
