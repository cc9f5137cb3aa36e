/* Keeps two running games from reading and replacing one file at the same moment, in which case the
 * second would write over what the first had just added. */
#pragma once

#include <kodama/os/file.h>

/* Give the result to file_unlock. NULL if the lock cannot be
 * had within a second. Go on without it then, since not saving at all would be worse. */
FileLock *folder_lock(const char *folder);
FileLock *folder_lock_for(const char *path); /* the folder that holds this file */
