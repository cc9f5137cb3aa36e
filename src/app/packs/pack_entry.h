/* What the list of packs knows of one. No pack stays open, so a long list holds no files. */
#pragma once

#include <kodama/app/app.h>
#include <kodama/packing/pack_rating.h>
#include <kodama/store/slots.h>

typedef struct {
    char *path;
    FileStamp stamp;
    bool is_read; /* the rest is from pack_entry_read, since most are never looked at */
    char *title, *author, *about, *version; /* in the player's language; only a title is sure */
    char *fault;                            /* its first error, or NULL */
    char *save_folder;
    SaveState save_state;
    int stages, cleared, bells;
    bool has_cover; /* it has been looked for */
    ImageId cover;
    PackRating rating;
} PackEntry;

PackEntry *pack_entry_create(const char *path);
void pack_entry_destroy(PackEntry *entry, const AppSetup *setup);

/* Each does its work once. */
void pack_entry_read(PackEntry *entry, const AppSetup *setup);
void pack_entry_load_cover(PackEntry *entry, const AppSetup *setup);
