/* Every shipped stage and some odd ones, under seeded random edits. More files can be named on the
 * command line. */

#include <support/unit.h>

#include <support/packs.h>

#include <kodama/sim/hash.h>
#include <kodama/sim/leg_start.h>
#include <kodama/stage/design_links.h>
#include <kodama/stage/document.h>

#include <stdlib.h>
#include <string.h>

#define ASSETS PROJECT_DIR "/assets"

enum { EDITS = 40, LARGE_FILE = 6000, ODD_SEEDS = 5 };

static const char *const ODD_FILES[] = {
    (".,.,.,.,.,.,.\nP,.,.,.,.,.,G\n[characters]\nkind,x,y,id,on\nzone,1,1,old hall,,width=3\n"
     "gate,2,1,,\"A, b\",off=OLD HALL\nwalker,3,1,a,old hall\nkey,4,1,b\ndoor,5,1,d,b,to=e\n"
     "door,5,0,e,,to=d\nmarker,1,0,m\nplatform,3,0,,,path=m m\n"),
    "",
    "0,3,5,-1\n1,7,8,-1\n1,7,6,2\n",
    "Title\nkind,x,y,facing,notes\nwalker,3,8,right,mine\ncoin,4,8\n",
    "-1,-1,-1,-1,-1,-1,-1\n-1,-1,-1,4,-1,-1,-1\n0,1,1,2,2,2,3\n",
    "0,0,0,0,0,0,\n0,0,0,1,0,0,\n1,1,1,1,1,1",
    "```csv\n\n,,O,,\n\n,P,,,G\nX,X,X,X,X\n\n```\n",
    "sep=;\r\n\"[tiles]\"\r\n\".\";\".\";\".\"\r\n\"P\";\".\";\"G\"\r\n\"X\";\"X\";\"X\"\r\n\x1A",
    ("[characters]\rsign,0,1,\"text=two\rlines\"\rcoin,1,0,id=2\r[legend]\r.,water\r_,air\rW,ice\r"
     "[layer],repeat,parallax_y=0.5\r,rock\r\r,,fern\r[tiles]\r_, _, _\r# c\rP, ., G\r\rx, W, x\r"),
    "..OO..\n.P..(G\nXX^^XX\n[stage]\nabilities=none\nname: A\n",
    "  O\n\n P  G\nXXXXXX\n",
    ". . coin .\n. P . G\nX X X X\n[layer]\n. rock\n",
    "[stage]\nname\t\x96\xD8\x97\xEC\x82\xCC\x90\x58\nwake\n[tiles]\n.\n.\t.\tP\nX\tX\tX\tX\n",
};

typedef struct {
    uint64_t state;
} Rng;

static int32_t rng_below(Rng *rng, int32_t count)
{
    rng->state = hash_add(rng->state, 1);
    return (int32_t)(rng->state % (uint64_t)count);
}

static Cell some_cell(Rng *rng, const Design *design)
{
    int32_t x = rng_below(rng, design_area(design).columns);
    return (Cell){x, rng_below(rng, design_area(design).rows)};
}

static TextId some_text(Rng *rng, Design *design)
{
    static const char *const TEXTS[] = {
        "",     "=1+2",    "a,b;c",      "\"q\"",           "-5",  "Zoë",  "森", "#x",  "k=v",
        "'+'",  "[tiles]", "two\nlines", "a\n[tiles]\n# b", "A森", "\"",   "'",  "'=x", "@x",
        "a\tb", "＝1",     "z",          "repeat",          "```", "¥\\~", "007"};
    return design_intern(design, TEXTS[rng_below(rng, COUNT_OF(TEXTS))]);
}

static int32_t some_option(Rng *rng, const Design *design, const OptionSpec *spec)
{
    switch (spec->type) {
    case OPTION_NUMBER:
        return rng_below(rng, 3) ? spec->min + rng_below(rng, spec->max - spec->min + 1)
                                 : spec->fallback;
    case OPTION_COLUMN:
        return rng_below(rng, 3) ? some_cell(rng, design).x : OPTION_UNSET;
    case OPTION_ROW:
        return rng_below(rng, 3) ? some_cell(rng, design).y : OPTION_UNSET;
    case OPTION_MOUNT:
        return rng_below(rng, 2) ? KIND_HOPPER : KIND_WALKER;
    default:
        return spec->type == OPTION_CHOICE ? rng_below(rng, 2) : 0;
    }
}

