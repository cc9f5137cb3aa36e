/* What the pack editor's scenes share. Each has the pack open for itself, and opens it again after
 * any change, whether its own or another program's. It never does so under a card, so an answer
 * finds the pack as it was when the question was asked. */
#pragma once

#include "preview.h"
#include "row_list.h"

#include <kodama/packing/pack_edit.h>
#include <kodama/store/plain_name.h>

enum { TITLE_LETTERS = 60 };

typedef struct PackScene PackScene;

struct PackScene {
    Scene scene;
    const char *heading; /* a phrase's key */
    /* Called each time that the pack has been opened, or has failed to. May be NULL. */
    void (*reopened)(App *app, PackScene *scene);
    char *folder;
    Pack *pack;     /* NULL while it has errors */
    char *fault;    /* the first of those */
    Catalog stages; /* an entry for each of its stages */
    int *places;    /* and the place of each */
    FileStamp folder_stamp, manifest_stamp;
    bool was_left; /* for a scene that may have changed any file */
    PhraseText subject;
    Preview backdrop;
};

void pack_scene_start(App *app, PackScene *scene, const char *folder);

/* First in each tick. It returns whether the pack is open. */
bool pack_scene_refresh(App *app, PackScene *scene);

/* The same for any scene but the first, to which it goes back if the pack has errors. */
bool pack_scene_refresh_or_leave(App *app, PackScene *scene);

/* After a change: opens the pack again, and shows the errors, if any. It empties the list. */
void pack_scene_follow_change(App *app, PackScene *scene, Problems *problems);

/* Fades to the scene, or for NULL shows why it could not be made. `problems` may be NULL. */
void pack_scene_enter(App *app, PackScene *scene, Scene *next, Problems *problems);

/* A stage's or a site's, cut to go in a sentence. */
PlainName pack_scene_place_name(PackScene *scene, int place);

/* For a SceneClass. */
void pack_scene_tick_backdrop(App *app, Scene *scene, Intent intent);
void pack_scene_report(const Scene *scene, AppStatus *status);
void pack_scene_release(Scene *scene);

#define PACK_SCENE_CLASS \
    .music = MUSIC_MENU, .fills_picture = true, .is_menu = true, .report = pack_scene_report

/* The editor's other scenes. */
Scene *pack_stages_scene(App *app, const char *folder);
Scene *stage_picker_scene(App *app, const char *folder);
Scene *pack_story_scene(App *app, const char *folder);
Scene *story_page_scene(App *app, const char *folder, int page);
Scene *pack_export_card(App *app, PackScene *asker);
