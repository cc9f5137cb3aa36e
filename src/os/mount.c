#include <kodama/os/mount.h>

#include "mounted.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>

typedef struct {
    char *key; /* its name, folded */
    MountedFile file;
} Entry;

struct Mount {
    char *path, *resolved;
    uv_stat_t status;
    Entry *entries; /* by key, so that a folder's files lie together */
    int count;
    MountSource source;
    uv_mutex_t reading;
    int users; /* this and `next` are under the table's lock */
    Mount *next;
};

static struct {
    uv_once_t once;
    uv_mutex_t lock;
    Mount *first;
} table = {.once = UV_ONCE_INIT};

static void make_lock(uv_mutex_t *lock)
{
    if (uv_mutex_init(lock) != 0) {
        memory_exhausted();
    }
}

static void start_table(void)
{
    make_lock(&table.lock);
}

static void lock_table(void)
{
    uv_once(&table.once, start_table);
    uv_mutex_lock(&table.lock);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

Mount *mount_add(const char *path, MountedFile *files, int count, MountSource source)
{
    char *resolved = path_resolve(path);
    Mount *mount = memory_alloc(sizeof *mount);
    *mount = (Mount){.path = string_copy(path),
                     .resolved = resolved ? resolved : string_copy(path),
                     .status = file_status(path),
                     .entries = memory_array((size_t)count, sizeof(Entry)),
                     .count = count,
                     .source = source,
                     .users = 1};
    for (int i = 0; i < count; i++) {
        mount->entries[i] = (Entry){path_fold(files[i].name), files[i]};
    }
    free(files);
    qsort(mount->entries, (size_t)count, sizeof(Entry), compare_entries);
    make_lock(&mount->reading);
    lock_table();
    mount->next = table.first;
    table.first = mount;
    uv_mutex_unlock(&table.lock);
    return mount;
}

static void release(Mount *mount)
{
    lock_table();
    bool is_last = --mount->users == 0;
    uv_mutex_unlock(&table.lock);
    if (!is_last) {
        return;
    }
    mount->source.close(mount->source.context);
    uv_mutex_destroy(&mount->reading);
    for (int i = 0; i < mount->count; i++) {
        free(mount->entries[i].key);
        free(mount->entries[i].file.name);
    }
    free(mount->entries);
    free(mount->path);
    free(mount->resolved);
    free(mount);
}

void mount_remove(Mount *mount)
{
    if (!mount) {
        return;
    }
    lock_table();
    Mount **link = &table.first;
    while (*link != mount) {
        link = &(*link)->next;
    }
    *link = mount->next;
    uv_mutex_unlock(&table.lock);
    release(mount);
}

/* What a path names in a mount. */
typedef struct {
    Mount *mount;
    const char *inner; /* the rest of the path */
    const Entry *file; /* or NULL */
    int first, end;    /* the entries under it, if it is a folder */
    int depth;         /* how many parts its name has */
} Found;

static const char *after_root(const char *path, const char *root)
{
    size_t length = strlen(root);
    bool is_under = strncmp(path, root, length) == 0 && strchr(SEPARATORS, path[length]);
    return is_under ? path + length : NULL;
}

/* The folded name with no `.` or `..`, and a slash after each part. NULL if it leads out. */
static char *key_of(const char *inner, int *depth)
{
    char *key = memory_alloc(strlen(inner) + 2);
    size_t used = 0;
    for (size_t length = 0; *(inner += strspn(inner, "/\\")); inner += length) {
        length = strcspn(inner, "/\\");
        if (length == 2 && strncmp(inner, "..", 2) == 0) {
            if (--*depth < 0) {
                free(key);
                return NULL;
            }
            for (used--; used > 0 && key[used - 1] != '/'; used--) {
            }
        } else if (length > 1 || *inner != '.') {
            memcpy(key + used, inner, length);
            used += length;
            key[used++] = '/';
            ++*depth;
        }
    }
    key[used] = '\0';
    char *folded = path_fold(key);
    free(key);
    return folded;
}

/* The first entry that is not before the key, or with `past`, after all that start with it. */
static int search(const Mount *mount, const char *key, bool past)
{
    int low = 0;
    for (int high = mount->count; low < high;) {
        int middle = low + (high - low) / 2;
        int order = strncmp(mount->entries[middle].key, key, strlen(key));
        if (order < 0 || (past && order == 0)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void find_entries(Found *found)
{
    const Mount *mount = found->mount;
    char *key = key_of(found->inner, &found->depth);
    if (!key) {
        return;
    }
    found->first = search(mount, key, false);
    found->end = search(mount, key, true);
    if (*key) {
        key[strlen(key) - 1] = '\0';
        found->file = bsearch(&(Entry){.key = key}, mount->entries, (size_t)mount->count,
                              sizeof(Entry), compare_entries);
    }
    free(key);
}

/* After true, release the mount. The archive's own path names the file on the disk, unless it is
 * asked for `as_folder`. */
static bool find(const char *path, bool as_folder, Found *found)
{
    *found = (Found){0};
    lock_table();
    for (Mount *mount = table.first; mount && !found->mount; mount = mount->next) {
        const char *inner = after_root(path, mount->path);
        inner = inner ? inner : after_root(path, mount->resolved);
        if (inner && (*inner || as_folder)) {
            *found = (Found){.mount = mount, .inner = inner};
            mount->users++;
        }
    }
    uv_mutex_unlock(&table.lock);
    if (found->mount) {
        find_entries(found);
    }
    return found->mount;
}

char *mount_root_of(const char *path)
{
    Found found;
    if (!find(path, true, &found)) {
        return NULL;
    }
    release(found.mount);
    return string_format("%.*s", (int)(found.inner - path), path);
}

bool mounted_status(const char *path, uv_stat_t *status)
{
    Found found;
    if (!find(path, false, &found)) {
        return false;
    }
    *status = (uv_stat_t){0};
    if (found.file || found.end > found.first) {
        /* Each gets a number that no file on the disk has, so that it is the same only as itself.
         */
        uint64_t index = (uint64_t)(found.file ? found.file - found.mount->entries : found.first);
        *status = found.mount->status;
        status->st_ino ^= ~(index << 48 | (uint64_t)found.depth << 40);
        status->st_mode = found.file ? S_IFREG : S_IFDIR;
        status->st_size = found.file ? found.file->file.size : 0;
    }
    release(found.mount);
    return true;
}

static FileError read_entry(Mount *mount, const MountedFile *file, size_t size, Bytes *bytes)
{
    char *data = memory_alloc(size + 1);
    uv_mutex_lock(&mount->reading);
    FileError error = mount->source.read(mount->source.context, file, data, size);
    uv_mutex_unlock(&mount->reading);
    if (error) {
        free(data);
    } else {
        *bytes = (Bytes){data, size};
    }
    return error;
}

bool mounted_read(const char *path, size_t most, bool whole, Bytes *bytes, FileError *error)
{
    Found found;
    if (!find(path, false, &found)) {
        return false;
    }
    const MountedFile *file = found.file ? &found.file->file : NULL;
    if (!file) {
        *error = found.end > found.first ? EISDIR : ENOENT;
    } else if (whole && file->size > most) {
        *error = EFBIG;
    } else {
        *error = read_entry(found.mount, file, file->size < most ? file->size : most, bytes);
    }
    release(found.mount);
    return true;
}

/* What follows that many folders at the start of a name. */
static const char *below(const char *name, int depth)
{
    for (; depth > 0; depth--) {
        name += strcspn(name, "/");
        name += *name == '/';
    }
    return name;
}

bool mounted_resolve(const char *path, char **resolved)
{
    Found found;
    if (!find(path, false, &found)) {
        return false;
    }
    const Mount *mount = found.mount;
    *resolved = NULL;
    if (found.file) {
        *resolved = path_join(mount->resolved, found.file->file.name);
    } else if (found.end > found.first) {
        const char *name = mount->entries[found.first].file.name;
        *resolved =
            string_format("%s/%.*s", mount->resolved, (int)(below(name, found.depth) - name), name);
        (*resolved)[strlen(*resolved) - 1] = '\0';
    }
    release(found.mount);
    return true;
}

bool mounted_list(const char *folder, bool deep, PathList *list)
{
    Found found;
    if (!find(folder, true, &found)) {
        return false;
    }
    for (int i = found.first; i < found.end; i++) {
        const char *name = below(found.mount->entries[i].file.name, found.depth);
        if (deep || !strchr(name, '/')) {
            char *path = path_join(folder, name);
            path_list_add(list, path);
            free(path);
        }
    }
    release(found.mount);
    return true;
}
