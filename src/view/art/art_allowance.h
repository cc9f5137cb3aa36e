/* How much a stranger's art may make the game load. One allowance covers a pack, and another a
 * theme with all of its bases. Each is above the size of all the game's own art. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/view/images.h>

enum {
    ART_MAX_PIXELS = 16 * 1024 * 1024,
    ART_MAX_IMAGE_BYTES = 64 * 1024 * 1024,
    ART_MAX_TABLE_BYTES = 4 * 1024 * 1024,
    ART_MAX_FILES = 4096,
    ART_MAX_ROWS = 32768,
};

typedef struct {
    const char *root; /* no link may lead out of this folder */
    int64_t pixels, image_bytes, table_bytes;
    int files, rows;
    bool is_spent; /* after which nothing more is loaded, or reported */
} ArtAllowance;

/* As images_load and csv_open, within the allowance. With NULL, the file is one of the game's. */
ImageId allowance_load_image(ArtAllowance *allowance, Images *images, const char *path,
                             Problems *problems);
Csv *allowance_open_table(ArtAllowance *allowance, const char *path, Problems *problems);

/* As csv_next, within the allowance. */
bool allowance_next_row(ArtAllowance *allowance, Csv *csv);