static void edit_placement(Rng *rng, Design *design)
{
    if (design->head.placement_count == 0) {
        return;
    }
    DesignPlacement *placement = &design->placements[rng_below(rng, design->head.placement_count)];
    int index = rng_below(rng, int_min(option_count((Kind)placement->kind) + 4, MAX_OPTIONS));
    const OptionSpec *spec = &kind_info((Kind)placement->kind)->options[index];
    if (spec->name && kind_starts_leg((Kind)placement->kind)) {
        placement->options[index] = design_intern(design, rng_below(rng, 2) ? "walker, plant" : "");
    } else if (spec->name && spec->type == OPTION_TEXT) {
        placement->options[index] = some_text(rng, design);
    } else if (spec->name) {
        placement->options[index] = some_option(rng, design, spec);
    } else if (index % 4 == 1) {
        design_remove_placement(design, placement->key);
    } else if (index % 4 == 2) {
        placement->facing = -placement->facing;
    } else {
        int32_t parent = design->placements[rng_below(rng, design->head.placement_count)].key;
        design_set_parent(design, placement->key, rng_below(rng, 4) ? parent : 0);
    }
}

static DesignPlacement *some_placement(Rng *rng, const Design *design)
{
    return &design->placements[rng_below(rng, design->head.placement_count)];
}

static void edit_links(Rng *rng, Design *design)
{
    DesignPlacement *owner = some_placement(rng, design);
    for (int option = 0; option < option_count((Kind)owner->kind); option++) {
        ValueSpec spec = option_spec((Kind)owner->kind, option);
        KeyList list = {0};
        for (int tries = rng_below(rng, 8); spec.type == VALUE_IDS && tries > 0; tries--) {
            const DesignPlacement *named = some_placement(rng, design);
            key_list_add(&list, value_can_name(&spec, (Kind)named->kind) ? named->key : 0);
        }
        if (list.count > 0) {
            design_set_links(design, owner, option, &list);
        }
        key_list_free(&list);
    }
    DesignPlacement *renamed = some_placement(rng, design);
    if (renamed->id) {
        design_set_option(design, renamed, "id", design_text(design, some_text(rng, design)), NULL);
    }
}

/* Those that name an id which nobody has. */
static int count_lost_links(const Design *design)
{
    int count = 0;
    int lost = 0;
    DesignLink *links = design_all_links(design, &count);
    for (int i = 0; i < count; i++) {
        lost += !design_placement(design, links[i].named);
    }
    free(links);
    return lost;
}

static void edit_layer(Rng *rng, Design *design, int plane)
{
    if (plane == PLANE_TILES) {
        design_add_layer(design);
        return;
    }
    DesignLayer *layer = &design->head.layers[plane - PLANE_FIRST_LAYER];
    layer->z = rng_below(rng, 2) ? layer->z : rng_below(rng, 9) - 4;
    layer->parallax_x =
        rng_below(rng, 2) ? layer->parallax_x : rng_below(rng, 80) * (PARALLAX_ONE / 20);
    layer->repeat_x = rng_below(rng, 2);
    layer->name = rng_below(rng, 2) ? layer->name : some_text(rng, design);
    if (rng_below(rng, 4) == 0) {
        design_remove_layer(design, plane);
    }
}

static void edit_settings(Rng *rng, Design *design)
{
    DesignHead *head = &design->head;
    head->settings[STAGE_SETTING_NAME] =
        rng_below(rng, 2) ? head->settings[STAGE_SETTING_NAME] : some_text(rng, design);
    head->settings[STAGE_SETTING_AUTHOR] =
        rng_below(rng, 2) ? head->settings[STAGE_SETTING_AUTHOR] : some_text(rng, design);
    head->settings[STAGE_SETTING_ABILITIES] = rng_below(rng, 2)
                                                  ? head->settings[STAGE_SETTING_ABILITIES]
                                                  : rng_below(rng, 1 << ABILITY_COUNT);
    head->settings[STAGE_SETTING_WAKE] = rng_below(rng, 2)   ? head->settings[STAGE_SETTING_WAKE]
                                         : rng_below(rng, 2) ? WAKE_ALL
                                                             : 5;
}

