#include "story_pages.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <stdlib.h>

enum { PAGE_LETTERS = 300 };

/* The start, two for each place, the end and the true end. */
int story_moment_count(const Pack *pack)
{
    return 2 * pack->campaign->place_count + 3;
}

int story_moment_of(const Pack *pack, int page)
{
    StoryTime when = pack->manifest.pages[page].when;
    if (story_time_has_place(when)) {
        return 2 * pack->page_places[page] + 1 + (when == TOLD_AFTER);
    }
    return when == TOLD_AT_START ? 0 : story_moment_count(pack) - 1 - (when == TOLD_AT_END);
}

bool story_set_moment(const Pack *pack, int moment, ManifestPage *page)
{
    int end = story_moment_count(pack) - 2;
    if (moment == 0 || moment >= end) {
        page->when = moment == 0     ? TOLD_AT_START
                     : moment == end ? TOLD_AT_END
                                     : TOLD_WITH_ALL_BELLS;
        page->place = NULL;
        return true;
    }
    int place = (moment - 1) / 2;
    bool is_after = moment % 2 == 0;
    const char *path = pack->places[place].path;
    MapPlace *on_map = &pack->campaign->places[place];
    page->when = !path ? TOLD_ON_VISIT : is_after ? TOLD_AFTER : TOLD_BEFORE;
    page->place =
        campaign_has_map(pack->campaign) ? on_map->id : (char *)pack_files_name(&pack->files, path);
    return path || (!is_after && on_map->kind == PLACE_SITE);
}

PhraseText story_describe_moment(PackScene *scene, int page)
{
    static const char *const KEYS[STORY_TIME_COUNT] = {
        [TOLD_AT_START] = "maker:at_start", [TOLD_BEFORE] = "maker:before",
        [TOLD_AFTER] = "maker:after",       [TOLD_AT_END] = "maker:at_end",
        [TOLD_ON_VISIT] = "maker:on_visit", [TOLD_WITH_ALL_BELLS] = "maker:at_true_end",
    };
    int place = scene->pack->page_places[page];
    PlainName name = place >= 0 ? pack_scene_place_name(scene, place) : (PlainName){0};
    return phrase_fill(scene->stages.art, KEYS[scene->pack->manifest.pages[page].when], name.text);
}

PathList story_list_pictures(const Art *art, const Pack *pack)
{
    static const char *const HEADER[] = {"picture"};
    PathList names = {0};
    Problems unseen = {0}; /* a page can do without a picture */
    char *path = path_join(art_folder(art), "story/pictures.csv");
    Csv *csv = csv_open_asset(path, &unseen);
    int column = 0;
    for (bool has_rows = csv && csv_header(csv, HEADER, 1, 1, &column);
         has_rows && csv_next(csv);) {
        path_list_add(&names, csv_cell(csv, column));
    }
    csv_close(csv);
    problems_free(&unseen);
    free(path);
    for (int i = 0; i < pack->files.list.count; i++) {
        const char *name = pack_files_name(&pack->files, pack->files.list.paths[i]);
        char *folder = path_folder(name);
        if (path_has_suffix(name, ".png") &&
            (name == path_name(name) || word_equals(folder, "story"))) {
            path_list_add(&names, name);
        }
        free(folder);
    }
    return names;
}

void story_ask_for_words(App *app, const ManifestPage *page, TextAnswer *answer, void *context)
{
    app_open_card(app, text_card(app, (TextRequest){.title = "maker:words",
                                                    .note = "maker:words_note",
                                                    .text = page->text,
                                                    .most_letters = PAGE_LETTERS,
                                                    .may_be_empty = page->picture != NULL,
                                                    .answer = answer,
                                                    .context = context}));
}
