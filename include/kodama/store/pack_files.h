/* The files of a pack, and which of them are stages. */
#pragma once

#include <kodama/csv/name_table.h>
#include <kodama/csv/problems.h>

enum { PACK_MAX_TABLE_BYTES = 64 << 20 }; /* of all its CSV files together */

/* A zeroed PackFiles is empty. */
typedef struct {
    char *folder;
    PathList list;   /* in natural order; each starts with the folder */
    NameTable index; /* from each folded name to its number in the list */
} PackFiles;

/* Lists a folder or a mounted zip. Free it either way. */
bool pack_files_list(PackFiles *files, const char *folder, Problems *problems);
void pack_files_free(PackFiles *files);

/* What a stranger's files must pass: the limits, and no link that leads out. It reads none. */
bool pack_files_audit(const PackFiles *files, Problems *problems);

/* The path of the file with that name under the folder, in any letter case and with either slash;
 * or NULL. */
const char *pack_files_find(const PackFiles *files, const char *name);

/* The name under the folder of one of those paths. */
const char *pack_files_name(const PackFiles *files, const char *path);

typedef enum { ROLE_OF_STAGE, ROLE_OF_MAP, ROLE_OF_MANIFEST, ROLE_OF_OTHER } FileRole;

/* Whether a folder of this name holds art, words or the like. */
bool pack_is_folder_of_assets(const char *name);

/* By its name under its pack, and by how it starts. A CSV file that is nothing else is a stage,
 * though it may be a broken one. */
FileRole pack_file_role(const char *path, const char *name);
