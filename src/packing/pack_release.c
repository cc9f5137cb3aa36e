#include <kodama/packing/pack_release.h>

#include <kodama/os/path.h>
#include <kodama/packing/pack_edit.h>

#include <ctype.h>
#include <stdlib.h>

char *pack_next_version(const char *version)
{
    if (!version) {
        return string_copy("1");
    }
    int end = (int)strlen(version);
    while (end > 0 && !isdigit((unsigned char)version[end - 1])) {
        end--;
    }
    if (end == 0) {
        return string_format("%s 2", version);
    }
    char *next = string_copy(version);
    for (; end > 0 && next[end - 1] == '9'; end--) {
        next[end - 1] = '0';
    }
    if (end > 0 && isdigit((unsigned char)next[end - 1])) {
        next[end - 1]++;
        return next;
    }
    char *longer = string_format("%.*s1%s", end, next, next + end);
    free(next);
    return longer;
}

char *pack_export_folder(const char *home)
{
    return path_join(home, "exports");
}

static bool may_replace(const char *path, const Pack *pack)
{
    if (!file_exists(path)) {
        return !folder_exists(path);
    }
    Problems unseen = {0};
    Pack *other = pack_open(path, &unseen);
    bool is_same = other && strcmp(other->id, pack->id) == 0;
    pack_close(other);
    problems_free(&unseen);
    return is_same;
}

static char *write_zip(const Pack *pack, const char *home, Bytes zip, Problems *problems)
{
    char *folder = pack_export_folder(home);
    char *slug = pack_slug(pack->title);
    char *path = string_format("%s/%s.kodama", folder, slug);
    for (int number = 2; !may_replace(path, pack); number++) {
        free(path);
        path = string_format("%s/%s-%d.kodama", folder, slug, number);
    }
    FileError error = folder_make(folder);
    error = error ? error : file_write(path, zip.data, zip.size);
    if (error) {
        problems_file_error(problems, path, "write", error);
        free(path);
    }
    free(slug);
    free(folder);
    return error ? NULL : path;
}

/* The version is noted first, so that no two files ever share one. */
char *pack_release(const Pack *pack, const char *home, const ExportOptions *options,
                   Problems *problems)
{
    char *version = pack_next_version(pack->manifest.fields[PACK_VERSION]);
    Pack next = *pack;
    next.manifest.fields[PACK_VERSION] = version;
    Export export = pack_export(&next, options, problems);
    char *path =
        export.state == EXPORT_DONE && pack_set_field(pack->path, PACK_VERSION, version, problems)
            ? write_zip(pack, home, export.zip, problems)
            : NULL;
    export_free(&export);
    free(version);
    return path;
}
