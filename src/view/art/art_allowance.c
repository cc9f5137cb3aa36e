#include "art_allowance.h"

#include <kodama/os/path.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>

enum { MEBI = 1024 * 1024 };

static bool refuse(ArtAllowance *allowance, const char *path, int limit, const char *unit,
                   Problems *problems)
{
    problems_error(problems, (Place){.file = path},
                   "with this file there are more than %d %s, the most for one pack or theme",
                   limit, unit);
    allowance->is_spent = true;
    return false;
}

static bool admit_file(ArtAllowance *allowance, const char *path, Problems *problems)
{
    if (allowance->is_spent || !file_is_regular_or_report(path, problems)) {
        return false;
    }
    if (file_exists(path) && !path_is_inside(path, allowance->root)) {
        problems_error(problems, (Place){.file = path},
                       "this is a link to a file outside the pack; put a copy in its place");
        return false;
    }
    return ++allowance->files <= ART_MAX_FILES ||
           refuse(allowance, path, ART_MAX_FILES, "files of art and text", problems);
}

static bool admit_image(ArtAllowance *allowance, const char *path, Problems *problems)
{
    ImageFileSize size;
    if (!admit_file(allowance, path, problems)) {
        return false;
    }
    bool is_measured = image_file_measure(path, &size, problems);
    allowance->pixels += size.pixels;
    allowance->image_bytes += size.bytes;
    if (allowance->pixels > ART_MAX_PIXELS) {
        return refuse(allowance, path, ART_MAX_PIXELS, "pixels", problems);
    }
    if (allowance->image_bytes > ART_MAX_IMAGE_BYTES) {
        return refuse(allowance, path, ART_MAX_IMAGE_BYTES / MEBI, "MB of images", problems);
    }
    return is_measured;
}

ImageId allowance_load_image(ArtAllowance *allowance, Images *images, const char *path,
                             Problems *problems)
{
    if (!allowance) {
        return images_load(images, path, problems);
    }
    Image image = {0};
    bool is_read = admit_image(allowance, path, problems) &&
                   image_file_decode_as_it_is(path, &image, problems);
    return is_read ? images_add(images, image) : NO_IMAGE;
}

Csv *allowance_open_table(ArtAllowance *allowance, const char *path, Problems *problems)
{
    if (!allowance) {
        return csv_open_asset(path, problems);
    }
    if (!admit_file(allowance, path, problems)) {
        return NULL;
    }
    Bytes file = {0};
    FileError error =
        file_read(path, (size_t)(ART_MAX_TABLE_BYTES - allowance->table_bytes), &file);
    if (error == EFBIG) {
        refuse(allowance, path, ART_MAX_TABLE_BYTES / MEBI, "MB of tables", problems);
    } else if (error) {
        problems_file_error(problems, path, "open", error);
    }
    Csv *csv = error ? NULL : csv_open_memory(path, file.data, file.size, problems);
    allowance->table_bytes += (int64_t)file.size;
    free(file.data);
    return csv;
}

bool allowance_next_row(ArtAllowance *allowance, Csv *csv)
{
    if (!csv_next(csv)) {
        return false;
    }
    if (allowance && ++allowance->rows > ART_MAX_ROWS) {
        csv_error(csv, CSV_NO_COLUMN,
                  "with this row there are more than %d, the most for one pack or theme",
                  ART_MAX_ROWS);
        allowance->is_spent = true;
        return false;
    }
    return true;
}
