/* A card with a title, a few words and a menu, whose answer goes to the scene that asked. */
#pragma once

#include "menu.h"

typedef struct {
    const char *title;
    PhraseText text; /* may be empty */
    Menu menu;
    Scene *asker;
    void (*answer)(App *app, Scene *asker, int item); /* not called if the player goes back */
    /* May be NULL. An item that is a setting changes here and gives its new label, and the card
     * stays open. For any other it returns NULL. */
    const char *(*turn)(App *app, Scene *asker, int item);
} Question;

void question_ask(App *app, const Question *question);

/* For another card that looks like a question. */
void question_draw(const App *app, const Scene *card, const char *title, const char *text,
                   const Menu *menu, DrawList *list);
