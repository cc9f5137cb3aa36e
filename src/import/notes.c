/* What an import left out or changed, as warnings and as comments in the stage. */

#include "importer.h"

#include <stdlib.h>
#include <string.h>

Place importer_keep_place(Importer *importer, Place place)
{
    int index = importer->path_count - 1;
    while (index >= 0 && strcmp(importer->paths[index], place.file) != 0) {
        index--;
    }
    if (index < 0) {
        index = importer->path_count++;
        importer->paths = array_reserve(importer->paths, &importer->path_capacity,
                                        importer->path_count, sizeof *importer->paths);
        importer->paths[index] = string_copy(place.file);
    }
    place.file = importer->paths[index];
    return place;
}

void importer_note(Importer *importer, Place place, const char *format, ...)
{
    Note note = {.times = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    for (int i = importer->note_count - 1; i >= 0; i--) {
        if (strcmp(importer->notes[i].text, note.text) == 0) {
            importer->notes[i].times++;
            return;
        }
    }
    if (importer->note_count == MAX_NOTES) {
        importer->notes_past_limit++;
        return;
    }
    note.place = importer_keep_place(importer, place);
    importer->notes = array_reserve(importer->notes, &importer->note_capacity,
                                    importer->note_count + 1, sizeof note);
    importer->notes[importer->note_count++] = note;
}

/* A map can give thousands of comments, and design_add_comment would copy them all for each. */
typedef struct {
    char *text;
    int size, capacity;
} Lines;

/* It frees the line. */
static void add_line(Lines *lines, char *line)
{
    lines->text =
        array_reserve(lines->text, &lines->capacity, lines->size + (int)strlen(line) + 2, 1);
    for (char *end = strpbrk(line, "\r\n"); end; end = strpbrk(end, "\r\n")) {
        *end = ' ';
    }
    lines->size +=
        snprintf(lines->text + lines->size, (size_t)(lines->capacity - lines->size), "%s\n", line);
    free(line);
}

static void add_comments(Importer *importer)
{
    Lines lines = {0};
    if (importer->note_count > 0) {
        add_line(&lines, string_copy("What the import left out or changed:"));
    }
    for (int i = 0; i < importer->note_count; i++) {
        add_line(&lines, string_copy(importer->notes[i].text));
    }
    for (int i = 0; i < importer->object_count; i++) {
        const MapObject *object = &importer->objects[i];
        if (object->label[0]) {
            add_line(&lines, string_format("%s was at x = %d, y = %d", object->label,
                                           object->placement.cell.x, object->placement.cell.y));
        }
    }
    for (int i = 0; i < importer->import->picture_count; i++) {
        add_line(&lines, picture_comment(&importer->import->pictures[i]));
    }
    importer->design.head.comment_below =
        design_intern(&importer->design, lines.text ? lines.text : "");
    free(lines.text);
}

void importer_report_notes(Importer *importer)
{
    for (int i = 0; i < importer->note_count; i++) {
        const Note *note = &importer->notes[i];
        if (note->times > 1) {
            problems_warn(importer->problems, note->place, "%s (%d times)", note->text,
                          note->times);
        } else {
            problems_warn(importer->problems, note->place, "%s", note->text);
        }
    }
    importer->problems->warning_count += importer->notes_past_limit;
    add_comments(importer);
}
