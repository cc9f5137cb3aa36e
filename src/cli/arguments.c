#include "arguments.h"

#include <kodama/csv/words.h>

#include <string.h>

const char *flag_placeholder(const Flag *flag)
{
    static const char *const BY_TYPE[] = {
        [FLAG_SWITCH] = "",     [FLAG_FILE] = " FILE", [FLAG_NAME] = " NAME",
        [FLAG_NAMES] = " NAME", [FLAG_COUNT] = " N",   [FLAG_NUMBER] = " N"};
    return BY_TYPE[flag->type];
}

int flag_count(const Command *command)
{
    int count = 0;
    while (count < MAX_FLAGS && command->flags[count].name) {
        count++;
    }
    return count;
}

static int find_flag(const Command *command, const char *name, size_t length)
{
    for (int i = 0; i < flag_count(command); i++) {
        if (strlen(command->flags[i].name) == length &&
            strncmp(command->flags[i].name, name, length) == 0) {
            return i;
        }
    }
    return -1;
}

static bool read_count(const char *text, int32_t *count)
{
    int64_t value = 0;
    if (!word_integer(text, &value) || value < 0 || value > INPUT_MAX_TICKS) {
        return false;
    }
    *count = (int32_t)value;
    return true;
}

const char *arguments_text(const Arguments *arguments, const char *flag)
{
    int index = find_flag(arguments->command, flag, strlen(flag));
    return index < 0 ? NULL : arguments->values[index];
}

int32_t arguments_count(const Arguments *arguments, const char *flag, int32_t fallback)
{
    const char *text = arguments_text(arguments, flag);
    int32_t count = 0;
    return text && read_count(text, &count) ? count : fallback;
}

void usage_print(const Command *command, FILE *stream)
{
    fprintf(stream, "kodama %s%s%s", command->name ? command->name : "", command->name ? " " : "",
            command->usage);
}

void usage_error(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("kodama: ", stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (command && command->name) {
        fputs("\nusage: ", stderr);
        usage_print(command, stderr);
        fprintf(stderr, "\nFor more, run: kodama %s --help\n", command->name);
    } else {
        fputs("\nFor the commands, run: kodama --help\n", stderr);
    }
}

static void report_unknown_flag(const Command *command, const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < flag_count(command); i++) {
        suggestion_offer(&suggestion, command->flags[i].name);
    }
    usage_error(command, "unknown option \"%s\"%s", word, suggestion_text(&suggestion));
}

static bool check_value(const Command *command, const Flag *flag, const char *value)
{
    int32_t count = 0;
    double number = 0;
    if (flag->type == FLAG_SWITCH) {
        if (!value) {
            return true;
        }
        usage_error(command, "%s takes no value", flag->name);
    } else if (!value || !value[0]) {
        usage_error(command, "%s needs %s after it", flag->name,
                    flag->type == FLAG_FILE ? "a file"
                    : flag_takes_name(flag) ? "a name"
                                            : "a number");
    } else if (flag->type == FLAG_NUMBER && !(word_number(value, &number) && number >= 0)) {
        usage_error(command, "%s needs a number from 0, not \"%s\"", flag->name, value);
    } else if (flag->type == FLAG_COUNT && !read_count(value, &count)) {
        usage_error(command, "%s needs a whole number from 0 to %d, not \"%s\"", flag->name,
                    INPUT_MAX_TICKS, value);
    } else {
        return true;
    }
    return false;
}

/* Takes `--flag`, `--flag VALUE` or `--flag=VALUE`. Returns how many words that was, or 0. */
static int take_flag(Arguments *arguments, const char *word, const char *next_word)
{
    const Command *command = arguments->command;
    size_t length = strcspn(word, "=");
    int index = find_flag(command, word, length);
    if (index < 0) {
        report_unknown_flag(command, word);
        return 0;
    }
    const Flag *flag = &command->flags[index];
    if (flag->type == FLAG_NAMES && arguments->name_count == MAX_NAMES) {
        usage_error(command, "%s can be given %d times at most", flag->name, MAX_NAMES);
        return 0;
    }
    if (flag->type != FLAG_NAMES && arguments->values[index]) {
        usage_error(command, "%s is given twice", flag->name);
        return 0;
    }
    bool takes_next = !word[length] && flag->type != FLAG_SWITCH && next_word &&
                      find_flag(command, next_word, strlen(next_word)) < 0;
    const char *value = word[length] ? word + length + 1 : takes_next ? next_word : NULL;
    if (!check_value(command, flag, value)) {
        return 0;
    }
    arguments->values[index] = value ? value : "";
    if (flag->type == FLAG_NAMES) {
        arguments->names[arguments->name_count++] = value;
    }
    return takes_next ? 2 : 1;
}

static bool check_complete(const Arguments *arguments)
{
    const Command *command = arguments->command;
    if (arguments->file_count < command->min_files) {
        usage_error(command, "a file is missing");
        return false;
    }
    if (arguments->file_count > command->max_files) {
        usage_error(command, "one file too many: \"%s\"", arguments->files[command->max_files]);
        return false;
    }
    for (int i = 0; i < flag_count(command); i++) {
        if (command->flags[i].required && !arguments->values[i]) {
            usage_error(command, "%s is required", command->flags[i].name);
            return false;
        }
    }
    return true;
}

static bool asks_for_help(char **words, int count)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

Parsed arguments_parse(Arguments *arguments, const Command *command, char **words, int count)
{
    *arguments = (Arguments){.command = command, .files = words};
    if (asks_for_help(words, count)) {
        return PARSED_HELP;
    }
    bool only_files = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (only_files || words[i][0] != '-' || !words[i][1]) {
            words[arguments->file_count++] = words[i];
        } else if (strcmp(words[i], "--") == 0) {
            only_files = true;
        } else {
            taken = take_flag(arguments, words[i], i + 1 < count ? words[i + 1] : NULL);
        }
        if (taken == 0) {
            return PARSED_WRONG;
        }
    }
    return check_complete(arguments) ? PARSED_RUN : PARSED_WRONG;
}

bool arguments_in_range(const Arguments *arguments, const char *flag, int32_t low, int32_t high)
{
    int32_t value = arguments_count(arguments, flag, low);
    if (value < low || value > high) {
        usage_error(arguments->command, "%s needs a number from %d to %d", flag, low, high);
    }
    return value >= low && value <= high;
}
