/* A card that asks for a few words. With a keyboard they are typed, and with a pad picked. */
#pragma once

#include "scene.h"

enum { TEXT_CARD_MAX_BYTES = 1000 };

/* The text has no space at either end. The card has gone by then. */
typedef void TextAnswer(App *app, void *context, const char *text);

typedef struct {
    const char *title, *note; /* phrases' keys; `note` may be NULL */
    const char *text;         /* to start from; may be NULL */
    int most_letters;
    bool may_be_empty;
    TextAnswer *answer; /* not called if the player goes back */
    void *context;
} TextRequest;

Scene *text_card(App *app, TextRequest request);
