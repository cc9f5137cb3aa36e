#include "pad_mappings.h"

#include <kodama/os/path.h>

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 8 << 20, GUID_LENGTH = 32, MAPPING_SIZE = 1024 };

/* The player's own mappings have a file to themselves, so that a newer database can be copied over
 * the old one without losing them. */
static const char DATABASE_FILE[] = "gamecontrollerdb.txt";
static const char OWN_FILE[] = "pad_mappings.txt";

static const char *const PART_FIELDS[PART_COUNT] = {
    [PART_SOUTH] = "a",
    [PART_UP] = "dpup",
    [PART_DOWN] = "dpdown",
    [PART_LEFT] = "dpleft",
    [PART_RIGHT] = "dpright",
    [PART_EAST] = "b",
    [PART_WEST] = "x",
    [PART_NORTH] = "y",
    [PART_START] = "start",
    [PART_SELECT] = "back",
    [PART_LEFT_SHOULDER] = "leftshoulder",
    [PART_RIGHT_SHOULDER] = "rightshoulder",
    [PART_LEFT_TRIGGER] = "lefttrigger",
    [PART_RIGHT_TRIGGER] = "righttrigger",
    [PART_STICK_RIGHT] = "leftx",
    [PART_STICK_DOWN] = "lefty",
};

/* Ends the line at `*text` with a zero, returns it without its indent, and moves on to the next. */
static char *take_line(char **text)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    char *line = *text;
    size_t length = strcspn(line, "\n");
    *text += length + (line[length] == '\n');
    line[length] = '\0';
    line[strcspn(line, "\r")] = '\0';
    return line + strspn(line, " \t") + strspn(line, BYTE_ORDER_MARK);
}

static bool is_for_this_system(const char *line)
{
    static const char FIELD[] = "platform:";
    const char *field = strstr(line, FIELD);
    const char *system = SDL_GetPlatform();
    return !field || SDL_strncasecmp(field + strlen(FIELD), system, strlen(system)) == 0;
}

/* SDL appends a field of its own, and garbles the last one unless a comma ends it. */
static bool add_line(const char *line)
{
    char *ended = string_format("%s%s", line, line[strlen(line) - 1] == ',' ? "" : ",");
    bool added = SDL_GameControllerAddMapping(ended) >= 0;
    free(ended);
    return added;
}

/* SDL's own reader drops bad lines without a word, and also good ones that name no platform. */
static void load_file(const char *folder, const char *name, Problems *problems)
{
    char *path = path_join(folder, name);
    Bytes file = {0};
    FileError error = file_is_regular(path) ? file_read(path, MAX_FILE_BYTES, &file) : 0;
    if (error) {
        problems_warn(problems, (Place){.file = path}, "cannot read these pad mappings: %s",
                      file_error_text(error));
    }
    char *rest = file.data;
    for (int number = 1; rest && *rest; number++) {
        const char *line = take_line(&rest);
        if (*line && *line != '#' && is_for_this_system(line) && !add_line(line)) {
            problems_warn(problems, (Place){path, number, 0},
                          "this is not a pad mapping, which reads GUID,NAME,a:b0,b:b1 and so on");
        }
    }
    free(file.data);
    free(path);
}

void pad_mappings_load(const char *folder, Problems *problems)
{
    if (folder) {
        load_file(folder, DATABASE_FILE, problems);
        load_file(folder, OWN_FILE, problems);
    }
}

static void append_field(char line[MAPPING_SIZE], PadPart part, RawInput input)
{
    char *end = line + strlen(line);
    size_t space_left = MAPPING_SIZE - strlen(line);
    const char *field = PART_FIELDS[part];
    if (input.type == RAW_BUTTON) {
        snprintf(end, space_left, "%s:b%d,", field, input.index);
    } else if (input.type == RAW_HAT) {
        snprintf(end, space_left, "%s:h%d.%d,", field, input.index, input.direction);
    } else if (input.type == RAW_AXIS && part < PART_STICK_RIGHT) {
        snprintf(end, space_left, "%s:%ca%d,", field, input.direction < 0 ? '-' : '+', input.index);
    } else if (input.type != RAW_NONE) {
        /* This is a whole axis, and a tilde turns it round. */
        snprintf(end, space_left, "%s:a%d%s,", field, input.index, input.direction < 0 ? "~" : "");
    }
}

static void write_line(const Joystick *joystick, const PadMapping *mapping, char line[MAPPING_SIZE])
{
    char guid[GUID_LENGTH + 1];
    SDL_Joystick *handle = SDL_JoystickFromInstanceID(joystick->id);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(handle), guid, sizeof guid);
    /* A comma would end the name's field. */
    snprintf(line, MAPPING_SIZE, "%s,%.*s,", guid, (int)strcspn(joystick->name, ",\r\n"),
             joystick->name);
    for (PadPart part = 0; part < PART_COUNT; part++) {
        append_field(line, part, mapping->inputs[part]);
    }
    size_t length = strlen(line);
    snprintf(line + length, MAPPING_SIZE - length, "platform:%s,", SDL_GetPlatform());
}

/* The new line replaces any for the same joystick on the same system, and all others stay. */
static FileError save_line(const char *path, const char *new_line)
{
    Bytes old = {0};
    FileError error = file_read(path, MAX_FILE_BYTES, &old);
    if (error && error != ENOENT) {
        return error;
    }
    char *text = memory_alloc(old.size + strlen(new_line) + sizeof "\n\n");
    char *end = text;
    for (char *rest = old.data; rest && *rest;) {
        const char *line = take_line(&rest);
        if (strncmp(line, new_line, GUID_LENGTH) != 0 || !is_for_this_system(line)) {
            end += sprintf(end, "%s\n", line);
        }
    }
    end += sprintf(end, "%s\n", new_line);
    error = file_write(path, text, (size_t)(end - text));
    free(text);
    free(old.data);
    return error;
}

bool pad_mappings_add(const Joystick *joystick, const PadMapping *mapping, const char *folder,
                      Problems *problems)
{
    char line[MAPPING_SIZE];
    write_line(joystick, mapping, line);
    if (!add_line(line)) {
        problems_error(problems, (Place){.file = "kodama"}, "cannot use this pad: %s",
                       SDL_GetError());
        return false;
    }
    if (!folder) {
        problems_error(problems, (Place){.file = "kodama"},
                       "there is nowhere to keep the pad's mapping; set KODAMA_HOME to a folder");
        return false;
    }
    if (!folder_make_or_report(folder, problems)) {
        return false;
    }
    char *path = path_join(folder, OWN_FILE);
    FileError error = save_line(path, line);
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(path);
    return !error;
}
