#include "zip_entries.h"

#include <kodama/csv/utf8.h>
#include <kodama/csv/words.h>
#include <kodama/csv/zip_names.h>
#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

static bool is_utf8(const char *text)
{
    return text[utf8_valid_length(text)] == '\0';
}

/* They are decoded together, a line each, since one name is too short to guess from. */
static void decode_legacy_names(ZipEntries *entries)
{
    char *joined = memory_array((size_t)entries->count + 1, PACK_MAX_NAME_BYTES + 1);
    char *end = joined;
    for (int i = 0; i < entries->count; i++) {
        if (!is_utf8(entries->items[i].name)) {
            end += snprintf(end, PACK_MAX_NAME_BYTES + 2, "%s\n", entries->items[i].name);
        }
    }
    char *decoded = zip_names_to_utf8(joined);
    const char *next = decoded;
    for (int i = 0; i < entries->count; i++) {
        if (!is_utf8(entries->items[i].name)) {
            int length = (int)strcspn(next, "\n");
            free(entries->items[i].name);
            entries->items[i].name = string_format("%.*s", length, next);
            next += length + (next[length] == '\n');
        }
    }
    free(decoded);
    free(joined);
}

void zip_entries_decode(ZipEntries *entries)
{
    decode_legacy_names(entries);
    for (int i = 0; i < entries->count; i++) {
        char *name = entries->items[i].name;
        for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
        /* tar, and zip with `./`, start each name so. */
        while (strncmp(name, "./", 2) == 0) {
            memmove(name, name + 2, strlen(name + 2) + 1);
        }
    }
}

bool zip_name_is_unsafe(const char *name)
{
    bool unsafe = name[0] == '/' || (name[0] && name[1] == ':') || strstr(name, "//");
    for (const char *part = name; *part; part += *part == '/') {
        size_t length = strcspn(part, "/");
        unsafe |= length == 2 && strncmp(part, "..", 2) == 0;
        part += length;
    }
    for (const char *next = name; *next;) {
        unsafe |= utf8_is_control(utf8_next(&next));
    }
    return unsafe;
}

bool zip_name_is_ignored(const char *name)
{
    static const char *const LEFTOVERS[] = {"", "Thumbs.db", "desktop.ini"};
    const char *last = path_name(name);
    return name[0] == '.' || strstr(name, "/.") || strstr(name, "__MACOSX/") ||
           strncmp(last, "~$", 2) == 0 ||
           word_find(last, LEFTOVERS, sizeof LEFTOVERS / sizeof *LEFTOVERS) >= 0;
}

static int depth_of(const char *name)
{
    int depth = 0;
    for (; *name; name++) {
        depth += *name == '/';
    }
    return depth;
}

static char *common_folder(const ZipEntries *entries)
{
    const char *first = NULL;
    size_t length = 0;
    for (int i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name;
        if (zip_name_is_ignored(name) || !path_has_suffix(name, ".csv")) {
            continue;
        }
        length = first ? length : strlen(name);
        first = first ? first : name;
        while (length > 0 && (first[length - 1] != '/' || strncmp(first, name, length) != 0)) {
            length--;
        }
    }
    return string_format("%.*s", (int)length, first ? first : "");
}

char *zip_entries_find_root(const ZipEntries *entries, const char *path, Problems *problems)
{
    const char *best = NULL;
    const char *rival = NULL;
    for (int i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name;
        if (zip_name_is_ignored(name) || !word_equals(path_name(name), PACK_FILE_NAME)) {
            continue;
        }
        if (!best || depth_of(name) < depth_of(best)) {
            best = name;
            rival = NULL;
        } else if (depth_of(name) == depth_of(best)) {
            rival = name;
        }
    }
    if (rival) {
        problems_error(problems, (Place){.file = path},
                       "this zip holds two packs, \"%s\" and \"%s\"; unpack it, or zip each alone",
                       best, rival);
        return NULL;
    }
    return best ? string_format("%.*s", (int)(path_name(best) - best), best)
                : common_folder(entries);
}
