/* What the buttons are called on screen, and texts that mention them as `{jump}`. */
#pragma once

#include <kodama/sim/buttons.h>

#include <stddef.h>

enum { BUTTON_NAME_SIZE = 48 };

typedef struct {
    char names[BUTTON_COUNT][BUTTON_NAME_SIZE];
} ButtonNames;

/* The default keys. */
void button_names_init(ButtonNames *names);

void button_names_set(ButtonNames *names, Buttons button, const char *name);

/* Copies as much of the text as fits. Braces round anything but a button stay as they are. */
void button_names_expand(const ButtonNames *names, const char *text, char *out, size_t size);