static void edit(Rng *rng, Design *design)
{
    int plane = rng_below(rng, 2) ? PLANE_TILES : rng_below(rng, design->head.layer_count + 1);
    Cell cell = some_cell(rng, design);
    Area area = area_between(cell, some_cell(rng, design));
    int32_t value = plane == PLANE_TILES ? rng_below(rng, TILE_COUNT)
                                         : design_intern(design, rng_below(rng, 3) ? "rock" : "");
    Kind kind = (Kind)(1 + rng_below(rng, KIND_COUNT - 1));
    Clip clip = design_copy(design, plane, area);
    int32_t by[4];
    for (int i = 0; i < COUNT_OF(by); i++) {
        by[i] = rng_below(rng, 2) ? 0 : rng_below(rng, 6) - 2;
    }
    switch (rng_below(rng, 18)) {
    case 0:
        design_fill(design, plane, cell, value, area);
        break;
    case 1:
        design_resize(design, (Margins){by[0], by[1], by[2], by[3]});
        break;
    case 2:
        design_paste(design, plane, &clip, some_cell(rng, design));
        break;
    case 3:
        design_move(design, plane, area, (Cell){by[0], by[1]});
        break;
    case 4:
        design_clear(design, plane, area);
        break;
    case 5:
        edit_layer(rng, design, plane);
        break;
    case 6:
        edit_settings(rng, design);
        break;
    case 7:
    case 8:
        design_place(design, kind_info(kind)->roles & ROLE_SPAWNED_ONLY ? KIND_SIGN : kind, cell);
        break;
    case 9:
        design_paint(design, plane, cell, value);
        break;
    case 10:
        design_mirror(design, plane, area);
        break;
    case 11:
    case 12:
    case 13:
        if (design->head.placement_count > 0) {
            edit_links(rng, design);
        }
        break;
    default:
        edit_placement(rng, design);
        break;
    }
    clip_free(&clip);
}

static void assert_writes(Document *document, Bytes bytes)
{
    Written written = document_write(document, WRITE_CAREFULLY);
    assert_string_equal(written.bytes.data, bytes.data);
    assert_int_equal(written.bytes.size, bytes.size);
    assert_memory_equal(written.bytes.data, bytes.data, bytes.size);
    written_free(&written);
}

static void try_edits(const char *path, Bytes bytes, uint64_t seed)
{
    Problems problems = {0};
    Document *document = document_open(path, bytes, ASSETS, &problems);
    assert_non_null(document);
    Written first = document_write(document, WRITE_CAREFULLY);
    if (bytes.size > 0) {
        assert_writes(document, bytes);
    }
    Rng rng = {seed};
    bool was_whole = count_lost_links(document_design(document)) == 0;
    for (int i = 0; i < EDITS; i++) {
        edit(&rng, document_design(document));
        document_commit(document);
        if (count_lost_links(document_design(document)) > 0 && was_whole) {
            fail_msg("%s, seed %d, edit %d left a link to nothing", path, (int)seed, i);
        }
        if (rng_below(&rng, 8) == 0) {
            document_undo(document);
        }
        if (bytes.size < LARGE_FILE || i == EDITS - 1) {
            Written now = document_write(document, WRITE_CAREFULLY);
            if (!document_matches(document, now.bytes)) {
                fail_msg("%s, seed %d, edit %d reads as another stage:\n%s", path, (int)seed, i,
                         now.bytes.data);
            }
            written_free(&now);
        }
    }
    Written last = document_write(document, WRITE_CAREFULLY);
    int steps = 0;
    while (document_undo(document)) {
        steps++;
    }
    assert_true(steps > 0);
    assert_writes(document, first.bytes);
    while (steps-- > 0) {
        assert_true(document_redo(document));
    }
    assert_writes(document, last.bytes);
    written_free(&first);
    written_free(&last);
    problems_free(&problems);
    document_close(document);
}

static void try_file(const char *path, uint64_t seed)
{
    Bytes bytes;
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    try_edits(path, bytes, seed);
    free(bytes.data);
}

TEST(every_shipped_stage_saves_unchanged_and_comes_back_from_any_edits)
{
    PathList folders;
    folder_list_tree(PROJECT_DIR "/stages", &folders);
    uint64_t tried = 0;
    for (int i = 0; i < folders.count; i++) {
        PathList files;
        assert_int_equal(folder_list(folders.paths[i], ".csv", &files), 0);
        for (int file = 0; file < files.count; file++) {
            if (is_stage_under(PROJECT_DIR "/stages", files.paths[file])) {
                try_file(files.paths[file], ++tried);
            }
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    assert_true(tried > 20);
}

static void so_do_files_as_people_save_them(void **state)
{
    for (uint64_t seed = 1; seed <= ODD_SEEDS; seed++) {
        for (int i = 0; i < COUNT_OF(ODD_FILES); i++) {
            try_edits("odd.csv", (Bytes){(char *)ODD_FILES[i], strlen(ODD_FILES[i])},
                      seed * 100 + (uint64_t)i);
        }
        for (char **path = *state; *path; path++) {
            try_file(*path, seed);
        }
    }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_stage_saves_unchanged_and_comes_back_from_any_edits),
        cmocka_unit_test_prestate(so_do_files_as_people_save_them, arguments + (count > 0)),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
