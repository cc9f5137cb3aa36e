/* `kodama sprites`: the names of the game's sprites, and copies of them to draw over. */

#include "command.h"

#include <kodama/view/sprite_export.h>

#include <stdlib.h>

static char *path_of(const char *folder, const CutSprite *sprite)
{
    return string_format("%s/%s.png", folder, sprite->name);
}

/* A picture that is there may be a maker's work, so unlike a screenshot it is not replaced. */
static bool has_room(const CutSprites *sprites, const char *folder, Problems *problems)
{
    bool is_free = true;
    for (int i = 0; is_free && i < sprites->count; i++) {
        char *path = path_of(folder, &sprites->items[i]);
        is_free = !file_exists(path);
        if (!is_free) {
            problems_error(problems, (Place){.file = path},
                           "this file is there already, so nothing was written; add --force to "
                           "replace it");
            problems->file_failed = true;
        }
        free(path);
    }
    return is_free;
}

static bool save_all(const CutSprites *sprites, const Arguments *arguments, const char *folder,
                     Problems *problems)
{
    Arguments without_prefix = *arguments;
    without_prefix.file_count = 0; /* it names no file to protect */
    Outputs outputs = command_outputs(&without_prefix);
    bool ok = (outputs.force || has_room(sprites, folder, problems)) &&
              folder_make_or_report(folder, problems);
    for (int i = 0; ok && i < sprites->count; i++) {
        char *path = path_of(folder, &sprites->items[i]);
        ok = command_save_picture(&outputs, path, &sprites->items[i].image, 1, problems);
        free(path);
    }
    outputs_free(&outputs);
    return ok;
}

static ExitCode run(const Arguments *arguments)
{
    const char *prefix = arguments->file_count > 0 ? arguments->files[0] : "";
    const char *theme = arguments_text(arguments, "--theme");
    const char *folder = arguments_text(arguments, "-o");
    Problems problems = {0};
    CutSprites sprites = {0};
    Art *art = command_load_art(&problems);
    bool ok = art && sprites_cut(&sprites, art, theme, prefix, &problems);
    if (ok && sprites.count == 0) {
        problems_error(&problems, (Place){0}, "no sprite's name starts with \"%s\"%s", prefix,
                       theme ? "" : "; for tiles and scenery, add --theme " THEME_USUAL);
    } else if (ok && (!folder || save_all(&sprites, arguments, folder, &problems))) {
        for (int i = 0; i < sprites.count; i++) {
            const CutSprite *sprite = &sprites.items[i];
            printf("%s %dx%d\n", sprite->name, sprite->image.width, sprite->image.height);
        }
    }
    cut_sprites_free(&sprites);
    art_destroy(art);
    return command_finish(&problems);
}

const Command sprites_command = {
    .name = "sprites",
    .usage = "[PREFIX] [--theme NAME] [-o FOLDER] [--force]",
    .summary = "Lists the sprites whose names start so, and can save each to draw over.",
    .min_files = 0,
    .max_files = 1,
    .flags = {{"--theme", FLAG_NAME, "this theme's tiles and scenery, in place of the characters",
               false},
              {"-o", FLAG_FILE, "the folder to save them in, such as a pack's sprites", false},
              {"--force", FLAG_SWITCH, "replace pictures that are there", false}},
    .run = run,
};
